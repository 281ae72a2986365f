//! What a technique sees: the values still possible, with a few of them being tried.

use smallvec::SmallVec;

use super::{
    equation::{Equation, Factor, Sense, Term},
    pace::Pace,
};
use crate::cryptarithm::{
    proof::{Fact, Letter, Quantity, Subject, Values, Way},
    puzzle::Symbol,
};

pub struct Sight<'a> {
    pub subject: &'a Subject,
    pub values: &'a [Values],
    /// Pairs of interchangeable letters, of which the first is taken to be the smaller.
    pub orders: &'a [[Letter; 2]],
    pub pace: &'a Pace,

    pub tried: Way,
}

type Visit<'a> = dyn FnMut(&[(Quantity, i64)]) -> Option<()> + 'a;

/// What is left of an equation once the known values are put in.
pub struct Rest<'a> {
    /// Each unknown factor that stands alone in its terms, with its coefficient.
    pub terms: SmallVec<[(&'a Factor, i64); 8]>,
    pub constant: i64,
    /// Some term still multiplies unknown factors, and is not in `terms`.
    pub has_products: bool,
}

impl Sight<'_> {
    pub fn known(&self, quantity: Quantity) -> Option<i64> {
        self.possible(quantity).single().or_else(|| self.tried_for(quantity))
    }

    #[inline(always)]
    fn tried_for(&self, quantity: Quantity) -> Option<i64> {
        let index = quantity.index();
        self.tried.iter().find(|tried| tried.0.index() == index).map(|tried| tried.1)
    }

    /// The same sight, with these values being tried and no others.
    pub fn trying(&self, way: &[(Quantity, i64)]) -> Self {
        Self { tried: Way::from_slice(way), ..*self }
    }

    /// Before any value is tried.
    pub fn possible(&self, quantity: Quantity) -> Values {
        self.values[quantity.index()]
    }

    /// The digits that the letters being tried take from this one.
    pub fn taken_from(&self, quantity: Quantity) -> Values {
        let mut taken = Values::NONE;
        for &(rival, digit) in &self.tried {
            if self.subject.must_differ(rival, quantity) {
                taken = taken | Values::only(digit);
            }
        }
        taken
    }

    pub fn fact(&self, quantity: Quantity) -> Fact {
        Fact::new(quantity, self.possible(quantity))
    }

    /// The premises that put the known values in.
    pub fn known_facts(&self, quantities: &[Quantity]) -> Vec<Fact> {
        let facts = quantities.iter().map(|&quantity| self.fact(quantity));
        facts.filter(|fact| fact.values.len() == 1).collect()
    }

    pub fn unknown(
        &self,
        quantities: impl IntoIterator<Item = Quantity>,
    ) -> SmallVec<[Quantity; 8]> {
        let mut unknown = SmallVec::new();
        for quantity in quantities {
            if self.known(quantity).is_none() && !unknown.contains(&quantity) {
                unknown.push(quantity);
            }
        }
        unknown
    }

    pub fn value(&self, factor: &Factor) -> Option<i64> {
        match factor {
            Factor::Single(quantity) => self.known(*quantity),
            Factor::Block(symbols) => symbols.iter().try_fold(0, |value, symbol| {
                let digit = match *symbol {
                    Symbol::Digit(digit) => digit.into(),
                    Symbol::Unknown(unknown) => self.known(Letter::new(unknown).into())?,
                };
                Some(value * self.subject.base() + digit)
            }),
        }
    }

    /// A term's coefficient times its known factors, and its other factors.
    pub fn split_term<'t>(&self, term: &'t Term) -> (i64, SmallVec<[&'t Factor; 2]>) {
        let (mut coefficient, mut unknown) = (term.coefficient, SmallVec::new());
        for factor in &term.factors {
            match self.value(factor) {
                Some(value) => coefficient *= value,
                None => unknown.push(factor),
            }
        }
        (coefficient, unknown)
    }

    pub fn rest<'e>(&self, equation: &'e Equation) -> Rest<'e> {
        let mut rest =
            Rest { terms: SmallVec::new(), constant: equation.constant, has_products: false };
        for term in &equation.terms {
            // As `split_term`, without a list: every trial comes through here.
            let (mut coefficient, mut unknown, mut is_product) = (term.coefficient, None, false);
            for factor in term.factors.as_slice() {
                match self.value(factor) {
                    Some(value) => coefficient *= value,
                    None => is_product |= unknown.replace(factor).is_some(),
                }
            }
            match unknown {
                None => rest.constant += coefficient,
                Some(_) if coefficient == 0 => {}
                Some(_) if is_product => rest.has_products = true,
                Some(factor) => match rest.terms.iter_mut().find(|other| other.0 == factor) {
                    Some(other) => other.1 += coefficient,
                    None => rest.terms.push((factor, coefficient)),
                },
            }
        }
        match equation.sense {
            Sense::Congruent(modulus) => rest.terms.retain(|term| term.1 % modulus != 0),
            _ => rest.terms.retain(|term| term.1 != 0),
        }
        rest
    }

    /// Whether this value, beside those being tried, keeps interchangeable letters in order.
    pub fn is_in_order(&self, quantity: Quantity, value: i64) -> bool {
        let tried = |letter: Letter| self.tried_for(letter.into());
        self.orders.iter().all(|&[low, high]| match quantity.letter() {
            Some(letter) if letter == low => tried(high).is_none_or(|high| value < high),
            Some(letter) if letter == high => tried(low).is_none_or(|low| low < value),
            _ => true,
        })
    }

    /// Two interchangeable letters whose values being tried are the wrong way round.
    pub fn broken_order(&self) -> Option<[Letter; 2]> {
        let tried = |letter: Letter| self.tried_for(letter.into());
        let is_broken =
            |&[low, high]: &[Letter; 2]| tried(low).zip(tried(high)).is_some_and(|(a, b)| a > b);
        self.orders.iter().copied().find(is_broken)
    }

    /// Whether a solution belongs to this case: by its digits, its carries and its order.
    pub fn allows(&self, digits: &[u8]) -> bool {
        let mut values = self.subject.values_in(digits).into_iter();
        self.orders.iter().all(|[low, high]| digits[low.id()] < digits[high.id()])
            && values.all(|(quantity, value)| self.possible(quantity).contains(value))
    }

    /// Every way to give values to the quantities, unless there are more than `most`.
    pub fn ways(&self, quantities: &[Quantity], most: usize) -> Option<Vec<Way>> {
        let mut ways = Vec::new();
        self.each_way(quantities, &mut |way| {
            (ways.len() < most).then(|| ways.push(Way::from_slice(way)))
        })?;
        Some(ways)
    }

    /// Stops as soon as `visit` gives nothing.
    pub fn each_way(&self, quantities: &[Quantity], visit: &mut Visit) -> Option<()> {
        self.trying(&self.tried).extend(quantities, visit)
    }

    fn extend(&mut self, quantities: &[Quantity], visit: &mut Visit) -> Option<()> {
        let Some((&next, others)) = quantities.split_first() else { return visit(&self.tried) };
        for value in (self.possible(next) - self.taken_from(next)).iter() {
            if self.is_in_order(next, value) {
                self.tried.push((next, value));
                self.extend(others, visit)?;
                self.tried.pop();
            }
        }
        Some(())
    }

    /// The number of ways, if no digit were taken by another.
    pub fn combinations(&self, quantities: &[Quantity]) -> usize {
        quantities.iter().fold(1, |count, &each| count.saturating_mul(self.possible(each).len()))
    }

    /// A digit for each letter, with 0 for those that are unknown.
    pub fn digits(&self) -> Vec<u8> {
        self.subject.letters().map(|letter| self.known(letter.into()).unwrap_or(0) as u8).collect()
    }
}

impl Rest<'_> {
    pub fn letter_count(&self) -> usize {
        self.terms.iter().filter(|term| term.0.single().is_none_or(Quantity::is_letter)).count()
    }
}
