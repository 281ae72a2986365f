//! States what a column says of two letters (`N = E + 1`), and combines lines to remove a letter.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{lines, sight::Sight},
    proof::{
        Argument, Conclusion, Deduction, Derivation, Equation, Line, Part, Quantity, Rule, Sense,
        Side, Term,
    },
};

/// A line may be doubled or tripled, no more, before it is added to another.
const LARGEST_MULTIPLIER: i64 = 3;
const MOST_LETTERS_LEFT: usize = 3;

/// A column whose carries are known, and that gives one letter from another.
pub fn relation(sight: &Sight, line: &Rc<Line>) -> Option<Deduction> {
    let Line::Column(_, equation) = &**line else { return None };
    let rest = sight.rest(equation);
    let is_direct = rest.terms.iter().all(|term| term.1.abs() == 1) && !rest.has_products;
    if rest.terms.len() != 2 || rest.letter_count() != 2 || !is_direct || rest.constant == 0 {
        return None;
    }
    combination(
        sight,
        Rule::Relation,
        vec![Part { multiplier: 1, line: line.clone() }],
        Sense::Equal,
    )
}

pub fn offer(sight: &Sight, lines: [&Rc<Line>; 2]) -> Vec<Deduction> {
    let is_exact = |equation: &&Equation| equation.sense == Sense::Equal && equation.is_linear();
    let [Some(a), Some(b)] = lines.map(|line| line.equation().filter(is_exact)) else {
        return Vec::new();
    };
    let (rest_a, rest_b) = (sight.rest(a), sight.rest(b));
    let most_letters =
        MOST_LETTERS_LEFT.min(rest_a.letter_count().max(rest_b.letter_count()).saturating_sub(1));
    let is_substitution = matches!(**lines[1], Line::Relation(_)) && rest_b.terms.len() == 2;
    let rule = if is_substitution { Rule::Substitution } else { Rule::Combine };
    let passes_on = |line: &&Rc<Line>| {
        let carry = line.column().and_then(|column| sight.subject.carry_out_of(column));
        carry.is_some_and(|carry| sight.known(carry.into()).is_none())
    };
    let mut offers: Vec<Deduction> = Vec::new();
    for &(factor, in_a) in
        rest_a.terms.iter().filter(|_| rest_a.letter_count().min(rest_b.letter_count()) > 1)
    {
        let Some(letter) = factor.single().filter(|quantity| quantity.is_letter()) else {
            continue;
        };
        let in_b = b.coefficient(letter);
        let shared = in_a.gcd(&in_b) * in_b.signum();
        if in_b == 0 || in_a.abs().max(in_b.abs()) > LARGEST_MULTIPLIER * shared.abs() {
            continue;
        }
        let parts = || {
            [in_b / shared, -in_a / shared]
                .into_iter()
                .zip(lines)
                .map(|(multiplier, line)| Part { multiplier, line: line.clone() })
                .collect()
        };
        let by_last_digit =
            lines.iter().any(passes_on).then_some((Sense::Congruent(sight.subject.base()), 1));
        for (sense, most_carries) in by_last_digit.into_iter().chain([(Sense::Equal, 2)]) {
            let Some(deduction) = combination(sight, rule, parts(), sense) else { continue };
            let Conclusion::Relation(result) = &deduction.conclusion else { continue };
            let letters = result
                .terms
                .iter()
                .filter(|term| term.single().is_some_and(Quantity::is_letter))
                .count();
            let carries = result.terms.len() - letters;
            let is_simple =
                letters <= most_letters && carries <= most_carries && letters + carries <= 4;
            if is_simple && offers.iter().all(|other| other.conclusion != deduction.conclusion) {
                offers.push(deduction);
            }
        }
    }
    offers
}

/// Nothing if the parts cancel out altogether.
pub fn combination(
    sight: &Sight,
    rule: Rule,
    mut parts: Vec<Part>,
    sense: Sense,
) -> Option<Deduction> {
    let mut sum = lines::empty(sense);
    sight.pace.spend(3);
    for part in &parts {
        let rest = sight.rest(part.line.equation()?);
        sum.constant += part.multiplier * rest.constant;
        for (factor, coefficient) in rest.terms {
            lines::add_term(&mut sum, Term::new(part.multiplier * coefficient, factor.clone()));
        }
    }
    if let Sense::Congruent(modulus) = sense {
        // Nine times a carry ends as minus that carry does.
        let half = (modulus - 1) / 2;
        sum.terms.iter_mut().for_each(|term| {
            term.coefficient = (term.coefficient + half).rem_euclid(modulus) - half
        });
        sum.terms.retain(|term| term.coefficient != 0);
    }
    if reads_backwards(&sum) {
        lines::negate(&mut sum);
        parts.iter_mut().for_each(|part| part.multiplier *= -1);
    }
    let mut divisor = 1;
    match sense {
        // "R + carry ends in 9" has the constant on the right, and "G + 1 ends in N" on the left.
        Sense::Congruent(modulus) if sum.terms_on(Side::Right).next().is_none() => {
            sum.constant = -(-sum.constant).rem_euclid(modulus);
        }
        Sense::Congruent(modulus) => sum.constant = sum.constant.rem_euclid(modulus),
        _ => divisor = lines::simplify(&mut sum),
    }
    let premises = parts.iter().flat_map(|part| lines::known_in(sight, &part.line)).collect();
    let argument = Argument::Derived(Derivation::Combination { parts, divisor });
    (!sum.terms.is_empty())
        .then(|| Deduction::new(rule, argument, premises, Conclusion::Relation(sum)))
}

/// `N = E + 1` reads better than `E + 1 = N`, and `R + carry = 9` than `9 = R + carry`.
pub fn reads_backwards(equation: &Equation) -> bool {
    let [left, right] = Side::BOTH.map(|side| equation.terms_on(side).count());
    let weight = |side| equation.terms_on(side).map(|term| term.coefficient.abs()).sum::<i64>();
    match equation.sense {
        Sense::Equal if left == 1 && right == 1 && equation.constant == 0 => {
            weight(Side::Left) > weight(Side::Right)
        }
        Sense::Equal if left == 1 && right == 1 => equation.constant > 0,
        _ => left < right,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn two_columns_lose_the_letters_that_they_share() {
        let bench = Bench::new("ASE+BLL=CES");
        let offers = bench.offers(|sight| offer(sight, [&bench.column(1), &bench.column(0)]));
        assert!(offers.contains(&"combine: 2L +1carry1 +0 Congruent(10)".into()), "{offers:?}");
    }
}
