//! Lists and counts the solutions of a square, and sums them up.

use std::ops::Range;

use super::Event;
use crate::{
    engine::{self, Job, Status},
    language::Lang,
    paused::{finish, pause},
    square::{
        check::check,
        derive::derive,
        notation,
        proof::{Board, Claim, Conclusion, Step},
        puzzle::{Number, Slot, Square, Value},
        scene::Scene,
        search::{Answers, Family, Findings, Search},
        summary::{GeneralForm, Outcome, Parameter, Solution, Summary},
        words::{self, Evidence, Wording},
    },
};

/// A key stops counting after this many rounds of search, which is ample for any 4×4.
const ROUNDS_TO_COUNT: u32 = 300;
/// It looks this much longer for a first solution.
const ROUNDS_TO_FIND: u32 = 6_000;

pub struct Solving {
    square: Square,
    lang: Lang,
    search: Search,
    listed: Range<u64>,
    /// The first solution, or the example of a family.
    first: Option<Vec<Number>>,
    /// The rounds of search so far, if they are bounded.
    rounds: Option<u32>,
    /// The last summary is final.
    is_reported: bool,
}

impl Solving {
    pub fn new(square: Square, lang: Lang, listed: Range<u64>) -> Self {
        let search = Search::new(&square);
        Self { square, lang, search, listed, first: None, rounds: None, is_reported: false }
    }

    pub fn bounded(square: Square, lang: Lang) -> Self {
        Self { rounds: Some(0), ..Self::new(square, lang, 0..0) }
    }

    /// What the search concludes, if it ends within the work that a key spends on counting.
    pub async fn conclusion(square: &Square, lang: Lang) -> Option<Conclusion> {
        let mut solving = Self::new(square.clone(), lang, 0..0);
        for _ in 0..ROUNDS_TO_COUNT {
            if !solving.search_on(&mut Vec::new()) {
                return Some(solving.sum_up().1).filter(|conclusion| conclusion.is_complete);
            }
            pause().await;
        }
        None
    }

    /// Tells whether work remains.
    fn search_on(&mut self, events: &mut Vec<engine::Event>) -> bool {
        let mut list = |cells: &[Number], before: &Findings| {
            self.first.get_or_insert_with(|| cells.to_vec());
            if self.listed.contains(&before.count) {
                let found = Event::Found(solution(&self.square, cells, before.classes));
                events.push(engine::Event::Square(found));
            }
        };
        let has_more = self.search.advance(&mut list);
        let findings = &self.search.findings;
        if !has_more
            && findings.family.is_some()
            && let Some(example) = self.search.member()
        {
            list(&example, findings);
        }
        has_more
    }

    fn summary(&self) -> engine::Event {
        engine::Event::Square(Event::Summary(Box::new(self.sum_up().0)))
    }

    fn sum_up(&self) -> (Summary, Conclusion) {
        let (square, findings) = (&self.square, &self.search.findings);
        let wording = Wording { square, lang: self.lang };
        let family = findings.family.as_ref().filter(|_| findings.is_complete);
        let outcome = match findings.count {
            _ if !findings.is_complete => Outcome::Unfinished,
            _ if family.is_some() => Outcome::Family,
            0 => Outcome::None,
            1 => Outcome::Unique,
            _ => Outcome::Several,
        };
        // What the solutions so far have in common says nothing of the others.
        let shared =
            |cell: usize| findings.shared.get(cell)?.clone().filter(|_| findings.is_complete);
        let mut summary = Summary {
            outcome,
            count: family.is_none().then_some(findings.count),
            shared: (0..square.cell_count()).map(shared).collect(),
            general_form: family.map(|family| self.general_form(family)),
            progress: self.search.progress(),
            ..Summary::before_search(square, self.lang)
        };
        if let Some(first) = &self.first {
            (summary.key, summary.key_values) =
                (summary.scene_of(square, first), Value::all_of(first));
            if let Ok(letters) = square.letters_in(&summary.key_values) {
                summary.key.facts = words::facts(wording, None, &letters);
            }
        }
        let keeps_letters = family.is_some() && !square.letters.is_empty();
        let steps = if keeps_letters || outcome == Outcome::None {
            self.checked_steps()
        } else {
            Vec::new()
        };
        let choice = steps.iter().position(|step| matches!(step.claim, Claim::Choose(..)));
        let forced =
            keeps_letters.then(|| Board::after(square, &steps[..choice.unwrap_or(steps.len())]));
        if let Some(forced) = &forced {
            keep_letters_in_key(wording, &steps, forced, &mut summary);
        }
        let conclusion = match findings.is_complete {
            true => concluded(square, findings, forced.as_ref()),
            false => Conclusion::default(),
        };
        summary.answer = conclusion.answers.iter().map(|answer| square.exact(answer)).collect();
        let is_refuted = steps.last().is_some_and(Step::is_contradiction);
        let evidence = Evidence {
            findings,
            refutation: if is_refuted { &steps } else { &[] },
            conclusion: &conclusion,
            is_bounded: self.rounds.is_some(),
        };
        words::put_into_words(wording, &evidence, &mut summary);
        (summary, conclusion)
    }

    /// The very steps that the reasoning shows. None if the checker rejects them.
    fn checked_steps(&self) -> Vec<Step> {
        let proof = finish(derive(&self.square, self.first.as_deref()));
        if check(&self.square, &proof).is_ok() { proof.steps } else { Vec::new() }
    }

    fn general_form(&self, family: &Family) -> GeneralForm {
        let (square, wording) = (&self.square, Wording { square: &self.square, lang: self.lang });
        let names: Vec<String> = family.parameters.iter().map(|(name, _)| name.clone()).collect();
        let values = family.parameters_of(square.law, self.first.as_deref().unwrap_or_default());
        let parameters =
            family.parameters.iter().zip(values).map(|((name, meaning), value)| Parameter {
                name: name.clone(),
                meaning: words::meaning(wording, name, *meaning),
                value,
            });
        GeneralForm {
            texts: family
                .cells
                .iter()
                .map(|cell| square.style.value(square.law, cell, &names))
                .collect(),
            cells: family.cells.clone(),
            parameters: parameters.collect(),
            free: family.free as u32,
        }
    }

    fn is_out_of_rounds(&mut self) -> bool {
        let most = if self.first.is_some() { ROUNDS_TO_COUNT } else { ROUNDS_TO_FIND };
        self.rounds = self.rounds.map(|rounds| rounds + 1);
        self.rounds.is_some_and(|rounds| rounds >= most)
    }
}

/// Where the steps leave the puzzle's letters free, the key keeps them.
fn keep_letters_in_key(wording: Wording, steps: &[Step], forced: &Board, summary: &mut Summary) {
    let square = wording.square;
    let board = Board::after(square, steps);
    if !steps.is_empty() && board.has_letters() {
        summary.key = Scene::of_solution(square, &board.known, &forced.known);
        summary.key.facts = words::facts(wording, None, &board.letters);
        summary.key_values = board.known[..square.cell_count()].to_vec();
    }
}

/// What a finished search comes to. Where the puzzle's letters stay free, an answer may be made of
/// them: `forced` then has what the steps find before any choice.
fn concluded(square: &Square, findings: &Findings, forced: Option<&Board>) -> Conclusion {
    let of_question = |found: &Answers, in_letters: Option<Value>, varies: bool| {
        let in_letters = in_letters.filter(|it| found.is_open && it.number().is_none());
        let answers: Vec<_> =
            found.listed.iter().cloned().map(Value::of).chain(in_letters).collect();
        let is_answer_free = found.is_open && answers.is_empty() && varies;
        Conclusion { answers, is_answer_free, ..Conclusion::default() }
    };
    let of_cell = |(&cell, found): (&Slot, &Answers)| {
        (cell, of_question(found, forced.and_then(|forced| forced.known[cell].clone()), true))
    };
    let (found, family) = (&findings.answers, findings.family.as_ref());
    let varies = found.is_open
        && (square.question.is_none()
            || family.is_none_or(|it| square.answer_varies_in(&it.cells)));
    Conclusion {
        is_complete: true,
        count: family.is_none().then_some(findings.count as usize),
        divides_by_zero: square.question.is_some()
            && findings.obstacle.is_none()
            && *found == Answers::default(),
        asked_cells: findings.cell_answers.iter().map(of_cell).collect(),
        ..of_question(found, forced.and_then(Board::answer), varies)
    }
}

impl Job for Solving {
    fn advance(&mut self, events: &mut Vec<engine::Event>) -> Status {
        if self.search_on(events) && !self.is_out_of_rounds() {
            return Status::Working;
        }
        events.push(self.summary());
        self.is_reported = true;
        Status::Done
    }

    fn report(&mut self, events: &mut Vec<engine::Event>) {
        if !self.is_reported && self.rounds.is_none() {
            events.push(self.summary());
        }
    }
}

fn solution(square: &Square, numbers: &[Number], class: u64) -> Solution {
    let cells: Vec<String> = numbers.iter().map(|number| square.style.number(number)).collect();
    let values =
        square.letters_in(&Value::all_of(numbers)).map_or(Vec::new(), |found| found.values);
    let named = |(name, value): (&String, &Value)| Some((name.clone(), value.number()?.exact()));
    let letters = square.letters.iter().zip(&values).filter_map(named).collect();
    Solution { text: notation::grid(&cells), cells, numbers: numbers.to_vec(), letters, class }
}
