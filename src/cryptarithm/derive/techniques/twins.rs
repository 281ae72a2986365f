//! Two columns that add the same digits end differently just when their carries differ.

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        equation::Factor,
        inference::Inference,
        sight::Sight,
        teller::{Teller, atom},
    },
    proof::{Column, Fact, Formula, Letter, Product, Quantity, Rule, Says, Subject, Values, Voice},
    puzzle::{Entry, Symbol},
};

/// Beyond this many columns, comparing each with each would take too long.
const MOST_COLUMNS: usize = 60;

pub struct Twins {
    columns: [Column; 2],
    end_alike: bool,
}

pub fn find(subject: &Subject) -> Vec<Twins> {
    let contents = |column: Column| {
        let operation = subject.operation(column.operation);
        let [added, written] = operation.column(column.place);
        let mut added: Vec<_> = added.iter().map(|entry| entry.0.symbol).collect();
        added.sort_unstable();
        let is_small = subject
            .carry_into(column)
            .is_none_or(|carry| subject.range(carry.into()).high() < subject.base());
        let has_letter = added.len() > 1 && added.iter().any(|symbol| symbol.unknown().is_some());
        let is_plain = operation.is_sum() && operation.result().is_some() && is_small && has_letter;
        Some((column, added, written.first().filter(|_| is_plain)?.0.symbol))
    };
    let columns: Vec<_> = subject.columns().take(MOST_COLUMNS).filter_map(contents).collect();
    let mut twins = Vec::new();
    for (index, (first, added, a)) in columns.iter().enumerate() {
        for (second, _, b) in columns[index + 1..].iter().filter(|other| other.1 == *added) {
            let differ = match (*a, *b) {
                (Symbol::Unknown(a), Symbol::Unknown(b)) => {
                    subject.must_differ(Letter::new(a).into(), Letter::new(b).into())
                }
                (Symbol::Digit(a), Symbol::Digit(b)) => a != b,
                _ => false,
            };
            if differ || a == b {
                twins.push(Twins { columns: [*first, *second], end_alike: a == b });
            }
        }
    }
    twins
}

impl Twins {
    /// Once one of the carries is known.
    pub fn offer(&self, sight: &Sight) -> Option<Inference> {
        let [a, b] = self.columns;
        [[a, b], [b, a]].into_iter().find_map(|columns| {
            let [source, target] =
                columns.map(|column| sight.subject.carry_into(column).map(Quantity::from));
            let (carried, target) =
                (Values::only(source.map_or(Some(0), |carry| sight.known(carry))?), target?);
            let values =
                if self.end_alike { carried } else { sight.subject.range(target) - carried };
            let premises = source.map(|carry| sight.fact(carry)).into_iter().collect();
            let conclusion = Conclusion::Facts(vec![Fact::new(target, values)]);
            (sight.possible(target).meets(values) && !sight.possible(target).is_within(values))
                .then(|| {
                    Inference::told(Rule::Twins, premises, conclusion, move |teller| {
                        tell(teller, columns)
                    })
                })
        })
    }
}

fn tell(teller: &mut Teller, columns: [Column; 2]) {
    let digit = |entry: &Entry| atom(&Factor::of_places(&[entry.0]));
    let [first, second] = columns.map(|it| teller.subject.operation(it.operation).column(it.place));
    let added = Formula(first[0].iter().map(|entry| Product::new([digit(entry)])).collect());
    let results = [digit(&first[1][0]), digit(&second[1][0])];
    teller.read_off(Says::Twins { columns, added, results }, Voice::Plain);
    for known in teller.premises.clone() {
        teller.cite(&[known]);
        teller.say(Says::Among(known), Voice::Reason);
    }
    teller.conclude();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn different_results_need_different_carries() {
        for (text, found) in
            [("AMM+BMM=CIT", "twin-columns: carry1 1"), ("AMM+BMM=CTT", "twin-columns: carry1 0")]
        {
            let offers = Bench::new(text)
                .offers(|sight| find(sight.subject)[0].offer(sight).into_iter().collect());
            assert_eq!(offers, [found]);
        }
    }
}
