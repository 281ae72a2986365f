//! Entries that break no rule yet, and that no solution allows.

use super::Attempt;
use crate::cryptarithm::{
    layout::Layout,
    puzzle::{Cryptarithm, DigitSet, UnknownId},
    scene::Carry,
    search::{self, SLICE},
};

/// Enough to find one that suits the notes and the order in which the reasoning takes twin letters.
const MOST_SOLUTIONS: usize = 200;
/// This search runs on the page's thread, and must not freeze it.
const MOST_WORK: u64 = 10 * SLICE as u64;

/// An entry that no solution allows, given those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Digit(UnknownId, u8),
    Strike(UnknownId, u8),
    Carry(Carry),
}

/// Solutions that suit the whole attempt, notes included, given one that has its digits.
pub fn suitable(
    puzzle: &Cryptarithm,
    layout: &Layout,
    attempt: &Attempt,
    solution: Vec<u8>,
) -> Result<Vec<Vec<u8>>, Mistake> {
    let mut domains = puzzle.domains();
    for (unknown, domain) in domains.iter_mut().enumerate() {
        *domain = attempt.digits[unknown].map_or(*domain - attempt.struck[unknown], DigitSet::only);
    }
    let mut found = search::find(puzzle, &domains, MOST_SOLUTIONS, MOST_WORK);
    let extreme =
        |digits: &[u8]| puzzle.extreme.as_ref().map(|(_, expr)| puzzle.value(expr, digits));
    let best = extreme(&solution);
    found.solutions.retain(|digits| {
        extreme(digits) == best && wrong_note(puzzle, layout, attempt, digits).is_none()
    });
    match wrong_note(puzzle, layout, attempt, &solution) {
        Some(mistake) if found.solutions.is_empty() && found.complete => return Err(mistake),
        Some(_) if !found.solutions.is_empty() => {}
        _ if found.solutions.contains(&solution) => {}
        _ => found.solutions.push(solution),
    }
    Ok(found.solutions)
}

fn wrong_note(
    puzzle: &Cryptarithm,
    layout: &Layout,
    attempt: &Attempt,
    solution: &[u8],
) -> Option<Mistake> {
    for (unknown, &digit) in solution.iter().enumerate() {
        if attempt.digits[unknown].is_none() && attempt.struck[unknown].contains(digit) {
            return Some(Mistake::Strike(unknown, digit));
        }
    }
    let carries = layout.carries(puzzle, solution);
    attempt.carries.iter().find(|note| !carries.contains(note)).copied().map(Mistake::Carry)
}
