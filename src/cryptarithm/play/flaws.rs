//! What anyone could see to be wrong in an attempt, finished or not, without knowing a solution.

use super::{Attempt, Places, places_of, places_where};
use crate::cryptarithm::puzzle::{Cryptarithm, Fault, Operation, WordId};

#[derive(Clone, Debug)]
pub enum Flaw {
    Rule(Fault),
    Column(Box<Column>),
}

/// A column whose digits are all written, and that does not work.
#[derive(Clone, Debug)]
pub struct Column {
    pub operation: Operation,
    pub place: usize,
    /// Each digit that is added, with its multiplier if it has one.
    pub terms: Vec<(u8, Option<u8>)>,
    /// Unknown while a column to the right is unfinished.
    pub carry: Option<u32>,
    /// With the carry, if it is known.
    pub total: u32,
    pub problem: Problem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The digit under the rule is this one, and should not be.
    Digit(u8),
    /// The result has no place for all that the column makes.
    Overflow,
    /// The player noted this as what the column carries.
    Note(u32),
}

/// The first flaw, and the places that show it.
pub fn first(puzzle: &Cryptarithm, attempt: &Attempt) -> Option<(Flaw, Places)> {
    let broken = |fault| (Flaw::Rule(fault), places(puzzle, fault));
    if let Some(fault) = digit_fault(puzzle, attempt) {
        return Some(broken(fault));
    }
    let operations = puzzle.breakdown().operations;
    operations
        .iter()
        .find_map(|operation| column_flaw(operation, puzzle.base.into(), attempt))
        .or_else(|| word_fault(puzzle, attempt).map(broken))
}

fn digit_fault(puzzle: &Cryptarithm, attempt: &Attempt) -> Option<Fault> {
    for (rank, &(unknown, digit)) in attempt.written.iter().enumerate() {
        if !puzzle.allowed_digits().contains(digit) {
            return Some(Fault::DigitNotAllowed(unknown));
        }
        for &(earlier, its_digit) in &attempt.written[..rank] {
            if its_digit == digit && puzzle.must_differ(earlier, unknown) {
                return Some(Fault::SameDigit(earlier, unknown));
            }
        }
    }
    let leaders = puzzle.leading_unknowns();
    let zero = leaders.iter().find(|leader| attempt.digits[leader.1] == Some(0))?;
    Some(Fault::LeadingZero(zero.0))
}

/// Judges the relations, the properties and the alternatives whose words are filled in.
fn word_fault(puzzle: &Cryptarithm, attempt: &Attempt) -> Option<Fault> {
    let digits = attempt.padded();
    for index in 0..puzzle.relations.len() {
        if attempt.has_filled(puzzle, &puzzle.words_of_relation(index))
            && let Err(fault) = puzzle.verify_relation(index, &digits)
        {
            return Some(fault);
        }
    }
    let property = (0..puzzle.properties.len())
        .filter(|&index| attempt.has_filled(puzzle, &puzzle.properties[index].words()))
        .find_map(|index| puzzle.verify_property(index, &digits).err());
    property.or_else(|| {
        (0..puzzle.alternatives.len())
            .filter(|&index| attempt.has_filled(puzzle, &puzzle.alternatives[index].words()))
            .find_map(|index| puzzle.verify_either(index, &digits).err())
    })
}

fn places(puzzle: &Cryptarithm, fault: Fault) -> Places {
    let words: Vec<WordId> = match fault {
        Fault::DigitNotAllowed(unknown) => return places_of(puzzle, &[unknown]),
        Fault::SameDigit(a, b) => return places_of(puzzle, &[a, b]),
        Fault::LeadingZero(word) => return vec![(word, puzzle.words[word].symbols.len() - 1)],
        Fault::Relation(index) | Fault::Carry(index) => puzzle.words_of_relation(index),
        Fault::Property(index) => puzzle.properties[index].words(),
        Fault::Either(index) => puzzle.alternatives[index].words(),
        Fault::Row(row) => {
            puzzle.working.iter().filter_map(|working| working.rows.get(row).copied()).collect()
        }
        Fault::TooLarge => Vec::new(),
    };
    places_where(puzzle, &|word, _| words.contains(&word))
}

/// Works an operation from the units up, keeping the least and the most that may be carried.
fn column_flaw(operation: &Operation, base: u32, attempt: &Attempt) -> Option<(Flaw, Places)> {
    // One number equal to another is no calculation.
    operation.result().filter(|_| operation.numbers().count() > 2)?;
    let width = operation.width();
    let (mut least, mut most) = (0, 0);
    let noted = |place: usize| {
        let (result, shift) = operation.written_under?;
        attempt.carries.iter().find(|note| (note.result, note.place) == (result, place + shift))
    };
    for place in 0..width {
        let [added, under] = operation.column(place);
        // A carry that is noted stands in for the columns to the right, until they are finished.
        if let Some(note) = noted(place).filter(|it| (least..=most).contains(&it.value)) {
            (least, most) = (note.value, note.value);
        }
        let carry = (least == most).then_some(least);
        let (mut terms, mut sum) = (Vec::new(), 0);
        for (term, by) in &added {
            let digit = attempt.digit_of(term.symbol);
            let times = by.map_or(Some(1), |by| attempt.digit_of(by.symbol));
            let at_most = |digit: Option<u8>| digit.map_or(base - 1, u32::from);
            most += at_most(digit) * at_most(times);
            if let (Some(digit), Some(times)) = (digit, times) {
                terms.push((digit, by.map(|_| times)));
                sum += u32::from(digit) * u32::from(times);
            }
        }
        least += sum;
        let written = under.first().map_or(Some(0), |entry| attempt.digit_of(entry.0.symbol));
        let mut problem = None;
        if terms.len() == added.len() {
            if let Some(written) = written {
                // The totals that end in the digit written.
                let first = least + (u32::from(written) + base - least % base) % base;
                if first > most {
                    let is_past_result = under.is_empty();
                    problem = Some(if is_past_result {
                        Problem::Overflow
                    } else {
                        Problem::Digit(written)
                    });
                } else {
                    (least, most) = (first, most - (most - first) % base);
                }
            }
            if place + 1 == width && least >= base && carry.is_some() {
                problem = Some(Problem::Overflow);
            }
            if let Some(note) =
                noted(place + 1).filter(|note| carry.is_some() && note.value != least / base)
            {
                problem = problem.or(Some(Problem::Note(note.value)));
            }
        }
        if let Some(problem) = problem {
            let mut lit = Vec::new();
            for (digit, by) in added.iter().chain(&under) {
                lit.extend(digit.at);
                lit.extend(by.and_then(|by| by.at));
            }
            let (operation, total) = (operation.clone(), sum + carry.unwrap_or(0));
            let column = Column { operation, place, terms, carry, total, problem };
            return Some((Flaw::Column(Box::new(column)), lit));
        }
        (least, most) = (least / base, most / base);
    }
    None
}
