//! Checks that some letters can be exchanged.

use super::{
    algebra::Algebra,
    flaw::{Flaw, Verdict, require},
};
use crate::cryptarithm::{
    proof::{Letter, Subject, letters_in},
    puzzle::Comparison,
};

/// Exchanging any two of the letters turns a solution into a solution with the same answer.
pub fn check(subject: &Subject, letters: &[Letter]) -> Verdict {
    let puzzle = &subject.puzzle;
    let mut outside: Vec<_> =
        puzzle.properties.iter().flat_map(|requirement| requirement.words()).collect();
    outside.extend(
        subject.breakdown.opaque.iter().flat_map(|&relation| puzzle.words_of_relation(relation)),
    );
    outside.extend(puzzle.alternatives.iter().flat_map(|either| either.words()));
    outside.extend(puzzle.extreme.iter().flat_map(|(_, expr)| expr.words()));
    let (outside, domains) = (letters_in(puzzle, &outside), puzzle.domains());
    let has_same_rivals = |letter: Letter| {
        subject.letters().filter(|other| !letters.contains(other)).all(|other| {
            puzzle.must_differ(letter.id(), other.id())
                == puzzle.must_differ(letters[0].id(), other.id())
        })
    };
    let is_free = |&letter: &Letter| {
        !outside.contains(&letter.into())
            && has_same_rivals(letter)
            && domains[letter.id()] == domains[letters[0].id()]
            && subject.breakdown.statements.iter().all(|statement| statement.1 != letter.id())
    };
    let hides_a_rule = subject
        .breakdown
        .operations
        .iter()
        .any(|it| it.reversed && (!it.is_sum() || puzzle.rules.no_carry));
    require(
        letters.iter().all(is_free)
            && (0..letters.len())
                .all(|b| (0..b).all(|a| puzzle.must_differ(letters[a].id(), letters[b].id())))
            && puzzle.working.is_none()
            && !hides_a_rule,
        Flaw::NotSymmetric,
    )?;

    let algebra = Algebra { subject, known: &|_| None };
    let mut kept = Vec::new();
    for index in 0..subject.operation_count() {
        let operation = subject.operation(index);
        let is_short = operation
            .left
            .iter()
            .chain(&operation.right)
            .all(|product| product.iter().map(Vec::len).sum::<usize>() <= 20);
        // Whether a side carries depends on its columns, which these operations do not have.
        let may_not_carry = puzzle.rules.no_carry && operation.comparison == Comparison::Equal;
        match subject.width(index) {
            0 if is_short && !may_not_carry => kept.push(algebra.operation(index, usize::MAX)),
            0 => return Err(Flaw::NotSymmetric),
            _ => kept.extend((0..operation.width()).flat_map(|place| algebra.place(index, place))),
        }
    }
    if let Some(expr) = puzzle.find.as_ref().filter(|expr| {
        letters.iter().any(|&letter| letters_in(puzzle, &expr.words()).contains(&letter.into()))
    }) {
        let sum = puzzle.multiplied_out(expr).ok_or(Flaw::NotSymmetric)?;
        kept.push(
            algebra
                .products(&sum.added, usize::MAX)
                .plus(-1, &algebra.products(&sum.taken, usize::MAX)),
        );
    }
    let is_kept = |pair: &[Letter]| {
        kept.iter().all(|it| it.with_exchanged(pair[0].into(), pair[1].into()) == *it)
    };
    require(letters.windows(2).all(is_kept), Flaw::NotSymmetric)
}
