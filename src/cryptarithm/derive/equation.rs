//! What a step reasons on: a column, a whole operation, a relation found earlier, or a clause.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::cryptarithm::{
    proof::{Clause, Column, Letter, Quantity, letters_in},
    puzzle::{Cryptarithm, Place, Symbol, WordId},
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Factor {
    Single(Quantity),
    /// Places read as one number, in reading order: `FRY`, `4A7` or `594`.
    Block(Rc<[Symbol]>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term {
    pub coefficient: i64,
    pub factors: SmallVec<[Factor; 1]>,
}

/// The terms and the constant, added up, compared with 0. Those that are positive are written on
/// the left, and the others on the right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Equation {
    pub terms: Vec<Term>,
    pub constant: i64,
    pub sense: Sense,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sense {
    Equal,
    /// The sides leave the same remainder by this number.
    Congruent(i64),
    Less,
    AtMost,
    Unequal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    Column(Column, Equation),
    /// A whole operation, by its index.
    Operation(usize, Equation),
    /// The last places of an operation.
    Ending {
        operation: usize,
        places: usize,
        equation: Equation,
    },
    /// What an earlier step stated, such as `N = E + 1`.
    Relation(Equation),
    Clause(Clause),
}

impl Factor {
    pub fn of_symbols(symbols: &[Symbol]) -> Self {
        match symbols {
            [Symbol::Unknown(unknown)] => Letter::new(*unknown).into(),
            _ => Self::Block(symbols.into()),
        }
    }

    /// From places that start with the units.
    pub fn of_places(places: &[Place]) -> Self {
        Self::of_symbols(&places.iter().rev().map(|place| place.symbol).collect::<Vec<_>>())
    }

    pub fn of_word(puzzle: &Cryptarithm, word: WordId) -> Self {
        Self::of_symbols(&puzzle.words[word].symbols)
    }

    pub fn single(&self) -> Option<Quantity> {
        match self {
            Self::Single(quantity) => Some(*quantity),
            Self::Block(_) => None,
        }
    }

    /// In reading order, once for each place.
    pub fn quantities(&self) -> impl Iterator<Item = Quantity> + Clone {
        let symbols: &[Symbol] = if let Self::Block(symbols) = self { symbols } else { &[] };
        let letters = symbols.iter().filter_map(|symbol| symbol.unknown());
        self.single().into_iter().chain(letters.map(|unknown| Letter::new(unknown).into()))
    }

    /// In reading order. A carry has none.
    pub fn symbols(&self) -> Vec<Symbol> {
        match self {
            Self::Block(symbols) => symbols.to_vec(),
            Self::Single(quantity) => {
                quantity.letter().map(|letter| Symbol::Unknown(letter.id())).into_iter().collect()
            }
        }
    }

    pub fn places(&self) -> usize {
        if let Self::Block(symbols) = self { symbols.len() } else { 1 }
    }
}

impl<T: Into<Quantity>> From<T> for Factor {
    fn from(quantity: T) -> Self {
        Self::Single(quantity.into())
    }
}

impl Term {
    pub fn new(coefficient: i64, factor: impl Into<Factor>) -> Self {
        Self { coefficient, factors: SmallVec::from_buf([factor.into()]) }
    }

    /// The quantity of a term such as `2 × M`.
    #[inline(always)]
    pub fn single(&self) -> Option<Quantity> {
        if let [factor] = &self.factors[..] { factor.single() } else { None }
    }

    pub fn side(&self) -> Side {
        if self.coefficient > 0 { Side::Left } else { Side::Right }
    }

    pub fn quantities(&self) -> impl Iterator<Item = Quantity> + Clone {
        self.factors.iter().flat_map(Factor::quantities)
    }
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }

    pub fn sign(self) -> i64 {
        if self == Self::Left { 1 } else { -1 }
    }
}

impl Equation {
    /// Each once, in order of appearance.
    pub fn quantities(&self) -> Vec<Quantity> {
        let mut all = Vec::with_capacity(self.terms.len());
        for term in &self.terms {
            match term.single() {
                Some(quantity) => add_new(&mut all, quantity),
                None => term.quantities().for_each(|quantity| add_new(&mut all, quantity)),
            }
        }
        all
    }

    /// Whether each term is a different letter or carry, times a number.
    pub fn is_linear(&self) -> bool {
        // A bit for each quantity met spares nearly all the comparisons.
        let mut met = 0u64;
        for (index, term) in self.terms.iter().enumerate() {
            let Some(own) = term.single() else { return false };
            let bit = 1 << (own.index() % 64);
            if met & bit != 0 && self.terms[..index].iter().any(|other| other.single() == Some(own))
            {
                return false;
            }
            met |= bit;
        }
        true
    }

    pub fn terms_on(&self, side: Side) -> impl Iterator<Item = &Term> + Clone {
        self.terms.iter().filter(move |term| term.side() == side)
    }

    pub fn constant_on(&self, side: Side) -> i64 {
        (self.constant * side.sign()).max(0)
    }

    /// 0 unless the quantity has a term of its own.
    pub fn coefficient(&self, quantity: Quantity) -> i64 {
        let own = self.terms.iter().filter(|term| term.single() == Some(quantity));
        own.map(|term| term.coefficient).sum()
    }
}

impl Line {
    pub fn equation(&self) -> Option<&Equation> {
        match self {
            Self::Column(_, equation)
            | Self::Operation(_, equation)
            | Self::Ending { equation, .. }
            | Self::Relation(equation) => Some(equation),
            Self::Clause(_) => None,
        }
    }

    pub fn column(&self) -> Option<Column> {
        if let Self::Column(column, _) = self { Some(*column) } else { None }
    }

    pub fn quantities(&self, puzzle: &Cryptarithm) -> Vec<Quantity> {
        match self {
            Self::Clause(clause) => letters_in(puzzle, &clause.words(puzzle)),
            _ => self.equation().map(Equation::quantities).unwrap_or_default(),
        }
    }
}

fn add_new(all: &mut Vec<Quantity>, quantity: Quantity) {
    if all.iter().all(|known| known.index() != quantity.index()) {
        all.push(quantity);
    }
}
