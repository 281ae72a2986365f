//! The table of rules: all that is known of a technique, other than how it is found and told.

use serde::{Deserialize, Serialize};

use crate::{explanation::Grade, language::Lang, text::techniques as say};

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

/// What a deduction must hold, or do, to go by the name of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Reading,
    Given,
    FreeDigits,
    Column,
    /// Any line of the puzzle, a clause, or a relation that was found.
    Line,
    Whole,
    LastPlaces,
    Clause,
    Bound,
    Remainder,
    Twins,
    Order,
    Algebra,
    Factors,
    Exchange,
    Cases,
    BestDigit,
    Outdone,
    Solution,
    Fault,
    Answer,
    Summary,
    Search,
}

/// What it takes to follow a step, before its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    None,
    /// Only arithmetic, or reading off a list.
    Routine,
    /// An idea with a name, which is recognised and need not be worked through.
    Named,
    Worked,
}

/// How a rule is taught.
pub struct Teaching {
    pub lesson: Lesson,
    /// The first grade at which a puzzle may need it.
    pub grade: Grade,
    pub title: fn(Lang) -> &'static str,
    pub why: fn(Lang) -> &'static str,
}

macro_rules! rules {
    ($($rule:ident $name:literal $mark:ident $effort:ident
        $([$lesson:ident $grade:ident $title:ident $why:ident])?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Rule { $($rule,)* }

        impl Rule {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            /// The `rule` of a step in JSON. A released name keeps its meaning.
            pub fn name(self) -> &'static str {
                match self { $(Self::$rule => $name,)* }
            }

            pub fn mark(self) -> Mark {
                match self { $(Self::$rule => Mark::$mark,)* }
            }

            pub fn effort(self) -> Effort {
                match self { $(Self::$rule => Effort::$effort,)* }
            }

            /// Nothing for a rule that only opens or closes the reasoning.
            pub fn teaching(self) -> Option<Teaching> {
                match self {
                    $(Self::$rule => None$(.or(Some(Teaching {
                        lesson: Lesson::$lesson,
                        grade: Grade::$grade,
                        title: say::$title,
                        why: say::$why,
                    })))?,)*
                }
            }
        }
    };
}

rules! {
    Reading "reading" Reading None;
    Given "given" Given None;
    Census "census" FreeDigits None [Carries Easy census census_why];
    Overflow "overflow-digit" Bound None [Carries Easy overflow overflow_why];
    RollOver "roll-over" Column None [Carries Easy roll_over roll_over_why];
    AddUp "add-up" Column Routine [Carries Easy add_up add_up_why];
    ColumnFails "column-fails" Column Named [Carries Easy column_fails column_fails_why];
    OneDigitLeft "one-digit-left" FreeDigits Routine [Carries Easy one_digit_left one_digit_left_why];
    NoDigitLeft "no-digit-left" FreeDigits Routine [Carries Easy no_digit_left no_digit_left_why];
    WorkOut "work-out" Line Routine [Carries Easy work_out work_out_why];
    ZeroOrNine "zero-or-nine" Column Named [SameLetter Easy zero_or_nine zero_or_nine_why];
    PlusOne "plus-one" Column Named [SameLetter Easy plus_one plus_one_why];
    Twins "twin-columns" Twins Named [Twins Easy twins twins_why];
    Parity "parity" Remainder Named [Parity Easy parity parity_why];
    ZeroOrFive "zero-or-five" Remainder Named [Parity Easy zero_or_five zero_or_five_why];
    CarryCeiling "carry-ceiling" Line Worked [Bounds Easy carry_ceiling carry_ceiling_why];
    Squeeze "squeeze" Line Worked [Bounds Easy squeeze squeeze_why];
    Size "size" Bound Worked [Bounds Easy size size_why];
    FewWays "few-ways" Line Worked [Trials Easy few_ways few_ways_why];
    Condition "condition" Clause Worked [Trials Easy condition condition_why];
    SharedDigits "shared-digits" FreeDigits Worked [Trials Medium shared_digits shared_digits_why];
    LastDigitStanding "last-digit-standing" FreeDigits Worked [Trials Medium last_digit_standing last_digit_standing_why];
    Relation "relation" Column Routine [Relations Easy relation relation_why];
    Substitution "substitution" Algebra Named [Relations Medium substitution substitution_why];
    Order "order-of-letters" Order Named [Relations Medium order order_why];
    Combine "combine" Algebra Worked [Relations Hard combine combine_why];
    Interchangeable "interchangeable-letters" Exchange Routine [Cases Medium interchangeable interchangeable_why];
    Split "split" Cases Named [Cases Medium split split_why];
    Supposition "suppose-and-refute" Cases Named [Cases Medium supposition supposition_why];
    Greedy "greedy" BestDigit Routine [Cases Medium greedy greedy_why];
    Outdone "outdone" Outdone Named [Cases Medium outdone outdone_why];
    PlaceValue "place-value" Algebra Worked [PlaceValue Medium place_value place_value_why];
    Block "block" Algebra Worked [PlaceValue Medium block block_why];
    DigitTotal "digit-total" Algebra Worked [PlaceValue Hard digit_total digit_total_why];
    TimesOne "times-one" Algebra Named [Factors Medium times_one times_one_why];
    Cancel "cancel" Algebra Named [Factors Medium cancel cancel_why];
    RepeatedDigits "repeated-digits" Algebra Named [Factors Medium repeated_digits repeated_digits_why];
    LastDigits "last-digits" LastPlaces Worked [Factors Medium last_digits last_digits_why];
    RowLength "row-length" Line Named [Factors Medium row_length row_length_why];
    SameStart "same-start" Whole Named [Factors Medium same_start same_start_why];
    ShortList "short-list" Line Worked [Factors Medium short_list short_list_why];
    Factors "factors" Factors Named [Factors Medium factors factors_why];
    Divisibility "divisibility" Remainder Named [Factors Medium divisibility divisibility_why];
    Check "check" Solution None;
    FailedCheck "failed-check" Fault Worked;
    Answer "answer" Answer Named;
    Summary "summary" Summary None;
    Search "search" Search None;
}

impl Rule {
    pub fn lesson(self) -> Option<Lesson> {
        self.teaching().map(|it| it.lesson)
    }

    /// Whether it takes only arithmetic, or reading what is already there.
    pub fn is_routine(self) -> bool {
        self.lesson().is_none_or(|it| self.effort() == Effort::Routine && it != Lesson::Cases)
    }
}
