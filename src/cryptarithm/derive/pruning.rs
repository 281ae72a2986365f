//! Takes out of a proof what nothing rests on. The planner keeps a finding if a later move had it in
//! sight, and only the claims show whether that move needs it.

use std::ops::Range;

use crate::cryptarithm::proof::{Act, Claim, ClaimId, Deduction, Says, Warrant, in_order};

/// `first` is the rank of the first claim of these deductions.
pub fn prune(deductions: &mut Vec<Deduction>, mut first: ClaimId) {
    let mut spans = Vec::new();
    for deduction in deductions.iter_mut() {
        let end = first + deduction.claims.len();
        for case in &mut deduction.cases {
            prune(&mut case.deductions, end + case.assumed.len());
        }
        spans.push(first..end);
        first = end + deduction.act.kept().len();
    }
    for (index, span) in spans.into_iter().enumerate().rev() {
        let (own, later) = (&deductions[index], in_order(&deductions[index + 1..]));
        let cites_it = |claim: &Claim| claim.rests_on.iter().any(|id| span.contains(id));
        let is_cited = later.iter().flat_map(|it| it.all_claims()).any(cites_it);
        // These draw on all that is known, without citing it.
        let sees_all = |it: &&Deduction| {
            matches!(
                it.act,
                Act::Answers { .. } | Act::Prefers(..) | Act::Stops(_) | Act::Breaks(..)
            )
        };
        if may_go(own) && !later.iter().any(sees_all) && !is_cited {
            deductions.remove(index);
            renumber(&mut deductions[index..], &span);
        }
    }
}

/// A digit that is found is on the board for good, and so is the name of a carry.
fn may_go(deduction: &Deduction) -> bool {
    let stays = |claim: &Claim| {
        claim.says.found().is_some_and(|it| it.0.is_letter())
            || matches!(claim.says, Says::Names(_))
    };
    deduction.act == Act::Claims && !deduction.fails() && !deduction.claims.iter().any(stays)
}

fn renumber(deductions: &mut [Deduction], gone: &Range<ClaimId>) {
    for deduction in deductions {
        deduction.claims.iter_mut().for_each(|claim| renumber_claim(claim, gone));
        deduction.cases.iter_mut().for_each(|case| renumber(&mut case.deductions, gone));
    }
}

fn renumber_claim(claim: &mut Claim, gone: &Range<ClaimId>) {
    let shift = |id: &mut ClaimId| *id -= if *id >= gone.end { gone.len() } else { 0 };
    claim.rests_on.iter_mut().for_each(shift);
    match &mut claim.warrant {
        Warrant::Sum { times, .. } => times.iter_mut().for_each(|it| shift(&mut it.0)),
        Warrant::SameStart { equation, alike } => [equation, alike].into_iter().for_each(shift),
        Warrant::Restates(id)
        | Warrant::Cancelled { equation: id, .. }
        | Warrant::Factors(id)
        | Warrant::AllDigits(id) => shift(id),
        _ => {}
    }
    if let Says::Trial(trial) = &mut claim.says {
        trial.claims.iter_mut().for_each(|claim| renumber_claim(claim, gone));
    }
}
