//! What a player has written, read against the puzzle.

use super::slip::{self, Slip};
use crate::paused::pause;
use crate::square::{
    derive::forced,
    notation::{Problem, read_entry},
    proof::{Board, Step},
    puzzle::{Fault, Number, Slot, Square, Value},
    search::Search,
};

/// How many slices of search may go into showing that every solution has the same `?`.
const ROUNDS_TO_SETTLE: usize = 200;

/// The cells that the player fills: those not given, and those whose letters come to a number.
pub fn open_cells(square: &Square) -> Vec<bool> {
    let letters = (!square.letters.is_empty()).then(|| forced(square).0.letters);
    let is_open = |clue: &Option<Value>| match (clue, &letters) {
        (Some(clue), Some(letters)) => {
            clue.number().is_none() && letters.apply(clue).number().is_some()
        }
        _ => clue.is_none(),
    };
    square.clues()[..square.cell_count()].iter().map(is_open).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// With what was typed.
    Unreadable(Slot, String, Problem),
    /// With the grid as it stands.
    Broken(Fault, Vec<Option<Value>>),
    /// The cell holds what this slip gives.
    Slipped(Slot, Slip),
    /// The `?` is filled, and this cell, be it that one, cannot be right.
    WrongAnswer(Slot),
    /// A `?` holds a right expression, in letters that the puzzle fixes.
    Unreduced,
    /// No rule is broken, and this many cells are empty.
    Unfinished(usize),
    /// Every `?` is right, and nothing else is asked for.
    Answered,
    /// With the magic sum.
    Solved(Value),
}

pub struct Entries<'a> {
    pub square: &'a Square,
    /// What the givens force.
    pub(super) truth: Board<'a>,
    open: Vec<bool>,
    /// The givens and the entries.
    cells: Vec<Option<Value>>,
    /// The same with their letters as written, even those that the puzzle fixes.
    written: Vec<Option<Value>>,
    typed: Vec<String>,
}

impl<'a> Entries<'a> {
    /// `typed` has a text for each cell, empty where the player has written nothing.
    pub fn read(square: &'a Square, typed: &[String]) -> Result<Self, (Slot, Problem)> {
        let (truth, open) = (forced(square).0, open_cells(square));
        let (mut cells, mut written) = (Vec::new(), Vec::new());
        for (cell, &is_open) in open.iter().enumerate() {
            let value = match typed.get(cell).map_or("", |entry| entry.trim()) {
                _ if !is_open => square.givens[cell].clone(),
                "" => None,
                entry => Some(read_entry(square, entry).map_err(|problem| (cell, problem))?),
            };
            let reduced = value.as_ref().map(|value| truth.letters.apply(value));
            // Such an expression is no answer yet, so its cell is still to be filled.
            let is_halfway =
                square.asked.contains(&cell) && reduced != value && reduced == truth.known[cell];
            cells.push(reduced.filter(|_| !is_halfway));
            written.push(value);
        }
        Ok(Self { square, truth, open, cells, written, typed: typed.to_vec() })
    }

    pub fn empty(&self) -> Vec<Slot> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect()
    }

    /// Whether it is a `?` whose expression has yet to be worked out.
    fn is_halfway(&self, slot: Slot) -> bool {
        self.cells.get(slot) == Some(&None) && self.written[slot].is_some()
    }

    /// Whether a solution of the puzzle has everything that is written.
    pub fn agree_with(&self, solution: &[Number]) -> bool {
        let agrees = |(cell, number): (&Option<Value>, &Number)| {
            cell.as_ref().is_none_or(|value| value.number() == Some(number))
        };
        solution.len() == self.cells.len()
            && self.cells.iter().zip(solution).all(agrees)
            && self.square.is_solved_by(solution)
    }

    pub async fn verdict(&self) -> Verdict {
        if let Some((cell, slip)) = self.slip() {
            return Verdict::Slipped(cell, slip);
        }
        if let Some(fault) = self.fault() {
            return Verdict::Broken(fault, self.cells.clone());
        }
        if let Some(cell) = self.square.asked.iter().copied().find(|&cell| self.differs(cell)) {
            return Verdict::WrongAnswer(cell);
        }
        if (0..self.cells.len()).any(|cell| self.is_halfway(cell)) {
            return Verdict::Unreduced;
        }
        match (self.empty().len(), self.square.totals(&self.cells).swap_remove(0)) {
            (0, Some(sum)) => Verdict::Solved(sum),
            _ if self.is_answered().await => {
                let is_dead_end = Search::refutes(&self.continued(self.cells.len())).await;
                self.wrong_entry(is_dead_end).await.map_or(Verdict::Answered, Verdict::WrongAnswer)
            }
            (left, _) => Verdict::Unfinished(left),
        }
    }

    /// A wrong entry that a common slip gives, from the cells that are right.
    pub fn slip(&self) -> Option<(Slot, Slip)> {
        let wrong = Vec::from_iter((0..self.cells.len()).filter(|&cell| self.differs(cell)));
        let mut board = self.truth.clone();
        board.known[..self.cells.len()].clone_from_slice(&self.cells);
        wrong.iter().for_each(|&cell| board.known[cell] = None);
        let explained = |&cell: &Slot| {
            Some((
                cell,
                slip::find(&board, cell, self.cells[cell].as_ref()?, self.typed.get(cell)?)?,
            ))
        };
        wrong.iter().filter(|&&cell| self.open[cell]).find_map(explained)
    }

    /// A broken rule. Lines are held to the true magic sum, and not to that of most lines.
    fn fault(&self) -> Option<Fault> {
        let (square, cells) = (self.square, &self.cells);
        let sum = self.truth.known[square.sum_slot()].as_ref();
        let line = sum.and_then(|sum| square.lines_missing(sum, cells).into_iter().next());
        line.or_else(|| square.fault(cells))
    }

    /// Whether the cell holds something else than the givens force.
    fn differs(&self, cell: Slot) -> bool {
        let both = self.cells[cell].as_ref().zip(self.truth.known[cell].as_ref());
        both.is_some_and(|(written, forced)| written != forced)
    }

    pub fn entered(&self) -> Vec<Slot> {
        (0..self.cells.len())
            .filter(|&cell| self.open[cell] && self.cells[cell].is_some())
            .collect()
    }

    /// The puzzle with the entries before cell `end` as further givens.
    pub fn continued(&self, end: Slot) -> Square {
        self.with_entries(&Vec::from_iter(self.entered().into_iter().filter(|&cell| cell < end)))
    }

    /// The puzzle with the entries of these cells as further givens.
    pub fn with_entries(&self, cells: &[Slot]) -> Square {
        let mut square = Square { question: None, ..self.square.clone() };
        let is_entered = |cell: Slot| cells.contains(&cell);
        // An entry in a cell like 2n − 9 shows that the player has found n.
        let knows_letters = cells.iter().any(|&cell| self.square.clues()[cell].is_some());
        for (slot, clue) in square.clues().into_iter().enumerate() {
            if is_entered(slot) {
                let entries = if knows_letters { &self.cells } else { &self.written };
                square.givens[slot] = entries[slot].clone();
            } else if self.is_halfway(slot) && !knows_letters {
                square.givens[slot] = self.written[slot].clone();
            } else if let Some(clue) = clue.filter(|_| knows_letters) {
                square.givens[slot] = Some(self.truth.letters.apply(&clue));
            }
        }
        square.asked.retain(|&cell| square.givens[cell] == self.square.givens[cell]);
        square
    }

    /// An entry that no solution has, or else the first that cannot go with those before it.
    /// `is_dead_end` tells that a search has shown all the entries together to lead nowhere.
    pub async fn wrong_entry(&self, is_dead_end: bool) -> Option<Slot> {
        let entered = self.entered();
        if let Some(&cell) = entered.iter().find(|&&cell| self.differs(cell)) {
            return Some(cell);
        }
        let (last, earlier) = entered.split_last()?;
        if !is_dead_end && !self.is_refuted(&self.continued(last + 1)) {
            return None;
        }
        // Entries that lead nowhere still do with more of them, so the range can be halved.
        let mut suspects = 0..earlier.len();
        while !suspects.is_empty() {
            let middle = suspects.start.midpoint(suspects.end);
            let continued = self.continued(earlier[middle] + 1);
            if self.is_refuted(&continued) || Search::refutes(&continued).await {
                suspects.end = middle;
            } else {
                suspects.start = middle + 1;
            }
            pause().await;
        }
        Some(entered[suspects.start])
    }

    /// Whether the lines clash, or fix a letter that the puzzle leaves free.
    fn is_refuted(&self, continued: &Square) -> bool {
        let ((board, steps), clues) = (forced(continued), self.square.clues());
        let is_pinned = |letter: usize| {
            self.truth.letters.is_free(letter)
                && clues.iter().flatten().any(|clue| clue.has(letter))
                && !board.letters.is_free(letter)
        };
        steps.last().is_some_and(Step::is_contradiction)
            || (0..self.square.letters.len()).any(is_pinned)
    }

    /// Whether only the `?` cells are asked for, and each holds what every solution has there.
    async fn is_answered(&self) -> bool {
        let (square, asked) = (self.square, &self.square.asked);
        let is_filled = |&cell: &Slot| self.cells[cell].is_some();
        if asked.is_empty() || square.question.is_some() || !asked.iter().all(is_filled) {
            return false;
        }
        if asked.iter().all(|&cell| self.cells[cell] == self.truth.known[cell]) {
            return true;
        }
        // The lines alone do not force it, but the conditions may.
        let mut search = Search::new(square);
        for _ in 0..if square.is_linear() { 0 } else { ROUNDS_TO_SETTLE } {
            let has_more = search.advance(&mut |_, _| {});
            let shared = &search.findings.shared;
            let is_shared = |&cell: &Slot| shared[cell].clone().map(Value::of) == self.cells[cell];
            if !shared.is_empty() && !asked.iter().all(is_shared) {
                break;
            }
            if !has_more {
                return search.findings.is_complete && !shared.is_empty();
            }
            pause().await;
        }
        false
    }
}
