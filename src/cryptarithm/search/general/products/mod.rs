//! The walk for a lone equation between products of words, such as `ETA × TAU = BETA × PHI`.
//!
//! It prunes as `polynomial` does, by bounds from the left and remainders from the right. But it
//! expands a block of nodes at a time and keeps children by moving a cursor, so that the processor
//! has no branch to guess, and it multiplies once for each node the factors that lack the new letter.
//! Where the digits all differ, the `endgame` spares it the last levels, which hold most of the nodes.

mod endgame;

use std::{array::from_fn, ops::Range};

use num_traits::Signed;

use self::endgame::Endgame;
use super::{algebra::Terms, divisor::Divisor, ends, form::Form, number::Number};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet, UnknownId},
    search::walk::{Halt, Slot, Taken, Trail, Walk},
};

/// Parents expanded at a time, with a bit for each.
const BLOCK: usize = 64;
/// On each side. A shorter product is padded with ones.
const FACTORS: usize = 3;

/// For each factor of each side.
type Sides<T> = [[T; FACTORS]; 2];

/// The first factor of each side holds its coefficient.
pub struct Equation(Sides<Form<i64>>);

/// A factor as one level sees it.
#[derive(Clone, Copy, Default)]
struct Factor {
    /// Its place in its side.
    place: usize,
    weight: i64,
    /// What the later unknowns add to it, at least and at most.
    least: i64,
    most: i64,
}

#[derive(Clone, Copy, Default)]
struct Child {
    /// Its place in the block above.
    parent: u8,
    digit: u8,
}

#[derive(Clone, Copy)]
struct Node {
    /// With 0 for the unknowns still to choose.
    values: Sides<i64>,
    taken: Taken,
}

struct Level {
    slot: Slot,
    weights: Sides<i64>,
    /// On each side, only the first `moving` hold this level's unknown.
    factors: Sides<Factor>,
    moving: usize,
    /// The sides must differ by a multiple of this, which the level above could not yet tell.
    modulus: Option<Divisor>,
    children: Vec<Child>,
    kept: usize,
    /// The children that are being expanded, and their nodes.
    block: Range<usize>,
    nodes: Vec<Node>,
    endgame: Option<Box<Endgame>>,
}

pub struct Products {
    /// The first is a root with a single child.
    levels: Vec<Level>,
    depth: usize,
    /// The digits that any unknown may take.
    pool: DigitSet,
}

impl Equation {
    /// For terms that must add up to zero, if they are two short products that fit in 64 bits.
    pub fn of(terms: &Terms, base: u8) -> Option<Self> {
        let [left, right] = &terms.0[..] else { return None };
        let are_opposed = (&left.coefficient * &right.coefficient).is_negative();
        let factors = left.factors.len().max(right.factors.len());
        if !are_opposed || !(2..=FACTORS).contains(&factors) || terms.bits(base) > 61 {
            return None;
        }
        Some(Self([left, right].map(|term| {
            from_fn(|place| {
                let scale = if place == 0 { i64::from_big(&term.coefficient).abs() } else { 1 };
                let mut form = Form::new();
                match term.factors.get(place) {
                    Some(word) => form.add_word(word, scale, base),
                    None => form.constant = scale,
                }
                form
            })
        })))
    }

    fn each(&self, part: impl Fn(&Form<i64>) -> i64) -> Sides<i64> {
        self.0.each_ref().map(|side| side.each_ref().map(&part))
    }

    pub fn walk(
        &self,
        puzzle: &Cryptarithm,
        domains: &[DigitSet],
        order: &[UnknownId],
    ) -> Products {
        let mut later: Sides<Factor> = [from_fn(|place| Factor { place, ..Factor::default() }); 2];
        let (mut levels, mut later_unit) = (Vec::new(), None);
        for &unknown in order.iter().rev() {
            let weights = self.each(|form| form.weight(unknown));
            let mut level = Level::new(Slot::new(puzzle, unknown, domains[unknown]), weights);
            let (low, high) = ends(domains[unknown]);
            for (side, factors) in level.factors.iter_mut().enumerate() {
                *factors =
                    from_fn(|place| Factor { weight: weights[side][place], ..later[side][place] });
                for factor in *factors {
                    later[side][factor.place].least += factor.weight * i64::from(low);
                    later[side][factor.place].most += factor.weight * i64::from(high);
                }
                factors.sort_by_key(|factor| factor.weight == 0);
                level.moving =
                    level.moving.max(factors.partition_point(|factor| factor.weight != 0));
            }
            let weights = weights.as_flattened().iter().filter(|&&weight| weight != 0);
            let zeros = weights.map(|weight| weight.last_zeros(puzzle.base)).min();
            let unit = zeros.map(|zeros| u64::from(puzzle.base).pow(zeros as u32));
            level.modulus = later_unit.filter(|_| unit < later_unit).map(Divisor::new);
            later_unit = unit.into_iter().chain(later_unit).min();
            levels.push(level);
        }
        let nodes = vec![Node { values: self.each(|form| form.constant), taken: Taken::default() }];
        levels.push(Level { nodes, kept: 1, ..Level::new(Slot::ROOT, Sides::default()) });
        levels.reverse();
        let pool = domains.iter().fold(DigitSet::EMPTY, |pool, &domain| pool | domain);
        if let Some(depth) = pool.len().checked_sub(endgame::DIGITS)
            && order.len() >= depth + endgame::FEWEST_LETTERS
            && order.iter().all(|&unknown| puzzle.is_exclusive(unknown))
        {
            let last: Vec<_> = levels[depth + 1..].iter().map(|level| level.weights).collect();
            levels[depth].endgame = Some(Box::new(Endgame::new(&last)));
        }
        Products { levels, depth: 0, pool }
    }
}

impl Level {
    fn new(slot: Slot, weights: Sides<i64>) -> Self {
        let (factors, children, nodes) = Default::default();
        Self {
            slot,
            weights,
            factors,
            moving: 0,
            modulus: None,
            children,
            kept: 0,
            block: 0..0,
            nodes,
            endgame: None,
        }
    }

    fn fill_block(&mut self, above: &[Node]) {
        self.nodes.resize(self.block.len(), above[0]);
        for (node, child) in self.nodes.iter_mut().zip(&self.children[self.block.clone()]) {
            let Node { values: [[a, b, c], [d, e, f]], taken } = above[usize::from(child.parent)];
            let ([left, right], digit) = (&self.weights, i64::from(child.digit));
            node.values = [
                [a + left[0] * digit, b + left[1] * digit, c + left[2] * digit],
                [d + right[0] * digit, e + right[1] * digit, f + right[2] * digit],
            ];
            node.taken = self.slot.take(taken, child.digit);
        }
    }

    fn expand(&mut self, above: &Self, pool: DigitSet) {
        let parents = &above.nodes[..];
        let open = match &above.endgame {
            Some(endgame) => endgame.survivors(parents, pool),
            None => u64::MAX >> (BLOCK - parents.len()),
        };
        self.children.resize(self.children.len().max(parents.len() * pool.len()), Child::default());
        self.kept = match self.moving {
            1 => self.keep_children::<1>(parents, open, pool),
            2 => self.keep_children::<2>(parents, open, pool),
            _ => self.keep_children::<FACTORS>(parents, open, pool),
        };
        self.block = 0..0;
    }

    /// Each open node tries every free digit of the pool, so that the loop always has the same length.
    fn keep_children<const MOVING: usize>(
        &mut self,
        parents: &[Node],
        mut open: u64,
        pool: DigitSet,
    ) -> usize {
        let (children, factors, modulus) = (&mut self.children[..], &self.factors, self.modulus);
        let (domain, kind, mut kept) = (self.slot.domain.0, usize::from(self.slot.is_blank), 0);
        while open != 0 {
            let parent = open.trailing_zeros() as usize;
            let Node { values, taken } = &parents[parent];
            open &= open - 1;
            let fixed_left = Reach::ONE.times::<MOVING, FACTORS>(&factors[0], &values[0], 0);
            let fixed_right = Reach::ONE.times::<MOVING, FACTORS>(&factors[1], &values[1], 0);
            let mut untried = pool.0 & !taken.0[kind];
            while untried != 0 {
                let digit = untried.trailing_zeros();
                untried &= untried - 1;
                let left = fixed_left.times::<0, MOVING>(&factors[0], &values[0], digit.into());
                let right = fixed_right.times::<0, MOVING>(&factors[1], &values[1], digit.into());
                let are_apart =
                    ((left.most - right.least) | (right.most - left.least)) as u64 >> 63;
                let mut fits = domain >> digit & (are_apart ^ 1);
                if let Some(modulus) = modulus {
                    fits &= u64::from(modulus.divides(left.value.abs_diff(right.value)));
                }
                children[kept] = Child { parent: parent as u8, digit: digit as u8 };
                kept += fits as usize;
            }
        }
        kept
    }
}

/// A product, with 0 for the later unknowns, and the least and the most that they can make it.
#[derive(Clone, Copy)]
struct Reach {
    value: i64,
    least: i64,
    most: i64,
}

impl Reach {
    const ONE: Self = Self { value: 1, least: 1, most: 1 };

    #[inline(always)]
    fn times<const FROM: usize, const TO: usize>(
        mut self,
        factors: &[Factor; FACTORS],
        values: &[i64; FACTORS],
        digit: i64,
    ) -> Self {
        let mut index = FROM;
        while index < TO {
            let factor = &factors[index];
            let value = values[factor.place] + factor.weight * digit;
            self.value *= value;
            self.least *= value + factor.least;
            self.most *= value + factor.most;
            index += 1;
        }
        self
    }
}

impl Products {
    fn read_digits(&self, digits: &mut [u8]) {
        let mut place = 0;
        for level in self.levels[1..].iter().rev() {
            let child = level.children[level.block.start + place];
            (digits[level.slot.unknown], place) = (child.digit, child.parent.into());
        }
    }
}

impl Walk for Products {
    fn resume(&mut self, _: &Cryptarithm, trail: &mut Trail) -> Halt {
        while trail.fuel > 0 {
            let (above, rest) = self.levels.split_at_mut(self.depth);
            let (level, below) = rest.split_at_mut(1);
            let (start, level) = (level[0].block.end, &mut level[0]);
            if start == level.kept {
                let Some(depth) = self.depth.checked_sub(1) else { return Halt::Finished };
                self.depth = depth;
            } else if let Some(next) = below.first_mut() {
                level.block = start..level.kept.min(start + BLOCK);
                above.last().into_iter().for_each(|above| level.fill_block(&above.nodes));
                next.expand(level, self.pool);
                trail.fuel -= 6 * level.block.len() as i64;
                trail.nodes += next.kept as u64;
                self.depth += 1;
            } else {
                level.block = start..start + 1;
                trail.fuel -= 1;
                if trail.accept() {
                    self.read_digits(&mut trail.digits);
                    return Halt::Solution;
                }
            }
        }
        Halt::OutOfFuel
    }

    fn progress(&self) -> f64 {
        self.levels[..=self.depth].iter().rev().fold(1.0, |below, level| {
            (level.block.start as f64 + below * level.block.len() as f64) / level.kept.max(1) as f64
        })
    }
}
