//! A file to download.

use crate::web::{effect::Effect, page::Page};

const NAME_CHARACTERS: usize = 40;

pub struct File {
    name: String,
    media_type: &'static str,
    content: String,
}

impl File {
    /// It is named after the page's puzzle: `send-more-money.svg`.
    pub fn new(page: &Page, extension: &str, media_type: &'static str, content: String) -> Self {
        let start: String = page.text.chars().take(NAME_CHARACTERS).collect();
        let words = start.split(|next: char| !next.is_alphanumeric()).filter(|it| !it.is_empty());
        let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
        let name = format!("{}.{extension}", if stem.is_empty() { "retenue" } else { &stem });
        Self { name, media_type, content }
    }

    /// The browser paints a PNG from the SVG.
    pub fn into_effect(self) -> Effect {
        let Self { name, media_type, content } = self;
        match media_type {
            "image/png" => Effect::DownloadPng { name, svg: content },
            _ => Effect::Download { name, media_type, content },
        }
    }
}
