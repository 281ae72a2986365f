//! The step card: a board, and what is said about it, fitted to the room that there is.
//!
//! Solving, playing and lessons all use it, on the page, on a wall and in a frame.

use super::node::{Node, el, nothing};

pub struct Card {
    /// Drawn in `#board`, a CSS container whose size does not depend on what it holds.
    pub board: Node,
    /// A strip under the board, on the same paper.
    pub under: Node,
    pub head: Node,
    /// The only part that scrolls.
    pub text: Node,
    /// One row of buttons, which never moves.
    pub controls: Node,
}

impl Default for Card {
    fn default() -> Self {
        Self {
            board: nothing(),
            under: nothing(),
            head: nothing(),
            text: nothing(),
            controls: nothing(),
        }
    }
}

impl Card {
    pub fn view(self) -> Node {
        let paper = el("div.card-paper")
            .child(el("div#board").child(self.board))
            .child(el("div.card-under").child(self.under));
        let body = el("div.card-body")
            .child(el("div.card-text").attr("tabindex", "0").child(self.text))
            .child(el("div.card-controls.no-print").child(self.controls));
        let side = el("div.card-side").child(el("div.card-head").child(self.head)).child(body);
        el("div.step-card").child(paper).child(side)
    }
}
