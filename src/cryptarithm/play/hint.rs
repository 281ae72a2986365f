//! Chooses a hint from the reasoning that starts at the player's digits.

use super::Attempt;
use crate::{
    cryptarithm::{
        layout::Layout,
        puzzle::{Cryptarithm, DigitSet, UnknownId},
        scene::{Carry, Scene},
        search::{self, SLICE},
    },
    explanation::{self, Case, Ending, Explanation, Step},
};

/// Enough to find one that suits the notes and the order in which the reasoning takes twin letters.
const MOST_SOLUTIONS: usize = 200;
/// This search runs between two frames.
const MOST_WORK: u64 = 10 * SLICE as u64;

/// The rule of the steps that only restate the puzzle.
pub const READING: &str = "reading";

/// An entry that no solution allows, given those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Digit(UnknownId, u8),
    Strike(UnknownId, u8),
    Carry(Carry),
}

/// Solutions that suit the whole attempt, notes included, given one that has its digits.
pub fn suitable(
    puzzle: &Cryptarithm,
    layout: &Layout,
    attempt: &Attempt,
    solution: Vec<u8>,
) -> Result<Vec<Vec<u8>>, Mistake> {
    let mut domains = puzzle.domains();
    for (unknown, domain) in domains.iter_mut().enumerate() {
        *domain = attempt.digits[unknown].map_or(*domain - attempt.struck[unknown], DigitSet::only);
    }
    let mut found = search::find(puzzle, &domains, MOST_SOLUTIONS, MOST_WORK);
    let extreme =
        |digits: &[u8]| puzzle.extreme.as_ref().map(|(_, expr)| puzzle.value(expr, digits));
    let best = extreme(&solution);
    found.solutions.retain(|digits| {
        extreme(digits) == best && wrong_note(puzzle, layout, attempt, digits).is_none()
    });
    match wrong_note(puzzle, layout, attempt, &solution) {
        Some(mistake) if found.solutions.is_empty() && found.complete => return Err(mistake),
        Some(_) if !found.solutions.is_empty() => {}
        _ => found.solutions.push(solution),
    }
    Ok(found.solutions)
}

fn wrong_note(
    puzzle: &Cryptarithm,
    layout: &Layout,
    attempt: &Attempt,
    solution: &[u8],
) -> Option<Mistake> {
    for (unknown, &digit) in solution.iter().enumerate() {
        if attempt.digits[unknown].is_none() && attempt.struck[unknown].contains(digit) {
            return Some(Mistake::Strike(unknown, digit));
        }
    }
    let carries = layout.carries(puzzle, solution);
    attempt.carries.iter().find(|note| !carries.contains(note)).copied().map(Mistake::Carry)
}

/// A step, with the case that is then entered if it is a split.
pub type Stage<'a> = (&'a Step, Option<&'a Case>);

pub struct Advance<'a> {
    pub source: Source<'a>,
    /// One that has these digits.
    pub solution: &'a [u8],
    /// Never empty.
    pub digits: Vec<(UnknownId, u8)>,
    pub carries: Vec<Carry>,
}

pub enum Source<'a> {
    /// The rules and the player's digits leave no other digit.
    LastDigit,
    /// The last stage settles the digits, and rests on the others.
    Reasoning(Vec<Stage<'a>>),
    /// Other digits would do as well.
    Choice,
    Search,
}

/// The next digits to write. There are none once the attempt is complete.
pub fn advance<'a>(
    attempt: &Attempt,
    solutions: &'a [Vec<u8>],
    explanation: &'a Explanation,
) -> Option<Advance<'a>> {
    let solution = solutions.first()?;
    let lone =
        |source, digit| Advance { source, solution, digits: vec![digit], carries: Vec::new() };
    if let Some(&digit) = settled(attempt, scene(&explanation.start)?).first() {
        return Some(lone(Source::LastDigit, digit));
    }
    for solution in solutions {
        let mut trail = Vec::new();
        if follow(&explanation.steps, solution, &mut trail)
            && let Some(advance) = first_to_settle(attempt, explanation, solution, trail)
        {
            return Some(advance);
        }
    }
    let unknown = attempt.digits.iter().position(Option::is_none)?;
    let is_free = solutions.iter().any(|other| other[unknown] != solution[unknown]);
    Some(lone(if is_free { Source::Choice } else { Source::Search }, (unknown, solution[unknown])))
}

pub fn scene(scene: &explanation::Scene) -> Option<&Scene> {
    match scene {
        explanation::Scene::Cryptarithm(scene) => Some(scene),
        explanation::Scene::Square(_) => None,
    }
}

/// The digits that a scene has and the player has not.
fn settled(attempt: &Attempt, scene: &Scene) -> Vec<(UnknownId, u8)> {
    let mut digits = Vec::new();
    for (unknown, candidates) in scene.candidates.iter().enumerate() {
        if let (Some(digit), None) = (candidates.single(), attempt.digits[unknown]) {
            digits.push((unknown, digit));
        }
    }
    digits
}

/// Appends the way through the steps that keeps a solution possible, if there is one.
fn follow<'a>(steps: &'a [Step], solution: &[u8], trail: &mut Vec<Stage<'a>>) -> bool {
    for step in steps {
        let allows = |scene: &Scene| {
            scene.candidates.iter().zip(solution).all(|(left, &digit)| left.contains(digit))
        };
        if step.ending == Some(Ending::Impossible) || !scene(&step.scene).is_some_and(allows) {
            return false;
        }
        let length = trail.len();
        for case in &step.cases {
            trail.push((step, Some(case)));
            if follow(&case.steps, solution, trail) {
                return true;
            }
            trail.truncate(length);
        }
        if !step.cases.is_empty() {
            return false;
        }
        trail.push((step, None));
    }
    true
}

fn first_to_settle<'a>(
    attempt: &Attempt,
    explanation: &'a Explanation,
    solution: &'a [u8],
    mut trail: Vec<Stage<'a>>,
) -> Option<Advance<'a>> {
    for (index, &(step, case)) in trail.iter().enumerate() {
        let shown = scene(&case.and_then(|case| case.steps.first()).unwrap_or(step).scene)?;
        let mut digits = settled(attempt, shown);
        let mut carries = shown.carries.clone();
        if case.is_some() {
            // The scene is that of the case's first step, which is not told yet.
            digits.retain(|(unknown, _)| shown.supposed.contains(unknown));
            carries.clear();
        }
        if step.ending != Some(Ending::LeftToSearch) && !digits.is_empty() {
            trail.truncate(index + 1);
            let mut stages = needed(explanation, &trail);
            // How the puzzle is read needs saying only once.
            stages.retain(|stage| attempt.written.is_empty() || stage.0.rule != READING);
            let source = Source::Reasoning(stages);
            return Some(Advance { source, solution, digits, carries });
        }
    }
    None
}

/// The last stage, the splits above it, and the steps that they rest on.
fn needed<'a>(explanation: &Explanation, trail: &[Stage<'a>]) -> Vec<Stage<'a>> {
    let in_order = explanation.in_order();
    let mut kept: Vec<Stage> = Vec::new();
    for &(step, case) in trail.iter().rev() {
        let is_used = |later: &Stage| {
            later.0.uses.iter().any(|&used| std::ptr::eq(in_order[used as usize], step))
        };
        if kept.is_empty() || case.is_some() || kept.iter().any(is_used) {
            kept.insert(0, (step, case));
        }
    }
    kept
}
