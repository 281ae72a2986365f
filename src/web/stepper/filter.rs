//! Keeps only a part of a reasoning: what leads to one letter, or to one solution.

use super::outline::{self, Outline};
use crate::{
    cryptarithm::puzzle::UnknownId,
    explanation::{Ending, Scene},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// With its name.
    Letter(UnknownId, String),
    /// The step that reaches it.
    Solution(usize),
}

impl Goal {
    /// For each step, whether it leads here.
    pub fn steps(&self, outline: Outline) -> Vec<bool> {
        match self {
            Self::Letter(unknown, name) => leading_to(*unknown, name, outline),
            Self::Solution(last) => {
                let mut kept = vec![false; outline.places.len()];
                let route =
                    std::iter::successors(Some(*last), |&index| outline.places[index].after);
                route.for_each(|index| kept[index] = true);
                kept
            }
        }
    }
}

/// The steps that narrow a letter, and all that they need. A step inside a case needs its split,
/// and a split needs whatever rejects its other cases.
fn leading_to(unknown: UnknownId, name: &str, outline: Outline) -> Vec<bool> {
    let digit = |scene: &Scene| match scene {
        Scene::Cryptarithm(scene) => scene.candidates.get(unknown)?.single(),
        Scene::Square(_) => None,
    };
    // A case sets its letter with no step to say so: only the scenes tell.
    let narrows = |&index: &usize| {
        let (step, after) = (outline.step(index), outline.places[index].after);
        let before = after.map_or(&outline.explanation.start, |after| &outline.step(after).scene);
        let is_example =
            after.is_some_and(|after| outline.places[after].end == index && after + 1 < index);
        step.digits.iter().any(|digits| digits.0 == name)
            || digit(before).is_none() && digit(&step.scene).is_some() && !is_example
    };
    let mut needed: Vec<usize> = (0..outline.places.len()).filter(narrows).collect();
    let mut kept = vec![false; outline.places.len()];
    while let Some(index) = needed.pop() {
        if kept.get(index) != Some(&false) {
            continue;
        }
        kept[index] = true;
        let step = outline.step(index);
        needed.extend(step.uses.iter().map(|&used| used as usize));
        needed.extend(outline.places[index].cases.last().map(|case| case.0));
        let mut end = index;
        for case in &step.cases {
            end += outline::length(&case.steps);
            if outline::ending(&case.steps) == Some(Ending::Impossible) {
                needed.push(end);
            }
        }
    }
    kept
}

/// The step that closes the case in which a solution lies, if the reasoning has one.
pub fn reaching(digits: &[u8], outline: Outline) -> Option<usize> {
    (0..outline.places.len()).find(|&index| {
        let step = outline.step(index);
        let Scene::Cryptarithm(scene) = &step.scene else { return false };
        step.ending == Some(Ending::Solved)
            && !outline.places[index].cases.is_empty()
            && scene.candidates.iter().zip(digits).all(|(left, &digit)| left.contains(digit))
    })
}
