//! Goes through a proof, and packs its deductions into steps of a length that can be read aloud.

use std::rc::Rc;

use super::{
    closing,
    context::{Context, Wording, numbers},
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
            Argument, Conclusion, Deduction, Equation, Fact, Letter, Line, Proof, Quantity, Rule,
            Subject, Values, in_order,
        },
        words::numerals,
    },
    explanation::{
        self, Ending, Explanation, Grade, Outcome, Scene, Step, fits_in_a_step, word_count,
    },
    language::Lang,
    markup,
    text::steps as say,
};

/// A step that adds up more columns than this no longer reads as one.
const MOST_DEDUCTIONS_IN_A_STEP: usize = 3;

struct Narrator<'a> {
    subject: &'a Subject,
    /// What JSON calls each letter, and what a sentence calls it.
    keys: Vec<String>,
    names: Vec<String>,
    lang: Lang,
    /// The index of the next step, in reading order.
    next: u32,
}

/// The deductions that go into the next step. They are worded in every language, so that each
/// language has the same steps.
struct Draft<'a> {
    before: Knowledge<'a>,
    deductions: Vec<&'a Deduction>,
    sentences: [Vec<String>; Lang::ALL.len()],
    last_quote: Option<String>,
    step: Step,
    marks: crate::cryptarithm::scene::Scene,
}

/// The steps of one case, or of the whole proof.
#[derive(Default)]
struct Told {
    steps: Vec<Step>,
    achievements: Vec<Achievement>,
    end: Option<End>,
}

pub fn explanation(
    subject: &Subject,
    proof: &Proof,
    grade: Option<Grade>,
    lang: Lang,
) -> Explanation {
    let knowledge = Knowledge::new(subject, &proof.granted);
    let start = Scene::Cryptarithm(scene::of(&knowledge));
    let mut narrator =
        Narrator { subject, keys: subject.puzzle.names(), names: names(subject), lang, next: 0 };
    let Told { mut steps, achievements, .. } =
        narrator.tell(&proof.deductions, knowledge.clone(), &knowledge);
    stages::title(&narrator.formulas(lang), &mut steps, achievements);
    let mut rules: Vec<_> =
        in_order(&proof.deductions).iter().map(|deduction| deduction.rule).collect();
    rules.sort_by_key(|rule| rule.name());
    rules.dedup();
    Explanation {
        outcome: if proof.is_complete() { Outcome::Complete } else { Outcome::LeftToSearch },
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
        Formulas { subject: self.subject, names: &self.names, lang }
    }

    fn context<'c>(
        &'c self,
        knowledge: &'c Knowledge<'c>,
        deduction: &'c Deduction,
        lang: Lang,
    ) -> Context<'c> {
        Context { formulas: self.formulas(lang), knowledge, deduction, lang }
    }

    /// `outside` is what was known before the case was assumed, which its first step also shows.
    fn tell(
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
                self.tell_cases(deduction, index, &before, &mut told);
            }
        }
        if let Some(last) = draft {
            self.finish(last, &knowledge, &mut told);
        }
        if let Some(End::Closed { last_step, .. }) = &mut told.end {
            *last_step = self.next - 1;
        }
        told
    }

    fn tell_cases(
        &mut self,
        split: &'a Deduction,
        index: u32,
        before: &Knowledge<'a>,
        told: &mut Told,
    ) {
        let (mut cases, mut branches) = (Vec::new(), Vec::new());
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
            let text = closing::assumption(&self.context(before, split, self.lang), case);
            let inner = self.tell(&case.deductions, inside, before);
            let assumed = closing::assumed(case);
            let found = inner
                .achievements
                .iter()
                .flat_map(|it| &it.found)
                .map(|&(letter, digit)| (letter.into(), digit));
            let found = found.filter(|found| !assumed.contains(found)).collect();
            branches.extend(inner.end.map(|end| Branch { assumed, found, end }));
            cases.push(explanation::Case { text, steps: inner.steps });
        }
        if let Some(step) = told.steps.last_mut() {
            step.table = table::of(&self.formulas(self.lang), &branches);
            if step.table.is_some() {
                cases.iter_mut().for_each(|case| drop_tables(&mut case.steps));
            }
            step.cases = cases;
        }
        told.end = Some(End::Split(branches));
    }

    fn finish(&mut self, draft: Draft<'a>, after: &Knowledge<'a>, told: &mut Told) {
        let (subject, formulas, before) = (self.subject, self.formulas(self.lang), &draft.before);
        let last = draft.deductions[draft.deductions.len() - 1];
        let statement =
            |relation: &Equation| formulas.statement(&formulas.plain(relation), &Given::new(), '`');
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
        shown.relations = after
            .relations
            .iter()
            .map(|it| &it.1)
            .filter(is_open)
            .map(statement)
            .chain(orders)
            .chain(carries)
            .map(|it| markup::plain(&it))
            .collect();
        let solutions = match &last.argument {
            Argument::Summary { solutions, .. } => {
                closing::best(&self.context(after, last, self.lang), solutions)
            }
            Argument::Outdone { example, .. } => vec![example],
            argument => argument.solutions().iter().collect(),
        };
        if let Some(solution) = solutions.first() {
            let is_only =
                solutions.len() == 1 && last.rule != Rule::Answer && after.classes.is_empty();
            scene::show_solution(&mut shown, subject, solution, is_only);
            shown.relations.clear();
        }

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
                .map(|it| statement(&it.1))
                .collect(),
            fails: last.conclusion == Conclusion::Contradiction,
        };
        let mut next = self.next;
        for text in parts {
            let lit =
                crate::cryptarithm::scene::Scene { lit: shown.lit.clone(), ..scene::of(before) };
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

impl<'a> Draft<'a> {
    fn new(before: &Knowledge<'a>, prompt: String) -> Self {
        let step = Step { prompt, ..Step::default() };
        Self {
            before: before.clone(),
            deductions: Vec::new(),
            sentences: Default::default(),
            last_quote: None,
            step,
            marks: Default::default(),
        }
    }

    /// Whether the reader has just been given the deduction's line.
    fn has_quoted(&self, deduction: &Deduction, wording: &Wording) -> bool {
        let stated = self.deductions.last().and_then(|last| {
            if let Conclusion::Relation(relation) = &last.conclusion {
                Some(relation)
            } else {
                None
            }
        });
        let is_stated = matches!(deduction.argument.lines().first().map(|line| &***line), Some(Line::Relation(own)) if Some(own) == stated);
        let only_carries = deduction.rule.is_routine()
            && !deduction.findings().is_empty()
            && deduction.findings().iter().all(|fact| !fact.quantity.is_letter());
        let restates =
            (deduction.rule == Rule::Relation || only_carries) && self.is_on_same_line(deduction);
        is_stated || restates || wording.quote.is_some() && wording.quote == self.last_quote
    }

    fn is_on_same_line(&self, deduction: &Deduction) -> bool {
        let (Some(last), Some(line)) =
            (self.deductions.last(), deduction.argument.lines().first().copied())
        else {
            return false;
        };
        let is_same = |own: &&Rc<Line>| {
            **own == *line || own.column().is_some() && own.column() == line.column()
        };
        last.argument.lines().first().is_some_and(is_same)
            || matches!((&last.conclusion, &**line), (Conclusion::Relation(a), Line::Relation(b)) if a == b)
    }

    fn sentences_of(
        &self,
        deduction: &Deduction,
        wordings: &[Wording; Lang::ALL.len()],
        index: usize,
    ) -> Vec<String> {
        let quote =
            wordings[index].quote.iter().filter(|_| !self.has_quoted(deduction, &wordings[0]));
        quote.chain(&wordings[index].sentences).cloned().collect()
    }

    fn has_room_for(
        &self,
        deduction: &Deduction,
        wordings: &[Wording; Lang::ALL.len()],
        has_rows: bool,
    ) -> bool {
        let is_opening = |rule: Rule| [Rule::Reading, Rule::Given].contains(&rule);
        let opens = self.deductions.iter().all(|own| is_opening(own.rule));
        let follows_on = deduction.rule.lesson().is_some()
            && self.deductions.iter().all(|own| own.rule != Rule::Interchangeable)
            && (deduction.rule.is_routine()
                || self.is_on_same_line(deduction)
                    && !matches!(deduction.conclusion, Conclusion::Relation(_)));

        let has_place = (opens || self.deductions.len() < MOST_DEDUCTIONS_IN_A_STEP)
            && (!has_rows || self.step.trials.is_empty());
        deduction.cases.is_empty()
            && (if opens { is_opening(deduction.rule) } else { follows_on })
            && has_place
            && self.fits(deduction, wordings)
    }

    fn fits(&self, deduction: &Deduction, wordings: &[Wording; Lang::ALL.len()]) -> bool {
        Lang::ALL.iter().enumerate().all(|(index, &lang)| {
            let all = [&self.sentences[index][..], &self.sentences_of(deduction, wordings, index)]
                .concat();
            fits_in_a_step(&markup::plain(&all.join(" ")), lang)
        })
    }

    fn add(
        &mut self,
        deduction: &'a Deduction,
        mut wordings: [Wording; Lang::ALL.len()],
        rows: Vec<explanation::Trial>,
        knowledge: &Knowledge,
        index: u32,
    ) {
        // A relation that the step before has just stated is not worth a step of its own.
        let is_fresh = |line: &&Rc<Line>| matches!((&***line, knowledge.relations.last()), (Line::Relation(own), Some((step, last))) if own == last && step + 1 == index);
        if deduction.argument.lines().first().is_some_and(is_fresh)
            && !self.fits(deduction, &wordings)
        {
            wordings.iter_mut().for_each(|wording| wording.quote = None);
        }
        for index in 0..wordings.len() {
            let sentences = self.sentences_of(deduction, &wordings, index);
            self.sentences[index].extend(sentences);
        }
        self.last_quote = wordings[0].quote.clone();
        self.deductions.push(deduction);
        self.step.trials.extend(rows);
        self.step
            .uses
            .extend(deduction.premises.iter().flat_map(|&premise| knowledge.sources(premise)));
        for line in deduction.argument.lines() {
            let stated = knowledge
                .relations
                .iter()
                .filter(|known| matches!(&**line, Line::Relation(own) if *own == known.1));
            self.step.uses.extend(stated.map(|known| known.0));
        }
        scene::mark(&mut self.marks, knowledge, deduction);
    }

    /// The text of the step or, where one deduction is too long for a step, of several.
    fn parts(&self, lang: Lang) -> Vec<String> {
        in_parts(&self.sentences[Lang::ALL.iter().position(|&own| own == lang).unwrap_or(0)], lang)
    }
}

/// Cuts sentences that are too long for a step where that makes the most even halves.
fn in_parts(sentences: &[String], lang: Lang) -> Vec<String> {
    let whole = sentences.join(" ");
    let length = |sentences: &[String]| {
        sentences.iter().map(|it| word_count(&markup::plain(it))).sum::<usize>()
    };
    let longest_half = |&cut: &usize| length(&sentences[..cut]).max(length(&sentences[cut..]));
    if sentences.len() < 2 || fits_in_a_step(&markup::plain(&whole), lang) {
        return vec![whole];
    }
    let cut = (1..sentences.len()).min_by_key(longest_half).unwrap_or(1);
    [in_parts(&sentences[..cut], lang), in_parts(&sentences[cut..], lang)].concat()
}
