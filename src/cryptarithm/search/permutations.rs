//! The plainest method: try every assignment of digits, and check each one whole.

use super::{
    conditions::Conditions,
    sum::{Sum, Weights},
    walk::{Choices, EXACT_CHECK_FUEL, Halt, Slot, Taken, Trail, Walk},
};
use crate::cryptarithm::puzzle::Cryptarithm;

pub struct Permutations {
    conditions: Conditions,
    /// A sum is checked by its weights first, as exact arithmetic on every assignment is slow.
    sum: Option<Weights>,
    slots: Vec<Slot>,
    /// One frame for each unknown that is being tried.
    stack: Vec<(Choices, Taken)>,
    /// What the digits chosen so far have taken, when the next step is to go deeper.
    descending: Option<Taken>,
}

impl Permutations {
    pub fn new(puzzle: &Cryptarithm, conditions: Conditions) -> Self {
        let slot = |unknown| Slot::new(puzzle, unknown, puzzle.allowed_digits());
        Self {
            sum: Sum::among(puzzle, &conditions).map(|(sum, _)| sum.weights(puzzle)),
            slots: (0..puzzle.unknowns.len()).map(slot).collect(),
            conditions,
            stack: Vec::new(),
            descending: Some(Taken::default()),
        }
    }

    fn is_solution(&self, puzzle: &Cryptarithm, trail: &mut Trail) -> bool {
        let digits = || trail.digits.iter().copied();
        let adds_up = self.sum.as_ref().is_none_or(|Weights { weights, low, high }| {
            let total = weights.iter().zip(digits()).map(|(w, digit)| w * i64::from(digit)).sum();
            (*low..=*high).contains(&total)
        });
        if !adds_up || !self.conditions.domains.iter().zip(digits()).all(|(d, x)| d.contains(x)) {
            return false;
        }
        trail.fuel -= EXACT_CHECK_FUEL;
        self.conditions.hold(puzzle, trail)
    }
}

impl Walk for Permutations {
    fn resume(&mut self, puzzle: &Cryptarithm, trail: &mut Trail) -> Halt {
        while trail.fuel > 0 {
            trail.fuel -= 1;
            if let Some(taken) = self.descending.take() {
                if let Some(slot) = self.slots.get(self.stack.len()) {
                    self.stack.push((Choices::new(slot.candidates(taken)), taken));
                } else {
                    trail.nodes += 1;
                    if self.is_solution(puzzle, trail) && trail.accept() {
                        return Halt::Solution;
                    }
                }
            }
            let Some(level) = self.stack.len().checked_sub(1) else { return Halt::Finished };
            let (choices, taken) = &mut self.stack[level];
            if let Some(digit) = choices.take() {
                trail.digits[self.slots[level].unknown] = digit;
                self.descending = Some(self.slots[level].take(*taken, digit));
            } else {
                self.stack.pop();
            }
        }
        Halt::OutOfFuel
    }

    fn progress(&self) -> f64 {
        self.stack.iter().rev().fold(0.0, |below, (choices, _)| choices.progress(below))
    }
}
