//! Chooses what a pupil plays: the game left unfinished, today's puzzle, or the next one.

mod offers;
mod standing;
#[cfg(test)]
mod tests;

pub use offers::{heading, what_next};
pub use standing::{is_done, next_lesson};

use super::{
    course,
    effect::Reply,
    node::{Node, el},
    page::{Component, Dealing, News, Page, Source, Tab},
    progress::{self, Progress},
    status::State,
};
use crate::{
    engine::{
        Event, Task, explain,
        make::{self, Kind},
        square,
    },
    explanation::{Explanation, Grade, Step},
    outline,
    square::generate::Kind as Numbers,
    text::play as text,
};

const DEAL: &str = "deal";
const GRADE: &str = "grade";
/// How many puzzles may turn out to be solved already before the kind is taken to be used up.
const MOST_DRAWS: u32 = 50;

#[derive(Default)]
pub struct Coach {
    is_listening: bool,
    /// What the puzzle that is being made will be dealt as.
    awaited: Option<Source>,
    /// The last puzzle that was made here, with the level that was asked for.
    made: Option<(String, Grade)>,
}

pub enum Msg {
    /// What is stored, at first or once another tab has written it.
    Restore(String),
    /// The reasoning of a puzzle that has been solved, which tells its level and its technique.
    Graded(String, Tab, Reply),
    /// Deals a puzzle like the one on show, at this level.
    AtLevel(Grade),
    /// Deals a square of these numbers, at the pupil's level.
    WithNumbers(Numbers),
    /// Deals a new puzzle on a lesson's technique, as one of its exercises.
    OnLesson(&'static course::Lesson),
    Made(Option<&'static course::Lesson>, Reply),
}

impl Component for Coach {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Restore(stored) => {
                page.progress = Progress::read(&stored);
                self.open_play(page);
            }
            Msg::Graded(text, tab, Reply::Event(Event::Explained(explanation))) => {
                self.grade(&text, tab, &explanation, page)
            }
            Msg::AtLevel(level) => {
                let task = batch(kind_on_show(page), level, page.random.below(1 << 30) as u32);
                self.deal(within_reach(task, page), Source::Dealt, None, page)
            }
            Msg::WithNumbers(numbers) => {
                let seed = page.random.below(1 << 30) as u32;
                let task = batch(Kind::Square(numbers), standing::level(page), seed);
                self.deal(task, Source::Dealt, None, page)
            }
            Msg::OnLesson(lesson) => {
                let (kind, level) = lesson.more.unwrap_or((Kind::Practice, Grade::Easy));
                let task = batch(kind, level, page.random.below(1 << 30) as u32);
                let task = make::Task { text: lesson.id.into(), ..task };
                self.deal(task, Source::Dealt, Some(lesson), page)
            }
            Msg::Made(lesson, Reply::Event(Event::Make(make::Event::Made(text, level)))) => {
                if let (None, Some(source)) = (page.progress.of(&text), self.awaited) {
                    self.made = level.map(|level| (text.clone(), level));
                    page.lesson = lesson;
                    page.deal(text, source);
                } else {
                    // The one that follows today's puzzle is not today's.
                    self.awaited = self.awaited.map(|_| Source::Dealt);
                }
            }
            Msg::Graded(..) | Msg::Made(_, Reply::Event(_)) => {}
            Msg::Made(..) if self.awaited.take().is_none() => {}
            Msg::Made(..) => page.dealing = Dealing::Failed,
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if !std::mem::replace(&mut self.is_listening, true) {
            page.recall(progress::KEY, Msg::Restore);
        }
        match news {
            News::Puzzle | News::Mode => {
                (self.awaited, page.dealing) = (None, Dealing::Idle);
                page.cancel(DEAL);
                self.open_play(page);
            }
            News::Won if page.progress.of(&page.text).is_none_or(|it| it.level.is_some()) => {}
            // To find one solution of many takes none of the reasoning that finds them all.
            News::Won
                if page.status.state == State::Done
                    && page.status.count != "1"
                    && page.status.answer.is_empty() =>
            {
                let easy = Explanation { grade: Some(Grade::Easy), ..Explanation::default() };
                self.grade(&page.text.clone(), page.tab, &easy, page)
            }
            News::Won => {
                let (text, tab) = (page.text.clone(), page.tab);
                let task = match tab {
                    Tab::Square => Task::SquareReasoning(square::reasoning::Task::explain(&text)),
                    Tab::Cryptarithm => {
                        Task::Explain(explain::Task { text: text.clone(), ..Default::default() })
                    }
                };
                page.run(GRADE, task, move |reply| Msg::Graded(text.clone(), tab, reply));
            }
            _ => {}
        }
    }

    /// What stands in for a game while [`Page::awaits_a_game`].
    fn view(&self, page: &Page) -> Node {
        let said = match page.dealing {
            Dealing::Failed => text::no_new_puzzle(page.lang),
            _ => text::looking_for_a_puzzle(page.lang),
        };
        el("p.loading").attr("role", "status").text(said)
    }
}

impl Coach {
    fn open_play(&mut self, page: &mut Page) {
        if !page.awaits_a_game() {
            return;
        }
        if let Some(game) = page.progress.unfinished[page.tab as usize].last().cloned() {
            page.lesson = course::find(&game.lesson);
            return page.deal(game.text, Source::Dealt);
        }
        let kind = match page.tab {
            Tab::Cryptarithm => Kind::Letters,
            Tab::Square => Kind::Square(Numbers::Small),
        };
        // With one seed, a pupil who moves up would get the same square with other givens.
        let level = standing::level(page);
        let seed = page.today * make::LEVELS.len() as u32 + level as u32;
        let task = within_reach(batch(kind, level, seed), page);
        self.deal(task, Source::Daily, None, page);
    }

    fn deal(
        &mut self,
        task: make::Task,
        source: Source,
        lesson: Option<&'static course::Lesson>,
        page: &mut Page,
    ) {
        (self.awaited, page.dealing) = (Some(source), Dealing::Looking);
        page.run(DEAL, Task::Make(task), move |reply| Msg::Made(lesson, reply));
    }

    fn grade(&self, text: &str, tab: Tab, explanation: &Explanation, page: &mut Page) {
        let name = progress::name(text);
        let Some(solved) = page.progress.solved.iter_mut().find(|it| it.puzzle == name) else {
            return;
        };
        let asked = self.made.as_ref().filter(|made| made.0 == text).map(|made| made.1);
        solved.level = Some(asked.or(explanation.grade).unwrap_or(Grade::Expert));
        // A shortcut, or what follows the answer, is not what the puzzle took.
        let is_aside = |steps: &&[Step]| steps[0].stage.as_ref().is_some_and(|it| it.is_aside);
        let (aside, main): (Vec<_>, Vec<_>) =
            outline::stages(&explanation.steps).partition(is_aside);
        let uses = |stages: &[&[Step]], rule: &str| {
            stages.iter().any(|it| it.iter().any(|own| own.rule == rule))
        };
        let needed = explanation
            .techniques
            .iter()
            .filter(|it| !uses(&aside, &it.rule) || uses(&main, &it.rule));
        let lessons = needed.filter_map(|it| course::teaching(tab, it));
        let hardest = lessons.max_by_key(|it| it.rank()).or(course::ladder(tab).next());
        if solved.lesson.is_empty() {
            solved.lesson = hardest.map_or("", |it| it.id).into();
        }
        page.store_progress();
    }
}

fn batch(kind: Kind, level: Grade, seed: u32) -> make::Task {
    make::Task::batch(kind, level, MOST_DRAWS, seed)
}

/// For a pupil who follows the lessons, an easy puzzle in letters needs none that is still to come.
fn within_reach(task: make::Task, page: &Page) -> make::Task {
    match standing::lesson_to_practise(page) {
        Some(lesson) if (task.kind, task.level) == (Kind::Letters, Grade::Easy) => {
            make::Task { kind: Kind::Practice, text: lesson.id.into(), ..task }
        }
        _ => task,
    }
}

/// The kind of puzzle that is most like the one on show.
fn kind_on_show(page: &Page) -> Kind {
    if let Some(puzzle) = &page.cryptarithm {
        let has_letters = (0..puzzle.unknowns.len()).any(|it| puzzle.is_letter(it));
        return if has_letters { Kind::Letters } else { Kind::MissingDigits };
    }
    let square = page.problem.square();
    let givens = || square.into_iter().flat_map(|it| it.clues()).flatten();
    Kind::Square(match () {
        () if givens().any(|it| it.number().is_none()) => Numbers::Expression,
        () if square.is_some_and(|it| it.style.decimal_mark.is_some()) => Numbers::Decimal,
        () if givens().any(|it| !it.constant.is_whole()) => Numbers::Fraction,
        () if givens().any(|it| it.constant.is_negative()) => Numbers::Negative,
        () => Numbers::Small,
    })
}
