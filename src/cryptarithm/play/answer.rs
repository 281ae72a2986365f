//! Reads a written answer, such as `734+734=1468` or `T=7, W=3`, against its puzzle.

use super::Attempt;
use crate::cryptarithm::{
    notation::{self, Piece, Writer, digit_glyph},
    puzzle::{Comparison, Cryptarithm, Expr, Symbol, UnknownId, WordId},
};

/// Why an answer gives no digits to the puzzle's letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It is not the puzzle's calculation.
    Shape,
    /// A word, and the number of another length that stands for it.
    Length(WordId, String),
    /// A word, and the number that changes one of its printed digits.
    Printed(WordId, String),
    TwoDigits(UnknownId, u8, u8),
    /// A letter, the digit that the puzzle gives it, and the one that the answer does.
    Given(UnknownId, u8, u8),
    /// A number with a digit that the base does not have.
    Base(String),
}

pub fn read(puzzle: &Cryptarithm, text: &str) -> Result<Attempt, Misfit> {
    let answer = notation::read(text).map_err(|_| Misfit::Shape)?;
    let given = Attempt::new(puzzle);
    let mut attempt = Attempt { digits: vec![None; given.digits.len()], ..Attempt::default() };
    let (wanted, found) = (arithmetic(puzzle), arithmetic(&answer));
    if wanted.signs == found.signs {
        for ((word, printed), (_, number)) in wanted.numbers.iter().zip(&found.numbers) {
            match word {
                Some(word) => fit(puzzle, *word, number, &mut attempt)?,
                None if printed == number => {}
                None => return Err(Misfit::Shape),
            }
        }
        fit_rows(puzzle, &answer, &mut attempt)?;
    } else {
        fit_letters(puzzle, &answer, &mut attempt)?;
    }
    for (unknown, digit) in given.written {
        if let Some(other) = attempt.digits[unknown].filter(|&other| other != digit) {
            return Err(Misfit::Given(unknown, digit, other));
        }
    }
    Ok(attempt)
}

/// The relations that are not conditions.
#[derive(Default)]
struct Arithmetic {
    /// The text of each word, and of each constant such as `'12'`.
    numbers: Vec<(Option<WordId>, String)>,
    /// With `#` for each number.
    signs: String,
}

fn arithmetic(puzzle: &Cryptarithm) -> Arithmetic {
    let mut all = Arithmetic::default();
    for (index, relation) in puzzle.relations.iter().enumerate() {
        if !puzzle.is_condition(index) {
            Writer::compact(puzzle).pieces(relation, &mut |piece| {
                all.numbers.push(match piece {
                    Piece::Word(word) => (Some(word), puzzle.words[word].text()),
                    Piece::Sign(sign) if sign.starts_with('\'') => (None, sign.replace('\'', "")),
                    Piece::Sign(sign) => return all.signs.push_str(sign.trim()),
                });
                all.signs.push('#');
            });
            all.signs.push(';');
        }
    }
    all
}

fn fit(
    puzzle: &Cryptarithm,
    word: WordId,
    number: &str,
    attempt: &mut Attempt,
) -> Result<(), Misfit> {
    let symbols = &puzzle.words[word].symbols;
    if number.chars().count() != symbols.len() {
        return Err(Misfit::Length(word, number.into()));
    }
    for (&symbol, character) in symbols.iter().zip(number.chars()) {
        let digit = digit(character, puzzle.base, number)?;
        match (symbol, attempt.digit_of(symbol)) {
            (Symbol::Unknown(unknown), None) => attempt.write(unknown, digit),
            (_, known) if known == Some(digit) => {}
            (Symbol::Unknown(unknown), Some(known)) => {
                return Err(Misfit::TwoDigits(unknown, known, digit));
            }
            (Symbol::Digit(_), _) => return Err(Misfit::Printed(word, number.into())),
        }
    }
    Ok(())
}

fn digit(character: char, base: u8, number: &str) -> Result<u8, Misfit> {
    match character.to_digit(base.into()) {
        Some(digit) => Ok(digit as u8),
        None if character.is_ascii_digit() => Err(Misfit::Base(number.into())),
        None => Err(Misfit::Shape),
    }
}

/// Rows that the answer leaves out are those that its numbers would give.
fn fit_rows(
    puzzle: &Cryptarithm,
    answer: &Cryptarithm,
    attempt: &mut Attempt,
) -> Result<(), Misfit> {
    let Some(working) = &puzzle.working else { return Ok(()) };
    let mut rows: Vec<String> = Vec::new();
    if let Some(written) = &answer.working {
        rows.extend(written.rows.iter().map(|&row| answer.words[row].text()));
    } else if let Some((_, values)) = working.carried_out(puzzle, &attempt.padded()) {
        for value in values {
            let digits = value.to_radix_le(puzzle.base.into()).1;
            rows.push(digits.into_iter().rev().map(digit_glyph).collect());
        }
    }
    working.rows.iter().zip(&rows).try_for_each(|(&row, number)| fit(puzzle, row, number, attempt))
}

/// `T=7, W=3` or `TWO=734`.
fn fit_letters(
    puzzle: &Cryptarithm,
    answer: &Cryptarithm,
    attempt: &mut Attempt,
) -> Result<(), Misfit> {
    for relation in &answer.relations {
        let ([Expr::Word(letters), Expr::Word(number)], [Comparison::Equal]) =
            (&relation.sides[..], &relation.comparisons[..])
        else {
            return Err(Misfit::Shape);
        };
        let (letters, number) = (&answer.words[*letters].symbols, answer.words[*number].text());
        if letters.len() != number.chars().count() {
            return Err(Misfit::Shape);
        }
        for (letter, character) in letters.iter().zip(number.chars()) {
            let letter = letter.unknown().filter(|&own| answer.is_letter(own));
            let unknown = letter
                .and_then(|own| puzzle.unknowns.iter().position(|its| *its == answer.unknowns[own]))
                .ok_or(Misfit::Shape)?;
            let digit = digit(character, puzzle.base, &number)?;
            if let Some(known) = attempt.digits[unknown].filter(|&known| known != digit) {
                return Err(Misfit::TwoDigits(unknown, known, digit));
            }
            attempt.write(unknown, digit);
        }
    }
    Ok(())
}
