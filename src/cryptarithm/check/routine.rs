//! What may be written on the table of candidates without a step of its own.

use super::{Checker, Flaw, Verdict, columns::Sum, require};
use crate::cryptarithm::proof::{Column, Fact, Quantity, Values};

impl Checker<'_> {
    /// Requires each change to follow from the facts by routine alone, and makes the changes.
    pub(super) fn write_down(
        &self,
        known: &mut [Values],
        facts: &[Fact],
        changes: &[Fact],
    ) -> Verdict {
        let claimed =
            |quantity: Quantity| changes.iter().find(|change| change.quantity == quantity);
        for fact in facts {
            // A finding that is not written down is lost, which can only weaken the proof.
            if let Some(change) = claimed(fact.quantity) {
                known[fact.quantity] = known[fact.quantity] & (fact.values | change.values);
            }
        }
        let mut is_moving = true;
        while std::mem::take(&mut is_moving) {
            for change in changes {
                let before = known[change.quantity];
                if !before.is_within(change.values) {
                    known[change.quantity] =
                        before & (self.routine(known, change.quantity) | change.values);
                    is_moving |= known[change.quantity] != before;
                }
            }
        }
        // Once the quantity that is said to run out of values has done so, nothing else matters.
        let is_shown = |change: &Fact| known[change.quantity].is_within(change.values);
        let is_contradiction =
            changes.iter().any(|change| change.values.is_empty() && is_shown(change));
        require(is_contradiction || changes.iter().all(is_shown), Flaw::NotRoutine)
    }

    /// What is left to a quantity once known digits are taken, and complete columns are added up.
    fn routine(&self, known: &[Values], quantity: Quantity) -> Values {
        if !self.subject.is_carry(quantity) {
            let rivals = (0..self.subject.unknown_count())
                .filter(|&other| self.must_differ(quantity, other));
            return rivals.fold(known[quantity], |left, other| {
                left.such_that(&|value| {
                    { known[other] }
                        .any(|taken| self.are_compatible((quantity, value), (other, taken)))
                })
            });
        }
        let receiver = self.subject.receiver(quantity);
        let places = receiver.place.saturating_sub(1)
            ..(receiver.place + 1).min(self.subject.width(receiver.operation));
        let sums = places.map(|place| Sum::of(self.subject, Column { place, ..receiver }));
        sums.filter(|sum| {
            sum.unknowns().all(|unknown| known[unknown].len() == 1 || sum.cancels(unknown))
        })
        .fold(known[quantity], |left, sum| {
            let other = if sum.carry_in == quantity { quantity + 1 } else { quantity - 1 };
            let is_right = |value, carried| {
                sum.excess(&|own| {
                    if own == quantity {
                        value
                    } else if own == other {
                        carried
                    } else {
                        known[own].low()
                    }
                }) == 0
            };
            left.such_that(&|value| { known[other] }.any(|carried| is_right(value, carried)))
        })
    }
}
