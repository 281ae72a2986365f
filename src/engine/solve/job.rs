//! Runs a task of solving: the extreme value if one is asked, the solutions, then the details.

use std::sync::Arc;

use super::{
    Event, Outcome, Solution, Summary, Task,
    answers::{Answers, MOST_VALUES},
    details::Details,
};
use crate::{
    cryptarithm::{
        puzzle::{Cryptarithm, DigitSet},
        search::{self, Halt, Limit, SLICE, Search, listing::MOST_KEPT, optimum::Optimum},
        words::solutions as words,
    },
    engine::{self, Job, Status},
    language::Lang,
    text::solutions as say,
};

/// The fuel for handing on one solution, which a shell then writes out.
const LISTING_FUEL: i64 = 100;

enum Stage {
    Optimising(Box<Optimum>),
    Searching(Search),
    Detailing(Box<Details>),
    Done,
}

pub struct Solving {
    /// Gains a relation once the extreme value is known.
    puzzle: Arc<Cryptarithm>,
    domains: Vec<DigitSet>,
    task: Task,
    lang: Lang,
    stage: Stage,
    summary: Summary,
    /// Those of finding the extreme value.
    earlier_nodes: u64,
    answers: Answers,
    kept: Vec<Solution>,
}

impl Solving {
    pub fn new(puzzle: Arc<Cryptarithm>, task: Task, lang: Lang) -> Self {
        let mut domains = puzzle.domains();
        // A filter narrows the solutions that reach the extreme, so it waits until that is known.
        let stage = match Optimum::new(&puzzle, &domains, task.method) {
            Some(optimum) => Stage::Optimising(Box::new(optimum)),
            None => Stage::Searching(filtered_search(&puzzle, &mut domains, &task)),
        };
        Self {
            answers: Answers::new(&puzzle),
            puzzle,
            domains,
            task,
            lang,
            stage,
            summary: Summary::default(),
            earlier_nodes: 0,
            kept: Vec::new(),
        }
    }

    /// The stage that follows, if this one ends before the fuel does.
    fn work(
        &mut self,
        stage: &mut Stage,
        fuel: &mut i64,
        events: &mut Vec<engine::Event>,
    ) -> Option<Stage> {
        match stage {
            Stage::Optimising(optimum) => {
                let is_settled = optimum.advance(fuel);
                self.summary.nodes = optimum.nodes();
                is_settled.then(|| self.after_optimum(optimum))
            }
            Stage::Searching(search) => {
                let is_finished = self.search(search, fuel, events);
                self.summary.count = search.count();
                self.summary.nodes = self.earlier_nodes + search.nodes();
                is_finished.then(|| self.after_search(search))
            }
            Stage::Detailing(details) => {
                let is_complete = details.advance(&self.puzzle, &self.domains, fuel);
                events.extend(details.listed.take().map(Event::Listed).map(engine::Event::Solve));
                is_complete.then(|| self.after_details(details))
            }
            Stage::Done => None,
        }
    }

    fn after_optimum(&mut self, optimum: &Optimum) -> Stage {
        self.earlier_nodes = optimum.nodes();
        if optimum.too_large {
            return self.give_up_on_a_value();
        }
        let Some((value, relation)) = optimum.outcome() else {
            self.conclude();
            self.summary.lacks_extreme = optimum.has_solutions;
            if optimum.has_solutions {
                self.summary.headline = words::no_extreme(&self.puzzle, self.lang);
            }
            return Stage::Done;
        };
        self.summary.extreme = Some(value.to_string());
        Arc::make_mut(&mut self.puzzle).relations.push(relation);
        Stage::Searching(filtered_search(&self.puzzle, &mut self.domains, &self.task))
    }

    /// True once the search is over.
    fn search(
        &mut self,
        search: &mut Search,
        fuel: &mut i64,
        events: &mut Vec<engine::Event>,
    ) -> bool {
        let streamed = if self.task.skip == 0 { u64::from(self.task.limit) } else { 0 };
        let kept = if self.task.detailed { MOST_KEPT as u64 } else { 0 };
        let mut found = Vec::new();
        let is_over = loop {
            if search.count() >= streamed.max(kept) && self.puzzle.find.is_none() {
                search.only_count();
            }
            match search.next(&self.puzzle, fuel) {
                Halt::Solution => {}
                halt => break halt == Halt::Finished,
            }
            for (list, most) in [(&mut found, streamed), (&mut self.kept, kept)] {
                if search.count() <= most {
                    list.push(search.digits().to_vec());
                    *fuel -= LISTING_FUEL;
                }
            }
            if let Some(expr) = &self.puzzle.find {
                self.answers.add(&self.puzzle, expr, search.digits(), fuel);
                if self.answers.are_too_many() {
                    break true;
                }
            }
        };
        if !found.is_empty() {
            events.push(engine::Event::Solve(Event::Found(found)));
        }
        is_over
    }

    fn after_search(&mut self, search: &Search) -> Stage {
        if search.limit() == Some(Limit::Count) {
            self.summary.headline = say::more_than(self.lang, search::MAX_COUNT);
            return Stage::Done;
        } else if search.limit() == Some(Limit::Value) || self.answers.too_large {
            return self.give_up_on_a_value();
        } else if self.answers.are_too_many() {
            return self.give_up(say::too_many_values(self.lang, MOST_VALUES as u64));
        }
        self.conclude();
        if !self.task.detailed {
            return Stage::Done;
        }
        let kept = std::mem::take(&mut self.kept);
        Stage::Detailing(Box::new(Details::new(
            &self.puzzle,
            &self.domains,
            &self.task,
            search,
            kept,
        )))
    }

    fn give_up_on_a_value(&mut self) -> Stage {
        self.summary.is_past_the_limit = true;
        self.give_up(words::past_the_limit(&self.puzzle, self.lang))
    }

    fn give_up(&mut self, reason: String) -> Stage {
        self.summary.notes.push(reason);
        Stage::Done
    }

    /// Words the outcome of a search that has counted every solution.
    fn conclude(&mut self) {
        let (puzzle, summary, lang) = (&*self.puzzle, &mut self.summary, self.lang);
        summary.progress = 1000;
        summary.outcome = match summary.count {
            0 => Outcome::None,
            1 => Outcome::Unique,
            _ => Outcome::Several,
        };
        let groups = match summary.outcome {
            Outcome::Several => search::interchangeable(puzzle, &self.domains),
            _ => Vec::new(),
        };
        summary.headline = words::headline(puzzle, summary.count, &groups, lang);
        if summary.count == 0 {
            return summary.notes.extend(words::too_many_letters(puzzle, lang));
        }
        let values = self.answers.written();
        summary.reply = words::reply(puzzle, &values, summary.extreme.as_deref(), lang);
        summary.answer =
            if puzzle.find.is_some() { values } else { summary.extreme.iter().cloned().collect() };
    }

    fn after_details(&mut self, details: &mut Details) -> Stage {
        if self.summary.extreme.is_some() {
            Arc::make_mut(&mut self.puzzle).relations.pop();
        }
        if self.summary.notes.is_empty() {
            self.summary.notes.extend(words::census(&self.puzzle, self.lang));
        }
        if let [first, last] = &details.ends[..] {
            self.summary.notes.extend(words::ends(&self.puzzle, first, last, self.lang));
        }
        self.summary.tallies = std::mem::take(&mut details.tally.counts);
        Stage::Done
    }
}

fn filtered_search(puzzle: &Cryptarithm, domains: &mut [DigitSet], task: &Task) -> Search {
    for &(unknown, digit) in &task.only {
        if let Some(domain) = domains.get_mut(unknown) {
            *domain = domain.iter().filter(|&other| other == digit).collect();
        }
    }
    Search::new(puzzle, domains, task.method)
}

impl Job for Solving {
    fn advance(&mut self, events: &mut Vec<engine::Event>) -> Status {
        let (mut stage, mut fuel) = (std::mem::replace(&mut self.stage, Stage::Done), SLICE);
        while let Some(next) = self.work(&mut stage, &mut fuel, events) {
            stage = next;
        }
        self.stage = stage;
        if !matches!(self.stage, Stage::Done) {
            return Status::Working;
        }
        self.report(events);
        Status::Done
    }

    fn report(&mut self, events: &mut Vec<engine::Event>) {
        let mut summary = self.summary.clone();
        if let Stage::Searching(search) = &self.stage {
            summary.progress = search.progress();
        }
        if summary.headline.is_empty() {
            summary.headline = words::so_far(&self.puzzle, summary.count, self.lang);
        }
        events.push(engine::Event::Solve(Event::Summary(summary)));
    }
}
