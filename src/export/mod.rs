//! Puzzles, solutions and reasoning in formats for other programs. Users' text stays text in each.

pub mod csv;
mod latex;
mod reasoning;
mod sheet;
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use reasoning::{Format, reasoning};
pub use sheet::Sheet;
#[cfg(not(target_arch = "wasm32"))]
pub use sheet::width;
