//! How hard a proof is for a pupil.

use super::cost::{self, Cost};
use crate::{
    cryptarithm::proof::{Lesson, Proof, in_order},
    explanation::Grade,
};

/// For each grade but the last: the most cases, the most deductions that take thought, and the
/// last lesson that it may need.
const GRADES: [(Grade, usize, usize, Lesson); 3] = [
    (Grade::Easy, 0, 4, Lesson::Trials),
    (Grade::Medium, 4, 14, Lesson::Factors),
    (Grade::Hard, 16, 60, Lesson::Factors),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    pub grade: Grade,
    /// Ranks the puzzles of one grade.
    pub effort: Cost,
    /// The last rung of the ladder that the proof needs.
    pub lesson: Lesson,
}

/// A first sketch that costs more than this will not be refined into a proof of that grade.
pub fn costliest_sketch(grade: Grade) -> Cost {
    match grade {
        Grade::Easy => 500,
        Grade::Medium => 2_000,
        Grade::Hard => 7_000,
        // About a thousand cases.
        Grade::Expert => 120_000,
    }
}

/// Nothing for a proof that leaves some of its work to the search.
pub fn difficulty(proof: &Proof) -> Option<Difficulty> {
    let (deductions, cases) = (in_order(&proof.deductions), proof.case_count());
    let thoughts: Vec<_> = deductions
        .iter()
        .map(|deduction| deduction.rule)
        .filter(|rule| !rule.is_routine())
        .collect();
    let hardest = thoughts.iter().filter_map(|rule| rule.lesson()).max();
    let lesson = deductions
        .iter()
        .filter_map(|deduction| deduction.rule.lesson())
        .max()
        .unwrap_or(Lesson::Carries);
    let suits = |grade: &&(Grade, usize, usize, Lesson)| {
        cases <= grade.1 && thoughts.len() <= grade.2 && hardest <= Some(grade.3)
    };
    let grade = GRADES.iter().find(suits).map_or(Grade::Expert, |grade| grade.0);
    let effort = deductions.iter().map(|deduction| cost::of(deduction)).sum::<Cost>()
        + cost::of_case(0) * cases as Cost;
    proof.is_complete().then_some(Difficulty { grade, effort, lesson })
}
