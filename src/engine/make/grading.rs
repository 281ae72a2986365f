//! How hard a puzzle is, as its reasoning shows.

pub use crate::cryptarithm::derive::Difficulty;
use crate::{
    cryptarithm::{derive, notation, proof::Lesson},
    engine::explain,
    explanation::Grade,
};

/// A puzzle that the reasoning cannot finish is at least as hard as any other.
pub const UNEXPLAINED: Difficulty =
    Difficulty { grade: Grade::Expert, effort: u32::MAX, lesson: Lesson::Factors };

pub async fn difficulty(text: &str) -> Difficulty {
    difficulty_up_to(text, Grade::Expert).await
}

/// A puzzle that is plainly harder than the ceiling is soon given up, and counts as expert.
pub async fn difficulty_up_to(text: &str, ceiling: Grade) -> Difficulty {
    let Ok(puzzle) = notation::read(text) else { return UNEXPLAINED };
    let proof = explain::reason(puzzle, explain::Task::default(), ceiling).await.proof;
    proof.ok().and_then(|proof| derive::difficulty(&proof)).unwrap_or(UNEXPLAINED)
}
