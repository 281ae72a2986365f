//! The `race` tasks.

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{language::Lang, refusal::Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {}

pub fn start(task: Task, _lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    match task {}
}
