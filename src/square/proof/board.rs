//! What is known at some point of a proof. The checker keeps its own.

use super::{Claim, Relation, Step};
use crate::square::puzzle::{Law, Letters, Number, Slot, Square, Value};

#[derive(Clone, Debug)]
pub struct Board<'a> {
    pub square: &'a Square,
    /// By slot, in terms of the letters that are still free.
    pub known: Vec<Option<Value>>,
    /// The puzzle's letters, then M, A and B.
    pub letters: Letters,
    /// Some cell was chosen freely, so what follows is only an example.
    pub has_chosen: bool,
}

impl<'a> Board<'a> {
    pub fn new(square: &'a Square) -> Self {
        let letters = Letters::free(square.law, square.letters.len() + 3);
        Self { square, known: square.clues(), letters, has_chosen: false }
    }

    /// The board once these steps are made, their cases aside.
    pub fn after(square: &'a Square, steps: &[Step]) -> Self {
        let mut board = Self::new(square);
        steps.iter().for_each(|step| board.apply(&step.claim));
        board
    }

    /// The board at each place where the steps stop short, in any case.
    pub fn open_ends(mut self, steps: &[Step]) -> Vec<Self> {
        steps.iter().for_each(|step| self.apply(&step.claim));
        let Some(last) = steps.last() else { return Vec::new() };
        if last.claim == Claim::Open {
            return vec![self];
        }
        let of_case = |(slot, (number, steps)): (Slot, &(Number, Vec<Step>))| {
            let mut supposing = self.clone();
            supposing.fill(slot, Value::of(number.clone()));
            supposing.open_ends(steps)
        };
        last.case_slots().into_iter().zip(&last.cases).flat_map(of_case).collect()
    }

    /// What the `?` or `find` comes to, be it in letters. `a + b = a + b` is no answer.
    pub fn answer(&self) -> Option<Value> {
        let square = self.square;
        if let Some(cell) = square.asked_cell() {
            return self.known[cell].clone();
        }
        let answer = square.answer(&self.letters.values)?;
        let untouched = square.answer(&Self::new(square).letters.values);
        let is_on_board = |&letter: &usize| self.known.iter().flatten().any(|v| v.has(letter));
        let is_general = square.law == Law::Sum
            && untouched.as_ref() != Some(&answer)
            && answer.letters().iter().all(is_on_board);
        (answer.number().is_some() || is_general).then_some(answer)
    }

    pub fn fill(&mut self, slot: Slot, value: Value) {
        if let Some(label) = self.square.label(slot) {
            self.letters.set(label, value.clone());
        }
        self.known[slot] = Some(value);
    }

    pub fn apply(&mut self, claim: &Claim) {
        match claim {
            Claim::Find(_, slot, value) => self.fill(*slot, value.clone()),
            Claim::Choose(slot, number) => {
                self.has_chosen = true;
                self.fill(*slot, Value::of(number.clone()));
            }
            Claim::Keep(slot) => self.known[*slot] = self.square.givens[*slot].clone(),
            Claim::Equate(_, letter, value) => {
                self.letters.set(*letter, value.clone());
                for known in self.known.iter_mut().flatten() {
                    *known = self.letters.apply(known);
                }
            }
            Claim::Convert
            | Claim::Clash(_)
            | Claim::NoRoot(..)
            | Claim::Signs(..)
            | Claim::Pairs(..)
            | Claim::Place(_)
            | Claim::Break(..)
            | Claim::General
            | Claim::Answer(_)
            | Claim::Solved
            | Claim::Open => {}
        }
    }

    /// The slots of a relation that are not known, with their weights.
    pub fn gaps(&self, relation: &Relation) -> Vec<(Slot, i64)> {
        relation.terms.iter().copied().filter(|term| self.known[term.0].is_none()).collect()
    }

    /// What the gaps of a relation must come to. It is neutral for a full relation that holds.
    pub fn lacking(&self, relation: &Relation) -> Value {
        let mut lacking = self.letters.apply(&relation.constant);
        for &(slot, weight) in &relation.terms {
            if let Some(value) = &self.known[slot] {
                lacking = self.square.law.join(&lacking, &Number::of(-weight), value);
            }
        }
        lacking
    }

    pub fn has_letters(&self) -> bool {
        self.known.iter().flatten().any(|value| value.number().is_none())
    }
}
