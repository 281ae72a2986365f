//! The claims of the inferences that the planner makes itself: lists, cases and endings.

pub mod endings;
pub mod failures;
pub mod lists;
pub mod ways;
