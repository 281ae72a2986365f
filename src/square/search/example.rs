//! The member of a family that is shown: with small positive numbers, if the givens allow.

use super::{Search, hunt::SHORT_SEARCH};
use crate::{
    paused::{finish, pause},
    random::Random,
    square::puzzle::{Law, Number, Square, Value},
};

/// Rounds of search that a nicer example is worth.
const PATIENCE: u32 = 2;
/// Draws of a member whose free cells are near the givens.
const DRAWS: usize = 48;
/// Looking for a positive member takes linear programs, which are slow on long numbers.
const LIGHT_BITS: u64 = 24;

impl Search {
    /// The member of a family that every view shows. `None` if the solutions can be counted.
    pub async fn example(square: &Square) -> Option<Vec<Number>> {
        if !square.numbers.is_empty() {
            return None;
        }
        let mut search = Self::new(square);
        search.get_ready().await;
        if !search.is_endless() {
            return None;
        }
        search.seek(SHORT_SEARCH).await;
        pause().await;
        search.member()
    }

    /// The same, from a search that has met its family.
    pub fn member(&self) -> Option<Vec<Number>> {
        positive_member(&self.square).or_else(|| self.findings.family.as_ref()?.example.clone())
    }
}

/// In whole steps of the givens' smallest unit, if that can be.
fn positive_member(square: &Square) -> Option<Vec<Number>> {
    let clues = square.clues();
    let numbers = clues.iter().flatten().map(|clue| clue.number().cloned());
    let numbers: Vec<Number> = numbers.collect::<Option<_>>()?;
    let scale = Number::common_denominator(&numbers);
    let is_fit = |number: &Number| number.is_positive() && (number * &scale).bits() < LIGHT_BITS;
    if square.law == Law::Product || !numbers.iter().all(is_fit) {
        return None;
    }
    let givens = clues.iter().map(|clue| Some(Law::Sum.scale(&scale, clue.as_ref()?))).collect();
    let scaled = Square { givens, diagonals: square.diagonals, ..Square::empty(square.side) };
    let searched = |integers| {
        let wished =
            Square { positive: true, integers, distinct: square.distinct, ..scaled.clone() };
        finish(Search::new(&wished).seek(PATIENCE))?.found()
    };
    let unscaled = |cells: Vec<Number>| {
        let cells: Vec<Number> = cells.iter().map(|cell| cell / &scale).collect();
        square.is_solved_by(&cells).then_some(cells)
    };
    let drawn = drawn_member(&scaled).and_then(unscaled);
    drawn.or_else(|| [true, false].into_iter().find_map(|integers| unscaled(searched(integers)?)))
}

/// Of some members drawn around the mean of the givens, the one with the fewest equal cells.
fn drawn_member(square: &Square) -> Option<Vec<Number>> {
    let mut search = Search::new(square);
    search.round();
    let (family, count) = (search.findings.family?, square.cell_count());
    let given: Vec<i64> = square.givens[..count]
        .iter()
        .flatten()
        .filter_map(|given| given.constant.small())
        .collect();
    let stated = square.givens[count].as_ref().and_then(|sum| sum.constant.small());
    let of_givens = given.iter().sum::<i64>().checked_div(given.len() as i64);
    let mean =
        stated.map(|sum| sum / square.side as i64).or(of_givens).unwrap_or(count as i64).max(1);
    let mut random = Random::new(0);
    let draw = |attempt: usize| {
        // Cells that depend on many others stay positive only if those are close together.
        let spread = (mean as usize >> (attempt % 6)).max(1);
        let near = |_| Number::of(mean + random.below(2 * spread + 1) as i64 - spread as i64);
        let values = family.parameters_of(Law::Sum, &(0..count).map(near).collect::<Vec<_>>());
        let cells = Value::evaluate_all(Law::Sum, &family.cells, &values);
        cells.iter().all(|cell| cell.is_positive() && cell.is_whole()).then_some(cells)
    };
    let repeats = |cells: &Vec<Number>| {
        (0..count).filter(|&cell| cells[..cell].contains(&cells[cell])).count()
    };
    (0..DRAWS).filter_map(draw).min_by_key(repeats)
}
