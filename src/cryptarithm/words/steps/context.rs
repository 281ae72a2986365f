//! One deduction about to be worded, with all that the reader knows once its claims are made.

use super::formula::Formulas;
use crate::{
    cryptarithm::{
        notation::Writer,
        proof::{Deduction, Knowledge, Subject},
        puzzle::Answer,
    },
    language::Lang,
};

/// What a search that ended came to, for steps that stop short.
pub enum Searched {
    NoSolution,
    /// It has the values, and none of the solutions.
    Answer(Answer<'static>),
}

pub struct Context<'a> {
    pub formulas: Formulas<'a>,
    pub knowledge: &'a Knowledge<'a>,
    pub deduction: &'a Deduction,
    pub searched: Option<&'a Searched>,
    pub lang: Lang,
}

impl Context<'_> {
    pub fn subject(&self) -> &Subject {
        self.formulas.subject
    }

    pub fn writer(&self) -> Writer<'_> {
        self.formulas.writer()
    }
}
