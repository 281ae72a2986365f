//! The short way to read `SEND+MORE=MONEY`, for files of thousands of sums.

use super::{letters::ascii_glyph, parser::blank_puzzle};
use crate::{
    cryptarithm::puzzle::{
        Comparison, Cryptarithm, Expr, MAX_PLACES, Relation, Sign, Symbol, Unknown, Word,
    },
    refusal::MAX_CHARACTERS,
};

/// Reads ASCII words joined by `+` and one `=`, and leaves anything else to the full parser.
pub fn read(text: &str) -> Option<Cryptarithm> {
    let is_plain = |byte: u8| byte.is_ascii_alphabetic() || byte == b'+' || byte == b'=';
    let x_may_multiply =
        text.contains('x') && !text.bytes().any(|byte| byte.is_ascii_lowercase() && byte != b'x');
    if text.len() > MAX_CHARACTERS || !text.bytes().all(is_plain) || x_may_multiply {
        return None;
    }
    let (left, right) = text.split_once('=').filter(|(_, right)| !right.contains('='))?;
    let mut puzzle = blank_puzzle();
    puzzle.words.reserve(text.len() / 4);
    puzzle.unknowns.reserve(10);
    let mut ids = [None; 26];
    let mut sides = Vec::with_capacity(2);
    for side in [left, right] {
        let mut terms = Vec::with_capacity(side.len() / 4);
        for word in side.split('+') {
            if word.is_empty() || word.len() > MAX_PLACES {
                return None;
            }
            let symbols = word.bytes().map(|letter| {
                let capital = letter.to_ascii_uppercase();
                Symbol::Unknown(*ids[usize::from(capital - b'A')].get_or_insert_with(|| {
                    puzzle.unknowns.push(Unknown::Letter { key: char::from(capital).into() });
                    puzzle.unknowns.len() - 1
                }))
            });
            let symbols = symbols.collect();
            terms.push((Sign::Plus, Expr::Word(puzzle.words.len())));
            puzzle.words.push(Word { symbols, glyphs: word.bytes().map(ascii_glyph).collect() });
        }
        sides.push(if terms.len() == 1 { terms.remove(0).1 } else { Expr::Sum(terms) });
    }
    puzzle.relations.push(Relation { sides, comparisons: vec![Comparison::Equal] });
    Some(puzzle)
}
