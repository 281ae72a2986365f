//! A tree of moves and cases, and dropping from it whatever the conclusion does not need.

use super::{
    board::State,
    ending::Ending,
    moves::{Move, Reasoner},
    splits::Split,
    techniques::STEP,
};
use crate::cryptarithm::proof::Fact;

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub then: Then,
}

#[derive(Clone, Debug, Default)]
pub enum Then {
    /// The goal is reached.
    #[default]
    End,
    Split(Split, Vec<(Vec<Fact>, Plan)>),
    /// The search takes over, once these facts are proved.
    Leave(Vec<Fact>),
}

impl Plan {
    pub fn branches(&self) -> usize {
        match &self.then {
            Then::Split(_, cases) => cases.iter().map(|(_, case)| case.branches()).sum(),
            _ => 1,
        }
    }

    pub fn is_complete(&self) -> bool {
        match &self.then {
            Then::End => true,
            Then::Split(_, cases) => cases.iter().all(|(_, case)| case.is_complete()),
            Then::Leave(_) => false,
        }
    }
}

pub const SPLIT_COST: u32 = STEP;

pub fn ending_cost(ending: Ending) -> u32 {
    if ending == Ending::Contradiction { 0 } else { STEP }
}

/// The plan that was made for a case which covers this state.
pub fn plan_for<'a>(cases: &'a [(Vec<Fact>, Plan)], state: &State) -> Option<&'a Plan> {
    static NOTHING_TO_DO: Plan = Plan { moves: Vec::new(), then: Then::End };
    let planned =
        cases.iter().find(|(assumptions, _)| assumptions.iter().all(|fact| state.holds(fact)));
    if state.contradictory { Some(&NOTHING_TO_DO) } else { planned.map(|(_, plan)| plan) }
}

impl Reasoner<'_> {
    /// A reader pays for each case, even one that fails at once.
    pub fn case_cost(&self) -> u32 {
        if self.is_long.get() { 7 * STEP } else { STEP }
    }

    /// What it costs to follow a plan from a state, or nothing if the plan does not get to the end.
    /// Moves that are not on offer are passed over.
    pub fn cost(&self, mut state: State, moves: &[Move], then: &Then) -> Option<u32> {
        let mut cost = 0;
        for &step in moves {
            if self.goal.reached(&self.board, &state).is_some() {
                break;
            }
            cost += self.make(&mut state, step).unwrap_or(0);
        }
        if let Some(ending) = self.goal.reached(&self.board, &state) {
            return Some(cost + ending_cost(ending));
        }
        match then {
            Then::End => self
                .goal
                .reached_at_rest(&self.board, &state)
                .map(|ending| cost + ending_cost(ending)),
            Then::Leave(facts) => facts.iter().all(|fact| state.holds(fact)).then_some(cost),
            Then::Split(split, cases) => self.cases(*split, &state)?.iter().try_fold(
                cost + SPLIT_COST,
                |cost, assumptions| {
                    let inside = self.supposing(&state, assumptions);
                    let plan = plan_for(cases, &inside)?;
                    Some(cost + self.case_cost() + self.cost(inside, &plan.moves, &plan.then)?)
                },
            ),
        }
    }

    pub fn supposing(&self, state: &State, assumptions: &[Fact]) -> State {
        let mut inside = state.clone();
        self.board.learn(&mut inside, assumptions);
        inside
    }

    pub fn after(&self, state: &State, moves: &[Move]) -> State {
        let mut state = state.clone();
        for &step in moves {
            if self.goal.reached(&self.board, &state).is_none() {
                self.make(&mut state, step);
            }
        }
        state
    }

    /// Drops the plan's first moves wherever that leaves it whole and no dearer, and returns its cost.
    pub async fn trim(&self, state: &State, plan: &mut Plan, deadline: u64) -> Option<u32> {
        let mut cost = self.cost(state.clone(), &plan.moves, &plan.then)?;
        for index in (0..plan.moves.len()).rev() {
            if self.pace.spent() > deadline {
                break;
            }
            self.pace.breathe().await;
            let dropped = plan.moves.remove(index);
            match self.cost(state.clone(), &plan.moves, &plan.then) {
                Some(without) if without <= cost => cost = without,
                _ => plan.moves.insert(index, dropped),
            }
        }
        Some(cost)
    }
}
