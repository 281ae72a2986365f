//! Learn: a ladder of lessons. Each has an idea, an example worked on the step card, and exercises.

pub mod quiz;
#[cfg(test)]
mod tests;

use super::{
    app::Msg,
    card::Card,
    coach::{self, is_done},
    course::{self, Lesson},
    node::{Node, button, el},
    page::{Component, Dealing, Page, Tab},
    status, steps,
};
use crate::{
    engine::make::practice::CONTEST,
    square::generate::Kind as Numbers,
    text::{learn as text, play},
};

/// On a small phone, the later ones are below the screen.
const LESSONS_IN_SIGHT: usize = 3;

fn tick(page: &Page) -> Node {
    el("span.tick").attr("role", "img").label(text::done(page.lang)).text("✓")
}

/// The lessons of the tab on show.
pub fn ladder(page: &Page) -> Node {
    let lang = page.lang;
    let next = coach::next_lesson(page);
    let resume = next.filter(|it| it.rank() > LESSONS_IN_SIGHT).map(|it| {
        let label = text::next_lesson(lang, (it.title)(lang));
        button("button#next-lesson.primary", &label, Msg::Learn(Some(it)))
    });
    let next = next.map(|it| it.id);
    let rung = |lesson: &'static Lesson| {
        let (tally, is_next) = (page.progress.tally(lesson.id), next == Some(lesson.id));
        let below = match tally {
            [0, 0] if lesson.tab == Tab::Square || lesson.id == CONTEST => None,
            [0, 0] => {
                let sum = (lesson.example)(lang).split(';').next().unwrap_or_default();
                Some(el("span.maths.long.muted").attr("translate", "no").text(sum))
            }
            _ => Some(el("span.muted.tally").text(&text::tally(lang, tally))),
        };
        let mark = match is_done(lesson, page) {
            true => Some(tick(page)),
            false => is_next.then(|| el("span.up-next").text(text::up_next(lang))),
        };
        let open = el("button")
            .class_if("next", is_next)
            .on_click(Msg::Learn(Some(lesson)))
            .child(el("span.rank").text(&lesson.rank().to_string()))
            .child(el("strong").text((lesson.title)(lang)))
            .maybe(below)
            .maybe(mark);
        el("li").child(open)
    };
    let (title, lead) = match page.tab {
        Tab::Cryptarithm => (text::cryptarithm_course(lang), text::cryptarithm_lead(lang)),
        Tab::Square => (text::square_course(lang), text::square_lead(lang)),
    };
    let numbers = |it: Numbers| button("button.chip", it.name(lang), coach::Msg::WithNumbers(it));
    let games = (page.tab == Tab::Square).then(|| {
        let label = el("span.muted").text(text::practise_with(lang));
        el("div#numbers.row").child(label).children(Numbers::ALL.map(numbers))
    });
    el("section.course")
        .child(el("h2").text(title))
        .child(el("p.muted").text(lead))
        .maybe(resume)
        .maybe(games)
        .child(el("ol#lessons").children(course::ladder(page.tab).map(rung)))
}

/// Makes a lesson of the card on which its example is solved: the idea before the first step, and
/// the exercises after the last. A printer gets all three.
pub fn frame(
    lesson: &'static Lesson,
    card: Card,
    quiz: &quiz::Quiz,
    has_a_way_back: bool,
    page: &Page,
) -> Card {
    let lang = page.lang;
    let (is_opening, is_closing) = (!page.steps.has_begun(), page.steps.is_past_end());
    let offers_practice = is_closing || page.steps.is_revealed;
    let is_working = !is_opening && !is_closing;
    let all = button("button#ladder.quiet.no-print", text::all_lessons(lang), Msg::Learn(None));
    let back = button("button#back-to-step.no-print", text::back_to_step(lang), Msg::BackToStep);
    let title = el("div.lesson-title")
        .child(el("span.rank").text(&lesson.rank().to_string()))
        .child(el("h2").text((lesson.title)(lang)))
        .maybe(if has_a_way_back { Some(back) } else { (!page.is_pupil).then_some(all) });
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
        .child(quiz.view(page))
        .child(practice(lesson, page).class_if("print-only", !offers_practice));
    Card { head, text, under: quiz.under(card.under, page), ..card }
}

fn practice(lesson: &'static Lesson, page: &Page) -> Node {
    let (lang, exercises) = (page.lang, (lesson.practice)(page.lang));
    let next = exercises.lines().find(|it| page.progress.of(it).is_none());
    let exercise = |(rank, puzzle): (usize, &str)| {
        // What follows the calculation is notation, and the game says it in words.
        let sum = puzzle.split(';').next().unwrap_or_default();
        let name = match lesson.tab {
            Tab::Square => el("span").text(&text::square_number(lang, rank + 1)),
            _ if lesson.id == CONTEST => el("span").text(&text::exercise_number(lang, rank + 1)),
            Tab::Cryptarithm => el("span.maths.long").attr("translate", "no").text(sum),
        };
        let open = el("button.exercise").class_if("next", next == Some(puzzle)).child(name);
        let open = open.maybe(page.progress.of(puzzle).map(|_| tick(page)));
        el("li").child(open.on_click(Msg::Practise(puzzle.into())))
    };
    let more = lesson.more.filter(|_| next.is_none()).map(|_| {
        let label = match page.dealing {
            Dealing::Idle => text::more_exercises(lang),
            Dealing::Looking => play::looking_for_a_puzzle(lang),
            Dealing::Failed => play::no_new_puzzle(lang),
        };
        button("button#more-practice.no-print", label, coach::Msg::OnLesson(lesson))
    });
    let next = lesson.next().map(|next| {
        button(
            "button#next-lesson.quiet.no-print",
            &text::next_lesson(lang, (next.title)(lang)),
            Msg::Learn(Some(next)),
        )
    });
    el("div.lesson-page.practice")
        .child(el("h3").text(text::your_turn(lang)))
        .child(el("ol").children(exercises.lines().enumerate().map(exercise)))
        .maybe(more)
        .maybe(next)
}

/// The way back from an exercise.
pub fn way_back(page: &Page) -> Option<Node> {
    let label = text::back_to_lesson(page.lang, (page.lesson?.title)(page.lang));
    Some(button("button#back-to-lesson.quiet.no-print", &label, Msg::ResumeLesson))
}
