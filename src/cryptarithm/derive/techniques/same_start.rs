//! A product that starts as one of its factors does: the other is close to a power of the base.
//! `ABC × D = DEC` leaves A = 1, and `TWO × SIX = TWELVE` leaves S = 9.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Factor, Line},
        inference::Inference,
        lines,
        sight::Sight,
        teller::{Teller, atom},
    },
    proof::{Atom, Fact, Formula, Letter, Link, Quantity, Rule, Says, Values, Voice, Warrant},
    puzzle::Place,
};

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let (base, Line::Operation(index, _)) = (sight.subject.base(), &**line) else { return };
    let operation = sight.subject.operation(*index);
    let ([product], Some(result), false) =
        (&operation.left[..], operation.result(), sight.subject.puzzle.rules.leading_zeros)
    else {
        return;
    };
    let [a, b] = &product[..] else { return };
    for (like, other, own) in [(a, b, 0), (b, a, 1)] {
        let shared = like
            .iter()
            .rev()
            .zip(result.iter().rev())
            .take_while(|(a, b)| a.symbol == b.symbol)
            .count();
        let open = |number: &[Place]| {
            Some(Quantity::from(Letter::new(number.last()?.unknown()?)))
                .filter(|&it| sight.known(it).is_none())
        };
        let (Some(first), Some(target), 1.., 2..) = (open(like), open(other), shared, other.len())
        else {
            continue;
        };
        // The other factor's first digit is under this, or else at least this.
        let (is_less, digit) = match (like.len() + other.len()).checked_sub(result.len()) {
            Some(1) => (true, 2),
            Some(0) => (false, if shared > 1 { base - 1 } else { base / 2 }),
            _ => continue,
        };
        let values = sight.subject.range(target)
            & if is_less { Values::at_most(1) } else { Values::at_least(digit) };
        if sight.possible(first).contains(0)
            || !sight.possible(target).meets(values)
            || sight.possible(target).is_within(values)
        {
            continue;
        }
        let (round, start, own_line) = (
            digit * base.pow(other.len() as u32 - 1),
            Factor::of_places(&like[like.len() - if is_less { 1 } else { shared }..]),
            line.clone(),
        );
        let tell = move |teller: &mut Teller| {
            let quoted = teller.quote(
                &own_line,
                if teller.subject.operation_count() == 1 { Voice::Unsaid } else { Voice::Quote },
            );
            let like = quoted.left.0[0].atoms[own].clone();
            teller.cite_as(&[Fact::new(first, !Values::only(0))], Voice::Unsaid);
            let start = Formula::of(atom(&start)).with(base, &|it| {
                teller.known.value(it).filter(|_| !quoted.quantities().contains(&it))
            });
            let words = [quoted.right.0[0].atoms[0].clone(), like];
            let alike = Says::StartAlike(words, start.0[0].atoms[0].clone());
            let alike = teller.read_off(alike, Voice::Plain);
            let other = Formula::of(quoted.left.0[0].atoms[1 - own].clone());
            let link = if is_less { Link::Less } else { Link::Greater };
            teller.claim(
                Says::Compare(other, link, Formula::of(Atom::numeral(round, base))),
                Warrant::SameStart { equation: quoted.id, alike },
                Voice::Worked,
            );
            teller.conclude();
        };
        let premises =
            [lines::known_in(sight, line), vec![Fact::new(first, !Values::only(0))]].concat();
        let conclusion = Conclusion::Facts(vec![Fact::new(target, values)]);
        offers.push(
            Inference::told(Rule::SameStart, premises, conclusion, tell)
                .on([line])
                .costing(cost::of_letters(2)),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn the_other_factor_is_near_a_power_of_the_base() {
        assert_eq!(Bench::new("AB*CD=AEF").on_whole(offer), ["same-start: C 01"]);
        assert_eq!(Bench::new("AB*CD=AEFG").on_whole(offer), ["same-start: C 56789"]);
        assert_eq!(Bench::new("ABC*DE=ABFGH; base 8").on_whole(offer), ["same-start: D 7"]);
    }
}
