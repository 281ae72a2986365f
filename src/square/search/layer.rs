//! One linear problem of a square, and the bounds on its cells.
//!
//! An ordinary square is one layer. A product square has one for the exponent of each factor, and
//! one for the signs, which are exponents of −1.

use super::{
    factors::exponent,
    flat::{Flat, Ring},
    simplex::{Vertex, edges, positive_point, widest_ray},
};
use crate::square::puzzle::{Law, Number, Slot, Square};

/// A range wider than this is worth a linear program, since most of it may lead nowhere.
const WIDE: Number = Number::of(64);

/// So is a level with more than this many below it, where a dead end would be found late.
const DEEP: usize = 10;

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// The lines cannot all agree, whatever the numbers.
    Lines,
    Irrational,
    Signs,
    Fraction,
    Negative,
    /// Every way was tried, and each broke a condition.
    Conditions,
}

pub struct Layer {
    pub flat: Flat,
    /// The number whose exponents these are, in a product square.
    pub factor: Option<Number>,
    pub floor: Option<Number>,
    ceiling: Option<Number>,
    /// The slots settled from the start, then by each direction that is walked step by step. The
    /// other directions go on without end.
    pub stages: Vec<Vec<Slot>>,
    /// Raises each cell that has no ceiling, where there is a floor.
    pub ray: Vec<Number>,
    cells: usize,
}

impl Layer {
    pub fn of_sum(square: &Square) -> Result<Self, Obstacle> {
        let ring = if square.integers { Ring::Integers } else { Ring::Rationals };
        let flat = solve(square, ring, &Number::clone, Obstacle::Fraction)?;
        let floor = (square.integers && square.positive).then_some(Number::ONE);
        let layer = Self::new(square, flat, None, floor, None).ok_or(Obstacle::Negative)?;
        let is_possible = !square.positive || positive_point(&layer.flat, layer.cells).is_some();
        if is_possible { Ok(layer) } else { Err(Obstacle::Negative) }
    }

    /// The layers of all factors have the same directions, so any `other` lends its ray.
    pub fn of_factor(
        square: &Square,
        factor: Number,
        other: Option<&Self>,
    ) -> Result<Self, Obstacle> {
        let flat = solve(square, Ring::Integers, &|n| exponent(n, &factor), Obstacle::Irrational)?;
        let floor = square.integers.then_some(Number::ZERO);
        Self::new(square, flat, Some(factor), floor, other).ok_or(Obstacle::Fraction)
    }

    fn new(
        square: &Square,
        mut flat: Flat,
        factor: Option<Number>,
        floor: Option<Number>,
        other: Option<&Self>,
    ) -> Option<Self> {
        let cells = square.cell_count();
        let (mut ray, mut ceiling) = (Vec::new(), None);
        if let Some(floor) = &floor {
            let mut whole = flat.clone();
            whole.arrange(square, &|slot| slot < cells);
            Vertex::find(&whole.point[..cells], edges(&whole, 0, cells), floor.clone())?;
            ray = other.map_or_else(|| widest_ray(&whole, cells), |other| other.ray.clone());
            let sum = Some(&flat.point[cells]).filter(|_| !flat.moves(0, cells));
            ceiling = sum.map(|sum| match square.law {
                Law::Sum if square.distinct => {
                    let others = Number::of((cells * (cells - 1) / 2) as i64);
                    (&(sum * &Number::of(square.side as i64)) - &others).min(sum.clone())
                }
                _ => sum.clone(),
            });
        }
        let stages = flat.arrange(square, &|slot| ray.get(slot).is_some_and(Number::is_zero));
        flat.arrange(square, &|slot| slot < cells);
        Some(Self { flat, factor, floor, ceiling, stages, ray, cells })
    }

    /// Only the signs that can show in the result are walked.
    pub fn of_signs(square: &Square, sizes: &Self) -> Result<Self, Obstacle> {
        let is_negative = |number: &Number| Number::of(number.is_negative().into());
        let mut flat = Flat::of(square, Ring::Parities, &is_negative).ok_or(Obstacle::Signs)?;
        let cells = square.cell_count();
        let has_twin = |slot| (0..cells).any(|other| other != slot && sizes.are_twins(slot, other));
        let shows = |slot| {
            square.positive
                || !sizes.is_open(slot)
                || square.is_in_question(slot)
                || (square.distinct && has_twin(slot))
        };
        let stages = flat.arrange(square, &shows);
        flat.arrange(square, &|_| true);
        let (floor, ceiling) = (Some(Number::ZERO), Some(Number::of((!square.positive).into())));
        let factor = Some(Number::of(-1));
        Ok(Self { flat, factor, floor, ceiling, stages, ray: Vec::new(), cells: cells + 1 })
    }

    pub fn walked(&self) -> usize {
        self.stages.len() - 1
    }

    /// Whether a coordinate takes endlessly many values once the walk is over.
    pub fn is_open(&self, index: usize) -> bool {
        self.flat.moves(self.walked(), index)
    }

    /// Whether two slots keep the same difference once the walk is over.
    pub fn are_twins(&self, a: Slot, b: Slot) -> bool {
        self.flat.directions[self.walked()..].iter().all(|way| way.step[a] == way.step[b])
    }

    /// The least and the greatest number of steps along a walked direction that the bounds allow.
    pub fn range(&self, level: usize) -> Option<(Number, Number)> {
        let (point, step) = (&self.flat.point, &self.flat.directions[level].step);
        let (mut least, mut most): (Option<Number>, Option<Number>) = (None, None);
        let mut limit = |cell: Slot, bound: &Number, is_floor: bool| {
            let gap = bound - &point[cell];
            if step[cell].is_positive() == is_floor {
                least = least.take().max(Some(gap.div_ceil(&step[cell])));
            } else {
                let times = gap.div_floor(&step[cell]);
                most = Some(most.take().map_or(times.clone(), |most| most.min(times)));
            }
            least.clone().zip(most.clone())
        };
        let floor = self.floor.as_ref()?;
        let mut range = None;
        for &cell in self.stages[level + 1].iter().filter(|&&slot| slot < self.cells) {
            range = limit(cell, floor, true);
            range = self.ceiling.as_ref().map_or(range, |ceiling| limit(cell, ceiling, false));
        }
        let is_last = level + 1 == self.flat.pivots.len();
        let is_wide = |(least, most): &(Number, Number)| !is_last && most - least > WIDE;
        if self.is_deep(level) || range.as_ref().is_none_or(is_wide) {
            let (pivot, edges) = (self.flat.pivots[level], edges(&self.flat, level, self.cells));
            let mut vertex = Vertex::find(&point[..self.cells], edges, floor.clone())?;
            limit(pivot, &-&vertex.maximise(&[(pivot, Number::of(-1))]).ok()?, true);
            range = limit(pivot, &vertex.maximise(&[(pivot, Number::ONE)]).ok()?, false);
        }
        range.filter(|(least, most)| least <= most)
    }

    fn is_deep(&self, level: usize) -> bool {
        !self.ray.is_empty() && self.flat.pivots.len() - level > DEEP
    }

    /// Whether `range` may need a linear program, which takes as long as thousands of steps.
    pub fn is_slow(&self, level: usize) -> bool {
        let may_be_wide = self.ceiling.as_ref().is_none_or(|top| *top > WIDE);
        self.is_deep(level) || (level + 1 < self.flat.pivots.len() && may_be_wide)
    }
}

/// The obstacle is `unless` where only the ring stands in the way.
fn solve(
    square: &Square,
    ring: Ring,
    measure: &dyn Fn(&Number) -> Number,
    unless: Obstacle,
) -> Result<Flat, Obstacle> {
    let rational = || Flat::of(square, Ring::Rationals, measure);
    Flat::of(square, ring, measure).ok_or_else(|| rational().map_or(Obstacle::Lines, |_| unless))
}
