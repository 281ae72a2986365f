//! The tab's card: the puzzle on one side, and its reasoning or its solutions on the other.

use super::{CryptarithmTab, Reasoning, board, listing, strip, tables};
use crate::{
    engine::solve::Outcome,
    explanation::Scene,
    reader::Puzzle,
    text::board as text,
    web::{
        card::Card,
        node::{Node, el, nothing},
        page::Page,
        status, steps,
    },
};

pub fn card(tab: &CryptarithmTab, page: &Page) -> Card {
    let Some(puzzle) = &page.cryptarithm else {
        let text = el("div").flag("hidden", true).child(el("ol#steps")).child(el("ol#solutions"));
        let board = match &page.problem.pending {
            Some(Puzzle::Cryptarithm(pending)) => board::view(pending, None, None, page),
            _ => board::blank(page),
        };
        return Card { board, head: status::view(page), text, ..Card::default() };
    };
    let scene = page.steps.scene().and_then(Scene::as_cryptarithm).filter(|_| page.shows_scene());
    let solution = tab.solution().filter(|_| !page.shows_scene());
    let under = match (scene, solution) {
        (Some(scene), _) => strip::view(tab, puzzle, scene, page),
        (None, Some(digits)) => tables::key(puzzle, digits, page),
        (None, None) => nothing(),
    };
    // With no solution to list, the notes say why, and come first.
    let is_barren = tab.summary.count == 0 || tab.summary.outcome == Outcome::Unfinished;
    let notes = || {
        el("div.muted.notes").children(tab.summary.notes.iter().map(|note| el("p").markup(note)))
    };
    let has_tallies = tab.summary.count > 1 && !tables::listed(puzzle).is_empty();
    let solutions = listing::view(tab, puzzle, page)
        .maybe(has_tallies.then(|| tables::tallies(tab, puzzle, page)))
        .maybe((!is_barren).then(notes));
    let mut card = steps::card(page, board::view(puzzle, scene, solution, page), under, solutions);
    card.text = el("div")
        .maybe((page.shows_answers() && is_barren).then(notes))
        .maybe(lack_of_reasoning(tab, page))
        .child(card.text);
    card
}

fn lack_of_reasoning(tab: &CryptarithmTab, page: &Page) -> Option<Node> {
    if page.steps.explanation.is_some() {
        return None;
    }
    Some(match &tab.reasoning {
        Reasoning::Over(reason) if !reason.is_empty() => el("p.muted.notes").text(reason),
        Reasoning::Over(_) => el("p.muted.notes").text(text::reasoning_stopped(page.lang)),
        _ if page.status.is_paused => el("p.muted.notes").text(text::reasoning_stopped(page.lang)),
        _ => el("p.muted.notes.late").text(text::reasoning_awaited(page.lang)),
    })
}
