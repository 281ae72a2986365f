//! What comes before the reasoning: what the puzzle states outright.

use super::sight::Sight;
use crate::cryptarithm::{
    proof::{Argument, Conclusion, Deduction, Fact, Letter, Rule, Subject},
    puzzle::Ground,
};

/// One deduction for each ground, then one for `no carry`.
pub fn givens(sight: &Sight) -> Vec<Deduction> {
    let subject = sight.subject;
    let mut grounds: Vec<(Ground, Vec<Fact>)> = Vec::new();
    for &(ground, unknown, digits) in &subject.breakdown.statements {
        let index = grounds.iter().position(|known| known.0 == ground).unwrap_or_else(|| {
            grounds.push((ground, Vec::new()));
            grounds.len() - 1
        });
        let (facts, fact) = (&mut grounds[index].1, Fact::new(Letter::new(unknown), digits.into()));
        match facts.iter_mut().find(|known| known.quantity == fact.quantity) {
            Some(known) => known.values = known.values & fact.values,
            None => facts.push(fact),
        }
    }
    let stated = grounds.into_iter().map(|(ground, facts)| (Argument::Given(ground), facts));
    let given = |(argument, facts)| {
        Deduction::new(Rule::Given, argument, Vec::new(), Conclusion::Facts(facts))
    };
    stated
        .chain([(Argument::NoCarry, without_carries(subject))])
        .filter(|(_, facts)| !facts.is_empty())
        .map(given)
        .collect()
}

fn without_carries(subject: &Subject) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    for column in
        subject.columns().filter(|column| subject.operation(column.operation).carries_forbidden)
    {
        facts.extend(subject.carry_into(column).map(|carry| Fact::is(carry, 0)));
        // What the last column would write beyond its place is a carry too.
        let beyond = subject
            .places(column)
            .skip(1)
            .flat_map(|place| subject.operation(column.operation).column(place).concat());
        for fact in beyond
            .filter_map(|(digit, _)| digit.unknown())
            .map(|unknown| Fact::is(Letter::new(unknown), 0))
        {
            if !facts.contains(&fact) {
                facts.push(fact);
            }
        }
    }
    facts
}
