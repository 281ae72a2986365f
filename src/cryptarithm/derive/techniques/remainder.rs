//! Compares remainders: `M + M is even, so T is even`.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{lines, sight::Sight, trial::common_divisor},
    proof::{Argument, Conclusion, Deduction, Fact, Line, Rule, Sense},
};

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Deduction>) {
    let Some(equation) = line.equation() else { return };
    let rest = sight.rest(equation);
    let base = sight.subject.base();
    let deduce = |divisor: i64, conclusion| {
        let rule = match divisor {
            2 => Rule::Parity,
            5 if base == 10 => Rule::ZeroOrFive,
            _ if divisor == base => Rule::FewWays,
            _ => Rule::Divisibility,
        };
        Deduction::new(
            rule,
            Argument::Remainder { line: line.clone(), divisor },
            lines::known_in(sight, line),
            conclusion,
        )
    };
    match common_divisor(&rest, equation.sense, None) {
        Some(divisor) if !rest.terms.is_empty() && rest.constant % divisor != 0 => {
            return offers.push(deduce(divisor, Conclusion::Contradiction));
        }
        Some(_) => {}
        None => return,
    }
    for &(factor, coefficient) in &rest.terms {
        let (Some(quantity), Some(divisor @ 2..)) =
            (factor.single(), common_divisor(&rest, equation.sense, Some(factor)))
        else {
            continue;
        };
        let is_worked_out = divisor == base && rest.terms.len() <= 2 && coefficient.gcd(&base) == 1;
        // A pupil knows the tables up to 12, and has a test for the divisor of a congruence.
        let is_small = rest.terms.iter().all(|term| term.1.abs() < 200) || base % divisor == 0;
        let is_familiar =
            is_small && divisor <= base.max(12) || equation.sense == Sense::Congruent(divisor);
        let values = sight
            .subject
            .range(quantity)
            .such_that(|value| (coefficient * value + rest.constant) % divisor == 0);
        let possible = sight.possible(quantity);
        if is_familiar && !is_worked_out && !possible.is_within(values) && possible.meets(values) {
            offers.push(deduce(divisor, Conclusion::Facts(vec![Fact { quantity, values }])));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_double_is_even() {
        assert_eq!(Bench::new("AM+BM=CT").on_column(0, offer), ["parity: T 02468"]);
        assert_eq!(Bench::new("AM+BM=C7").on_column(0, offer), ["parity: impossible"]);
    }
}
