//! The second half of a step: what its rule gives.

use super::{
    calculation::{chain, shared},
    steps::{Detail, Teller},
};
use crate::square::{
    proof::{Claim, Relation, Rule},
    puzzle::{GENERAL_FORM, Law, Number, Slot},
};

impl Teller<'_> {
    pub fn consequence(&self, relation: &Relation) -> String {
        let (voice, square) = (self.voice, self.voice.square);
        let [left, right] = self.sides(relation);
        let worked = |(written, total): &(String, String)| {
            if written == total || self.detail == Detail::Result {
                total.clone()
            } else {
                written.clone() + " = " + total
            }
        };
        let slot = self.step.claim.slot().unwrap_or(0);
        let (name, weight) = (voice.slot(slot), relation.weight(slot));
        let lacking = square.law.scale(&Number::of(weight.signum()), &self.board.lacking(relation));
        let power =
            chain(Law::Product, &[(weight.abs(), "□".to_owned())]) + " = " + &voice.show(&lacking);
        match &self.step.claim {
            Claim::Find(rule, _, value) => {
                let (result, working) = (voice.show(value), self.working(relation, slot));
                let is_said = working == result || self.detail == Detail::Result;
                let working = if is_said {
                    String::new()
                } else {
                    voice.say("`{0} =` ", "`{0} =` ", &[&working])
                };
                let is_named = *rule == Rule::Centre && slot == square.sum_slot();
                if is_named || matches!(rule, Rule::General(_)) {
                    voice.say("That makes {0}*{1}*.", "Cela fait {0}*{1}*.", &[&working, &result])
                } else {
                    voice.say(
                        "So {0} is {1}*{2}*.",
                        "Donc {0} vaut {1}*{2}*.",
                        &[&name, &working, &result],
                    )
                }
            }
            Claim::Equate(rule, letter, value) => {
                let solved = square.names().swap_remove(*letter) + " = " + &voice.show(value);
                let (long, short) =
                    (left.0.clone() + " = " + &right.0, left.1.clone() + " = " + &right.1);
                if matches!(rule, Rule::General(_)) {
                    self.matched(&left.1, &right.1, relation, &solved)
                } else if self.detail == Detail::Result || short == solved {
                    voice.say("This gives *{0}*.", "On en tire *{0}*.", &[&solved])
                } else if long == short || self.detail == Detail::Subtotals {
                    voice.say(
                        "So `{0}`, which gives *{1}*.",
                        "Donc `{0}`, d’où *{1}*.",
                        &[&short, &solved],
                    )
                } else {
                    voice.say(
                        "So `{0}`, that is `{1}`, which gives *{2}*.",
                        "Donc `{0}`, soit `{1}`, d’où *{2}*.",
                        &[&long, &short, &solved],
                    )
                }
            }
            Claim::Clash(Rule::General(_)) => voice.say(
                "That makes `{0}`, but it is `{1}`: impossible.",
                "Cela fait `{0}`, et non `{1}` : impossible.",
                &[&right.1, &left.1],
            ),
            Claim::Clash(Rule::Line(_) | Rule::Combination(_) | Rule::Total) => voice.say(
                "But we get `{0}`: impossible.",
                "Or on obtient `{0}` : impossible.",
                &[&worked(&left)],
            ),
            Claim::Clash(_) => voice.say(
                "But `{0}` differs from `{1}`: impossible.",
                "Or `{0}` diffère de `{1}` : impossible.",
                &[&worked(&left), &worked(&right)],
            ),
            Claim::NoRoot(..) if lacking.constant.is_negative() && weight % 2 == 0 => voice.say(
                "For {0}, we need `{1}`, but an even power is never negative.",
                "Pour {0}, il faut `{1}`, mais une puissance paire n’est jamais négative.",
                &[&name, &power],
            ),
            Claim::NoRoot(..) => voice.say(
                "For {0}, we need `{1}`. No whole number or fraction does that.",
                "Pour {0}, il faut `{1}`. Aucun entier ni aucune fraction ne convient.",
                &[&name, &power],
            ),
            Claim::Signs(..) if self.detail == Detail::Result => voice.say(
                "For {0}, `{1}`: either sign fits.",
                "Pour {0}, `{1}` : les deux signes conviennent.",
                &[&name, &power],
            ),
            Claim::Signs(..) => voice.say(
                "For {0}, we need `{1}`, so it is {2}.",
                "Pour {0}, il faut `{1}` : c’est {2}.",
                &[&name, &power, &self.case_values()],
            ),
            _ => {
                let needs = voice.by_law(
                    [
                        "Its two empty cells need a sum of `{0}`",
                        "Il manque `{0}` dans ses deux cases vides",
                    ],
                    [
                        "Its two empty cells need a product of `{0}`",
                        "Ses deux cases vides ont pour produit `{0}`",
                    ],
                    &[&voice.show(&lacking)],
                );
                if self.step.cases.is_empty() {
                    voice.say(
                        "{0}, and no two numbers left make that.",
                        "{0}, et aucune paire de nombres restants ne convient.",
                        &[&needs],
                    )
                } else if self.detail == Detail::Result && self.step.cases.len() > 1 {
                    voice.say(
                        "{0}. That leaves {2} values for {1}.",
                        "{0}. Il reste {2} valeurs pour {1}.",
                        &[&needs, &name, &self.step.cases.len().to_string()],
                    )
                } else {
                    voice.say(
                        "{0}. With the numbers left, {1} is {2}.",
                        "{0}. Avec les nombres restants, {1} vaut {2}.",
                        &[&needs, &name, &self.case_values()],
                    )
                }
            }
        }
    }

    /// The end of a step that matches a given with its general form.
    fn matched(&self, given: &str, form: &str, relation: &Relation, solved: &str) -> String {
        let voice = self.voice;
        let mut after = self.board.clone();
        after.apply(&self.step.claim);
        let (names, before) = (voice.square.names(), &self.board.letters);
        let is_news = |&letter: &usize| {
            !before.is_free(letter)
                && before.values[letter].number().is_none()
                && after.letters.values[letter].number().is_some()
        };
        let found = |l: usize| {
            voice.say(
                "*{0} = {1}*",
                "*{0} = {1}*",
                &[&names[l], &voice.show(&after.letters.values[l])],
            )
        };
        let others: Vec<String> = (0..names.len()).filter(is_news).map(found).collect();
        let mut text = String::new();
        if form != voice.show(&relation.constant) {
            text =
                voice.say("We know that this is `{0}`. ", "On sait que cela fait `{0}`. ", &[form]);
        }
        text += &voice.say(
            "It must be `{0}`, so *{1}*.",
            "Il faut obtenir `{0}`, donc *{1}*.",
            &[given, solved],
        );
        if !others.is_empty() && self.detail < Detail::Result {
            text += &voice.say(" Then {0}.", " Puis {0}.", &[&voice.lang.all_of(&others)]);
        }
        text
    }

    fn case_values(&self) -> String {
        let show =
            |case: &(Number, _)| String::from("`") + &self.voice.square.style.number(&case.0) + "`";
        self.voice.lang.one_of(&self.step.cases.iter().map(show).collect::<Vec<_>>())
    }

    /// The calculation that gives `slot`.
    fn working(&self, relation: &Relation, slot: Slot) -> String {
        let (voice, square, weight) = (self.voice, self.voice.square, relation.weight(slot));
        let others = relation.terms.iter().filter(|term| term.0 != slot);
        let others: Vec<_> =
            others.map(|&(other, times)| (other, -times * weight.signum())).collect();
        let mut terms = self.terms(&others);
        match relation.rule {
            Rule::Total => terms = vec![(1, voice.show(&relation.constant))],
            Rule::Combination(_) => {
                let lacking = self.board.lacking(relation);
                terms = vec![(
                    1,
                    voice.show(&square.law.scale(&Number::of(weight.signum()), &lacking)),
                )];
            }
            Rule::General(_) => {
                let values = &self.board.letters.values[square.letters.len()..];
                terms = GENERAL_FORM[slot]
                    .into_iter()
                    .zip(values.iter().map(|v| voice.show(v)))
                    .collect();
                terms.retain(|term| term.0 != 0);
            }
            // Subtracting the two nearest numbers first keeps the figures small.
            Rule::Crossing(..)
                if square.law == Law::Sum
                    && square.side == 3
                    && !self.board.has_letters()
                    && terms.len() == 3 =>
            {
                let values = |sign: i64| {
                    others
                        .iter()
                        .filter(move |term| term.1 == sign)
                        .filter_map(|term| self.cited(term.0))
                };
                let taken = values(-1).next().map_or(Number::ZERO, |value| value.constant.clone());
                let distances: Vec<Number> =
                    values(1).map(|value| (&value.constant - &taken).abs()).collect();
                terms.swap(0, usize::from(distances[0] < distances[1]));
                return terms[0].1.clone() + " + (" + &chain(Law::Sum, &terms[1..]) + ")";
            }
            _ => {}
        }
        shared(square.law, &terms, weight.abs())
    }
}
