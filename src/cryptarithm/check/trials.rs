//! Checks each trial of a listing: what it is said to give, and why it is said to fail.

use num_integer::Integer;
use num_traits::ToPrimitive;

use super::{
    flaw::{Flaw, Verdict, require},
    premises::{Premises, modulus, respects},
    sizes,
};
use crate::cryptarithm::{
    proof::{
        Clause, Equation, Factor, Failure, Letter, Line, Misfit, Quantity, Sense, Trial, Values,
        Way, letters_in,
    },
    puzzle::{Fault, Symbol, Undefined},
};

pub fn check(premises: &Premises, line: &Line, trial: &Trial) -> Verdict {
    let mut now = premises.clone();
    let mut misfits = Vec::new();
    for (index, (factor, value)) in trial.tried.iter().chain(&trial.forced).enumerate() {
        require(
            index < trial.tried.len() || is_forced(&now, line, factor, *value),
            Flaw::Miscalculated,
        )?;
        write(&mut now, factor, *value, &mut misfits);
    }
    let is_excluded =
        |&(quantity, value): &(Quantity, i64)| !premises.values[quantity.index()].contains(value);
    let share_a_digit = |a: Quantity, b: Quantity| {
        premises.subject.must_differ(a, b) && now.known(a).is_some() && now.known(a) == now.known(b)
    };
    let failure = match &trial.verdict {
        Err(failure) => failure,
        Ok(ways) => {
            let has_clash = now
                .given
                .iter()
                .any(|a| is_excluded(a) || now.given.iter().any(|b| share_a_digit(a.0, b.0)));
            require(
                misfits.is_empty() && !has_clash && holds(&now, line) != Some(false),
                Flaw::WrongReason,
            )?;
            let pair: Vec<_> = trial.pair(ways.first().ok_or(Flaw::NotExhaustive)?).collect();
            let mut choices = completions(&Premises { orders: &[], ..now.clone() }, line, &pair)?;
            let works = |way: &Way| choices.iter().any(|choice| is_way(choice, way));
            require(ways.iter().all(works), Flaw::Miscalculated)?;
            choices.retain(|choice| {
                pair.is_empty() || Premises { orders: now.orders, ..choice.clone() }.is_in_order()
            });
            let is_listed = |choice: &Premises| ways.iter().any(|way| is_way(choice, way));
            return require(choices.iter().all(is_listed), Flaw::NotExhaustive);
        }
    };
    let equation = line.equation();
    let is_true = match *failure {
        Failure::Wrong => holds(&now, line) == Some(false),
        Failure::Excluded(quantity, value) => {
            now.given.contains(&(quantity, value)) && is_excluded(&(quantity, value))
        }
        Failure::Same(a, b) => {
            let (a, b) = (a.into(), b.into());
            share_a_digit(a, b)
                || premises.subject.must_differ(a, b)
                    && equation.is_some_and(|it| makes_equal(&now, it, [a, b]))
        }
        Failure::Misfit(misfit) => misfits.contains(&misfit),
        Failure::TooFar(ref bounds) => {
            return sizes::of_equation(
                &now,
                equation.filter(|_| bounds.supposed.is_none()).ok_or(Flaw::WrongReason)?,
                bounds,
            );
        }
        Failure::Remainder(divisor) => equation.is_some_and(|equation| {
            let (unknowns, divisor) = (now.unknowns(equation), i128::from(divisor));
            respects(equation.sense, divisor)
                && unknowns.terms.iter().all(|term| term.1 % divisor == 0)
                && unknowns.constant % divisor != 0
        }),
        Failure::OutOfOrder(pair) => {
            let [low, high] = pair.map(|letter| now.known(letter.into()));
            premises.orders.contains(&pair) && high.is_some() && low > high
        }
        Failure::NoPair(a, b) => completions(&now, line, &[a.into(), b.into()])?.is_empty(),
    };
    require(is_true, Flaw::WrongReason)
}

/// The way says just what has been given.
fn is_way(choice: &Premises, way: &Way) -> bool {
    way.iter().all(|&(quantity, value)| choice.known(quantity) == Some(value))
}

fn completions<'a>(
    now: &Premises<'a>,
    line: &Line,
    pair: &[Quantity],
) -> Result<Vec<Premises<'a>>, Flaw> {
    let mut choices = now.choices(pair)?;
    choices.retain(|choice| pair.is_empty() || holds(choice, line) != Some(false));
    Ok(choices)
}

fn write(now: &mut Premises, factor: &Factor, value: i64, misfits: &mut Vec<Misfit>) {
    let symbols = match factor {
        Factor::Single(quantity) => return now.given.push((*quantity, value)),
        Factor::Block(symbols) => symbols,
    };
    let (before, base, mut rest) = (now.clone(), now.subject.base(), value);
    let mut digits = Vec::new();
    for (place, &symbol) in symbols.iter().rev().enumerate() {
        digits.push((place, symbol, rest.rem_euclid(base)));
        rest = rest.div_euclid(base);
    }
    if rest != 0 {
        return misfits.push(Misfit::Length);
    }
    for (place, symbol, digit) in digits.into_iter().rev() {
        if before.value(&Factor::of_symbols(&[symbol])).is_some_and(|known| known != digit.into()) {
            misfits.push(Misfit::Place(place));
        } else if let Symbol::Unknown(unknown) = symbol {
            let letter = Letter::new(unknown);
            match now.known(letter.into()) {
                Some(known) if known != digit => misfits.push(Misfit::Twice(letter)),
                Some(_) => {}
                None => now.given.push((letter.into(), digit)),
            }
        }
    }
}

/// Nothing while it depends on an unknown.
pub fn holds(now: &Premises, line: &Line) -> Option<bool> {
    let Line::Clause(clause) = *line else {
        let equation = line.equation()?;
        let unknowns = now.unknowns(equation);
        return unknowns.terms.is_empty().then(|| match equation.sense {
            Sense::Equal => unknowns.constant == 0,
            Sense::Congruent(modulus) => unknowns.constant % i128::from(modulus) == 0,
            Sense::Less => unknowns.constant < 0,
            Sense::AtMost => unknowns.constant <= 0,
            Sense::Unequal => unknowns.constant != 0,
        });
    };
    let puzzle = &now.subject.puzzle;
    if letters_in(puzzle, &clause.words(puzzle)).iter().any(|&letter| now.known(letter).is_none()) {
        let (word, value) = result_of(now, clause)?;
        let limit = now.subject.base().checked_pow(word.places() as u32)?;
        return value.is_none_or(|value| !(0..limit).contains(&value)).then_some(false);
    }
    clause
        .verify(puzzle, &now.digits())
        .map_or_else(|fault| (fault != Fault::TooLarge).then_some(false), |()| Some(true))
}

/// The word of `formula = word`, once the formula is known, and its value if that is a whole number
/// of ordinary size.
fn result_of(now: &Premises, clause: Clause) -> Option<(Factor, Option<i64>)> {
    let puzzle = &now.subject.puzzle;
    let (word, formula) = clause.result(puzzle)?;
    let is_known =
        letters_in(puzzle, &formula.words()).iter().all(|&letter| now.known(letter).is_some());
    let value = is_known
        .then(|| puzzle.value(formula, &now.digits()))
        .filter(|value| *value != Err(Undefined::TooLarge))?;
    Some((
        Factor::of_word(puzzle, word),
        value.ok().filter(|value| value.is_integer()).and_then(|value| value.numer().to_i64()),
    ))
}

fn is_forced(now: &Premises, line: &Line, factor: &Factor, value: i64) -> bool {
    let Some(equation) = line.equation() else {
        return matches!(*line, Line::Clause(clause) if result_of(now, clause) == Some((factor.clone(), Some(value))));
    };
    let unknowns = now.unknowns(equation);
    let (own, others): (Vec<_>, Vec<_>) =
        unknowns.terms.iter().partition(|term| term.0 == [factor]);
    let Some(&&(_, coefficient)) = own.first() else { return false };
    let divisor =
        others.iter().fold(i128::from(modulus(equation.sense).unwrap_or(0)), |divisor, term| {
            divisor.gcd(&term.1)
        });
    let product = coefficient.checked_mul(value.into());
    let Some(total) = product.and_then(|it| it.checked_add(unknowns.constant)) else {
        return false;
    };
    if divisor == 0 {
        return equation.sense == Sense::Equal && total == 0;
    }
    // Only one value below the divisor leaves the right remainder.
    let unruled = Premises { values: now.subject.ranges.clone(), given: Vec::new(), ..now.clone() };
    let stays_below = unruled.end(factor, false) >= 0
        && unruled.end(factor, true) < divisor
        && (0..divisor).contains(&value.into());
    matches!(equation.sense, Sense::Equal | Sense::Congruent(_))
        && stays_below
        && coefficient.gcd(&divisor) == 1
        && total % divisor == 0
}

/// Whether the line gives two letters the same last digit.
fn makes_equal(now: &Premises, equation: &Equation, letters: [Quantity; 2]) -> bool {
    let (base, unknowns) = (i128::from(now.subject.base()), now.unknowns(equation));
    let is_letter = |factors: &[&Factor], letter: Quantity| factors == [&Factor::Single(letter)];
    let [a, b] = letters.map(|letter| {
        unknowns.terms.iter().find(|term| is_letter(&term.0, letter)).map_or(0, |term| term.1)
    });
    let others = unknowns
        .terms
        .iter()
        .filter(|term| letters.iter().all(|&letter| !is_letter(&term.0, letter)));
    respects(equation.sense, base)
        && a.abs() == 1
        && a + b == 0
        && others.map(|term| term.1).chain([unknowns.constant]).all(|it| it % base == 0)
}

/// A letter's values, for a conclusion that rests on remainders.
pub fn by_remainder(
    premises: &Premises,
    equation: &Equation,
    divisor: i64,
    target: Option<Quantity>,
) -> Result<Values, Flaw> {
    let (unknowns, divisor) = (premises.unknowns(equation), i128::from(divisor));
    let is_target =
        |factors: &[&Factor]| target.is_some_and(|target| factors == [&Factor::Single(target)]);
    let (own, others): (Vec<_>, Vec<_>) =
        unknowns.terms.iter().partition(|term| is_target(&term.0));
    require(
        respects(equation.sense, divisor) && others.iter().all(|term| term.1 % divisor == 0),
        Flaw::Miscalculated,
    )?;
    let coefficient = own.first().map_or(0, |term| term.1);
    let values = target.map_or(Values::ALL, |target| premises.possible(target));
    Ok(values
        .such_that(|value| (coefficient * i128::from(value) + unknowns.constant) % divisor == 0))
}
