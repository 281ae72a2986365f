//! The values that a letter or a carry may still take.

use std::ops::{BitAnd, BitOr, Not, Sub};

use super::quantity::Quantity;
use crate::cryptarithm::puzzle::DigitSet;

/// A set of small numbers. It reaches below zero, as a carry does when both sides are sums.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Values(u64);

impl std::fmt::Debug for Values {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

/// The quantity is one of the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub quantity: Quantity,
    pub values: Values,
}

impl Fact {
    pub fn new(quantity: impl Into<Quantity>, values: Values) -> Self {
        Self { quantity: quantity.into(), values }
    }

    pub fn is(quantity: impl Into<Quantity>, value: i64) -> Self {
        Self::new(quantity, Values::only(value))
    }
}

impl Values {
    pub const LEAST: i64 = -8;
    pub const MOST: i64 = Self::LEAST + 63;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    /// Empty when the value is out of range.
    pub fn only(value: i64) -> Self {
        let is_in_range = (Self::LEAST..=Self::MOST).contains(&value);
        if is_in_range { Self(1 << (value - Self::LEAST)) } else { Self::NONE }
    }

    pub fn between(low: i64, high: i64) -> Self {
        let (low, high) = (low.max(Self::LEAST), high.min(Self::MOST));
        if low > high {
            Self::NONE
        } else {
            Self(u64::MAX >> (63 - (high - low)) << (low - Self::LEAST))
        }
    }

    pub fn at_most(high: i64) -> Self {
        Self::between(Self::LEAST, high)
    }

    pub fn at_least(low: i64) -> Self {
        Self::between(low, Self::MOST)
    }

    pub fn contains(self, value: i64) -> bool {
        self.meets(Self::only(value))
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The value of a set that holds exactly one.
    pub fn single(self) -> Option<i64> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.low())
    }

    /// The least value of a set that is not empty.
    pub fn low(self) -> i64 {
        Self::LEAST + i64::from(self.0.trailing_zeros())
    }

    /// The greatest value of a set that is not empty.
    pub fn high(self) -> i64 {
        Self::MOST - i64::from(self.0.leading_zeros())
    }

    pub fn end(self, high: bool) -> i64 {
        if high { self.high() } else { self.low() }
    }

    pub fn such_that(self, keep: impl Fn(i64) -> bool) -> Self {
        self.iter().filter(|&value| keep(value)).collect()
    }

    pub fn digits(self) -> DigitSet {
        DigitSet(self.0 >> -Self::LEAST)
    }

    /// In ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = i64> + Clone {
        std::iter::from_fn(move || {
            let value = (self.0 != 0).then(|| self.low())?;
            self.0 &= self.0 - 1;
            Some(value)
        })
    }
}

impl FromIterator<i64> for Values {
    fn from_iter<I: IntoIterator<Item = i64>>(values: I) -> Self {
        values.into_iter().fold(Self::NONE, |set, value| set | Self::only(value))
    }
}

impl From<DigitSet> for Values {
    fn from(digits: DigitSet) -> Self {
        Self(digits.0 << -Self::LEAST)
    }
}

impl BitAnd for Values {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Values {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Values {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Values {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}
