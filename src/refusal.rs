//! Why a text was not accepted, worded for the user.

use serde::{Deserialize, Serialize};

/// The most characters that a puzzle of any kind may have.
pub const MAX_CHARACTERS: usize = 20_000;

pub fn is_too_long(text: &str) -> bool {
    text.chars().nth(MAX_CHARACTERS).is_some()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusal {
    /// A stable name in kebab case, such as `ambiguous`.
    pub kind: String,
    /// Plain text, never markup: it may quote what was typed.
    pub message: String,
    /// Start and end of the fault, in Unicode scalar values from the start of the text.
    pub at: [u32; 2],
    /// More typing could mend the text, so the page waits and does not scold.
    pub half_typed: bool,
    /// Whole puzzles that the user may have meant: each plausible reading, or the likely fix.
    pub readings: Vec<String>,
    pub offer: Offer,
}

/// What the readings of a refusal are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    #[default]
    Meanings,
    /// The last one leaves out what was not understood.
    LastLeavesOut,
    /// The first ones, this many, are separate exercises.
    Exercises(usize),
}

impl Refusal {
    /// The readings of the whole text, and the one that leaves a part of it out.
    pub fn meanings_and_partial(&self) -> (&[String], Option<&String>) {
        match self.readings.split_last().filter(|_| self.offer == Offer::LastLeavesOut) {
            Some((partial, meanings)) => (meanings, Some(partial)),
            None => (&self.readings, None),
        }
    }
}
