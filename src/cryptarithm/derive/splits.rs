//! The ways to split into cases, and which of them look like closing soonest.

use super::{
    algebra::{combinations, fits, trial_order},
    board::{State, doubt},
    moves::Reasoner,
    techniques::{MOST_COMBINATIONS, MOST_TRIES, Place, line_at},
};
use crate::{
    cryptarithm::proof::{Fact, Line, Quantity, Source},
    ordering::sort_by,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Split {
    /// A case for each value.
    On(Quantity),
    /// A case for each way in which the line at this site holds.
    Rows(usize),
}

/// The most cases of a split on a column.
const MOST_ROWS: usize = 9;

impl Reasoner<'_> {
    pub fn split_line(&self, split: Split, state: &State) -> Option<Line> {
        let Split::Rows(site) = split else { return None };
        let Place::Line { start, using } = &self.sites[site].place else { return None };
        line_at(&self.board, state, start, *using)
    }

    /// What each case assumes, or nothing if a pupil could not see that these are all the cases.
    pub fn cases(&self, split: Split, state: &State) -> Option<Vec<Vec<Fact>>> {
        let mut cases: Vec<Vec<Fact>> = match split {
            Split::On(quantity) => {
                state.values[quantity].map(|value| vec![Fact::is(quantity, value)]).collect()
            }
            Split::Rows(_) => {
                let line = self.split_line(split, state)?;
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
        100 + bits * bits * (bits + 20) / 20
    }

    /// Splits with their cases, the most promising first. Only `breadth` of them are followed up.
    pub async fn ranked_splits(
        &self,
        state: &State,
        breadth: usize,
    ) -> Vec<(u64, Split, Vec<Vec<Fact>>)> {
        let on = (0..state.values.len()).filter(|&quantity| state.is_open(quantity)).map(Split::On);
        let mut splits = Vec::new();
        for split in on.chain((0..self.sites.len()).map(Split::Rows)) {
            let Some(cases) = self.cases(split, state) else { continue };
            // Few cases, on quantities that stand in many places, are the likeliest to do well.
            let reach: u64 =
                cases[0].iter().map(|fact| self.board.reach(state, fact.quantity)).sum();
            splits.push((1000 * (cases.len() as u64 + 1) / (reach + 1), split, cases));
        }
        sort_by(&mut splits, &|a, b| a.0.cmp(&b.0));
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
                    *total -= if inside.contradictory && moves.len() <= 2 { 60 } else { 0 };
                }
                lightest = lightest.min(*total);
            }
            sort_by(&mut splits, &|a, b| a.0.cmp(&b.0));
        }
        splits
    }
}
