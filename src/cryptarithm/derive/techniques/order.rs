//! The order of two letters, carried from one column to another: `R + N + carry = A` makes A the
//! greater, so a column that adds A and writes N must carry.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        inference::Inference,
        lines,
        sight::Sight,
        teller::{Quoted, Teller},
    },
    proof::{
        Clash, Column, Fact, Formula, Letter, Link, Quantity, Rule, Says, Subject, Values, Voice,
        Warrant,
    },
};

/// Beyond this many columns, comparing each with each would take too long.
const MOST_COLUMNS: usize = 60;

/// A letter that a column adds, and the one that it writes.
#[derive(Clone, Copy)]
struct Pair {
    column: Column,
    added: Letter,
    written: Letter,
    /// The rest of the column is at most the base, so it carries just when it writes the smaller.
    is_short: bool,
}

/// Two columns that have the same pair of letters.
pub struct Echo([Pair; 2]);

pub fn find(subject: &Subject) -> Vec<Echo> {
    let mut pairs = Vec::new();
    for column in subject.columns().take(MOST_COLUMNS).filter(|&it| subject.places(it).len() == 1) {
        let operation = subject.operation(column.operation);
        let [terms, result] = operation.column(column.place);
        let written = result.first().and_then(|it| it.0.unknown()).map(Letter::new);
        let Some(written) = written.filter(|_| operation.is_sum() && operation.result().is_some())
        else {
            continue;
        };
        let is_short = terms.len() <= 2
            && subject.carry_into(column).is_none_or(|it| subject.range(it.into()).high() <= 1);
        let mut letters: Vec<_> =
            terms.iter().filter_map(|it| it.0.unknown()).map(Letter::new).collect();
        letters.dedup();
        letters.retain(|&it| subject.must_differ(it.into(), written.into()));
        pairs.extend(letters.into_iter().map(|added| Pair { column, added, written, is_short }));
    }
    let are_alike = |a: &Pair, b: &Pair| {
        a.column != b.column
            && ([a.added, a.written] == [b.added, b.written]
                || [a.added, a.written] == [b.written, b.added])
    };
    pairs
        .iter()
        .flat_map(|a| pairs.iter().filter(move |b| are_alike(a, b)).map(move |b| Echo([*a, *b])))
        .collect()
}

impl Echo {
    /// Once it is known whether the first column carries.
    pub fn offer(&self, sight: &Sight) -> Option<Inference> {
        let (subject, [from, to]) = (sight.subject, self.0);
        let target = Quantity::from(subject.carry_out_of(to.column)?);
        let source = subject.carry_out_of(from.column).map(Quantity::from);
        let carried = source
            .map_or(Some(0), |carry| sight.known(carry))
            .filter(|&it| it == 0 || from.is_short)?;
        let writes_less = (carried > 0) == (from.written == to.written);
        let values =
            subject.range(target) & if writes_less { Values::at_least(1) } else { Values::only(0) };
        let is_open = [from.added, from.written].iter().all(|&it| sight.known(it.into()).is_none());
        let possible = sight.possible(target);
        ((writes_less || to.is_short)
            && is_open
            && possible.meets(values)
            && !possible.is_within(values))
        .then_some(())?;
        let both = [from, to].map(|it| Rc::new(lines::column(sight, it.column)));
        let premises = both.iter().flat_map(|line| lines::known_in(sight, line)).collect();
        let lines = both.clone();
        let tell = move |teller: &mut Teller| {
            let quoted = teller.quote(&lines[0], Voice::Quote);
            let compared = |pair: Pair, link| {
                Says::Compare(Formula::of(pair.written), link, Formula::of(pair.added))
            };
            let link =
                if carried > 0 { after_a_carry(teller, &quoted, from) } else { Link::Greater };
            teller.say(compared(from, link), Voice::So);
            let order = compared(from, if carried > 0 { Link::Less } else { Link::Greater });
            if link == Link::AtMost {
                teller.say(compared(from, Link::Unequal), Voice::Reason);
                teller.say(order.clone(), Voice::So);
            }
            let quoted = teller.quote(&lines[1], Voice::Quote);
            let otherwise = Fact::new(target, teller.subject.range(target) - values);
            teller.trial(vec![Says::Among(otherwise)], Voice::Plain, |inside| {
                let link =
                    if writes_less { Link::Greater } else { after_a_carry(inside, &quoted, to) };
                inside.say(compared(to, link), Voice::So);
                // An argument that has taken several sentences may have been cut in two.
                if carried > 0 || !writes_less {
                    inside.say(order, Voice::But);
                }
                inside.clash(Clash::Evident);
            });
            teller.conclude();
        };
        let conclusion = Conclusion::Facts(vec![Fact::new(target, values)]);
        Some(
            Inference::told(Rule::Order, premises, conclusion, tell)
                .on(&both)
                .costing(cost::of_letters(2)),
        )
    }
}

/// How the letter that a column writes compares with the one that it adds, when it carries. "As
/// `B + carry` is at most 10", adding it cannot bring a digit round past itself.
fn after_a_carry(teller: &mut Teller, quoted: &Quoted, pair: Pair) -> Link {
    let mut rest = quoted.left.clone();
    rest.0
        .iter()
        .position(|it| it.quantities().eq([pair.added.into()]))
        .map(|index| rest.0.remove(index));
    let greatest = rest.value_with(teller.base(), &|it| Some(teller.subject.range(it).high()));
    if let (Some(greatest), [_, ..]) = (greatest, &rest.quantities()[..]) {
        let bound = teller.bound(&rest, true, Formula::number(greatest));
        teller.claim(Says::Bound(bound), Warrant::Digits, Voice::Reason);
    }
    // Adding 10 would bring it back to itself.
    if greatest == Some(teller.base()) { Link::AtMost } else { Link::Less }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    fn offers(text: &str) -> Vec<String> {
        Bench::new(text)
            .offers(|sight| find(sight.subject).iter().filter_map(|it| it.offer(sight)).collect())
    }

    #[test]
    fn a_column_carries_just_when_it_writes_the_smaller_letter() {
        assert_eq!(offers("AB+CD=BA"), ["order-of-letters: carry1 1"]);
        assert_eq!(offers("AA+CD=BB; base 8"), ["order-of-letters: carry1 0"]);
        assert_eq!(offers("AA+CD+EF=BB"), [""; 0]);
    }
}
