//! Given digits: the fewest that leave one solution, and how to write them into a puzzle.

use crate::cryptarithm::{
    notation,
    puzzle::{Cryptarithm, Symbol, Unknown, UnknownId},
};

pub type Given = (UnknownId, u8);

/// A letter's digit becomes a clause, and a blank's is printed in its place.
pub fn text_with(puzzle: &Cryptarithm, givens: &[Given]) -> String {
    let (mut puzzle, mut clauses) = (puzzle.clone(), String::new());
    for &(unknown, digit) in givens {
        if let Unknown::Letter { key } = &puzzle.unknowns[unknown] {
            let quote = if digit < 10 { "" } else { "'" };
            clauses += &format!("; {key}={quote}{digit}{quote}");
            continue;
        }
        for word in &mut puzzle.words {
            if let Some(at) = word.symbols.iter().position(|&s| s == Symbol::Unknown(unknown)) {
                word.symbols[at] = Symbol::Digit(digit);
                word.glyphs[at] = notation::digit_glyph(digit).to_string().into();
            }
        }
    }
    notation::write(&puzzle) + &clauses
}

/// Tries each set of unknowns, smallest first, for digits that only one solution has.
pub struct Singling<'a> {
    solutions: Vec<&'a [u8]>,
    /// The unknowns on which the solutions do not all agree.
    open: Vec<UnknownId>,
    /// The next set, as ascending indices into `open`.
    set: Vec<usize>,
}

impl<'a> Singling<'a> {
    pub fn new(solutions: &'a [Vec<u8>]) -> Self {
        let solutions: Vec<_> = solutions.iter().map(Vec::as_slice).collect();
        let varies = |&unknown: &usize| {
            solutions.iter().any(|other| other[unknown] != solutions[0][unknown])
        };
        let open = (0..solutions.first().map_or(0, |first| first.len())).filter(varies).collect();
        Self { solutions, open, set: Vec::new() }
    }

    /// The size of the next set.
    pub fn size(&self) -> usize {
        self.set.len()
    }

    /// Tries one set. The set of all the open unknowns always succeeds, and is the last.
    pub fn try_next(&mut self) -> Option<Vec<Given>> {
        let unknowns: Vec<_> =
            self.set.iter().filter_map(|&index| self.open.get(index).copied()).collect();
        let slack = self.open.len().saturating_sub(self.set.len());
        match (0..self.set.len()).rev().find(|&at| self.set[at] < at + slack) {
            Some(at) => {
                let first = self.set[at] + 1;
                self.set[at..].iter_mut().zip(first..).for_each(|(index, next)| *index = next);
            }
            None => self.set = (0..=self.set.len()).collect(),
        }
        let solution = lone(&self.solutions, &unknowns)?;
        Some(unknowns.iter().map(|&unknown| (unknown, solution[unknown])).collect())
    }

    /// The given that the fewest solutions have.
    pub fn rarest(&self) -> Option<Given> {
        let givens = self.open.iter().flat_map(|&unknown| {
            parts(&self.solutions, unknown)
                .map(move |part| (part.len(), (unknown, part[0][unknown])))
        });
        givens.min().map(|(_, given)| given)
    }
}

/// The solutions grouped by the digit of one unknown.
fn parts<'a>(
    solutions: &[&'a [u8]],
    unknown: UnknownId,
) -> impl Iterator<Item = Vec<&'a [u8]>> + use<'a> {
    let mut parts = Vec::new();
    for &solution in solutions {
        let digit = usize::from(solution[unknown]);
        parts.resize(parts.len().max(digit + 1), Vec::new());
        parts[digit].push(solution);
    }
    parts.into_iter().filter(|part| !part.is_empty())
}

/// A solution that no other matches on all these unknowns.
fn lone<'a>(solutions: &[&'a [u8]], unknowns: &[UnknownId]) -> Option<&'a [u8]> {
    if let [only] = solutions {
        return Some(only);
    }
    let (&first, others) = unknowns.split_first()?;
    parts(solutions, first).find_map(|part| lone(&part, others))
}
