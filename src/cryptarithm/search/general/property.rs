//! Properties of a word, tested once its digits are all chosen.

use super::{Constraint, Profile, retain};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet, Property, UnknownId},
    search::{
        conditions::placed_unknowns,
        walk::{EXACT_CHECK_FUEL, Trail},
    },
};

/// Trial division stops here. It settles small numbers, and spares most others a costly test.
const LAST_TRIAL_DIVISOR: u64 = 1 << 17;

/// Whether the current digits have the puzzle's property of this index.
pub fn holds(puzzle: &Cryptarithm, index: usize, trail: &mut Trail) -> bool {
    let (word, property) = puzzle.properties[index];
    let symbols = &puzzle.words[word].symbols;
    let small = symbols.iter().try_fold(0_u64, |value, symbol| {
        value.checked_mul(puzzle.base.into())?.checked_add(symbol.digit(&trail.digits).into())
    });
    trail.fuel -= 1;
    let quick = small.and_then(|value| match property {
        Property::Even => Some(value % 2 == 0),
        Property::Odd => Some(value % 2 == 1),
        Property::Square => Some(value.isqrt().pow(2) == value),
        Property::Prime => is_prime_by_trial(value, &mut trail.fuel),
    });
    quick.unwrap_or_else(|| {
        trail.fuel -= EXACT_CHECK_FUEL * symbols.len() as i64;
        property.holds(&puzzle.word_value(word, &trail.digits))
    })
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

pub(super) struct WordProperty {
    index: usize,
    /// In the order of the search, once it is known.
    unknowns: Vec<UnknownId>,
    /// About one number in this many has the property.
    rarity: f64,
}

impl WordProperty {
    pub fn new(puzzle: &Cryptarithm, index: usize) -> Self {
        let (word, property) = puzzle.properties[index];
        let symbols = &puzzle.words[word].symbols;
        let mut unknowns = Vec::new();
        for (_, unknown) in placed_unknowns(symbols) {
            if !unknowns.contains(&unknown) {
                unknowns.push(unknown);
            }
        }
        let rarity = match property {
            Property::Even | Property::Odd => 2.0,
            Property::Prime => 2.0 * symbols.len() as f64,
            Property::Square => symbols.iter().map(|_| f64::from(puzzle.base).sqrt()).product(),
        };
        Self { index, unknowns, rarity }
    }
}

impl Constraint for WordProperty {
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
