//! Tells, for eight nodes at once, which digits the next letter may take.
//!
//! The letters left make their largest total with the free digits in the order of their weights, and
//! their smallest in the reverse order. Both are worked out on the leading 16 bits of the weights,
//! rounded so that no solution is lost.

use wide::i16x8;

use super::{BLOCK, Letter, Node};
use crate::cryptarithm::search::arrangement::{LANES, MAX_DIGITS, gather, splat, unpacked};

/// What is the same for all the nodes of a search.
#[derive(Clone, Copy, Default)]
pub struct Setting {
    pub highest_digit: i64,
    pub digit_total: i64,
    /// How far below its rest a node's total may fall.
    pub slack: i64,
}

/// The rests that some letters could take, were their digits free to repeat.
#[derive(Clone, Copy)]
pub struct Reach {
    low: i64,
    span: u64,
}

impl Reach {
    #[inline(always)]
    pub fn of(letters: &[Letter], setting: &Setting) -> Self {
        let (mut total, mut size, mut index) = (0, 0, 0);
        while index < letters.len() {
            total += letters[index].weight;
            size += letters[index].weight.abs();
            index += 1;
        }
        let span = size * setting.highest_digit + setting.slack;
        Self { low: (total - size) / 2 * setting.highest_digit, span: span as u64 }
    }

    #[inline(always)]
    pub fn admits(self, rest: i64) -> bool {
        rest.wrapping_sub(self.low) as u64 <= self.span
    }
}

/// For each rank among the free digits, a bit for each of the first `count` nodes that may give that
/// digit to `letter`. Later bits mean nothing.
///
/// `left` holds the letter and the `others`, which are sorted by weight. Its [`Reach`] admits the
/// nodes, so the difference between a rest and a total fits in 16 bits, even where neither does.
#[inline(never)]
pub fn sift(
    nodes: &[Node; BLOCK],
    count: usize,
    letter: &Letter,
    others: &[Letter],
    left: &[Letter],
    setting: &Setting,
) -> [[u8; BLOCK / LANES]; MAX_DIGITS] {
    let span = Reach::of(left, setting).span;
    let shift = (span + span / 64 + 1).leading_zeros() - 1;
    let own = splat(leading(letter.weight, shift));
    assert!(others.len() < MAX_DIGITS, "one check here spares one at each index below");
    // The weight on each digit but the letter's, for the smallest total and for the largest.
    let (mut weights, mut rank) = ([[i16x8::ZERO; 2]; MAX_DIGITS], 0);
    while rank < others.len() {
        let weight = splat(leading(others[rank].weight, shift));
        (weights[others.len() - 1 - rank][0], weights[rank][1]) = (weight, weight);
        rank += 1;
    }
    // Each weight was rounded down, by less than one.
    let margin = splat(leading(setting.slack, shift) + 1 + setting.digit_total as i16);
    let costs = zero_costs(others, span as i64);
    let costs = [splat(leading(costs[0], shift)), splat(leading(costs[1], shift))];
    let refuses_zero = splat(-i16::from(!letter.domain.contains(0)));
    let (mut fits, mut digits) = ([[0; BLOCK / LANES]; MAX_DIGITS], [i16x8::ZERO; MAX_DIGITS]);
    let mut index = 0;
    while index < BLOCK / LANES && index * LANES < count {
        let (group, vector) = (&nodes.as_chunks::<LANES>().0[index], index);
        index += 1;
        let mut quarter = 0;
        while quarter <= others.len() / 4 {
            digits.as_chunks_mut().0[quarter] =
                unpacked(gather!(group, |node| node.digits.quarter(quarter)));
            quarter += 1;
        }
        let mut open = 0xff;
        if left.len() == 5 && setting.slack == 0 {
            open = can_finish(gather!(group, |node| node.rest as i16), left, &digits);
            if open == 0 {
                continue;
            }
        }
        // How far the rest is above the smallest total and below the largest, with the first digit.
        let mut above = gather!(group, |node| leading(node.rest, shift)) - own * digits[0];
        let (mut below, mut rank) = (margin - above, 0);
        while rank < others.len() {
            above -= weights[rank][0] * digits[rank + 1];
            below += weights[rank][1] * digits[rank + 1];
            rank += 1;
        }
        let has_zero = digits[0].simd_eq(i16x8::ZERO);
        fits[0][vector] = (!(above | below | has_zero & refuses_zero).to_bitmask() & open) as u8;
        (above, below, rank) = (above - (costs[0] & has_zero), below - (costs[1] & has_zero), 0);
        // To take the next digit, the letter swaps with the one that held it.
        while rank < others.len() {
            let gap = digits[rank + 1] - digits[rank];
            above -= (own - weights[rank][0]) * gap;
            below += (own - weights[rank][1]) * gap;
            rank += 1;
            fits[rank][vector] = (!(above | below).to_bitmask() & open) as u8;
        }
    }
    fits
}

#[inline(always)]
fn leading(number: i64, shift: u32) -> i16 {
    (number << shift >> 48) as i16
}

/// While 0 is free, the smallest total is larger by at least the first of these, and the largest is
/// smaller by the second, since 0 must pass over the letters that refuse it.
#[inline(always)]
fn zero_costs(letters: &[Letter], span: i64) -> [i64; 2] {
    let (mut costs, mut refusing, mut index) = ([0; 2], [1; 2], 1);
    while index <= letters.len() {
        let (heavy, light) = (&letters[letters.len() - index], &letters[index - 1]);
        refusing[0] &= !heavy.domain.0 as i64;
        refusing[1] &= !light.domain.0 as i64;
        if index < letters.len() {
            let passed = index as i64;
            costs[0] +=
                refusing[0] * passed * (heavy.weight - letters[letters.len() - index - 1].weight);
            costs[1] += refusing[1] * passed * (letters[index].weight - light.weight);
        } else if refusing[0] == 1 {
            return [span; 2];
        }
        index += 1;
    }
    costs
}

/// The nodes where one of the 120 orders of the last five digits makes the rest, modulo 2¹⁶.
///
/// That costs less than the two levels below would, and almost no node survives it.
#[inline(always)]
fn can_finish(rest: i16x8, letters: &[Letter], digits: &[i16x8; MAX_DIGITS]) -> u32 {
    let [mut a, mut b, mut c, mut d, mut e, ..] = *digits;
    // With the last weight taken from all five, the last digit no longer matters.
    let last = splat(letters[4].weight as i16);
    let rest = rest - last * (a + b + c + d + e);
    let first = splat(letters[0].weight as i16) - last;
    let second = splat(letters[1].weight as i16) - last;
    let third = splat(letters[2].weight as i16) - last;
    let fourth = splat(letters[3].weight as i16) - last;
    let (mut found, mut turns) = (i16x8::ZERO, 0);
    while turns < 5 {
        let (rest, by) = (rest - first * e, [third, fourth]);
        found |= two_make(rest - second * a, by, [b, c, d])
            | two_make(rest - second * b, by, [a, c, d])
            | two_make(rest - second * c, by, [a, b, d])
            | two_make(rest - second * d, by, [a, b, c]);
        (a, b, c, d, e, turns) = (b, c, d, e, a, turns + 1);
    }
    found.to_bitmask()
}

/// The lanes where two of the three digits, with these weights, make the total.
#[inline(always)]
fn two_make(total: i16x8, [first, second]: [i16x8; 2], [a, b, c]: [i16x8; 3]) -> i16x8 {
    let rests = [total - first * a, total - first * b, total - first * c];
    let [a, b, c] = [second * a, second * b, second * c];
    (rests[0].simd_eq(b) | rests[0].simd_eq(c))
        | (rests[1].simd_eq(a) | rests[1].simd_eq(c))
        | (rests[2].simd_eq(a) | rests[2].simd_eq(b))
}
