//! Marks a class: from the codes that pupils hand in, or from their answers on paper.

mod board;
mod class;
mod paper;
#[cfg(test)]
mod tests;
mod view;

use self::{
    class::Class,
    paper::{Paper, Role, Separator},
};
use super::{
    code::{self, Found},
    effect::{Reply, file_name},
    node::Node,
    page::{Component, Mode, News, Page},
    series::Series,
};
use crate::{
    engine::{
        Event, Task,
        marking::{self, Mark, Worth},
    },
    text::marking as text,
};

const TASK: &str = "mark";
const FILE_INPUT: &str = "answers-file";
/// More would make the table slow to draw.
const MOST_PUPILS: usize = 1000;
const MOST_COLUMNS: usize = 100;

/// Nothing here is stored: it holds pupils' names.
#[derive(Default)]
pub struct Marking {
    typed: String,
    /// What is being marked. A lone puzzle is a series of one.
    series: Series,
    codes: Vec<Found>,
    /// The lines that hold no code, as a table.
    paper: Paper,
    /// Beside codes, those lines are taken for mail unless the teacher says otherwise.
    has_paper_too: bool,
    /// The version that the paper answers, unless a column says.
    version: Option<usize>,
    /// The teacher has checked the paper's columns.
    is_confirmed: bool,
    /// Nothing while there is nothing to mark.
    class: Option<Class>,
    /// The puzzle that the worker is on.
    awaited: String,
    /// The row and the column of the cell whose board is on show.
    opened: Option<(usize, usize)>,
    /// Plain text: why nothing is marked.
    note: String,
}

pub enum Msg {
    Type(String),
    ChooseFile,
    ReadFile(Option<String>),
    Separator(Separator),
    Header,
    Role(usize, Role),
    Version(Option<usize>),
    PaperToo,
    Confirm,
    Marked(Reply),
    Open(usize, usize),
    Close,
    SaveCsv,
}

impl Component for Marking {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Type(typed) | Msg::ReadFile(Some(typed)) => {
                self.typed = typed;
                self.read(None, page);
            }
            Msg::ChooseFile => page.read_file(FILE_INPUT, Msg::ReadFile),
            Msg::ReadFile(None) => self.note = text::unreadable_file(page.lang).into(),
            Msg::Separator(separator) => self.read(Some(separator), page),
            Msg::Header => self.revise(page, |it| it.paper.has_header ^= true),
            Msg::Role(column, role) => self.revise(page, |it| it.paper.roles[column] = role),
            Msg::Version(version) => self.revise(page, |it| it.version = version),
            Msg::PaperToo => self.revise(page, |it| it.has_paper_too ^= true),
            Msg::Confirm => {
                self.is_confirmed = true;
                self.mark(page);
                page.focus("marks");
            }
            Msg::Marked(reply) => self.take(reply, page),
            Msg::Open(row, column) => self.opened = Some((row, column)),
            Msg::Close => {
                if let Some((row, column)) = self.opened.take() {
                    page.focus(&view::cell_id(row, column));
                }
            }
            Msg::SaveCsv => {
                let name = format!("{} {}", text::results(page.lang), self.series.title);
                let table = self.class.as_ref().map(|it| it.csv(page.lang)).unwrap_or_default();
                page.download(&file_name(&name, "csv"), "text/csv", table);
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        let series = match (news, page.mode) {
            (News::Puzzle | News::Mode | News::Series, Mode::Results) => page.series.clone(),
            (News::Puzzle | News::Mode, Mode::Mark) => {
                let mut series = Series::default();
                series.add(page.readable_text());
                series
            }
            _ => return,
        };
        match std::mem::replace(&mut self.series, series) == self.series {
            // The language may have changed.
            true => self.mark(page),
            false => {
                self.version = None;
                self.read(None, page)
            }
        }
    }

    fn view(&self, page: &Page) -> Node {
        view::view(self, page)
    }
}

impl Marking {
    fn read(&mut self, separator: Option<Separator>, page: &mut Page) {
        let (series, (codes, others)) = (&self.series, code::find_all(&self.typed));
        let puzzles = series.items.len();
        let separator = separator.unwrap_or_else(|| Separator::likeliest(&others, puzzles));
        self.paper = Paper::read(&others, separator, puzzles, series.versions.marks());
        (self.codes, self.is_confirmed) = (codes, false);
        self.mark(page);
    }

    /// A change to how the paper is read must be confirmed too.
    fn revise(&mut self, page: &mut Page, change: impl FnOnce(&mut Self)) {
        change(self);
        self.is_confirmed = false;
        self.mark(page);
    }

    fn takes_paper(&self) -> bool {
        !self.paper.rows.is_empty() && (self.codes.is_empty() || self.has_paper_too)
    }

    fn is_too_large(&self) -> bool {
        let Paper { rows, roles, .. } = &self.paper;
        self.codes.len() > MOST_PUPILS
            || self.takes_paper() && (rows.len() > MOST_PUPILS || roles.len() > MOST_COLUMNS)
    }

    fn mark(&mut self, page: &mut Page) {
        let (series, lang) = (&self.series, page.lang);
        (self.class, self.opened, self.note) = Default::default();
        if self.is_too_large() {
            self.note = text::too_many(lang, MOST_PUPILS as u64, MOST_COLUMNS);
        } else if self.is_confirmed || !self.codes.is_empty() {
            let mut class = Class::of_codes(&self.codes, series, lang);
            if self.is_confirmed {
                class.add_paper(&self.paper, series, self.version.unwrap_or(0), lang);
            }
            self.class = Some(class);
        }
        self.ask(page);
    }

    /// Has the worker mark every answer to the next puzzle.
    fn ask(&mut self, page: &mut Page) {
        let cells = self.class.iter_mut().flat_map(Class::cells);
        let unmarked = Vec::from_iter(cells.filter(|it| it.mark.is_none()));
        let Some(first) = unmarked.first() else { return page.cancel(TASK) };
        self.awaited = first.puzzle.clone();
        let answers =
            unmarked.iter().filter(|it| it.puzzle == self.awaited).map(|it| it.given.clone());
        let task = marking::Task { text: self.awaited.clone(), answers: answers.collect() };
        page.run(TASK, Task::Mark(task), Msg::Marked);
    }

    fn take(&mut self, reply: Reply, page: &mut Page) {
        let mut marks = match reply {
            Reply::Event(Event::Marked(marks)) => marks.into_iter(),
            Reply::Event(_) => return,
            Reply::Done => return self.ask(page),
            Reply::Refused(_) | Reply::Crashed => Vec::new().into_iter(),
        };
        let has_failed = marks.len() == 0;
        let failure = || Mark::new(Worth::NotRead, text::not_marked(page.lang));
        for cell in self.class.iter_mut().flat_map(Class::cells) {
            if cell.mark.is_none() && cell.puzzle == self.awaited {
                cell.mark = Some(marks.next().unwrap_or_else(failure));
            }
        }
        if has_failed {
            self.ask(page);
        }
    }
}
