//! The ways to split into cases, and which of them look like closing soonest.

use super::{
    algebra::{combinations, fits, trial_order},
    board::{State, doubt},
    moves::Reasoner,
    techniques::{
        Limits, MOST_COMBINATIONS, MOST_LAST_PLACES, MOST_TRIES, Place, line_at, trial_at,
        unknowns_of,
    },
};
use crate::cryptarithm::proof::{Basis, Fact, Line, Quantity, Source};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    /// A case for each value.
    On(Quantity),
    /// A case for each way in which the line at this site holds.
    Rows(usize),
    /// A case for each way in which the last places of an operation come out right.
    Ending { operation: usize, last_places: usize },
}

/// The most cases of a split on a column.
const MOST_ROWS: usize = 9;

impl Reasoner<'_> {
    /// What a split rests on, and the quantities that it needs to know.
    pub fn basis(&self, split: Split, state: &State) -> Option<(Basis, Vec<Quantity>)> {
        Some(match split {
            Split::On(quantity) => (Basis::Values(quantity), vec![quantity]),
            Split::Rows(site) => {
                (Basis::Line(self.line_of(site, state)?), self.sites[site].quantities.clone())
            }
            Split::Ending { operation, last_places } => {
                let unknowns = unknowns_of(self.board.subject.operation(operation), last_places);
                (Basis::Ending { operation, last_places }, unknowns)
            }
        })
    }

    fn line_of(&self, site: usize, state: &State) -> Option<Line> {
        let Place::Line { start, using } = &self.sites[site].place else { return None };
        line_at(&self.board, state, start, *using)
    }

    /// What each case assumes, or nothing if a pupil could not see that these are all the cases.
    pub fn cases(&self, split: Split, state: &State) -> Option<Vec<Vec<Fact>>> {
        let mut cases: Vec<Vec<Fact>> = match split {
            Split::On(quantity) => {
                state.values[quantity].map(|value| vec![Fact::is(quantity, value)]).collect()
            }
            Split::Ending { operation, last_places } => {
                self.pace.spend(10);
                let table =
                    trial_at(&self.board, state, operation, Some(last_places), Limits::Pupil)?
                        .table()?;
                let assumptions = |row: &Vec<i32>| {
                    table
                        .quantities
                        .iter()
                        .zip(row)
                        .map(|(&quantity, &value)| Fact::is(quantity, value))
                        .collect()
                };
                ((2..=4).contains(&table.quantities.len()) && table.rows.len() <= MOST_ROWS)
                    .then(|| table.rows.iter().map(assumptions).collect())?
            }
            Split::Rows(site) => {
                let line = self.line_of(site, state)?;
                let quantities = trial_order(&self.board, &line.equation, state);
                // A column whose digits are known shows what it carries, so that is not assumed.
                let shown = match line.source {
                    Source::Column(column) if line.substitution.is_none() => {
                        Some(self.board.subject.carry_into(column) + 1)
                    }
                    _ => None,
                };
                let assumed =
                    quantities.iter().filter(|&&quantity| Some(quantity) != shown).count();
                if !(2..=4).contains(&assumed)
                    || combinations(state, &quantities[..quantities.len() - 1]) > MOST_COMBINATIONS
                {
                    return None;
                }
                self.pace.spend(20);
                let fits = fits(&self.board, state, &line.equation, quantities);
                let table = fits.table().filter(|_| fits.tries <= MOST_TRIES)?;
                let assumptions = |row: &Vec<i32>| {
                    let value = |quantity| {
                        table
                            .quantities
                            .iter()
                            .zip(row)
                            .find(|(own, _)| **own == quantity)
                            .map(|(_, &value)| Fact::is(quantity, value))
                    };
                    line.equation
                        .quantities()
                        .into_iter()
                        .filter(|&quantity| Some(quantity) != shown)
                        .filter_map(value)
                        .collect()
                };
                (table.rows.len() <= MOST_ROWS)
                    .then(|| table.rows.iter().map(assumptions).collect())?
            }
        };
        if self.goal.wants_greatest() {
            cases.reverse();
        }
        (cases.len() > 1).then_some(cases)
    }

    /// A guess at the size of the tree below a state in which no move is left.
    fn weight(&self, state: &State) -> u64 {
        if self.goal.reached(&self.board, state).is_some() {
            return 0;
        }
        let subject = self.board.subject;
        let of = |quantity: usize| {
            doubt(state.values[quantity]) * if self.goal.is_asked(quantity) { 3 } else { 1 }
        };
        let bits = u64::from((0..subject.quantity_count()).map(of).sum::<u32>()) / 16;
        100 + bits * bits * (bits + 20) / 10
    }

    /// Splits with their cases, the most promising first. Only `breadth` of them are followed up.
    pub async fn ranked_splits(
        &self,
        state: &State,
        breadth: usize,
    ) -> Vec<(u64, Split, Vec<Vec<Fact>>)> {
        let on = (0..state.values.len()).filter(|&quantity| state.is_open(quantity)).map(Split::On);
        let mut splits: Vec<(u64, Split, Vec<Vec<Fact>>)> = Vec::new();
        let endings = |operation| {
            (1..=MOST_LAST_PLACES).map(move |last_places| Split::Ending { operation, last_places })
        };
        let endings = (0..self.board.subject.breakdown.operations.len()).flat_map(endings);
        for split in on.chain((0..self.sites.len()).map(Split::Rows)).chain(endings) {
            let Some(cases) = self.cases(split, state) else { continue };
            if splits.iter().any(|(_, _, same)| *same == cases) {
                continue;
            }
            // Few cases, on quantities that stand in many places, are the likeliest to do well.
            let reach: u64 =
                cases[0].iter().map(|fact| self.board.reach(state, fact.quantity)).sum();
            splits.push((1000 * (cases.len() as u64 + 1) / (reach + 1), split, cases));
        }
        splits.sort_by_key(|entry| entry.0);
        splits.truncate(breadth);
        if splits.len() > 1 {
            let mut lightest = u64::MAX / 4;
            for (total, _, cases) in &mut splits {
                self.pace.breathe().await;
                *total = 100 * cases.len() as u64;
                for assumptions in cases.iter() {
                    // Far behind the best already: its exact rank does not matter.
                    if *total > lightest * 3 / 2 {
                        *total *= 2;
                        break;
                    }
                    let mut inside = self.supposing(state, assumptions);
                    let moves = self.run(&mut inside, false);
                    *total += 12 * moves.len() as u64 + self.weight(&inside);
                    // A case that fails at once is told in one sentence, and is no case at all.
                    *total -= if inside.contradictory && moves.len() <= 2 { 90 } else { 0 };
                }
                lightest = lightest.min(*total);
            }
            splits.sort_by_key(|entry| entry.0);
        }
        splits
    }
}
