//! Derives, checks and words the reasoning for a cryptarithm.

use serde::{Deserialize, Serialize};

use super::{Event, Job, Status, once, solve};
use crate::{
    cryptarithm::{
        check::{Rejection, check},
        derive::{Outlook, derive, difficulty, has_too_many_places},
        proof::{Fact, Letter, Proof, Subject},
        puzzle::{Answer, Asked, Cryptarithm, DigitSet, UnknownId, total},
        search,
        words::{
            self,
            steps::{Packing, Searched},
        },
    },
    explanation::{Explanation, Grade},
    language::Lang,
    paused::pause,
    reader,
    refusal::Refusal,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: String,
    /// Digits that a player already has. The reasoning starts from them, so that its first step is
    /// a hint. They must all belong to one solution.
    pub known: Vec<(UnknownId, u8)>,
    pub packing: Packing,
}

/// The solutions kept, to show that a case of a question does occur.
const MOST_EXAMPLES: u32 = 2000;

/// The search knows no carries, so it gives several solutions, of which one may be in the case.
const MOST_SOUGHT: usize = 20;

/// The reasoning need not wait longer than this many slices to learn that solutions are many.
const MOST_SEARCH_SLICES: usize = 300;

pub struct Reasoning {
    pub subject: Subject,
    /// A proof that the checker rejects is never shown: saying nothing is better than saying wrong.
    pub proof: Result<Proof, Rejection>,
    /// Only where the proof stops short.
    pub searched: Option<Searched>,
}

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let puzzle = reader::cryptarithm(&task.text, lang)?;
    Ok(once(async move {
        let packing = task.packing;
        let reasoning = reason(puzzle, task, Grade::Expert).await;
        Event::Explained(Box::new(reasoning.packed(packing, lang).await))
    }))
}

/// The reasoning without its words, which is all that a grade needs. It gives up early on a puzzle
/// that is plainly harder than the `ceiling`.
pub async fn reason(puzzle: Cryptarithm, mut task: Task, ceiling: Grade) -> Reasoning {
    task.known.retain(|&(unknown, digit)| unknown < puzzle.unknowns.len() && digit < puzzle.base);
    pause().await;
    let (outlook, summary) = look_ahead(&puzzle, &task).await.unwrap_or_default();
    let subject = Subject::new(puzzle);
    let granted = task.known.iter().map(|&(it, digit)| Fact::is(Letter::new(it), digit.into()));
    let proof = derive(&subject, &outlook, granted.collect(), ceiling).await;
    pause().await;
    let is_wanted = !proof.is_complete() && task.known.is_empty();
    let searched = is_wanted.then(|| searched(&subject.puzzle, &summary)).flatten();
    Reasoning { proof: check(&subject, &proof).map(|()| proof), subject, searched }
}

/// Nothing if the search did not end, or if it has no more to say than the list of solutions.
fn searched(puzzle: &Cryptarithm, summary: &solve::Summary) -> Option<Searched> {
    if summary.outcome == solve::Outcome::None && !summary.lacks_extreme {
        return Some(Searched::NoSolution);
    } else if summary.outcome == solve::Outcome::Unfinished || !puzzle.has_question() {
        return None;
    }
    let found = summary.answer.iter().filter(|_| puzzle.find.is_some());
    let values: Vec<_> = found.filter_map(|value| value.parse().ok()).collect();
    Some(Searched::Answer(Answer {
        extreme: summary.extreme.as_ref().and_then(|value| value.parse().ok()),
        total: (puzzle.asked == Asked::Total).then(|| total(&values)).flatten(),
        lacks_a_value: values.is_empty(),
        solutions: Vec::new(),
        values,
    }))
}

/// What a short search finds. A puzzle that gets no reasoning gets no such search.
async fn look_ahead(puzzle: &Cryptarithm, task: &Task) -> Option<(Outlook, solve::Summary)> {
    if has_too_many_places(puzzle) {
        return None;
    }
    let task =
        solve::Task { limit: MOST_EXAMPLES, only: task.known.clone(), ..solve::Task::default() };
    let mut search = solve::start_on(puzzle.clone(), task, Lang::En).ok()?;
    let mut events = Vec::new();
    let (mut status, mut slices) = (search.advance(&mut events), 1);
    while status == Status::Working && slices < MOST_SEARCH_SLICES {
        pause().await;
        (status, slices) = (search.advance(&mut events), slices + 1);
    }
    if status == Status::Working {
        search.report(&mut events);
    }
    let (mut outlook, mut summary) = (Outlook::default(), solve::Summary::default());
    for event in events {
        match event {
            // Until the search ends, the best so far may not be the best.
            Event::Solve(solve::Event::Found(found))
                if status == Status::Done || puzzle.extreme.is_none() =>
            {
                outlook.solutions.extend(found)
            }
            Event::Solve(solve::Event::Summary(latest)) => summary = latest,
            _ => {}
        }
    }
    (outlook.count, outlook.is_past_the_limit) = (summary.count, summary.is_past_the_limit);
    if status == Status::Working || outlook.count > outlook.solutions.len() as u64 {
        let puzzle = puzzle.clone();
        let seek = move |domains: &[DigitSet]| {
            search::find(&puzzle, domains, MOST_SOUGHT, search::SLICE as u64).solutions
        };
        outlook.seek = Some(Box::new(seek));
    }
    Some((outlook, summary))
}

impl Reasoning {
    #[cfg(test)]
    pub async fn worded(&self, lang: Lang) -> Explanation {
        self.packed(Packing::Full, lang).await
    }

    async fn packed(&self, packing: Packing, lang: Lang) -> Explanation {
        match &self.proof {
            Ok(proof) => {
                let grade = difficulty(proof).map(|it| it.grade);
                words::steps::explanation(
                    &self.subject,
                    proof,
                    grade,
                    self.searched.as_ref(),
                    packing,
                    lang,
                )
                .await
            }
            Err(_) => Explanation::rejected(words::steps::start(&self.subject), lang),
        }
    }
}

#[cfg(test)]
mod campaign;
#[cfg(test)]
pub mod guard;
#[cfg(test)]
pub mod soundness;
#[cfg(test)]
mod table_tests;
#[cfg(test)]
pub mod tests;
