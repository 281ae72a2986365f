//! Splits on the sign of a root, or on the pairs that can finish a line.

use super::{Reasoner, clash::trim, combination};
use crate::square::{
    proof::{Claim, Relation, Rule, Step},
    puzzle::{Number, Value},
};

/// Cases that take more steps than this in all are left to the list of solutions.
pub const BUDGET: usize = 100;
const MAX_CASES: usize = 6;

/// The most that two positive whole numbers may come to, for their pairs to be tried.
const LARGEST_PAIR: i64 = 1000;

pub fn split(reasoner: &Reasoner, budget: &mut usize) -> Option<Step> {
    let (mut step, values) = signs(reasoner).or_else(|| pairs(reasoner))?;
    let slot = step.claim.slot()?;
    for value in values {
        let mut supposing = Reasoner { example: None, ..reasoner.clone() };
        supposing.board.fill(slot, Value::of(value.clone()));
        *budget = budget.checked_sub(1)?;
        let steps = trim(supposing.conclude(budget));
        *budget = budget.saturating_sub(steps.len());
        let is_stuck = steps.last().is_some_and(|last| last.claim == Claim::Open);
        if is_stuck && matches!(step.claim, Claim::Pairs(..)) {
            return None;
        }
        step.cases.push((value, steps));
    }
    Some(step)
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
    if pool.is_empty() {
        let largest = total.constant.small().filter(|_| square.integers && square.positive);
        for whole in 1..=largest.filter(|&largest| largest <= LARGEST_PAIR)? {
            pool.extend(vec![Number::of(whole); if square.distinct { 1 } else { 2 }]);
        }
    }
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
