//! The solutions of linear equations, as a point and the directions that lead to the others.
//!
//! A direction may be restricted to whole steps. Euclid's algorithm then takes the place of
//! Gauss's, so one routine solves over the rationals, the integers and modulo 2.

use crate::square::puzzle::{Law, Number, Slot, Square};

/// Coordinates are the slots of the square, then its letters.
#[derive(Clone, Debug)]
pub struct Flat {
    pub point: Vec<Number>,
    pub directions: Vec<Direction>,
    /// The coordinate that each of the first directions is the last to move.
    pub pivots: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Direction {
    pub step: Vec<Number>,
    whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Rationals,
    Integers,
    Parities,
}

/// A linear function, as coordinates and their weights.
pub type Terms = [(usize, Number)];

pub fn shift(point: &mut [Number], times: &Number, step: &[Number]) {
    for (coordinate, step) in point.iter_mut().zip(step) {
        if !step.is_zero() {
            *coordinate = &*coordinate + &(times * step);
        }
    }
}

pub fn scaled(times: &Number, step: &[Number]) -> Vec<Number> {
    step.iter().map(|coordinate| times * coordinate).collect()
}

pub fn dot(terms: &Terms, point: &[Number]) -> Number {
    terms.iter().fold(Number::ZERO, |sum, (index, weight)| &sum + &(weight * &point[*index]))
}

impl Direction {
    /// Brings `terms` at `point` as near to zero as this direction can.
    fn reduce(&self, terms: &Terms, point: &mut [Number]) {
        let (amount, unit) = (dot(terms, point), dot(terms, &self.step));
        if !amount.is_zero() {
            let times = if self.whole { amount.div_floor(&unit) } else { &amount / &unit };
            shift(point, &-&times, &self.step);
        }
    }
}

impl Flat {
    /// The grids that meet the lines and the givens, when numbers are seen through `measure`.
    pub fn of(square: &Square, ring: Ring, measure: &dyn Fn(&Number) -> Number) -> Option<Self> {
        let slots = square.givens.len();
        let width = slots + square.letters.len();
        let axis = |index: usize| Direction {
            step: (0..width).map(|other| Number::of((other == index).into())).collect(),
            whole: ring != Ring::Rationals && (index < slots || square.law == Law::Product),
        };
        let directions = (0..width).map(axis).collect();
        let mut flat = Self { point: vec![Number::ZERO; width], directions, pivots: Vec::new() };
        for (slot, given) in square.givens.iter().enumerate() {
            let Some(given) = given else { continue };
            let mut terms = vec![(slot, Number::ONE)];
            terms.extend(given.letters().iter().map(|&l| (slots + l, -&given.weights()[l])));
            flat.impose(&terms, &measure(&given.constant), ring)?;
        }
        for line in square.lines() {
            let mut terms = vec![(square.sum_slot(), Number::of(-1))];
            terms.extend(line.iter().map(|&cell| (cell, Number::ONE)));
            flat.impose(&terms, &Number::ZERO, ring)?;
        }
        if !square.numbers.is_empty() {
            let total = square.numbers.iter().fold(Number::ZERO, |sum, n| &sum + &measure(n));
            flat.impose(&[(square.sum_slot(), Number::of(square.side as i64))], &total, ring)?;
        }
        Some(flat)
    }

    fn impose(&mut self, terms: &Terms, target: &Number, ring: Ring) -> Option<()> {
        // The target and the modulus become two more coordinates, for the time of this equation.
        let mut terms = terms.to_vec();
        let extra = self.point.len();
        terms.push((extra, Number::ONE));
        self.point.push(-target);
        self.directions.iter_mut().for_each(|direction| direction.step.push(Number::ZERO));
        if ring == Ring::Parities {
            let mut step = vec![Number::ZERO; extra + 1];
            step[extra] = Number::of(2);
            self.directions.push(Direction { step, whole: true });
        }
        if let Some(direction) = self.isolate(&terms) {
            direction.reduce(&terms, &mut self.point);
        }
        let holds = dot(&terms, &self.point).is_zero();
        self.point.pop();
        self.directions.iter_mut().for_each(|direction| direction.step.truncate(extra));
        holds.then_some(())
    }

    /// Takes out a direction that changes `terms`, and leaves no unpinned one that does.
    fn isolate(&mut self, terms: &Terms) -> Option<Direction> {
        let first = self.pivots.len();
        loop {
            let size = |index: usize| {
                let direction = &self.directions[index];
                (direction.whole, dot(terms, &direction.step).abs(), index)
            };
            let moving = (first..self.directions.len()).map(size).filter(|size| !size.1.is_zero());
            let chosen = self.directions.remove(moving.min()?.2);
            let mut alone = true;
            for other in &mut self.directions[first..] {
                chosen.reduce(terms, &mut other.step);
                alone &= dot(terms, &other.step).is_zero();
            }
            if alone {
                return Some(chosen);
            }
            self.directions.push(chosen);
        }
    }

    /// Makes `terms` the next parameter, if it is still free, and brings it to zero if possible.
    pub fn pin(&mut self, terms: &Terms) -> bool {
        let Some(mut direction) = self.isolate(terms) else { return false };
        let amount = dot(terms, &direction.step);
        let unit = if direction.whole { amount.abs() } else { Number::ONE };
        direction.step = scaled(&(&unit / &amount), &direction.step);
        let pinned = self.pivots.len();
        for earlier in &mut self.directions[..pinned] {
            direction.reduce(terms, &mut earlier.step);
        }
        direction.reduce(terms, &mut self.point);
        self.directions.insert(pinned, direction);
        self.pivots.push(terms[0].0);
        true
    }

    pub fn pin_coordinate(&mut self, index: usize) -> bool {
        self.pin(&[(index, Number::ONE)])
    }

    /// Whether a direction from the `first` on moves a coordinate.
    pub fn moves(&self, first: usize, index: usize) -> bool {
        self.directions[first..].iter().any(|direction| !direction.step[index].is_zero())
    }

    /// Pins the `wanted` slots, in an order that completes lines early. Gives the cells that are
    /// settled from the start, then each new pivot followed by those that it settles.
    pub fn arrange(&mut self, square: &Square, wanted: &dyn Fn(Slot) -> bool) -> Vec<Vec<Slot>> {
        let lines = square.lines();
        let mut open: Vec<Slot> = (0..square.givens.len()).collect();
        let mut stages = Vec::new();
        loop {
            let (moving, settled) = open.iter().partition(|&&s| self.moves(self.pivots.len(), s));
            open = moving;
            stages.push(settled);
            let urgency = |&slot: &Slot| {
                let through = lines.iter().filter(|line| line.contains(&slot));
                let gaps = through.map(|line| line.iter().filter(|c| open.contains(c)).count());
                gaps.map(|gaps| 1_u32 << (2 * (square.side - gaps))).sum::<u32>()
            };
            let next = open.iter().copied().filter(|&slot| wanted(slot)).rev().max_by_key(urgency);
            let Some(next) = next else { return stages };
            self.pin_coordinate(next);
            open.retain(|&slot| slot != next);
            open.insert(0, next);
        }
    }
}
