//! The teacher's list of words, which is kept on the device and never lost to one click.

use crate::web::page::Page;

pub const KEY: &str = "retenue.words";
/// The first line of what is stored. The list follows as it was typed.
const VERSION: &str = "1\n";
/// In bytes. A browser takes seconds to lay out a box with many thousands of lines.
const LONGEST_IN_THE_BOX: usize = 20_000;
/// In bytes: storage is small, and shared with the games and the worksheet.
const LONGEST_STORED: usize = 500_000;

#[derive(Default)]
pub struct Words {
    pub text: String,
    /// The text is a theme, with nothing of the teacher's in it.
    is_theme: bool,
    /// The teacher's list, which a theme or a file has replaced.
    pub replaced: Option<String>,
}

pub fn fits_the_box(text: &str) -> bool {
    text.len() <= LONGEST_IN_THE_BOX
}

impl Words {
    pub fn type_in(&mut self, text: String, page: &mut Page) {
        (self.text, self.is_theme) = (text, false);
        if self.text.len() <= LONGEST_STORED {
            let is_empty = self.text.trim().is_empty();
            page.store(
                KEY,
                if is_empty { String::new() } else { format!("{VERSION}{}", self.text) },
            );
        }
    }

    /// Storage keeps the teacher's list.
    pub fn take_theme(&mut self, words: &str) {
        self.set_aside();
        (self.text, self.is_theme) = (words.into(), true);
    }

    pub fn replace(&mut self, text: String, page: &mut Page) {
        self.set_aside();
        self.type_in(text, page);
    }

    pub fn bring_back(&mut self, page: &mut Page) {
        if let Some(text) = self.replaced.take() {
            self.replace(text, page);
        }
    }

    /// Takes up the stored list if nothing else is in the box, and says whether it did.
    pub fn restore(&mut self, stored: &str) -> bool {
        let text = stored.strip_prefix(VERSION).filter(|_| self.text.is_empty());
        self.text.extend(text);
        text.is_some()
    }

    fn set_aside(&mut self) {
        if !self.is_theme && !self.text.trim().is_empty() {
            self.replaced = Some(std::mem::take(&mut self.text));
        }
    }
}
