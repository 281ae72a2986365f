//! Writes the columns, the endings and the whole of each operation as equations.

use num_integer::Integer;

use super::{
    equation::{Equation, Factor, Line, Sense, Term},
    sight::Sight,
};
use crate::cryptarithm::{
    proof::{Column, Fact, Letter, Quantity, Subject},
    puzzle::{Comparison, Place, Product, Symbol},
};

/// Every value met in working an equation out stays under this, and so well within 64 bits.
pub const LARGEST_VALUE: i64 = 1 << 60;

/// Adds a term, joining it to one that has the same factors.
pub fn add_term(equation: &mut Equation, term: Term) {
    if term.factors.is_empty() {
        return equation.constant += term.coefficient;
    }
    match equation.terms.iter_mut().find(|other| other.factors == term.factors) {
        Some(other) => other.coefficient += term.coefficient,
        None => equation.terms.push(term),
    }
    equation.terms.retain(|term| term.coefficient != 0);
}

pub fn empty(sense: Sense) -> Equation {
    Equation { terms: Vec::new(), constant: 0, sense }
}

/// Divides an equation by all that its numbers share, and gives that divisor.
pub fn simplify(equation: &mut Equation) -> i64 {
    let divisor = equation
        .terms
        .iter()
        .fold(equation.constant, |gcd, term| gcd.gcd(&term.coefficient))
        .max(1);
    equation.terms.iter_mut().for_each(|term| term.coefficient /= divisor);
    equation.constant /= divisor;
    divisor
}

pub fn negate(equation: &mut Equation) {
    equation.terms.iter_mut().for_each(|term| term.coefficient *= -1);
    equation.constant *= -1;
}

/// A multiplier that is known is put in, so that the column is linear.
pub fn column(sight: &Sight, column: Column) -> Line {
    let subject = sight.subject;
    let mut equation = empty(Sense::Equal);
    for place in subject.places(column) {
        let weight = subject.base().pow((place - column.place) as u32);
        for (entries, sign) in subject.operation(column.operation).column(place).iter().zip([1, -1])
        {
            for (digit, multiplier) in entries {
                let mut term = Term { coefficient: sign * weight, factors: Default::default() };
                for (place, is_multiplier) in [(Some(digit), false), (multiplier.as_ref(), true)] {
                    match place.map(|place| place.symbol) {
                        Some(Symbol::Digit(digit)) => term.coefficient *= i64::from(digit),
                        Some(Symbol::Unknown(unknown)) => {
                            let letter = Letter::new(unknown);
                            match sight.known(letter.into()).filter(|_| is_multiplier) {
                                Some(value) => term.coefficient *= value,
                                None => term.factors.push(letter.into()),
                            }
                        }
                        None => {}
                    }
                }
                add_term(&mut equation, term);
            }
        }
    }
    equation.terms.extend(subject.carry_into(column).map(|carry| Term::new(1, carry)));
    equation
        .terms
        .extend(subject.carry_out_of(column).map(|carry| Term::new(-subject.base(), carry)));
    Line::Column(column, equation)
}

/// The letters that multiply the digits of a column.
pub fn multipliers(subject: &Subject, column: Column) -> Vec<Quantity> {
    let entries = subject.operation(column.operation).column(column.place).concat();
    let unknowns = entries.iter().filter_map(|(_, multiplier)| multiplier.and_then(Place::unknown));
    unknowns.map(|unknown| Letter::new(unknown).into()).collect()
}

pub fn operation(subject: &Subject, index: usize) -> Option<Line> {
    let operation = subject.operation(index);
    let sense = match operation.comparison {
        Comparison::Equal => Sense::Equal,
        Comparison::Unequal => Sense::Unequal,
        Comparison::Less => Sense::Less,
        Comparison::AtMost => Sense::AtMost,
        Comparison::Greater | Comparison::AtLeast => return None,
    };
    Some(Line::Operation(
        index,
        of_products(subject, [&operation.left, &operation.right], usize::MAX, sense)?,
    ))
}

pub fn ending(sight: &Sight, index: usize, places: usize) -> Option<Line> {
    let subject = sight.subject;
    let operation = subject.operation(index);
    let modulus =
        subject.base().checked_pow(places as u32).filter(|&modulus| modulus < LARGEST_VALUE)?;
    let sides = [&operation.left[..], &operation.right];
    let equation = of_products(subject, sides, places, Sense::Congruent(modulus))?;
    let equation = next_place(sight, &equation, places).unwrap_or(equation);
    Some(Line::Ending { operation: index, places, equation })
}

/// Where all but the first place of the ending of a product is known and right, what that place
/// must be: in `W3 × W3`, the tens come from `W × 3 + 3 × W`.
fn next_place(sight: &Sight, ending: &Equation, places: usize) -> Option<Equation> {
    let base = sight.subject.base();
    let ([product, result], 2..) = (&ending.terms[..], places) else { return None };
    let ([a, b], [written]) = (&product.factors[..], &result.factors[..]) else { return None };
    let cut = |number: &Factor| {
        let symbols = number.symbols();
        let (first, lower) = symbols.split_at(usize::from(symbols.len() == places));
        Some((first.first().copied(), sight.value(&Factor::of_symbols(lower))?))
    };
    let ((a, low_a), (b, low_b), (written, low)) = (cut(a)?, cut(b)?, cut(written)?);
    let (unit, mut equation) = (base.pow(places as u32 - 1), empty(Sense::Congruent(base)));
    (product.coefficient == 1 && low_a * low_b % unit == low).then_some(())?;
    equation.constant = low_a * low_b / unit % base;
    for (symbol, times) in [(a, low_b % base), (b, low_a % base), (written, -1)] {
        match symbol {
            Some(Symbol::Digit(digit)) => equation.constant += times * i64::from(digit),
            Some(Symbol::Unknown(unknown)) => {
                add_term(&mut equation, Term::new(times, Letter::new(unknown)))
            }
            None => {}
        }
    }
    Some(equation)
}

/// The letters that a line's equation may have taken in as numbers: a column's multipliers, or those
/// of an ending.
pub fn absorbed(subject: &Subject, line: &Line) -> Vec<Quantity> {
    match *line {
        Line::Column(column, _) if !subject.operation(column.operation).is_sum() => {
            multipliers(subject, column)
        }
        Line::Ending { operation, places, .. } => last_letters(subject, operation, places - 1),
        _ => Vec::new(),
    }
}

pub fn last_letters(subject: &Subject, operation: usize, places: usize) -> Vec<Quantity> {
    let last = subject.operation(operation).numbers().flat_map(|number| number.iter().take(places));
    last.filter_map(|place| place.unknown()).map(|unknown| Letter::new(unknown).into()).collect()
}

/// With each number cut to its last places. Nothing if it could pass [`LARGEST_VALUE`].
pub fn of_products(
    subject: &Subject,
    sides: [&[Product]; 2],
    places: usize,
    sense: Sense,
) -> Option<Equation> {
    let (mut equation, mut reach) = (empty(sense), 0i64);
    for (products, sign) in sides.into_iter().zip([1, -1]) {
        for product in products {
            let numbers = product.iter().map(|number| &number[..number.len().min(places)]);
            let length: usize = numbers.clone().map(<[_]>::len).sum();
            reach = reach.checked_add(subject.base().checked_pow(length as u32)?)?;
            equation.terms.push(Term {
                coefficient: sign,
                factors: numbers.map(Factor::of_places).collect(),
            });
        }
    }
    (reach < LARGEST_VALUE).then_some(equation)
}

/// An equation by place value, with the known digits put in. Nothing while unknowns multiply.
pub fn by_place_value(sight: &Sight, terms: &[Term]) -> Option<Equation> {
    let mut equation = empty(Sense::Equal);
    for term in terms {
        let (coefficient, unknown) = sight.split_term(term);
        match unknown[..] {
            [] => equation.constant += coefficient,
            [Factor::Single(quantity)] => {
                add_term(&mut equation, Term::new(coefficient, *quantity))
            }
            [Factor::Block(symbols)] => {
                for (index, symbol) in symbols.iter().enumerate() {
                    let weight = sight.subject.base().pow((symbols.len() - 1 - index) as u32);
                    let digit = Factor::of_symbols(&[*symbol]);
                    match sight.value(&digit) {
                        Some(value) => equation.constant += coefficient * weight * value,
                        None => add_term(&mut equation, Term::new(coefficient * weight, digit)),
                    }
                }
            }
            _ => return None,
        }
    }
    Some(equation)
}

/// The premises of an inference on a line: its known values, and those that it has absorbed.
pub fn known_in(sight: &Sight, line: &Line) -> Vec<Fact> {
    let mut quantities = line.quantities(&sight.subject.puzzle);
    quantities.extend(absorbed(sight.subject, line));
    sight.known_facts(&quantities)
}
