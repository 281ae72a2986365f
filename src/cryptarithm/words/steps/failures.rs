//! Sentences that say why a column fails, outright or under a supposed value.

use super::{
    column::Shown,
    phrases::{number, sentences},
    rules::Rule,
    sides::{Atom, total},
};
use crate::cryptarithm::proof::{Attempt, Fact, Miss, Quantity};

impl Shown<'_> {
    pub fn wrong_total(&self) -> String {
        let (voice, base) = (self.voice, self.voice.subject().base());
        let sum = total(&self.sides.left, &|_| 0);
        let (digit, carried) = (sum.rem_euclid(base), sum.div_euclid(base));
        let result = self.sides.right.first().map(|item| item[0]).unwrap_or(Atom::Number(0));
        let fault = match result {
            Atom::Number(written) if written != digit => voice.say(
                "which does not end in {0}",
                "qui ne se termine pas par {0}",
                &[&number(written)],
            ),
            Atom::Open(letter) if !voice.before[letter].contains(digit) => {
                voice.say("so {0}", "donc {0}", &[&self.needs(letter, digit)])
            }
            _ => match self.tens {
                Some(0) => voice.say(
                    "but nothing may be carried from here",
                    "mais on ne doit rien retenir ici",
                    &[],
                ),
                Some(tens) => voice.say(
                    "but {0} must be carried from here",
                    "mais on doit retenir {0} ici",
                    &[&number(tens / base)],
                ),
                None => voice.say(
                    "but {0} cannot be carried from here",
                    "mais on ne peut pas retenir {0} ici",
                    &[&number(carried)],
                ),
            },
        };
        let text = voice.say(
            "{0}: {1}, {2}.",
            "{0} : {1}, {2}.",
            &[&self.heading, &self.added(&self.sides.left, &|_| 0), &fault],
        );
        sentences(&[&text, voice.impossible()])
    }

    /// "N would be 9, which is taken".
    fn needs(&self, quantity: Quantity, value: i32) -> String {
        let voice = self.voice;
        let why = match () {
            _ if voice.taken_from(quantity).contains(value) => {
                voice.say("which is taken", "qui est déjà pris", &[])
            }
            _ if voice.subject().is_carry(quantity) || !voice.all_digits().contains(value) => {
                voice.say("which is not possible", "ce qui n’est pas possible", &[])
            }
            _ if value == 0
                && voice
                    .subject()
                    .puzzle
                    .leading_unknowns()
                    .iter()
                    .any(|&(_, leader)| leader == quantity) =>
            {
                voice.say("at the start of a number", "au début d’un nombre", &[])
            }
            _ => voice.say("which is already ruled out", "ce qui est déjà exclu", &[]),
        };
        voice.say(
            "{0} would be {1}, {2}",
            "{0} vaudrait {1}, {2}",
            &[&voice.name(quantity, self.own), &number(value), &why],
        )
    }

    fn failure(&self, miss: Miss, supposed: Option<Quantity>) -> String {
        let voice = self.voice;
        match miss {
            Miss::Same(a, b) => voice.say(
                "{0} and {1} would be the same digit",
                "{0} et {1} seraient le même chiffre",
                &[&voice.name(a, None), &voice.name(b, None)],
            ),
            Miss::Needs(quantity, value) => self.needs(quantity, value),
            Miss::NoFit => match voice.reasons(self.own, supposed) {
                Some(reasons) if reasons.is_empty() => {
                    voice.say("no digits would fit", "aucun chiffre ne conviendrait", &[])
                }
                Some(reasons) => voice.say(
                    "nothing would fit, as {0}",
                    "rien ne conviendrait, puisque {0}",
                    &[&reasons],
                ),
                None => voice.say(
                    "none of the digits left would fit",
                    "aucun des chiffres restants ne conviendrait",
                    &[],
                ),
            },
        }
    }

    pub fn miss(&self, miss: Miss) -> String {
        let voice = self.voice;
        let failure = match miss {
            Miss::NoFit
                if self
                    .line
                    .equation
                    .terms
                    .iter()
                    .all(|term| Some(term.quantity) == self.out()) =>
            {
                voice.say("That is false.", "C’est faux.", &[])
            }
            Miss::NoFit => voice.say(
                "{0}nothing fits.",
                "{0}rien ne convient.",
                &[&voice.since(self.own, None)],
            ),
            _ => voice.say("Then {0}.", "Alors {0}.", &[&self.failure(miss, None)]),
        };
        sentences(&[&self.opening, &failure, voice.impossible()])
    }

    pub fn rule_out(&self, attempts: &[Attempt]) -> (Rule, String) {
        let (voice, Attempt { quantity, value, miss }) = (self.voice, attempts[0]);
        let name = voice.name(quantity, self.own);
        let mut conclusion = voice.so(&self.conclusion(true));
        let refutation = match (miss, attempts) {
            (Miss::Same(..), [_, other]) => {
                let values: [&str; 3] = [&name, &voice.name(other.quantity, None), &number(value)];
                conclusion = voice.say(
                    "So neither {0} nor {1} is {2}.",
                    "Donc ni {0} ni {1} ne valent {2}.",
                    &values,
                );
                voice.say(
                    "if {0} or {1} were {2}, two letters would be the same digit.",
                    "si {0} ou {1} valait {2}, deux lettres seraient le même chiffre.",
                    &values,
                )
            }
            (Miss::NoFit, [_, _, ..]) => {
                let values: Vec<String> =
                    attempts.iter().map(|attempt| number(attempt.value)).collect();
                voice.say(
                    "if {0} were {1}, {2}.",
                    "si {0} valait {1}, {2}.",
                    &[&name, &voice.lang().one_of(&values), &self.failure(miss, Some(quantity))],
                )
            }
            (Miss::Needs(other, _), [_, _, ..]) => {
                let list = |of: &dyn Fn(&Attempt) -> i32| {
                    voice.lang().one_of(
                        &attempts.iter().map(|attempt| number(of(attempt))).collect::<Vec<_>>(),
                    )
                };
                let needed = |attempt: &Attempt| {
                    if let Miss::Needs(_, value) = attempt.miss { value } else { 0 }
                };
                let why = match attempts
                    .iter()
                    .all(|attempt| voice.taken_from(other).contains(needed(attempt)))
                {
                    true => voice.lang().pick("which are taken", "qui sont déjà pris"),
                    false => voice.lang().pick("which it cannot be", "ce qui est exclu"),
                };
                let values: [&str; 5] = [
                    &name,
                    &list(&|attempt| attempt.value),
                    &voice.name(other, self.own),
                    &list(&needed),
                    why,
                ];
                voice.say(
                    "if {0} were {1}, {2} would be {3}, {4}.",
                    "si {0} valait {1}, {2} vaudrait {3}, {4}.",
                    &values,
                )
            }
            _ => [
                &voice.if_it_were(Fact::is(quantity, value), self.own),
                " ",
                &self.failure(miss, Some(quantity)),
                ".",
            ]
            .concat(),
        };
        let is_plus_one = Some(quantity) == self.own && matches!(miss, Miss::Same(..));
        let text = sentences(&[&self.opening, &refutation, &conclusion, &voice.aftermath(true)]);
        (if is_plus_one { Rule::PlusOne } else { Rule::Supposition }, text)
    }
}
