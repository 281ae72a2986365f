//! A quicker way to the `?`, for a reader who knows more than its simplest route needs.

use super::{reasoner::Reasoner, route::quickest_move};
use crate::square::{
    proof::{Board, Claim, Rule, Step},
    puzzle::Square,
};

/// The shortest route to the `?`, if it has fewer steps than that of `steps`.
pub fn find(square: &Square, steps: &[Step]) -> Vec<Step> {
    shorter_route(square, steps).unwrap_or_default()
}

fn shorter_route(square: &Square, steps: &[Step]) -> Option<Vec<Step>> {
    let asked = square.asked_cell()?;
    let mut finds = steps.iter().take_while(|step| matches!(step.claim, Claim::Find(..)));
    let steps_before = finds.position(|step| step.claim.slot() == Some(asked))?;
    let mut reasoner = Reasoner::new(Board::new(square));
    // Crossing lines come first, since they need no theorem and serve at any size.
    reasoner.relations.sort_by_key(|relation| !matches!(relation.rule, Rule::Crossing(..)));
    let mut route = Vec::new();
    while reasoner.board.known[asked].is_none() && route.len() < steps_before {
        let relations: Vec<_> = reasoner.relations.iter().collect();
        let step = reasoner.use_relation(quickest_move(&reasoner.board, &relations)?)?;
        reasoner.take(step, &mut route);
    }
    let is_solvable = !steps.last().is_some_and(Step::is_contradiction);
    (is_solvable && reasoner.board.known[asked].is_some()).then_some(route)
}
