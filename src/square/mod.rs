//! Magic squares.

pub mod scene;
