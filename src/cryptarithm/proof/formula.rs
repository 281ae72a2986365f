//! Mathematics as a reader sees it: what is checked is what is shown, term by term.

use std::rc::Rc;

use super::quantity::{Carry, Letter, Quantity, each_once};
use crate::cryptarithm::puzzle::Symbol;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Atom {
    /// In base ten, and never negative.
    Number(i64),
    Unknown(Quantity),
    /// Places read as one number in the puzzle's base: `FRY`, `4A7` or `594`.
    Word(Rc<[Symbol]>),
    /// A side of a relation that is no school operation, in letters or with these digits.
    Side {
        relation: usize,
        side: usize,
        digits: Option<Rc<[u8]>>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Product {
    pub is_taken: bool,
    pub atoms: Vec<Atom>,
}

/// A sum. With no term, it is 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Formula(pub Vec<Product>);

/// How a left side stands to a right side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Equal,
    Less,
    AtMost,
    Greater,
    Unequal,
    /// The two leave the same remainder by this number.
    Leaves(i64),
    /// A column: the left ends in the right, and the rest is this carry.
    Passes(Carry),
    /// A column of a subtraction: the left makes the right, once it has borrowed this.
    Borrows(Carry),
}

impl Atom {
    /// A number in the puzzle's base.
    pub fn numeral(value: i64, base: i64) -> Self {
        if base == 10 || value < base.min(10) {
            return Self::Number(value);
        }
        let rests = std::iter::successors(Some(value), |it| Some(it / base).filter(|&it| it > 0));
        let digits: Vec<_> = rests.map(|rest| Symbol::Digit((rest % base) as u8)).collect();
        Self::Word(digits.into_iter().rev().collect())
    }

    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        let symbols: &[Symbol] = if let Self::Word(symbols) = self { symbols } else { &[] };
        let lone = if let Self::Unknown(quantity) = self { Some(*quantity) } else { None };
        let letters = symbols.iter().filter_map(|symbol| symbol.unknown());
        lone.into_iter().chain(letters.map(|unknown| Letter::new(unknown).into()))
    }

    pub fn value(&self, base: i64, of: &impl Fn(Quantity) -> Option<i64>) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Unknown(quantity) => of(*quantity),
            Self::Word(symbols) => symbols.iter().try_fold(0i64, |front, symbol| {
                let last = match *symbol {
                    Symbol::Digit(digit) => digit.into(),
                    Symbol::Unknown(unknown) => of(Letter::new(unknown).into())?,
                };
                front.checked_mul(base)?.checked_add(last)
            }),
            Self::Side { .. } => None,
        }
    }

    pub fn with(&self, base: i64, of: &impl Fn(Quantity) -> Option<i64>) -> Self {
        match self {
            Self::Unknown(quantity) => of(*quantity).map_or(self.clone(), Self::Number),
            Self::Word(symbols) => {
                // A digit past 9 is written as a letter, so it waits until no letter is left.
                let is_whole = self.value(base, of).is_some();
                let put = |symbol: &Symbol| {
                    let digit = of(Letter::new(symbol.unknown()?).into())?;
                    (is_whole || digit < 10).then_some(Symbol::Digit(digit as u8))
                };
                Self::Word(symbols.iter().map(|it| put(it).unwrap_or(*it)).collect())
            }
            Self::Number(_) | Self::Side { .. } => self.clone(),
        }
    }
}

impl<T: Into<Quantity>> From<T> for Atom {
    fn from(quantity: T) -> Self {
        Self::Unknown(quantity.into())
    }
}

impl Product {
    /// A negative number among the atoms gives its sign to the product.
    pub fn new(atoms: impl IntoIterator<Item = Atom>) -> Self {
        let mut product = Self { is_taken: false, atoms: atoms.into_iter().collect() };
        for atom in &mut product.atoms {
            if let Atom::Number(number @ ..0) = atom {
                (*number, product.is_taken) = (-*number, !product.is_taken);
            }
        }
        product
    }

    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        self.atoms.iter().flat_map(Atom::quantities)
    }

    pub fn value(&self, base: i64, of: &impl Fn(Quantity) -> Option<i64>) -> Option<i64> {
        let sign: i64 = if self.is_taken { -1 } else { 1 };
        self.atoms.iter().try_fold(sign, |so_far, atom| so_far.checked_mul(atom.value(base, of)?))
    }
}

impl Formula {
    pub fn of(atom: impl Into<Atom>) -> Self {
        Self::product([atom.into()])
    }

    pub fn number(value: i64) -> Self {
        Self::of(Atom::Number(value))
    }

    pub fn product(atoms: impl IntoIterator<Item = Atom>) -> Self {
        Self(vec![Product::new(atoms)])
    }

    pub fn plus(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn minus(self, mut other: Self) -> Self {
        other.0.iter_mut().for_each(|term| term.is_taken ^= true);
        self.plus(other)
    }

    pub fn keeping(&self, is_kept: impl Fn(&Product) -> bool) -> Self {
        Self(self.0.iter().filter(|term| is_kept(term)).cloned().collect())
    }

    /// The one atom that it consists of.
    pub fn lone(&self) -> Option<&Atom> {
        match &self.0[..] {
            [Product { is_taken: false, atoms }] if atoms.len() == 1 => atoms.first(),
            _ => None,
        }
    }

    pub fn lone_unknown(&self) -> Option<Quantity> {
        if let Atom::Unknown(quantity) = self.lone()? { Some(*quantity) } else { None }
    }

    pub fn atoms(&self) -> impl Iterator<Item = &Atom> {
        self.0.iter().flat_map(|term| &term.atoms)
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        each_once(self.0.iter().flat_map(Product::quantities))
    }

    pub fn has_products(&self) -> bool {
        self.0.iter().any(|term| term.atoms.len() > 1)
    }

    pub fn has_words(&self) -> bool {
        self.atoms().any(|atom| matches!(atom, Atom::Word(_) | Atom::Side { .. }))
    }

    pub fn value_with(&self, base: i64, of: &impl Fn(Quantity) -> Option<i64>) -> Option<i64> {
        self.0.iter().try_fold(0i64, |sum, term| sum.checked_add(term.value(base, of)?))
    }

    /// Nothing while it has an unknown.
    pub fn value(&self, base: i64) -> Option<i64> {
        self.value_with(base, &|_| None)
    }

    /// With some values put in, and nothing worked out.
    pub fn with(&self, base: i64, of: &impl Fn(Quantity) -> Option<i64>) -> Self {
        let put = |term: &Product| {
            let put = Product::new(term.atoms.iter().map(|atom| atom.with(base, of)));
            Product { is_taken: put.is_taken != term.is_taken, ..put }
        };
        Self(self.0.iter().map(put).collect())
    }
}
