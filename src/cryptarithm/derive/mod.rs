//! Human reasoning: finds a short proof, in steps that a pupil can follow.
//!
//! The work is a future only so that it can pause: it waits for nothing, and each poll does about
//! a millisecond more.

mod algebra;
mod board;
mod ending;
mod grade;
mod moves;
mod pace;
mod plan;
mod planner;
mod premises;
mod splits;
mod suppose;
mod techniques;
mod write;

pub use ending::Outlook;
pub use grade::grade;

use self::{board::Board, ending::Goal, moves::Reasoner};
use super::proof::{Fact, Obstacle, Proof, Subject};

/// From this many solutions on, listing them is the search's job.
const MANY_SOLUTIONS: u64 = 200;

/// About the most steps in a proof. Where columns say less, a long tree is only a search written out.
fn most_steps(subject: &Subject, has_many_solutions: bool) -> u32 {
    let is_in_columns =
        (0..subject.breakdown.operations.len()).all(|operation| subject.width(operation) > 0);
    match subject.breakdown.opaque.is_empty() {
        false => 40,
        true if is_in_columns && !has_many_solutions => 6000,
        true => 600,
    }
}

pub async fn derive(subject: &Subject, outlook: &Outlook, granted: Vec<Fact>) -> Proof {
    let reasoner = Reasoner::new(Board::new(subject), Goal::new(subject, outlook));
    let start = reasoner.board.start(&granted);
    let has_many = outlook.count >= MANY_SOLUTIONS;
    let obstacle = if has_many { Obstacle::ManySolutions } else { Obstacle::ManyCases };
    let mut proof = Proof { granted, start: start.values.clone(), steps: Vec::new() };
    if !has_many || reasoner.goal.has_question() {
        let most = most_steps(subject, has_many);
        if let Some(plan) = reasoner.complete_plan(&start, proof.granted.is_empty(), most).await {
            proof.steps = reasoner.write(&start, &plan, obstacle).await;
        }
    }
    // Cases are no help if their ends are too large to check.
    if proof.steps.is_empty() || !proof.is_complete() {
        proof.steps = reasoner.write(&start, &reasoner.partial_plan(&start).await, obstacle).await;
    }
    proof
}
