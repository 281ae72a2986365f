//! The largest and the smallest that whole numbers can be: overflow digits, and lengths of products.

use super::{Board, Offer, State};
use crate::cryptarithm::{
    derive::board::push_new,
    proof::{Argument, Fact, Values},
    puzzle::{Comparison, Number, Operation, Product},
};

/// With more numbers than this, the sentence that quotes them all is too long.
const MOST_NUMBERS: usize = 7;

pub fn offer(board: &Board, state: &State, index: usize, offers: &mut Vec<Offer>) {
    let operation = board.subject.operation(index);
    let count = operation.numbers().count();
    let has_columns = board.subject.width(index) > 0;
    if has_columns && (count > MOST_NUMBERS || board.subject.base() != 10) {
        return;
    }
    let directions: &[bool] = match operation.comparison {
        Comparison::Equal => &[true, false],
        Comparison::Unequal => &[],
        _ => &[false],
    };
    let sizes = Sizes { board, state, operation };
    let is_plain_sum = has_columns && operation.is_sum();
    let effort = count as u32 / 2
        + if is_plain_sum
            && operation
                .numbers()
                .flatten()
                .any(|place| place.unknown().is_some_and(|unknown| !state.is_open(unknown)))
        {
            15
        } else {
            0
        };
    let mut push = |key: u32, left_is_smaller: bool, supposed: Option<Fact>| {
        let quote = |side: &[Product], high: bool| {
            side.iter()
                .map(|product| {
                    product
                        .iter()
                        .filter_map(|number| sizes.extreme(number, high, supposed))
                        .collect()
                })
                .collect()
        };
        let numbers =
            [quote(&operation.left, left_is_smaller), quote(&operation.right, !left_is_smaller)];
        let finding =
            supposed.map(|fact| Fact { values: board.ranges[fact.quantity] - fact.values, ..fact });
        let argument = Argument::Size { operation: index, supposed, left_is_smaller, numbers };
        offers.push(Offer::new(key, argument, finding.into_iter().collect(), effort));
    };
    if let Some(&left_is_smaller) =
        directions.iter().find(|&&left_is_smaller| sizes.falls_short(left_is_smaller, None))
    {
        return push(0, left_is_smaller, None);
    }
    for (is_on_left, side) in [(true, &operation.left), (false, &operation.right)] {
        let mut leaders = Vec::new();
        for number in side.iter().flatten() {
            let leader = number
                .iter()
                .rev()
                .filter_map(|place| place.unknown())
                .find(|&unknown| state.is_open(unknown));
            // In a sum, columns say the same with smaller numbers, except of a digit that overflows.
            leader
                .filter(|_| !is_plain_sum || leader == sizes.overflow())
                .into_iter()
                .for_each(|leader| push_new(&mut leaders, leader));
        }
        for (quantity, &left_is_smaller) in
            leaders.into_iter().flat_map(|leader| directions.iter().map(move |way| (leader, way)))
        {
            let (from_below, range) = (is_on_left == left_is_smaller, board.ranges[quantity]);
            let up_to = |limit| Fact {
                quantity,
                values: if from_below {
                    Values::between(0, limit)
                } else {
                    Values::between(limit, range.high())
                },
            };
            let (mut limit, mut refuted) = (state.values[quantity].end(!from_below), None);
            while range.contains(limit) && sizes.falls_short(left_is_smaller, Some(up_to(limit))) {
                refuted = Some(up_to(limit));
                limit += if from_below { 1 } else { -1 };
            }
            if refuted.is_some_and(|refuted| refuted.values != range) {
                push(
                    4 * quantity as u32 + 4 + u32::from(from_below) + 2 * u32::from(is_on_left),
                    left_is_smaller,
                    refuted,
                );
            }
        }
    }
}

struct Sizes<'a> {
    board: &'a Board<'a>,
    state: &'a State,
    operation: &'a Operation,
}

impl Sizes<'_> {
    /// The first letter of a result that is longer than every term.
    fn overflow(&self) -> Option<usize> {
        let result = self.operation.result()?;
        result.last()?.unknown().filter(|_| {
            self.operation.left.iter().flatten().all(|number| number.len() < result.len())
        })
    }

    fn extreme(&self, number: &Number, high: bool, supposed: Option<Fact>) -> Option<i64> {
        // Twelve places in any base, and eighteen in base ten, are sure to fit.
        let base = i64::from(self.board.subject.base());
        (number.len() <= if base <= 10 { 18 } else { 12 }).then(|| {
            number.iter().rev().fold(0, |value, place| {
                let supposed = supposed.filter(|fact| Some(fact.quantity) == place.unknown());
                value * base
                    + i64::from(
                        supposed
                            .map_or(self.state.values_of(place.symbol), |fact| fact.values)
                            .end(high),
                    )
            })
        })
    }

    fn total(&self, side: &[Product], high: bool, supposed: Option<Fact>) -> Option<i64> {
        side.iter().try_fold(0i64, |total, product| {
            let first = self.extreme(&product[0], high, supposed)?;
            total.checked_add(product[1..].iter().try_fold(first, |value, number| {
                value.checked_mul(self.extreme(number, high, supposed)?)
            })?)
        })
    }

    fn falls_short(&self, left_is_smaller: bool, supposed: Option<Fact>) -> bool {
        let left = self.total(&self.operation.left, left_is_smaller, supposed);
        match left.zip(self.total(&self.operation.right, !left_is_smaller, supposed)) {
            None => false,
            Some((left, right)) if left_is_smaller => left < right,
            Some((left, right)) => {
                left > right || left == right && self.operation.comparison == Comparison::Less
            }
        }
    }
}
