//! A sheet of puzzles to print, and its answer key.

mod entry;
mod pages;
mod sheet;
#[cfg(test)]
mod tests;
mod view;

pub use view::add_button;

use self::{
    entry::Entry,
    sheet::{MOST_PUZZLES, Sheet},
};
use super::{
    effect::Reply,
    node::Node,
    page::{Component, Mode, News, Page},
};
use crate::{
    engine::{
        Event, Task,
        make::{self, Kind, LEVELS},
    },
    square::generate::Kind as Numbers,
};

const MAKE: &str = "sheet-make";
const KEY: &str = "sheet-key";
/// How many puzzles can be made at a time.
const COUNTS: [u32; 6] = [1, 2, 4, 6, 8, 12];

pub struct Worksheet {
    /// The puzzles of `page.sheet`, while the worksheet is on show.
    entries: Vec<Entry>,
    /// The entry whose answer is being worked out.
    awaited: Option<usize>,
    /// The rank of the option taken for each [`Choice`].
    chosen: [usize; 3],
    /// How many puzzles are still to be made.
    owed: u32,
    /// Plain text: why fewer puzzles came than were asked for.
    note: String,
}

impl Default for Worksheet {
    fn default() -> Self {
        // Four easy word sums, which fill a page.
        Self { entries: Vec::new(), awaited: None, chosen: [0, 0, 2], owed: 0, note: String::new() }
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
    Clear,
    ToggleKey,
    ToggleReasoning,
    Answered(Reply),
    Print,
}

impl Component for Worksheet {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        let mut sheet = Sheet::read(&page.sheet).unwrap_or_default();
        match message {
            Msg::Choose(choice, rank) => return self.chosen[choice as usize] = rank,
            Msg::Make => return self.make(sheet.puzzles.len(), page),
            Msg::Print => return page.print(),
            Msg::Answered(reply) => return self.take(reply, &sheet, page),
            Msg::Made(Reply::Event(Event::Make(make::Event::Made(text, _)))) => {
                if !sheet.has(&text) {
                    self.toggle(&mut sheet, &text, page);
                    self.owed = self.owed.saturating_sub(1);
                }
                if self.owed == 0 {
                    page.cancel(MAKE);
                }
            }
            Msg::Made(Reply::Event(Event::Make(make::Event::Note(note)))) => {
                return self.note = note;
            }
            Msg::Made(Reply::Event(_)) => return,
            Msg::Made(_) => return self.owed = 0,
            Msg::Toggle(text) => self.toggle(&mut sheet, &text, page),
            Msg::Clear => {
                self.stop_making(page);
                sheet.puzzles.clear();
                // Back brings the puzzles back.
                page.is_new_entry = true;
            }
            Msg::ToggleKey => sheet.has_key ^= true,
            Msg::ToggleReasoning => sheet.has_reasoning ^= true,
        }
        page.sheet = sheet.write();
        self.follow(page);
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if matches!(news, News::Puzzle | News::Mode) {
            self.stop_making(page);
            self.entries.clear();
            self.follow(page);
        }
    }

    fn view(&self, page: &Page) -> Node {
        view::view(self, page)
    }
}

impl Worksheet {
    fn kind(&self) -> Kind {
        match self.chosen[Choice::Kind as usize] {
            0 => Kind::Letters,
            1 => Kind::MissingDigits,
            rank => Kind::Square(Numbers::ALL[rank - 2]),
        }
    }

    fn make(&mut self, present: usize, page: &mut Page) {
        let [_, level, count] = self.chosen;
        (self.owed, self.note) = (COUNTS[count], String::new());
        // Some of those that come may be on the sheet already.
        let (most, seed) = (self.owed + present as u32, page.random.below(1 << 30) as u32);
        page.run(
            MAKE,
            Task::Make(make::Task::batch(self.kind(), LEVELS[level], most, seed)),
            Msg::Made,
        );
    }

    fn stop_making(&mut self, page: &mut Page) {
        page.cancel(MAKE);
        (self.owed, self.note) = (0, String::new());
    }

    fn toggle(&mut self, sheet: &mut Sheet, text: &str, page: &Page) {
        if !sheet.toggle(text) {
            self.note = page.lang.fill(
                "A worksheet holds at most {0} puzzles.",
                "Une fiche contient au plus {0} énigmes.",
                &[&MOST_PUZZLES.to_string()],
            );
        }
    }

    /// Brings the entries in line with the page's sheet, keeping the answers that are known.
    fn follow(&mut self, page: &mut Page) {
        let sheet = Sheet::read(&page.sheet).filter(|_| page.mode == Mode::Worksheet);
        let (sheet, mut known) = (sheet.unwrap_or_default(), std::mem::take(&mut self.entries));
        for text in &sheet.puzzles {
            self.entries.push(match known.iter().position(|entry| entry.text == *text) {
                Some(index) => known.swap_remove(index),
                None => Entry::new(text),
            });
        }
        self.ask(&sheet, page);
    }

    /// Starts on the next thing that the key lacks.
    fn ask(&mut self, sheet: &Sheet, page: &mut Page) {
        page.cancel(KEY);
        self.awaited = None;
        for (index, entry) in self.entries.iter().enumerate().filter(|_| sheet.has_key) {
            if let Some(task) = entry.task(sheet.has_reasoning) {
                self.awaited = Some(index);
                return page.run(KEY, task, Msg::Answered);
            }
        }
    }

    fn take(&mut self, reply: Reply, sheet: &Sheet, page: &mut Page) {
        let Some(entry) = self.awaited.and_then(|index| self.entries.get_mut(index)) else {
            return;
        };
        match reply {
            Reply::Event(event) => entry.take(event),
            _ => {
                entry.finish();
                self.ask(sheet, page);
            }
        }
    }
}
