//! The tab's board: the grid on one side, and its reasoning, solutions or theory on the other.

use super::{Msg, Pane, SquareTab, controls, lesson, results, stage};
use crate::{
    square::puzzle::Square,
    web::{
        node::{Node, button, el, nothing},
        page::{Mode, Page, View},
        status, steps,
    },
};

pub fn view(tab: &SquareTab, page: &Page) -> Node {
    if page.mode == Mode::Play {
        return tab
            .square
            .as_ref()
            .map_or_else(nothing, |square| tab.playing.view(square, &tab.draft, page));
    }
    let has_controls = page.editable && page.view != View::Present;
    let left = el("div.stack.square-left")
        .child(stage::view(tab, page))
        .maybe(has_controls.then(|| controls::view(tab, page)));
    let side = match &tab.square {
        Some(square) => side(tab, square, page),
        None => {
            let lists =
                el("div").flag("hidden", true).child(el("ol#steps")).child(el("ol#solutions"));
            el("div.side").child(status::view(page)).child(lists)
        }
    };
    el("div.board.square-board").child(left).child(side)
}

fn side(tab: &SquareTab, square: &Square, page: &Page) -> Node {
    let is_blank = tab.is_blank();
    // An empty grid has nothing to give away, so a teacher can project the lesson at once.
    let has_panes = page.shows_answers() || is_blank && page.view == View::Present;
    let shown = if has_panes { tab.pane } else { Pane::Reasoning };
    let pane =
        |label, pane| button("button", label, Msg::Show(pane)).state("aria-pressed", shown == pane);
    let panes = el("div.tabs.no-print")
        .child(pane(page.say("Reasoning", "Raisonnement"), Pane::Reasoning))
        .child(pane("Solutions", Pane::Solutions))
        .child(pane(page.say("Lesson", "Leçon"), Pane::Lesson));
    let is_inviting = is_blank && page.editable && page.view != View::Present;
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
    let reasoning = el("div.pane").child(steps::view(page, &lesson::proof)).maybe(
        (square.has_general_form() && (page.view == View::Full || page.steps.position == 0))
            .then(method),
    );
    let notes = || el("p.muted").markup(&tab.results.summary.sentences.join(" "));
    el("div.side")
        .child(status::view(page).flag("hidden", is_inviting))
        .maybe(
            (page.shows_answers() && !is_blank && !tab.results.summary.sentences.is_empty())
                .then(notes),
        )
        .maybe(has_panes.then_some(panes))
        .maybe((is_inviting && shown == Pane::Reasoning).then(invitation))
        .child(reasoning.flag("hidden", shown != Pane::Reasoning || is_inviting))
        .maybe(
            has_panes
                .then(|| results::view(tab, square, page).flag("hidden", shown != Pane::Solutions)),
        )
        .maybe((shown == Pane::Lesson).then(|| lesson::view(tab, square, page)))
}
