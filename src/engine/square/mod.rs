//! Solves, explains and marks a magic square.

#[cfg(test)]
mod campaign;
mod explaining;
#[cfg(test)]
mod guard;
#[cfg(test)]
mod lesson_tests;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod marking;
#[cfg(test)]
mod play_tests;
mod playing;
pub mod reasoning;
mod solving;
#[cfg(test)]
mod tests;

#[cfg(any(test, fuzzing))]
pub use explaining::explain;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{
    language::Lang,
    reader,
    refusal::Refusal,
    square::{
        puzzle::{Number, Square},
        summary::{Solution, Summary},
        words::{Advice, Remark},
    },
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: String,
    /// The solutions to send as `Found` events, by rank. A `Summary` of them all follows, and
    /// `Job::report` gives the summary so far.
    pub listed: Range<u64>,
    /// The work is bounded, as an answer key needs: the count may then be a lower bound.
    pub is_bounded: bool,
}

impl Task {
    pub fn solve(text: &str, limit: u64) -> Self {
        Self { text: text.into(), listed: 0..limit, is_bounded: false }
    }

    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn key(text: &str) -> Self {
        Self { is_bounded: true, ..Self::solve(text, 0) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// A family lists one member, as an example.
    Found(Solution),
    /// Replaces any earlier summary.
    Summary(Box<Summary>),
    Remark(Box<Remark>),
    /// With the solution that it leads towards, which spares the next hint a search.
    Advice(Box<Advice>, Vec<Number>),
}

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    Ok(start_on(reader::square(&task.text, lang)?, task, lang))
}

/// As [`start`], for a caller that has already read the text: `task.text` is ignored.
pub fn start_on(square: Square, task: Task, lang: Lang) -> Box<dyn Job> {
    Box::new(match task.is_bounded {
        true => solving::Solving::bounded(square, lang),
        false => solving::Solving::new(square, lang, task.listed),
    })
}
