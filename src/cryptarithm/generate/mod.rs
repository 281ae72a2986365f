//! New cryptarithms.

pub mod additions;
pub mod givens;
pub mod missing;
pub mod themes;
pub mod vocabulary;
