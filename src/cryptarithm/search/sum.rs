//! Equations that only add and subtract words, or small multiples of words.

use num_traits::ToPrimitive;

use super::conditions::{Conditions, printed_only};
use crate::cryptarithm::puzzle::{Comparison, Cryptarithm, Expr, Operator, Sign, Symbol, WordId};

/// Keeps the total of a column far inside 64 bits, however many terms there are.
const MAX_MULTIPLE: i64 = 1 << 24;
/// No total of weights and digits reaches this, which leaves the search room to shift the weights.
pub const MAX_TOTAL: i64 = 1 << 58;

/// Multiples of words that add up to zero.
pub struct Sum {
    pub terms: Vec<(i64, WordId)>,
    pub places: usize,
}

/// A sum as one weight for each unknown: the weighted digits total between `low` and `high`.
///
/// The two are equal unless the words are too long for 64 bits. The weights then cover the leading
/// places only, and the range allows for what the other places carry.
pub struct Weights {
    pub weights: Vec<i64>,
    pub low: i64,
    pub high: i64,
}

impl Sum {
    /// The first relation that is a sum, with the conditions that it leaves to be checked.
    pub(super) fn among(
        puzzle: &Cryptarithm,
        conditions: &Conditions,
    ) -> Option<(Self, Conditions)> {
        let (position, sum) = (conditions.relations.iter().enumerate())
            .find_map(|(position, &relation)| Some((position, Self::of(puzzle, relation)?)))?;
        let mut others = conditions.clone();
        if !puzzle.rules.no_carry {
            others.relations.remove(position);
        }
        Some((sum, others))
    }

    pub fn of(puzzle: &Cryptarithm, index: usize) -> Option<Self> {
        let relation = &puzzle.relations[index];
        let has_working = puzzle.working.as_ref().is_some_and(|rows| rows.relation == index);
        if has_working || relation.comparisons != [Comparison::Equal] {
            return None;
        }
        let mut sum = Self { terms: Vec::with_capacity(puzzle.words.len()), places: 0 };
        sum.add(puzzle, &relation.sides[0], 1)?;
        sum.add(puzzle, &relation.sides[1], -1)?;
        Some(sum)
    }

    fn add(&mut self, puzzle: &Cryptarithm, expr: &Expr, multiple: i64) -> Option<()> {
        match expr {
            Expr::Word(word) => {
                self.places = self.places.max(puzzle.words[*word].symbols.len());
                self.terms.push((multiple, *word));
                Some(())
            }
            Expr::Sum(terms) => terms.iter().try_for_each(|(sign, term)| {
                self.add(puzzle, term, if *sign == Sign::Plus { multiple } else { -multiple })
            }),
            Expr::Product(first, rest) => {
                let [(Operator::Times, second)] = &rest[..] else { return None };
                let (factor, other) = match small_number(puzzle, first) {
                    Some(factor) => (factor, second),
                    None => (small_number(puzzle, second)?, &**first),
                };
                let multiple = multiple.checked_mul(factor)?;
                (multiple.abs() <= MAX_MULTIPLE).then(|| self.add(puzzle, other, multiple))?
            }
            Expr::Constant(_) | Expr::Power(..) | Expr::Factorial(_) => None,
        }
    }

    pub fn weights(&self, puzzle: &Cryptarithm) -> Weights {
        let base = i64::from(puzzle.base);
        let added: i64 = self.terms.iter().map(|term| term.0.max(0)).sum();
        let subtracted: i64 = self.terms.iter().map(|term| (-term.0).max(0)).sum();
        let room = (MAX_TOTAL / (added + subtracted + 1)).ilog(base) as usize;
        let dropped = self.places.saturating_sub(room);
        let (mut weights, mut target) = (vec![0; puzzle.unknowns.len()], 0);
        for &(multiple, word) in &self.terms {
            let mut weight = multiple;
            for symbol in puzzle.words[word].symbols.iter().rev().skip(dropped) {
                match *symbol {
                    Symbol::Unknown(unknown) => weights[unknown] += weight,
                    Symbol::Digit(digit) => target -= weight * i64::from(digit),
                }
                weight *= base;
            }
        }
        let cut = i64::from(dropped > 0);
        Weights { weights, low: target - cut * added, high: target + cut * subtracted }
    }

    /// Adds up column by column, which is exact at any length.
    pub fn holds(&self, puzzle: &Cryptarithm, digits: &[u8]) -> bool {
        let base = i64::from(puzzle.base);
        let carry = (0..self.places).try_fold(0, |carry, place| {
            let total = self.terms.iter().fold(carry, |total, &(multiple, word)| {
                let digit = puzzle.words[word].at(place).map_or(0, |symbol| symbol.digit(digits));
                total + multiple * i64::from(digit)
            });
            (total % base == 0).then(|| total / base)
        });
        carry == Some(0)
    }
}

fn small_number(puzzle: &Cryptarithm, expr: &Expr) -> Option<i64> {
    match expr {
        Expr::Word(word) if printed_only(&puzzle.words[*word].symbols) => {
            puzzle.word_value(*word, &[]).to_i64()
        }
        Expr::Constant(constant) => constant.to_i64(),
        _ => None,
    }
    .filter(|number| (0..=MAX_MULTIPLE).contains(number))
}
