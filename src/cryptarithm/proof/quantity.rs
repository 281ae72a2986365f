//! What a proof has values for: letters and carries.

use smallvec::SmallVec;

use crate::cryptarithm::puzzle::UnknownId;

/// A letter or a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u32);

/// What a column receives from the one on its right. Only a subject makes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Carry(pub(super) u32);

/// A column of an operation. Place 0 is the units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    pub operation: usize,
    pub place: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Quantity {
    Letter(Letter),
    Carry(Carry),
    /// All the carries of one operation, added up.
    CarryTotal(Carry),
}

impl Letter {
    pub fn new(unknown: UnknownId) -> Self {
        Self(unknown as u32)
    }

    pub fn id(self) -> UnknownId {
        self.0 as usize
    }
}

impl Quantity {
    /// Its place in a list of all quantities, where the letters come first.
    pub fn index(self) -> usize {
        let (Self::Letter(Letter(index))
        | Self::Carry(Carry(index))
        | Self::CarryTotal(Carry(index))) = self;
        index as usize
    }

    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Carry(_) | Self::CarryTotal(_) => None,
        }
    }

    pub fn is_letter(self) -> bool {
        self.letter().is_some()
    }
}

impl From<Letter> for Quantity {
    fn from(letter: Letter) -> Self {
        Self::Letter(letter)
    }
}

impl From<Carry> for Quantity {
    fn from(carry: Carry) -> Self {
        Self::Carry(carry)
    }
}

/// Values for some letters or carries.
pub type Way = SmallVec<[(Quantity, i64); 5]>;

/// In order of appearance.
pub fn each_once(quantities: impl IntoIterator<Item = Quantity>) -> Vec<Quantity> {
    let mut all = Vec::new();
    for quantity in quantities {
        if !all.contains(&quantity) {
            all.push(quantity);
        }
    }
    all
}
