//! Groups the outermost steps into a few titled stages.

use super::{facts::Mood, formula::Formulas};
use crate::{
    cryptarithm::proof::{Fact, Letter, Rule, Values},
    explanation::{Stage, Step},
    text::steps as say,
};

const STAGES: std::ops::RangeInclusive<usize> = 3..=7;
/// A title names this many letters at most.
const MOST_LETTERS_NAMED: usize = 4;

/// The rules whose name makes a better title than what they find.
const IDEAS: [Rule; 11] = [
    Rule::Twins,
    Rule::Order,
    Rule::RowLength,
    Rule::PlaceValue,
    Rule::Block,
    Rule::DigitTotal,
    Rule::RepeatedDigits,
    Rule::Factors,
    Rule::Divisibility,
    Rule::Greedy,
    Rule::Outdone,
];
const CLOSINGS: [Rule; 4] = [Rule::Check, Rule::Answer, Rule::Summary, Rule::Search];

/// What one or more steps achieve.
#[derive(Clone, Default)]
pub struct Achievement {
    pub steps: usize,
    /// It says what the cases of the step before it leave.
    pub follows_cases: bool,
    pub rules: Vec<Rule>,
    pub found: Vec<(Letter, i64)>,
    /// What is left to each letter that loses some digits.
    pub narrowed: Vec<(Letter, Values)>,
    /// In markup.
    pub relations: Vec<String>,
    pub fails: bool,
}

impl Achievement {
    pub fn add(&mut self, other: Self) {
        // A digit that is given is no finding of the steps after it.
        if self.only_sets_out() && !other.only_sets_out() {
            self.found.clear();
            self.narrowed.clear();
        }
        self.steps += other.steps;
        self.rules.extend(other.rules);
        self.found.extend(other.found);
        self.narrowed.extend(other.narrowed);
        self.relations.extend(other.relations);
        self.fails |= other.fails;
    }

    fn only_sets_out(&self) -> bool {
        self.rules.iter().all(|rule| [Rule::Reading, Rule::Given].contains(rule))
    }

    fn has(&self, rules: &[Rule]) -> bool {
        self.rules.iter().any(|rule| rules.contains(rule))
    }

    fn stands_apart(&self) -> bool {
        self.has(&CLOSINGS) || self.has(&[Rule::Split, Rule::Supposition])
    }
}

/// `achievements` has one entry for each step, or for the parts of one that is cut.
pub fn title(formulas: &Formulas, steps: &mut [Step], achievements: Vec<Achievement>) {
    // A stage goes on until it has found something, unless that would leave too few.
    let mut stages: Vec<Achievement> = Vec::new();
    let count = achievements.len();
    for (index, achievement) in achievements.into_iter().enumerate() {
        let can_spare = stages.len() + count - index > *STAGES.start();
        match stages.last_mut() {
            Some(last) if achievement.follows_cases => last.add(achievement),
            Some(last)
                if can_spare
                    && last.found.is_empty()
                    && !last.stands_apart()
                    && !achievement.stands_apart() =>
            {
                last.add(achievement)
            }
            _ => stages.push(achievement),
        }
    }
    while stages.len() > *STAGES.end() {
        let weight = |index: &usize| {
            let pair = &stages[index - 1..=*index];
            (
                pair.iter().any(|stage| stage.has(&CLOSINGS)),
                pair.iter().any(Achievement::stands_apart),
                pair[0].steps + pair[1].steps,
            )
        };
        let index = (1..stages.len()).min_by_key(weight).unwrap_or(1);
        let later = stages.remove(index);
        stages[index - 1].add(later);
    }
    // Two stages in a row with the same title are one.
    for index in (1..stages.len()).rev() {
        let [earlier, later] = [index - 1, index].map(|at| worded(formulas, &stages[at]).title);
        if earlier == later {
            let later = stages.remove(index);
            stages[index - 1].add(later);
        }
    }
    let mut first = 0;
    for stage in &stages {
        steps[first].stage = Some(worded(formulas, stage));
        first += stage.steps;
    }
}

fn worded(formulas: &Formulas, stage: &Achievement) -> Stage {
    let lang = formulas.lang;
    let mut letters: Vec<Letter> = Vec::new();
    for letter in stage
        .found
        .iter()
        .map(|found| found.0)
        .chain(stage.narrowed.iter().map(|it| it.0).filter(|_| stage.found.is_empty()))
    {
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    let names: Vec<_> = letters.iter().map(|&letter| formulas.noun(letter)).collect();
    let is_named = (1..=MOST_LETTERS_NAMED).contains(&names.len());
    let ideas = stage.rules.iter().filter(|rule| IDEAS.contains(rule));
    let idea = ideas.min_by_key(|&&rule| rule != Rule::Greedy).and_then(|rule| rule.teaching());
    let (title, question): (String, String) = match () {
        _ if stage.has(&[Rule::Split]) && !stage.found.is_empty() && is_named => {
            (say::the_cases(lang).into(), say::what_must_be(lang, &names))
        }
        _ if stage.has(&[Rule::Split]) => {
            (say::the_cases(lang).into(), say::which_cases(lang).into())
        }
        _ if stage.has(&[Rule::Check]) => {
            (say::the_check(lang).into(), say::does_it_work(lang).into())
        }
        _ if stage.has(&[Rule::Answer]) => {
            (say::the_answer(lang).into(), say::what_is_the_answer(lang).into())
        }
        _ if stage.has(&[Rule::Summary]) => {
            (say::the_conclusion(lang).into(), say::what_do_cases_give(lang).into())
        }
        _ if stage.has(&[Rule::Search]) => (say::the_rest(lang).into(), String::new()),
        _ if stage.fails => (say::the_contradiction(lang).into(), say::why_impossible(lang).into()),
        _ if stage.only_sets_out() => (say::setting_out(lang).into(), String::new()),
        _ if !stage.found.is_empty() && is_named => {
            (say::finding(lang, &names), say::what_must_be(lang, &names))
        }
        _ if !stage.found.is_empty() => {
            (say::several_letters(lang).into(), say::which_letters(lang).into())
        }
        _ if is_named => (say::narrowing(lang, &names), say::what_can_be(lang, &names)),
        _ if !stage.relations.is_empty() => {
            (say::a_relation(lang).into(), say::which_relation(lang).into())
        }
        _ if stage.has(&[Rule::Interchangeable]) => {
            (say::an_order(lang).into(), say::which_exchange(lang).into())
        }
        _ if stage.rules.iter().all(|rule| rule.lesson().is_none()) => {
            (say::setting_out(lang).into(), String::new())
        }
        _ => (say::the_carries(lang).into(), say::which_carries(lang).into()),
    };
    let found = stage.found.iter().map(|&(letter, digit)| formulas.equality(letter, digit));
    let left = |&letter: &Letter| {
        let values = stage.narrowed.iter().rfind(|it| it.0 == letter)?.1;
        Some(Fact { quantity: letter.into(), values })
    };
    let result = match question == say::what_can_be(lang, &names) {
        true => {
            vec![formulas.facts(&Vec::from_iter(letters.iter().filter_map(left)), Mood::Recalled)]
        }
        false => {
            found.chain(stage.relations.last().cloned().filter(|_| stage.found.len() < 2)).collect()
        }
    };
    let title =
        idea.filter(|_| !stage.stands_apart()).map_or(title, |idea| (idea.title)(lang).into());
    Stage { title, result: result.join(", "), question, is_aside: false }
}
