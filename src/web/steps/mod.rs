//! The reasoning, step by step, for either kind of puzzle.

mod outline;
#[cfg(test)]
mod tests;
mod view;

pub use view::view;

use super::page::{News, Page, View};
use crate::{
    explanation::{Explanation, Scene, Step},
    markup,
};

const TIMER: &str = "next-step";
/// Playing leaves time to read: this long for a step, and more for each of its characters.
const MILLISECONDS_A_STEP: u32 = 1_200;
const MILLISECONDS_A_CHARACTER: u32 = 45;

#[derive(Default)]
pub struct Steps {
    pub explanation: Option<Box<Explanation>>,
    /// How many steps are made, in reading order: 0 is the bare puzzle. It may be set before the
    /// explanation comes.
    pub position: usize,
    /// The steps after the current one are hidden. Present and an embed always hide them.
    is_one_by_one: bool,
    /// The reader asked for the answer, which there may be no steps to lead to.
    is_revealed: bool,
    is_playing: bool,
    shows_why: bool,
    /// A letter, and for each step whether it leads to that letter.
    filter: Option<(String, Vec<bool>)>,
    /// The cases that the reader opened or folded, by the index of their first step.
    toggled: Vec<usize>,
}

pub enum Msg {
    Go(usize),
    Previous,
    Next,
    /// Starts or pauses.
    Play,
    Tick,
    ShowAll,
    Why,
    Fold(usize),
    /// Keeps only the steps that lead to a letter, or all of them again.
    Letter(String),
}

impl Steps {
    fn in_order(&self) -> Vec<&Step> {
        self.explanation.as_ref().map(|explanation| explanation.in_order()).unwrap_or_default()
    }

    pub fn current(&self) -> Option<&Step> {
        self.in_order().get(self.position.checked_sub(1)?).copied()
    }

    /// What the puzzle looks like at the current step.
    pub fn scene(&self) -> Option<&Scene> {
        Some(self.current().map_or(&self.explanation.as_ref()?.start, |step| &step.scene))
    }

    /// Whether the user is going through the steps, so that the puzzle should show [`Steps::scene`]
    /// and not a solution.
    pub fn is_followed(&self) -> bool {
        self.explanation.is_some() && (self.position > 0 || self.is_one_by_one)
    }

    pub fn is_at_end(&self) -> bool {
        self.is_revealed || self.position > 0 && self.position == self.in_order().len()
    }

    /// Lets go of the current step, so that the puzzle can show a solution.
    pub fn leave(&mut self) {
        self.is_revealed = self.is_at_end();
        (self.position, self.is_one_by_one, self.is_playing) = (0, false, false);
    }

    /// Back to the bare puzzle, with nothing revealed.
    pub fn rewind(&mut self) {
        *self = Self { explanation: self.explanation.take(), ..Self::default() };
    }

    pub fn letter(&self) -> Option<&str> {
        self.filter.as_ref().map(|filter| filter.0.as_str())
    }

    fn is_kept(&self, index: usize) -> bool {
        self.filter.as_ref().is_none_or(|filter| filter.1.get(index) == Some(&true))
    }

    fn next(&self) -> Option<usize> {
        (self.position..self.in_order().len())
            .find(|&index| self.is_kept(index))
            .map(|index| index + 1)
    }

    fn previous(&self) -> Option<usize> {
        let before = (0..self.position.checked_sub(1)?).rfind(|&index| self.is_kept(index));
        Some(before.map_or(0, |index| index + 1))
    }

    fn go(&mut self, position: usize) {
        self.position = position.min(self.in_order().len());
        (self.is_revealed, self.shows_why) = (false, false);
    }

    fn advance(&mut self) {
        self.is_one_by_one |= self.position == 0;
        self.toggled.clear();
        self.go(self.next().unwrap_or(self.position));
    }
}

/// Puts reasoning on show. The page clears it whenever the puzzle changes.
pub fn show(explanation: Box<Explanation>, page: &mut Page) {
    let steps = &mut page.steps;
    steps.explanation = Some(explanation);
    steps.position = steps.position.min(steps.in_order().len());
}

pub fn update(message: Msg, page: &mut Page) {
    let steps = &mut page.steps;
    let was_playing = std::mem::take(&mut steps.is_playing);
    match message {
        Msg::Go(position) => steps.go(position),
        Msg::Previous => steps.go(steps.previous().unwrap_or(0)),
        // A key pressed before the reasoning has come is not lost.
        Msg::Next if steps.explanation.is_none() => {
            steps.position = usize::from(page.refusal.is_none())
        }
        Msg::Next => steps.advance(),
        Msg::Play if was_playing => {}
        Msg::Tick if !was_playing => return,
        Msg::Play | Msg::Tick => {
            if steps.next().is_none() {
                steps.position = 0;
            }
            steps.advance();
            steps.is_playing = steps.next().is_some();
            let length = steps.current().map_or(0, |step| markup::plain(&step.text).len() as u32);
            page.after(TIMER, MILLISECONDS_A_STEP + length * MILLISECONDS_A_CHARACTER, Msg::Tick);
        }
        Msg::ShowAll if page.view == View::Full => steps.leave(),
        Msg::ShowAll => {
            steps.filter = None;
            steps.go(usize::MAX);
            steps.is_revealed = true;
        }
        Msg::Why => steps.shows_why ^= true,
        Msg::Fold(first) if steps.toggled.contains(&first) => {
            steps.toggled.retain(|&other| other != first)
        }
        Msg::Fold(first) => steps.toggled.push(first),
        Msg::Letter(key) if steps.letter() == Some(&key) => steps.filter = None,
        Msg::Letter(key) => {
            let kept = steps
                .explanation
                .as_ref()
                .map(|explanation| outline::leading_to(&key, explanation));
            steps.filter = kept.map(|kept| (key, kept));
            if page.view == View::Full {
                steps.leave();
            }
        }
    }
    page.announce(News::Step);
}
