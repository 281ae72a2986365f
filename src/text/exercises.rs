//! The puzzles of the course on cryptarithms: the worked example, then an exercise a line.
//!
//! Each has one solution, and needs its lesson and none after it: `web/learn/tests.rs` checks that.

messages! {
    carries_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    carries_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    same_letter_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    same_letter_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    twins_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    twins_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    parity_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    parity_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    bounds_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    bounds_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    trials_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    trials_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    relations_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    relations_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    cases_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    cases_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    place_value_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    place_value_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
    factors_example { En: "TO + GO = OUT"; Fr: "COCA + COLA = OASIS"; }
    factors_practice { En: "I + BB = ILL"; Fr: "I + BB = ILL"; }
}
