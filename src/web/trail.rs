//! Which texts Back returns to: the puzzles that were typed, and not the keystrokes between them.
//!
//! No clock can tell `TWO+TWO=F` from a finished puzzle. What does is the next edit: a text that
//! grows was not finished, and one that is deleted or typed over was.

use super::{address::Address, edits::lost};

/// Taking back fewer characters than this is mending a slip.
const CHARACTERS_OF_A_REWRITE: usize = 3;

#[derive(Default)]
pub struct Trail {
    text: String,
    /// The last puzzle that typing reached in the current entry of the history.
    reached: Option<Address>,
}

impl Trail {
    /// Takes note of the page's address. If it abandons a puzzle, that one deserves its own entry.
    pub fn follow(&mut self, address: &Address, is_a_puzzle: bool) -> Option<Address> {
        let text = address.text.as_deref().unwrap_or_default();
        let is_same = |reached: &Address| reached.text == address.text;
        let abandoned = self.reached.take_if(|reached| {
            lost(reached.text.as_deref().unwrap_or_default(), text) >= CHARACTERS_OF_A_REWRITE
        });
        let has_grown = lost(text, &self.text) > 0;
        if is_a_puzzle && has_grown || self.reached.as_ref().is_some_and(is_same) {
            self.reached = Some(address.clone());
        }
        self.text = text.into();
        abandoned
    }

    /// The current entry is being closed as it stands.
    #[cfg(target_arch = "wasm32")]
    pub fn close_entry(&mut self) {
        self.reached = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::notation;

    /// The entries left behind by keystrokes, where `<` is Backspace and `^` selects everything.
    fn entries(keys: &str) -> Vec<String> {
        let (mut trail, mut text, mut entries) = (Trail::default(), String::new(), Vec::new());
        for key in keys.chars() {
            match key {
                '^' => {
                    text.clear();
                    continue;
                }
                '<' => drop(text.pop()),
                _ => text.push(key),
            }
            let address = Address { text: Some(text.clone()), ..Address::default() };
            let left = trail.follow(&address, notation::read(&text).is_ok());
            entries.extend(left.and_then(|address| address.text));
        }
        entries
    }

    #[test]
    fn typing_on_and_mending_slips_add_no_entry() {
        assert_eq!(entries("TWO+TWO=FPU<<OUR; O=4"), [""; 0]);
        assert_eq!(entries("TWO+TW^SEND+"), [""; 0]);
    }

    #[test]
    fn a_puzzle_that_is_typed_over_or_deleted_is_kept_whole() {
        assert_eq!(entries("TWO+TWO=FOUR^TO+GO=OUT^A"), ["TWO+TWO=FOUR", "TO+GO=OUT"]);
        assert_eq!(entries("TWO+TWO=FOUR<<<<<<<<<<<<A+A=B"), ["TWO+TWO=FOUR"]);
        assert_eq!(entries("TWO+TWO=FOUR<<<<SIX"), ["TWO+TWO=FOUR"]);
        assert_eq!(entries("TWO+TWO=FOUR+(^A"), ["TWO+TWO=FOUR"]);
    }
}
