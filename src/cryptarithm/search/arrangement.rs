//! The digits of a search in which they all differ, packed so that eight nodes are judged at once.

use wide::i16x8;

use crate::cryptarithm::puzzle::DigitSet;

/// Each digit takes four bits, so it is also below this.
pub const MAX_DIGITS: usize = 16;
/// The nodes in a vector.
pub const LANES: usize = 8;

/// From the low end, the free digits in ascending order. From the high end, those that are placed,
/// the latest first.
#[derive(Clone, Copy, Default)]
pub struct Arrangement([u8; 8]);

impl Arrangement {
    pub fn holds(pool: DigitSet) -> bool {
        pool.0 >> MAX_DIGITS == 0
    }

    pub fn of(pool: DigitSet) -> Self {
        let (mut packed, mut digit) = (0, MAX_DIGITS as u64);
        while digit > 0 {
            digit -= 1;
            let is_in = pool.0 >> digit & 1;
            packed = packed << (4 * is_in) | (digit * is_in);
        }
        Self(packed.to_le_bytes())
    }

    /// Places the free digit of this rank.
    #[inline(always)]
    pub fn place(self, rank: usize) -> (u8, Self) {
        let packed = u64::from_le_bytes(self.0);
        let (digit, lower) = (packed >> (4 * rank) & 15, (1 << (4 * rank)) - 1);
        (digit as u8, Self((packed & lower | packed >> 4 & !lower | digit << 60).to_le_bytes()))
    }

    /// The digit that was placed this many steps before the latest.
    pub fn placed(self, steps: usize) -> u8 {
        (u64::from_le_bytes(self.0) >> (60 - 4 * steps) & 15) as u8
    }

    /// A quarter of the digits, counted from the low end.
    #[inline(always)]
    pub fn quarter(&self, index: usize) -> i16 {
        i16::from_le_bytes(self.0.as_chunks().0[index])
    }
}

/// As `i16x8::splat`, which stays a call and a loop when the page is built for size.
#[inline(always)]
pub fn splat(number: i16) -> i16x8 {
    i16x8::from_array([number, number, number, number, number, number, number, number])
}

/// Parts each lane of [`Arrangement::quarter`].
#[inline(always)]
pub fn unpacked(quarter: i16x8) -> [i16x8; 4] {
    let digit = splat(15);
    [quarter & digit, quarter >> 4 & digit, quarter >> 8 & digit, quarter >> 12 & digit]
}

/// One number from each of eight nodes. A macro, as the page is built for size and there a closure
/// would not be inlined.
macro_rules! gather {
    ($nodes:expr, |$node:ident| $number:expr) => {
        gather!($nodes, $node, $number, 0 1 2 3 4 5 6 7)
    };
    ($nodes:expr, $node:ident, $number:expr, $($lane:literal)*) => {
        wide::i16x8::from_array([$({ let $node = &$nodes[$lane]; $number }),*])
    };
}
pub(super) use gather;
