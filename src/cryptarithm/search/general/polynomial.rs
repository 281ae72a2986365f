//! Prunes a polynomial in the digits from both ends.
//!
//! From the right: the unknowns still to choose change it by multiples of some power of the base,
//! so an equation must already hold modulo that power. From the left: every factor of a product is
//! a word, never negative, so the smallest and largest words give bounds.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::Signed;

use super::{Constraint, Influence, Profile, algebra::Terms, ends, number::Number, retain};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet, Symbol, UnknownId},
    search::walk::Trail,
};

/// Bounds are tested again once a step narrows them by this share or more.
const WORTHWHILE_NARROWING: f64 = 0.1;
const MOST_SEEN: usize = 200;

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
        #[cfg(not(target_arch = "wasm32"))]
        62..=125 => Polynomial::<i128>::boxed(terms, demand, base),
        _ => Polynomial::<BigInt>::boxed(terms, demand, base),
    }
}

/// A weighted total of digits, plus a constant.
struct Form<N> {
    constant: N,
    weights: Vec<(UnknownId, N)>,
}

/// A form as one step sees it.
#[derive(Clone)]
struct Cell<N> {
    /// With the earlier digits put in, and 0 for the others.
    value: N,
    /// Of this step's unknown.
    weight: N,
    /// What the later unknowns add: nothing, the least, and the most.
    later: [N; 3],
}

impl<N: Number> Cell<N> {
    #[inline(always)]
    fn value_with(&self, digit: &N) -> N {
        self.value.plus(&self.weight.times(digit))
    }
}

const NOTHING: usize = 0;
const LEAST: usize = 1;
const MOST: usize = 2;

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
    /// The first is the linear part. The others are the factors of the products.
    forms: Vec<Form<N>>,
    /// Whether each product is subtracted, and its factors.
    products: Vec<(bool, Range<usize>)>,
    /// Each unknown, with the power of the base that divides all its weights.
    units: Vec<(UnknownId, N)>,
    steps: Vec<Step<N>>,
    /// A row of forms for each step.
    cells: Vec<Cell<N>>,
}

impl<N: Number> Form<N> {
    fn new() -> Self {
        Self { constant: 0.into(), weights: Vec::new() }
    }

    fn add_word(&mut self, symbols: &[Symbol], mut weight: N, base: u8) {
        for symbol in symbols.iter().rev() {
            match *symbol {
                Symbol::Digit(digit) => {
                    self.constant = self.constant.plus(&weight.times(&digit.into()))
                }
                Symbol::Unknown(unknown) => {
                    match self.weights.iter_mut().find(|w| w.0 == unknown) {
                        Some((_, total)) => *total = total.plus(&weight),
                        None => self.weights.push((unknown, weight.clone())),
                    }
                }
            }
            weight = weight.times(&base.into());
        }
    }

    fn weight(&self, unknown: UnknownId) -> N {
        let entry = self.weights.iter().find(|entry| entry.0 == unknown);
        entry.map_or(0.into(), |entry| entry.1.clone())
    }

    /// Its value with every digit in the middle of its domain.
    fn typical(&self, domains: &[DigitSet]) -> f64 {
        let signed = |value: &N| if *value < 0.into() { -value.size() } else { value.size() };
        self.weights.iter().fold(signed(&self.constant), |total, (unknown, weight)| {
            let (low, high) = ends(domains[*unknown]);
            total + signed(weight) * f64::from(low + high) / 2.0
        })
    }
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
                    let is_negative = term.coefficient.is_negative();
                    let mut scale =
                        if is_negative { N::from(0).minus(&coefficient) } else { coefficient };
                    products.push((is_negative, forms.len()..forms.len() + term.factors.len()));
                    for word in &term.factors {
                        let mut form = Form::new();
                        form.add_word(word, std::mem::replace(&mut scale, 1.into()), base);
                        forms.push(form);
                    }
                }
            }
        }
        let mut units: Vec<(UnknownId, N)> = Vec::new();
        for form in &mut forms {
            form.weights.retain(|(_, weight)| *weight != 0.into());
            for (unknown, weight) in &form.weights {
                let unit = power_dividing(weight, base);
                match units.iter_mut().find(|entry| entry.0 == *unknown) {
                    Some(entry) => entry.1 = unit.min(entry.1.clone()),
                    None => units.push((*unknown, unit)),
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
        Ok(Box::new(Self { demand, base, forms, products, units, steps: vec![], cells: vec![] }))
    }

    /// The value for this digit if the later unknowns add nothing, or a bound on it; and how fast
    /// that changes with the digit.
    #[inline(always)]
    fn evaluate(&self, row: &[Cell<N>], digit: u8, later: usize) -> (N, N) {
        let digit = digit.into();
        let form = |cell: &Cell<N>, later: usize| cell.value_with(&digit).plus(&cell.later[later]);
        let (mut value, mut slope) = (form(&row[0], later), row[0].weight.clone());
        for (is_negative, factors) in &self.products {
            let later = if *is_negative { [NOTHING, MOST, LEAST][later] } else { later };
            let mut product = N::from(1).minus(&(2 * u8::from(*is_negative)).into());
            let mut change = N::from(0);
            for cell in &row[factors.clone()] {
                let factor = form(cell, later);
                change = change.times(&factor).plus(&product.times(&cell.weight));
                product = product.times(&factor);
            }
            (value, slope) = (value.plus(&product), slope.plus(&change));
        }
        (value, slope)
    }

    /// The candidates whose bound on one side leaves room for zero.
    #[inline(always)]
    fn within(
        &self,
        row: &[Cell<N>],
        step: &Step<N>,
        candidates: DigitSet,
        side: usize,
    ) -> DigitSet {
        let allows = |bound: N| if side == LEAST { bound <= 0.into() } else { bound >= 0.into() };
        if step.is_linear && !candidates.is_empty() {
            let (start, slope) = self.evaluate(row, 0, side);
            retain(candidates, |digit| allows(start.plus(&slope.times(&digit.into()))))
        } else {
            retain(candidates, |digit| allows(self.evaluate(row, digit, side).0))
        }
    }
}

/// The largest power of the base that divides a weight, which is not zero.
fn power_dividing<N: Number>(weight: &N, base: u8) -> N {
    let (mut power, mut rest, divisor) = (N::from(1), weight.clone(), base.into());
    while rest.last_digit(base) == 0 {
        (power, rest) = (power.times(&divisor), rest.over(&divisor));
    }
    power
}

impl<N: Number> Constraint for Polynomial<N> {
    fn profile(&self, domains: &[DigitSet]) -> Profile {
        let is_equation = self.demand == Demand::Zero;
        let influence = |(unknown, unit): &(UnknownId, N)| {
            let unit = if is_equation { unit.size() } else { 1.0 };
            Influence { unknown: *unknown, spread: 0.0, unit }
        };
        let mut influences: Vec<_> = self.units.iter().map(influence).collect();
        let mut spread = |form: &Form<N>, scale: f64| {
            for (unknown, weight) in &form.weights {
                let (low, high) = ends(domains[*unknown]);
                if let Some(influence) = influences.iter_mut().find(|i| i.unknown == *unknown) {
                    influence.spread += weight.size() * scale * f64::from(high - low);
                }
            }
        };
        spread(&self.forms[0], 1.0);
        let mut typical = self.forms[0].typical(domains);
        for (is_negative, factors) in &self.products {
            let factors = &self.forms[factors.clone()];
            let size = |form: &Form<N>| form.typical(domains).max(0.5);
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
        let blank = Cell { value: zero(), weight: zero(), later: [zero(), zero(), zero()] };
        self.cells.clear();
        self.cells.resize(order.len() * width, blank);
        for (index, form) in self.forms.iter().enumerate() {
            let (mut least, mut most) = (zero(), zero());
            for (step, &unknown) in order.iter().enumerate().rev() {
                let (weight, (low, high)) = (form.weight(unknown), ends(domains[unknown]));
                let (low, high) = if weight < zero() { (high, low) } else { (low, high) };
                let later = [zero(), least.clone(), most.clone()];
                least = least.plus(&weight.times(&low.into()));
                most = most.plus(&weight.times(&high.into()));
                self.cells[step * width + index] =
                    Cell { value: form.constant.clone(), weight, later };
            }
        }
        self.steps.clear();
        let (mut later_unit, mut later_spread) = (None::<N>, 0.0);
        for (step, &unknown) in order.iter().enumerate().rev() {
            let own = self.units.iter().position(|entry| entry.0 == unknown).unwrap_or(0);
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
        let width = self.forms.len();
        trail.fuel -= N::FUEL * width as i64;
        let (above, row) = self.cells.split_at_mut(index * width);
        if let Some(before) = index.checked_sub(1) {
            let digit = trail.digits[self.steps[before].unknown].into();
            for (cell, above) in row.iter_mut().zip(&above[before * width..]) {
                cell.value = above.value_with(&digit);
            }
        }
        let (step, row) = (&self.steps[index], &self.cells[index * width..][..width]);
        if step.solves_column {
            let (start, slope) = self.evaluate(row, 0, NOTHING);
            let column = |value: N| value.over(&step.unit).last_digit(self.base);
            candidates = candidates & closing_digits(column(start), column(slope), self.base);
        }
        if let Some(modulus) = &step.modulus {
            candidates =
                retain(candidates, |d| self.evaluate(row, d, NOTHING).0.is_multiple_of(modulus));
        }
        match self.demand {
            _ if !step.tests_bounds || candidates.is_empty() => candidates,
            Demand::NotZero => retain(candidates, |d| self.evaluate(row, d, NOTHING).0 != 0.into()),
            Demand::NotNegative => self.within(row, step, candidates, MOST),
            Demand::Zero => self.within(row, step, self.within(row, step, candidates, MOST), LEAST),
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

/// The digits `d` for which `start + slope × d` ends in 0.
fn closing_digits(start: usize, slope: usize, base: u8) -> DigitSet {
    static DECIMAL: [[u16; 10]; 10] = {
        let (mut table, mut pair) = ([[0; 10]; 10], 0);
        while pair < 100 {
            let (slope, digit) = (pair / 10, pair % 10);
            table[(100 - slope * digit) % 10][slope] |= 1 << digit;
            pair += 1;
        }
        table
    };
    if base == 10 {
        return DigitSet(DECIMAL[start][slope].into());
    }
    let (mut total, base_size) = (start, usize::from(base));
    retain(DigitSet::below(base), |_| {
        let closes = total == 0;
        total += slope;
        total -= if total >= base_size { base_size } else { 0 };
        closes
    })
}
