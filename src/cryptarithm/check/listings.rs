//! Checks that a listing leaves no possibility out, and that its conclusion is what its ways share.

use num_integer::{Integer, Roots};

use super::{
    flaw::{Flaw, Verdict, require},
    premises::Premises,
    trials,
};
use crate::cryptarithm::{
    proof::{Basis, Clause, Conclusion, Factor, Line, Listing, Sense},
    puzzle::Property,
};

pub fn check(premises: &Premises, listing: &Listing) -> Verdict {
    premises.vouch_for(&listing.line)?;
    listing.trials.iter().try_for_each(|trial| trials::check(premises, &listing.line, trial))?;
    let is_tried =
        |choice: &[(Factor, i64)]| listing.trials.iter().any(|trial| trial.tried[..] == *choice);
    let covers = |number: &Factor, values: &mut dyn Iterator<Item = i128>| {
        let (low, high) = (premises.end(number, false), premises.end(number, true));
        let mut within = values.take_while(|&value| value <= high).filter(|&value| value >= low);
        high <= i64::MAX.into() && within.all(|value| is_tried(&[(number.clone(), value as i64)]))
    };
    let is_exhaustive = match &listing.basis {
        Basis::Values(quantities) => premises.choices(quantities)?.iter().all(|choice| {
            let values = quantities
                .iter()
                .filter_map(|&quantity| Some((quantity.into(), choice.known(quantity)?)));
            is_tried(&values.collect::<Vec<_>>())
        }),
        Basis::Divisors { number, product } => {
            require(divides(premises, &listing.line, number, *product), Flaw::Miscalculated)?;
            let small: Vec<i64> =
                (1..=product.sqrt()).filter(|divisor| product % divisor == 0).collect();
            covers(
                number,
                &mut small
                    .iter()
                    .copied()
                    .chain(small.iter().rev().map(|divisor| product / divisor))
                    .map(i128::from),
            )
        }
        Basis::Multiples { numbers, divisor } => {
            require(
                *divisor > 0 && has_multiple(premises, &listing.line, numbers, *divisor),
                Flaw::Miscalculated,
            )?;
            let divisor = i128::from(*divisor);
            numbers.iter().all(|number| {
                covers(
                    number,
                    &mut (premises.end(number, false) / divisor..).map(|times| times * divisor),
                )
            })
        }
        Basis::Powers { number, exponent } => {
            let puzzle = &premises.subject.puzzle;
            let power =
                if let Line::Clause(clause) = *listing.line { clause.power(puzzle) } else { None };
            require(
                power.is_some_and(|power| {
                    (&Factor::of_word(puzzle, power.0), power.1) == (number, *exponent)
                }),
                Flaw::Miscalculated,
            )?;
            covers(
                number,
                &mut (premises.end(number, false).nth_root(*exponent)..)
                    .map_while(|root| root.checked_pow(*exponent)),
            )
        }
    };
    require(is_exhaustive, Flaw::NotExhaustive)
}

pub fn conclusion(listing: &Listing, conclusion: &Conclusion) -> Verdict {
    let follows = match conclusion {
        Conclusion::Contradiction => listing.ways().next().is_none(),
        Conclusion::Facts(facts) => facts.iter().all(|fact| {
            listing.ways().all(|way| {
                way.iter().any(|&(quantity, value)| {
                    quantity == fact.quantity && fact.values.contains(value)
                })
            })
        }),
        Conclusion::Relation(_) | Conclusion::Closed => false,
    };
    require(follows, Flaw::Overstated)
}

/// The line says that the number, times others, is this product.
fn divides(premises: &Premises, line: &Line, number: &Factor, product: i64) -> bool {
    line.equation().filter(|equation| equation.sense == Sense::Equal).is_some_and(|equation| {
        let unknowns = premises.unknowns(equation);
        let is_product = |(factors, coefficient): &(Vec<&Factor>, i128)| {
            factors.contains(&number)
                && coefficient.checked_mul(product.into()) == Some(-unknowns.constant)
        };
        product > 0 && matches!(&unknowns.terms[..], [term] if is_product(term))
    })
}

/// The line makes the product of the numbers a multiple of the divisor, and so one of them.
fn has_multiple(premises: &Premises, line: &Line, numbers: &[Factor], divisor: i64) -> bool {
    let puzzle = &premises.subject.puzzle;
    if let Line::Clause(Clause::Property(index)) = *line {
        let requirement = &puzzle.properties[index];
        let is_subject =
            requirement.word().is_some_and(|word| numbers == [Factor::of_word(puzzle, word)]);
        return is_subject
            && !requirement.denied
            && requirement.property == Property::MultipleOf(divisor as u64);
    }
    line.equation().filter(|equation| equation.sense == Sense::Equal).is_some_and(|equation| {
        let unknowns = premises.unknowns(equation);
        let (own, others): (Vec<_>, Vec<_>) =
            unknowns.terms.iter().partition(|term| term.0.iter().copied().eq(numbers));
        (numbers.len() == 1 || Property::Prime.holds(&divisor.into()))
            && own.first().is_some_and(|term| term.1.gcd(&divisor.into()) == 1)
            && others
                .iter()
                .map(|term| term.1)
                .chain([unknowns.constant])
                .all(|number| number % i128::from(divisor) == 0)
    })
}
