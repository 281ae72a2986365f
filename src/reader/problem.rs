//! What the reader makes of a text.

use super::{
    choices::{Choices, Wanted},
    clause::{Clause, Role},
};
use crate::{
    cryptarithm::{notation::Span, puzzle::Cryptarithm},
    refusal::Refusal,
    square::{notation::Draft, puzzle::Square},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Cryptarithm(Cryptarithm),
    Square(Square),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Or why the text is refused or asked about.
    pub puzzle: Result<Puzzle, Refusal>,
    /// The puzzle as far as it is read, while a question waits. It may be set out, and never solved.
    pub pending: Option<Puzzle>,
    /// The grid and the conditions of a text that is meant as a magic square, be it a faulty one.
    pub form: Option<Draft>,
    /// Where that grid stands among sentences.
    pub grid: Option<Span>,
    /// In the order of the text.
    pub clauses: Vec<Clause>,
    pub choices: Option<Choices>,
    /// With the question that says so.
    pub wanted: Option<(Wanted, Clause)>,
    /// Other puzzles that a text which was taken may mean.
    pub others: Vec<String>,
}

impl Default for Problem {
    fn default() -> Self {
        Self::of(Err(Refusal::default()))
    }
}

impl Problem {
    pub fn of(puzzle: Result<Puzzle, Refusal>) -> Self {
        Self {
            puzzle,
            pending: None,
            form: None,
            grid: None,
            clauses: Vec::new(),
            choices: None,
            wanted: None,
            others: Vec::new(),
        }
    }

    pub fn cryptarithm(&self) -> Option<&Cryptarithm> {
        if let Ok(Puzzle::Cryptarithm(puzzle)) = &self.puzzle { Some(puzzle) } else { None }
    }

    /// The puzzle to show, whether or not it may be solved.
    pub fn set_out(&self) -> Option<&Puzzle> {
        self.puzzle.as_ref().ok().or(self.pending.as_ref())
    }

    /// Whether the text has more than notation.
    pub fn has_sentences(&self) -> bool {
        self.clauses.iter().any(|clause| clause.role != Role::Notation)
    }

    pub fn not_read(&self) -> Vec<Clause> {
        self.clauses.iter().copied().filter(|clause| clause.role == Role::NotRead).collect()
    }

    /// Each clause as it was typed, with its role. Plain notation is none.
    pub fn typed_clauses(&self, text: &str) -> Vec<(Role, String)> {
        let clauses = || self.clauses.iter().filter(|clause| clause.role != Role::Notation);
        let symbols: Vec<char> = clauses().next().map_or(Vec::new(), |_| text.chars().collect());
        let typed = |clause: &Clause| match &self.choices {
            Some(choices) if choices.at == clause.at && clause.role == Role::Used => {
                choices.written()
            }
            _ => clause.typed(&symbols),
        };
        clauses().map(|clause| (clause.role, typed(clause))).collect()
    }

    /// A puzzle in the notation, followed by what the notation cannot say of this problem's `text`:
    /// the question if the options depend on its words, and the options.
    pub fn with_options(&self, written: String, text: &str) -> String {
        let question = self.wanted.filter(|_| self.choices.is_some());
        let question = question.map(|(_, clause)| clause.typed(&Vec::from_iter(text.chars())));
        let options = self.choices.iter().map(Choices::written);
        [written].into_iter().chain(question).chain(options).collect::<Vec<_>>().join("\n")
    }
}

/// What only the page asks.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
impl Problem {
    pub fn is_square(&self) -> bool {
        self.form.is_some()
    }

    pub fn shown_cryptarithm(&self) -> Option<&Cryptarithm> {
        if let Puzzle::Cryptarithm(puzzle) = self.set_out()? { Some(puzzle) } else { None }
    }

    /// The puzzle as it is put to a reader. "Which cannot be A?" is solved by finding A, and does not ask that.
    pub fn as_posed(&self, puzzle: &Cryptarithm) -> Cryptarithm {
        Cryptarithm {
            find: puzzle.find.clone().filter(|_| self.asks_for_values()),
            ..puzzle.clone()
        }
    }

    pub fn square_as_posed(&self, square: &Square) -> Square {
        Square {
            question: square.question.clone().filter(|_| self.asks_for_values()),
            ..square.clone()
        }
    }

    fn asks_for_values(&self) -> bool {
        self.wanted.is_none() || self.choices.is_none()
    }

    pub fn square(&self) -> Option<&Square> {
        if let Ok(Puzzle::Square(square)) = &self.puzzle { Some(square) } else { None }
    }
}
