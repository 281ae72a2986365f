//! The tab's board: the puzzle on one side, and its reasoning or its solutions on the other.

use super::{CryptarithmTab, Msg, Reasoning, listing, stage, tables};
use crate::{
    cryptarithm::scene::Scene,
    engine::solve::Outcome,
    explanation,
    text::board as text,
    web::{
        node::{Node, button, el},
        page::{Page, Pane, View},
        status, steps,
    },
};

pub fn view(tab: &CryptarithmTab, page: &Page) -> Node {
    let Some(puzzle) = &page.cryptarithm else {
        let lists = el("div").flag("hidden", true).child(el("ol#steps")).child(el("ol#solutions"));
        let side = el("div.side").child(status::view(page)).child(lists);
        return el("div.board.worked").child(stage::blank(page)).child(side);
    };
    let has_panes = page.shows_answers() && (page.view == View::Full || tab.summary.count > 1);
    let lists_solutions = has_panes && page.pane == Pane::Solutions;
    let shows_scene = !page.shows_answers() || page.steps.is_followed() && !lists_solutions;
    let scene = scene(page).filter(|_| shows_scene);
    let solution = tab.solution().filter(|_| !shows_scene);

    let pane = |label, pane| {
        button("button", label, Msg::Show(pane)).state("aria-pressed", page.pane == pane)
    };
    let panes = el("div.tabs")
        .child(pane(text::reasoning(page.lang), Pane::Reasoning))
        .child(pane(text::solutions(page.lang), Pane::Solutions));
    let reasoning =
        el("div.pane").child(steps::view(page, &|_| None)).maybe(lack_of_reasoning(tab, page));
    let is_barren = tab.summary.count == 0 || tab.summary.outcome == Outcome::Unfinished;
    let notes =
        || el("div.muted").children(tab.summary.notes.iter().map(|note| el("p").markup(note)));
    let side = el("div.side")
        .child(status::view(page))
        .maybe((page.shows_answers() && is_barren).then(notes))
        .maybe(has_panes.then_some(panes))
        .child(reasoning.flag("hidden", lists_solutions))
        .maybe(
            page.shows_answers()
                .then(|| listing::view(tab, puzzle, page).flag("hidden", !lists_solutions)),
        );

    let under = el("div.under")
        .maybe(
            scene
                .filter(|_| page.view != View::Embed)
                .map(|scene| tables::candidates(puzzle, scene, page)),
        )
        .maybe(solution.map(|digits| tables::key(puzzle, digits, page)))
        .maybe(
            (lists_solutions && tab.summary.count > 1).then(|| tables::tallies(tab, puzzle, page)),
        )
        .maybe((page.view == View::Full && !shows_scene && !is_barren).then(notes));
    el("div.board.worked")
        .child(stage::view(puzzle, scene, solution, page))
        .child(side)
        .child(under)
}

fn scene(page: &Page) -> Option<&Scene> {
    match page.steps.scene()? {
        explanation::Scene::Cryptarithm(scene) => Some(scene),
        explanation::Scene::Square(_) => None,
    }
}

fn lack_of_reasoning(tab: &CryptarithmTab, page: &Page) -> Option<Node> {
    if page.steps.explanation.is_some() {
        return None;
    }
    Some(match &tab.reasoning {
        Reasoning::Over(reason) if !reason.is_empty() => el("p.muted").text(reason),
        Reasoning::Over(_) => el("p.muted").text(text::reasoning_stopped(page.lang)),
        _ => el("p.muted.late").text(text::reasoning_awaited(page.lang)),
    })
}
