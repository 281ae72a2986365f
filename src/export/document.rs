//! A puzzle with its reasoning, which each format has a method to write.

use super::sheet::Sheet;
use crate::outline::Block;
#[cfg(any(not(target_arch = "wasm32"), test))]
use crate::{
    explanation::Explanation,
    language::Lang,
    outline::{self, Detail},
};

pub struct Document {
    pub(super) puzzle: Part,
    /// All that would spoil the puzzle.
    pub(super) parts: Vec<Part>,
}

pub(super) enum Part {
    Words(Vec<Block>),
    Figure(Sheet),
}

impl Document {
    /// The steps alone.
    #[cfg(any(not(target_arch = "wasm32"), test))]
    pub fn new(puzzle: Sheet, explanation: &Explanation, detail: Detail, lang: Lang) -> Self {
        let parts = vec![Part::Words(outline::of_explanation(explanation, detail, lang))];
        Self { puzzle: Part::Figure(puzzle), parts }
    }
}

/// Whether a piece of a sentence is a formula short enough to stay on one line, as `M = 6` is.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(super) fn is_unbroken(style: crate::markup::Style, piece: &str) -> bool {
    const LONGEST: usize = 9;
    style != crate::markup::Style::Prose && piece.chars().count() <= LONGEST
}
