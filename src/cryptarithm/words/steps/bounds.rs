//! Sentences on what a column's total must be like: how large, and even or odd.

use super::{
    Detail,
    column::Shown,
    phrases::{number, sentences},
    rules::Rule,
    sides::{Atom, Item, is_known, mentions, total},
};
use crate::cryptarithm::proof::{Fact, Quantity};

impl Shown<'_> {
    pub fn reach(
        &self,
        supposed: Option<Fact>,
        left_is_smaller: bool,
        values: &[Vec<(Quantity, i32)>; 2],
    ) -> (Rule, String) {
        let (voice, base) = (self.voice, self.voice.subject().base());
        let at = |side: usize, quantity: Quantity| {
            values[side].iter().find(|(own, _)| *own == quantity).map_or(0, |(_, value)| *value)
        };
        let tens = self.tens.or(self.out().map(|out| at(1, out) * base)).unwrap_or(0);
        let bounded = |side: &[Item], index: usize, is_exact: bool| {
            let bound = if is_exact { "" } else { voice.at_most(left_is_smaller == (index == 0)) };
            [bound, if is_exact { "" } else { " " }, &self.added(side, &|own| at(index, own))]
                .concat()
        };
        let (target, right) = (supposed.map(|fact| fact.quantity), self.sides.right_with(tens));
        let left = bounded(&self.sides.left, 0, is_known(&self.sides.left));
        let needed = bounded(&right, 1, is_known(&right) && self.tens.is_some());
        let has_reasons = voice.detail == Detail::Full && voice.reasons(self.own, target).is_some();
        let since = if has_reasons { voice.since(self.own, target) } else { String::new() };
        let verdict = if left_is_smaller {
            voice.lang().pick("too small", "trop petit")
        } else {
            voice.lang().pick("too big", "trop grand")
        };
        let Some(fact) = supposed else {
            let text = match voice.detail < Detail::Fair && voice.is_link {
                true => voice.say(
                    "The total is {0}: {1}.",
                    "Le total vaut {0} : c’est {1}.",
                    &[&left, verdict],
                ),
                false => voice.say(
                    "{0}the total is {1}, but it must be {2}.",
                    "{0}le total vaut {1}, or il faut {2}.",
                    &[&since, &left, &needed],
                ),
            };
            return (Rule::Squeeze, sentences(&[&self.opening, &text, voice.impossible()]));
        };
        // The total alone settles what is carried, or bounds the digit under the rule.
        let is_out = target == self.out();
        let is_evident = match is_out {
            true => total(&self.sides.left, &|own| at(0, own)).div_euclid(base) * base != tens,
            false => self.tens.is_some() && mentions(&self.sides.right, fact.quantity),
        };
        let supposing = voice.if_it_were(fact, self.own);
        let argument = if is_evident && self.has_plain_result() {
            voice.say("{0}the total is {1}.", "{0}le total vaut {1}.", &[&since, &left])
        } else if is_out && self.has_plain_result() {
            let result = self.letters(&right);
            let why = match is_known(&right) {
                true => String::new(),
                false => {
                    let end = number(total(&self.sides.right, &|own| at(1, own)));
                    voice.say(
                        ", as `{0}` is {1} {2}",
                        ", car `{0}` vaut {1} {2}",
                        &[&self.letters(&self.sides.right), voice.at_most(!left_is_smaller), &end],
                    )
                }
            };
            voice.say(
                "The total is {0}: {1} for `{2}`{3}.",
                "Le total vaut {0} : c’est {1} pour faire `{2}`{3}.",
                &[&left, verdict, &result, &why],
            )
        } else if mentions(&self.sides.left, fact.quantity) {
            voice.say(
                "{0} the total would be {1}, but it must be {2}.",
                "{0} le total vaudrait {1}, or il faut {2}.",
                &[&supposing, &left, &needed],
            )
        } else {
            voice.say(
                "{0} the total would have to be {2}, but it is {1}.",
                "{0} le total devrait valoir {2}, or il vaut {1}.",
                &[&supposing, &left, &needed],
            )
        };
        let rule = if is_out { Rule::CarryCeiling } else { Rule::Squeeze };
        let conclusion = match &voice.step.findings[..] {
            [first, twin] => {
                let claim = voice.describe(*first, voice.all_digits(), None).unwrap_or_default();
                voice.say(
                    "So {0}, and the same goes for {1}.",
                    "Donc {0}, et de même pour {1}.",
                    &[&claim, &voice.name(twin.quantity, None)],
                )
            }
            _ => voice.so(&self.conclusion(true)),
        };
        (rule, sentences(&[&self.opening, &argument, &conclusion, &voice.aftermath(true)]))
    }

    pub fn parity(&self) -> String {
        let voice = self.voice;
        let target = voice.step.findings.first().map(|fact| fact.quantity);
        let without_target = |side: &[Item]| -> Vec<Item> {
            side.iter()
                .filter(|item| target.is_none_or(|target| !item.contains(&Atom::Open(target))))
                .cloned()
                .collect()
        };
        let parity = |side: &[Item]| match total(side, &|quantity| voice.before[quantity].low()) % 2
        {
            0 => voice.lang().pick("even", "pair"),
            _ => voice.lang().pick("odd", "impair"),
        };
        let (left, right) = (without_target(&self.sides.left), without_target(&self.sides.right));
        let is = |side: &[Item]| {
            voice.say("`{0}` is {1}", "`{0}` est {1}", &[&self.letters(side), parity(side)])
        };
        let mut claims: Vec<String> =
            Some(&left).filter(|left| !left.is_empty()).map(|left| is(left)).into_iter().collect();
        if target.is_none_or(|target| !mentions(&self.sides.right, target)) {
            claims.push(voice.say(
                "the total must be {0}",
                "le total doit être {0}",
                &[parity(&right)],
            ));
        } else if !right.is_empty() {
            claims.push(is(&right));
        }
        let claims = voice.since(self.own, target) + &voice.lang().all_of(&claims);
        match target {
            Some(_) => {
                let text =
                    voice.say("{0}, so {1}.", "{0}, donc {1}.", &[&claims, &self.conclusion(true)]);
                sentences(&[&self.opening, &text, &voice.aftermath(true)])
            }
            None => sentences(&[&self.opening, &(claims + "."), voice.impossible()]),
        }
    }

    pub fn zero_or_five(&self) -> String {
        let voice = self.voice;
        let claim = voice.say(
            "A multiple of 5 ends in 0 or 5.",
            "Un multiple de 5 se termine par 0 ou 5.",
            &[],
        );
        sentences(&[
            &self.opening,
            &claim,
            &voice.so(&self.conclusion(true)),
            &voice.aftermath(true),
        ])
    }
}
