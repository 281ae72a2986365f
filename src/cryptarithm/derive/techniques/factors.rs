//! Lists the few numbers that can stand in a word: divisors, multiples, squares or cubes.

use std::rc::Rc;

use num_integer::{Integer, Roots};
use smallvec::smallvec;

use crate::cryptarithm::{
    derive::{
        equation::{Equation, Factor, Line, Sense, Side},
        extremes::{leading_unknown, of_number},
        inference::Inference,
        lines::LARGEST_VALUE,
        listing::{Basis, Choice},
        sight::Sight,
        trial::{MOST_TRIALS, attempt, conclude},
    },
    proof::{Clause, Fact, Rule, Values},
    puzzle::Property,
};

/// A pupil with a calculator can factorise a number up to this.
const LARGEST_FACTORISED: i64 = 100_000_000;

const MOST_BY_A_DIGIT: usize = 4;

/// The first and the last value that a number can have.
type Span = (i64, i64);

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let bases = match &**line {
        Line::Clause(clause) => of_clause(sight, *clause).into_iter().collect(),
        Line::Operation(_, equation) | Line::Relation(equation)
            if equation.sense == Sense::Equal =>
        {
            Side::BOTH.iter().filter_map(|&side| of_product(sight, equation, side)).collect()
        }
        _ => Vec::new(),
    };
    offers.extend(bases.into_iter().filter_map(|basis| list(sight, line, basis)));
}

fn of_clause(sight: &Sight, clause: Clause) -> Option<Basis> {
    let puzzle = &sight.subject.puzzle;
    let number = |word: usize| {
        let reach = sight.subject.base().checked_pow(puzzle.words[word].symbols.len() as u32)?;
        Some(Factor::of_word(puzzle, word))
            .filter(|number| reach < LARGEST_VALUE && sight.value(number).is_none())
    };
    if let Some((word, exponent)) = clause.power(puzzle) {
        return Some(Basis::Powers { number: number(word)?, exponent });
    }
    let Clause::Property(index) = clause else { return None };
    let requirement = &puzzle.properties[index];
    let (Property::MultipleOf(divisor), false) = (requirement.property, requirement.denied) else {
        return None;
    };
    Some(Basis::Multiples {
        numbers: vec![number(requirement.word()?)?],
        divisor: divisor.try_into().ok()?,
    })
}

/// When this side is one product, and the other a known number or a multiple of one.
fn of_product(sight: &Sight, equation: &Equation, side: Side) -> Option<Basis> {
    let mut terms = equation.terms_on(side);
    let (Some(term), None, 0) = (terms.next(), terms.next(), equation.constant_on(side)) else {
        return None;
    };
    let (coefficient, numbers) = sight.split_term(term);
    let others = equation.terms_on(side.other()).map(|term| sight.split_term(term));
    let constant = equation.constant_on(side.other());
    if coefficient == 0 || numbers.iter().all(|number| number.places() == 1) && numbers.len() < 2 {
        return None;
    }
    if others.clone().all(|(_, unknown)| unknown.is_empty()) {
        let total = constant + others.map(|(value, _)| value.abs()).sum::<i64>();
        let number = (*numbers.iter().min_by_key(|number| number.places())?).clone();
        let is_factorable = numbers.len() > 1
            && total % coefficient == 0
            && (1..LARGEST_FACTORISED).contains(&total);
        return is_factorable
            .then(|| Basis::Divisors { number, product: total / coefficient.abs() });
    }
    let shared = others.fold(constant, |shared, (value, _)| shared.gcd(&value));
    let divisor = match numbers.len() {
        1 => shared,
        _ => largest_prime_factor(shared)?,
    };
    let numbers = numbers.into_iter().cloned().collect();
    (divisor > 1 && divisor.gcd(&coefficient) == 1).then_some(Basis::Multiples { numbers, divisor })
}

fn largest_prime_factor(mut number: i64) -> Option<i64> {
    if !(2..LARGEST_FACTORISED).contains(&number) {
        return None;
    }
    let mut factor = 2;
    while factor * factor <= number {
        if number % factor == 0 { number /= factor } else { factor += 1 }
    }
    Some(number)
}

fn list(sight: &Sight, line: &Rc<Line>, basis: Basis) -> Option<Inference> {
    let mut numbers: Vec<&Factor> = match &basis {
        Basis::Divisors { number, .. } | Basis::Powers { number, .. } => vec![number],
        Basis::Multiples { numbers, .. } => numbers.iter().collect(),
        Basis::Values(_) => return None,
    };
    numbers.dedup();
    let within = |limits: &[Fact]| -> Vec<Choice> {
        let of_number = |&number: &&Factor| {
            let span =
                (of_number(sight, number, false, limits), of_number(sight, number, true, limits));
            candidates(sight, &basis, span)
                .into_iter()
                .map(|value| smallvec![(number.clone(), value)])
                .collect::<Vec<Choice>>()
        };
        numbers.iter().flat_map(of_number).collect()
    };
    let tightest: Vec<Fact> = numbers
        .iter()
        .filter_map(|number| leading_unknown(sight, number))
        .map(|first| sight.fact(first))
        .collect();
    let fewest = within(&tightest);
    let digits = Values::between(1, sight.subject.base() - 1);
    let not_zero = |limit: &Fact| Fact::new(limit.quantity, limit.values | digits);
    let leads = |limit: &&Fact| {
        numbers
            .iter()
            .any(|it| it.places() > 1 && it.symbols()[0].unknown() == Some(limit.quantity.index()))
    };
    let looser = [
        Vec::from_iter(tightest.iter().filter(leads).map(not_zero)),
        tightest.iter().map(not_zero).collect(),
    ];
    // To try a number or two more is plainer than to give a reason for leaving them out.
    let is_short = |tried: &[Choice]| tried.len() <= (fewest.len() + 2).min(MOST_TRIALS);
    let mut lists = looser.into_iter().map(|limits| (within(&limits), limits));
    let (tried, limits) = lists.find(|it| is_short(&it.0)).unwrap_or((fewest.clone(), tightest));
    // The multiples of a number by one digit are better tried digit by digit.
    let is_by_a_digit = matches!(basis, Basis::Multiples { .. })
        && line.equation().is_some_and(|equation| {
            let mut unknown = equation.terms.iter().flat_map(|it| sight.split_term(it).1);
            unknown.all(|it| it.places() == 1 || numbers.contains(&it)) && numbers.len() == 1
        });
    if tried.len() > if is_by_a_digit { MOST_BY_A_DIGIT } else { MOST_TRIALS } {
        return None;
    }
    let trials = tried.into_iter().map(|tried| attempt(sight, line, tried, false)).collect();
    let rule = if matches!(**line, Line::Clause(_)) { Rule::ShortList } else { Rule::Factors };
    Some(conclude(sight, rule, line, basis, trials, limits))
}

/// Stops at one more than can be listed.
fn candidates(sight: &Sight, basis: &Basis, (low, high): Span) -> Vec<i64> {
    let within = |values: &mut dyn Iterator<Item = i64>| {
        values
            .skip_while(|&value| value < low)
            .take_while(|&value| value <= high)
            .take(MOST_TRIALS + 1)
            .collect()
    };
    match *basis {
        Basis::Divisors { product, .. } => {
            sight.pace.spend(product.sqrt() as usize / 32);
            let small = (1..=product.sqrt()).filter(|divisor| product % divisor == 0);
            let mut divisors: Vec<_> =
                small.flat_map(|divisor| [divisor, product / divisor]).collect();
            divisors.sort_unstable();
            divisors.dedup();
            within(&mut divisors.into_iter())
        }
        Basis::Multiples { divisor, .. } => {
            within(&mut (low / divisor..).map_while(|times| times.checked_mul(divisor)))
        }
        Basis::Powers { exponent, .. } => {
            within(&mut (low.nth_root(exponent)..).map_while(|root| root.checked_pow(exponent)))
        }
        Basis::Values(_) => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_known_product_is_factorised() {
        assert_eq!(Bench::new("AB*CD=2491").on_whole(offer), ["factors: A 45, B 37, C 45, D 37"]);
    }

    #[test]
    fn cubes_are_listed() {
        assert_eq!(Bench::new("ABA cube").on_whole(offer), ["short-list: A 3, B 4"]);
    }
}
