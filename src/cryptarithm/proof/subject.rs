//! What a proof talks about: a puzzle's operations, and a number for each unknown and each carry.

use super::Values;
use crate::cryptarithm::puzzle::{Breakdown, Cryptarithm, Operation};

/// An unknown, by its own id, or a carry, numbered after the unknowns.
pub type Quantity = usize;

/// A column of an operation. Place 0 is the units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub operation: usize,
    pub place: usize,
}

pub struct Subject {
    pub puzzle: Cryptarithm,
    pub breakdown: Breakdown,
    /// The first carry of each operation, then the number of quantities.
    first_carry: Vec<Quantity>,
}

impl Subject {
    pub fn new(puzzle: Cryptarithm) -> Self {
        let breakdown = puzzle.breakdown();
        let mut first_carry = vec![puzzle.unknowns.len()];
        for (index, operation) in breakdown.operations.iter().enumerate() {
            let width = if carries_fit(operation, puzzle.base) { operation.width() } else { 0 };
            first_carry.push(first_carry[index] + width + 1);
        }
        Self { puzzle, breakdown, first_carry }
    }

    pub fn base(&self) -> i32 {
        self.puzzle.base.into()
    }

    pub fn operation(&self, operation: usize) -> &Operation {
        &self.breakdown.operations[operation]
    }

    pub fn unknown_count(&self) -> usize {
        self.puzzle.unknowns.len()
    }

    pub fn quantity_count(&self) -> usize {
        self.first_carry[self.first_carry.len() - 1]
    }

    pub fn is_carry(&self, quantity: Quantity) -> bool {
        quantity >= self.unknown_count()
    }

    /// The number of columns that can be reasoned on.
    pub fn width(&self, operation: usize) -> usize {
        self.first_carry[operation + 1] - self.first_carry[operation] - 1
    }

    pub fn columns(&self) -> Vec<Column> {
        let of =
            |operation| (0..self.width(operation)).map(move |place| Column { operation, place });
        (0..self.breakdown.operations.len()).flat_map(of).collect()
    }

    /// What a column receives. The next quantity is what it passes on.
    pub fn carry_into(&self, column: Column) -> Quantity {
        self.first_carry[column.operation] + column.place
    }

    /// The column that receives a carry.
    pub fn receiver(&self, carry: Quantity) -> Column {
        let operation = self.first_carry.iter().rposition(|&first| first <= carry).unwrap_or(0);
        Column { operation, place: carry - self.first_carry[operation] }
    }
}

/// Whether every carry is sure to be one of the [`Values`].
fn carries_fit(operation: &Operation, base: u8) -> bool {
    (0..operation.width()).all(|place| {
        let [left, right] = operation.column(place);
        let copies: usize =
            left.iter().map(|(_, by)| if by.is_some() { usize::from(base) - 1 } else { 1 }).sum();
        copies <= Values::MOST as usize && right.len() <= -Values::LEAST as usize
    })
}
