//! What comes before the reasoning: what the puzzle states outright.

use super::{conclusion::Conclusion, inference::Inference, sight::Sight, teller::Teller};
use crate::cryptarithm::{
    proof::{Fact, Letter, Rule, Says, Subject, Voice},
    puzzle::{Ground, WordId},
};

/// One inference for each ground, then one for `no carry`.
pub fn givens(sight: &Sight) -> Vec<Inference> {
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
    let stated = grounds.into_iter().map(|(ground, facts)| (Says::Stated(ground), facts));
    let given = |(says, facts): (Says, _)| {
        Inference::told(Rule::Given, Vec::new(), Conclusion::Facts(facts), move |teller| {
            tell(teller, &says)
        })
    };
    stated
        .chain([(Says::NoCarry, without_carries(subject))])
        .filter(|(_, facts)| !facts.is_empty())
        .map(given)
        .collect()
}

fn tell(teller: &mut Teller, says: &Says) {
    let (puzzle, mut findings) = (&teller.subject.puzzle, teller.conclusion.findings().to_vec());
    let is_digit =
        *says == Says::Stated(Ground::Digit) && findings.iter().all(|it| it.values.len() == 1);
    teller.read_off(says.clone(), if is_digit { Voice::Unsaid } else { Voice::Quote });
    // What the condition itself says is not said again.
    let is_said = |fact: &mut Fact| {
        let is_of_one_letter =
            |words: Vec<WordId>| words.iter().all(|&it| puzzle.words[it].symbols.len() == 1);
        let left = fact.values & teller.known.possible(fact.quantity);
        match *says {
            Says::NoCarry => !fact.quantity.is_letter(),
            _ if is_digit => true,
            _ if left.len() == 1 => false,
            Says::Stated(Ground::Property(index)) => {
                is_of_one_letter(puzzle.properties[index].words())
            }
            Says::Stated(Ground::Either(index)) => {
                is_of_one_letter(puzzle.alternatives[index].words())
            }
            Says::Stated(Ground::Relation(index)) => {
                puzzle.working.as_ref().is_none_or(|it| it.relation != index)
            }
            _ => false,
        }
    };
    let said: Vec<_> = findings.extract_if(.., is_said).collect();
    said.into_iter().for_each(|fact| {
        _ = teller.say(Says::Among(fact), if is_digit { Voice::Told } else { Voice::Unsaid })
    });
    teller.find(&findings);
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
