//! How hard a puzzle is, as its reasoning shows.

use super::pause;
use crate::{
    cryptarithm::{derive, notation, proof::Lesson},
    engine::{
        explain::{self, Reasoning},
        paused::Paused,
    },
    explanation::Grade,
    language::Lang,
};

pub use crate::cryptarithm::derive::Difficulty;

/// A puzzle that the reasoning cannot finish is at least as hard as any other.
pub const UNEXPLAINED: Difficulty =
    Difficulty { grade: Grade::Expert, effort: u32::MAX, lesson: Lesson::Factors };

pub struct Grading(Option<Paused<Reasoning>>);

impl Grading {
    /// A puzzle that is plainly harder than the ceiling is soon given up, and counts as expert.
    pub fn up_to(text: &str, ceiling: Grade) -> Self {
        let puzzle = notation::read(text).ok();
        Self(puzzle.and_then(|puzzle| {
            explain::reason(puzzle, explain::Task::default(), ceiling, Lang::En).ok()
        }))
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Option<Difficulty> {
        let Some(work) = &mut self.0 else { return Some(UNEXPLAINED) };
        let Reasoning { proof, .. } = work.resume()?;
        Some(proof.ok().and_then(|proof| derive::difficulty(&proof)).unwrap_or(UNEXPLAINED))
    }
}

pub async fn difficulty(text: &str) -> Difficulty {
    difficulty_up_to(text, Grade::Expert).await
}

pub async fn difficulty_up_to(text: &str, ceiling: Grade) -> Difficulty {
    let mut grading = Grading::up_to(text, ceiling);
    loop {
        pause().await;
        if let Some(difficulty) = grading.advance() {
            return difficulty;
        }
    }
}
