//! What the search says of a puzzle's question, to mark answers by.

use crate::{
    engine::{Event, Status, solve, square},
    language::Lang,
    paused::pause,
    reader::{Answer, Problem},
    square::summary::Outcome,
};

/// Past this many slices of search, the question is left unsettled.
const MOST_SLICES: usize = 20_000;

#[derive(Default)]
pub struct Truth {
    pub values: Vec<String>,
    count: String,
    /// Of a cryptarithm. It reaches the `max` or the `min`, if there is one.
    pub solution: Option<Vec<u8>>,
}

impl Truth {
    pub fn answer(&self) -> Answer<'_> {
        Answer { values: &self.values, count: &self.count }
    }
}

pub async fn find(problem: &Problem, text: &str, lang: Lang) -> Option<Truth> {
    (problem.has_a_question() || problem.choices.is_some()).then_some(())?;
    let job = match problem.is_square() {
        true => square::start(square::Task::key(text), lang),
        false => {
            solve::start(solve::Task { text: text.into(), limit: 1, ..Default::default() }, lang)
        }
    };
    let (mut job, mut events, mut slices) = (job.ok()?, Vec::new(), 0..MOST_SLICES);
    while job.advance(&mut events) == Status::Working {
        slices.next()?;
        pause().await;
    }
    let (mut truth, mut is_settled) = (Truth::default(), false);
    for event in events {
        match event {
            Event::Solve(solve::Event::Found(mut found)) => truth.solution = found.pop(),
            Event::Solve(solve::Event::Summary(summary)) => {
                is_settled = summary.outcome != solve::Outcome::Unfinished;
                (truth.values, truth.count) = (summary.answer, summary.count.to_string());
            }
            Event::Square(square::Event::Summary(summary)) => {
                is_settled = summary.outcome != Outcome::Unfinished;
                truth.count = summary.count.map_or(String::new(), |count| count.to_string());
                truth.values = summary.answer;
            }
            _ => {}
        }
    }
    is_settled.then_some(truth)
}
