//! Packs deductions into a step of a length that can be read aloud.

use serde::{Deserialize, Serialize};

use super::sentences::{Part, Sentence, joined};
use crate::{
    cryptarithm::proof::{Act, Claim, ClaimId, Deduction, Knowledge, Rule},
    explanation::{self, Grade, fits_in_a_step, word_count},
    language::Lang,
    markup,
};

/// A step that holds more than this no longer reads as one.
const MOST_DEDUCTIONS_IN_A_STEP: usize = 4;

/// A step, or what runs over from one, is more than a bare "Then 1 is passed on".
const FEWEST_WORDS_LEFT: usize = 8;

/// How much goes into a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Packing {
    /// An idea, with the arithmetic that follows from it.
    #[default]
    Full,
    /// It ends at its first digit, or before a second idea, as a hint or a step of a lesson does.
    OneFinding,
}

/// The deductions that go into the next step. They are worded in every language, so that each
/// language has the same steps.
pub struct Draft<'a> {
    /// What its findings are new to. For the first step of a case, that leaves out what is supposed.
    pub before: Knowledge<'a>,
    /// What is known as it starts.
    pub start: Knowledge<'a>,
    /// The rank of its first claim.
    pub first: ClaimId,
    pub deductions: Vec<&'a Deduction>,
    /// If it opens with what an earlier step's cases leave, that step. Its split is the first deduction.
    pub follows_cases: Option<u32>,
    pub sentences: [Vec<Sentence>; Lang::ALL.len()],
    pub trials: Vec<explanation::Trial>,
    pub prompt: String,
}

impl<'a> Draft<'a> {
    /// Whether a deduction goes on with the idea of the step: it only works out what follows, or
    /// finishes what the step has begun. `known` is what is known before it.
    pub fn leads_to(&self, next: &Deduction, known: &Knowledge, packing: Packing) -> bool {
        let is_opening = |own: &Deduction| [Rule::Reading, Rule::Given].contains(&own.rule);
        if self.deductions.iter().all(|own| is_opening(own)) {
            return is_opening(next);
        }
        let uses_it = next
            .all_claims()
            .any(|claim| claim.rests_on.iter().any(|id| (self.first..known.next).contains(id)));
        // An idea with a name of its own opens its step, unless the step is still on its way to it.
        let has_found = known.found.len() > self.before.found.len();
        let opens_a_step = next.rule.teaching().is_some_and(|it| it.grade > Grade::Easy)
            || next.rule == Rule::Twins;
        let line = |own: &Deduction| own.claims.iter().rev().find_map(|claim| claim.source());
        let is_on_same_line =
            line(next).is_some() && self.deductions.last().map(|it| line(it)) == Some(line(next));
        // It only reads a digit off what the step has come to, such as `3 × E = 18`.
        let finishes_it = uses_it && next.rule.is_routine() && line(next).is_none();
        let is_another_idea = !is_on_same_line && !finishes_it;
        let is_plain = matches!(next.act, Act::Claims | Act::Prefers(..)) && next.cases.is_empty();
        if self.deductions.iter().any(|own| own.act == Act::Orders) {
            return self.deductions.len() == 1 && next.act == Act::Splits;
        }
        // The cases of a relation follow it at once, so that it need not be quoted again.
        let splits_it = !next.cases.is_empty()
            && matches!(next.act, Act::Splits | Act::Keeps(_))
            && (line(next).is_none() && uses_it || is_on_same_line)
            && !has_found;
        let is_slight = word_count(&joined(&self.sentences[0])) < FEWEST_WORDS_LEFT;
        if is_slight && is_plain && packing == Packing::Full {
            return true;
        }
        self.deductions.len() < MOST_DEDUCTIONS_IN_A_STEP
            && (is_plain || splits_it && packing == Packing::Full)
            && !((has_found || is_another_idea) && packing == Packing::OneFinding)
            && (next.rule.is_routine()
                || is_on_same_line && next.rule != Rule::Substitution
                || uses_it && !(has_found && opens_a_step)
                || !opens_a_step && self.deductions.iter().all(|own| own.rule.is_routine()))
    }

    /// Those that the step says.
    pub fn claims(&self) -> impl Iterator<Item = &'a Claim> {
        self.deductions.iter().enumerate().flat_map(|(rank, own)| {
            let is_upshot = rank == 0 && self.follows_cases.is_some();
            let before: &[_] = if is_upshot { &[] } else { &own.claims };
            let after = if is_upshot || own.cases.is_empty() { own.act.kept() } else { &[] };
            before.iter().flat_map(Claim::with_inner).chain(after)
        })
    }

    pub fn has_room_for(&self, sentences: [&[Sentence]; Lang::ALL.len()]) -> bool {
        let whole = |index: usize| {
            markup::plain(&joined(self.sentences[index].iter().chain(sentences[index])))
        };
        Lang::ALL.iter().enumerate().all(|(index, &lang)| fits_in_a_step(&whole(index), lang))
    }

    /// The sentences of the step or, where one deduction is too long for a step, of several.
    pub fn parts(&self, lang: Lang) -> Vec<&[Sentence]> {
        let own = &self.sentences[Lang::ALL.iter().position(|&own| own == lang).unwrap_or(0)];
        let (mut parts, mut start) = (Vec::new(), 0);
        while start < own.len() || parts.is_empty() {
            let end = self.end_of_part(start).min(own.len());
            parts.push(&own[start..end]);
            start = end;
        }
        parts
    }

    /// Sentences that are too long for a step are cut as late as they can be, where they are likeliest
    /// to have come to something, and at the same place in each language.
    fn end_of_part(&self, start: usize) -> usize {
        let can_end = |&end: &usize| {
            self.sentences.iter().zip(Lang::ALL).all(|(all, lang)| {
                let (part, rest) = all.split_at(end.min(all.len()));
                fits_in_a_step(&joined(&part[start.min(part.len())..]), lang)
                    && !(1..FEWEST_WORDS_LEFT).contains(&word_count(&joined(rest)))
            })
        };
        let most = self.sentences.iter().map(Vec::len).max().unwrap_or(0);
        let is_a_rest = |&end: &usize| {
            end == most
                || self
                    .sentences
                    .iter()
                    .all(|all| !all.get(end - 1).is_some_and(|it| it.part == Part::Opening))
        };
        let mut ends = (start + 1..=most).filter(can_end);
        ends.clone().rfind(is_a_rest).or(ends.next_back()).unwrap_or(start + 1)
    }
}
