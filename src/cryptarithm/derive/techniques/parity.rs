//! Goes on from letters that are known to be even or odd: `P + P + carry` ends in `T`, which is
//! even, so the column receives nothing.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Line, Sense},
        inference::Inference,
        lines,
        sight::Sight,
        teller::Teller,
    },
    proof::{Fact, Formula, Link, Product, Quantity, Rule, Says, Voice},
};

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let equation = line.equation().filter(|it| it.sense == Sense::Equal && it.is_linear());
    let (Some(equation), 0) = (equation, sight.subject.base() % 2) else { return };
    let with_parity = |own: Quantity, rest: i64| {
        Fact::new(own, sight.subject.range(own).such_that(|it| (it + rest) % 2 == 0))
    };
    let rest = sight.rest(equation);
    let (mut known, mut open, mut total) = (Vec::new(), None, rest.constant);
    for own in rest.terms.iter().filter(|it| it.1 % 2 != 0).filter_map(|it| it.0.single()) {
        let possible = sight.possible(own);
        let fact = with_parity(own, possible.low());
        if own.is_letter() && possible.is_within(fact.values) {
            total += possible.low();
            known.push(fact);
        } else if open.replace(own).is_some() {
            return;
        }
    }
    let Some(found) = open.map(|own| with_parity(own, total)).filter(|_| !known.is_empty()) else {
        return;
    };
    if sight.possible(found.quantity).meets(found.values) {
        let premises = [lines::known_in(sight, line), known.clone()].concat();
        let (own, effort) =
            (line.clone(), cost::of_arithmetic(line) + cost::of_letters(1 + known.len()));
        let tell = move |teller: &mut Teller| tell(teller, &own, &known);
        let inference =
            Inference::told(Rule::Parity, premises, Conclusion::Facts(vec![found]), tell);
        offers.push(inference.on([line]).costing(effort));
    }
}

fn tell(teller: &mut Teller, line: &Line, known: &[Fact]) {
    let quoted = teller.quote(line, Voice::Quote);
    let quoted = teller.simplify(quoted, true);
    let is_doubled = |term: &Product| {
        let weight = |own| quoted.left.value_with(teller.base(), &|it| Some(i64::from(it == own)));
        let none = quoted.left.value_with(teller.base(), &|_| Some(0));
        term.quantities().any(|own| weight(own).zip(none).is_some_and(|(a, b)| (a - b) % 2 == 0))
    };
    let even = quoted.left.keeping(is_doubled);
    if !even.0.is_empty() {
        teller.say(Says::Compare(even, Link::Leaves(2), Formula::default()), Voice::Reason);
    }
    teller.cite(known);
    teller.conclude();
}
