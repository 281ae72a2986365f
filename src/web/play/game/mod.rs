//! What playing any puzzle takes: entries, undo, a hint told by degrees, and its question.

mod keeping;
pub mod languages;
mod panel;
mod question;
mod writing;

use self::writing::Writing;
pub use self::{
    keeping::Record,
    panel::is_undo,
    question::settling,
    writing::{Entries, case_entry},
};
use crate::{
    outline::Block,
    text::play as text,
    web::{
        app::Msg,
        effect::Effect,
        page::{Mode, News, Page, Work},
        progress::{self, Help, Solved},
    },
};

const MOST_UNDONE: usize = 500;

/// Addresses a message to the component that holds the game.
pub type Wrap = fn(Control) -> Msg;

pub struct Game {
    wrap: Wrap,
    key: String,
    writing: Writing,
    past: Vec<Writing>,
    /// The player has had a hint, or has looked at the reasoning.
    is_helped: bool,
    hints: u32,
    /// What is stored says that the puzzle is solved.
    is_won: bool,
    /// The pad writes in the box for the answer, and not on the board.
    pub is_answering: bool,
    /// The entry last typed in, whose next keystroke is undone with the ones before.
    typed_in: String,
    said: Said,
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
    /// What is kept as soon as the step has been read.
    pub notes: Entries,
    /// What the last press writes, after what `action` rubs out.
    pub entries: Entries,
    pub action: Action,
}

/// What the last press of a hint does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Write,
    /// Removes an entry that cannot be right.
    RubOut,
    /// Opens a case.
    Pencil,
    /// Rubs out the case that is open.
    TakeBack,
}

pub enum Control {
    Hint,
    Check,
    Undo,
    Restart,
    /// Rubs out the case that is open.
    TakeBack,
    /// The box for the answer has taken the focus.
    EnterAnswer,
    TypeAnswer(String),
    /// Gives what is in the box as the answer to the question.
    Answer,
    /// Gives an option as the answer.
    Choose(usize),
    /// What is stored under a key, at first or once another tab has written it.
    Restore(String, String),
    RestoreMoves(String),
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
    /// Judge [`Game::typed_answer`], then [`Game::accept`] it or [`Game::say`] why not.
    Answer,
}

impl Game {
    pub fn new(wrap: Wrap) -> Self {
        Self {
            wrap,
            key: String::new(),
            writing: Writing::default(),
            past: Vec::new(),
            is_helped: false,
            hints: 0,
            is_won: false,
            is_answering: false,
            typed_in: String::new(),
            said: Said::Nothing,
        }
    }

    /// Starts on the page's puzzle, and says whether it is another. One that has not changed keeps
    /// its entries, stored or not.
    pub fn follow(&mut self, page: &mut Page) -> bool {
        self.said = Said::Nothing;
        let key = keeping::key(&page.text);
        if key == self.key && page.games.get(&key) == Some(&self.written()) {
            return false;
        }
        *self = Self { key, ..Self::new(self.wrap) };
        self.recall(page);
        true
    }

    /// To leave a game for its solution is help too.
    pub fn leave(&mut self, page: &mut Page) {
        if page.mode == Mode::Solve && keeping::key(&page.text) == self.key {
            self.note_help(page);
        }
    }

    fn note_help(&mut self, page: &mut Page) {
        if !self.is_solved() && !std::mem::replace(&mut self.is_helped, true) {
            self.store(page);
        }
    }

    fn count_a_hint(&mut self, page: &mut Page) {
        (self.is_helped, self.hints) = (true, self.hints + 1);
        self.store(page);
    }

    /// What the board shows, in the order in which it was written.
    pub fn entries(&self) -> Entries {
        self.writing.entries()
    }

    /// Empty where nothing is written.
    pub fn get(&self, name: &str) -> &str {
        self.writing.get(name)
    }

    /// The player's own, without those of a case that is only being tried.
    pub fn lasting(&self) -> Entries {
        self.writing.lasting()
    }

    /// The name of each case that is in pencil, and what it supposes.
    pub fn cases(&self) -> impl Iterator<Item = (&str, &str)> {
        self.writing.cases()
    }

    pub fn is_pencilled(&self, name: &str) -> bool {
        !self.is_solved() && self.writing.is_pencilled(name)
    }

    /// What is left once the case that is open is rubbed out.
    pub fn outside_the_case(&self) -> Writing {
        let mut writing = self.writing.clone();
        writing.take_back();
        writing
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    /// Makes one move, which may write several entries.
    pub fn write(&mut self, changes: &[(String, String)], page: &mut Page) {
        self.make_move(self.writing.clone(), changes, page);
    }

    fn make_move(&mut self, mut from: Writing, changes: &[(String, String)], page: &mut Page) {
        changes.iter().for_each(|change| from.write(change));
        self.replace(from);
        self.save(page);
    }

    /// As [`Game::write`], for a keystroke in a field: a run of them is one move.
    pub fn type_in(&mut self, name: &str, value: String, page: &mut Page) {
        // A key that changes nothing starts no move, so none can be joined to it.
        if self.writing.get(name) == value {
            return;
        }
        match self.typed_in == name {
            true => {
                self.writing.write(&(name.into(), value));
                self.save(page);
            }
            false => self.write(&[(name.into(), value)], page),
        }
        self.typed_in = name.into();
    }

    fn replace(&mut self, writing: Writing) {
        if writing != self.writing {
            if self.past.len() == MOST_UNDONE {
                self.past.remove(0);
            }
            self.past.push(std::mem::replace(&mut self.writing, writing));
        }
    }

    pub fn control(&mut self, control: Control, page: &mut Page) -> Need {
        match control {
            Control::Hint if !self.can_hint(page) => return Need::Nothing,
            Control::Hint => return self.next_degree(page),
            Control::Check if self.is_on_the_answer(page) => return Need::Answer,
            Control::Check => return Need::Check,
            Control::Undo => {
                let Some(writing) = self.past.pop() else { return Need::Nothing };
                self.writing = writing;
                self.save(page);
            }
            Control::Restart => self.make_move(Writing::default(), &[], page),
            Control::TakeBack => self.make_move(self.outside_the_case(), &[], page),
            Control::TypeAnswer(typed) => {
                self.type_in(question::TYPED, typed, page);
                return Need::Nothing;
            }
            Control::EnterAnswer => {
                self.is_answering = true;
                return Need::Nothing;
            }
            Control::Answer => return Need::Answer,
            Control::Choose(rank) => {
                self.choose(rank, page);
                return Need::Nothing;
            }
            Control::Restore(key, stored) => {
                page.games.insert(key.clone(), stored.clone());
                if key != self.key {
                    return Need::Nothing;
                }
                self.restore(&stored);
            }
            Control::RestoreMoves(stored) => {
                self.restore_moves(&stored);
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
        if !std::mem::replace(&mut self.is_won, true) {
            self.store(page);
            page.effects.push(Effect::Solved { puzzle: page.text.clone(), hints: self.hints });
        }
        let before = page.progress.clone();
        page.progress.add(Solved {
            puzzle: progress::name(&page.text),
            level: None,
            help: if self.is_helped { Help::Some } else { Help::None },
            lesson: page.lesson.map_or("", |it| it.id).into(),
        });
        page.progress.unfinished[page.tab as usize].retain(|it| it.text.trim() != page.text.trim());
        page.store(Work::Game, &self.undo_key(), String::new());
        if page.progress != before {
            page.store_progress();
        }
        page.announce(News::Won);
    }

    pub fn offer(&mut self, mut hint: Hint, page: &mut Page) {
        // Step after step would be the whole solution.
        if let Some(day) = page.held_until().filter(|_| hint.action != Action::RubOut) {
            let [look, idea, _] = hint.degrees;
            let step = Block::Paragraph(text::step_held_back(page.lang, &day.in_words(page.lang)));
            hint = Hint { degrees: [look, idea, vec![step]], ..Hint::default() };
        }
        (self.said, self.is_answering) = (Said::Hint(hint, 0), false);
        self.count_a_hint(page);
        self.bookmark(page);
        self.next_degree(page);
    }

    /// Whether something is being said, so that what it lights should be lit.
    pub fn is_speaking(&self) -> bool {
        !matches!(self.said, Said::Nothing | Said::Thinking)
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.said, Said::Solved(_))
    }

    fn can_hint(&self, page: &Page) -> bool {
        let is_spent = matches!(&self.said, Said::Hint(hint, _) if hint.entries.is_empty());
        let is_held = page.held_until().is_some() && is_spent && self.shows_a_whole_hint();
        page.has_hints && !self.is_solved() && !is_held
    }

    pub fn shows_a_whole_hint(&self) -> bool {
        matches!(&self.said, Said::Hint(hint, shown) if *shown == hint.degrees.len())
    }

    fn next_degree(&mut self, page: &mut Page) -> Need {
        match &mut self.said {
            Said::Thinking | Said::Solved(_) => Need::Nothing,
            Said::Hint(hint, shown) if *shown < hint.degrees.len() => {
                *shown = hint.degree_after(*shown);
                if *shown == hint.degrees.len() {
                    hint.notes.iter().for_each(|note| self.writing.write(note));
                    self.store(page);
                }
                Need::Nothing
            }
            // A step that writes nothing is followed at once by the next hint.
            Said::Hint(hint, _) if hint.entries.is_empty() => {
                self.said = Said::Thinking;
                Need::Hint
            }
            Said::Hint(hint, _) => {
                let (entries, action) = (std::mem::take(&mut hint.entries), hint.action);
                match action {
                    Action::TakeBack => self.make_move(self.outside_the_case(), &entries, page),
                    _ => self.write(&entries, page),
                }
                Need::Review
            }
            Said::Nothing | Said::Remark(..) => {
                self.said = Said::Thinking;
                Need::Hint
            }
        }
    }

    fn save(&mut self, page: &mut Page) {
        (self.said, self.typed_in, self.is_won) = (Said::Nothing, String::new(), false);
        self.store(page);
        self.bookmark(page);
    }
}

impl Hint {
    /// How many degrees are on show once one more is asked for.
    fn degree_after(&self, shown: usize) -> usize {
        let count = self.degrees.len();
        (shown..count).find(|&next| !self.degrees[next].is_empty()).map_or(count, |next| next + 1)
    }
}
