//! What a reader has been told of each letter and carry at one point of a proof, and by which claim.

use super::{
    claim::{ClaimId, Says},
    quantity::{Carry, Letter, Quantity},
    subject::Subject,
    values::{Fact, Values},
};

#[derive(Clone)]
pub struct Knowledge<'a> {
    pub subject: &'a Subject,
    values: Vec<Values>,
    /// The rank of the next claim.
    pub next: ClaimId,
    pub facts: Vec<(ClaimId, Fact)>,
    /// The letters whose digit has been said, in that order.
    pub found: Vec<Letter>,
    /// The letters that are taken in ascending order.
    pub classes: Vec<(ClaimId, Vec<Letter>)>,
    pub named: Vec<Carry>,
}

impl<'a> Knowledge<'a> {
    /// What the rules leave.
    pub fn new(subject: &'a Subject) -> Self {
        let mut values = subject.ranges.clone();
        let domains = subject.puzzle.domains();
        values.iter_mut().zip(domains).for_each(|(own, digits)| *own = digits.into());
        let (facts, found, classes, named) = Default::default();
        Self { subject, values, next: 0, facts, found, classes, named }
    }

    pub fn possible(&self, quantity: impl Into<Quantity>) -> Values {
        self.values[quantity.into().index()]
    }

    /// For a letter, only once a claim has said so.
    pub fn value(&self, quantity: impl Into<Quantity>) -> Option<i64> {
        let quantity = quantity.into();
        let is_said = quantity.letter().is_none_or(|letter| self.found.contains(&letter));
        self.possible(quantity).single().filter(|_| is_said)
    }

    /// The letter that has been found to have a digit which this one cannot share.
    pub fn holder(&self, quantity: Quantity, digit: i64) -> Option<Letter> {
        let holds_it = |other: &Letter| {
            self.subject.must_differ(quantity, (*other).into())
                && self.possible(*other).contains(digit)
        };
        self.found.iter().copied().find(holds_it)
    }

    /// The digits that are allowed, and that no letter found has to itself.
    pub fn free_digits(&self) -> Values {
        let puzzle = &self.subject.puzzle;
        let holders = self.found.iter().filter(|letter| puzzle.is_exclusive(letter.id()));
        holders.fold(puzzle.allowed_digits().into(), |free, &letter| free - self.possible(letter))
    }

    pub fn hear(&mut self, says: &Says) -> ClaimId {
        let id = self.next;
        self.next += 1;
        match says {
            Says::Ascending(letters) => self.classes.push((id, letters.clone())),
            Says::Names(carry) => self.named.push(*carry),
            _ => {}
        }
        let Some(fact) = says.fact() else { return id };
        self.facts.push((id, fact));
        self.values[fact.quantity.index()] = self.possible(fact.quantity) & fact.values;
        if let Some((Quantity::Letter(letter), digit)) = says.found()
            && self.possible(letter).contains(digit)
            && !self.found.contains(&letter)
        {
            self.found.push(letter);
            for rival in self.subject.letters() {
                if self.subject.must_differ(letter.into(), rival.into()) {
                    self.values[rival.id()] = self.possible(rival) - fact.values;
                }
            }
        }
        id
    }
}
