//! Cryptarithm data, in French and English.

pub mod feedback;
pub mod numerals;
pub mod refusals;
pub mod solutions;
pub mod steps;
pub mod terms;
