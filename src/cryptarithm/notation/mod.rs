//! Text to puzzle and back.

mod clauses;
mod error;
mod letters;
mod parser;
#[cfg(not(target_arch = "wasm32"))]
mod plain_sum;
mod signs;
mod source;
mod statements;
mod tables;
mod tokens;
mod writer;

pub use clauses::{Keyword, Switch};
pub use error::{Error, ErrorKind};
pub use letters::{is_mark, key as letter_key, plain_form};
pub use parser::long_operation;
pub use writer::{Piece, Writer, digit_glyph, digit_list, is_condition};

use super::puzzle::Cryptarithm;
use crate::language::Lang;

pub fn read(text: &str) -> Result<Cryptarithm, Error> {
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(puzzle) = plain_sum::read(text) {
        return Ok(puzzle);
    }
    let statements = statements::statements(&tokens::tokens(&source::characters(text)?))?;
    let meanings = signs::Meanings::of(&statements.relations);
    parser::parse(statements, meanings)
}

/// `TWO+TWO=FOUR; T=7; find W`: the form that links and JSON carry.
pub fn write(puzzle: &Cryptarithm) -> String {
    Writer::compact(puzzle).text(Lang::En)
}

/// `734+734=1468`: the arithmetic with a solution's digits.
pub fn write_solution(puzzle: &Cryptarithm, digits: &[u8]) -> String {
    Writer::compact(puzzle).with(digits).arithmetic(Lang::En)
}

#[cfg(test)]
mod tests;
