//! Solves and explains a magic square.

use serde::{Deserialize, Serialize};

use super::{Job, Status};
use crate::{
    explanation::Explanation,
    language::Lang,
    refusal::Refusal,
    square::{
        check::check,
        derive::{clashing_givens, derive, second_method},
        notation,
        proof::{Claim, Step},
        puzzle::{Number, Square, Value},
        search::{Findings, Obstacle, Search},
        words::{self, Voice},
    },
};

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

#[cfg(not(target_arch = "wasm32"))]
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
    /// The result in words, as markup: the answer to any question, the count, then details.
    pub sentences: Vec<String>,
    /// Cells that are given and cannot go together.
    pub clashing: Vec<u32>,
    /// Whether the first sentence is about the question.
    pub has_reply: bool,
    /// How much of the search is done, in thousandths.
    pub progress: u32,
}

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let square =
        notation::read(&task.text).map_err(|error| words::refusal(&task.text, error, lang))?;
    Ok(match task.want {
        Want::Solutions => {
            let listed = task.skip..task.skip.saturating_add(task.limit);
            Box::new(Solving {
                search: Search::new(&square),
                square,
                lang,
                listed,
                is_reported: false,
            })
        }
        want => Box::new(Explaining { square, lang, want }),
    })
}

struct Explaining {
    square: Square,
    lang: Lang,
    want: Want,
}

impl Job for Explaining {
    fn advance(&mut self, events: &mut Vec<super::Event>) -> Status {
        let explanation = explain(&self.square, self.want == Want::SecondMethod, self.lang);
        events.push(super::Event::Explained(Box::new(explanation)));
        Status::Done
    }
}

/// The checked reasoning for a square. A proof that the checker rejects is never shown.
pub fn explain(square: &Square, by_second_method: bool, lang: Lang) -> Explanation {
    let steps = if by_second_method && square.has_general_form() {
        second_method(square)
    } else {
        derive(square, Search::example(square).as_deref())
    };
    let voice = Voice { square, lang };
    match check(square, &steps) {
        Ok(complete) => words::explain(voice, &steps, complete),
        Err(_) => {
            let open = Step { claim: Claim::Open, cites: Vec::new(), cases: Vec::new() };
            words::explain(voice, &[open], false)
        }
    }
}

struct Solving {
    square: Square,
    lang: Lang,
    search: Search,
    listed: std::ops::Range<u64>,
    /// The last summary is final.
    is_reported: bool,
}

impl Job for Solving {
    fn advance(&mut self, events: &mut Vec<super::Event>) -> Status {
        let mut list = |cells: &[Number], before: &Findings| {
            if self.listed.contains(&before.count) {
                let found = Event::Found(solution(&self.square, cells, before.classes));
                events.push(super::Event::Square(found));
            }
        };
        if self.search.advance(&mut list) {
            return Status::Working;
        }
        let findings = &self.search.findings;
        if let Some(example) = findings.family.as_ref().and_then(|family| family.example.as_ref()) {
            list(example, findings);
        }
        self.report(events);
        self.is_reported = true;
        Status::Done
    }

    fn report(&mut self, events: &mut Vec<super::Event>) {
        if !self.is_reported {
            events.push(super::Event::Square(Event::Summary(Box::new(self.summary()))));
        }
    }
}

fn solution(square: &Square, numbers: &[Number], class: u64) -> Solution {
    let cells: Vec<String> = numbers.iter().map(|number| square.style.number(number)).collect();
    let values =
        square.letters_in(&Value::all_of(numbers)).map_or(Vec::new(), |found| found.values);
    let named = |(name, value): (&String, &Value)| Some((name.clone(), value.number()?.exact()));
    let letters = square.letters.iter().zip(&values).filter_map(named).collect();
    Solution { text: notation::grid(&cells), cells, letters, class }
}

impl Solving {
    fn summary(&self) -> Summary {
        let (square, findings) = (&self.square, &self.search.findings);
        let family = findings.family.as_ref().filter(|_| findings.is_complete);
        let outcome = match findings.count {
            _ if !findings.is_complete => "unfinished",
            _ if family.is_some() => "family",
            0 => "none",
            1 => "unique",
            _ => "several",
        };
        // What the solutions so far have in common says nothing of the others.
        let shared =
            |cell: usize| findings.shared.get(cell)?.as_ref().filter(|_| findings.is_complete);
        let parameters = family.map_or(&[][..], |family| &family.parameters);
        let names: Vec<String> = parameters.iter().map(|(name, _)| name.clone()).collect();
        let shown = |cell: usize| match (family, shared(cell)) {
            (Some(family), _) => square.style.value(square.law, &family.cells[cell], &names),
            (None, Some(number)) => square.style.number(number),
            (None, None) => square.show_given(cell),
        };
        let is_clash = findings.obstacle == Some(Obstacle::Lines);
        let clashing = if is_clash { clashing_givens(square) } else { Vec::new() };
        let cells = 0..square.cell_count();
        Summary {
            puzzle: notation::print(square, false),
            outcome: outcome.to_owned(),
            count: family.is_none().then_some(findings.count),
            free: family.map(|family| family.free as u32),
            answer: findings
                .answers
                .iter()
                .filter(|_| findings.is_complete)
                .map(Number::exact)
                .collect(),
            grid: cells
                .clone()
                .map(|cell| shared(cell).map_or(String::new(), Number::exact))
                .collect(),
            cells: cells.map(shown).collect(),
            parameters: parameters
                .iter()
                .map(|(name, value)| (name.clone(), value.exact()))
                .collect(),
            sentences: words::sentences(Voice { square, lang: self.lang }, findings, &clashing),
            clashing: clashing.iter().map(|&slot| slot as u32).collect(),
            has_reply: findings.is_complete
                && (findings.is_answer_open || !findings.answers.is_empty()),
            progress: self.search.progress(),
        }
    }
}
