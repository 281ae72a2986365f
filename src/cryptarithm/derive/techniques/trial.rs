//! Doing the operation: in full once its numbers are all but known, or on its last places.

use super::{Board, Limits, MOST_LISTED, Offer, State};
use crate::cryptarithm::{
    derive::{
        algebra::{Fits, Rivals, combinations},
        board::push_new,
    },
    proof::{Argument, Quantity, Values},
    puzzle::{Comparison, Number, Operation, Product},
};

/// The most places of an ending that a pupil multiplies out.
pub const MOST_LAST_PLACES: usize = 3;

pub fn offer(board: &Board, state: &State, index: usize, limits: Limits, offers: &mut Vec<Offer>) {
    let numbers = board.subject.operation(index).numbers().count();
    for last_places in (1..=MOST_LAST_PLACES).map(Some).chain([None]) {
        let Some(fits) = trial_at(board, state, index, last_places, limits) else { continue };
        let Some(table) = fits.table().filter(|_| fits.narrows(state)) else { continue };
        if fits.count <= MOST_LISTED && fits.count * (numbers + 1) <= 20 {
            let effort =
                2 + fits.tries * last_places.unwrap_or(3) as u32 / 2 + 2 * fits.count as u32;
            let argument = Argument::Trial { operation: index, last_places, fits: table };
            offers.push(Offer::new(
                last_places.unwrap_or(0) as u32,
                argument,
                fits.findings(),
                effort,
            ));
        }
    }
}

/// What fits an operation or its ending, if a pupil could work that out.
pub fn trial_at(
    board: &Board,
    state: &State,
    index: usize,
    last_places: Option<usize>,
    limits: Limits,
) -> Option<Fits> {
    let (operation, width) = (board.subject.operation(index), board.subject.width(index));
    let is_an_ending = |places| {
        operation.comparison == Comparison::Equal
            && operation.numbers().any(|number| number.len() > places)
    };
    // A single column is better told as a column, and so are all columns in an unfamiliar base.
    let is_for_columns =
        width > 0 && (width == 1 || last_places == Some(1) || board.subject.base() != 10);
    if is_for_columns
        || !last_places.is_none_or(is_an_ending)
        || operation.numbers().count() > if width > 0 { 5 } else { 8 }
    {
        return None;
    }
    let most_tries = match last_places {
        None if width > 0 && operation.is_sum() => 3,
        Some(1) => 24,
        _ => 10,
    };
    work_out(board, state, operation, last_places, &|tries| limits.allow(tries, most_tries))
}

fn work_out(
    board: &Board,
    state: &State,
    operation: &Operation,
    last_places: Option<usize>,
    allows: &dyn Fn(u32) -> bool,
) -> Option<Fits> {
    let places = last_places.unwrap_or(usize::MAX);
    let gather = |quantities: &mut Vec<Quantity>, side: &[Product]| {
        let unknowns = side
            .iter()
            .flatten()
            .flat_map(|number| number.iter().take(places))
            .filter_map(|place| place.unknown());
        unknowns
            .filter(|&unknown| state.is_open(unknown))
            .for_each(|unknown| push_new(quantities, unknown));
    };
    let mut quantities = Vec::new();
    gather(&mut quantities, &operation.left);
    if operation.result().is_none() {
        gather(&mut quantities, &operation.right);
    }
    let (tried, tries) = (quantities.len(), combinations(state, &quantities));
    if !allows(tries) {
        return None;
    }
    gather(&mut quantities, &operation.right);
    if quantities.len() > 12 {
        return None;
    }
    let base = i64::from(board.subject.base());
    let mut trial = Trial {
        operation,
        state,
        base,
        places,
        modulus: last_places.map(|places| base.pow(places as u32)),
        tried,
        rivals: Rivals::new(board, state, &quantities),
        row: vec![0; quantities.len()],
        fits: Fits::new(quantities),
    };
    trial.extend(0)?;
    trial.fits.tries = tries;
    Some(trial.fits)
}

struct Trial<'a> {
    operation: &'a Operation,
    state: &'a State,
    base: i64,
    places: usize,
    modulus: Option<i64>,
    /// How many of the quantities are tried. The others are read off the result.
    tried: usize,
    rivals: Rivals,
    row: Vec<i32>,
    fits: Fits,
}

impl Trial<'_> {
    fn choices(&self, index: usize) -> Values {
        self.rivals.leave(index, &self.row, self.state.values[self.fits.quantities[index]])
    }

    /// Gives up, with nothing, when a number is too large.
    fn extend(&mut self, index: usize) -> Option<()> {
        if index < self.tried {
            return self.choices(index).try_for_each(|value| {
                self.row[index] = value;
                self.extend(index + 1)
            });
        }
        let left = self.total(&self.operation.left)?;
        let mut rest = left;
        for place in self.operation.result().into_iter().flatten().take(self.places) {
            if let Some(slot) = self.slot(place.unknown()).filter(|&slot| slot >= self.tried) {
                self.row[slot] = (rest % self.base) as i32;
            }
            rest /= self.base;
        }
        let are_free =
            (self.tried..self.row.len()).all(|slot| self.choices(slot).contains(self.row[slot]));
        if self.operation.comparison.holds(left.cmp(&self.total(&self.operation.right)?))
            && are_free
        {
            self.fits.record(&self.row);
        }
        Some(())
    }

    fn slot(&self, unknown: Option<usize>) -> Option<usize> {
        self.fits.quantities.iter().position(|&quantity| Some(quantity) == unknown)
    }

    fn value(&self, number: &Number) -> Option<i64> {
        number.iter().take(self.places).rev().try_fold(0i64, |value, place| {
            let digit = self
                .slot(place.unknown())
                .map_or(self.state.values_of(place.symbol).low(), |slot| self.row[slot]);
            value.checked_mul(self.base)?.checked_add(digit.into())
        })
    }

    fn total(&self, side: &[Product]) -> Option<i64> {
        let total = side.iter().try_fold(0i64, |total, product| {
            total.checked_add(
                product
                    .iter()
                    .try_fold(1i64, |value, number| value.checked_mul(self.value(number)?))?,
            )
        })?;
        Some(self.modulus.map_or(total, |modulus| total % modulus))
    }
}
