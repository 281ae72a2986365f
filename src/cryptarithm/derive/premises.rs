//! The least that a step needs to know, so that it cites nothing idle.

use std::mem::discriminant;

use super::{
    board::State,
    moves::Reasoner,
    techniques::{self, Limits, Offer},
};
use crate::cryptarithm::proof::{Argument, Attempt, Fact, Quantity, Values, Way};

impl Reasoner<'_> {
    /// The facts known of some quantities, leaving out those that say nothing.
    pub fn cite(&self, state: &State, quantities: &[Quantity]) -> Vec<Fact> {
        let cited = quantities
            .iter()
            .filter(|&&quantity| state.values[quantity] != self.board.ranges[quantity]);
        cited.map(|&quantity| Fact { quantity, values: state.values[quantity] }).collect()
    }

    /// Forgets digit after digit while the same step is still on offer. Returns the premises that
    /// are left, and the step as they give it, whose numbers are often rounder.
    pub fn weakest_premises(
        &self,
        state: &State,
        site: usize,
        offer: &Offer,
    ) -> (Vec<Fact>, Offer) {
        let quantities = match &offer.argument {
            Argument::Given | Argument::Interchangeable(_) => return (Vec::new(), offer.clone()),
            Argument::Crowd { letters, digits } => {
                let facts = letters.iter().map(|&quantity| Fact { quantity, values: *digits });
                return (
                    facts.filter(|fact| fact.values != self.board.ranges[fact.quantity]).collect(),
                    offer.clone(),
                );
            }
            Argument::LastPlace { letters, .. } => {
                return (self.cite(state, letters), offer.clone());
            }
            _ => &self.sites[site].quantities,
        };
        let (mut weaker, mut offer) = (state.clone(), offer.clone());
        // A reader would not follow a bound that is requoted with a number starting with 0.
        let is_size = matches!(offer.argument, Argument::Size { .. });
        let domains = is_size.then(|| self.board.subject.puzzle.domains());
        for &quantity in quantities {
            let range = self.board.ranges[quantity];
            let barred =
                domains.as_ref().map_or(Values::NONE, |domains| range - domains[quantity].into());
            let forgotten = range - state.values[quantity] - barred;
            let is_open = state.is_open(quantity);
            let one_by_one = forgotten.map(Values::only).filter(|_| is_open && forgotten.len() > 1);
            for more in [forgotten].into_iter().chain(one_by_one).chain([barred]) {
                let before = weaker.values[quantity];
                if more.is_within(before) {
                    continue;
                }
                weaker.values[quantity] = before | more;
                self.pace.spend(40);
                let mut offers =
                    techniques::offers(&self.board, &weaker, &self.sites[site], Limits::Waived)
                        .into_iter();
                let is_alike = |other: &Offer| {
                    other.findings.len() == offer.findings.len()
                        && other.findings.iter().all(|fact| offer.findings.contains(fact))
                        && says_the_same(
                            &other.argument,
                            &offer.argument,
                            is_open && more != barred,
                        )
                };
                match offers.find(is_alike) {
                    Some(other) => offer = other,
                    None => weaker.values[quantity] = before,
                }
            }
        }
        (self.cite(&weaker, quantities), offer)
    }
}

/// A bound on whole numbers may quote other digits, except for a known digit, which the reader has in sight.
fn says_the_same(a: &Argument, b: &Argument, may_requote: bool) -> bool {
    match (a, b) {
        (Argument::Size { left_is_smaller: a, .. }, Argument::Size { left_is_smaller: b, .. })
            if may_requote =>
        {
            a == b
        }

        (Argument::Line(a, Way::Table(x)), Argument::Line(b, Way::Table(y))) => {
            a == b && x.rows.len() == y.rows.len()
        }
        (Argument::Line(a, Way::RuleOut(x)), Argument::Line(b, Way::RuleOut(y))) => {
            let has_its_like = |own: &Attempt| {
                y.iter().any(|other| {
                    (other.quantity, other.value, discriminant(&other.miss))
                        == (own.quantity, own.value, discriminant(&own.miss))
                })
            };
            a == b && x.iter().all(has_its_like)
        }
        _ => a == b,
    }
}
