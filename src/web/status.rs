//! The line that says how the search is going, and its Stop button.

use super::{
    app::Msg,
    node::{Node, button, el},
    page::{Mode, Page},
};
use crate::text::shell as text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Idle,
    Working,
    Done,
    Stopped,
    Error,
}

/// Cleared whenever the puzzle changes, then kept up by the tab on show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub state: State,
    /// The solutions so far, in decimal digits; empty when there are infinitely many.
    pub count: String,
    /// Markup. The answer to the question asked, which comes before all else.
    pub answer: String,
    /// Markup: "One solution".
    pub headline: String,
    /// How far the search has come, in thousandths, where that is known.
    pub progress: Option<u16>,
    /// The search was stopped by the user, and can go on from where it is.
    pub is_paused: bool,
}

impl State {
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Working => "working",
            Self::Done => "done",
            Self::Stopped => "stopped",
            Self::Error => "error",
        }
    }
}

/// A text that cannot be read overrides whatever the search says.
pub fn state(page: &Page) -> State {
    match page.refusal {
        Some(_) if page.shows_refusal() => State::Error,
        Some(_) => State::Idle,
        None => page.status.state,
    }
}

/// `#status` and `#stop`. It gives nothing away while the page holds answers back.
pub fn view(page: &Page) -> Node {
    let status = &page.status;
    let state = state(page);
    let is_working = state == State::Working;
    let mut line =
        el("div#status").attr("data-state", state.name()).attr("data-count", &status.count);
    if page.shows_answers() {
        line = line
            .maybe(
                (!status.answer.is_empty() && !page.holds_back())
                    .then(|| el("p.answer").markup(&status.answer)),
            )
            .child(el("p.headline").markup(&status.headline))
            .maybe(
                (state == State::Stopped)
                    .then(|| el("p.muted").text(text::stopped_early(page.lang))),
            );
    }
    let mut progress = el("progress").attr("max", "1000").label(text::search(page.lang));
    if let Some(thousandths) = status.progress {
        progress = progress.number("value", thousandths.into());
    }
    let stop = button("button#stop", text::stop(page.lang), Msg::Stop);
    let resume = (state == State::Stopped && status.is_paused)
        .then(|| button("button#resume.no-print", text::resume(page.lang), Msg::Resume));
    let has_refusal = page.is_box_below && page.mode == Mode::Solve;
    el("div.status").child(line).maybe(resume).maybe(has_refusal.then(|| refusal(page))).child(
        el("div.running.late.no-print").flag("hidden", !is_working).child(progress).child(stop),
    )
}

/// What is wrong with the text.
pub fn refusal(page: &Page) -> Node {
    let said = page.refusal.as_ref().map_or("", |refusal| &refusal.message);
    el("p#refusal")
        .class(if page.shows_refusal() { "wrong" } else { "muted" })
        .flag("hidden", said.is_empty())
        .text(said)
}
