//! What surrounds the components, in each of the three views.

mod bars;
mod entry;
mod shortcuts;

#[cfg(target_arch = "wasm32")]
pub use shortcuts::shortcut;

use super::{
    app::{App, Msg},
    embed::Outcome,
    node::{Node, button, el},
    page::{Component, Mode, Page, Tab, View},
    share, status,
};
use crate::{markup, text::shell as text};

/// As much of the puzzle as a tab or a bookmark can show.
const TITLE_CHARACTERS: usize = 60;

pub fn title(page: &Page) -> String {
    let puzzle: String = page.text.trim().chars().take(TITLE_CHARACTERS).collect();
    if puzzle.is_empty() { "Retenue".into() } else { puzzle + " · Retenue" }
}

pub fn view(app: &App) -> Node {
    let (page, parts) = (&app.page, &app.components);
    let is_solving = page.mode == Mode::Solve;
    let has_tools = is_solving && page.view == View::Full;
    let has_box = page.editable && page.view != View::Present && page.mode.has_puzzle();
    let work = match (page.mode, page.tab) {
        (Mode::Play, Tab::Cryptarithm) => parts.play.view(page),
        (Mode::Make, _) => parts.make.view(page),
        (Mode::Worksheet, _) => parts.worksheet.view(page),
        (Mode::Solve | Mode::Play | Mode::Learn, Tab::Square) => parts.square.view(page),
        (Mode::Solve | Mode::Learn, Tab::Cryptarithm) => parts.cryptarithm.view(page),
    };
    let tools = || el("div.tools").child(parts.gallery.view(page)).child(parts.options.view(page));
    let entry = el("div.entry.no-print")
        .maybe(has_box.then(|| entry::view(page)))
        .maybe(page.mode.has_puzzle().then(|| entry::message(page)))
        .maybe((has_tools && page.editable).then(tools));
    // In its host an embed is one landmark, named after its puzzle.
    let bars = (Some(bars::header(page)), bars::footer(app));
    let ((header, footer), (inner_header, inner_footer)) =
        if page.view == View::Embed { ((None, None), bars) } else { (bars, (None, None)) };
    let main = el("main#main")
        .attr("tabindex", "-1")
        .maybe(inner_header)
        .child(entry)
        .maybe(page.has_crashed.then(|| crash(page)))
        .child(work)
        .maybe((page.mode == Mode::Play).then(|| status::view(page).flag("hidden", true)))
        .maybe(
            (has_tools && page.tab == Tab::Cryptarithm)
                .then(|| el("div.no-print").child(parts.race.view(page))),
        )
        .maybe(inner_footer)
        .child(announcements(page));
    let main = if page.view == View::Embed { main.label(&title(page)) } else { main };
    el("div.app")
        .attr("data-view", page.view.name())
        .attr("data-mode", page.mode.name())
        .maybe(header)
        .child(main)
        .maybe(footer)
        .maybe(share::dialog(app))
}

fn crash(page: &Page) -> Node {
    let said = text::crashed(page.lang);
    let again = button("button.chip", text::try_again(page.lang), Msg::Edit(page.text.clone()));
    el("div.note.wrong.row").attr("role", "alert").child(el("p").text(said)).child(again)
}

/// What a screen reader hears: each step, and the final count but none on the way to it.
fn announcements(page: &Page) -> Node {
    let step = page
        .steps
        .current()
        .filter(|_| page.mode == Mode::Solve)
        .map(|step| markup::plain(&step.text));
    let outcome = Outcome::of(page).filter(|_| page.shows_answers() || page.refusal.is_some());
    let region = |selector, said: Option<String>| {
        el(selector)
            .attr("aria-live", "polite")
            .state("aria-atomic", true)
            .text(&said.unwrap_or_default())
    };
    el("div.unseen")
        .child(region("p#said-step", step))
        .child(region("p#said-outcome", outcome.map(|outcome| outcome.text)))
}
