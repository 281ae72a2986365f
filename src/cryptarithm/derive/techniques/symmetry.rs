//! Letters that stand in the same columns can be exchanged, so one order of them is enough.

use super::{Board, Offer, State};
use crate::cryptarithm::{
    proof::{Argument, Subject},
    puzzle::{Symbol, UnknownId},
};

pub fn interchangeable(subject: &Subject) -> Vec<Vec<UnknownId>> {
    let (puzzle, breakdown) = (&subject.puzzle, &subject.breakdown);
    if puzzle.rules.repeats || puzzle.working.is_some() {
        return Vec::new();
    }
    let mut is_singled_out: Vec<bool> =
        (0..puzzle.unknowns.len()).map(|unknown| !puzzle.is_letter(unknown)).collect();
    for word in puzzle.words_outside(breakdown) {
        for symbol in &puzzle.words[word].symbols {
            if let Symbol::Unknown(unknown) = symbol {
                is_singled_out[*unknown] = true;
            }
        }
    }
    // Each letter's columns, with the side that it stands on, in the order in which they are met.
    let mut columns = vec![Vec::new(); puzzle.unknowns.len()];
    for (index, operation) in breakdown.operations.iter().enumerate() {
        if !operation.is_sum() || subject.width(index) == 0 {
            operation
                .numbers()
                .flatten()
                .filter_map(|place| place.unknown())
                .for_each(|unknown| is_singled_out[unknown] = true);
        }
        for place in 0..subject.width(index) {
            for (side, entries) in operation.column(place).iter().enumerate() {
                entries
                    .iter()
                    .filter_map(|entry| entry.0.unknown())
                    .for_each(|unknown| columns[unknown].push([index, place, side]));
            }
        }
    }
    let domains = puzzle.domains();
    let mut groups: Vec<Vec<UnknownId>> = Vec::new();
    for letter in (0..puzzle.unknowns.len()).filter(|&letter| !is_singled_out[letter]) {
        let role =
            |letter: UnknownId| (&columns[letter], domains[letter] & breakdown.stated[letter]);
        match groups.iter_mut().find(|group| role(group[0]) == role(letter)) {
            Some(group) => group.push(letter),
            None => groups.push(vec![letter]),
        }
    }
    groups.retain(|group| group.len() > 1);
    groups.truncate(u32::BITS as usize);
    groups
}

pub fn offer(board: &Board, state: &State, group: usize) -> Option<Offer> {
    let argument = Argument::Interchangeable(board.groups[group].clone());
    (state.ordered >> group & 1 == 0)
        .then(|| Offer { refutes: false, ..Offer::new(0, argument, Vec::new(), 0) })
}
