//! Plans the order of the unknowns, by estimating how many nodes each order would visit.
//!
//! An order comes from a list of preferences: an unknown that the constraints all but settle is
//! taken at once, and otherwise the most preferred. The planner tries "units first" and "heaviest
//! first", then improves the better list for a small share of the time that the search would take.

use super::{Constraint, Influence, Profile};
use crate::{
    cryptarithm::{
        puzzle::{Cryptarithm, DigitSet, UnknownId},
        search::walk::Trail,
    },
    random::Random,
};

/// An unknown with fewer expected digits than this is as good as settled.
const SETTLED: f64 = 1.6;
/// A search estimated to be this costly is worth testing each digit against each constraint first.
const COST_WORTH_SHAVING: f64 = 200_000.0;
/// The share of the estimated cost that may go into planning, and a ceiling on it.
const PLANNING_SHARE: f64 = 0.015;
const MOST_PLANNING: f64 = 400_000.0;
/// An estimate takes quadratic time and cannot pause. Past this effort, which is some 400 unknowns in
/// one equation, the puzzle simply goes units first.
const MOST_EFFORT: f64 = 100_000.0;

pub struct Plan {
    pub order: Vec<UnknownId>,
    pub profiles: Vec<Profile>,
    /// For each unknown: its constraints, each with its position among the influences there.
    pub uses: Vec<Vec<(usize, usize)>>,
}

#[derive(Clone)]
struct Estimate {
    preferences: Vec<UnknownId>,
    order: Vec<UnknownId>,
    cost: f64,
    solutions: f64,
}

struct Planner {
    profiles: Vec<Profile>,
    uses: Vec<Vec<(usize, usize)>>,
    /// For each unknown: its number of digits, and whether other letters take some away.
    sizes: Vec<(f64, bool)>,
    pool: f64,
    /// By constraint and influence: the share of nodes that would survive choosing it next.
    survivals: Vec<Vec<f64>>,
    is_placed: Vec<bool>,
    /// The cost of one estimate, in the unit of the estimates themselves.
    effort: f64,
}

/// May narrow the domains.
pub fn plan(
    puzzle: &Cryptarithm,
    constraints: &mut [Box<dyn Constraint>],
    domains: &mut [DigitSet],
    trail: &mut Trail,
) -> Plan {
    let mut planner = Planner::new(puzzle, constraints, domains);
    let mut best = planner.first_estimate();
    if best.cost > COST_WORTH_SHAVING {
        shave(puzzle, constraints, domains, trail);
        planner = Planner::new(puzzle, constraints, domains);
        best = planner.first_estimate();
    }
    let (mut random, mut spent) = (Random::new(0), 2.0 * planner.effort);
    while best.is_wasteful() && spent < MOST_PLANNING.min(PLANNING_SHARE * best.cost) {
        // The preferences that matter come first, so moves favour the front of the list.
        let mut preferences = best.preferences.clone();
        let moved = preferences.remove(random.below(preferences.len()));
        let reach = random.below(preferences.len() + 1) + 1;
        preferences.insert(random.below(reach), moved);
        let estimate = planner.estimate(preferences);
        if estimate.cost <= best.cost {
            best = estimate;
        }
        spent += planner.effort;
    }
    trail.fuel -= spent.min(MOST_PLANNING) as i64;
    Plan { order: best.order, profiles: planner.profiles, uses: planner.uses }
}

/// Drops the digits that some constraint rejects on its own, until none goes or it has cost too much.
fn shave(
    puzzle: &Cryptarithm,
    constraints: &mut [Box<dyn Constraint>],
    domains: &mut [DigitSet],
    trail: &mut Trail,
) {
    /// Preparing a constraint once for each of its unknowns takes cubic time.
    const MOST_UNKNOWNS: usize = 40;
    const ROUNDS: usize = 4;
    let mut spent = 0;
    for _ in 0..ROUNDS {
        let before = domains.to_vec();
        for constraint in constraints.iter_mut() {
            let influences = constraint.profile(domains).influences;
            let mut order: Vec<_> = influences.iter().map(|influence| influence.unknown).collect();
            for _ in 0..if order.len() <= MOST_UNKNOWNS { order.len() } else { 0 } {
                let fuel = trail.fuel;
                order.rotate_left(1);
                constraint.schedule(&order, domains);
                domains[order[0]] = constraint.narrow(0, domains[order[0]], puzzle, trail);
                // Preparing costs about as much as a test for each unknown.
                spent += (fuel - trail.fuel) * order.len() as i64;
                if spent as f64 > MOST_PLANNING {
                    return;
                }
            }
        }
        if domains == before {
            return;
        }
    }
}

impl Estimate {
    /// Whether most of the work is dead ends. If not, counting is what matters, and it goes best
    /// column by column.
    fn is_wasteful(&self) -> bool {
        self.cost.is_finite()
            && self.cost > 10.0 * self.solutions * self.order.len() as f64
            && !self.order.is_empty()
    }
}

impl Planner {
    fn new(
        puzzle: &Cryptarithm,
        constraints: &[Box<dyn Constraint>],
        domains: &[DigitSet],
    ) -> Self {
        let profiles: Vec<_> = constraints.iter().map(|each| each.profile(domains)).collect();
        let mut uses = vec![Vec::new(); domains.len()];
        let mut survivals = Vec::new();
        for (index, profile) in profiles.iter().enumerate() {
            for (position, influence) in profile.influences.iter().enumerate() {
                uses[influence.unknown].push((index, position));
            }
            survivals.push(vec![1.0; profile.influences.len()]);
        }
        let size = |(unknown, domain): (usize, &DigitSet)| {
            (domain.len() as f64, puzzle.is_exclusive(unknown))
        };
        let touches: usize =
            survivals.iter().map(|each| each.len() * (each.len() + domains.len())).sum();
        Self {
            sizes: domains.iter().enumerate().map(size).collect(),
            pool: puzzle.allowed_digits().len() as f64,
            is_placed: vec![false; domains.len()],
            effort: 20.0 + touches as f64 / 4.0,
            profiles,
            uses,
            survivals,
        }
    }

    fn first_estimate(&mut self) -> Estimate {
        // For each unknown: its lowest column, and its largest share of a constraint's range.
        let mut keys = vec![(f64::INFINITY, 0.0_f64); self.uses.len()];
        for profile in &self.profiles {
            for &Influence { unknown, spread, unit } in &profile.influences {
                let key = &mut keys[unknown];
                if profile.leniency == 0.0 {
                    key.0 = key.0.min(unit);
                }
                key.1 = key.1.max(spread / profile.range);
            }
        }
        let mut preferences: Vec<_> = (0..keys.len()).collect();
        preferences.sort_by(|&a, &b| keys[b].1.total_cmp(&keys[a].1));
        let heaviest_first = self.estimate(preferences.clone());
        preferences.sort_by(|&a, &b| keys[a].0.total_cmp(&keys[b].0));
        let units_first = self.estimate(preferences);
        if 1.5 * heaviest_first.cost < units_first.cost { heaviest_first } else { units_first }
    }

    fn estimate(&mut self, preferences: Vec<UnknownId>) -> Estimate {
        if self.effort > MOST_EFFORT {
            return Estimate { order: preferences.clone(), preferences, cost: 0.0, solutions: 0.0 };
        }
        self.is_placed.fill(false);
        (0..self.profiles.len()).for_each(|constraint| self.refresh(constraint));
        let (mut nodes, mut cost, mut free) = (1.0, 0.0, self.pool);
        let (mut waiting, mut order) = (preferences.clone(), Vec::with_capacity(preferences.len()));
        while let Some(&preferred) = waiting.first() {
            let branching = |unknown: UnknownId| {
                let (size, is_distinct) = self.sizes[unknown];
                let size = if is_distinct && size > 1.0 { size * free / self.pool } else { size };
                self.uses[unknown].iter().fold(size, |size, &(c, at)| size * self.survivals[c][at])
            };
            let (mut chosen, mut factor, mut bar) = (0, branching(preferred), SETTLED);
            for (position, &unknown) in waiting.iter().enumerate() {
                let candidate = branching(unknown);
                if candidate < bar && !self.uses[unknown].is_empty() {
                    (chosen, factor, bar) = (position, candidate, candidate);
                }
            }
            let unknown = waiting.remove(chosen);
            cost += nodes * (1 + self.uses[unknown].len()) as f64;
            nodes *= factor;
            free -= f64::from(u8::from(self.sizes[unknown].1));
            self.is_placed[unknown] = true;
            (0..self.uses[unknown].len()).for_each(|at| self.refresh(self.uses[unknown][at].0));
            order.push(unknown);
        }
        Estimate { preferences, order, cost, solutions: nodes }
    }

    fn refresh(&mut self, constraint: usize) {
        let Profile { influences, range, leniency } = &self.profiles[constraint];
        let waiting = || influences.iter().enumerate().filter(|(_, i)| !self.is_placed[i.unknown]);
        let (mut spread, mut lowest, mut second) = (0.0, f64::INFINITY, f64::INFINITY);
        for (_, influence) in waiting() {
            spread += influence.spread;
            second = second.min(lowest.max(influence.unit));
            lowest = lowest.min(influence.unit);
        }
        // The share of all assignments that pass: the columns below `unit` must be right, and the
        // rest must be within reach.
        let passing = |spread: f64, unit: f64| {
            let strict = ((spread / unit + 1.0) / range).min(1.0 / unit.min(*range));
            leniency + (1.0 - leniency) * strict
        };
        let now = passing(spread, lowest);
        for (position, influence) in waiting() {
            let unit = if influence.unit == lowest { second } else { lowest };
            let share = passing((spread - influence.spread).max(0.0), unit) / now;
            // Sizes past the range of a float leave the plain order of preference.
            self.survivals[constraint][position] = if share > 0.0 { share } else { 1.0 };
        }
    }
}
