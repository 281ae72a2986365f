//! What ties a puzzle to its series: its place, its instruction, and the way to the next.

use super::{
    app::Msg,
    icon::{self, Icon},
    node::{Node, button, el},
    page::{Page, View},
};
use crate::text::series as text;

/// The title, with the mark of a version.
pub fn heading(version: Option<usize>, page: &Page) -> String {
    let title = Some(page.series.title.trim()).filter(|it| !it.is_empty());
    let title = title.unwrap_or(text::puzzles(page.lang));
    match version.map_or("", |it| page.series.mark_of(it)) {
        "" => title.into(),
        mark if mark.starts_with(char::is_alphabetic) => {
            format!("{title} · {}", text::version(page.lang, mark))
        }
        mark => format!("{title} · {mark}"),
    }
}

/// A blog's reader has no page of the series to go back to.
fn has_a_home(page: &Page) -> bool {
    page.view == View::Full || page.is_pupil
}

pub fn view(page: &Page) -> Option<Node> {
    let (index, series, lang) = (page.item?, &page.series, page.lang);
    let name = heading(Some(page.version), page);
    let title = match has_a_home(page) {
        true => button("button#to-series.quiet.series-name", &name, Msg::ToSeries),
        false => el("strong.series-name").text(&name),
    };
    let turn = |icon, label, forward| {
        let other = page.neighbour(forward);
        icon::button(icon, label, other.map(|index| Msg::OpenItem(index, page.version)))
    };
    let line = |selector, words: &str| (!words.trim().is_empty()).then(|| el(selector).text(words));
    let bar = el("nav#series-bar.no-print")
        .label(text::series(lang))
        .child(el("p.series-heading").child(title).maybe(line("span.muted", &series.byline)))
        .child(turn(Icon::Previous, text::previous_puzzle(lang), false).attr("id", "previous-item"))
        .child(el("span.counter").text(&text::rank(lang, index + 1, series.items.len())))
        .child(turn(Icon::Next, text::next_puzzle(lang), true).attr("id", "next-item"));
    Some(el("div").child(bar).maybe(line("p#instruction", &series.items.get(index)?.instruction)))
}

/// What a solved puzzle of the series leads to. Nothing after a blog's last.
pub fn way_on(page: &Page) -> Option<Node> {
    let lang = page.lang;
    match page.neighbour(true) {
        Some(next) => {
            let message = Msg::OpenItem(next, page.version);
            Some(button("button#next-puzzle.primary", text::next_puzzle(lang), message))
        }
        None => (page.item.is_some() && page.is_pupil)
            .then(|| button("button#hand-in.primary", text::hand_in(lang), Msg::ToSeries)),
    }
}
