//! Checks that one side of a line falls short of the other.

use super::{
    flaw::{Flaw, Verdict, require},
    premises::Premises,
};
use crate::cryptarithm::{
    proof::{
        Bounds, Clause, Conclusion, Equation, Factor, Quantity, Sense, Side, Values, letters_in,
    },
    puzzle::{Expr, Operator, Sign},
};

/// The best digits for this many letters are still found at once.
const MOST_LETTERS: usize = 12;

/// The values supposed are all that the conclusion rules out.
pub fn conclusion(premises: &Premises, bounds: &Bounds, conclusion: &Conclusion) -> Verdict {
    let follows = match (bounds.supposed, conclusion) {
        (None, Conclusion::Contradiction) => true,
        (Some(supposed), Conclusion::Facts(facts)) => facts.iter().all(|fact| {
            fact.quantity == supposed.quantity
                && premises.possible(fact.quantity).is_within(fact.values | supposed.values)
        }),
        _ => false,
    };
    require(follows, Flaw::Overstated)
}

fn supposing<'a>(premises: &Premises<'a>, bounds: &Bounds) -> Result<Premises<'a>, Flaw> {
    let are_premises = bounds
        .limits
        .iter()
        .all(|limit| premises.values[limit.quantity.index()].is_within(limit.values));
    require(are_premises, Flaw::Unproved)?;
    let mut supposing = premises.clone();
    if let Some(supposed) = bounds.supposed {
        supposing.values[supposed.quantity.index()] = supposed.values;
    }
    Ok(supposing)
}

pub fn of_equation(premises: &Premises, equation: &Equation, bounds: &Bounds) -> Verdict {
    let margin = match (equation.sense, bounds.smaller) {
        (Sense::Equal, _) | (Sense::AtMost, Side::Right) => 0,
        (Sense::Less, Side::Right) => 1,
        _ => return Err(Flaw::Miscalculated),
    };
    let supposing = supposing(premises, bounds)?;
    let quoted = |side: Side, values: &[(Factor, i64)], high: bool| {
        let value = |factor: &Factor| {
            premises
                .value(factor)
                .or(values.iter().find(|it| it.0 == *factor).map(|it| it.1.into()))
        };
        let mut total = 0i128;
        for term in equation.terms_on(side) {
            let weight = i128::from(term.coefficient).abs();
            let product =
                term.factors.iter().try_fold(weight, |it, own| it.checked_mul(value(own)?));
            total = product.and_then(|it| it.checked_add(total)).ok_or(Flaw::Miscalculated)?;
        }
        let is_bound = end_of_side(&supposing, equation, side, high)
            .is_none_or(|end| if high { end <= total } else { end >= total });
        require(is_bound, Flaw::Miscalculated)
            .map(|()| total.saturating_add(equation.constant_on(side).into()))
    };
    let greatest = quoted(bounds.smaller, &bounds.greatest, true)?;
    require(
        greatest < quoted(bounds.smaller.other(), &bounds.least, false)?.saturating_add(margin),
        Flaw::Miscalculated,
    )
}

/// Without its constant. Nothing if its letters cannot even have different digits.
fn end_of_side(premises: &Premises, equation: &Equation, side: Side, high: bool) -> Option<i128> {
    let (mut total, mut letters) = (0, Vec::<(Quantity, i128)>::new());
    for term in equation.terms_on(side) {
        let weight = i128::from(term.coefficient.abs());
        let joins = |letter: &Quantity| {
            premises.known(*letter).is_none()
                && letter.is_letter()
                && letters.len() < MOST_LETTERS
                && letters.iter().all(|other| premises.subject.must_differ(other.0, *letter))
                && letter.letter().is_some_and(|own| premises.subject.puzzle.is_exclusive(own.id()))
        };
        match term.single() {
            Some(letter) if joins(&letter) => letters.push((letter, weight)),
            Some(lone) => {
                total += weight
                    * i128::from(
                        Some(premises.possible(lone)).filter(|it| !it.is_empty())?.end(high),
                    )
            }
            None => {
                total += weight
                    * term.factors.iter().map(|factor| premises.end(factor, high)).product::<i128>()
            }
        }
    }
    // Hands out the digits one by one, keeping the best total for each set of letters served.
    let sign = if high { 1 } else { -1 };
    let mut best = vec![None::<i128>; 1 << letters.len()];
    best[0] = Some(0);
    let possible: Vec<Values> = letters.iter().map(|letter| premises.possible(letter.0)).collect();
    for digit in 0..premises.subject.base() {
        for served in (0..best.len()).rev() {
            let Some(so_far) = best[served] else { continue };
            for index in (0..letters.len())
                .filter(|&index| served >> index & 1 == 0 && possible[index].contains(digit))
            {
                let more = &mut best[served | 1 << index];
                *more = (*more).max(Some(so_far + sign * letters[index].1 * i128::from(digit)));
            }
        }
    }
    Some(total + sign * best.pop()??)
}

/// For a formula that only grows with its letters.
pub fn of_clause(premises: &Premises, clause: Clause, bounds: &Bounds) -> Verdict {
    let puzzle = &premises.subject.puzzle;
    let [left, right] = clause.sides(puzzle).ok_or(Flaw::Misquoted)?;
    let supposing = supposing(premises, bounds)?;
    let end = |side: &Expr, values: &[(Factor, i64)], high: bool| {
        let mut at_end = premises.clone();
        at_end.given =
            values.iter().filter_map(|(factor, digit)| Some((factor.single()?, *digit))).collect();
        let is_at_end = |&letter: &Quantity| {
            let beyond =
                |digit| if high { Values::at_most(digit) } else { Values::at_least(digit) };
            at_end.known(letter).is_some_and(|digit| {
                premises.subject.range(letter).contains(digit)
                    && supposing.possible(letter).is_within(beyond(digit))
            })
        };
        let mut grows = letters_in(puzzle, &side.words()).iter().all(is_at_end);
        let digits = at_end.digits();
        side.visit(&mut |part| {
            grows &= match part {
                Expr::Word(_) | Expr::Constant(_) | Expr::Factorial(_) => true,
                Expr::Sum(terms) => terms.iter().all(|(sign, _)| *sign == Sign::Plus),
                Expr::Product(_, rest) => {
                    rest.iter().all(|(operator, _)| *operator == Operator::Times)
                }
                Expr::Power(base, exponent) => {
                    puzzle.fixed_exponent(exponent).is_some()
                        || puzzle.value(base, &digits).is_ok_and(|base| *base.numer() > 0.into())
                }
            }
        });
        puzzle.value(side, &digits).ok().filter(|_| grows).ok_or(Flaw::Miscalculated)
    };
    let [smaller, larger] =
        if bounds.smaller == Side::Left { [left, right] } else { [right, left] };
    require(
        end(smaller, &bounds.greatest, true)? < end(larger, &bounds.least, false)?,
        Flaw::Miscalculated,
    )
}
