//! Bounds a letter in a power or a factorial: `7! is 5040, which has too many digits`.

use std::rc::Rc;

use num_traits::{Signed, ToPrimitive};

use super::{bounds::conclusion, size::squeeze};
use crate::cryptarithm::{
    derive::{
        cost,
        equation::{Line, Side},
        extremes::{self, Extreme, Limits},
        inference::Inference,
        lines,
        listing::Bounds,
        sight::Sight,
        teller::Teller,
    },
    proof::{
        Atom, Bound, Clash, Clause, Fact, Formula, Letter, Rule, Says, Voice, Warrant, letters_in,
    },
    puzzle::{Expr, Operator, Sign, Undefined},
};

/// The work of evaluating both sides with exact arithmetic.
const WORK: usize = 50;

const MOST_LETTERS: usize = 8;

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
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
            let effort = cost::of_bounds(Rule::Size, line, &bounds);
            let tell = move |teller: &mut Teller| tell(teller, clause, &bounds);
            offers.push(
                Inference::told(Rule::Size, premises, conclusion, tell).on([line]).costing(effort),
            );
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

fn tell(teller: &mut Teller, clause: Clause, bounds: &Bounds) {
    let (Clause::Relation(relation), Some(supposed)) = (clause, bounds.supposed) else { return };
    teller.read_off(Says::Clause(clause), Voice::Quote);
    let known: Vec<_> = teller.premises.iter().copied().filter(|it| it.values.len() == 1).collect();
    teller.cite(&known);
    let is_over = supposed.values.contains(teller.base() - 1);
    let first = if is_over { bounds.smaller.other() } else { bounds.smaller };
    teller.trial(vec![Says::Among(supposed)], Voice::Plain, |inside| {
        for (side, voice) in [(first, Voice::Plain), (first.other(), Voice::But)] {
            let (ends, is_high) = (bounds.ends(side), side == bounds.smaller);
            let digit = |letter: Letter| {
                let end = ends.iter().find(|it| it.0 == letter.into()).map(|it| it.1);
                end.or(inside.known.possible(letter).single()).unwrap_or(0) as u8
            };
            let digits: Vec<u8> = inside.subject.letters().map(digit).collect();
            let expr = &inside.subject.puzzle.relations[relation].sides[side as usize];
            let value =
                inside.subject.puzzle.value(expr, &digits).ok().and_then(|it| it.numer().to_i64());
            let [of, worked] = [None, Some(digits.into())]
                .map(|digits| Formula::of(Atom::Side { relation, side: side as usize, digits }));
            inside.cite_limits(
                &Vec::from_iter(ends.iter().filter_map(|it| it.0.single())),
                is_high,
                bounds,
                false,
            );
            let total = inside.numeral(value.unwrap_or(0), &of);
            inside.claim(Says::Bound(Bound { of, is_high, worked, total }), Warrant::Digits, voice);
        }
        inside.clash(Clash::Evident);
    });
    teller.conclude();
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
