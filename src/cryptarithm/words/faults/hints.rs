//! A hint in its three degrees: where to look, which idea, the step.

use super::{Coach, glyph};
use crate::{
    cryptarithm::{
        play::{
            Places, flaws,
            hint::{Advance, Mistake, READING, Source, Stage, scene},
            places_of,
        },
        words::steps::column_name,
    },
    explanation::Explanation,
};

/// Paragraphs for each degree, and the places to light.
type Worded = ([Vec<String>; 3], Places);

impl Coach<'_> {
    pub fn mistake(&self, mistake: Mistake) -> Worded {
        let (look, step, lit) = match mistake {
            Mistake::Digit(unknown, digit) => (
                self.say(
                    "One of your digits cannot be right. Look at what is highlighted.",
                    "Un de vos chiffres ne peut pas convenir. Regardez ce qui est surligné.",
                    &[],
                ),
                match self.attempt.written.len() {
                    1 => self.say(
                        "No solution has `{0}`.",
                        "Aucune solution n’a `{0}`.",
                        &[&self.equality(unknown, digit)],
                    ),
                    _ => self.say(
                        "With the digits that were there before it, `{0}` leads to no solution.",
                        "Avec les chiffres écrits avant lui, `{0}` ne mène à aucune solution.",
                        &[&self.equality(unknown, digit)],
                    ),
                },
                places_of(self.puzzle, &[unknown]),
            ),
            Mistake::Strike(unknown, digit) => (
                self.say(
                    "You struck out too much for `{0}`.",
                    "Vous avez barré trop de chiffres pour `{0}`.",
                    &[&self.names[unknown]],
                ),
                self.say(
                    "`{0}` can still be {1}: that strike must go.",
                    "`{0}` peut encore valoir {1} : il ne faut pas le barrer.",
                    &[&self.names[unknown], &glyph(digit)],
                ),
                places_of(self.puzzle, &[unknown]),
            ),
            Mistake::Carry(note) => (
                self.say(
                    "One of your carries cannot be right.",
                    "Une de vos retenues ne peut pas convenir.",
                    &[],
                ),
                self.say(
                    "A carry of {0} in {1} leads to no solution with what you have.",
                    "Avec ce que vous avez écrit, une retenue de {0} dans {1} ne mène à aucune solution.",
                    &[&note.value.to_string(), &column_name(note.place, self.puzzle.base, self.lang)],
                ),
                vec![(note.result, note.place)],
            ),
        };
        match flaws::first(self.puzzle, self.attempt) {
            Some((flaw, lit)) if !matches!(mistake, Mistake::Strike(..)) => {
                ([vec![look], vec![self.flaw(&flaw)], vec![step]], lit)
            }
            _ => ([vec![look], Vec::new(), vec![step]], lit),
        }
    }

    pub fn advance(&self, advance: &Advance, explanation: &Explanation) -> Worded {
        let (unknown, digit) = advance.digits[0];
        let values = [&self.names[unknown][..], &self.equality(unknown, digit)];
        let mut look = self.say("Look at `{0}`.", "Regardez `{0}`.", &values);
        let mut lit = places_of(self.puzzle, &[unknown]);
        let one = |en, fr| vec![self.say(en, fr, &values)];
        let (idea, step) = match &advance.source {
            Source::LastDigit => (
                one(
                    "Which digits are still free and allowed for it?",
                    "Quels chiffres sont encore libres et permis à cet endroit ?",
                ),
                one(
                    "Only one digit is left for it: *{1}*.",
                    "Il ne reste qu’un chiffre possible : *{1}*.",
                ),
            ),
            Source::Choice => (
                one(
                    "More than one digit works here, so you may choose.",
                    "Plusieurs chiffres conviennent ici : vous pouvez choisir.",
                ),
                one(
                    "For example, *{1}* leads to a solution.",
                    "Par exemple, *{1}* mène à une solution.",
                ),
            ),
            Source::Search => (
                one(
                    "No short reasoning settles a digit from here: try digits in turn.",
                    "Aucun raisonnement court ne donne de chiffre à partir d’ici : il faut faire des essais.",
                ),
                one(
                    "The computer’s search found a solution with *{1}*.",
                    "En cherchant, l’ordinateur a trouvé une solution avec *{1}*.",
                ),
            ),
            Source::Reasoning(stages) => {
                let places = |stage: &Stage| {
                    scene(&stage.0.scene).map_or(Vec::new(), |scene| scene.lit.clone())
                };
                let first = stages.iter().find(|stage| !places(stage).is_empty());
                if let Some(first) = first {
                    lit = places(first);
                    let count = stages.iter().filter(|stage| stage.0.rule != READING).count();
                    look = self.look(&lit, count > 1, values[0]);
                }
                let rule = first.or(stages.last()).map(|stage| &stage.0.rule);
                let technique =
                    explanation.techniques.iter().find(|known| Some(&known.rule) == rule);
                let idea =
                    technique.map(|technique| [&technique.name, ". ", &technique.why].concat());
                (idea.into_iter().collect(), self.stages(stages))
            }
        };
        ([vec![look], idea, step], lit)
    }

    fn look(&self, lit: &Places, is_a_start: bool, name: &str) -> String {
        let is_one_column = self.puzzle.breakdown().operations.len() == 1
            && lit.iter().all(|place| place.1 == lit[0].1);
        let target = match is_one_column {
            true => column_name(lit[0].1, self.puzzle.base, self.lang),
            false => self.lang.pick("what is highlighted", "ce qui est surligné").into(),
        };
        match is_a_start {
            true => self.say(
                "Start with {0}. A few steps lead to `{1}`.",
                "Commencez par {0}. Quelques étapes mènent à `{1}`.",
                &[&target, name],
            ),
            false => self.say(
                "Look at {0}: you can find `{1}`.",
                "Regardez {0} : vous pouvez trouver `{1}`.",
                &[&target, name],
            ),
        }
    }

    fn stages(&self, stages: &[Stage]) -> Vec<String> {
        let mut paragraphs = Vec::new();
        for (step, case) in stages {
            paragraphs.push(step.text.clone());
            paragraphs.extend(case.map(|case| {
                self.say(
                    "{0}, there is a solution: follow that case.",
                    "{0}, il y a une solution : suivez ce cas.",
                    &[&case.text],
                )
            }));
        }
        paragraphs
    }
}
