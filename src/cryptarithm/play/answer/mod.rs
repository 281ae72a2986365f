//! Reads a written answer against its puzzle: `734+734=1468`, `T=7 W=3`, or the value asked for.

mod calculation;
mod letters;
mod missing;

use super::Attempt;
use crate::cryptarithm::{
    notation::Writer,
    puzzle::{Cryptarithm, Expr, UnknownId, WordId},
};

/// Reads a calculation however it is set out. That is the job of a room above this one.
pub type Reader = fn(&str) -> Option<Cryptarithm>;

pub struct Answer {
    /// With the digits that the puzzle gives.
    pub attempt: Attempt,
    /// What it says that the `find`, the `max` or the `min` comes to, such as `14` or `-8/5`.
    pub claim: Option<String>,
}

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

/// What the puzzle asks the value of.
pub fn asked(puzzle: &Cryptarithm) -> Option<&Expr> {
    puzzle.find.as_ref().or(puzzle.extreme.as_ref().map(|(_, expr)| expr))
}

pub fn read(puzzle: &Cryptarithm, text: &str, reader: Reader) -> Result<Answer, Misfit> {
    let text = text.trim_end().trim_end_matches('.');
    let (mut attempt, claim) = match (digits(puzzle, text, reader), without_claim(puzzle, text)) {
        (Err(_), Some(("", claim))) => (Attempt::empty(puzzle), Some(claim)),
        (Err(_), Some((rest, claim))) => (digits(puzzle, rest, reader)?, Some(claim)),
        (attempt, _) => (attempt?, None),
    };
    for (unknown, digit) in Attempt::new(puzzle).written {
        if let Some(other) = attempt.digits[unknown].filter(|&other| other != digit) {
            return Err(Misfit::Given(unknown, digit, other));
        }
        attempt.write(unknown, digit);
    }
    Ok(Answer { attempt, claim })
}

fn digits(puzzle: &Cryptarithm, text: &str, reader: Reader) -> Result<Attempt, Misfit> {
    let readings: [&dyn Fn() -> Result<Attempt, Misfit>; 4] = [
        &|| letters::read(puzzle, text),
        &|| missing::read(puzzle, text, reader),
        &|| calculation::read(puzzle, text, reader),
        &|| calculation_then_letters(puzzle, text, reader),
    ];
    let mut read = readings.into_iter().map(|read| read());
    read.find(|it| !matches!(it, Err(Misfit::Shape))).unwrap_or(Err(Misfit::Shape))
}

/// `9567+1085=10652, S=9`
fn calculation_then_letters(
    puzzle: &Cryptarithm,
    text: &str,
    reader: Reader,
) -> Result<Attempt, Misfit> {
    let first_letter = text.find(char::is_alphabetic).ok_or(Misfit::Shape)?;
    let (numbers, named) = text.split_at(first_letter);
    let numbers = numbers.trim_end().trim_end_matches([',', ';']);
    let named = letters::read(puzzle, named)?;
    let mut attempt = calculation::read(puzzle, numbers, reader)?;
    named.written.into_iter().try_for_each(|(it, digit)| write(&mut attempt, it, digit))?;
    Ok(attempt)
}

/// Cuts `765+765=1530, so W+U = 9` into its calculation and `9`. A number alone is a claim too.
fn without_claim<'a>(puzzle: &Cryptarithm, text: &'a str) -> Option<(&'a str, String)> {
    let asked = Writer::compact(puzzle).expression(asked(puzzle)?);
    let (mut rest, value) = text.rsplit_once('=').unwrap_or(("", text));
    let claim = value.replace('−', "-").replace(char::is_whitespace, "");
    let is_digit = |next: char| next.is_ascii_digit() || next.is_digit(puzzle.base.into());
    let is_number = |part: &str| !part.is_empty() && part.chars().all(is_digit);
    claim.strip_prefix('-').unwrap_or(&claim).split('/').all(is_number).then_some(())?;
    let sign = |typed: char| match typed {
        '−' => '-',
        '×' => '*',
        _ => typed.to_ascii_uppercase(),
    };
    for expected in asked.chars().rev().take(rest.len()) {
        rest = rest.trim_end().strip_suffix(|typed| sign(typed) == sign(expected))?;
    }
    let is_link = |next: char| next.is_lowercase() || next.is_whitespace() || ",;.:".contains(next);
    Some((rest.trim_end_matches(is_link), claim))
}

fn digit(character: char, base: u8, number: &str) -> Result<u8, Misfit> {
    match character.to_digit(base.into()) {
        Some(digit) => Ok(digit as u8),
        None if character.is_ascii_digit() => Err(Misfit::Base(number.into())),
        None => Err(Misfit::Shape),
    }
}

fn write(attempt: &mut Attempt, unknown: UnknownId, digit: u8) -> Result<(), Misfit> {
    if let Some(known) = attempt.digits[unknown].filter(|&known| known != digit) {
        return Err(Misfit::TwoDigits(unknown, known, digit));
    }
    attempt.write(unknown, digit);
    Ok(())
}
