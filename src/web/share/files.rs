//! The puzzle, its solution and its reasoning as files.

use crate::{
    export::{Document, Sheet, csv},
    square::{notation::cell_texts, scene::rows},
    web::{
        app::App,
        effect::Effect,
        page::{Page, Tab},
        shell,
    },
};

const NAME_CHARACTERS: usize = 40;

pub struct File {
    name: String,
    media_type: &'static str,
    content: String,
}

impl File {
    /// The browser paints a PNG from the SVG.
    pub fn into_effect(self) -> Effect {
        let Self { name, media_type, content } = self;
        match media_type {
            "image/png" => Effect::DownloadPng { name, svg: content },
            _ => Effect::Download { name, media_type, content },
        }
    }
}

/// `send-more-money.svg`
pub fn name(page: &Page, extension: &str) -> String {
    let start: String = page.text.chars().take(NAME_CHARACTERS).collect();
    let words =
        start.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    format!("{}.{extension}", if stem.is_empty() { "retenue" } else { &stem })
}

fn sheet(app: &App, is_solved: bool) -> Option<Sheet> {
    let page = &app.page;
    if page.refusal.is_some() {
        return None;
    }
    Some(match (page.tab, is_solved) {
        (Tab::Square, false) => Sheet::of_square(&cell_texts(&page.text)),
        (Tab::Square, true) => Sheet::of_square(&rows(&app.components.square.shown()?.cells)),
        (Tab::Cryptarithm, _) => {
            let digits =
                if is_solved { Some(app.components.cryptarithm.solution()?) } else { None };
            Sheet::of_cryptarithm(page.cryptarithm.as_ref()?, digits, page.lang)
        }
    })
}

pub fn picture(
    app: &App,
    is_solved: bool,
    extension: &str,
    media_type: &'static str,
) -> Option<File> {
    let content = sheet(app, is_solved)?.svg(&shell::title(&app.page));
    let extension = format!("{}{extension}", if is_solved { "solution." } else { "" });
    Some(File { name: name(&app.page, &extension), media_type, content })
}

pub fn reasoning(app: &App, write: fn(&Document) -> String, extension: &str) -> Option<File> {
    let (page, detail) = (&app.page, app.components.share.detail);
    let explanation = page.steps.explanation.as_ref()?;
    let mut document = Document::new(sheet(app, false)?, explanation, detail, page.lang);
    document.solution = sheet(app, true);
    Some(File { name: name(page, extension), media_type: "text/plain", content: write(&document) })
}

pub fn squares(app: &App) -> Option<File> {
    let solutions = app.components.square.solutions();
    let content = (!solutions.is_empty()).then(|| csv::of_squares(&solutions, app.page.lang))?;
    Some(File { name: name(&app.page, "csv"), media_type: "text/csv", content })
}
