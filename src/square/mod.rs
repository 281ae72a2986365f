//! Magic squares.

pub mod notation;
pub mod scene;
