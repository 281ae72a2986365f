//! What passes between the page in a frame and its host: see docs/embedding.md.

use serde::Serialize;

use super::{
    app::Msg,
    oversize,
    page::Page,
    status::{self, State},
};
use crate::markup;

/// Reads the `type` and `puzzle` of a message from the host, each if it is a string.
pub fn read(kind: Option<String>, puzzle: Option<String>) -> Option<Msg> {
    let puzzle = oversize::cut(&puzzle?).into();
    (kind? == "retenue:set").then_some(Msg::Set(puzzle))
}

/// What the host hears once a search has ended.
#[derive(PartialEq, Serialize)]
pub struct Outcome {
    pub puzzle: String,
    pub state: &'static str,
    /// Nothing when there are infinitely many solutions.
    pub count: Option<u64>,
    pub text: String,
}

impl Outcome {
    pub fn of(page: &Page) -> Option<Self> {
        let state = status::state(page);
        if matches!(state, State::Idle | State::Working) {
            return None;
        }
        let text = match &page.refusal {
            Some(refusal) => refusal.message.clone(),
            None => {
                markup::plain([&page.status.answer, " ", &page.status.headline].concat().trim())
            }
        };
        Some(Self {
            puzzle: page.text.clone(),
            state: state.name(),
            count: page.status.count.parse().ok(),
            text,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{refusal::MAX_CHARACTERS, web::harness::Harness};

    fn set(kind: &str, puzzle: &str) -> Option<Msg> {
        read(Some(kind.into()), Some(puzzle.into()))
    }

    #[test]
    fn only_a_whole_set_message_is_taken() {
        assert!(set("retenue:other", "A+A=B").is_none());
        assert!(read(Some("retenue:set".into()), None).is_none());
        assert!(read(None, Some("A+A=B".into())).is_none());
    }

    #[test]
    fn the_host_hears_the_count_or_the_refusal() {
        let mut harness = Harness::open("view=embed&mode=solve");
        harness.send(set("retenue:set", "A+A=B").unwrap());
        let outcome = Outcome::of(&harness.app.page).unwrap();
        assert_eq!((outcome.state, outcome.count), ("done", Some(4)));

        harness.send(set("retenue:set", &"A+".repeat(MAX_CHARACTERS)).unwrap());
        let outcome = Outcome::of(&harness.app.page).unwrap();
        assert_eq!(outcome.state, "error");
        assert!(outcome.text.contains("20,000"), "{}", outcome.text);
    }
}
