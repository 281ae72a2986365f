//! The `nearby` tasks.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{
    cryptarithm::{notation, puzzle::Cryptarithm, words::refusals},
    language::Lang,
    refusal::Refusal,
};

/// The puzzle that a text says, or why it is refused.
pub fn read(text: &str, lang: Lang) -> Result<Cryptarithm, Refusal> {
    notation::read(text).map_err(|error| refusals::refusal(error, text, lang))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {}

pub fn start(task: Task, _lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    match task {}
}
