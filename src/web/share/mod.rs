//! The dialogs that send a puzzle elsewhere: as a link, a frame, a QR code or a file.

mod contents;
mod downloads;
mod files;
mod links;
mod qr;
#[cfg(test)]
mod tests;
mod view;

pub use view::dialog;

use super::{
    address::{Address, Theme},
    cryptarithm::CryptarithmTab,
    day::Day,
    effect::Reply,
    node::{Node, nothing},
    page::{Component, Mode, News, Page, Tab},
    square::SquareTab,
    status::State,
};
use crate::{
    engine::{Event, Task, solve, square},
    export::csv,
    outline::Detail,
};

const CSV_TASK: &str = "csv";
/// The most solutions that a CSV file lists.
const MOST_ROWS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Share,
    Export,
    Qr,
    Licences,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Link,
    /// With the version of the series.
    Pupils(usize),
    Snippet,
    Html,
}

#[derive(Default)]
pub struct Share {
    dialog: Option<Dialog>,
    frame: links::Frame,
    detail: Detail,
    /// The worked solution is folded, in the formats that can be.
    is_spoiler: bool,
    /// The field last asked for, and whether it reached the clipboard, once that is known.
    copied: Option<(Field, Option<bool>)>,
    /// The solutions gathered so far for a CSV file.
    rows: Option<Rows>,
}

/// Only the one that suits the puzzle is filled.
#[derive(Default)]
struct Rows {
    sums: Vec<solve::Solution>,
    squares: Vec<Vec<String>>,
    /// The page lists solutions in order once its search is over, and so does the file.
    awaits_order: bool,
}

/// What the dialogs draw on.
pub struct Sources<'a> {
    pub share: &'a Share,
    pub page: &'a Page,
    pub cryptarithm: &'a CryptarithmTab,
    pub square: &'a SquareTab,
    /// The page's own.
    pub address: Address,
    pub title: String,
    /// The rules of the game, in a line.
    pub rules: String,
    pub licences: &'a str,
}

pub enum Msg {
    Open(Dialog),
    Close,
    FrameMode(Mode),
    FrameTheme(Theme),
    FrameEditable,
    Hints,
    Reveal(String),
    Detail(Detail),
    Spoiler,
    Copy(Field, String),
    Copied(bool),
    Save(files::File),
    GatherCsv,
    Gathering(Reply),
    Print,
}

impl Share {
    pub fn is_open(&self) -> bool {
        self.dialog.is_some()
    }

    fn close(&mut self, page: &mut Page) {
        page.focus(match self.dialog.take() {
            Some(Dialog::Share) => "share",
            Some(Dialog::Export) => "teachers",
            // The focus must not return to its button, where Space (Next) would open it again.
            Some(Dialog::Qr) => "main",
            Some(Dialog::Licences) => "about",
            None => return,
        });
    }

    fn gather(&mut self, reply: Reply, page: &mut Page) {
        let Some(rows) = &mut self.rows else { return };
        let is_done = matches!(reply, Reply::Done);
        match reply {
            Reply::Event(Event::Solve(solve::Event::Found(found))) if !rows.awaits_order => {
                rows.sums.extend(found)
            }
            Reply::Event(Event::Solve(solve::Event::Listed(listed))) => rows.sums = listed,
            Reply::Event(Event::Square(square::Event::Found(it))) => rows.squares.push(it.cells),
            Reply::Event(_) | Reply::Done => {}
            Reply::Refused(_) | Reply::Crashed => return self.rows = None,
        }
        if is_done || rows.sums.len() + rows.squares.len() >= MOST_ROWS as usize {
            let table = match &page.cryptarithm {
                Some(puzzle) => csv::of_cryptarithm(puzzle, &rows.sums, page.lang),
                None => csv::of_squares(&rows.squares, page.lang),
            };
            self.rows = None;
            page.cancel(CSV_TASK);
            page.effects.push(files::File::new(page, "csv", "text/csv", table).into_effect());
        }
    }
}

impl Component for Share {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        let copied = self.copied.take();
        match message {
            Msg::Open(dialog) => self.dialog = Some(dialog),
            Msg::Close => self.close(page),
            Msg::FrameMode(mode) => self.frame.starts_with_reasoning = mode == Mode::Solve,
            Msg::FrameTheme(theme) => self.frame.theme = theme,
            Msg::FrameEditable => self.frame.editable ^= true,
            Msg::Hints => self.frame.has_no_hints ^= true,
            Msg::Reveal(day) => self.frame.reveal = Day::read(&day),
            Msg::Detail(detail) => self.detail = detail,
            Msg::Spoiler => self.is_spoiler ^= true,
            Msg::Copy(field, text) => {
                self.copied = Some((field, None));
                page.copy(text, Msg::Copied);
            }
            Msg::Copied(is_copied) => {
                self.copied = copied.map(|(field, _)| (field, Some(is_copied)))
            }
            Msg::Save(file) => page.effects.push(file.into_effect()),
            Msg::GatherCsv => {
                let detailed = page.status.state == State::Done;
                self.rows = Some(Rows { awaits_order: detailed, ..Rows::default() });
                let (text, limit) = (page.readable_text().to_owned(), MOST_ROWS);
                let task = match page.tab {
                    Tab::Square => Task::Square(square::Task::solve(&text, limit.into())),
                    Tab::Cryptarithm => {
                        Task::Solve(solve::Task { text, limit, detailed, ..Default::default() })
                    }
                };
                page.run(CSV_TASK, task, Msg::Gathering);
            }
            Msg::Gathering(reply) => self.gather(reply, page),
            Msg::Print => {
                self.close(page);
                page.print();
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if news == News::Puzzle && self.rows.take().is_some() {
            page.cancel(CSV_TASK);
        }
    }

    /// The dialog shows what other components hold, so the shell draws it with [`dialog`].
    fn view(&self, _page: &Page) -> Node {
        nothing()
    }
}
