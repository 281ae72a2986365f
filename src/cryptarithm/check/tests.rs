//! Damages sound proofs one deduction at a time, and expects a rejection at that very deduction.

use std::rc::Rc;

use super::check;
use crate::{
    cryptarithm::proof::{
        Alternatives, Argument, Basis, Conclusion, Deduction, Derivation, Fact, Failure, Letter,
        Line, Listing, Rule, Subject, Values, in_order,
    },
    engine::explain::{soundness::proved, tests::ONE_OF_EACH_RULE},
};

/// Gives whether it applies to the deduction.
type Damage = fn(&Subject, &mut Deduction) -> Option<()>;

const DAMAGES: [(&str, Damage); 21] = [
    ("a finding is overstated", |subject, deduction| {
        let Conclusion::Facts(facts) = &mut deduction.conclusion else { return None };
        let fact = facts.first_mut()?;
        fact.values =
            fact.values - Values::only((fact.values & subject.range(fact.quantity)).high());
        Some(())
    }),
    ("a finding becomes a contradiction", |_, deduction| {
        (!deduction.findings().is_empty()).then(|| deduction.conclusion = Conclusion::Contradiction)
    }),
    ("a premise has not been proved", |_, deduction| {
        let is_alive = deduction.rule != Rule::NoDigitLeft;
        let quantity = deduction.premises.first().filter(|_| is_alive)?.quantity;
        deduction.premises.push(Fact::new(quantity, Values::NONE));
        Some(())
    }),
    ("a relation is off by one", |_, deduction| {
        let Conclusion::Relation(relation) = &mut deduction.conclusion else { return None };
        relation.constant += 1;
        Some(())
    }),
    ("a line is counted once too often", |_, deduction| match &mut deduction.argument {
        Argument::Derived(Derivation::Combination { parts, .. }) => {
            parts.first_mut().map(|part| part.multiplier *= 2)
        }
        Argument::Answer { parts, .. } if parts.len() > 1 => {
            parts.first_mut().map(|part| part.multiplier *= 2)
        }
        _ => None,
    }),
    ("a number that may be 0 is cancelled", |_, deduction| {
        let cancels = matches!(
            deduction.argument,
            Argument::Derived(Derivation::Factored { cancelled: Some(_), .. })
        );
        deduction.premises.pop().filter(|_| cancels).map(drop)
    }),
    ("a line is misquoted", |_, deduction| {
        let line = match &mut deduction.argument {
            Argument::Bounds(line, _) | Argument::Remainder { line, .. } => line,
            _ => &mut listing(deduction)?.line,
        };
        let (Line::Column(_, equation)
        | Line::Operation(_, equation)
        | Line::Ending { equation, .. }
        | Line::Relation(equation)) = Rc::make_mut(line)
        else {
            return None;
        };
        equation.constant += 1;
        Some(())
    }),
    ("a trial that fits is left out", |_, deduction| {
        let trials = &mut listing(deduction)?.trials;
        trials
            .iter()
            .position(|trial| trial.verdict.is_ok())
            .map(|index| drop(trials.remove(index)))
    }),
    ("a trial that fits is said to fail", |_, deduction| {
        listing(deduction)?
            .trials
            .iter_mut()
            .find(|trial| trial.verdict.is_ok())
            .map(|trial| trial.verdict = Err(Failure::Wrong))
    }),
    ("a forced value is off by one", |_, deduction| {
        listing(deduction)?
            .trials
            .iter_mut()
            .find_map(|trial| trial.forced.first_mut())
            .map(|forced| forced.1 += 1)
    }),
    ("a failure blames another digit", |_, deduction| {
        listing(deduction)?
            .trials
            .iter_mut()
            .find_map(|trial| match &mut trial.verdict {
                Err(Failure::Excluded(_, value)) => Some(value),
                _ => None,
            })
            .map(|value| *value += 1)
    }),
    ("a failure blames an order that was not taken", |_, deduction| {
        listing(deduction)?
            .trials
            .iter_mut()
            .find_map(|trial| match &mut trial.verdict {
                Err(Failure::OutOfOrder(pair)) => Some(pair),
                _ => None,
            })
            .map(|pair| pair.reverse())
    }),
    ("a list rests on the wrong number", |_, deduction| {
        match &mut listing(deduction)?.basis {
            Basis::Divisors { product: number, .. } | Basis::Multiples { divisor: number, .. } => {
                *number += 1
            }
            Basis::Powers { exponent, .. } => *exponent += 1,
            Basis::Values(_) => return None,
        }
        Some(())
    }),
    ("a bound rules out every value", |_, deduction| {
        let (Argument::Bounds(_, bounds) | Argument::Growth { bounds, .. }) =
            &mut deduction.argument
        else {
            return None;
        };
        bounds.supposed.as_mut().map(|supposed| supposed.values = Values::between(0, 9))
    }),
    ("a case is left out", |_, deduction| deduction.cases.pop().map(drop)),
    ("a solution has a wrong digit", |_, deduction| {
        let (Argument::Solved(solutions)
        | Argument::Answer { examples: solutions, .. }
        | Argument::Summary { solutions, .. }) = &mut deduction.argument
        else {
            return None;
        };
        solutions.first_mut()?.first_mut().map(|digit| *digit = 99)
    }),
    ("a case is added", |_, deduction| {
        let twin = deduction.cases.first()?.clone();
        deduction.cases.push(twin);
        Some(())
    }),
    ("a summary finds something", |_, deduction| {
        let finding = Conclusion::Facts(vec![Fact::is(Letter::new(0), 0)]);
        (deduction.rule == Rule::Summary).then(|| deduction.conclusion = finding)
    }),
    ("the rule is another's", |_, deduction| {
        deduction.rule = if deduction.rule == Rule::Twins { Rule::Parity } else { Rule::Twins };
        Some(())
    }),
    ("a summary counts too many orders", |_, deduction| {
        let Argument::Summary { orders, .. } = &mut deduction.argument else { return None };
        *orders *= 2;
        Some(())
    }),
    ("every letter is said to be interchangeable", |subject, deduction| {
        let Argument::Interchangeable(letters) = &mut deduction.argument else { return None };
        (letters.len() < subject.letter_count())
            .then(|| *letters = subject.letters().collect::<Vec<Letter>>())
    }),
];

fn listing(deduction: &mut Deduction) -> Option<&mut Listing> {
    match &mut deduction.argument {
        Argument::Listing(listing) | Argument::Split(Alternatives::Ways(listing)) => {
            Some(Rc::make_mut(listing))
        }
        _ => None,
    }
}

/// `index` counts down in reading order.
pub fn nth<'a>(deductions: &'a mut [Deduction], index: &mut usize) -> Option<&'a mut Deduction> {
    deductions.iter_mut().find_map(|deduction| match index.checked_sub(1) {
        None => Some(deduction),
        Some(next) => {
            *index = next;
            deduction.cases.iter_mut().find_map(|case| nth(&mut case.deductions, index))
        }
    })
}

#[test]
fn every_damage_is_rejected_where_it_is_done() {
    let (mut damages_done, mut rules_damaged) = (Vec::new(), Vec::new());
    for text in ONE_OF_EACH_RULE {
        let (subject, proof) = proved(text);
        for index in 0..in_order(&proof.deductions).len().min(40) {
            for (name, damage) in DAMAGES {
                let mut damaged = proof.clone();
                let deduction = nth(&mut damaged.deductions, &mut { index }).unwrap();
                let rule = deduction.rule;
                if damage(&subject, deduction).is_some() {
                    let place = check(&subject, &damaged).map_err(|rejection| rejection.deduction);
                    assert_eq!(place, Err(index), "{text}: {name}, in {rule:?}");
                    damages_done.push(name);
                    rules_damaged.push(rule);
                }
            }
        }
    }
    assert_eq!(
        DAMAGES.iter().map(|damage| damage.0).find(|name| !damages_done.contains(name)),
        None
    );
    let spared: Vec<_> = Rule::ALL.iter().filter(|rule| !rules_damaged.contains(rule)).collect();
    assert_eq!(spared, [&Rule::Reading; 0]);
}

#[test]
fn a_letter_and_a_blank_are_not_interchangeable_beside_another_blank() {
    let (subject, mut proof) = proved("EF?A+?=EFEB; base 6; blanks unlike letters");
    let pair = Argument::Interchangeable(vec![Letter::new(3), Letter::new(4)]);
    let nothing = Conclusion::Facts(Vec::new());
    proof.deductions.insert(0, Deduction::new(Rule::Interchangeable, pair, Vec::new(), nothing));
    assert_eq!(check(&subject, &proof).map_err(|rejection| rejection.deduction), Err(0));
}

#[test]
fn a_proof_cannot_do_without_a_deduction_that_a_later_one_rests_on() {
    for text in
        ["SEND+MORE=MONEY", "7*FRYHAM=6*HAMFRY", "KAN+GA=ROO; find RN-KG", "HOMME+FEMME=PARITE"]
    {
        let (subject, proof) = proved(text);
        for index in (0..proof.deductions.len())
            .filter(|&index| proof.deductions[index].rule != Rule::Summary)
        {
            let mut shorter = proof.clone();
            let rule = shorter.deductions.remove(index).rule;
            let is_only_read_off = rule == Rule::OneDigitLeft;
            assert!(
                is_only_read_off || check(&subject, &shorter).is_err(),
                "{text}: {rule:?} at {index}"
            );
        }
    }
}
