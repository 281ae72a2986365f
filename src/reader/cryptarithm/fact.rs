//! What a clause says of a cryptarithm. Letters, words and formulas are as the notation writes them.

use crate::{
    cryptarithm::{
        notation::{Keyword, Switch, statements::Statements},
        puzzle::{Comparison, DigitSet, Extreme, Property},
    },
    reader::choices::Wanted,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// It was typed in the notation.
    Plain(Statements),
    /// At least one of these holds.
    Holds(Vec<Test>),
    On(Switch),
    /// A usual rule, which matters only if another clause lifts it.
    Off(Switch),
    /// Of one unknown, or of them all.
    Digits(Option<String>, DigitSet),
    /// Two letters differ, even if others need not.
    Differ(String, String),
    /// Letters are named and said to be digits, as in algebra, where two of them may be equal.
    AreDigits,
    /// The blanks differ from each other, but not from the printed digits.
    BlanksDiffer,
    BlanksMayRepeat,
    /// As many digits are offered as there are blanks, so each is used unless they may repeat.
    UsesAll,
    /// A word is a number of the problem, and does not start with 0.
    Number(String),
    Base(usize),
    UnknownBase,
    /// "Make EF as large as possible."
    Aim(Extreme, String),
    Question(Keyword, String),
    /// A letter or a word is asked for, which every solution shows anyway.
    Shown(String),
    /// A word is brought in as "the four-digit number ABCD".
    Introduced(String),
    /// "What is that number?" asks for such a word, if there is only one.
    ThatNumber,
    Wants(Wanted),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    Compare(String, Comparison, String),
    /// With whether the property is denied.
    Has(String, Property, bool),
}
