//! What a reader knows at one point of a proof, and from which step.

use std::rc::Rc;

use crate::cryptarithm::proof::{Equation, Fact, Letter, Quantity, Subject, Values};

#[derive(Clone)]
pub struct Knowledge<'a> {
    pub subject: &'a Subject,
    values: Vec<Values>,
    /// What the rules alone leave.
    at_first: Rc<[Values]>,
    /// The letters whose digit has been found, in that order.
    pub found: Vec<Letter>,
    /// Each step that took values away, by its index, with those values.
    losses: Vec<(u32, Fact)>,
    pub relations: Vec<(u32, Equation)>,
    /// What the deduction just before has narrowed.
    pub latest: Vec<Quantity>,
    /// The quantities that were unknown when the first case was opened. Empty outside any case.
    pub supposed: Vec<Quantity>,
    /// The letters that are taken in ascending order, each class with its step.
    pub classes: Vec<(u32, Vec<Letter>)>,
}

/// Why a letter or a carry cannot have a value.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    OutOfRange,
    TakenBy(Letter),
    LeadingZero,
    NotAllowed,
    EarlierStep,
}

impl<'a> Knowledge<'a> {
    pub fn new(subject: &'a Subject, granted: &[Fact]) -> Self {
        let mut values = subject.ranges.clone();
        values
            .iter_mut()
            .zip(subject.puzzle.domains())
            .for_each(|(own, digits)| *own = digits.into());
        let mut knowledge = Self {
            subject,
            at_first: values[..].into(),
            values,
            found: Vec::new(),
            losses: Vec::new(),
            relations: Vec::new(),
            latest: Vec::new(),
            supposed: Vec::new(),
            classes: Vec::new(),
        };
        knowledge.learn(0, granted);
        knowledge.losses.clear();
        knowledge
    }

    pub fn possible(&self, quantity: impl Into<Quantity>) -> Values {
        self.values[quantity.into().index()]
    }

    /// For a letter, only once a step has said so.
    pub fn value(&self, quantity: impl Into<Quantity>) -> Option<i64> {
        let quantity = quantity.into();
        self.possible(quantity)
            .single()
            .filter(|_| quantity.letter().is_none_or(|letter| self.found.contains(&letter)))
    }

    pub fn learn(&mut self, step: u32, facts: &[Fact]) {
        self.latest = facts.iter().map(|fact| fact.quantity).collect();
        for fact in facts {
            self.remove(step, Fact::new(fact.quantity, !fact.values));
        }
        let is_new =
            |letter: &Letter| self.possible(*letter).len() == 1 && !self.found.contains(letter);
        let letters: Vec<_> = facts
            .iter()
            .filter_map(|fact| fact.quantity.letter())
            .filter(is_new)
            .map(|it| (it, self.possible(it)))
            .collect();
        for (letter, digit) in letters {
            self.found.push(letter);
            for rival in self
                .subject
                .letters()
                .filter(|&rival| self.subject.must_differ(letter.into(), rival.into()))
            {
                self.remove(step, Fact::new(rival, digit));
            }
        }
    }

    fn remove(&mut self, step: u32, Fact { quantity, values }: Fact) {
        let own = &mut self.values[quantity.index()];
        if own.meets(values) {
            self.losses.push((step, Fact::new(quantity, *own & values)));
            *own = *own - values;
        }
    }

    pub fn enter_case(&mut self) {
        if self.supposed.is_empty() {
            let carries = self
                .subject
                .columns()
                .filter_map(|column| self.subject.carry_into(column))
                .map(Quantity::from);
            let all = self.subject.letters().map(Quantity::from).chain(carries);
            self.supposed = all.filter(|&quantity| self.value(quantity).is_none()).collect();
        }
    }

    pub fn cause(&self, quantity: Quantity, value: i64) -> Cause {
        let puzzle = &self.subject.puzzle;
        let holds_it = |other: &&Letter| {
            self.subject.must_differ(quantity, (**other).into())
                && self.possible(**other).contains(value)
        };
        if !self.subject.range(quantity).contains(value) {
            Cause::OutOfRange
        } else if !quantity.is_letter() {
            Cause::EarlierStep
        } else if let Some(&holder) = self.found.iter().find(holds_it) {
            Cause::TakenBy(holder)
        } else if !puzzle.allowed_digits().contains(value as u8) {
            Cause::NotAllowed
        } else if value == 0 && !self.at_first[quantity.index()].contains(0) {
            Cause::LeadingZero
        } else {
            Cause::EarlierStep
        }
    }

    /// The digits that the last step on a letter left it, before other letters took some of them.
    pub fn before_last_takings(&self, letter: Letter) -> Values {
        let losses = self.losses.iter().rev().filter(|loss| loss.1.quantity == letter.into());
        let was_taken = |loss: &&(u32, Fact)| {
            loss.1
                .values
                .single()
                .is_some_and(|digit| matches!(self.cause(letter.into(), digit), Cause::TakenBy(_)))
        };
        losses
            .take_while(was_taken)
            .fold(self.possible(letter), |digits, loss| digits | loss.1.values)
    }

    /// The steps that took away the values which a premise excludes.
    pub fn sources(&self, premise: Fact) -> impl Iterator<Item = u32> {
        let is_needed = move |(_, loss): &&(u32, Fact)| {
            loss.quantity == premise.quantity && !loss.values.is_within(premise.values)
        };
        let losses = self.losses.iter().filter(is_needed).map(|loss| loss.0);
        // A known value rests on the step that found it, and not on all that narrowed it before.
        let skipped = if premise.values.len() == 1 && self.value(premise.quantity).is_some() {
            losses.clone().count().saturating_sub(1)
        } else {
            0
        };
        losses.skip(skipped)
    }
}
