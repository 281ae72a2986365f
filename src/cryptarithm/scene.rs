//! What a step shows on the set-out puzzle, so that highlighting is data.

use serde::{Deserialize, Serialize};

use super::puzzle::{Cryptarithm, DigitSet, Symbol, UnknownId, WordId};

/// Places of the puzzle, each as a word and a place in it (0 is the units).
pub type Places = Vec<(WordId, usize)>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The digits still possible for each unknown.
    pub candidates: Vec<DigitSet>,
    /// The carries known so far.
    pub carries: Vec<Carry>,
    /// The letters of the carries that have one, by the `result` and the `place` of their [`Carry`].
    pub named_carries: Vec<(WordId, usize, String)>,
    /// The places that the step uses.
    pub lit: Places,
    /// The unknowns that the step narrows.
    pub found: Vec<UnknownId>,
    /// The digits that the step takes away from each unknown that it narrows.
    pub struck: Vec<(UnknownId, DigitSet)>,
    /// The unknowns whose digit rests on a supposition or on a free choice: they are in pencil.
    pub supposed: Vec<UnknownId>,
    /// The carries that rest on a supposition, by the `result` and the `place` of their [`Carry`].
    pub supposed_carries: Vec<(WordId, usize)>,
    /// The places at fault when the step meets a contradiction: both letters that would share a
    /// digit, or the column that cannot hold.
    pub clash: Places,
    /// Digits that the unknowns would need and cannot have, to be shown in their place.
    pub clashing_digits: Vec<(UnknownId, u8)>,
    /// The relations known between letters, as plain text: `N = E + 1`.
    pub relations: Vec<String>,
    /// The blanks that no step calls by a name.
    pub nameless: Vec<UnknownId>,
}

/// What one column receives from the column on its right: a carry, or the borrow of a subtraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carry {
    /// The word under the rule: the total, the difference, the product or a row of the working.
    pub result: WordId,
    /// The column that receives it (1 is the tens).
    pub place: usize,
    pub value: u32,
}

/// Every place whose word and symbol pass a test.
pub fn places_where(puzzle: &Cryptarithm, is_kept: &dyn Fn(WordId, Symbol) -> bool) -> Places {
    let mut places = Vec::new();
    for (word, spelling) in puzzle.words.iter().enumerate() {
        for (place, &symbol) in spelling.symbols.iter().rev().enumerate() {
            if is_kept(word, symbol) {
                places.push((word, place));
            }
        }
    }
    places
}
