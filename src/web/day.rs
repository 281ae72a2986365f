//! A day of the calendar, as a link names it.

use crate::{language::Lang, text::series as text};

/// Earlier days come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day {
    pub year: u32,
    /// From 1, as is the day.
    pub month: u32,
    pub day: u32,
}

impl Day {
    /// `2027-01-15`
    pub fn read(text: &str) -> Option<Self> {
        let numbers: Option<Vec<u32>> = text.split('-').map(|it| it.parse().ok()).collect();
        let [year, month @ 1..=12, day @ 1..=31] = numbers?[..] else { return None };
        Some(Self { year, month, day })
    }

    pub fn write(self) -> String {
        format!("{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }

    pub fn in_words(self, lang: Lang) -> String {
        let month = text::months(lang).split(' ').nth(self.month as usize - 1).unwrap_or_default();
        text::date(lang, self.day, month, self.year)
    }
}
