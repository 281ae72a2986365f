//! A worksheet as its link carries it: the version and the options, then the puzzles themselves.

const VERSION: &str = "1";
/// ASCII's record separator, since a puzzle may hold line breaks and any sign.
const SEPARATOR: char = '\u{1e}';
pub const MOST_PUZZLES: usize = 60;

#[derive(Debug, PartialEq)]
pub struct Sheet {
    pub puzzles: Vec<String>,
    pub has_key: bool,
    pub has_reasoning: bool,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { puzzles: Vec::new(), has_key: true, has_reasoning: false }
    }
}

fn tidy(text: &str) -> String {
    text.trim_end().chars().filter(|&character| character != SEPARATOR).collect()
}

impl Sheet {
    /// Nothing for a version that this page does not know.
    pub fn read(link: &str) -> Option<Self> {
        let mut sheet = Self::default();
        if link.is_empty() {
            return Some(sheet);
        }
        let mut records = link.split(SEPARATOR);
        let mut words = records.next()?.split('-');
        words.next().filter(|&version| version == VERSION)?;
        sheet.has_key = false;
        for word in words {
            sheet.has_key |= word == "key";
            sheet.has_reasoning |= word == "reasoning";
        }
        for text in records {
            if !sheet.has(text) {
                sheet.toggle(text);
            }
        }
        Some(sheet)
    }

    pub fn write(&self) -> String {
        let mut link = String::new();
        if *self != Self::default() {
            link += VERSION;
            link += if self.has_key { "-key" } else { "" };
            link += if self.has_reasoning { "-reasoning" } else { "" };
        }
        for text in &self.puzzles {
            link.push(SEPARATOR);
            link += text;
        }
        link
    }

    pub fn has(&self, text: &str) -> bool {
        self.puzzles.contains(&tidy(text))
    }

    /// Adds a puzzle, or takes it off. False when there is no room for it.
    pub fn toggle(&mut self, text: &str) -> bool {
        let text = tidy(text);
        match self.puzzles.iter().position(|known| *known == text) {
            Some(index) => drop(self.puzzles.remove(index)),
            None if self.puzzles.len() == MOST_PUZZLES => return false,
            None if text.is_empty() => {}
            None => self.puzzles.push(text),
        }
        true
    }
}
