//! How hard a puzzle is, from the hardest technique and the cases that its proof needs.

use crate::{
    cryptarithm::proof::{Argument, Line, Proof, Source, Way, in_order},
    explanation::Grade,
};

/// Nothing for a proof that leaves solutions to the search.
pub fn grade(proof: &Proof) -> Option<Grade> {
    let by_cases = match proof.branches() {
        1 => Grade::Easy,
        2..=4 => Grade::Medium,
        5..=15 => Grade::Hard,
        _ => Grade::Expert,
    };
    let of_technique = |argument: &Argument| match argument {
        Argument::Nines { .. } => Grade::Hard,
        Argument::Line(Line { substitution: Some(_), .. }, _)
        | Argument::Suppose(_)
        | Argument::Twins(_)
        | Argument::LastPlace { .. } => Grade::Medium,
        // Finding where to look among several operations is a difficulty of its own.
        Argument::Line(Line { source: Source::Column(column), .. }, _) if column.operation > 0 => {
            Grade::Medium
        }
        Argument::Line(_, Way::Table(table)) | Argument::Trial { fits: table, .. }
            if table.rows.len() > 3 =>
        {
            Grade::Medium
        }
        _ => Grade::Easy,
    };
    let steps = in_order(&proof.steps);
    proof
        .is_complete()
        .then(|| steps.iter().map(|step| of_technique(&step.argument)).fold(by_cases, Grade::max))
}
