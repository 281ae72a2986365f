//! The arithmetic of a step, in the lines that a pupil would write.

use crate::square::puzzle::{Law, Number, Slot, Value};

#[derive(Clone, Debug, PartialEq)]
pub enum Calculation {
    /// Each line is equal to the one before.
    Equalities(Vec<Expression>),
    /// The two sides of each line, which has the same solution as the one before.
    Equations(Vec<[Expression; 2]>),
}

/// A sum, divided by `parts`.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub terms: Vec<Term>,
    pub parts: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// How many times it counts. It is subtracted if that is negative.
    pub times: i64,
    pub value: Value,
    /// The slot that it is copied from.
    pub slot: Option<Slot>,
    /// What it is written over, where that is not how the square writes it.
    pub denominator: Option<Number>,
}

impl Term {
    pub fn new(times: i64, value: Value) -> Self {
        Self { times, value, slot: None, denominator: None }
    }
}

impl Expression {
    pub fn sum(terms: Vec<Term>) -> Self {
        Self { terms, parts: 1 }
    }

    pub fn of(value: Value) -> Self {
        Self::sum(vec![Term::new(1, value)])
    }

    /// The checker works this out for itself.
    pub fn value(&self) -> Value {
        let add = |total: Value, term: &Term| {
            let times = &Number::of(term.times) / &Number::of(self.parts);
            Law::Sum.join(&total, &times, &term.value)
        };
        self.terms.iter().fold(Law::Sum.neutral(), add)
    }
}
