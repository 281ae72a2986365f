//! Splits on the sign of a root, on the pairs that can finish a line, or on where a number goes.

use super::{combination, reasoner::Reasoner};
use crate::square::{
    proof::{Claim, Relation, Rule, Step},
    puzzle::{Number, Square, Value},
};

const MAX_CASES: usize = 6;

/// The most that two positive whole numbers may come to, for their pairs to be tried.
const LARGEST_PAIR: i64 = 1000;

/// A step that splits, and the number that each of its cases supposes.
pub fn best(reasoner: &Reasoner) -> Option<(Step, Vec<Number>)> {
    signs(reasoner).or_else(|| pairs(reasoner)).or_else(|| place(reasoner))
}

/// The largest number left has the fewest partners, so its cases close soonest.
fn place(reasoner: &Reasoner) -> Option<(Step, Vec<Number>)> {
    let (board, square) = (&reasoner.board, reasoner.board.square);
    let cells = &board.known[..square.cell_count()];
    let is_left = |number: &&Number| !cells.contains(&Some(Value::of((*number).clone())));
    let number = square.numbers.iter().rfind(is_left).filter(|_| !board.has_letters())?;
    let symmetries = Square { givens: board.known.clone(), ..square.clone() }.symmetries();
    let is_first =
        |&cell: &usize| cells[cell].is_none() && symmetries.iter().all(|image| image[cell] >= cell);
    let places: Vec<usize> = (0..cells.len()).filter(is_first).collect();
    let values = vec![number.clone(); places.len()];
    (2..=MAX_CASES).contains(&places.len()).then(|| (Step::bare(Claim::Place(places)), values))
}

fn signs(reasoner: &Reasoner) -> Option<(Step, Vec<Number>)> {
    let board = &reasoner.board;
    reasoner.relations.iter().chain(&combination::all(board)).find_map(|relation| {
        let [(slot, weight)] = board.gaps(relation)[..] else { return None };
        let roots = reasoner.roots(&board.lacking(relation), weight)?;
        let step = reasoner.citing(relation, Claim::Signs(relation.rule.clone(), slot));
        Some((step, roots.into_iter().map(|root| root.constant).collect()))
    })
}

fn pairs(reasoner: &Reasoner) -> Option<(Step, Vec<Number>)> {
    let board = &reasoner.board;
    let of_line = |relation: &Relation| {
        let (&Rule::Line(line), &[(slot, 1), (_, 1)]) = (&relation.rule, &board.gaps(relation)[..])
        else {
            return None;
        };
        let values = partnered(reasoner, &board.lacking(relation))?;
        Some((reasoner.citing(relation, Claim::Pairs(line, slot)), values))
    };
    let splits = reasoner.relations.iter().filter(|_| !board.has_letters()).filter_map(of_line);
    splits.min_by_key(|split| split.1.len()).filter(|split| split.1.len() <= MAX_CASES)
}

/// The numbers still allowed that come to `total` with another such number.
fn partnered(reasoner: &Reasoner, total: &Value) -> Option<Vec<Number>> {
    let (board, square) = (&reasoner.board, reasoner.board.square);
    let mut pool = square.numbers.clone();
    if square.distinct {
        pool.dedup();
    }
    if pool.is_empty() {
        let largest = total.constant.small().filter(|_| square.integers && square.positive);
        for whole in 1..=largest.filter(|&largest| largest <= LARGEST_PAIR)? {
            pool.extend(vec![Number::of(whole); if square.distinct { 1 } else { 2 }]);
        }
    }
    pool.retain(|number| square.bars(number).is_none());
    for used in board.known[..square.cell_count()].iter().flatten() {
        let place = pool.iter().position(|number| *number == used.constant);
        if let Some(place) = place.filter(|_| square.distinct || !square.numbers.is_empty()) {
            pool.remove(place);
        }
    }
    let mut values: Vec<Number> = Vec::new();
    for (index, number) in pool.iter().enumerate() {
        let partner = square.law.without(total, &Value::of(number.clone())).constant;
        let is_partner =
            |(other, candidate): (usize, &Number)| other != index && *candidate == partner;
        if values.last() != Some(number) && pool.iter().enumerate().any(is_partner) {
            values.push(number.clone());
        }
    }
    Some(values)
}
