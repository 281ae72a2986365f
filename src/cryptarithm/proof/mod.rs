//! The language of proofs: facts, relations, deductions and cases, as data.

mod deduction;
mod equation;
mod listing;
mod quantity;
mod rule;
mod subject;
mod values;

pub use deduction::{
    Alternatives, Argument, Case, Conclusion, Deduction, Derivation, DivisibilityTest, Obstacle,
    Part, Proof, Reading, Solution, in_order,
};
pub use equation::{Clause, Equation, Factor, Line, Sense, Side, Term, letters_in};
pub use listing::{Basis, Bounds, Choice, Failure, Listing, Misfit, Reordering, Trial, Way};
pub use quantity::{Carry, Column, Letter, Quantity};
pub use rule::{Lesson, Rule};
pub use subject::Subject;
pub use values::{Fact, Values};
