//! Chooses a hint: the first step of a reasoning that the player has yet to make.

use super::Attempt;
use crate::{
    cryptarithm::{
        layout::Layout,
        proof::Rule,
        puzzle::{Cryptarithm, DigitSet, UnknownId},
        scene::{Carry, Scene},
    },
    explanation::{Case, Ending, Explanation, Step},
};

/// A player is led into this many cases of a split that will be rubbed out, if each is this short.
const MOST_CASES_TRIED: usize = 4;
const MOST_STEPS_TRIED: usize = 6;

/// Where the player stands.
pub struct Position<'a> {
    pub puzzle: &'a Cryptarithm,
    pub layout: &'a Layout,
    /// All that the board shows, in ink or in pencil.
    pub attempt: &'a Attempt,
    /// The names of the steps and the cases that hints have gone through.
    pub told: &'a [&'a str],
    /// The names of the cases that are pencilled in.
    pub open: &'a [&'a str],
    /// Some that have the player's digits, but for those of a case that is only being tried.
    pub solutions: &'a [Vec<u8>],
}

/// One push forward.
pub struct Advance<'a> {
    pub act: Act<'a>,
    /// What is told. There are several only where one deduction is too long for a step.
    pub steps: &'a [Step],
    /// The cases that it rests on, and that the player was not led through.
    pub passed_over: Option<PassedOver<'a>>,
    /// The sentences that give the puzzle the form which the steps use.
    pub rewriting: Vec<&'a str>,
    /// What it adds to the board.
    pub writing: Writing,
    /// All that is then known and is no digit yet, as plain text: `N = E + 1`.
    pub relations: Option<&'a [String]>,
    /// The name to remember it by.
    pub name: String,
}

pub struct PassedOver<'a> {
    pub split: &'a Step,
    pub ranks: Vec<usize>,
}

#[derive(Default)]
pub struct Writing {
    pub digits: Vec<(UnknownId, u8)>,
    pub carries: Vec<Carry>,
    /// All that is then struck out, for the unknowns that it narrows.
    pub struck: Vec<(UnknownId, DigitSet)>,
}

pub enum Act<'a> {
    Step,
    /// Proposes a case. Unless it `lasts`, it will be rubbed out.
    Suppose {
        case: &'a Case,
        name: String,
        lasts: bool,
    },
    /// Ends the case in pencil, which is then rubbed out.
    Close {
        fails: bool,
    },
    /// Says what is left once the cases have failed.
    Conclude,
    /// Answers the puzzle's question.
    Answer,
    /// The rules and the player's entries leave no other digit.
    LastDigit,
    /// Other digits would do as well.
    Choice,
    Search,
}

/// How a reasoning is being followed.
#[derive(Clone, Copy)]
struct Route<'a> {
    explanation: &'a Explanation,
    /// It goes through the cases to answer a question, and does not stop at a solution.
    answers: bool,
    /// The case that it is in, if that will be rubbed out, with its split.
    trial: Option<(&'a Step, usize)>,
}

fn is(step: &Step, rules: &[Rule]) -> bool {
    rules.iter().any(|rule| rule.name() == step.rule)
}

/// Whether its cases are those that fail, and the reasoning goes on after them.
fn refutes(step: &Step) -> bool {
    is(step, &[Rule::Supposition, Rule::Greedy, Rule::Outdone])
}

fn case_name(split: &Step, rank: usize) -> String {
    format!("{}.{rank}", split.key)
}

fn allows(board: Option<&Scene>, solution: &[u8]) -> bool {
    board.is_some_and(|it| it.candidates.iter().zip(solution).all(|(own, &it)| own.contains(it)))
}

fn start(case: &Case) -> Option<&Scene> {
    case.start.as_ref()?.as_cryptarithm()
}

fn leads_to(case: &Case, solution: &[u8]) -> bool {
    let keeps = |step: &Step| match step.ending {
        Some(ending) => ending != Ending::Impossible,
        None if step.cases.is_empty() || refutes(step) => {
            allows(step.scene.as_cryptarithm(), solution)
        }
        None => step.cases.iter().any(|it| leads_to(it, solution)),
    };
    allows(start(case), solution) && case.steps.iter().all(keeps)
}

fn fails(case: &Case) -> bool {
    case.steps.last().is_some_and(|last| match last.ending {
        Some(ending) => ending == Ending::Impossible,
        None => last.cases.iter().all(fails),
    })
}

fn length(case: &Case) -> usize {
    case.steps.iter().map(|step| 1 + step.cases.iter().map(length).sum::<usize>()).sum()
}

fn found(board: &Scene) -> impl Iterator<Item = (UnknownId, u8)> {
    board.found.iter().filter_map(|&unknown| Some((unknown, board.candidates[unknown].single()?)))
}

impl Position<'_> {
    /// Nothing if the player has left the route of this reasoning, or if it has no more to say.
    /// It `answers` if it is complete, and starts from the bare puzzle with a question.
    pub fn next_in<'a>(&self, explanation: &'a Explanation, answers: bool) -> Option<Advance<'a>> {
        let route = Route { explanation, answers, trial: None };
        self.follow(&explanation.steps, explanation.start.as_cryptarithm()?, route)
    }

    /// For when no reasoning helps. Nothing once all the digits are there.
    pub fn lone_digit(&self) -> Option<Advance<'static>> {
        let (first, domains) = (self.solutions.first()?, self.puzzle.domains());
        let mut open = (0..first.len()).filter(|&unknown| self.attempt.digits[unknown].is_none());
        let last = open.clone().find(|&it| self.unnoted(it, domains[it]).single().is_some());
        let unknown = last.or(open.next())?;
        let act = match self.solutions.iter().any(|other| other[unknown] != first[unknown]) {
            _ if last.is_some() => Act::LastDigit,
            true => Act::Choice,
            false => Act::Search,
        };
        let writing = Writing { digits: vec![(unknown, first[unknown])], ..Writing::default() };
        let (rewriting, name) = Default::default();
        Some(Advance {
            act,
            steps: &[],
            passed_over: None,
            rewriting,
            writing,
            relations: None,
            name,
        })
    }

    fn follow<'a>(
        &self,
        steps: &'a [Step],
        mut before: &'a Scene,
        route: Route<'a>,
    ) -> Option<Advance<'a>> {
        let mut all = steps.chunk_by(|a, b| a.key == b.key && a.rule == b.rule).peekable();
        // The split just before this step, once the player has tried enough of its cases.
        let mut split = None;
        while let Some(parts) = all.next() {
            let (step, last_split) = (&parts[parts.len() - 1], split.take());
            let after = step.scene.as_cryptarithm()?;
            let is_written = |(unknown, _): (UnknownId, u8)| self.attempt.digits[unknown].is_some();
            let tell = |act, writing| self.advance(act, parts, writing, route);
            match step.ending {
                Some(_) if route.trial.is_some() => return Some(self.close(parts, route)),
                Some(_) if route.answers => {
                    // The other digits on its board are only those of an example.
                    let mut digits = self.writing(before, after, route).digits;
                    digits.retain(|it| !after.supposed.contains(&it.0));
                    return Some(tell(Act::Answer, Writing { digits, ..Writing::default() }));
                }
                Some(_) => return self.working_out(step, after).map(|it| tell(Act::Step, it)),
                None if is(step, &[Rule::Reading]) => {}
                // A digit that comes down in a division is given too, but is not on the board.
                None if is(step, &[Rule::Given]) && found(after).all(is_written) => {}
                None if !step.cases.is_empty() && !is(step, &[Rule::Outdone]) => {
                    let upshot = all.peek().and_then(|it| it.last()).filter(|_| refutes(step));
                    let is_settled = |it: &Step| {
                        it.scene.as_cryptarithm().is_some_and(|own| self.is_known(it, after, own))
                    };
                    if let Some(rank) = self.open_case(step) {
                        return self.enter(step, rank, route);
                    } else if !upshot.is_some_and(is_settled)
                        && let Some(rank) = self.next_case(step, route)
                    {
                        let advance = self.suppose(parts, rank, route);
                        return advance.filter(|_| self.is_on_route(before, route));
                    }
                    split = Some(step);
                }
                None if self.is_known(step, before, after) => {}
                None => {
                    let refuted = last_split.filter(|it| refutes(it));
                    let act = if refuted.is_some() { Act::Conclude } else { Act::Step };
                    let advance = tell(act, self.writing(before, after, route));
                    let passed_over = refuted.and_then(|it| self.passed_over(it));
                    return self
                        .is_on_route(after, route)
                        .then_some(Advance { passed_over, ..advance });
                }
            }
            before = after;
        }
        let passed_over = split.and_then(|it| self.passed_over(it));
        route.trial.map(|_| Advance { passed_over, ..self.close(&[], route) })
    }

    fn passed_over<'a>(&self, split: &'a Step) -> Option<PassedOver<'a>> {
        let is_untold = |&rank: &usize| !self.told.contains(&&case_name(split, rank)[..]);
        let ranks = Vec::from_iter((0..split.cases.len()).filter(is_untold));
        (!ranks.is_empty()).then_some(PassedOver { split, ranks })
    }

    fn advance<'a>(
        &self,
        act: Act<'a>,
        steps: &'a [Step],
        writing: Writing,
        route: Route<'a>,
    ) -> Advance<'a> {
        let rewriting = route.explanation.steps.iter().map(|step| &step.rewriting[..]);
        let board = steps.last().and_then(|last| last.scene.as_cryptarithm());
        Advance {
            relations: board
                .filter(|_| matches!(act, Act::Step | Act::Conclude))
                .map(|it| &it.relations[..]),
            name: steps.last().map_or(String::new(), |last| last.key.to_string()),
            rewriting: rewriting.filter(|it| !it.is_empty()).collect(),
            act,
            steps,
            passed_over: None,
            writing,
        }
    }

    /// Whether the reasoning has caught up with the player's digits, and allows their solution.
    fn is_on_route(&self, board: &Scene, route: Route) -> bool {
        let given = Attempt::new(self.puzzle).digits;
        let has_it = |&(unknown, _): &(UnknownId, u8)| {
            given[unknown].is_some() || board.candidates[unknown].single().is_some()
        };
        route.answers
            || route.trial.is_some()
            || self.attempt.written.iter().all(has_it)
                && self.solutions.iter().any(|solution| allows(Some(board), solution))
    }

    /// Whether a hint has told the step, or all that it finds is on the board already.
    fn is_known(&self, step: &Step, before: &Scene, after: &Scene) -> bool {
        if found(after).next().is_some() {
            return found(after)
                .all(|(unknown, digit)| self.attempt.digits[unknown] == Some(digit));
        }
        let mut carries = after.carries.iter().filter(|it| !before.carries.contains(it));
        self.told.contains(&&step.key.to_string()[..])
            || (!after.struck.is_empty() || before.carries != after.carries)
                && after.relations.iter().all(|it| before.relations.contains(it))
                && self.strikes(after).is_empty()
                && carries.all(|it| self.attempt.carries.contains(it))
    }

    /// The rest of the one solution, where a last step gets it by doing the operation.
    fn working_out(&self, step: &Step, after: &Scene) -> Option<Writing> {
        let [only] = self.solutions else { return None };
        let open = (0..only.len()).filter(|&unknown| self.attempt.digits[unknown].is_none());
        let digits = Vec::from_iter(open.map(|unknown| (unknown, only[unknown])));
        (is(step, &[Rule::Check]) && allows(Some(after), only) && !digits.is_empty())
            .then(|| Writing { digits, ..Writing::default() })
    }

    fn open_case(&self, split: &Step) -> Option<usize> {
        (0..split.cases.len()).find(|&rank| self.open.contains(&&case_name(split, rank)[..]))
    }

    fn holds(&self, split: &Step, rank: usize) -> bool {
        !refutes(split) && self.solutions.iter().any(|it| leads_to(&split.cases[rank], it))
    }

    /// Whether the player can stay in the case until the puzzle is solved.
    fn lasts(&self, split: &Step, rank: usize, route: Route) -> bool {
        !route.answers && route.trial.is_none() && self.holds(split, rank)
    }

    /// In the order of the reasoning, but for the cases that would only tire the player.
    fn next_case(&self, split: &Step, route: Route) -> Option<usize> {
        let ranks = 0..split.cases.len();
        let is_told = |rank: &usize| self.told.contains(&&case_name(split, *rank)[..]);
        let has_patience = ranks.clone().filter(is_told).count() < MOST_CASES_TRIED;
        let first_to_hold = ranks.clone().find(|&rank| self.holds(split, rank));
        let is_worth_trying = |&rank: &usize| {
            let agrees = |(unknown, digit): (UnknownId, u8)| {
                self.attempt.digits[unknown].is_none_or(|written| written == digit)
                    && !self.attempt.struck[unknown].contains(digit)
            };
            let case = &split.cases[rank];
            (route.answers || fails(case)) && start(case).is_some_and(|it| found(it).all(agrees))
        };
        let length = |&rank: &usize| length(&split.cases[rank]);
        let is_short = |rank: &usize| is_worth_trying(rank) && length(rank) <= MOST_STEPS_TRIED;
        let mut left = ranks.clone().filter(|rank| !is_told(rank));
        let next = left.find(|it| first_to_hold == Some(*it) || has_patience && is_short(it));
        // However long they all are, one is tried.
        let has_tried = ranks.clone().any(|it| is_told(&it));
        next.or_else(|| ranks.filter(is_worth_trying).min_by_key(length).filter(|_| !has_tried))
    }

    fn suppose<'a>(&self, parts: &'a [Step], rank: usize, route: Route<'a>) -> Option<Advance<'a>> {
        let split = parts.last()?;
        let (case, lasts) = (&split.cases[rank], self.lasts(split, rank, route));
        let inside = Route { trial: (!lasts).then_some((split, rank)), ..route };
        let board = start(case)?;
        let writing = self.writing(&Scene::default(), board, inside);
        let act = Act::Suppose { case, name: case_name(split, rank), lasts };
        let name = format!("{}.", split.key);
        let steps = if self.told.contains(&&name[..]) { &[] } else { parts };
        Some(Advance { name, ..self.advance(act, steps, writing, route) })
    }

    fn enter<'a>(&self, split: &'a Step, rank: usize, route: Route<'a>) -> Option<Advance<'a>> {
        let (case, lasts) = (&split.cases[rank], self.lasts(split, rank, route));
        let trial = (!lasts).then_some((split, rank));
        self.follow(&case.steps, start(case)?, Route { trial, ..route })
    }

    /// With no steps, all the cases of its own split have been gone through.
    fn close<'a>(&self, parts: &'a [Step], route: Route<'a>) -> Advance<'a> {
        let (split, rank) = route.trial.expect("only a case that is tried is closed");
        let fails = fails(&split.cases[rank]);
        let supposed = |case: &Case| found(start(case)?).next();
        let is_alone = |own: &(UnknownId, u8)| {
            let has_it =
                |it: &&Case| start(it).is_some_and(|it| it.candidates[own.0].contains(own.1));
            split.cases.iter().filter(has_it).count() == 1
        };
        // The case that is kept is not among those of its split, so it may have the same digit.
        let is_lost = |own: &(UnknownId, u8)| self.solutions.iter().all(|it| it[own.0] != own.1);
        let lost = supposed(&split.cases[rank]).filter(|it| fails && is_alone(it) && is_lost(it));
        let struck = lost.map(|(it, digit)| (it, self.attempt.struck[it] | DigitSet::only(digit)));
        let writing = Writing { struck: Vec::from_iter(struck), ..Writing::default() };
        let advance = self.advance(Act::Close { fails }, parts, writing, route);
        Advance { name: case_name(split, rank), ..advance }
    }

    /// What a board has and the player's has not.
    fn writing(&self, before: &Scene, after: &Scene, route: Route) -> Writing {
        // The reasoning also knows carries that the figure has no place for, or counts otherwise.
        let own = self.solutions.iter().map(|it| self.layout.carries(self.puzzle, it));
        let own = Vec::from_iter(own.flatten());
        let is_drawn = |carry: &Carry| match route.trial {
            Some(_) => own.iter().any(|it| (it.result, it.place) == (carry.result, carry.place)),
            None => own.contains(carry),
        };
        let is_new =
            |it: &Carry| !before.carries.contains(it) && !self.attempt.carries.contains(it);
        Writing {
            digits: found(after).filter(|it| self.attempt.digits[it.0] != Some(it.1)).collect(),
            carries: after.carries.iter().copied().filter(is_drawn).filter(is_new).collect(),
            struck: self.strikes(after),
        }
    }

    fn strikes(&self, after: &Scene) -> Vec<(UnknownId, DigitSet)> {
        let is_open = |unknown: UnknownId| {
            self.attempt.digits[unknown].is_none() && after.candidates[unknown].single().is_none()
        };
        let lost = after.struck.iter().filter(|it| is_open(it.0)).map(|&(unknown, lost)| {
            // The board shows a digit that another letter takes, with no strike.
            let others = found(after).filter(|it| self.puzzle.must_differ(unknown, it.0));
            (unknown, self.unnoted(unknown, lost) - others.map(|it| it.1).collect())
        });
        lost.filter(|it| it.1 != DigitSet::EMPTY)
            .map(|(unknown, lost)| (unknown, self.attempt.struck[unknown] | lost))
            .collect()
    }

    /// Those of the digits that the board does not yet show to be impossible.
    fn unnoted(&self, unknown: UnknownId, digits: DigitSet) -> DigitSet {
        digits - self.attempt.struck[unknown] - self.attempt.taken(self.puzzle, unknown)
    }
}
