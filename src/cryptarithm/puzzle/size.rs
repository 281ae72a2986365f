//! Spots values that are past the limit whatever the digits, before any search.

use num_traits::ToPrimitive;

use super::{Cryptarithm, Expr, MAX_VALUE_DIGITS, Operator, Sign, Symbol};

impl Cryptarithm {
    /// Whether a power or a factorial in the expression can never be computed.
    pub fn is_always_too_large(&self, expr: &Expr) -> bool {
        let mut is_too_large = false;
        self.least_logarithm(expr, &mut is_too_large);
        is_too_large
    }

    /// Whether the value has more than this many decimal digits, whatever the letters are.
    pub fn is_always_longer(&self, expr: &Expr, digits: u64) -> bool {
        self.least_logarithm(expr, &mut false).is_some_and(|least| least > digits as f64)
    }

    /// A floor under the decimal logarithm of the value. Nothing if it may be less than 1.
    fn least_logarithm(&self, expr: &Expr, is_too_large: &mut bool) -> Option<f64> {
        let mut least = |part: &Expr| self.least_logarithm(part, is_too_large);
        let logarithm = match expr {
            Expr::Word(word) => {
                let symbols = &self.words[*word].symbols;
                let has_leader = symbols.len() > 1 && !self.rules.leading_zeros;
                let digits = symbols.iter().enumerate().map(|(index, symbol)| match symbol {
                    Symbol::Digit(digit) => *digit,
                    Symbol::Unknown(_) => u8::from(index == 0 && has_leader),
                });
                let value = digits
                    .fold(0.0, |value, digit| value * f64::from(self.base) + f64::from(digit));
                value.min(f64::MAX).log10()
            }
            Expr::Constant(constant) => constant.to_f64()?.min(f64::MAX).log10(),
            Expr::Sum(terms) => {
                let floors: Vec<_> = terms
                    .iter()
                    .map(|(sign, term)| least(term).filter(|_| *sign == Sign::Plus))
                    .collect();
                floors.into_iter().try_fold(0.0, |most: f64, floor| Some(most.max(floor?)))?
            }
            Expr::Product(first, rest) => {
                let mut floors = vec![least(first)];
                floors.extend(
                    rest.iter()
                        .map(|(sign, factor)| least(factor).filter(|_| *sign == Operator::Times)),
                );
                floors.into_iter().sum::<Option<f64>>()?
            }
            Expr::Power(base, exponent) => {
                let (base, exponent) = (least(base), least(exponent));
                base? * 10_f64.powf(exponent?).min(f64::MAX)
            }
            Expr::Factorial(operand) => {
                // n! is at least (n / e)ⁿ.
                let operand = least(operand)?;
                (10_f64.powf(operand) * (operand - std::f64::consts::LOG10_E)).max(0.0)
            }
        };
        *is_too_large |= logarithm > MAX_VALUE_DIGITS as f64 + 1.0;
        (logarithm >= 0.0).then_some(logarithm)
    }
}
