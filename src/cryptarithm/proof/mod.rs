//! Facts, steps and cases, as data. A step holds its evidence, and no prose.

mod subject;
mod values;

pub use subject::{Column, Quantity, Subject};
pub use values::Values;

use super::puzzle::{Cryptarithm, Fault, UnknownId, WordId};

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    /// Digits that are taken for granted: a player's, when the proof is a hint.
    pub granted: Vec<Fact>,
    /// What the rules, and the granted digits, leave to each quantity before the first step.
    pub start: Vec<Values>,
    pub steps: Vec<Step>,
}

/// The quantity is one of the values. With no value, it is a contradiction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub quantity: Quantity,
    pub values: Values,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub argument: Argument,
    /// All that the argument may use, beside the puzzle's rules.
    pub premises: Vec<Fact>,
    /// What follows from the argument. None, with `refutes`.
    pub findings: Vec<Fact>,
    /// The argument shows that the premises cannot all hold.
    pub refutes: bool,
    /// Each quantity that changes, once the findings and their routine consequences are written
    /// down: a known digit is taken, and a column whose digits are all known shows its carries.
    pub changes: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub assumptions: Vec<Fact>,
    /// As for [`Step::changes`].
    pub changes: Vec<Fact>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// Says how the puzzle is read, and finds nothing.
    Reading(Reading),
    /// What the clauses state: `S=8`, `O even`, `no carry`.
    Given,
    /// These letters can be exchanged, so they are taken in ascending order from here on.
    Interchangeable(Vec<UnknownId>),
    /// States what casting out nines leaves of an operation, for later steps to use.
    Nines {
        operation: usize,
        equation: Equation,
        uses_digit_total: bool,
    },
    /// Reasoning on one small equation, usually a column.
    Line(Line, Way),
    /// Two columns add the same digits: their carries are equal just when their results are.
    Twins([Column; 2]),
    /// Even at its greatest, one side of an operation stays below the other at its least.
    Size {
        operation: usize,
        supposed: Option<Fact>,
        left_is_smaller: bool,
        numbers: [Vec<Vec<i64>>; 2],
    },
    /// A number that is not 0, times one digit, gives that number again.
    TimesOne {
        operation: usize,
    },
    /// An operation worked out in full, or on its last places, for each of a few digits.
    Trial {
        operation: usize,
        last_places: Option<usize>,
        fits: Table,
    },
    /// A clause that is tested for each digit of the one unknown that it has left, if any.
    Clause(Clause),
    /// These letters need as many digits as they have between them, or more.
    Crowd {
        letters: Vec<UnknownId>,
        digits: Values,
    },
    /// These letters use up all their digits, and only one of them can take this one.
    LastPlace {
        letters: Vec<UnknownId>,
        digit: i32,
    },
    /// One value is supposed, and fails so soon that its steps are told as a single one.
    Suppose(Box<Case>),
    /// No value is left for this quantity.
    Exhausted(Quantity),
    Split {
        basis: Basis,
        cases: Vec<Case>,
    },
    /// Every way to fill in what is left, each of them a solution.
    Solved(Vec<Vec<u8>>),
    /// The only digits left break a rule.
    Rejected(Vec<u8>, Fault),
    /// The question's letters are all known, and this solution shows that the case does occur.
    Answered(Vec<u8>),
    /// What is to be greatest or least can reach only `bound`, and another case reaches `best`.
    Outdone {
        bound: i64,
        best: i64,
    },
    /// The reasoning stops, and the search lists the rest.
    LeftToSearch(Obstacle),
    /// Gathers the cases: how many solutions they found, counting each order of exchanged letters.
    Summary {
        solutions: u64,
    },
}

/// Why the cases of a split are all the cases.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// They are the values of this quantity.
    Values(Quantity),
    /// They are the ways in which a line holds.
    Line(Line),
    /// They are the ways in which the last places of an operation come out right.
    Ending { operation: usize, last_places: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// A subtraction is read as a sum, or a division as a product: this operation is the first.
    Reversed(usize),
    /// The base is not ten.
    Base,
    /// Both sides are sums, so a carry is the difference of theirs.
    NetCarry,
    /// Blanks have names.
    Blanks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    Property(usize),
    Relation(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    ManySolutions,
    ManyCases,
}

/// A column, or what casting out nines leaves, with the known values put in.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub source: Source,
    pub substitution: Option<Substitution>,
    pub equation: Equation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Column(Column),
    Nines { operation: usize },
}

/// A letter is replaced by what another column, whose carries are known, says that it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Substitution {
    pub letter: UnknownId,
    pub column: Column,
    pub relation: Equation,
}

/// The terms and the constant total 0, or a multiple of the modulus.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Equation {
    pub terms: Vec<Term>,
    pub constant: i32,
    pub modulus: Option<i32>,
}

/// A term stands on the left of its equation when its coefficient is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub coefficient: i32,
    pub quantity: Quantity,
    pub times: Option<Quantity>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Way {
    /// These are all the ways in which the line holds.
    Table(Table),
    /// Even at its greatest, one side stays below the other at its least. The values that make
    /// them so are given for the left, then for the right.
    Reach { supposed: Option<Fact>, left_is_smaller: bool, values: [Vec<(Quantity, i32)>; 2] },
    /// Both sides leave the same remainder by this divisor.
    Remainder(i32),
    /// The line cannot hold.
    Miss(Miss),
    /// Each of these values would make the line fail.
    RuleOut(Vec<Attempt>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub quantity: Quantity,
    pub value: i32,
    pub miss: Miss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// Two letters would be the same digit.
    Same(UnknownId, UnknownId),
    /// A quantity would have a value that it cannot have.
    Needs(Quantity, i32),
    NoFit,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    pub quantities: Vec<Quantity>,
    pub rows: Vec<Vec<i32>>,
}

impl Fact {
    pub fn is(quantity: Quantity, value: i32) -> Self {
        Self { quantity, values: Values::only(value) }
    }
}

impl Table {
    /// Whether two rows differ only by the order of terms that have the same coefficient.
    pub fn is_reordering(&self, equation: &Equation, a: &[i32], b: &[i32]) -> bool {
        let weight = |index: usize| {
            let mut terms =
                equation.terms.iter().filter(|term| term.quantity == self.quantities[index]);
            terms
                .next()
                .filter(|_| equation.terms.iter().all(|term| term.times.is_none()))
                .map(|term| term.coefficient)
        };
        let copies = |row: &[i32], of: usize| {
            (0..row.len())
                .filter(|&index| weight(index) == weight(of) && row[index] == a[of])
                .count()
        };
        (0..a.len()).all(|index| weight(index).is_some() && copies(a, index) == copies(b, index))
    }
}

impl Clause {
    pub fn words(self, puzzle: &Cryptarithm) -> Vec<WordId> {
        match self {
            Self::Property(index) => puzzle.properties[index].words(),
            Self::Relation(index) => puzzle.words_of_relation(index),
        }
    }

    /// True as well when a value is too large to tell.
    pub fn may_hold(self, puzzle: &Cryptarithm, digits: &[u8]) -> bool {
        match self {
            Self::Property(index) => {
                matches!(puzzle.verify_property(index, digits), Ok(()) | Err(Fault::TooLarge))
            }
            Self::Relation(index) => {
                matches!(puzzle.verify_relation(index, digits), Ok(()) | Err(Fault::TooLarge))
            }
        }
    }
}

impl Argument {
    /// The solutions that the step shows.
    pub fn solutions(&self) -> &[Vec<u8>] {
        match self {
            Self::Solved(solutions) => solutions,
            Self::Answered(solution) => std::slice::from_ref(solution),
            _ => &[],
        }
    }

    pub fn line(&self) -> Option<&Line> {
        match self {
            Self::Line(line, _) | Self::Split { basis: Basis::Line(line), .. } => Some(line),
            _ => None,
        }
    }
}

impl Step {
    /// A step that cites nothing and finds nothing.
    pub fn remark(argument: Argument) -> Self {
        Self {
            argument,
            premises: Vec::new(),
            findings: Vec::new(),
            refutes: false,
            changes: Vec::new(),
        }
    }

    /// The steps that a supposition goes through, which are not steps of their own.
    pub fn links(&self) -> &[Self] {
        match &self.argument {
            Argument::Suppose(case) => &case.steps,
            _ => &[],
        }
    }

    pub fn cases(&self) -> &[Case] {
        match &self.argument {
            Argument::Split { cases, .. } => cases,
            _ => &[],
        }
    }
}

/// Every step at any depth, in reading order.
pub fn in_order(steps: &[Step]) -> Vec<&Step> {
    let mut all = Vec::new();
    for step in steps {
        all.push(step);
        step.cases().iter().for_each(|case| all.extend(in_order(&case.steps)));
    }
    all
}

impl Proof {
    /// The proof that proves nothing, and says so.
    pub fn left_to_search(granted: Vec<Fact>, start: Vec<Values>, obstacle: Obstacle) -> Self {
        Self { granted, start, steps: vec![Step::remark(Argument::LeftToSearch(obstacle))] }
    }

    pub fn is_complete(&self) -> bool {
        !in_order(&self.steps).iter().any(|step| matches!(step.argument, Argument::LeftToSearch(_)))
    }

    /// The ends of the tree of cases: 1 without a split.
    pub fn branches(&self) -> usize {
        1 + in_order(&self.steps)
            .iter()
            .map(|step| step.cases().len().saturating_sub(1))
            .sum::<usize>()
    }
}
