//! Even and odd, and what a multiple of five ends in.

use super::line::Study;
use crate::cryptarithm::proof::{Fact, Quantity, Way};

pub fn offer(study: &mut Study) {
    // In an odd base, the last digit of a number does not say whether it is even.
    if study.equation.modulus.is_none() && study.board.subject.base() % 2 == 0 {
        by(study, 2);
        by(study, 5);
    }
}

fn by(study: &mut Study, divisor: i32) {
    let remainder = |quantity: Quantity| {
        let mut values = study.state.values[quantity];
        let first = values.low().rem_euclid(divisor);
        values.all(|value| value.rem_euclid(divisor) == first).then_some(first)
    };
    let (mut total, mut open) = (study.equation.constant, None);
    for term in study.equation.terms.iter().filter(|term| term.coefficient % divisor != 0) {
        match (remainder(term.quantity), term.times.map_or(Some(1), remainder)) {
            (Some(0), _) | (_, Some(0)) => {}
            (Some(a), Some(b)) => total += term.coefficient * a * b,
            _ if open.is_none() && term.times.is_none() => open = Some(term),
            _ => return,
        }
    }
    let findings = match open {
        // Fives are worth a sentence only to say what a result can end in.
        _ if divisor == 5
            && (study.board.subject.base() != 10
                || open.is_none_or(|term| term.coefficient != -1)) =>
        {
            return;
        }
        None if total % divisor == 0 => return,
        None => Vec::new(),
        Some(term) => {
            let values = study.board.ranges[term.quantity]
                .such_that(&|value| (total + term.coefficient * value) % divisor == 0);
            vec![Fact { quantity: term.quantity, values }]
        }
    };
    let effort = 1 + study.equation.terms.len() as u32 / 2 + if divisor == 5 { 4 } else { 0 };
    study.offer(if divisor == 2 { 4 } else { 5 }, Way::Remainder(divisor), findings, effort);
}
