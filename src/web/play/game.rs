//! What playing any puzzle takes: entries, undo, storage, and a hint told by degrees.

use crate::web::{
    app::Msg,
    node::{Node, button, el},
    page::{Mode, Page},
};

/// Followed by the puzzle's text.
const STORAGE_PREFIX: &str = "retenue.play:";
/// The first line of what is stored. Each other line is a name, a tab and a value.
const VERSION: &str = "1";
const MOST_UNDONE: usize = 500;

/// What the player wrote, as names and values that the kind of puzzle chooses.
pub type Entries = Vec<(String, String)>;

#[derive(Default)]
pub struct Game {
    key: String,
    entries: Entries,
    past: Vec<Entries>,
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
    /// With the number of its degrees on show.
    Hint(Hint, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Wrong,
    Solved,
}

#[derive(Default)]
pub struct Hint {
    /// Paragraphs of markup for each degree: where to look, which idea, the step. An empty degree
    /// is passed over.
    pub degrees: [Vec<String>; 3],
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
    Restore(String),
}

/// What only the kind of puzzle can do about a [`Control`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Nothing,
    /// Find a hint, then [`Game::offer`] it or [`Game::say`] why there is none.
    Hint,
    /// [`Game::say`] what the entries are worth.
    Check,
    /// The entries changed: drop any work on a hint, and say so if the puzzle is solved.
    Review,
}

impl Game {
    /// Starts on the page's puzzle. `restore` makes a [`Control::Restore`] of what was stored.
    pub fn open(page: &mut Page, restore: fn(String) -> Msg) -> Self {
        let key = [STORAGE_PREFIX, page.text.trim()].concat();
        page.recall(&key, restore);
        Self { key, ..Self::default() }
    }

    /// As [`Game::open`], but a puzzle that has not changed keeps its entries, stored or not.
    pub fn follow(&mut self, page: &mut Page, restore: fn(String) -> Msg) {
        self.said = Said::Nothing;
        if self.key.strip_prefix(STORAGE_PREFIX) != Some(page.text.trim()) {
            *self = Self::open(page, restore);
        }
    }

    /// In the order in which they were written.
    pub fn entries(&self) -> &Entries {
        &self.entries
    }

    /// The move that rubs everything out.
    pub fn rubbed_out(&self) -> Entries {
        self.entries.iter().map(|entry| (entry.0.clone(), String::new())).collect()
    }

    /// Empty where nothing is written.
    pub fn get(&self, name: &str) -> &str {
        self.entries.iter().find(|entry| entry.0 == name).map_or("", |entry| &entry.1)
    }

    /// Makes one move, which may write several entries.
    pub fn write(&mut self, changes: &[(String, String)], page: &mut Page) {
        let before = self.entries.clone();
        for (name, value) in changes {
            if self.get(name) != value {
                self.entries.retain(|entry| entry.0 != *name);
                if !value.is_empty() {
                    self.entries.push((name.clone(), value.clone()));
                }
            }
        }
        if self.entries != before {
            if self.past.len() == MOST_UNDONE {
                self.past.remove(0);
            }
            self.past.push(before);
        }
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

    pub fn control(&mut self, control: Control, page: &mut Page) -> Need {
        match control {
            Control::Hint => return self.next_degree(page),
            Control::Check => return Need::Check,
            Control::Undo => {
                let Some(entries) = self.past.pop() else { return Need::Nothing };
                self.entries = entries;
                self.save(page);
            }
            Control::Restart => self.write(&self.rubbed_out(), page),
            Control::Restore(stored) => self.entries = read(&stored),
        }
        Need::Review
    }

    pub fn say(&mut self, tone: Tone, markup: String) {
        self.said = Said::Remark(tone, markup);
    }

    pub fn offer(&mut self, hint: Hint) {
        let shown = hint.degree_after(0);
        self.said = Said::Hint(hint, shown);
    }

    /// Whether a remark or a hint is on show, so that what it lights should be lit.
    pub fn is_speaking(&self) -> bool {
        matches!(self.said, Said::Remark(..) | Said::Hint(..))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.said, Said::Remark(Tone::Solved, _))
    }

    fn next_degree(&mut self, page: &mut Page) -> Need {
        match &mut self.said {
            Said::Thinking | Said::Remark(Tone::Solved, _) => Need::Nothing,
            Said::Hint(hint, shown) if *shown < hint.degrees.len() => {
                *shown = hint.degree_after(*shown);
                Need::Nothing
            }
            Said::Hint(hint, _) => {
                let entries = std::mem::take(&mut hint.entries);
                self.write(&entries, page);
                Need::Review
            }
            _ => {
                self.said = Said::Thinking;
                Need::Hint
            }
        }
    }

    fn save(&mut self, page: &mut Page) {
        (self.said, self.typed_in) = (Said::Nothing, String::new());
        let mut stored = String::from(if self.entries.is_empty() { "" } else { VERSION });
        for (name, value) in &self.entries {
            stored += &["\n", name, "\t", value].concat();
        }
        page.store(&self.key, stored);
    }

    /// `#hint`, `#check`, `#undo` and `#restart`, then `#said`, which shows `help` until there is
    /// something to say.
    pub fn view(&self, help: &str, page: &Page, wrap: fn(Control) -> Msg) -> Node {
        let control = |selector, label, control, is_on: bool| {
            button(selector, label, wrap(control)).state("aria-disabled", !is_on)
        };
        let (check, undo, restart) = (
            page.say("Check", "Vérifier"),
            page.say("Undo", "Annuler"),
            page.say("Start again", "Recommencer"),
        );
        let hint = self.hint_label(page);
        let controls = el("div.row.play-controls")
            .child(control("button#hint.primary", hint, Control::Hint, !self.is_solved()))
            .child(control("button#check", check, Control::Check, true))
            .child(control("button#undo.quiet", undo, Control::Undo, !self.past.is_empty()))
            .child(control(
                "button#restart.quiet",
                restart,
                Control::Restart,
                !self.entries.is_empty(),
            ));
        let reasoning = page.say("Show the reasoning", "Voir le raisonnement");
        let said = el("div#said").attr("role", "status").child(self.saying(help, page));
        el("div.play-panel.no-print").child(controls).child(said).child(button(
            "button#reasoning.quiet",
            reasoning,
            Msg::Mode(Mode::Solve),
        ))
    }

    fn hint_label(&self, page: &Page) -> &'static str {
        let Said::Hint(hint, shown) = &self.said else { return page.say("Hint", "Indice") };
        match hint.degree_after(*shown) {
            _ if *shown < hint.degrees.len() && hint.is_correction => {
                page.say("Tell me more", "En savoir plus")
            }
            2 => page.say("Which idea?", "Quelle idée\u{a0}?"),
            _ if *shown < hint.degrees.len() => page.say("Show the step", "Voir l’étape"),
            _ if hint.is_correction => page.say("Rub it out", "Effacer"),
            _ => page.say("Write it in", "Compléter"),
        }
    }

    fn saying(&self, help: &str, page: &Page) -> Node {
        match &self.said {
            Said::Nothing => el("p.muted").markup(help),
            Said::Thinking => {
                el("p.muted.late").text(page.say("Looking for a hint…", "Recherche d’un indice…"))
            }
            Said::Remark(tone, markup) => el("p.note")
                .class_if("wrong", *tone == Tone::Wrong)
                .class_if("right", *tone == Tone::Solved)
                .markup(markup),
            Said::Hint(hint, shown) => {
                let mut note = el("div.note.play-hint").class_if("wrong", hint.is_correction);
                for degree in hint.degrees[..*shown].iter().filter(|degree| !degree.is_empty()) {
                    note.push(el("div").children(degree.iter().map(|text| el("p").markup(text))));
                }
                note
            }
        }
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
