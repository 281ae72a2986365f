//! The dialogs that send a puzzle elsewhere: as a link, a frame, a QR code or a file.

mod files;
mod links;
mod qr;
mod view;

pub use view::dialog;

use super::{
    address::Theme,
    effect::Reply,
    node::{Node, nothing},
    page::{Component, Mode, News, Page},
};
use crate::{
    engine::{Event, Task, solve},
    export::csv,
    outline::Detail,
};

const CSV_TASK: &str = "csv";
/// The most solutions that a CSV file lists.
const MOST_ROWS: u32 = 10_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Share,
    Qr,
    Licences,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Link,
    Snippet,
}

#[derive(Default)]
pub struct Share {
    dialog: Option<Dialog>,
    frame: links::Frame,
    detail: Detail,
    /// The field last asked for, and whether it reached the clipboard, once that is known.
    copied: Option<(Field, Option<bool>)>,
    /// The solutions gathered so far for a CSV file.
    rows: Option<Vec<solve::Solution>>,
}

pub enum Msg {
    Open(Dialog),
    Close,
    FrameMode(Mode),
    FrameTheme(Theme),
    FrameEditable,
    Detail(Detail),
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
            // Not its button, where the space bar would open it again.
            Some(Dialog::Qr) => "main",
            Some(Dialog::Licences) => "about",
            None => return,
        });
    }

    fn gather(&mut self, reply: Reply, page: &mut Page) {
        let (Some(rows), Some(puzzle)) = (&mut self.rows, &page.cryptarithm) else { return };
        let is_whole = match reply {
            Reply::Event(Event::Solve(solve::Event::Found(found))) => {
                rows.extend(found);
                rows.len() >= MOST_ROWS as usize
            }
            Reply::Event(_) => false,
            Reply::Done => true,
            Reply::Refused(_) | Reply::Crashed => return self.rows = None,
        };
        if is_whole {
            let table = csv::of_cryptarithm(puzzle, rows, page.lang);
            self.rows = None;
            page.cancel(CSV_TASK);
            page.download(&files::name(page, "csv"), "text/csv", table);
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
            Msg::Detail(detail) => self.detail = detail,
            Msg::Copy(field, text) => {
                self.copied = Some((field, None));
                page.copy(text, Msg::Copied);
            }
            Msg::Copied(is_copied) => {
                self.copied = copied.map(|(field, _)| (field, Some(is_copied)))
            }
            Msg::Save(file) => page.effects.push(file.into_effect()),
            Msg::GatherCsv => {
                self.rows = Some(Vec::new());
                let task = solve::Task {
                    text: page.text.clone(),
                    limit: MOST_ROWS,
                    ..solve::Task::default()
                };
                page.run(CSV_TASK, Task::Solve(task), Msg::Gathering);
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
