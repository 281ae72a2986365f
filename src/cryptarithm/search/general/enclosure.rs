//! Intervals of floating-point numbers that are sure to hold an exact value.
//!
//! Every end is rounded outwards, unless it is a whole number small enough to be exact.

use num_integer::Integer;

/// Whole numbers below this are exact in an `f64`.
const EXACT: f64 = (1_u64 << 53) as f64;
/// Past this exponent, a power is only bounded by its limit.
const MAX_EXPONENT: f64 = (1 << 20) as f64;
/// The factorial of this is past the largest `f64`.
const HUGE_FACTORIAL: f64 = 171.0;

#[derive(Clone, Copy, Debug)]
pub struct Enclosure {
    pub low: f64,
    pub high: f64,
    /// Made from whole numbers by operations that keep them whole.
    whole: bool,
}

impl Enclosure {
    const ANY: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY, whole: false };

    pub fn between(low: f64, high: f64) -> Self {
        Self { low, high, whole: true }
    }

    pub fn exactly(whole: f64) -> Self {
        Self::between(whole, whole)
    }

    fn rounded(low: f64, high: f64, whole: bool) -> Self {
        let is_exact = |end: f64| whole && end.abs() < EXACT;
        let low = if is_exact(low) { low } else { low.next_down() };
        Self { low, high: if is_exact(high) { high } else { high.next_up() }, whole }
    }

    /// The value, when it is known to be one small whole number.
    pub fn point(self) -> Option<i64> {
        (self.whole && self.low == self.high && self.low.abs() < EXACT).then_some(self.low as i64)
    }

    pub fn is_past_precision(self) -> bool {
        self.high >= EXACT
    }

    fn hull(self, other: Self) -> Self {
        let whole = self.whole && other.whole;
        Self { low: self.low.min(other.low), high: self.high.max(other.high), whole }
    }

    pub fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low, ..self }
    }

    pub fn plus(self, other: Self) -> Self {
        Self::rounded(self.low + other.low, self.high + other.high, self.whole && other.whole)
    }

    pub fn times(self, other: Self) -> Self {
        let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
        for left in [self.low, self.high] {
            for right in [other.low, other.high] {
                // An infinite end stands for a finite value, so zero times it is zero.
                let corner = if left == 0.0 || right == 0.0 { 0.0 } else { left * right };
                (low, high) = (low.min(corner), high.max(corner));
            }
        }
        Self::rounded(low, high, self.whole && other.whole)
    }

    /// Nothing, here and below, when the operation has no meaning for any value enclosed.
    pub fn inverse(self) -> Option<Self> {
        if self.low > 0.0 || self.high < 0.0 {
            return Some(Self::rounded(1.0 / self.high, 1.0 / self.low, false));
        }
        (self.point() != Some(0)).then_some(Self::ANY)
    }

    pub fn quotient(self, divisor: Self) -> Option<Self> {
        let ratio = self.times(divisor.inverse()?);
        Some(match (self.point(), divisor.point()) {
            (Some(left), Some(right)) => Self::exactly(Integer::div_floor(&left, &right) as f64),
            _ => Self { low: ratio.low.floor(), high: ratio.high.floor(), whole: false },
        })
    }

    pub fn remainder(self, divisor: Self) -> Option<Self> {
        divisor.inverse()?;
        Some(match (self.point(), divisor.point()) {
            (Some(left), Some(right)) => Self::exactly(left.mod_floor(&right) as f64),
            _ => Self { whole: false, ..divisor.hull(Self::exactly(0.0)) },
        })
    }

    pub fn power(self, exponent: Self) -> Option<Self> {
        if !exponent.whole {
            return Some(self.fractional_power(exponent));
        }
        let (first, last) = exponent.whole_numbers()?;
        if self.low <= 0.0 && first < 0.0 {
            return Some(Self::ANY);
        }
        let largest = self.high.max(-self.low);
        let smallest = self.low.max(0.0);
        // On bases that are not negative, a power moves one way with each of its two operands.
        let corner = |base, exponent| Self { low: base, high: base, ..self }.raised(exponent);
        let mut size = corner(largest, last);
        if smallest < largest || first < last {
            size = size.hull(corner(largest, first));
            size = size.hull(corner(smallest, first)).hull(corner(smallest, last));
        }
        Some(if self.low < 0.0 { size.hull(size.negated()) } else { size })
    }

    fn fractional_power(self, exponent: Self) -> Self {
        /// Far more than the relative error of `powf`.
        const MARGIN: f64 = 1e-9;
        if self.low < 0.0 {
            return Self::ANY;
        }
        let corners = [self.low, self.high]
            .map(|base| [exponent.low, exponent.high].map(|end| base.abs().powf(end)));
        let corners = || corners.into_iter().flatten();
        let low = corners().fold(f64::MAX, f64::min) * (1.0 - MARGIN) - f64::MIN_POSITIVE;
        let high = corners().fold(0.0, f64::max) * (1.0 + MARGIN) + f64::MIN_POSITIVE;
        Self { low: low.max(0.0), high, whole: false }
    }

    /// A single base that is not negative, to a whole power.
    fn raised(self, exponent: f64) -> Self {
        let (mut power, mut square) = (Self::exactly(1.0), self);
        let mut bits = exponent.abs().min(MAX_EXPONENT) as u32;
        while bits > 0 {
            if bits & 1 == 1 {
                power = power.times(square);
            }
            (square, bits) = (square.times(square), bits >> 1);
        }
        if exponent.abs() > MAX_EXPONENT && self.low != 1.0 {
            power = power.hull(Self::exactly(if self.low > 1.0 { f64::INFINITY } else { 0.0 }));
        }
        if exponent < 0.0 { power.inverse().unwrap_or(Self::ANY) } else { power }
    }

    pub fn factorial(self) -> Option<Self> {
        let (first, last) = self.whole_numbers().filter(|&(_, last)| last >= 0.0)?;
        let factorial = |operand: f64| {
            let factors = (2..=operand.min(HUGE_FACTORIAL) as u32).map(f64::from);
            factors.fold(Self::exactly(1.0), |product, next| product.times(Self::exactly(next)))
        };
        Some(Self { low: factorial(first).low, high: factorial(last).high, whole: self.whole })
    }

    /// The first and the last whole number enclosed.
    fn whole_numbers(self) -> Option<(f64, f64)> {
        Some((self.low.ceil(), self.high.floor())).filter(|(first, last)| first <= last)
    }
}
