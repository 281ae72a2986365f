//! What an entry of the history keeps beside its address. It outlasts a reload, and no link has it.

use crate::web::{
    choices::Source,
    edits::{Unwritten, Version},
    escapes::{decode, encode},
};

const OWN_SERIES: &str = "own-series=";
const UNSTORED_SLOT: &str = "unstored-slot=";
const UNSTORED: &str = "unstored=";
const TYPED: &str = "typed=";
const TAB: &str = "tab=";
const BEFORE_LESSON: &str = "before-lesson=";
const WAY_BACK: &str = "way-back=";
const SOURCES: [(Source, &str); 3] =
    [(Source::Example, "example"), (Source::Daily, "daily"), (Source::Dealt, "dealt")];

/// The teacher's series, when the device could not store it. Both texts are as a link writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct Unstored {
    pub slot: usize,
    pub sheet: String,
    /// What storage still held.
    pub stored: String,
}

/// The puzzles that are not on show, and that the page will come back to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parked {
    /// What each tab held when it was left.
    pub tabs: [Version; 2],
    /// The user's own puzzle, while a lesson's example takes its place.
    pub before_lesson: Option<String>,
    /// The address of the step whose "Why this works" led to the lesson.
    pub way_back: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// The address's series is the teacher's own, in this slot, and may have changed since.
    pub own_series: Option<usize>,
    pub unstored: Option<Unstored>,
    pub unwritten: Unwritten,
    pub parked: Parked,
    pub source: Source,
}

impl Notes {
    /// `own-series=0&3.0=16`, where a cell goes by its row and its column.
    pub fn write(&self) -> String {
        let pair = |name: &str, first: &str, second: &str| {
            format!("{name}{},{}", encode(first), encode(second))
        };
        let tab = |(text, unwritten): &Version| pair(TAB, text, &written(unwritten).join("&"));
        let Parked { tabs, before_lesson, way_back } = &self.parked;
        let mut notes = written(&self.unwritten);
        notes.extend(self.own_series.map(|slot| format!("{OWN_SERIES}{slot}")));
        notes.extend(self.unstored.iter().map(|it| format!("{UNSTORED_SLOT}{}", it.slot)));
        notes.extend(self.unstored.iter().map(|it| pair(UNSTORED, &it.sheet, &it.stored)));
        notes.extend(tabs.iter().map(tab));
        notes.extend(before_lesson.iter().map(|text| BEFORE_LESSON.to_owned() + &encode(text)));
        notes.extend(way_back.iter().map(|address| WAY_BACK.to_owned() + &encode(address)));
        notes.extend(SOURCES.iter().filter(|it| it.0 == self.source).map(|it| it.1.into()));
        notes.join("&")
    }

    pub fn read(notes: &str) -> Self {
        let pairs = |name| {
            let pairs = values(notes, name).filter_map(|value| value.split_once(','));
            pairs.map(|(first, second)| (decode(first), decode(second)))
        };
        let mut tabs = pairs(TAB).map(|(text, notes)| (text, unwritten(&notes)));
        let number = |name| values(notes, name).next()?.parse().ok();
        let slot = number(UNSTORED_SLOT).unwrap_or(0);
        Self {
            unstored: pairs(UNSTORED).next().map(|(sheet, stored)| Unstored {
                slot,
                sheet,
                stored,
            }),
            own_series: number(OWN_SERIES),
            unwritten: unwritten(notes),
            parked: Parked {
                tabs: [(); 2].map(|()| tabs.next().unwrap_or_default()),
                before_lesson: values(notes, BEFORE_LESSON).next().map(decode),
                way_back: values(notes, WAY_BACK).next().map(decode),
            },
            source: (SOURCES.iter().find(|it| notes.split('&').any(|note| note == it.1)))
                .map_or(Source::Brought, |it| it.0),
        }
    }
}

fn values<'a>(notes: &'a str, name: &'static str) -> impl Iterator<Item = &'a str> {
    notes.split('&').filter_map(move |note| note.strip_prefix(name))
}

fn written(Unwritten { set_aside, as_typed }: &Unwritten) -> Vec<String> {
    let cell = |((row, column), text): (&(usize, usize), &String)| {
        format!("{row}.{column}={}", encode(text))
    };
    let typed = as_typed.iter().map(|text| TYPED.to_owned() + &encode(text));
    set_aside.iter().map(cell).chain(typed).collect()
}

fn unwritten(notes: &str) -> Unwritten {
    let cell = |note: &str| {
        let (place, text) = note.split_once('=')?;
        let (row, column) = place.split_once('.')?;
        Some(((row.parse().ok()?, column.parse().ok()?), decode(text)))
    };
    Unwritten {
        set_aside: notes.split('&').filter_map(cell).collect(),
        as_typed: values(notes, TYPED).map(decode).collect(),
    }
}
