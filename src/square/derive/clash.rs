//! Cuts a contradiction down to the fewest givens, and to the steps that it needs.

use super::reasoner::Reasoner;
use crate::square::{
    proof::{Board, Claim, Step, cited_givens},
    puzzle::{Slot, Square},
};

/// Beyond this size of number, trying many sets of givens would be slow.
const LIGHT_BITS: u64 = 500;

/// Drops the steps that a final contradiction does not rest on.
pub fn trim(mut steps: Vec<Step>) -> Vec<Step> {
    // A line that no pair can finish rests on every number already placed.
    if !steps
        .last()
        .is_some_and(|last| last.is_contradiction() && !matches!(last.claim, Claim::Pairs(..)))
    {
        return steps;
    }
    let mut needed: Vec<Slot> = Vec::new();
    for index in (0..steps.len()).rev() {
        let step = &steps[index];
        let is_unused = matches!(step.claim, Claim::Find(_, slot, _) if !needed.contains(&slot));
        if is_unused || matches!(step.claim, Claim::Answer(_)) {
            steps.remove(index);
        } else {
            needed.extend(step.cites.iter().map(|cite| cite.0));
        }
    }
    steps
}

/// A contradiction from these givens alone. It never finds another given afresh, which on the full
/// grid would read as nonsense.
fn refute(fresh: &Reasoner, givens: &[Slot]) -> Option<Vec<Step>> {
    let mut reasoner = fresh.clone();
    for slot in (0..fresh.board.known.len()).filter(|slot| !givens.contains(slot)) {
        if reasoner.board.known[slot].take().is_some() {
            reasoner.relations.retain(|relation| relation.weight(slot) == 0);
        }
    }
    let mut steps = Vec::new();
    let steps = reasoner.deduce(&mut steps).then(|| trim(steps))?;
    let finds_a_given = |step: &Step| {
        matches!(step.claim, Claim::Find(_, slot, _) | Claim::NoRoot(_, slot)
            if fresh.board.known[slot].is_some())
    };
    (!steps.iter().any(finds_a_given)).then_some(steps)
}

/// `steps`, or a contradiction from fewer givens if they end in one.
pub fn shortest(square: &Square, steps: Vec<Step>) -> Vec<Step> {
    let mut best = trim(steps);
    let fresh = Reasoner::new(Board::new(square));
    let clues: Vec<Slot> =
        (0..square.givens.len()).filter(|&s| fresh.board.known[s].is_some()).collect();
    let is_light = square.givens.iter().flatten().all(|given| given.constant.bits() < LIGHT_BITS);
    let is_full = fresh.board.known[..square.cell_count()].iter().all(Option::is_some);
    if !best.last().is_some_and(Step::is_contradiction) || !is_light || is_full {
        return best;
    }
    let cost = |steps: &[Step]| (cited_givens(square, steps).len(), steps.len());
    let offer = |best: &mut Vec<Step>, givens: &[Slot]| {
        if let Some(steps) = refute(&fresh, givens).filter(|steps| cost(steps) < cost(best)) {
            *best = steps;
        }
    };
    if square.side == 3 {
        for set in 0..1_u32 << clues.len() {
            if set.count_ones() as usize <= cost(&best).0 {
                let members = (0..clues.len()).filter(|index| set >> index & 1 == 1);
                offer(&mut best, &members.map(|index| clues[index]).collect::<Vec<_>>());
            }
        }
    } else {
        for spare in cited_givens(square, &best) {
            let mut givens = cited_givens(square, &best);
            givens.retain(|&slot| slot != spare);
            offer(&mut best, &givens);
        }
    }
    best
}
