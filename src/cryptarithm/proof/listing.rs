//! The evidence of the two commonest arguments: trying values, and bounding the sides.

use std::rc::Rc;

use smallvec::SmallVec;

use super::{
    equation::{Factor, Line, Side},
    quantity::{Letter, Quantity},
    values::Fact,
};

/// Values for some letters, carries or blocks.
pub type Choice = SmallVec<[(Factor, i64); 2]>;

/// Values for some letters or carries.
pub type Way = SmallVec<[(Quantity, i64); 4]>;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It is negative, or has too many digits.
    Length,
    /// A digit differs from the one in this place, counted from the units.
    Place(usize),
    /// This letter would stand for two digits.
    Twice(Letter),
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

impl Trial {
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
        let mut groups: Vec<SmallVec<[&Trial; 2]>> = Vec::new();
        let mut keys = Vec::new();
        for trial in &self.trials {
            let tried = trial.tried.iter().map(|(factor, value)| (factor.single(), *value));
            let key = reordering_key(&self.line, tried);
            match keys.iter().position(|known| key.is_some() && *known == key) {
                Some(index) => groups[index].push(trial),
                None => {
                    keys.push(key);
                    groups.push(SmallVec::from_slice(&[trial]));
                }
            }
        }
        groups
    }
}

/// The same for two choices just when they give the same digits to the letters that a line adds
/// equally often. Nothing where order matters.
pub fn reordering_key(
    line: &Line,
    tried: impl ExactSizeIterator<Item = (Option<Quantity>, i64)>,
) -> Option<SmallVec<[(i64, i64); 4]>> {
    let equation = line.equation().filter(|equation| tried.len() > 1 && equation.is_linear())?;
    let weight = |quantity: Quantity| match quantity {
        Quantity::Letter(_) => equation.coefficient(quantity),
        Quantity::Carry(_) | Quantity::CarryTotal(_) => i64::MIN + quantity.index() as i64,
    };
    let mut key: SmallVec<[_; 4]> =
        tried.map(|(quantity, value)| Some((weight(quantity?), value))).collect::<Option<_>>()?;
    key.sort_unstable();
    Some(key)
}
