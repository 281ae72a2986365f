//! The teacher's lists of words, which are kept on the device and never lost to one click.

use crate::web::page::{Page, Work};

pub const KEY: &str = "retenue.words";
/// The first line of what is stored. Version 1 has only the list in the box.
const VERSIONS: [&str; 2] = ["1\n", "2\n"];
/// ASCII's record separator parts the list in the box from each of those set aside.
const SEPARATOR: &str = "\u{1e}";
/// In bytes. A browser takes seconds to lay out a box with many thousands of lines.
const LONGEST_IN_THE_BOX: usize = 20_000;
/// In bytes, for each list: storage is small, and shared with the games and the worksheet.
const LONGEST_STORED: usize = 500_000;

#[derive(Default)]
pub struct Words {
    pub text: String,
    /// The text is a theme, with nothing of the teacher's in it.
    is_theme: bool,
    /// The text came in one go in place of the last list set aside, and has not changed since.
    has_replaced: bool,
    /// The teacher's lists that a theme or a file has replaced, oldest first.
    pub set_aside: Vec<String>,
    /// The last list that was deleted. It can be put back until the page is left.
    pub deleted: Option<String>,
    /// What storage holds, as far as this tab knows.
    stored: String,
}

/// The list in the box, then those set aside.
fn lists_in(stored: &str) -> Vec<&str> {
    match VERSIONS.map(|version| stored.strip_prefix(version)) {
        [Some(list), _] => vec![list],
        [_, Some(lists)] => lists.split(SEPARATOR).collect(),
        _ => vec![""],
    }
}

pub fn fits_the_box(text: &str) -> bool {
    text.len() <= LONGEST_IN_THE_BOX
}

impl Words {
    pub fn type_in(&mut self, text: String, page: &mut Page) {
        (self.text, self.is_theme, self.has_replaced) = (text, false, false);
        self.store(page);
    }

    /// Nothing is stored, so the next visit opens on the teacher's list.
    pub fn take_theme(&mut self, words: &str) {
        self.has_replaced = self.put_aside();
        (self.text, self.is_theme) = (words.into(), true);
    }

    pub fn replace(&mut self, text: String, page: &mut Page) {
        let has_replaced = self.put_aside();
        self.set_aside.retain(|list| *list != text);
        self.type_in(text, page);
        self.has_replaced = has_replaced;
    }

    pub fn bring_back(&mut self, rank: usize, page: &mut Page) {
        self.replace(self.set_aside[rank].clone(), page);
        self.has_replaced = false;
    }

    /// The rank of the last list set aside, while what replaced it is untouched.
    pub fn just_replaced(&self) -> Option<usize> {
        self.set_aside.len().checked_sub(1).filter(|_| self.has_replaced)
    }

    pub fn forget(&mut self, rank: usize, page: &mut Page) {
        self.deleted = Some(self.set_aside.remove(rank));
        self.store(page);
    }

    pub fn put_back(&mut self, page: &mut Page) {
        self.set_aside.extend(self.deleted.take());
        self.store(page);
    }

    /// Takes up what is stored, at first or when another tab has changed it. A list that this tab
    /// could not store is set aside, since the other tab never saw it.
    pub fn restore(&mut self, stored: &str, page: &mut Page) {
        self.put_aside();
        let (before, now) = (lists_in(&self.stored), lists_in(stored));
        let mut unstored = std::mem::take(&mut self.set_aside);
        unstored.retain(|list| !before.contains(&list.as_str()) && !now.contains(&list.as_str()));
        (self.text, self.is_theme, self.has_replaced) = (now[0].into(), false, false);
        self.set_aside = now[1..].iter().map(|&list| list.into()).collect();
        self.note_stored(stored);
        if !unstored.is_empty() {
            self.set_aside.extend(unstored);
            self.store(page);
        }
    }

    pub fn note_stored(&mut self, stored: &str) {
        self.stored = stored.into();
    }

    /// Tells whether the last list set aside is the one that the teacher last had in the box.
    fn put_aside(&mut self) -> bool {
        if self.is_theme || self.text.trim().is_empty() {
            return self.is_theme && self.has_replaced;
        }
        self.set_aside.retain(|list| *list != self.text);
        self.set_aside.push(std::mem::take(&mut self.text));
        true
    }

    fn store(&self, page: &mut Page) {
        let fits = |list: &&String| list.len() <= LONGEST_STORED;
        let in_the_box = Some(&self.text).filter(|list| !self.is_theme && fits(list));
        let others = self.set_aside.iter().filter(fits).map(String::as_str);
        let lists: Vec<_> =
            [in_the_box.map_or("", String::as_str)].into_iter().chain(others).collect();
        let lists: Vec<_> = lists.iter().map(|list| list.replace(SEPARATOR, " ")).collect();
        let is_empty = lists.iter().all(|list| list.trim().is_empty());
        let stored =
            if is_empty { String::new() } else { VERSIONS[1].to_owned() + &lists.join(SEPARATOR) };
        page.store(Work::Words, KEY, stored);
    }

    pub fn is_too_long_to_store(&self) -> bool {
        self.text.len() > LONGEST_STORED
    }
}
