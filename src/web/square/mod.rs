//! The Magic square tab: it edits the text through a grid, and keeps what the engine sends back.

mod controls;
mod editor;
mod family;
mod grid;
mod learning;
mod listing;
mod pad;
mod playing;
mod results;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub use grid::picture;

use self::{
    editor::{Edit, Editor},
    learning::Mixer,
    playing::Playing,
    results::{PAGE_SIZE, Results},
};
use super::{
    card::Card,
    effect::Reply,
    node::Node,
    page::{Component, Mode, News, Page, Tab},
    status::State,
    steps,
};
use crate::{
    engine::{
        Event, Task,
        square::{self, reasoning},
    },
    language::Lang,
    reader::Puzzle,
    square::{
        notation::{Draft, Field, Flag},
        puzzle::{Law, Slot, Square},
        scene::Scene,
        summary::{Outcome, Summary},
        words,
    },
    text::shell,
};

const SOLVE: &str = "solve-square";
const LIST: &str = "list-squares";
const EXPLAIN: &str = "explain-square";

#[derive(Default)]
pub struct SquareTab {
    editor: Editor,
    square: Option<Square>,
    /// The cell that cannot be read.
    unreadable: Option<Slot>,
    /// The rules of the last text that could be read, so that the grid keeps its room while one is typed.
    rules: Vec<String>,
    results: Results,
    shows_conditions: bool,
    mixer: Mixer,
    playing: Playing,
}

pub enum Msg {
    Solving(Reply),
    Listing(Reply),
    Explaining(Reply),
    Edit(Edit),
    /// Moves the focus to a cell.
    Focus(Slot),
    Conditions,
    /// Opens the conditions, where a clause that is not read can be said again.
    AddRule,
    /// Closes them, and goes on without that clause.
    Restated,
    SecondMethod,
    Select(usize),
    /// Lists the solutions from this one on.
    Skip(u64),
    /// Moves a parameter this far from its value in the example.
    Slide(usize, i64),
    /// Takes this many times one of the three generators.
    Mix(usize, i64),
    Play(playing::Msg),
}

impl Component for SquareTab {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Solving(reply) => self.solving(reply, page),
            Msg::Listing(Reply::Event(Event::Square(square::Event::Found(found)))) => {
                self.results.solutions.push(found);
                if self.results.solutions.len() as u64 == PAGE_SIZE {
                    page.cancel(LIST);
                }
            }
            Msg::Explaining(Reply::Event(Event::Explained(explanation))) => {
                steps::show(explanation, page)
            }
            Msg::Listing(_) | Msg::Explaining(_) => {}
            Msg::Edit(edit) => self.editor.apply(edit, page),
            Msg::Focus(cell) => page.focus(&grid::id(cell)),
            Msg::Conditions => self.shows_conditions ^= true,
            Msg::AddRule => {
                self.shows_conditions = true;
                let field = if page.doubts_a_question() { Field::Question } else { Field::Total };
                page.focus(controls::id(field));
            }
            Msg::Restated => self.shows_conditions &= !page.go_on(),
            Msg::SecondMethod => {
                page.second_method ^= true;
                page.steps.rewind();
                ask_for_reasoning(page);
            }
            Msg::Select(index) => self.results.select(index),
            Msg::Skip(skip) => {
                self.results.turn_to(skip);
                page.run(LIST, solutions_task(page, skip), Msg::Listing);
            }
            Msg::Slide(parameter, offset) => self.results.slide(parameter, offset),
            Msg::Mix(generator, amount) => self.mixer.slide(generator, amount, page),
            Msg::Play(message) => {
                if let Some(square) = &self.square {
                    self.playing.update(message, square, &self.results.summary.answer, page);
                }
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle => self.read(page),
            News::Mode => self.enter_mode(page),
            News::Stop if self.square.is_some() => {
                page.pause(SOLVE);
                page.status.is_paused = true;
            }
            News::Resume => page.resume(SOLVE),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        match (&self.square, page.mode) {
            (Some(square), Mode::Play) => self.playing.card(square, page).view(),
            (None, Mode::Play) => super::node::nothing(),
            _ => self.card(page).view(),
        }
    }
}

fn solutions_task(page: &Page, skip: u64) -> Task {
    let listed = skip..skip + PAGE_SIZE;
    Task::Square(square::Task { listed, ..square::Task::solve(&page.text, 0) })
}

fn ask_for_reasoning(page: &mut Page) {
    let want = match learning::topic(page) {
        Some(topic) => reasoning::Want::Lesson(topic),
        None if page.second_method => reasoning::Want::SecondMethod,
        None => reasoning::Want::Explanation,
    };
    let task = Task::SquareReasoning(reasoning::Task { text: page.text.clone(), want });
    page.run(EXPLAIN, task, Msg::Explaining);
}

impl SquareTab {
    pub fn card(&self, page: &Page) -> Card {
        view::card(self, page)
    }

    /// The rule of the game, in a line.
    pub fn rule(&self, lang: Lang) -> &'static str {
        let law =
            if self.editor.draft.flags[Flag::Product as usize] { Law::Product } else { Law::Sum };
        match self.editor.draft.flags[Flag::Semi as usize] {
            true => law.pick(
                shell::rows_and_columns_have_one_sum(lang),
                shell::rows_and_columns_have_one_product(lang),
            ),
            false => law.pick(shell::lines_have_one_sum(lang), shell::lines_have_one_product(lang)),
        }
    }

    pub fn square(&self) -> Option<&Square> {
        self.square.as_ref()
    }

    pub fn summary(&self) -> &Summary {
        &self.results.summary
    }

    /// The solution on show: the key, the one selected, or the one that the sliders make.
    pub fn shown(&self) -> Option<Scene> {
        let square = self.square()?;
        (!self.summary().key_values.is_empty()).then(|| self.results.scene(square))
    }

    /// Nothing has been entered yet.
    fn is_blank(&self) -> bool {
        self.square().is_some_and(|square| *square == Square::empty(square.side))
    }

    fn read(&mut self, page: &mut Page) {
        [SOLVE, LIST, EXPLAIN, playing::THINK].into_iter().for_each(|name| page.cancel(name));
        (self.square, self.unreadable, self.results) = (None, None, Results::default());
        if page.tab != Tab::Square {
            return;
        }
        self.editor.follow(page);
        match (page.problem.square().cloned(), page.refusal.clone()) {
            (Some(square), _) => {
                self.rules = stated(&square, page);
                self.square = Some(square);
            }
            (None, refusal) => {
                let mut refusal = refusal.unwrap_or_default();
                if let Some(Puzzle::Square(pending)) = &page.problem.pending {
                    self.rules = stated(pending, page);
                } else if !refusal.readings.is_empty() || !page.edits.is_in_a_run() {
                    self.rules.clear();
                }
                let [start, end] = page.problem.grid.unwrap_or([0, u32::MAX]);
                let grid = page.readable_text().chars().take(end as usize).skip(start as usize);
                let (grid, at) =
                    (String::from_iter(grid), refusal.at.map(|it| it.saturating_sub(start)));
                self.unreadable = Draft::cell_at(&grid, at);
                let typed = self.unreadable.and_then(|cell| self.editor.draft.cells.get(cell));
                if let Some(typed) = typed {
                    words::quote_cell(&mut refusal, (&grid, at), typed, page.lang);
                }
                page.refusal = Some(refusal);
                return;
            }
        }
        page.status.state = State::Working;
        page.run(SOLVE, solutions_task(page, 0), Msg::Solving);
        self.enter_mode(page);
    }

    fn enter_mode(&mut self, page: &mut Page) {
        self.playing.leave(page);
        match (&self.square, page.mode) {
            _ if page.awaits_a_game() => {}
            (Some(square), Mode::Play) => self.playing.start(square, page),
            (Some(_), Mode::Solve | Mode::Learn) if page.steps.explanation.is_none() => {
                ask_for_reasoning(page)
            }
            _ => {}
        }
    }

    fn solving(&mut self, reply: Reply, page: &mut Page) {
        let (status, results) = (&mut page.status, &mut self.results);
        match reply {
            Reply::Event(Event::Square(square::Event::Found(found))) => {
                results.solutions.push(found)
            }
            Reply::Event(Event::Square(square::Event::Summary(summary))) => {
                status.count = summary.count.map_or(String::new(), |count| count.to_string());
                (status.answer, status.headline) =
                    (summary.reply.clone(), summary.headline.clone());
                status.values.clone_from(&summary.answer);
                status.progress = Some(summary.progress as u16);
                results.summary = *summary;
            }
            Reply::Event(_) => {}
            Reply::Done if results.summary.outcome == Outcome::Unfinished => {
                status.state = State::Stopped
            }
            Reply::Done => {
                status.state = State::Done;
                page.announce(News::Solved);
            }
            Reply::Refused(_) | Reply::Crashed => status.state = State::Error,
        }
    }
}

/// A `?` shows in the grid, but a `find` has no other place.
fn stated(square: &Square, page: &Page) -> Vec<String> {
    let say = if square.question.is_some() { words::conditions } else { words::rules };
    say(&page.problem.square_as_posed(square), page.lang)
}
