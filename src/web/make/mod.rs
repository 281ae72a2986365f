//! Making new puzzles.

mod form;
mod results;
#[cfg(test)]
mod tests;
mod words;

use self::words::Words;
use super::{
    effect::Reply,
    node::{Node, el},
    page::{Component, Mode, News, Page, Tab},
};
use crate::{
    cryptarithm::generate::{list::Column, themes},
    engine::{
        self,
        make::{Event, Kind, LEVELS, Task},
    },
    explanation::Grade,
    language::Lang,
    square,
    text::make as text,
};

const TASK: &str = "make";
const TYPING_TIMER: &str = "make-typing";
const TYPING_MILLISECONDS: u32 = 150;
/// In bytes. A list that grows by more was pasted, and no more typing is waited for.
const LONGEST_KEYSTROKE: usize = 16;
const FILE_INPUT: &str = "make-file";
/// Each puzzle is graded, so the list must end somewhere.
const MOST_FROM_WORDS: u32 = 2000;
const BATCH: u32 = 8;
/// Puzzles shown at first. "Show more" doubles their number.
const SHOWN: usize = 24;
/// The numbers of terms on offer.
const TERMS: std::ops::RangeInclusive<u32> = 2..=12;

pub struct Make {
    /// The form, as the task that it asks for, but for its text.
    task: Task,
    words: Words,
    /// Those of the list, if it is a table.
    columns: Vec<Column>,
    /// What the puzzles on show were made for: the language, and the puzzle to give digits of.
    made_for: Option<(Lang, String)>,
    state: State,
    progress: u32,
    puzzles: Vec<Made>,
    notes: Vec<String>,
    easiest_first: bool,
    shown: usize,
}

struct Made {
    text: String,
    grade: Option<Grade>,
    /// Orders the puzzles of one grade.
    effort: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The work is paused while Make is not on show.
    Working,
    Stopped,
    Done,
    /// The last note says why.
    Failed,
}

/// The controls that are a choice among a few things.
#[derive(Clone, Copy)]
pub enum Choice {
    Source,
    Theme,
    Column,
    FewestTerms,
    MostTerms,
    Level,
    Numbers,
    Order,
}

pub enum Msg {
    Choose(Choice, usize),
    Words(String),
    /// Replaces the list, which can be brought back.
    OtherWords(String),
    /// By its rank among the lists set aside.
    BringBack(usize),
    Forget(usize),
    PutBack,
    /// Takes back a deletion, or else the theme on show.
    Undo,
    Restore(String),
    Result(String),
    ReadFile,
    File(Option<String>),
    Start,
    Others,
    Stop,
    GoOn,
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
            words: Words::default(),
            columns: Vec::new(),
            made_for: None,
            state: State::Done,
            progress: 0,
            puzzles: Vec::new(),
            notes: Vec::new(),
            easiest_first: false,
            shown: SHOWN,
        }
    }
}

impl Make {
    fn is_by_level(&self) -> bool {
        matches!(self.task.kind, Kind::MissingDigits | Kind::Square(_))
    }

    fn wanted_for(&self, page: &Page) -> (Lang, String) {
        (page.lang, if self.task.kind == Kind::Givens { page.text.clone() } else { String::new() })
    }

    fn start(&mut self, page: &mut Page) {
        page.cancel(TASK);
        page.cancel(TYPING_TIMER);
        (self.puzzles, self.notes) = (Vec::new(), Vec::new());
        (self.made_for, self.progress, self.shown) = (Some(self.wanted_for(page)), 0, SHOWN);
        let mut task = self.task.clone();
        task.count = if self.is_by_level() { BATCH } else { MOST_FROM_WORDS };
        task.text = match task.kind {
            Kind::Words => self.words.text.clone(),
            _ => self.wanted_for(page).1,
        };
        self.state = State::Done;
        if task.kind != Kind::Words || !task.text.trim().is_empty() {
            self.state = State::Working;
            page.run(TASK, engine::Task::Make(task), Msg::Reply);
        }
    }

    fn start_on_new_words(&mut self, page: &mut Page) {
        (self.task.columns, self.columns) = (None, Vec::new());
        self.start(page);
    }

    fn choose(&mut self, choice: Choice, index: usize, page: &mut Page) {
        let (task, terms) = (&mut self.task, TERMS.start() + index as u32);
        match choice {
            Choice::Source => task.kind = SOURCES[index],
            Choice::Theme => {
                self.words.take_theme(themes::all(page.lang)[index].words);
                return self.start_on_new_words(page);
            }
            Choice::Column => {
                self.columns[index].is_used ^= true;
                let used = (0..).zip(&self.columns).filter(|(_, column)| column.is_used);
                task.columns = Some(used.map(|(rank, _)| rank).collect());
            }
            Choice::FewestTerms => task.terms = [terms, terms.max(task.terms[1])],
            Choice::MostTerms => task.terms = [terms.min(task.terms[0]), terms],
            Choice::Level => task.level = LEVELS[index],
            Choice::Numbers => task.kind = Kind::Square(square::generate::Kind::ALL[index]),
            Choice::Order => return self.easiest_first = index == 1,
        }
        self.start(page);
    }

    fn receive(&mut self, reply: Reply, lang: Lang) {
        match reply {
            Reply::Event(engine::Event::Make(event)) => match event {
                Event::Made(text, grade) => self.puzzles.push(Made { text, grade, effort: 0 }),
                Event::Graded(rank, grade, effort) => {
                    let made = &mut self.puzzles[rank as usize];
                    (made.grade, made.effort) = (Some(grade), effort);
                }
                Event::Columns(columns) => self.columns = columns,
                Event::Note(note) => self.notes.push(note),
                Event::Progress(progress) => self.progress = progress,
            },
            Reply::Event(_) => {}
            Reply::Done => self.state = State::Done,
            Reply::Refused(refusal) => self.fail(refusal.message),
            Reply::Crashed => self.fail(text::crashed(lang).into()),
        }
    }

    fn fail(&mut self, note: String) {
        self.state = State::Failed;
        self.notes.push(note);
    }

    fn refuse_file(&mut self, note: &str, page: &mut Page) {
        page.cancel(TASK);
        (self.puzzles, self.notes) = (Vec::new(), Vec::new());
        self.fail(note.into());
    }

    /// The puzzles on show, in the order asked for.
    fn listed(&self) -> Vec<&Made> {
        let mut listed: Vec<_> = self.puzzles.iter().collect();
        if self.easiest_first {
            listed.sort_by_key(|made| (made.grade.is_none(), made.grade, made.effort));
        }
        listed.truncate(self.shown);
        listed
    }

    /// Coming back finds the list as it was left, and the work goes on from there.
    fn arrive(&mut self, page: &mut Page) {
        let kind = self.task.kind;
        let is_first_visit = self.made_for.is_none();
        if is_first_visit {
            self.task.seed = page.random.below(1 << 30) as u32;
        }
        if page.tab == Tab::Square && is_first_visit {
            self.task.kind = Kind::Square(square::generate::Kind::Small);
        } else if kind == Kind::Givens && page.cryptarithm.is_none() {
            self.task.kind = Kind::Words;
        }
        if self.task.kind != kind || self.made_for != Some(self.wanted_for(page)) {
            self.start(page);
        } else if self.state == State::Working {
            page.resume(TASK);
        }
        if is_first_visit {
            page.recall(words::KEY, Msg::Restore);
        }
    }

    pub fn note_stored(&mut self, stored: &str) {
        self.words.note_stored(stored);
    }
}

impl Component for Make {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Choose(choice, index) => self.choose(choice, index, page),
            Msg::Words(text) => {
                if text.lines().next() != self.words.text.lines().next() {
                    (self.task.columns, self.columns) = (None, Vec::new());
                }
                let is_pasted = text.len() > self.words.text.len() + LONGEST_KEYSTROKE;
                self.words.type_in(text, page);
                match is_pasted {
                    true => self.start(page),
                    false => page.after(TYPING_TIMER, TYPING_MILLISECONDS, Msg::Start),
                }
            }
            // Such as a workbook.
            Msg::File(Some(text)) if text.contains('\0') => {
                self.refuse_file(text::not_text(page.lang), page)
            }
            Msg::File(None) => self.refuse_file(text::unreadable_file(page.lang), page),
            Msg::OtherWords(text) | Msg::File(Some(text)) => {
                self.words.replace(text, page);
                self.start_on_new_words(page);
            }
            Msg::Forget(rank) => self.words.forget(rank, page),
            Msg::PutBack => self.words.put_back(page),
            Msg::Undo if self.words.deleted.is_some() => self.words.put_back(page),
            Msg::Undo => {
                if let Some(rank) = self.words.just_replaced() {
                    self.update(Msg::BringBack(rank), page);
                }
            }
            Msg::BringBack(rank) => {
                self.words.bring_back(rank, page);
                self.start_on_new_words(page);
            }
            Msg::Restore(stored) => {
                self.words.restore(&stored, page);
                if self.task.kind == Kind::Words {
                    self.start_on_new_words(page);
                }
                if page.mode != Mode::Make {
                    page.pause(TASK);
                }
            }
            Msg::Result(word) => {
                self.task.result = word;
                page.after(TYPING_TIMER, TYPING_MILLISECONDS, Msg::Start);
            }
            Msg::ReadFile => page.read_file(FILE_INPUT, Msg::File),
            Msg::Start => self.start(page),
            Msg::Others => {
                self.task.seed = page.random.below(1 << 30) as u32;
                self.start(page);
            }
            Msg::Stop => {
                self.state = State::Stopped;
                page.pause(TASK);
            }
            Msg::GoOn => {
                self.state = State::Working;
                page.resume(TASK);
            }
            Msg::ShowMore => self.shown *= 2,
            Msg::Reply(reply) => self.receive(reply, page.lang),
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Mode | News::Puzzle if page.mode == Mode::Make => self.arrive(page),
            News::Mode if self.state == State::Working => page.pause(TASK),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        let halves =
            el("div.halves").child(form::view(self, page)).child(results::view(self, page));
        el("section#maker.stack")
            .child(el("h2").text(text::title(page.lang)))
            .child(form::tabs(self, page))
            .child(halves)
    }
}
