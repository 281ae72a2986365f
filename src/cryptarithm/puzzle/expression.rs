//! Expressions and relations, and their exact values.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, ToPrimitive, Zero};

use super::{Cryptarithm, MAX_VALUE_DIGITS, WordId};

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
    /// A division by zero, a fractional exponent, or the factorial of a negative or a fraction.
    Meaningless,
    /// Past [`MAX_VALUE_DIGITS`]: the digits are neither accepted nor rejected.
    TooLarge,
}

/// A decimal digit takes log₂ 10 ≈ 3.322 bits.
const MAX_VALUE_BITS: u64 = MAX_VALUE_DIGITS * 3322 / 1000;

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
    /// Appends the words of the expression, in reading order.
    pub fn collect_words(&self, words: &mut Vec<WordId>) {
        match self {
            Self::Word(word) => words.push(*word),
            Self::Constant(_) => {}
            Self::Sum(terms) => terms.iter().for_each(|(_, term)| term.collect_words(words)),
            Self::Product(first, rest) => {
                first.collect_words(words);
                rest.iter().for_each(|(_, operand)| operand.collect_words(words));
            }
            Self::Power(base, exponent) => {
                base.collect_words(words);
                exponent.collect_words(words);
            }
            Self::Factorial(operand) => operand.collect_words(words),
        }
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
        match expr {
            Expr::Word(word) => Ok(self.word_value(*word, digits).into()),
            Expr::Constant(constant) => Ok(constant.clone().into()),
            Expr::Sum(terms) => {
                terms.iter().try_fold(BigRational::zero(), |total, (sign, term)| {
                    let term = self.value(term, digits)?;
                    within_limit(total + if *sign == Sign::Plus { term } else { -term })
                })
            }
            Expr::Product(first, rest) => {
                rest.iter().try_fold(self.value(first, digits)?, |left, (operator, right)| {
                    within_limit(operate(left, *operator, self.value(right, digits)?)?)
                })
            }
            Expr::Power(base, exponent) => {
                power(self.value(base, digits)?, &self.value(exponent, digits)?)
            }
            Expr::Factorial(operand) => factorial(&self.value(operand, digits)?),
        }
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
        Operator::Times => left * right,
        _ if right.is_zero() => return Err(Undefined::Meaningless),
        Operator::Over => left / right,
        Operator::Quotient => (left / right).floor(),
        Operator::Remainder => left.clone() - (left / right.clone()).floor() * right,
    })
}

fn power(base: BigRational, exponent: &BigRational) -> Result<BigRational, Undefined> {
    if !exponent.is_integer() || base.is_zero() && exponent.is_negative() {
        return Err(Undefined::Meaningless);
    }
    let exponent = exponent.numer();
    if bits(&base) <= 1 {
        // 0, 1 and −1 have a value under any exponent, however large.
        let is_one = exponent.is_zero() || !base.is_zero() && !exponent.bit(0);
        return Ok(if is_one { BigRational::one() } else { base });
    }
    let fits = |small: &i32| (bits(&base) - 1) * u64::from(small.unsigned_abs()) <= MAX_VALUE_BITS;
    within_limit(base.pow(exponent.to_i32().filter(fits).ok_or(Undefined::TooLarge)?))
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
