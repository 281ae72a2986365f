//! The evidence of the two commonest arguments: trying values, and bounding the sides.

use std::rc::Rc;

use smallvec::SmallVec;

use super::equation::{Factor, Line, Side};
use crate::cryptarithm::proof::{Fact, Letter, Quantity, Way};

/// Values for some letters, carries or blocks.
pub type Choice = SmallVec<[(Factor, i64); 3]>;

/// Every possibility for a line, each tried in turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub line: Rc<Line>,
    pub basis: Basis,
    pub trials: Vec<Trial>,
}

/// Why the trials are all the possibilities.
#[derive(Clone, Debug, PartialEq)]
pub enum Basis {
    /// They are all the values of these quantities. With none, the line is simply worked out.
    Values(SmallVec<[Quantity; 4]>),
    /// This number, times another, makes a known product: it is one of its divisors.
    Divisors { number: Factor, product: i64 },
    /// One of these numbers is a multiple of the divisor.
    Multiples { numbers: Vec<Factor>, divisor: i64 },
    /// This number is a square, a cube or a higher power.
    Powers { number: Factor, exponent: u32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub tried: Choice,
    /// What the line then gives, in order: a digit and its carry, say.
    pub forced: Choice,
    /// The ways to go on, each with the values tried and forced. There are several only when two
    /// letters are left, with a known total or difference.
    pub verdict: Result<SmallVec<[Way; 1]>, Failure>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// All is known, and the line is false.
    Wrong,
    /// The quantity would have a value that it cannot have.
    Excluded(Quantity, i64),
    Same(Letter, Letter),
    /// The last number tried or forced does not go in its places.
    Misfit(Misfit),
    TooFar(Box<Bounds>),
    /// The sides cannot leave the same remainder by this number.
    Remainder(i64),
    /// Two letters are left, and no two of their digits have the total or the difference needed.
    NoPair(Letter, Letter),
    /// Of two interchangeable letters, the one that was taken to be the smaller would not be.
    OutOfOrder([Letter; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It is negative, or has too many digits.
    Length,
    /// A digit differs from the one that is known in its place.
    Digit,
}

/// One side of a line, even at its greatest, stays below the other at its least.
#[derive(Clone, Debug, PartialEq)]
pub struct Bounds {
    pub smaller: Side,
    /// The values that this rules out. Without them, the line cannot hold at all.
    pub supposed: Option<Fact>,
    /// The value given to each unknown factor of the smaller side, which makes it greatest.
    pub greatest: Vec<(Factor, i64)>,
    /// The same for the other side, which they make least.
    pub least: Vec<(Factor, i64)>,
    /// What keeps those factors from going further.
    pub limits: Vec<Fact>,
}

impl Bounds {
    pub fn ends(&self, side: Side) -> &[(Factor, i64)] {
        if side == self.smaller { &self.greatest } else { &self.least }
    }
}

impl Trial {
    pub fn has_pair(&self) -> bool {
        // Each number that is placed gives at least one value, unless it is a block.
        let may_have = |way: &Way| {
            way.len() >= 2 + self.tried.len() + self.forced.len()
                || self.tried.iter().chain(&self.forced).any(|placed| placed.0.single().is_none())
        };
        matches!(&self.verdict, Ok(ways) if may_have(&ways[0]) && self.pair(&ways[0]).next().is_some())
    }

    /// The letters of one of its ways that are neither tried nor forced: two, or none.
    pub fn pair<'a>(&'a self, way: &'a Way) -> impl Iterator<Item = Quantity> + 'a {
        let placed =
            self.tried.iter().chain(&self.forced).flat_map(|(factor, _)| factor.quantities());
        way.iter()
            .map(|each| each.0)
            .filter(move |&quantity| placed.clone().all(|own| own != quantity))
    }
}

impl Listing {
    pub fn ways(&self) -> impl Iterator<Item = &Way> {
        self.trials.iter().flat_map(|trial| trial.verdict.iter().flatten())
    }

    /// The trials, with those together that only put the same digits in another order, as
    /// 5 + 7 and 7 + 5 do.
    pub fn groups(&self) -> Vec<SmallVec<[&Trial; 2]>> {
        let reordering = match &self.basis {
            Basis::Values(quantities) => Reordering::new(&self.line, quantities),
            Basis::Divisors { .. } | Basis::Multiples { .. } | Basis::Powers { .. } => None,
        };
        let (mut groups, mut keys) =
            (Vec::<SmallVec<_>>::with_capacity(self.trials.len()), Vec::new());
        for trial in &self.trials {
            let values = trial.tried.iter().map(|tried| tried.1);
            let group = reordering.as_ref().map_or(groups.len(), |it| it.group(values, &mut keys));
            groups.resize_with(groups.len().max(group + 1), SmallVec::new);
            groups[group].push(trial);
        }
        groups
    }
}

/// Tells which choices give the same digits to the letters that a line adds equally often.
pub struct Reordering {
    /// For each quantity, the first of those that it can be exchanged with.
    classes: SmallVec<[usize; 4]>,
}

/// The values of a choice, in an order that forgets the exchanges.
pub type Key = SmallVec<[(usize, i64); 4]>;

impl Reordering {
    /// Nothing where order always matters.
    pub fn new(line: &Line, quantities: &[Quantity]) -> Option<Self> {
        let equation = line.equation().filter(|it| quantities.len() > 1 && it.is_linear())?;
        let weights: SmallVec<[_; 4]> =
            quantities.iter().map(|it| it.is_letter().then(|| equation.coefficient(*it))).collect();
        let class = |own: usize| {
            (0..own)
                .find(|&other| weights[own].is_some() && weights[other] == weights[own])
                .unwrap_or(own)
        };
        let classes: SmallVec<_> = (0..quantities.len()).map(class).collect();
        classes.iter().enumerate().any(|(own, &class)| own != class).then_some(Self { classes })
    }

    /// The index of a choice's group among those met so far, which it joins if it is new.
    pub fn group(&self, values: impl Iterator<Item = i64>, met: &mut Vec<Key>) -> usize {
        let mut key: Key = self.classes.iter().copied().zip(values).collect();
        key.sort_unstable();
        met.iter().position(|known| *known == key).unwrap_or_else(|| {
            met.push(key);
            met.len() - 1
        })
    }
}
