//! How hard a puzzle is, as its reasoning shows.

use super::pause;
use crate::{
    engine::{Event, Job, Status, explain},
    explanation::Grade,
    language::Lang,
};

/// The grade, then the number of steps.
pub type Difficulty = (Grade, usize);

/// A puzzle that the reasoning cannot finish is at least as hard as any other.
const UNEXPLAINED: Difficulty = (Grade::Expert, usize::MAX);

pub struct Grading(Option<Box<dyn Job>>);

impl Grading {
    pub fn of(text: &str) -> Self {
        Self(explain::start(explain::Task { text: text.into(), known: Vec::new() }, Lang::En).ok())
    }

    /// Does one slice of work.
    pub fn advance(&mut self) -> Option<Difficulty> {
        let mut events = Vec::new();
        if self.0.as_mut().is_some_and(|job| job.advance(&mut events) == Status::Working) {
            return None;
        }
        let Some(Event::Explained(explanation)) = events.pop() else { return Some(UNEXPLAINED) };
        Some(explanation.grade.map_or(UNEXPLAINED, |grade| (grade, explanation.in_order().len())))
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
