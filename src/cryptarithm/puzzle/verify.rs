//! Judges a filled-in answer. This is the definition of a solution: plain, slow and exact.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;

use super::{
    Comparison, Cryptarithm, Expr, Operator, Property, Relation, Sign, Undefined, UnknownId, WordId,
};

/// The first rule that an answer breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    DigitNotAllowed(UnknownId),
    LeadingZero(WordId),
    SameDigit(UnknownId, UnknownId),
    /// By its index in [`Cryptarithm::relations`].
    Relation(usize),
    /// A column of this relation carries, against `no carry`.
    Carry(usize),
    /// By its index in [`Cryptarithm::properties`].
    Property(usize),
    /// By its index in the working's rows.
    Row(usize),
    /// A value is past the limit, so the answer cannot be judged.
    TooLarge,
}

impl Cryptarithm {
    /// Checks a digit for each unknown against every rule. `find`, `max` and `min` play no part.
    pub fn verify(&self, digits: &[u8]) -> Result<(), Fault> {
        self.verify_digits(digits)?;
        if let Some(index) = self
            .properties
            .iter()
            .position(|&(word, property)| !property.holds(&self.word_value(word, digits)))
        {
            return Err(Fault::Property(index));
        }
        // A relation that is plainly false settles the matter, even beside one that is too large.
        let mut verdict = Ok(());
        for index in 0..self.relations.len() {
            match self.verify_relation(index, digits) {
                Err(Fault::TooLarge) => verdict = Err(Fault::TooLarge),
                judged => judged?,
            }
        }
        verdict
    }

    fn verify_digits(&self, digits: &[u8]) -> Result<(), Fault> {
        let allowed = self.allowed_digits();
        if let Some(unknown) =
            digits.iter().position(|&digit| digit >= self.base || !allowed.contains(digit))
        {
            return Err(Fault::DigitNotAllowed(unknown));
        }
        for b in 0..digits.len() {
            if let Some(a) = (0..b).find(|&a| digits[a] == digits[b] && self.must_differ(a, b)) {
                return Err(Fault::SameDigit(a, b));
            }
        }
        match self.leading_unknowns().into_iter().find(|&(_, unknown)| digits[unknown] == 0) {
            Some((word, _)) => Err(Fault::LeadingZero(word)),
            None => Ok(()),
        }
    }

    /// Checks one relation, with its working if it has one, and `no carry`.
    pub fn verify_relation(&self, index: usize, digits: &[u8]) -> Result<(), Fault> {
        let relation = &self.relations[index];
        match self.working.as_ref().filter(|working| working.relation == index) {
            Some(working) => {
                let (result, rows) =
                    working.carried_out(self, digits).ok_or(Fault::Relation(index))?;
                let written =
                    |row: usize| working.rows.get(row).map(|&word| self.word_value(word, digits));
                let row_count = rows.len().max(working.rows.len());
                if let Some(row) =
                    (0..row_count).find(|&row| written(row).as_ref() != rows.get(row))
                {
                    return Err(Fault::Row(row.min(working.rows.len().saturating_sub(1))));
                }
                if result != self.word_value(working.result, digits) {
                    return Err(Fault::Relation(index));
                }
            }
            None => match self.holds(relation, digits) {
                Ok(true) => {}
                Ok(false) | Err(Undefined::Meaningless) => return Err(Fault::Relation(index)),
                Err(Undefined::TooLarge) => return Err(Fault::TooLarge),
            },
        }
        if self.rules.no_carry && self.carries(relation, digits) {
            return Err(Fault::Carry(index));
        }
        Ok(())
    }

    fn holds(&self, relation: &Relation, digits: &[u8]) -> Result<bool, Undefined> {
        let mut left = self.value(&relation.sides[0], digits)?;
        for (comparison, side) in relation.comparisons.iter().zip(&relation.sides[1..]) {
            let right = self.value(side, digits)?;
            if !comparison.holds(left.cmp(&right)) {
                return Ok(false);
            }
            left = right;
        }
        Ok(true)
    }

    /// Whether a column of an equation leaves the range of a digit, and so carries or borrows.
    fn carries(&self, relation: &Relation, digits: &[u8]) -> bool {
        let is_equation =
            relation.comparisons.iter().all(|&comparison| comparison == Comparison::Equal);
        let overflows = |total: &i64| !(0..i64::from(self.base)).contains(total);
        let mut columns =
            relation.sides.iter().filter_map(|side| self.column_totals(side, digits)).flatten();
        is_equation && columns.any(|total| overflows(&total))
    }

    /// The total of each column before any carrying, units first, for sums and products of words.
    fn column_totals(&self, expr: &Expr, digits: &[u8]) -> Option<Vec<i64>> {
        fn add(totals: &mut Vec<i64>, place: usize, amount: i64) {
            totals.resize(totals.len().max(place + 1), 0);
            totals[place] = totals[place].saturating_add(amount);
        }
        let mut totals = Vec::new();
        match expr {
            Expr::Word(word) => {
                totals.extend(
                    self.words[*word]
                        .symbols
                        .iter()
                        .rev()
                        .map(|symbol| i64::from(symbol.digit(digits))),
                );
            }
            Expr::Sum(terms) => {
                for (sign, term) in terms {
                    for (place, total) in self.column_totals(term, digits)?.into_iter().enumerate()
                    {
                        add(
                            &mut totals,
                            place,
                            if *sign == Sign::Plus { total } else { total.saturating_neg() },
                        );
                    }
                }
            }
            Expr::Product(first, rest) => {
                let [(Operator::Times, second)] = &rest[..] else { return None };
                let second = self.column_totals(second, digits)?;
                for (shift, a) in self.column_totals(first, digits)?.into_iter().enumerate() {
                    for (place, b) in second.iter().enumerate() {
                        add(&mut totals, shift + place, a.saturating_mul(*b));
                    }
                }
            }
            Expr::Constant(_) | Expr::Power(..) | Expr::Factorial(_) => return None,
        }
        Some(totals)
    }
}

impl Property {
    pub fn holds(self, value: &BigInt) -> bool {
        match self {
            Self::Even => value.is_even(),
            Self::Odd => value.is_odd(),
            Self::Square => is_square(value),
            Self::Prime => is_prime(value),
        }
    }
}

/// Newton's method, since the library's root brings floating point and general roots into the wasm.
fn is_square(value: &BigInt) -> bool {
    let mut root = BigInt::one() << value.bits().div_ceil(2) as usize;
    while &(&root * &root) > value {
        root = (&root + value / &root) >> 1;
    }
    &(&root * &root) == value
}

/// Miller–Rabin on the primes to 41, which is a proof below 3.3 × 10²⁴; beyond, a strong probable prime.
fn is_prime(value: &BigInt) -> bool {
    const WITNESSES: [u32; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];
    if let Some(&divisor) = WITNESSES.iter().find(|&&prime| value.is_multiple_of(&prime.into())) {
        return *value == divisor.into();
    }
    let before = value - 1u32;
    let Some(twos) = before.trailing_zeros() else { return false };
    WITNESSES.iter().all(|&witness| {
        // The powers met while raising the witness to `before`, one bit of it at a time.
        let mut power = BigInt::one();
        (1..before.bits()).rev().any(|bit| {
            power = &(&power * &power) * if before.bit(bit) { witness } else { 1 } % value;
            bit <= twos && power == before || bit == twos && power.is_one()
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_and_squares_agree_with_trial() {
        for number in 0..3000u32 {
            let is_prime = number > 1 && (2..number).all(|divisor| number % divisor != 0);
            assert_eq!(Property::Prime.holds(&number.into()), is_prime, "{number}");
            assert_eq!(
                Property::Square.holds(&number.into()),
                number.isqrt().pow(2) == number,
                "{number}"
            );
        }
    }

    #[test]
    fn a_strong_pseudoprime_is_not_prime() {
        assert!(!Property::Prime.holds(&3_825_123_056_546_413_051u64.into()));
        assert!(Property::Prime.holds(&((1u64 << 61) - 1).into()));
    }
}
