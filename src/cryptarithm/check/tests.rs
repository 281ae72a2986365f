//! Sound proofs are damaged, one step and one way at a time, and must be rejected at that step.

use super::{Flaw, Rejection, check};
use crate::{
    cryptarithm::proof::{Argument, Fact, Miss, Step, Values, Way, in_order},
    engine::explain::tests::reasoning,
};

const PUZZLES: [&str; 13] = [
    "SEND+MORE=MONEY",
    "FORTY+TEN+TEN=SIXTY",
    "ONE+TWO+FIVE=EIGHT",
    "HOMME+FEMME=PARITE",
    "CROSS+ROADS=DANGER",
    "ANTE-ETNA=NEAT",
    "ABCDE*4=EDCBA",
    "IF*DR=DORI",
    "ABC+DEF+GHI=123J; find J",
    "TWO+TWO=FOUR; max FOUR",
    "ABC*DEC=AFAGCH; rows FGH, IAC, ACAE",
    "IN*IVE=OLIM; rows KM, GO, IN",
    "ABCDEF+GHIJK=LMNOPQ",
];

fn nth_step<'a>(steps: &'a mut [Step], index: &mut usize) -> Option<&'a mut Step> {
    for step in steps {
        if *index == 0 {
            return Some(step);
        }
        *index -= 1;
        if let Argument::Split { cases, .. } = &mut step.argument
            && let Some(found) = cases.iter_mut().find_map(|case| nth_step(&mut case.steps, index))
        {
            return Some(found);
        }
    }
    None
}

/// `damage` is given each step with the variants 0, 1, 2…, and says whether it had one to apply.
fn assert_rejected(at_least: usize, flaws: &[Flaw], damage: fn(&mut Step, usize) -> Option<()>) {
    let mut rejected = 0;
    for text in PUZZLES {
        let sound = reasoning(text);
        assert_eq!(check(&sound.subject, &sound.proof), Ok(()), "{text}");
        for index in 0..in_order(&sound.proof.steps).len() {
            for variant in 0.. {
                let mut proof = sound.proof.clone();
                let step = nth_step(&mut proof.steps, &mut { index }).unwrap();
                let Some(()) = damage(step, variant) else { break };
                let damaged = step.clone();
                match check(&sound.subject, &proof) {
                    Err(Rejection { step, flaw }) if step == index && flaws.contains(&flaw) => {
                        rejected += 1
                    }
                    verdict => panic!(
                        "{text}, step {index}, variant {variant}: {verdict:?} for {damaged:?}"
                    ),
                }
            }
        }
    }
    assert!(rejected >= at_least, "only {rejected} damaged proofs were tried");
}

const UNSOUND: [Flaw; 2] = [Flaw::Misquoted, Flaw::DoesNotFollow];

#[test]
fn a_dropped_premise_is_missed() {
    assert_rejected(300, &UNSOUND, |step, variant| {
        let cites_the_least = matches!(
            step.argument,
            Argument::Line(..)
                | Argument::Size { .. }
                | Argument::TimesOne { .. }
                | Argument::Twins(_)
                | Argument::Solved(_)
        );
        (cites_the_least && variant < step.premises.len())
            .then(|| _ = step.premises.remove(variant))
    });
}

#[test]
fn a_premise_must_have_been_shown() {
    assert_rejected(100, &[Flaw::UnprovedPremise], |step, variant| {
        let premise =
            step.premises.iter_mut().filter(|premise| premise.values.len() == 1).nth(variant)?;
        premise.values = Values::only(premise.values.low() + 1);
        Some(())
    });
}

#[test]
fn a_changed_equation_is_not_the_column() {
    assert_rejected(200, &[Flaw::Misquoted], |step, variant| {
        let (Argument::Line(crate::cryptarithm::proof::Line { equation, .. }, _)
        | Argument::Nines { equation, .. }) = &mut step.argument
        else {
            return None;
        };
        match variant.checked_sub(1) {
            None => equation.constant += 1,
            Some(term) => equation.terms.get_mut(term)?.coefficient += 1,
        }
        Some(())
    });
}

#[test]
fn a_changed_number_is_recomputed() {
    assert_rejected(150, &UNSOUND, |step, variant| {
        match &mut step.argument {
            Argument::Line(_, Way::Table(table)) | Argument::Trial { fits: table, .. } => {
                *table.rows.iter_mut().flatten().nth(variant)? += 1
            }
            Argument::Line(_, Way::Reach { values, .. }) => {
                values.iter_mut().flatten().nth(variant)?.1 += 20
            }
            Argument::Line(_, Way::Miss(Miss::Needs(_, value))) if variant == 0 => *value += 1,
            Argument::Size { numbers, .. } => {
                *numbers.iter_mut().flatten().flatten().nth(variant)? += 1
            }
            Argument::Solved(solutions) => *solutions[0].get_mut(variant)? ^= 1,
            Argument::Outdone { bound, best } => **[bound, best].get_mut(variant)? += 1,
            Argument::Summary { solutions } if variant == 0 => *solutions += 1,
            _ => return None,
        }
        Some(())
    });
}

#[test]
fn a_row_left_out_of_a_table_is_missed() {
    assert_rejected(30, &[Flaw::Misquoted], |step, variant| match &mut step.argument {
        Argument::Line(_, Way::Table(table)) | Argument::Trial { fits: table, .. } => {
            (variant < table.rows.len()).then(|| drop(table.rows.remove(variant)))
        }
        _ => None,
    });
}

#[test]
fn a_case_removed_or_repeated_is_noticed() {
    assert_rejected(30, &[Flaw::BadCases], |step, variant| {
        let Argument::Split { cases, .. } = &mut step.argument else { return None };
        match variant.checked_sub(1) {
            None => cases.push(cases[0].clone()),
            Some(case) => drop((case < cases.len()).then(|| cases.remove(case))?),
        }
        Some(())
    });
}

#[test]
fn a_finding_cannot_go_beyond_its_argument() {
    assert_rejected(80, &UNSOUND, |step, variant| {
        let kept = |found: &Fact| {
            step.changes
                .iter()
                .find(|change| change.quantity == found.quantity && !change.values.is_empty())
        };
        let (index, kept) = step
            .findings
            .iter()
            .enumerate()
            .filter_map(|(index, found)| Some((index, kept(found)?.values)))
            .nth(variant)?;
        step.findings[index].values = step.findings[index].values - kept;
        Some(())
    });
}

#[test]
fn a_step_that_finds_something_cannot_claim_a_contradiction() {
    assert_rejected(80, &UNSOUND, |step, variant| {
        (variant == 0 && !step.refutes).then(|| step.refutes = true)
    });
}

#[test]
fn the_table_loses_digits_only_by_routine() {
    assert_rejected(100, &[Flaw::NotRoutine], |step, variant| {
        let is_sound = step.changes.iter().all(|change| !change.values.is_empty());
        let change = step
            .changes
            .iter_mut()
            .filter(|change| is_sound && change.values.len() > 3)
            .nth(variant)?;
        change.values = Values::only(change.values.low());
        Some(())
    });
}

#[test]
fn a_proof_cannot_stop_early() {
    let mut sound = reasoning("SEND+MORE=MONEY");
    sound.proof.steps.pop();
    assert_eq!(
        check(&sound.subject, &sound.proof).map_err(|rejection| rejection.flaw),
        Err(Flaw::OutOfPlace)
    );
}

#[test]
fn letters_in_different_columns_are_not_interchangeable() {
    let mut sound = reasoning("SEND+MORE=MONEY");
    // N and D are both unconstrained at the start, but stand in different columns.
    sound.proof.steps.insert(0, Step::remark(Argument::Interchangeable(vec![2, 3])));
    assert_eq!(
        check(&sound.subject, &sound.proof),
        Err(Rejection { step: 0, flaw: Flaw::DoesNotFollow })
    );
}
