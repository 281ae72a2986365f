//! What the clauses state outright.

use super::{Board, Offer, State};
use crate::cryptarithm::proof::{Argument, Fact, Values};

pub fn offer(board: &Board, state: &State) -> Option<Offer> {
    let subject = board.subject;
    let stated = subject.breakdown.stated.iter().enumerate();
    let mut facts: Vec<Fact> =
        stated.map(|(quantity, &digits)| Fact { quantity, values: Values::from(digits) }).collect();
    for written in board
        .columns
        .iter()
        .filter(|written| subject.operation(written.column.operation).carries_forbidden)
    {
        facts.push(Fact::is(written.carry_in, 0));
    }
    facts.retain(|fact| !state.holds(fact));
    // It costs next to nothing, so that it comes first.
    (!facts.is_empty()).then(|| Offer { cost: 1, ..Offer::new(0, Argument::Given, facts, 0) })
}
