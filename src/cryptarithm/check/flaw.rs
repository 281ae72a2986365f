//! Why the checker refuses a proof.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// By its index in reading order.
    pub deduction: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A carry can be more, or less, than the subject allows.
    CarryRange,
    /// A claim rests on one that the reader was not told.
    Unproved,
    /// A claim that is deduced is kept from the reader.
    Unsaid,
    /// Some digits satisfy what a claim rests on, and belie it.
    DoesNotFollow,
    /// An equation is not that of the column or the operation that it names.
    Misquoted,
    /// A value, a bound or a relation does not follow as it is said to.
    Miscalculated,
    /// The reason given for a failure is not true.
    WrongReason,
    /// A possibility is left out.
    NotExhaustive,
    /// The letters cannot be exchanged.
    NotSymmetric,
    /// What is put forward as a solution is not one, or belongs to another case.
    NoSolution,
    /// The rule names another kind of argument.
    Mislabelled,
    /// A number is too large for the checker's arithmetic, or a claim takes too many tries.
    TooLarge,
    /// A case does not end, goes on after its end, or does not fail where it must.
    Structure,
}

pub type Verdict = Result<(), Flaw>;

pub fn require(holds: bool, otherwise: Flaw) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}
