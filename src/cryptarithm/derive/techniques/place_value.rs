//! Writes a whole operation by place value, with each letter or each block of letters as a number.

use std::rc::Rc;

use super::combine::{self, reads_backwards};
use crate::cryptarithm::{
    derive::{
        conclusion::Conclusion,
        cost,
        equation::{Equation, Factor, Line, Sense, Side, Term},
        inference::Inference,
        lines,
        sight::Sight,
        teller::{Teller, atom, side, statement},
    },
    proof::{Atom, Formula, Link, Rule, Says, Voice, Warrant},
    puzzle::Symbol,
};

const MOST_LETTERS: usize = 4;
const MOST_BLOCKS: usize = 2;
/// Larger coefficients cannot be added up in one's head.
const LARGEST_COEFFICIENT: i64 = 100_000_000;

/// `AB = 4 × A + 4 × B` is `10A + B = 4A + 4B`, so `B = 2A`.
pub fn by_letters(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let equation = with_a_repeated_letter(sight, line)?;
    let side = |side| lines::by_place_value(sight, &unsigned(equation, side));
    // With more letters, the columns of a product are plainer than its large coefficients.
    let has_columns = matches!(**line, Line::Operation(index, _) if sight.subject.width(index) > 1 && !sight.subject.operation(index).is_sum());
    let most = if has_columns { MOST_BLOCKS } else { MOST_LETTERS };
    state(sight, Rule::PlaceValue, line, [side(Side::Left)?, side(Side::Right)?], most)
}

/// `ABCDEF × 3 = BCDEFA` is `3 × (100000 A + BCDEF) = 10 × BCDEF + A`.
pub fn by_blocks(sight: &Sight, line: &Rc<Line>) -> Option<Inference> {
    let equation = with_a_repeated_letter(sight, line)?;

    let numbers: Vec<_> =
        equation.terms.iter().flat_map(|term| &term.factors).map(Factor::symbols).collect();
    let count = |run: &[Symbol]| {
        numbers
            .iter()
            .flat_map(|number| number.windows(run.len()))
            .filter(|own| *own == run)
            .count()
    };
    let is_open = |symbol: &Symbol| sight.value(&Factor::of_symbols(&[*symbol])).is_none();
    let go_together = |a: &Symbol, b: &Symbol| {
        let together = count(&[*a, *b]);
        is_open(a) && is_open(b) && together == count(&[*a]) && together == count(&[*b])
    };
    let side = |side| {
        let mut sum = lines::empty(Sense::Equal);
        for term in unsigned(equation, side) {
            let (coefficient, unknown) = sight.split_term(&term);
            let number = match unknown[..] {
                [] => vec![Symbol::Digit(1)],
                [number] => number.symbols(),
                _ => return None,
            };
            let mut places_left = number.len();
            for run in number.chunk_by(go_together) {
                places_left -= run.len();
                let (weight, block) = (
                    coefficient * sight.subject.base().pow(places_left as u32),
                    Factor::of_symbols(run),
                );
                match sight.value(&block) {
                    Some(value) => sum.constant += weight * value,
                    None => lines::add_term(&mut sum, Term::new(weight, block)),
                }
            }
        }
        Some(sum)
    };
    let sides = [side(Side::Left)?, side(Side::Right)?];
    let has_block = sides.iter().any(|side| !side.is_linear());
    state(sight, Rule::Block, line, sides, MOST_BLOCKS).filter(|_| has_block)
}

/// Without a letter that stands twice, there is nothing to gather.
fn with_a_repeated_letter<'a>(sight: &Sight, line: &'a Line) -> Option<&'a Equation> {
    // Once a sum has given a digit, its columns give the others, and `2E` would read as a product.
    let is_a_sum = matches!(*line, Line::Operation(index, _) if sight.subject.width(index) > 1 && sight.subject.operation(index).is_sum());
    (!is_a_sum || sight.known_facts(&line.equation()?.quantities()).is_empty()).then_some(())?;
    let Line::Operation(_, equation) = line else { return None };
    let places = equation
        .terms
        .iter()
        .flat_map(Term::quantities)
        .filter(|&letter| sight.known(letter).is_none());
    (equation.sense == Sense::Equal && sight.unknown(places.clone()).len() < places.count())
        .then_some(equation)
}

fn unsigned(equation: &Equation, side: Side) -> Vec<Term> {
    equation
        .terms_on(side)
        .map(|term| Term { coefficient: term.coefficient.abs(), ..term.clone() })
        .collect()
}

fn state(
    sight: &Sight,
    rule: Rule,
    line: &Rc<Line>,
    sides: [Equation; 2],
    most_terms: usize,
) -> Option<Inference> {
    let mut result = sides[0].clone();
    result.constant -= sides[1].constant;
    for term in &sides[1].terms {
        lines::add_term(&mut result, Term { coefficient: -term.coefficient, ..term.clone() });
    }
    let mut divisor = lines::simplify(&mut result);
    if reads_backwards(&result) {
        lines::negate(&mut result);
        divisor = -divisor;
    }
    let is_small = sides
        .iter()
        .flat_map(|side| &side.terms)
        .all(|term| term.coefficient < LARGEST_COEFFICIENT);
    let is_short = (1..=most_terms).contains(&result.terms.len())
        && sides.iter().all(|side| side.terms.len() <= most_terms + 1);
    (is_small && is_short).then(|| {
        let (effort, own) =
            (if rule == Rule::PlaceValue { cost::of_stating(&result) } else { 0 }, line.clone());
        let tell = move |teller: &mut Teller| tell(teller, &own, &sides, divisor);
        Inference::told(rule, lines::known_in(sight, line), Conclusion::Relation(result), tell)
            .on([line])
            .costing(effort)
    })
}

fn tell(teller: &mut Teller, line: &Line, sides: &[Equation; 2], divisor: i64) {
    /// The others are written out in the same way.
    const MOST_NUMBERS_SHOWN: usize = 2;
    let (base, quoted) = (teller.base(), teller.quote(line, Voice::Unsaid));
    let parts: Vec<_> =
        sides.iter().flat_map(|it| &it.terms).map(|it| it.factors[0].symbols()).collect();
    let mut words: Vec<_> = quoted.left.atoms().chain(quoted.right.atoms()).cloned().collect();
    words.dedup();
    words.retain(|word| {
        word.quantities().next().is_some()
            && matches!(word, Atom::Word(own) if !parts.contains(&own.to_vec()))
    });
    for word in words.into_iter().take(MOST_NUMBERS_SHOWN) {
        let Atom::Word(symbols) = &word else { continue };
        let (mut written, mut rest) = (lines::empty(Sense::Equal), &symbols[..]);
        while !rest.is_empty() {
            let length = parts.iter().find(|part| rest.starts_with(part)).map_or(1, Vec::len);
            let (own, weight) =
                (Factor::of_symbols(&rest[..length]), base.pow((rest.len() - length) as u32));
            match atom(&own) {
                Atom::Number(digit) => written.constant += weight * digit,
                _ => lines::add_term(&mut written, Term::new(weight, own)),
            }
            rest = &rest[length..];
        }
        let says =
            Says::Compare(Formula::of(word.clone()), Link::Equal, side(&written, Side::Left, base));
        teller.claim(says, Warrant::Sum { times: Vec::new(), divisor: 1 }, Voice::PlaceValue);
    }
    let [left, right] = sides.each_ref().map(|own| side(own, Side::Left, base));
    let both = Says::Compare(left, Link::Equal, right);
    let is_final =
        matches!(&teller.conclusion, Conclusion::Relation(it) if statement(it, base) == both);
    let id = if is_final {
        quoted.id
    } else {
        teller.claim(both, Warrant::Restates(quoted.id), Voice::So)
    };
    combine::state(teller, vec![(id, divisor.signum())], divisor.abs(), Voice::So);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn letters_are_gathered_and_divided() {
        assert_eq!(Bench::new("AB=7*(A+B)").idea(by_letters), ["place-value: 1A -2B +0 Equal"]);
    }

    #[test]
    fn letters_that_go_together_are_one_number() {
        assert_eq!(Bench::new("ABC7*4=7ABC").idea(by_blocks), ["block: 13ABC -2324 Equal"]);
    }
}
