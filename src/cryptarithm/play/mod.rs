//! A player's attempt at a cryptarithm: what is wrong with it, and what would help.

// Only the page plays.
#![cfg(any(target_arch = "wasm32", test, fuzzing))]

pub mod answer;
pub mod flaws;
pub mod hint;
pub mod mistakes;
#[cfg(test)]
mod tests;
pub mod verdict;

pub use super::scene::Places;
use super::{
    puzzle::{Cryptarithm, DigitSet, Symbol, UnknownId, WordId},
    scene::{Carry, places_where},
};

#[derive(Clone, Debug, Default)]
pub struct Attempt {
    /// In the order in which they were written.
    pub written: Vec<(UnknownId, u8)>,
    /// The same, by unknown.
    pub digits: Vec<Option<u8>>,
    pub struck: Vec<DigitSet>,
    pub carries: Vec<Carry>,
}

impl Attempt {
    fn empty(puzzle: &Cryptarithm) -> Self {
        let count = puzzle.unknowns.len();
        Self { digits: vec![None; count], struck: vec![DigitSet::EMPTY; count], ..Self::default() }
    }

    /// With only the letters that the puzzle gives, as in `T = 7`.
    pub fn new(puzzle: &Cryptarithm) -> Self {
        let mut attempt = Self::empty(puzzle);
        for (unknown, stated) in puzzle.breakdown().stated.into_iter().enumerate() {
            if let Some(digit) = stated.single().filter(|_| puzzle.is_letter(unknown)) {
                attempt.write(unknown, digit);
            }
        }
        attempt
    }

    /// An unknown keeps its first digit.
    pub fn write(&mut self, unknown: UnknownId, digit: u8) {
        if self.digits[unknown].is_none() {
            self.digits[unknown] = Some(digit);
            self.written.push((unknown, digit));
        }
    }

    pub fn missing(&self) -> usize {
        self.digits.len() - self.written.len()
    }

    /// A digit for every unknown, with 0 where there is none yet.
    pub fn padded(&self) -> Vec<u8> {
        self.digits.iter().map(|digit| digit.unwrap_or(0)).collect()
    }

    pub fn digit_of(&self, symbol: Symbol) -> Option<u8> {
        match symbol {
            Symbol::Unknown(unknown) => self.digits[unknown],
            Symbol::Digit(digit) => Some(digit),
        }
    }

    /// The digits that the player has given to other unknowns, and that this one must differ from.
    pub fn taken(&self, puzzle: &Cryptarithm, unknown: UnknownId) -> DigitSet {
        let others = self.written.iter().filter(|(other, _)| puzzle.must_differ(unknown, *other));
        others.map(|&(_, digit)| digit).collect()
    }

    pub fn has_filled(&self, puzzle: &Cryptarithm, words: &[WordId]) -> bool {
        puzzle.unknowns_in(words).all(|unknown| self.digits[unknown].is_some())
    }

    /// Whether the digits are a solution, leaving `max` and `min` aside. Notes play no part.
    pub fn is_valid(&self, puzzle: &Cryptarithm) -> bool {
        self.missing() == 0 && puzzle.verify(&self.padded()).is_ok()
    }

    /// The rank of the first digit written that a solution does not have.
    pub fn first_unlike(&self, solution: &[u8]) -> Option<usize> {
        self.written.iter().position(|&(unknown, digit)| solution[unknown] != digit)
    }
}

pub fn places_of(puzzle: &Cryptarithm, unknowns: &[UnknownId]) -> Places {
    places_where(puzzle, &|_, symbol| symbol.unknown().is_some_and(|own| unknowns.contains(&own)))
}
