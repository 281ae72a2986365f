//! The reasoning, step by step, for either kind of puzzle.

mod view;

pub use view::view;

use super::page::Page;
use crate::explanation::{Explanation, Scene};

#[derive(Default)]
pub struct Steps {
    pub explanation: Option<Box<Explanation>>,
    /// How many steps are made, in reading order: 0 is the bare puzzle.
    pub position: usize,
}

pub enum Msg {
    Go(usize),
}

impl Steps {
    /// What the puzzle looks like at the current step.
    pub fn scene(&self) -> Option<&Scene> {
        let explanation = self.explanation.as_ref()?;
        let step = self
            .position
            .checked_sub(1)
            .and_then(|index| explanation.in_order().get(index).copied());
        Some(step.map_or(&explanation.start, |step| &step.scene))
    }

    /// Whether the user is going through the steps, so that the puzzle should show [`Steps::scene`]
    /// and not a solution.
    pub fn is_followed(&self) -> bool {
        self.position > 0
    }

    pub fn is_at_end(&self) -> bool {
        self.explanation.as_ref().is_some_and(|all| self.position >= all.in_order().len())
    }

    /// Lets go of the current step, so that the puzzle can show a solution.
    pub fn leave(&mut self) {
        self.position = 0;
    }
}

/// Puts reasoning on show. The page clears it whenever the puzzle changes.
pub fn show(explanation: Box<Explanation>, page: &mut Page) {
    page.steps.explanation = Some(explanation);
}

pub fn update(message: Msg, page: &mut Page) {
    let Msg::Go(position) = message;
    page.steps.position = position;
}
