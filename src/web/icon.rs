//! Buttons that show a drawing, since fonts differ too much on arrows and the like.

use super::{
    app::Msg,
    node::{Node, el},
};

#[derive(Clone, Copy)]
pub enum Icon {
    Previous,
    Next,
    Play,
    Pause,
    Close,
    FullScreen,
    Present,
    Share,
    Again,
    Open,
}

/// Without a message the button is out of use, but keeps the focus, which a disabled one would drop.
pub fn button(icon: Icon, label: &str, message: Option<Msg>) -> Node {
    let path = match icon {
        Icon::Previous => "M15 5l-7 7 7 7",
        Icon::Next => "M9 5l7 7-7 7",
        Icon::Play => "M8 5v14l11-7z",
        Icon::Pause => "M9 5v14M15 5v14",
        Icon::Close => "M6 6l12 12M18 6L6 18",
        Icon::Present => "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
        Icon::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
        Icon::Again => "M19 12a7 7 0 1 1-2.5-5.4M19 3v5h-5",
        Icon::Open => "M13 5h6v6M19 5l-8 8M17 15v4H5V7h4",
        Icon::FullScreen => "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    };
    let drawing = el("svg")
        .attr("viewBox", "0 0 24 24")
        .state("aria-hidden", true)
        .child(el("path").attr("d", path));
    let button = el("button.icon").label(label).attr("title", label).child(drawing);
    match message {
        Some(message) => button.on_click(message),
        None => button.state("aria-disabled", true),
    }
}
