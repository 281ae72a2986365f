//! The values that a letter or a carry may still take.

use std::ops::{BitAnd, BitOr, Sub};

use crate::cryptarithm::puzzle::DigitSet;

/// A set of small numbers. It reaches below zero, as a carry does when both sides are sums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Values(u64);

impl Values {
    pub const LEAST: i32 = -8;
    pub const MOST: i32 = Self::LEAST + 63;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    /// Empty when the value is out of range.
    #[inline(always)]
    pub fn only(value: i32) -> Self {
        Self(1u64.checked_shl(value.wrapping_sub(Self::LEAST) as u32).unwrap_or(0))
    }

    pub fn between(low: i32, high: i32) -> Self {
        let (low, high) = (low.max(Self::LEAST), high.min(Self::MOST));
        if low > high {
            Self::NONE
        } else {
            Self(u64::MAX >> (63 - (high - low)) << (low - Self::LEAST))
        }
    }

    #[inline(always)]
    pub fn contains(self, value: i32) -> bool {
        self.meets(Self::only(value))
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The value of a set that holds exactly one.
    #[inline(always)]
    pub fn single(self) -> Option<i32> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.low())
    }

    /// The least value of a set that is not empty.
    #[inline(always)]
    pub fn low(self) -> i32 {
        Self::LEAST + self.0.trailing_zeros() as i32
    }

    /// The greatest value of a set that is not empty.
    #[inline(always)]
    pub fn high(self) -> i32 {
        Self::MOST - self.0.leading_zeros() as i32
    }

    #[inline(always)]
    pub fn end(self, high: bool) -> i32 {
        if high { self.high() } else { self.low() }
    }

    pub fn such_that(self, keep: &dyn Fn(i32) -> bool) -> Self {
        self.filter(|&value| keep(value)).fold(Self::NONE, |kept, value| kept | Self::only(value))
    }

    pub fn digits(self) -> DigitSet {
        DigitSet(self.0 >> -Self::LEAST)
    }

    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.0
    }
}

/// A copy of the set yields its values in ascending order.
impl Iterator for Values {
    type Item = i32;

    #[inline(always)]
    fn next(&mut self) -> Option<i32> {
        let value = (self.0 != 0).then(|| self.low())?;
        self.0 &= self.0 - 1;
        Some(value)
    }
}

impl From<DigitSet> for Values {
    fn from(digits: DigitSet) -> Self {
        Self(digits.0 << -Self::LEAST)
    }
}

impl BitAnd for Values {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Values {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Values {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
