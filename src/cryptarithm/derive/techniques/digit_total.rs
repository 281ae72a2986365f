//! Adds up all the digits of a sum, where each carry loses 9, and compares with 0 + 1 + … + 9.

use std::rc::Rc;

use super::combine;
use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Factor, Line, Sense, Term},
        inference::Inference,
        lines,
        sight::Sight,
        teller::Teller,
        teller::statement,
    },
    proof::{
        Atom, Fact, Formula, Link, Product, Quantity, Rule, Says, Source, Values, Voice, Warrant,
    },
};

const MOST_LETTERS_LEFT: usize = 4;

pub fn offer(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let subject = sight.subject;
    let Line::Operation(index, _) = **line else { return None };
    let operation = subject.operation(index);
    let carries = subject.carry_total(index).filter(|&total| subject.range(total).len() > 1)?;
    let last = subject.columns_of(index).last()?;
    let exclusive = subject.letters().filter(|letter| subject.puzzle.is_exclusive(letter.id()));
    let (known, open): (Vec<_>, Vec<_>) =
        exclusive.partition(|&it| sight.known(it.into()).is_some());
    let taken: Values = known.iter().filter_map(|&it| sight.known(it.into())).collect();
    let digits = Values::from(subject.puzzle.allowed_digits()) - taken;
    if !operation.is_sum() || operation.result().is_none() || open.len() != digits.len() {
        return None;
    }
    // What the last column writes beyond its place is counted as a number: 12 in ABC + DEF + GHI = 123J.
    let mut sums = lines::empty(Sense::Equal);
    for place in 0..operation.width() {
        let weight = subject.base().pow(place.saturating_sub(last.place) as u32);
        for (entries, sign) in operation.column(place).iter().zip([1, -1]) {
            for digit in entries.iter().map(|entry| Factor::of_places(&[entry.0])) {
                match sight.value(&digit) {
                    Some(value) => sums.constant += sign * weight * value,
                    None => lines::add_term(&mut sums, Term::new(sign * weight, digit)),
                }
            }
        }
    }
    sums.terms.sort_by_key(Term::single);
    sums.terms.push(Term::new(1 - subject.base(), carries));
    let mut total = lines::empty(Sense::Equal);
    total.terms = open.iter().map(|&letter| Term::new(1, letter)).collect();
    total.constant = -digits.iter().sum::<i64>();
    let copies =
        |times: &i64| open.iter().filter(|&&it| sums.coefficient(it.into()) == *times).count();
    let commonest = [-1, 2, 1].into_iter().max_by_key(copies)?;
    if open.len() - copies(&commonest) > MOST_LETTERS_LEFT
        || copies(&commonest) <= MOST_LETTERS_LEFT
    {
        return None;
    }
    let (relation, times, divisor) =
        combine::sum(sight, [(-1, &sums), (commonest, &total)], Sense::Equal)?;
    // It must settle something at once: one letter, or the total of a few.
    let left = Vec::from_iter(
        open.iter().map(|&it| relation.coefficient(it.into())).filter(|&it| it != 0),
    );
    left.iter().all(|&it| it == left[0]).then_some(())?;
    let (effort, shared) = (
        cost::of_combining([&sums, &total], &relation, false),
        open.iter().map(|&it| Fact::new(it, digits)),
    );
    let shared: Vec<_> = shared.collect();
    let known =
        [lines::known_in(sight, line), known.iter().map(|&it| sight.fact(it.into())).collect()]
            .concat();
    let premises = [&known[..], &shared].concat();
    let tell = move |teller: &mut Teller| {
        teller.cite(&known);
        let columns =
            teller.claim(statement(&sums, teller.base()), Warrant::Columns(index), Voice::Worked);
        teller.cite_as(&shared, Voice::Unsaid);
        let share = teller.say(Says::Share(open.clone(), digits), Voice::Plain);
        let all =
            teller.claim(statement(&total, teller.base()), Warrant::AllDigits(share), Voice::So);
        combine::state(
            teller,
            [columns, all].into_iter().zip(times).collect(),
            divisor,
            Voice::Worked,
        );
    };
    let inference =
        Inference::told(Rule::DigitTotal, premises, Conclusion::Relation(relation), tell);
    Some(inference.costing(effort))
}

/// Once all the carries are known.
pub fn add_up_carries(sight: &Sight, total: Quantity) -> Option<Inference> {
    let Quantity::CarryTotal(first) = total else { return None };
    let (subject, operation) = (sight.subject, sight.subject.receiver(first).operation);
    let carries: Vec<Quantity> = subject
        .columns_of(operation)
        .filter_map(|column| Some(subject.carry_into(column)?.into()))
        .collect();
    let sum = carries.iter().map(|&carry| sight.known(carry)).sum::<Option<i64>>()?;
    let conclusion = Conclusion::Facts(vec![Fact::is(total, sum)]);
    (sight.known(total).is_none() && sight.possible(total).contains(sum)).then(|| {
        Inference::told(Rule::AddUp, sight.known_facts(&carries), conclusion, move |teller| {
            teller.cite(&teller.premises.clone());
            let each = carries.iter().filter_map(|&it| teller.known.possible(it).single());
            let added = Formula(each.map(|it| Product::new([Atom::Number(it)])).collect());
            teller.claim(
                Says::Compare(added, Link::Equal, Formula::of(total)),
                Warrant::Line(Source::Carries(operation)),
                Voice::Quote,
            );
            teller.conclude();
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn letters_that_use_every_digit_leave_a_short_relation() {
        let stated = Bench::new("AB+CD+EF+GH=1IJ").idea(offer);
        assert_eq!(stated, ["digit-total: 2I +2J +9carries -35 Equal"]);
    }

    #[test]
    fn a_spare_digit_leaves_nothing_to_say() {
        assert_eq!(Bench::new("ABC+DEF=GHI").idea(offer), [""; 0]);
    }
}
