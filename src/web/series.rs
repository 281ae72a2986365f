//! What a series holds, and the form in which a link, a file or the device's storage carries it.

use crate::refusal::is_too_long;

/// Version 1 has no title, and version 2 no fields.
const VERSION: &str = "3";
/// ASCII's record and unit separators, since a puzzle may hold line breaks and any sign.
const RECORD: &str = "\u{1e}";
const FIELD: &str = "\u{1f}";
pub const MOST_PUZZLES: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub title: String,
    pub byline: String,
    /// Which version this is, once it stands alone in a pupil's link.
    pub mark: String,
    pub items: Vec<Item>,
    pub versions: Versions,
    pub has_key: bool,
    pub has_reasoning: bool,
    /// Each puzzle comes with a question for each stage of its reasoning.
    pub is_guided: bool,
    pub is_compact: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    /// A, B, then the three levels. All are kept, since any may have been handed out.
    /// One that is empty has yet to be drawn.
    pub texts: [String; 5],
    pub instruction: String,
    /// How its puzzles are drawn. Without one, every version has the first text.
    pub recipe: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Versions {
    #[default]
    One,
    Two,
    Levels,
}

impl Versions {
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Levels];

    /// What is printed on each.
    pub fn marks(self) -> &'static [&'static str] {
        match self {
            Self::One => &[""],
            Self::Two => &["A", "B"],
            Self::Levels => &["★", "★★", "★★★"],
        }
    }

    pub fn count(self) -> usize {
        self.marks().len()
    }

    /// Where an item has the text of a version.
    pub fn place(self, version: usize) -> usize {
        if self == Self::Levels { Self::Two.count() + version } else { version }
    }
}

impl Item {
    fn of(text: &str) -> Self {
        Self { texts: fields(&tidy(text)), ..Self::default() }
    }

    pub fn text(&self, versions: Versions, version: usize) -> &str {
        &self.texts[if self.recipe.is_empty() { 0 } else { versions.place(version) }]
    }

    fn shares_a_puzzle(&self, other: &Self) -> bool {
        self == other || self.texts.iter().any(|it| !it.is_empty() && other.texts.contains(it))
    }
}

impl Default for Series {
    fn default() -> Self {
        let (title, byline, mark, items, versions) = Default::default();
        let [has_key, has_reasoning, is_guided, is_compact] = [true, false, false, false];
        Self { title, byline, mark, items, versions, has_key, has_reasoning, is_guided, is_compact }
    }
}

fn tidy(text: &str) -> String {
    text.trim_end().replace(RECORD, "").replace(FIELD, "")
}

fn record(fields: &[&String]) -> String {
    let fields = Vec::from_iter(fields.iter().map(|it| it.replace(RECORD, "").replace(FIELD, "")));
    fields.join(FIELD).trim_end_matches(FIELD).into()
}

fn fields<const COUNT: usize>(record: &str) -> [String; COUNT] {
    let mut fields = record.split(FIELD);
    [(); COUNT].map(|()| fields.next().unwrap_or_default().into())
}

impl Series {
    /// Nothing for a version that this page does not know, or a record that no puzzle could fill.
    pub fn read(link: &str) -> Option<Self> {
        if link.is_empty() {
            return Some(Self::default());
        }
        if link.split(RECORD).flat_map(|record| record.split(FIELD)).any(is_too_long) {
            return None;
        }
        let mut records = link.split(RECORD);
        let words: Vec<_> = records.next()?.split('-').collect();
        let [title, byline, mark] = match words[0] {
            "1" => Default::default(),
            "2" | VERSION => fields(records.next().unwrap_or_default()),
            _ => return None,
        };
        let [has_key, has_reasoning, is_guided, is_compact, has_two, has_levels] =
            Self::default().options().map(|(name, _)| words.contains(&name));
        let versions = Versions::ALL[if has_levels { 2 } else { has_two.into() }];
        let mut series = Self {
            title,
            byline,
            mark,
            items: Vec::new(),
            versions,
            has_key,
            has_reasoning,
            is_guided,
            is_compact,
        };
        for record in records {
            let [a, instruction, recipe, b, one, two, three] = fields(record);
            let texts = [a, b, one, two, three].map(|text| tidy(&text));
            let is_new = !texts[0].is_empty() && !series.has(&texts[0]);
            if (is_new || !recipe.is_empty()) && !series.is_full() {
                series.items.push(Item { texts, instruction, recipe });
            }
        }
        Some(series)
    }

    /// Whether this was written as a series, even if it is damaged or of a later version.
    pub fn is_meant_by(link: &str) -> bool {
        link.contains(RECORD) || Self::read(link).is_some()
    }

    fn options(&self) -> [(&'static str, bool); 6] {
        [
            ("key", self.has_key),
            ("reasoning", self.has_reasoning),
            ("guided", self.is_guided),
            ("compact", self.is_compact),
            ("ab", self.versions == Versions::Two),
            ("levels", self.versions == Versions::Levels),
        ]
    }

    /// The version and the options, the heading, then the items.
    pub fn write(&self) -> String {
        if self.is_blank() {
            return String::new();
        }
        let options = self.options().into_iter().filter(|it| it.1).map(|it| it.0);
        let first = Vec::from_iter([VERSION].into_iter().chain(options)).join("-");
        let mut records = vec![first, record(&[&self.title, &self.byline, &self.mark])];
        for Item { texts: [a, b, one, two, three], instruction, recipe } in &self.items {
            records.push(record(&[a, instruction, recipe, b, one, two, three]));
        }
        records.join(RECORD)
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Empty if there is no such puzzle, or if it has yet to be drawn.
    pub fn text(&self, index: usize, version: usize) -> &str {
        let item = self.items.get(index).filter(|_| version < self.versions.count());
        item.map_or("", |item| item.text(self.versions, version))
    }

    /// Of every version. Those that have yet to be drawn are empty.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.items
            .iter()
            .flat_map(|item| (0..self.versions.count()).map(|it| item.text(self.versions, it)))
    }

    pub fn mark_of(&self, version: usize) -> &str {
        match self.versions {
            Versions::One => &self.mark,
            versions => versions.marks().get(version).unwrap_or(&""),
        }
    }

    /// One version alone, without its key.
    pub fn for_pupils(&self, version: usize) -> Self {
        let item = |(index, item): (usize, &Item)| Item {
            instruction: item.instruction.clone(),
            ..Item::of(self.text(index, version))
        };
        let items = self.items.iter().enumerate().map(item).filter(|it| !it.texts[0].is_empty());
        Self {
            items: items.collect(),
            mark: self.mark_of(version).into(),
            versions: Versions::One,
            has_key: false,
            has_reasoning: false,
            ..self.clone()
        }
    }

    /// This series, changed as `before` was changed into `after`.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        fn newer<T: Clone + PartialEq>(own: &T, before: &T, after: &T) -> T {
            if after == before { own } else { after }.clone()
        }
        if self == before {
            return after.clone();
        }
        let twin = |series: &Self, item: &Item| {
            series.items.iter().find(|it| it.shares_a_puzzle(item)).cloned()
        };
        let kept = self.items.iter().filter_map(|own| match twin(before, own) {
            Some(old) => Some(newer(own, &old, &twin(after, &old)?)),
            None => Some(own.clone()),
        });
        let added = after.items.iter().filter(|it| twin(before, it).or(twin(self, it)).is_none());
        Self {
            title: newer(&self.title, &before.title, &after.title),
            byline: newer(&self.byline, &before.byline, &after.byline),
            mark: newer(&self.mark, &before.mark, &after.mark),
            items: kept.chain(added.cloned()).take(MOST_PUZZLES).collect(),
            versions: newer(&self.versions, &before.versions, &after.versions),
            has_key: newer(&self.has_key, &before.has_key, &after.has_key),
            has_reasoning: newer(&self.has_reasoning, &before.has_reasoning, &after.has_reasoning),
            is_guided: newer(&self.is_guided, &before.is_guided, &after.is_guided),
            is_compact: newer(&self.is_compact, &before.is_compact, &after.is_compact),
        }
    }

    pub fn has(&self, text: &str) -> bool {
        let text = tidy(text);
        !text.is_empty() && self.texts().any(|own| own == text)
    }

    pub fn is_full(&self) -> bool {
        self.items.len() >= MOST_PUZZLES
    }

    /// Does nothing if the puzzle is there already, or there is no room for it. One that is too
    /// long is left out too, or the series could not be read back.
    pub fn add(&mut self, text: &str) {
        if !self.is_full() && !self.has(text) && !text.trim().is_empty() && !is_too_long(text) {
            self.items.push(Item::of(text));
        }
    }

    pub fn remove(&mut self, text: &str) {
        let text = tidy(text);
        self.items.retain(|item| !item.texts.contains(&text));
    }
}
