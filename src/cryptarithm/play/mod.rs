//! A player’s moves on a cryptarithm, and what is wrong with them.
