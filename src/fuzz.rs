//! What must hold for any input at all. `fuzz/` runs these checks at length, and the tests briefly.
