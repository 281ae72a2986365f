//! Walks every bounded direction of the layers, one whole step at a time.
//!
//! Each stop is a solution. Where unbounded directions remain, it stands for endlessly many.

use super::{Finder, Turn, flat::shift, is_first_of_its_class, layer::Layer, progress};
use crate::square::puzzle::{Law, Number, Slot, Square, Value};

pub struct Walk {
    pub layers: Vec<Layer>,
    /// A layer, and one of its directions.
    levels: Vec<(usize, usize)>,
    /// For each level entered, the steps taken and the steps that there are.
    steps: Vec<(Number, Number)>,
    descending: bool,
    /// The cells of the first layer that are settled so far, by level.
    order: Vec<Slot>,
    /// The pairs of cells that must differ, and that no unbounded direction can part.
    twins: Vec<(Slot, Slot)>,
    symmetries: Vec<Vec<Slot>>,
    cells: usize,
    law: Law,
}

impl Walk {
    pub fn new(square: &Square, layers: Vec<Layer>, symmetries: Vec<Vec<Slot>>) -> Self {
        let cells = square.cell_count();
        let mut levels = Vec::new();
        for (index, layer) in layers.iter().enumerate() {
            levels.extend((0..layer.walked()).map(|level| (index, level)));
        }
        let mut order = layers[0].stages.concat();
        order.retain(|&slot| slot < cells);
        let mut twins = Vec::new();
        for a in (0..cells).filter(|_| square.distinct) {
            twins.extend((0..a).filter(|&b| layers[0].are_twins(a, b)).map(|b| (a, b)));
        }
        let (steps, law) = (Vec::new(), square.law);
        Self { layers, levels, steps, descending: true, order, twins, symmetries, cells, law }
    }

    /// The number at a coordinate, given a point in each layer.
    pub fn number_at(&self, points: &[&[Number]], index: usize) -> Number {
        let mut number = self.law.neutral().constant;
        for (layer, point) in self.layers.iter().zip(points) {
            number = match &layer.factor {
                Some(factor) => &number * &factor.pow(point[index].small().unwrap_or(0)),
                None => point[index].clone(),
            };
        }
        number
    }

    fn points(&self) -> Vec<&[Number]> {
        self.layers.iter().map(|layer| &layer.flat.point[..]).collect()
    }

    /// The letters at this stop. Unbounded directions stand in them as further letters.
    pub fn letters(&self) -> Vec<Value> {
        let (layer, points) = (&self.layers[0], self.points());
        let letter = |index: usize| {
            let ways = &layer.flat.directions[layer.walked()..];
            let weights = ways.iter().map(|way| way.step[index].clone()).collect();
            Value::new(self.number_at(&points, index), weights)
        };
        (self.cells + 1..layer.flat.point.len()).map(letter).collect()
    }

    /// Whether the stops can differ in a cell.
    pub fn may_vary(&self, cell: Slot) -> bool {
        self.levels.iter().any(|&(layer, level)| {
            let layer = &self.layers[layer];
            let step = &layer.flat.directions[level].step[cell];
            let is_sign = layer.factor.as_ref().is_some_and(Number::is_negative);
            !if is_sign { step.modulo(&Number::of(2)) } else { step.clone() }.is_zero()
        })
    }

    /// Whether a cell that the last level settled repeats an earlier one, against `distinct`.
    fn repeats(&self) -> bool {
        if self.twins.is_empty() || self.law == Law::Product {
            return false;
        }
        let (layer, depth) = (&self.layers[0], self.steps.len());
        let point = &layer.flat.point;
        layer.stages[depth].iter().filter(|&&cell| cell < self.cells).any(|&cell| {
            let mut earlier = self.order.iter().take_while(|&&other| other != cell);
            earlier.any(|&other| point[other] == point[cell])
        })
    }

    fn step(&mut self, depth: usize, times: &Number) {
        let (layer, level) = self.levels[depth];
        let flat = &mut self.layers[layer].flat;
        shift(&mut flat.point, times, &flat.directions[level].step);
    }

    fn stop(&self) -> Option<Vec<Number>> {
        let points = self.points();
        let cells: Vec<Number> =
            (0..self.cells).map(|cell| self.number_at(&points, cell)).collect();
        let compare = |place: usize, other: Slot| cells[self.order[place]].cmp(&cells[other]);
        let is_kept = self.twins.iter().all(|&(a, b)| cells[a] != cells[b])
            && is_first_of_its_class(&self.symmetries, &self.order, &compare);
        is_kept.then_some(cells)
    }
}

impl Finder for Walk {
    fn next(&mut self, fuel: &mut i32) -> Turn {
        while *fuel > 0 {
            *fuel -= 10;
            let depth = self.steps.len();
            if !self.descending {
                let Some((taken, count)) = self.steps.last_mut() else { return Turn::Finished };
                *taken = &*taken + &Number::ONE;
                if taken < count {
                    self.step(depth - 1, &Number::ONE);
                    self.descending = true;
                } else {
                    self.steps.pop();
                }
            } else if self.repeats() {
                self.descending = false;
            } else if let Some(&(layer, level)) = self.levels.get(depth) {
                let layer = &self.layers[layer];
                *fuel -= if layer.is_slow(level) { (self.cells.pow(3) / 4) as i32 } else { 0 };
                if let Some((least, most)) = layer.range(level) {
                    self.steps.push((Number::ZERO, &(&most - &least) + &Number::ONE));
                    self.step(depth, &least);
                } else {
                    self.descending = false;
                }
            } else {
                self.descending = false;
                *fuel -= (self.cells * self.layers.len()) as i32 * self.law.pick(1, 10);
                if let Some(cells) = self.stop() {
                    return Turn::Found(cells);
                }
            }
        }
        Turn::Paused
    }

    fn progress(&self) -> u32 {
        progress(&self.steps)
    }
}
