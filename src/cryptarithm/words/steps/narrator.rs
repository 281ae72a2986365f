//! Goes through a proof, and turns it into steps, each with what it shows.

use std::{
    hash::{Hash, Hasher},
    mem::take,
};

use super::{
    branch::{Branch, End, Verdict},
    cases, closing,
    context::{Context, Searched},
    draft::{Draft, Packing},
    facts::Mood,
    formula::Formulas,
    names::Names,
    notes::{self, Note},
    passage,
    phrases::Thread,
    scene,
    sentences::{Part, Sentence, joined},
    stages::{self, Achievement},
    table,
};
use crate::{
    cryptarithm::{
        proof::{
            Act, Carry, Case, Claim, Deduction, Fact, Knowledge, Letter, Proof, Quantity, Rule,
            Says, Source, Subject, Values, Voice, in_order,
        },
        puzzle::{Answer, Cryptarithm},
        scene::Scene as Board,
        words::numerals,
    },
    explanation::{self, Ending, Explanation, Grade, Outcome, Scene, Step, Table, Technique},
    language::Lang,
    markup,
    paused::pause,
    text::steps as say,
};

struct Narrator<'a> {
    subject: &'a Subject,
    /// What JSON calls each letter.
    keys: Vec<String>,
    names: &'a Names,
    searched: Option<&'a Searched>,
    packing: Packing,
    lang: Lang,
    /// The index of the next step, in reading order.
    next: u32,
    translations: Vec<[String; Lang::ALL.len()]>,
}

/// Where the reader stands.
#[derive(Clone)]
struct Standing<'a> {
    known: Knowledge<'a>,
    claims: Vec<&'a Claim>,
    /// The step that made each claim. None for what is granted.
    steps: Vec<Option<u32>>,
    relations: Vec<&'a Says>,
    /// What was unknown when the first case was opened.
    supposed: Option<Vec<Quantity>>,
    names: &'a Names,
}

/// The steps of one case, or of the whole proof.
#[derive(Default)]
struct Told {
    steps: Vec<Step>,
    achievements: Vec<Achievement>,
    end: Option<End>,
    notes: Vec<Note>,
    /// Of the split that ends it.
    verdicts: Vec<Verdict>,
}

impl<'a> Standing<'a> {
    fn hear(&mut self, claims: &'a [Claim], step: Option<u32>) {
        for claim in claims {
            self.known.hear(&claim.says);
            self.claims.push(claim);
            self.steps.push(step);
        }
    }

    fn scene(&self, known: &Knowledge) -> Board {
        let nameless = known.subject.letters().filter(|&it| !self.names.has_name(it));
        let shown = scene::of(known, self.supposed.as_deref().unwrap_or_default());
        Board { nameless: nameless.map(Letter::id).collect(), ..shown }
    }
}

/// The relation that a deduction leaves the reader with.
fn relation_of(deduction: &Deduction) -> Option<&Says> {
    let last = deduction.claims.last().filter(|_| deduction.act == Act::Claims);
    last.map(|it| &it.says).filter(|it| matches!(it, Says::Compare(..)))
}

/// It pauses after each deduction.
pub async fn explanation(
    subject: &Subject,
    proof: &Proof,
    grade: Option<Grade>,
    searched: Option<&Searched>,
    packing: Packing,
    lang: Lang,
) -> Explanation {
    let (claims, steps, relations, supposed) = Default::default();
    let (names, known) = (&Names::new(subject, &proof.deductions), Knowledge::new(subject));
    let mut standing = Standing { known, claims, steps, relations, supposed, names };
    standing.hear(&proof.granted, None);
    let before = standing.known.clone();
    let start = Scene::Cryptarithm(standing.scene(&before));
    let mut narrator = Narrator {
        subject,
        keys: subject.puzzle.names(),
        names,
        searched,
        packing,
        lang,
        next: 0,
        translations: Vec::new(),
    };
    let Told { mut steps, achievements, .. } =
        narrator.tell(&proof.deductions, standing, &before).await;
    stages::title(&narrator.formulas(lang, &[]), &mut steps, achievements);
    let mut rules: Vec<_> =
        in_order(&proof.deductions).iter().map(|deduction| deduction.rule).collect();
    rules.sort_by_key(|rule| rule.name());
    rules.dedup();
    let technique = |rule: Rule| {
        let teaching = rule.teaching()?;
        let (name, why) = ((teaching.title)(lang).into(), (teaching.why)(lang).into());
        Some(Technique { rule: rule.name().into(), name, why, lesson: teaching.lesson.id().into() })
    };
    Explanation {
        outcome: outcome(proof),
        answer: answer(&subject.puzzle, proof),
        start,
        steps,
        grade,
        techniques: rules.into_iter().filter_map(technique).collect(),
        remarks: numerals::true_in_words(&subject.puzzle)
            .filter(|_| !(proof.is_complete() && proof.solutions().is_empty()))
            .map(|sum| say::true_in_words(lang, &sum))
            .into_iter()
            .collect(),
        translations: narrator.translations,
    }
}

fn outcome(proof: &Proof) -> Outcome {
    match proof.deductions.last().map(|last| &last.act) {
        Some(Act::Stops(obstacle)) if obstacle.is_a_limit() => Outcome::PastTheLimit,
        Some(Act::Stops(_)) => Outcome::LeftToSearch,
        _ => Outcome::Complete,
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

/// What is on show before the first step.
pub fn start(subject: &Subject) -> Scene {
    Scene::Cryptarithm(scene::of(&Knowledge::new(subject), &[]))
}

impl<'a> Narrator<'a> {
    fn formulas<'f>(&self, lang: Lang, named: &'f [Carry]) -> Formulas<'f>
    where
        'a: 'f,
    {
        Formulas { subject: self.subject, names: self.names, lang, about: None, named }
    }

    /// `outside` is what was known before the case was assumed, which its first step also shows.
    async fn tell(
        &mut self,
        deductions: &'a [Deduction],
        mut standing: Standing<'a>,
        outside: &Knowledge<'a>,
    ) -> Told {
        let (mut told, mut draft) = (Told::default(), None::<Draft>);
        let mut threads = [Thread::default(), Thread::default()];
        for (position, deduction) in deductions.iter().enumerate() {
            let is_end = position + 1 == deductions.len();
            let mut after = standing.known.clone();
            deduction.claims.iter().for_each(|claim| _ = after.hear(&claim.says));
            let context = |lang| Context {
                formulas: self.formulas(lang, &after.named),
                knowledge: &after,
                deduction,
                searched: self.searched,
                lang,
            };
            let word = |threads: &[Thread<'a>; 2]| {
                let is_last = is_end && standing.supposed.is_none();
                [0, 1].map(|index| {
                    passage::word(
                        &context(Lang::ALL[index]),
                        deduction,
                        &standing.claims,
                        threads[index].clone(),
                        is_last,
                    )
                })
            };
            let continued = draft
                .as_ref()
                .filter(|it| it.leads_to(deduction, &standing.known, self.packing))
                .and_then(|draft| {
                    let passages = word(&threads);
                    let has_room =
                        draft.has_room_for(passages.each_ref().map(|it| &it.sentences[..]));
                    (has_room && (passages[0].trials.is_empty() || draft.trials.is_empty()))
                        .then_some(passages)
                });
            let (is_joined, prompt) = (continued.is_some(), passage::prompt(&context(self.lang)));
            let passages = continued.unwrap_or_else(|| word(&Default::default()));
            if standing.supposed.is_some() {
                sum_up(&context(self.lang), &standing.claims, &mut told);
            }
            if let Some(full) = draft.take_if(|_| !is_joined) {
                self.finish(full, &standing, &mut told);
            }
            let current = draft.get_or_insert_with(|| Draft {
                before: if position == 0 { outside.clone() } else { standing.known.clone() },
                start: standing.known.clone(),
                first: standing.known.next,
                deductions: Vec::new(),
                follows_cases: None,
                sentences: Default::default(),
                trials: Vec::new(),
                prompt,
            });
            current.deductions.push(deduction);
            for (index, passage) in passages.into_iter().enumerate() {
                current.sentences[index].extend(passage.sentences);
                current
                    .trials
                    .extend(passage.trials.into_iter().filter(|_| Lang::ALL[index] == self.lang));
                threads[index] = passage.thread;
            }
            // A step that runs over into several is found at its last.
            let index = self.next + current.parts(self.lang).len() as u32 - 1;
            told.notes.iter_mut().for_each(|note| _ = note.step.get_or_insert(index));
            // What leads to a clash is no finding.
            standing.hear(if deduction.fails() { &[] } else { &deduction.claims }, Some(index));
            standing.relations.extend(relation_of(deduction));
            if let Some(split) = draft.take_if(|_| !deduction.cases.is_empty()) {
                self.finish(split, &standing, &mut told);
                self.tell_cases(deduction, index, standing.clone(), &mut told).await;
                (draft, threads) = (self.upshot(deduction, index, &standing), Default::default());
            }
            let kept_at = if deduction.cases.is_empty() { index } else { self.next };
            standing.hear(deduction.act.kept(), Some(kept_at));
            pause().await;
        }
        if let Some(last) = draft {
            self.finish(last, &standing, &mut told);
        }
        told
    }

    /// The start of the step after a split's cases, if the reasoning goes on from the one that is left.
    fn upshot(
        &self,
        split: &'a Deduction,
        step: u32,
        standing: &Standing<'a>,
    ) -> Option<Draft<'a>> {
        let known = Some(&standing.known).filter(|_| !split.act.kept().is_empty())?;
        let said = |lang| {
            let text = cases::upshot(&self.formulas(lang, &known.named), split);
            vec![Sentence { text, part: Part::Other }]
        };
        Some(Draft {
            before: known.clone(),
            start: known.clone(),
            first: known.next,
            deductions: vec![split],
            follows_cases: Some(step),
            sentences: Lang::ALL.map(said),
            trials: Vec::new(),
            prompt: say::which_is_left(self.lang).into(),
        })
    }

    async fn tell_cases(
        &mut self,
        split: &'a Deduction,
        index: u32,
        mut before: Standing<'a>,
        told: &mut Told,
    ) {
        let (subject, known) = (self.subject, &before.known);
        let carries =
            subject.columns().filter_map(|column| subject.carry_into(column)).map(Quantity::from);
        let open = subject
            .letters()
            .map(Quantity::from)
            .chain(carries)
            .filter(|&it| known.value(it).is_none());
        before.supposed = before.supposed.take().or_else(|| Some(open.collect()));
        let about = split.claims.iter().rev().find_map(Claim::source).and_then(Source::column);
        let formulas = Formulas { about, ..self.formulas(self.lang, &known.named) };
        let (mut worded, mut branches) = (Vec::new(), Vec::new());
        for case @ Case { assumed, deductions } in &split.cases {
            let mut inside = before.clone();
            inside.hear(assumed, Some(index));
            inside
                .relations
                .extend(assumed.iter().map(|it| &it.says).filter(|it| it.fact().is_none()));
            let letters = assumed.iter().filter_map(|it| it.says.fact()?.quantity.letter());
            let found = letters.map(Letter::id).collect();
            let start = Scene::Cryptarithm(Board { found, ..inside.scene(&inside.known) });
            let inner = Box::pin(self.tell(deductions, inside, known)).await;
            let tried = cases::tried(assumed);
            let given = notes::of_case(&formulas, split, case, known.next);
            branches.extend(inner.end.map(|end| Branch {
                supposed: cases::label(&formulas, &tried),
                stated: cases::stated(&formulas, &tried),
                notes: given.into_iter().chain(inner.notes).collect(),
                end,
                steps: inner.steps.len(),
                last_step: self.next - 1,
            }));
            if self.packing == Packing::OneFinding {
                let said = |lang| cases::assumption(&Formulas { lang, ..formulas }, case);
                self.translations.push(Lang::ALL.map(said));
            }
            worded.push(explanation::Case {
                text: cases::assumption(&formulas, case),
                start: Some(start),
                steps: inner.steps,
            });
        }
        if let Some(step) = told.steps.last_mut() {
            let (table, are_opened) = table::of(&formulas, &branches).unzip();
            let opened = worded.iter_mut().zip(are_opened.unwrap_or_default()).filter(|it| it.1);
            opened.flat_map(|it| &mut it.0.steps).for_each(|inner| inner.table = None);
            step.table = table.map(|it| Table { kept: cases::kept(&formulas, split), ..it });
            step.cases = worded;
        }
        let about = passage::supposed(split).into_iter().map(|it| formulas.noun(it)).collect();
        let verdicts = take(&mut told.verdicts);
        told.end = Some(End::Split { branches, verdicts, about, step: index });
    }

    fn statement(&self, relation: &Says, known: &Knowledge, lang: Lang) -> Option<String> {
        let Says::Compare(left, link, right) = relation else { return None };
        Some(self.formulas(lang, &known.named).comparison(left, *link, right, Mood::Recalled))
    }

    /// The board once a step is made.
    fn shown(&self, draft: &Draft<'a>, standing: &Standing<'a>, narrowed: &[Letter]) -> Board {
        let (subject, before, after) = (self.subject, &draft.before, &standing.known);
        let last = draft.deductions[draft.deductions.len() - 1];
        let mut shown = standing.scene(after);
        draft.deductions.iter().for_each(|deduction| scene::mark(&mut shown, subject, deduction));
        shown.found = narrowed.iter().map(|letter| letter.id()).collect();
        let struck = |&letter: &Letter| {
            (letter.id(), (before.possible(letter) - after.possible(letter)).digits())
        };
        shown.struck = narrowed.iter().map(struck).collect();
        (shown.relations, shown.named_carries) =
            (self.kept_in_mind(standing, self.lang), scene::named_carries(after, self.names));
        let answer = subject.puzzle.answer(last.act.solutions());
        let solutions = answer.map(|answer| answer.solutions).unwrap_or_default();
        if let Some(solution) = solutions.first() {
            let is_only =
                solutions.len() == 1 && last.rule != Rule::Answer && after.classes.is_empty();
            scene::show_solution(&mut shown, subject, solution, is_only);
            (shown.relations, shown.named_carries) = Default::default();
        }
        shown
    }

    /// What is known but is no digit yet: short relations, orders, and narrowed carries.
    fn kept_in_mind(
        &self,
        Standing { known, relations, .. }: &Standing<'a>,
        lang: Lang,
    ) -> Vec<String> {
        const MOST_TERMS: usize = 5;
        let (subject, formulas) = (self.subject, self.formulas(lang, &known.named));
        let is_open = |relation: &&&Says| {
            let sides = relation.formulas();
            sides.iter().map(|it| it.0.len()).sum::<usize>() <= MOST_TERMS
                && sides.iter().flat_map(|it| it.quantities()).any(|it| known.value(it).is_none())
        };
        let classes = known
            .classes
            .iter()
            .filter(|class| class.1.iter().any(|&it| known.value(it).is_none()));
        let orders = classes.map(|class| formulas.letters(class.1.iter().copied()).join(" < "));
        let is_narrowed = |&carry: &Quantity| {
            known.possible(carry).len() > 1 && known.possible(carry) != subject.range(carry)
        };
        let carries = subject
            .columns()
            .filter_map(|column| Some(subject.carry_into(column)?.into()))
            .filter(is_narrowed);
        let carries = carries
            .map(|carry| formulas.fact(Fact::new(carry, known.possible(carry)), Mood::Recalled));
        let relations = relations
            .iter()
            .filter(is_open)
            .filter_map(|relation| self.statement(relation, known, lang));
        relations.chain(orders).chain(carries).map(|it| markup::plain(&it)).collect()
    }

    /// What is left for each lettered unknown that a step narrows.
    fn digits(&self, standing: &Standing, narrowed: &[Letter]) -> Vec<(String, Vec<u8>)> {
        let known = &standing.known;
        // In a solution that is not in order, a letter has the digit of another of its class.
        let in_any_order = |letter: Letter| {
            let class = known
                .classes
                .iter()
                .find(|class| class.1.contains(&letter) && standing.supposed.is_none());
            class.map_or(known.possible(letter), |class| {
                class.1.iter().fold(Values::NONE, |all, &own| all | known.possible(own))
            })
        };
        let lettered = narrowed.iter().filter(|letter| self.subject.puzzle.is_letter(letter.id()));
        lettered
            .map(|&letter| {
                (self.keys[letter.id()].clone(), in_any_order(letter).digits().iter().collect())
            })
            .collect()
    }

    /// What a hint leaves in sight of a step.
    fn translate(&mut self, draft: &Draft<'a>, standing: &Standing<'a>) {
        if self.packing == Packing::OneFinding {
            let relations = Lang::ALL.map(|lang| self.kept_in_mind(standing, lang).join("\t"));
            let rewriting = draft.sentences.each_ref().map(|it| rewriting(it));
            let new = [relations, rewriting].into_iter().filter(|it| !it[0].is_empty());
            self.translations.extend(new);
        }
    }

    fn finish(&mut self, draft: Draft<'a>, standing: &Standing<'a>, told: &mut Told) {
        let (before, after, last) =
            (&draft.before, &standing.known, draft.deductions[draft.deductions.len() - 1]);
        let found = after.found[before.found.len()..]
            .iter()
            .filter_map(|&letter| Some((letter, after.value(letter)?)));
        let found: Vec<_> = found.collect();
        let mut narrowed: Vec<Letter> = found.iter().map(|found| found.0).collect();
        for letter in after
            .facts
            .iter()
            .filter(|it| it.0 >= draft.first)
            .filter_map(|it| it.1.quantity.letter())
        {
            if !narrowed.contains(&letter) && after.possible(letter) != before.possible(letter) {
                narrowed.push(letter);
            }
        }
        let left = narrowed.iter().map(|&letter| (letter, after.possible(letter))).collect();
        let claims = || draft.claims();
        let rests_on = claims().flat_map(|claim| &claim.rests_on).filter(|&&id| id < draft.first);
        let mut uses: Vec<_> = rests_on
            .chain(&holders(claims(), before))
            .filter_map(|&id| standing.steps[id])
            .chain(draft.follows_cases)
            .collect();
        uses.sort_unstable();
        uses.dedup();
        let mut key = rustc_hash::FxHasher::default();
        claims().filter(|it| it.trial().is_none()).for_each(|claim| claim.says.hash(&mut key));
        let rules: Vec<_> = draft.deductions.iter().map(|it| it.rule).collect();
        let main = rules.iter().find(|rule| !rule.is_routine()).unwrap_or(&rules[0]);
        let rule = if last.cases.is_empty() { main.name() } else { last.rule.name() };
        let mut step = Step {
            rule: rule.into(),
            prompt: draft.prompt.clone(),
            uses,
            key: key.finish() as u32,
            ..Step::default()
        };
        let (shown, mut parts) = (self.shown(&draft, standing, &narrowed), draft.parts(self.lang));
        self.translate(&draft, standing);
        let last_part = parts.pop().unwrap_or_default();
        let steps = parts.len() + 1;
        for part in parts {
            let lit = Board { lit: shown.lit.clone(), ..standing.scene(&draft.start) };
            told.steps.push(saying(part, Step { scene: Scene::Cryptarithm(lit), ..step.clone() }));
            step.uses.push(self.next);
            step.prompt.clear();
            self.next += 1;
        }
        let relations = draft
            .deductions
            .iter()
            .filter_map(|it| self.statement(relation_of(it)?, after, self.lang))
            .collect();
        let (digits, scene) = (self.digits(standing, &narrowed), Scene::Cryptarithm(shown));
        let step = saying(last_part, step);
        told.steps.push(Step { digits, ending: ending(last), scene, trials: draft.trials, ..step });
        told.achievements.push(Achievement {
            steps,
            follows_cases: draft.follows_cases.is_some(),
            rules,
            found,
            narrowed: left,
            relations,
            fails: last.fails(),
        });
        self.next += 1;
    }
}

fn rewriting(sentences: &[Sentence]) -> String {
    joined(sentences.iter().filter(|it| it.part == Part::Rewriting))
}

fn saying(sentences: &[Sentence], step: Step) -> Step {
    let reason = match sentences.split_last() {
        Some((last, reasons)) if last.part == Part::Verdict => joined(reasons),
        _ => String::new(),
    };
    Step { text: joined(sentences), reason, rewriting: rewriting(sentences), ..step }
}

/// Adds what the row of a case says of one of its deductions.
fn sum_up(context: &Context, earlier: &[&Claim], told: &mut Told) {
    let deduction = context.deduction;
    if let Some(ending) = ending(deduction) {
        let is_counted = !matches!(deduction.act, Act::Answers { .. });
        let solutions = is_counted.then(|| deduction.act.solutions().len() as u64);
        let verdicts = passage::in_brief(context, earlier);
        if let Act::Solves(all) = &deduction.act
            && let [only] = &all[..]
            && closing::calculation(context, only).is_some()
        {
            notes::before_a_solution(&mut told.notes);
        }
        told.end = Some(End::Closed { verdicts, ending, solutions });
    } else if deduction.cases.is_empty() {
        told.notes.extend(notes::of(&context.formulas, deduction, earlier));
    } else {
        told.verdicts = passage::in_brief(context, earlier);
    }
}

/// The claims that found the letters whose digits some claims call taken.
fn holders<'c>(claims: impl Iterator<Item = &'c Claim>, known: &Knowledge) -> Vec<usize> {
    let taken = claims.fold(Values::NONE, |taken, claim| match claim.says {
        Says::Taken(digits) if claim.voice == Voice::Reason => taken | digits,
        _ => taken,
    });
    let holds_one = |it: &&(usize, Fact)| {
        it.1.quantity.is_letter() && it.1.values.len() == 1 && it.1.values.meets(taken)
    };
    known.facts.iter().filter(holds_one).map(|it| it.0).collect()
}

fn ending(deduction: &Deduction) -> Option<Ending> {
    match &deduction.act {
        _ if deduction.fails() => Some(Ending::Impossible),
        Act::Stops(_) => Some(Ending::LeftToSearch),
        Act::SumsUp { solutions, .. } if solutions.is_empty() => Some(Ending::Impossible),
        Act::Solves(_) | Act::Answers { .. } | Act::SumsUp { .. } => Some(Ending::Solved),
        _ => None,
    }
}
