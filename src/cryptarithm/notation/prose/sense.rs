//! The parts of speech of the grammar: what a word, a phrase or a piece of arithmetic means.

use crate::cryptarithm::{
    notation::{clauses::Switch, tokens::Kind},
    puzzle::{Comparison, Property},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// `AB + C = DE`
    Relation,
    /// A letter, a word or an expression of the puzzle.
    Operand,
    /// What may be an operand, or else a name or an ordinary word: `EGGS`, `UKMT`.
    Name,
    Numeral,
    /// A number in words, or one that only counts: "two", the 4 of "4 digits".
    Count,
    /// A word that no table lists.
    Unknown,
    /// A word that says nothing: "the", "please".
    Filler,
    /// A word that could state a condition, and that the grammar has no rule for: "consecutive".
    Risky,

    /// A comma, a colon or a bracket.
    Break,
    And,
    Or,
    Neither,
    If,
    Then,
    /// Any other word between two clauses: "where", "such that".
    Link,
    That,
    /// [`Self::Ask`] at the start of a clause, and [`Self::That`] elsewhere.
    Which,
    Of,
    In,
    To,
    This,
    Between,
    Except,

    /// What may be followed by a number of its own: "Exercise", "Year".
    Title,
    /// What may follow such a number: "marks", "years old".
    Unit,
    Solve,
    /// What follows is to be proved, and is not given.
    Prove,
    /// What follows is an example or a guess, and is not given.
    Suppose,
    Ask,
    HowMany,
    Max,
    Min,

    Is,
    Use,
    Not,
    May,
    Each,
    Once,
    Same,
    Distinct,
    NotNecessarily,
    Repeat,
    NonZero,
    /// "Starts with", "first".
    Leading,
    Carry,
    Base,
    NamedBase(u8),
    Switch(Switch),

    Digit,
    Letter,
    /// "Box", "missing".
    Blank,
    Number,
    Value,
    Solution,
    Calculation,
    Outcome,
    Sum,
    Product,
    Remainder,
    /// Counted from the units.
    Place(u8),

    Property(Property),
    Composite,
    Multiple,
    Divides,
    Compare(Comparison),
    Sign(Kind),
    /// "Twice".
    Times(u8),
    Half,
    /// "Squared".
    Raised(u8),

    Magic,
    /// A row or a column.
    Line,
    Diagonal,
    Centre,
    Integer,
    Positive,
    Consecutive,
}

impl Sense {
    /// Whether one clause may end, and another start, here.
    pub fn parts_clauses(self) -> bool {
        matches!(self, Self::Break | Self::And | Self::If | Self::Then | Self::Link)
    }

    /// Whether it names something in a puzzle, which a condition could be about.
    pub fn is_subject(self) -> bool {
        use Sense::*;
        matches!(
            self,
            Operand
                | Numeral
                | Digit
                | Letter
                | Blank
                | Number
                | Integer
                | Value
                | Outcome
                | Sum
                | Product
                | Line
                | Diagonal
                | Centre
        )
    }
}
