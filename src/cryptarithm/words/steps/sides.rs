//! The two sides of a column, as they are written in a sentence.

use super::phrases::number;
use crate::cryptarithm::{
    proof::{Column, Equation, Quantity, Subject, Values},
    puzzle::{Entry, Place, Symbol},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Atom {
    Number(i32),
    Open(Quantity),
}

/// A product of atoms.
pub type Item = Vec<Atom>;

#[derive(Clone, Default, PartialEq)]
pub struct Sides {
    pub left: Vec<Item>,
    /// Without what is carried out.
    pub right: Vec<Item>,
}

fn coefficient(item: &Item) -> i32 {
    item.iter().map(|atom| if let Atom::Number(value) = atom { *value } else { 1 }).product()
}

pub fn open_in(item: &Item) -> Vec<Quantity> {
    let mut open: Vec<Quantity> = item
        .iter()
        .filter_map(|atom| if let Atom::Open(quantity) = atom { Some(*quantity) } else { None })
        .collect();
    if open.first() > open.last() {
        open.reverse();
    }
    open
}

fn item(coefficient: i32, open: &[Quantity]) -> Item {
    let shown = (coefficient != 1 || open.is_empty()).then_some(Atom::Number(coefficient));
    shown.into_iter().chain(open.iter().map(|&quantity| Atom::Open(quantity))).collect()
}

pub fn is_known(side: &[Item]) -> bool {
    side.iter().all(|item| open_in(item).is_empty())
}

pub fn mentions(side: &[Item], quantity: Quantity) -> bool {
    side.iter().any(|item| item.contains(&Atom::Open(quantity)))
}

pub fn total(side: &[Item], at: &dyn Fn(Quantity) -> i32) -> i32 {
    side.iter()
        .map(|item| coefficient(item) * open_in(item).into_iter().map(at).product::<i32>())
        .sum()
}

pub fn show(side: &[Item], symbol: &dyn Fn(Quantity) -> String) -> String {
    let mut text = String::new();
    for item in side {
        let atoms: Vec<String> = item
            .iter()
            .map(|atom| match *atom {
                Atom::Number(value) => number(value),
                Atom::Open(quantity) => symbol(quantity),
            })
            .collect();
        let product = atoms.join(" × ");
        text += &match product.strip_prefix('−') {
            _ if text.is_empty() => product,
            Some(taken) => [" − ", taken.strip_prefix("1 × ").unwrap_or(taken)].concat(),
            None => [" + ", &product].concat(),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}

/// Adds up like items: letters first, then the number, then the carry.
fn gathered(subject: &Subject, side: &[Item]) -> Vec<(i32, Vec<Quantity>)> {
    let mut terms: Vec<(i32, Vec<Quantity>)> = Vec::new();
    let rank = |open: &[Quantity]| {
        open.first().map_or(1, |&quantity| if subject.is_carry(quantity) { 2 } else { 0 })
    };
    for (coefficient, open) in side.iter().map(|item| (coefficient(item), open_in(item))) {
        match terms.iter_mut().find(|term| term.1 == open) {
            Some(term) => term.0 += coefficient,
            None => terms.insert(
                terms.iter().filter(|term| rank(&term.1) <= rank(&open)).count(),
                (coefficient, open),
            ),
        }
    }
    terms
}

fn items(terms: Vec<(i32, Vec<Quantity>)>) -> Vec<Item> {
    terms.iter().filter(|term| term.0 != 0).map(|term| item(term.0, &term.1)).collect()
}

impl Sides {
    /// The column as it stands, with the known digits put in. A carry of 0 is not written.
    pub fn of_column(subject: &Subject, column: Column, values: &[Values]) -> Self {
        let known = |quantity: Quantity| {
            values[quantity].single().map_or(Atom::Open(quantity), Atom::Number)
        };
        let atom = |place: Place| match place.symbol {
            Symbol::Unknown(unknown) => known(unknown),
            Symbol::Digit(digit) => Atom::Number(digit.into()),
        };
        let side = |entries: Vec<Entry>| -> Vec<Item> {
            entries
                .into_iter()
                .map(|(digit, by)| [Some(digit), by].into_iter().flatten().map(atom).collect())
                .collect()
        };
        let [mut left, right] = subject.operation(column.operation).column(column.place).map(side);
        left.extend(
            Some(known(subject.carry_into(column)))
                .filter(|&carry| carry != Atom::Number(0))
                .map(|carry| vec![carry]),
        );
        Self { left, right }
    }

    /// An equation with nothing subtracted, leaving out the quantity `out`.
    pub fn of_equation(subject: &Subject, equation: &Equation, out: Option<Quantity>) -> Self {
        let mut sides = [Vec::new(), Vec::new()];
        let terms = equation.terms.iter().filter(|term| Some(term.quantity) != out);
        let terms = terms.map(|term| {
            (term.coefficient, [Some(term.quantity), term.times].into_iter().flatten().collect())
        });
        for (coefficient, open) in terms.chain([(equation.constant, Vec::new())]) {
            sides[usize::from(coefficient < 0)].push(item(coefficient.abs(), &open));
        }
        let [left, right] = sides.map(|side| items(gathered(subject, &side)));
        Self { left, right }
    }

    /// Everything on the left, for a total that is a multiple of something.
    pub fn on_the_left(mut self) -> Self {
        self.left
            .extend(self.right.drain(..).map(|taken| item(-coefficient(&taken), &open_in(&taken))));
        self
    }

    pub fn gathered(&self, subject: &Subject) -> Self {
        Self {
            left: items(gathered(subject, &self.left)),
            right: items(gathered(subject, &self.right)),
        }
    }

    /// Nothing unless a letter stands on both sides, or is multiplied by 0.
    pub fn cancelled(&self, subject: &Subject) -> Option<Self> {
        let (mut left, mut right) = (gathered(subject, &self.left), gathered(subject, &self.right));
        let mut cancels = left.iter().any(|term| term.0 == 0 && !term.1.is_empty());
        for term in left.iter_mut().filter(|term| !term.1.is_empty()) {
            if let Some(other) = right.iter_mut().find(|other| other.1 == term.1) {
                let common = term.0.min(other.0);
                (term.0, other.0, cancels) = (term.0 - common, other.0 - common, true);
            }
        }
        cancels.then(|| Self { left: items(left), right: items(right) })
    }

    /// The right side with the tens that are carried out: `10 + E`, or `12`.
    pub fn right_with(&self, tens: i32) -> Vec<Item> {
        let open = self.right.iter().filter(|item| !open_in(item).is_empty()).cloned();
        let known = tens + total(&self.right, &|_| 0);
        (known != 0).then(|| item(known, &[])).into_iter().chain(open).collect()
    }

    /// An exact equation at its plainest: `N = E + 1` or `D + E = 12`.
    pub fn as_relation(
        &self,
        subject: &Subject,
        tens: i32,
        symbol: &dyn Fn(Quantity) -> String,
    ) -> String {
        let sides = self.cancelled(subject).unwrap_or_else(|| self.gathered(subject));
        let excess = total(&sides.left, &|_| 0) - total(&sides.right, &|_| 0) - tens;
        let [mut left, mut right] = [sides.left, sides.right].map(|side| {
            side.into_iter().filter(|item| !open_in(item).is_empty()).collect::<Vec<_>>()
        });
        if excess != 0 {
            if excess > 0 { &mut left } else { &mut right }.push(item(excess.abs(), &[]));
        }
        let is_alone =
            |side: &[Item]| matches!(side, [only] if matches!(only[..], [Atom::Open(_)]));
        if is_alone(&right) && !is_alone(&left) || is_known(&left) {
            std::mem::swap(&mut left, &mut right);
        }
        show(&left, symbol) + " = " + &show(&right, symbol)
    }

    pub fn open_letters(&self, subject: &Subject) -> Vec<Quantity> {
        let sides = self.cancelled(subject).unwrap_or_else(|| self.gathered(subject));
        sides
            .left
            .iter()
            .chain(&sides.right)
            .flat_map(open_in)
            .filter(|&quantity| !subject.is_carry(quantity))
            .collect()
    }
}
