//! Derives, checks and words the reasoning for a cryptarithm.

use serde::{Deserialize, Serialize};

use super::{
    Event, Job, Status, nearby,
    paused::{Paused, pause},
    solve,
};
use crate::{
    cryptarithm::{
        check::check,
        derive::{Outlook, derive, grade},
        proof::{Fact, Obstacle, Proof, Subject},
        puzzle::{Cryptarithm, UnknownId},
        words,
    },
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

/// A proof that the checker has accepted, and what it is about.
pub struct Reasoning {
    pub subject: Subject,
    pub proof: Proof,
}

struct Explaining(Paused<Reasoning>, Lang);

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    start_on(nearby::read(&task.text, lang)?, task.known, lang)
}

/// As [`start`], for a caller that has already read the text.
pub fn start_on(
    puzzle: Cryptarithm,
    known: Vec<(UnknownId, u8)>,
    lang: Lang,
) -> Result<Box<dyn Job>, Refusal> {
    Ok(Box::new(Explaining(reason(puzzle, known, lang)?, lang)))
}

/// The reasoning without its words, which is all that a grade needs.
pub fn reason(
    puzzle: Cryptarithm,
    mut known: Vec<(UnknownId, u8)>,
    lang: Lang,
) -> Result<Paused<Reasoning>, Refusal> {
    known.retain(|&(unknown, digit)| unknown < puzzle.unknowns.len() && digit < puzzle.base);
    let granted = known.iter().map(|&(unknown, digit)| Fact::is(unknown, digit.into())).collect();
    let search = solve::start_on(
        puzzle.clone(),
        solve::Task { limit: MOST_EXAMPLES, only: known, ..solve::Task::default() },
        lang,
    )?;
    Ok(Paused::new(async move {
        let subject = Subject::new(puzzle);
        let mut proof = derive(&subject, &look_ahead(search, &subject.puzzle).await, granted).await;
        let verdict = check(&subject, &proof);
        debug_assert_eq!(verdict, Ok(()), "the deriver and the checker disagree");
        // A proof that fails the check is never shown: saying less is better than saying wrong.
        if verdict.is_err() {
            proof = Proof::left_to_search(proof.granted, proof.start, Obstacle::ManyCases);
        }
        Reasoning { subject, proof }
    }))
}

async fn look_ahead(mut search: Box<dyn Job>, puzzle: &Cryptarithm) -> Outlook {
    let mut events = Vec::new();
    let (mut status, mut slices) = (search.advance(&mut events), 1);
    while status == Status::Working && slices < MOST_SEARCH_SLICES {
        pause().await;
        (status, slices) = (search.advance(&mut events), slices + 1);
    }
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
        let Some(Reasoning { subject, proof }) = self.0.resume() else { return Status::Working };
        events.push(Event::Explained(Box::new(words::steps::explanation(
            &subject,
            &proof,
            grade(&proof),
            self.1,
        ))));
        Status::Done
    }
}

#[cfg(test)]
pub mod tests;
