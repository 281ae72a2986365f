//! Where the reader is in a reasoning, and how that moves. `steps` draws it.

mod filter;
pub mod outline;
mod question;

pub use filter::Goal;

use self::outline::{Outline, Place, RowId};
use crate::{
    explanation::{Explanation, Scene, Step},
    markup,
};

/// Playing leaves time to read: this long for a step, and more for each of its characters.
const MILLISECONDS_A_STEP: u32 = 1_200;
const MILLISECONDS_A_CHARACTER: u32 = 45;
const MILLISECONDS_TO_THINK: u32 = 6_000;

#[derive(Default)]
pub struct Steps {
    pub explanation: Option<Box<Explanation>>,
    pub places: Vec<Place>,
    /// How many steps are made, in reading order: 0 is the bare puzzle. It may be set before the
    /// explanation comes. In a lesson, one more than all the steps is the closing page.
    pub position: usize,
    /// The step that the class is thinking about, and the board that points to it.
    pub asked: Option<(usize, Scene)>,
    /// A question was put before the explanation had to be made again, as it is by a reload.
    pub was_asking: bool,
    /// The same for a row that was open at its last step, where it is otherwise folded.
    pub was_in_row: bool,
    /// The steps after the current one are hidden. Present, an embed and a lesson always hide them.
    pub is_one_by_one: bool,
    /// The reader asked for the answer, which there may be no steps to lead to.
    pub is_revealed: bool,
    pub is_playing: bool,
    pub shows_why: bool,
    /// For each step, whether it leads to the goal.
    pub filter: Option<(Goal, Vec<bool>)>,
    /// The parts that the reader has opened or folded: each is the opposite of its default.
    pub toggled: Vec<Fold>,
}

/// What opens and folds. A stage and a case are named by their first step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Stage(usize),
    Case(usize),
    Calculations(usize),
    Trials(usize),
    Row(RowId),
}

impl Steps {
    /// Waits for an explanation, to show it up to a step.
    pub fn at(position: usize) -> Self {
        Self { position, is_one_by_one: position > 0, ..Self::default() }
    }

    /// Keeps the reader's place while the explanation is made again.
    pub fn bookmark(&self) -> Self {
        let (is_one_by_one, was_asking) = (self.is_one_by_one, self.is_asking());
        Self { is_one_by_one, was_asking, was_in_row: self.is_in_row(), ..Self::at(self.position) }
    }

    pub fn is_asking(&self) -> bool {
        self.asked.is_some() || self.was_asking
    }

    pub fn is_in_row(&self) -> bool {
        let is_opened = |row| self.toggled.contains(&Fold::Row(row));
        self.was_in_row || self.row_stood_for().is_some_and(is_opened)
    }

    /// The row that would show the last step made, if it were folded.
    fn row_stood_for(&self) -> Option<RowId> {
        let place = self.places.get(self.position.checked_sub(1)?)?;
        place.rows.last().copied().filter(|_| place.stands_for_row)
    }

    /// Opens the row and puts the question again, now that the explanation has come.
    pub fn resume(&mut self) {
        if std::mem::take(&mut self.was_in_row) {
            self.toggled.extend(self.row_stood_for().map(Fold::Row));
        }
        if std::mem::take(&mut self.was_asking) {
            self.advance(true);
            self.is_one_by_one = true;
        }
    }

    pub fn outline(&self) -> Option<Outline<'_>> {
        Some(Outline { explanation: self.explanation.as_ref()?, places: &self.places })
    }

    pub fn step(&self, index: usize) -> Option<&Step> {
        self.outline().filter(|_| index < self.places.len()).map(|outline| outline.step(index))
    }

    /// The index of the step in question, whether it is made or only asked about.
    pub fn focus(&self) -> Option<usize> {
        let made = self.position.min(self.places.len()).checked_sub(1);
        self.asked.as_ref().map(|asked| asked.0).or(made)
    }

    /// What the puzzle looks like at the current step.
    pub fn scene(&self) -> Option<&Scene> {
        match (&self.asked, self.focus()) {
            (Some((_, scene)), _) => Some(scene),
            (None, Some(index)) => self.step(index).map(|step| &step.scene),
            (None, None) => self.explanation.as_ref().map(|explanation| &explanation.start),
        }
    }

    /// What the current step says, as plain text.
    pub fn said(&self) -> Option<String> {
        let (outline, index) = (self.outline()?, self.focus()?);
        let step = outline.step(index);
        if self.asked.is_some() {
            let row = self.places[index].rows.last().and_then(|&row| outline.row(row));
            let supposed = row.and_then(|row| row.cells.first());
            return Some(markup::plain(supposed.unwrap_or(&step.prompt)));
        }
        let is_summed_up = self.places[index].rows.iter().any(|&row| !self.is_open(row));
        let cases = self.places[index].cases.iter().map(|&case| outline.case(case));
        let cases: Vec<_> = match is_summed_up {
            true => cases.collect(),
            false => outline.case_begun_by(index).into_iter().collect(),
        };
        let said = cases.iter().map(|case| &case.text).chain([&step.text]);
        Some(said.map(|text| markup::plain(text)).collect::<Vec<_>>().join("\n"))
    }

    /// Whether a stage is the ending and has yet to begin: its title would tell if there is a solution.
    pub fn hides_title(&self, first: usize) -> bool {
        let is_last = self.outline().is_some_and(|it| it.end_of_stage(first) == self.places.len());
        let has_cases = self.places[first..].iter().any(|place| !place.cases.is_empty());
        is_last && !has_cases && self.position <= first
    }

    /// Whether the user is going through the steps.
    pub fn is_followed(&self) -> bool {
        self.position > 0 || self.is_one_by_one
    }

    pub fn has_begun(&self) -> bool {
        self.position > 0 || self.asked.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.is_revealed || !self.places.is_empty() && self.position >= self.places.len()
    }

    /// Whether the end is reached, and the steps have left the rest to the search.
    pub fn ends_in_the_search(&self) -> bool {
        self.is_at_end() && self.explanation.as_ref().is_some_and(|it| !it.is_complete())
    }

    /// Whether a lesson has gone past its last step.
    pub fn is_past_end(&self) -> bool {
        self.explanation.is_some() && self.position > self.places.len()
    }

    /// Lets go of the current step, so that the puzzle can show a solution.
    pub fn leave(&mut self) {
        self.is_revealed = self.is_at_end();
        (self.position, self.asked) = (0, None);
        (self.is_one_by_one, self.is_playing) = (false, false);
    }

    /// Back to the bare puzzle, with nothing revealed.
    pub fn rewind(&mut self) {
        let (explanation, places) = (self.explanation.take(), std::mem::take(&mut self.places));
        *self = Self { explanation, places, ..Self::default() };
    }

    pub fn goal(&self) -> Option<&Goal> {
        self.filter.as_ref().map(|filter| &filter.0)
    }

    /// The route to one solution of a cryptarithm, where it is one case among others.
    pub fn route_to(&self, digits: &[u8]) -> Option<Goal> {
        filter::reaching(digits, self.outline()?).map(Goal::Solution)
    }

    pub fn is_kept(&self, index: usize) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.1.get(index) == Some(&true))
    }

    /// A filter cuts across the rows of a table, so it shows their steps.
    pub fn is_open(&self, row: RowId) -> bool {
        self.filter.is_some() || self.toggled.contains(&Fold::Row(row))
    }

    /// Whether Next pauses at a step. It takes a folded row in one move.
    fn is_stop(&self, index: usize) -> bool {
        self.is_kept(index) && self.rows_around(index).all(|row| self.is_open(row))
    }

    /// The rows that must be open for a step to be seen.
    fn rows_around(&self, index: usize) -> impl Iterator<Item = RowId> {
        let Place { rows, stands_for_row, .. } = &self.places[index];
        rows[..rows.len() - usize::from(*stands_for_row)].iter().copied()
    }

    pub fn next(&self) -> Option<usize> {
        (self.position..self.places.len()).find(|&index| self.is_stop(index))
    }

    pub fn previous(&self) -> usize {
        let made =
            if self.asked.is_some() { self.position } else { self.position.saturating_sub(1) };
        (0..made.min(self.places.len()))
            .rfind(|&index| self.is_stop(index))
            .map_or(0, |index| index + 1)
    }

    pub fn go(&mut self, position: usize) {
        (self.position, self.asked) = (position.min(self.places.len()), None);
        (self.is_revealed, self.shows_why) = (false, false);
        let around = self.focus().into_iter().flat_map(|index| self.rows_around(index));
        let folded: Vec<_> = around.filter(|&row| !self.is_open(row)).map(Fold::Row).collect();
        self.toggled.extend(folded);
    }

    /// With `in_beats`, a case, or a step that has a prompt, is first only asked about.
    pub fn advance(&mut self, in_beats: bool) {
        self.is_one_by_one |= self.position == 0;
        self.toggled.retain(|fold| matches!(fold, Fold::Row(_)));
        let Some(index) = self.next() else { return };
        match self.question(index).filter(|_| in_beats && self.asked.is_none()) {
            Some(scene) => (self.asked, self.shows_why) = (Some((index, scene)), false),
            None => self.go(index + 1),
        }
    }

    /// Undoes one press of [`Self::advance`].
    pub fn retreat(&mut self, in_beats: bool) {
        let told = self.focus().filter(|_| in_beats && self.asked.is_none() && !self.is_revealed);
        self.go(self.previous());
        self.asked = told.and_then(|index| Some((index, self.question(index)?)));
    }

    /// The board that goes with the question about a step, if there is one to ask.
    fn question(&self, index: usize) -> Option<Scene> {
        let (outline, place) = (self.outline()?, &self.places[index]);
        let step = outline.step(index);
        match place.rows.last() {
            Some(&(split, rank)) if place.stands_for_row && !self.is_open((split, rank)) => {
                let rows = Vec::from_iter(place.rows.iter().filter_map(|&row| outline.row(row)));
                let first = outline.steps_of_row((split, rank))?.start;
                question::of_case(outline.scene_before(first), &rows, &step.scene)
            }
            None if !step.prompt.is_empty() => {
                question::of_step(outline.scene_before(index), &step.scene)
            }
            _ => None,
        }
    }

    pub fn toggle(&mut self, fold: Fold) {
        match self.toggled.iter().position(|&other| other == fold) {
            Some(rank) => drop(self.toggled.remove(rank)),
            None => self.toggled.push(fold),
        }
        if let Fold::Row(row) = fold
            && let Some(index) = self.outline().and_then(|outline| outline.step_of_row(row))
        {
            // A row that is opened is read from its start.
            let before = self.places[..index].iter().rposition(|it| !it.rows.contains(&row));
            self.go(before.filter(|_| self.is_open(row)).map_or(index, |it| it + 1) + 1);
        }
    }

    pub fn reading_time(&self) -> u32 {
        let length = self.said().map_or(0, |said| said.len() as u32);
        let pause = if self.asked.is_some() { MILLISECONDS_TO_THINK } else { MILLISECONDS_A_STEP };
        pause + length * MILLISECONDS_A_CHARACTER
    }
}
