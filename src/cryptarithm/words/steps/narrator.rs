//! Goes through a proof, and turns it into steps, each with what it shows.

use super::{
    cases,
    context::{Context, Searched, numbers},
    draft::Draft,
    formula::{Formulas, Given},
    knowledge::Knowledge,
    passage, scene,
    stages::{self, Achievement},
    table::{self, Branch, End},
    techniques::technique,
};
use crate::{
    cryptarithm::{
        proof::{
            Argument, Conclusion, Deduction, Equation, Fact, Letter, Proof, Quantity, Rule,
            Subject, Values, in_order,
        },
        puzzle::{Answer, Cryptarithm},
        scene::Scene as Board,
        words::numerals,
    },
    explanation::{self, Ending, Explanation, Grade, Outcome, Scene, Step},
    language::Lang,
    markup,
    paused::pause,
    text::steps as say,
};

struct Narrator<'a> {
    subject: &'a Subject,
    /// What JSON calls each letter, and what a sentence calls it.
    keys: Vec<String>,
    names: Vec<String>,
    searched: Option<&'a Searched>,
    lang: Lang,
    /// The index of the next step, in reading order.
    next: u32,
}

/// The steps of one case, or of the whole proof.
#[derive(Default)]
struct Told {
    steps: Vec<Step>,
    achievements: Vec<Achievement>,
    end: Option<End>,
}

/// It pauses after each deduction.
pub async fn explanation(
    subject: &Subject,
    proof: &Proof,
    grade: Option<Grade>,
    searched: Option<&Searched>,
    lang: Lang,
) -> Explanation {
    let knowledge = Knowledge::new(subject, &proof.granted);
    let start = Scene::Cryptarithm(scene::of(&knowledge));
    let mut narrator = Narrator {
        subject,
        keys: subject.puzzle.names(),
        names: names(subject),
        searched,
        lang,
        next: 0,
    };
    let Told { mut steps, achievements, .. } =
        narrator.tell(&proof.deductions, knowledge.clone(), &knowledge).await;
    stages::title(&narrator.formulas(lang), &mut steps, achievements);
    let mut rules: Vec<_> =
        in_order(&proof.deductions).iter().map(|deduction| deduction.rule).collect();
    rules.sort_by_key(|rule| rule.name());
    rules.dedup();
    Explanation {
        outcome: outcome(proof),
        answer: answer(&subject.puzzle, proof),
        start,
        steps,
        grade,
        techniques: rules.into_iter().filter_map(|rule| technique(rule, lang)).collect(),
        remarks: numerals::true_in_words(&subject.puzzle)
            .map(|sum| say::true_in_words(lang, &sum))
            .into_iter()
            .collect(),
    }
}

fn outcome(proof: &Proof) -> Outcome {
    match proof.deductions.last().map(|last| &last.argument) {
        _ if proof.is_complete() => Outcome::Complete,
        Some(Argument::LeftToSearch(obstacle)) if obstacle.is_a_limit() => Outcome::PastTheLimit,
        _ => Outcome::LeftToSearch,
    }
}

/// What the last deduction shows the `find` to be, or else the `max` or the `min`.
fn answer(puzzle: &Cryptarithm, proof: &Proof) -> Vec<String> {
    let Some(Answer { extreme, values, .. }) = puzzle.answer(proof.solutions()) else {
        return Vec::new();
    };
    let extreme = extreme.filter(|_| puzzle.find.is_none());
    values.iter().chain(&extreme).map(ToString::to_string).collect()
}

/// A letter that was typed small stays small.
fn names(subject: &Subject) -> Vec<String> {
    let mut names = subject.puzzle.names();
    for (symbol, glyph) in
        subject.puzzle.words.iter().rev().flat_map(|word| word.symbols.iter().zip(&word.glyphs))
    {
        if let Some(name) = symbol
            .unknown()
            .map(|unknown| &mut names[unknown])
            .filter(|name| name.to_lowercase() == glyph.to_lowercase())
        {
            *name = glyph.to_string();
        }
    }
    names
}

/// What is on show before the first step.
pub fn start(subject: &Subject) -> Scene {
    Scene::Cryptarithm(scene::of(&Knowledge::new(subject, &[])))
}

impl<'a> Narrator<'a> {
    fn formulas(&self, lang: Lang) -> Formulas<'_> {
        Formulas { subject: self.subject, names: &self.names, lang, spells_out_carries: false }
    }

    fn context<'c>(
        &'c self,
        knowledge: &'c Knowledge<'c>,
        deduction: &'c Deduction,
        lang: Lang,
    ) -> Context<'c> {
        Context {
            formulas: self.formulas(lang),
            knowledge,
            deduction,
            searched: self.searched,
            lang,
        }
    }

    /// `outside` is what was known before the case was assumed, which its first step also shows.
    async fn tell(
        &mut self,
        deductions: &'a [Deduction],
        mut knowledge: Knowledge<'a>,
        outside: &Knowledge<'a>,
    ) -> Told {
        let (mut told, mut draft) = (Told::default(), None::<Draft>);
        for (position, deduction) in deductions.iter().enumerate() {
            let is_last = position + 1 == deductions.len() && knowledge.supposed.is_empty();
            let wordings = Lang::ALL
                .map(|lang| passage::word(&self.context(&knowledge, deduction, lang), is_last));
            let context = self.context(&knowledge, deduction, self.lang);
            let (rows, prompt) = (passage::rows(&context), passage::prompt(&context));
            if position + 1 == deductions.len()
                && deduction.cases.is_empty()
                && !knowledge.supposed.is_empty()
            {
                told.end = ending(deduction).map(|ending| End::Closed {
                    verdict: passage::in_brief(&context),
                    ending,
                    last_step: 0,
                });
            }
            if let Some(full) =
                draft.take_if(|draft| !draft.has_room_for(deduction, &wordings, !rows.is_empty()))
            {
                self.finish(full, &knowledge, &mut told);
            }
            let current = draft.get_or_insert_with(|| {
                Draft::new(if position == 0 { outside } else { &knowledge }, prompt)
            });
            current.add(deduction, wordings, rows, &knowledge, self.next);
            let before = knowledge.clone();
            // A step that runs over into several is found at its last.
            let index = self.next + current.parts(self.lang).len() as u32 - 1;
            learn(&mut knowledge, index, deduction);
            if let Some(split) = draft.take_if(|_| !deduction.cases.is_empty()) {
                self.finish(
                    split,
                    if deduction.rule == Rule::Split { &before } else { &knowledge },
                    &mut told,
                );
                self.tell_cases(deduction, index, &before, &mut told).await;
            }
            pause().await;
        }
        if let Some(last) = draft {
            self.finish(last, &knowledge, &mut told);
        }
        if let Some(End::Closed { last_step, .. }) = &mut told.end {
            *last_step = self.next - 1;
        }
        told
    }

    async fn tell_cases(
        &mut self,
        split: &'a Deduction,
        index: u32,
        before: &Knowledge<'a>,
        told: &mut Told,
    ) {
        let (mut worded, mut branches) = (Vec::new(), Vec::new());
        for case in &split.cases {
            let mut inside = before.clone();
            inside.enter_case();
            inside.learn(
                index,
                &case
                    .assumed
                    .iter()
                    .map(|&(quantity, value)| Fact::is(quantity, value))
                    .collect::<Vec<_>>(),
            );
            if let Argument::Outdone { better, .. } = &split.argument {
                inside.relations.push((index, better.clone()));
            }
            let text = cases::assumption(&self.context(before, split, self.lang), case);
            let inner = Box::pin(self.tell(&case.deductions, inside, before)).await;
            let assumed = cases::assumed(case);
            let found = inner
                .achievements
                .iter()
                .flat_map(|it| &it.found)
                .map(|&(letter, digit)| (letter.into(), digit));
            let found = found.filter(|found| !assumed.contains(found)).collect();
            branches.extend(inner.end.map(|end| Branch { assumed, found, end }));
            worded.push(explanation::Case { text, steps: inner.steps });
        }
        if let Some(step) = told.steps.last_mut() {
            step.table = table::of(&self.formulas(self.lang), &branches);
            if step.table.is_some() {
                worded.iter_mut().for_each(|case| drop_tables(&mut case.steps));
            }
            step.cases = worded;
        }
        told.end = Some(End::Split(branches));
    }

    fn statement(&self, relation: &Equation) -> String {
        let formulas = self.formulas(self.lang);
        formulas.statement(&formulas.plain(relation), &Given::new(), '`')
    }

    /// The board once a step is made.
    fn shown(&self, draft: &Draft<'a>, after: &Knowledge<'a>, narrowed: &[Letter]) -> Board {
        let (subject, before) = (self.subject, &draft.before);
        let last = draft.deductions[draft.deductions.len() - 1];
        let mut shown = scene::of(after);
        (shown.lit, shown.clash, shown.clashing_digits) = (
            draft.marks.lit.clone(),
            draft.marks.clash.clone(),
            draft.marks.clashing_digits.clone(),
        );
        shown.found = narrowed.iter().map(|letter| letter.id()).collect();
        shown.struck = narrowed
            .iter()
            .map(|&letter| {
                (letter.id(), (before.possible(letter) - after.possible(letter)).digits())
            })
            .collect();
        shown.relations = self.kept_in_mind(after);
        let answer = subject.puzzle.answer(last.argument.solutions());
        let solutions = answer.map(|answer| answer.solutions).unwrap_or_default();
        if let Some(solution) = solutions.first() {
            let is_only =
                solutions.len() == 1 && last.rule != Rule::Answer && after.classes.is_empty();
            scene::show_solution(&mut shown, subject, solution, is_only);
            shown.relations.clear();
        }
        shown
    }

    /// What is known but is no digit yet: short relations, orders, and narrowed carries.
    fn kept_in_mind(&self, after: &Knowledge<'a>) -> Vec<String> {
        let (subject, formulas) = (self.subject, self.formulas(self.lang));
        let is_open = |relation: &&Equation| {
            relation.terms.len() <= 4
                && relation.quantities().iter().any(|&it| after.value(it).is_none())
        };
        let orders = after
            .classes
            .iter()
            .filter(|class| class.1.iter().any(|&it| after.value(it).is_none()))
            .map(|class| formulas.letters(class.1.iter().copied()).join(" < "));
        let is_narrowed = |&carry: &Quantity| {
            after.possible(carry).len() > 1 && after.possible(carry) != subject.range(carry)
        };
        let carries = subject
            .columns()
            .filter_map(|column| Some(subject.carry_into(column)?.into()))
            .filter(is_narrowed);
        let carries = carries.map(|carry| {
            say::is_one_of(self.lang, &formulas.noun(carry, None), &numbers(after.possible(carry)))
        });
        after
            .relations
            .iter()
            .map(|it| &it.1)
            .filter(is_open)
            .map(|relation| self.statement(relation))
            .chain(orders)
            .chain(carries)
            .map(|it| markup::plain(&it))
            .collect()
    }

    fn finish(&mut self, draft: Draft<'a>, after: &Knowledge<'a>, told: &mut Told) {
        let (subject, before) = (self.subject, &draft.before);
        let last = draft.deductions[draft.deductions.len() - 1];
        let found: Vec<_> = after.found[before.found.len()..]
            .iter()
            .filter_map(|&letter| Some((letter, after.value(letter)?)))
            .collect();
        let mut narrowed: Vec<Letter> = found.iter().map(|found| found.0).collect();
        for letter in draft
            .deductions
            .iter()
            .flat_map(|it| it.findings())
            .filter_map(|fact| fact.quantity.letter())
        {
            if !narrowed.contains(&letter) && after.possible(letter) != before.possible(letter) {
                narrowed.push(letter);
            }
        }

        let shown = self.shown(&draft, after, &narrowed);
        // In a solution that is not in order, a letter has the digit of another of its class.
        let in_any_order = |letter: Letter| {
            let class = after
                .classes
                .iter()
                .find(|class| class.1.contains(&letter))
                .filter(|_| after.supposed.is_empty());
            class.map_or(after.possible(letter), |class| {
                class.1.iter().fold(Values::NONE, |all, &own| all | after.possible(own))
            })
        };
        let lettered = narrowed.iter().filter(|letter| subject.puzzle.is_letter(letter.id()));
        let digits = lettered
            .map(|&letter| {
                (self.keys[letter.id()].clone(), in_any_order(letter).digits().iter().collect())
            })
            .collect();
        let rule = draft
            .deductions
            .iter()
            .map(|it| it.rule)
            .find(|rule| !rule.is_routine())
            .unwrap_or(draft.deductions[0].rule);
        let mut parts = draft.parts(self.lang);
        let mut step = Step { rule: rule.name().into(), ..draft.step };
        step.uses.retain(|&used| used < self.next);
        step.uses.sort_unstable();
        step.uses.dedup();
        let text = parts.pop().unwrap_or_default();
        let achievement = Achievement {
            steps: 1,
            rules: draft.deductions.iter().map(|it| it.rule).collect(),
            found,
            narrowed,
            relations: after.relations[before.relations.len()..]
                .iter()
                .map(|it| self.statement(&it.1))
                .collect(),
            fails: last.conclusion == Conclusion::Contradiction,
        };
        let mut next = self.next;
        for text in parts {
            let lit = Board { lit: shown.lit.clone(), ..scene::of(before) };
            told.steps.push(Step {
                text,
                trials: Vec::new(),
                scene: Scene::Cryptarithm(lit),
                ..step.clone()
            });
            told.achievements.push(Achievement { steps: 1, ..Achievement::default() });
            (step.prompt, step.uses) = (String::new(), vec![next]);
            next += 1;
        }
        told.steps.push(Step {
            text,
            digits,
            ending: ending(last),
            scene: Scene::Cryptarithm(shown),
            ..step
        });
        told.achievements.push(achievement);
        self.next = next + 1;
    }
}

fn learn(knowledge: &mut Knowledge, index: u32, deduction: &Deduction) {
    knowledge.learn(index, deduction.findings());
    if let Conclusion::Relation(relation) = &deduction.conclusion {
        knowledge.relations.push((index, relation.clone()));
    }
    if let Argument::Interchangeable(class) = &deduction.argument {
        knowledge.classes.push((index, class.clone()));
    }
}

fn ending(deduction: &Deduction) -> Option<Ending> {
    match (&deduction.conclusion, &deduction.argument) {
        (Conclusion::Contradiction, _) => Some(Ending::Impossible),
        (_, Argument::LeftToSearch(_)) => Some(Ending::LeftToSearch),
        (_, Argument::Summary { solutions, .. }) if solutions.is_empty() => {
            Some(Ending::Impossible)
        }
        (Conclusion::Closed, _) if deduction.cases.is_empty() => Some(Ending::Solved),
        _ => None,
    }
}

/// A table stands for all the cases under it.
fn drop_tables(steps: &mut [Step]) {
    for step in steps {
        step.table = None;
        step.cases.iter_mut().for_each(|case| drop_tables(&mut case.steps));
    }
}
