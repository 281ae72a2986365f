//! Expands expressions into sums of products of words, clearing their denominators.

use num_bigint::BigInt;
use num_traits::{One, Signed, ToPrimitive, Zero};

use crate::cryptarithm::{
    puzzle::{Cryptarithm, Expr, Operator, Sign, Symbol},
    search::conditions::printed_only,
};

/// A product that would expand into more factors than this is left as a formula.
const MAX_FACTORS: usize = 2000;
/// Far enough below the limit on values that no expanded expression can reach it.
const MAX_BITS: u64 = 16_000;

#[derive(Clone, PartialEq)]
pub struct Term<'a> {
    pub coefficient: BigInt,
    /// Words, or parts of words. Each has an unknown in it.
    pub factors: Vec<&'a [Symbol]>,
}

/// Terms to add up.
#[derive(Clone, Default, PartialEq)]
pub struct Terms<'a>(pub Vec<Term<'a>>);

impl<'a> Terms<'a> {
    pub fn constant(coefficient: BigInt) -> Self {
        Self(vec![Term { coefficient, factors: Vec::new() }])
    }

    pub fn word(symbols: &'a [Symbol], base: u8) -> Self {
        if printed_only(symbols) {
            let digits = symbols.iter().map(|symbol| u32::from(symbol.digit(&[])));
            Self::constant(
                digits.fold(BigInt::zero(), |value, digit| value * u32::from(base) + digit),
            )
        } else {
            Self(vec![Term { coefficient: BigInt::one(), factors: vec![symbols] }])
        }
    }

    pub fn plus(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn minus(self, mut other: Self) -> Self {
        for term in &mut other.0 {
            term.coefficient = -std::mem::take(&mut term.coefficient);
        }
        self.plus(other)
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Vec::new();
        for left in &self.0 {
            for right in &other.0 {
                product.push(Term {
                    coefficient: &left.coefficient * &right.coefficient,
                    factors: [&left.factors[..], &right.factors[..]].concat(),
                });
            }
        }
        Self(product)
    }

    /// No product or sum met in evaluating the terms takes more bits than this.
    pub fn bits(&self, base: u8) -> u64 {
        // Eighths of a bit, so that base ten is not counted as base sixteen.
        let eighths = u64::from(u64::from(base).pow(8).next_power_of_two().ilog2());
        let bits = |term: &Term| {
            let places: usize = term.factors.iter().map(|word| word.len()).sum();
            // The slope of a product has a part for each factor.
            let parts = u64::from(term.factors.len().next_power_of_two().ilog2());
            parts + term.coefficient.bits() + (places as u64 * eighths).div_ceil(8)
        };
        let carried = self.0.len().next_power_of_two().ilog2();
        self.0.iter().map(bits).max().unwrap_or(0) + u64::from(carried)
    }

    /// At most how many cells its constraint takes: one for each factor of a product, at each step.
    pub fn cells(&self, unknowns: usize) -> usize {
        let (mut factors, mut places) = (0, 0);
        for term in &self.0 {
            factors += if term.factors.len() > 1 { term.factors.len() } else { 0 };
            places += term.factors.iter().map(|word| word.len()).sum::<usize>();
        }
        factors * unknowns.min(places)
    }

    fn length(&self) -> usize {
        self.0.iter().map(|term| term.factors.len().max(1)).sum()
    }

    pub fn is_never_negative(&self) -> bool {
        !self.0.iter().any(|term| term.coefficient.is_negative())
    }
}

#[derive(Clone)]
struct Fraction<'a> {
    above: Terms<'a>,
    /// Absent when it is 1.
    below: Option<Terms<'a>>,
}

pub struct Expansion<'a> {
    puzzle: &'a Cryptarithm,
    /// What the expressions divide by. None of them may be zero.
    pub divisors: Vec<Terms<'a>>,
}

impl<'a> Expansion<'a> {
    pub fn new(puzzle: &'a Cryptarithm) -> Self {
        Self { puzzle, divisors: Vec::new() }
    }

    /// Terms that are zero just when the sides are equal and, if `signed`, have the sign of
    /// `left - right`. Nothing when the sides are not fractions of polynomials, or are too large.
    pub fn difference(&mut self, left: &Expr, right: &Expr, signed: bool) -> Option<Terms<'a>> {
        let (left, right) = (self.fraction(left)?, self.fraction(right)?);
        let Fraction { above, below } = self.add(left, Sign::Minus, right)?;
        (!signed || below.is_none_or(|below| below.is_never_negative())).then_some(above)
    }

    fn fraction(&mut self, expr: &Expr) -> Option<Fraction<'a>> {
        let puzzle = self.puzzle;
        let whole = |above| Fraction { above, below: None };
        match expr {
            Expr::Word(word) => Some(whole(Terms::word(&puzzle.words[*word].symbols, puzzle.base))),
            Expr::Sum(terms) => {
                terms.iter().try_fold(whole(Terms::default()), |sum, (sign, term)| {
                    let term = self.fraction(term)?;
                    self.add(sum, *sign, term)
                })
            }
            Expr::Product(first, rest) => {
                rest.iter().try_fold(self.fraction(first)?, |product, (operator, operand)| {
                    let operand = self.fraction(operand)?;
                    let operand = match operator {
                        Operator::Times => operand,
                        Operator::Over => self.inverse(operand),
                        Operator::Quotient | Operator::Remainder => return None,
                    };
                    self.multiply(product, &operand)
                })
            }
            Expr::Power(base, exponent) => {
                let exponent = self.whole_number(exponent)?.to_i8()?;
                let base = self.fraction(base)?;
                let base = if exponent < 0 { self.inverse(base) } else { base };
                let one = whole(Terms::constant(BigInt::one()));
                (0..exponent.unsigned_abs()).try_fold(one, |power, _| self.multiply(power, &base))
            }
            Expr::Constant(_) | Expr::Factorial(_) => {
                let constant = self.whole_number(expr).filter(|value| value.bits() <= MAX_BITS)?;
                Some(whole(Terms::constant(constant)))
            }
        }
    }

    /// The value of an expression that has no unknown.
    fn whole_number(&self, expr: &Expr) -> Option<BigInt> {
        let mut words = Vec::new();
        expr.collect_words(&mut words);
        if !words.iter().all(|&word| printed_only(&self.puzzle.words[word].symbols)) {
            return None;
        }
        let (above, below) = self.puzzle.value(expr, &[]).ok()?.into_raw();
        below.is_one().then_some(above)
    }

    fn inverse(&mut self, fraction: Fraction<'a>) -> Fraction<'a> {
        self.divisors.push(fraction.above.clone());
        let above = fraction.below.unwrap_or_else(|| Terms::constant(BigInt::one()));
        Fraction { above, below: Some(fraction.above) }
    }

    fn add(&self, left: Fraction<'a>, sign: Sign, right: Fraction<'a>) -> Option<Fraction<'a>> {
        let first = self.scale(left.above, right.below.as_ref())?;
        let second = self.scale(right.above, left.below.as_ref())?;
        if second.length() > 1 && first.length() + second.length() > MAX_FACTORS {
            return None;
        }
        let above = if sign == Sign::Plus { first.plus(second) } else { first.minus(second) };
        self.over(above, left.below, right.below.as_ref())
    }

    fn multiply(&self, left: Fraction<'a>, right: &Fraction<'a>) -> Option<Fraction<'a>> {
        self.over(self.scale(left.above, Some(&right.above))?, left.below, right.below.as_ref())
    }

    /// `above` over the product of two denominators.
    fn over(
        &self,
        above: Terms<'a>,
        first: Option<Terms<'a>>,
        second: Option<&Terms<'a>>,
    ) -> Option<Fraction<'a>> {
        let below = match first {
            Some(first) => Some(self.scale(first, second)?),
            None => second.cloned(),
        };
        Some(Fraction { above, below })
    }

    fn scale(&self, terms: Terms<'a>, by: Option<&Terms<'a>>) -> Option<Terms<'a>> {
        let Some(by) = by else { return Some(terms) };
        let factors = terms.length() * by.0.len() + by.length() * terms.0.len();
        let bits = terms.bits(self.puzzle.base) + by.bits(self.puzzle.base);
        (factors <= MAX_FACTORS && bits <= MAX_BITS).then(|| terms.times(by))
    }
}
