//! Two columns that add the same digits differ only by what is carried into them.

use super::{Board, Offer, State};
use crate::cryptarithm::{
    proof::{Argument, Fact, Values},
    puzzle::{Entry, Symbol},
};

/// Nothing unless the columns are twins whose results are sure to differ, or to be the same.
pub fn results_differ(board: &Board, columns: [usize; 2]) -> Option<bool> {
    let [a, b] = columns.map(|index| &board.columns[index]);
    let [[left_a, right_a], [left_b, right_b]] = [a, b].map(|written| {
        board.subject.operation(written.column.operation).column(written.column.place)
    });
    let symbols = |entry: &Entry| (entry.0.symbol, entry.1.map(|by| by.symbol));
    let copies = |entry: &Entry, side: &[Entry]| {
        side.iter().filter(|other| symbols(other) == symbols(entry)).count()
    };
    let are_twins = a.column.operation == b.column.operation
        && left_a.len() == left_b.len()
        && left_a.len() <= 4
        && left_a.iter().all(|entry| copies(entry, &left_a) == copies(entry, &left_b));
    let carries_are_digits = (board.ranges[a.carry_in] | board.ranges[b.carry_in])
        .is_within(Values::between(0, board.subject.base() - 1));
    let ([(a, _)], [(b, _)], true) =
        (&right_a[..], &right_b[..], are_twins && carries_are_digits && !left_a.is_empty())
    else {
        return None;
    };
    match (a.symbol, b.symbol) {
        (a, b) if a == b => Some(false),
        (Symbol::Unknown(a), Symbol::Unknown(b)) if board.must_differ(a, b) => Some(true),
        _ => None,
    }
}

pub fn offer(board: &Board, state: &State, columns: [usize; 2]) -> Option<Offer> {
    let [a, b] = columns.map(|index| board.columns[index].carry_in);
    let differ = results_differ(board, columns)?;
    let (known, other) = if state.is_open(a) { (b, a) } else { (a, b) };
    let carry = Values::only(state.known(known).filter(|_| state.is_open(other))?);
    let values = if differ { board.ranges[other] - carry } else { carry };
    let argument = Argument::Twins(columns.map(|index| board.columns[index].column));
    Some(Offer::new(0, argument, vec![Fact { quantity: other, values }], 3))
}
