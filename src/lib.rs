//! Retenue solves cryptarithms and magic squares, and shows the reasoning.
//!
//! The public interface is the command line, the page and the puzzle notation. The library
//! exports only the entry point of the binary.

mod cryptarithm;
mod engine;
mod explanation;
mod export;
mod fraction;
mod language;
mod latex;
mod markup;
mod outline;
mod paused;
mod random;
mod ratio;
mod reader;
mod refusal;
mod square;
mod text;
mod unicode;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod web;

#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzz;
#[cfg(all(test, not(fuzzing)))]
mod fuzz;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use cli::run;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use web::run;
