//! New cryptarithms.
