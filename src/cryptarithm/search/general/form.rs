//! The sums that a polynomial adds and multiplies.

use super::{ends, number::Number};
use crate::cryptarithm::puzzle::{DigitSet, Symbol, UnknownId};

/// A weighted total of digits, plus a constant.
pub struct Form<N> {
    pub constant: N,
    pub weights: Vec<(UnknownId, N)>,
}

impl<N: Number> Form<N> {
    pub fn new() -> Self {
        Self { constant: 0.into(), weights: Vec::new() }
    }

    pub fn add_word(&mut self, symbols: &[Symbol], mut weight: N, base: u8) {
        for symbol in symbols.iter().rev() {
            match *symbol {
                Symbol::Digit(digit) => {
                    self.constant = self.constant.plus(&weight.times(&digit.into()))
                }
                Symbol::Unknown(unknown) => {
                    match self.weights.iter_mut().find(|w| w.0 == unknown) {
                        Some((_, total)) => *total = total.plus(&weight),
                        None => self.weights.push((unknown, weight.clone())),
                    }
                }
            }
            weight = weight.times(&base.into());
        }
    }

    pub fn weight(&self, unknown: UnknownId) -> N {
        let entry = self.weights.iter().find(|entry| entry.0 == unknown);
        entry.map_or(0.into(), |entry| entry.1.clone())
    }

    /// Its value with every digit in the middle of its domain.
    pub fn typical(&self, domains: &[DigitSet]) -> f64 {
        let signed = |value: &N| if *value < 0.into() { -value.size() } else { value.size() };
        self.weights.iter().fold(signed(&self.constant), |total, (unknown, weight)| {
            let (low, high) = ends(domains[*unknown]);
            total + signed(weight) * f64::from(low + high) / 2.0
        })
    }
}
