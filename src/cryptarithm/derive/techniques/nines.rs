//! Casting out nines: a number and the total of its digits leave the same remainder by nine.

use super::Board;
use crate::cryptarithm::{proof::Equation, puzzle::Symbol};

/// With more numbers than this to write, what is left is of no use to a person.
const MOST_NUMBERS: usize = 5;

/// What is left of a sum, and whether the total of all the digits was used to shorten it.
pub fn cast_out_nines(board: &Board, operation: usize) -> Option<(Equation, bool)> {
    let (subject, puzzle) = (board.subject, &board.subject.puzzle);
    let nine = subject.base() - 1;
    let sum = Some(subject.operation(operation))
        .filter(|sum| sum.is_sum() && subject.width(operation) > 2 && nine > 1)?;
    let mut plain = Equation { modulus: Some(nine), ..Equation::default() };
    for (sign, side) in [(1, &sum.left), (-1, &sum.right)] {
        for place in side.iter().flatten().flatten() {
            match place.symbol {
                Symbol::Unknown(unknown) => plain.add(sign, Some(unknown), None),
                Symbol::Digit(digit) => plain.add(sign * i32::from(digit), None, None),
            }
        }
    }
    let letters: Vec<usize> =
        (0..subject.unknown_count()).filter(|&unknown| puzzle.is_letter(unknown)).collect();
    let digits = puzzle.allowed_digits();
    let uses_every_digit = !puzzle.rules.repeats && letters.len() == digits.len();
    let without_totals = |copies: i32| {
        let mut equation = plain.clone();
        letters.iter().for_each(|&letter| equation.add(-copies, Some(letter), None));
        equation.constant += copies * digits.iter().map(i32::from).sum::<i32>();
        (equation, copies != 0)
    };
    let choices = [0, 1, 2, -1].into_iter().take(if uses_every_digit { 4 } else { 1 });
    let (mut equation, uses_total) =
        choices.map(without_totals).min_by_key(|(equation, _)| equation.terms.len())?;
    let sign = if equation.terms.iter().map(|term| term.coefficient.signum()).sum::<i32>() < 0 {
        -1
    } else {
        1
    };
    equation.terms.iter_mut().for_each(|term| term.coefficient *= sign);
    equation.constant = (equation.constant * sign).rem_euclid(nine);
    // A double is a multiple of an odd number only if its half is.
    if nine % 2 == 1
        && equation.constant % 2 == 0
        && equation.terms.iter().all(|term| term.coefficient % 2 == 0)
    {
        equation.terms.iter_mut().for_each(|term| term.coefficient /= 2);
        equation.constant /= 2;
    }
    let numbers = equation.terms.len()
        + equation.terms.iter().filter(|term| term.coefficient.abs() > 1).count();
    (numbers <= MOST_NUMBERS).then_some((equation, uses_total))
}
