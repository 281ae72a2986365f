//! Sums, products and comparisons of long fractions.
//!
//! The library reduces each result by a binary gcd, whose time is quadratic in the longer number.
//! Cancelling before multiplying out keeps one of the two numbers short.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};

/// One division first brings the longer number down to the length of the other.
pub fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (long, short) = if a.bits() < b.bits() { (b, a) } else { (a, b) };
    let remainder = match short.bits() {
        0 => return long.abs(),
        1 => return BigInt::one(),
        _ => long % short,
    };
    if remainder.is_zero() { short.abs() } else { short.gcd(&remainder) }
}

/// Both numbers without the divisor that they share.
fn cancelled(a: &BigInt, b: &BigInt) -> [BigInt; 2] {
    let shared = gcd(a, b);
    [a, b].map(|number| if shared.is_one() { number.clone() } else { number / &shared })
}

/// The library compares by continued fractions, which takes thousands of divisions for two that
/// are close.
pub fn order(a: &BigRational, b: &BigRational) -> Ordering {
    if a.denom() == b.denom() {
        return a.numer().cmp(b.numer());
    }
    (a.numer() * b.denom()).cmp(&(b.numer() * a.denom()))
}

pub fn sort_and_dedup(values: &mut Vec<BigRational>) {
    values.sort_by(order);
    values.dedup_by(|a, b| order(a, b).is_eq());
}

/// What a search is charged for reducing a fraction, whose time grows with both its lengths.
pub fn fuel(value: &BigRational) -> i64 {
    (value.numer().bits() * value.denom().bits() / 1024) as i64
}

pub fn sum(a: &BigRational, b: &BigRational) -> BigRational {
    if a.is_integer() && b.is_integer() {
        return (a.numer() + b.numer()).into();
    }
    let shared = gcd(a.denom(), b.denom());
    let (of_a, of_b) = (a.denom() / &shared, b.denom() / &shared);
    let [total, shared] = cancelled(&(a.numer() * &of_b + b.numer() * &of_a), &shared);
    BigRational::new_raw(total, of_a * of_b * shared)
}

pub fn product(a: &BigRational, b: &BigRational) -> BigRational {
    if a.is_integer() && b.is_integer() {
        return (a.numer() * b.numer()).into();
    }
    let [above_a, below_b] = cancelled(a.numer(), b.denom());
    let [above_b, below_a] = cancelled(b.numer(), a.denom());
    BigRational::new_raw(above_a * above_b, below_a * below_b)
}
