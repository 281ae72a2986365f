//! Puzzles, solutions and reasoning in formats for other programs. Users' text stays text in each.

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod csv;
mod document;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub mod html;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod illustrated;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod latex;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod markdown;
mod sheet;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod svg;
#[cfg(test)]
mod tests;
mod text;

pub use document::Document;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use illustrated::Conclusion;
pub use sheet::Sheet;
#[cfg(not(target_arch = "wasm32"))]
pub use sheet::width;
