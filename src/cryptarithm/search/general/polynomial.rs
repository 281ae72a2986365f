//! Prunes a polynomial in the digits from both ends.
//!
//! From the right: the unknowns still to choose change it by multiples of some power of the base,
//! so an equation must already hold modulo that power. From the left: every factor of a product is
//! a word, never negative, so the smallest and largest words give bounds.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::Signed;

use super::{
    Constraint, Influence, Profile,
    algebra::Terms,
    ends,
    form::{Form, position},
    number::Number,
    retain,
    row::{Cell, LEAST, MOST, NOTHING, closing_digits, evaluate, within},
};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet, UnknownId},
    search::walk::Trail,
};

/// Bounds are tested again once a step narrows them by this share or more.
const WORTHWHILE_NARROWING: f64 = 0.3;
const MOST_SEEN: usize = 200;
/// Each this many bits in its values make a test cost as much again.
const BITS_A_FUEL: i64 = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Demand {
    Zero,
    NotZero,
    NotNegative,
}

/// The constraint that the terms add up as demanded, or whether they do if no unknown matters.
pub fn constraint(terms: &Terms, demand: Demand, base: u8) -> Result<Box<dyn Constraint>, bool> {
    match terms.bits(base) {
        ..=61 => Polynomial::<i64>::boxed(terms, demand, base),
        62..=125 => Polynomial::<i128>::boxed(terms, demand, base),
        _ => Polynomial::<BigInt>::boxed(terms, demand, base),
    }
}

struct Step<N> {
    unknown: UnknownId,
    /// The polynomial is known to be a multiple of this.
    unit: N,
    /// This step settles the next column, and the digits that do so can be looked up.
    solves_column: bool,
    /// What else it must be a multiple of after this step.
    modulus: Option<N>,
    tests_bounds: bool,
    /// The unknown is never multiplied by itself.
    is_linear: bool,
    /// The values met on arriving here, for [`Constraint::digest`].
    seen: Vec<N>,
}

struct Polynomial<N> {
    demand: Demand,
    base: u8,
    /// What one test uses.
    fuel: i64,
    /// The first is the linear part. The others are the factors of the products.
    forms: Vec<Form<N>>,
    /// Whether each product is negative, and its factors. The first holds the coefficient.
    products: Vec<(bool, Range<usize>)>,
    /// Each unknown in order, with the power of the base that divides all its weights.
    units: Vec<(UnknownId, N)>,
    steps: Vec<Step<N>>,
    /// A row of forms for each step.
    cells: Vec<Cell<N>>,
}

impl<N: Number> Polynomial<N> {
    fn boxed(terms: &Terms, demand: Demand, base: u8) -> Result<Box<dyn Constraint>, bool> {
        let (mut forms, mut products) = (vec![Form::<N>::new()], Vec::new());
        for term in &terms.0 {
            let coefficient = N::from_big(&term.coefficient);
            match term.factors[..] {
                [] => forms[0].constant = forms[0].constant.plus(&coefficient),
                [word] => forms[0].add_word(word, coefficient, base),
                _ => {
                    let (is_negative, mut scale) = (term.coefficient.is_negative(), coefficient);
                    products.push((is_negative, forms.len()..forms.len() + term.factors.len()));
                    for word in &term.factors {
                        let mut form = Form::new();
                        form.add_word(word, std::mem::replace(&mut scale, 1.into()), base);
                        forms.push(form);
                    }
                }
            }
        }
        let (mut units, mut powers) = (Vec::<(UnknownId, N)>::new(), vec![N::from(1)]);
        for form in &mut forms {
            form.weights.retain(|(_, weight)| *weight != 0.into());
            for (unknown, weight) in &form.weights {
                let zeros = weight.last_zeros(base);
                while powers.len() <= zeros {
                    powers.push(powers[powers.len() - 1].times(&base.into()));
                }
                let unit = powers[zeros].clone();
                match position(&units, *unknown) {
                    Ok(at) => units[at].1 = unit.min(units[at].1.clone()),
                    Err(at) => units.insert(at, (*unknown, unit)),
                }
            }
        }
        if units.is_empty() {
            let sign = forms[0].constant.cmp(&0.into());
            return Err(match demand {
                Demand::Zero => sign.is_eq(),
                Demand::NotZero => sign.is_ne(),
                Demand::NotNegative => sign.is_ge(),
            });
        }
        let fuel = N::FUEL * forms.len() as i64 * (1 + terms.bits(base) as i64 / BITS_A_FUEL);
        let (steps, cells) = (Vec::new(), Vec::new());
        Ok(Box::new(Self { demand, base, fuel, forms, products, units, steps, cells }))
    }
}

impl<N: Number> Constraint for Polynomial<N> {
    fn profile(&self, domains: &[DigitSet]) -> Profile {
        let is_equation = self.demand == Demand::Zero;
        let influence = |(unknown, unit): &(UnknownId, N)| {
            let unit = if is_equation { unit.size() } else { 1.0 };
            // A column of a product prunes less than one of a sum: factors that end in 0, 5 or an
            // even digit let many digits through.
            let unit = if self.products.is_empty() { unit } else { unit.sqrt() };
            Influence { unknown: *unknown, spread: 0.0, unit }
        };
        let mut influences: Vec<_> = self.units.iter().map(influence).collect();
        let mut spread = |form: &Form<N>, scale: f64| {
            for (unknown, weight) in &form.weights {
                let (low, high) = ends(domains[*unknown]);
                let at = position(&self.units, *unknown).unwrap_or(0);
                influences[at].spread += weight.size() * scale * f64::from(high - low);
            }
        };
        spread(&self.forms[0], 1.0);
        let mut typical = self.forms[0].typical(domains);
        for (is_negative, factors) in &self.products {
            let factors = &self.forms[factors.clone()];
            let size = |form: &Form<N>| form.typical(domains).abs().max(0.5);
            let product: f64 = factors.iter().map(size).product();
            factors.iter().for_each(|form| spread(form, product / size(form)));
            typical += if *is_negative { -product } else { product };
        }
        Profile::of_polynomial(influences, typical, self.demand)
    }

    fn schedule(&mut self, order: &[UnknownId], domains: &[DigitSet]) {
        let profile = self.profile(domains);
        let zero = || N::from(0);
        let width = self.forms.len();
        let later = [zero(), zero(), zero()];
        self.cells.clear();
        self.cells.resize(
            order.len() * width,
            Cell { value: zero(), weight: zero(), later, multiplies: false },
        );
        for (index, form) in self.forms.iter().enumerate() {
            let product = self.products.partition_point(|(_, all)| all.end <= index);
            let product = self.products.get(product).filter(|(_, all)| all.start < index);
            // A larger factor makes a negative product smaller.
            let (multiplies, is_reversed) =
                (product.is_some(), product.is_some_and(|product| product.0));
            let (mut least, mut most) = (zero(), zero());
            for (step, &unknown) in order.iter().enumerate().rev() {
                let (weight, (low, high)) = (form.weight(unknown), ends(domains[unknown]));
                let (low, high) =
                    if (weight < zero()) != is_reversed { (high, low) } else { (low, high) };
                let later = [zero(), least.clone(), most.clone()];
                least = least.plus(&weight.times(&low.into()));
                most = most.plus(&weight.times(&high.into()));
                self.cells[step * width + index] =
                    Cell { value: form.constant.clone(), weight, later, multiplies };
            }
        }
        self.steps.clear();
        let (mut later_unit, mut later_spread) = (None::<N>, 0.0);
        for (step, &unknown) in order.iter().enumerate().rev() {
            let own = position(&self.units, unknown).unwrap_or(0);
            let row = &self.cells[step * width..];
            let is_linear = self.products.iter().all(|(_, factors)| {
                row[factors.clone()].iter().filter(|cell| cell.weight != zero()).count() <= 1
            });
            let is_equation = self.demand == Demand::Zero;
            let own_unit = if is_equation { self.units[own].1.clone() } else { 1.into() };
            let settles = is_equation && later_unit.as_ref().is_none_or(|unit| own_unit < *unit);
            let after = later_unit.take();
            let before = after.clone().filter(|_| !settles).unwrap_or(own_unit);
            later_unit = Some(before.clone());
            // Nothing has been tested before the first step.
            let unit = if step == 0 { 1.into() } else { before };
            // Past the units, the square of the unknown only touches later columns.
            let solves_column = settles && (is_linear || unit > 1.into());
            let solved = if solves_column { unit.times(&self.base.into()) } else { unit.clone() };
            let spread = profile.influences[own].spread;
            let tests_bounds = after.is_none()
                || self.demand != Demand::NotZero
                    && (step == 0 || spread >= WORTHWHILE_NARROWING * later_spread);
            later_spread += spread;
            let modulus = after.filter(|after| *after > solved);
            self.steps.push(Step {
                unknown,
                unit,
                solves_column,
                modulus,
                tests_bounds,
                is_linear,
                seen: Vec::new(),
            });
        }
        self.steps.reverse();
    }

    fn narrow(
        &mut self,
        index: usize,
        mut candidates: DigitSet,
        _: &Cryptarithm,
        trail: &mut Trail,
    ) -> DigitSet {
        let (width, steps) = (self.forms.len(), self.steps.as_slice());
        trail.fuel -= self.fuel;
        let (cells, step) = (self.cells.as_mut_slice(), &steps[index]);
        let (mut at, end) = (index * width, (index + 1) * width);
        if index > 0 {
            let digit = trail.digits.as_slice()[steps[index - 1].unknown].into();
            while at < end {
                cells[at].value = cells[at - width].value_with(&digit);
                at += 1;
            }
        }
        let row = &cells[end - width..end];
        if step.solves_column {
            let (start, slope) = evaluate(row, 0, NOTHING);
            let start = start.over(&step.unit).last_digit(self.base);
            candidates.0 &=
                closing_digits(start, slope.over(&step.unit).last_digit(self.base), self.base);
        }
        if !step.tests_bounds && step.modulus.is_none() {
            return candidates;
        }
        if step.modulus.is_some() || self.demand == Demand::NotZero {
            candidates = retain(candidates, &mut |digit| {
                let (value, _) = evaluate(row, digit, NOTHING);
                step.modulus
                    .as_ref()
                    .map_or(value != 0.into(), |modulus| value.is_multiple_of(modulus))
            });
            if !step.tests_bounds || self.demand == Demand::NotZero {
                return candidates;
            }
        }
        candidates = within(row, step.is_linear, candidates, MOST);
        if self.demand == Demand::Zero {
            within(row, step.is_linear, candidates, LEAST)
        } else {
            candidates
        }
    }

    fn digest(&mut self, step: usize, digits: &[u8]) -> Option<i64> {
        let above = self.cells.get(step - 1).filter(|_| self.products.is_empty())?;
        let value = above.value_with(&digits[self.steps[step - 1].unknown].into());
        if let Some(word) = value.as_word() {
            return Some(word);
        }
        // A long sum has only a few different carries at each step, so they can be numbered.
        let seen = &mut self.steps[step].seen;
        let number = seen.iter().position(|other| *other == value).unwrap_or(seen.len());
        if number == seen.len() && number < MOST_SEEN {
            seen.push(value);
        }
        (number < MOST_SEEN).then_some(number as i64)
    }
}
