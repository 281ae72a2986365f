//! The integers that polynomials are computed in: the narrowest kind that provably holds them.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

pub trait Number: Clone + Ord + From<u8> + 'static {
    /// The fuel that an operation uses.
    const FUEL: i64;

    /// The caller has checked that the value fits.
    fn from_big(value: &BigInt) -> Self;
    fn plus(&self, other: &Self) -> Self;
    fn times(&self, other: &Self) -> Self;
    /// Rounded towards zero.
    fn over(&self, other: &Self) -> Self;
    fn is_multiple_of(&self, other: &Self) -> bool;
    /// From 0 to `base - 1`, whatever the sign.
    fn last_digit(&self, base: u8) -> usize;
    /// How many zeros it ends in. It is not zero.
    fn last_zeros(&self, base: u8) -> usize;
    /// Itself, if this kind of number is a single machine word.
    fn as_word(&self) -> Option<i64>;
    /// Roughly, for planning.
    fn size(&self) -> f64;
}

macro_rules! primitive {
    ($type:ty, $fuel:expr) => {
        impl Number for $type {
            const FUEL: i64 = $fuel;

            fn from_big(value: &BigInt) -> Self {
                Self::try_from(value).unwrap_or_default()
            }
            #[inline(always)]
            fn plus(&self, other: &Self) -> Self {
                *self + *other
            }
            #[inline(always)]
            fn times(&self, other: &Self) -> Self {
                *self * *other
            }
            #[inline(always)]
            fn over(&self, other: &Self) -> Self {
                *self / *other
            }
            #[inline(always)]
            fn is_multiple_of(&self, other: &Self) -> bool {
                *self % *other == 0
            }
            #[inline(always)]
            fn last_digit(&self, base: u8) -> usize {
                // Dividing by a constant compiles to a multiplication.
                (if base == 10 { self.rem_euclid(10) } else { self.rem_euclid(base.into()) })
                    as usize
            }
            fn last_zeros(&self, base: u8) -> usize {
                let (mut rest, mut zeros) = (*self, 0);
                while rest.last_digit(base) == 0 {
                    (rest, zeros) = (rest / Self::from(base), zeros + 1);
                }
                zeros
            }
            fn as_word(&self) -> Option<i64> {
                self.to_i64().filter(|_| Self::BITS == 64)
            }
            fn size(&self) -> f64 {
                self.abs() as f64
            }
        }
    };
}

primitive!(i64, 1);
primitive!(i128, 2);

impl Number for BigInt {
    const FUEL: i64 = 40;

    fn from_big(value: &BigInt) -> Self {
        value.clone()
    }
    fn plus(&self, other: &Self) -> Self {
        self + other
    }
    fn times(&self, other: &Self) -> Self {
        self * other
    }
    fn over(&self, other: &Self) -> Self {
        self / other
    }
    fn is_multiple_of(&self, other: &Self) -> bool {
        (self % other).bits() == 0
    }
    fn last_digit(&self, base: u8) -> usize {
        (self % &Self::from(base)).to_i64().unwrap_or(0).last_digit(base)
    }
    fn last_zeros(&self, base: u8) -> usize {
        self.to_radix_le(base.into()).1.iter().take_while(|&&digit| digit == 0).count()
    }
    fn as_word(&self) -> Option<i64> {
        None
    }
    fn size(&self) -> f64 {
        self.iter_u32_digits()
            .rev()
            .fold(0.0, |size, digit| size * 4_294_967_296.0 + f64::from(digit))
    }
}
