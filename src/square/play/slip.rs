//! The common slips of arithmetic, and whether one of them gives a wrong entry.

use crate::square::{
    derive::ways_to,
    proof::{Board, Expression, Term},
    puzzle::{Law, Number, Slot, Square, Value},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    /// This negative number was taken away as if it were positive.
    NegativeSubtracted(Value),
    /// The minus before this expression reached only its first term.
    SignLost(Value),
    /// These fractions were combined top with top and bottom with bottom, into that numerator and
    /// that denominator.
    DenominatorsAdded(Expression, [Number; 2]),
}

/// The slip that gives `typed` for an empty cell of `board`, where it is not the right value.
/// `written` is its text.
pub fn find(board: &Board, cell: Slot, typed: &Value, written: &str) -> Option<Slip> {
    let square = board.square;
    if square.law == Law::Product {
        return None;
    }
    let mut without_sum = board.clone();
    without_sum.known[square.sum_slot()] = None;
    let sums = ways_to(&without_sum, square.sum_slot());
    let ways = ways_to(board, cell).into_iter().filter(|way| way.value() != *typed);
    let mut outcomes = ways.flat_map(|way| {
        [sign_slips(&way), fraction_slips(square, &way), slips_in_sum(square, &way, &sums)].concat()
    });
    let explains = |(slip, made): &Outcome| made.value() == *typed && shows(slip, typed, written);
    outcomes.find(explains).map(|(slip, _)| slip)
}

/// A pupil who added denominators writes what came out, or simplifies it. So 3/15 is no sign of it,
/// even where that would give 9/45.
fn shows(slip: &Slip, typed: &Value, written: &str) -> bool {
    let (Slip::DenominatorsAdded(_, [_, below]), Some(number), Some((_, shown))) =
        (slip, typed.number(), written.rsplit_once('/'))
    else {
        return true;
    };
    [below, &number.denominator()].iter().any(|it| it.exact() == shown.trim())
}

/// A slip, and what it turns a calculation into.
type Outcome = (Slip, Expression);

/// A pupil may slip on one term, or on every term of its kind.
fn sign_slips(way: &Expression) -> Vec<Outcome> {
    let misread = |term: &Term| match &term.value.terms()[..] {
        _ if term.times > 0 => None,
        [(-1, size)] => Some((Slip::NegativeSubtracted(term.value.clone()), size.clone())),
        [(sign, first), _, ..] => {
            let twice_the_first = Law::Sum.scale(&Number::of(2 * sign), first);
            let taken = Law::Sum.without(&twice_the_first, &term.value);
            Some((Slip::SignLost(term.value.clone()), taken))
        }
        _ => None,
    };
    let (mut outcomes, mut everywhere) = (Vec::new(), way.clone());
    for (place, term) in way.terms.iter().enumerate() {
        let Some((slip, taken)) = misread(term) else { continue };
        let mut once = way.clone();
        (once.terms[place].value, everywhere.terms[place].value) = (taken.clone(), taken);
        outcomes.extend([(slip.clone(), once), (slip, everywhere.clone())]);
    }
    outcomes
}

/// A pupil combines all the terms at once, or first those to add, or first those to take away.
fn fraction_slips(square: &Square, way: &Expression) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    for left_out in [0, -1, 1] {
        let (others, mut group): (Vec<_>, Vec<_>) =
            way.terms.iter().cloned().partition(|term| term.times.signum() == left_out);
        let sign = if left_out == 1 { -1 } else { 1 };
        group.iter_mut().for_each(|term| term.times *= sign);
        let group = Expression::sum(group);
        for [above, below] in tops_and_bottoms(square, &group.terms) {
            let result = Term::new(sign, Value::of(&above / &below));
            let made = Expression { terms: [&others[..], &[result]].concat(), parts: way.parts };
            outcomes.push((Slip::DenominatorsAdded(group.clone(), [above, below]), made));
        }
    }
    outcomes
}

/// The slip was made earlier, in one of the `sums` that give the magic sum.
fn slips_in_sum(square: &Square, way: &Expression, sums: &[Expression]) -> Vec<Outcome> {
    let Some(place) = way.terms.iter().position(|term| term.slot == Some(square.sum_slot())) else {
        return Vec::new();
    };
    let carried = |(slip, sum): Outcome| {
        let mut made = way.clone();
        made.terms[place].value = sum.value();
        (slip, made)
    };
    let sums = sums.iter().filter(|_| square.clues()[square.sum_slot()].is_none());
    sums.flat_map(|sum| fraction_slips(square, sum)).map(carried).collect()
}

/// The denominators are all added, or else follow the signs of their terms.
fn tops_and_bottoms(square: &Square, terms: &[Term]) -> Vec<[Number; 2]> {
    let (mut above, mut added, mut signed) = (Number::ZERO, Number::ZERO, Number::ZERO);
    let mut fractions = 0;
    for term in terms {
        let Some(number) = term.value.number() else { return Vec::new() };
        let (times, below) = (Number::of(term.times), square.style.denominator_in(&term.value));
        fractions += usize::from(square.style.is_fraction(number));
        above = &above + &(&times * &(number * &below));
        added = &added + &(&times.abs() * &below);
        signed = &signed + &(&times * &below);
    }
    let belows = [added, signed].into_iter().filter(|below| fractions > 1 && below.is_positive());
    belows.map(|below| [above.clone(), below]).collect()
}
