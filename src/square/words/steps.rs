//! The sentence of each step.

use super::{
    calculation::{Term, chain},
    names::Voice,
};
use crate::{
    explanation::fits_in_a_step,
    square::{
        proof::{Board, Claim, Relation, Rule, Step},
        puzzle::{Number, Slot, Value},
    },
};

/// How much of a calculation is quoted. A sentence takes the first that fits.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Everything,
    NoEquation,
    Subtotals,
    Result,
}

/// Words `step`, which is made on `board`.
pub fn sentence(voice: Voice, board: &Board, step: &Step) -> String {
    let mut text = String::new();
    for detail in [Detail::Everything, Detail::NoEquation, Detail::Subtotals, Detail::Result] {
        text = Teller { voice, board, step, detail }.tell();
        if fits_in_a_step(&text, voice.lang) {
            break;
        }
    }
    text
}

/// Why a rule holds, without its numbers. Hints give this before the step itself.
pub fn idea(voice: Voice, board: &Board, step: &Step) -> Option<String> {
    let relation = Relation::of(voice.square, step.claim.rule()?);
    Some(Teller { voice, board, step, detail: Detail::Result }.reason(&relation))
}

pub struct Teller<'a> {
    pub voice: Voice<'a>,
    pub board: &'a Board<'a>,
    pub step: &'a Step,
    pub detail: Detail,
}

impl Teller<'_> {
    fn tell(&self) -> String {
        let Some(rule) = self.step.claim.rule() else { return self.without_rule() };
        let relation = Relation::of(self.voice.square, rule);
        self.reason(&relation) + " " + &self.consequence(&relation)
    }

    pub fn cited(&self, slot: Slot) -> Option<&Value> {
        self.step.cites.iter().find(|cite| cite.0 == slot).map(|cite| &cite.1)
    }

    /// Slots with their values, and `□` for the one to find. Additions come before subtractions.
    pub fn terms(&self, slots: &[(Slot, i64)]) -> Vec<Term> {
        let (voice, law) = (self.voice, self.voice.square.law);
        let mut terms = Vec::new();
        for sign in [1, -1] {
            let (mut subtotal, mut count) = (law.neutral(), 0);
            for &(slot, weight) in slots.iter().filter(|term| term.1.signum() == sign) {
                match self.cited(slot) {
                    Some(value)
                        if self.detail >= Detail::Subtotals && slot != voice.square.sum_slot() =>
                    {
                        subtotal = law.join(&subtotal, &Number::of(weight.abs()), value);
                        count += 1;
                    }
                    Some(value) => terms.push((weight, voice.show(value))),
                    None if voice.square.asked == [slot] => terms.push((weight, "?".to_owned())),
                    None => terms.push((weight, "□".to_owned())),
                }
            }
            terms.extend((count > 0).then(|| (sign, voice.show(&subtotal))));
        }
        terms
    }

    /// Both sides of a relation, each as a calculation and as what its known slots come to.
    pub fn sides(&self, relation: &Relation) -> [(String, String); 2] {
        let (voice, square) = (self.voice, self.voice.square);
        let keeps_cells_together = matches!(relation.rule, Rule::Combination(_));
        let is_left = |&(slot, weight): &(Slot, i64)| {
            if keeps_cells_together { slot != square.sum_slot() } else { weight > 0 }
        };
        [1, -1].map(|sign| {
            let on_side = relation.terms.iter().filter(|term| is_left(term) == (sign == 1));
            let slots: Vec<_> = on_side.map(|&(slot, weight)| (slot, sign * weight)).collect();
            let constant = (sign == -1).then(|| self.board.letters.apply(&relation.constant));
            let mut total = constant.unwrap_or(square.law.neutral());
            for &(slot, weight) in &slots {
                if let Some(value) = self.cited(slot) {
                    total = square.law.join(&total, &Number::of(weight), value);
                }
            }
            let total = voice.show(&total);
            (
                if slots.is_empty() {
                    total.clone()
                } else {
                    chain(square.law, &self.terms(&slots))
                },
                total,
            )
        })
    }

    fn without_rule(&self) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        match &self.step.claim {
            Claim::Break(condition, cell) => {
                let broken = self.cited(*cell).map(|value| voice.broken(*condition, *cell, value));
                broken.unwrap_or_default() + " Impossible."
            }
            Claim::Keep(slot) => voice.say(
                "Nothing forces {0}: it stays a letter, and can be any number.",
                "Rien n’impose {0} : on garde cette lettre, qui peut prendre n’importe quelle valeur.",
                &[&voice.slot(*slot)],
            ),
            Claim::Choose(slot, number) => voice.say(
                "The lines do not force {0}, so we have a choice. Let us take *{1}*.",
                "Les alignements n’imposent pas {0} : on a le choix. Prenons *{1}*.",
                &[&voice.slot(*slot), &square.style.number(number)],
            ),
            Claim::Place(_) => {
                let number = self.step.cases.first().map(|case| square.style.number(&case.0));
                let (empty, count) = (self.board.known.iter().filter(|known| known.is_none()).count(), self.step.cases.len());
                let (en, fr) = match count < empty {
                    true => (
                        "`{0}` must go somewhere. Turning or reflecting a solution gives another, so only {1} kinds of cell need trying.",
                        "Il faut placer `{0}`. Tourner ou retourner une solution en donne une autre : il suffit d’essayer {1} sortes de cases.",
                    ),
                    false => ("`{0}` must go in one of the {1} empty cells.", "Il faut placer `{0}` dans l’une des {1} cases vides."),
                };
                voice.say(en, fr, &[&number.unwrap_or_default(), &count.to_string()])
            }
            Claim::General => {
                let names = &square.names()[square.letters.len()..];
                voice.say(
                    "Three numbers make any magic 3×3: the centre is `{0}`, the top left corner `{0} + {1}`, and the top right corner `{0} + {2}`. Let us find them.",
                    "Trois nombres suffisent pour tout carré magique 3×3 : le centre vaut `{0}`, le coin en haut à gauche `{0} + {1}` et le coin en haut à droite `{0} + {2}`. Cherchons-les.",
                    &[&names[0], &names[1], &names[2]],
                )
            }
            Claim::Answer(value) => {
                let is_used = |&letter: &usize| square.question.as_ref().is_some_and(|q| q.1.has(letter)) && !self.board.letters.is_free(letter);
                let known = |l: usize| voice.say("`{0} = {1}`", "`{0} = {1}`", &[&square.letters[l], &voice.show(&self.board.letters.values[l])]);
                let known: Vec<String> = (0..square.letters.len()).filter(is_used).map(known).collect();
                let values: [&str; 3] = [&voice.question(), &voice.show(value), &voice.lang.all_of(&known)];
                if known.is_empty() || square.letters.contains(&voice.question()) || self.detail == Detail::Result {
                    voice.say("This answers the question: *{0} = {1}*.", "Voilà la réponse à la question : *{0} = {1}*.", &values)
                } else {
                    voice.say("With {2}, the answer is *{0} = {1}*.", "Avec {2}, la réponse est *{0} = {1}*.", &values)
                }
            }
            Claim::Solved => {
                let lines = self.board.known[square.sum_slot()].as_ref().map(|sum| voice.all_lines(sum));
                let whatever = voice.lang.pick(", whatever the letters stand for", ", quelle que soit la valeur des lettres");
                let whatever = if self.board.has_letters() { whatever } else { "" };
                voice.say("Check: {0}{1}.", "Vérification : {0}{1}.", &[&lines.unwrap_or_default(), whatever])
            }
            _ => voice.say(
                "The lines force nothing more. From here, only a search tells which ways of filling the grid work.",
                "Les alignements n’imposent rien de plus. Pour la suite, seule une recherche dit quelles façons de remplir la grille conviennent.",
                &[],
            ),
        }
    }
}
