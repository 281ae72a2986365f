//! Adds up all the digits of a sum, where each carry loses 9, and compares with 0 + 1 + … + 9.

use std::rc::Rc;

use super::combine::combination;
use crate::cryptarithm::{
    derive::{lines, sight::Sight},
    proof::{
        Argument, Conclusion, Deduction, Derivation, Fact, Factor, Letter, Line, Part, Quantity,
        Rule, Sense, Term, Values,
    },
};

const MOST_LETTERS_LEFT: usize = 4;

pub fn offer(sight: &Sight, line: &Rc<Line>) -> Option<Vec<Deduction>> {
    let subject = sight.subject;
    let Line::Operation(index, _) = **line else { return None };
    let operation = subject.operation(index);
    let carries = subject.carry_total(index).filter(|&total| subject.range(total).len() > 1)?;
    let last = subject.columns_of(index).last()?;
    let letters: Vec<Letter> =
        subject.letters().filter(|letter| subject.puzzle.is_exclusive(letter.id())).collect();
    let digits = Values::from(subject.puzzle.allowed_digits());
    if !operation.is_sum() || operation.result().is_none() || letters.len() != digits.len() {
        return None;
    }

    // What the last column writes beyond its place is counted as a number: 12 in ABC + DEF + GHI = 123J.
    let mut sums = lines::empty(Sense::Equal);
    for place in 0..operation.width() {
        let weight = subject.base().pow(place.saturating_sub(last.place) as u32);
        for (entries, sign) in operation.column(place).iter().zip([1, -1]) {
            for (digit, _) in entries {
                let digit = Factor::of_symbols(&[digit.symbol]);
                match (&digit, sight.value(&digit)) {
                    (Factor::Block(_), Some(value)) => sums.constant += sign * weight * value,
                    _ => lines::add_term(&mut sums, Term::new(sign * weight, digit)),
                }
            }
        }
    }
    sums.terms.sort_by_key(Term::single);
    sums.terms.push(Term::new(1 - subject.base(), carries));

    let mut total = lines::empty(Sense::Equal);
    total.terms = letters.iter().map(|&letter| Term::new(1, letter)).collect();
    total.constant = -digits.iter().sum::<i64>();

    let open = sight.unknown(letters.iter().map(|&letter| letter.into()));
    let copies =
        |times: &i64| open.iter().filter(|&&letter| sums.coefficient(letter) == *times).count();
    let commonest = [-1, 2, 1].into_iter().max_by_key(copies)?;
    if open.len() - copies(&commonest) > MOST_LETTERS_LEFT
        || copies(&commonest) <= MOST_LETTERS_LEFT
    {
        return None;
    }
    let parts = [(commonest, &total), (-1, &sums)].map(|(multiplier, equation)| Part {
        multiplier,
        line: Rc::new(Line::Relation(equation.clone())),
    });
    let premises = letters.iter().map(|&letter| Fact::new(letter, digits)).collect();
    let state = |derivation, premises, equation| {
        Deduction::new(
            Rule::DigitTotal,
            Argument::Derived(derivation),
            premises,
            Conclusion::Relation(equation),
        )
    };
    Some(vec![
        state(Derivation::DigitSums(index), Vec::new(), sums),
        state(Derivation::AllDigits(letters), premises, total),
        combination(sight, Rule::Combine, parts.into(), Sense::Equal)?,
    ])
}

/// Once all the carries are known.
pub fn add_up_carries(sight: &Sight, total: Quantity) -> Option<Deduction> {
    let Quantity::CarryTotal(first) = total else { return None };
    let (subject, operation) = (sight.subject, sight.subject.receiver(first).operation);
    let carries: Vec<Quantity> = subject
        .columns_of(operation)
        .filter_map(|column| Some(subject.carry_into(column)?.into()))
        .collect();
    let sum = carries.iter().map(|&carry| sight.known(carry)).sum::<Option<i64>>()?;
    let conclusion = Conclusion::Facts(vec![Fact::is(total, sum)]);
    (sight.known(total).is_none() && sight.possible(total).contains(sum)).then(|| {
        Deduction::new(
            Rule::AddUp,
            Argument::CarryTotal(operation),
            sight.known_facts(&carries),
            conclusion,
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn letters_that_use_every_digit_leave_a_short_relation() {
        let stated = Bench::new("AB+CD+EF+GH=1IJ").idea(offer);
        assert_eq!(stated[2], "combine: 2I +2J +9carries -35 Equal");
    }

    #[test]
    fn a_spare_digit_leaves_nothing_to_say() {
        assert_eq!(Bench::new("ABC+DEF=GHI").idea(offer), [""; 0]);
    }
}
