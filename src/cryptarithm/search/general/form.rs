//! The sums that a polynomial adds and multiplies.

use super::{ends, number::Number};
use crate::cryptarithm::puzzle::{DigitSet, Symbol, UnknownId};

/// A weighted total of digits, plus a constant.
pub struct Form<N> {
    pub constant: N,
    /// In order of unknown.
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
                Symbol::Unknown(unknown) => match position(&self.weights, unknown) {
                    Ok(at) => self.weights[at].1 = self.weights[at].1.plus(&weight),
                    Err(at) => self.weights.insert(at, (unknown, weight.clone())),
                },
            }
            weight = weight.times(&base.into());
        }
    }

    pub fn weight(&self, unknown: UnknownId) -> N {
        position(&self.weights, unknown).map_or(0.into(), |at| self.weights[at].1.clone())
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

/// Where an unknown is, or belongs, in a list that is in order of unknown.
pub fn position<N>(list: &[(UnknownId, N)], unknown: UnknownId) -> Result<usize, usize> {
    list.binary_search_by_key(&unknown, |entry| entry.0)
}
