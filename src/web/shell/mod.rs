//! What surrounds the components, in each of the three views.

mod entry;
mod footer;
mod header;
mod shortcuts;

#[cfg(any(target_arch = "wasm32", test))]
pub use shortcuts::shortcut;

use wasm_split_helpers::wasm_split;

use super::{
    app::{App, Msg},
    card::Card,
    coach,
    embed::Outcome,
    late, learn,
    node::{Node, button, el},
    oversize::Oversized,
    page::{Component, Mode, Page, Tab, View},
    series_bar, share, status,
};
use crate::{reader::standing, text::shell as text};

/// As much of the puzzle as a tab or a bookmark can show.
const TITLE_CHARACTERS: usize = 60;

pub fn title(page: &Page) -> String {
    let subject = match page.lesson.filter(|_| page.mode == Mode::Learn) {
        Some(lesson) => (lesson.title)(page.lang).into(),
        None if page.shows_a_series() => series_bar::heading(page.item.map(|_| page.version), page),
        None if page.awaits_a_game() => String::new(),
        None => {
            standing(page.readable_text()).trim().chars().take(TITLE_CHARACTERS).collect::<String>()
        }
    };
    if subject.is_empty() { "Retenue".into() } else { subject + " · Retenue" }
}

pub fn view(app: &App) -> Node {
    let page = &app.page;
    let is_embed = page.view == View::Embed;
    let is_following = match page.mode {
        Mode::Solve => {
            page.steps.is_followed() && page.attends_to_steps() && page.refusal.is_none()
        }
        Mode::Learn => page.lesson.is_some(),
        Mode::Play | Mode::Make | Mode::Worksheet | Mode::Mark | Mode::Results => false,
    };
    // In its host an embed is one landmark, named after its puzzle.
    let main = el("main#main")
        .attr("tabindex", "-1")
        .maybe(is_embed.then(|| header::view(app)))
        // A dialog would hide it, and so has its own.
        .maybe(unsaved(app).filter(|_| !app.components.share.is_open()))
        .maybe(coach::heading(page))
        .maybe(series_bar::view(page))
        .child(entry::view(app))
        .maybe(entry::stand_in(app))
        .maybe(page.mode.has_puzzle().then(|| learn::way_back(page)).flatten())
        .maybe(page.has_crashed.then(|| crash(page)))
        .maybe(app.turned_away.map(|oversized| turned_away(oversized, page)))
        .child(work(app))
        .maybe((page.mode == Mode::Play).then(|| status::view(page).flag("hidden", true)))
        .maybe(is_embed.then(|| footer::of_embed(app)))
        .child(announcements(page));
    el("div.app")
        .attr("data-view", page.view.name())
        .attr("data-mode", page.mode.name())
        .class_if("following", is_following)
        .class_if("one-step", is_following && !page.steps.is_revealed)
        .class_if("holding-back", page.holds_back())
        .maybe((!is_embed).then(|| header::view(app)))
        .child(if is_embed { main.label(&title(page)) } else { main })
        .maybe((page.view == View::Full).then(|| below(app)))
        .maybe(app.components.share.is_open().then(|| late::run(dialog(app))?).flatten())
}

#[wasm_split(rest)]
fn dialog(app: &App) -> Option<Node> {
    let (page, parts) = (&app.page, &app.components);
    share::dialog(
        &share::Sources {
            share: &parts.share,
            page,
            cryptarithm: &parts.cryptarithm,
            square: &parts.square,
            address: app.address(),
            title: title(page),
            rules: entry::rules(app, super::rules::Blank::Mark),
            licences: &app.licences,
        },
        unsaved(app),
    )
}

fn unsaved(app: &App) -> Option<Node> {
    app.unsaved.view(app.components.worksheet.unstored(), &app.page)
}

#[wasm_split(rest)]
fn make(app: &App) -> Node {
    app.components.make.view(&app.page)
}

#[wasm_split(rest)]
fn worksheet(app: &App) -> Node {
    let (page, parts) = (&app.page, &app.components);
    let has_homework = page.is_pupil && !page.series.items.is_empty();
    el("div.worksheet")
        .maybe(has_homework.then(|| parts.homework.view(page)))
        .child(parts.worksheet.view(page))
}

#[wasm_split(rest)]
fn marking(app: &App) -> Node {
    app.components.marking.view(&app.page)
}

fn work(app: &App) -> Node {
    let (page, parts) = (&app.page, &app.components);
    let loading = || el("p.muted").text(text::loading(page.lang));
    match (page.mode, page.tab, page.lesson) {
        (Mode::Make, ..) => late::run(make(app)).unwrap_or_else(loading),
        (Mode::Worksheet, ..) => late::run(worksheet(app)).unwrap_or_else(loading),
        (Mode::Mark | Mode::Results, ..) => late::run(marking(app)).unwrap_or_else(loading),
        (Mode::Learn, _, None) => learn::ladder(page),
        (Mode::Learn, _, Some(lesson)) => {
            learn::frame(lesson, solving(app), &parts.quiz, app.has_a_way_back(), page).view()
        }
        (Mode::Play, ..) if page.awaits_a_game() => parts.coach.view(page),
        (Mode::Play, Tab::Cryptarithm, _) => parts.play.view(page),
        (Mode::Play, Tab::Square, _) => parts.square.view(page),
        (Mode::Solve, ..) => solving(app).view(),
    }
}

fn solving(app: &App) -> Card {
    match app.page.tab {
        Tab::Cryptarithm => app.components.cryptarithm.card(&app.page),
        Tab::Square => app.components.square.card(&app.page),
    }
}

/// What lies under the first screen.
fn below(app: &App) -> Node {
    let page = &app.page;
    let has_race = page.mode == Mode::Solve && page.tab == Tab::Cryptarithm && !page.is_pupil;
    let more = el("aside.more")
        .label(text::more(page.lang))
        .maybe(entry::below(page))
        .maybe(has_race.then(|| app.components.race.view(page)));
    el("div.below.no-print").child(more).child(footer::of_page(app))
}

fn turned_away(oversized: Oversized, page: &Page) -> Node {
    el("p#oversized.note.wrong.no-print").attr("role", "alert").text(&oversized.message(page.lang))
}

fn crash(page: &Page) -> Node {
    let said = text::crashed(page.lang);
    let again = button("button.chip", text::try_again(page.lang), Msg::Edit(page.text.clone()));
    el("div.note.wrong.row").attr("role", "alert").child(el("p").text(said)).child(again)
}

/// What a screen reader hears: each step, and the final count but none on the way to it.
fn announcements(page: &Page) -> Node {
    let step = page.steps.said().filter(|_| matches!(page.mode, Mode::Solve | Mode::Learn));
    let outcome = Outcome::of(page)
        .filter(|_| page.shows_answers() && !page.holds_back() || page.refusal.is_some());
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
