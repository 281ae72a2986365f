//! The reasoning, step by step, for either kind of puzzle.

mod controls;
mod list;
mod strip;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use view::{card, trail};

pub use super::stepper::{Goal, Steps};
use super::{
    page::{Mode, News, Page, Pane, View},
    stepper::{Fold, outline},
};
use crate::explanation::Explanation;

const TIMER: &str = "next-step";

pub enum Msg {
    Go(usize),
    Previous,
    Next,
    /// Starts or pauses.
    Play,
    Tick,
    ShowAll,
    /// Goes to the last step.
    End,
    Why,
    Toggle(Fold),
    /// Keeps only the steps that lead to a goal, or all of them again.
    Follow(Goal),
}

/// Puts reasoning on show. The page clears it whenever the puzzle changes.
pub fn show(explanation: Box<Explanation>, page: &mut Page) {
    let steps = &mut page.steps;
    steps.places = outline::places(&explanation);
    (steps.explanation, steps.filter, steps.toggled) = (Some(explanation), None, Vec::new());
    let is_closing = page.mode == Mode::Learn && steps.position > steps.places.len();
    let is_revealed = steps.is_revealed;
    steps.go(steps.position);
    steps.position += usize::from(is_closing);
    steps.is_revealed = is_revealed;
    steps.resume();
}

pub fn update(message: Msg, page: &mut Page) {
    let in_beats = page.view == View::Present && page.has_beats || page.mode == Mode::Learn;
    let is_free = page.view == View::Full && page.mode != Mode::Learn;
    let steps = &mut page.steps;
    let was_playing = std::mem::take(&mut steps.is_playing);
    match message {
        Msg::Go(position) => steps.go(position),
        Msg::Previous => steps.retreat(in_beats),
        // A key pressed before the reasoning has come is not lost.
        Msg::Next if steps.explanation.is_none() => {
            let position = usize::from(page.refusal.is_none() && !in_beats);
            *steps = Steps { was_asking: in_beats, ..Steps::at(position) }
        }
        Msg::Next if page.mode == Mode::Learn && steps.next().is_none() => {
            steps.position = steps.places.len() + 1
        }
        Msg::Next => steps.advance(in_beats),
        Msg::Play if was_playing => {}
        Msg::Tick if !was_playing => return,
        Msg::Play | Msg::Tick => {
            if steps.next().is_none() {
                steps.go(0);
            }
            steps.advance(in_beats);
            steps.is_playing = steps.next().is_some();
            let pause = steps.reading_time();
            page.after(TIMER, pause, Msg::Tick);
        }
        Msg::ShowAll | Msg::End if is_free => steps.leave(),
        Msg::End if steps.explanation.is_none() && page.refusal.is_none() => {
            *steps = Steps::at(usize::MAX)
        }
        Msg::End if !steps.places.is_empty() => {
            steps.filter = None;
            steps.go(usize::MAX);
        }
        Msg::ShowAll | Msg::End => {
            steps.filter = None;
            steps.go(usize::MAX);
            (steps.is_revealed, steps.is_one_by_one) = (true, false);
        }
        Msg::Why => steps.shows_why ^= true,
        Msg::Toggle(fold) => steps.toggle(fold),
        Msg::Follow(goal) if steps.goal() == Some(&goal) => {
            steps.filter = None;
            steps.go(steps.position);
        }
        Msg::Follow(goal) => {
            steps.filter =
                steps.outline().map(|outline| goal.steps(outline)).map(|kept| (goal, kept));
            steps.toggled.clear();
            if is_free { steps.leave() } else { steps.go(0) }
        }
    }
    (page.pane, page.pointed) = (Pane::Reasoning, None);
    page.announce(News::Step);
}
