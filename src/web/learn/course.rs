//! The lessons, in the order in which they are taught.

use crate::{explanation::Technique, language::Lang, text::lessons as text, web::page::Tab};

type Wording = fn(Lang) -> &'static str;

pub struct Lesson {
    /// What a link calls it.
    pub id: &'static str,
    pub tab: Tab,
    pub title: Wording,
    /// Markup, a paragraph a line.
    pub idea: Wording,
    /// The puzzle that is worked on the board.
    pub example: Wording,
    /// Puzzles to play, one a line.
    pub practice: Wording,
}

pub static LESSONS: &[Lesson] = &[Lesson {
    id: "leading-one",
    tab: Tab::Cryptarithm,
    title: text::leading_one,
    idea: text::leading_one_idea,
    example: text::leading_one_example,
    practice: text::leading_one_practice,
}];

pub fn find(id: &str) -> Option<&'static Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id)
}

/// The lessons on one kind of puzzle.
pub fn ladder(tab: Tab) -> impl Iterator<Item = &'static Lesson> {
    LESSONS.iter().filter(move |lesson| lesson.tab == tab)
}

pub fn teaching(technique: &Technique) -> Option<&'static Lesson> {
    find(&technique.rule)
}

impl Lesson {
    /// Its place on its ladder, from 1.
    pub fn rank(&self) -> usize {
        ladder(self.tab).take_while(|other| other.id != self.id).count() + 1
    }

    pub fn next(&self) -> Option<&'static Self> {
        ladder(self.tab).nth(self.rank())
    }
}
