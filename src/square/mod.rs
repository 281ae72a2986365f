//! Magic squares.

// The command line has no use for the form, the marking or the lessons' puzzles. What the page does
// not use either is still reported, by `scripts/build --check`.
#![cfg_attr(not(any(target_arch = "wasm32", test)), allow(dead_code, unused_imports))]

pub mod check;
pub mod derive;
pub mod generate;
pub mod lesson;
pub mod notation;
pub mod play;
pub mod proof;
pub mod puzzle;
pub mod scene;
pub mod search;
pub mod summary;
#[cfg(test)]
pub mod testing;
pub mod words;
