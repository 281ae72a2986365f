//! Polynomials in letters and carries, with which the checker compares equations.

use std::collections::BTreeMap;

use num_bigint::BigInt;
use num_traits::Zero;

use crate::cryptarithm::{
    proof::{Atom, Column, Formula, Letter, Quantity, Subject},
    puzzle::{Place, Product, Symbol},
};

/// The coefficient of each product of quantities, kept sorted. The empty product is the constant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polynomial(BTreeMap<Vec<Quantity>, BigInt>);

/// Writes the parts of a proof as polynomials, with the known values put in.
#[derive(Clone, Copy)]
pub struct Algebra<'a> {
    pub subject: &'a Subject,
    pub known: &'a dyn Fn(Quantity) -> Option<i64>,
}

impl Polynomial {
    pub fn constant(value: impl Into<BigInt>) -> Self {
        let mut constant = Self::default();
        constant.add(Vec::new(), value.into());
        constant
    }

    fn add(&mut self, product: Vec<Quantity>, coefficient: BigInt) {
        let total = self.0.remove(&product).unwrap_or_default() + coefficient;
        if !total.is_zero() {
            self.0.insert(product, total);
        }
    }

    /// Adds `times` copies of the other.
    pub fn plus(mut self, times: i64, other: &Self) -> Self {
        for (product, coefficient) in &other.0 {
            self.add(product.clone(), times * coefficient);
        }
        self
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut result = Self::default();
        for (a, x) in &self.0 {
            for (b, y) in &other.0 {
                let mut product = [&a[..], b].concat();
                product.sort_unstable();
                result.add(product, x * y);
            }
        }
        result
    }

    /// Whether it is 0, or a multiple of the modulus, whatever the values.
    pub fn vanishes(&self, modulus: Option<i64>) -> bool {
        self.0.values().all(|coefficient| {
            modulus.is_some_and(|modulus| modulus != 0 && (coefficient % modulus).is_zero())
        })
    }

    pub fn without_constant(mut self) -> Self {
        self.0.remove(&Vec::new());
        self
    }

    /// Whether the two are multiples of each other, and not 0.
    pub fn is_proportional_to(&self, other: &Self) -> bool {
        let Some(((product, own), theirs)) = self.0.first_key_value().zip(other.0.values().next())
        else {
            return false;
        };
        other.0.contains_key(product)
            && self.times(&Self::constant(theirs.clone()))
                == other.times(&Self::constant(own.clone()))
    }

    pub fn with_exchanged(&self, a: Quantity, b: Quantity) -> Self {
        let mut result = Self::default();
        for (product, coefficient) in &self.0 {
            let exchange = |own: &Quantity| {
                if *own == a {
                    b
                } else if *own == b {
                    a
                } else {
                    *own
                }
            };
            let mut product: Vec<_> = product.iter().map(exchange).collect();
            product.sort_unstable();
            result.add(product, coefficient.clone());
        }
        result
    }
}

impl Algebra<'_> {
    pub fn quantity(self, quantity: impl Into<Quantity>) -> Polynomial {
        let quantity = quantity.into();
        let unknown = || Polynomial([(vec![quantity], 1.into())].into());
        (self.known)(quantity).map_or_else(unknown, Polynomial::constant)
    }

    pub fn symbol(self, symbol: Symbol) -> Polynomial {
        match symbol {
            Symbol::Digit(digit) => Polynomial::constant(digit),
            Symbol::Unknown(unknown) => self.quantity(Letter::new(unknown)),
        }
    }

    /// From symbols in reading order.
    pub fn number(self, symbols: impl Iterator<Item = Symbol>) -> Polynomial {
        symbols.fold(Polynomial::default(), |front, symbol| {
            self.symbol(symbol).plus(self.subject.base(), &front)
        })
    }

    /// Nothing if it has a part that is no school operation.
    pub fn formula(self, formula: &Formula) -> Option<Polynomial> {
        formula.0.iter().try_fold(Polynomial::default(), |sum, term| {
            let (mut times, mut product) =
                (if term.is_taken { -1i64 } else { 1 }, None::<Polynomial>);
            for atom in &term.atoms {
                let own = match atom {
                    Atom::Number(number) if let Some(more) = times.checked_mul(*number) => {
                        times = more;
                        continue;
                    }
                    Atom::Number(number) => Polynomial::constant(*number),
                    Atom::Unknown(quantity) => self.quantity(*quantity),
                    Atom::Word(symbols) => self.number(symbols.iter().copied()),
                    Atom::Side { .. } => return None,
                };
                product = Some(product.map_or_else(|| own.clone(), |so_far| so_far.times(&own)));
            }
            Some(sum.plus(times, &product.unwrap_or_else(|| Polynomial::constant(1))))
        })
    }

    /// The digits in one place of an operation, added up: on the left, and on the right.
    pub fn place(self, operation: usize, place: usize) -> [Polynomial; 2] {
        self.subject.operation(operation).column(place).map(|entries| {
            entries.iter().fold(Polynomial::default(), |sum, (digit, multiplier)| {
                let own = self.symbol(digit.symbol);
                sum.plus(
                    1,
                    &multiplier.map_or(own.clone(), |by| own.times(&self.symbol(by.symbol))),
                )
            })
        })
    }

    /// What a column adds, less what it writes and passes on.
    pub fn column(self, column: Column) -> Polynomial {
        let (subject, mut sum) = (self.subject, Polynomial::default());
        for place in subject.places(column).rev() {
            let [added, written] = self.place(column.operation, place);
            sum = added.plus(-1, &written).plus(subject.base(), &sum);
        }
        let carries =
            [(1, subject.carry_into(column)), (-subject.base(), subject.carry_out_of(column))];
        carries.into_iter().fold(sum, |sum, (times, carry)| match carry {
            Some(carry) => sum.plus(times, &self.quantity(carry)),
            None => sum,
        })
    }

    pub fn carries(self, operation: usize) -> Polynomial {
        let carries =
            self.subject.columns_of(operation).filter_map(|it| self.subject.carry_into(it));
        carries.fold(Polynomial::default(), |sum, carry| sum.plus(1, &self.quantity(carry)))
    }

    /// Its left side less its right, with each number cut to its last places.
    pub fn operation(self, index: usize, places: usize) -> Polynomial {
        let operation = self.subject.operation(index);
        self.products(&operation.left, places).plus(-1, &self.products(&operation.right, places))
    }

    /// A sum of products, with each number cut to its last places.
    pub fn products(self, products: &[Product], places: usize) -> Polynomial {
        let number = |number: &Vec<Place>| {
            self.number(number.iter().take(places).rev().map(|place| place.symbol))
        };
        products.iter().fold(Polynomial::default(), |sum, product| {
            sum.plus(
                1,
                &product
                    .iter()
                    .fold(Polynomial::constant(1), |so_far, own| so_far.times(&number(own))),
            )
        })
    }
}
