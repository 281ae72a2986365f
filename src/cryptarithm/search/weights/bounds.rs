//! The smallest and the largest total that the letters still to place can make with a set of digits.
//!
//! Those letters are a run of the sorted weights. The largest total pairs the small digits with its
//! light end and the large digits with its heavy end, and the smallest total does the reverse. So
//! it is enough to tabulate each half of the digits against each end.

use std::ops::Range;

use super::{
    Letter, MAX_DIGITS,
    reach::{Reach, Reaches},
};
use crate::cryptarithm::puzzle::DigitSet;

/// What a set of small digits totals, and what the same set of large ones does.
type Totals = [i64; 2];

#[derive(Default)]
pub struct Bounds {
    /// The digit that each bit of a set stands for: the small half, then the large one. Each half
    /// runs outwards from the middle.
    pub digits: [u8; MAX_DIGITS],
    half: usize,
    /// A row of totals for each start of a run, its lightest weight taking the outermost digit.
    from_light_end: Vec<Totals>,
    /// The same for each end of a run, counted from the heaviest weight of all.
    from_heavy_end: Vec<Totals>,
    pub is_tabulated: bool,
    /// Sorted by weight, and as many as the digits.
    letters: Vec<Letter>,
    ascending: [u8; MAX_DIGITS],
    slack: i64,
}

/// The bounds for one run of weights.
pub struct Run<'a> {
    light: &'a [Totals],
    heavy: &'a [Totals],
    half: usize,
    mask: usize,
}

impl Bounds {
    /// The letters are sorted by weight, and as many as the digits. `slack` widens upper bounds.
    pub fn reset(&mut self, letters: &[Letter], pool: DigitSet, slack: i64) {
        letters.clone_into(&mut self.letters);
        (self.half, self.slack, self.is_tabulated) = (letters.len().div_ceil(2), slack, false);
        self.ascending = [0; MAX_DIGITS];
        self.ascending.iter_mut().zip(pool.iter()).for_each(|(place, digit)| *place = digit);
        self.digits = self.ascending;
        self.digits[..self.half].reverse();
    }

    /// The bounds if every digit were still free, which need no table.
    pub fn loose(&self, run: Range<usize>) -> Reach {
        let (digits, letters) = (&self.ascending[..self.letters.len()], &self.letters[run]);
        let (mut low, mut high) = (0, self.slack);
        for (place, letter) in letters.iter().enumerate() {
            // The further from zero a weight is, the more extreme the digit that it takes.
            let rank = if letter.weight < 0 { place } else { letters.len() - 1 - place };
            let ends = [digits[rank], digits[digits.len() - 1 - rank]];
            let [small, large] = ends.map(|digit| letter.weight * i64::from(digit));
            low += if letter.weight < 0 { large } else { small };
            high += if letter.weight < 0 { small } else { large };
        }
        Reach { low, span: high - low, remainders: u64::MAX }
    }

    pub fn tabulate(&mut self) {
        if !std::mem::replace(&mut self.is_tabulated, true) {
            let halves = [&self.digits[..self.half], &self.digits[self.half..]];
            fill(&mut self.from_light_end, self.letters.iter().rev(), halves, [self.slack, 0]);
            fill(&mut self.from_heavy_end, self.letters.iter(), halves, [0, 0]);
        }
    }

    #[inline(always)]
    pub fn of(&self, run: Range<usize>) -> Run<'_> {
        let (half, mask) = (self.half, (1 << self.half) - 1);
        let light = &self.from_light_end[(self.letters.len() - run.start) << half..][..=mask];
        Run { light, heavy: &self.from_heavy_end[run.end << half..][..=mask], half, mask }
    }
}

/// Each row puts one more weight on the outermost digit, and leaves the others to the row before.
fn fill<'a>(
    rows: &mut Vec<Totals>,
    letters: impl ExactSizeIterator<Item = &'a Letter>,
    [small, large]: [&[u8]; 2],
    empty: Totals,
) {
    let width = 1 << small.len();
    rows.resize(rows.len().max((letters.len() + 1) * width), empty);
    let (mut before, mut later) = rows.split_at_mut(width);
    before.fill(empty);
    for &Letter { weight, domain, .. } in letters {
        let row;
        (row, later) = later.split_at_mut(width);
        row[0] = empty;
        for bit in 0..small.len() {
            let amounts = [weight * i64::from(small[bit]), weight * i64::from(large[bit])];
            let (from, to, mut set) = (&before[..1 << bit], &mut row[1 << bit..][..1 << bit], 0);
            while set < to.len() {
                to[set] = [from[set][0] + amounts[0], from[set][1] + amounts[1]];
                set += 1;
            }
        }
        // A letter that may not be 0 takes the next digit, if the half has one.
        if small.last() == Some(&0) && !domain.contains(0) {
            let (from, to) = (&before[width / 2..], &mut row[width / 2..]);
            for bit in 0..small.len() - 1 {
                let (amount, mut set) = (weight * i64::from(small[bit]), 0);
                while set < 1 << bit {
                    to[1 << bit | set][0] = from[set][0] + amount;
                    set += 1;
                }
            }
        }
        before = row;
    }
}

impl Reaches for Run<'_> {
    #[inline(always)]
    fn reach(&self, set: usize) -> Reach {
        let (small, large) = (set & self.mask, set >> self.half & self.mask);
        let low = self.heavy[small][0] + self.light[large][1];
        let high = self.light[small][0] + self.heavy[large][1];
        Reach { low, span: high - low, remainders: u64::MAX }
    }
}
