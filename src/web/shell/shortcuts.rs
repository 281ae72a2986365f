//! The keys that work wherever the focus is.

use crate::web::{
    app::{App, Msg},
    learn::quiz,
    make,
    node::Input,
    page::{Mode, View},
    steps,
    undo_keys::retrace,
    worksheet,
};

pub fn shortcut(app: &App, input: &Input) -> Option<Msg> {
    let page = &app.page;
    let is_presenting = page.view == View::Present;
    if app.components.share.is_open() {
        return None;
    } else if input.command {
        // What is being typed in another field is the browser's to undo.
        let asked = retrace(input).filter(|_| !input.holds_text && !is_presenting)?;
        return match (page.mode, asked) {
            (Mode::Solve, asked) if page.editable => Some(asked),
            (Mode::Worksheet, Msg::Undo) => Some(worksheet::Msg::Undo.into()),
            (Mode::Make, Msg::Undo) => Some(make::Msg::Undo.into()),
            _ => None,
        };
    }
    let is_in_field = matches!(input.tag.as_str(), "INPUT" | "TEXTAREA" | "SELECT");
    let has_steps = page.mode == Mode::Solve || page.mode == Mode::Learn && page.lesson.is_some();
    let step = match input.key.as_str() {
        // A clicker's start button sends F5.
        "F5" if is_presenting => return Some(Msg::FullScreen),
        "Escape" if app.is_menu_open => return Some(Msg::Menu(false)),
        "Escape" if is_presenting && !is_in_field => return Some(Msg::View(View::Full)),
        // A control has its own use for Enter.
        "Enter"
            if matches!(&input.tag[..], "BODY" | "MAIN" | "DIV")
                && page.editable
                && page.mode == Mode::Solve =>
        {
            return page.without_unread().map(|_| Msg::GoOn);
        }
        "PageDown" if is_presenting && page.item.is_some() => steps::Msg::Next,
        "PageUp" if is_presenting && page.item.is_some() => steps::Msg::Previous,
        _ if !has_steps => return None,
        "PageDown" if is_presenting || page.mode == Mode::Learn => steps::Msg::Next,
        "PageUp" if is_presenting || page.mode == Mode::Learn => steps::Msg::Previous,
        _ if is_in_field => return None,
        key if let (Mode::Learn, Ok(digit)) = (page.mode, key.parse()) => {
            return Some(quiz::Msg::Digit(digit).into());
        }
        "ArrowRight" => steps::Msg::Next,
        "ArrowLeft" => steps::Msg::Previous,
        _ if !is_presenting => return None,
        // Even on a button that was just clicked, which Enter still presses.
        " " if input.shift => steps::Msg::Previous,
        " " | "ArrowDown" => steps::Msg::Next,
        "ArrowUp" => steps::Msg::Previous,
        "Home" => steps::Msg::Go(0),
        "End" => steps::Msg::End,
        _ => return None,
    };
    Some(step.into())
}
