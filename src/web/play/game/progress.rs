//! The puzzles solved on this device, and the offer of the next one.

use super::{Control, Wrap};
use crate::{
    engine::{
        Event, Task, explain,
        make::{self, Kind, LEVELS},
        square,
    },
    explanation::Grade,
    square::generate::Kind as Numbers,
    text::play as text,
    web::{
        effect::{Effect, Reply},
        node::{Node, button, el},
        page::{Page, Tab, View, Work},
    },
};

const KEY: &str = "retenue.progress";
/// The first line of what is stored. Each other line is a level, a tab and a puzzle.
const VERSION: &str = "1";
const LEVEL_NAMES: [&str; 4] = ["easy", "medium", "hard", "expert"];
const MOST_KEPT: usize = 1000;
const TASK: &str = "next-puzzle";
/// How many puzzles may turn out to be solved already before the level is taken to be used up.
const MOST_DRAWS: u32 = 50;

#[derive(Default)]
pub struct Progress {
    /// Oldest first.
    solved: Vec<(Grade, String)>,
    /// A later version wrote the store, so it must not be overwritten.
    is_foreign: bool,
    /// The last puzzle that was made here, with what was asked for.
    made: Option<(String, Kind, Grade)>,
    search: Search,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Search {
    #[default]
    Idle,
    For(Kind, Grade),
    Failed,
}

pub enum Msg {
    Restore(String),
    Graded(Reply),
    Next(Grade),
    Made(Reply),
}

/// A puzzle on one line.
fn name(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn run(task: Task, then: fn(Reply) -> Msg, page: &mut Page, wrap: Wrap) {
    let then = Box::new(move |reply| wrap(Control::Progress(then(reply))));
    page.effects.push(Effect::Run { name: TASK, task, lang: page.lang, then });
}

impl Progress {
    pub fn follow(&mut self, page: &mut Page, wrap: Wrap) {
        self.search = Search::Idle;
        page.cancel(TASK);
        page.recall(KEY, move |stored| wrap(Control::Progress(Msg::Restore(stored))));
    }

    pub fn finish(&mut self, page: &mut Page, wrap: Wrap) {
        let text = page.text.clone();
        match (self.made.as_ref().filter(|made| made.0 == text), page.tab) {
            _ if self.level_of(&text).is_some() => {}
            (Some(&(_, _, level)), _) => self.record(level, page),
            (None, Tab::Square) => {
                let task = square::reasoning::Task::explain(&text);
                run(Task::SquareReasoning(task), Msg::Graded, page, wrap)
            }
            (None, Tab::Cryptarithm) => {
                let task = explain::Task { text, ..explain::Task::default() };
                run(Task::Explain(task), Msg::Graded, page, wrap)
            }
        }
    }

    pub fn update(&mut self, message: Msg, page: &mut Page, wrap: Wrap) {
        match message {
            Msg::Restore(stored) => self.restore(&stored),
            Msg::Graded(Reply::Event(Event::Explained(explanation))) => {
                self.record(explanation.grade.unwrap_or(Grade::Expert), page)
            }
            Msg::Next(level) => {
                let (kind, seed) = (self.kind(page), page.random.below(1 << 30) as u32);
                self.search = Search::For(kind, level);
                run(
                    Task::Make(make::Task::batch(kind, level, MOST_DRAWS, seed)),
                    Msg::Made,
                    page,
                    wrap,
                );
            }
            Msg::Made(Reply::Event(Event::Make(make::Event::Made(text, _)))) => {
                if let (Search::For(kind, level), None) = (self.search, self.level_of(&text)) {
                    (self.made, self.search) = (Some((text.clone(), kind, level)), Search::Idle);
                    page.cancel(TASK);
                    page.open(text);
                    page.focus("hint");
                }
            }
            Msg::Graded(_) | Msg::Made(Reply::Event(_)) => {}
            Msg::Made(_) if self.search == Search::Idle => {}
            Msg::Made(_) => self.search = Search::Failed,
        }
    }

    /// The kind of puzzle that is most like the one on show.
    fn kind(&self, page: &Page) -> Kind {
        match (self.made.as_ref().filter(|made| made.0 == page.text), &page.cryptarithm) {
            (Some(made), _) => made.1,
            (None, None) => Kind::Square(Numbers::Small),
            (None, Some(puzzle)) => match (0..puzzle.unknowns.len()).any(|it| puzzle.is_letter(it))
            {
                true => Kind::Letters,
                false => Kind::MissingDigits,
            },
        }
    }

    fn level_of(&self, text: &str) -> Option<Grade> {
        let name = name(text);
        self.solved.iter().find(|solved| solved.1 == name).map(|solved| solved.0)
    }

    fn restore(&mut self, stored: &str) {
        let mut lines = stored.lines();
        self.is_foreign = lines.next().is_some_and(|version| version != VERSION);
        let read = |line: &str| {
            let (level, puzzle) = line.split_once('\t')?;
            Some((LEVELS[LEVEL_NAMES.iter().position(|name| *name == level)?], puzzle.into()))
        };
        if !self.is_foreign {
            self.solved = lines.filter_map(read).collect();
        }
    }

    fn record(&mut self, level: Grade, page: &mut Page) {
        self.solved.push((level, name(&page.text)));
        self.solved.drain(..self.solved.len().saturating_sub(MOST_KEPT));
        let line = |(level, puzzle): &(Grade, String)| {
            format!("\n{}\t{puzzle}", LEVEL_NAMES[*level as usize])
        };
        if !self.is_foreign {
            page.store(
                Work::Game,
                KEY,
                VERSION.to_owned() + &self.solved.iter().map(line).collect::<String>(),
            );
        }
    }

    /// For a solved puzzle, once its level is known. An embed or a lesson keeps to its own puzzles.
    pub fn view(&self, page: &Page, wrap: Wrap) -> Option<Node> {
        let (lang, level) = (page.lang, self.level_of(&page.text)?);
        let next = |selector, label: String, level| {
            button(selector, &label, wrap(Control::Progress(Msg::Next(level))))
        };
        let same = next("button#next-puzzle.primary", text::next_at(lang, level.name(lang)), level);
        let harder = LEVELS.get(level as usize + 1).map(|&harder| {
            next("button#harder-puzzle", text::harder_at(lang, harder.name(lang)), harder)
        });
        let count = |level: Grade| {
            let count = self.solved.iter().filter(|solved| solved.0 == level).count();
            (count > 0).then(|| text::count_at(lang, count, level.name(lang)))
        };
        let state = match self.search {
            Search::Idle => {
                text::solved_here(lang, &Vec::from_iter(LEVELS.into_iter().filter_map(count)))
            }
            Search::For(..) => text::looking_for_a_puzzle(lang).into(),
            Search::Failed => text::no_new_puzzle(lang).into(),
        };
        (page.view != View::Embed && page.lesson.is_none()).then(|| {
            el("div.play-next")
                .child(el("div.row").child(same).maybe(harder))
                .child(el("p#progress.muted").attr("role", "status").text(&state))
        })
    }
}
