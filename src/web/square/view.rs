//! The tab's card: the grid on one side, and its reasoning or its solutions on the other.

use super::{Msg, SquareTab, controls, family, grid, listing, stage};
use crate::{
    square::{puzzle::Square, words},
    text::square_page as text,
    web::{
        card::Card,
        fault,
        node::{Node, button, el, nothing},
        page::{Mode, Page, Pane},
        steps,
    },
};

pub fn card(tab: &SquareTab, page: &Page) -> Card {
    let (lang, is_editable, scene) = (page.lang, stage::is_editable(page), stage::scene(tab, page));
    let is_on_example = page.steps.step(0).is_some_and(|first| first.rule != "lesson");
    let stated = match tab.square().filter(|_| !is_editable || page.steps.is_followed()) {
        // Where a lesson shows other grids first, a step states the conditions of its example.
        Some(_) if page.mode == Mode::Learn && !is_on_example => Vec::new(),
        Some(square) => words::conditions(&page.problem.square_as_posed(square), lang),
        None => tab.rules.clone(),
    };
    let under = el("div.square-under")
        .child(grid::facts(&scene, page))
        .child(el("p.square-rules").markup(&stated.join(" ")))
        .maybe(tab.mixer.view(page))
        .maybe(is_editable.then(|| controls::tools(&tab.editor, tab.shows_conditions, page)));
    let solutions =
        tab.square().map_or_else(|| el("ol#solutions"), |square| solutions(tab, square, page));
    let mut card = steps::card(page, stage::view(tab, &scene, page), under, solutions);
    let is_inviting =
        is_editable && tab.is_blank() && page.pane == Pane::Reasoning && !page.steps.is_followed();
    let notes = &tab.summary().notes;
    let has_notes =
        page.mode == Mode::Solve && page.shows_answers() && !page.holds_back() && !tab.is_blank();
    let notice = tab.editor.notice(lang).filter(|_| is_editable);
    let has_conditions = is_editable && tab.shows_conditions;
    let has_fault = fault::is_in_card(page) && !(has_conditions && tab.editor.field.is_some());
    card.head =
        card.head.class_if("inviting", is_inviting).maybe(has_fault.then(|| fault::in_card(page)));
    card.controls = card.controls.class_if("inviting", is_inviting);
    // While a question waits above the card, there are no steps to make room for.
    if page.refusal.is_some() && !fault::is_in_card(page) && !has_conditions {
        return Card { text: card.text.flag("hidden", true), controls: nothing(), ..card };
    }
    card.text = el("div")
        .maybe(has_conditions.then(|| controls::conditions(&tab.editor, page)))
        .child(
            el("div#square-notice")
                .attr("role", "status")
                .maybe(notice.map(|notice| el("p.note").text(&notice))),
        )
        .maybe(is_inviting.then(|| el("p.square-invitation").markup(&text::invitation(lang, "?"))))
        .maybe(
            (has_notes && !notes.is_empty()).then(|| el("p.muted.notes").markup(&notes.join(" "))),
        )
        .child(card.text.flag("hidden", is_inviting))
        .child(if is_inviting { nothing() } else { method(tab, page) });
    card
}

fn solutions(tab: &SquareTab, square: &Square, page: &Page) -> Node {
    let form = tab.summary().general_form.as_ref();
    el("div")
        .maybe(form.map(|form| family::view(form, &tab.results, square, page)))
        .child(listing::view(&tab.results, square, page).flag("hidden", form.is_some()))
}

fn method(tab: &SquareTab, page: &Page) -> Node {
    let is_offered = tab.square().is_some_and(Square::has_general_form)
        && page.mode == Mode::Solve
        && page.pane == Pane::Reasoning
        && !page.steps.has_begun();
    let choice =
        button("button#second-method.chip", text::second_method(page.lang), Msg::SecondMethod);
    el("div.square-method.no-print")
        .maybe(is_offered.then(|| choice.state("aria-pressed", page.second_method)))
}
