//! How hard a puzzle is, as its reasoning shows.

use super::pause;
use crate::{
    cryptarithm::{derive::grade, notation, proof::in_order},
    engine::{
        explain::{self, Reasoning},
        paused::Paused,
    },
    explanation::Grade,
    language::Lang,
};

/// The grade, then the number of steps.
pub type Difficulty = (Grade, usize);

/// A puzzle that the reasoning cannot finish is at least as hard as any other.
const UNEXPLAINED: Difficulty = (Grade::Expert, usize::MAX);

pub struct Grading(Option<Paused<Reasoning>>);

impl Grading {
    pub fn of(text: &str) -> Self {
        let puzzle = notation::read(text).ok();
        Self(puzzle.and_then(|puzzle| explain::reason(puzzle, Vec::new(), Lang::En).ok()))
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Option<Difficulty> {
        let Some(work) = &mut self.0 else { return Some(UNEXPLAINED) };
        let Reasoning { proof, .. } = work.resume()?;
        Some(grade(&proof).map_or(UNEXPLAINED, |grade| (grade, in_order(&proof.steps).len())))
    }
}

pub async fn difficulty(text: &str) -> Difficulty {
    let mut grading = Grading::of(text);
    loop {
        pause().await;
        if let Some(difficulty) = grading.advance() {
            return difficulty;
        }
    }
}
