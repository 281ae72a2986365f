//! What the solutions met so far add up to.

use std::collections::BTreeMap;

use super::{family::Family, layer::Obstacle};
use crate::square::puzzle::{Number, Slot, Square, Value};

/// Past this many different values, a question has no answer worth listing.
const MAX_ANSWERS: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub count: u64,
    /// How many groups the solutions come in. The symmetries that keep the givens make each group.
    pub classes: u64,
    /// The count when all rotations and reflections of one square count once. It is less than
    /// `classes` where one moves a given, such as a letter, and is a solution all the same.
    pub unlike: u64,
    /// How many rotations and reflections keep the givens, the identity included.
    pub symmetries: u64,
    /// The number that every solution so far has in each cell. Empty before the first.
    pub shared: Vec<Option<Number>>,
    pub answers: Answers,
    /// For each of several `?` cells.
    pub cell_answers: BTreeMap<Slot, Answers>,
    pub family: Option<Family>,
    pub obstacle: Option<Obstacle>,
    /// Nothing is left to find.
    pub is_complete: bool,
    /// A number that could not be factored, so that whole solutions may have been missed.
    pub unfactored: Option<Number>,
}

/// The values that a question takes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// Ascending.
    pub listed: Vec<Number>,
    /// They are endlessly many, or too many to list.
    pub is_open: bool,
}

impl Answers {
    /// `None` stands for endlessly many.
    fn add(&mut self, answer: Option<Number>) {
        match answer.filter(|_| !self.is_open && self.listed.len() <= MAX_ANSWERS) {
            Some(answer) => {
                if let Err(place) = self.listed.binary_search(&answer) {
                    self.listed.insert(place, answer);
                }
            }
            None => *self = Self { listed: Vec::new(), is_open: true },
        }
    }
}

impl Findings {
    /// Takes in one more solution. A cell has no `number` where it stands for endlessly many.
    pub(super) fn note(
        &mut self,
        square: &Square,
        number: &dyn Fn(Slot) -> Option<Number>,
        letters: &[Value],
    ) {
        if self.shared.is_empty() {
            self.shared = (0..square.cell_count()).map(number).collect();
        }
        for (cell, shared) in self.shared.iter_mut().enumerate() {
            if shared.is_some() && *shared != number(cell) {
                *shared = None;
            }
        }
        for &cell in square.several_asked_cells() {
            self.cell_answers.entry(cell).or_default().add(number(cell));
        }
        if let Some(cell) = square.asked_cell() {
            self.answers.add(number(cell));
        } else if square.question.is_some() && !square.divides_by_zero(letters) {
            self.answers.add(square.answer(letters).and_then(|answer| answer.number().cloned()));
        }
    }
}
