//! Making new puzzles.

#[cfg(test)]
mod tests;
mod view;

use super::{
    effect::Reply,
    node::Node,
    page::{Component, Mode, News, Page, Tab},
};
use crate::{
    cryptarithm::generate::themes,
    engine::{
        self,
        make::{Event, Kind, LEVELS, Task},
    },
    explanation::Grade,
    square,
};

const TASK: &str = "make";
const TYPING_TIMER: &str = "make-typing";
const TYPING_MILLISECONDS: u32 = 150;
const FILE_INPUT: &str = "make-file";
/// Each puzzle is graded, so the list must end somewhere.
const MOST_FROM_WORDS: u32 = 2000;
const BATCH: u32 = 8;
/// Puzzles shown at first, and added by "Show more".
const SHOWN: usize = 24;
/// The numbers of terms on offer.
const TERMS: std::ops::RangeInclusive<u32> = 2..=12;

pub struct Make {
    /// The form, as the task that it asks for. Its text is the list of words.
    task: Task,
    is_working: bool,
    progress: u32,
    puzzles: Vec<(String, Option<Grade>)>,
    notes: Vec<String>,
    is_refused: bool,
    easiest_first: bool,
    shown: usize,
}

/// The controls that are a choice among a few things.
#[derive(Clone, Copy)]
pub enum Choice {
    Source,
    Theme,
    FewestTerms,
    MostTerms,
    Level,
    Numbers,
    Order,
}

pub enum Msg {
    Choose(Choice, usize),
    Words(String),
    Result(String),
    ReadFile,
    File(Option<String>),
    Start,
    Others,
    Stop,
    ShowMore,
    Reply(Reply),
}

/// The tabs. That of squares stands for every kind of number.
const SOURCES: [Kind; 5] = [
    Kind::Words,
    Kind::TrueInWords,
    Kind::MissingDigits,
    Kind::Square(square::generate::Kind::Small),
    Kind::Givens,
];

impl Default for Make {
    fn default() -> Self {
        Self {
            task: Task { graded: true, ..Task::batch(Kind::Words, Grade::Easy, 0, 0) },
            is_working: false,
            progress: 0,
            puzzles: Vec::new(),
            notes: Vec::new(),
            is_refused: false,
            easiest_first: false,
            shown: SHOWN,
        }
    }
}

impl Make {
    fn is_by_level(&self) -> bool {
        matches!(self.task.kind, Kind::MissingDigits | Kind::Square(_))
    }

    fn start(&mut self, page: &mut Page) {
        self.stop(page);
        (self.puzzles, self.notes) = (Vec::new(), Vec::new());
        (self.is_refused, self.progress, self.shown) = (false, 0, SHOWN);
        let mut task = self.task.clone();
        task.count = if self.is_by_level() { BATCH } else { MOST_FROM_WORDS };
        if task.kind == Kind::Givens {
            task.text = page.text.clone();
        }
        self.is_working = task.kind != Kind::Words || !task.text.trim().is_empty();
        if self.is_working {
            page.run(TASK, engine::Task::Make(task), Msg::Reply);
        }
    }

    fn stop(&mut self, page: &mut Page) {
        self.is_working = false;
        page.cancel(TASK);
        page.cancel(TYPING_TIMER);
    }

    fn choose(&mut self, choice: Choice, index: usize, page: &mut Page) {
        let (task, terms) = (&mut self.task, TERMS.start() + index as u32);
        match choice {
            Choice::Source => task.kind = SOURCES[index],
            Choice::Theme => task.text = themes::theme(index, page.lang).1.into(),
            Choice::FewestTerms => task.terms = [terms, terms.max(task.terms[1])],
            Choice::MostTerms => task.terms = [terms.min(task.terms[0]), terms],
            Choice::Level => task.level = LEVELS[index],
            Choice::Numbers => task.kind = Kind::Square(square::generate::Kind::ALL[index]),
            Choice::Order => return self.easiest_first = index == 1,
        }
        self.start(page);
    }

    fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Event(engine::Event::Make(event)) => match event {
                Event::Made(text, grade) => self.puzzles.push((text, grade)),
                Event::Graded(rank, grade) => self.puzzles[rank as usize].1 = Some(grade),
                Event::Note(note) => self.notes.push(note),
                Event::Progress(progress) => self.progress = progress,
            },
            Reply::Refused(refusal) => {
                (self.is_working, self.is_refused) = (false, true);
                self.notes.push(refusal.message);
            }
            _ => self.is_working = false,
        }
    }

    /// The puzzles on show, in the order asked for.
    fn listed(&self) -> Vec<&(String, Option<Grade>)> {
        let mut listed: Vec<_> = self.puzzles.iter().collect();
        if self.easiest_first {
            let rank = |grade: Option<Grade>| grade.map_or(LEVELS.len(), |grade| grade as usize);
            listed.sort_by_key(|entry| rank(entry.1));
        }
        listed.truncate(self.shown);
        listed
    }

    fn arrive(&mut self, page: &mut Page) {
        let is_square = matches!(self.task.kind, Kind::Square(_));
        let is_stale = self.task.kind == Kind::Givens;
        if page.tab == Tab::Square && !is_square {
            self.task.kind = Kind::Square(square::generate::Kind::Small);
        } else if is_stale && page.cryptarithm.is_none() {
            self.task.kind = Kind::Words;
        } else if !is_stale && !self.puzzles.is_empty() && self.progress == 1000 {
            // Coming back from a puzzle of the list finds the list as it was.
            return;
        }
        if self.puzzles.is_empty() {
            self.task.seed = page.random.below(1 << 30) as u32;
        }
        self.start(page);
    }
}

impl Component for Make {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Choose(choice, index) => self.choose(choice, index, page),
            Msg::Words(text) | Msg::File(Some(text)) => {
                self.task.text = text;
                page.after(TYPING_TIMER, TYPING_MILLISECONDS, Msg::Start);
            }
            Msg::Result(word) => {
                self.task.result = word;
                page.after(TYPING_TIMER, TYPING_MILLISECONDS, Msg::Start);
            }
            Msg::ReadFile => page.read_file(FILE_INPUT, Msg::File),
            Msg::File(None) => {
                self.notes = vec![
                    page.say("This file could not be read.", "Ce fichier n’a pas pu être lu.")
                        .into(),
                ];
                self.is_refused = true;
            }
            Msg::Start => self.start(page),
            Msg::Others => {
                self.task.seed = page.random.below(1 << 30) as u32;
                self.start(page);
            }
            Msg::Stop => self.stop(page),
            Msg::ShowMore => self.shown *= 2,
            Msg::Reply(reply) => {
                if matches!(reply, Reply::Done) {
                    self.progress = 1000;
                }
                self.receive(reply);
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Mode if page.mode == Mode::Make => self.arrive(page),
            // The language may have changed, and with it the notes and the names of numbers.
            News::Puzzle if page.mode == Mode::Make && !page.news.contains(&News::Mode) => {
                self.start(page)
            }
            News::Mode | News::Stop if self.is_working => self.stop(page),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        view::view(self, page)
    }
}
