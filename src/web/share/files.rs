//! A file to download.

use crate::web::{
    effect::{Effect, file_name},
    page::Page,
};

pub struct File {
    name: String,
    media_type: &'static str,
    content: String,
}

impl File {
    /// It is named after the page's puzzle.
    pub fn new(page: &Page, extension: &str, media_type: &'static str, content: String) -> Self {
        Self { name: file_name(&page.text, extension), media_type, content }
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
