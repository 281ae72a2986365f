//! What the search has sent, and which of its solutions is on show.

use crate::square::{
    puzzle::{Fault, Number, Square, Value},
    scene::Scene,
    summary::{Solution, Summary},
};

/// A multiple of 8, so that a page holds whole classes of symmetry.
pub const PAGE_SIZE: u64 = 48;

#[derive(Default)]
pub struct Results {
    pub summary: Summary,
    /// One page of the solutions. No more is ever held, so memory stays flat.
    pub solutions: Vec<Solution>,
    pub skip: u64,
    pub selected: usize,
    /// For a family, how far each slider is from the example. Empty until one moves.
    pub offsets: Vec<i64>,
}

impl Results {
    pub fn select(&mut self, index: usize) {
        (self.selected, self.offsets) = (index, Vec::new());
    }

    pub fn turn_to(&mut self, skip: u64) {
        (self.skip, self.selected, self.solutions) = (skip, 0, Vec::new());
    }

    pub fn slide(&mut self, parameter: usize, offset: i64) {
        self.offsets.resize(self.offsets.len().max(parameter + 1), 0);
        self.offsets[parameter] = offset;
    }

    pub fn offset(&self, parameter: usize) -> i64 {
        self.offsets.get(parameter).copied().unwrap_or(0)
    }

    /// The value of each parameter of a family, where its slider stands.
    pub fn parameter_values(&self) -> Vec<Number> {
        let parameters = self.summary.general_form.iter().flat_map(|form| &form.parameters);
        let moved = parameters.enumerate();
        moved.map(|(index, parameter)| &parameter.value + &Number::of(self.offset(index))).collect()
    }

    /// The member of the family that the sliders make, once one has moved.
    fn slid(&self, square: &Square) -> Option<Vec<Number>> {
        let form = self.summary.general_form.as_ref().filter(|_| !self.offsets.is_empty())?;
        Some(Value::evaluate_all(square.law, &form.cells, &self.parameter_values()))
    }

    /// The condition that the sliders have led the grid to break, with that grid.
    pub fn fault(&self, square: &Square) -> Option<(Fault, Vec<Option<Value>>)> {
        let cells = Value::all_of(&self.slid(square)?);
        Some((square.fault(&cells)?, cells))
    }

    pub fn scene(&self, square: &Square) -> Scene {
        let is_first = self.skip == 0 && self.selected == 0;
        let listed = self.solutions.get(self.selected).filter(|_| !is_first);
        let mut scene = match self.slid(square).or_else(|| Some(listed?.numbers.clone())) {
            Some(numbers) => self.summary.scene_of(square, &numbers),
            None if self.summary.key.cells.is_empty() => Scene::of_puzzle(square),
            None => self.summary.key.clone(),
        };
        if let Some((fault, cells)) = self.fault(square) {
            scene.blame(square, &cells, &fault);
        }
        scene
    }
}
