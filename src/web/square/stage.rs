//! The large grid: the puzzle, the current step, or the solution on show.

use super::{
    Msg, SquareTab,
    controls::conditions,
    grid::{self, Fields},
};
use crate::{
    explanation,
    square::{
        notation::{Draft, read_entry},
        puzzle::{Fault, Square, Value},
        scene::Scene,
    },
    web::{
        node::{Node, el},
        page::{Page, View},
    },
};

pub fn view(tab: &SquareTab, page: &Page) -> Node {
    let (typed, square) = (&tab.draft.cells, tab.square.as_ref());
    let is_following = page.shows_scene();
    let step = match page.steps.scene() {
        Some(explanation::Scene::Square(scene)) if is_following => Some(scene.clone()),
        _ => None,
    };
    let is_untouched = tab.is_blank() && tab.results.offsets.is_empty();
    let shows_result = !is_following && !is_untouched;
    let mut scene = step.unwrap_or_else(|| match square {
        Some(square) => result(tab, square, shows_result),
        None => Scene::printed(typed.clone()),
    });
    let (mut totals, mut failing) = (Vec::new(), Vec::new());
    if let Some(square) = square.filter(|_| shows_result) {
        totals = line_totals(square, &scene.cells);
        for fault in square.failing_lines(&values(square, &scene.cells)) {
            if let Fault::Line(line, ..) = fault
                && !totals.is_empty()
            {
                failing.push(line as u32);
            }
        }
        scene.lines.clone_from(&failing);
    }
    let tag = |cell: usize| {
        square.map(|square| square.show_given(cell)).filter(|given| *given != scene.cells[cell])
    };
    let is_editable = page.editable && page.view != View::Present;
    let clashing = if shows_result { &tab.results.summary.clashing[..] } else { &[] };
    let fields = Fields {
        typed,
        tags: (0..typed.len()).map(|cell| tag(cell).unwrap_or_default()).collect(),
        is_open: &|_| is_editable,
        faulty: if page.shows_refusal() {
            &tab.faulty
        } else if failing.is_empty() {
            clashing
        } else {
            &[]
        },
        send: |touch| Some(Msg::Touch(touch).into()),
    };
    let grid =
        grid::with_totals(grid::form(&scene, &fields, page), tab.draft.side(), &totals, &failing);
    let facts = facts((!is_editable).then_some(&tab.draft), &scene, page);
    el("div.square-stage").child(grid).child(facts)
}

/// The line under the grid. It gives the clauses of `stated`, for a reader who has no other way to see them.
pub fn facts(stated: Option<&Draft>, scene: &Scene, page: &Page) -> Node {
    let mut clauses = stated.map_or(Vec::new(), |draft| conditions(draft, page));
    clauses.retain(|clause| !scene.facts.contains(clause));
    let facts = clauses.iter().chain(&scene.facts).map(|fact| el("span").text(fact));
    let legend = || el("span.supposed").text(page.say("one possible choice", "un choix possible"));
    el("p.square-facts").children(facts).maybe((!scene.chosen.is_empty()).then(legend))
}

/// The total of each line, once the grid is full.
pub fn line_totals(square: &Square, cells: &[String]) -> Vec<String> {
    let totals = square.totals(&values(square, cells));
    let shown = |total: &Option<Value>| total.as_ref().map(|total| square.show(total));
    totals.iter().map(shown).collect::<Option<_>>().unwrap_or_default()
}

/// Cells as they are shown, read back as values.
pub fn values(square: &Square, cells: &[String]) -> Vec<Option<Value>> {
    let is_label = |cell: usize, text: &String| {
        square.label(cell).is_some() && *text == square.show_given(cell)
    };
    let value = |(cell, text): (usize, &String)| {
        read_entry(square, text).ok().filter(|_| !is_label(cell, text))
    };
    cells.iter().enumerate().map(value).collect()
}

/// The givens, with the solution on show if asked. What the solutions do not share is a choice.
fn result(tab: &SquareTab, square: &Square, with_solution: bool) -> Scene {
    let (clues, summary) = (square.clues(), &tab.results.summary);
    let mut scene = Scene::default();
    let shown = tab.shown().filter(|_| with_solution);
    for cell in 0..square.cell_count() {
        let given = square.show_given(cell);
        let text = shown.as_ref().map_or(given.clone(), |cells| cells[cell].clone());
        if clues[cell].is_some() && text == given {
            scene.given.push(cell as u32);
        } else if text != given && summary.cells.get(cell) != Some(&text) {
            scene.chosen.push(cell as u32);
        }
        scene.cells.push(text);
    }
    let solution =
        tab.results.solutions.first().filter(|_| shown.is_some() && summary.outcome == "unique");
    for (name, value) in solution.iter().flat_map(|solution| &solution.letters) {
        let value = read_entry(square, value).map_or(value.clone(), |value| square.show(&value));
        scene.facts.push(name.clone() + " = " + &value);
    }
    scene
}
