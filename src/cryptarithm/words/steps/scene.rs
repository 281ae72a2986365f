//! What a step lights, finds, strikes out and puts at fault on the set-out puzzle.

use super::knowledge::{Cause, Knowledge};
use crate::cryptarithm::{
    proof::{
        Argument, Clause, Column, Conclusion, Deduction, Derivation, Failure, Letter, Line,
        Quantity, Solution, Subject, Trial,
    },
    puzzle::{DigitSet, Place, Symbol, WordId},
    scene::{Carry, Places, Scene, places_where},
};

/// What is known, with nothing lit.
pub fn of(knowledge: &Knowledge) -> Scene {
    let subject = knowledge.subject;
    let is_supposed = |quantity: Quantity| knowledge.supposed.contains(&quantity);
    let mut scene = Scene {
        candidates: subject.letters().map(|letter| knowledge.possible(letter).digits()).collect(),
        supposed: subject
            .letters()
            .filter(|&it| is_supposed(it.into()) && knowledge.possible(it).len() == 1)
            .map(Letter::id)
            .collect(),
        ..Scene::default()
    };
    for column in subject.columns() {
        let Some(carry) = subject.carry_into(column) else { continue };
        let known = knowledge.value(carry).filter(|_| subject.range(carry.into()).len() > 1);
        if let Some(carry_shown) = known.and_then(|value| written(subject, column, value)) {
            scene.supposed_carries.extend(
                is_supposed(carry.into()).then_some((carry_shown.result, carry_shown.place)),
            );
            scene.carries.push(carry_shown);
        }
    }
    // The first digit of a longer result is what the last column carries.
    for last in
        (0..subject.operation_count()).filter_map(|operation| subject.columns_of(operation).last())
    {
        let beyond = subject
            .places(last)
            .skip(1)
            .rev()
            .flat_map(|place| subject.operation(last.operation).column(place)[1].clone());
        let letters: Vec<_> = beyond.map(|(place, _)| place).collect();
        let digit = |place: &Place| match place.symbol {
            Symbol::Digit(digit) => Some(digit.into()),
            Symbol::Unknown(id) => knowledge.value(Letter::new(id)),
        };
        let is_found = letters.iter().any(|place| place.unknown().is_some());
        let value = letters
            .iter()
            .try_fold(0, |front, place| Some(front * subject.base() + digit(place)?))
            .filter(|_| is_found);
        scene.carries.extend(
            value.and_then(|value| {
                written(subject, Column { place: last.place + 1, ..last }, value)
            }),
        );
    }
    scene
}

fn written(subject: &Subject, column: Column, value: i64) -> Option<Carry> {
    let (result, shift) = subject.operation(column.operation).written_under?;
    Some(Carry { result, place: column.place + shift, value: value.try_into().ok()? })
}

/// Puts a solution on the board, with all its carries. The digits that were not forced are in pencil.
pub fn show_solution(scene: &mut Scene, subject: &Subject, digits: &Solution, is_only: bool) {
    let chosen = (0..digits.len()).filter(|&letter| scene.candidates[letter].len() > 1 && !is_only);
    scene.supposed.extend(chosen.collect::<Vec<_>>());
    scene.candidates = digits.iter().map(|&digit| DigitSet::only(digit)).collect();
    scene.carries.clear();
    for (index, operation) in subject
        .breakdown
        .operations
        .iter()
        .enumerate()
        .filter(|&(index, _)| subject.width(index) > 0)
    {
        for (place, carry) in (1..).zip(operation.carries(digits, subject.base())) {
            scene.carries.extend(written(subject, Column { operation: index, place }, carry));
        }
    }
}

/// Adds what a deduction uses and, if it meets a contradiction, what is at fault.
pub fn mark(scene: &mut Scene, before: &Knowledge, deduction: &Deduction) {
    let subject = before.subject;
    let lit = lit(subject, &deduction.argument);
    if deduction.conclusion == Conclusion::Contradiction {
        let mut at_fault = Vec::new();
        if let Some([Trial { verdict: Err(failure), tried, forced }]) =
            deduction.argument.listing().map(|listing| &listing.trials[..])
        {
            let value = |letter: Letter| {
                tried.iter().chain(forced).find(|each| each.0 == letter.into()).map(|each| each.1)
            };
            match *failure {
                Failure::Excluded(Quantity::Letter(letter), digit) => {
                    at_fault.push((letter, Some(digit)));
                    at_fault.extend(
                        if let Cause::TakenBy(holder) = before.cause(letter.into(), digit) {
                            Some((holder, None))
                        } else {
                            None
                        },
                    );
                }
                Failure::Same(a, b) => {
                    at_fault.extend([a, b].map(|letter| (letter, value(letter))))
                }
                _ => {}
            }
        }
        let digits = at_fault.iter().filter_map(|&(letter, digit)| {
            Some((letter.id(), digit.filter(|digit| (0..subject.base()).contains(digit))? as u8))
        });
        scene.clashing_digits = digits.collect();
        scene.clash = if at_fault.is_empty() {
            lit.clone()
        } else {
            places_of(subject, &at_fault.iter().map(|it| it.0).collect::<Vec<_>>())
        };
    }
    scene.lit.extend(lit);
}

fn lit(subject: &Subject, argument: &Argument) -> Places {
    let of_column = |column: Column| -> Places {
        let entries = subject
            .places(column)
            .flat_map(|place| subject.operation(column.operation).column(place).concat());
        entries
            .flat_map(|(digit, by)| [Some(digit), by])
            .flatten()
            .filter_map(|place| place.at)
            .collect()
    };
    let of_operation = |operation: usize, places: usize| -> Places {
        subject
            .operation(operation)
            .numbers()
            .flat_map(|number| number.iter().take(places))
            .filter_map(|place| place.at)
            .collect()
    };
    let of_clause = |clause: Clause| -> Places {
        let places = |word: WordId| {
            (0..subject.puzzle.words[word].symbols.len()).map(move |place| (word, place))
        };
        clause.words(&subject.puzzle).into_iter().flat_map(places).collect()
    };
    let of_line = |line: &Line| match line {
        Line::Column(column, _) => of_column(*column),
        Line::Operation(operation, _) => of_operation(*operation, usize::MAX),
        Line::Ending { operation, places, .. } => of_operation(*operation, *places),
        Line::Relation(relation) => places_of(
            subject,
            &relation.quantities().into_iter().filter_map(Quantity::letter).collect::<Vec<_>>(),
        ),
        Line::Clause(clause) => of_clause(*clause),
    };
    match argument {
        Argument::Twins(columns) => columns.map(of_column).concat(),
        Argument::Growth { clause, .. } => of_clause(*clause),
        Argument::Derived(Derivation::Divisibility { property, .. }) => {
            of_clause(Clause::Property(*property))
        }
        Argument::Derived(
            Derivation::PlaceValue { operation, .. }
            | Derivation::Factored { operation, .. }
            | Derivation::DigitSums(operation),
        ) => of_operation(*operation, usize::MAX),
        Argument::Interchangeable(letters) | Argument::Crowd(letters) => {
            places_of(subject, letters)
        }
        Argument::DigitsLeft(letter) | Argument::Greedy(letter) => places_of(subject, &[*letter]),
        _ => {
            let lines = argument.lines();
            // A relation that is put into a column leaves the column in the light.
            let has_column = lines.iter().any(|line| line.column().is_some());
            lines
                .iter()
                .filter(|line| !has_column || line.column().is_some())
                .flat_map(|line| of_line(line))
                .collect()
        }
    }
}

fn places_of(subject: &Subject, letters: &[Letter]) -> Places {
    places_where(&subject.puzzle, &|_, symbol| {
        symbol.unknown().is_some_and(|it| letters.contains(&Letter::new(it)))
    })
}
