//! The inner loops of a polynomial, on the row of its forms that one step sees.
//!
//! They are plain loops, since the page is built for size, and there iterators are not inlined.

use super::number::Number;
use crate::cryptarithm::puzzle::DigitSet;

/// A form as one step sees it.
#[derive(Clone)]
pub struct Cell<N> {
    /// With the earlier digits put in, and 0 for the others.
    pub value: N,
    /// Of this step's unknown.
    pub weight: N,
    /// What the later unknowns add to it: nothing, then what makes the polynomial least, and most.
    pub later: [N; 3],
    /// It is a further factor of the form before it.
    pub multiplies: bool,
}

impl<N: Number> Cell<N> {
    #[inline(always)]
    pub fn value_with(&self, digit: &N) -> N {
        self.value.plus(&self.weight.times(digit))
    }
}

pub const NOTHING: usize = 0;
pub const LEAST: usize = 1;
pub const MOST: usize = 2;

/// The value for this digit if the later unknowns add nothing, or a bound on it; and how fast that
/// changes with the digit.
#[inline(always)]
pub fn evaluate<N: Number>(mut row: &[Cell<N>], digit: u8, later: usize) -> (N, N) {
    let digit = digit.into();
    let (mut value, mut slope) = (N::from(0), N::from(0));
    while let [first, rest @ ..] = row {
        let mut product = first.value_with(&digit).plus(&first.later[later]);
        let mut change = first.weight.clone();
        row = rest;
        while let [cell @ Cell { multiplies: true, .. }, rest @ ..] = row {
            let factor = cell.value_with(&digit).plus(&cell.later[later]);
            change = change.times(&factor).plus(&product.times(&cell.weight));
            (product, row) = (product.times(&factor), rest);
        }
        (value, slope) = (value.plus(&product), slope.plus(&change));
    }
    (value, slope)
}

/// The candidates whose bound on one side leaves room for zero.
#[inline(always)]
pub fn within<N: Number>(
    row: &[Cell<N>],
    is_linear: bool,
    candidates: DigitSet,
    side: usize,
) -> DigitSet {
    let (mut untried, mut kept, zero) = (candidates.0, 0, N::from(0));
    while untried != 0 {
        // One evaluation does for every digit of an unknown that is not multiplied by itself.
        let first = untried.trailing_zeros();
        let (start, slope) = evaluate(row, first as u8, side);
        loop {
            let digit = untried.trailing_zeros();
            let bound = start.plus(&slope.times(&((digit - first) as u8).into()));
            kept |= u64::from(if side == LEAST { bound <= zero } else { bound >= zero }) << digit;
            untried &= untried - 1;
            if untried == 0 || !is_linear {
                break;
            }
        }
    }
    DigitSet(kept)
}

/// The digits `d` for which `start + slope × d` ends in 0.
#[inline(always)]
pub fn closing_digits(start: usize, slope: usize, base: u8) -> u64 {
    static DECIMAL: [[u16; 10]; 10] = {
        let (mut table, mut pair) = ([[0; 10]; 10], 0);
        while pair < 100 {
            let (slope, digit) = (pair / 10, pair % 10);
            table[(100 - slope * digit) % 10][slope] |= 1 << digit;
            pair += 1;
        }
        table
    };
    if base == 10 {
        return DECIMAL[start][slope].into();
    }
    let (base, mut total, mut closing, mut digit) = (usize::from(base), start, 0, 0);
    while digit < base {
        closing |= u64::from(total == 0) << digit;
        total += slope;
        total -= if total >= base { base } else { 0 };
        digit += 1;
    }
    closing
}
