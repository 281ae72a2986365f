//! Lists and counts the solutions of a square, and sums them up.

use std::ops::Range;

use super::Event;
use crate::{
    engine::{self, Job, Status},
    language::Lang,
    paused::finish,
    square::{
        check::check,
        derive::derive,
        notation,
        proof::{Board, Claim, Step},
        puzzle::{Number, Square, Value},
        scene::Scene,
        search::{Family, Findings, Search},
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

    fn summary(&self) -> Summary {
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
        let answers = findings.answers.iter().filter(|_| findings.is_complete);
        let mut summary = Summary {
            puzzle: notation::print(square, false),
            outcome,
            count: family.is_none().then_some(findings.count),
            answer: answers.map(Number::exact).collect(),
            shared: (0..square.cell_count()).map(shared).collect(),
            key: Scene::of_puzzle(square),
            general_form: family.map(|family| self.general_form(family)),
            progress: self.search.progress(),
            ..Summary::default()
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
        let expression =
            forced.as_ref().and_then(|forced| in_letters(wording, &steps, forced, &mut summary));
        let is_refuted = steps.last().is_some_and(Step::is_contradiction);
        let evidence = Evidence {
            findings,
            refutation: if is_refuted { &steps } else { &[] },
            expression: expression.as_ref(),
            forced: forced.as_ref().map_or(&[], |forced| &forced.known),
            is_bounded: self.rounds.is_some(),
        };
        words::put_into_words(wording, &evidence, &mut summary);
        summary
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

/// Where the steps leave the puzzle's letters free, the key keeps them, and so may the answer.
fn in_letters(
    wording: Wording,
    steps: &[Step],
    forced: &Board,
    summary: &mut Summary,
) -> Option<Value> {
    let square = wording.square;
    let board = Board::after(square, steps);
    if !steps.is_empty() && board.has_letters() {
        summary.key = Scene::of_solution(square, &board.known, &forced.known);
        summary.key.facts = words::facts(wording, None, &board.letters);
        summary.key_values = board.known[..square.cell_count()].to_vec();
    }
    let expression =
        forced.answer().filter(|answer| summary.answer.is_empty() && answer.number().is_none())?;
    summary.answer = vec![square.exact(&expression)];
    Some(expression)
}

impl Job for Solving {
    fn advance(&mut self, events: &mut Vec<engine::Event>) -> Status {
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
        if has_more && !self.is_out_of_rounds() {
            return Status::Working;
        }
        events.push(engine::Event::Square(Event::Summary(Box::new(self.summary()))));
        self.is_reported = true;
        Status::Done
    }

    fn report(&mut self, events: &mut Vec<engine::Event>) {
        if !self.is_reported && self.rounds.is_none() {
            events.push(engine::Event::Square(Event::Summary(Box::new(self.summary()))));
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
