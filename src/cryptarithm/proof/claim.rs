//! One thing that a reader is told. The checker evaluates each, and the wording only renders it.

use super::{
    clause::Clause,
    formula::{Atom, Formula, Link},
    quantity::{Carry, Column, Letter, Quantity, Way},
    values::{Fact, Values},
};
use crate::cryptarithm::puzzle::Ground;

/// The rank of a claim among those that still stand: a case or a trial gives its ranks back.
pub type ClaimId = usize;

#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Claim {
    pub says: Says,
    pub warrant: Warrant,
    /// All that it may assume. Those of earlier steps are recalled to the reader.
    pub rests_on: Vec<ClaimId>,
    pub voice: Voice,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Says {
    /// "E = 5", "E is at most 6", "nothing is carried".
    Among(Fact),
    Compare(Formula, Link, Formula),
    Bound(Bound),
    Beyond(Beyond),
    /// With one of these carries, the total of the column is at least, or at most, the limit.
    ToCarry {
        carried: Fact,
        total: Formula,
        is_high: bool,
        limit: i64,
    },
    /// One of the formulas has one of the values.
    OneOf(Vec<Formula>, Vec<Atom>),
    /// One of the formulas is a multiple of this prime.
    OneIsMultiple(Vec<Formula>, i64),
    Divides(Formula, Atom),
    /// They have no common factor.
    Coprime([i64; 2]),
    Length(Atom, usize),
    /// The first word has more places than the second.
    Longer([Atom; 2]),
    /// The two words begin with these places.
    StartAlike([Atom; 2], Atom),
    /// The only calculations that a side of a line can be.
    Ways(Formula, Vec<Calculation>),
    /// The possibilities that are left, each of which will be a case.
    Cases(Vec<Way>),
    Trial(Trial),
    /// Two columns add the same digits and write these: their carries are equal just when those are.
    Twins {
        columns: [Column; 2],
        added: Formula,
        results: [Atom; 2],
    },
    /// The letters have only these digits between them.
    Share(Vec<Letter>, Values),
    /// Letters that are found have these digits.
    Taken(Values),
    /// The digits that are allowed and not taken.
    Free(Values),
    Barred(Values),
    NoLeadingZero,
    Ascending(Vec<Letter>),
    /// What the puzzle states of single digits.
    Stated(Ground),
    NoCarry,
    Clause(Clause),
    /// With these digits, the clause holds, fails, or is too large to judge.
    Judged {
        clause: Clause,
        digits: Vec<u8>,
        holds: Option<bool>,
    },
    /// The carry has a letter from here on.
    Names(Carry),
    /// What was supposed cannot be.
    Clash(Clash),
}

/// "`S + 1 + carry` is at most `9 + 1 + 1 = 11`".
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Bound {
    pub of: Formula,
    pub is_high: bool,
    pub worked: Formula,
    pub total: Formula,
}

/// "`125 × 8 = 1000` is too long for `BUG`".
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Beyond {
    pub worked: Formula,
    pub total: Formula,
    pub is_over: bool,
    pub other: Formula,
    /// The number of digits shows it.
    pub is_by_length: bool,
    /// It is the nearest that a side can come, and not its one value.
    pub is_nearest: bool,
}

/// `7 + 5 = 12`, with each way to give the letters those digits.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Calculation {
    pub ways: Vec<Way>,
    pub left: Formula,
    pub right: Formula,
}

/// What follows from a supposition. It fails if its last claim is a clash.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Trial {
    pub tried: Vec<Claim>,
    pub claims: Vec<Claim>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Clash {
    /// The claims before it are enough.
    Evident,
    /// Those that it rests on, and that have not been said, contradict the last.
    Against,
    /// The first letter would have the digit of the second.
    Like(Letter, Letter),
    /// The last digit is one of those tried, whichever their order.
    Again,
    /// The last total is not this, or does not end so.
    Misses(Link, Formula),
    /// This is what the line would say.
    Untrue(Formula, Link, Formula),
    /// The last number does not go in this word. With no word, it is the one that has just been named.
    Misfit(Option<Formula>),
    /// The last number has more digits than its word.
    TooLong,
    /// The letters of the line have these digits at most, and no choice of them will do.
    NoChoice(Vec<Letter>, Values),
    NoDigit(Letter),
    /// There are more letters than digits for them.
    Crowded,
    /// The trials that are folded under the step, this many, all fail.
    EachTrial(usize),
}

/// Why a claim is true.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Warrant {
    /// It can be read off the puzzle, its rules, or the digits found.
    Puzzle,
    /// It is this line, with known values put in.
    Line(Source),
    Supposed,
    /// No values satisfy the claims that it rests on and belie it.
    Follows,
    /// A bound that the digits of its letters cannot pass, whatever any line says.
    Digits,
    /// It is this claim again, with known values put in and like terms gathered.
    Restates(ClaimId),
    /// Equations, each times a number, added up and divided. With none, it is an identity.
    Sum {
        times: Vec<(ClaimId, i64)>,
        divisor: i64,
    },
    /// An equation, divided by a number and by a factor that is not 0.
    Cancelled {
        equation: ClaimId,
        factor: Formula,
        divisor: i64,
    },
    /// An equation makes a product a known number, or a multiple of one.
    Factors(ClaimId),
    /// A product starts as one of its factors does, which bounds the other.
    SameStart {
        equation: ClaimId,
        alike: ClaimId,
    },
    /// All the columns of a sum, added up.
    Columns(usize),
    /// Letters that share as many digits use them all.
    AllDigits(ClaimId),
    /// The test for a divisor of what a property names.
    Test(usize, DivisibilityTest),
}

/// A line of an operation, which is named by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    Column(Column),
    /// The column of a subtraction, as it is written.
    Difference(Column),
    Whole(usize),
    /// This many last places.
    Ending(usize, usize),
    /// The total of its carries.
    Carries(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DivisibilityTest {
    LastPlaces(usize),
    DigitSum,
    AlternatingSum,
}

/// The part that a claim plays in its step. It chooses the words that bring it in, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Voice {
    /// It stands on the board. Nothing that is deduced may go unsaid.
    Unsaid,
    /// A line that is only named: "Tens:".
    Heading,
    Quote,
    /// "As …", before the first claim that rests on it.
    Reason,
    Plain,
    So,
    But,
    /// What is tried, or supposed first.
    Try,
    /// A trial that goes under the step.
    Folded,
    Told,
    /// "Put … for …".
    Put,
    Becomes,
    PlaceValue,
    Repeats,
    /// It is brought in by what was done to get it: "Add the two", "Divide by 2".
    Worked,
}

impl Says {
    /// What it says of one letter or carry.
    pub fn fact(&self) -> Option<Fact> {
        match self {
            Self::Among(fact) => Some(*fact),
            Self::Bound(Bound { of, is_high, total, .. }) => {
                let Atom::Number(total) = *total.lone()? else { return None };
                let values =
                    if *is_high { Values::at_most(total) } else { Values::at_least(total) };
                Some(Fact::new(of.lone_unknown()?, values))
            }
            _ => None,
        }
    }

    /// The letter or carry that it gives a value to.
    pub fn found(&self) -> Option<(Quantity, i64)> {
        let Self::Among(Fact { quantity, values }) = self else { return None };
        Some((*quantity, values.single()?))
    }

    pub fn formulas(&self) -> Vec<&Formula> {
        match self {
            Self::Compare(left, _, right) => vec![left, right],
            Self::Bound(Bound { of, .. })
            | Self::Beyond(Beyond { other: of, .. })
            | Self::ToCarry { total: of, .. }
            | Self::Divides(of, _) => vec![of],
            Self::OneOf(formulas, _) | Self::OneIsMultiple(formulas, _) => {
                formulas.iter().collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Claim {
    pub fn source(&self) -> Option<Source> {
        if let Warrant::Line(source) = self.warrant { Some(source) } else { None }
    }

    pub fn trial(&self) -> Option<&Trial> {
        if let Says::Trial(trial) = &self.says { Some(trial) } else { None }
    }

    /// Itself, then the claims of its trial.
    pub fn with_inner(&self) -> impl Iterator<Item = &Self> {
        let inner = self.trial().into_iter().flat_map(|it| it.tried.iter().chain(&it.claims));
        [self].into_iter().chain(inner)
    }
}

impl Trial {
    pub fn fails(&self) -> bool {
        self.claims.last().is_some_and(|last| matches!(last.says, Says::Clash(_)))
    }
}

impl Source {
    pub fn column(self) -> Option<Column> {
        if let Self::Column(column) | Self::Difference(column) = self { Some(column) } else { None }
    }

    pub fn operation(self) -> usize {
        match self {
            Self::Column(column) | Self::Difference(column) => column.operation,
            Self::Whole(operation) | Self::Ending(operation, _) | Self::Carries(operation) => {
                operation
            }
        }
    }
}
