//! Looks for one solution, and gives up in good time.

use super::Search;
use crate::{
    paused::pause,
    square::puzzle::{Number, Square},
};

/// Calls to [`Search::advance`] that make a short search.
pub(super) const SHORT_SEARCH: u32 = 50;
/// Rounds of [`Search::hunt`] before it gives up: some seconds.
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
    pub async fn any(square: &Square) -> Attempt {
        Self::new(square).seek(SHORT_SEARCH).await.unwrap_or(Attempt::Undecided)
    }

    /// Some solution, if a long search finds one.
    pub async fn hunt(square: &Square) -> Attempt {
        let (mut steady, mut restarted) = (Self::new(square), None::<Self>);
        for round in 1..=LONG_SEARCH {
            while steady.prepare() || restarted.as_mut().is_some_and(Self::prepare) {
                pause().await;
            }
            if round.is_multiple_of(ROUNDS_A_RESTART) && !steady.square.numbers.is_empty() {
                restarted = Some(Self::seeded(&steady.square, round.into()));
            }
            if let Some(attempt) = steady.round().or_else(|| restarted.as_mut()?.round()) {
                return attempt;
            }
            pause().await;
        }
        Attempt::Undecided
    }

    /// Whether a short search shows that there is no solution.
    pub async fn refutes(square: &Square) -> bool {
        Self::any(square).await == Attempt::Impossible
    }

    /// The same, for a caller that does not pause.
    pub fn soon_refutes(square: &Square) -> bool {
        crate::paused::finish(Self::refutes(square))
    }

    pub(super) async fn get_ready(&mut self) {
        while self.prepare() {
            pause().await;
        }
    }

    /// `None` if the search has more to try after this many rounds.
    pub(super) async fn seek(&mut self, rounds: u32) -> Option<Attempt> {
        self.get_ready().await;
        for _ in 0..rounds {
            if let Some(attempt) = self.round() {
                return Some(attempt);
            }
            pause().await;
        }
        None
    }

    pub(super) fn round(&mut self) -> Option<Attempt> {
        let mut first = None;
        let has_more = self.advance(&mut |cells, _| _ = first.get_or_insert(cells.to_vec()));
        let family = self.findings.family.as_ref();
        match first.or_else(|| family?.example.clone()) {
            Some(cells) => Some(Attempt::Found(cells)),
            None if self.findings.obstacle.is_some() => Some(Attempt::Impossible),
            None => (!has_more || family.is_some()).then_some(Attempt::Undecided),
        }
    }
}
