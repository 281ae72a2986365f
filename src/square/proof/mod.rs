//! Reasoning about a square, as data.

mod board;
mod calculation;
mod relation;

pub use board::Board;
pub use calculation::{Calculation, Expression, Term};
pub use relation::Relation;

use super::puzzle::{Condition, Line, Number, Slot, Square, Value};

/// A reason for which some slots are tied together.
#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    /// The line comes to the magic sum.
    Line(Line),
    /// The rows hold all the listed numbers.
    Total,
    /// The magic sum is three times the centre.
    Centre,
    /// The centre is the mean of this cell and the opposite one.
    Opposite(Slot),
    /// This corner is the mean of the two edge cells that do not touch it.
    Corner(Slot),
    /// Two lines that share a cell have equal remainders.
    Crossing(Line, Line),
    /// Each line, taken as many times as its weight says.
    Combination(Vec<i64>),
    /// The slot is made of M, A and B as the general form says.
    General(Slot),
}

/// How much a pupil must know to use a rule, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Lines,
    /// The magic sum from the centre, or from the numbers to place.
    Centre,
    /// Means and crossing lines.
    Lemmas,
    Algebra,
}

impl Rule {
    pub fn tier(&self) -> Tier {
        match self {
            Self::Line(_) => Tier::Lines,
            Self::Total | Self::Centre => Tier::Centre,
            Self::Opposite(_) | Self::Corner(_) | Self::Crossing(..) => Tier::Lemmas,
            Self::Combination(_) | Self::General(_) => Tier::Algebra,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Proof {
    pub steps: Vec<Step>,
    /// A quicker way to the `?` by harder rules, from the givens alone. Often empty.
    pub shortcut: Vec<Step>,
    /// Solutions from the search, which show that steps that stop short do lead somewhere.
    pub examples: Vec<Vec<Number>>,
}

/// What the checker finds that a proof establishes, or what a search comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conclusion {
    /// It accounts for every solution, or settles the question.
    pub is_complete: bool,
    /// The number of solutions, if it finds them all.
    pub count: Option<usize>,
    /// The values of the question, ascending, or one expression in the puzzle's letters.
    pub answers: Vec<Value>,
    /// The question takes endlessly many values, and has no such expression.
    pub is_answer_free: bool,
    /// In some solution the question divides by 0. `answers` are those of the others.
    pub divides_by_zero: bool,
    /// With several `?`, what is concluded of each when it alone is asked for.
    pub asked_cells: Vec<(Slot, Conclusion)>,
}

impl Conclusion {
    /// Whether it says what the question comes to, be that nothing or anything.
    pub fn has_reply(&self) -> bool {
        match &self.asked_cells[..] {
            [] => !self.answers.is_empty() || self.is_answer_free || self.divides_by_zero,
            cells => cells.iter().all(|(_, alone)| alone.has_reply()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// Some givens are written another way from here on.
    Convert,
    /// The rule leaves one value for the slot.
    Find(Rule, Slot, Value),
    /// The rule gives an equation, and this letter solves it.
    Equate(Rule, usize, Value),
    /// The rule fails on what is known.
    Clash(Rule),
    /// The rule asks the slot for a root that is not rational.
    NoRoot(Rule, Slot),
    /// The rule gives the slot an even power: the cases are its two roots.
    Signs(Rule, Slot),
    /// The line has two empty cells: the cases are the numbers for this one that have a partner.
    Pairs(Line, Slot),
    /// A listed number is not placed yet: the cases put it in each of these cells. Every other empty
    /// cell is the image of one of them, by a rotation or a reflection that keeps what is known.
    Place(Vec<Slot>),
    /// The cell breaks a condition.
    Break(Condition, Slot),
    /// No line forces the slot, so its label stays as a parameter.
    Keep(Slot),
    /// No line forces the cell, so any value will do.
    Choose(Slot, Number),
    /// Every magic 3×3 is made of M, A and B.
    General,
    /// The value of `find`.
    Answer(Value),
    /// The grid is full, and right.
    Solved,
    /// The reasoning goes no further.
    Open,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub claim: Claim,
    /// The slots that the step rests on, with the values that it quotes.
    pub cites: Vec<(Slot, Value)>,
    /// Those that have lines between their start and their result.
    pub calculations: Vec<Calculation>,
    /// For a split, each value of its slot and what follows from it.
    pub cases: Vec<(Number, Vec<Step>)>,
}

impl Claim {
    pub fn rule(&self) -> Option<Rule> {
        match self {
            Self::Find(rule, ..)
            | Self::Equate(rule, ..)
            | Self::Clash(rule)
            | Self::NoRoot(rule, _)
            | Self::Signs(rule, _) => Some(rule.clone()),
            Self::Pairs(line, _) => Some(Rule::Line(*line)),
            Self::Convert
            | Self::Place(_)
            | Self::Break(..)
            | Self::Keep(_)
            | Self::Choose(..)
            | Self::General
            | Self::Answer(_)
            | Self::Solved
            | Self::Open => None,
        }
    }

    /// The slot that the step is about.
    pub fn slot(&self) -> Option<Slot> {
        match self {
            Self::Find(_, slot, _)
            | Self::NoRoot(_, slot)
            | Self::Signs(_, slot)
            | Self::Pairs(_, slot)
            | Self::Break(_, slot)
            | Self::Keep(slot)
            | Self::Choose(slot, _) => Some(*slot),
            Self::Convert
            | Self::Equate(..)
            | Self::Clash(_)
            | Self::Place(_)
            | Self::General
            | Self::Answer(_)
            | Self::Solved
            | Self::Open => None,
        }
    }
}

impl Step {
    /// A step that rests on no slot.
    pub fn bare(claim: Claim) -> Self {
        Self { claim, cites: Vec::new(), calculations: Vec::new(), cases: Vec::new() }
    }

    /// The slot that each case fills.
    pub fn case_slots(&self) -> Vec<Slot> {
        match &self.claim {
            Claim::Place(cells) => cells.clone(),
            claim => claim.slot().map_or(Vec::new(), |slot| vec![slot; self.cases.len()]),
        }
    }

    pub fn is_contradiction(&self) -> bool {
        matches!(self.claim, Claim::Clash(_) | Claim::NoRoot(..) | Claim::Break(..))
            || matches!(self.claim, Claim::Pairs(..)) && self.cases.is_empty()
    }
}

/// The givens that the steps cite, ascending.
pub fn cited_givens(square: &Square, steps: &[Step]) -> Vec<Slot> {
    let is_cited =
        |slot: Slot| steps.iter().flat_map(|step| &step.cites).any(|cite| cite.0 == slot);
    let clues = square.clues();
    (0..clues.len()).filter(|&slot| clues[slot].is_some() && is_cited(slot)).collect()
}
