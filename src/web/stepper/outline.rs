//! The shape of a reasoning: where each step stands among the stages, the cases and the tables.

use std::ops::Range;

use crate::explanation::{Case, Ending, Explanation, Row, Scene, Step};

/// A row of a table, by the index of the table's step and its own rank.
pub type RowId = (usize, usize);

/// Where a step stands. Steps are named by their index in reading order.
#[derive(Clone, Debug, Default)]
pub struct Place {
    /// The step that begins its stage.
    pub stage: Option<usize>,
    /// The cases around it, outermost first: each is a split, and a rank among its cases.
    pub cases: Vec<(usize, usize)>,
    /// The step that it follows on from: the one before it in its case, or else its split.
    pub after: Option<usize>,
    /// One past the last step of its own cases.
    pub end: usize,
    /// The rows that sum it up, outermost first.
    pub rows: Vec<RowId>,
    /// It is what the last of those shows while it is folded.
    pub stands_for_row: bool,
    /// As the reader counts, from 1. The steps that a table sums up share the table's number.
    pub number: usize,
    /// Among the steps of its case.
    rank: usize,
}

/// The place of each step, in reading order.
pub fn places(explanation: &Explanation) -> Vec<Place> {
    let mut places = Vec::new();
    visit(&explanation.steps, Place::default(), &mut places);
    let (mut number, steps) = (0, explanation.in_order());
    for (index, step) in steps.iter().enumerate() {
        number += usize::from(places[index].rows.is_empty());
        places[index].number = number;
        let Some(table) = &step.table else { continue };
        for rank in 0..table.rows.len() {
            let inner = row_steps(&table.rows, (index, rank), places[index].end);
            // A row that splits again shows that split, and not the last of its cases.
            let split = inner.clone().find(|&own| steps[own].table.is_some());
            places[split.unwrap_or(table.rows[rank].last_step as usize)].stands_for_row = true;
            inner.for_each(|own| places[own].rows.push((index, rank)));
        }
    }
    places
}

fn visit(steps: &[Step], mut place: Place, places: &mut Vec<Place>) {
    for (rank, step) in steps.iter().enumerate() {
        let index = places.len();
        place.rank = rank;
        place.stage = step.stage.as_ref().map(|_| index).or(place.stage);
        places.push(place.clone());
        place.after = Some(index);
        for (case_rank, case) in step.cases.iter().enumerate() {
            let mut inner = place.clone();
            inner.cases.push((index, case_rank));
            visit(&case.steps, inner, places);
        }
        places[index].end = places.len();
    }
}

/// The steps that a row sums up: those since the row above. `end` is that of the table's step.
pub fn row_steps(rows: &[Row], (split, rank): RowId, end: usize) -> Range<usize> {
    let after = |row: &Row| row.last_step as usize + 1;
    let start = rank.checked_sub(1).map_or(split + 1, |above| after(&rows[above]));
    start..if rank + 1 == rows.len() { end } else { after(&rows[rank]) }
}

/// An explanation with its places.
#[derive(Clone, Copy)]
pub struct Outline<'a> {
    pub explanation: &'a Explanation,
    pub places: &'a [Place],
}

impl<'a> Outline<'a> {
    pub fn step(self, index: usize) -> &'a Step {
        let place = &self.places[index];
        match place.cases.last() {
            Some(&case) => &self.case(case).steps[place.rank],
            None => &self.explanation.steps[place.rank],
        }
    }

    pub fn case(self, (split, rank): (usize, usize)) -> &'a Case {
        &self.step(split).cases[rank]
    }

    pub fn row(self, (split, rank): RowId) -> Option<&'a Row> {
        self.step(split).table.as_ref()?.rows.get(rank)
    }

    /// The board before a step. That of a split is passed over inside its cases.
    pub fn scene_before(self, index: usize) -> &'a Scene {
        match self.places[index].after {
            Some(split) if self.places[split].end > index => self.scene_before(split),
            Some(before) => &self.step(before).scene,
            None => &self.explanation.start,
        }
    }

    pub fn steps_of_row(self, row: RowId) -> Option<Range<usize>> {
        Some(row_steps(&self.step(row.0).table.as_ref()?.rows, row, self.places[row.0].end))
    }

    /// The step that a row shows while it is folded.
    pub fn step_of_row(self, row: RowId) -> Option<usize> {
        let is_it = |place: &Place| place.stands_for_row && place.rows.last() == Some(&row);
        self.steps_of_row(row)?.find(|&index| is_it(&self.places[index]))
    }

    /// The case that a step is the first of.
    pub fn case_begun_by(self, index: usize) -> Option<&'a Case> {
        let place = &self.places[index];
        place.cases.last().filter(|_| place.rank == 0).map(|&case| self.case(case))
    }

    /// One past the last step of the stage that begins at `first`.
    pub fn end_of_stage(self, first: usize) -> usize {
        first + self.places[first..].iter().take_while(|place| place.stage == Some(first)).count()
    }

    /// What the reader calls a step: `4`, or `6.2` for the second row of the table at step 6.
    pub fn label(self, index: usize) -> String {
        let Place { number, rows, .. } = &self.places[index];
        rows.iter().fold(number.to_string(), |label, (_, rank)| format!("{label}.{}", rank + 1))
    }
}

/// The number of steps, at any depth.
pub fn length(steps: &[Step]) -> usize {
    steps.iter().flat_map(|step| &step.cases).map(|case| length(&case.steps)).sum::<usize>()
        + steps.len()
}

/// How a run of steps ends. A split is impossible when all its cases are.
pub fn ending(steps: &[Step]) -> Option<Ending> {
    let last = steps.last()?;
    if last.ending.is_some() || last.cases.is_empty() {
        return last.ending;
    }
    let mut endings = last.cases.iter().map(|case| ending(&case.steps));
    endings.find(|&ending| ending != Some(Ending::Impossible)).unwrap_or(Some(Ending::Impossible))
}
