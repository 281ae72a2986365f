//! Checks what closes a case: its solutions, or the answer to the question. That each solution is
//! one, and belongs to its case, has been checked before.

use super::{
    algebra::{Algebra, Polynomial},
    flaw::{Flaw, Verdict, require},
    standing::Standing,
    warrants,
};
use crate::cryptarithm::{
    proof::{ClaimId, Knowledge, Letter, Link, Quantity, Says, Solution, Values, Way, letters_in},
    puzzle::{Expr, Extreme, Fault},
};

/// More possibilities than this cannot be taken in by a reader.
const MOST_POSSIBILITIES: usize = 10_000;

/// Every way to give some letters digits that differ where they must, and are in order.
fn choices(known: &Knowledge, letters: &[Quantity]) -> Result<Vec<Way>, Flaw> {
    let mut choices = vec![Way::new()];
    for &letter in letters {
        let rank = |own: Quantity, class: &[Letter]| class.iter().position(|&it| own == it.into());
        let agrees = |&(other, value): &(Quantity, i64), digit: i64| {
            let mut ranks =
                known.classes.iter().filter_map(|it| rank(other, &it.1).zip(rank(letter, &it.1)));
            (value != digit || !known.subject.must_differ(other, letter))
                && ranks.all(|(theirs, own)| (theirs < own) == (value < digit))
        };
        let longer = |way: &Way| -> Vec<Way> {
            let digits =
                known.possible(letter).such_that(|digit| way.iter().all(|it| agrees(it, digit)));
            digits
                .iter()
                .map(|digit| way.iter().copied().chain([(letter, digit)]).collect())
                .collect()
        };
        choices = choices.iter().flat_map(longer).collect();
        require(choices.len() <= MOST_POSSIBILITIES, Flaw::NotExhaustive)?;
    }
    Ok(choices)
}

fn digits(known: &Knowledge, way: &Way) -> Solution {
    let mut digits = vec![0; known.subject.letter_count()];
    way.iter().for_each(|&(letter, digit)| digits[letter.index()] = digit as u8);
    digits
}

pub fn solved(known: &Knowledge, solutions: &[Solution]) -> Verdict {
    let (subject, puzzle) = (known.subject, &known.subject.puzzle);
    require(!solutions.is_empty(), Flaw::NoSolution)?;
    let mut letters: Vec<Quantity> = subject.letters().map(Quantity::from).collect();
    let are_known =
        |words: &Vec<_>| letters_in(puzzle, words).iter().all(|&it| known.value(it).is_some());
    // Once its operands are known, a working has one way to be written.
    if let Some(working) =
        puzzle.working.as_ref().filter(|_| subject.operands().iter().any(are_known))
    {
        let words = [&[working.left, working.right, working.result][..], &working.rows].concat();
        letters.retain(|letter| !letters_in(puzzle, &words).contains(letter));
    }
    let choices = choices(known, &letters)?;
    let is_listed = |way: &Way| {
        solutions.iter().any(|digits| way.iter().all(|it| i64::from(digits[it.0.index()]) == it.1))
    };
    require(choices.len() == solutions.len() && choices.iter().all(is_listed), Flaw::NotExhaustive)
}

pub fn failed_check(known: &Knowledge, digits: &Solution, fault: Fault) -> Verdict {
    let subject = known.subject;
    let found = subject.letters().map(|letter| known.possible(letter).single());
    require(found.eq(digits.iter().map(|&digit| Some(digit.into()))), Flaw::Unproved)?;
    let is_the_fault = fault != Fault::TooLarge && subject.puzzle.verify(digits) == Err(fault);
    require(is_the_fault, Flaw::WrongReason)
}

/// `tests` are claims that may rule out some digits of the letters asked.
pub fn answer(
    standing: &Standing,
    sum: &[(ClaimId, i64)],
    tests: &[ClaimId],
    examples: &[Solution],
) -> Verdict {
    require(!examples.is_empty(), Flaw::NoSolution)?;
    let (known, subject) = (&standing.known, standing.known.subject);
    let Some(asked) = &subject.puzzle.find else {
        return require(subject.puzzle.extreme.is_some() && sum.is_empty(), Flaw::Structure);
    };
    let value = |digits: &Solution| subject.puzzle.value(asked, digits);
    if sum.is_empty() {
        let (shown, tests) =
            (Vec::from_iter(examples.iter().map(value)), standing.premises(tests)?);
        let is_shown =
            |way: &Way| tests.exclude(way) || shown.contains(&value(&digits(known, way)));
        let choices = choices(known, &letters_in(&subject.puzzle, &asked.words()))?;
        return require(choices.iter().all(is_shown), Flaw::NotExhaustive);
    }
    let algebra = Algebra { subject, known: &|quantity| known.possible(quantity).single() };
    let (asked, fixed) = multiplied_out(algebra, asked)
        .zip(warrants::sum(standing, algebra, sum, None))
        .ok_or(Flaw::Miscalculated)?;
    let asked = asked.without_constant();
    require(
        asked.vanishes(None) || fixed.without_constant().is_proportional_to(&asked),
        Flaw::Miscalculated,
    )
}

fn multiplied_out(algebra: Algebra, expr: &Expr) -> Option<Polynomial> {
    let sum = algebra.subject.puzzle.multiplied_out(expr)?;
    Some(
        algebra
            .products(&sum.added, usize::MAX)
            .plus(-1, &algebra.products(&sum.taken, usize::MAX)),
    )
}

/// The digits that would be better for a letter of the word of a `max` or a `min`, once the letters
/// before it are known.
pub fn better_digits(known: &Knowledge, letter: Letter, best: i64) -> Result<Values, Flaw> {
    let puzzle = &known.subject.puzzle;
    let Some((extreme, Expr::Word(word))) = &puzzle.extreme else { return Err(Flaw::Structure) };
    let first_unknown = letters_in(puzzle, &[*word])
        .into_iter()
        .find(|&own| own == letter.into() || known.possible(own).len() > 1);
    require(first_unknown == Some(letter.into()), Flaw::Unproved)?;
    let is_max = *extreme == Extreme::Max;
    Ok(known.possible(letter)
        & if is_max { Values::at_least(best + 1) } else { Values::at_most(best - 1) })
}

/// The inequality says that the formula of a `max` or a `min` does better than the example.
pub fn outdone(known: &Knowledge, example: &Solution, better: &Says) -> Verdict {
    let (puzzle, algebra) =
        (&known.subject.puzzle, Algebra { subject: known.subject, known: &|_| None });
    let says_so = || {
        let (extreme, expr) = puzzle.extreme.as_ref().filter(|_| puzzle.find.is_none())?;
        let Says::Compare(left, Link::Less, right) = better else { return None };
        let reached = Polynomial::constant(puzzle.value(expr, example).ok()?.to_integer());
        let gain = multiplied_out(algebra, expr)?.plus(-1, &reached);
        let stated = algebra.formula(&left.clone().minus(right.clone()))?;
        Some(stated.plus(if *extreme == Extreme::Max { 1 } else { -1 }, &gain).vanishes(None))
    };
    require(says_so() == Some(true), Flaw::Miscalculated)
}
