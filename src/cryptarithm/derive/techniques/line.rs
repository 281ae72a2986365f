//! Reasoning on one column: sets the equation up, and lists the few ways in which it holds.

use super::{Board, Limits, LineStart, MOST_LISTED, Offer, State, reach, remainder, rule_out};
use crate::cryptarithm::{
    derive::algebra::{Fits, combinations, fits, trial_order},
    proof::{Argument, Equation, Fact, Line, Source, Substitution, Table, Way},
};

/// The most values that a pupil is asked to try in one step.
pub const MOST_TRIES: u32 = 20;

/// The key of a line's table, which finds all that its other offers do.
pub const TABLE: u32 = 0;

/// Beyond this, listing what fits is too slow even as a guide for the other techniques.
pub const MOST_COMBINATIONS: u32 = 450;

const SUBSTITUTION_EFFORT: u32 = 5;
const NINES_EFFORT: u32 = 8;

/// A line under study, which gathers the offers of several techniques.
pub struct Study<'a> {
    pub board: &'a Board<'a>,
    pub state: &'a State,
    pub equation: &'a Equation,
    pub limits: Limits,
    pub fits: Option<&'a Fits>,

    line: &'a Line,
    offers: &'a mut Vec<Offer>,
}

impl Study<'_> {
    pub fn offer(&mut self, key: u32, way: Way, findings: Vec<Fact>, mut effort: u32) {
        if !findings.is_empty() && findings.iter().all(|fact| self.state.holds(fact)) {
            return;
        }
        effort += if self.line.substitution.is_some() { SUBSTITUTION_EFFORT } else { 0 };
        effort += if self.equation.modulus.is_some() { NINES_EFFORT } else { 0 };
        self.offers.push(Offer::new(key, Argument::Line(self.line.clone(), way), findings, effort));
    }

    /// About how many numbers it takes to write one way in which the line holds.
    fn numbers_in_a_row(&self) -> usize {
        let terms =
            self.equation.terms.iter().filter(|term| Some(term.quantity) != self.carry_out());
        let factors: usize = terms
            .map(|term| if term.coefficient.abs() > 1 || term.times.is_some() { 2 } else { 1 })
            .sum();
        factors
            + usize::from(self.equation.constant % self.board.subject.base() != 0)
            + usize::from(self.equation.modulus.is_some())
    }

    /// The carry that leaves the column, which a person reads off and never tries.
    pub fn carry_out(&self) -> Option<usize> {
        match self.line.source {
            Source::Column(column) => Some(self.board.subject.carry_into(column) + 1),
            Source::Nines { .. } => None,
        }
    }
}

pub fn line_at(
    board: &Board,
    state: &State,
    start: &LineStart,
    using: Option<usize>,
) -> Option<Line> {
    let known = |quantity| state.known(quantity);
    let (source, written) = match start {
        LineStart::Column(index) => {
            (Source::Column(board.columns[*index].column), &board.columns[*index].equation)
        }
        LineStart::Nines(operation, equation) => {
            (Source::Nines { operation: *operation }, equation)
        }
    };
    let Some(other) = using.map(|index| &board.columns[index]) else {
        return Some(Line { source, substitution: None, equation: written.given(&known) });
    };
    if state.is_open(other.carry_in) || state.is_open(other.carry_in + 1) {
        return None;
    }
    let (equation, relation) = (written.given(&known), other.equation.given(&known));
    if !relation.is_linear() || !equation.is_linear() || !(2..=3).contains(&relation.terms.len()) {
        return None;
    }
    let letters = |equation: &Equation| {
        equation.terms.iter().filter(|term| !board.subject.is_carry(term.quantity)).count()
    };
    let replaceable = relation
        .terms
        .iter()
        .filter(|term| term.coefficient.abs() == 1 && equation.coefficient(term.quantity) != 0);
    // Of two letters that do as well, the result of the relation is the natural one to replace.
    let (letter, simpler) = replaceable
        .map(|term| (term.quantity, equation.substituted(term.quantity, &relation)))
        .min_by_key(|(letter, simpler)| (letters(simpler), relation.coefficient(*letter)))?;
    let substitution = Some(Substitution { letter, column: other.column, relation });
    (letters(&simpler) < letters(&equation).min(4)).then_some(Line {
        source,
        substitution,
        equation: simpler,
    })
}

pub fn offer(
    board: &Board,
    state: &State,
    start: &LineStart,
    using: Option<usize>,
    limits: Limits,
    offers: &mut Vec<Offer>,
) {
    let Some(line) = line_at(board, state, start, using) else { return };
    let equation = &line.equation;
    let quantities = trial_order(board, equation, state);
    let is_small = limits.allow(
        combinations(state, &quantities[..quantities.len().saturating_sub(1)]),
        MOST_COMBINATIONS,
    );
    let fits = is_small.then(|| fits(board, state, equation, quantities));
    if fits.as_ref().is_some_and(|fits| !fits.narrows(state)) {
        return;
    }
    let mut study =
        Study { board, state, equation, limits, fits: fits.as_ref(), line: &line, offers };
    if let Some(fits) = &fits {
        offer_table(&mut study, fits);
        // With a single quantity to find, bounds and parity would only say less, and less plainly.
        let open =
            fits.quantities.iter().filter(|&&quantity| Some(quantity) != study.carry_out()).count();
        if fits.count == 1 && open <= 1 && limits == Limits::Pupil && !study.offers.is_empty() {
            return;
        }
        rule_out::offer(&mut study, fits);
    }
    if !equation.terms.is_empty() {
        reach::offer(&mut study);
        remainder::offer(&mut study);
    }
}

fn offer_table(study: &mut Study, fits: &Fits) {
    if fits.count == 0 || !study.limits.allow(fits.tries, MOST_TRIES) {
        return;
    }
    let Some(table) = fits.table() else { return };
    let listed = rows_listed(study.equation, &table);
    // Each row is written out as a sum, and the sentence has room for only so many numbers.
    let numbers = study.numbers_in_a_row();
    let besides = if study.line.substitution.is_some() { 2 } else { 1 };
    // A column takes longer to name among several operations, or in another base.
    let subject = study.board.subject;
    let room = 28
        - 4 * usize::from(subject.breakdown.operations.len() > 1)
        - 4 * usize::from(subject.base() != 10);
    if listed <= MOST_LISTED && (listed + besides) * numbers <= room {
        let effort = fits.tries / 3 + 2 * (listed as u32 - 1) + numbers as u32 / 3;
        study.offer(TABLE, Way::Table(table), fits.findings(), effort);
    }
}

/// Rows that differ only by the order of two terms are listed once.
fn rows_listed(equation: &Equation, table: &Table) -> usize {
    let rows = &table.rows;
    (0..rows.len())
        .filter(|&row| {
            !rows[..row].iter().any(|earlier| table.is_reordering(equation, earlier, &rows[row]))
        })
        .count()
}
