//! A sheet of puzzles to print, and its answer key.

mod drawing;
mod entry;
mod keeping;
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
    effect::Reply,
    node::Node,
    page::{Component, Mode, News, Page},
    sheet_contents::{MOST_PUZZLES, SheetContents},
};
use crate::{
    engine::{
        Event, Task,
        make::{self, Kind, LEVELS},
    },
    language::Lang,
    square::generate::Kind as Numbers,
    text::worksheet as text,
};

const MAKE: &str = "sheet-make";
const KEY: &str = "sheet-key";
const STORE: &str = "sheet-store";
const CLOCK: &str = "sheet-clock";
/// How long a search may count once it has a solution, in milliseconds.
const TICK: u32 = 3_000;
/// How many ticks it may take to find one, or the answer to a question.
const MOST_TICKS: u32 = 7;
/// How many puzzles can be made at a time.
const COUNTS: [u32; 6] = [1, 2, 4, 6, 8, 12];

pub struct Worksheet {
    keeping: Keeping,
    has_recalled: bool,
    /// The puzzles of `page.sheet`, as they were when the worksheet was last on show.
    entries: Vec<Entry>,
    /// The language of what the entries say.
    lang: Lang,
    /// The entry that the worker is on.
    awaited: Option<(usize, Lack)>,
    /// The rank of the option taken for each [`Choice`].
    chosen: [usize; 3],
    /// How many puzzles are still to be made.
    owed: u32,
    is_typing_title: bool,
    /// Plain text: why there are fewer puzzles than were asked for.
    note: String,
}

impl Default for Worksheet {
    fn default() -> Self {
        Self {
            keeping: Keeping::default(),
            has_recalled: false,
            entries: Vec::new(),
            lang: Lang::default(),
            awaited: None,
            // Four easy word sums, which fill a page.
            chosen: [0, 0, 2],
            owed: 0,
            is_typing_title: false,
            note: String::new(),
        }
    }
}

#[derive(Clone, Copy)]
pub enum Choice {
    Kind,
    Level,
    Count,
}

pub enum Msg {
    Choose(Choice, usize),
    Make,
    Made(Reply),
    /// Puts a puzzle on the sheet, or takes it off.
    Toggle(String),
    /// Puts puzzles on the sheet, as far as there is room, and shows it.
    AddAll(Vec<String>),
    /// Takes an entry off the sheet, or puts it back in its place.
    Remove(usize, bool),
    Clear,
    Title(String),
    ToggleKey,
    ToggleReasoning,
    ToggleGuided,
    Undo,
    ShowOwn,
    /// Adds the puzzles of a link's sheet to the teacher's own.
    AddToOwn,
    /// Makes the sheet on show the teacher's own, where there is none.
    Keep,
    Restore(String),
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
            Msg::Choose(choice, rank) => self.chosen[choice as usize] = rank,
            Msg::Make => self.make(page),
            Msg::Made(reply) => self.take_puzzle(reply, page),
            Msg::Toggle(text) if page.sheet.has(&text) => self.edit(page, |it| it.remove(&text)),
            Msg::Toggle(_) if page.sheet.is_full() => {}
            Msg::Toggle(text) => self.edit(page, |sheet| sheet.add(&text)),
            Msg::AddAll(texts) => {
                page.set_mode(Mode::Worksheet);
                self.add_all(&texts, page);
            }
            Msg::Remove(_, false) if page.sheet.is_full() => {}
            Msg::Remove(index, is_removed) => {
                self.entries[index].is_removed = is_removed;
                let puzzles = self.kept().map(|entry| entry.text.clone()).collect();
                self.keeping.change(SheetContents { puzzles, ..page.sheet.clone() }, false, page);
                self.ask(page);
            }
            Msg::Clear => {
                self.stop_making(page);
                self.edit(page, |sheet| sheet.puzzles.clear());
                // Back then shows the sheet as it was, even after a reload.
                page.is_new_entry = true;
            }
            Msg::Title(title) => {
                let continues = std::mem::replace(&mut self.is_typing_title, true);
                self.keeping.change(SheetContents { title, ..page.sheet.clone() }, continues, page);
            }
            Msg::ToggleKey => self.edit(page, |sheet| sheet.has_key ^= true),
            Msg::ToggleReasoning => self.edit(page, |sheet| sheet.has_reasoning ^= true),
            Msg::ToggleGuided => self.edit(page, |sheet| sheet.is_guided ^= true),
            Msg::Undo => {
                self.stop_making(page);
                self.keeping.undo(page);
                self.follow(page);
            }
            Msg::ShowOwn => self.show_own(page),
            Msg::AddToOwn => {
                let texts = page.sheet.puzzles.clone();
                self.show_own(page);
                self.add_all(&texts, page);
            }
            Msg::Keep => self.keeping.change(page.sheet.clone(), true, page),
            Msg::Restore(stored) => {
                self.keeping.restore(&stored, page);
                self.hear(News::Mode, page);
            }
            Msg::StoreAgain => self.keeping.store_again(page),
            Msg::Answered(reply) => self.take_answer(reply, page),
            Msg::Tick(count) => match self.awaited {
                Some((index, _)) if count == MOST_TICKS || self.entries[index].has_an_answer() => {
                    self.finish(page)
                }
                _ => page.after(CLOCK, TICK, Msg::Tick(count + 1)),
            },
            Msg::Retry => {
                self.entries.iter_mut().for_each(|entry| entry.has_failed = false);
                self.ask(page);
            }
            Msg::Print => page.print(),
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if matches!(news, News::Puzzle | News::Mode) {
            if page.mode != Mode::Worksheet && (self.owed > 0 || !self.note.is_empty()) {
                self.stop_making(page);
            }
            // What is added from elsewhere on the page goes to the sheet that is stored.
            if page.mode != Mode::Worksheet && self.keeping.hides_own() {
                self.keeping.show_own(page);
            }
            self.follow(page);
        }
    }

    fn view(&self, page: &Page) -> Node {
        view::view(self, page)
    }
}

impl Worksheet {
    pub fn arrive(&mut self, address: &Address, page: &mut Page) {
        self.stop_making(page);
        // At once, so that a puzzle added while the page is still loading joins the stored sheet.
        if !std::mem::replace(&mut self.has_recalled, true) {
            page.recall(keeping::KEY, Msg::Restore);
            if let Some(unstored) = &address.notes.unstored {
                self.keeping.rescue(unstored);
                // Only once what is stored, if anything, has been taken up.
                page.after(STORE, 0, Msg::StoreAgain);
            }
        }
        if !self.keeping.arrive(address, page) {
            self.note = text::unreadable_link(page.lang).into();
        }
    }

    pub fn shows_own(&self) -> bool {
        self.keeping.shows_own()
    }

    pub fn note_stored(&mut self, stored: &str) {
        self.keeping.note_stored(stored);
    }

    pub fn unstored(&self) -> Option<Unstored> {
        self.keeping.unstored()
    }

    /// Back returns to the link's sheet.
    fn show_own(&mut self, page: &mut Page) {
        self.stop_making(page);
        self.keeping.show_own(page);
        page.is_new_entry = true;
        self.follow(page);
    }

    fn add_all(&mut self, texts: &[String], page: &mut Page) {
        self.edit(page, |sheet| texts.iter().for_each(|text| sheet.add(text)));
        let left_out = texts.iter().filter(|text| !page.sheet.has(text)).count() as u64;
        if left_out > 0 {
            let limit = text::holds_at_most(page.lang, MOST_PUZZLES);
            self.note = format!("{limit} {}", text::left_out(page.lang, left_out));
        }
    }

    fn kept(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(|entry| !entry.is_removed)
    }

    fn edit(&mut self, page: &mut Page, change: impl FnOnce(&mut SheetContents)) {
        let mut sheet = page.sheet.clone();
        change(&mut sheet);
        self.keeping.change(sheet, false, page);
        self.follow(page);
    }

    fn kind(&self) -> Kind {
        match self.chosen[Choice::Kind as usize] {
            0 => Kind::Letters,
            1 => Kind::MissingDigits,
            rank => Kind::Square(Numbers::ALL[rank - 2]),
        }
    }

    fn make(&mut self, page: &mut Page) {
        let [_, level, count] = self.chosen;
        (self.owed, self.note) = (COUNTS[count], String::new());
        // Some of those that come may be on the sheet already.
        let most = self.owed + page.sheet.puzzles.len() as u32;
        let seed = page.random.below(1 << 30) as u32;
        let task = make::Task::batch(self.kind(), LEVELS[level], most, seed);
        page.run(MAKE, Task::Make(task), Msg::Made);
    }

    fn take_puzzle(&mut self, reply: Reply, page: &mut Page) {
        match reply {
            Reply::Event(Event::Make(make::Event::Made(..))) if page.sheet.is_full() => {
                self.stop_making(page);
                self.note = text::holds_at_most(page.lang, MOST_PUZZLES);
            }
            Reply::Event(Event::Make(make::Event::Made(text, _))) => {
                if self.owed > 0 && !page.sheet.has(&text) {
                    self.edit(page, |sheet| sheet.add(&text));
                    self.owed -= 1;
                }
                if self.owed == 0 {
                    page.cancel(MAKE);
                }
            }
            Reply::Event(Event::Make(make::Event::Note(note))) => self.note = note,
            Reply::Event(_) => {}
            Reply::Done | Reply::Refused(_) | Reply::Crashed => self.owed = 0,
        }
    }

    fn stop_making(&mut self, page: &mut Page) {
        page.cancel(MAKE);
        (self.owed, self.note) = (0, String::new());
    }

    /// Brings the entries in line with the page's sheet, keeping the answers that are known.
    fn follow(&mut self, page: &mut Page) {
        self.is_typing_title = false;
        if page.mode != Mode::Worksheet {
            return self.stop_asking(page);
        }
        let mut known = std::mem::take(&mut self.entries);
        if std::mem::replace(&mut self.lang, page.lang) != page.lang {
            known.clear();
        }
        for text in &page.sheet.puzzles {
            let mut entry = match known.iter().position(|entry| entry.text == *text) {
                Some(index) => known.swap_remove(index),
                None => Entry::new(text, page.lang),
            };
            entry.is_removed = false;
            self.entries.push(entry);
        }
        self.ask(page);
    }

    fn stop_asking(&mut self, page: &mut Page) {
        if self.awaited.take().is_some() {
            page.cancel(KEY);
            page.cancel(CLOCK);
        }
    }

    /// Starts on the next thing that the sheet lacks.
    fn ask(&mut self, page: &mut Page) {
        self.stop_asking(page);
        let mut entries = self.entries.iter().enumerate().filter(|(_, entry)| !entry.has_failed);
        self.awaited = entries.find_map(|(index, entry)| Some((index, entry.lack(&page.sheet)?)));
        let Some((index, lack)) = self.awaited else { return };
        let task = self.entries[index].task(lack);
        // The other tasks bound their own work.
        if matches!(task, Task::Solve(_)) {
            page.after(CLOCK, TICK, Msg::Tick(1));
        }
        page.run(KEY, task, Msg::Answered);
    }

    fn take_answer(&mut self, reply: Reply, page: &mut Page) {
        let Some((index, lack)) = self.awaited else { return };
        let Reply::Event(event) = reply else { return self.finish(page) };
        self.entries[index].take(event);
        if lack == Lack::Solution && self.entries[index].has_counted_enough() {
            self.finish(page);
        }
    }

    fn finish(&mut self, page: &mut Page) {
        if let Some((index, lack)) = self.awaited {
            self.entries[index].finish(lack, page.lang);
        }
        self.ask(page);
    }
}
