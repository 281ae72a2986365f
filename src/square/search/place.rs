//! Places a list of numbers, cell by cell.
//!
//! Elimination writes each dependent cell in terms of earlier ones, so only the free cells branch.
//! The search runs on 64-bit keys that add as the numbers do. Keys may wrap or collide, which can
//! only let a wrong grid through, so each grid found is verified exactly.

use super::{
    Finder, Turn,
    factors::exponent,
    flat::{Flat, Ring, scaled},
    is_first_of_its_class, progress,
};
use crate::{
    random::Random,
    square::puzzle::{Law, Number, Slot, Square},
};

/// Keys below this size add up without overflow, so the bounds on a line can be trusted.
const SAFE_BITS: u64 = 58;

#[derive(Default)]
struct Level {
    /// `own × key = constant + Σ weight × key of an earlier level`. All is 0 for a free cell.
    own: i64,
    constant: i64,
    weights: Vec<(usize, i64)>,
    /// For each unfinished line through the cell, its earlier levels and how many cells follow.
    lines: Vec<(Vec<usize>, usize)>,
    /// The numbers that a given allows here.
    allowed: u64,
    /// An earlier level of which this cell is a rotation or a reflection.
    image_of: Option<usize>,
    /// The number tried first. Varying it keeps small and large numbers for the last cells.
    start: u32,
    candidates: u64,
    candidate_count: u32,
    chosen: usize,
}

pub struct Placing {
    square: Square,
    symmetries: Vec<Vec<Slot>>,
    /// Ascending by key.
    numbers: Vec<Number>,
    keys: Vec<i64>,
    /// The numbers that equal the one before them.
    repeats: u64,
    sum: i64,
    order: Vec<Slot>,
    levels: Vec<Level>,
    depth: usize,
    unused: u64,
}

/// The low 64 bits of a whole number.
fn wrapped(number: &Number) -> i64 {
    let least = Number::of(i64::MIN);
    (&(number - &least).modulo(&Number::of(2).pow(64)) + &least).small().unwrap_or(0)
}

/// A whole number for each of the square's numbers, which adds when they add, or multiply.
fn key_of(square: &Square, factors: Vec<Number>) -> Box<dyn Fn(&Number) -> Number> {
    if square.law == Law::Sum {
        let scale = Number::common_denominator(&square.numbers);
        return Box::new(move |number| number * &scale);
    }
    Box::new(move |number| {
        let mut random = Random::new(0);
        factors.iter().fold(Number::ZERO, |key, factor| {
            &key + &(&exponent(number, factor) * &Number::of(1 + random.below(1 << 24) as i64))
        })
    })
}

impl Placing {
    /// `None` if the lines alone cannot be met. The seed sets the order in which numbers are tried.
    pub fn new(
        square: &Square,
        factors: Vec<Number>,
        symmetries: Vec<Vec<Slot>>,
        seed: u64,
    ) -> Option<Self> {
        let (key, cells) = (key_of(square, factors), square.cell_count());
        let mut flat = Flat::of(square, Ring::Rationals, &key)?;
        let mut order = flat.arrange(square, &|slot| slot < cells).concat();
        order.retain(|&slot| slot < cells);
        let mut keyed: Vec<_> = square.numbers.iter().map(|n| (key(n), n.clone())).collect();
        keyed.sort_by(|a, b| a.0.cmp(&b.0));
        let mask = |test: &dyn Fn(usize) -> bool| (0..cells).map(|i| u64::from(test(i)) << i).sum();
        let level_of = |cell: Slot| order.iter().position(|&other| other == cell).unwrap_or(0);
        let is_safe = keyed.iter().all(|(key, _)| key.bits() < SAFE_BITS);
        // Signs are not in the keys, so the first free cell of a product square may not be the first to differ.
        let first_free = flat.pivots.first().copied().filter(|_| square.law == Law::Sum);
        let mut random = Random::new(seed);
        let mut levels = Vec::new();
        for (depth, &cell) in order.iter().enumerate() {
            let given = square.givens[cell].as_ref().and_then(|given| given.number());
            let mut level = Level {
                allowed: mask(&|index| given.is_none_or(|given| *given == keyed[index].1)),
                image_of: first_free
                    .filter(|&first| first != cell && symmetries.iter().any(|s| s[first] == cell))
                    .map(level_of),
                start: if Some(cell) == first_free { 0 } else { random.below(cells) as u32 },
                ..Level::default()
            };
            if !flat.pivots.contains(&cell) {
                let mut row = vec![Number::ONE, flat.point[cell].clone()];
                row.extend(flat.directions.iter().map(|way| way.step[cell].clone()));
                let row = scaled(&Number::common_denominator(&row), &row);
                (level.own, level.constant) = (wrapped(&row[0]), wrapped(&row[1]));
                let terms = flat.pivots.iter().zip(&row[2..]).filter(|term| !term.1.is_zero());
                level.weights = terms.map(|(&pivot, w)| (level_of(pivot), wrapped(w))).collect();
            }
            for line in square.lines().iter().filter(|line| is_safe && line.contains(&cell)) {
                let earlier: Vec<_> =
                    line.iter().map(|&c| level_of(c)).filter(|&l| l < depth).collect();
                let later = square.side - 1 - earlier.len();
                level.lines.extend((later > 0).then_some((earlier, later)));
            }
            levels.push(level);
        }
        let mut placing = Self {
            square: square.clone(),
            symmetries,
            keys: keyed.iter().map(|(key, _)| wrapped(key)).collect(),
            repeats: mask(&|index| index > 0 && keyed[index].1 == keyed[index - 1].1),
            unused: mask(&|_| true),
            numbers: keyed.into_iter().map(|(_, number)| number).collect(),
            sum: wrapped(&flat.point[cells]),
            order,
            levels,
            depth: 0,
        };
        placing.enter();
        Some(placing)
    }

    /// Works out the candidates of the current level.
    fn enter(&mut self) {
        let level = &self.levels[self.depth];
        let key_at = |level: usize| self.keys[self.levels[level].chosen];
        let target = level.weights.iter().fold(level.constant, |sum, &(earlier, weight)| {
            sum.wrapping_add(weight.wrapping_mul(key_at(earlier)))
        });
        let mut candidates = self.unused & level.allowed & !((self.unused << 1) & self.repeats);
        if let Some(first) = level.image_of {
            candidates &= u64::MAX << self.levels[first].chosen;
        }
        candidates = self.only(candidates, |key| key.wrapping_mul(level.own) == target);
        for (earlier, later) in level.lines.iter().filter(|_| self.unused != 0) {
            if candidates == 0 {
                break;
            }
            let lacking = earlier.iter().fold(self.sum, |sum, &level| sum - key_at(level));
            let (mut least, mut most) = (lacking, lacking);
            let (mut small, mut large) = (self.unused, self.unused);
            for _ in 0..*later {
                most -= self.keys[small.trailing_zeros() as usize];
                least -= self.keys[large.ilog2() as usize];
                small &= small - 1;
                large ^= 1 << large.ilog2();
            }
            candidates = self.only(candidates, |key| least <= key && key <= most);
        }
        let level = &mut self.levels[self.depth];
        (level.candidates, level.candidate_count) = (candidates, candidates.count_ones());
    }

    fn only(&self, mut candidates: u64, test: impl Fn(i64) -> bool) -> u64 {
        let mut kept = 0;
        while candidates != 0 {
            let index = candidates.trailing_zeros();
            kept |= u64::from(test(self.keys[index as usize])) << index;
            candidates &= candidates - 1;
        }
        kept
    }

    fn solution(&self) -> Option<Vec<Number>> {
        let mut indices = vec![0; self.order.len()];
        for (level, &cell) in self.levels.iter().zip(&self.order) {
            // Equal numbers take the index of the first of them.
            indices[cell] = (!self.repeats & (u64::MAX >> (63 - level.chosen))).ilog2();
        }
        let compare = |depth: usize, other: Slot| {
            let rank = |cell: Slot| indices[cell].wrapping_sub(self.levels[depth].start);
            rank(self.order[depth]).cmp(&rank(other))
        };
        let cells = || indices.iter().map(|&index| self.numbers[index as usize].clone()).collect();
        is_first_of_its_class(&self.symmetries, &self.order, &compare)
            .then(cells)
            .filter(|cells: &Vec<Number>| self.square.is_solved_by(cells))
    }
}

impl Finder for Placing {
    fn next(&mut self, fuel: &mut i32) -> Turn {
        while *fuel > 0 {
            *fuel -= 1;
            let level = &mut self.levels[self.depth];
            if level.candidates == 0 {
                let Some(above) = self.depth.checked_sub(1) else { return Turn::Finished };
                self.depth = above;
                self.unused |= 1 << self.levels[above].chosen;
                continue;
            }
            let ahead = level.candidates.rotate_right(level.start).trailing_zeros();
            level.chosen = ((ahead + level.start) % 64) as usize;
            level.candidates ^= 1 << level.chosen;
            if self.depth + 1 < self.order.len() {
                self.unused ^= 1 << level.chosen;
                self.depth += 1;
                self.enter();
            } else {
                *fuel -= 10 * self.order.len() as i32;
                if let Some(cells) = self.solution() {
                    return Turn::Found(cells);
                }
            }
        }
        Turn::Paused
    }

    fn progress(&self) -> u32 {
        let steps = |level: &Level| {
            let taken = level.candidate_count - level.candidates.count_ones() - 1;
            (Number::of(taken.into()), Number::of(level.candidate_count.into()))
        };
        progress(&self.levels[..self.depth].iter().map(steps).collect::<Vec<_>>())
    }
}
