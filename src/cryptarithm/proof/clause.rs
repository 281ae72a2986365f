//! The parts of a puzzle that are no school operation.

use super::quantity::{Letter, Quantity, each_once};
use crate::cryptarithm::puzzle::{Comparison, Cryptarithm, Expr, Fault, Property, WordId};

/// A part of the puzzle that can only be tested, such as `AB prime` or `A^B = CD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clause {
    Property(usize),
    Either(usize),
    Relation(usize),
}

impl Clause {
    pub fn words(self, puzzle: &Cryptarithm) -> Vec<WordId> {
        match self {
            Self::Property(index) => puzzle.properties[index].words(),
            Self::Either(index) => puzzle.alternatives[index].words(),
            Self::Relation(index) => puzzle.words_of_relation(index),
        }
    }

    pub fn verify(self, puzzle: &Cryptarithm, digits: &[u8]) -> Result<(), Fault> {
        match self {
            Self::Property(index) => puzzle.verify_property(index, digits),
            Self::Either(index) => puzzle.verify_either(index, digits),
            Self::Relation(index) => puzzle.verify_relation(index, digits),
        }
    }

    /// The two sides of a clause that is a plain equation.
    pub fn sides(self, puzzle: &Cryptarithm) -> Option<[&Expr; 2]> {
        let Self::Relation(index) = self else { return None };
        let relation = &puzzle.relations[index];
        let has_working = puzzle.working.as_ref().is_some_and(|working| working.relation == index);
        let is_equation = relation.comparisons == [Comparison::Equal];
        (is_equation && !has_working).then(|| [&relation.sides[0], &relation.sides[1]])
    }

    /// The word and the formula of a clause such as `A^B = CD`, where the word can be worked out.
    pub fn result(self, puzzle: &Cryptarithm) -> Option<(WordId, &Expr)> {
        match self.sides(puzzle)? {
            [formula, Expr::Word(word)] | [Expr::Word(word), formula] => Some((*word, formula)),
            _ => None,
        }
    }

    /// A word that must be a square or a higher power, with that exponent: `AB` in `AB square`,
    /// in `AB = C^4` and in `√AB = C`.
    pub fn power(self, puzzle: &Cryptarithm) -> Option<(WordId, u32)> {
        if let Self::Property(index) = self {
            let requirement = Some(&puzzle.properties[index]).filter(|it| !it.denied)?;
            let exponent = match requirement.property {
                Property::Square => 2,
                Property::Cube => 3,
                Property::Even | Property::Odd | Property::Prime | Property::MultipleOf(_) => {
                    return None;
                }
            };
            return Some((requirement.word()?, exponent));
        }
        let [left, right] = self.sides(puzzle)?;
        let power = |sides: [&Expr; 2]| match sides {
            [Expr::Word(word), Expr::Power(_, exponent)]
                if puzzle.fixed_exponent(exponent) > Some(1) =>
            {
                Some((*word, puzzle.fixed_exponent(exponent)?))
            }
            [Expr::Power(base, exponent), other] if !other.has_root() => match **base {
                Expr::Word(word) => Some((word, puzzle.root_index(exponent)?)),
                _ => None,
            },
            _ => None,
        };
        power([left, right]).or_else(|| power([right, left]))
    }
}

/// Each once, in order of appearance.
pub fn letters_in(puzzle: &Cryptarithm, words: &[WordId]) -> Vec<Quantity> {
    each_once(puzzle.unknowns_in(words).map(|unknown| Letter::new(unknown).into()))
}
