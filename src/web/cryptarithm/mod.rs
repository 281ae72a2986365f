//! The Cryptarithm tab: it asks for the solutions and the reasoning, and keeps what comes back.

mod board;
mod listing;
mod strip;
mod tables;
#[cfg(test)]
mod tests;
mod view;

use super::{
    card::Card,
    effect::Reply,
    node::Node,
    page::{Component, Mode, News, Page, Tab},
    status::State,
    steps,
};
use crate::{
    cryptarithm::{puzzle::UnknownId, words::steps::Packing},
    engine::{
        Event, Task, explain,
        solve::{self, Outcome, Solution, Summary},
    },
};

const SOLVE: &str = "solve";
const LIST: &str = "list";
const EXPLAIN: &str = "explain";
const PAGE_SIZE: u64 = 50;

#[derive(Default)]
pub struct CryptarithmTab {
    /// Of all the solutions, whatever the filter.
    summary: Summary,
    list: List,
    reasoning: Reasoning,
    shows_candidates: bool,
}

/// One page of the solutions that pass the filter. No more is ever held, so memory stays flat.
#[derive(Default)]
struct List {
    only: Vec<(UnknownId, u8)>,
    skip: u64,
    count: u64,
    solutions: Vec<Solution>,
    selected: usize,
    /// How many of them have each digit, for each unknown.
    tallies: Vec<Vec<u64>>,
    is_loading: bool,
}

#[derive(Default, PartialEq)]
enum Reasoning {
    #[default]
    NotAsked,
    Awaited,
    /// With the reason, if the engine gave one for having none.
    Over(String),
}

pub enum Msg {
    Solving(Reply),
    Listing(Reply),
    Explaining(Reply),
    /// Shows or hides the table of the digits that each letter has left.
    Candidates,
    Select(usize),
    /// Goes to a page of the list, counted from 0.
    Turn(u64),
    Filter(UnknownId, u8),
    Unfilter,
}

impl Component for CryptarithmTab {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Solving(reply) => self.solving(reply, page),
            Msg::Listing(Reply::Event(Event::Solve(event))) => self.list.take(event),
            Msg::Listing(_) => self.list.is_loading = false,
            Msg::Explaining(Reply::Event(Event::Explained(explanation))) => {
                steps::show(explanation, page)
            }
            Msg::Explaining(Reply::Refused(refusal)) => {
                self.reasoning = Reasoning::Over(refusal.message)
            }
            Msg::Explaining(_) => self.reasoning = Reasoning::Over(String::new()),
            Msg::Candidates => self.shows_candidates ^= true,
            Msg::Select(index) => self.list.selected = index,
            Msg::Turn(number) => {
                self.list.skip = number.min(self.list.last_page()) * PAGE_SIZE;
                self.list.load(page);
            }
            Msg::Filter(unknown, digit) => {
                let was_on = self.list.only.contains(&(unknown, digit));
                self.list.only.retain(|chosen| chosen.0 != unknown);
                self.list.only.extend((!was_on).then_some((unknown, digit)));
                self.list.skip = 0;
                self.list.load(page);
            }
            Msg::Unfilter => {
                (self.list.only, self.list.skip) = (Vec::new(), 0);
                self.list.load(page);
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle => {
                *self = Self { shows_candidates: self.shows_candidates, ..Self::default() };
                self.stop(page);
                self.reasoning = Reasoning::NotAsked;
                if page.cryptarithm.is_some() {
                    page.status.state = State::Working;
                    page.run(SOLVE, self.list.task(page), Msg::Solving);
                    self.ask_for_reasoning(page);
                }
            }
            News::Mode => self.ask_for_reasoning(page),
            // All that is left to do is the order of the list and its tallies: the count is final.
            News::Stop if self.summary.outcome != Outcome::Unfinished => {
                page.cancel(SOLVE);
                self.solving(Reply::Done, page);
            }
            News::Stop if page.tab == Tab::Cryptarithm => {
                [SOLVE, LIST, EXPLAIN].into_iter().for_each(|name| page.pause(name));
                page.status.is_paused = true;
            }
            News::Resume => [SOLVE, LIST, EXPLAIN].into_iter().for_each(|name| page.resume(name)),
            News::Series | News::Solved | News::Won | News::Step | News::Stop => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        self.card(page).view()
    }
}

impl CryptarithmTab {
    pub fn card(&self, page: &Page) -> Card {
        view::card(self, page)
    }

    /// The solution that is selected in the list.
    pub fn solution(&self) -> Option<&[u8]> {
        self.list.solutions.get(self.list.selected).map(Vec::as_slice)
    }

    /// Markup: what the search has to add to its count.
    pub fn notes(&self) -> &[String] {
        &self.summary.notes
    }

    fn solving(&mut self, reply: Reply, page: &mut Page) {
        let status = &mut page.status;
        match reply {
            // A slice was under way when the user pressed Stop: the count stays as they saw it.
            Reply::Event(Event::Solve(solve::Event::Summary(summary)))
                if status.is_paused && summary.outcome == Outcome::Unfinished => {}
            Reply::Event(Event::Solve(solve::Event::Summary(summary))) => {
                status.count = summary.count.to_string();
                status.answer.clone_from(&summary.reply);
                status.values.clone_from(&summary.answer);
                status.headline.clone_from(&summary.headline);
                status.progress = Some(summary.progress as u16);
                if self.list.only.is_empty() {
                    self.list.count = summary.count;
                    self.list.tallies.clone_from(&summary.tallies);
                }
                self.summary = summary;
            }
            Reply::Event(Event::Solve(event)) => self.list.take(event),
            Reply::Event(_) => {}
            Reply::Done if self.summary.outcome == Outcome::Unfinished => {
                (status.state, status.is_paused) = (State::Stopped, false)
            }
            Reply::Done => {
                status.state = State::Done;
                page.announce(News::Solved);
            }
            Reply::Refused(refusal) => {
                page.cryptarithm = None;
                page.refusal = Some(refusal);
                page.steps = steps::Steps::default();
                self.stop(page);
            }
            Reply::Crashed => status.state = State::Error,
        }
    }

    fn ask_for_reasoning(&mut self, page: &mut Page) {
        // The list of lessons shows no steps, and the puzzle behind it must keep its own.
        let is_in_lesson = page.mode == Mode::Learn && page.lesson.is_some();
        if self.reasoning == Reasoning::NotAsked
            && (page.mode == Mode::Solve || is_in_lesson)
            && page.cryptarithm.is_some()
        {
            self.reasoning = Reasoning::Awaited;
            let packing = if is_in_lesson { Packing::OneFinding } else { Packing::Full };
            let task = explain::Task { text: page.text.clone(), packing, known: Vec::new() };
            page.run(EXPLAIN, Task::Explain(task), Msg::Explaining);
        }
    }

    fn stop(&mut self, page: &mut Page) {
        [SOLVE, LIST, EXPLAIN].into_iter().for_each(|name| page.cancel(name));
        self.list.is_loading = false;
        if self.reasoning == Reasoning::Awaited {
            self.reasoning = Reasoning::Over(String::new());
        }
    }
}

impl List {
    fn task(&self, page: &Page) -> Task {
        Task::Solve(solve::Task {
            text: page.readable_text().into(),
            limit: PAGE_SIZE as u32,
            detailed: true,
            skip: self.skip,
            only: self.only.clone(),
            ..solve::Task::default()
        })
    }

    fn load(&mut self, page: &mut Page) {
        (self.solutions, self.selected, self.is_loading) = (Vec::new(), 0, true);
        page.run(LIST, self.task(page), Msg::Listing);
    }

    fn take(&mut self, event: solve::Event) {
        match event {
            solve::Event::Found(found) => self.solutions.extend(found),
            solve::Event::Listed(listed) => {
                let chosen = self.solutions.get(self.selected).filter(|_| self.selected > 0);
                self.selected =
                    listed.iter().position(|solution| Some(solution) == chosen).unwrap_or(0);
                self.solutions = listed;
            }
            solve::Event::Summary(summary) if summary.outcome != Outcome::Unfinished => {
                self.count = summary.count;
                if !summary.tallies.is_empty() {
                    self.tallies = summary.tallies;
                }
            }
            solve::Event::Summary(_) => {}
        }
    }

    fn last_page(&self) -> u64 {
        self.count.saturating_sub(1) / PAGE_SIZE
    }
}
