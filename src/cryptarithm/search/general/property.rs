//! Properties, tested once its digits are all chosen.

use num_integer::Roots;

use super::{Constraint, Profile, retain};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet, Expr, Fault, Operator, Property, Sign, UnknownId},
    search::walk::{EXACT_CHECK_FUEL, Trail},
};

/// Trial division stops here. It settles small numbers, and spares most others a costly test.
const LAST_TRIAL_DIVISOR: u64 = 1 << 17;

/// Whether the current digits have the puzzle's property of this index.
pub fn holds(puzzle: &Cryptarithm, index: usize, trail: &mut Trail) -> bool {
    let requirement = &puzzle.properties[index];
    trail.fuel -= 1;
    let small = small_value(puzzle, &requirement.subject, &trail.digits);
    let quick = small.and_then(|value| match requirement.property {
        Property::Even => Some(value % 2 == 0),
        Property::Odd => Some(value % 2 != 0),
        Property::Square => Some(value.checked_isqrt().is_some_and(|root| root * root == value)),
        Property::Cube => Some(value.cbrt().pow(3) == value),
        Property::MultipleOf(divisor) => Some(value.unsigned_abs().is_multiple_of(divisor)),
        Property::Prime => is_prime_by_trial(value.try_into().unwrap_or(0), &mut trail.fuel),
    });
    quick.map(|has_it| has_it != requirement.denied).unwrap_or_else(|| {
        trail.fuel -= EXACT_CHECK_FUEL * places(puzzle, index) as i64;
        let verdict = puzzle.verify_property(index, &trail.digits);
        trail.too_large |= verdict == Err(Fault::TooLarge);
        verdict.is_ok()
    })
}

/// The value of sums and products of words, if no step of it leaves 64 bits.
fn small_value(puzzle: &Cryptarithm, expr: &Expr, digits: &[u8]) -> Option<i64> {
    let value = |part: &Expr| small_value(puzzle, part, digits);
    match expr {
        Expr::Word(word) => puzzle.words[*word].symbols.iter().try_fold(0_i64, |value, symbol| {
            value.checked_mul(puzzle.base.into())?.checked_add(symbol.digit(digits).into())
        }),
        Expr::Sum(terms) => terms.iter().try_fold(0_i64, |total, (sign, term)| match sign {
            Sign::Plus => total.checked_add(value(term)?),
            Sign::Minus => total.checked_sub(value(term)?),
        }),
        Expr::Product(first, rest) => {
            rest.iter().try_fold(value(first)?, |product, (operator, factor)| {
                product.checked_mul(value(factor).filter(|_| *operator == Operator::Times)?)
            })
        }
        Expr::Constant(_) | Expr::Power(..) | Expr::Factorial(_) => None,
    }
}

/// The length of the longest word in a property's subject.
fn places(puzzle: &Cryptarithm, index: usize) -> usize {
    let words = puzzle.properties[index].words();
    words.iter().map(|&word| puzzle.words[word].symbols.len()).max().unwrap_or(1)
}

fn is_prime_by_trial(value: u64, fuel: &mut i64) -> Option<bool> {
    let mut divisor = 2;
    while divisor * divisor <= value {
        *fuel -= 1;
        if value.is_multiple_of(divisor) {
            return Some(false);
        } else if divisor > LAST_TRIAL_DIVISOR {
            return None;
        }
        divisor += 1 + divisor % 2;
    }
    Some(value > 1)
}

pub(super) struct PropertyTest {
    index: usize,
    /// In the order of the search, once it is known.
    unknowns: Vec<UnknownId>,
    /// About one number in this many has the property.
    rarity: f64,
}

impl PropertyTest {
    pub fn new(puzzle: &Cryptarithm, index: usize) -> Self {
        let requirement = &puzzle.properties[index];
        let mut unknowns: Vec<_> = puzzle.unknowns_in(&requirement.words()).collect();
        unknowns.sort_unstable();
        unknowns.dedup();
        let places = places(puzzle, index) as f64;
        let rarity = match requirement.property {
            _ if requirement.denied => 1.5,
            Property::Even | Property::Odd => 2.0,
            Property::Prime => 2.0 * places,
            Property::Square => f64::from(puzzle.base).powf(places / 2.0),
            Property::Cube => f64::from(puzzle.base).powf(places * 2.0 / 3.0),
            Property::MultipleOf(divisor) => divisor as f64,
        };
        Self { index, unknowns, rarity }
    }
}

impl Constraint for PropertyTest {
    fn profile(&self, _: &[DigitSet]) -> Profile {
        Profile::opaque(&self.unknowns, self.rarity)
    }

    fn schedule(&mut self, order: &[UnknownId], _: &[DigitSet]) {
        self.unknowns = order.to_vec();
    }

    fn narrow(
        &mut self,
        step: usize,
        candidates: DigitSet,
        puzzle: &Cryptarithm,
        trail: &mut Trail,
    ) -> DigitSet {
        if step + 1 < self.unknowns.len() {
            return candidates;
        }
        retain(candidates, &mut |digit| {
            trail.digits[self.unknowns[step]] = digit;
            holds(puzzle, self.index, trail)
        })
    }
}
