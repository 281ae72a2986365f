//! Text to puzzle and back.

mod blank_names;
mod clauses;
mod error;
mod fixes;
mod letters;
mod parser;
mod pasted;
mod plain;
mod prose;
mod readings;
mod signs;
mod source;
mod tokens;
mod writer;

pub use clauses::{Keyword, Switch, property_spelling};
pub use error::{Error, ErrorKind};
pub use fixes::fixes;
pub use letters::key as letter_key;
pub use parser::long_operation;
pub use readings::{looks_like_prose, other_readings, unmistakable};
pub use writer::{Piece, Writer, digit_glyph};

use super::puzzle::Cryptarithm;
use crate::language::Lang;

/// The literal reading of a text or, if it has none, the one that leaves its markup out.
pub fn read(text: &str) -> Result<Cryptarithm, Error> {
    if let Some(puzzle) = plain::read(text) {
        return Ok(puzzle);
    }
    readings::first(&source::characters(text)?)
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
