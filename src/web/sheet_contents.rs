//! What a worksheet holds, and the form in which a link or the device's storage carries it.

use crate::refusal::is_too_long;

/// Version 1 has no title.
const VERSION: &str = "2";
/// ASCII's record separator, since a puzzle may hold line breaks and any sign.
const SEPARATOR: &str = "\u{1e}";
pub const MOST_PUZZLES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct SheetContents {
    pub title: String,
    pub puzzles: Vec<String>,
    pub has_key: bool,
    pub has_reasoning: bool,
    /// Each puzzle comes with a question for each stage of its reasoning.
    pub is_guided: bool,
}

impl Default for SheetContents {
    fn default() -> Self {
        let (title, puzzles) = Default::default();
        Self { title, puzzles, has_key: true, has_reasoning: false, is_guided: false }
    }
}

fn tidy(text: &str) -> String {
    text.trim_end().replace(SEPARATOR, "")
}

impl SheetContents {
    /// Nothing for a version that this page does not know, or a record that no puzzle could fill.
    pub fn read(link: &str) -> Option<Self> {
        if link.is_empty() {
            return Some(Self::default());
        }
        let mut records = link.split(SEPARATOR);
        if records.clone().any(is_too_long) {
            return None;
        }
        let words: Vec<_> = records.next()?.split('-').collect();
        let title = match words[0] {
            "1" => "",
            VERSION => records.next().unwrap_or_default(),
            _ => return None,
        };
        let mut contents = Self {
            title: title.into(),
            puzzles: Vec::new(),
            has_key: words.contains(&"key"),
            has_reasoning: words.contains(&"reasoning"),
            is_guided: words.contains(&"guided"),
        };
        records.for_each(|text| contents.add(text));
        Some(contents)
    }

    /// Whether this was written as a sheet, even if it is damaged or of a later version.
    pub fn is_meant_by(link: &str) -> bool {
        link.contains(SEPARATOR) || Self::read(link).is_some()
    }

    /// The version and the options, the title, then the puzzles.
    pub fn write(&self) -> String {
        if *self == Self::default() {
            return String::new();
        }
        let options = [
            ("-key", self.has_key),
            ("-reasoning", self.has_reasoning),
            ("-guided", self.is_guided),
        ];
        let options: String = options.iter().filter(|it| it.1).map(|it| it.0).collect();
        let mut records = vec![format!("{VERSION}{options}"), self.title.replace(SEPARATOR, "")];
        records.extend(self.puzzles.iter().cloned());
        records.join(SEPARATOR)
    }

    pub fn for_pupils(&self) -> Self {
        Self { has_key: false, has_reasoning: false, ..self.clone() }
    }

    /// This sheet, changed as `before` was changed into `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        fn newer<T: Clone + PartialEq>(own: &T, before: &T, after: &T) -> T {
            if after == before { own } else { after }.clone()
        }
        if self == before {
            return after.clone();
        }
        let mut sheet = Self {
            title: newer(&self.title, &before.title, &after.title),
            puzzles: self.puzzles.clone(),
            has_key: newer(&self.has_key, &before.has_key, &after.has_key),
            has_reasoning: newer(&self.has_reasoning, &before.has_reasoning, &after.has_reasoning),
            is_guided: newer(&self.is_guided, &before.is_guided, &after.is_guided),
        };
        sheet.puzzles.retain(|text| after.has(text) || !before.has(text));
        after.puzzles.iter().filter(|text| !before.has(text)).for_each(|text| sheet.add(text));
        sheet
    }

    pub fn has(&self, text: &str) -> bool {
        self.puzzles.contains(&tidy(text))
    }

    pub fn is_full(&self) -> bool {
        self.puzzles.len() >= MOST_PUZZLES
    }

    /// Does nothing if the puzzle is there already, or there is no room for it. One that is too
    /// long is left out too, or the sheet could not be read back.
    pub fn add(&mut self, text: &str) {
        if !self.is_full() && !self.has(text) && !text.trim().is_empty() && !is_too_long(text) {
            self.puzzles.push(tidy(text));
        }
    }

    pub fn remove(&mut self, text: &str) {
        let text = tidy(text);
        self.puzzles.retain(|known| *known != text);
    }
}
