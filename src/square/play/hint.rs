//! What a player should do next.

use super::entries::{Entries, Verdict};
use crate::square::{
    check::check,
    derive::derive,
    proof::{Board, Claim, Step},
    puzzle::{Slot, Square, Value},
    search::{Attempt, Search},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    /// This entry cannot be right.
    Erase(Slot),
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
    /// The steps that lead to the cell. None if only a search does.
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
    if let Some(cell) = entries.wrong_entry(is_dead_end).await {
        return Hint::Erase(cell);
    }
    match entries.verdict().await {
        Verdict::Solved(_) | Verdict::Answered => Hint::Finished,
        _ if is_dead_end => Hint::Impossible,
        _ => next_move(entries, attempt).await,
    }
}

async fn next_move(entries: &Entries<'_>, attempt: Attempt) -> Hint {
    let (square, empty) = (entries.continued(entries.square.cell_count()), entries.empty());
    let proof = derive(&square, Search::example(&square).await.as_deref()).await;
    if check(&square, &proof).is_err() {
        return Hint::Rejected;
    }
    let (mut board, clues) = (Board::new(&square), square.clues());
    let ready = |board: &Board| {
        empty.iter().find_map(|&cell| {
            let value = board.known[cell].clone()?;
            (clues[cell].is_none() || value.number().is_some()).then_some((cell, value))
        })
    };
    let (mut steps, last) = (Vec::new(), proof.steps.last());
    for step in &proof.steps[..proof.steps.len() - 1] {
        if ready(&board).is_none() && step.claim != Claim::Convert {
            board.apply(&step.claim);
            steps.push(step.clone());
        }
    }
    let (known, (cell, value)) = if let Some(found) = ready(&board) {
        // A player who has begun does not need the magic sum worked out again.
        let has_begun = square.givens != entries.square.givens;
        let finds_sum = steps.len() > 1 && steps[0].claim.slot() == Some(square.sum_slot());
        (steps.drain(..usize::from(has_begun && finds_sum)).collect(), found)
    } else {
        let split = last.filter(|last| last.claim.slot().is_some_and(|cell| empty.contains(&cell)));
        let cell = split.and_then(|split| split.claim.slot()).or(empty.first().copied());
        let Some((cell, solution)) = cell.zip(attempt.found()) else { return Hint::Undecided };
        let known = std::mem::replace(&mut steps, split.into_iter().cloned().collect());
        (known, (cell, Value::of(solution[cell].clone())))
    };
    Hint::Write(Box::new(Move { square: square.clone(), known, steps, cell, value }))
}
