//! The buttons that move through the steps. Each keeps its place from the first step to the last.

use super::Msg;
use crate::{
    text::board as text,
    web::{
        icon::{self, Icon},
        node::{Node, button, el},
        page::{Mode, Page, View},
    },
};

pub fn view(page: &Page) -> Node {
    let (steps, lang) = (&page.steps, page.lang);
    let when = |on: bool, message: Msg| on.then(|| message.into());
    let has_steps = !steps.places.is_empty();
    let is_lesson = page.mode == Mode::Learn;
    let goes_on = |is_forward| page.item_past_the_steps(is_forward).is_some();
    let has_next = steps.next().is_some() || is_lesson && !steps.is_past_end() || goes_on(true);
    let (icon, label) = match steps.is_playing {
        true => (Icon::Pause, text::pause(lang)),
        false => (Icon::Play, text::play_steps(lang)),
    };
    let can_show_all = match page.view {
        View::Full if !is_lesson => steps.is_followed(),
        _ => !steps.is_revealed && !steps.is_past_end(),
    };
    let grade = steps.explanation.as_ref().and_then(|explanation| explanation.grade).map(|grade| {
        el("span.grade")
            .number("data-grade", grade as usize)
            .child(el("span.unseen").text(text::level(lang)))
            .text(grade.name(lang))
    });
    let show_all = button("button#show-all.quiet", text::show_all(lang), Msg::ShowAll);
    el("div.controls")
        .child(icon::button(
            Icon::Previous,
            text::previous_step(lang),
            when(steps.focus().is_some() || goes_on(false), Msg::Previous),
        ))
        .child(el("span.counter").text(&counter(page)))
        .child(
            icon::button(Icon::Next, text::next_step(lang), when(has_next, Msg::Next))
                .class("primary"),
        )
        .child(icon::button(icon, label, when(has_steps, Msg::Play)))
        .maybe(if can_show_all { Some(show_all) } else { grade })
}

fn counter(page: &Page) -> String {
    let steps = &page.steps;
    let (Some(outline), Some(last)) = (steps.outline(), steps.places.last()) else {
        return String::new();
    };
    match steps.focus() {
        Some(index) => format!("{} / {}", outline.label(index), last.number),
        None => text::step_count(page.lang, last.number as u64),
    }
}
