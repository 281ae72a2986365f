//! What a pupil is offered once a puzzle is solved. The first offer is the one that is advised.

use super::{Msg, standing};
use crate::{
    engine::make::{LEVELS, practice::CONTEST},
    explanation::Grade,
    text::{learn, play as text},
    web::{
        app,
        course::{self, Lesson},
        node::{Node, button, el},
        page::{Dealing, Mode, Page, Source, Tab, View},
        progress::{Help, Solved},
    },
};

/// The line above today's puzzle.
pub fn heading(page: &Page) -> Option<Node> {
    // It is the same for all who have reached one lesson, which it then names.
    let said = match standing::lesson_to_practise(page) {
        Some(lesson) => text::todays_puzzle_on(page.lang, (lesson.title)(page.lang)),
        None => text::todays_puzzle(page.lang).into(),
    };
    (page.source == Source::Daily && page.mode == Mode::Play).then(|| el("h2#daily").text(&said))
}

/// A series keeps to its own puzzles. So does an embed, or to the exercises of its lesson.
pub fn what_next(page: &Page) -> Option<Node> {
    let solved = page.progress.of(&page.text).filter(|_| page.item.is_none())?;
    let offers = match page.lesson {
        Some(lesson) => after_an_exercise(lesson, page),
        None if page.view == View::Embed => return None,
        None => after_a_puzzle(solved, page)?,
    };
    let offers = offers.into_iter().enumerate().map(|(rank, it)| it.class_if("primary", rank == 0));
    let state = match page.dealing {
        Dealing::Idle => totals(solved, page),
        Dealing::Looking => text::looking_for_a_puzzle(page.lang).into(),
        Dealing::Failed => text::no_new_puzzle(page.lang).into(),
    };
    let state = el("p#progress.muted").attr("role", "status").text(&state);
    Some(el("div.play-next").child(el("div.row").children(offers)).child(state))
}

fn more(lesson: &'static Lesson, page: &Page) -> Option<Node> {
    let label = text::more_on(page.lang, (lesson.title)(page.lang));
    lesson.more.map(|_| button("button#more-practice", &label, Msg::OnLesson(lesson)))
}

fn harder(level: Grade, page: &Page) -> Node {
    let label = text::harder_at(page.lang, level.name(page.lang));
    button("button#harder-puzzle", &label, Msg::AtLevel(level))
}

fn next_lesson(lesson: &'static Lesson, page: &Page) -> Node {
    let label = learn::next_lesson(page.lang, (lesson.title)(page.lang));
    button("button#next-lesson", &label, app::Msg::Learn(Some(lesson)))
}

fn see_lesson(lesson: &'static Lesson, page: &Page) -> Node {
    let label = text::see_the_lesson(page.lang, (lesson.title)(page.lang));
    button("button#to-lesson", &label, app::Msg::Learn(Some(lesson)))
}

/// The lesson's own exercises, then more of them until one is solved unaided.
fn after_an_exercise(lesson: &'static Lesson, page: &Page) -> Vec<Node> {
    let lang = page.lang;
    if let Some(next) = (lesson.practice)(lang).lines().find(|it| page.progress.of(it).is_none()) {
        let message = app::Msg::Practise(next.into());
        return vec![button("button#next-exercise", text::next_exercise(lang), message)];
    }
    let next = lesson.next().map(|next| next_lesson(next, page));
    let mut offers = Vec::from_iter(next.into_iter().chain(more(lesson, page)));
    if page.progress.tally(lesson.id)[0] == 0 {
        offers.reverse();
    }
    let is_ready = standing::last_before_medium(page).is_some_and(|it| it.id == lesson.id);
    offers.extend((is_ready && page.view != View::Embed).then(|| harder(Grade::Medium, page)));
    offers
}

/// What took help is practised again. What did not leads higher.
fn after_a_puzzle(solved: &Solved, page: &Page) -> Option<Vec<Node>> {
    let (lang, level) = (page.lang, solved.level?);
    let same =
        button("button#next-puzzle", &text::next_at(lang, level.name(lang)), Msg::AtLevel(level));
    if solved.help == Help::Some {
        let learn = course::find(&solved.lesson).map(|it| see_lesson(it, page));
        return Some([same].into_iter().chain(learn).collect());
    }
    let harder = match LEVELS.get(level as usize + 1) {
        Some(&level) => Some(harder(level, page)),
        None => course::find(CONTEST)
            .filter(|_| page.tab == Tab::Cryptarithm)
            .and_then(|it| more(it, page)),
    };
    // For a pupil who follows the lessons, the way up is the next one.
    let needed = standing::lesson_needed(page);
    let mut offers = Vec::from_iter([same].into_iter().chain(harder.filter(|_| needed.is_none())));
    if standing::level(page) > level {
        offers.reverse();
        let before = standing::last_before_medium(page).filter(|it| !standing::is_done(it, page));
        offers.splice(..0, before.filter(|_| level == Grade::Easy).map(|it| see_lesson(it, page)));
    }
    offers.splice(..0, needed.map(|it| next_lesson(it, page)));
    Some(offers)
}

/// What has been solved on the puzzle's technique, and in all.
fn totals(solved: &Solved, page: &Page) -> String {
    let (lang, progress) = (page.lang, &page.progress);
    let count = |level| {
        let count = progress.solved.iter().filter(|it| it.level == Some(level)).count();
        (count > 0).then(|| text::count_at(lang, count, level.name(lang)))
    };
    let counts = Vec::from_iter(LEVELS.into_iter().filter_map(count));
    let technique = course::find(&solved.lesson).map(|lesson| {
        let tally = learn::tally(lang, progress.tally(lesson.id));
        text::on_technique(lang, (lesson.title)(lang), &tally)
    });
    let all = (!counts.is_empty()).then(|| text::solved_here(lang, &counts));
    Vec::from_iter(technique.into_iter().chain(all)).join(" ")
}
