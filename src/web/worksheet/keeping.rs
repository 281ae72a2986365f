//! Keeps the teacher's own sheet through reloads, Back, and other people's links.

use std::collections::HashSet;

use crate::web::{page::Page, sheet_contents::SheetContents};

pub const KEY: &str = "retenue.sheet";
const MOST_UNDONE: usize = 100;

#[derive(Default)]
pub struct Keeping {
    /// The teacher's own sheet, as stored. It is the page's sheet, unless a link has brought another.
    own: SheetContents,
    is_from_a_link: bool,
    /// Each form that `own` has had in this visit. Back may lead to any of them.
    links: HashSet<String>,
    past: Vec<SheetContents>,
}

impl Keeping {
    /// False if the link cannot be read.
    pub fn arrive(&mut self, link: &str, page: &mut Page) -> bool {
        let is_own = !page.is_pupil && (link.is_empty() || self.links.contains(link));
        let read = SheetContents::read(link);
        self.is_from_a_link = !is_own;
        page.sheet = if is_own { self.own.clone() } else { read.clone().unwrap_or_default() };
        if page.is_pupil {
            page.sheet = page.sheet.for_pupils();
        }
        read.is_some()
    }

    /// Takes up what is stored, at first or when another tab has changed it.
    pub fn restore(&mut self, stored: &str, page: &mut Page) {
        let Some(own) = SheetContents::read(stored).filter(|_| !page.is_pupil) else { return };
        self.is_from_a_link &= own != page.sheet;
        self.links.insert(own.write());
        self.own = own;
        if !self.is_from_a_link {
            page.sheet = self.own.clone();
        }
    }

    /// The number of puzzles on the teacher's own sheet, if a link's is on show in its place.
    pub fn hidden_puzzles(&self) -> Option<usize> {
        Some(self.own.puzzles.len()).filter(|&count| self.is_from_a_link && count > 0)
    }

    pub fn show_own(&mut self, page: &mut Page) {
        (page.sheet, self.is_from_a_link) = (self.own.clone(), false);
        page.is_new_entry = true;
    }

    /// A link's sheet becomes the teacher's own once its puzzles change. A change that `continues`
    /// the last one is undone with it.
    pub fn change(&mut self, sheet: SheetContents, continues: bool, page: &mut Page) {
        if self.is_from_a_link && sheet.puzzles != page.sheet.puzzles {
            self.past.extend(self.hidden_puzzles().map(|_| self.own.clone()));
            self.links.insert(page.sheet.write());
            self.is_from_a_link = false;
        }
        let before = std::mem::replace(&mut page.sheet, sheet);
        if !self.is_from_a_link {
            self.past.extend((!continues).then_some(before));
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDONE));
            self.store(page);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() && !self.is_from_a_link
    }

    pub fn undo(&mut self, page: &mut Page) {
        if let Some(sheet) = self.past.pop() {
            page.sheet = sheet;
            self.store(page);
        }
    }

    fn store(&mut self, page: &mut Page) {
        self.own = page.sheet.clone();
        self.links.insert(self.own.write());
        page.store(KEY, self.own.write());
    }
}
