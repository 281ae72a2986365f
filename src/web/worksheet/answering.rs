//! Has the worker find what the key and the guided questions need, a puzzle at a time.

use super::{
    Msg, Worksheet,
    entry::{Entry, Lack},
};
use crate::{
    engine::Task,
    web::{effect::Reply, page::Page},
};

const TASK: &str = "sheet-key";
const CLOCK: &str = "sheet-clock";
/// How long a search may count once it has a solution, in milliseconds.
const TICK: u32 = 3_000;
/// How many ticks it may take to find one, or the answer to a question.
const MOST_TICKS: u32 = 7;

impl Worksheet {
    pub(super) fn entry(&self, text: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.text == text)
    }

    /// Brings the entries in line with the page's series, keeping the answers that are known.
    pub(super) fn renew_entries(&mut self, page: &mut Page) {
        let mut known = std::mem::take(&mut self.entries);
        if std::mem::replace(&mut self.lang, page.lang) != page.lang {
            known.clear();
        }
        for text in page.series.texts() {
            if !text.is_empty() && self.entry(text).is_none() {
                self.entries.push(match known.iter().position(|entry| entry.text == text) {
                    Some(index) => known.swap_remove(index),
                    None => Entry::new(text, page.lang),
                });
            }
        }
        self.entries.iter_mut().for_each(|entry| entry.suit(&page.series));
        self.ask(page);
    }

    pub(super) fn stop_asking(&mut self, page: &mut Page) {
        if self.awaited.take().is_some() {
            page.cancel(TASK);
            page.cancel(CLOCK);
        }
    }

    /// Starts on the next thing that the sheet lacks.
    pub(super) fn ask(&mut self, page: &mut Page) {
        self.stop_asking(page);
        let mut entries = self.entries.iter().enumerate().filter(|(_, entry)| !entry.has_failed);
        self.awaited = entries.find_map(|(index, entry)| Some((index, entry.lack(&page.series)?)));
        let Some((index, lack)) = self.awaited else { return };
        let task = self.entries[index].task(lack);
        // The other tasks bound their own work.
        if matches!(task, Task::Solve(_)) {
            page.after(CLOCK, TICK, Msg::Tick(1));
        }
        page.run(TASK, task, Msg::Answered);
    }

    pub(super) fn tick(&mut self, count: u32, page: &mut Page) {
        match self.awaited {
            Some((index, _)) if count == MOST_TICKS || self.entries[index].has_an_answer() => {
                self.finish(page)
            }
            _ => page.after(CLOCK, TICK, Msg::Tick(count + 1)),
        }
    }

    pub(super) fn take_answer(&mut self, reply: Reply, page: &mut Page) {
        let Some((index, lack)) = self.awaited else { return };
        let Reply::Event(event) = reply else { return self.finish(page) };
        self.entries[index].take(event, page.lang);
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
