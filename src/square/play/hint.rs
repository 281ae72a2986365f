//! What a player should do next.

use serde::{Deserialize, Serialize};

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
    /// The steps that lead to what is found, or towards it where a search does the rest.
    pub steps: Vec<Step>,
    pub sought: Sought,
    pub value: Value,
    /// What it finds holds whatever the player goes on to write.
    pub lasts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sought {
    Cell(Slot),
    Fact(Fact),
}

/// What a step finds that the player has no cell to write in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Sum,
    Letter(usize),
}

/// `attempt` is what came of looking for a way to finish the grid. `is_told` knows what earlier hints said.
pub async fn hint(
    entries: &Entries<'_>,
    attempt: Attempt,
    is_told: impl Fn(Fact, &Value) -> bool,
) -> Hint {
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
        _ => next_move(entries, attempt, is_told).await,
    }
}

async fn next_move(
    entries: &Entries<'_>,
    attempt: Attempt,
    is_told: impl Fn(Fact, &Value) -> bool,
) -> Hint {
    let entered = entries.entered();
    let square = entries.with_entries(&entered);
    let proof = derive(&square, Search::example(&square).await.as_deref()).await;
    if check(&square, &proof).is_err() {
        return Hint::Rejected;
    }
    let Some(Lead { known, mut steps, sought, value }) = lead(&square, &proof, entries, is_told)
    else {
        return Hint::Undecided;
    };
    let value = match (value, sought, attempt.found()) {
        (Some(value), ..) => value,
        (None, Sought::Cell(cell), Some(solution)) => Value::of(solution[cell].clone()),
        _ => return Hint::Undecided,
    };
    if entered.is_empty() && known.is_empty() && !square.converted().is_empty() {
        steps.insert(0, Step::bare(Claim::Convert));
    }
    let truth = &entries.truth;
    let lasts = match sought {
        Sought::Fact(Fact::Sum) => truth.known[square.sum_slot()].as_ref() == Some(&value),
        Sought::Fact(Fact::Letter(rank)) => truth.letters.values[rank] == value,
        Sought::Cell(_) => false,
    };
    Hint::Write(Box::new(Move {
        square,
        known,
        steps,
        sought,
        value,
        lasts: lasts || entered.is_empty(),
    }))
}

/// The way to the next cell, or to the next fact that the player has not been told.
struct Lead {
    known: Vec<Step>,
    steps: Vec<Step>,
    sought: Sought,
    /// None if it takes cases, or a search.
    value: Option<Value>,
}

fn lead(
    square: &Square,
    proof: &Proof,
    entries: &Entries,
    is_told: impl Fn(Fact, &Value) -> bool,
) -> Option<Lead> {
    let (mut board, clues, empty) = (Board::new(square), square.clues(), entries.empty());
    let (mut known, mut steps) = (Vec::new(), Vec::new());
    let (last, forced) = proof.steps.split_last()?;
    let mut forced = forced.iter().filter(|step| step.claim != Claim::Convert);
    loop {
        let is_ready = |&cell: &Slot| {
            let Some(value) = &board.known[cell] else { return false };
            let is_the_answer = entries.square.asked.contains(&cell)
                && entries.truth.known[cell].as_ref() == Some(value);
            clues[cell].is_none() || value.number().is_some() || is_the_answer
        };
        if let Some(cell) = empty.iter().copied().find(is_ready) {
            let (sought, value) = (Sought::Cell(cell), board.known[cell].clone());
            return Some(Lead { known, steps, sought, value });
        }
        let Some(step) = forced.next() else { break };
        board.apply(&step.claim);
        steps.push(step.clone());
        match fact(square, step) {
            Some((fact, value)) if is_told(fact, value) => known.append(&mut steps),
            Some((fact, value)) => {
                let (sought, value) = (Sought::Fact(fact), Some(value.clone()));
                return Some(Lead { known, steps, sought, value });
            }
            None => {}
        }
    }
    let split = last.claim.slot().filter(|cell| empty.contains(cell));
    steps.extend(split.map(|_| last.clone()));
    let sought = Sought::Cell(split.or(empty.first().copied())?);
    Some(Lead { known, steps, sought, value: None })
}

fn fact<'a>(square: &Square, step: &'a Step) -> Option<(Fact, &'a Value)> {
    match &step.claim {
        Claim::Equate(_, letter, value) => Some((Fact::Letter(*letter), value)),
        Claim::Find(_, slot, value) if *slot == square.sum_slot() => Some((Fact::Sum, value)),
        _ => None,
    }
}
