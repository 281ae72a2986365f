//! Tries some values in a line, and sees what follows at once.

use std::rc::Rc;

use num_integer::Integer;
use num_traits::ToPrimitive;
use smallvec::SmallVec;

use super::{
    conclusion::Conclusion,
    equation::{Equation, Factor, Line, Sense},
    extremes,
    inference::{Inference, Plan},
    lines,
    listing::{Basis, Choice, Failure, Listing, Misfit, Trial},
    sight::{Rest, Sight},
    sum::Sum,
};
use crate::cryptarithm::{
    proof::{Clause, Fact, Letter, Quantity, Rule, Values, Way},
    puzzle::{Fault, Undefined},
};

/// A reader can follow this many trials under one step.
pub const MOST_TRIALS: usize = 12;

const MOST_PAIRS_COMPARED: usize = 4;

/// The work of evaluating a clause with exact arithmetic.
const CLAUSE_WORK: usize = 25;

type Verdict = Result<SmallVec<[Way; 1]>, Failure>;

/// With `looks_further`, a line that is not worked out in full may still fail by its bounds, or be
/// finished by a pair of digits.
pub fn attempt(sight: &Sight, line: &Line, tried: Choice, looks_further: bool) -> Trial {
    let (mut sight, mut forced) = (sight.trying(&sight.tried), Choice::new());
    sight.pace.spend(1);
    let placed = tried.iter().try_for_each(|(factor, value)| place(&mut sight, factor, *value));
    let verdict = placed.and_then(|()| match (line, line.equation()) {
        (_, Some(equation)) => work_out(&mut sight, equation, &mut forced, looks_further),
        (Line::Clause(clause), _) => test(&mut sight, *clause, &mut forced),
        _ => holds(&mut sight),
    });
    Trial { tried, forced, verdict }
}

/// The one way to go on is with the values placed so far. Their order is looked at last, so that
/// trials that only exchange digits give any other reason alike.
fn holds(sight: &mut Sight) -> Verdict {
    if let Some(pair) = sight.broken_order() {
        return Err(Failure::OutOfOrder(pair));
    }
    Ok(SmallVec::from_buf([std::mem::take(&mut sight.tried)]))
}

fn work_out(
    sight: &mut Sight,
    equation: &Equation,
    forced: &mut Choice,
    looks_further: bool,
) -> Verdict {
    let mut rest = sight.rest(equation);
    while let Some((factor, value)) = forced_by(sight, &rest, equation.sense) {
        forced.push((factor.clone(), value));
        place(sight, factor, value)?;
        rest = sight.rest(equation);
    }
    if rest.terms.is_empty() && !rest.has_products {
        let is_true = match equation.sense {
            Sense::Equal => rest.constant == 0,
            Sense::Congruent(modulus) => rest.constant % modulus == 0,
            Sense::Less => rest.constant < 0,
            Sense::AtMost => rest.constant <= 0,
            Sense::Unequal => rest.constant != 0,
        };
        return if is_true { holds(sight) } else { Err(Failure::Wrong) };
    }
    if let Some([a, b]) = would_be_equal(sight, &rest, equation.sense) {
        return Err(Failure::Same(a, b));
    }
    if let Some(divisor) = common_divisor(&rest, equation.sense, None)
        && rest.constant % divisor != 0
    {
        return Err(Failure::Remainder(divisor));
    }
    if looks_further {
        let too_far = match Sum::new(sight, equation) {
            Some(sum) => sum.too_far(),
            None => extremes::too_far(sight, equation),
        };
        if let Some(bounds) = too_far {
            return Err(Failure::TooFar(Box::new(bounds)));
        }
        if sight.tried.iter().any(|tried| tried.0.is_letter())
            && let Some(verdict) = pairs(sight, &rest, equation.sense)
        {
            return verdict;
        }
    }
    holds(sight)
}

/// What divides the modulus and the coefficients, but for one. It is 0 if there is none of them.
pub fn common_divisor(rest: &Rest, sense: Sense, except: Option<&Factor>) -> Option<i64> {
    let modulus = match sense {
        _ if rest.has_products => return None,
        Sense::Equal => 0,
        Sense::Congruent(modulus) => modulus,
        Sense::Less | Sense::AtMost | Sense::Unequal => return None,
    };
    let others = rest.terms.iter().filter(|term| Some(term.0) != except);
    Some(others.fold(modulus, |divisor, term| divisor.gcd(&term.1)))
}

/// A number that the line leaves one value: the only unknown, or a digit beside its carry.
fn forced_by<'e>(sight: &Sight, rest: &Rest<'e>, sense: Sense) -> Option<(&'e Factor, i64)> {
    if rest.terms.len() > 2 {
        return None;
    }
    rest.terms.iter().find_map(|&(factor, coefficient)| {
        let modulus = common_divisor(rest, sense, Some(factor))?;
        if modulus == 0 {
            return (rest.constant % coefficient == 0)
                .then(|| (factor, -rest.constant / coefficient));
        }
        let base = sight.subject.base();
        let is_digit = factor
            .single()
            .is_some_and(|it| sight.subject.range(it).is_within(Values::between(0, base - 1)));
        if is_digit && modulus == base && coefficient.gcd(&base) == 1 {
            let ends_right = |digit: &i64| (coefficient * digit + rest.constant) % base == 0;
            return (0..base).find(ends_right).map(|digit| (factor, digit));
        }
        let is_ending =
            factor.single().is_none() && rest.terms.len() == 1 && coefficient.abs() == 1;
        (is_ending && base.checked_pow(factor.places() as u32) == Some(modulus))
            .then(|| (factor, (-rest.constant * coefficient).rem_euclid(modulus)))
    })
}

/// The two letters of a line that has become `A = B`, or `A + 0 ends in B`.
fn would_be_equal(sight: &Sight, rest: &Rest, sense: Sense) -> Option<[Letter; 2]> {
    let base = sight.subject.base();
    let mut letters = rest.terms.iter().filter(|term| term.1 % base != 0);
    let (a, b, None) = (letters.next()?, letters.next()?, letters.next()) else { return None };
    let (first, second) = (a.0.single()?, b.0.single()?);
    let is_modular = matches!(sense, Sense::Equal) || sense == Sense::Congruent(base);
    let cancel = a.1.abs() == 1 && a.1 == -b.1 && rest.constant % base == 0 && !rest.has_products;
    // `A = 10 + B` fails by its size.
    let is_too_far = sense == Sense::Equal && rest.terms.len() == 2 && rest.constant != 0;
    (is_modular && cancel && !is_too_far && sight.subject.must_differ(first, second))
        .then_some([first.letter()?, second.letter()?])
}

/// Finishes `A + B = 12` or `A = B + 2` with the digits that the two letters have.
fn pairs(sight: &mut Sight, rest: &Rest, sense: Sense) -> Option<Verdict> {
    let [(Factor::Single(a), a_sign @ (1 | -1)), (Factor::Single(b), b_sign @ (1 | -1))] =
        rest.terms[..]
    else {
        return None;
    };
    let (first, second) = (a.letter()?, b.letter()?);
    if sense != Sense::Equal || rest.has_products {
        return None;
    }
    let mut ways = SmallVec::new();
    for value in (sight.possible(*a) - sight.taken_from(*a)).iter() {
        let other = -(rest.constant + a_sign * value) * b_sign;
        let is_in_order = sight.is_in_order(*a, value);
        sight.tried.push((*a, value));
        if is_in_order
            && (sight.possible(*b) - sight.taken_from(*b)).contains(other)
            && sight.is_in_order(*b, other)
        {
            ways.push(sight.tried.iter().copied().chain([(*b, other)]).collect());
        }
        sight.tried.pop();
    }
    Some(if ways.is_empty() { Err(Failure::NoPair(first, second)) } else { Ok(ways) })
}

fn test(sight: &mut Sight, clause: Clause, forced: &mut Choice) -> Verdict {
    let puzzle = &sight.subject.puzzle;
    let is_known = |sight: &Sight, words: &[usize]| {
        puzzle.unknowns_in(words).all(|unknown| sight.known(Letter::new(unknown).into()).is_some())
    };
    sight.pace.spend(CLAUSE_WORK);
    if is_known(sight, &clause.words(puzzle)) {
        if !matches!(clause.verify(puzzle, &sight.digits()), Ok(()) | Err(Fault::TooLarge)) {
            return Err(Failure::Wrong);
        }
    } else if let Some((word, formula)) = clause.result(puzzle)
        && is_known(sight, &formula.words())
        && let Some(limit) =
            sight.subject.base().checked_pow(puzzle.words[word].symbols.len() as u32)
    {
        match puzzle.value(formula, &sight.digits()) {
            Err(Undefined::TooLarge) => {}
            value => {
                let whole = value
                    .ok()
                    .filter(|value| value.is_integer())
                    .and_then(|value| value.numer().to_i64());
                let value =
                    whole.filter(|value| (0..limit).contains(value)).ok_or(Failure::Wrong)?;
                let result = Factor::of_word(puzzle, word);
                forced.push((result.clone(), value));
                place(sight, &result, value)?;
            }
        }
    }
    holds(sight)
}

/// Writes a value in the places of a number.
fn place(sight: &mut Sight, factor: &Factor, value: i64) -> Result<(), Failure> {
    let symbols = match factor {
        Factor::Single(quantity) => return give(sight, *quantity, value),
        Factor::Block(symbols) => symbols,
    };
    let base = sight.subject.base();
    if !(0..base.pow(symbols.len() as u32)).contains(&value) {
        return Err(Failure::Misfit(Misfit::Length));
    }
    let digit_at = |place: usize| value / base.pow(place as u32) % base;
    let places = || symbols.iter().rev().enumerate().rev();
    // A number that has not the look of its word gives no letter a digit. One that is too short is
    // first read with a 0 in front.
    let is_short = digit_at(symbols.len() - 1) == 0;
    for (place, symbol) in places() {
        let known = sight.value(&Factor::of_symbols(&[*symbol]));
        let twin = places().find(|it| it.1 == symbol && !is_short).map(|it| digit_at(it.0));
        if known.or(twin).is_some_and(|it| it != digit_at(place)) {
            return Err(Failure::Misfit(Misfit::Digit));
        }
    }
    for (place, symbol) in places() {
        let Some(letter) = symbol.unknown().map(Letter::new) else { continue };
        match sight.known(letter.into()) {
            Some(known) if known != digit_at(place) => {
                return Err(Failure::Misfit(Misfit::Digit));
            }
            Some(_) => {}
            None => give(sight, letter.into(), digit_at(place))?,
        }
    }
    Ok(())
}

fn give(sight: &mut Sight, quantity: Quantity, value: i64) -> Result<(), Failure> {
    let rival = sight
        .tried
        .iter()
        .find(|tried| tried.1 == value && sight.subject.must_differ(tried.0, quantity));
    if let Some((rival, letter)) = rival.and_then(|rival| rival.0.letter()).zip(quantity.letter()) {
        return Err(Failure::Same(letter, rival));
    }
    if !sight.possible(quantity).contains(value) {
        return Err(Failure::Excluded(quantity, value));
    }
    sight.tried.push((quantity, value));
    Ok(())
}

/// What all the ways share, beside the `premises` that make the trials exhaustive. It may find
/// nothing, and still be worth splitting on.
pub fn conclude(
    sight: &Sight,
    rule: Rule,
    line: &Rc<Line>,
    basis: Basis,
    trials: Vec<Trial>,
    mut premises: Vec<Fact>,
) -> Inference {
    premises.extend(lines::known_in(sight, line));
    for trial in &trials {
        match &trial.verdict {
            Err(Failure::Excluded(quantity, value)) => {
                premises.push(Fact::new(*quantity, !Values::only(*value)));
            }
            Err(Failure::TooFar(bounds)) => premises.extend(&bounds.limits),
            Err(Failure::NoPair(a, b)) => {
                premises.extend([*a, *b].map(|letter| sight.fact(letter.into())))
            }
            Err(
                Failure::Wrong
                | Failure::Same(..)
                | Failure::Misfit(_)
                | Failure::Remainder(_)
                | Failure::OutOfOrder(_),
            ) => {}
            Ok(ways) if trial.has_pair() => {
                premises.extend(trial.pair(&ways[0]).map(|letter| sight.fact(letter)))
            }
            Ok(_) => {}
        }
    }
    let listing = Listing { line: line.clone(), basis, trials };
    // What many pairs of digits have in common cannot be seen at a glance.
    let has_pairs = listing.trials.iter().any(Trial::has_pair);
    let is_clear = !has_pairs || listing.ways().count() <= MOST_PAIRS_COMPARED;
    let is_tried = |quantity: Quantity| matches!(&listing.basis, Basis::Values(tried) if tried.contains(&quantity));
    let ways: Vec<&Way> = listing.ways().collect();
    let shared = |&(quantity, _): &(Quantity, i64)| {
        let mut values = Values::NONE;
        for way in &ways {
            values = values | Values::only(way.iter().find(|each| each.0 == quantity)?.1);
        }
        ((is_clear || is_tried(quantity)) && !sight.possible(quantity).is_within(values))
            .then_some(Fact { quantity, values })
    };
    let conclusion = match ways.first() {
        Some(way) => Conclusion::Facts(way.iter().filter_map(shared).collect()),
        None => Conclusion::Contradiction,
    };
    Inference::new(rule, Plan::Listing(Rc::new(listing)), premises, conclusion)
}
