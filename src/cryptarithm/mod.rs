//! Cryptarithms: arithmetic in which letters and blanks stand for digits.

pub mod check;
pub mod derive;
pub mod generate;
pub mod layout;
pub mod notation;
pub mod play;
pub mod program;
pub mod proof;
pub mod puzzle;
pub mod scene;
pub mod search;
pub mod words;
