//! Writes repeats as products (`CDCD` is `101 × CD`), and cancels a number that both sides share.

use std::rc::Rc;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        equation::{Equation, Factor, Line, Sense, Term},
        inference::Inference,
        lines,
        sight::Sight,
        teller::{Teller, atom, statement},
    },
    proof::{Atom, Fact, Formula, Link, Rule, Says, Values, Voice, Warrant},
    puzzle::Symbol,
};

pub fn offer(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let Line::Operation(_, equation @ Equation { sense: Sense::Equal, .. }) = &**line else {
        return None;
    };
    let mut gathered = lines::empty(Sense::Equal);
    for term in &equation.terms {
        let is_printed = |factor: &&Factor| factor.quantities().next().is_none();
        let coefficient = term
            .factors
            .iter()
            .filter(is_printed)
            .filter_map(|factor| sight.value(factor))
            .product::<i64>()
            * term.coefficient;
        lines::add_term(
            &mut gathered,
            Term {
                coefficient,
                factors: term
                    .factors
                    .iter()
                    .filter(|factor| !is_printed(factor))
                    .cloned()
                    .collect(),
            },
        );
    }
    let ([left, right], 0) = (&gathered.terms[..], gathered.constant) else { return None };
    let as_written = [left.clone(), right.clone()];
    let has_shared = shared(sight, &as_written).is_some();
    let terms = if has_shared {
        as_written.clone()
    } else {
        [left, right].map(|term| without_repeats(sight, term))
    };
    // `11 × A × BC` is no simpler than `AA × BC`, unless the other side has a divisor too.
    let shows_a_divisor =
        terms.iter().zip(&as_written).any(|(new, old)| new != old && old.factors.len() == 1);
    let (premises, cancelled) = match shared(sight, &terms) {
        Some((factor, premises)) => (premises, Some(factor)),
        None if shows_a_divisor && !terms.iter().all(|term| term.single().is_some()) => {
            (Vec::new(), None)
        }
        None => return None,
    };
    let mut result = lines::empty(Sense::Equal);
    for term in &terms {
        let mut term = term.clone();
        if let Some(index) =
            term.factors.iter().position(|factor| Some(factor) == cancelled.as_ref())
        {
            term.factors.remove(index);
        }
        lines::add_term(&mut result, term);
    }
    let divisor = lines::simplify(&mut result);
    let is_times_one = result.terms.len() == 1 && result.is_linear() && result.constant.abs() == 1;
    let rule = match () {
        _ if !has_shared => Rule::RepeatedDigits,
        _ if is_times_one => Rule::TimesOne,
        _ => Rule::Cancel,
    };

    let rewritten = Equation { terms: terms.into(), ..equation.clone() };
    let own = line.clone();
    let tell =
        move |teller: &mut Teller| tell(teller, &own, &rewritten, cancelled.as_ref(), divisor);
    (left.side() != right.side() && !result.terms.is_empty())
        .then(|| Inference::told(rule, premises, Conclusion::Relation(result), tell).on([line]))
}

fn tell(
    teller: &mut Teller,
    line: &Line,
    rewritten: &Equation,
    cancelled: Option<&Factor>,
    divisor: i64,
) {
    let (base, Conclusion::Relation(relation)) = (teller.base(), teller.conclusion.clone()) else {
        return;
    };
    let is_in_sight = teller.subject.operation_count() == 1;
    let quoted = teller.quote(line, if is_in_sight { Voice::Unsaid } else { Voice::Quote });
    let mut id = quoted.id;
    let factors = |equation: &Equation| {
        Vec::from_iter(equation.terms.iter().flat_map(|it| it.factors.clone()))
    };
    let (mut before, after) =
        (line.equation().map(factors).unwrap_or_default(), factors(rewritten));
    before.dedup();
    before.retain(|it| !after.contains(it));
    for long in &before {
        let repeats = |short: &&Factor| {
            long.places() > short.places()
                && long.symbols().chunks(short.places()).all(|it| it == short.symbols())
        };
        let Some(short) = after.iter().find(repeats) else { continue };
        let times =
            (0..long.places()).step_by(short.places()).map(|place| base.pow(place as u32)).sum();
        let says = Says::Compare(
            Formula::of(atom(long)),
            Link::Equal,
            Formula::product([Atom::numeral(times, base), atom(short)]),
        );
        teller.claim(says, Warrant::Sum { times: Vec::new(), divisor: 1 }, Voice::Repeats);
    }
    if statement(rewritten, base) != quoted.says() {
        id = teller.claim(statement(rewritten, base), Warrant::Restates(id), Voice::So);
    }
    let warrant = match cancelled {
        Some(factor) => {
            teller.cite_as(&teller.premises.clone(), Voice::Unsaid);
            Warrant::Cancelled { equation: id, factor: Formula::of(atom(factor)), divisor }
        }
        None => Warrant::Sum { times: vec![(id, 1)], divisor },
    };
    if cancelled.is_some() || divisor > 1 {
        id = teller.claim(statement(&relation, base), warrant, Voice::Worked);
    }
    teller.keep(&relation, id);
}

/// An unknown factor of both terms that cannot be 0, and why it cannot.
fn shared(sight: &Sight, [left, right]: &[Term; 2]) -> Option<(Factor, Vec<Fact>)> {
    let mut common = left
        .factors
        .iter()
        .filter(|factor| right.factors.contains(factor) && sight.value(factor).is_none());
    common.find_map(|factor| {
        let has_digit = matches!(factor, Factor::Block(symbols) if symbols.iter().any(|symbol| matches!(symbol, Symbol::Digit(1..))));
        let letter = factor.quantities().find(|&letter| !sight.possible(letter).contains(0));
        let premise = letter.filter(|_| !has_digit).map(|letter| Fact::new(letter, !Values::only(0)));
        (has_digit || premise.is_some()).then(|| (factor.clone(), premise.into_iter().collect()))
    })
}

fn without_repeats(sight: &Sight, term: &Term) -> Term {
    let mut term = term.clone();
    for factor in term.factors.iter_mut().filter(|factor| sight.value(factor).is_none()) {
        let Factor::Block(symbols) = &*factor else { continue };
        let repeats =
            |&period: &usize| symbols.chunks(period).all(|chunk| chunk == &symbols[..period]);
        if let Some(period) = (1..symbols.len()).find(repeats) {
            let places = (0..symbols.len()).step_by(period);
            term.coefficient *=
                places.map(|place| sight.subject.base().pow(place as u32)).sum::<i64>();
            *factor = Factor::of_symbols(&symbols[..period]);
        }
    }
    term
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_repeated_block_cancels() {
        assert_eq!(
            Bench::new("ABC*DEED=ABCABC").idea(offer),
            ["repeated-digits: 1DEED -1001 Equal"]
        );
        assert_eq!(Bench::new("ABC*D=ABC").idea(offer), ["times-one: 1D -1 Equal"]);
    }

    #[test]
    fn a_number_that_may_be_zero_stays() {
        assert_eq!(Bench::new("A*B=A").idea(offer), [""; 0]);
    }
}
