//! What a written answer is worth.

use num_bigint::BigInt;

use super::{
    answer::{self, Answer, Misfit},
    flaws::{self, Flaw},
};
use crate::cryptarithm::puzzle::{Asked, Cryptarithm};

/// What the search says of a puzzle that asks a question.
#[derive(Clone, Debug, Default)]
pub struct Truth {
    /// One that reaches the `max` or the `min`, if there is one.
    pub solution: Option<Vec<u8>>,
    /// The values of what is asked, in decimal.
    pub values: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Misfit(Misfit),
    Flaw(Flaw),
    /// Digits are missing, and it claims no value.
    Unfinished,
    /// A solution, but not one that reaches the `max` or the `min`.
    Outdone,
    /// A solution, from which it draws this wrong value.
    Miscalculated(String),
    Solved,
    /// A value with no whole solution, and how many values are right.
    RightValue(String, usize),
    WrongValue(String),
    /// It takes the search to tell, and the search did not end.
    Unsettled,
}

pub fn weigh(puzzle: &Cryptarithm, answer: &Answer, truth: Option<&Truth>) -> Verdict {
    let (attempt, claim) = (&answer.attempt, answer.claim.clone());
    let own_value = answer::asked(puzzle)
        .filter(|asked| puzzle.asked == Asked::Values && attempt.has_filled(puzzle, &asked.words()))
        .and_then(|asked| Some(puzzle.value(asked, &attempt.padded()).ok()?.to_string()));
    if let Some((flaw, _)) = flaws::first(puzzle, attempt) {
        Verdict::Flaw(flaw)
    } else if attempt.missing() == 0 && (claim.is_none() || puzzle.asked == Asked::Values) {
        let best = truth.and_then(|truth| truth.solution.as_ref());
        let extreme =
            |digits: &[u8]| puzzle.extreme.as_ref().map(|(_, expr)| puzzle.value(expr, digits));
        match (claim, best) {
            (Some(claim), _) if !own_value.is_some_and(|own| says(&claim, &own, puzzle.base)) => {
                Verdict::Miscalculated(claim)
            }
            (_, None) if puzzle.extreme.is_some() => Verdict::Unsettled,
            (_, Some(best)) if extreme(best) != extreme(&attempt.padded()) => Verdict::Outdone,
            _ => Verdict::Solved,
        }
    } else {
        match (claim.or(own_value), truth) {
            (None, _) => Verdict::Unfinished,
            (Some(_), None) => Verdict::Unsettled,
            (Some(claim), Some(Truth { values, .. })) => {
                match values.iter().any(|value| says(&claim, value, puzzle.base)) {
                    true => Verdict::RightValue(claim, values.len()),
                    false => Verdict::WrongValue(claim),
                }
            }
        }
    }
}

/// A claim may be in decimal, as the value is, or in the puzzle's base.
fn says(claim: &str, value: &str, base: u8) -> bool {
    let in_base = BigInt::parse_bytes(claim.as_bytes(), base.into());
    claim == value || in_base.is_some_and(|number| number.to_string() == value)
}
