//! A set of digits, in any base up to 36.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// Bit `d` is set when the set holds the digit `d`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DigitSet(pub u64);

impl DigitSet {
    pub const EMPTY: Self = Self(0);

    pub fn below(base: u8) -> Self {
        Self((1 << base) - 1)
    }

    pub fn only(digit: u8) -> Self {
        Self(1 << digit)
    }

    pub fn contains(self, digit: u8) -> bool {
        self.0 >> digit & 1 == 1
    }

    pub fn with(self, digit: u8) -> Self {
        self | Self::only(digit)
    }

    pub fn without(self, digit: u8) -> Self {
        self - Self::only(digit)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The digit of a set that holds exactly one.
    pub fn single(self) -> Option<u8> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as u8)
    }

    pub fn lowest(self) -> Option<u8> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as u8)
    }

    pub fn highest(self) -> Option<u8> {
        self.0.checked_ilog2().map(|digit| digit as u8)
    }

    /// The digits in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let digit = self.lowest()?;
            self.0 &= self.0 - 1;
            Some(digit)
        })
    }
}

impl BitAnd for DigitSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, Self::with)
    }
}
