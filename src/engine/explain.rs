//! Derives, checks and words the reasoning for a cryptarithm.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{cryptarithm::puzzle::UnknownId, language::Lang, refusal::Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: String,
    /// Digits that a player already has. The reasoning starts from them, so that its first step is
    /// a hint. They must all belong to one solution.
    pub known: Vec<(UnknownId, u8)>,
}

pub fn start(_task: Task, _lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    Err(Refusal::default())
}
