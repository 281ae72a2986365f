//! Marks what a class gave for one puzzle, on paper or in a game.

mod cryptarithm;
mod played;
#[cfg(test)]
mod tests;
mod truth;

use serde::{Deserialize, Serialize};

pub use self::played::played;
use self::{played::Played, truth::Truth};
use super::{Event, Job, once, square::marking as square_marking};
use crate::{
    cryptarithm::play::Places,
    language::Lang,
    markup::literal,
    paused::pause,
    reader::{self, Guess, Problem, Puzzle},
    refusal::Refusal,
    square::{
        notation::{read_entry, typeset},
        puzzle::Square,
        scene::Scene,
        words::{Standing, Wording},
    },
    text::{feedback, marking as text},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub text: String,
    pub answers: Vec<Given>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Given {
    Written(String),
    /// As [`played`] gives it.
    Played(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Worth {
    Right,
    Wrong,
    /// Nothing is wrong with it, but it is not the whole answer.
    Unfinished,
    /// It is neither right nor wrong, since not all of it could be read or judged.
    NotRead,
    #[default]
    Absent,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub worth: Worth,
    /// Markup: the first mistake, if there is one.
    pub comment: String,
    pub board: Board,
}

/// What the pupil wrote in the puzzle, with the places that the comment is about.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Board {
    #[default]
    Nothing,
    Digits(Vec<Option<u8>>, Places),
    Grid(Box<Scene>),
}

impl Mark {
    pub fn new(worth: Worth, comment: impl Into<String>) -> Self {
        Self { worth, comment: comment.into(), board: Board::Nothing }
    }
}

/// Sends one [`Event::Marked`], in the order of the answers.
pub fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let problem = reader::read(&task.text, lang);
    let puzzle = problem.puzzle.clone()?;
    Ok(once(async move {
        let truth = truth::find(&problem, &task.text, lang).await;
        let marker = Marker { problem: &problem, puzzle: &puzzle, truth: truth.as_ref(), lang };
        let mut marks = Vec::new();
        for given in &task.answers {
            marks.push(marker.mark(given));
            pause().await;
        }
        Event::Marked(marks)
    }))
}

struct Marker<'a> {
    problem: &'a Problem,
    puzzle: &'a Puzzle,
    /// Nothing if the puzzle asks no question, or the search did not settle it.
    truth: Option<&'a Truth>,
    lang: Lang,
}

impl Marker<'_> {
    fn mark(&self, given: &Given) -> Mark {
        match given {
            Given::Written(text) | Given::Played(text)
                if text.trim().trim_matches(['-', '–']).is_empty() =>
            {
                Mark::new(Worth::Absent, text::no_answer(self.lang))
            }
            Given::Written(text) => self.option(text).unwrap_or_else(|| self.written(text)),
            Given::Played(work) => {
                let Played { entries, reply } = Played::read(work, self.puzzle);
                let on_the_board = match self.puzzle {
                    Puzzle::Cryptarithm(puzzle) => self.digits(puzzle, &entries),
                    Puzzle::Square(square) => self.cells(square, entries),
                };
                match self.option(reply).or_else(|| self.reply(reply)) {
                    // What was tried on the board takes nothing from a right answer.
                    Some(mark)
                        if mark.worth == Worth::Right || on_the_board.worth != Worth::Wrong =>
                    {
                        Mark { board: on_the_board.board, ..mark }
                    }
                    _ => on_the_board,
                }
            }
        }
    }

    fn written(&self, text: &str) -> Mark {
        match self.puzzle {
            Puzzle::Cryptarithm(puzzle) => self.calculation(puzzle, text),
            Puzzle::Square(square) => {
                let wording = Wording { square, lang: self.lang };
                let answers = self.truth.map_or(&[][..], |it| &it.values);
                match square_marking::mark(wording, answers, text) {
                    Some(marked) => of_square(square, marked),
                    None => {
                        Mark::new(Worth::NotRead, text::not_cells(self.lang, square.cell_count()))
                    }
                }
            }
        }
    }

    fn cells(&self, square: &Square, entries: Vec<String>) -> Mark {
        let is_read = entries.iter().all(|it| it.is_empty() || read_entry(square, it).is_ok());
        let wording = Wording { square, lang: self.lang };
        let mark = of_square(square, square_marking::judged(wording, entries));
        if is_read { mark } else { Mark { worth: Worth::NotRead, ..mark } }
    }

    /// One of the options of a multiple choice, by its letter or in full.
    fn option(&self, typed: &str) -> Option<Mark> {
        let (typed, options) = (typed.trim(), &self.problem.choices.as_ref()?.options);
        let label = typed.trim_matches(['(', ')', '.']);
        let is_a_letter = label.starts_with(char::is_alphabetic);
        let chosen = (options.iter()).find(|it| {
            it.written() == typed || is_a_letter && it.label.eq_ignore_ascii_case(label)
        })?;
        let right = self.truth.and_then(|it| self.problem.right_options(&it.answer()));
        let said = literal(&chosen.written());
        Some(match right.map(|right| right.contains(&chosen)) {
            Some(true) => Mark::new(Worth::Right, text::is_the_answer(self.lang, &said)),
            Some(false) => Mark::new(Worth::Wrong, text::is_not_the_answer(self.lang, &said)),
            None => Mark::new(Worth::NotRead, feedback::unsettled(self.lang)),
        })
    }

    /// What was typed in a game's box for the answer.
    fn reply(&self, typed: &str) -> Option<Mark> {
        let (lang, said) = (self.lang, literal(typed.trim()));
        (!said.is_empty()).then_some(())?;
        if let Puzzle::Square(_) = self.puzzle {
            return Some(self.written(typed));
        }
        Some(match self.truth.and_then(|it| self.problem.judge(&it.answer(), typed)) {
            Some(Guess::Right) => Mark::new(Worth::Right, text::is_the_answer(lang, &said)),
            Some(Guess::Wrong(_)) => Mark::new(Worth::Wrong, text::is_not_the_answer(lang, &said)),
            Some(Guess::Partial(count)) => {
                Mark::new(Worth::Unfinished, text::some_values(lang, &said, count))
            }
            Some(Guess::Unreadable) => Mark::new(Worth::NotRead, text::no_number(lang, &said)),
            None => Mark::new(Worth::NotRead, feedback::unsettled(lang)),
        })
    }
}

fn of_square(square: &Square, marked: square_marking::Marked) -> Mark {
    let square_marking::Marked { remark, entries } = marked;
    let worth = match remark.standing {
        Standing::Solved => Worth::Right,
        Standing::Unfinished => Worth::Unfinished,
        Standing::Wrong => Worth::Wrong,
    };
    let scene = Scene::with_entries(square, entries.iter().map(|it| typeset(it)), remark.marks);
    Mark { worth, comment: remark.text, board: Board::Grid(Box::new(scene)) }
}
