//! A sum as a short Python program, as a teacher would write it. Run, it prints a line for each solution.

mod arithmetic;
mod columns;
mod names;
mod permutations;
mod script;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::{arithmetic::sides_of_equations, script::Script};
use super::{
    notation::Writer,
    puzzle::{Cryptarithm, Expr, Operator},
    search::Sum,
};
use crate::{language::Lang, refusal::Refusal, text::computer as text};

/// Python refuses more loops than this inside one another.
const MOST_UNKNOWNS: usize = 20;
/// Python's compiler recurses on each term of a sum.
const MOST_WORDS: usize = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Approach {
    #[default]
    Permutations,
    Columns,
}

pub fn write(puzzle: &Cryptarithm, approach: Approach, lang: Lang) -> Result<String, Refusal> {
    let sum = (0..puzzle.relations.len())
        .filter(|&index| !puzzle.is_condition(index) && !puzzle.unknowns.is_empty())
        .find_map(|index| Some((index, Sum::of(puzzle, index)?)));
    let Some((relation, sum)) = sum.filter(|_| puzzle.working.is_none()) else {
        return Err(not_a_sum(lang));
    };
    if let Some(message) = obstacle(puzzle, lang) {
        return Err(Refusal { kind: "no-program".into(), message, ..Refusal::default() });
    }
    let mut script = Script::new(puzzle, lang);
    match approach {
        Approach::Permutations => permutations::write(&mut script),
        Approach::Columns => columns::write(&mut script, relation, &sum),
    }
    Ok(script.finish())
}

pub fn not_a_sum(lang: Lang) -> Refusal {
    let message = text::needs_a_sum(lang).into();
    Refusal { kind: "not-a-sum".into(), message, ..Refusal::default() }
}

/// Divisions, powers and factorials can be undefined, and would need more Python than a class knows.
fn obstacle(puzzle: &Cryptarithm, lang: Lang) -> Option<String> {
    if puzzle.unknowns.len() > MOST_UNKNOWNS || puzzle.words.len() > MOST_WORDS {
        return Some(text::too_large(lang, MOST_UNKNOWNS, MOST_WORDS));
    }
    let mut hard = None;
    for expr in puzzle.expressions().chain(puzzle.extreme.iter().map(|(_, expr)| expr)) {
        expr.visit(&mut |part| match part {
            Expr::Word(_) | Expr::Constant(_) | Expr::Sum(_) => {}
            Expr::Product(_, rest) if rest.iter().all(|(sign, _)| *sign == Operator::Times) => {}
            _ => hard = hard.or(Some(part)),
        });
    }
    if let Some(part) = hard {
        return Some(text::needs_plain_conditions(lang, &Writer::typeset(puzzle).expression(part)));
    }
    let has_plain_columns = |side: &Expr| match side {
        Expr::Sum(terms) => terms.iter().all(|(_, term)| matches!(term, Expr::Word(_))),
        _ => matches!(side, Expr::Word(_)),
    };
    let is_unclear = puzzle.rules.no_carry && !sides_of_equations(puzzle).all(has_plain_columns);
    is_unclear.then(|| text::needs_plain_sums(lang).into())
}
