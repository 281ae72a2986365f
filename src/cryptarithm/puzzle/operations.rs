//! One school operation, and its columns.

use super::{Comparison, Symbol, UnknownId, WordId};

/// Two sums of products, compared. Nothing is subtracted or divided.
#[derive(Clone, Debug, PartialEq)]
pub struct Operation {
    pub left: Vec<Product>,
    pub right: Vec<Product>,
    /// Never `Greater` or `AtLeast`: the sides are exchanged.
    pub comparison: Comparison,
    /// It was written as a subtraction or a division.
    pub reversed: bool,
    /// It was written with brackets or fractions, which are multiplied out.
    pub expanded: bool,
    /// It only writes a digit of a dividend again, lower down.
    pub is_brought_down: bool,
    pub carries_forbidden: bool,
    /// How many of its columns follow the point.
    pub decimals: usize,
    /// The word under the rule, and its place that is this operation's units.
    pub written_under: Option<(WordId, usize)>,
}

pub type Product = Vec<Number>;

/// A word, a part of one or a constant, units first.
pub type Number = Vec<Place>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub symbol: Symbol,
    /// Where it is written: a word and a place in it.
    pub at: Option<(WordId, usize)>,
}

/// What one term puts in a column: a digit, times the multiplier if it has one.
pub type Entry = (Place, Option<Place>);

/// The zero that shifts a row, and is not written.
pub(super) const PADDING: Place = Place { symbol: Symbol::Digit(0), at: None };

impl Place {
    pub fn unknown(self) -> Option<UnknownId> {
        self.symbol.unknown()
    }
}

impl Operation {
    pub(super) fn new(left: Vec<Product>, comparison: Comparison, right: Vec<Product>) -> Self {
        let weight = |side: &[Product]| (side.iter().any(|product| product.len() > 1), side.len());
        let (left, comparison, right) = match comparison {
            Comparison::Greater => (right, Comparison::Less, left),
            Comparison::AtLeast => (right, Comparison::AtMost, left),
            Comparison::Equal if weight(&left) < weight(&right) => (right, comparison, left),
            _ => (left, comparison, right),
        };
        Self {
            left,
            right,
            comparison,
            reversed: false,
            expanded: false,
            is_brought_down: false,
            carries_forbidden: false,
            decimals: 0,
            written_under: None,
        }
    }

    /// The right side of an equation, when it is one number.
    pub fn result(&self) -> Option<&Number> {
        match &self.right[..] {
            [product] if product.len() == 1 && self.comparison == Comparison::Equal => {
                product.first()
            }
            _ => None,
        }
    }

    pub fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.left.iter().chain(&self.right).flatten()
    }

    /// One of its numbers, with this decimal mark and a text for each place.
    pub fn spelt(&self, number: &[Place], mark: &str, text: impl Fn(Place) -> String) -> String {
        let mark = |place: usize| if place > 0 && place == self.decimals { mark } else { "" };
        number.iter().enumerate().rev().map(|(place, &own)| text(own) + mark(place)).collect()
    }

    pub fn is_sum(&self) -> bool {
        self.left.iter().chain(&self.right).all(|product| product.len() == 1)
    }

    /// Whether it was written `a − b = c`, and is held as `b + c = a`.
    pub fn is_difference(&self) -> bool {
        self.reversed
            && !self.expanded
            && self.is_sum()
            && self.left.len() == 2
            && self.result().is_some()
    }

    /// How many columns a pupil would work through: none, unless it is an equation whose only
    /// products are on the left and by a single digit.
    pub fn width(&self) -> usize {
        let width = |product: &Product| {
            Some(in_columns(product)?).map(|(number, _, shift)| number.len() + shift)
        };
        if self.comparison != Comparison::Equal
            || self.right.iter().any(|product| product.len() > 1)
        {
            return 0;
        }
        self.left
            .iter()
            .chain(&self.right)
            .try_fold(0, |widest, product| Some(width(product)?.max(widest)))
            .unwrap_or(0)
    }

    /// What stands in a column, on the left and on the right.
    pub fn column(&self, place: usize) -> [Vec<Entry>; 2] {
        let entry = |product: &Product| {
            let (number, multiplier, shift) = in_columns(product)?;
            let digit = *number.get(place.checked_sub(shift)?)?;
            (digit != PADDING).then_some((digit, multiplier))
        };
        [&self.left, &self.right].map(|side| side.iter().filter_map(entry).collect())
    }

    /// In a solution, what each column receives from the one on its right, from the tens on.
    pub fn carries(&self, digits: &[u8], base: i64) -> impl Iterator<Item = i64> {
        let digit = |place: Place| i64::from(place.symbol.digit(digits));
        let value = move |&(own, by): &Entry| digit(own) * by.map_or(1, digit);
        (1..self.width()).scan(0, move |carry, place| {
            let [added, written] =
                self.column(place - 1).map(|side| side.iter().map(value).sum::<i64>());
            *carry = (*carry + added - written) / base;
            Some(*carry)
        })
    }
}

/// A product as a number, a one-digit multiplier and a shift: `AB × 30` is AB, 3 and one place.
fn in_columns(product: &Product) -> Option<(&Number, Option<Place>, usize)> {
    let lone_digit = |number: &Number| {
        let (top, below) = number.split_last()?;
        let multiplier = (top.symbol != Symbol::Digit(1) || below.is_empty()).then_some(*top);
        below
            .iter()
            .all(|place| place.symbol == Symbol::Digit(0))
            .then_some((multiplier, below.len()))
    };
    match &product[..] {
        [number] => Some((number, None, 0)),
        [a, b] => [(a, b), (b, a)].into_iter().find_map(|(number, by)| {
            lone_digit(by).map(|(multiplier, shift)| (number, multiplier, shift))
        }),
        _ => None,
    }
}
