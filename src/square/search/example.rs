//! The member of a family that is shown: with no negative number, if the givens allow.

use super::Search;
use crate::square::puzzle::{Law, Number, Square, Value};

/// Rounds of search that a nicer example is worth.
const PATIENCE: u32 = 2;
/// In a larger square, a first member whose cells all differ has numbers too long to read.
const LARGEST_DISTINCT_SIDE: usize = 4;
/// Looking for a positive member takes linear programs, which are slow on long numbers.
const LIGHT_BITS: u64 = 64;

impl Search {
    /// The member of a family that every view shows. `None` if the solutions can be counted.
    pub fn example(square: &Square) -> Option<Vec<Number>> {
        let search = square.numbers.is_empty().then(|| Self::new(square))?;
        if !search.is_endless() {
            return None;
        }
        positive_member(square).or_else(|| Self::any(square).found())
    }
}

/// In steps of the givens' smallest unit and all different, or else as near to that as can be.
fn positive_member(square: &Square) -> Option<Vec<Number>> {
    let clues = square.clues();
    let numbers = clues.iter().flatten().map(|clue| clue.number().cloned());
    let numbers: Vec<Number> = numbers.collect::<Option<_>>()?;
    let is_fit = |number: &Number| number.is_positive() && number.bits() < LIGHT_BITS;
    if square.law == Law::Product || square.positive || !numbers.iter().all(is_fit) {
        return None;
    }
    let scale = Number::common_denominator(&numbers);
    let scaled = |clue: &Value| Law::Sum.scale(&scale, clue);
    let givens: Vec<_> = clues.iter().map(|clue| clue.as_ref().map(scaled)).collect();
    let wishes = [(true, square.side <= LARGEST_DISTINCT_SIDE), (true, false), (false, false)];
    wishes.into_iter().find_map(|(integers, distinct)| {
        let wished = Square {
            givens: givens.clone(),
            positive: true,
            integers: integers || square.integers,
            distinct: distinct || square.distinct,
            ..Square::empty(square.side)
        };
        let wished = Square { diagonals: square.diagonals, ..wished };
        let cells = Search::new(&wished).seek(PATIENCE)?.found()?;
        let cells: Vec<Number> = cells.iter().map(|cell| cell / &scale).collect();
        square.is_solved_by(&cells).then_some(cells)
    })
}
