//! Tasks in, events out: the one protocol of the worker and the command line.
//!
//! The engine never reads a clock. A shell calls [`Job::advance`] for as long as it cares to, so
//! streaming, time limits and cancelling all come down to not calling it again.

pub mod explain;
pub mod make;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod marking;
pub mod nearby;
pub mod race;
pub mod solve;
pub mod square;

use serde::{Deserialize, Serialize};

use crate::{explanation::Explanation, language::Lang, paused::Paused, refusal::Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// The solutions of a cryptarithm.
    Solve(solve::Task),
    /// The reasoning for a cryptarithm.
    Explain(explain::Task),
    /// Rules close to those of a cryptarithm that has no solution, under which it has one.
    Nearby(nearby::Task),
    /// The three ways for a computer, side by side.
    Race(race::Task),
    /// New puzzles.
    Make(make::Task),
    /// The solutions of a magic square.
    Square(square::Task),
    /// The reasoning for a magic square, or a hint.
    SquareReasoning(square::reasoning::Task),
    /// What pupils' answers to a puzzle of either kind are worth.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    Mark(marking::Task),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The reasoning for either kind of puzzle, once the checker has accepted it.
    Explained(Box<Explanation>),
    Solve(solve::Event),
    Nearby(nearby::Event),
    Race(race::Event),
    Make(make::Event),
    Square(square::Event),
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    Marked(Vec<marking::Mark>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    Working,
    Done,
}

pub trait Job {
    /// Does a short slice of work, and appends what it has to report.
    fn advance(&mut self, events: &mut Vec<Event>) -> Status;

    /// Appends running totals. A shell asks once a time slice, and when it stops a job early.
    fn report(&mut self, _events: &mut Vec<Event>) {}
}

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    match task {
        Task::Solve(task) => solve::start(task, lang),
        Task::Explain(task) => explain::start(task, lang),
        Task::Nearby(task) => nearby::start(task, lang),
        Task::Race(task) => race::start(task, lang),
        Task::Make(task) => make::start(task, lang),
        Task::Square(task) => square::start(task, lang),
        Task::SquareReasoning(task) => square::reasoning::start(task, lang),
        #[cfg(any(target_arch = "wasm32", test, fuzzing))]
        Task::Mark(task) => marking::start(task, lang),
    }
}

/// A job that has one event to send, at its end.
fn once(work: impl Future<Output = Event> + 'static) -> Box<dyn Job> {
    Box::new(Paused::new(work))
}

impl Job for Paused<Event> {
    fn advance(&mut self, events: &mut Vec<Event>) -> Status {
        let Some(event) = self.resume() else { return Status::Working };
        events.push(event);
        Status::Done
    }
}
