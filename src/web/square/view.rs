//! The tab's card: the grid on one side, and its reasoning or its solutions on the other.

use super::{Msg, SquareTab, controls, lesson, results, stage};
use crate::web::{
    card::Card,
    node::{Node, button, el, nothing},
    page::{Mode, Page, View},
    status, steps,
};

pub fn view(tab: &SquareTab, page: &Page) -> Node {
    match (&tab.square, page.mode) {
        (Some(square), Mode::Play) => tab.playing.view(square, &tab.draft, page),
        (None, Mode::Play) => nothing(),
        _ => card(tab, page).view(),
    }
}

pub fn card(tab: &SquareTab, page: &Page) -> Card {
    let has_controls = page.editable && page.view != View::Present;
    let board = stage::view(tab, page);
    let under = if has_controls { controls::view(tab, page) } else { nothing() };
    let Some(square) = &tab.square else {
        let text = el("div").flag("hidden", true).child(el("ol#steps")).child(el("ol#solutions"));
        return Card { board, under, head: status::view(page), text, ..Card::default() };
    };
    let solutions = results::view(tab, square, page).child(lesson::view(tab, square, page));
    let mut card = steps::card(page, board, under, solutions);
    let invitation = || {
        el("p.square-invitation").markup(&page.lang.fill(
            "Click a cell and type a number, a fraction or a letter. Type `?` in the cell that you are asked for.",
            "Cliquez sur une case et tapez un nombre, une fraction ou une lettre. Tapez `?` dans la case demandée.",
            &[],
        ))
    };
    let method = || {
        button(
            "button.chip.no-print",
            page.say("Second method: find M, A and B", "Autre méthode : trouver M, A et B"),
            Msg::SecondMethod,
        )
        .state("aria-pressed", tab.by_second_method)
    };
    let sentences = &tab.results.summary.sentences;
    let has_notes =
        page.shows_answers() && !page.holds_back() && !tab.is_blank() && !sentences.is_empty();
    card.text = el("div")
        .maybe((tab.is_blank() && has_controls).then(invitation))
        .maybe(has_notes.then(|| el("p.muted.notes").markup(&sentences.join(" "))))
        .child(card.text)
        .maybe(
            (square.has_general_form() && (page.view == View::Full || page.steps.position == 0))
                .then(method),
        );
    card
}
