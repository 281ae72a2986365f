//! What a step lights, finds, strikes out and puts at fault on the set-out puzzle.

use super::names::Names;
use crate::cryptarithm::{
    proof::{
        Act, Claim, Clash, Clause, Column, Deduction, Knowledge, Letter, Quantity, Says, Solution,
        Source, Subject, Values, Voice, Warrant,
    },
    puzzle::{DigitSet, Place, Symbol, WordId},
    scene::{Carry, Places, Scene, places_where},
};

/// What is known, with nothing lit. What is `supposed` was unknown when the first case was opened.
pub fn of(knowledge: &Knowledge, supposed: &[Quantity]) -> Scene {
    let subject = knowledge.subject;
    let is_supposed = |quantity: Quantity| supposed.contains(&quantity);
    let mut scene = Scene {
        candidates: subject.letters().map(|letter| shown(knowledge, letter).digits()).collect(),
        supposed: subject
            .letters()
            .filter(|&it| is_supposed(it.into()) && shown(knowledge, it).len() == 1)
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

/// The carries that have a letter and no value yet, each in its ring.
pub fn named_carries(knowledge: &Knowledge, names: &Names) -> Vec<(WordId, usize, String)> {
    let open = names
        .carries
        .iter()
        .filter(|it| knowledge.named.contains(&it.0) && knowledge.value(it.0).is_none());
    let in_its_ring = |(carry, name): &(_, String)| {
        let ring = written(knowledge.subject, knowledge.subject.receiver(*carry), 0)?;
        Some((ring.result, ring.place, name.clone()))
    };
    open.filter_map(in_its_ring).collect()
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

/// A letter that the others have left one digit is not written in until a step says so: it keeps
/// the last digit that was taken from it.
fn shown(knowledge: &Knowledge, letter: Letter) -> Values {
    let left = knowledge.possible(letter);
    if left.len() != 1 || knowledge.value(letter).is_some() {
        return left;
    }
    let told = knowledge.facts.iter().filter(|it| it.1.quantity == letter.into());
    let by_the_rules = Values::from(knowledge.subject.puzzle.domains()[letter.id()]);
    let lost = told.fold(by_the_rules, |all, it| all & it.1.values) - left;
    let mut taken = knowledge.found.iter().rev().map(|&other| knowledge.possible(other));
    left | taken.find(|it| it.meets(lost)).unwrap_or(Values::NONE)
}

/// Adds what a deduction uses and, if it meets a contradiction, what is at fault.
pub fn mark(scene: &mut Scene, subject: &Subject, deduction: &Deduction) {
    let lit = lit(subject, deduction);
    if deduction.fails() {
        let before = deduction
            .claims
            .iter()
            .rev()
            .skip(1)
            .find(|it| it.voice == Voice::So)
            .map(|it| &it.says);
        let refused =
            before.and_then(Says::found).and_then(|(own, digit)| Some((own.letter()?, digit)));
        let mut at_fault: Vec<Letter> = refused.iter().map(|it| it.0).collect();
        match (deduction.claims.last().map(|it| &it.says), before) {
            (Some(Says::Clash(Clash::Like(_, holder))), _) => at_fault.push(*holder),
            (_, Some(Says::Compare(a, _, b))) => {
                let pair = a.lone_unknown().zip(b.lone_unknown());
                at_fault.extend(
                    pair.into_iter().flat_map(|(a, b)| [a, b]).filter_map(Quantity::letter),
                );
            }
            _ => {}
        }
        scene.clashing_digits =
            refused.iter().map(|&(letter, digit)| (letter.id(), digit as u8)).collect();
        scene.clash = if at_fault.is_empty() { lit.clone() } else { places_of(subject, &at_fault) };
    }
    scene.lit.extend(lit);
}

fn lit(subject: &Subject, deduction: &Deduction) -> Places {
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
    let of_claim = |claim: &Claim| match (&claim.warrant, &claim.says) {
        (Warrant::Line(Source::Column(column) | Source::Difference(column)), _) => {
            of_column(*column)
        }
        (Warrant::Line(Source::Ending(operation, places)), _) => of_operation(*operation, *places),
        (Warrant::Line(Source::Whole(operation)) | Warrant::Columns(operation), _) => {
            of_operation(*operation, usize::MAX)
        }
        (_, Says::Twins { columns, .. }) => columns.map(of_column).concat(),
        (_, Says::Clause(clause)) => of_clause(*clause),
        _ => Vec::new(),
    };
    let lines: Places = deduction.claims.iter().flat_map(of_claim).collect();
    // What reasons on no line of the puzzle lights the letters that it is about.
    let letters = |claim: &Claim| match &claim.says {
        Says::Share(letters, _) | Says::Ascending(letters) => letters.clone(),
        Says::Clash(Clash::NoDigit(letter)) => vec![*letter],
        says => {
            let in_formulas = says.formulas().into_iter().flat_map(|it| it.quantities());
            in_formulas.chain(says.found().map(|it| it.0)).filter_map(Quantity::letter).collect()
        }
    };
    match deduction.act {
        _ if !lines.is_empty()
            || deduction.rule.lesson().is_none() && deduction.act == Act::Claims =>
        {
            lines
        }
        _ => places_of(
            subject,
            &Vec::from_iter(deduction.claims.iter().chain(deduction.act.kept()).flat_map(letters)),
        ),
    }
}

fn places_of(subject: &Subject, letters: &[Letter]) -> Places {
    places_where(&subject.puzzle, &|_, symbol| {
        symbol.unknown().is_some_and(|it| letters.contains(&Letter::new(it)))
    })
}
