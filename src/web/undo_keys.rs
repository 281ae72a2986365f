//! The keys that go back and forth through the changes of the puzzle.

use super::{app::Msg, node::Input};

/// Ctrl+Z and its reverse. The browser's own Undo forgets a field's past once the page writes in it.
pub fn retrace(input: &Input) -> Option<Msg> {
    match (input.key.to_lowercase().as_str(), input.shift) {
        ("z", false) if input.command => Some(Msg::Undo),
        ("z", true) | ("y", false) if input.command => Some(Msg::Redo),
        _ => None,
    }
}
