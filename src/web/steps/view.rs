//! The card of a puzzle that is being solved: its status, its steps or its solutions, and controls.

use super::{
    Goal, Msg, controls,
    list::{self, List},
};
use crate::{
    text::board as text,
    web::{
        app,
        card::Card,
        node::{Node, button, el},
        page::{Page, Pane, View},
        status,
    },
};

/// `solutions` is the pane that holds `#solutions`.
pub fn card(page: &Page, board: Node, under: Node, solutions: Node) -> Card {
    let has_list = page.view == View::Full || !matches!(&page.status.count[..], "0" | "1");
    let has_panes = page.shows_answers() && has_list && page.refusal.is_none();
    let is_listing = has_panes && page.pane == Pane::Solutions && !page.is_printing;
    let pane = |label, pane| {
        button("button", label, app::Msg::Pane(pane)).state("aria-pressed", page.pane == pane)
    };
    let panes = || {
        el("div.tabs.panes.no-print")
            .child(pane(text::reasoning(page.lang), Pane::Reasoning))
            .child(pane(text::solutions(page.lang), Pane::Solutions))
    };
    let head = el("div.solving-head")
        .child(status::view(page))
        .maybe(has_panes.then(panes))
        .maybe((!is_listing).then(|| trail(page)));
    let text = el("div")
        .child(reasoning(page).flag("hidden", is_listing))
        .maybe(page.shows_answers().then(|| solutions.flag("hidden", !is_listing)));
    Card { board, under, head, text, controls: controls::view(page) }
}

/// Where the current step stands: the filter, its stage, and the cases around it.
pub fn trail(page: &Page) -> Node {
    let steps = &page.steps;
    let mut crumbs = el("p.breadcrumb");
    if let (Some(outline), Some(index)) = (steps.outline(), steps.focus())
        && !steps.is_revealed
    {
        let place = &outline.places[index];
        let stage = place
            .stage
            .and_then(|first| Some(list::title(outline.step(first).stage.as_ref()?, first, page)));
        // A case's heading says what follows at once, which the class is being asked for.
        let asked = place.rows.last().filter(|_| steps.asked.is_some());
        let before =
            asked.and_then(|&row| Some(&outline.places[outline.steps_of_row(row)?.start - 1]));
        let cases =
            place.cases.iter().filter(|case| before.is_none_or(|it| it.cases.contains(case)));
        let cases = cases.map(|&case| el("span.assumption").markup(&outline.case(case).text));
        crumbs =
            crumbs.children(stage.map(|title| el("span.stage-name").markup(title))).children(cases);
    }
    let filter = steps.goal().map(|goal| {
        let said = match goal {
            Goal::Letter(_, name) => text::steps_leading_to(page.lang, name),
            Goal::Solution(_) => text::route_to_one_solution(page.lang).into(),
        };
        let all = button("button.chip", text::all_steps(page.lang), Msg::Follow(goal.clone()));
        el("div.row.filter").child(el("p").markup(&said)).child(all)
    });
    el("div.trail.no-print").maybe(filter).child(crumbs)
}

fn reasoning(page: &Page) -> Node {
    let pane = el("div.reasoning");
    let Some(outline) = page.steps.outline() else { return pane.child(el("ol#steps")) };
    let list = List::new(page, outline);
    let remarks =
        outline.explanation.remarks.iter().filter(|_| page.shows_answers() && !page.holds_back());
    pane.child(list.view())
        .child(list.stages_ahead())
        .child(el("div.remarks").children(remarks.map(|remark| el("p.note").markup(remark))))
}
