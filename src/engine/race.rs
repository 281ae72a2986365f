//! Runs the three ways for a computer on one sum, side by side.

use serde::{Deserialize, Serialize};

use super::{Job, Status, solve};
use crate::{
    cryptarithm::{
        puzzle::Cryptarithm,
        search::{Halt, Method, SLICE, Search},
    },
    language::Lang,
    refusal::Refusal,
};

/// From the plainest to the fastest.
pub const METHODS: [Method; 3] = [Method::Permutations, Method::Columns, Method::Fast];

/// The text of the puzzle.
pub type Task = String;

/// One for each of the [`METHODS`].
pub type Event = Vec<Standing>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub nodes: u64,
    pub count: u64,
    /// It has counted every solution.
    pub is_finished: bool,
}

struct Racing {
    puzzle: Cryptarithm,
    searches: [Search; 3],
}

pub fn start(text: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    let puzzle = super::nearby::read(&text, lang)?;
    solve::check_method(&puzzle, Method::Columns, lang)?;
    let searches = METHODS.map(|method| {
        let mut search = Search::new(&puzzle, &puzzle.domains(), method);
        search.only_count();
        search
    });
    Ok(Box::new(Racing { puzzle, searches }))
}

impl Job for Racing {
    fn advance(&mut self, events: &mut Vec<super::Event>) -> Status {
        let mut status = Status::Done;
        for search in &mut self.searches {
            if search.next(&self.puzzle, &mut (SLICE / 2)) != Halt::Finished {
                status = Status::Working;
            }
        }
        if status == Status::Done {
            self.report(events);
        }
        status
    }

    fn report(&mut self, events: &mut Vec<super::Event>) {
        let standing = |search: &Search| Standing {
            nodes: search.nodes(),
            count: search.count(),
            is_finished: search.progress() == 1000 && search.limit().is_none(),
        };
        events.push(super::Event::Race(self.searches.iter().map(standing).collect()));
    }
}
