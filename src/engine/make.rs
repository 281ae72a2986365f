//! Makes new puzzles, and streams them as they come.

mod batch;
mod from_words;
mod givens;
pub mod grading;
mod identity;
pub mod practice;
pub mod recipe;
#[cfg(test)]
mod recipe_tests;
#[cfg(test)]
mod tests;

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use serde::{Deserialize, Serialize};

use super::{Job, Status};
use crate::{
    cryptarithm::{generate::list::Column, search::Method},
    explanation::Grade,
    language::Lang,
    paused::{Paused, pause},
    reader,
    refusal::Refusal,
    square,
};

pub const LEVELS: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Every addition with one solution from the words of `text`.
    #[default]
    Words,
    /// Additions of the names of numbers that are also true when read aloud.
    TrueInWords,
    /// The puzzle of `text` with given digits: the fewest that make it unique, or one that helps.
    Givens,
    /// Additions of words from our themed lists, by level and seed.
    Letters,
    /// By level and seed.
    MissingDigits,
    /// By seed, for the lesson whose id is `text`.
    Practice,
    /// By level and seed.
    Square(square::generate::Kind),
    /// By seed, and none of them is one of `known`, even with other givens.
    Recipe(recipe::Recipe),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub kind: Kind,
    /// The most puzzles to make.
    pub count: u32,
    pub level: Grade,
    pub seed: u32,
    pub text: String,
    pub known: Vec<String>,
    /// The columns to read, if the text is a table and the usual ones will not do.
    pub columns: Option<Vec<u32>>,
    /// The word that additions must make. Empty for any word.
    pub result: String,
    /// The fewest and the most terms.
    pub terms: [u32; 2],
    /// Follow each addition of words with its grade, which takes far longer than finding it.
    pub graded: bool,
    /// How candidate additions are solved. `Columns` is the baseline of the benchmark.
    pub method: Method,
}

impl Task {
    /// This many different puzzles of a kind and a level. A seed always gives the same ones.
    pub fn batch(kind: Kind, level: Grade, count: u32, seed: u32) -> Self {
        let (text, result) = (String::new(), String::new());
        Self {
            kind,
            count,
            level,
            seed,
            text,
            known: Vec::new(),
            columns: None,
            result,
            terms: [2, 3],
            graded: false,
            method: Method::Fast,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    /// The text of a puzzle, with its grade if that is known already.
    Made(String, Option<Grade>),
    /// The grade of an earlier puzzle, by its rank among those made. Then the effort that it
    /// takes, which orders the puzzles of one grade.
    Graded(u32, Grade, u32),
    /// The list of words is a table, with these columns.
    Columns(Vec<Column>),
    /// Plain text: words set aside, why there are no more puzzles, what the givens do.
    Note(String),
    /// In thousandths.
    Progress(u32),
}

/// What a maker is asked for, and where it leaves what it has to report.
struct Workshop {
    task: Task,
    lang: Lang,
    events: RefCell<Vec<super::Event>>,
    progress: Cell<u32>,
}

impl Workshop {
    fn send(&self, event: Event) {
        self.events.borrow_mut().push(super::Event::Make(event));
    }
}

struct Making {
    workshop: Rc<Workshop>,
    work: Paused<()>,
}

pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let workshop =
        Rc::new(Workshop { task, lang, events: RefCell::default(), progress: Cell::new(0) });
    let work = match workshop.task.kind {
        Kind::Words | Kind::TrueInWords => Paused::new(from_words::start(workshop.clone())?),
        Kind::Givens => Paused::new(givens::make(
            workshop.clone(),
            reader::cryptarithm(&workshop.task.text, lang)?,
        )),
        Kind::Letters
        | Kind::MissingDigits
        | Kind::Practice
        | Kind::Square(_)
        | Kind::Recipe(_) => Paused::new(batch::make(workshop.clone())),
    };
    Ok(Box::new(Making { workshop, work }))
}

impl Job for Making {
    fn advance(&mut self, events: &mut Vec<super::Event>) -> Status {
        let is_done = self.work.resume().is_some();
        events.append(&mut self.workshop.events.borrow_mut());
        if is_done { Status::Done } else { Status::Working }
    }

    fn report(&mut self, events: &mut Vec<super::Event>) {
        events.push(super::Event::Make(Event::Progress(self.workshop.progress.get())));
    }
}
