//! Says what a deduction finds, as far as the reader can take it at once.

use super::pen::Teller;
use crate::cryptarithm::{
    derive::conclusion::Conclusion,
    proof::{Clash, Fact, Formula, Link, Quantity, Says, Values, Voice},
};

/// With more values than this ruled out by earlier reasons, what the argument alone gives is said first.
const MOST_PASSED_OVER: usize = 2;

impl Teller<'_> {
    pub fn conclude(&mut self) {
        match self.conclusion.clone() {
            Conclusion::Facts(facts) => self.find(&facts),
            Conclusion::Contradiction => self.clash(Clash::Evident),
            Conclusion::Relation(_) | Conclusion::Closed => {}
        }
    }

    /// "As 1 is taken, O = 0", for an argument that leaves O the digits 0 and 1.
    pub fn find(&mut self, facts: &[Fact]) {
        let (mut stated, mut reasons) = (Vec::new(), Vec::new());
        for &Fact { quantity, values } in facts {
            let allowed = values & self.heard[quantity.index()];
            let left = allowed & self.known.possible(quantity);
            let passed_over = allowed - left;
            if left.len() == 1 || left.len() == 2 && passed_over.len() == 1 {
                if passed_over.len() > MOST_PASSED_OVER
                    && facts.len() == 1
                    && self.is_news(facts[0])
                    && (self.subject.range(quantity) - values).len() > MOST_PASSED_OVER
                {
                    self.say(
                        Says::Among(Fact::new(quantity, values & self.subject.range(quantity))),
                        Voice::So,
                    );
                }
                reasons.push(Fact::new(quantity, !passed_over));
                stated.push(Fact::new(quantity, left));
            } else if let Some(together) = self.with_earlier(Fact::new(quantity, allowed)) {
                reasons.push(Fact::new(quantity, !(allowed - together)));
                stated.push(Fact::new(quantity, together));
            } else if self.is_news(Fact { quantity, values }) {
                let short = Some(allowed).filter(|it| (1..=3).contains(&it.len()));
                stated.push(Fact::new(
                    quantity,
                    short.unwrap_or(values & self.subject.range(quantity)),
                ));
            }
        }
        stated.retain(|fact| !self.was_just_said(*fact));
        self.cite(&reasons);
        stated.sort_by_key(|fact| (!fact.quantity.is_letter(), fact.values.len() > 1));
        stated.into_iter().for_each(|fact| _ = self.say(Says::Among(fact), Voice::So));
    }

    /// The short list that a finding makes with the earlier ones about its letter, so that later steps
    /// have one thing to recall.
    fn with_earlier(&self, Fact { quantity, values }: Fact) -> Option<Values> {
        let earlier = self.known.facts.iter().filter(|it| it.1.quantity == quantity);
        let together = earlier.fold(values, |values, it| values & it.1.values);
        Some(together)
            .filter(|it| quantity.is_letter() && *it != values && (2..=3).contains(&it.len()))
    }

    fn is_news(&self, fact: Fact) -> bool {
        !self.heard[fact.quantity.index()].is_within(fact.values)
    }

    fn was_just_said(&self, fact: Fact) -> bool {
        self.known.facts.last().is_some_and(|last| last.1 == fact && last.0 + 1 == self.known.next)
    }

    /// "`N` would be 8, like `R`."
    pub fn refuse(&mut self, quantity: Quantity, value: i64) {
        let holder = self.known.holder(quantity, value).zip(quantity.letter());
        if let Some(found) = self.known.value(quantity).filter(|_| quantity.is_letter()) {
            self.cite(&[Fact::is(quantity, found)]);
            self.say(Says::Among(Fact::is(quantity, value)), Voice::So);
            return self.clash(Clash::Misses(Link::Equal, Formula::number(found)));
        }
        self.say(Says::Among(Fact::is(quantity, value)), Voice::So);
        match holder {
            Some((holder, letter)) => {
                self.cite(&[Fact::is(holder, value)]);
                self.clash(Clash::Like(letter, holder));
            }
            None => {
                self.cite(&[Fact::new(quantity, !Values::only(value))]);
                self.clash(Clash::Against);
            }
        }
    }
}
