//! Checks that a relation follows from where it is said to come from, by comparing coefficients.

use super::{
    algebra::{Algebra, Polynomial},
    flaw::{Flaw, Verdict, require},
    premises::{Premises, modulus},
};
use crate::cryptarithm::{
    proof::{Derivation, DivisibilityTest, Equation, Letter, Part, Sense, Values},
    puzzle::{Comparison, Property},
};

pub fn check(premises: &Premises, derivation: &Derivation, relation: &Equation) -> Verdict {
    premises.with_algebra(|algebra| {
        let (subject, stated) = (premises.subject, algebra.equation(relation));
        let is_equation = |index: usize| {
            subject
                .breakdown
                .operations
                .get(index)
                .is_some_and(|it| it.comparison == Comparison::Equal)
        };
        let is_exact = relation.sense == Sense::Equal;
        let follows = match derivation {
            Derivation::Combination { parts, divisor } => {
                let modulus = modulus(relation.sense).filter(|_| *divisor == 1);
                (is_exact && *divisor != 0 || modulus.is_some())
                    && sum(premises, algebra, parts)?.plus(-divisor, &stated).vanishes(modulus)
            }
            Derivation::PlaceValue { operation, sides, divisor } => {
                require(is_equation(*operation), Flaw::Misquoted)?;
                let (own, [left, right]) = (
                    subject.operation(*operation),
                    sides.each_ref().map(|side| algebra.equation(side)),
                );
                require(
                    left == algebra.products(&own.left, usize::MAX)
                        && right == algebra.products(&own.right, usize::MAX),
                    Flaw::Misquoted,
                )?;
                is_exact
                    && *divisor != 0
                    && left.plus(-1, &right).plus(-divisor, &stated).vanishes(None)
            }
            Derivation::Factored { operation, rewritten, cancelled, divisor } => {
                let whole = algebra.equation(rewritten);
                require(
                    is_equation(*operation)
                        && whole == premises.operation(algebra, *operation, usize::MAX),
                    Flaw::Misquoted,
                )?;
                let factor = cancelled
                    .as_ref()
                    .map_or(Polynomial::constant(1), |factor| algebra.factor(factor));
                is_exact
                    && cancelled.iter().all(|factor| premises.end(factor, false) > 0)
                    && *divisor != 0
                    && whole.plus(-divisor, &stated.times(&factor)).vanishes(None)
            }
            Derivation::DigitSums(operation) => {
                require(is_equation(*operation), Flaw::Misquoted)?;
                let total = subject.carry_total(*operation).ok_or(Flaw::Misquoted)?;
                let columns = subject.columns_of(*operation);
                let sum = columns.fold(Polynomial::default(), |sum, column| {
                    sum.plus(1, &premises.column(algebra, column))
                });
                let carries =
                    subject.columns_of(*operation).filter_map(|column| subject.carry_into(column));
                let as_total = carries.fold(algebra.quantity(total), |rest, carry| {
                    rest.plus(-1, &algebra.quantity(carry))
                });
                is_exact && sum.plus(1 - subject.base(), &as_total) == stated
            }
            Derivation::AllDigits(letters) => {
                let digits = pool(premises, letters)
                    .filter(|digits| digits.len() == letters.len())
                    .ok_or(Flaw::Miscalculated)?;
                let total = Polynomial::constant(-digits.iter().sum::<i64>());
                is_exact
                    && letters
                        .iter()
                        .fold(total, |sum, &letter| sum.plus(1, &algebra.quantity(letter)))
                        == stated
            }
            Derivation::Divisibility { property, test } => {
                is_test(premises, algebra, (*property, *test), relation).ok_or(Flaw::Misquoted)?
            }
        };
        require(follows, Flaw::Miscalculated)
    })
}

/// The lines, each times its multiplier.
pub fn sum(premises: &Premises, algebra: Algebra, parts: &[Part]) -> Result<Polynomial, Flaw> {
    parts.iter().try_fold(Polynomial::default(), |sum, part| {
        premises.vouch_for(&part.line)?;
        let equation = part
            .line
            .equation()
            .filter(|equation| equation.sense == Sense::Equal)
            .ok_or(Flaw::Miscalculated)?;
        Ok(sum.plus(part.multiplier, &algebra.equation(equation)))
    })
}

/// All the digits that some letters have between them. Nothing unless the letters must differ.
pub fn pool(premises: &Premises, letters: &[Letter]) -> Option<Values> {
    let differs = |(index, &a): (usize, &Letter)| {
        letters[..index].iter().all(|&b| premises.subject.must_differ(a.into(), b.into()))
    };
    let pool =
        letters.iter().fold(Values::NONE, |pool, &letter| pool | premises.possible(letter.into()));
    letters.iter().enumerate().all(differs).then_some(pool)
}

fn is_test(
    premises: &Premises,
    algebra: Algebra,
    (property, test): (usize, DivisibilityTest),
    relation: &Equation,
) -> Option<bool> {
    let (puzzle, base) = (&premises.subject.puzzle, premises.subject.base());
    let requirement = puzzle.properties.get(property).filter(|requirement| !requirement.denied)?;
    let (Property::MultipleOf(divisor), Some(modulus @ 2..)) =
        (requirement.property, modulus(relation.sense))
    else {
        return None;
    };
    let tested = match test {
        DivisibilityTest::LastPlaces(places) => base.checked_pow(places as u32)?,
        DivisibilityTest::DigitSum => base - 1,
        DivisibilityTest::AlternatingSum => base + 1,
    };
    // The word is worked out modulo the divisor, as it may be too long to write out.
    let word = puzzle.words[requirement.word()?].symbols.iter().rev();
    modulus.checked_mul(base)?;
    let weights = std::iter::successors(Some(1), |weight| Some(weight * base % modulus));
    let number = word.zip(weights).fold(Polynomial::default(), |sum, (&symbol, weight)| {
        sum.plus(weight, &algebra.symbol(symbol))
    });
    let agrees = [1, -1]
        .into_iter()
        .any(|sign| number.clone().plus(sign, &algebra.equation(relation)).vanishes(Some(modulus)));
    Some(divisor.is_multiple_of(modulus as u64) && tested % modulus == 0 && agrees)
}
