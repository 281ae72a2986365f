//! Derives, checks and words the reasoning for a cryptarithm.

use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

use serde::{Deserialize, Serialize};

use super::{Event, Job, Status, nearby, solve};
use crate::{
    cryptarithm::{
        check::check,
        derive::{Outlook, derive, grade},
        proof::{Fact, Obstacle, Proof, Subject},
        puzzle::{Cryptarithm, UnknownId},
        words,
    },
    explanation::Explanation,
    language::Lang,
    refusal::Refusal,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: String,
    /// Digits that a player already has. The reasoning starts from them, so that its first steps
    /// are a hint. They must all belong to one solution.
    pub known: Vec<(UnknownId, u8)>,
}

/// The solutions kept, to show that a case of a question does occur.
const MOST_EXAMPLES: u32 = 2000;

/// The reasoning need not wait longer than this many slices to learn that solutions are many.
const MOST_SEARCH_SLICES: usize = 300;

struct Explaining(Pin<Box<dyn Future<Output = Explanation>>>);

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    start_on(nearby::read(&task.text, lang)?, task.known, lang)
}

/// As [`start`], for a caller that has already read the text.
pub fn start_on(
    puzzle: Cryptarithm,
    known: Vec<(UnknownId, u8)>,
    lang: Lang,
) -> Result<Box<dyn Job>, Refusal> {
    let known: Vec<_> = known
        .into_iter()
        .filter(|&(unknown, digit)| unknown < puzzle.unknowns.len() && digit < puzzle.base)
        .collect();
    let task = solve::Task { limit: MOST_EXAMPLES, only: known.clone(), ..solve::Task::default() };
    let search = solve::start_on(puzzle.clone(), task, lang)?;
    Ok(Box::new(Explaining(Box::pin(async move {
        let subject = Subject::new(puzzle);
        let granted =
            known.iter().map(|&(unknown, digit)| Fact::is(unknown, digit.into())).collect();
        let mut proof = derive(&subject, &look_ahead(search, &subject.puzzle).await, granted).await;
        // A proof that fails the check is never shown: saying less is better than saying wrong.
        let verdict = check(&subject, &proof);
        debug_assert_eq!(
            verdict,
            Ok(()),
            "{:?}",
            verdict.map_err(|rejection| crate::cryptarithm::proof::in_order(&proof.steps)
                [rejection.step]
                .clone())
        );
        if verdict.is_err() {
            proof = Proof::left_to_search(proof.granted, proof.start, Obstacle::ManyCases);
        }
        words::steps::explanation(&subject, &proof, grade(&proof), lang)
    }))))
}

pub async fn look_ahead(mut search: Box<dyn Job>, puzzle: &Cryptarithm) -> Outlook {
    let (mut events, mut slices, mut status) = (Vec::new(), 0, Status::Working);
    std::future::poll_fn(|_| {
        (status, slices) = (search.advance(&mut events), slices + 1);
        if status == Status::Done || slices == MOST_SEARCH_SLICES {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    })
    .await;
    if status == Status::Working {
        search.report(&mut events);
    }
    let mut outlook = Outlook::default();
    for event in events {
        match event {
            // Until the search ends, the best so far may not be the best.
            Event::Solve(solve::Event::Found(found))
                if status == Status::Done || puzzle.extreme.is_none() =>
            {
                outlook.solutions.extend(found)
            }
            Event::Solve(solve::Event::Summary(summary)) => outlook.count = summary.count,
            _ => {}
        }
    }
    outlook
}

impl Job for Explaining {
    fn advance(&mut self, events: &mut Vec<Event>) -> Status {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Status::Working,
            Poll::Ready(explanation) => {
                events.push(Event::Explained(Box::new(explanation)));
                Status::Done
            }
        }
    }
}
