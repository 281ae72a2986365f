//! Keeps the teacher's series through reloads, Back, other tabs and other people's links.
//!
//! Each series has a slot of its own in storage. A link's series takes a free one when it is first
//! changed, so that one series never replaces another.

use std::collections::BTreeMap;

use crate::web::{
    address::{Address, Unstored},
    page::{Page, Work},
    series::Series,
};

pub const MOST_KEPT: usize = 100;
/// Holds the slot that was last opened, which puzzles are added to.
pub const CURRENT: &str = "retenue.series";
const MOST_UNDONE: usize = 100;

pub fn key(slot: usize) -> String {
    if slot == 0 { "retenue.sheet".into() } else { format!("retenue.sheet:{slot}") }
}

#[derive(Default)]
pub struct Keeping {
    shelf: BTreeMap<usize, Kept>,
    /// It holds the page's series, unless a link has brought another.
    slot: usize,
    /// This tab has settled on its slot, and no longer follows the others.
    is_pinned: bool,
    link: Option<Link>,
}

#[derive(Default)]
struct Kept {
    series: Series,
    past: Vec<Series>,
    /// What storage holds. It is `series`, written out, unless a write has failed.
    stored: String,
    /// A later version wrote the slot, so it must not be overwritten.
    is_foreign: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Given,
    /// An earlier form of the series in the slot, from the history.
    Earlier,
}

impl Keeping {
    /// False if the link cannot be read.
    pub fn arrive(&mut self, address: &Address, page: &mut Page) -> bool {
        let (read, own) = (Series::read(&address.sheet), address.notes.own_series);
        let is_readable = read.is_some();
        self.link = Some(if own.is_some() { Link::Earlier } else { Link::Given });
        (self.slot, self.is_pinned) = (own.unwrap_or(self.slot), self.is_pinned || own.is_some());
        page.series = read.unwrap_or_default();
        if page.is_pupil {
            page.series = page.series.for_pupils(std::mem::take(&mut page.version));
        } else if address.sheet.is_empty() {
            self.show_own(page);
        } else {
            self.recognise(page);
        }
        is_readable
    }

    /// Takes up what is stored, at first or when another tab has changed it.
    pub fn restore(&mut self, slot: usize, stored: &str, page: &mut Page) {
        let kept = self.shelf.entry(slot).or_default();
        let Some(theirs) = Series::read(stored) else { return kept.is_foreign = true };
        let before = Series::read(&kept.stored).unwrap_or_default();
        // What could not be stored here joins what the other tab did.
        let joined = theirs.with_changes(&before, &kept.series);
        // Undo takes back the changes that were made here, and leaves those of the other tab.
        kept.past.iter_mut().for_each(|past| *past = past.with_changes(&before, &theirs));
        if kept.series.texts().any(|it| !it.is_empty() && !before.has(it) && !joined.has(it)) {
            // The two together are too many for one series.
            kept.past.push(kept.series.clone());
        }
        (kept.stored, kept.series, kept.is_foreign) = (theirs.write(), joined, false);
        self.store_again(page);
        match self.link {
            None => self.show_own(page),
            Some(_) => self.recognise(page),
        }
    }

    /// Goes to the slot that was last opened on this device.
    pub fn resume(&mut self, stored: &str, page: &mut Page) {
        if !self.is_pinned {
            self.slot = stored.parse().ok().filter(|&slot| slot < MOST_KEPT).unwrap_or(0);
            if self.link.is_none() {
                self.show_own(page);
            }
        }
    }

    /// Shows a link's series as the teacher's own, if it is one of them.
    fn recognise(&mut self, page: &mut Page) {
        let (own, shown) = (self.own(), &page.series);
        // An earlier form is worth showing once none of its puzzles is left.
        let is_gone = !shown.items.is_empty() && !shown.texts().any(|text| own.has(text));
        let is_own = own == *shown || self.link == Some(Link::Earlier) && !is_gone;
        let twin = self.all().find(|it| it.1 == shown).map(|it| it.0);
        let slot = Some(self.slot).filter(|_| is_own && !own.is_blank()).or(twin);
        if let Some(slot) = slot.filter(|_| !page.is_pupil) {
            (self.slot, self.is_pinned) = (slot, true);
            self.show_own(page);
        }
    }

    /// There may be room by now.
    pub fn store_again(&self, page: &mut Page) {
        for Unstored { slot, sheet, .. } in self.all_unstored() {
            page.store(Work::Series(slot), &key(slot), sheet);
        }
    }

    /// After a reload, takes up the series that could not be stored.
    pub fn rescue(&mut self, Unstored { slot, sheet, stored }: &Unstored) {
        let kept = self.shelf.entry(*slot).or_default();
        (kept.series, kept.stored) = (Series::read(sheet).unwrap_or_default(), stored.clone());
    }

    pub fn note_stored(&mut self, slot: usize, stored: &str) {
        self.shelf.entry(slot).or_default().stored = stored.into();
    }

    fn all_unstored(&self) -> impl Iterator<Item = Unstored> {
        let each = self.shelf.iter().map(|(&slot, kept)| Unstored {
            slot,
            sheet: kept.series.write(),
            stored: kept.stored.clone(),
        });
        each.filter(|it| it.sheet != it.stored)
    }

    /// The one in hand comes first.
    pub fn unstored(&self) -> Option<Unstored> {
        self.all_unstored().min_by_key(|it| it.slot != self.slot)
    }

    fn own(&self) -> Series {
        self.shelf.get(&self.slot).map(|it| it.series.clone()).unwrap_or_default()
    }

    /// With their slots.
    pub fn all(&self) -> impl Iterator<Item = (usize, &Series)> {
        self.shelf.iter().map(|(&slot, kept)| (slot, &kept.series)).filter(|it| !it.1.is_blank())
    }

    /// The slot of the series on show, unless that is a link's.
    pub fn shown(&self) -> Option<usize> {
        self.link.is_none().then_some(self.slot)
    }

    pub fn free_slot(&self) -> Option<usize> {
        let is_free = |slot: &usize| {
            self.shelf.get(slot).is_none_or(|it| it.series.is_blank() && !it.is_foreign)
        };
        [self.slot].into_iter().chain(0..MOST_KEPT).find(is_free)
    }

    pub fn show_own(&mut self, page: &mut Page) {
        (page.series, self.link) = (self.own(), None);
    }

    pub fn open(&mut self, slot: usize, page: &mut Page) {
        self.pin(slot, page);
        self.show_own(page);
    }

    fn pin(&mut self, slot: usize, page: &mut Page) {
        if slot != self.slot {
            page.store(Work::Preference, CURRENT, slot.to_string());
        }
        (self.slot, self.is_pinned, self.link) = (slot, true, None);
    }

    /// Shows a series from a file, and keeps it unless it is kept already.
    pub fn take_in(&mut self, series: Series, page: &mut Page) {
        (page.series, self.link) = (series.clone(), Some(Link::Given));
        self.recognise(page);
        if self.link.is_some() {
            self.change(series, true, page);
        }
    }

    /// A change that `continues` the last one is undone with it.
    pub fn change(&mut self, series: Series, continues: bool, page: &mut Page) {
        let before = std::mem::replace(&mut page.series, series);
        let is_foreign = self.shelf.get(&self.slot).is_some_and(|it| it.is_foreign);
        // With no slot free, the address still follows the changes.
        let Some(slot) = self.shown().filter(|_| !is_foreign).or(self.free_slot()) else { return };
        self.pin(slot, page);
        let past = &mut self.shelf.entry(slot).or_default().past;
        past.extend((!continues).then_some(before));
        past.drain(..past.len().saturating_sub(MOST_UNDONE));
        self.store(page);
    }

    pub fn can_undo(&self) -> bool {
        self.shown().and_then(|slot| self.shelf.get(&slot)).is_some_and(|it| !it.past.is_empty())
    }

    pub fn undo(&mut self, page: &mut Page) {
        if let Some(series) = self.shown().and_then(|slot| self.shelf.get_mut(&slot)?.past.pop()) {
            page.series = series;
            self.store(page);
        }
    }

    fn store(&mut self, page: &mut Page) {
        self.shelf.entry(self.slot).or_default().series = page.series.clone();
        page.store(Work::Series(self.slot), &key(self.slot), page.series.write());
    }
}
