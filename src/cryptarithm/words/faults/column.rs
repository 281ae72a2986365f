//! Why a column does not work.

use super::{Coach, glyph};
use crate::cryptarithm::{
    play::flaws::{Column, Problem},
    puzzle::{Operation, Product, Symbol},
    words::steps::column_name,
};

/// An operation with more numbers than this is not quoted.
const MOST_NUMBERS: usize = 6;

impl Coach<'_> {
    pub(super) fn column(&self, column: &Column) -> String {
        let base = u32::from(self.puzzle.base);
        let total = column.total.to_string();
        let mut makes = match (column.carry, &self.terms(column)[..]) {
            (Some(carry), "") => self.say(
                "there is only the carry, {0}",
                "il n’y a que la retenue, {0}",
                &[&carry.to_string()],
            ),
            (None, "") => self.say("there is only the carry", "il n’y a que la retenue", &[]),
            (Some(carry @ 1..), terms) => self.say(
                "`{0}` and the carry of {1} make {2}",
                "`{0}` et la retenue de {1} font {2}",
                &[terms, &carry.to_string(), &total],
            ),
            (_, terms) if terms == total => {
                self.say("there is only {0}", "il n’y a que {0}", &[terms])
            }
            (_, terms) => self.say("`{0}` makes {1}", "`{0}` fait {1}", &[terms, &total]),
        };
        if base != 10 && column.total >= base.min(10) {
            let (carried, left) = (column.total / base, column.total % base);
            makes += &self.say(
                ", which is `{0} × {1} + {2}`",
                ", soit `{0} × {1} + {2}`",
                &[&carried.to_string(), &base.to_string(), &left.to_string()],
            );
        }
        let verdict = match (column.problem, column.carry) {
            (Problem::Digit(written), Some(_)) => self.say(
                "the digit to write is {0}, not {1}",
                "il faut poser {0}, et non {1}",
                &[&glyph((column.total % base) as u8), &glyph(written)],
            ),
            (Problem::Digit(written), None) => self.say(
                "whatever the carry, the digit to write cannot be {0}",
                "quelle que soit la retenue, on ne peut pas poser {0}",
                &[&glyph(written)],
            ),
            (Problem::Overflow, _) => self.say(
                "the result would need more digits than it has",
                "il faudrait plus de chiffres au résultat",
                &[],
            ),
            (Problem::Note(noted), _) => self.say(
                "the carry is {0}, not {1}",
                "on retient {0}, et non {1}",
                &[&(column.total / base).to_string(), &noted.to_string()],
            ),
        };
        self.say(
            "{0}In {1}, {2}: {3}.",
            "{0}Dans {1}, {2} : {3}.",
            &[
                &self.introduction(&column.operation),
                &column_name(column.place, self.puzzle.base, self.lang),
                &makes,
                &verdict,
            ],
        )
    }

    fn terms(&self, column: &Column) -> String {
        let mut text = String::new();
        for &(digit, by) in &column.terms {
            text += if text.is_empty() { "" } else { " + " };
            text += &digit.to_string();
            if let Some(by) = by {
                text += " × ";
                text += &by.to_string();
            }
        }
        text
    }

    /// Names the operation, unless it is the puzzle just as it is written.
    fn introduction(&self, operation: &Operation) -> String {
        let is_plain = self.puzzle.breakdown().operations.len() == 1 && !operation.reversed;
        if is_plain || operation.numbers().count() > MOST_NUMBERS {
            return String::new();
        }
        let equation = [self.side(&operation.left), self.side(&operation.right)].join(" = ");
        match operation.reversed {
            true => self.say(
                "Check it backwards, as `{0}`. ",
                "Vérifions à l’envers, avec `{0}`. ",
                &[&equation],
            ),
            false => self.say("Look at `{0}`. ", "Regardons `{0}`. ", &[&equation]),
        }
    }

    /// With the digits that the player has, and names for the rest.
    fn side(&self, side: &[Product]) -> String {
        let mut text = String::new();
        for product in side {
            let mut sign = " + ";
            for number in product {
                text += if text.is_empty() { "" } else { sign };
                sign = " × ";
                for place in number.iter().rev() {
                    match (self.attempt.digit_of(place.symbol), place.symbol) {
                        (None, Symbol::Unknown(unknown)) => text += &self.names[unknown],
                        (digit, _) => text += &glyph(digit.unwrap_or(0)),
                    }
                }
            }
        }
        text
    }
}
