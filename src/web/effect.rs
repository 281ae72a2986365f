//! What an update asks of the world outside. The browser carries it out, and tests look at it.

use super::{app::Msg, choices::Work};
use crate::{
    engine::{Event, Task},
    language::Lang,
    refusal::Refusal,
};

/// What comes back from a task: any number of events, then one of the other three.
pub enum Reply {
    Event(Event),
    Done,
    Refused(Refusal),
    /// The worker died or hung. It has been replaced, and the page says so.
    Crashed,
}

/// Turns the outcome of an effect into a message for whoever asked.
pub type Then<T> = Box<dyn Fn(T) -> Msg>;

#[cfg_attr(test, expect(dead_code, reason = "some fields are read only by `browser`"))]
pub enum Effect {
    Run {
        name: &'static str,
        task: Task,
        lang: Lang,
        then: Then<Reply>,
    },
    After {
        name: &'static str,
        milliseconds: u32,
        message: Msg,
    },
    Cancel(&'static str),
    Pause(&'static str),
    Resume(&'static str),
    Focus(String),
    /// Answered by [`Msg::Stored`].
    Store {
        work: Work,
        key: String,
        value: String,
    },
    Recall {
        key: String,
        then: Then<String>,
    },
    ReadFile {
        input: &'static str,
        then: Then<Option<String>>,
    },
    Copy {
        text: String,
        then: Then<bool>,
    },
    Download {
        name: String,
        media_type: &'static str,
        content: String,
    },
    DownloadPng {
        name: String,
        svg: String,
    },
    /// Saves the page itself, as it was served.
    DownloadPage,
    FullScreen(bool),
    Print,
    /// Tells the host of a frame that its reader has solved a puzzle.
    Solved {
        puzzle: String,
        hints: u32,
    },
}

const NAME_CHARACTERS: usize = 40;

/// For a download: `send-more-money.svg`.
pub fn file_name(subject: &str, extension: &str) -> String {
    let start: String = subject.chars().take(NAME_CHARACTERS).collect();
    let words = start.split(|next: char| !next.is_alphanumeric()).filter(|it| !it.is_empty());
    let stem = words.collect::<Vec<_>>().join("-").to_lowercase();
    format!("{}.{extension}", if stem.is_empty() { "retenue" } else { &stem })
}
