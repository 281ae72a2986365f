//! What the ways of searching have in common.

use super::machine;
use crate::cryptarithm::puzzle::{Cryptarithm, DigitSet, Fault, UnknownId};

/// The fuel that one check in exact big-number arithmetic uses, where a plain node uses 1.
pub const EXACT_CHECK_FUEL: i64 = 500;

/// Why a search has handed back control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Solution,
    OutOfFuel,
    Finished,
}

/// A walk through assignments of digits. It keeps its own stack, so that it can stop anywhere.
pub trait Walk {
    fn resume(&mut self, puzzle: &Cryptarithm, trail: &mut Trail) -> Halt;

    /// The share of the tree that is behind it, from 0 to 1.
    fn progress(&self) -> f64;
}

/// The current digits and the running totals.
#[derive(Default)]
pub struct Trail {
    pub digits: Vec<u8>,
    pub nodes: u64,
    pub count: u64,
    /// The work left before the next pause.
    pub fuel: i64,
    /// The caller wants the count alone, so solutions need not be visited.
    pub counting: bool,
    /// Some digits were let through unjudged, so whole assignments must be verified from now on.
    pub doubtful: bool,
    /// An assignment could be neither accepted nor rejected.
    pub too_large: bool,
}

impl Trail {
    /// Counts the current digits as a solution, and says whether the caller wants to see them.
    pub fn accept(&mut self) -> bool {
        self.count = self.count.saturating_add(1);
        !self.counting
    }

    /// Judges the current digits by the puzzle's own definition of these relations.
    pub fn satisfies(&mut self, puzzle: &Cryptarithm, relations: &[usize]) -> bool {
        let mut unjudged = false;
        for &relation in relations {
            if let Some(holds) = machine::holds(puzzle, relation, &self.digits) {
                self.fuel -= puzzle.words.len() as i64;
                if holds {
                    continue;
                }
                return false;
            }
            self.fuel -= EXACT_CHECK_FUEL;
            match puzzle.verify_relation(relation, &self.digits) {
                Ok(()) => {}
                Err(Fault::TooLarge) => unjudged = true,
                Err(_) => return false,
            }
        }
        if unjudged {
            // Reaching the limit means multiplying numbers of thousands of digits.
            self.fuel -= 100 * EXACT_CHECK_FUEL;
            self.too_large = true;
        }
        !unjudged
    }
}

/// The digits that earlier choices deny to letters, and to blanks.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Taken(pub [u64; 2]);

/// An unknown in the order of a search, with its part in the rules on sharing digits.
#[derive(Clone, Copy)]
pub struct Slot {
    pub unknown: UnknownId,
    pub domain: DigitSet,
    pub is_blank: bool,
    /// All ones for each kind of unknown that may not share this one's digit.
    denies: [u64; 2],
}

impl Slot {
    /// Stands above the first unknown, with one choice that takes nothing.
    pub const ROOT: Self = Self { unknown: 0, domain: DigitSet(1), is_blank: true, denies: [0; 2] };

    pub fn new(puzzle: &Cryptarithm, unknown: UnknownId, domain: DigitSet) -> Self {
        let is_blank = !puzzle.is_letter(unknown);
        let unlike = puzzle.rules.blanks_unlike_letters;
        let denies = match is_blank {
            _ if puzzle.rules.each_digit_once => [true, true],
            true => [unlike, false],
            false => [!puzzle.rules.repeats, unlike],
        };
        Self { unknown, domain, is_blank, denies: denies.map(|all| u64::from(all).wrapping_neg()) }
    }

    #[inline(always)]
    pub fn candidates(&self, taken: Taken) -> DigitSet {
        self.domain - DigitSet(taken.0[usize::from(self.is_blank)])
    }

    #[inline(always)]
    pub fn take(&self, taken: Taken, digit: u8) -> Taken {
        let bit = 1 << digit;
        Taken([taken.0[0] | bit & self.denies[0], taken.0[1] | bit & self.denies[1]])
    }
}

/// The digits to try at one level of a depth-first search.
#[derive(Clone, Copy, Default)]
pub struct Choices {
    all: DigitSet,
    left: DigitSet,
}

impl Choices {
    pub fn new(all: DigitSet) -> Self {
        Self { all, left: all }
    }

    #[inline(always)]
    pub fn take(&mut self) -> Option<u8> {
        let left = self.left.0;
        self.left.0 &= left.wrapping_sub(1);
        if left == 0 { None } else { Some(left.trailing_zeros() as u8) }
    }

    /// The progress of this level, given that of the choice being explored.
    pub fn progress(&self, below: f64) -> f64 {
        let begun = (self.all - self.left).len();
        if begun == 0 { 0.0 } else { ((begun - 1) as f64 + below) / self.all.len() as f64 }
    }
}

/// The walk of a puzzle that is impossible on its face.
pub struct Impossible;

impl Walk for Impossible {
    fn resume(&mut self, _: &Cryptarithm, _: &mut Trail) -> Halt {
        Halt::Finished
    }

    fn progress(&self) -> f64 {
        1.0
    }
}
