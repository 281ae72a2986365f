//! Exact numbers of any size. Small whole ones, which are nearly all of them, never allocate.

use std::{
    borrow::Cow,
    cmp::Ordering,
    ops::{Add, Div, Mul, Neg, Sub},
    sync::Arc,
};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use serde::{Deserialize, Serialize};

use crate::ratio;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Number(Form);

/// A number that fits `Small` is never `Big`, so equal numbers have equal forms.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Form {
    Small(i64),
    Big(Arc<BigRational>),
}

impl Number {
    pub const ZERO: Self = Self::of(0);
    pub const ONE: Self = Self::of(1);

    pub const fn of(whole: i64) -> Self {
        Self(Form::Small(whole))
    }

    fn from_ratio(ratio: BigRational) -> Self {
        match ratio.numer().to_i64() {
            Some(whole) if ratio.is_integer() => Self::of(whole),
            _ => Self(Form::Big(Arc::new(ratio))),
        }
    }

    fn from_whole(whole: BigInt) -> Self {
        Self::from_ratio(whole.into())
    }

    fn ratio(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Form::Small(whole) => Cow::Owned(BigInt::from(*whole).into()),
            Form::Big(ratio) => Cow::Borrowed(ratio),
        }
    }

    pub fn small(&self) -> Option<i64> {
        match self.0 {
            Form::Small(whole) => Some(whole),
            Form::Big(_) => None,
        }
    }

    pub fn is_zero(&self) -> bool {
        self.small() == Some(0)
    }

    pub fn is_one(&self) -> bool {
        self.small() == Some(1)
    }

    pub fn is_whole(&self) -> bool {
        self.small().is_some() || self.ratio().is_integer()
    }

    pub fn is_negative(&self) -> bool {
        self.small().map_or_else(|| self.ratio().numer().is_negative(), |whole| whole < 0)
    }

    pub fn is_positive(&self) -> bool {
        !self.is_zero() && !self.is_negative()
    }

    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub fn numerator(&self) -> Self {
        if self.is_whole() { self.clone() } else { Self::from_whole(self.ratio().numer().clone()) }
    }

    pub fn denominator(&self) -> Self {
        if self.is_whole() { Self::ONE } else { Self::from_whole(self.ratio().denom().clone()) }
    }

    /// The size of the numerator or of the denominator, whichever is larger.
    pub fn bits(&self) -> u64 {
        let ratio = self.ratio();
        ratio.numer().bits().max(ratio.denom().bits())
    }

    /// The quotient, rounded down.
    pub fn div_floor(&self, divisor: &Self) -> Self {
        if let (Some(a), Some(b @ (..-1 | 1..))) = (self.small(), divisor.small()) {
            return Self::of(Integer::div_floor(&a, &b));
        }
        let (a, b) = (self.ratio(), divisor.ratio());
        Self::from_whole((a.numer() * b.denom()).div_floor(&(a.denom() * b.numer())))
    }

    /// The quotient, rounded up.
    pub fn div_ceil(&self, divisor: &Self) -> Self {
        -&(-self).div_floor(divisor)
    }

    pub fn modulo(&self, divisor: &Self) -> Self {
        self - &(&self.div_floor(divisor) * divisor)
    }

    /// Of two whole numbers.
    pub fn gcd(&self, other: &Self) -> Self {
        Self::from_whole(ratio::gcd(self.ratio().numer(), other.ratio().numer()))
    }

    /// The least whole number that makes all of `numbers` whole when it multiplies them.
    pub fn common_denominator(numbers: &[Self]) -> Self {
        numbers.iter().fold(Self::ONE, |common, number| common.multiple_that_clears(number))
    }

    /// The least multiple of this whole number that makes `number` whole when it multiplies it.
    pub fn multiple_that_clears(&self, number: &Self) -> Self {
        self * &(self * number).denominator()
    }

    /// For whole numbers.
    fn is_multiple_of(&self, factor: &Self) -> bool {
        match (self.small(), factor.small()) {
            (Some(a), Some(b @ 1..)) => a % b == 0,
            _ => (self.ratio().numer() % factor.ratio().numer()).is_zero(),
        }
    }

    /// Divides `factor` out of a whole number other than 0, and tells how many times it went.
    pub fn remove(&mut self, factor: &Self) -> i64 {
        let mut times = 0;
        while self.is_multiple_of(factor) {
            *self = self.div_floor(factor);
            times += 1;
        }
        times
    }

    pub fn pow(&self, exponent: i64) -> Self {
        let (ratio, times) = (self.ratio(), exponent.unsigned_abs() as u32);
        let power = BigRational::new_raw(ratio.numer().pow(times), ratio.denom().pow(times));
        Self::from_ratio(if exponent < 0 { power.recip() } else { power })
    }

    /// The rational root if there is one, and the positive one if there are two.
    pub fn root(&self, degree: u32) -> Option<Self> {
        if self.is_negative() && degree.is_multiple_of(2) {
            return None;
        }
        let ratio = self.ratio();
        let (numerator, denominator) = (ratio.numer(), ratio.denom());
        let root = BigRational::new_raw(numerator.nth_root(degree), denominator.nth_root(degree));
        Some(Self::from_ratio(root)).filter(|root| root.pow(degree.into()) == *self)
    }

    /// `-7` or `8/5`.
    pub fn exact(&self) -> String {
        let ratio = self.ratio();
        let numerator = ratio.numer().to_string();
        if self.is_whole() { numerator } else { numerator + "/" + &ratio.denom().to_string() }
    }
}

impl From<Number> for String {
    fn from(number: Number) -> Self {
        number.exact()
    }
}

impl TryFrom<String> for Number {
    type Error = num_rational::ParseRatioError;

    fn try_from(exact: String) -> Result<Self, Self::Error> {
        exact.parse().map(Self::from_ratio)
    }
}

macro_rules! operation {
    ($name:ident, $method:ident, $checked:ident, $long:expr) => {
        impl $name for &Number {
            type Output = Number;

            fn $method(self, other: Self) -> Number {
                if let (Some(a), Some(b)) = (self.small(), other.small())
                    && let Some(result) = a.$checked(b)
                {
                    return Number::of(result);
                }
                Number::from_ratio($long(&self.ratio(), &other.ratio()))
            }
        }
    };
}

operation!(Add, add, checked_add, ratio::sum);
operation!(Sub, sub, checked_sub, |a, b: &BigRational| ratio::sum(a, &-b));
operation!(Mul, mul, checked_mul, ratio::product);

impl Div for &Number {
    type Output = Number;

    fn div(self, divisor: Self) -> Number {
        let quotient = self.div_floor(divisor);
        if &quotient * divisor == *self { quotient } else { self * &divisor.pow(-1) }
    }
}

impl Neg for &Number {
    type Output = Number;

    fn neg(self) -> Number {
        &Number::ZERO - self
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        if let (Some(a), Some(b)) = (self.small(), other.small()) {
            return a.cmp(&b);
        }
        let (a, b) = (self.ratio(), other.ratio());
        if a.denom() == b.denom() {
            return a.numer().cmp(b.numer());
        }
        (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_big_rationals_across_the_edge_of_small_numbers() {
        let wholes = [0, 1, -1, 2, -7, 12, i64::MAX, i64::MIN, i64::MIN + 1];
        let ratios: Vec<BigRational> = (wholes.iter())
            .flat_map(|&n| [1, 3, -4, 6].map(|d| BigRational::new(n.into(), d.into())))
            .collect();
        let number = |ratio: &BigRational| Number::from_ratio(ratio.clone());
        for a in &ratios {
            for b in &ratios {
                let (x, y) = (number(a), number(b));
                // As text, since the library finds 2/4 equal to 1/2.
                assert_eq!((&x + &y).exact(), (a + b).to_string());
                assert_eq!((&x - &y).exact(), (a - b).to_string());
                assert_eq!((&x * &y).exact(), (a * b).to_string());
                assert_eq!(x.cmp(&y), a.cmp(b));
                if !y.is_zero() {
                    assert_eq!(&x / &y, number(&(a / b)));
                    assert_eq!(x.div_floor(&y), number(&(a / b).floor()));
                    assert_eq!(x.div_ceil(&y), number(&(a / b).ceil()));
                }
            }
        }
    }

    #[test]
    fn roots_are_rational_or_absent() {
        let fraction = &Number::of(-8) / &Number::of(27);
        assert_eq!(fraction.root(3).unwrap().exact(), "-2/3");
        assert_eq!(Number::of(-4).root(2), None);
        assert_eq!(Number::of(2).root(3), None);
    }
}
