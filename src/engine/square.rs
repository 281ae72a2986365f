//! Solves and explains a magic square.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{language::Lang, refusal::Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: String,
    pub want: Want,
    /// How many solutions to pass over before listing any.
    pub skip: u64,
    /// How many solutions to list. All are counted.
    pub limit: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    /// `Found` events, then a `Summary`. `Job::report` gives the summary so far.
    Solutions,
    /// One `Explained` event.
    Reasoning,
    /// One `Explained` event, which finds M, A and B where the square is an ordinary 3×3.
    SecondMethod,
}

impl Task {
    pub fn solve(text: &str, limit: u64) -> Self {
        Self { text: text.to_owned(), want: Want::Solutions, skip: 0, limit }
    }

    pub fn explain(text: &str) -> Self {
        Self { want: Want::Reasoning, ..Self::solve(text, 0) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// A family lists one member, as an example.
    Found(Solution),
    /// Replaces any earlier summary.
    Summary(Box<Summary>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// In the puzzle notation: `8 1 6 | 3 5 7 | 4 9 2`.
    pub text: String,
    /// In reading order, as they are shown.
    pub cells: Vec<String>,
    /// Each letter with its exact value, such as `-7` or `8/5`.
    pub letters: Vec<(String, String)>,
    /// Rotations and reflections of one square follow one another, and share this number.
    pub class: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The puzzle as it was read.
    pub puzzle: String,
    /// `unique`, `several`, `family`, `none` or `unfinished`.
    pub outcome: String,
    /// Solutions so far. A family has no count.
    pub count: Option<u64>,
    /// A family's number of parameters.
    pub free: Option<u32>,
    /// The values of the `?` or of `find`, exact and ascending. Empty when there is no answer.
    pub answer: Vec<String>,
    /// In reading order, a cell's exact number where all solutions agree, and else an empty text.
    pub grid: Vec<String>,
    /// The grid to show: what all solutions share, or the general form of a family.
    pub cells: Vec<String>,
    /// The letters of the general form, each with its value in the family's example.
    pub parameters: Vec<(String, String)>,
    /// The result in words, as markup. The first sentence is the headline.
    pub sentences: Vec<String>,
    /// How much of the search is done, in thousandths.
    pub progress: u32,
}

pub fn start(_task: Task, _lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    Err(Refusal::default())
}
