//! What the page shows beside the count: a page of solutions in order, the ends, and the tallies.

use super::{Solution, Task};
use crate::cryptarithm::{
    puzzle::{Cryptarithm, DigitSet},
    search::{
        Search,
        listing::{self, Page, Tally},
    },
};

pub struct Details {
    /// The page asked for, until it is sent.
    pub listed: Option<Vec<Solution>>,
    /// The first and the last solution in order.
    pub ends: Vec<Solution>,
    pub tally: Tally,
    /// Searches still to do, last first: the page asked for, then the two ends.
    pages: Vec<Page>,
    is_tallied: bool,
}

impl Details {
    /// `search` is finished, and `kept` holds its first solutions.
    pub fn new(
        puzzle: &Cryptarithm,
        domains: &[DigitSet],
        task: &Task,
        search: &Search,
        mut kept: Vec<Solution>,
    ) -> Self {
        let mut tally = Tally::new(puzzle, search);
        let limit = task.limit as usize;
        if search.count() > kept.len() as u64 {
            let page = |(skip, limit)| Page::new(puzzle, domains, skip, limit);
            let pages = [(search.count() - 1, 1), (0, 1), (task.skip, limit)]
                .into_iter()
                .map(page)
                .collect();
            return Self { listed: None, ends: Vec::new(), tally, pages, is_tallied: false };
        }
        listing::sort_all(puzzle, &mut kept);
        kept.iter().for_each(|solution| Tally::add(&mut tally.counts, solution));
        let ends = kept.first().into_iter().chain(kept.last()).cloned().collect();
        kept.drain(..task.skip.min(search.count()) as usize);
        kept.truncate(limit);
        Self { listed: Some(kept), ends, tally, pages: Vec::new(), is_tallied: true }
    }

    /// True once all is known.
    pub fn advance(&mut self, puzzle: &Cryptarithm, domains: &[DigitSet], fuel: &mut i64) -> bool {
        while let Some(page) = self.pages.last_mut() {
            if !page.advance(puzzle, fuel) {
                return false;
            }
            let mut solutions = std::mem::take(&mut page.solutions);
            self.pages.pop();
            match self.pages.len() {
                2 => self.listed = Some(solutions),
                _ => self.ends.append(&mut solutions),
            }
        }
        self.is_tallied = self.is_tallied || self.tally.advance(puzzle, domains, fuel);
        self.is_tallied
    }
}
