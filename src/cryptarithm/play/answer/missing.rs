//! An answer that gives only what was missing: the digits of the blanks, or the numbers that had them.

use super::{Attempt, Misfit, Reader, calculation::fit, digit, write};
use crate::cryptarithm::puzzle::Cryptarithm;

pub fn read(puzzle: &Cryptarithm, text: &str, reader: Reader) -> Result<Attempt, Misfit> {
    // `2115 = 9 × 235` gives the number, and shows that it is a multiple.
    let is_true =
        || reader(text).is_some_and(|it| it.unknowns.is_empty() && it.verify(&[]).is_ok());
    let shown = text.split_once('=').filter(|_| puzzle.relations.is_empty() && is_true());
    let text = shown.map_or(text, |it| it.0);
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
    let words = if puzzle.relations.is_empty() { vec![0] } else { puzzle.calculation_words() };
    let words =
        Vec::from_iter(words.into_iter().filter(|&it| puzzle.unknowns_in(&[it]).next().is_some()));
    let is_as_long =
        |(&word, number): (&usize, &&str)| puzzle.words[word].symbols.len() == number.len();
    if words.len() != numbers.len() || !words.iter().zip(&numbers).all(is_as_long) {
        return Err(Misfit::Shape);
    }
    words
        .iter()
        .zip(numbers)
        .try_for_each(|(&word, number)| fit(puzzle, word, number, &mut attempt))?;
    Ok(attempt)
}
