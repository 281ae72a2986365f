//! The page of a series: where a teacher builds it, and what is printed of it.

mod answering;
mod drafting;
mod drawing;
mod entry;
mod keeping;
mod maker;
mod pages;
#[cfg(test)]
mod tests;
mod view;

pub use view::add_button;

use self::{
    entry::{Entry, Lack},
    keeping::Keeping,
};
use super::{
    address::{Address, Unstored},
    effect::{Reply, file_name},
    node::Node,
    page::{Component, Mode, News, Page},
    series::{Item, MOST_PUZZLES, Series, Versions},
};
use crate::{
    engine::make::recipe::{Recipe, Subject},
    language::Lang,
    text::series as text,
};

const STORE: &str = "sheet-store";
const FILE_INPUT: &str = "series-file";

pub struct Worksheet {
    keeping: Keeping,
    has_recalled: bool,
    /// The items on screen. One that was removed keeps its place, so that no other comes under the pointer.
    rows: Vec<Row>,
    /// The puzzles of every version, as they were when the series was last on show.
    entries: Vec<Entry>,
    /// The language of what the entries say.
    lang: Lang,
    /// The entry that the worker is on.
    awaited: Option<(usize, Lack)>,
    /// What the form would add, and how many.
    recipe: Recipe,
    count: usize,
    /// What the worker is drawing by.
    drawing: Option<Recipe>,
    redrawn: Option<drafting::Place>,
    /// The field last typed in, whose next keystroke is undone with the ones before.
    typed_in: Option<Field>,
    /// Plain text: why something was not done.
    note: String,
}

struct Row {
    item: Item,
    is_removed: bool,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self {
            keeping: Keeping::default(),
            has_recalled: false,
            rows: Vec::new(),
            entries: Vec::new(),
            lang: Lang::default(),
            awaited: None,
            // Four easy word sums fill a page.
            recipe: Recipe::usual(Subject::WordSums),
            count: 4,
            drawing: None,
            redrawn: None,
            typed_in: None,
            note: String::new(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Title,
    Byline,
    /// By its row.
    Instruction(usize),
}

pub enum Msg {
    Recipe(Recipe),
    Count(usize),
    Make,
    /// Replaces the puzzle of an item, in one version.
    Redraw(usize, usize),
    Drawn(Reply),
    /// Puts a puzzle in the series, or takes it out.
    Toggle(String),
    /// Puts puzzles in the series, as far as there is room, and shows it.
    AddAll(Vec<String>),
    /// Takes a row out of the series, or puts it back in its place.
    Remove(usize, bool),
    /// Moves an item from one place to another.
    Move(usize, usize),
    Type(Field, String),
    Switch(fn(&mut Series) -> &mut bool),
    Versions(Versions),
    Delete,
    Undo,
    /// Shows the series of a slot, or an empty one.
    Open(Option<usize>),
    /// Makes a link's series one of the teacher's own.
    Keep,
    Save,
    ChooseFile,
    ReadFile(Option<String>),
    Restore(usize, String),
    /// The slot that was last opened.
    Resume(String),
    StoreAgain,
    Answered(Reply),
    Tick(u32),
    Retry,
    Print,
}

impl Component for Worksheet {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Recipe(recipe) => self.recipe = recipe,
            Msg::Count(count) => self.count = count,
            Msg::Make => self.add_items(page),
            Msg::Redraw(item, version) => {
                (self.redrawn, self.note) = (Some((item, version)), String::new());
                self.draw(page);
            }
            Msg::Drawn(reply) => self.take_puzzle(reply, page),
            Msg::Toggle(text) if page.series.has(&text) => self.edit(page, |it| it.remove(&text)),
            Msg::Toggle(_) if page.series.is_full() => {}
            Msg::Toggle(text) => self.edit(page, |series| series.add(&text)),
            Msg::AddAll(texts) => {
                page.set_mode(Mode::Worksheet);
                self.add_all(&texts, page);
            }
            Msg::Remove(_, false) if page.series.is_full() => {}
            Msg::Remove(row, is_removed) => {
                (self.rows[row].is_removed, self.typed_in, self.redrawn) = (is_removed, None, None);
                self.take_rows(page.series.clone(), false, page);
                self.renew_entries(page);
                self.draw(page);
            }
            Msg::Move(from, to) => {
                self.edit(page, |series| series.items.swap(from, to));
                page.focus(&pages::mover_id(to, to > from));
            }
            Msg::Type(field, typed) => {
                let mut series = page.series.clone();
                *match field {
                    Field::Title => &mut series.title,
                    Field::Byline => &mut series.byline,
                    Field::Instruction(row) => &mut self.rows[row].item.instruction,
                } = typed;
                let continues = self.typed_in.replace(field) == Some(field);
                self.take_rows(series, continues, page);
            }
            Msg::Switch(option) => self.edit(page, |series| *option(series) ^= true),
            Msg::Versions(versions) if versions == page.series.versions => {}
            Msg::Versions(versions) => self.edit(page, |it| drafting::set_versions(it, versions)),
            Msg::Delete => {
                self.edit(page, |series| *series = Series::default());
                // Back then shows the series as it was, even after a reload.
                page.is_new_entry = true;
            }
            Msg::Undo => {
                self.keeping.undo(page);
                self.start_over(page);
            }
            Msg::Open(slot) => match slot.or(self.keeping.free_slot()) {
                Some(slot) => {
                    self.keeping.open(slot, page);
                    page.is_new_entry = true;
                    self.start_over(page);
                }
                None => self.note = text::shelf_is_full(page.lang, keeping::MOST_KEPT),
            },
            Msg::Keep => self.take_in(page.series.clone(), page),
            Msg::Save => {
                let link = Address::of_series(&page.series, page.lang).link(&page.base);
                let title = Some(page.series.title.trim()).filter(|it| !it.is_empty());
                let title = title.unwrap_or(text::series(page.lang)).to_owned();
                page.download(
                    &file_name(&title, "txt"),
                    "text/plain",
                    format!("{title}\n{link}\n"),
                );
            }
            Msg::ChooseFile => page.read_file(FILE_INPUT, Msg::ReadFile),
            Msg::ReadFile(content) => match content.as_deref().and_then(series_in) {
                Some(series) => self.take_in(series, page),
                None => self.note = text::no_series_in_file(page.lang).into(),
            },
            Msg::Restore(slot, stored) => {
                self.keeping.restore(slot, &stored, page);
                page.announce(News::Series);
            }
            Msg::Resume(stored) => {
                self.keeping.resume(&stored, page);
                page.announce(News::Series);
            }
            Msg::StoreAgain => self.keeping.store_again(page),
            Msg::Answered(reply) => self.take_answer(reply, page),
            Msg::Tick(count) => self.tick(count, page),
            Msg::Retry => {
                self.entries.iter_mut().for_each(|entry| entry.has_failed = false);
                self.ask(page);
            }
            Msg::Print => page.print(),
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if matches!(news, News::Puzzle | News::Mode | News::Series) {
            // What is added from elsewhere on the page goes to a series that is stored.
            if !page.shows_a_series() && !page.is_pupil {
                self.keeping.show_own(page);
            }
            self.follow(page);
        }
    }

    fn view(&self, page: &Page) -> Node {
        view::view(self, page)
    }
}

/// A saved file has the link on a line of its own.
fn series_in(content: &str) -> Option<Series> {
    let links = content.lines().rev().filter_map(|line| line.find('#').map(|at| line[at..].trim()));
    links.filter_map(|link| Series::read(&Address::read(link).sheet)).find(|it| !it.is_blank())
}

impl Worksheet {
    pub fn arrive(&mut self, address: &Address, page: &mut Page) {
        self.stop_drawing(page);
        // At once, so that a puzzle added while the page is still loading joins the stored series.
        if !std::mem::replace(&mut self.has_recalled, true) {
            page.recall(keeping::CURRENT, Msg::Resume);
            for slot in 0..keeping::MOST_KEPT {
                page.recall(&keeping::key(slot), move |stored| Msg::Restore(slot, stored));
            }
            if let Some(unstored) = &address.notes.unstored {
                self.keeping.rescue(unstored);
                // Only once what is stored, if anything, has been taken up.
                page.after(STORE, 0, Msg::StoreAgain);
            }
        }
        let is_readable = self.keeping.arrive(address, page);
        self.note = if is_readable { "" } else { text::unreadable_link(page.lang) }.into();
    }

    /// The slot of the series on show, unless that is a link's.
    pub fn own_slot(&self) -> Option<usize> {
        self.keeping.shown()
    }

    pub fn note_stored(&mut self, slot: usize, stored: &str) {
        self.keeping.note_stored(slot, stored);
    }

    pub fn unstored(&self) -> Option<Unstored> {
        self.keeping.unstored()
    }

    fn take_in(&mut self, series: Series, page: &mut Page) {
        self.keeping.take_in(series, page);
        self.start_over(page);
        if self.keeping.shown().is_none() {
            self.note = text::shelf_is_full(page.lang, keeping::MOST_KEPT);
        }
    }

    fn add_all(&mut self, texts: &[String], page: &mut Page) {
        self.edit(page, |series| texts.iter().for_each(|text| series.add(text)));
        let left_out = texts.iter().filter(|text| !page.series.has(text)).count() as u64;
        if left_out > 0 {
            let limit = text::holds_at_most(page.lang, MOST_PUZZLES);
            self.note = format!("{limit} {}", text::left_out(page.lang, left_out));
        }
    }

    fn take_rows(&mut self, series: Series, continues: bool, page: &mut Page) {
        let items =
            self.rows.iter().filter(|it| !it.is_removed).map(|it| it.item.clone()).collect();
        self.keeping.change(Series { items, ..series }, continues, page);
    }

    fn edit(&mut self, page: &mut Page, change: impl FnOnce(&mut Series)) {
        let mut series = page.series.clone();
        change(&mut series);
        self.keeping.change(series, false, page);
        self.start_over(page);
    }

    /// The puzzles that a draw must avoid, and the places that it fills, may have changed.
    fn start_over(&mut self, page: &mut Page) {
        self.stop_drawing(page);
        (self.note, self.typed_in) = Default::default();
        self.follow(page);
    }

    /// Follows a change of the page's series.
    fn follow(&mut self, page: &mut Page) {
        if page.mode != Mode::Worksheet {
            self.note.clear();
            self.stop_drawing(page);
            return self.stop_asking(page);
        }
        let row = |item: &Item| Row { item: item.clone(), is_removed: false };
        self.rows = page.series.items.iter().map(row).collect();
        self.renew_entries(page);
        self.draw(page);
    }
}
