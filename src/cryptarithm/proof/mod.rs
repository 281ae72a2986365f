//! The language of proofs: deductions and cases made of claims, as data.

mod claim;
mod clause;
mod deduction;
mod formula;
mod knowledge;
mod quantity;
mod rule;
mod subject;
mod values;

pub use claim::{
    Beyond, Bound, Calculation, Claim, ClaimId, Clash, DivisibilityTest, Says, Source, Trial,
    Voice, Warrant,
};
pub use clause::{Clause, letters_in};
pub use deduction::{Act, Case, Deduction, Obstacle, Proof, Reading, Solution, in_order};
pub use formula::{Atom, Formula, Link, Product};
pub use knowledge::Knowledge;
pub use quantity::{Carry, Column, Letter, Quantity, Way, each_once};
pub use rule::{Effort, Lesson, Mark, Rule};
pub use subject::Subject;
pub use values::{Fact, Values};
