//! Keeps the teacher's own sheet through reloads, Back, and other people's links.
//!
//! A link's sheet is shown in its place, and can be changed there: the address then follows it. It
//! is stored only if the teacher has no sheet, so that one sheet never replaces another.

use crate::web::{
    address::{Address, Unstored},
    page::{Page, Work},
    sheet_contents::SheetContents,
};

pub const KEY: &str = "retenue.sheet";
const MOST_UNDONE: usize = 100;

#[derive(Default)]
pub struct Keeping {
    /// It is the page's sheet, unless a link has brought another.
    own: SheetContents,
    own_past: Vec<SheetContents>,
    /// What storage holds. It is `own`, written out, unless a write has failed.
    stored: String,
    /// Set while a link's sheet is on show.
    link: Option<Link>,
}

struct Link {
    past: Vec<SheetContents>,
    /// It is an earlier form of the teacher's own sheet, from the history.
    was_own: bool,
}

impl Keeping {
    /// False if the link cannot be read.
    pub fn arrive(&mut self, address: &Address, page: &mut Page) -> bool {
        let read = SheetContents::read(&address.sheet);
        let is_readable = read.is_some();
        self.link = Some(Link { past: Vec::new(), was_own: address.notes.is_own_sheet });
        page.sheet = read.unwrap_or_default();
        if page.is_pupil {
            page.sheet = page.sheet.for_pupils();
        } else if address.sheet.is_empty() || self.link_is_own(page) {
            self.show_own(page);
        }
        is_readable
    }

    /// Takes up what is stored, at first or when another tab has changed it.
    pub fn restore(&mut self, stored: &str, page: &mut Page) {
        let Some(theirs) = SheetContents::read(stored).filter(|_| !page.is_pupil) else { return };
        let before = SheetContents::read(&self.stored).unwrap_or_default();
        // What could not be stored here joins what the other tab did.
        let own = theirs.with_changes(&before, &self.own);
        // Undo takes back the changes that were made here, and leaves those of the other tab.
        self.own_past.iter_mut().for_each(|past| *past = past.with_changes(&before, &theirs));
        if self.own.puzzles.iter().any(|text| !before.has(text) && !own.has(text)) {
            // The two together are too many for one sheet.
            self.own_past.push(self.own.clone());
        }
        (self.stored, self.own) = (theirs.write(), own);
        self.store_again(page);
        if self.link.is_none() || self.link_is_own(page) {
            self.show_own(page);
        }
    }

    /// There may be room by now.
    pub fn store_again(&self, page: &mut Page) {
        if let Some(Unstored { sheet, .. }) = self.unstored() {
            page.store(Work::Sheet, KEY, sheet);
        }
    }

    /// After a reload, takes up the sheet that could not be stored.
    pub fn rescue(&mut self, Unstored { sheet, stored }: &Unstored) {
        (self.own, self.stored) = (SheetContents::read(sheet).unwrap_or_default(), stored.clone());
    }

    pub fn note_stored(&mut self, stored: &str) {
        self.stored = stored.into();
    }

    pub fn unstored(&self) -> Option<Unstored> {
        let sheet = self.own.write();
        (sheet != self.stored).then(|| Unstored { sheet, stored: self.stored.clone() })
    }

    /// An earlier form of the sheet is worth showing once none of its puzzles is left.
    fn link_is_own(&self, page: &Page) -> bool {
        let puzzles = &page.sheet.puzzles;
        let is_gone = !puzzles.is_empty() && !puzzles.iter().any(|text| self.own.has(text));
        self.own == page.sheet || self.shows_earlier() && self.has_own() && !is_gone
    }

    fn has_own(&self) -> bool {
        self.own != SheetContents::default()
    }

    pub fn own(&self) -> &SheetContents {
        &self.own
    }

    pub fn shows_own(&self) -> bool {
        self.link.is_none()
    }

    /// Whether the sheet on show is an earlier form of the teacher's own.
    pub fn shows_earlier(&self) -> bool {
        self.link.as_ref().is_some_and(|link| link.was_own)
    }

    /// Whether a link's sheet is on show in place of one that the teacher has.
    pub fn hides_own(&self) -> bool {
        !self.shows_own() && self.has_own()
    }

    /// Whether the sheet on show has puzzles, and would be the teacher's first.
    pub fn could_keep(&self, shown: &SheetContents) -> bool {
        !self.has_own() && !shown.puzzles.is_empty()
    }

    pub fn show_own(&mut self, page: &mut Page) {
        (page.sheet, self.link) = (self.own.clone(), None);
    }

    /// A change that `continues` the last one is undone with it.
    pub fn change(&mut self, sheet: SheetContents, continues: bool, page: &mut Page) {
        if !self.has_own() {
            self.link = None;
        }
        let before = std::mem::replace(&mut page.sheet, sheet);
        let past = self.past();
        past.extend((!continues).then_some(before));
        past.drain(..past.len().saturating_sub(MOST_UNDONE));
        self.store(page);
    }

    pub fn can_undo(&self) -> bool {
        !self.link.as_ref().map_or(&self.own_past, |link| &link.past).is_empty()
    }

    pub fn undo(&mut self, page: &mut Page) {
        if let Some(sheet) = self.past().pop() {
            page.sheet = sheet;
            self.store(page);
        }
    }

    fn past(&mut self) -> &mut Vec<SheetContents> {
        self.link.as_mut().map_or(&mut self.own_past, |link| &mut link.past)
    }

    fn store(&mut self, page: &mut Page) {
        if self.shows_own() {
            self.own = page.sheet.clone();
            page.store(Work::Sheet, KEY, self.own.write());
        }
    }
}
