//! Writes out the claims of an inference, for a reader who knows only what earlier claims have said.

mod findings;
mod formulas;
mod pen;
mod quotes;
mod reasons;
mod sizes;

pub use formulas::{atom, gathered, side, statement};
pub use pen::Teller;
pub use quotes::Quoted;
