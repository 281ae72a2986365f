//! A puzzle with its reasoning, which each format has a method to write.

use super::sheet::Sheet;
use crate::{
    explanation::Explanation,
    language::Lang,
    outline::{self, Block, Detail},
};

pub struct Document {
    pub(super) puzzle: Sheet,
    pub(super) blocks: Vec<Block>,
    /// Set out after the reasoning.
    pub solution: Option<Sheet>,
}

impl Document {
    pub fn new(puzzle: Sheet, explanation: &Explanation, detail: Detail, lang: Lang) -> Self {
        Self { puzzle, blocks: outline::of_explanation(explanation, detail, lang), solution: None }
    }
}
