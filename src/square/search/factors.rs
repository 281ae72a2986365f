//! Turns products into sums, by writing the numbers of a square as powers of a few factors.

use crate::{
    paused::pause,
    square::puzzle::{Number, Square},
};

const LARGEST_TRIAL_DIVISOR: i64 = 100_000;

/// Roots of a higher degree never arise from the lines of an 8×8.
const LARGEST_ROOT: u32 = 100;

/// Whole numbers that share no divisor and are no perfect powers, of which all the numbers of the
/// square are made. The first is 2, so that there is always one. It pauses at each long number.
pub async fn factors(square: Square) -> Vec<Number> {
    let mut factors = vec![Number::of(2)];
    let mut large = Vec::new();
    let givens = square.givens.iter().flatten().map(|given| &given.constant);
    for number in givens.chain(&square.numbers) {
        for mut rest in [number.numerator().abs(), number.denominator()] {
            pause_if_long(&rest).await;
            factors.iter().for_each(|factor| _ = rest.remove(factor));
            let mut divisor = 3;
            while divisor < LARGEST_TRIAL_DIVISOR && Number::of(divisor * divisor) <= rest {
                if rest.remove(&Number::of(divisor)) > 0 {
                    factors.push(Number::of(divisor));
                }
                divisor += 2;
            }
            large.push(rest);
        }
    }
    while let Some(mut next) = large.pop() {
        pause_if_long(&next).await;
        let shared = factors.iter().position(|factor| !factor.gcd(&next).is_one());
        match shared {
            _ if next.is_one() => {}
            Some(index) if next.remove(&factors[index]) > 0 => large.push(next),
            Some(index) => {
                let factor = factors.remove(index);
                let common = factor.gcd(&next);
                large.extend([&factor / &common, &next / &common, common]);
            }
            None => match (2..=LARGEST_ROOT).find_map(|degree| next.root(degree)) {
                Some(root) => large.push(root),
                None => factors.push(next),
            },
        }
    }
    factors
}

async fn pause_if_long(number: &Number) {
    if number.small().is_none() {
        pause().await;
    }
}

pub fn is_proven_prime(factor: &Number) -> bool {
    *factor < Number::of(LARGEST_TRIAL_DIVISOR * LARGEST_TRIAL_DIVISOR)
}

pub fn exponent(number: &Number, factor: &Number) -> Number {
    Number::of(number.numerator().remove(factor) - number.denominator().remove(factor))
}
