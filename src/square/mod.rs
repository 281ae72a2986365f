//! Magic squares.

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
#[cfg(test)]
mod testing;
pub mod words;
