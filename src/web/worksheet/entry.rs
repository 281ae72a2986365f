//! One puzzle of a worksheet, and what the worker has found for the key.

use crate::{
    cryptarithm::{notation, puzzle::Cryptarithm},
    engine::{self, Event, Task, explain, solve},
    explanation::Explanation,
    square::{self, puzzle::Square},
};

pub struct Entry {
    pub text: String,
    pub puzzle: Puzzle,
    /// One solution: a cryptarithm's digits, or a square's cells.
    pub digits: Option<Vec<u8>>,
    pub cells: Vec<String>,
    /// Markup: the answer to the question, and how many solutions there are.
    pub sentences: Vec<String>,
    pub explanation: Option<Box<Explanation>>,
    /// Solving comes first, then explaining.
    tasks_done: usize,
}

pub enum Puzzle {
    Cryptarithm(Box<Cryptarithm>),
    Square(Box<Square>),
    Unreadable,
}

impl Entry {
    pub fn new(text: &str) -> Self {
        let puzzle = match square::notation::is_square(text) {
            true => square::notation::read(text).ok().map(Box::new).map(Puzzle::Square),
            false => notation::read(text).ok().map(Box::new).map(Puzzle::Cryptarithm),
        };
        Self {
            text: text.into(),
            puzzle: puzzle.unwrap_or(Puzzle::Unreadable),
            digits: None,
            cells: Vec::new(),
            sentences: Vec::new(),
            explanation: None,
            tasks_done: 0,
        }
    }

    /// What the key still needs.
    pub fn task(&self, has_reasoning: bool) -> Option<Task> {
        let text = self.text.clone();
        Some(match (&self.puzzle, self.tasks_done) {
            (Puzzle::Cryptarithm(_), 0) => {
                Task::Solve(solve::Task { text, limit: 1, ..solve::Task::default() })
            }
            (Puzzle::Square(_), 0) => Task::Square(engine::square::Task::key(&text)),
            (Puzzle::Cryptarithm(_), 1) if has_reasoning => {
                Task::Explain(explain::Task { text, known: Vec::new() })
            }
            (Puzzle::Square(_), 1) if has_reasoning => {
                Task::SquareReasoning(engine::square::reasoning::Task::explain(&text))
            }
            _ => return None,
        })
    }

    pub fn take(&mut self, event: Event) {
        match event {
            Event::Solve(solve::Event::Found(mut found)) => self.digits = found.pop(),
            Event::Solve(solve::Event::Summary(summary)) => {
                self.sentences = vec![summary.reply, summary.headline];
            }
            Event::Square(engine::square::Event::Summary(summary)) => {
                (self.sentences, self.cells) = (summary.sentences(), summary.key.cells);
            }
            Event::Explained(explanation) => self.explanation = Some(explanation),
            _ => {}
        }
    }

    pub fn finish(&mut self) {
        self.tasks_done += 1;
    }
}
