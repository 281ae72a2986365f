//! Expressions and relations, and their exact values.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::{Cryptarithm, MAX_VALUE_DIGITS, WordId};
use crate::ratio;

/// Sums and products are flat lists, so that only brackets and powers add depth.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Word(WordId),
    /// `'12'`: decimal, whatever the base.
    Constant(BigInt),
    /// The first term's sign is `Plus`, unless it is negated.
    Sum(Vec<(Sign, Expr)>),
    /// A first operand, then operations done from left to right.
    Product(Box<Expr>, Vec<(Operator, Expr)>),
    /// A root is a power with a fractional exponent.
    Power(Box<Expr>, Box<Expr>),
    Factorial(Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Times,
    /// Exact: the result may be a fraction.
    Over,
    /// `//`, rounded down.
    Quotient,
    /// `%`, what `//` leaves.
    Remainder,
}

/// A chain such as `A < B < C`: there is one more side than there are comparisons.
#[derive(Clone, Debug, PartialEq)]
pub struct Relation {
    pub sides: Vec<Expr>,
    pub comparisons: Vec<Comparison>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// Why an expression has no value under some digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    /// A division by zero, an even root of a negative, or the factorial of a negative or a fraction.
    Meaningless,
    /// A root does not come out exactly.
    Irrational,
    /// Past [`MAX_VALUE_DIGITS`]: the digits are neither accepted nor rejected.
    TooLarge,
}

/// A decimal digit takes log₂ 10 ≈ 3.322 bits.
pub(super) const MAX_VALUE_BITS: u64 = MAX_VALUE_DIGITS * 3322 / 1000;

impl Comparison {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Expr {
    /// Shows the expression, then each of its parts, in reading order.
    pub fn visit<'a>(&'a self, see: &mut impl FnMut(&'a Self)) {
        see(self);
        match self {
            Self::Word(_) | Self::Constant(_) => {}
            Self::Sum(terms) => terms.iter().for_each(|(_, term)| term.visit(see)),
            Self::Product(first, rest) => {
                first.visit(see);
                rest.iter().for_each(|(_, operand)| operand.visit(see));
            }
            Self::Power(base, exponent) => {
                base.visit(see);
                exponent.visit(see);
            }
            Self::Factorial(operand) => operand.visit(see),
        }
    }

    /// Appends the words of the expression, in reading order.
    pub fn collect_words(&self, words: &mut Vec<WordId>) {
        self.visit(&mut |part| {
            if let Self::Word(word) = part {
                words.push(*word);
            }
        });
    }

    pub fn words(&self) -> Vec<WordId> {
        let mut words = Vec::new();
        self.collect_words(&mut words);
        words
    }
}

impl Cryptarithm {
    pub fn word_value(&self, word: WordId, digits: &[u8]) -> BigInt {
        let symbols = self.words[word].symbols.iter();
        symbols.fold(BigInt::zero(), |value, symbol| {
            value * u32::from(self.base) + u32::from(symbol.digit(digits))
        })
    }

    pub fn value(&self, expr: &Expr, digits: &[u8]) -> Result<BigRational, Undefined> {
        self.real(expr, digits)?.ok_or(Undefined::Irrational)
    }

    /// Nothing for an irrational value. That verdict is right as long as no two irrationals meet,
    /// which [`Self::roots_are_decidable`] ensures.
    fn real(&self, expr: &Expr, digits: &[u8]) -> Result<Option<BigRational>, Undefined> {
        let real = |part: &Expr| self.real(part, digits);
        let value = match expr {
            Expr::Word(word) => Some(self.word_value(*word, digits).into()),
            Expr::Constant(constant) => Some(constant.clone().into()),
            Expr::Sum(terms) => {
                terms.iter().try_fold(Some(BigRational::zero()), |total, (sign, term)| {
                    let term =
                        real(term)?.map(|term| if *sign == Sign::Plus { term } else { -term });
                    total.zip(term).map(|(total, term)| within_limit(total + term)).transpose()
                })?
            }
            Expr::Product(first, rest) => {
                rest.iter().try_fold(real(first)?, |left, (operator, right)| {
                    match (left, real(right)?) {
                        (Some(left), Some(right)) => {
                            within_limit(operate(left, *operator, right)?).map(Some)
                        }
                        (None, Some(right)) if right.is_zero() && *operator != Operator::Times => {
                            Err(Undefined::Meaningless)
                        }
                        // Zero times an irrational, or over one, is zero.
                        (left, right) => Ok(left.or(right).filter(Zero::is_zero)),
                    }
                })?
            }
            Expr::Power(base, exponent) => match (real(base)?, real(exponent)?) {
                (Some(base), Some(exponent)) => match root(base, exponent.denom())? {
                    Some(root) => Some(power(root, exponent.numer())?),
                    None => None,
                },
                _ => None,
            },
            Expr::Factorial(operand) => {
                Some(factorial(&real(operand)?.ok_or(Undefined::Meaningless)?)?)
            }
        };
        Ok(value)
    }
}

fn bits(value: &BigRational) -> u64 {
    value.numer().bits().max(value.denom().bits())
}

fn within_limit(value: BigRational) -> Result<BigRational, Undefined> {
    if bits(&value) > MAX_VALUE_BITS { Err(Undefined::TooLarge) } else { Ok(value) }
}

fn operate(
    left: BigRational,
    operator: Operator,
    right: BigRational,
) -> Result<BigRational, Undefined> {
    Ok(match operator {
        Operator::Times => ratio::product(&left, &right),
        _ if right.is_zero() => return Err(Undefined::Meaningless),
        Operator::Over => ratio::product(&left, &right.recip()),
        Operator::Quotient => (left / right).floor(),
        Operator::Remainder => left.clone() - (left / right.clone()).floor() * right,
    })
}

fn power(base: BigRational, exponent: &BigInt) -> Result<BigRational, Undefined> {
    if base.is_zero() && exponent.is_negative() {
        return Err(Undefined::Meaningless);
    }
    if bits(&base) <= 1 {
        // 0, 1 and −1 have a value under any exponent, however large.
        let is_one = exponent.is_zero() || !base.is_zero() && !exponent.bit(0);
        return Ok(if is_one { BigRational::one() } else { base });
    }
    let fits = |small: &i32| (bits(&base) - 1) * u64::from(small.unsigned_abs()) <= MAX_VALUE_BITS;
    within_limit(base.pow(exponent.to_i32().filter(fits).ok_or(Undefined::TooLarge)?))
}

/// Nothing when it is irrational.
fn root(base: BigRational, index: &BigInt) -> Result<Option<BigRational>, Undefined> {
    if base.is_negative() && !index.bit(0) {
        return Err(Undefined::Meaningless);
    } else if index.is_one() || bits(&base) <= 1 {
        return Ok(Some(base));
    }
    let index = index.to_u32().filter(|&index| u64::from(index) < bits(&base));
    let exact = |whole: &BigInt| {
        index
            .map(|index| (whole.nth_root(index), index))
            .filter(|(root, index)| root.pow(*index) == *whole)
    };
    let parts = exact(base.numer()).zip(exact(base.denom()));
    Ok(parts.map(|((above, _), (below, _))| BigRational::new_raw(above, below)))
}

fn factorial(operand: &BigRational) -> Result<BigRational, Undefined> {
    if !operand.is_integer() || operand.is_negative() {
        return Err(Undefined::Meaningless);
    }
    let mut product = BigInt::one();
    for factor in 2..=operand.numer().to_u32().ok_or(Undefined::TooLarge)? {
        product *= factor;
        if product.bits() > MAX_VALUE_BITS {
            return Err(Undefined::TooLarge);
        }
    }
    Ok(product.into())
}
