//! Suppose and refute, in one sentence: a value would make two letters equal, or need a digit
//! that is not free.

use super::line::{MOST_TRIES, Study};
use crate::cryptarithm::{
    derive::algebra::Fits,
    proof::{Equation, Fact, Miss, Quantity, Term, Values, Way},
};

const MOST_VALUES_AT_ONCE: usize = 3;

/// The most digits that a pupil tries to see that nothing fits one supposed value.
const MOST_TRIES_A_VALUE: u32 = 8;

pub fn offer(study: &mut Study, fits: &Fits) {
    if fits.count == 0 && study.limits.allow(study.tries, MOST_TRIES) {
        let miss = reason(study, study.equation, None);
        let effort = if miss == Miss::NoFit && !study.equation.terms.is_empty() {
            3 + study.tries / 2
        } else {
            0
        };
        return study.offer(6, Way::Miss(miss), Vec::new(), effort);
    }
    for (&quantity, &support) in
        fits.quantities.iter().zip(&fits.supports).filter(|_| fits.quantities.len() > 1)
    {
        let values = study.state.values[quantity];
        let tries =
            study.tries / if Some(quantity) == study.carry_out() { 1 } else { values.len() };
        let (mut clashes, mut needs) = (Vec::new(), Vec::new());
        for value in values - support {
            let supposed = study.equation.given(&|other| (other == quantity).then_some(value));
            match reason(study, &supposed, Some((quantity, value))) {
                miss @ Miss::Same(..) => clashes.push((value, miss)),
                miss @ Miss::Needs(..) => needs.push((value, miss)),
                Miss::NoFit
                    if study.limits.allow(tries, MOST_TRIES_A_VALUE)
                        && fits.quantities.len() <= 5 =>
                {
                    rule_out(
                        study,
                        9 + 16 * 4096 * (value - Values::LEAST) as u32,
                        quantity,
                        vec![(value, Miss::NoFit)],
                        8 + tries,
                    );
                }
                Miss::NoFit => {}
            }
        }
        clashes.truncate(1);
        rule_out(study, 7, quantity, clashes, 1);
        needs.truncate(MOST_VALUES_AT_ONCE);
        let effort = 1 + 2 * needs.len() as u32;
        rule_out(study, 8, quantity, needs, effort);
    }
}

fn rule_out(
    study: &mut Study,
    kind: u32,
    quantity: Quantity,
    tried: Vec<(i32, Miss)>,
    effort: u32,
) {
    if !tried.is_empty() {
        let values = tried
            .iter()
            .fold(study.board.ranges[quantity], |left, &(value, _)| left - Values::only(value));
        study.offer(
            kind + 16 * quantity as u32,
            Way::RuleOut(quantity, tried),
            vec![Fact { quantity, values }],
            effort,
        );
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
