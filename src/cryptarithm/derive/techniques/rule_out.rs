//! Suppose and refute, in one sentence: a value would make two letters equal, or need a digit
//! that is not free.

use super::line::{MOST_TRIES, Study};
use crate::cryptarithm::{
    derive::algebra::Fits,
    proof::{Attempt, Equation, Fact, Miss, Quantity, Term, Values, Way},
};

const MOST_VALUES_AT_ONCE: usize = 3;

/// The most digits that a pupil tries to see that nothing fits one supposed value.
const MOST_TRIES_A_VALUE: u32 = 8;

pub fn offer(study: &mut Study, fits: &Fits) {
    if fits.count == 0 && study.limits.allow(fits.tries, MOST_TRIES) {
        let miss = reason(study, study.equation, None);
        let effort = if miss == Miss::NoFit && !study.equation.terms.is_empty() {
            4 + fits.tries / 2
        } else {
            0
        };
        return study.offer(6, Way::Miss(miss), Vec::new(), effort);
    }
    let mut clashes: Vec<Attempt> = Vec::new();
    for (&quantity, &support) in
        fits.quantities.iter().zip(&fits.supports).filter(|_| fits.quantities.len() > 1)
    {
        let values = study.state.values[quantity];
        let tries = fits.tries / values.len();
        let (mut needs, mut misfits) = (Vec::new(), Vec::new());
        for value in values - support {
            let supposed = study.equation.given(&|other| (other == quantity).then_some(value));
            let attempt = Attempt {
                quantity,
                value,
                miss: reason(study, &supposed, Some((quantity, value))),
            };
            match attempt.miss {
                // Two letters are ruled out together when it is the same digit that fails for both.
                Miss::Same(..)
                    if clashes.len() == 1
                        && clashes[0].value == value
                        && !study.board.subject.is_carry(quantity) =>
                {
                    clashes.push(attempt);
                    rule_out(study, 10, clashes.clone(), 2);
                    rule_out(study, 7, vec![attempt], 1);
                }
                Miss::Same(..) => {
                    clashes = if study.board.subject.is_carry(quantity) {
                        Vec::new()
                    } else {
                        vec![attempt]
                    };
                    rule_out(study, 7, vec![attempt], 1);
                }
                Miss::Needs(..) => needs.push(attempt),
                Miss::NoFit
                    if study.limits.allow(tries, MOST_TRIES_A_VALUE)
                        && fits.quantities.len() <= 5 =>
                {
                    misfits.push(attempt);
                }
                Miss::NoFit => {}
            }
        }
        for &misfit in misfits.iter().filter(|_| misfits.len() > 1) {
            rule_out(
                study,
                9 + (((misfit.value - Values::LEAST + 1) as u32) << 24),
                vec![misfit],
                8 + tries,
            );
        }
        misfits.truncate((MOST_TRIES / tries.max(1)).clamp(1, MOST_VALUES_AT_ONCE as u32) as usize);
        let effort = 6 + (2 + tries) * misfits.len() as u32;
        rule_out(study, 9, misfits, effort);
        needs.truncate(MOST_VALUES_AT_ONCE);
        let effort = 1 + 2 * needs.len() as u32;
        rule_out(study, 8, needs, effort);
    }
}

fn rule_out(study: &mut Study, kind: u32, attempts: Vec<Attempt>, effort: u32) {
    let mut findings: Vec<Fact> = Vec::new();
    for &Attempt { quantity, value, .. } in &attempts {
        let left = findings
            .pop_if(|fact| fact.quantity == quantity)
            .map_or(study.board.ranges[quantity], |fact| fact.values);
        findings.push(Fact { quantity, values: left - Values::only(value) });
    }
    if let Some(first) = attempts.first() {
        study.offer(kind + 16 * first.quantity as u32, Way::RuleOut(attempts), findings, effort);
    }
}

/// Why an equation that nothing fits fails, when there is a plainer reason than that.
fn reason(study: &Study, equation: &Equation, supposed: Option<(Quantity, i32)>) -> Miss {
    let board = study.board;
    let base = board.subject.base();
    let is_out = |term: &&Term| Some(term.quantity) == study.carry_out();
    let wraps = equation.terms.iter().any(|term| is_out(&term));
    let terms: Vec<&Term> = equation.terms.iter().filter(|term| !is_out(term)).collect();
    if equation.modulus.is_some() || !equation.is_linear() {
        return Miss::NoFit;
    }
    let reduced = |value: i32| if wraps { value.rem_euclid(base) } else { value };
    match terms[..] {
        [a, b]
            if a.coefficient.abs() == 1
                && a.coefficient == -b.coefficient
                && reduced(equation.constant) == 0
                && board.must_differ(a.quantity, b.quantity) =>
        {
            Miss::Same(a.quantity, b.quantity)
        }
        [only]
            if only.coefficient.abs() == 1
                || !wraps && equation.constant % only.coefficient == 0 =>
        {
            let needed = reduced(-equation.constant / only.coefficient);
            // A wide carry has several values with the same last digit.
            let is_only_one =
                !wraps || board.ranges[only.quantity].is_within(Values::between(0, base - 1));
            match supposed {
                _ if needed < 0 || !is_only_one => Miss::NoFit,
                Some((quantity, value))
                    if value == needed && board.must_differ(quantity, only.quantity) =>
                {
                    Miss::Same(quantity, only.quantity)
                }
                _ if study.state.values[only.quantity].contains(needed) => Miss::NoFit,
                _ => Miss::Needs(only.quantity, needed),
            }
        }
        _ => Miss::NoFit,
    }
}
