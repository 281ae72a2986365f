//! A lone letter whose column overflows: only `9 + 1 = 10` does that.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion, cost, equation::Line, inference::Inference, lines,
        listing::Failure, sight::Sight, teller::Teller, telling::ways::Ways, trial::attempt,
    },
    proof::{Atom, Fact, Formula, Quantity, Rule, Values, Voice},
    puzzle::Symbol,
};

/// With more ways than this, it is no longer seen at once.
const MOST_WAYS: usize = 2;

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let (subject, Line::Column(column, equation)) = (sight.subject, &**line) else { return };
    let operation = subject.operation(column.operation);
    let rest = sight.rest(equation);
    let carry =
        subject.carry_into(*column).map(Quantity::from).filter(|&it| sight.known(it).is_none());
    let ([(_, None)], Some(carry), Some(_)) =
        (&operation.column(column.place)[0][..], carry, operation.result())
    else {
        return;
    };
    let unknown = sight.unknown(line.quantities(&subject.puzzle));
    let is_added = |it: &Quantity| it.is_letter() && equation.coefficient(*it) == 1;
    let Some(lone) =
        unknown.iter().copied().find(is_added).filter(|_| unknown.len() == rest.terms.len())
    else {
        return;
    };
    let must_reach = |it: &Quantity| {
        equation.coefficient(*it) == -subject.base() && !sight.possible(*it).contains(0)
    };
    let leader = unknown.iter().copied().find(must_reach);
    if leader.is_none() && -rest.constant < subject.base() {
        return;
    }
    let overflows = |digit: i64| digit + sight.possible(carry).high() >= subject.base();
    let mut premises = lines::known_in(sight, line);
    let mut fitting = Vec::new();
    for (digit, received) in subject
        .range(lone)
        .such_that(overflows)
        .iter()
        .flat_map(|digit| subject.range(carry).iter().map(move |it| (digit, it)))
    {
        let tried = [(lone.into(), digit), (carry.into(), received)];
        match attempt(sight, line, tried.into_iter().collect(), false).verdict {
            Ok(ways) => fitting.extend(ways),
            Err(Failure::Excluded(quantity, value)) => {
                premises.push(Fact::new(quantity, !Values::only(value)))
            }
            Err(_) => {}
        }
    }
    premises.extend(
        leader.map(|it| Fact::new(it, !Values::only(0))).into_iter().chain([sight.fact(carry)]),
    );
    let finding = |&own: &Quantity| {
        let values = fitting.iter().map(|way| way.iter().find(|it| it.0 == own).map(|it| it.1));
        Some(Fact::new(own, values.collect::<Option<Values>>()?))
            .filter(|it| it.values != sight.possible(own))
    };
    let mut findings: Vec<_> = unknown.iter().filter_map(finding).collect();
    findings.sort_by_key(|it| (it.quantity != lone, equation.coefficient(it.quantity)));
    if (1..=MOST_WAYS).contains(&fitting.len()) && !findings.is_empty() {
        let own = line.clone();
        let tell = move |teller: &mut Teller| tell(teller, &own);
        offers.push(
            Inference::told(Rule::RollOver, premises, Conclusion::Facts(findings), tell)
                .on([line])
                .costing(cost::of_letters(fitting.len() - 1) + 1),
        );
    }
}

fn tell(teller: &mut Teller, line: &Line) {
    let mut quoted = teller.look_at(line);
    // `10 × A + P` is how the total begins: `AP`.
    if let [tens, units] = &quoted.right.0[..]
        && let ([Atom::Number(_), Atom::Unknown(first)], [Atom::Unknown(second)]) =
            (&tens.atoms[..], &units.atoms[..])
        && teller.base() == 10
    {
        quoted.right =
            Formula::of(Atom::Word([first, second].map(|it| Symbol::Unknown(it.index())).into()));
    }
    let quoted = teller.set_out(line, quoted, Voice::Quote);
    match Ways::of(teller, &quoted) {
        Some(ways) if !ways.fitting.is_empty() => ways.tell(teller),
        _ => {
            teller.cite(&teller.premises.clone());
            teller.conclude();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_lone_letter_that_gains_a_digit_is_the_last_digit_of_the_base() {
        assert_eq!(
            Bench::new("AB+C=DEF").on_column(1, offer),
            ["roll-over: A 9, D 1, E 0, carry1 1"]
        );
        assert_eq!(
            Bench::new("AB+C=DEF; base 7").on_column(1, offer),
            ["roll-over: A 6, D 1, E 0, carry1 1"]
        );
        assert_eq!(Bench::new("AB+C=DE").on_column(1, offer), [""; 0]);
    }
}
