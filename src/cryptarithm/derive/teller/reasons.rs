//! Finds, among the rules and what the reader has been told, why a letter or a carry has no other values.

use super::pen::Teller;
use crate::cryptarithm::proof::{ClaimId, Fact, Letter, Quantity, Says, Values, Voice};

/// More digits than this are not listed as taken where one earlier fact rules them out.
const MOST_TAKEN: usize = 2;

impl Teller<'_> {
    /// Gives the reasons for some facts, which the next claim will bring in.
    pub fn cite(&mut self, facts: &[Fact]) {
        self.cite_as(facts, Voice::Reason);
    }

    /// For a list of what is left, which the board shows. Half of its reasons would mislead, so the
    /// rules are said if an earlier fact is.
    pub fn cite_list(&mut self, facts: &[Fact]) {
        let is_told = |fact: &Fact| {
            let narrows = |told: &Fact| {
                !(self.heard[fact.quantity.index()] - fact.values).is_within(told.values)
            };
            let mut told =
                self.known.facts.iter().map(|it| it.1).filter(|it| it.quantity == fact.quantity);
            self.known.value(fact.quantity).is_none()
                && !self.known.free_digits().is_within(fact.values)
                && told.any(|it| narrows(&it) && !it.values.is_within(fact.values))
        };
        let voice = if facts.iter().any(is_told) { Voice::Reason } else { Voice::Unsaid };
        self.cite_as(facts, voice);
    }

    /// `voice` is that of the rules: the board shows which digits are free, but no earlier fact.
    pub fn cite_as(&mut self, facts: &[Fact], voice: Voice) {
        let (subject, allowed) = (self.subject, Values::from(self.subject.puzzle.allowed_digits()));
        let (mut taken, mut barred, mut leads) = (Values::NONE, Values::NONE, false);
        let mut are_exclusive = true;
        for &fact in facts {
            let (quantity, left) = (fact.quantity, self.recall(fact, voice != Voice::Unsaid));
            let held = left.such_that(|digit| self.known.holder(quantity, digit).is_some());
            let is_exclusive = |it: Letter| subject.puzzle.is_exclusive(it.id());
            are_exclusive &= held.is_empty() || quantity.letter().is_some_and(is_exclusive);
            (taken, barred) = (taken | held, barred | (left - held - allowed));
            leads |= ((left - held) & allowed).contains(0);
        }
        let (free, letters) = (self.known.free_digits(), subject.letters().map(Quantity::from));
        let is_open = |it: &Fact| self.known.value(it.quantity).is_none();
        if are_exclusive
            && !taken.meets(free)
            && (taken | barred).len() > free.len().max(3)
            && facts.iter().all(is_open)
        {
            self.read_off(Says::Free(free), voice);
            let is_exclusive = |it: &Quantity| subject.puzzle.is_exclusive(it.index());
            letters.clone().filter(is_exclusive).for_each(|it| self.narrow(Fact::new(it, free)));
            (taken, barred) =
                (Values::NONE, barred.such_that(|_| !letters.clone().all(|it| is_exclusive(&it))));
        }
        if !taken.is_empty() {
            self.read_off(Says::Taken(taken), voice);
            for letter in letters.clone() {
                let held = taken.such_that(|digit| self.known.holder(letter, digit).is_some());
                self.narrow(Fact::new(letter, !held));
            }
        }
        if !barred.is_empty() {
            self.read_off(Says::Barred(barred), voice);
            letters.for_each(|letter| self.narrow(Fact::new(letter, !barred)));
        }
        if leads {
            self.no_leading_zero(voice);
        }
    }

    pub fn no_leading_zero(&mut self, voice: Voice) {
        self.read_off(Says::NoLeadingZero, voice);
        for (_, leader) in self.subject.puzzle.leading_unknowns() {
            self.narrow(Fact::new(Letter::new(leader), !Values::only(0)));
        }
    }

    /// Rests on as few earlier facts as are needed, and gives the values that are left to the rules.
    fn recall(&mut self, Fact { quantity, values }: Fact, are_rules_said: bool) -> Values {
        let at_first = match quantity {
            Quantity::Letter(letter) => self.subject.puzzle.domains()[letter.id()].into(),
            _ => Values::ALL,
        };
        loop {
            let left = self.heard[quantity.index()] - values;
            let beyond_rules =
                (left & at_first).such_that(|digit| self.known.holder(quantity, digit).is_none());
            let helps = |told: &&(ClaimId, Fact)| {
                let (kept, is_found) = (told.1.values, told.1.values.len() == 1);
                told.1.quantity == quantity
                    && (!beyond_rules.is_within(kept)
                        || !left.is_empty()
                            && !left.meets(kept)
                            && (is_found || are_rules_said && left.len() > MOST_TAKEN))
            };
            let told = self.known.facts.iter().filter(helps);
            let Some(&(id, fact)) = told.max_by_key(|told| (left - told.1.values).len()) else {
                return if quantity.is_letter() { left } else { Values::NONE };
            };
            self.rest_on(id);
            self.narrow(fact);
        }
    }

    /// Recalls the order that was taken, if it bears on two of these.
    pub fn cite_order(&mut self, quantities: &[Quantity]) {
        for (id, class) in self.known.classes.clone() {
            if class.iter().filter(|&&letter| quantities.contains(&letter.into())).count() > 1 {
                self.rest_on(id);
            }
        }
    }
}
