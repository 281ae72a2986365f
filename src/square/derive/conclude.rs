//! Reasons to an ending: when nothing is forced, by a free choice or by cases.

use super::{cases, clash::trim, combination, reasoner::Reasoner};
use crate::{
    paused::pause,
    square::{
        proof::{Board, Claim, Step},
        puzzle::{Number, Slot, Value},
    },
};

/// Cases that take more steps than this in all are left to the list of solutions.
const MOST_STEPS_IN_CASES: usize = 100;

/// A free cell takes its number from `example`.
pub async fn conclude(reasoner: Reasoner<'_>, example: Option<&[Number]>) -> Vec<Step> {
    conclude_within(reasoner, example, &mut { MOST_STEPS_IN_CASES }).await
}

async fn conclude_within(
    mut reasoner: Reasoner<'_>,
    example: Option<&[Number]>,
    budget: &mut usize,
) -> Vec<Step> {
    let mut steps = Vec::new();
    while !reasoner.deduce(&mut steps) {
        pause().await;
        let Some(claim) = example.and_then(|example| free_slot(&reasoner.board, example)) else {
            let split = split(&reasoner, budget).await;
            steps.extend(reasoner.answer(split.is_none()));
            steps.push(split.unwrap_or_else(|| reasoner.ending()));
            break;
        };
        if matches!(claim, Claim::Choose(..)) {
            steps.extend(reasoner.answer(true));
            reasoner.is_question_over = true;
        }
        reasoner.take(Step::bare(claim), &mut steps);
    }
    steps
}

async fn split(reasoner: &Reasoner<'_>, budget: &mut usize) -> Option<Step> {
    let (mut step, values) = cases::best(reasoner)?;
    step.cases = values.into_iter().map(|value| (value, Vec::new())).collect();
    for (slot, (value, steps)) in step.case_slots().into_iter().zip(&mut step.cases) {
        let mut supposing = reasoner.clone();
        supposing.board.fill(slot, Value::of(value.clone()));
        *budget = budget.checked_sub(1)?;
        *steps = trim(Box::pin(conclude_within(supposing, None, budget)).await);
        *budget = budget.saturating_sub(steps.len());
        let is_stuck = steps.last().is_some_and(|last| last.claim == Claim::Open);
        if is_stuck && !matches!(step.claim, Claim::Signs(..)) {
            return None;
        }
    }
    Some(step)
}

/// Keeps a label as a parameter, or else gives a free cell its number in the example.
fn free_slot(board: &Board, example: &[Number]) -> Option<Claim> {
    let square = board.square;
    let mut empty: Vec<Slot> =
        (0..board.known.len()).filter(|&slot| board.known[slot].is_none()).collect();
    let labelled = empty.iter().filter(|&&slot| square.is_linear() && square.label(slot).is_some());
    // The letters that are asked for are then written in terms of the others.
    if let Some(&slot) = labelled.min_by_key(|&&slot| square.is_in_question(slot)) {
        return Some(Claim::Keep(slot));
    }
    let is_tied = || combination::all(board).iter().any(|tie| !board.gaps(tie).is_empty());
    if !square.is_linear() && (board.has_letters() || is_tied()) {
        return None;
    }
    empty.retain(|&slot| slot < square.cell_count());
    let first = [4, 0, 2].into_iter().find(|cell| square.has_lemmas() && empty.contains(cell));
    let cell = first.or(empty.first().copied())?;
    Some(Claim::Choose(cell, example[cell].clone()))
}
