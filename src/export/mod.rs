//! Puzzles, solutions and reasoning in formats for other programs.
