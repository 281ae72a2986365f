//! Learn: a ladder of lessons. Each has an idea, an example worked on the step card, and exercises.

#[cfg(test)]
mod tests;

use super::{
    app::Msg,
    card::Card,
    course::{self, Lesson},
    node::{Node, button, el},
    page::{Page, Tab},
    status, steps,
};
use crate::text::learn as text;

/// The lessons of the tab on show.
pub fn ladder(page: &Page) -> Node {
    let lang = page.lang;
    let rung = |lesson: &'static Lesson| {
        let example = (lesson.tab == Tab::Cryptarithm).then(|| {
            el("span.maths.long.muted").attr("translate", "no").text((lesson.example)(lang))
        });
        let open = el("button")
            .on_click(Msg::Learn(Some(lesson)))
            .child(el("span.rank").text(&lesson.rank().to_string()))
            .child(el("strong").text((lesson.title)(lang)))
            .maybe(example);
        el("li").child(open)
    };
    let (title, lead) = match page.tab {
        Tab::Cryptarithm => (text::cryptarithm_course(lang), text::cryptarithm_lead(lang)),
        Tab::Square => (text::square_course(lang), text::square_lead(lang)),
    };
    el("section.course")
        .child(el("h2").text(title))
        .child(el("p.muted").text(lead))
        .child(el("ol#lessons").children(course::ladder(page.tab).map(rung)))
}

/// Makes a lesson of the card on which its example is solved: the idea before the first step, and
/// the exercises after the last. A printer gets all three.
pub fn frame(lesson: &'static Lesson, card: Card, page: &Page) -> Card {
    let lang = page.lang;
    let (is_opening, is_closing) = (!page.steps.has_begun(), page.steps.is_past_end());
    let is_working = !is_opening && !is_closing;
    let all = button("button#ladder.quiet.no-print", text::all_lessons(lang), Msg::Learn(None));
    let title = el("div.lesson-title")
        .child(el("span.rank").text(&lesson.rank().to_string()))
        .child(el("h2").text((lesson.title)(lang)))
        .maybe((!page.is_pupil).then_some(all));
    let head = el("div")
        .child(title)
        .child(status::view(page).flag("hidden", true))
        .maybe(is_working.then(|| steps::trail(page)));
    let paragraphs = (lesson.idea)(lang).lines().map(|paragraph| el("p").markup(paragraph));
    let idea = el("div.lesson-page.idea")
        .children(paragraphs)
        .child(el("p.muted.no-print").text(text::now_an_example(lang)));
    let text = el("div")
        .child(idea.class_if("print-only", !is_opening))
        .child(card.text.class_if("print-only", !is_working))
        .child(practice(lesson, page).class_if("print-only", !is_closing));
    Card { head, text, ..card }
}

fn practice(lesson: &Lesson, page: &Page) -> Node {
    let lang = page.lang;
    let exercise = |(rank, puzzle): (usize, &str)| {
        let open = el("button.exercise").on_click(Msg::Practise(puzzle.into()));
        el("li").child(match lesson.tab {
            Tab::Cryptarithm => open.class("maths long").attr("translate", "no").text(puzzle),
            Tab::Square => open.text(&text::square_number(lang, rank + 1)),
        })
    };
    let exercises = (lesson.practice)(lang);
    let next = lesson.next().map(|next| {
        button(
            "button#next-lesson.quiet.no-print",
            &text::next_lesson(lang, (next.title)(lang)),
            Msg::Learn(Some(next)),
        )
    });
    el("div.lesson-page.practice")
        .child(el("h3").text(if exercises.is_empty() {
            text::the_end(lang)
        } else {
            text::your_turn(lang)
        }))
        .child(el("ol").children(exercises.lines().enumerate().map(exercise)))
        .maybe(next)
}

/// The way back from an exercise.
pub fn way_back(page: &Page) -> Option<Node> {
    let label = text::back_to_lesson(page.lang, (page.lesson?.title)(page.lang));
    Some(button("button#back-to-lesson.quiet.no-print", &label, Msg::ResumeLesson))
}
