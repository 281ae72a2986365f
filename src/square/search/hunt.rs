//! Looks for one solution, and gives up in good time.

use super::Search;
use crate::square::puzzle::{Number, Square};

/// Calls to [`Search::advance`] that a caller who cannot pause may spend.
pub(super) const SHORT_SEARCH: u32 = 50;
/// Calls to [`Hunt::advance`] before it gives up: some seconds.
const LONG_SEARCH: u32 = 3_000;
/// Placing numbers can lose itself under one bad early choice, so a second search keeps restarting.
const ROUNDS_A_RESTART: u32 = 25;

#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Found(Vec<Number>),
    Impossible,
    Undecided,
}

impl Attempt {
    pub fn found(self) -> Option<Vec<Number>> {
        if let Self::Found(cells) = self { Some(cells) } else { None }
    }
}

impl Search {
    /// Some solution, if a short search finds one.
    pub fn any(square: &Square) -> Attempt {
        Self::new(square).seek(SHORT_SEARCH).unwrap_or(Attempt::Undecided)
    }

    /// `None` if the search has more to try after this many rounds.
    pub(super) fn seek(&mut self, rounds: u32) -> Option<Attempt> {
        while self.prepare() {}
        (0..rounds).find_map(|_| {
            let mut first = None;
            let has_more = self.advance(&mut |cells, _| _ = first.get_or_insert(cells.to_vec()));
            let family = self.findings.family.as_ref();
            match first.or_else(|| family?.example.clone()) {
                Some(cells) => Some(Attempt::Found(cells)),
                None if self.findings.obstacle.is_some() => Some(Attempt::Impossible),
                None => (!has_more || family.is_some()).then_some(Attempt::Undecided),
            }
        })
    }
}

pub struct Hunt {
    steady: Search,
    restarted: Option<Search>,
    rounds: u32,
}

impl Hunt {
    pub fn new(square: &Square) -> Self {
        Self { steady: Search::new(square), restarted: None, rounds: 0 }
    }

    /// Works for a moment. `None` asks to be called again.
    pub fn advance(&mut self) -> Option<Attempt> {
        self.rounds += 1;
        let square = &self.steady.square;
        if self.rounds.is_multiple_of(ROUNDS_A_RESTART) && !square.numbers.is_empty() {
            self.restarted = Some(Search::seeded(square, self.rounds.into()));
        }
        let attempt = self.steady.seek(1).or_else(|| self.restarted.as_mut()?.seek(1));
        attempt.or((self.rounds >= LONG_SEARCH).then_some(Attempt::Undecided))
    }
}
