//! Checks what closes a case: its solutions, or the answer to the question. That each solution is
//! one, and belongs to its case, has been checked before.

use super::{
    algebra::Polynomial,
    flaw::{Flaw, Verdict, require},
    premises::Premises,
    relations, trials,
};
use crate::cryptarithm::{
    proof::{Equation, Letter, Part, Quantity, Sense, Solution, Values, Way, letters_in},
    puzzle::{Expr, Extreme, Fault},
};

pub fn solved(premises: &Premises, solutions: &[Solution]) -> Verdict {
    require(!solutions.is_empty(), Flaw::NoSolution)?;
    let letters: Vec<Quantity> = premises.subject.letters().map(Quantity::from).collect();
    let choices = premises.choices(&letters)?;
    let is_listed =
        |choice: &Premises| choice.is_in_order() && solutions.contains(&choice.digits());
    require(choices.len() == solutions.len() && choices.iter().all(is_listed), Flaw::NotExhaustive)
}

pub fn failed_check(premises: &Premises, digits: &Solution, fault: Fault) -> Verdict {
    let subject = premises.subject;
    require(
        subject.letters().all(|letter| premises.known(letter.into()).is_some())
            && premises.digits() == *digits,
        Flaw::Unproved,
    )?;
    require(
        fault != Fault::TooLarge && subject.puzzle.verify(digits) == Err(fault),
        Flaw::WrongReason,
    )
}

pub fn answer(premises: &Premises, parts: &[Part], solutions: &[Solution]) -> Verdict {
    require(!solutions.is_empty(), Flaw::NoSolution)?;
    let puzzle = &premises.subject.puzzle;
    let Some(asked) = &puzzle.find else {
        return require(puzzle.extreme.is_some() && parts.is_empty(), Flaw::Structure);
    };
    let is_test = |part: &Part| {
        part.line.equation().is_some_and(|it| matches!(it.sense, Sense::Congruent(_)))
    };
    if parts.iter().all(is_test) {
        parts.iter().try_for_each(|part| premises.vouch_for(&part.line))?;
        let shown: Vec<_> = solutions.iter().map(|digits| puzzle.value(asked, digits)).collect();
        let mut choices = premises.choices(&letters_in(puzzle, &asked.words()))?;
        choices.retain(|choice| {
            parts.iter().all(|part| trials::holds(choice, &part.line) != Some(false))
        });
        return require(
            choices.iter().all(|choice| shown.contains(&puzzle.value(asked, &choice.digits()))),
            Flaw::NotExhaustive,
        );
    }
    let sum = puzzle.multiplied_out(asked).ok_or(Flaw::Miscalculated)?;
    premises.with_algebra(|algebra| {
        let asked = algebra
            .products(&sum.added, usize::MAX)
            .plus(-1, &algebra.products(&sum.taken, usize::MAX));
        let fixed = relations::sum(premises, algebra, parts)?.without_constant();
        require(fixed.is_proportional_to(&asked.without_constant()), Flaw::Miscalculated)
    })
}

/// The digits that would be better for a letter of the word of a `max` or a `min`, once the letters
/// before it are known.
pub fn better_digits(premises: &Premises, letter: Letter, best: i64) -> Result<Vec<Way>, Flaw> {
    let puzzle = &premises.subject.puzzle;
    let Some((extreme, Expr::Word(word))) = &puzzle.extreme else { return Err(Flaw::Structure) };
    let first_unknown = letters_in(puzzle, &[*word])
        .into_iter()
        .find(|&own| own == letter.into() || premises.known(own).is_none());
    require(first_unknown == Some(letter.into()), Flaw::Unproved)?;
    let better = if *extreme == Extreme::Max {
        Values::at_least(best + 1)
    } else {
        Values::at_most(best - 1)
    };
    Ok((premises.possible(letter.into()) & better)
        .iter()
        .map(|digit| Way::from_slice(&[(letter.into(), digit)]))
        .collect())
}

/// The inequality says that the formula of a `max` or a `min` does better than the example.
pub fn outdone(premises: &Premises, example: &Solution, better: &Equation) -> Verdict {
    let puzzle = &premises.subject.puzzle;
    let (extreme, expr) =
        puzzle.extreme.as_ref().filter(|_| puzzle.find.is_none()).ok_or(Flaw::Structure)?;
    let reached = puzzle.value(expr, example).ok().map(|value| value.to_integer());
    let (sum, reached) = puzzle.multiplied_out(expr).zip(reached).ok_or(Flaw::Miscalculated)?;
    premises.with_algebra(|algebra| {
        let formula = algebra
            .products(&sum.added, usize::MAX)
            .plus(-1, &algebra.products(&sum.taken, usize::MAX));
        let sign = if *extreme == Extreme::Max { 1 } else { -1 };
        let gap =
            algebra.equation(better).plus(sign, &formula.plus(-1, &Polynomial::constant(reached)));
        require(better.sense == Sense::Less && gap.vanishes(None), Flaw::Miscalculated)
    })
}
