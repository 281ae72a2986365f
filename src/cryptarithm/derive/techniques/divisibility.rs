//! The tests of divisibility: by the last digits, by the sum of the digits, or by their alternating sum.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        equation::{Factor, Line, Sense, Side, Term},
        inference::Inference,
        lines,
        sight::Sight,
        teller::{Teller, atom, statement},
    },
    proof::{Clause, DivisibilityTest, Formula, Link, Product, Rule, Says, Voice, Warrant},
    puzzle::{Property, Symbol},
};

const MOST_LAST_PLACES: u32 = 3;

/// 2, 4, 5, 8, 10, 25… in base ten, and that part of a divisor such as 36.
pub fn by_last_places(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let (property, symbols, divisor) = multiple(sight, line)?;
    let base = sight.subject.base();
    let modulus = divisor.gcd(&base.pow(MOST_LAST_PLACES));
    let places = (1..=MOST_LAST_PLACES).find(|&places| base.pow(places) % modulus == 0)? as usize;
    let ending = Factor::of_symbols(
        &symbols[symbols.len().checked_sub(places).filter(|&start| start > 0)?..],
    );
    state(
        sight,
        property,
        DivisibilityTest::LastPlaces(places),
        modulus,
        vec![Term::new(1, ending)],
    )
}

/// 3 and 9 in base ten.
pub fn by_digit_sum(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let (property, symbols, divisor) = multiple(sight, line)?;
    let terms = symbols.iter().map(|symbol| Term::new(1, Factor::of_symbols(&[*symbol]))).collect();
    state(
        sight,
        property,
        DivisibilityTest::DigitSum,
        divisor.gcd(&(sight.subject.base() - 1)),
        terms,
    )
}

/// 11 in base ten.
pub fn by_alternating_sum(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let (property, symbols, divisor) = multiple(sight, line)?;
    let signs = [1, -1].into_iter().cycle();
    let terms = symbols
        .iter()
        .zip(signs)
        .map(|(symbol, sign)| Term::new(sign, Factor::of_symbols(&[*symbol])))
        .collect();
    state(
        sight,
        property,
        DivisibilityTest::AlternatingSum,
        divisor.gcd(&(sight.subject.base() + 1)),
        terms,
    )
}

fn multiple<'a>(sight: &Sight<'a>, line: &Line) -> Option<(usize, &'a [Symbol], i64)> {
    let Line::Clause(Clause::Property(index)) = *line else { return None };
    let puzzle = &sight.subject.puzzle;
    let requirement = &puzzle.properties[index];
    let (Property::MultipleOf(divisor), false) = (requirement.property, requirement.denied) else {
        return None;
    };
    let symbols = &puzzle.words[requirement.word()?].symbols;
    (symbols.len() > 1).then_some((index, symbols, divisor.try_into().ok()?))
}

fn state(
    sight: &Sight,
    property: usize,
    test: DivisibilityTest,
    modulus: i64,
    terms: Vec<Term>,
) -> Option<Inference> {
    let signed = |term: &Term| Product {
        is_taken: term.coefficient < 0,
        atoms: vec![atom(&term.factors[0])],
    };
    let (as_written, mut sign) = (Formula(terms.iter().map(signed).collect()), 1);
    let mut equation = lines::empty(Sense::Congruent(modulus));
    for term in terms {
        match sight.value(&term.factors[0]).filter(|_| term.quantities().next().is_none()) {
            Some(value) => equation.constant += term.coefficient * value,
            None => lines::add_term(&mut equation, term),
        }
    }
    if equation.terms_on(Side::Left).next().is_none() && equation.constant <= 0 {
        lines::negate(&mut equation);
        sign = -1;
    }
    let conclusion = Conclusion::Relation(equation.clone());
    let tell = move |teller: &mut Teller| {
        teller.read_off(Says::Clause(Clause::Property(property)), Voice::Quote);
        let (base, link) = (teller.base(), Link::Leaves(modulus));
        let tested = Says::Compare(as_written.clone(), link, Formula::default());
        let mut id = teller.claim(tested.clone(), Warrant::Test(property, test), Voice::Worked);
        if statement(&equation, base) != tested {
            id = teller.claim(
                statement(&equation, base),
                Warrant::Sum { times: vec![(id, sign)], divisor: 1 },
                Voice::So,
            );
        }
        teller.keep(&equation, id);
    };
    (modulus > 1).then(|| Inference::told(Rule::Divisibility, Vec::new(), conclusion, tell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn each_part_of_a_divisor_has_its_test() {
        let bench = Bench::new("7A36B multiple of 396");
        assert_eq!(bench.idea(by_last_places), ["divisibility: 16B +0 Congruent(4)"]);
        assert_eq!(bench.idea(by_digit_sum), ["divisibility: 1A +1B +16 Congruent(9)"]);
        assert_eq!(bench.idea(by_alternating_sum), ["divisibility: -1A +1B +4 Congruent(11)"]);
    }
}
