//! Arguments on whole numbers, recomputed with big integers.

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive, Zero};

use super::{Checker, Flaw, Verdict, columns::distinct, follows, require, value_in};
use crate::cryptarithm::{
    proof::{Clause, Quantity, Step, Values},
    puzzle::{Comparison, Number, Product, Symbol},
};

impl Checker<'_> {
    fn number(&self, number: &Number, places: usize, at: &dyn Fn(Quantity) -> i32) -> BigInt {
        number.iter().take(places).rev().fold(BigInt::zero(), |value, place| {
            let digit = match place.symbol {
                Symbol::Unknown(unknown) => at(unknown) as u32,
                Symbol::Digit(digit) => digit.into(),
            };
            value * u32::from(self.subject.puzzle.base) + digit
        })
    }

    fn side(&self, side: &[Product], places: usize, at: &dyn Fn(Quantity) -> i32) -> BigInt {
        let product = |product: &Product| {
            product
                .iter()
                .fold(BigInt::one(), |value, number| &value * &self.number(number, places, at))
        };
        side.iter().fold(BigInt::zero(), |total, term| total + product(term))
    }

    pub(super) fn size(
        &self,
        operation: usize,
        values: &[Values],
        left_is_smaller: bool,
        quoted: &[Vec<Vec<i64>>; 2],
    ) -> Verdict {
        let operation = self.subject.operation(operation);
        let mut totals = Vec::new();
        for (side, high, quoted) in [
            (&operation.left, left_is_smaller, &quoted[0]),
            (&operation.right, !left_is_smaller, &quoted[1]),
        ] {
            let at = |unknown: Quantity| values[unknown].end(high);
            let numbers =
                side.iter().flatten().map(|number| self.number(number, usize::MAX, &at).to_i64());
            require(
                numbers.eq(quoted.iter().flatten().map(|&number| Some(number))),
                Flaw::Misquoted,
            )?;
            totals.push(self.side(side, usize::MAX, &at));
        }
        let falls_short = match (operation.comparison, left_is_smaller) {
            (Comparison::Equal, true) => totals[0] < totals[1],
            (Comparison::Equal | Comparison::AtMost, false) => totals[0] > totals[1],
            (Comparison::Less, false) => totals[0] >= totals[1],
            _ => false,
        };
        require(falls_short, Flaw::DoesNotFollow)
    }

    pub(super) fn times_one(&self, step: &Step, operation: usize, cited: &[Values]) -> Verdict {
        let operation = self.subject.operation(operation);
        let (Some(result), [factors]) = (operation.result(), &operation.left[..]) else {
            return Err(Flaw::Misquoted);
        };
        let symbols = |number: &Number| number.iter().map(|place| place.symbol).collect::<Vec<_>>();
        let least = self.number(result, usize::MAX, &|unknown| cited[unknown].low());
        let mut written: Vec<_> = factors.iter().map(symbols).collect();
        let repeated = written.iter().position(|factor| *factor == symbols(result));
        written.remove(repeated.ok_or(Flaw::Misquoted)?);
        follows(step, cited, &|removed| {
            removed.is_some_and(|(unknown, digit)| {
                written == [[Symbol::Unknown(unknown)]] && digit != 1 && !least.is_zero()
            })
        })
    }

    /// The open unknowns, and every row of digits for them under which the operation, or its ending, is right.
    pub(super) fn trial(
        &self,
        operation: usize,
        last_places: Option<usize>,
        cited: &[Values],
    ) -> Result<(Vec<Quantity>, Vec<Vec<i32>>), Flaw> {
        let (operation, base) =
            (self.subject.operation(operation), u32::from(self.subject.puzzle.base));
        let places = last_places.unwrap_or(usize::MAX);
        let open_in = |side: &[Product]| -> Vec<Quantity> {
            let unknowns = side
                .iter()
                .flatten()
                .flat_map(|number| number.iter().take(places))
                .filter_map(|place| place.unknown());
            unknowns.filter(|&unknown| cited[unknown].len() != 1).collect()
        };
        let (left, right) = (open_in(&operation.left), open_in(&operation.right));
        let quantities = distinct([left.clone(), right].concat());
        require(
            last_places.is_none() || operation.comparison == Comparison::Equal,
            Flaw::DoesNotFollow,
        )?;
        let tried = if operation.result().is_some() { distinct(left) } else { quantities.clone() };
        let modulus =
            last_places.map(|places| (0..places).fold(BigInt::one(), |power, _| power * base));
        let total = |side: &[Product], row: &[i32]| {
            let total = self.side(side, places, &|unknown| {
                value_in(&quantities[..row.len()], row, unknown).unwrap_or(cited[unknown].low())
            });
            modulus.iter().fold(total, |total, modulus| total % modulus)
        };
        let mut rows = Vec::new();
        self.each_row(&tried, cited, &mut |tried| {
            let (mut row, left) = (tried.to_vec(), total(&operation.left, tried));
            let (_, digits) = left.to_radix_le(base);
            for &quantity in &quantities[tried.len()..] {
                let place = operation.result().and_then(|result| {
                    result.iter().position(|place| place.unknown() == Some(quantity))
                });
                let digit =
                    place.and_then(|place| digits.get(place)).map_or(0, |&digit| digit.into());
                if !cited[quantity].contains(digit)
                    || !quantities.iter().zip(&row).all(|(&other, &taken)| {
                        self.are_compatible((other, taken), (quantity, digit))
                    })
                {
                    return;
                }
                row.push(digit);
            }
            if operation.comparison.holds(left.cmp(&total(&operation.right, &row))) {
                rows.push(row);
            }
        })?;
        Ok((quantities, rows))
    }

    pub(super) fn clause(&self, step: &Step, clause: Clause, cited: &[Values]) -> Verdict {
        let puzzle = &self.subject.puzzle;
        let open = distinct(
            puzzle
                .unknowns_in(&clause.words(puzzle))
                .filter(|&unknown| cited[unknown].len() != 1)
                .collect(),
        );
        let mut passing = Vec::new();
        require(open.len() <= 1, Flaw::DoesNotFollow)?;
        self.each_row(&open, cited, &mut |row| {
            let digit = |unknown: Quantity| {
                value_in(&open, row, unknown).unwrap_or(cited[unknown].low()) as u8
            };
            if clause.may_hold(puzzle, &(0..puzzle.unknowns.len()).map(digit).collect::<Vec<u8>>())
            {
                passing.push(row.to_vec());
            }
        })?;
        follows(step, cited, &|removed| {
            passing.iter().all(|row| {
                removed.is_some_and(|(unknown, digit)| open == [unknown] && row[0] != digit)
            })
        })
    }
}
