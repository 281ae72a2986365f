//! Tries every order of the last few digits, modulo 2¹⁶ and for eight nodes at once.
//!
//! That costs a node about as much as one more level would, and almost none survives it. Each order
//! comes from the one before by a swap of neighbours, which moves each factor by one product.

use std::array::from_fn;

use wide::i16x8;

use super::{Node, Sides};
use crate::cryptarithm::{
    puzzle::DigitSet,
    search::arrangement::{LANES, splat},
};

/// The digits that are still free.
pub const DIGITS: usize = 5;
/// With fewer letters left than this, most orders would only move digits that no letter takes.
pub const FEWEST_LETTERS: usize = 3;

pub struct Endgame {
    /// Those of each letter left, then 0 for each digit that is left over.
    weights: [Sides<i16x8>; DIGITS],
    /// The weights of each, less those of the next.
    slopes: [Sides<i16x8>; DIGITS - 1],
    swaps: Vec<usize>,
}

impl Endgame {
    pub fn new(letters: &[Sides<i64>]) -> Self {
        let weight = |rank: usize, side: usize, place: usize| {
            splat(letters.get(rank).map_or(0, |letter| letter[side][place] as i16))
        };
        let each = |vector: &dyn Fn(usize, usize) -> i16x8| -> Sides<i16x8> {
            from_fn(|side| from_fn(|place| vector(side, place)))
        };
        Self {
            weights: from_fn(|rank| each(&|side, place| weight(rank, side, place))),
            slopes: from_fn(|rank| {
                each(&|side, place| weight(rank, side, place) - weight(rank + 1, side, place))
            }),
            swaps: plain_changes(DIGITS),
        }
    }

    /// A bit for each node that may lead to a solution.
    pub fn survivors(&self, nodes: &[Node], pool: DigitSet) -> u64 {
        let mut survivors = 0;
        for (index, group) in nodes.chunks(LANES).enumerate() {
            let (mut values, mut digits) = (Sides::<[i16; LANES]>::default(), [[0; LANES]; DIGITS]);
            for (lane, node) in group.iter().enumerate() {
                let (mut free, mut rank) = (pool.0 & !node.taken.0[0], 0);
                while rank < DIGITS {
                    digits[rank][lane] = free.trailing_zeros() as i16;
                    (free, rank) = (free & (free - 1), rank + 1);
                }
                let [[a, b, c], [d, e, f]] = &mut values;
                let [left, right] = &node.values;
                [a[lane], b[lane], c[lane]] = [left[0] as i16, left[1] as i16, left[2] as i16];
                [d[lane], e[lane], f[lane]] = [right[0] as i16, right[1] as i16, right[2] as i16];
            }
            let values = values.map(|side| side.map(i16x8::from_array));
            let found = self.balance(values, digits.map(i16x8::from_array)).to_bitmask();
            survivors |= u64::from(found & ((1 << group.len()) - 1)) << (index * LANES);
        }
        survivors
    }

    /// The lanes in which some order makes the sides equal.
    fn balance(&self, mut values: Sides<i16x8>, mut digits: [i16x8; DIGITS]) -> i16x8 {
        let mut rank = 0;
        while rank < DIGITS {
            values = moved(values, &self.weights[rank], digits[rank]);
            rank += 1;
        }
        let (mut found, swaps, mut step) = (are_equal(values), &self.swaps[..], 0);
        while step < swaps.len() {
            let rank = swaps[step];
            let (first, second) = (digits[rank], digits[rank + 1]);
            (digits[rank], digits[rank + 1]) = (second, first);
            values = moved(values, &self.slopes[rank], second - first);
            found |= are_equal(values);
            step += 1;
        }
        found
    }
}

#[inline(always)]
fn moved([[a, b, c], [d, e, f]]: Sides<i16x8>, slopes: &Sides<i16x8>, by: i16x8) -> Sides<i16x8> {
    let [left, right] = slopes;
    [
        [a + left[0] * by, b + left[1] * by, c + left[2] * by],
        [d + right[0] * by, e + right[1] * by, f + right[2] * by],
    ]
}

#[inline(always)]
fn are_equal([[a, b, c], [d, e, f]]: Sides<i16x8>) -> i16x8 {
    (a * b * c).simd_eq(d * e * f)
}

/// Swaps of an item with the next that go through every order: the last item sweeps to and fro, and
/// between two sweeps the others make one such swap.
fn plain_changes(items: usize) -> Vec<usize> {
    let mut swaps = Vec::new();
    if items > 1 {
        swaps.extend((0..items - 1).rev());
        for (sweep, swap) in plain_changes(items - 1).into_iter().enumerate() {
            let is_in_front = sweep % 2 == 0;
            swaps.push(swap + usize::from(is_in_front));
            swaps.extend((0..items - 1).map(|at| if is_in_front { at } else { items - 2 - at }));
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_swaps_meet_each_order_once() {
        let mut order: [usize; DIGITS] = from_fn(|item| item);
        let mut met = BTreeSet::from([order]);
        for at in plain_changes(DIGITS) {
            order.swap(at, at + 1);
            assert!(met.insert(order), "{order:?}");
        }
        assert_eq!(met.len(), (1..=DIGITS).product::<usize>());
    }
}
