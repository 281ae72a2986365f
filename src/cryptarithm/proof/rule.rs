//! The table of rules: the name of each technique, and the lesson that teaches it.

use serde::{Deserialize, Serialize};

/// The rungs of the ladder of techniques, from the first to be taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lesson {
    /// Completing a column, and the leading 1.
    Carries,
    /// A letter that is added and written again: zero or nine, and plus one.
    SameLetter,
    Twins,
    Parity,
    Bounds,
    /// Trying the few digits that a column allows.
    Trials,
    Relations,
    Cases,
    PlaceValue,
    Factors,
}

impl Lesson {
    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Carries => "carries",
            Self::SameLetter => "same-letter",
            Self::Twins => "twins",
            Self::Parity => "parity",
            Self::Bounds => "bounds",
            Self::Trials => "trials",
            Self::Relations => "relations",
            Self::Cases => "cases",
            Self::PlaceValue => "place-value",
            Self::Factors => "factors",
        }
    }
}

macro_rules! rules {
    ($($rule:ident $name:literal $lesson:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($rule,)* }

        impl Rule {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            /// The `rule` of a step in JSON. A released name keeps its meaning.
            pub fn name(self) -> &'static str {
                match self { $(Self::$rule => $name,)* }
            }

            /// Nothing for a rule that only opens or closes the reasoning.
            pub fn lesson(self) -> Option<Lesson> {
                use Lesson::*;
                match self { $(Self::$rule => $lesson,)* }
            }
        }
    };
}

rules! {
    Reading "reading" None;
    Given "given" None;
    Census "census" Some(Carries);
    Overflow "overflow-digit" Some(Carries);
    AddUp "add-up" Some(Carries);
    ColumnFails "column-fails" Some(Carries);
    OneDigitLeft "one-digit-left" Some(Carries);
    NoDigitLeft "no-digit-left" Some(Carries);
    WorkOut "work-out" Some(Carries);
    ZeroOrNine "zero-or-nine" Some(SameLetter);
    PlusOne "plus-one" Some(SameLetter);
    Twins "twin-columns" Some(Twins);
    Parity "parity" Some(Parity);
    ZeroOrFive "zero-or-five" Some(Parity);
    CarryCeiling "carry-ceiling" Some(Bounds);
    Squeeze "squeeze" Some(Bounds);
    Size "size" Some(Bounds);
    FewWays "few-ways" Some(Trials);
    Condition "condition" Some(Trials);
    SharedDigits "shared-digits" Some(Trials);
    LastDigitStanding "last-digit-standing" Some(Trials);
    Relation "relation" Some(Relations);
    Substitution "substitution" Some(Relations);
    Combine "combine" Some(Relations);
    Interchangeable "interchangeable-letters" Some(Cases);
    Split "split" Some(Cases);
    Supposition "suppose-and-refute" Some(Cases);
    Greedy "greedy" Some(Cases);
    Outdone "outdone" Some(Cases);
    PlaceValue "place-value" Some(PlaceValue);
    Block "block" Some(PlaceValue);
    DigitTotal "digit-total" Some(PlaceValue);
    TimesOne "times-one" Some(Factors);
    Cancel "cancel" Some(Factors);
    RepeatedDigits "repeated-digits" Some(Factors);
    LastDigits "last-digits" Some(Factors);
    ShortList "short-list" Some(Factors);
    Factors "factors" Some(Factors);
    Divisibility "divisibility" Some(Factors);
    Check "check" None;
    FailedCheck "failed-check" None;
    Answer "answer" None;
    Summary "summary" None;
    Search "search" None;
}

impl Rule {
    /// Whether it takes only arithmetic, or reading what is already there.
    pub fn is_routine(self) -> bool {
        self.lesson().is_none()
            || [Self::AddUp, Self::WorkOut, Self::OneDigitLeft, Self::NoDigitLeft, Self::Relation]
                .contains(&self)
    }
}
