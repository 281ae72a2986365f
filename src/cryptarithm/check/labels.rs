//! Checks that a deduction is what its rule calls it. The rule chooses the lesson that a reader is
//! sent to, and the grade.

use super::flaw::{Flaw, Verdict, require};
use crate::cryptarithm::proof::{
    Act, Claim, Clash, Deduction, Link, Mark, Reading, Says, Source, Subject, Voice, Warrant,
};

pub fn check(subject: &Subject, deduction: &Deduction) -> Verdict {
    let mark = deduction.rule.mark();
    let fits = match &deduction.act {
        Act::Reads(reading) => mark == Mark::Reading && applies(subject, *reading),
        Act::Claims => deduction.all_claims().any(|claim| shows(claim, mark)),
        Act::Orders => mark == Mark::Exchange,
        Act::Splits | Act::Keeps(_) => mark == Mark::Cases,
        Act::Prefers(..) => mark == Mark::BestDigit,
        Act::Outdoes(_) => mark == Mark::Outdone,
        Act::Solves(_) => mark == Mark::Solution,
        Act::Breaks(..) => mark == Mark::Fault,
        Act::Answers { .. } => mark == Mark::Answer,
        Act::SumsUp { .. } => mark == Mark::Summary,
        Act::Stops(_) => mark == Mark::Search,
    };
    require(fits, Flaw::Mislabelled)
}

fn shows(Claim { says, warrant, voice, .. }: &Claim, mark: Mark) -> bool {
    match mark {
        Mark::Given => matches!(says, Says::Stated(_) | Says::NoCarry),
        Mark::FreeDigits => matches!(
            says,
            Says::Taken(_)
                | Says::Free(_)
                | Says::Barred(_)
                | Says::NoLeadingZero
                | Says::Share(..)
                | Says::Clash(Clash::NoDigit(_))
        ),
        Mark::Column => {
            matches!(
                warrant,
                Warrant::Line(Source::Column(_) | Source::Difference(_) | Source::Carries(_))
            )
        }
        Mark::Line => {
            matches!(warrant, Warrant::Line(_) | Warrant::Restates(_))
                || matches!(says, Says::Clause(_))
                || *voice == Voice::Quote
        }
        Mark::Whole => matches!(warrant, Warrant::Line(Source::Whole(_))),
        Mark::LastPlaces => matches!(warrant, Warrant::Line(Source::Ending(..))),
        Mark::Clause => matches!(says, Says::Clause(_)),
        Mark::Bound => matches!(
            says,
            Says::Bound(_)
                | Says::Beyond(_)
                | Says::Length(..)
                | Says::Compare(_, Link::Less | Link::AtMost, _)
        ),
        Mark::Remainder => {
            matches!(says, Says::Compare(_, Link::Leaves(_) | Link::Passes(_), _))
                || *voice == Voice::Quote
        }
        Mark::Twins => matches!(says, Says::Twins { .. }),
        Mark::Order => matches!(says, Says::Compare(_, Link::Less | Link::Greater, _)),
        Mark::Algebra => matches!(
            warrant,
            Warrant::Sum { .. }
                | Warrant::Cancelled { .. }
                | Warrant::Columns(_)
                | Warrant::AllDigits(_)
        ),
        Mark::Factors => matches!(warrant, Warrant::Factors(_)),
        _ => false,
    }
}

fn applies(subject: &Subject, reading: Reading) -> bool {
    let operations = &subject.breakdown.operations;
    match reading {
        Reading::Base => subject.base() != 10,
        Reading::Blanks => subject.letters().any(|letter| !subject.puzzle.is_letter(letter.id())),
        Reading::Decimals(index) => {
            subject.puzzle.relations.get(index).is_some_and(|it| subject.puzzle.decimals(it) > 0)
        }
        Reading::Rewritten(index) => {
            operations.get(index).is_some_and(|it| it.reversed || it.expanded)
        }
        Reading::NetCarry => {
            subject.columns().any(|column| operations[column.operation].result().is_none())
        }
    }
}
