//! What some solutions answer to `find`, `max` and `min`.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::One;

use super::{Asked, Cryptarithm, Expr, Extreme, Undefined, expression::MAX_VALUE_BITS};
use crate::ratio;

/// Nothing if the common denominator of the values is past the limit. Reducing each partial sum
/// would take minutes for a few thousand fractions.
pub fn total(values: &[BigRational]) -> Option<BigRational> {
    let (mut above, mut below) = (BigInt::ZERO, BigInt::one());
    for value in values {
        let missing = value.denom() / (&below % value.denom()).gcd(value.denom());
        below *= &missing;
        above = above * missing + value.numer() * (&below / value.denom());
        if below.bits() > MAX_VALUE_BITS {
            return None;
        }
    }
    Some(BigRational::new(above, below))
}

pub struct Answer<'s> {
    /// The value of the `max` or the `min`, if it has one in some solution.
    pub extreme: Option<BigRational>,
    /// The solutions that reach that value, or all of them where none is asked for.
    pub solutions: Vec<&'s Vec<u8>>,
    /// The values of `find` in those solutions, ascending.
    pub values: Vec<BigRational>,
    /// Their sum, if it is asked for.
    pub total: Option<BigRational>,
    /// In one of them `find` has no value, as when it divides by 0.
    pub lacks_a_value: bool,
}

impl Cryptarithm {
    pub fn has_question(&self) -> bool {
        self.find.is_some() || self.extreme.is_some()
    }

    /// Nothing if a value, or the sum that is asked for, is too large to work out.
    pub fn answer<'s>(&self, solutions: &'s [Vec<u8>]) -> Option<Answer<'s>> {
        let values_of = |expr: &Expr, solutions: &[&Vec<u8>]| {
            let value = |digits: &&Vec<u8>| match self.value(expr, digits) {
                Err(Undefined::TooLarge) => None,
                value => Some(value.ok()),
            };
            solutions.iter().map(value).collect::<Option<Vec<_>>>()
        };
        let (mut solutions, mut extreme): (Vec<_>, _) = (solutions.iter().collect(), None);
        if let Some((which, expr)) = &self.extreme {
            let values = values_of(expr, &solutions)?;
            let defined = values.iter().flatten().cloned();
            extreme = match which {
                Extreme::Max => defined.max_by(ratio::order),
                Extreme::Min => defined.min_by(ratio::order),
            };
            let mut reach = values.iter().map(|value| {
                value
                    .as_ref()
                    .zip(extreme.as_ref())
                    .is_some_and(|(a, b)| ratio::order(a, b).is_eq())
            });
            solutions.retain(|_| reach.next() == Some(true));
        }
        let found = self.find.as_ref().map_or(Some(Vec::new()), |it| values_of(it, &solutions))?;
        let lacks_a_value = found.contains(&None);
        let mut values: Vec<_> = found.into_iter().flatten().collect();
        ratio::sort_and_dedup(&mut values);
        let total = if self.asked == Asked::Total { Some(total(&values)?) } else { None };
        Some(Answer { extreme, solutions, values, total, lacks_a_value })
    }
}
