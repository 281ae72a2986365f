//! Accepts or rejects a proof. It shares no code with the reasoning that found the proof.

mod algebra;
mod claims;
mod closing;
mod entailment;
mod exchange;
mod flaw;
#[cfg(test)]
mod forgery_tests;
mod labels;
mod meaning;
mod misses;
mod numbers;
mod path;
mod ranges;
mod standing;
#[cfg(test)]
mod tests;
mod warrants;

pub use flaw::Rejection;
pub use path::check;
