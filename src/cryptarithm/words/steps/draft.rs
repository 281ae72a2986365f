//! Packs deductions into a step of a length that can be read aloud.

use std::rc::Rc;

use super::{context::Wording, knowledge::Knowledge, scene};
use crate::{
    cryptarithm::{
        proof::{Conclusion, Deduction, Line, Rule},
        scene::Scene,
    },
    explanation::{self, Step, fits_in_a_step, word_count},
    language::Lang,
    markup,
};

/// A step that adds up more columns than this no longer reads as one.
const MOST_DEDUCTIONS_IN_A_STEP: usize = 3;

/// The deductions that go into the next step. They are worded in every language, so that each
/// language has the same steps.
pub struct Draft<'a> {
    pub before: Knowledge<'a>,
    pub deductions: Vec<&'a Deduction>,
    sentences: [Vec<String>; Lang::ALL.len()],
    last_quote: Option<String>,
    pub step: Step,
    pub marks: Scene,
}

impl<'a> Draft<'a> {
    pub fn new(before: &Knowledge<'a>, prompt: String) -> Self {
        let step = Step { prompt, ..Step::default() };
        Self {
            before: before.clone(),
            deductions: Vec::new(),
            sentences: Default::default(),
            last_quote: None,
            step,
            marks: Default::default(),
        }
    }

    /// Whether the reader has just been given the deduction's line.
    fn has_quoted(&self, deduction: &Deduction, wording: &Wording) -> bool {
        let stated = self.deductions.last().and_then(|last| {
            if let Conclusion::Relation(relation) = &last.conclusion {
                Some(relation)
            } else {
                None
            }
        });
        let is_stated = matches!(deduction.argument.lines().first().map(|line| &***line), Some(Line::Relation(own)) if Some(own) == stated);
        let only_carries = deduction.rule.is_routine()
            && !deduction.findings().is_empty()
            && deduction.findings().iter().all(|fact| !fact.quantity.is_letter());
        let restates =
            (deduction.rule == Rule::Relation || only_carries) && self.is_on_same_line(deduction);
        is_stated || restates || wording.quote.is_some() && wording.quote == self.last_quote
    }

    fn is_on_same_line(&self, deduction: &Deduction) -> bool {
        let (Some(last), Some(line)) =
            (self.deductions.last(), deduction.argument.lines().first().copied())
        else {
            return false;
        };
        let is_same = |own: &&Rc<Line>| {
            **own == *line || own.column().is_some() && own.column() == line.column()
        };
        last.argument.lines().first().is_some_and(is_same)
            || matches!((&last.conclusion, &**line), (Conclusion::Relation(a), Line::Relation(b)) if a == b)
    }

    fn sentences_of(
        &self,
        deduction: &Deduction,
        wordings: &[Wording; Lang::ALL.len()],
        index: usize,
    ) -> Vec<String> {
        let quote =
            wordings[index].quote.iter().filter(|_| !self.has_quoted(deduction, &wordings[0]));
        quote.chain(&wordings[index].sentences).cloned().collect()
    }

    pub fn has_room_for(
        &self,
        deduction: &Deduction,
        wordings: &[Wording; Lang::ALL.len()],
        has_rows: bool,
    ) -> bool {
        let is_opening = |rule: Rule| [Rule::Reading, Rule::Given].contains(&rule);
        let opens = self.deductions.iter().all(|own| is_opening(own.rule));
        let follows_on = deduction.rule.lesson().is_some()
            && self.deductions.iter().all(|own| own.rule != Rule::Interchangeable)
            && (deduction.rule.is_routine()
                || self.is_on_same_line(deduction)
                    && !matches!(deduction.conclusion, Conclusion::Relation(_)));

        let has_place = (opens || self.deductions.len() < MOST_DEDUCTIONS_IN_A_STEP)
            && (!has_rows || self.step.trials.is_empty());
        deduction.cases.is_empty()
            && (if opens { is_opening(deduction.rule) } else { follows_on })
            && has_place
            && self.fits(deduction, wordings)
    }

    fn fits(&self, deduction: &Deduction, wordings: &[Wording; Lang::ALL.len()]) -> bool {
        Lang::ALL.iter().enumerate().all(|(index, &lang)| {
            let all = [&self.sentences[index][..], &self.sentences_of(deduction, wordings, index)]
                .concat();
            fits_in_a_step(&markup::plain(&all.join(" ")), lang)
        })
    }

    pub fn add(
        &mut self,
        deduction: &'a Deduction,
        mut wordings: [Wording; Lang::ALL.len()],
        rows: Vec<explanation::Trial>,
        knowledge: &Knowledge,
        index: u32,
    ) {
        // A relation that the step before has just stated is not worth a step of its own.
        let is_fresh = |line: &&Rc<Line>| matches!((&***line, knowledge.relations.last()), (Line::Relation(own), Some((step, last))) if own == last && step + 1 == index);
        if deduction.argument.lines().first().is_some_and(is_fresh)
            && !self.fits(deduction, &wordings)
        {
            wordings.iter_mut().for_each(|wording| wording.quote = None);
        }
        for index in 0..wordings.len() {
            let sentences = self.sentences_of(deduction, &wordings, index);
            self.sentences[index].extend(sentences);
        }
        self.last_quote = wordings[0].quote.clone();
        self.deductions.push(deduction);
        self.step.trials.extend(rows);
        self.step
            .uses
            .extend(deduction.premises.iter().flat_map(|&premise| knowledge.sources(premise)));
        for line in deduction.argument.lines() {
            let stated = knowledge
                .relations
                .iter()
                .filter(|known| matches!(&**line, Line::Relation(own) if *own == known.1));
            self.step.uses.extend(stated.map(|known| known.0));
        }
        scene::mark(&mut self.marks, knowledge, deduction);
    }

    /// The text of the step or, where one deduction is too long for a step, of several.
    pub fn parts(&self, lang: Lang) -> Vec<String> {
        in_parts(&self.sentences[Lang::ALL.iter().position(|&own| own == lang).unwrap_or(0)], lang)
    }
}

/// Cuts sentences that are too long for a step where that makes the most even halves.
fn in_parts(sentences: &[String], lang: Lang) -> Vec<String> {
    let whole = sentences.join(" ");
    let length = |sentences: &[String]| {
        sentences.iter().map(|it| word_count(&markup::plain(it))).sum::<usize>()
    };
    let longest_half = |&cut: &usize| length(&sentences[..cut]).max(length(&sentences[cut..]));
    if sentences.len() < 2 || fits_in_a_step(&markup::plain(&whole), lang) {
        return vec![whole];
    }
    let cut = (1..sentences.len()).min_by_key(longest_half).unwrap_or(1);
    [in_parts(&sentences[..cut], lang), in_parts(&sentences[cut..], lang)].concat()
}
