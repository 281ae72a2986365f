//! The notation on one line, to a puzzle and back. The reader builds on its parts for any other text.
//!
//! `source` and `tokens` cut the text, `plain_statements` finds its `statements`, and `parser` makes a
//! puzzle of them.

mod blank_names;
pub mod clauses;
mod error;
pub mod letters;
pub mod parser;
mod plain;
pub mod plain_statements;
pub mod signs;
pub mod source;
pub mod statements;
pub mod tokens;
mod writer;

pub use clauses::{Keyword, Switch};
pub use error::{Error, ErrorKind, Span};
pub use letters::key as letter_key;
pub use parser::long_operation;
pub use plain::{is_plain, read as read_plain};
pub use writer::{Piece, Writer, digit_glyph};

use self::{signs::Meanings, statements::Statements, tokens::Kind};
use super::puzzle::Cryptarithm;
use crate::language::Lang;

/// Reads a text that the program has written. What a person types goes through the reader.
pub fn read(text: &str) -> Result<Cryptarithm, Error> {
    if let Some(puzzle) = plain::read(text) {
        return Ok(puzzle);
    }
    let mut all = Statements::default();
    for piece in tokens::tokens(&source::characters(text)?).split(|it| it.kind == Kind::Separator) {
        // The parser says what is wrong with a piece that is no statement.
        let faulty = || Statements { relations: vec![piece.to_vec()], ..Statements::default() };
        all.extend(plain_statements::plain(piece).unwrap_or_else(faulty));
    }
    let meanings = Meanings::of(&all.relations);
    parser::parse(all, meanings)
}

/// `TWO+TWO=FOUR; T=7; find W`: the form that links and JSON carry.
pub fn write(puzzle: &Cryptarithm) -> String {
    Writer::compact(puzzle).text(Lang::En)
}

/// `734+734=1468`: the arithmetic with a solution's digits.
pub fn write_solution(puzzle: &Cryptarithm, digits: &[u8]) -> String {
    Writer::compact(puzzle).with(digits).arithmetic(Lang::En)
}
