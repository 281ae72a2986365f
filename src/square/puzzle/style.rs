//! Writes values in the notation that the puzzle was typed in.

use super::{Law, MAX_DIGITS, Number, Slot, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Style {
    /// The comma or the point, if decimals were typed.
    pub decimal_mark: Option<char>,
    pub mixed_numbers: bool,
    /// The 15 of a square that is typed in fifteenths.
    pub denominator: Option<Number>,
    /// The numbers that were raised to a power or multiplied by one, ascending.
    pub bases: Vec<Number>,
    /// The givens that were not typed as this style writes them.
    pub spellings: Vec<Spelling>,
}

/// `1/4` in a square of decimals, or `2(x − 1)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Spelling {
    pub slot: Slot,
    pub value: Value,
    pub text: String,
}

pub const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// An exponent in raised figures. That of 1 is not written.
pub fn raised(exponent: &Number) -> String {
    let raise = |mark: char| mark.to_digit(10).map_or('⁻', |digit| SUPERSCRIPTS[digit as usize]);
    exponent.exact().chars().filter(|_| !exponent.is_one()).map(raise).collect()
}

impl Style {
    pub fn number(&self, number: &Number) -> String {
        let size = number.abs();
        let written = self.as_powers(&size).or_else(|| self.as_decimal(&size));
        let written = written.unwrap_or_else(|| {
            let whole = size.div_floor(&Number::ONE);
            if self.mixed_numbers && !whole.is_zero() && whole != size {
                whole.exact() + " " + &self.as_fraction(&(&size - &whole))
            } else {
                self.as_fraction(&size)
            }
        });
        String::from(if number.is_negative() { "−" } else { "" }) + &written
    }

    /// Whether it is written with a bar.
    pub fn is_fraction(&self, number: &Number) -> bool {
        !number.is_whole() && self.as_decimal(&number.abs()).is_none()
    }

    /// What a single term is written over, be that 1.
    pub fn denominator_in(&self, term: &Value) -> Number {
        let is_kept = |kept: &Number| {
            term.number().is_some_and(|number| !number.is_whole() && (number * kept).is_whole())
        };
        self.denominator.clone().filter(is_kept).unwrap_or_else(|| term.coefficient().denominator())
    }

    fn as_fraction(&self, size: &Number) -> String {
        match self.denominator_in(&Value::of(size.clone())) {
            below if below.is_one() => size.exact(),
            below => (size * &below).exact() + "/" + &below.exact(),
        }
    }

    fn as_powers(&self, size: &Number) -> Option<String> {
        let (mut above, mut below) = (size.numerator(), size.denominator());
        let mut factors = Vec::new();
        // The largest first, so that 2×10³ keeps its tens.
        for base in self.bases.iter().rev().filter(|_| !size.is_zero()) {
            let exponent = above.remove(base) - below.remove(base);
            if exponent != 0 {
                factors.insert(0, base.exact() + &raised(&Number::of(exponent)));
            }
        }
        (above.is_one() && below.is_one() && !factors.is_empty()).then(|| factors.join("×"))
    }

    fn as_decimal(&self, size: &Number) -> Option<String> {
        let mark = self.decimal_mark.filter(|_| !size.is_whole())?;
        let mut rest = size.denominator();
        let places = rest.remove(&Number::of(2)).max(rest.remove(&Number::of(5)));
        let digits = rest.is_one().then(|| (size * &Number::of(10).pow(places)).exact())?;
        let mut written = "0".repeat((places as usize + 1).saturating_sub(digits.len())) + &digits;
        // A fraction within the limit can have more decimals than could be read back.
        (written.len() <= MAX_DIGITS as usize).then(|| {
            written.insert(written.len() - places as usize, mark);
            written
        })
    }

    pub fn value(&self, law: Law, value: &Value, names: &[String]) -> String {
        match (value.number(), law) {
            (Some(number), _) => self.number(number),
            (None, Law::Sum) => self.linear(value, names),
            (None, Law::Product) => self.monomial(value, names),
        }
    }

    fn linear(&self, value: &Value, names: &[String]) -> String {
        let mut written = String::new();
        for (sign, term) in value.terms() {
            written += match (written.is_empty(), sign < 0) {
                (true, true) => "−",
                (true, false) => "",
                (false, true) => " − ",
                (false, false) => " + ",
            };
            let size = term.coefficient();
            written += &match (term.letters().first(), self.as_decimal(size)) {
                (None, _) => self.number(size),
                (Some(&letter), Some(decimal)) => decimal + &names[letter],
                (Some(&letter), None) => fraction(size, &names[letter], ""),
            };
        }
        written
    }

    fn monomial(&self, value: &Value, names: &[String]) -> String {
        let mut sides = [String::new(), String::new()];
        for letter in value.letters() {
            let exponent = &value.weights()[letter];
            let side = &mut sides[usize::from(exponent.is_negative())];
            *side += &names[letter];
            *side += &raised(&exponent.abs());
        }
        let sign = if value.constant.is_negative() { "−" } else { "" };
        String::from(sign) + &fraction(&value.constant.abs(), &sides[0], &sides[1])
    }
}

/// `3b/2` or `5/(2ab)`: a positive number, with letters above and below the bar.
fn fraction(size: &Number, above: &str, below: &str) -> String {
    let side = |number: Number, letters: &str| {
        (if number.is_one() && !letters.is_empty() { String::new() } else { number.exact() })
            + letters
    };
    let (top, bottom) = (side(size.numerator(), above), side(size.denominator(), below));
    if bottom == "1" {
        top
    } else if below.is_empty() || bottom.chars().count() == 1 {
        top + "/" + &bottom
    } else {
        top + "/(" + &bottom + ")"
    }
}
