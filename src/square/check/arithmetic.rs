//! Judges the lines in which a step writes out its calculations.

use crate::square::{
    proof::{Calculation, Claim, Expression},
    puzzle::{Law, Letters, Number, Value},
};

/// `letters` are as the step leaves them.
pub fn holds(
    calculation: &Calculation,
    claim: &Claim,
    cited: &[Option<Value>],
    letters: &Letters,
) -> bool {
    let value = |line: &Expression| evaluate(line, cited);
    match (calculation, claim) {
        (Calculation::Equalities(lines), Claim::Find(_, _, found)) => {
            lines.iter().all(|line| value(line).as_ref() == Some(found))
        }
        (Calculation::Equalities(lines), Claim::Equate(..) | Claim::Clash(_)) => {
            let first = lines.first().and_then(value);
            first.is_some() && lines.iter().all(|line| value(line) == first)
        }
        // A linear equation that has the letter in it has no other solution.
        (Calculation::Equations(lines), Claim::Equate(_, letter, _)) => {
            lines.iter().all(|[left, right]| {
                let gap = value(left).zip(value(right)).map(|(a, b)| Law::Sum.without(&a, &b));
                gap.is_some_and(|gap| gap.has(*letter) && letters.apply(&gap) == Law::Sum.neutral())
            })
        }
        _ => false,
    }
}

/// None if a term is miscopied, or cannot be written over its denominator.
fn evaluate(line: &Expression, cited: &[Option<Value>]) -> Option<Value> {
    let mut total = Law::Sum.neutral();
    for term in &line.terms {
        let is_copied = |slot| cited.get(slot).and_then(Option::as_ref) == Some(&term.value);
        let clears = |denominator: &Number| {
            let mut numbers = term.value.weights().iter().chain([&term.value.constant]);
            denominator.is_positive() && numbers.all(|it| (it * denominator).is_whole())
        };
        if !term.slot.is_none_or(is_copied) || !term.denominator.as_ref().is_none_or(clears) {
            return None;
        }
        total = Law::Sum.join(&total, &Number::of(term.times), &term.value);
    }
    (line.parts > 0).then(|| Law::Sum.scale(&Number::of(line.parts).pow(-1), &total))
}
