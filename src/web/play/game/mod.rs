//! What playing any puzzle takes: entries, undo, storage, a hint told by degrees, marking, and the
//! way on to the next puzzle.

mod answers;
mod marking;
mod panel;
mod progress;

pub use self::{answers::Worth, marking::Mark, panel::is_undo};
use self::{marking::Marking, progress::Progress};
use crate::{
    outline::Block,
    web::{
        app::Msg,
        page::{Page, Work},
    },
};

/// Followed by the puzzle's text.
const STORAGE_PREFIX: &str = "retenue.play:";
/// The first line of what is stored. Each other line is a name, a tab and a value.
const VERSION: &str = "1";
const MOST_UNDONE: usize = 500;

/// What the player wrote, as names and values that the kind of puzzle chooses.
pub type Entries = Vec<(String, String)>;
/// Addresses a message to the component that holds the game.
pub type Wrap = fn(Control) -> Msg;

pub struct Game {
    wrap: Wrap,
    key: String,
    entries: Entries,
    past: Vec<Entries>,
    /// The entry last typed in, whose next keystroke is undone with the ones before.
    typed_in: String,
    said: Said,
    marking: Marking,
    progress: Progress,
}

#[derive(Default)]
enum Said {
    #[default]
    Nothing,
    Thinking,
    Remark(Tone, String),
    Solved(String),
    /// With the number of its degrees on show.
    Hint(Hint, usize),
    /// The board shows this row of the marking, and not the game.
    Marked(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Wrong,
}

#[derive(Default)]
pub struct Hint {
    /// Where to look, which idea, the step. An empty degree is passed over.
    pub degrees: [Vec<Block>; 3],
    /// What the step writes. An empty value rubs an entry out.
    pub entries: Entries,
    /// It points out an entry that cannot be right.
    pub is_correction: bool,
}

pub enum Control {
    Hint,
    Check,
    Undo,
    Restart,
    /// What is stored under a key, at first or once another tab has written it.
    Restore(String, String),
    Marking(marking::Msg),
    Progress(progress::Msg),
}

/// What only the kind of puzzle can do about a [`Control`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// Find a hint, then [`Game::offer`] it or [`Game::say`] why there is none.
    Hint,
    /// [`Game::say`] what the entries are worth.
    Check,
    /// The entries changed: drop any work on a hint, and [`Game::finish`] if the puzzle is solved.
    Review,
    /// Call [`Game::mark`].
    Mark,
    /// The entries are those of a marked answer: light what is wrong with them, and say nothing.
    Show,
}

impl Game {
    pub fn new(wrap: Wrap) -> Self {
        Self {
            wrap,
            key: String::new(),
            entries: Vec::new(),
            past: Vec::new(),
            typed_in: String::new(),
            said: Said::Nothing,
            marking: Marking::default(),
            progress: Progress::default(),
        }
    }

    /// Starts on the page's puzzle, and says whether it is another. One that has not changed keeps
    /// its entries, stored or not.
    pub fn follow(&mut self, page: &mut Page) -> bool {
        let (key, wrap) = (format!("{STORAGE_PREFIX}{}", page.text.trim()), self.wrap);
        self.said = Said::Nothing;
        self.marking.put_away();
        self.progress.follow(page, wrap);
        if key == self.key {
            return false;
        }
        (self.entries, self.past, self.key) = (Vec::new(), Vec::new(), key.clone());
        page.recall(&self.key, move |stored| wrap(Control::Restore(key.clone(), stored)));
        true
    }

    /// What the board shows, in the order in which it was written.
    pub fn entries(&self) -> &Entries {
        match self.said {
            Said::Marked(row) => &self.marking.rows[row].mark.entries,
            _ => &self.entries,
        }
    }

    /// Empty where nothing is written.
    pub fn get(&self, name: &str) -> &str {
        self.entries().iter().find(|entry| entry.0 == name).map_or("", |entry| &entry.1)
    }

    /// Makes one move, which may write several entries.
    pub fn write(&mut self, changes: &[(String, String)], page: &mut Page) {
        let mut entries = self.entries.clone();
        for change in changes.iter().filter(|change| !self.entries.contains(change)) {
            entries.retain(|entry| entry.0 != change.0);
            entries.extend((!change.1.is_empty()).then(|| change.clone()));
        }
        self.replace(entries);
        self.save(page);
    }

    /// As [`Game::write`], for a keystroke in a field: a run of them is one move.
    pub fn type_in(&mut self, name: &str, value: String, page: &mut Page) {
        let (continues, depth) = (self.typed_in == name, self.past.len());
        self.write(&[(name.into(), value)], page);
        if continues {
            self.past.truncate(depth);
        }
        self.typed_in = name.into();
    }

    fn replace(&mut self, entries: Entries) {
        if entries != self.entries {
            if self.past.len() == MOST_UNDONE {
                self.past.remove(0);
            }
            self.past.push(std::mem::replace(&mut self.entries, entries));
        }
    }

    pub fn control(&mut self, control: Control, page: &mut Page) -> Need {
        match control {
            Control::Hint | Control::Check | Control::Undo if self.shows_a_mark() => {
                return Need::Nothing;
            }
            Control::Hint => return self.next_degree(page),
            Control::Check => return Need::Check,
            Control::Undo => {
                let Some(entries) = self.past.pop() else { return Need::Nothing };
                self.entries = entries;
                self.save(page);
            }
            Control::Restart => {
                self.replace(Vec::new());
                self.save(page);
            }
            Control::Restore(key, _) if key != self.key => return Need::Nothing,
            Control::Restore(_, stored) => {
                // What another tab does to a game under way can be undone here.
                match self.entries.is_empty() {
                    true => self.entries = read(&stored),
                    false => self.replace(read(&stored)),
                }
                self.said = Said::Nothing;
            }
            Control::Marking(message) => return self.update_marking(message, page),
            Control::Progress(message) => {
                self.progress.update(message, page, self.wrap);
                return Need::Nothing;
            }
        }
        Need::Review
    }

    pub fn say(&mut self, tone: Tone, markup: String) {
        self.said = Said::Remark(tone, markup);
    }

    /// Says that the puzzle is solved, and counts it in the player's progress.
    pub fn finish(&mut self, markup: String, page: &mut Page) {
        self.said = Said::Solved(markup);
        self.progress.finish(page, self.wrap);
    }

    pub fn offer(&mut self, hint: Hint) {
        let shown = hint.degree_after(0);
        self.said = Said::Hint(hint, shown);
    }

    /// Whether something is being said, so that what it lights should be lit.
    pub fn is_speaking(&self) -> bool {
        !matches!(self.said, Said::Nothing | Said::Thinking)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.said, Said::Solved(_))
    }

    pub fn shows_a_mark(&self) -> bool {
        matches!(self.said, Said::Marked(_))
    }

    pub fn shows_a_whole_hint(&self) -> bool {
        matches!(&self.said, Said::Hint(hint, shown) if *shown == hint.degrees.len())
    }

    fn next_degree(&mut self, page: &mut Page) -> Need {
        match &mut self.said {
            Said::Thinking | Said::Solved(_) | Said::Marked(_) => Need::Nothing,
            Said::Hint(hint, shown) if *shown < hint.degrees.len() => {
                *shown = hint.degree_after(*shown);
                Need::Nothing
            }
            Said::Hint(hint, _) => {
                let entries = std::mem::take(&mut hint.entries);
                self.write(&entries, page);
                Need::Review
            }
            Said::Nothing | Said::Remark(..) => {
                self.said = Said::Thinking;
                Need::Hint
            }
        }
    }

    fn save(&mut self, page: &mut Page) {
        (self.said, self.typed_in) = (Said::Nothing, String::new());
        let mut stored = String::from(if self.entries.is_empty() { "" } else { VERSION });
        for (name, value) in &self.entries {
            stored += &format!("\n{name}\t{value}");
        }
        page.store(Work::Game, &self.key, stored);
    }
}

impl Hint {
    /// How many degrees are on show once one more is asked for.
    fn degree_after(&self, shown: usize) -> usize {
        let count = self.degrees.len();
        (shown..count).find(|&next| !self.degrees[next].is_empty()).map_or(count, |next| next + 1)
    }
}

/// What another version stored is left alone.
fn read(stored: &str) -> Entries {
    let mut lines = stored.split('\n');
    if lines.next() != Some(VERSION) {
        return Vec::new();
    }
    lines
        .filter_map(|line| line.split_once('\t'))
        .map(|(name, value)| (name.into(), value.into()))
        .collect()
}
