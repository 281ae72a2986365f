//! New cryptarithms.

pub mod additions;
pub mod beginner;
pub mod givens;
pub mod list;
pub mod missing;
pub mod practice;
pub mod themes;
pub mod vocabulary;
