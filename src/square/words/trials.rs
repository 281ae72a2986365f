//! The pairs that were tried for the two empty cells of a line.

use super::names::Wording;
use crate::{
    explanation::Trial,
    square::{
        proof::{Board, Relation, Rule},
        puzzle::{Condition, Line, Number, Value},
    },
    text::square_steps as text,
};

const MOST_TRIALS: usize = 12;

struct Pair {
    /// Several numbers where their partners all fail in one way.
    numbers: Vec<String>,
    partner: String,
    /// What the partner breaks.
    objection: Option<Condition>,
}

/// A trial for each number that is free and could be the smaller of the two.
pub fn pairs(wording: Wording, board: &Board, line: Line) -> Vec<Trial> {
    let (square, lang) = (wording.square, wording.lang);
    let relation = Relation::of(square, Rule::Line(line));
    let [(first, _), (second, _)] = board.gaps(&relation)[..] else { return Vec::new() };
    let total = board.lacking(&relation);
    let mut pool = square.numbers.clone();
    if pool.is_empty() {
        pool.extend((1..=total.constant.small().unwrap_or(0)).map(Number::of));
    }
    pool.dedup();
    let mut tried: Vec<Pair> = Vec::new();
    for number in pool.into_iter().map(Value::of) {
        let (mut cells, partner) = (board.known.clone(), square.law.without(&total, &number));
        cells[first] = Some(number.clone());
        if square.broken(&cells, first).is_none() && number.constant <= partner.constant {
            cells[second] = Some(partner.clone());
            let [number, partner] =
                [number, partner].map(|value| format!("`{}`", wording.show(&value)));
            tried.push(Pair {
                numbers: vec![number],
                partner,
                objection: square.broken(&cells, second),
            });
        }
    }
    if tried.len() > MOST_TRIALS {
        tried = grouped(tried);
    }
    let trial = |Pair { numbers, partner, objection }| {
        let why = objection.map(|condition| wording.objection(condition));
        let (text, why) = match (&numbers[..], why) {
            ([number], None) => (text::pair(lang, number, &partner), text::pair_fits(lang).into()),
            ([number], Some(why)) => {
                (text::pair(lang, number, &partner), text::number_fails(lang, &partner, why))
            }
            (_, why) => (lang.one_of(&numbers), text::partner_fails(lang, why.unwrap_or_default())),
        };
        Trial { text, fits: objection.is_none(), why }
    };
    tried.into_iter().map(trial).collect()
}

/// Merges the numbers that fail for the same reason.
fn grouped(tried: Vec<Pair>) -> Vec<Pair> {
    let mut groups: Vec<Pair> = Vec::new();
    for pair in tried {
        match groups
            .iter_mut()
            .find(|group| pair.objection.is_some() && group.objection == pair.objection)
        {
            Some(group) => group.numbers.extend(pair.numbers),
            None => groups.push(pair),
        }
    }
    groups
}
