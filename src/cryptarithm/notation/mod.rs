//! Text to puzzle and back.
//!
//! `pasted` takes off the markup and writes layouts on one line. `parts` cuts what is left into
//! plain `statements` and sentences of `prose`, and `parser` makes a puzzle of what they say.
//! `readings` does all this again for each of the text's `doubts`.

mod blank_names;
mod clauses;
mod doubts;
mod error;
mod fixes;
mod letters;
mod parser;
mod parts;
mod pasted;
mod plain;
mod plain_statements;
mod prose;
mod readings;
mod sentences;
mod signs;
mod source;
mod statements;
mod tokens;
mod writer;

pub use clauses::{Keyword, Switch};
pub use error::{Error, ErrorKind};
pub use fixes::fixes;
pub use letters::key as letter_key;
pub use parser::long_operation;
pub use parts::{Part, Role, sentences_around};
pub use pasted::{Choices, choice_value, exercises::numbered};
pub use plain::read as read_plain;
pub use prose::{items::Item, sense::Sense};
pub use readings::{Reading, alternatives, unmistakable};
pub use writer::{Piece, Writer, digit_glyph};

use super::puzzle::Cryptarithm;
use crate::language::Lang;

/// The puzzle of a text's first [`reading`].
pub fn read(text: &str) -> Result<Cryptarithm, Error> {
    reading(text).puzzle
}

/// The likeliest reading of a text, with the part that each sentence plays in it.
pub fn reading(text: &str) -> Reading {
    if let Some(puzzle) = plain::read(text) {
        return Reading::of(Ok(puzzle));
    }
    source::characters(text)
        .map_or_else(|error| Reading::of(Err(error)), |text| readings::first(&text))
}

/// `TWO+TWO=FOUR; T=7; find W`: the form that links and JSON carry.
pub fn write(puzzle: &Cryptarithm) -> String {
    Writer::compact(puzzle).text(Lang::En)
}

/// `734+734=1468`: the arithmetic with a solution's digits.
#[cfg(not(target_arch = "wasm32"))]
pub fn write_solution(puzzle: &Cryptarithm, digits: &[u8]) -> String {
    Writer::compact(puzzle).with(digits).arithmetic(Lang::En)
}

#[cfg(test)]
mod tests;
