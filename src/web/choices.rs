//! What the reader can choose to have on show.

use crate::markup::Mention;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Cryptarithm,
    Square,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Full,
    Present,
    Embed,
}

/// What the main area is given over to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Solve,
    Play,
    Make,
    Worksheet,
    Learn,
    /// Pupils' answers to one puzzle.
    Mark,
    /// Their answers to a series.
    Results,
}

/// What stands beside the board while solving.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    #[default]
    Reasoning,
    Solutions,
}

/// What the reader points at in the text, to be lit on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointed {
    Mention(Mention),
    /// By its index in reading order.
    Step(usize),
}

impl Mode {
    /// Whether the mode is about the one puzzle in [`Page::text`].
    pub fn has_puzzle(self) -> bool {
        matches!(self, Self::Solve | Self::Play)
    }
}

/// What the device stores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// With its slot in storage.
    Series(usize),
    Words,
    /// A game under way, or the list of those solved.
    Game,
    /// The language, or the series last opened. Nothing is said if it cannot be stored.
    Preference,
}

/// Where the puzzle on show comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The user typed it, chose it or followed a link to it.
    #[default]
    Brought,
    /// It is what a tab opens with, and has not been touched.
    Example,
    Daily,
    /// It was chosen for a pupil, as an exercise or as the next puzzle.
    Dealt,
}

/// How the making of a pupil's next puzzle is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dealing {
    #[default]
    Idle,
    Looking,
    Failed,
}
