//! Moves between a series and its puzzles.

use super::App;
use crate::web::{
    page::{Mode, Pane, View},
    steps::{self, Steps},
};

impl App {
    /// It starts unsolved wherever others may be looking.
    pub(super) fn open_item(&mut self, index: usize, version: usize) {
        let page = &mut self.page;
        let text = page.series.text(index, version).to_owned();
        if text.is_empty() {
            return;
        }
        let is_a_reader = page.is_pupil || page.view == View::Embed;
        let is_playing = is_a_reader || page.mode == Mode::Play;
        // The bar keeps the focus on its own buttons.
        if page.item.is_none() || page.mode == Mode::Play {
            page.focus("main");
        }
        (page.lesson, page.pane, page.second_method) = (None, Pane::Reasoning, false);
        page.start_afresh(text);
        page.set_mode(if is_playing { Mode::Play } else { Mode::Solve });
        (page.item, page.version) = (Some(index), version);
    }

    pub(super) fn back_to_series(&mut self) {
        self.page.set_mode(Mode::Worksheet);
        self.page.focus(if self.page.is_pupil { "homework" } else { "main" });
    }

    /// On a wall, the keys that go through the steps go on to the next puzzle, and back.
    pub(super) fn step(&mut self, message: steps::Msg) {
        let page = &mut self.page;
        let is_forward = match message {
            steps::Msg::Next => true,
            steps::Msg::Previous => false,
            _ => return steps::update(message, page),
        };
        let Some(index) = page.item_past_the_steps(is_forward) else {
            return steps::update(message, page);
        };
        let version = page.version;
        self.open_item(index, version);
        if !is_forward && self.page.mode == Mode::Solve {
            self.resumed = Steps::at(usize::MAX);
        }
    }
}
