//! What Undo and Redo go through: the puzzle's text, whatever changed it.

use std::collections::BTreeMap;

const MOST_UNDONE: usize = 200;

/// What the form of a square holds, and its text does not.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unwritten {
    /// By row and column, the cells that a smaller square leaves out.
    pub set_aside: BTreeMap<(usize, usize), String>,
    /// The fields, then the cells, if the text spells one of them otherwise than it was typed.
    pub as_typed: Vec<String>,
}

pub type Version = (String, Unwritten);

/// Keystrokes of one kind in one place, which are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    Typing,
    Deleting,
    /// Types over a selection, and so starts a run of typing.
    Replacing,
    /// In a cell of a square, by its index.
    Cell(usize),
    /// In a field of the options or of a square's conditions, by its rank.
    Field(usize),
}

impl Run {
    /// What a keystroke in the puzzle's box did.
    pub fn between(old: &str, new: &str) -> Self {
        match (lost(old, new), lost(new, old)) {
            (0, _) => Self::Typing,
            (_, 0) => Self::Deleting,
            _ => Self::Replacing,
        }
    }
}

#[derive(Default)]
pub struct Edits {
    past: Vec<Version>,
    undone: Vec<Version>,
    run: Option<Run>,
}

impl Edits {
    /// `before` is about to change: by a keystroke of a run, or else at one go.
    pub fn note(&mut self, before: Version, run: Option<Run>) {
        if run.is_none() || run != self.run {
            self.past.drain(..usize::from(self.past.len() == MOST_UNDONE));
            self.past.push(before);
        }
        self.run = run.map(|run| if run == Run::Replacing { Run::Typing } else { run });
        self.undone.clear();
    }

    /// Whether the last change was a keystroke.
    pub fn is_in_a_run(&self) -> bool {
        self.run.is_some()
    }

    /// Whether that keystroke was in a cell or a field, and not in the puzzle's box.
    pub fn is_in_a_form(&self) -> bool {
        matches!(self.run, Some(Run::Cell(_) | Run::Field(_)))
    }

    /// The text that Undo would bring back.
    pub fn last(&self) -> Option<&str> {
        self.past.last().map(|version| &version.0[..])
    }

    pub fn undo(&mut self, now: Version) -> Option<Version> {
        let earlier = self.past.pop()?;
        self.undone.push(now);
        self.run = None;
        Some(earlier)
    }

    pub fn redo(&mut self, now: Version) -> Option<Version> {
        let later = self.undone.pop()?;
        self.past.push(now);
        self.run = None;
        Some(later)
    }
}

/// How many characters of `old` lie between the start and the end that it shares with `new`.
pub fn lost(old: &str, new: &str) -> usize {
    let start = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
    let end = old.chars().rev().zip(new.chars().rev()).take_while(|(a, b)| a == b).count();
    let (old, new) = (old.chars().count(), new.chars().count());
    old - (start + end).min(old).min(new)
}

#[cfg(test)]
mod tests {
    use crate::web::{app::Msg, harness::Harness};

    fn undone(page: &mut Harness) -> String {
        page.send(Msg::Undo);
        page.app.page.text.clone()
    }

    #[test]
    fn typing_deleting_and_an_offer_are_each_undone_and_redone() {
        let mut page = Harness::open("p=A+A=B");
        for text in ["T", "TO", "TO+GO=OUTS", "TO+GO=OUT", "TO+GO=OU"] {
            page.send(Msg::Edit(text.into()));
        }
        page.send(Msg::Open("TO+GO=OU; repeats".into()));
        let texts = [(); 4].map(|()| undone(&mut page));
        assert_eq!(texts, ["TO+GO=OU", "TO+GO=OUTS", "A+A=B", "A+A=B"]);
        page.send(Msg::Redo);
        assert_eq!(page.app.page.text, "TO+GO=OUTS");
    }

    #[test]
    fn undo_does_not_reach_into_the_entry_that_back_has_left() {
        let mut page = Harness::open("p=A+A=B");
        page.send(Msg::Edit("A+A=BC".into()));
        page.send(Msg::Arrive("p=TO+GO=OUT".into()));
        assert_eq!(undone(&mut page), "TO+GO=OUT");
    }
}
