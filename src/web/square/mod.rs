//! The Magic square tab: it edits the text through a grid, and keeps what the engine sends back.

mod controls;
mod grid;
mod lesson;
mod playing;
mod results;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub use grid::picture;

use self::{grid::Touch, lesson::Lesson, playing::Playing};
use super::{
    card::Card,
    effect::Reply,
    node::Node,
    page::{Component, Mode, News, Page, Tab},
    play::game::Control,
    status::State,
    steps,
};
use crate::{
    engine::{
        Event, Task,
        square::{self, Solution, Summary, Want},
    },
    language::Lang,
    square::{
        notation::{self, Draft},
        puzzle::{Number, Square, Value},
        words,
    },
};

const SOLVE: &str = "solve-square";
const LIST: &str = "list-squares";
const EXPLAIN: &str = "explain-square";
/// A multiple of 8, so that a page holds whole classes of symmetry.
const PAGE_SIZE: u64 = 48;

#[derive(Default)]
pub struct SquareTab {
    /// The grid and its controls, as typed. It outlives the text that it wrote, spaces included.
    draft: Draft,
    square: Option<Square>,
    faulty: Vec<u32>,
    results: Results,
    shows_conditions: bool,
    by_second_method: bool,
    lesson: Lesson,
    playing: Playing,
}

#[derive(Default)]
struct Results {
    summary: Summary,
    /// One page of the solutions. No more is ever held, so memory stays flat.
    solutions: Vec<Solution>,
    skip: u64,
    selected: usize,
    /// For a family, how far each slider is from the example. Empty until one moves.
    offsets: Vec<i64>,
}

pub enum Msg {
    Solving(Reply),
    /// From a task that only lists another page, or that reasons.
    Other(Reply),
    Touch(Touch),
    Resize(usize),
    Clear,
    Argument(usize, String),
    Flag(usize),
    Conditions,
    SecondMethod,
    Select(usize),
    /// Lists the solutions from this one on.
    Skip(u64),
    Slide(usize, i64),
    Lesson(lesson::Msg),
    Game(Control),
}

impl Component for SquareTab {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        let (before, results) = (self.draft.clone(), &mut self.results);
        match message {
            Msg::Solving(reply) => self.solving(reply, page),
            Msg::Other(Reply::Event(Event::Explained(explanation))) => {
                steps::show(explanation, page)
            }
            Msg::Other(Reply::Event(Event::Square(square::Event::Found(found)))) => {
                results.solutions.push(found);
                if results.solutions.len() as u64 == PAGE_SIZE {
                    page.cancel(LIST);
                }
            }
            Msg::Other(_) => {}
            Msg::Game(control) => {
                if let Some(square) = &self.square {
                    self.playing.control(control, square, page);
                }
            }
            Msg::Touch(Touch::Type(cell, typed)) if page.mode == Mode::Play => {
                if let Some(square) = &self.square {
                    self.playing.type_in(cell, typed, square, page);
                }
            }
            Msg::Touch(Touch::Type(cell, typed)) => self.draft.cells[cell] = typed,
            Msg::Touch(Touch::Paste(cell, pasted)) => self.draft.paste(cell, &pasted),
            Msg::Touch(Touch::Move(id)) => page.focus(&id),
            Msg::Resize(side) => self.draft.resize(side),
            Msg::Clear => {
                self.draft =
                    Draft { cells: vec![String::new(); before.cells.len()], ..Draft::default() };
                page.is_settled = true;
            }
            Msg::Argument(index, typed) => self.draft.arguments[index] = typed,
            Msg::Flag(index) => self.draft.flags[index] ^= true,
            Msg::Conditions => self.shows_conditions ^= true,
            Msg::SecondMethod => {
                self.by_second_method ^= true;
                page.steps.rewind();
                self.ask_for_reasoning(page);
            }
            Msg::Select(index) => (results.selected, results.offsets) = (index, Vec::new()),
            Msg::Skip(skip) => {
                (results.skip, results.selected, results.solutions) = (skip, 0, Vec::new());
                page.run(LIST, task(page, Want::Solutions, skip), Msg::Other);
            }
            Msg::Slide(index, offset) => {
                results.offsets.resize(results.summary.parameters.len(), 0);
                results.offsets[index] = offset;
            }
            Msg::Lesson(message) => self.lesson.update(message),
        }
        if self.draft != before {
            page.edit(self.draft.text(page.lang == Lang::Fr));
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle => self.read(page),
            News::Mode => self.enter_mode(page),
            News::Stop => [SOLVE, LIST].into_iter().for_each(|name| page.cancel(name)),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        view::view(self, page)
    }
}

fn task(page: &Page, want: Want, skip: u64) -> Task {
    Task::Square(square::Task { text: page.text.clone(), want, skip, limit: PAGE_SIZE })
}

impl SquareTab {
    pub fn card(&self, page: &Page) -> Card {
        view::card(self, page)
    }

    /// The rule of the game, in a line.
    pub fn rule(&self, lang: Lang) -> &'static str {
        let (sum, product) = (
            crate::text::shell::lines_have_one_sum(lang),
            crate::text::shell::lines_have_one_product(lang),
        );
        self.square.as_ref().map_or(sum, |square| square.law.pick(sum, product))
    }

    /// The cells of each listed solution, the one on show first.
    pub fn solutions(&self) -> Vec<Vec<String>> {
        let mut all: Vec<_> =
            self.results.solutions.iter().map(|found| found.cells.clone()).collect();
        if let Some(shown) = self.shown() {
            all.retain(|cells| *cells != shown);
            all.insert(0, shown);
        }
        all
    }

    /// The value of each parameter of a family.
    fn parameters(&self) -> Vec<(String, Number)> {
        let Results { summary, offsets, .. } = &self.results;
        let moved = |(index, (name, start)): (usize, &(String, String))| {
            let start = notation::evaluate(start, &[]).unwrap_or(Number::ZERO);
            (name.clone(), &start + &Number::of(offsets.get(index).copied().unwrap_or(0)))
        };
        summary.parameters.iter().enumerate().map(moved).collect()
    }

    /// The solution on show: the one selected, or the one that the sliders make.
    fn shown(&self) -> Option<Vec<String>> {
        let (square, results) = (self.square.as_ref()?, &self.results);
        let parameters = self.parameters();
        let has_own_letter = |(name, _): &(String, Number)| {
            let is_in = |clue: &Value| square.show(clue).contains(name);
            square.letters.contains(name) && square.clues().iter().flatten().any(is_in)
        };
        if !results.offsets.is_empty() {
            let cell =
                |form: &String| Some(square.style.number(&notation::evaluate(form, &parameters)?));
            results.summary.cells.iter().map(cell).collect()
        } else if parameters.iter().any(has_own_letter) {
            Some(results.summary.cells.clone())
        } else {
            results.solutions.get(results.selected).map(|found| found.cells.clone())
        }
    }

    /// Nothing has been entered yet.
    fn is_blank(&self) -> bool {
        self.square.as_ref().is_some_and(|square| *square == Square::empty(square.side))
    }

    fn read(&mut self, page: &mut Page) {
        [SOLVE, LIST, EXPLAIN].into_iter().for_each(|name| page.cancel(name));
        (self.square, self.faulty, self.results) = (None, Vec::new(), Results::default());
        if page.tab != Tab::Square {
            return;
        }
        if [false, true].iter().all(|&french| self.draft.text(french) != page.text) {
            self.draft = Draft::of(&page.text);
        }
        match notation::read(&page.text) {
            Ok(square) => self.square = Some(square),
            Err(error) => {
                self.faulty.extend(Draft::cell_at(&page.text, error.1).map(|cell| cell as u32));
                page.refusal = Some(words::refusal(&page.text, error, page.lang));
                return;
            }
        }
        page.status.state = State::Working;
        page.run(SOLVE, task(page, Want::Solutions, 0), Msg::Solving);
        self.enter_mode(page);
    }

    fn enter_mode(&mut self, page: &mut Page) {
        match (&self.square, page.mode) {
            (Some(square), Mode::Play) => self.playing.start(square, page),
            (Some(_), Mode::Solve | Mode::Learn) if page.steps.explanation.is_none() => {
                self.ask_for_reasoning(page)
            }
            _ => {}
        }
    }

    fn ask_for_reasoning(&self, page: &mut Page) {
        let want = if self.by_second_method { Want::SecondMethod } else { Want::Reasoning };
        page.run(EXPLAIN, task(page, want, 0), Msg::Other);
    }

    fn solving(&mut self, reply: Reply, page: &mut Page) {
        let (status, results) = (&mut page.status, &mut self.results);
        match reply {
            Reply::Event(Event::Square(square::Event::Found(found))) => {
                results.solutions.push(found)
            }
            Reply::Event(Event::Square(square::Event::Summary(mut summary))) => {
                status.count = summary.count.map_or(String::new(), |count| count.to_string());
                if summary.has_reply {
                    status.answer = summary.sentences.remove(0);
                }
                status.headline = summary.sentences.remove(0);
                status.progress = Some(summary.progress as u16);
                results.summary = *summary;
            }
            Reply::Event(_) => {}
            Reply::Done if results.summary.outcome == "unfinished" => status.state = State::Stopped,
            Reply::Done => {
                status.state = State::Done;
                page.announce(News::Solved);
            }
            Reply::Refused(_) | Reply::Crashed => status.state = State::Error,
        }
    }
}
