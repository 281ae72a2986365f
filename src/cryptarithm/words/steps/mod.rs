//! A proof in French or English, with what each step shows on the set-out puzzle.

mod bounds;
mod column;
mod counting;
mod endings;
mod failures;
mod phrases;
mod reasons;
mod rules;
mod scene;
mod sides;
mod tables;
mod whole;

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use self::phrases::column_name;
use self::{
    phrases::{Voice, sentences},
    rules::Rule,
};
use crate::{
    cryptarithm::proof::{Argument, Fact, Proof, Step, Subject, Values},
    explanation::{self, Ending, Explanation, Grade, Scene, fits_in_a_step},
    language::Lang,
};

/// A step is told in full, then more and more briefly until it fits.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    /// The column is named, and no longer quoted.
    Bare,
    Least,
    Brief,
    Fair,
    Full,
}

/// What is known on the way down to a step.
#[derive(Clone)]
struct Path {
    values: Vec<Values>,
    /// Each step that narrowed a quantity, with the values that it took away.
    losses: Vec<(u32, Fact)>,
    supposed: Vec<usize>,
}

struct Narrator<'a> {
    subject: &'a Subject,
    proof: &'a Proof,
    lang: Lang,
    names: Vec<String>,
    /// The steps that speak of the whole puzzle, for later ones to rest on.
    general: Vec<(u32, &'a Argument)>,
    rules: Vec<Rule>,
    steps_told: u32,
}

pub fn explanation(
    subject: &Subject,
    proof: &Proof,
    grade: Option<Grade>,
    lang: Lang,
) -> Explanation {
    let names = subject.puzzle.names();
    let mut narrator = Narrator {
        subject,
        proof,
        lang,
        names,
        general: Vec::new(),
        rules: Vec::new(),
        steps_told: 0,
    };
    let steps = narrator.tell(
        &proof.steps,
        Path { values: proof.start.clone(), losses: Vec::new(), supposed: Vec::new() },
        String::new(),
    );
    let in_words = super::numerals::true_in_words(&subject.puzzle).map(|sum| {
        lang.fill(
            "It is also true in words: `{0}`.",
            "L’égalité est aussi vraie en toutes lettres : `{0}`.",
            &[&sum],
        )
    });
    Explanation {
        outcome: if proof.is_complete() {
            explanation::Outcome::Complete
        } else {
            explanation::Outcome::LeftToSearch
        },
        start: Scene::Cryptarithm(scene::bare(subject, &proof.start)),
        steps,
        grade,
        techniques: narrator.rules.iter().filter_map(|rule| rule.technique(lang)).collect(),
        remarks: in_words.into_iter().collect(),
    }
}

impl Path {
    fn change(&mut self, step: u32, changes: &[Fact]) {
        for change in changes {
            self.losses.push((
                step,
                Fact { values: self.values[change.quantity] - change.values, ..*change },
            ));
            self.values[change.quantity] = change.values;
        }
    }

    /// The steps that took away values which the facts exclude.
    fn sources(&self, facts: &[Fact], sources: &mut Vec<u32>) {
        for (step, loss) in &self.losses {
            let is_needed = facts
                .iter()
                .any(|fact| fact.quantity == loss.quantity && !loss.values.is_within(fact.values));
            if is_needed && !sources.contains(step) {
                sources.push(*step);
            }
        }
    }
}

impl<'a> Narrator<'a> {
    /// `opening` is said before the first step, if there is room.
    fn tell(
        &mut self,
        steps: &'a [Step],
        mut path: Path,
        mut opening: String,
    ) -> Vec<explanation::Step> {
        let mut told = Vec::new();
        for step in steps {
            let index = self.steps_told;
            self.steps_told += 1;
            let (before, uses) = (path.values.clone(), self.uses(step, &path));
            path.change(index, &step.changes);
            if matches!(
                step.argument,
                Argument::Reading(_) | Argument::Interchangeable(_) | Argument::Nines { .. }
            ) {
                self.general.push((index, &step.argument));
            }
            let mut voice = Voice {
                narrator: self,
                step,
                before: &before,
                after: &path.values,
                detail: Detail::Full,
                is_link: false,
                is_in_case: !std::ptr::eq(steps, &self.proof.steps[..]),
            };
            let fits = |text: &str| fits_in_a_step(text, self.lang);
            let (mut rule, mut text) = voice.sentence();
            for detail in [Detail::Fair, Detail::Brief, Detail::Least, Detail::Bare] {
                if !fits(&text) {
                    voice.detail = detail;
                    (rule, text) = voice.sentence();
                }
            }
            let text = Some(sentences(&[&std::mem::take(&mut opening), &text]))
                .filter(|longer| fits(longer))
                .unwrap_or(text);
            voice.detail = Detail::Full;
            let (scene, digits) = (Scene::Cryptarithm(voice.scene(&path.supposed)), voice.digits());
            let headings: Vec<_> = step
                .cases()
                .iter()
                .map(|case| (voice.supposition(&case.assumptions), voice.on_supposing(case)))
                .collect();
            if !self.rules.contains(&rule) {
                self.rules.push(rule);
            }
            let mut cases = Vec::new();
            for (case, (text, opening)) in step.cases().iter().zip(headings) {
                let mut inside = path.clone();
                inside.change(index, &case.changes);
                inside.supposed.extend(
                    case.assumptions
                        .iter()
                        .map(|fact| fact.quantity)
                        .filter(|&own| !self.subject.is_carry(own)),
                );
                cases.push(explanation::Case {
                    text,
                    steps: self.tell(&case.steps, inside, opening),
                });
            }
            told.push(explanation::Step {
                rule: rule.id().into(),
                text,
                digits,
                uses,
                ending: ending(step),
                cases,
                scene,
                ..explanation::Step::default()
            });
        }
        told
    }

    fn uses(&self, step: &Step, path: &Path) -> Vec<u32> {
        let mut uses = Vec::new();
        // A letter that is left with one digit, or none, owes that to all its earlier losses.
        let is_cornered =
            |change: &&Fact| change.values.len() <= 1 && !step.findings.contains(change);
        step.links().iter().chain([step]).for_each(|step| path.sources(&step.premises, &mut uses));
        path.sources(
            &step.changes.iter().filter(is_cornered).copied().collect::<Vec<_>>(),
            &mut uses,
        );
        for &(index, general) in &self.general {
            let is_needed = match general {
                Argument::Nines { .. } => step
                    .links()
                    .iter()
                    .chain([step])
                    .filter_map(|step| step.argument.line())
                    .any(|line| line.equation.modulus.is_some()),
                Argument::Interchangeable(letters) => {
                    step.changes.iter().any(|change| letters.contains(&change.quantity))
                }
                _ => true,
            };
            if is_needed && !uses.contains(&index) {
                uses.push(index);
            }
        }
        uses
    }
}

fn ending(step: &Step) -> Option<Ending> {
    match step.argument {
        Argument::Solved(_) | Argument::Answered(_) => Some(Ending::Solved),
        Argument::LeftToSearch(_) => Some(Ending::LeftToSearch),
        Argument::Outdone { .. } => Some(Ending::Impossible),
        _ => (step.refutes || step.changes.iter().any(|change| change.values.is_empty()))
            .then_some(Ending::Impossible),
    }
}

impl Voice<'_> {
    fn sentence(&self) -> (Rule, String) {
        let (rule, text) = match &self.step.argument {
            Argument::Reading(reading) => (Rule::Reading, self.reading(*reading)),
            Argument::Given => (Rule::Given, self.given()),
            Argument::Interchangeable(letters) => {
                (Rule::Interchangeable, self.interchangeable(letters))
            }
            Argument::Nines { operation, equation, uses_digit_total } => {
                (Rule::Nines, self.nines(*operation, equation, *uses_digit_total))
            }
            Argument::Line(line, way) => self.line(line, way),
            Argument::Twins(columns) => (Rule::Twins, self.twins(*columns)),
            Argument::Size { operation, supposed, left_is_smaller, numbers } => {
                self.size(*operation, *supposed, *left_is_smaller, numbers)
            }
            Argument::TimesOne { operation } => (Rule::TimesOne, self.times_one(*operation)),
            Argument::Trial { operation, last_places, fits } => {
                self.trial(*operation, *last_places, fits)
            }
            Argument::Clause(clause) => (Rule::Condition, self.clause(*clause)),
            Argument::Crowd { letters, digits } => self.crowd(letters, *digits),
            Argument::LastPlace { letters, digit } => {
                (Rule::LastDigitStanding, self.last_place(letters, *digit))
            }
            Argument::Suppose(case) => (Rule::Supposition, self.suppose(case)),
            Argument::Exhausted(quantity) => (Rule::NoDigitLeft, self.exhausted(*quantity)),
            Argument::Split { basis, cases } => (Rule::Split, self.split(basis, cases.len())),
            Argument::Solved(solutions) => (Rule::Check, self.solved(solutions)),
            Argument::Rejected(digits, fault) => (Rule::FailedCheck, self.rejected(digits, *fault)),
            Argument::Answered(digits) => (Rule::Answer, self.answered(digits)),
            Argument::Outdone { bound, best } => (Rule::Outdone, self.outdone(*bound, *best)),
            Argument::LeftToSearch(obstacle) => (Rule::Search, self.left_to_search(*obstacle)),
            Argument::Summary { solutions } => (Rule::Summary, self.summary(*solutions)),
        };
        (rule, text)
    }

    /// What is left for the letters that the step is about, by their keys.
    fn digits(&self) -> Vec<(String, Vec<u8>)> {
        let subject = self.subject();
        let mut digits: Vec<(String, Vec<u8>)> = Vec::new();
        for letter in self.found().into_iter().filter(|&unknown| subject.puzzle.is_letter(unknown))
        {
            // Outside a case the digits must hold for every solution, whatever the order of the letters.
            let group = self.narrator.general.iter().find_map(|(_, general)| match general {
                Argument::Interchangeable(letters)
                    if !self.is_in_case && letters.contains(&letter) =>
                {
                    Some(&letters[..])
                }
                _ => None,
            });
            let values = group
                .unwrap_or(&[letter])
                .iter()
                .fold(Values::NONE, |all, &own| all | self.after[own]);
            digits.push((self.narrator.names[letter].clone(), values.digits().iter().collect()));
        }
        digits
    }
}
