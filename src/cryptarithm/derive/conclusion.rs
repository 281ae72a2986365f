//! What an inference comes to.

use super::equation::Equation;
use crate::cryptarithm::proof::Fact;

#[derive(Clone, Debug, PartialEq)]
pub enum Conclusion {
    /// A letter that is left with one digit also takes it from the letters that must differ from it.
    Facts(Vec<Fact>),
    /// Later inferences may reason on it, as a line.
    Relation(Equation),
    Contradiction,
    /// Nothing follows in its case.
    Closed,
}

impl Conclusion {
    pub fn findings(&self) -> &[Fact] {
        if let Self::Facts(facts) = self { facts } else { &[] }
    }
}
