//! How a game is stored, with the moves that Undo can take back.

use super::{Control, Game, Said, question, writing::Writing};
use crate::web::{
    app::Msg,
    escapes::{decode, encode},
    page::{Page, View, Work},
    progress::Unfinished,
};

/// Followed by the puzzle's text.
const PREFIX: &str = "retenue.play:";
/// The same, for the last moves of a game. They go once it is solved.
const UNDO_PREFIX: &str = "retenue.undo:";
/// The first line of what is stored, under either key.
const VERSION: &str = "1";
/// The entries that tell that the player had help, and how many hints. Undo and Start again leave them.
const HELPED: &str = "helped";
const HINTS: &str = "hints";
const SOLVED: &str = "solved";
const MOST_MOVES_STORED: usize = 50;

/// What another version stored is left alone.
fn lines(stored: &str) -> impl Iterator<Item = &str> {
    let is_known = stored.split('\n').next() == Some(VERSION);
    stored.split('\n').skip(1).filter(move |_| is_known)
}

pub fn key(puzzle: &str) -> String {
    format!("{PREFIX}{}", puzzle.trim())
}

/// A game as it is stored.
pub struct Record {
    writing: Writing,
    is_helped: bool,
    pub hints: u32,
    pub is_solved: bool,
}

impl Record {
    fn read(stored: &str) -> Self {
        let mut writing = Writing::read(lines(stored));
        let [helped, hints, solved] = [HELPED, HINTS, SOLVED].map(|name| {
            let count = writing.get(name).parse().unwrap_or(0);
            writing.write(&(name.into(), String::new()));
            count
        });
        Self { writing, is_helped: helped > 0, hints, is_solved: solved > 0 }
    }

    pub fn of(puzzle: &str, page: &Page) -> Self {
        Self::read(page.games.get(&key(puzzle)).map_or("", String::as_str))
    }

    /// Has a game that this visit has not met sent with its key, for `Page::games`.
    pub fn recall<M: Into<Msg> + 'static>(
        puzzle: &str,
        page: &mut Page,
        wrap: fn(String, String) -> M,
    ) {
        let key = key(puzzle);
        if !page.games.contains_key(&key) {
            page.games.insert(key.clone(), String::new());
            page.recall(&key.clone(), move |stored| wrap(key.clone(), stored));
        }
    }

    pub fn wipe(puzzle: &str, page: &mut Page) {
        let key = key(puzzle);
        page.store(Work::Game, &key, String::new());
        page.store(Work::Game, &key.replacen(PREFIX, UNDO_PREFIX, 1), String::new());
        page.games.insert(key, String::new());
    }

    pub fn has_begun(&self) -> bool {
        !self.writing.is_empty() || self.hints > 0
    }

    /// Empty where nothing is written, or only in a case that is being tried.
    pub fn entry(&self, name: &str) -> String {
        let entries = if self.is_solved { self.writing.entries() } else { self.writing.lasting() };
        entries.into_iter().find(|it| it.0 == name).map_or(String::new(), |it| it.1)
    }

    /// The answer to the puzzle's question. One that was left in the box of a solved board is none.
    pub fn reply(&self) -> &str {
        let is_left_over = self.is_solved && self.writing.get(question::SETTLED).is_empty();
        if is_left_over { "" } else { self.writing.get(question::TYPED) }
    }
}

impl Game {
    pub(super) fn recall(&mut self, page: &mut Page) {
        let (key, wrap) = (self.key.clone(), self.wrap);
        self.restore(page.games.entry(key.clone()).or_default());
        page.recall(&self.key, move |stored| wrap(Control::Restore(key.clone(), stored)));
        page.recall(&self.undo_key(), move |stored| wrap(Control::RestoreMoves(stored)));
    }

    pub(super) fn undo_key(&self) -> String {
        self.key.replacen(PREFIX, UNDO_PREFIX, 1)
    }

    pub(super) fn restore(&mut self, stored: &str) {
        let Record { writing, is_helped, hints, is_solved } = Record::read(stored);
        (self.is_helped, self.hints) = (self.is_helped || is_helped, self.hints.max(hints));
        self.is_won = is_solved;
        // What another tab does to a game under way can be undone here.
        match self.writing.is_empty() {
            true => self.writing = writing,
            false => self.replace(writing),
        }
        self.said = Said::Nothing;
    }

    pub(super) fn restore_moves(&mut self, stored: &str) {
        let mut lines = lines(stored).map(decode);
        if self.past.is_empty() && lines.next().as_ref() == Some(&self.key) {
            self.past = lines.map(|before| Writing::read(before.split('\n'))).collect();
        }
    }

    pub(super) fn written(&self) -> String {
        let counts =
            [(HELPED, self.is_helped.into()), (HINTS, self.hints), (SOLVED, self.is_won.into())];
        let counts =
            counts.iter().filter(|it| it.1 > 0).map(|(name, count)| format!("\n{name}\t{count}"));
        let lines = String::from_iter(counts) + &self.writing.lines();
        if lines.is_empty() { lines } else { VERSION.to_owned() + &lines }
    }

    pub(super) fn store(&self, page: &mut Page) {
        page.games.insert(self.key.clone(), self.written());
        page.store(Work::Game, &self.key, self.written());
        let last = &self.past[self.past.len().saturating_sub(MOST_MOVES_STORED)..];
        let moves = [self.key.clone()].into_iter().chain(last.iter().map(Writing::lines));
        let moves = String::from_iter(moves.map(|it| format!("\n{}", encode(&it))));
        let stored = if last.is_empty() { String::new() } else { VERSION.to_owned() + &moves };
        page.store(Work::Game, &self.undo_key(), stored);
    }

    /// Makes it the game that Play opens on, unless it is a blog's.
    pub(super) fn bookmark(&self, page: &mut Page) {
        let lesson = page.lesson.map_or("", |it| it.id).into();
        let game = Unfinished { text: page.text.clone(), lesson };
        let is_new = page.progress.of(&page.text).is_none() && page.view != View::Embed;
        if is_new && page.progress.unfinished[page.tab as usize].last() != Some(&game) {
            page.progress.begin(page.tab as usize, game);
            page.store_progress();
        }
    }
}
