//! What a step shows on the set-out puzzle, so that highlighting is data.

use serde::{Deserialize, Serialize};

use super::puzzle::{DigitSet, UnknownId, WordId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The digits still possible for each unknown.
    pub candidates: Vec<DigitSet>,
    /// The carries known so far.
    pub carries: Vec<Carry>,
    /// The places that the step uses, as a word and a place in it (0 is the units).
    pub lit: Vec<(WordId, usize)>,
    /// The unknowns that the step narrows.
    pub found: Vec<UnknownId>,
    /// The unknowns that are supposed by an enclosing case, or chosen freely, and not deduced.
    pub supposed: Vec<UnknownId>,
    /// The relations known between letters, as plain text: `N = E + 1`.
    pub relations: Vec<String>,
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
