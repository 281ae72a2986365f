//! Long multiplication and long division, as one system of equations for each way to place zeros.
//!
//! A zero digit of the multiplier or the quotient has no row. Once it is settled which digits are
//! zero, each row belongs to a known digit.

use num_bigint::BigInt;

use super::{algebra::Terms, model::Model, polynomial::Demand};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, Symbol, WordId, Working, WorkingKind},
    search::{
        conditions::Conditions,
        walk::{Halt, Impossible, Trail, Walk},
    },
};

/// The fuel that setting up a case uses, for each symbol that decides a row.
const CASE_FUEL: i64 = 100;

pub struct Cases {
    working: Working,
    /// The multiplier or the quotient, units first.
    steering: Vec<Symbol>,
    /// How many of its digits are not zero, if the number of rows makes sense.
    nonzero: Option<usize>,
    /// Choices still to explore: the places settled so far, and the share of the search they hold.
    pending: Vec<(Conditions, Vec<bool>, f64)>,
    current: Box<dyn Walk>,
    share: f64,
}

impl Cases {
    pub fn new(puzzle: &Cryptarithm, working: &Working, conditions: Conditions) -> Self {
        let rows = working.rows.len();
        let (word, nonzero) = match working.kind {
            WorkingKind::Multiplication => (working.right, Some(rows)),
            WorkingKind::Division => (
                working.result,
                (rows == 1 || rows > 0 && rows.is_multiple_of(2)).then_some(rows / 2),
            ),
        };
        Self {
            working: working.clone(),
            steering: puzzle.words[word].symbols.iter().rev().copied().collect(),
            nonzero,
            pending: vec![(conditions, Vec::new(), 1.0)],
            current: Box::new(Impossible),
            share: 0.0,
        }
    }

    /// Settles whether the next place is zero, in each way that leaves enough rows.
    fn split(&mut self, conditions: &Conditions, has_row: &[bool], share: f64) {
        let before = self.pending.len();
        for is_nonzero in [false, true] {
            let has_row = [has_row, &[is_nonzero]].concat();
            let rows = has_row.iter().filter(|&&row| row).count();
            let possible = rows..=rows + self.steering.len() - has_row.len();
            let mut conditions = conditions.clone();
            let allowed = if is_nonzero { !1 } else { 1 };
            if self.nonzero.is_some_and(|nonzero| possible.contains(&nonzero))
                && conditions.narrow(self.steering[has_row.len() - 1], allowed).is_some()
            {
                self.pending.push((conditions, has_row, share));
            }
        }
        let ways = (self.pending.len() - before) as f64;
        self.pending[before..].iter_mut().for_each(|case| case.2 /= ways);
    }

    fn model<'a>(
        &self,
        puzzle: &'a Cryptarithm,
        conditions: &Conditions,
        has_row: &[bool],
    ) -> Option<Model<'a>> {
        let mut model = Model::of(puzzle, conditions)?;
        let Working { left, right, result, ref rows, kind, .. } = self.working;
        let word = |word: WordId| Terms::word(&puzzle.words[word].symbols, puzzle.base);
        // The digits of a word from place `high - 1` down to place `low`.
        let part = |word: WordId, high: usize, low: usize| {
            let symbols = &puzzle.words[word].symbols;
            let start = symbols.len().checked_sub(high)?;
            Some(Terms::word(symbols.get(start..symbols.len().checked_sub(low)?)?, puzzle.base))
        };
        let places = (0..has_row.len()).filter(|&place| has_row[place]);
        if kind == WorkingKind::Multiplication {
            for (place, &row) in places.zip(rows) {
                let product = word(left).times(&part(right, place + 1, place)?);
                model.require(&product.minus(word(row)), Demand::Zero)?;
            }
            model.require(&word(left).times(&word(right)).minus(word(result)), Demand::Zero)?;
            return Some(model);
        }
        // What is left after the last subtraction, and the place down to which digits are used.
        let (mut rest, mut used) = (Terms::default(), puzzle.words[left].symbols.len());
        let brought_down = |rest: &Terms<'a>, used: usize, place: usize| {
            let shift = BigInt::from(puzzle.base).pow(used.checked_sub(place)? as u32);
            Some(rest.times(&Terms::constant(shift)).plus(part(left, used, place)?))
        };
        for (step, place) in places.rev().enumerate() {
            let mut dividend = brought_down(&rest, used, place)?;
            if step > 0 {
                model.require(&dividend.minus(word(rows[2 * step - 1])), Demand::Zero)?;
                dividend = word(rows[2 * step - 1]);
            }
            let product = word(right).times(&part(result, place + 1, place)?);
            model.require(&product.minus(word(rows[2 * step])), Demand::Zero)?;
            (rest, used) = (dividend.minus(word(rows[2 * step])), place);
        }
        let remainder = word(*rows.last()?);
        model.require(&brought_down(&rest, used, 0)?.minus(remainder.clone()), Demand::Zero)?;
        // With this, the quotient is the true one, and so is each of its digits.
        model.require_less(remainder, word(right))?;
        Some(model)
    }
}

impl Walk for Cases {
    fn resume(&mut self, puzzle: &Cryptarithm, trail: &mut Trail) -> Halt {
        loop {
            let halt = self.current.resume(puzzle, trail);
            if halt != Halt::Finished {
                return halt;
            }
            (self.current, self.share) = (Box::new(Impossible), 0.0);
            if trail.fuel <= 0 {
                return Halt::OutOfFuel;
            }
            let Some((conditions, has_row, share)) = self.pending.pop() else { return halt };
            trail.fuel -= CASE_FUEL;
            if has_row.len() < self.steering.len() {
                self.split(&conditions, &has_row, share);
            } else if let Some(model) = self.model(puzzle, &conditions, &has_row) {
                (self.current, self.share) = (model.into_walk(trail), share);
            }
        }
    }

    fn progress(&self) -> f64 {
        let pending: f64 = self.pending.iter().map(|case| case.2).sum();
        1.0 - pending - self.share * (1.0 - self.current.progress())
    }
}
