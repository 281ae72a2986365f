//! When a line of reasoning may stop.

use super::board::{Board, State};
use crate::cryptarithm::{
    proof::{Argument, Obstacle, Subject, Values},
    puzzle::{Expr, Extreme, Fault, Sign, UnknownId},
};

/// What the search found. It tells the reasoning when to stop, and is never a reason.
#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// At least this many solutions. With `max` or `min`, only the best ones count.
    pub count: u64,
    /// Some of them.
    pub solutions: Vec<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Contradiction,
    /// Every unknown is known, or the last one can be any of its digits.
    Filled,
    /// By the index of a solution that shows the answer to occur.
    Answered(usize),
    Outdone {
        bound: i64,
        best: i64,
    },
}

pub struct Goal<'a> {
    subject: &'a Subject,
    solutions: &'a [Vec<u8>],
    /// The unknowns of `find`, `max` and `min`, if there is a question and a solution.
    asked: Option<Vec<UnknownId>>,
    best: Option<i64>,
}

impl<'a> Goal<'a> {
    pub fn new(subject: &'a Subject, outlook: &'a Outlook) -> Self {
        let puzzle = &subject.puzzle;
        let has_question = puzzle.find.is_some() || puzzle.extreme.is_some();
        let asked = (has_question && !outlook.solutions.is_empty())
            .then(|| puzzle.unknowns_in(&puzzle.words_asked()).collect());
        let mut goal = Self { subject, solutions: &outlook.solutions, asked, best: None };
        let as_values = |digits: &Vec<u8>| {
            digits.iter().map(|&digit| Values::only(digit.into())).collect::<Vec<_>>()
        };
        goal.best = outlook.solutions.first().and_then(|best| goal.utmost(&as_values(best)));
        goal
    }

    pub fn has_question(&self) -> bool {
        self.asked.is_some()
    }

    pub fn is_asked(&self, unknown: UnknownId) -> bool {
        self.asked.as_ref().is_some_and(|asked| asked.contains(&unknown))
    }

    pub fn wants_greatest(&self) -> bool {
        matches!(self.subject.puzzle.extreme, Some((Extreme::Max, _)))
    }

    /// The best that the subject of `max` or `min` could be, if it only adds and subtracts words.
    fn utmost(&self, values: &[Values]) -> Option<i64> {
        let puzzle = &self.subject.puzzle;
        let word = |expr: &Expr, high: bool| {
            let Expr::Word(word) = expr else { return None };
            puzzle.words[*word].symbols.iter().try_fold(0i64, |value, symbol| {
                let digit = symbol
                    .unknown()
                    .map_or_else(|| symbol.digit(&[]).into(), |unknown| values[unknown].end(high));
                value.checked_mul(puzzle.base.into())?.checked_add(digit.into())
            })
        };
        match &puzzle.extreme.as_ref()?.1 {
            Expr::Sum(terms) => terms.iter().try_fold(0i64, |total, (sign, term)| match sign {
                Sign::Plus => total.checked_add(word(term, self.wants_greatest())?),
                Sign::Minus => total.checked_sub(word(term, !self.wants_greatest())?),
            }),
            expr => word(expr, self.wants_greatest()),
        }
    }

    pub fn reached(&self, board: &Board, state: &State) -> Option<Ending> {
        if state.contradictory {
            return Some(Ending::Contradiction);
        }
        if let Some((best, bound)) =
            self.best.and_then(|best| Some((best, self.utmost(&state.values)?)))
            && (if self.wants_greatest() { bound < best } else { bound > best })
        {
            return Some(Ending::Outdone { bound, best });
        }
        if (0..self.subject.unknown_count()).all(|unknown| !state.is_open(unknown)) {
            return Some(Ending::Filled);
        }
        self.asked.as_ref().filter(|asked| asked.iter().all(|&unknown| !state.is_open(unknown)))?;
        let belongs = |digits: &Vec<u8>| {
            let mut belongs = digits
                .iter()
                .zip(&state.values)
                .all(|(&digit, values)| values.contains(digit.into()));
            board.each_order(state.ordered, &mut |small, large| {
                belongs &= digits[small] < digits[large]
            });
            belongs
        };
        self.solutions.iter().position(belongs).map(Ending::Answered)
    }

    /// As [`Self::reached`], and also when the last unknown is free, which is slower to see.
    pub fn reached_at_rest(&self, board: &Board, state: &State) -> Option<Ending> {
        self.reached(board, state).or_else(|| {
            let open = (0..self.subject.unknown_count()).filter(|&unknown| state.is_open(unknown));
            let is_free = open.count() == 1
                && self
                    .fillings(state)
                    .iter()
                    .all(|digits| self.subject.puzzle.verify(digits).is_ok());
            is_free.then_some(Ending::Filled)
        })
    }

    /// The ways to fill in a state that has at most one unknown left.
    fn fillings(&self, state: &State) -> Vec<Vec<u8>> {
        let unknowns = &state.values[..self.subject.unknown_count()];
        let last =
            unknowns.iter().copied().find(|values| values.len() > 1).unwrap_or(Values::only(0));
        last.map(|digit| {
            unknowns.iter().map(|values| values.single().unwrap_or(digit) as u8).collect()
        })
        .collect()
    }

    /// The step that ends the reasoning. A contradiction needs none: a step has just shown it.
    pub fn last_word(&self, ending: Ending, state: &State) -> Option<Argument> {
        Some(match ending {
            Ending::Contradiction => return None,
            Ending::Answered(index) => Argument::Answered(self.solutions[index].clone()),
            Ending::Outdone { bound, best } => Argument::Outdone { bound, best },
            Ending::Filled => {
                let mut fillings = self.fillings(state);
                match self.subject.puzzle.verify(&fillings[0]) {
                    Ok(()) => Argument::Solved(fillings),
                    Err(Fault::TooLarge) => Argument::LeftToSearch(Obstacle::ManyCases),
                    Err(fault) => Argument::Rejected(fillings.swap_remove(0), fault),
                }
            }
        })
    }
}
