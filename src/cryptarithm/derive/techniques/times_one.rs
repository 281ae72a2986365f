//! A product that repeats the number multiplied was made by a 1.

use super::{Board, Offer, State};
use crate::cryptarithm::{
    proof::{Argument, Fact},
    puzzle::{Number, Operation, Place, Symbol, UnknownId},
};

/// The digit that multiplies a number and gives that number again.
pub fn multiplier(operation: &Operation) -> Option<UnknownId> {
    let ([product], result) = (&operation.left[..], operation.result()?) else { return None };
    let [a, b] = &product[..] else { return None };
    let is_result = |number: &Number| {
        number.len() == result.len() && number.iter().zip(result).all(|(x, y)| x.symbol == y.symbol)
    };
    [(a, b), (b, a)].into_iter().find_map(|(number, by)| match by[..] {
        [digit] if is_result(number) => digit.unknown(),
        _ => None,
    })
}

pub fn offer(board: &Board, state: &State, operation: usize) -> Option<Offer> {
    let own = board.subject.operation(operation);
    let digit = multiplier(own).filter(|&digit| state.values[digit].contains(1))?;
    let is_not_zero = |place: &Place| match place.symbol {
        Symbol::Unknown(unknown) => !state.values[unknown].contains(0),
        Symbol::Digit(digit) => digit != 0,
    };
    (own.result()?.iter().any(is_not_zero))
        .then(|| Offer::new(0, Argument::TimesOne { operation }, vec![Fact::is(digit, 1)], 0))
}
