//! The search for a short explanation: a first tree, then better splits, then shorter runs.

use super::{
    board::State,
    ending::Ending,
    moves::{Move, Reasoner},
    plan::{Plan, SPLIT_COST, Then, plan_for},
    splits::Split,
    techniques::STEP,
};
use crate::cryptarithm::proof::Fact;

/// The work after which the first tree is given up.
const MOST_WORK: u64 = 40_000_000;

/// The work after which splits are chosen in haste.
const CAREFUL_WORK: u64 = 4_000_000;

/// The most work that goes into better splits.
const IMPROVING_WORK: u64 = 8_000_000;

/// The most work that goes into shorter runs, or into what many solutions share.
const POLISHING_WORK: u64 = 2_000_000;

/// How many splits are followed up one level, and how many of those are then grown in full.
const BREADTH: usize = 24;

const ALTERNATIVES: usize = 12;

const FEW_BRANCHES: usize = 10;

/// A letter narrowed to this many digits is worth reporting of a puzzle that is left to the search.
const FEW_DIGITS: u32 = 5;

impl Reasoner<'_> {
    /// A plan that accounts for every solution, unless it would take more than `most_steps` or so.
    pub async fn complete_plan(
        &self,
        start: &State,
        may_order: bool,
        most_steps: u32,
    ) -> Option<Plan> {
        let (mut plan, _) =
            self.grow(start, may_order, None, most_steps * 2 * STEP, MOST_WORK).await?;
        self.is_long.set(plan.branches() > FEW_BRANCHES);
        let allowance = (40 * self.pace.spent()).min(IMPROVING_WORK);
        self.improve(start, may_order, &mut plan, self.pace.spent() + allowance).await;
        self.polish(start, &mut plan, self.pace.spent() + POLISHING_WORK).await;
        Some(plan)
    }

    /// A plan that proves what all the solutions share, as far as that is quick to see.
    pub async fn partial_plan(&self, start: &State) -> Plan {
        let deadline = self.pace.spent() + POLISHING_WORK;
        let mut plan = self.share(start, deadline, 3).await;
        self.polish(start, &mut plan, self.pace.spent() + POLISHING_WORK).await;
        plan
    }

    async fn share(&self, start: &State, deadline: u64, splits_left: u32) -> Plan {
        let mut state = start.clone();
        let moves = self.run(&mut state, false);
        let letters = 0..self.board.subject.unknown_count();
        let narrowed = letters.map(|quantity| Fact { quantity, values: state.values[quantity] });
        let worth_saying = |fact: &Fact| {
            fact.values.len() <= FEW_DIGITS.min(start.values[fact.quantity].len() / 2 + 1)
        };
        let mut then = Then::Leave(narrowed.filter(worth_saying).collect());
        let is_open = self.goal.reached(&self.board, &state).is_none();
        for quantity in
            (0..self.board.subject.unknown_count()).filter(|_| is_open && splits_left > 0)
        {
            if !(2..=3).contains(&state.values[quantity].len()) || self.pace.spent() > deadline {
                continue;
            }
            self.pace.breathe().await;
            let (mut cases, mut survivors) = (Vec::new(), Vec::new());
            for assumptions in self.cases(Split::On(quantity), &state).unwrap_or_default() {
                let mut inside = self.supposing(&state, &assumptions);
                let moves = self.run(&mut inside, false);
                match self.goal.reached(&self.board, &inside) {
                    Some(Ending::Contradiction) => {
                        cases.push((assumptions, Plan { moves, then: Then::End }))
                    }
                    _ => survivors.push(assumptions),
                }
            }
            if let [only] = &survivors[..] {
                let rest =
                    Box::pin(self.share(&self.supposing(&state, only), deadline, splits_left - 1))
                        .await;
                cases.push((only.clone(), rest));
                then = Then::Split(Split::On(quantity), cases);
                break;
            }
        }
        Plan { moves, then }
    }

    /// Always takes the most promising split. Gives up past the cost `most`, or at the deadline.
    async fn grow(
        &self,
        start: &State,
        may_order: bool,
        mut first: Option<Split>,
        most: u32,
        deadline: u64,
    ) -> Option<(Plan, u32)> {
        let (mut state, mut plan) = (start.clone(), Plan::default());
        loop {
            self.pace.breathe().await;
            plan.moves.extend(self.run(&mut state, may_order));
            if self.goal.reached_at_rest(&self.board, &state).is_some() {
                break;
            }
            let breadth = if self.pace.spent() < CAREFUL_WORK { BREADTH } else { 3 };
            let split = match first.take() {
                Some(split) => split,
                None => self.ranked_splits(&state, breadth).await.first()?.1,
            };
            let cases = self.cases(split, &state)?;
            let refuted = self.refute_some(&mut state, &cases);
            if refuted.is_empty() {
                plan.then = self.grow_cases(&state, split, cases, most, deadline).await?;
                break;
            }
            plan.moves.extend(refuted);
            (self.pace.spent() < deadline).then_some(())?;
        }
        let cost = self.trim(start, &mut plan, deadline).await?;
        (cost < most).then_some((plan, cost))
    }

    /// Rules out, each in one step, the cases that need no more than that.
    fn refute_some(&self, state: &mut State, cases: &[Vec<Fact>]) -> Vec<Move> {
        let mut moves = Vec::new();
        for case in cases {
            let mut attempts =
                case.iter().map(|fact| Move::Refute(fact.quantity, fact.values.low()));
            if self.goal.reached(&self.board, state).is_none()
                && case.iter().all(|fact| state.values[fact.quantity].meets(fact.values))
            {
                moves.extend(attempts.find(|&attempt| self.make(state, attempt).is_some()));
            }
        }
        moves
    }

    async fn grow_cases(
        &self,
        state: &State,
        split: Split,
        cases: Vec<Vec<Fact>>,
        most: u32,
        deadline: u64,
    ) -> Option<Then> {
        let mut left = most.checked_sub(SPLIT_COST + self.case_cost() * cases.len() as u32)?;
        let mut planned = Vec::new();
        for assumptions in cases {
            if self.pace.spent() > deadline {
                return None;
            }
            let (plan, cost) = Box::pin(self.grow(
                &self.supposing(state, &assumptions),
                false,
                None,
                left,
                deadline,
            ))
            .await?;
            left -= cost;
            planned.push((assumptions, plan));
        }
        Some(Then::Split(split, planned))
    }

    /// Grows the next most promising splits in full, and keeps the best, from the root down.
    async fn improve(&self, start: &State, may_order: bool, plan: &mut Plan, deadline: u64) {
        let Some(mut cost) = self.cost(start.clone(), &plan.moves, &plan.then) else { return };
        let mut state = start.clone();
        self.run(&mut state, may_order);
        if self.goal.reached_at_rest(&self.board, &state).is_some() {
            return;
        }
        let halfway = self.pace.spent().midpoint(deadline);
        for (_, split, _) in
            self.ranked_splits(&state, BREADTH).await.into_iter().take(ALTERNATIVES)
        {
            if let Some(better) = self.grow(start, may_order, Some(split), cost, halfway).await {
                (*plan, cost) = better;
            }
        }
        for (inside, case, deadline) in self.open_cases(start, plan, deadline) {
            if self.pace.spent() < deadline {
                Box::pin(self.improve(&inside, false, case, deadline)).await;
            }
        }
    }

    /// Follows a plan from a state that knows less, reasoning afresh wherever the plan falls short.
    async fn repair(
        &self,
        start: &State,
        moves: Vec<Move>,
        then: &Then,
        most: u32,
        deadline: u64,
    ) -> Option<(Plan, u32)> {
        let state = self.after(start, &moves);
        let mut plan = Plan { moves, then: Then::End };
        if self.goal.reached(&self.board, &state).is_none() {
            let kept = if let Then::Split(split, planned) = then {
                self.cases(*split, &state).map(|cases| (*split, cases, planned))
            } else {
                None
            };
            if let Some((split, cases, planned)) = kept {
                let (mut left, mut repaired) = (
                    most.checked_sub(SPLIT_COST + self.case_cost() * cases.len() as u32)?,
                    Vec::new(),
                );
                for assumptions in cases {
                    let inside = self.supposing(&state, &assumptions);
                    let old = plan_for(planned, &inside).cloned().unwrap_or_default();
                    let (case, cost) = match self.cost(inside.clone(), &old.moves, &old.then) {
                        Some(cost) => (old, cost),
                        None => {
                            Box::pin(self.repair(&inside, old.moves, &old.then, left, deadline))
                                .await?
                        }
                    };
                    left = left.checked_sub(cost)?;
                    repaired.push((assumptions, case));
                }
                plan.then = Then::Split(split, repaired);
            } else {
                let (rest, _) = Box::pin(self.grow(&state, false, None, most, deadline)).await?;
                plan = Plan { moves: [plan.moves, rest.moves].concat(), then: rest.then };
            }
        }
        let cost = if let Then::Split(..) = plan.then {
            self.cost(start.clone(), &plan.moves, &plan.then)
        } else {
            self.trim(start, &mut plan, deadline).await
        };
        cost.filter(|&cost| cost < most).map(|cost| (plan, cost))
    }

    /// Looks for a cheaper way through each run of moves, from the root down.
    async fn polish(&self, start: &State, plan: &mut Plan, deadline: u64) {
        let Some(mut cost) = self.trim(start, plan, deadline).await else { return };
        // A step before a split often serves one case alone, which can do without it more cheaply.
        for index in (0..plan.moves.len()).rev() {
            if matches!(plan.then, Then::Split(..))
                && index < plan.moves.len()
                && self.pace.spent() < deadline
                && plan.is_complete()
            {
                let mut moves = plan.moves.clone();
                moves.remove(index);
                if let Some(better) = self.repair(start, moves, &plan.then, cost, deadline).await {
                    (*plan, cost) = better;
                }
            }
        }
        if (2..=24).contains(&plan.moves.len()) && self.pace.spent() < deadline {
            let reached = self.after(start, &plan.moves);
            let is_leaf = self.goal.reached(&self.board, &reached).is_some();
            let rest =
                if is_leaf { 0 } else { self.cost(reached.clone(), &[], &plan.then).unwrap_or(0) };
            if let Some(moves) =
                self.shortcut(start, (!is_leaf).then_some(&reached), &plan.moves, cost - rest)
            {
                let mut other = Plan { moves, then: plan.then.clone() };
                if self.trim(start, &mut other, deadline).await.is_some_and(|other| other < cost) {
                    *plan = other;
                }
            }
        }
        for (inside, case, _) in self.open_cases(start, plan, deadline) {
            if self.pace.spent() < deadline {
                Box::pin(self.polish(&inside, case, deadline)).await;
            }
        }
    }

    /// The plans of the cases, each with its state and a deadline for its share of the work.
    fn open_cases<'p>(
        &self,
        start: &State,
        plan: &'p mut Plan,
        deadline: u64,
    ) -> Vec<(State, &'p mut Plan, u64)> {
        let state = self.after(start, &plan.moves);
        let Then::Split(split, planned) = &mut plan.then else { return Vec::new() };
        let mut states: Vec<State> = self
            .cases(*split, &state)
            .iter()
            .flatten()
            .map(|case| self.supposing(&state, case))
            .collect();
        let (now, count) = (self.pace.spent(), planned.len() as u64);
        let mut open = Vec::new();
        for (share, (assumptions, case)) in (1..).zip(planned) {
            if let Some(index) = states.iter().position(|inside| {
                !inside.contradictory && assumptions.iter().all(|fact| inside.holds(fact))
            }) {
                open.push((
                    states.swap_remove(index),
                    case,
                    now + deadline.saturating_sub(now) * share / count,
                ));
            }
        }
        open
    }
}
