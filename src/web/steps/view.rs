//! The list of steps and its controls.

use super::Msg;
use crate::web::{
    node::{Node, el},
    page::Page,
};

/// `#steps` and its controls. `aside` may add to the "why this works" of a rule, such as a drawing.
pub fn view(page: &Page, _aside: &dyn Fn(&str) -> Option<Node>) -> Node {
    let steps = page.steps.explanation.iter().flat_map(|explanation| explanation.in_order());
    el("ol#steps").children(
        steps
            .enumerate()
            .map(|(index, step)| el("li").markup(&step.text).on_click(Msg::Go(index + 1))),
    )
}
