//! What the grid shows at each step.

use super::names::Wording;
use crate::{
    square::{
        proof::{Board, Claim, Relation, Rule, Step},
        puzzle::{Letters, Slot, Value},
        scene::Scene,
    },
    text::square as text,
};

/// The magic sum, and the letters that are found.
pub fn facts(wording: Wording, sum: Option<&Value>, letters: &Letters) -> Vec<String> {
    let square = wording.square;
    let sum =
        sum.map(|sum| text::magic_sum_is(wording.lang, square.law.into(), &wording.show(sum)));
    let names = square.names().into_iter().zip(&letters.values).enumerate();
    let found = names.filter(|(letter, _)| !letters.is_free(*letter));
    sum.into_iter().chain(found.map(|(_, (name, value))| wording.equals(&name, value))).collect()
}

/// `has_converted` notes, beside a given, how calculations write it.
pub fn of_board(wording: Wording, board: &Board, has_converted: bool) -> Scene {
    let square = wording.square;
    let mut scene = Scene::of_values(square, &board.known);
    let sum = board.known[square.sum_slot()].as_ref();
    scene.facts = facts(wording, sum, &board.letters);
    scene.sum = sum.map_or(String::new(), |it| wording.show(it));
    for cell in
        square.converted().into_iter().filter(|cell| has_converted && scene.given.contains(cell))
    {
        let converted = square.givens[cell].as_ref().map(|given| wording.show(given));
        scene.notes.extend(converted.map(|converted| (cell, converted)));
    }
    scene
}

/// Adds what a step uses, finds or blames to the scene of the board that it leaves.
pub fn highlight(scene: &mut Scene, board: &Board, step: &Step) {
    let square = board.square;
    let cited: Vec<Slot> = step.cites.iter().map(|cite| cite.0).collect();
    let lines = step.claim.rule().map_or(Vec::new(), |rule| rule.lines());
    let lines = lines.into_iter().map(|line| line.0).collect();
    scene.found.extend(step.claim.slot().into_iter().chain(step.case_slots()));
    if step.is_contradiction() {
        (scene.clashing, scene.failing_lines) = (cited, lines);
        scene.found.retain(|cell| !scene.clashing.contains(cell));
    } else {
        (scene.lit, scene.lines) = (cited, lines);
    }
    if step.claim == Claim::Convert {
        scene.found = square.converted();
    } else if step.claim == Claim::General {
        let form = |cell: Slot| square.show(&Relation::of(square, Rule::General(cell)).constant);
        let printed = std::mem::replace(&mut scene.cells, (0..9).map(form).collect());
        scene.notes = scene.given.drain(..).map(|cell| (cell, printed[cell].clone())).collect();
    } else if step.claim == Claim::Solved {
        *scene = std::mem::take(scene).with_totals(square, &board.known);
    }
    for slots in [&mut scene.found, &mut scene.lit, &mut scene.clashing, &mut scene.pencilled] {
        slots.retain(|&slot| slot < square.cell_count());
    }
}
