//! An expression with its brackets multiplied out, as a fraction of two sums of products.

use num_traits::ToPrimitive;

use super::{
    Cryptarithm, Expr, Operator, Sign, Symbol, WordId,
    operations::{Number, Place, Product},
};

/// Multiplying out more than this would give an operation that nobody can read.
const MOST_TERMS_MULTIPLIED_OUT: usize = 8;

/// Products that are added, and products that are taken away. An empty product is 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    pub added: Vec<Product>,
    pub taken: Vec<Product>,
}

pub(super) struct Fraction {
    pub above: Sum,
    pub below: Sum,
}

impl Sum {
    fn of(product: Product) -> Self {
        Self { added: vec![product], taken: Vec::new() }
    }

    pub(super) fn is_one(&self) -> bool {
        *self == Self::of(Vec::new())
    }

    pub(super) fn len(&self) -> usize {
        self.added.len() + self.taken.len()
    }

    pub(super) fn times(&self, other: &Self) -> Option<Self> {
        if self.is_one() || other.is_one() {
            return Some(if self.is_one() { other } else { self }.clone());
        }
        let each = |a: &[Product], b: &[Product]| -> Vec<Product> {
            a.iter().flat_map(|a| b.iter().map(move |b| [&a[..], b].concat())).collect()
        };
        let is_short = |sum: &Self| {
            let mut products = sum.added.iter().chain(&sum.taken);
            products.all(|product| product.len() <= MOST_TERMS_MULTIPLIED_OUT)
        };
        let is_readable = self.len() * other.len() <= MOST_TERMS_MULTIPLIED_OUT && is_short(self);
        is_readable.then(|| Self {
            added: [each(&self.added, &other.added), each(&self.taken, &other.taken)].concat(),
            taken: [each(&self.added, &other.taken), each(&self.taken, &other.added)].concat(),
        })
    }
}

impl Fraction {
    fn whole(product: Product) -> Self {
        Self { above: Sum::of(product), below: Sum::of(Vec::new()) }
    }

    fn plus(self, sign: Sign, other: Self) -> Option<Self> {
        let mut above =
            if other.below.is_one() { self.above } else { self.above.times(&other.below)? };
        let Sum { mut added, mut taken } = other.above.times(&self.below)?;
        if sign == Sign::Minus {
            std::mem::swap(&mut added, &mut taken);
        }
        above.added.extend(added);
        above.taken.extend(taken);
        Some(Self { above, below: self.below.times(&other.below)? })
    }
}

impl Cryptarithm {
    pub(super) fn number(&self, word: WordId) -> Number {
        let symbols = self.words[word].symbols.iter().rev().enumerate();
        symbols.map(|(place, &symbol)| Place { symbol, at: Some((word, place)) }).collect()
    }

    /// An expression without a division, multiplied out.
    pub fn multiplied_out(&self, expr: &Expr) -> Option<Sum> {
        self.fraction(expr).filter(|fraction| fraction.below.is_one()).map(|whole| whole.above)
    }

    /// Nothing for a factorial, a remainder, a root or a high power.
    pub(super) fn fraction(&self, expr: &Expr) -> Option<Fraction> {
        match expr {
            Expr::Word(word) => Some(Fraction::whole(vec![self.number(*word)])),
            Expr::Constant(constant) => {
                let (_, digits) = constant.to_radix_le(self.base.into());
                let place = |digit| Place { symbol: Symbol::Digit(digit), at: None };
                Some(Fraction::whole(vec![digits.into_iter().map(place).collect()]))
            }
            Expr::Sum(terms) => {
                let zero = Fraction { above: Sum::default(), below: Sum::of(Vec::new()) };
                terms
                    .iter()
                    .try_fold(zero, |sum, (sign, term)| sum.plus(*sign, self.fraction(term)?))
            }
            Expr::Product(first, rest) => {
                rest.iter().try_fold(self.fraction(first)?, |left, (operator, operand)| {
                    let Fraction { above, below } = self.fraction(operand)?;
                    let (above, below) = match operator {
                        Operator::Times => (above, below),
                        Operator::Over => (below, above),
                        Operator::Quotient | Operator::Remainder => return None,
                    };
                    Some(Fraction {
                        above: left.above.times(&above)?,
                        below: left.below.times(&below)?,
                    })
                })
            }
            Expr::Power(base, exponent) => match (&**base, self.fixed_exponent(exponent)?) {
                (Expr::Word(word), times @ 1..=3) => {
                    Some(Fraction::whole(vec![self.number(*word); times as usize]))
                }
                _ => None,
            },
            Expr::Factorial(_) => None,
        }
    }

    /// An exponent that is the same whole number whatever the digits.
    pub fn fixed_exponent(&self, exponent: &Expr) -> Option<u32> {
        let is_fixed = self.unknowns_in(&exponent.words()).next().is_none();
        let value = is_fixed.then(|| self.value(exponent, &[]).ok())??;
        value.is_integer().then(|| value.numer().to_u32())?
    }
}
