//! The second method for a 3×3: find M, A and B from the givens, then fill in.

use super::{conclude::conclude, reasoner::Reasoner};
use crate::square::{
    proof::{Board, Claim, Relation, Rule, Step},
    puzzle::Square,
};

/// The centre and the magic sum give M, and then a corner gives A or B at once.
const EASIEST_FIRST: [usize; 10] = [4, 9, 0, 2, 8, 6, 1, 3, 5, 7];

pub async fn steps(square: &Square) -> Vec<Step> {
    let mut reasoner = Reasoner::new(Board::new(square));
    let mut steps = vec![Step::bare(Claim::General)];
    let mut rules: Vec<Rule> =
        (!square.numbers.is_empty()).then_some(Rule::Total).into_iter().collect();
    let is_given =
        |slot: usize| reasoner.board.known[slot].is_some() || (slot == 9 && !rules.is_empty());
    let (given, empty): (Vec<_>, Vec<_>) =
        EASIEST_FIRST.into_iter().partition(|&slot| is_given(slot));
    let (asked, others): (Vec<_>, Vec<_>) =
        (0..10).filter(|slot| empty.contains(slot)).partition(|slot| square.asked.contains(slot));
    rules.extend([given, asked, others].concat().into_iter().map(Rule::General));
    for rule in rules {
        if let Some(step) = reasoner.use_relation(&Relation::of(square, rule)) {
            let is_last = step.is_contradiction();
            reasoner.take(step, &mut steps);
            if is_last {
                return steps;
            }
        }
    }
    steps.extend(conclude(reasoner, None).await);
    steps
}
