//! Properties, tested once their digits are all chosen.

use super::{Constraint, Profile, retain};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet, Property, UnknownId},
    search::{
        property::{holds, places},
        walk::Trail,
    },
};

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
