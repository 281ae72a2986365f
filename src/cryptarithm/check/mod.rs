//! Accepts or rejects a proof. It shares no code with the reasoning that found the proof.

mod algebra;
mod closing;
mod flaw;
#[cfg(test)]
mod forgery_tests;
mod labels;
mod letters;
mod listings;
mod path;
mod premises;
mod ranges;
mod relations;
mod sizes;
#[cfg(test)]
mod tests;
mod trials;

pub use flaw::Rejection;
pub use path::check;
