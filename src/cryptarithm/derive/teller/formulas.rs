//! Turns the planner's equations into formulas to show.

use crate::cryptarithm::{
    derive::equation::{Equation, Factor, Sense, Side},
    proof::{Atom, Formula, Link, Product, Says},
    puzzle::Symbol,
};

pub fn atom(factor: &Factor) -> Atom {
    match factor {
        Factor::Single(quantity) => Atom::Unknown(*quantity),
        Factor::Block(symbols) if let [Symbol::Digit(digit)] = symbols[..] => {
            Atom::Number(digit.into())
        }
        Factor::Block(symbols) => Atom::Word(symbols.clone()),
    }
}

/// Beside words, numbers are written in the puzzle's base.
pub fn side(equation: &Equation, side: Side, base: i64) -> Formula {
    let has_words = equation.terms.iter().flat_map(|it| &it.factors).any(|it| it.places() > 1);
    let number = |value| if has_words { Atom::numeral(value, base) } else { Atom::Number(value) };
    let terms = equation.terms_on(side).map(|term| {
        let times = Some(term.coefficient.abs()).filter(|&it| it != 1 || term.factors.is_empty());
        Product::new(times.map(number).into_iter().chain(term.factors.iter().map(atom)))
    });
    let constant = Some(equation.constant_on(side)).filter(|&it| it > 0);
    let mut formula = Formula(terms.chain(constant.map(|it| Product::new([number(it)]))).collect());
    if side == Side::Right && is_written(equation, base) {
        formula.0.reverse();
    }
    formula
}

/// Whether the right side is a digit after its tens, as in a column: `10 + M`.
pub fn is_written(equation: &Equation, base: i64) -> bool {
    let (terms, tens) =
        (Vec::from_iter(equation.terms_on(Side::Right)), equation.constant_on(Side::Right));
    matches!(terms[..], [only] if only.coefficient == -1 && only.single().is_some_and(|it| it.is_letter()))
        && equation.sense == Sense::Equal
        && tens > 0
        && tens % base == 0
}

pub fn statement(equation: &Equation, base: i64) -> Says {
    let [left, right] = Side::BOTH.map(|own| side(equation, own, base));
    match equation.sense {
        Sense::Equal => Says::Compare(left, Link::Equal, right),
        Sense::Less => Says::Compare(left, Link::Less, right),
        Sense::AtMost => Says::Compare(left, Link::AtMost, right),
        Sense::Unequal => Says::Compare(left, Link::Unequal, right),
        Sense::Congruent(modulus) if modulus == base => {
            Says::Compare(left, Link::Leaves(base), right)
        }
        Sense::Congruent(by) => {
            Says::Compare(left.minus(right), Link::Leaves(by), Formula::default())
        }
    }
}

/// Each product of unknowns with how often the formula holds it, and what the rest comes to.
fn like_terms(formula: &Formula, base: i64) -> (Vec<(i64, Vec<Atom>)>, i64) {
    let (mut terms, mut constant) = (Vec::<(i64, Vec<Atom>)>::new(), 0);
    for term in &formula.0 {
        let value = |atom: &Atom| atom.value(base, &|_| None);
        let times = term.atoms.iter().filter_map(value).product::<i64>()
            * if term.is_taken { -1 } else { 1 };
        let open: Vec<_> = term.atoms.iter().filter(|it| value(it).is_none()).cloned().collect();
        match terms.iter_mut().find(|other| other.1 == open) {
            Some(other) => other.0 += times,
            None if open.is_empty() => constant += times,
            None => terms.push((times, open)),
        }
    }
    (terms, constant)
}

/// The two sides with each unknown once. With `nets_numbers`, only one side keeps a number.
pub fn gathered(left: &Formula, right: &Formula, base: i64, nets_numbers: bool) -> [Formula; 2] {
    let whole = left.clone().minus(right.clone());
    let (terms, net) = like_terms(&whole, base);
    let own = [left, right].map(|it| like_terms(it, base).1);
    let constants = if nets_numbers { [net.max(0), (-net).max(0)] } else { own };
    let number = |value| match whole.has_words() && value > 0 {
        true => Atom::numeral(value, base),
        false => Atom::Number(value),
    };
    [(1, constants[0]), (-1, constants[1])].map(|(sign, constant)| {
        let term = |(times, atoms): &(i64, Vec<Atom>)| {
            let times = Some(sign * times).filter(|&it| it > 0)?;
            Some(Product::new((times > 1).then(|| number(times)).into_iter().chain(atoms.clone())))
        };
        let constant = (constant != 0).then(|| Product::new([number(constant)]));
        Formula(terms.iter().filter_map(term).chain(constant).collect())
    })
}
