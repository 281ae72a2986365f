//! The depth-first walk over the unknowns, in the planned order.

use super::{
    Constraint,
    memo::{Memo, State},
    order::Plan,
};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet},
    search::walk::{Choices, Halt, Slot, Taken, Trail, Walk},
};

/// Remembering costs more than it saves on a puzzle with only a few solutions.
const SOLUTIONS_BEFORE_REMEMBERING: u64 = 16;

/// A constraint, and how many of its unknowns are already chosen.
type Test = (usize, usize);

struct Level {
    slot: Slot,
    tests: Vec<Test>,
    /// The constraints that are begun and not finished, if there are few enough for a [`State`].
    open: Option<Vec<Test>>,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    choices: Choices,
    taken: Taken,
    /// The count on entering, if the solutions below `state` are to be remembered.
    count_before: Option<u64>,
    state: State,
}

pub struct Tree {
    constraints: Vec<Box<dyn Constraint>>,
    /// The relations to verify on whole assignments, once the trail is doubtful.
    formulas: Vec<usize>,
    /// The first is a root with a single choice.
    levels: Vec<Level>,
    frames: Vec<Frame>,
    depth: usize,
    memo: Memo,
}

impl Tree {
    pub fn new(
        puzzle: &Cryptarithm,
        domains: &[DigitSet],
        mut constraints: Vec<Box<dyn Constraint>>,
        plan: &Plan,
        formulas: Vec<usize>,
    ) -> Self {
        let mut orders = vec![Vec::new(); constraints.len()];
        let mut levels = vec![Level { slot: Slot::ROOT, tests: Vec::new(), open: None }];
        let mut open: Vec<Test> = Vec::new();
        for &unknown in &plan.order {
            let slot = Slot::new(puzzle, unknown, domains[unknown]);
            let few = open.len() <= State::default().digests.len();
            let mut level = Level { slot, tests: Vec::new(), open: few.then(|| open.clone()) };
            for &(constraint, _) in &plan.uses[unknown] {
                level.tests.push((constraint, orders[constraint].len()));
                orders[constraint].push(unknown);
                open.retain(|test| test.0 != constraint);
                if orders[constraint].len() < plan.profiles[constraint].influences.len() {
                    open.push((constraint, orders[constraint].len()));
                }
            }
            levels.push(level);
        }
        for (constraint, order) in constraints.iter_mut().zip(&orders) {
            constraint.schedule(order, domains);
        }
        let mut frames = vec![Frame::default(); levels.len()];
        frames[0].choices = Choices::new(DigitSet::only(0));
        Self { constraints, formulas, levels, frames, depth: 0, memo: Memo::default() }
    }

    fn state(&mut self, depth: usize, taken: Taken, digits: &[u8]) -> Option<State> {
        let mut state = State { depth, taken, digests: [0; 2] };
        for (digest, &(index, step)) in
            state.digests.iter_mut().zip(self.levels[depth].open.as_ref()?)
        {
            *digest = self.constraints[index].digest(step, digits)?;
        }
        Some(state)
    }

    /// Goes down a level, unless it has no candidate or its solutions can be counted from here.
    #[inline(always)]
    fn descend(&mut self, taken: Taken, puzzle: &Cryptarithm, trail: &mut Trail) {
        let depth = self.depth + 1;
        let is_last = depth + 1 == self.levels.len();
        let mut count_before = None;
        let remembers = trail.counting && trail.count >= SOLUTIONS_BEFORE_REMEMBERING;
        if remembers
            && !is_last
            && !trail.doubtful
            && let Some(state) = self.state(depth, taken, &trail.digits)
        {
            if let Some(count) = self.memo.get(&state) {
                trail.count = trail.count.saturating_add(count);
                return;
            }
            (count_before, self.frames[depth].state) = (Some(trail.count), state);
        }
        let (level, constraints) =
            (&self.levels.as_slice()[depth], self.constraints.as_mut_slice());
        let mut candidates = level.slot.candidates(taken);
        for &(constraint, step) in &level.tests {
            if candidates.is_empty() {
                return;
            }
            candidates = constraints[constraint].narrow(step, candidates, puzzle, trail);
        }
        if is_last && trail.counting && !trail.doubtful {
            trail.count = trail.count.saturating_add(candidates.len() as u64);
        } else if !candidates.is_empty() {
            let frame = &mut self.frames.as_mut_slice()[depth];
            (frame.choices, frame.taken, frame.count_before) =
                (Choices::new(candidates), taken, count_before);
            self.depth = depth;
        }
    }
}

impl Walk for Tree {
    fn resume(&mut self, puzzle: &Cryptarithm, trail: &mut Trail) -> Halt {
        while trail.fuel > 0 {
            let (slot, frame) = (
                &self.levels.as_slice()[self.depth].slot,
                &mut self.frames.as_mut_slice()[self.depth],
            );
            let Some(digit) = frame.choices.take() else {
                if let Some(before) = frame.count_before.take() {
                    self.memo.store(frame.state, trail.count - before);
                }
                let Some(above) = self.depth.checked_sub(1) else { return Halt::Finished };
                self.depth = above;
                continue;
            };
            trail.fuel -= 2;
            if self.depth > 0 {
                trail.nodes += 1;
                trail.digits[slot.unknown] = digit;
            }
            if self.depth + 1 < self.levels.len() {
                let taken = slot.take(frame.taken, digit);
                self.descend(taken, puzzle, trail);
            } else if (!trail.doubtful || trail.satisfies(puzzle, &self.formulas)) && trail.accept()
            {
                return Halt::Solution;
            }
        }
        Halt::OutOfFuel
    }

    fn progress(&self) -> f64 {
        let frames = self.frames[..=self.depth].iter().rev();
        frames.fold(0.0, |below, frame| frame.choices.progress(below))
    }
}
