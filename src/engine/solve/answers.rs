//! The different values that `find` takes over the solutions.

use num_rational::BigRational;

use crate::{
    cryptarithm::puzzle::{Cryptarithm, Expr, Symbol, Undefined, UnknownId},
    ratio,
};

pub const MOST_VALUES: usize = 100_000;
const VALUE_FUEL: i64 = 150;

#[derive(Default)]
pub struct Answers {
    unknowns: Vec<UnknownId>,
    /// The digits of those unknowns in the last solution, which the next one often shares.
    last: Option<Vec<u8>>,
    /// The first `sorted` are in order, and all different.
    values: Vec<BigRational>,
    sorted: usize,
    pub too_large: bool,
}

impl Answers {
    pub fn new(puzzle: &Cryptarithm) -> Self {
        let mut words = Vec::new();
        puzzle.find.iter().for_each(|expr| expr.collect_words(&mut words));
        let mut unknowns = Vec::new();
        for symbol in words.iter().flat_map(|&word| &puzzle.words[word].symbols) {
            if let Symbol::Unknown(unknown) = *symbol {
                unknowns.push(unknown);
            }
        }
        Self { unknowns, ..Self::default() }
    }

    pub fn add(&mut self, puzzle: &Cryptarithm, expr: &Expr, digits: &[u8], fuel: &mut i64) {
        let relevant = self.unknowns.iter().map(|&unknown| digits[unknown]);
        if self.last.as_ref().is_some_and(|last| relevant.clone().eq(last.iter().copied())) {
            return;
        }
        self.last = Some(relevant.collect());
        let value = puzzle.value(expr, digits);
        *fuel -= VALUE_FUEL + value.as_ref().map_or(0, ratio::fuel);
        let sorted = &self.values[..self.sorted];
        match value {
            Ok(value) if sorted.binary_search_by(|known| ratio::order(known, &value)).is_ok() => {}
            Ok(value) => self.values.push(value),
            Err(undefined) => self.too_large |= undefined == Undefined::TooLarge,
        }
        if self.values.len() > 2 * self.sorted {
            self.tidy();
        }
    }

    fn tidy(&mut self) {
        ratio::sort_and_dedup(&mut self.values);
        self.sorted = self.values.len();
    }

    pub fn are_too_many(&self) -> bool {
        self.sorted > MOST_VALUES
    }

    /// Ascending.
    pub fn written(&mut self) -> Vec<String> {
        self.tidy();
        self.values.iter().map(BigRational::to_string).collect()
    }
}
