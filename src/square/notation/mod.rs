//! Text to square, and back.
//!
//! ```text
//! square = "magic" row ("|" row)* (";" clause)*
//! row    = cell (" " cell)*
//! cell   = "*" | "?" | formula
//! ```

mod clause;
mod draft;
mod formula;
mod keyword;
mod layout;
mod print;
#[cfg(test)]
mod tests;

pub use draft::Draft;
pub use keyword::is_square;
pub use print::{grid, print, token};

use self::layout::{cut, is_empty_cell};
use super::{
    puzzle::{Flaw, Law, MAX_BITS, Number, SIDES, Square, Value},
    scene::rows,
};
use crate::refusal::MAX_CHARACTERS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    /// The number of rows.
    Size(usize),
    /// A row, its number of cells, and the number of rows.
    Ragged(usize, usize, usize),
    Unreadable,
    Unfinished,
    TooDeep,
    TooManyLetters,
    Arithmetic(Flaw),
    ZeroInProduct,
    SumInProduct,
    /// Whether it is the start of a clause that exists.
    UnknownClause(bool),
    MissingValue,
    Repeated,
    SumAndProduct,
    UnknownLetter,
    /// How many numbers are listed, and how many cells there are.
    NumberCount(usize, usize),
    Range,
}

/// A problem, and the slice of the text where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error<'a>(pub Problem, pub &'a str);

/// Where a slice of `text` starts, in bytes.
pub fn offset(text: &str, slice: &str) -> usize {
    (slice.as_ptr() as usize).saturating_sub(text.as_ptr() as usize).min(text.len())
}

pub fn read(text: &str) -> Result<Square, Error<'_>> {
    if let Some((place, _)) = text.char_indices().nth(MAX_CHARACTERS) {
        return Err(Error(Problem::TooLong, &text[place..]));
    }
    let layout = cut(text);
    let side = layout.rows.len();
    if !SIDES.contains(&side) {
        return Err(Error(Problem::Size(side), text.split(';').next().unwrap_or(text)));
    }
    if let Some(index) = layout.rows.iter().position(|row| row.len() != side) {
        let row = &layout.rows[index];
        let last = row[row.len() - 1];
        let place = &text[offset(text, row[0])..offset(text, last) + last.len()];
        return Err(Error(Problem::Ragged(index, row.len(), side), place));
    }
    let mut square = Square::empty(side);
    let mut places = layout.rows.concat();
    for (cell, &typed) in places.iter().enumerate() {
        if typed == "?" {
            square.asked.push(cell);
        } else if !is_empty_cell(typed) {
            square.givens[cell] = Some(given(typed, &mut square)?);
        }
    }
    places.extend(clause::read_all(&layout.clauses, &mut square)?);
    for (given, place) in square.givens.iter_mut().zip(&places) {
        if let Some(value) = given {
            *value = under(square.law, value).map_err(|problem| Error(problem, place))?;
        }
    }
    if square.law == Law::Sum {
        square.style.bases.clear();
    }
    if is_too_heavy(&square) {
        return Err(Error(Problem::Arithmetic(Flaw::TooLarge), text));
    }
    Ok(square)
}

/// A letter that cancels out of the cell that brings it in, as in `0x-4`, is no letter of the puzzle.
fn given<'a>(text: &'a str, square: &mut Square) -> Result<Value, Error<'a>> {
    let known = square.letters.len();
    let value = linear(text, square)?;
    if (known..square.letters.len()).all(|letter| value.letters().contains(&letter)) {
        return Ok(value);
    }
    let simplified = token(&square.show(&value));
    square.letters.truncate(known);
    linear(&simplified, square).map_err(|error| Error(error.0, text))
}

fn linear<'a>(text: &'a str, square: &mut Square) -> Result<Value, Error<'a>> {
    let formula = formula::read(text, square).map_err(|problem| Error(problem, text))?;
    let value = formula.evaluate(&|letter| Law::Sum.letter(letter));
    value.map_err(|flaw| Error(Problem::Arithmetic(flaw), text))
}

/// A linear expression as the law takes it. A product square takes numbers and multiples of a letter.
fn under(law: Law, value: &Value) -> Result<Value, Problem> {
    match (law, &value.letters()[..], value.constant.is_zero()) {
        (Law::Product, [], true) => Err(Problem::ZeroInProduct),
        (Law::Sum, ..) | (_, [], _) => Ok(value.clone()),
        (_, &[letter], true) => {
            let factor = Value::of(value.weights()[letter].clone());
            Ok(law.join(&factor, &Number::ONE, &law.letter(letter)))
        }
        _ => Err(Problem::SumInProduct),
    }
}

/// Solving multiplies denominators and the weights of letters together, and in a product square all
/// the numbers, so the limit on a value holds for that product too.
fn is_too_heavy(square: &Square) -> bool {
    let mut constants = square.numbers.clone();
    let mut bits = 0;
    for given in square.givens.iter().flatten() {
        constants.push(given.constant.clone());
        bits += given.weights().iter().map(|weight| weight.bits() - 1).sum::<u64>();
    }
    let mut common = Number::ONE;
    constants.iter().any(|constant| {
        if square.law == Law::Product {
            bits += constant.bits() - 1;
        } else {
            common = &common * &Number::common_denominator(&[constant * &common]);
        }
        bits + common.bits() - 1 > MAX_BITS
    })
}

/// Reads what a player enters in one cell. It may use the puzzle's letters, and no other.
pub fn read_entry(square: &Square, text: &str) -> Result<Value, Problem> {
    let mut scratch = square.clone();
    let formula = formula::read(text, &mut scratch)?;
    if scratch.letters.len() > square.letters.len() {
        return Err(Problem::UnknownLetter);
    }
    // The cells that a product square leaves to find are not all linear.
    if square.law == Law::Product
        && let Some(value) = formula.monomial().ok().filter(|value| !value.constant.is_zero())
    {
        return Ok(value);
    }
    let value = formula.evaluate(&|letter| Law::Sum.letter(letter));
    under(square.law, &value.map_err(Problem::Arithmetic)?)
}

/// The number that `text` comes to, when each named letter has the value beside it.
pub fn evaluate(text: &str, letters: &[(String, Number)]) -> Option<Number> {
    let mut scratch = Square::empty(0);
    scratch.letters = letters.iter().map(|(name, _)| name.clone()).collect();
    let formula = formula::read(text, &mut scratch).ok()?;
    let value = |letter: usize| {
        letters.get(letter).map_or(Law::Sum.letter(letter), |(_, number)| Value::of(number.clone()))
    };
    formula.evaluate(&value).ok()?.number().cloned()
}

/// The rows of the square that `text` sets, as they are shown. An empty cell has an empty text.
pub fn cell_texts(text: &str) -> Vec<Vec<String>> {
    let shown =
        |square: Square| (0..square.cell_count()).map(|cell| square.show_given(cell)).collect();
    rows::<String>(&read(text).map_or(Vec::new(), shown))
}
