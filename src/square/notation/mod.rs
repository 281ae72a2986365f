//! Text to square, and back.
//!
//! ```text
//! square = "magic" row ("|" row)* (";" clause)*
//! row    = cell (" " cell)*
//! cell   = "*" | "?" | formula
//! ```

mod cell;
mod clause;
mod doubts;
mod draft;
mod formula;
mod keyword;
mod latex;
mod layout;
mod print;
mod rows;
#[cfg(test)]
mod tests;
mod token;
mod typeset;

pub use cell::plain as plain_cell;
pub use doubts::{Doubt, DoubtKind, filler, margins, thousands};
pub use draft::{Draft, Field, Flag, Misfit};
pub use keyword::{after_title, has_french_title, keyword};
pub use layout::is_rule;
pub use print::print;
pub use rows::at_boxes;
pub use token::{INERT_SEMICOLON, grid, token};
pub use typeset::typeset;

use self::layout::cut;
use super::puzzle::{Flaw, Law, MAX_BITS, Number, SIDES, Spelling, Square, Value};
use crate::{
    fraction::{self, Run},
    refusal::MAX_CHARACTERS,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    /// The number of rows.
    Size(usize),
    /// A row, its number of cells, and the number of rows.
    Ragged(usize, usize, usize),
    /// The side that the text states, and that of its grid.
    OtherSize(usize, usize),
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
        let ends = row.first().zip(row.last());
        let span = |(first, last): (&&str, &&str)| {
            text.get(offset(text, first)..offset(text, last) + last.len())
        };
        let place = ends.and_then(span).unwrap_or(text);
        return Err(Error(Problem::Ragged(index, row.len(), side), place));
    }
    if let Some((stated, place)) = layout.stated_side.filter(|stated| stated.0 != side) {
        return Err(Error(Problem::OtherSize(stated, side), place));
    }
    let mut square = Square::empty(side);
    let arguments = clause::sort(&layout.clauses, &mut square);
    assemble(square, layout.rows.concat(), arguments, text)
}

/// Puts cells and arguments into an empty square that has its rules. A fault in a cell comes before
/// one in the clauses, and one in no single place is given in `whole`.
fn assemble<'a>(
    mut square: Square,
    mut places: Vec<&'a str>,
    arguments: Result<clause::Arguments<'a>, Error<'a>>,
    whole: &'a str,
) -> Result<Square, Error<'a>> {
    for (index, &place) in places.iter().enumerate() {
        match cell::plain(place).as_str() {
            "" => {}
            "?" => square.asked.push(index),
            typed => {
                let value = given(typed, &mut square).map_err(|error| Error(error.0, place))?;
                square.givens[index] = Some(value);
            }
        }
    }
    places.extend(clause::read(arguments?, &mut square)?);
    for (given, place) in square.givens.iter_mut().zip(&places) {
        if let Some(value) = given {
            *value = under(square.law, value).map_err(|problem| Error(problem, place))?;
        }
    }
    if square.law == Law::Sum {
        square.style.bases.clear();
    }
    if is_too_heavy(&square) {
        return Err(Error(Problem::Arithmetic(Flaw::TooLarge), whole));
    }
    if square.law == Law::Sum && square.style.decimal_mark.is_none() {
        square.style.denominator = kept_denominator(&places[..square.cell_count()]);
    }
    square.style.spellings = spellings(&square, &places);
    Ok(square)
}

impl Draft {
    /// The square of a form, whose parts need no cutting.
    pub fn read(&self) -> Result<Square, Error<'_>> {
        let [is_product, is_semi, integers, positive, distinct] = self.flags;
        let law = if is_product { Law::Product } else { Law::Sum };
        let empty = Square::empty(self.side());
        let square = Square { law, diagonals: !is_semi, integers, positive, distinct, ..empty };
        let [total, numbers, question] =
            self.fields.each_ref().map(|field| Some(field.trim()).filter(|it| !it.is_empty()));
        let [sum, product] = law.pick([total, None], [None, total]);
        let cells = self.cells.iter().map(String::as_str).collect();
        assemble(square, cells, Ok([sum, product, numbers, question]), "")
    }

    /// The form with one more clause of the notation, if that is one and undoes no other.
    pub fn with_clause(&self, clause: &str) -> Option<Self> {
        let (mut said, mut form) = (Self::default(), self.clone());
        said.take_clause(clause);
        (said.unknown.is_empty() && said != Self::default()).then_some(())?;
        for (field, new) in form.fields.iter_mut().zip(said.fields).filter(|it| !it.1.is_empty()) {
            (field.is_empty() || *field == new).then(|| *field = new)?;
        }
        form.flags.iter_mut().zip(said.flags).for_each(|(flag, new)| *flag |= new);
        Some(form)
    }
}

/// The value of a text that has figures and signs, and no letter or star.
pub fn read_number(text: &str) -> Option<Number> {
    (!text.contains(|mark: char| mark.is_alphabetic() || mark == '*')).then_some(())?;
    linear(text, &mut Square::empty(0)).ok()?.number().cloned()
}

/// The denominator that the cells were typed in: they all have it, or one has it where it could
/// have been reduced.
fn kept_denominator(cells: &[&str]) -> Option<Number> {
    let mut fractions: Vec<(i64, i64)> = Vec::new();
    for cell in cells {
        for run in fraction::runs(&typeset(&cell::plain(cell))) {
            if let Run::Fraction(above, below) = run {
                fractions.extend(above.parse().ok().zip(below.parse().ok()));
            }
        }
    }
    let largest = fractions.iter().map(|it| it.1).max().filter(|&largest| largest > 1)?;
    let is_shared = fractions.len() > 1 && fractions.iter().all(|it| it.1 == largest);
    let is_unreduced = |&(above, below): &(i64, i64)| {
        below == largest && !Number::of(above).gcd(&Number::of(below)).is_one()
    };
    let is_meant = fractions.iter().any(is_unreduced)
        && fractions.iter().all(|it| largest.checked_rem(it.1) == Some(0));
    (is_shared || is_meant).then_some(Number::of(largest))
}

/// The givens whose text, once typeset, is not what the square's style writes.
fn spellings(square: &Square, places: &[&str]) -> Vec<Spelling> {
    let spelling = |(slot, place): (usize, &&str)| {
        let (value, text) = (square.givens[slot].clone()?, typeset(&cell::plain(place)));
        let reads_back = || {
            let word = token(&text);
            cell::words(&word, false).len() == 1 && read_entry(square, &word).as_ref() == Ok(&value)
        };
        (text != square.show(&value) && reads_back()).then(|| Spelling {
            slot,
            value: value.clone(),
            text: text.clone(),
        })
    };
    places.iter().enumerate().filter_map(spelling).collect()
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
            common = common.multiple_that_clears(constant);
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
#[cfg(test)]
pub fn evaluate(text: &str, letters: &[(String, Number)]) -> Option<Number> {
    let mut scratch = Square::empty(0);
    scratch.letters = letters.iter().map(|(name, _)| name.clone()).collect();
    let formula = formula::read(text, &mut scratch).ok()?;
    let value = |letter: usize| {
        letters.get(letter).map_or(Law::Sum.letter(letter), |(_, number)| Value::of(number.clone()))
    };
    formula.evaluate(&value).ok()?.number().cloned()
}

/// The first cell of `text` that was typed so or, failing that, the first such piece of a clause.
pub fn place_of<'a>(text: &'a str, typed: &str) -> &'a str {
    let layout = cut(text);
    let mut in_clauses = layout.clauses.iter().flat_map(|clause| clause.matches(typed));
    let cell = layout.rows.concat().into_iter().find(|place| cell::plain(place) == typed);
    cell.or_else(|| in_clauses.next()).unwrap_or(text)
}

/// The cells of a block of any shape, in reading order. An empty cell has an empty text. There are
/// none if the text holds anything else.
pub fn cells_of(text: &str) -> Vec<String> {
    let layout = cut(text);
    let cells = layout.rows.concat().into_iter().filter(|_| layout.clauses.is_empty());
    cells.map(cell::plain).collect()
}
