//! Every solution of a cryptarithm, fast, in a search that can pause anywhere.
