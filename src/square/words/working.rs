//! The calculations of one step, in as much detail as its sentence has room for.

use super::{
    calculation::{Term, chain, shared},
    names::Wording,
};
use crate::square::{
    proof::{Board, Relation, Rule, Step},
    puzzle::{GENERAL_FORM, Law, Number, Slot, Value},
};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Everything,
    /// Known cells are added up before they are quoted.
    Subtotals,
    Result,
}

/// One side of an equation.
pub struct Side {
    /// Markup for the calculation.
    pub written: String,
    /// What its known slots come to.
    pub total: String,
}

/// A step that uses a rule, and the board on which it is made.
pub struct Working<'a> {
    pub wording: Wording<'a>,
    pub board: &'a Board<'a>,
    pub step: &'a Step,
    pub relation: &'a Relation,
    pub detail: Detail,
}

impl Working<'_> {
    pub fn cited(&self, slot: Slot) -> Option<&Value> {
        self.step.cites.iter().find(|cite| cite.0 == slot).map(|cite| &cite.1)
    }

    /// What the slot, taken as many times as the relation takes it, must come to.
    pub fn lacking(&self, slot: Slot) -> Value {
        let sign = Number::of(self.relation.weight(slot).signum());
        self.wording.square.law.scale(&sign, &self.board.lacking(self.relation))
    }

    /// Slots with their values, and `□` for the one to find. Additions come before subtractions.
    fn terms(&self, slots: &[(Slot, i64)]) -> Vec<Term> {
        let (wording, square) = (self.wording, self.wording.square);
        let mut terms = Vec::new();
        for sign in [1, -1] {
            let mut subtotal = None;
            for &(slot, times) in slots.iter().filter(|term| term.1.signum() == sign) {
                let cell = (slot < square.cell_count()).then_some(slot);
                let text = match (self.cited(slot), square.label(slot)) {
                    (Some(value), _) if self.detail >= Detail::Subtotals && cell.is_some() => {
                        let before = subtotal.unwrap_or(square.law.neutral());
                        subtotal = Some(square.law.join(&before, &Number::of(times.abs()), value));
                        continue;
                    }
                    (Some(value), _) => wording.show(value),
                    (None, Some(letter)) => square.letters[letter].clone(),
                    (None, None) => String::from(if square.asked == [slot] { "?" } else { "□" }),
                };
                terms.push(Term { times, text, cell });
            }
            terms.extend(subtotal.map(|subtotal| Term::new(sign, wording.show(&subtotal))));
        }
        terms
    }

    pub fn sides(&self) -> [Side; 2] {
        let (square, relation) = (self.wording.square, self.relation);
        let [left, right] = relation.sides(square);
        [(left, None), (right, Some(&relation.constant))].map(|(slots, constant)| {
            let constant = constant.map(|constant| self.board.letters.apply(constant));
            let mut total = constant.unwrap_or(square.law.neutral());
            for &(slot, weight) in &slots {
                if let Some(value) = self.cited(slot) {
                    total = square.law.join(&total, &Number::of(weight), value);
                }
            }
            let total = square.show(&total);
            let written = if slots.is_empty() {
                total.clone()
            } else {
                chain(square.law, &self.terms(&slots))
            };
            Side { written, total }
        })
    }

    /// `15 + 50 + 25 = 90`
    pub fn worked(&self, side: &Side) -> String {
        if self.detail == Detail::Result || crate::markup::unmarked(&side.written) == side.total {
            return side.total.clone();
        }
        format!("{} = {}", side.written, side.total)
    }

    pub fn equation(&self) -> String {
        let [left, right] = self.sides();
        format!("{} = {}", left.written, right.written)
    }

    /// The calculation that gives `slot`.
    pub fn calculation(&self, slot: Slot) -> String {
        let (wording, square, relation) = (self.wording, self.wording.square, self.relation);
        let weight = relation.weight(slot);
        let others = relation.terms.iter().filter(|term| term.0 != slot);
        let others: Vec<_> =
            others.map(|&(other, times)| (other, -times * weight.signum())).collect();
        let terms = match relation.rule {
            Rule::Total => vec![Term::new(1, wording.show(&relation.constant))],
            Rule::Combination(_) => Self { detail: Detail::Subtotals, ..*self }.terms(&others),
            Rule::General(_) => {
                let values = &self.board.letters.values[square.letters.len()..];
                let terms = GENERAL_FORM[slot].into_iter().zip(values).filter(|term| term.0 != 0);
                terms.map(|(times, value)| Term::new(times, wording.show(value))).collect()
            }
            Rule::Crossing(..) => match self.nearest_first(&others) {
                Some(calculation) => return calculation,
                None => self.terms(&others),
            },
            Rule::Line(_) | Rule::Centre | Rule::Opposite(_) | Rule::Corner(_) => {
                self.terms(&others)
            }
        };
        shared(square.law, &terms, weight.abs())
    }

    /// `a + b − c` as `a + (b − c)` or `a − (c − b)`, where `b` is the nearer to `c`: the figures stay small.
    fn nearest_first(&self, slots: &[(Slot, i64)]) -> Option<String> {
        let mut terms = self.terms(slots);
        let number = |term: &Term| self.cited(term.cell?)?.number();
        let [first, second, taken] = &terms[..] else { return None };
        let distance = |term: &Term| Some((number(term)? - number(taken)?).abs());
        let is_first_nearer = distance(first)? < distance(second)?;
        let is_above = number(if is_first_nearer { first } else { second })? >= number(taken)?;
        terms.swap(0, usize::from(is_first_nearer));
        if !is_above {
            terms.swap(1, 2);
            (terms[1].times, terms[2].times) = (1, -1);
        }
        let (sign, gap) = (if is_above { '+' } else { '−' }, chain(Law::Sum, &terms[1..]));
        // A calculation that opens into lines must start as they do.
        (self.wording.square.law == Law::Sum && self.step.calculations.is_empty())
            .then(|| format!("{} {sign} ({gap})", terms[0].marked()))
    }
}
