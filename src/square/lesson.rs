//! The course on magic squares: its topics, their puzzles, and the arithmetic of M, A and B.

use serde::{Deserialize, Serialize};

use super::puzzle::{GENERAL_FORM, Number};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Lines,
    Centre,
    Total,
    Opposite,
    Corner,
    Crossing,
    Givens,
    Addition,
    GeneralForm,
    Combination,
    Pairs,
    Symmetry,
}

/// The M, A and B of the square on which ideas are shown: 12 5 10, 7 9 11, 8 13 6.
pub const SAMPLE: [i64; 3] = [9, 3, 1];

/// The magic square with these values of M, A and B.
pub fn compose(amounts: [i64; 3]) -> Vec<Number> {
    let cell = |form: &[i64; 3]| Number::of(form.iter().zip(amounts).map(|(a, b)| a * b).sum());
    GENERAL_FORM[..9].iter().map(cell).collect()
}

/// The amounts that make the generator of M, of A or of B alone.
pub fn generator(index: usize) -> [i64; 3] {
    [0, 1, 2].map(|other| (other == index).into())
}

impl Topic {
    /// In the order in which they are taught.
    pub const ALL: [Self; 12] = [
        Self::Lines,
        Self::Centre,
        Self::Total,
        Self::Opposite,
        Self::Corner,
        Self::Crossing,
        Self::Givens,
        Self::Addition,
        Self::GeneralForm,
        Self::Combination,
        Self::Pairs,
        Self::Symmetry,
    ];

    /// What a link calls its lesson: `square-`, then the rule that it teaches, if it teaches one.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Lines => "square-line",
            Self::Centre => "square-centre",
            Self::Total => "square-total",
            Self::Opposite => "square-opposite-cells",
            Self::Corner => "square-corner",
            Self::Crossing => "square-crossing-lines",
            Self::Givens => "square-givens",
            Self::Addition => "square-addition",
            Self::GeneralForm => "square-general-form",
            Self::Combination => "square-combined-lines",
            Self::Pairs => "square-pairs",
            Self::Symmetry => "square-place-a-number",
        }
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.id() == id)
    }

    /// The lesson on a step's rule.
    pub fn teaching(rule: &str) -> Option<Self> {
        Self::find(&format!("square-{rule}"))
    }

    pub fn example(self) -> &'static str {
        self.puzzles().0
    }

    /// A puzzle a line. Each needs the lesson's rule, and none that a later lesson teaches.
    pub fn practice(self) -> &'static str {
        self.puzzles().1
    }

    fn puzzles(self) -> (&'static str, &'static str) {
        match self {
            Self::Lines => (
                "magic 15 * 35 | 50 * * | 25 * *",
                "magic 8 1 6 | * 5 * | * * *\n\
                magic * 3 * | * 7 * | 8 11 *\n\
                magic 16 3 2 13 | 5 * 11 * | 9 6 * * | * 15 14 *",
            ),
            Self::Centre => (
                "magic 9 ? 7 | * 6 * | * * *",
                "magic * 3 * | * 7 * | 8 * *\n\
                magic * * 13 | * 12 * | * * 9\n\
                magic 5 * * | * * * | * 4 *; sum 24",
            ),
            Self::Total => (
                "magic 14 7 ? | * * * | * * *; numbers 7..15",
                "magic 2 7 * | * * * | * * *; numbers 1..9\n\
                magic * * * | 6 * * | 8 * *; numbers 2 4 6 8 10 12 14 16 18\n\
                magic * * 1 | * * 2 | * * *; numbers -4..4",
            ),
            Self::Opposite => (
                "magic * * 5 | * ? * | 9 * *",
                "magic * 12 * | * ? * | * 20 *\n\
                magic 7 * 10 | * * * | * * 11\n\
                magic 9 * * | 4 * 8 | * * *",
            ),
            Self::Corner => (
                "magic ? * * | * * 47 | * 63 *",
                "magic * 80 * | * * 56 | ? * *\n\
                magic * * 7 | 13 * * | * ? *\n\
                magic * 5 * | 7 * * | * * ?",
            ),
            Self::Crossing => (
                "magic * * 35 | 50 * ? | 25 * *",
                "magic 12 * * | * ? 13 | 8 * *\n\
                magic * 19 96 | 1 * * | ? * *\n\
                magic 16 3 2 * | * * * 8 | * * * 12 | * * * ?",
            ),
            Self::Givens => (
                "magic 12 5 * | * 9 * | * * *",
                "magic * 1 * | 3 * 7 | * * *\n\
                magic ? 19 96 | 1 * * | * * *",
            ),
            Self::Addition => (
                "magic 12 5 10 | 7 9 11 | 8 13 6",
                "magic 80 10 60 | * 50 * | * * *\n\
                magic 3 * 1 | * 0 * | * * *",
            ),
            Self::GeneralForm => (
                "magic 13 * 11 | * 10 * | * ? *",
                "magic 25 * 22 | * 20 * | * * *\n\
                magic x+3 ? x+1 | * x * | * * *",
            ),
            Self::Combination => (
                "magic 16 * * 13 | * * * * | * * * * | 4 * * ?; sum 34",
                "magic * * * * | * 10 11 * | * 6 ? * | * * * *; sum 34\n\
                magic * 3 2 * | * * * * | * * * * | * 15 ? *; sum 34",
            ),
            Self::Pairs => (
                "magic * 9 * | * * * | * * *; numbers 1..9",
                "magic 8 * * | * * * | * * *; numbers 1..9\n\
                magic * * * | * * * | * * 14; numbers 7..15\n\
                magic 16 * * 13 | * * * 8 | 9 * 7 * | * 15 * *; numbers 1..16",
            ),
            Self::Symmetry => (
                "magic * * * | * * * | * * *; numbers 1..9",
                "magic * * * | * * * | * * *; numbers 7..15\n\
                magic * * * | * * * | * * *; numbers 1 3 5 7 9 11 13 15 17",
            ),
        }
    }
}
