//! Words a trial, and the clash that ends a case.

use super::{Detail, Speaker};
use crate::cryptarithm::words::steps::{
    clauses::Setting,
    facts::numbers,
    formula::maths,
    sentences::{MOST_REASONS_IN_A_SENTENCE, Phrase, chain},
};
use crate::{
    cryptarithm::proof::{
        Atom, Claim, ClaimId, Clash, Fact, Formula, Quantity, Says, Trial, Voice,
    },
    explanation,
    text::steps as say,
};

/// The word and the number of a trial that is said in the step, and fails at a glance.
pub(super) fn mismatch(claim: &Claim) -> Option<(&Formula, &Atom)> {
    claim.trial().filter(|_| claim.voice != Voice::Folded).and_then(unlike_its_word)
}

pub(super) fn unlike_its_word(trial: &Trial) -> Option<(&Formula, &Atom)> {
    match (&trial.tried[..], &trial.claims[..]) {
        ([Claim { says: Says::OneOf(word, value), .. }], [only])
            if matches!(only.says, Says::Clash(Clash::Misfit(_))) =>
        {
            Some((&word[0], &value[0]))
        }
        _ => None,
    }
}

impl<'a> Speaker<'a, '_> {
    /// How many digits a letter has just been left with, if several and a clash finds them taken.
    fn all_taken(&self, clash: &Claim) -> Option<usize> {
        let [.., said, objection] = self.own[..] else { return None };
        let (Says::Among(Fact { values, .. }), Says::Taken(taken)) = (&said.says, &objection.says)
        else {
            return None;
        };
        (clash.says == Says::Clash(Clash::Against) && values == taken && values.len() > 1)
            .then(|| values.len())
    }

    /// A clash ends the phrase before it, if there is one.
    pub(super) fn clash(
        &mut self,
        claim: &Claim,
        clash: &Clash,
        before: Option<&mut Phrase>,
    ) -> Option<Phrase> {
        let lang = self.formulas.lang;
        // A taken digit may rule out one of several, though it has been named for something else.
        let said = self.own.iter().rev().find(|it| it.voice != Voice::Reason);
        let several = said.and_then(|it| it.says.fact()).filter(|it| it.values.len() > 1);
        if let (Some(several), Clash::Against, None) = (several, clash, self.all_taken(claim)) {
            let takes_one = |id: &ClaimId| {
                let says = self.claim(*id).map(|it| &it.says);
                matches!(says, Some(Says::Taken(digits)) if digits.meets(several.values))
            };
            self.say_again(&Vec::from_iter(claim.rests_on.iter().copied().filter(takes_one)));
        }
        let mut reasons = self.reasons(claim.rests_on.iter().copied());
        if reasons.is_empty() && *clash == Clash::Against {
            let is_a_reason = |id: &ClaimId| {
                self.claim(*id).is_some_and(|it| {
                    it.voice == Voice::Reason
                        || matches!(it.says, Says::Ascending(_))
                        || *id < self.earlier.len() && it.says.fact().is_some()
                })
            };
            let again = Vec::from_iter(claim.rests_on.iter().copied().filter(is_a_reason));
            self.say_again(&again);
            reasons = self.reasons(again);
        }
        reasons.retain(|it| {
            before.as_ref().is_none_or(|said| said.is_trial || !said.text.contains(it))
        });
        if let Some(count) = self.all_taken(claim).filter(|_| reasons.len() == 1) {
            reasons = vec![say::all_are_taken(lang, count)];
        }
        // In a row, an objection is a phrase of its own, which may go in the next cell.
        let is_objection = matches!(
            clash,
            Clash::Evident
                | Clash::Against
                | Clash::Untrue(..)
                | Clash::NoChoice(..)
                | Clash::EachTrial(_)
        );
        let is_first = before.is_none() && self.trial_start > self.earlier.len();
        let is_apart = is_objection && self.detail < Detail::Full && before.is_some();
        let mut before = before.filter(|it| !it.is_trial && !is_apart);
        // In a trial reasons come last, where those of a bound would seem to be those of the clash.
        let is_in_a_trial = self.trial_start > self.earlier.len() && self.detail == Detail::Full;
        if let (Some(bound), Clash::Misses(..) | Clash::Against) = (&mut before, clash)
            && is_in_a_trial
            && (1..=MOST_REASONS_IN_A_SENTENCE).contains(&bound.reasons.len())
        {
            let reasons = lang.all_of(&std::mem::take(&mut bound.reasons));
            bound.text = say::with_aside(lang, &bound.text, &reasons);
        }
        let mut text = self.formulas.clash(clash, before.as_ref().map_or("", |it| &it.text));
        if matches!(clash, Clash::Evident | Clash::Against) && !reasons.is_empty() {
            let objection = lang.all_of(&std::mem::take(&mut reasons));
            text = match text.is_empty() {
                // Straight after "With AB = 53", the objection would read as what follows.
                true if is_first => say::cannot_be(lang, &objection),
                true => objection,
                false => say::but(lang, &text, &objection),
            };
        }
        let Some(before) = before else {
            return (!text.is_empty()).then(|| Phrase {
                reasons,
                ..Phrase::new(if is_apart { Voice::But } else { Voice::Plain }, text)
            });
        };
        before.text = if reasons.is_empty() { text } else { say::since(lang, &text, &reasons) };
        None
    }

    /// "None of them matches `6a8`", for several numbers that differ from the digits of one word.
    pub(super) fn mismatches(&self, group: &[Claim]) -> Option<Phrase> {
        let word = maths(&self.formulas.formula(mismatch(&group[0])?.0));
        let text = say::none_matches(self.formulas.lang, group.len(), &word);
        Some(Phrase { is_trial: true, ..Phrase::new(Voice::But, text) })
    }

    pub(super) fn trial(&mut self, trial: &'a Trial, voice: Voice) -> Option<Phrase> {
        let (formulas, lang) = (self.formulas, self.formulas.lang);
        let mut inside = Self { folded: Vec::new(), ..self.clone() };
        // A trial says its reasons even if the step has, as they are what makes it fail.
        inside.trial_start = self.earlier.len() + self.own.len();
        inside
            .thread
            .mentioned
            .retain(|&id| self.claim(id).is_some_and(|it| it.says.fact().is_none()));
        trial.tried.iter().for_each(|claim| inside.pass(claim));
        let mut phrases = inside.phrases(&trial.claims, false);
        if let (Some(Says::Ways(_, all)), false) = (
            trial.claims.iter().map(|it| &it.says).find(|it| matches!(it, Says::Ways(..))),
            trial.fails(),
        ) {
            phrases[0].text = lang.one_of(&formulas.calculations(all));
        }
        // Two lists of digits would be paired off in their order, which may be wrong.
        if let [Says::Among(written), Says::Taken(_), Says::Clash(Clash::Against)] =
            Vec::from_iter(trial.claims.iter().map(|it| &it.says))[..]
            && written.values.len() > 1
        {
            let noun = formulas.noun(written.quantity);
            let text = say::would_get_taken(lang, &noun, &numbers(written.values));
            phrases = vec![Phrase::new(Voice::Plain, text)];
        }
        // Many reasons are recalled first, in a sentence of their own.
        let is_in_a_step = voice != Voice::Folded && self.detail == Detail::Full;
        let has_many = |it: &&mut Phrase| it.reasons.len() > MOST_REASONS_IN_A_SENTENCE;
        let recalled = phrases.iter_mut().filter(|it| is_in_a_step && has_many(it));
        let reasons = Vec::from_iter(recalled.flat_map(|it| std::mem::take(&mut it.reasons)));
        let why =
            Some(chain(lang, &phrases)).filter(|it| !it.is_empty()).unwrap_or_else(|| match trial
                .fails()
            {
                true => say::fails(lang).into(),
                false => say::still_possible(lang).into(),
            });
        let tried = |claim: &Claim| match &claim.says {
            Says::Among(fact) => formulas.tried(*fact),
            Says::Cases(ways) => formulas.alternatives(ways),
            Says::OneOf(word, value) => {
                maths(&format!("{} = {}", formulas.formula(&word[0]), formulas.atom(&value[0])))
            }
            says => formulas.clause(says, Setting::RECALLED),
        };
        let text = lang.all_of(&Vec::from_iter(trial.tried.iter().map(tried)));
        // "With `1?8 = 184`" could not be said of a number that differs from its word.
        let mismatch = unlike_its_word(trial).map(|(word, value)| {
            let [value, word] = [formulas.atom(value), formulas.formula(word)].map(|it| maths(&it));
            (say::is_no_match(lang, &value, &word), value)
        });
        if voice == Voice::Folded {
            let text = mismatch.map_or(text, |(_, value)| value);
            self.folded.push(explanation::Trial { text, fits: !trial.fails(), why });
            return None;
        } else if let Some((text, _)) = mismatch {
            return Some(Phrase { is_trial: true, ..Phrase::new(Voice::But, text) });
        }
        if let Some((Quantity::Carry(carry), carried)) = trial.tried[0].says.found()
            && formulas.is_passed_on(carry)
            && formulas.carry_letter(carry).is_none()
            && !formulas.is_borrowed(carry)
            && self.detail == Detail::Full
            && trial.tried.len() == 1
        {
            return Some(Phrase {
                is_trial: true,
                reasons,
                ..Phrase::new(Voice::Plain, say::passing_on(lang, carried, &why))
            });
        }
        let gives_digits = trial.claims.first().is_some_and(|it| matches!(it.says, Says::Among(_)));
        let text = match trial.tried[0].says.fact().filter(|it| it.values.len() > 1) {
            Some(it) if gives_digits && it.quantity.is_letter() => {
                say::with_either(lang, &formulas.noun(it.quantity), &numbers(it.values), &why)
            }
            Some(_) => say::if_clause(lang, &text, &why),
            None => say::with_clause(lang, &text, &why),
        };
        Some(Phrase { is_trial: true, reasons, ..Phrase::new(Voice::Plain, text) })
    }
}
