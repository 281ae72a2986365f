//! An answer that gives only what was missing: the digits of the blanks, or the number itself.

use super::{Attempt, Misfit, calculation::fit, digit, write};
use crate::cryptarithm::puzzle::Cryptarithm;

pub fn read(puzzle: &Cryptarithm, text: &str) -> Result<Attempt, Misfit> {
    let numbers = text.split(|next: char| next.is_whitespace() || ",;".contains(next));
    let numbers = Vec::from_iter(numbers.filter(|it| !it.is_empty()));
    let (count, mut attempt) = (puzzle.unknowns.len(), Attempt::empty(puzzle));
    let are_numbers = numbers.concat().chars().all(|it| it.is_ascii_digit());
    // Beside a question, a number alone is its answer.
    if !are_numbers || numbers.is_empty() || super::asked(puzzle).is_some() {
        return Err(Misfit::Shape);
    }
    let has_an_order = count == 1 || (0..count).all(|it| !puzzle.is_letter(it));
    if has_an_order && numbers.len() == count && numbers.concat().len() == count {
        for (unknown, character) in numbers.concat().chars().enumerate() {
            write(&mut attempt, unknown, digit(character, puzzle.base, numbers[unknown])?)?;
        }
        return Ok(attempt);
    }
    match numbers[..] {
        [number] if puzzle.relations.is_empty() && puzzle.unknowns_in(&[0]).count() >= count => {
            fit(puzzle, 0, number, &mut attempt).map(|()| attempt)
        }
        _ => Err(Misfit::Shape),
    }
}
