//! The ways in which people reason, a file each. A technique looks at one site of the puzzle and
//! offers steps, each with what it would cost a reader.

mod clause;
mod crowd;
mod given;
mod line;
mod nines;
mod reach;
mod remainder;
mod rule_out;
mod size;
mod symmetry;
mod times_one;
mod trial;
mod twins;

pub use line::{MOST_COMBINATIONS, MOST_TRIES, line_at};
pub use nines::cast_out_nines;
pub use symmetry::interchangeable;
pub use trial::{MOST_LAST_PLACES, trial_at};

use super::board::{Board, State, push_new};
use crate::cryptarithm::{
    proof::{Argument, Clause, Equation, Fact, Quantity},
    puzzle::{Operation, UnknownId},
};

/// The cost of the plainest step. Other costs are judged against it.
pub const STEP: u32 = 10;

/// The most possibilities that a step may list.
pub const MOST_LISTED: usize = 6;

#[derive(Clone, Debug)]
pub struct Offer {
    /// Tells the offers of a site apart, and finds the same one again in another state.
    pub key: u32,
    pub argument: Argument,
    pub findings: Vec<Fact>,
    pub refutes: bool,
    pub cost: u32,
}

impl Offer {
    /// A step that finds nothing is one that refutes.
    fn new(key: u32, argument: Argument, findings: Vec<Fact>, effort: u32) -> Self {
        Self { key, argument, refutes: findings.is_empty(), findings, cost: STEP + effort }
    }
}

/// Whether a step must be within a pupil's reach. That is waived to learn which premises a step,
/// already chosen, can do without.
#[derive(Clone, Copy, PartialEq)]
pub enum Limits {
    Pupil,
    Waived,
}

impl Limits {
    fn allow(self, effort: u32, most: u32) -> bool {
        effort <= most || self == Self::Waived && effort <= 4000
    }
}

pub enum Place {
    Given,
    /// An equation, by its index in [`Board::columns`] unless it is from casting out nines, and
    /// perhaps a column to substitute into it.
    Line {
        start: LineStart,
        using: Option<usize>,
    },
    Twins([usize; 2]),
    Size(usize),
    TimesOne(usize),
    Trial(usize),
    Clause(Clause),
    Digits,
    Symmetry(usize),
}

#[derive(Clone)]
pub enum LineStart {
    Column(usize),
    Nines(usize, Equation),
}

/// Somewhere to look for a step.
pub struct Site {
    pub place: Place,
    /// All that the offers depend on.
    pub quantities: Vec<Quantity>,
    /// Sites of a later tier are looked at only when the earlier ones settle nothing.
    pub tier: u8,
}

impl Site {
    /// Whether it is a column as it stands, with nothing substituted.
    pub fn is_column(&self) -> bool {
        matches!(self.place, Place::Line { start: LineStart::Column(_), using: None })
    }

    /// The offer with this key, or one that says more, now that more is known.
    pub fn pick<'a>(&self, offers: &'a [Offer], key: u32) -> Option<&'a Offer> {
        let refutation = offers.iter().filter(|offer| offer.refutes).min_by_key(|offer| offer.cost);
        let with_key = |key: u32| offers.iter().find(|offer| offer.key == key);
        refutation
            .or_else(|| with_key(key))
            .or_else(|| with_key(line::TABLE).filter(|_| matches!(self.place, Place::Line { .. })))
    }
}

/// Pairs of columns are compared only in puzzles of a size that people would try.
const MOST_COLUMNS_PAIRED: usize = 48;

pub fn sites(board: &Board) -> Vec<Site> {
    let subject = board.subject;
    let mut sites = Vec::new();
    let mut add = |place, quantities, tier| sites.push(Site { place, quantities, tier });
    add(Place::Given, (0..subject.quantity_count()).collect(), 0);
    let of_column = |index: usize| {
        let written = &board.columns[index];
        [&written.unknowns[..], &[written.carry_in, written.carry_in + 1]].concat()
    };
    // From the left, where the reasoning usually starts: the first of two equal offers wins.
    let mut starts: Vec<_> = (0..board.columns.len())
        .rev()
        .map(|index| (LineStart::Column(index), of_column(index)))
        .collect();
    for (index, operation) in subject.breakdown.operations.iter().enumerate() {
        let unknowns = unknowns_of(operation, usize::MAX);
        if times_one::multiplier(operation).is_some() {
            add(Place::TimesOne(index), unknowns.clone(), 0);
        }
        add(Place::Size(index), unknowns.clone(), 0);
        add(Place::Trial(index), unknowns, 0);
        if let Some((equation, _)) = cast_out_nines(board, index) {
            let quantities = equation.quantities();
            starts.push((LineStart::Nines(index, equation), quantities));
        }
    }
    let paired = if board.columns.len() <= MOST_COLUMNS_PAIRED { board.columns.len() } else { 0 };
    for (start, quantities) in starts {
        let own = if let LineStart::Column(index) = start { Some(index) } else { None };
        for other in (0..paired).filter(|&other| own.is_some_and(|own| own != other)) {
            let unknowns = &board.columns[other].unknowns;
            if unknowns.len() <= 5
                && unknowns.iter().filter(|unknown| quantities.contains(unknown)).count() >= 2
            {
                let mut both = quantities.clone();
                of_column(other).into_iter().for_each(|quantity| push_new(&mut both, quantity));
                add(Place::Line { start: start.clone(), using: Some(other) }, both, 1);
            }
            if let Some(own) = own
                .filter(|&own| own > other && twins::results_differ(board, [other, own]).is_some())
            {
                add(
                    Place::Twins([other, own]),
                    vec![board.columns[other].carry_in, board.columns[own].carry_in],
                    0,
                );
            }
        }
        add(Place::Line { start, using: None }, quantities, u8::from(own.is_none()));
    }
    for (clause, unknowns) in clause::clauses(subject) {
        add(Place::Clause(clause), unknowns, 0);
    }
    add(Place::Digits, (0..subject.unknown_count()).collect(), 0);
    for group in 0..board.groups.len() {
        add(Place::Symmetry(group), Vec::new(), 2);
    }
    sites
}

/// Those in the last `places` places of each number.
pub fn unknowns_of(operation: &Operation, places: usize) -> Vec<UnknownId> {
    let mut unknowns = Vec::new();
    operation
        .numbers()
        .flat_map(|number| number.iter().take(places))
        .filter_map(|place| place.unknown())
        .for_each(|unknown| push_new(&mut unknowns, unknown));
    unknowns
}

/// The steps that a site offers. Each of them narrows something, or refutes.
pub fn offers(board: &Board, state: &State, site: &Site, limits: Limits) -> Vec<Offer> {
    let mut offers = Vec::new();
    match &site.place {
        Place::Given => offers.extend(given::offer(board, state)),
        Place::Line { start, using } => {
            line::offer(board, state, start, *using, limits, &mut offers)
        }
        Place::Twins(columns) => offers.extend(twins::offer(board, state, *columns)),
        Place::Size(operation) => size::offer(board, state, *operation, &mut offers),
        Place::TimesOne(operation) => offers.extend(times_one::offer(board, state, *operation)),
        Place::Trial(operation) => trial::offer(board, state, *operation, limits, &mut offers),
        Place::Clause(clause) => {
            offers.extend(clause::offer(board, state, *clause, &site.quantities))
        }
        Place::Digits => crowd::offer(board, state, &mut offers),
        Place::Symmetry(group) => {
            return symmetry::offer(board, state, *group).into_iter().collect();
        }
    }
    offers.retain(|offer| offer.refutes || !offer.findings.iter().all(|fact| state.holds(fact)));
    offers
}
