//! Chooses a hint from the reasoning that starts at what the player has written.

use super::Attempt;
use crate::{
    cryptarithm::{
        layout::Layout,
        puzzle::{Cryptarithm, DigitSet, UnknownId},
        scene::{Carry, Scene},
    },
    explanation::{self, Case, Ending, Explanation, Step},
};

/// What earlier hints have said that the board cannot hold, so that none says it again.
#[derive(Clone, Debug, Default)]
pub struct Told {
    /// The key of each.
    pub steps: Vec<u32>,
    /// As plain text: `N = E + 1`.
    pub relations: Vec<String>,
}

impl Told {
    pub fn add(&mut self, more: Self) {
        self.steps.extend(more.steps);
        self.relations.extend(more.relations);
    }
}

/// A step on the way to one solution.
#[derive(Clone, Copy)]
pub struct Move<'a> {
    pub step: &'a Step,
    /// The case that is then entered, if the step is a split.
    pub case: Option<&'a Case>,
    /// The title of its stage.
    pub stage: Option<&'a str>,
    before: &'a Scene,
    pub after: &'a Scene,
}

/// What a hint adds to the board. It has a digit or a carry.
pub struct Advance<'a> {
    pub source: Source<'a>,
    pub digits: Vec<(UnknownId, u8)>,
    pub carries: Vec<Carry>,
    /// All that is then struck out, for the unknowns that it narrows.
    pub struck: Vec<(UnknownId, DigitSet)>,
    pub told: Told,
}

pub enum Source<'a> {
    /// The rules and the player's entries leave no other digit.
    LastDigit,
    /// The last move finds something to write, and rests on the others.
    Reasoning(Vec<Move<'a>>),
    /// Other digits would do as well.
    Choice,
    Search,
}

/// Where the player stands.
pub struct Position<'a> {
    pub puzzle: &'a Cryptarithm,
    pub layout: &'a Layout,
    pub attempt: &'a Attempt,
    pub told: &'a Told,
}

impl Position<'_> {
    /// The next thing to write, on the way to one of `solutions`. Nothing once all digits are there.
    pub fn advance<'a>(
        &self,
        solutions: &[Vec<u8>],
        explanation: &'a Explanation,
    ) -> Option<Advance<'a>> {
        let (first, start) = (solutions.first()?, scene(&explanation.start)?);
        let lone = |source, digit| Advance {
            source,
            digits: vec![digit],
            carries: Vec::new(),
            struck: Vec::new(),
            told: Told::default(),
        };
        let domains = self.puzzle.domains();
        let mut open = (0..first.len()).filter(|&unknown| self.attempt.digits[unknown].is_none());
        let is_last = |&unknown: &usize| self.unnoted(unknown, domains[unknown]).single().is_some();
        let last = open.clone().find(is_last).map(|unknown| (unknown, first[unknown]));
        if let Some(digit) = last.or(self.settled(start).first().copied()) {
            return Some(lone(Source::LastDigit, digit));
        }
        for solution in solutions {
            let mut trail = Vec::new();
            if follow(&explanation.steps, start, solution, &mut trail)
                && let Some(advance) = self.first_to_write(explanation, solution, &trail)
            {
                return Some(advance);
            }
        }
        let unknown = open.next()?;
        let is_free = solutions.iter().any(|other| other[unknown] != first[unknown]);
        Some(lone(if is_free { Source::Choice } else { Source::Search }, (unknown, first[unknown])))
    }

    fn first_to_write<'a>(
        &self,
        explanation: &Explanation,
        solution: &[u8],
        trail: &[Move<'a>],
    ) -> Option<Advance<'a>> {
        // The reasoning also knows carries that the figure has no place for, or counts otherwise.
        let mut unwritten = self.layout.carries(self.puzzle, solution);
        unwritten.retain(|carry| !self.attempt.carries.contains(carry));
        let carries = |scene: &Scene| -> Vec<Carry> {
            unwritten.iter().copied().filter(|carry| scene.carries.contains(carry)).collect()
        };
        let last = trail.iter().position(|Move { step, before, after, .. }| {
            step.ending != Some(Ending::LeftToSearch)
                && (!self.settled(after).is_empty() || carries(after) != carries(before))
        })?;
        let after = trail[last].after;
        let mut moves = needed(explanation, &trail[..=last]);
        let conclusion = moves.pop()?;
        moves.retain(|premise| premise.case.is_some() || !self.is_known(premise));
        moves.push(conclusion);

        let (mut struck, mut told) = (self.attempt.struck.clone(), Told::default());
        let digits = self.settled(after);
        for step in &moves {
            for (unknown, lost) in self.newly_struck(step) {
                // The board shows a digit that another letter takes, with no strike.
                let others = digits.iter().filter(|it| self.puzzle.must_differ(unknown, it.0));
                struck[unknown] = struck[unknown] | (lost - others.map(|it| it.1).collect());
            }
            told.steps.push(step.step.key);
            told.relations.extend(self.new_relations(step).cloned());
        }
        let is_narrowed = |&(unknown, digits): &(UnknownId, DigitSet)| {
            digits != self.attempt.struck[unknown] && after.candidates[unknown].single().is_none()
        };
        Some(Advance {
            source: Source::Reasoning(moves),
            carries: carries(after),
            digits,
            struck: struck.into_iter().enumerate().filter(is_narrowed).collect(),
            told,
        })
    }

    /// Whether a hint has told the step, or all that it finds is on the board already.
    fn is_known(&self, step: &Move) -> bool {
        let Move { before, after, .. } = step;
        let finds_something = before.candidates != after.candidates
            || before.carries != after.carries
            || before.relations != after.relations;
        let is_old = |carry| before.carries.contains(carry) || self.attempt.carries.contains(carry);
        self.told.steps.contains(&step.step.key)
            || finds_something
                && self.newly_struck(step).is_empty()
                && self.new_relations(step).next().is_none()
                && after.carries.iter().all(is_old)
    }

    fn newly_struck(&self, step: &Move) -> Vec<(UnknownId, DigitSet)> {
        let lost = step.before.candidates.iter().zip(&step.after.candidates).enumerate();
        lost.map(|(unknown, (&before, &after))| (unknown, self.unnoted(unknown, before - after)))
            .filter(|&(unknown, digits)| {
                digits != DigitSet::EMPTY && self.attempt.digits[unknown].is_none()
            })
            .collect()
    }

    fn new_relations<'a>(&'a self, step: &'a Move) -> impl Iterator<Item = &'a String> {
        step.after.relations.iter().filter(|relation| {
            !step.before.relations.contains(relation) && !self.told.relations.contains(relation)
        })
    }

    /// Those of the digits that the board does not yet show to be impossible.
    fn unnoted(&self, unknown: UnknownId, digits: DigitSet) -> DigitSet {
        digits - self.attempt.struck[unknown] - self.attempt.taken(self.puzzle, unknown)
    }

    /// The digits that a scene has and the player has not.
    fn settled(&self, scene: &Scene) -> Vec<(UnknownId, u8)> {
        let digits = scene.candidates.iter().zip(&self.attempt.digits).enumerate();
        digits
            .filter(|(_, (_, written))| written.is_none())
            .filter_map(|(unknown, (candidates, _))| Some((unknown, candidates.single()?)))
            .collect()
    }
}

fn scene(scene: &explanation::Scene) -> Option<&Scene> {
    match scene {
        explanation::Scene::Cryptarithm(scene) => Some(scene),
        explanation::Scene::Square(_) => None,
    }
}

/// Appends the way through the steps that keeps a solution possible, if there is one.
fn follow<'a>(
    steps: &'a [Step],
    mut before: &'a Scene,
    solution: &[u8],
    trail: &mut Vec<Move<'a>>,
) -> bool {
    for step in steps {
        let allows = |scene: &&Scene| {
            step.ending != Some(Ending::Impossible)
                && scene.candidates.iter().zip(solution).all(|(left, &digit)| left.contains(digit))
        };
        let Some(after) = scene(&step.scene).filter(allows) else { return false };
        let title = step.stage.as_ref().map(|stage| &stage.title[..]);
        let stage = title.or(trail.last().and_then(|earlier| earlier.stage));
        let length = trail.len();
        for case in &step.cases {
            trail.push(Move { step, case: Some(case), stage, before, after });
            if follow(&case.steps, after, solution, trail) {
                return true;
            }
            trail.truncate(length);
        }
        if !step.cases.is_empty() {
            return false;
        }
        trail.push(Move { step, case: None, stage, before, after });
        before = after;
    }
    true
}

/// The last move, the splits above it, and the steps that they rest on.
fn needed<'a>(explanation: &Explanation, trail: &[Move<'a>]) -> Vec<Move<'a>> {
    let in_order = explanation.in_order();
    let mut kept: Vec<Move> = Vec::new();
    for &earlier in trail.iter().rev() {
        let uses_it = |later: &Move| {
            later.step.uses.iter().any(|&used| std::ptr::eq(in_order[used as usize], earlier.step))
        };
        if kept.is_empty() || earlier.case.is_some() || kept.iter().any(uses_it) {
            kept.insert(0, earlier);
        }
    }
    kept
}
