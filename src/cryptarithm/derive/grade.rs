//! How hard a proof is for a pupil: by its hardest idea, and then by its length.

use super::inference::Cost;
use crate::{
    cryptarithm::proof::{Deduction, Lesson, Proof, Says, Voice, in_order},
    explanation::Grade,
};

/// For each grade but the last: the most cases, and the most deductions that take thought.
const LENGTHS: [(Grade, usize, usize); 3] =
    [(Grade::Easy, 0, 6), (Grade::Medium, 4, 12), (Grade::Hard, 24, 60)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty {
    pub grade: Grade,
    /// The claims to read, which rank the puzzles of one grade.
    pub effort: u32,
    /// The last rung of the ladder that the proof needs.
    pub lesson: Lesson,
}

/// A first sketch that costs more than this will not be refined into a proof of that grade.
pub fn costliest_sketch(grade: Grade) -> Cost {
    match grade {
        Grade::Easy => 600,
        Grade::Medium => 2_000,
        Grade::Hard => 7_000,
        // Somewhat over the 200 cases that can be shown.
        Grade::Expert => 36_000,
    }
}

/// A list of trials is no direct step, and to name a carry or put one column into another is algebra.
fn grade_of(deduction: &Deduction) -> Grade {
    let of_claims = deduction.claims.iter().map(|claim| match claim.says {
        Says::Names(_) => Grade::Hard,
        _ if claim.voice == Voice::Put => Grade::Hard,
        _ if claim.voice == Voice::Folded => Grade::Medium,
        _ => Grade::Easy,
    });
    of_claims.chain(deduction.rule.teaching().map(|it| it.grade)).max().unwrap_or(Grade::Easy)
}

/// Nothing for a proof that leaves some of its work to the search.
pub fn difficulty(proof: &Proof) -> Option<Difficulty> {
    let (deductions, cases) = (in_order(&proof.deductions), proof.case_count());
    let thoughts = deductions.iter().filter(|it| !it.rule.is_routine()).count();
    let by_length = LENGTHS
        .iter()
        .find(|it| cases <= it.1 && thoughts <= it.2)
        .map_or(Grade::Expert, |it| it.0);
    let grade = deductions.iter().map(|it| grade_of(it)).fold(by_length, Grade::max);
    let lesson =
        deductions.iter().filter_map(|it| it.rule.lesson()).max().unwrap_or(Lesson::Carries);
    let effort = deductions.iter().map(|it| it.all_claims().count() as u32).sum();
    proof.is_complete().then_some(Difficulty { grade, effort, lesson })
}
