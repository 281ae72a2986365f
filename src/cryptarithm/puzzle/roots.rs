//! Which powers are roots, and where exact arithmetic can judge them.

use num_traits::{One, ToPrimitive};

use super::{Cryptarithm, Expr, Operator, Sign};

impl Expr {
    /// `sqrt(operand)` for an index of 2.
    pub fn root(operand: Self, index: u8) -> Self {
        let [one, index] = [1, index].map(|number| Self::Constant(number.into()));
        let exponent = Self::Product(Box::new(one), vec![(Operator::Over, index)]);
        Self::Power(Box::new(operand), Box::new(exponent))
    }

    fn has_part(&self, is_sought: impl Fn(&Self) -> bool) -> bool {
        let mut is_found = false;
        self.visit(&mut |part| is_found = is_found || is_sought(part));
        is_found
    }

    fn may_be_fraction(&self) -> bool {
        let subtracts = |part: &Self| matches!(part, Self::Sum(terms) if terms.iter().any(|term| term.0 == Sign::Minus));
        self.has_part(|part| match part {
            Self::Product(_, rest) => rest.iter().any(|operand| operand.0 == Operator::Over),
            Self::Power(_, exponent) => exponent.has_part(subtracts),
            _ => false,
        })
    }

    /// Whether the value may be irrational.
    pub fn has_root(&self) -> bool {
        self.has_part(|part| matches!(part, Self::Power(_, exponent) if exponent.may_be_fraction()))
    }
}

impl Cryptarithm {
    /// The `n` of an exponent that is `1/n` whatever the digits.
    pub fn root_index(&self, exponent: &Expr) -> Option<u32> {
        let is_fixed = self.unknowns_in(&exponent.words()).next().is_none();
        let value = is_fixed.then(|| self.value(exponent, &[]).ok())??;
        value.denom().to_u32().filter(|&index| index > 1 && value.numer().is_one())
    }

    /// Whether an inexact root always leaves the expression irrational, or is multiplied by 0.
    /// That is not so in `√A + √B`, `√A × √B` or `(√A)²`, where roots may cancel.
    pub fn roots_are_decidable(&self, expr: &Expr) -> bool {
        let have_one_root = |parts: &mut dyn Iterator<Item = &Expr>| {
            parts.filter(|part| part.has_root()).count() <= 1
        };
        !expr.has_part(|part| match part {
            Expr::Sum(terms) => !have_one_root(&mut terms.iter().map(|term| &term.1)),
            Expr::Product(first, rest) => {
                let rounds = rest.iter().any(|(operator, _)| {
                    matches!(operator, Operator::Quotient | Operator::Remainder)
                });
                let mut operands = std::iter::once(&**first).chain(rest.iter().map(|each| &each.1));
                rounds && part.has_root() || !have_one_root(&mut operands)
            }
            Expr::Power(base, exponent) => {
                exponent.has_root() || base.has_root() && self.root_index(exponent).is_none()
            }
            Expr::Word(_) | Expr::Constant(_) | Expr::Factorial(_) => false,
        })
    }
}
