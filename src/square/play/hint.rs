//! What a player should do next.

use super::{
    entries::{Entries, Verdict},
    slip::Slip,
};
use crate::square::{
    check::check,
    derive::derive,
    proof::{Board, Claim, Proof, Step},
    puzzle::{Slot, Square, Value},
    search::{Attempt, Search},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// This entry cannot be right, perhaps for a slip.
    Erase(Slot, Option<Slip>),
    Write(Box<Move>),
    /// There is nothing left to do.
    Finished,
    /// The puzzle itself has no solution.
    Impossible,
    /// No line forces a cell, and the search gave up.
    Undecided,
    /// The checker refused the reasoning.
    Rejected,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// The puzzle with the entries as further givens, which the steps are about.
    pub square: Square,
    /// Steps that the player is taken to have made.
    pub known: Vec<Step>,
    /// The steps that lead to the cell, or towards it where a search does the rest.
    pub steps: Vec<Step>,
    pub cell: Slot,
    pub value: Value,
}

/// `attempt` is what came of looking for a way to finish the grid.
pub async fn hint(entries: &Entries<'_>, attempt: Attempt) -> Hint {
    let is_dead_end = attempt == Attempt::Impossible;
    if is_dead_end && Search::refutes(entries.square).await {
        return Hint::Impossible;
    }
    if let Some((cell, slip)) = entries.slip() {
        return Hint::Erase(cell, Some(slip));
    }
    if let Some(cell) = entries.wrong_entry(is_dead_end).await {
        return Hint::Erase(cell, None);
    }
    match entries.verdict().await {
        Verdict::Solved(_) | Verdict::Answered => Hint::Finished,
        _ if is_dead_end => Hint::Impossible,
        _ => next_move(entries, attempt).await,
    }
}

async fn next_move(entries: &Entries<'_>, attempt: Attempt) -> Hint {
    let entered = entries.entered();
    let square = entries.with_entries(&entered);
    let proof = reasoning(&square).await;
    if check(&square, &proof).is_err() {
        return Hint::Rejected;
    }
    let Some(Lead { mut steps, cell, value }) = lead(&square, &proof, &entries.empty()) else {
        return Hint::Undecided;
    };
    let Some(value) = value.or_else(|| Some(Value::of(attempt.found()?[cell].clone()))) else {
        return Hint::Undecided;
    };
    let known = steps.drain(..already_told(entries, &steps).await).collect();
    if entered.is_empty() && !square.converted().is_empty() {
        steps.insert(0, Step::bare(Claim::Convert));
    }
    Hint::Write(Box::new(Move { square, known, steps, cell, value }))
}

async fn reasoning(square: &Square) -> Proof {
    derive(square, Search::example(square).await.as_deref()).await
}

/// The way to the next cell.
struct Lead {
    steps: Vec<Step>,
    cell: Slot,
    /// None if it takes cases, or a search.
    value: Option<Value>,
}

fn lead(square: &Square, proof: &Proof, empty: &[Slot]) -> Option<Lead> {
    let (mut board, clues, mut steps) = (Board::new(square), square.clues(), Vec::new());
    let (last, forced) = proof.steps.split_last()?;
    let mut forced = forced.iter().filter(|step| step.claim != Claim::Convert);
    loop {
        let is_ready = |&cell: &Slot| {
            board.known[cell]
                .as_ref()
                .is_some_and(|it| clues[cell].is_none() || it.number().is_some())
        };
        if let Some(cell) = empty.iter().copied().find(is_ready) {
            return Some(Lead { steps, cell, value: board.known[cell].clone() });
        }
        let Some(step) = forced.next() else { break };
        board.apply(&step.claim);
        steps.push(step.clone());
    }
    let split = last.claim.slot().filter(|cell| empty.contains(cell));
    steps.extend(split.map(|_| last.clone()));
    Some(Lead { steps, cell: split.or(empty.first().copied())?, value: None })
}

/// What a step finds that the player has no cell to write in.
#[derive(PartialEq)]
enum Fact {
    Sum,
    Letter(usize),
}

fn fact(square: &Square, step: &Step) -> Option<Fact> {
    match step.claim {
        Claim::Equate(_, letter, _) => Some(Fact::Letter(letter)),
        _ => (step.claim.slot() == Some(square.sum_slot())).then_some(Fact::Sum),
    }
}

/// How many of these steps earlier hints have made. Nothing is kept from one hint to the next, so
/// they are played again, for as long as the entries follow them.
async fn already_told(entries: &Entries<'_>, steps: &[Step]) -> usize {
    let (entered, fact) = (entries.entered(), |step: &Step| fact(entries.square, step));
    let (mut filled, mut told) = (Vec::new(), Vec::new());
    while filled.len() < entered.len()
        && steps.iter().filter_map(fact).any(|it| !told.contains(&it))
    {
        let square = entries.with_entries(&filled);
        let earlier = lead(&square, &reasoning(&square).await, &entries.open_but(&filled));
        let Some(earlier) = earlier.filter(|earlier| entered.contains(&earlier.cell)) else {
            // A player who has gone their own way does not need the magic sum worked out again.
            told.push(Fact::Sum);
            break;
        };
        told.extend(earlier.steps.iter().filter_map(fact));
        filled.push(earlier.cell);
    }
    let is_told = |step: &Step| fact(step).is_some_and(|fact| told.contains(&fact));
    steps.iter().rposition(is_told).map_or(0, |last| last + 1)
}
