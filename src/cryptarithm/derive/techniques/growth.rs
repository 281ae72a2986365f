//! Bounds a letter in a power or a factorial: `7! is 5040, which has too many digits`.

use std::rc::Rc;

use num_traits::{Signed, ToPrimitive};

use super::{bounds::conclusion, size::squeeze};
use crate::cryptarithm::{
    derive::{
        extremes::{self, Extreme, Limits},
        lines,
        sight::Sight,
    },
    proof::{Argument, Deduction, Fact, Line, Rule, Side, letters_in},
    puzzle::{Expr, Operator, Sign, Undefined},
};

/// The work of evaluating both sides with exact arithmetic.
const WORK: usize = 50;

const MOST_LETTERS: usize = 8;

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Deduction>) {
    let puzzle = &sight.subject.puzzle;
    let Line::Clause(clause) = **line else { return };
    let Some(sides) =
        clause.sides(puzzle).filter(|sides| sides.iter().all(|side| only_grows(side)))
    else {
        return;
    };
    let limits: Limits = sight
        .unknown(line.quantities(puzzle))
        .into_iter()
        .map(|letter| sight.fact(letter))
        .collect();
    if limits.len() > MOST_LETTERS {
        return;
    }
    for (smaller, [low_side, high_side]) in
        [(Side::Left, sides), (Side::Right, [sides[1], sides[0]])]
    {
        let ends = |limits: &[Fact]| {
            sight.pace.spend(WORK);
            Some([
                extreme(sight, low_side, true, limits)?,
                extreme(sight, high_side, false, limits)?,
            ])
        };
        let is_in = |side: &Expr, quantity| letters_in(puzzle, &side.words()).contains(&quantity);
        let is_high = |quantity| {
            Some(is_in(low_side, quantity)).filter(|&low| low != is_in(high_side, quantity))
        };
        for bounds in squeeze(sight, (smaller, 0), &limits, &[], ends, is_high) {
            let premises = [lines::known_in(sight, line), bounds.limits.clone()].concat();
            let conclusion = conclusion(sight, &bounds);
            offers.push(Deduction::new(
                Rule::Size,
                Argument::Growth { clause, bounds },
                premises,
                conclusion,
            ));
        }
    }
}

fn only_grows(expr: &Expr) -> bool {
    let mut grows = true;
    expr.visit(&mut |part| {
        grows &= match part {
            Expr::Sum(terms) => terms.iter().all(|term| term.0 == Sign::Plus),
            Expr::Product(_, rest) => rest.iter().all(|operand| operand.0 == Operator::Times),
            Expr::Word(_) | Expr::Constant(_) | Expr::Power(..) | Expr::Factorial(_) => true,
        }
    });
    grows
}

fn extreme(sight: &Sight, side: &Expr, high: bool, limits: &[Fact]) -> Option<Extreme> {
    let puzzle = &sight.subject.puzzle;
    let letters = sight.unknown(letters_in(puzzle, &side.words()));
    let mut at_end = sight.trying(&sight.tried);
    at_end.tried = letters
        .iter()
        .map(|&letter| (letter, extremes::allowed(sight, limits, letter).end(high)))
        .collect();
    let digits = at_end.digits();
    // A power of 0 is the one that does not grow with its exponent: 0⁰ is 1, and 0¹ is 0.
    let mut has_power_of_zero = false;
    side.visit(&mut |part| {
        if let Expr::Power(base, exponent) = part {
            has_power_of_zero |= puzzle.fixed_exponent(exponent).is_none()
                && puzzle.value(base, &digits).is_ok_and(|base| !base.is_positive());
        }
    });
    let total = match puzzle.value(side, &digits) {
        Ok(value) if !has_power_of_zero => value.numer().to_i64()?,
        Ok(_) | Err(Undefined::TooLarge | Undefined::Meaningless | Undefined::Irrational) => {
            return None;
        }
    };
    Some(Extreme {
        total,
        values: at_end.tried.iter().map(|&(letter, digit)| (letter.into(), digit)).collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_factorial_outgrows_its_word() {
        assert!(Bench::new("A!+B!+C! = ABC").on_whole(offer).contains(&"size: B 0123456".into()));
    }
}
