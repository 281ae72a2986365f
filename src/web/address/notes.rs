//! What an entry of the history keeps beside its address. It outlasts a reload, and no link has it.

use super::escapes::{decode, encode};
use crate::web::edits::Unwritten;

const OWN_SHEET: &str = "own-sheet";
const UNSTORED: &str = "unstored=";
const TYPED: &str = "typed=";

/// The teacher's sheet, when the device could not store it. Both are as a link writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Unstored {
    pub sheet: String,
    /// What storage still held.
    pub stored: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The address's sheet is the teacher's own, which may have changed since.
    pub is_own_sheet: bool,
    pub unstored: Option<Unstored>,
    pub unwritten: Unwritten,
}

impl Notes {
    /// `own-sheet&3.0=16`, where a cell goes by its row and its column.
    pub fn write(&self) -> String {
        let cell = |((row, column), text): (_, &String)| format!("{row}.{column}={}", encode(text));
        let cells = self.unwritten.set_aside.iter().map(|(&place, text)| cell((place, text)));
        let typed = self.unwritten.as_typed.iter().map(|it| format!("{TYPED}{}", encode(it)));
        let unstored = (self.unstored.iter())
            .map(|it| format!("{UNSTORED}{},{}", encode(&it.sheet), encode(&it.stored)));
        let own = self.is_own_sheet.then(|| OWN_SHEET.into());
        own.into_iter().chain(unstored).chain(cells).chain(typed).collect::<Vec<_>>().join("&")
    }

    pub fn read(written: &str) -> Self {
        let cell = |note: &str| {
            let (place, text) = note.split_once('=')?;
            let (row, column) = place.split_once('.')?;
            Some(((row.parse().ok()?, column.parse().ok()?), decode(text)))
        };
        let unstored = |note: &str| {
            let (sheet, stored) = note.strip_prefix(UNSTORED)?.split_once(',')?;
            Some(Unstored { sheet: decode(sheet), stored: decode(stored) })
        };
        Self {
            unstored: written.split('&').find_map(unstored),
            is_own_sheet: written.split('&').any(|note| note == OWN_SHEET),
            unwritten: Unwritten {
                set_aside: written.split('&').filter_map(cell).collect(),
                as_typed: written
                    .split('&')
                    .filter_map(|it| it.strip_prefix(TYPED))
                    .map(decode)
                    .collect(),
            },
        }
    }
}
