//! Prunes a relation that is no polynomial (`A^B`, `A!`, `//`, `%`) by intervals.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::Signed;

use super::{Constraint, Influence, Profile, enclosure::Enclosure, ends, number::Number, retain};
use crate::cryptarithm::{
    puzzle::{
        Comparison, Cryptarithm, DigitSet, Expr, Fault, Operator, Sign, Symbol, UnknownId, WordId,
    },
    search::{
        conditions::placed_unknowns,
        walk::{EXACT_CHECK_FUEL, Trail},
    },
};

pub struct Formula {
    relation: usize,
    profile: Profile,
    order: Vec<UnknownId>,
    domains: Vec<DigitSet>,
    /// The smallest and largest digit that each unknown may have, at the step being tested.
    ranges: Vec<(u8, u8)>,
    /// In `word = expression`: the word, the expression's side, and its unknowns.
    definition: Option<(WordId, usize, Vec<UnknownId>)>,
    fuel: i64,
}

fn unknowns_in(puzzle: &Cryptarithm, sides: &[Expr]) -> Vec<UnknownId> {
    let (mut words, mut unknowns) = (Vec::new(), Vec::new());
    sides.iter().for_each(|side| side.collect_words(&mut words));
    for word in words {
        for (_, unknown) in placed_unknowns(&puzzle.words[word].symbols) {
            if !unknowns.contains(&unknown) {
                unknowns.push(unknown);
            }
        }
    }
    unknowns
}

impl Formula {
    pub fn new(puzzle: &Cryptarithm, index: usize) -> Self {
        let relation = &puzzle.relations[index];
        let definition = match (&relation.comparisons[..], &relation.sides[..]) {
            ([Comparison::Equal], [_, Expr::Word(word)]) => Some((*word, 0)),
            ([Comparison::Equal], [Expr::Word(word), _]) => Some((*word, 1)),
            _ => None,
        };
        let definition = definition
            .map(|(word, side)| (word, side, unknowns_in(puzzle, &relation.sides[side..=side])));
        let mut profile = Profile::opaque(&unknowns_in(puzzle, &relation.sides), 10.0);
        if let Some((word, _, inputs)) = &definition {
            // The inputs settle the word, whose digits then follow from the left.
            let symbols = &puzzle.words[*word].symbols;
            let base = f64::from(puzzle.base);
            let power = |place: usize| (0..place).map(|_| base).product::<f64>();
            profile.range = power(symbols.len());
            for Influence { unknown, spread, .. } in &mut profile.influences {
                let place = placed_unknowns(symbols).filter(|entry| entry.1 == *unknown).last();
                *spread = match place {
                    Some((place, _)) if !inputs.contains(unknown) => power(place) * (base - 1.0),
                    _ => profile.range * base,
                };
            }
        }
        let words = puzzle.words_of_relation(index).len();
        let fuel = 20 * profile.influences.len().max(words / 2) as i64;
        let (order, domains, ranges) = (Vec::new(), Vec::new(), Vec::new());
        Self { relation: index, profile, order, domains, ranges, definition, fuel }
    }

    fn enclose(&self, puzzle: &Cryptarithm, expr: &Expr) -> Option<Enclosure> {
        let shifted = |value: Enclosure, base: f64, low: f64, high: f64| {
            value.times(Enclosure::exactly(base)).plus(Enclosure::between(low, high))
        };
        let zero = Enclosure::exactly(0.0);
        match expr {
            Expr::Word(word) => {
                Some(puzzle.words[*word].symbols.iter().fold(zero, |value, symbol| {
                    let (low, high) = match *symbol {
                        Symbol::Unknown(unknown) => self.ranges[unknown],
                        Symbol::Digit(digit) => (digit, digit),
                    };
                    shifted(value, puzzle.base.into(), low.into(), high.into())
                }))
            }
            Expr::Constant(constant) => {
                let limbs = constant.iter_u32_digits().rev().map(f64::from);
                let size =
                    limbs.fold(zero, |value, limb| shifted(value, 4_294_967_296.0, limb, limb));
                Some(if constant.is_negative() { size.negated() } else { size })
            }
            Expr::Sum(terms) => terms.iter().try_fold(zero, |total, (sign, term)| {
                let term = self.enclose(puzzle, term)?;
                Some(total.plus(if *sign == Sign::Plus { term } else { term.negated() }))
            }),
            Expr::Product(first, rest) => {
                rest.iter().try_fold(self.enclose(puzzle, first)?, |left, (operator, right)| {
                    let right = self.enclose(puzzle, right)?;
                    match operator {
                        Operator::Times => Some(left.times(right)),
                        Operator::Over => Some(left.times(right.inverse()?)),
                        Operator::Quotient => left.quotient(right),
                        Operator::Remainder => left.remainder(right),
                    }
                })
            }
            Expr::Power(base, exponent) => {
                self.enclose(puzzle, base)?.power(self.enclose(puzzle, exponent)?)
            }
            Expr::Factorial(operand) => self.enclose(puzzle, operand)?.factorial(),
        }
    }

    /// Nothing if the relation cannot hold; otherwise the sides' largest enclosure, and whether
    /// they were all exact.
    fn judge(&self, puzzle: &Cryptarithm) -> Option<(f64, bool)> {
        let relation = &puzzle.relations[self.relation];
        let mut left = self.enclose(puzzle, &relation.sides[0])?;
        let (mut size, mut is_exact) = (left.high, left.point().is_some());
        for (comparison, side) in relation.comparisons.iter().zip(&relation.sides[1..]) {
            let right = self.enclose(puzzle, side)?;
            let may_be = |possible: bool, order| possible && comparison.holds(order);
            let may_hold = may_be(left.low < right.high, Ordering::Less)
                || may_be(left.high > right.low, Ordering::Greater)
                || may_be(left.low <= right.high && right.low <= left.high, Ordering::Equal);
            if !may_hold {
                return None;
            }
            (size, is_exact, left) =
                (size.max(right.high), is_exact && right.point().is_some(), right);
        }
        Some((size, is_exact))
    }

    /// The digit that a long word must have, where intervals are too coarse to tell.
    fn defined_digit(&self, step: usize, puzzle: &Cryptarithm, trail: &mut Trail) -> Option<u8> {
        let (word, side, inputs) = self.definition.as_ref()?;
        let expr = &puzzle.relations[self.relation].sides[*side];
        let is_long = self.profile.range > 1e15;
        if !is_long || !inputs.iter().all(|input| self.order[..step].contains(input)) {
            return None;
        }
        self.enclose(puzzle, expr).filter(|value| value.is_past_precision())?;
        trail.fuel -= 10 * EXACT_CHECK_FUEL;
        let mut places = placed_unknowns(&puzzle.words[*word].symbols);
        let (place, _) = places.find(|entry| entry.1 == self.order[step])?;
        let (value, _) = puzzle.value(expr, &trail.digits).ok()?.into_raw();
        let unit = BigInt::from(puzzle.base).pow(place as u32);
        Some(value.over(&unit).last_digit(puzzle.base) as u8)
    }
}

impl Constraint for Formula {
    fn profile(&self, _: &[DigitSet]) -> Profile {
        self.profile.clone()
    }

    fn schedule(&mut self, order: &[UnknownId], domains: &[DigitSet]) {
        (self.order, self.domains) = (order.to_vec(), domains.to_vec());
        self.ranges = vec![(0, 0); domains.len()];
    }

    fn narrow(
        &mut self,
        step: usize,
        mut candidates: DigitSet,
        puzzle: &Cryptarithm,
        trail: &mut Trail,
    ) -> DigitSet {
        for (index, &unknown) in self.order.iter().enumerate() {
            let digit = trail.digits[unknown];
            self.ranges[unknown] =
                if index < step { (digit, digit) } else { ends(self.domains[unknown]) };
        }
        if let Some(digit) = self.defined_digit(step, puzzle, trail) {
            candidates = candidates & DigitSet::only(digit);
        }
        trail.fuel -= self.fuel;
        let (unknown, is_last) = (self.order[step], step + 1 == self.order.len());
        retain(candidates, &mut |digit| {
            self.ranges[unknown] = (digit, digit);
            let Some((size, is_exact)) = self.judge(puzzle) else { return false };
            if !is_last || is_exact {
                return true;
            }
            trail.digits[unknown] = digit;
            trail.fuel -= self.fuel + EXACT_CHECK_FUEL * if size.is_finite() { 1 } else { 100 };
            let verdict = puzzle.verify_relation(self.relation, &trail.digits);
            trail.doubtful |= verdict == Err(Fault::TooLarge);
            matches!(verdict, Ok(()) | Err(Fault::TooLarge))
        })
    }
}
