//! Text to cryptarithm, and back.
