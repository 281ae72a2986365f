//! What two puzzles have in common when they are one calculation, or one square, with other givens.

use crate::{
    cryptarithm::{
        puzzle::{Cryptarithm, Symbol},
        search,
    },
    language::Lang,
    reader::{self, Puzzle},
    square::derive::forced,
};

/// Far more than the blanks of a puzzle that is made here can need.
const WORK: u64 = 1_000_000;

pub fn of(text: &str) -> Vec<String> {
    match reader::read(text, Lang::En).puzzle {
        Ok(Puzzle::Cryptarithm(puzzle)) => words(&puzzle),
        Ok(Puzzle::Square(square)) => {
            let known = forced(&square).0.known;
            known
                .iter()
                .map(|it| it.as_ref().map_or(String::new(), |it| square.exact(it)))
                .collect()
        }
        Err(_) => vec![text.into()],
    }
}

/// In any order, with their blanks filled.
fn words(puzzle: &Cryptarithm) -> Vec<String> {
    let has_blanks = (0..puzzle.unknowns.len()).any(|it| !puzzle.is_letter(it));
    let solution = has_blanks.then(|| search::find(puzzle, &puzzle.domains(), 1, WORK).solutions);
    let (solution, names) = (solution.and_then(|mut all| all.pop()), puzzle.names());
    let written = |symbol: &Symbol| match (*symbol, &solution) {
        (Symbol::Digit(digit), _) => digit.to_string(),
        (Symbol::Unknown(it), Some(digits)) if !puzzle.is_letter(it) => digits[it].to_string(),
        (Symbol::Unknown(it), _) => names[it].clone(),
    };
    // A given digit, as in `T = 7`, is two words of one symbol.
    let long = puzzle.words.iter().filter(|word| word.symbols.len() > 1);
    let mut words =
        Vec::from_iter(long.map(|it| String::from_iter(it.symbols.iter().map(written))));
    words.sort();
    words
}
