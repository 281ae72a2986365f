//! The method of columns: from the units up, choose the digits of a column but one, compute that
//! one, and carry.

use super::{
    conditions::Conditions,
    sum::Sum,
    walk::{Choices, Halt, Slot, Taken, Trail, Walk},
};
use crate::cryptarithm::puzzle::{Cryptarithm, DigitSet, Symbol, UnknownId};

/// What is known of a column before its first new unknown is chosen.
struct Column {
    printed: i64,
    /// How many times each earlier unknown is added in it.
    known: Vec<(UnknownId, i64)>,
}

struct Level {
    slot: Slot,
    /// How many times the unknown is added in the column where it first appears.
    multiple: i64,
    /// For the last new unknown of a column: the digits that close it, by its total so far modulo
    /// the base. Empty for the others.
    closing: Vec<DigitSet>,
    /// The columns that this level leads into: all but the last have no new unknown.
    next_columns: Vec<Column>,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    choices: Choices,
    taken: Taken,
    /// Of the current column, its carry included.
    total: i64,
}

pub struct Columns {
    base: i64,
    others: Conditions,
    /// The first is a root with a single choice, which leads into the units.
    levels: Vec<Level>,
    frames: Vec<Frame>,
    depth: usize,
}

impl Columns {
    pub fn new(puzzle: &Cryptarithm, sum: &Sum, others: Conditions) -> Self {
        let base = i64::from(puzzle.base);
        let level =
            |slot, multiple| Level { slot, multiple, closing: vec![], next_columns: vec![] };
        let slot = |unknown| Slot::new(puzzle, unknown, others.domains[unknown]);
        let mut levels = vec![level(Slot::ROOT, 0)];
        let mut is_placed = vec![false; puzzle.unknowns.len()];
        // One more column, with nothing in it, receives the last carry.
        for place in 0..=sum.places {
            let (printed, all) = column(puzzle, sum, place);
            let (known, new): (Vec<_>, Vec<_>) = all.iter().partition(|entry| is_placed[entry.0]);
            let last = levels.len() - 1;
            levels[last].next_columns.push(Column { printed, known });
            for &(unknown, multiple) in &new {
                is_placed[unknown] = true;
                levels.push(level(slot(unknown), multiple));
            }
            if let Some(last) = levels.last_mut().filter(|_| !new.is_empty()) {
                last.closing = vec![DigitSet::EMPTY; base as usize];
                for digit in 0..puzzle.base {
                    let total = (-last.multiple * i64::from(digit)).rem_euclid(base) as usize;
                    last.closing[total] = last.closing[total].with(digit);
                }
            }
        }
        let unplaced = (0..is_placed.len()).filter(|&unknown| !is_placed[unknown]);
        levels.extend(unplaced.map(|unknown| level(slot(unknown), 0)));
        let mut frames = vec![Frame::default(); levels.len()];
        frames[0].choices = Choices::new(DigitSet::only(0));
        Self { base, others, levels, frames, depth: 0 }
    }

    /// The total with which the next level starts, unless a column on the way is wrong.
    fn carry_on(&self, level: &Level, total: i64, digits: &[u8]) -> Option<i64> {
        level.next_columns.iter().try_fold(total, |total, column| {
            let (carry, digit) = self.divide(total);
            let known = column.known.iter().map(|&(u, multiple)| multiple * i64::from(digits[u]));
            (digit == 0).then(|| carry + column.printed + known.sum::<i64>())
        })
    }

    /// Dividing by a constant compiles to a multiplication, so base ten has a path of its own.
    fn divide(&self, total: i64) -> (i64, usize) {
        let carry =
            if self.base == 10 { total.div_euclid(10) } else { total.div_euclid(self.base) };
        (carry, (total - carry * self.base) as usize)
    }
}

/// The printed total of a column, and how many times each unknown is added in it.
fn column(puzzle: &Cryptarithm, sum: &Sum, place: usize) -> (i64, Vec<(UnknownId, i64)>) {
    let (mut printed, mut multiples) = (0, Vec::<(UnknownId, i64)>::new());
    for &(multiple, word) in &sum.terms {
        match puzzle.words[word].at(place) {
            Some(Symbol::Digit(digit)) => printed += multiple * i64::from(digit),
            Some(Symbol::Unknown(unknown)) => match multiples.iter_mut().find(|m| m.0 == unknown) {
                Some(entry) => entry.1 += multiple,
                None => multiples.push((unknown, multiple)),
            },
            None => {}
        }
    }
    multiples.retain(|entry| entry.1 != 0);
    (printed, multiples)
}

impl Walk for Columns {
    fn resume(&mut self, puzzle: &Cryptarithm, trail: &mut Trail) -> Halt {
        while trail.fuel > 0 {
            let (level, frame) = (&self.levels[self.depth], &mut self.frames[self.depth]);
            let Some(digit) = frame.choices.take() else {
                let Some(above) = self.depth.checked_sub(1) else { return Halt::Finished };
                self.depth = above;
                continue;
            };
            trail.fuel -= 1;
            if self.depth > 0 {
                trail.nodes += 1;
                trail.digits[level.slot.unknown] = digit;
            }
            let taken = level.slot.take(frame.taken, digit);
            let total = frame.total + level.multiple * i64::from(digit);
            let Some(total) = self.carry_on(level, total, &trail.digits) else { continue };
            let Some(next) = self.levels.get(self.depth + 1) else {
                if total == 0 && self.others.hold(puzzle, trail) && trail.accept() {
                    return Halt::Solution;
                }
                continue;
            };
            let mut candidates = next.slot.candidates(taken);
            if !next.closing.is_empty() {
                candidates = candidates & next.closing[self.divide(total).1];
            }
            if !candidates.is_empty() {
                self.depth += 1;
                self.frames[self.depth] = Frame { choices: Choices::new(candidates), taken, total };
            }
        }
        Halt::OutOfFuel
    }

    fn progress(&self) -> f64 {
        let frames = self.frames[..=self.depth].iter().rev();
        frames.fold(0.0, |below, frame| frame.choices.progress(below))
    }
}
