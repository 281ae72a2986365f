//! The grid and its conditions as a form. Whatever changes it can be undone.

use crate::{
    language::Lang,
    square::{
        notation::{Draft, Field, Flag, Misfit},
        puzzle::{SIDES, Slot},
    },
    text::square_page as text,
    web::page::Page,
};

const MOST_UNDONE: usize = 200;

#[derive(Clone, PartialEq)]
pub enum Edit {
    Type(Slot, String),
    Paste(Slot, String),
    Resize(usize),
    Clear,
    Fill(Field, String),
    Toggle(Flag),
    Undo,
}

#[derive(Default)]
pub struct Editor {
    /// Kept while the text is its own: reading that text back would drop the spaces being typed.
    pub draft: Draft,
    /// The page's text, which the draft was read from or wrote.
    text: String,
    past: Vec<(Draft, String)>,
    last_edit: Option<Edit>,
    /// The pasted block that the last edit could not take.
    misfit: Option<Misfit>,
}

impl Editor {
    /// Starts afresh if something else than the form has changed the text.
    pub fn follow(&mut self, text: &str) {
        if text != self.text || self.draft.cells.is_empty() {
            *self = Self { draft: Draft::of(text), text: text.into(), ..Self::default() };
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn apply(&mut self, edit: Edit, page: &mut Page) {
        let (before, draft) = (self.draft.clone(), &mut self.draft);
        self.misfit = None;
        match &edit {
            Edit::Type(cell, typed) => draft.cells[*cell].clone_from(typed),
            Edit::Paste(cell, pasted) => self.misfit = draft.paste(*cell, pasted).err(),
            Edit::Resize(side) => draft.resize(*side),
            Edit::Clear => *draft = Draft::empty(draft.side()),
            Edit::Fill(field, typed) => draft.fields[*field as usize].clone_from(typed),
            Edit::Toggle(flag) => draft.flags[*flag as usize] ^= true,
            Edit::Undo => return self.undo(page),
        }
        if self.draft == before {
            return;
        }
        // A run of keystrokes in one place is undone at once.
        let continues = match (&self.last_edit, &edit) {
            (Some(Edit::Type(last, _)), Edit::Type(cell, _)) => last == cell,
            (Some(Edit::Fill(last, _)), Edit::Fill(field, _)) => last == field,
            _ => false,
        };
        let text = std::mem::replace(&mut self.text, self.draft.text(page.lang == Lang::Fr));
        if !continues {
            self.past.drain(..usize::from(self.past.len() == MOST_UNDONE));
            self.past.push((before, text));
        }
        match edit {
            Edit::Paste(..) | Edit::Clear => page.open(self.text.clone()),
            _ => page.edit(self.text.clone()),
        }
        self.last_edit = Some(edit);
    }

    fn undo(&mut self, page: &mut Page) {
        if let Some(earlier) = self.past.pop() {
            ((self.draft, self.text), self.last_edit) = (earlier, None);
            page.edit(self.text.clone());
        }
    }

    /// What the last edit did with cells that the grid has no room for.
    pub fn notice(&self, lang: Lang) -> Option<String> {
        let set_aside = self.draft.set_aside.len() as u64;
        match self.misfit {
            Some(Misfit(rows, columns)) if rows.max(columns) > *SIDES.end() => {
                Some(text::block_too_large(lang, rows as u64, columns as u64, *SIDES.end()))
            }
            Some(Misfit(rows, columns)) => {
                Some(text::block_does_not_fit(lang, rows as u64, columns as u64))
            }
            None => (set_aside > 0).then(|| text::cells_set_aside(lang, set_aside)),
        }
    }
}
