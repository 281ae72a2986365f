//! Opens the calculations of steps into a pupil's lines.

use super::reasoner::Reasoner;
use crate::square::{
    proof::{Board, Calculation, Claim, Expression, Relation, Rule, Step, Term},
    puzzle::{GENERAL_FORM, Law, Number, Slot, Square, Value},
};

/// Nobody writes out by hand a sum with more terms, or with larger numbers.
const MOST_TERMS: usize = 9;
const MOST_BITS: u64 = 40;

/// Gives their calculations to steps that are made on `board`, and to those of their cases.
pub fn open(mut board: Board, steps: &mut [Step]) {
    if board.square.law == Law::Product {
        return;
    }
    for step in steps {
        step.calculations = calculations(&board, &step.claim);
        board.apply(&step.claim);
        for (slot, (number, steps)) in step.case_slots().into_iter().zip(&mut step.cases) {
            let mut supposing = board.clone();
            supposing.fill(slot, Value::of(number.clone()));
            open(supposing, steps);
        }
    }
}

/// Each calculation that gives `slot` at once from what is on the board.
pub fn ways_to(board: &Board, slot: Slot) -> Vec<Expression> {
    let relations = Reasoner::new(board.clone()).relations;
    let gives_it = |it: &&Relation| matches!(board.gaps(it)[..], [(gap, _)] if gap == slot);
    relations.iter().filter(gives_it).map(|relation| giving(board, relation, slot)).collect()
}

fn calculations(board: &Board, claim: &Claim) -> Vec<Calculation> {
    let square = board.square;
    let Some(relation) = claim.rule().map(|rule| Relation::of(square, rule)) else {
        return Vec::new();
    };
    let opened = |start: &Expression| equalities(square, start);
    match claim {
        Claim::Find(_, slot, _) => Vec::from_iter(opened(&giving(board, &relation, *slot))),
        Claim::Clash(_) => sides(board, &relation).iter().filter_map(opened).collect(),
        Claim::Equate(_, letter, value) => {
            let sides = sides(board, &relation);
            let solving =
                equations(square, sides.each_ref().map(Expression::value), *letter, value);
            sides.iter().filter_map(opened).chain(solving).collect()
        }
        _ => Vec::new(),
    }
}

/// The known slots among these. Additions come before subtractions.
fn copied(board: &Board, slots: impl Iterator<Item = (Slot, i64)>) -> Vec<Term> {
    let term = |(slot, times): (Slot, i64)| {
        Some(Term { slot: Some(slot), ..Term::new(times, board.known[slot].clone()?) })
    };
    let (added, taken): (Vec<_>, Vec<_>) = slots.filter_map(term).partition(|it| it.times > 0);
    [added, taken].concat()
}

fn giving(board: &Board, relation: &Relation, slot: Slot) -> Expression {
    let weight = relation.weight(slot);
    let terms = match relation.rule {
        Rule::Total => vec![Term::new(1, relation.constant.clone())],
        Rule::General(_) => {
            let values = &board.letters.values[board.square.letters.len()..];
            let terms = GENERAL_FORM[slot].into_iter().zip(values).filter(|term| term.0 != 0);
            terms.map(|(times, value)| Term::new(times, value.clone())).collect()
        }
        _ => copied(board, relation.terms.iter().map(|it| (it.0, -it.1 * weight.signum()))),
    };
    Expression { terms, parts: weight.abs() }
}

fn sides(board: &Board, relation: &Relation) -> [Expression; 2] {
    let [left, right] = relation.sides(board.square).map(|slots| copied(board, slots.into_iter()));
    let constant = Expression::of(board.letters.apply(&relation.constant));
    let right = if right.is_empty() { constant } else { Expression::sum(right) };
    [Expression::sum(left), right]
}

fn is_light(value: &Value) -> bool {
    value.weights().iter().chain([&value.constant]).all(|number| number.bits() <= MOST_BITS)
}

/// None where there is nothing to write between the calculation and its result.
fn equalities(square: &Square, start: &Expression) -> Option<Calculation> {
    let terms = &start.terms;
    if terms.len() > MOST_TERMS || !terms.iter().all(|term| is_light(&term.value)) {
        return None;
    }
    let is_bracketed = |(place, term): (usize, &Term)| {
        (place > 0 || term.times != 1) && !matches!(term.value.terms()[..], [(1, _)])
    };
    let bare = without_brackets(terms);
    let total = Expression::sum(bare.clone()).value();
    let added_up = without_brackets(&[Term::new(1, total.clone())]);
    let is_plain = |term: &Term| {
        term.value.number().is_some_and(|it| !it.is_negative() && !square.style.is_fraction(it))
    };
    let sizes = Vec::from_iter(terms.iter().flat_map(|term| term.value.terms()).map(|it| it.1));
    let mut sums = Vec::new();
    let has_fractions = sizes.iter().any(|size| square.style.is_fraction(size.coefficient()));
    // A multiple of a fraction is first written unreduced: `3 × 5/6` is `15/6`.
    let is_unreduced = has_fractions && terms.iter().any(|term| term.times.abs() > 1);
    if terms.iter().enumerate().any(is_bracketed) && !is_unreduced {
        sums.push(bare.clone());
    }
    if has_fractions {
        sums.extend([&bare, &added_up].map(|terms| over_one_denominator(square, terms, &sizes)));
    } else if start.parts > 1 && !terms.iter().all(is_plain) {
        sums.push(added_up);
    }
    let between = sums.into_iter().map(|terms| Expression { terms, parts: start.parts });
    let mut lines = Vec::from_iter([start.clone()].into_iter().chain(between));
    lines.push(Expression::of(start.value()));
    lines.dedup_by(|next, line| reads_the_same(line, next));
    (lines.len() > 2).then_some(Calculation::Equalities(lines))
}

/// `−3 + x` reads the same as one term and as two.
fn reads_the_same(first: &Expression, second: &Expression) -> bool {
    let read = |line: &Expression| {
        let opening =
            line.terms.iter().take(1).filter(|it| it.times == 1 && it.denominator.is_none());
        let opening: Vec<Term> = opening.cloned().collect();
        let rest = line.terms[opening.len()..].iter().map(|it| Term { slot: None, ..it.clone() });
        (line.parts, Vec::from_iter(without_brackets(&opening).into_iter().chain(rest)))
    };
    read(first) == read(second)
}

/// Each term is then one positive number or one multiple of a letter, added or subtracted.
fn without_brackets(terms: &[Term]) -> Vec<Term> {
    let mut bare = Vec::new();
    for term in terms {
        for (sign, size) in term.value.terms() {
            let size = Law::Sum.scale(&Number::of(term.times.abs()), &size);
            bare.push(Term::new(sign * term.times.signum(), size));
        }
    }
    bare
}

/// Writes each of `terms` over the denominator that is common to those of its kind in `sizes`.
fn over_one_denominator(square: &Square, terms: &[Term], sizes: &[Value]) -> Vec<Term> {
    let rewritten = |term: &Term| {
        let alike = sizes.iter().filter(|size| size.letters() == term.value.letters());
        let units = alike.map(|size| square.style.denominator_in(size).pow(-1));
        let common = Number::common_denominator(&Vec::from_iter(units));
        let is_as_usual = common.is_one()
            || term.value.coefficient().is_zero()
            || square.show_over(&term.value, &common) == square.show(&term.value);
        Term { denominator: (!is_as_usual).then_some(common), ..term.clone() }
    };
    terms.iter().map(rewritten).collect()
}

/// The letter goes to the side that has more of it, and all else to the other.
fn equations(
    square: &Square,
    sides: [Value; 2],
    letter: usize,
    value: &Value,
) -> Option<Calculation> {
    let times = |side: &Value| side.weights().get(letter).cloned().unwrap_or(Number::ZERO);
    let more = usize::from(times(&sides[1]) > times(&sides[0]));
    let gathered = |own: usize, has_letter: bool| {
        let both = [Term::new(1, sides[own].clone()), Term::new(-1, sides[1 - own].clone())];
        let mut terms = without_brackets(&both);
        terms.retain(|it| it.value.has(letter) == has_letter && it.value != Law::Sum.neutral());
        if terms.is_empty() { Expression::of(Law::Sum.neutral()) } else { Expression::sum(terms) }
    };
    let moved = [gathered(more, true), gathered(1 - more, false)];
    let reduced = moved.each_ref().map(|side| Expression::of(side.value()));
    let solved = [square.law.letter(letter), value.clone()].map(Expression::of);
    let is_light = sides.iter().all(is_light);
    let mut lines = vec![sides.map(Expression::of), moved, reduced, solved];
    lines.dedup_by(|next, line| {
        let is_same = |turn: usize| (0..2).all(|it| reads_the_same(&line[it], &next[it ^ turn]));
        is_same(0) || is_same(1)
    });
    (is_light && lines.len() > 2).then_some(Calculation::Equations(lines))
}
