//! Reasons about a square as a teacher would: the question first, by the simplest rules.

mod cases;
mod clash;
mod combination;
mod conclude;
mod general;
mod reasoner;
mod route;
mod shortcut;
#[cfg(test)]
mod tests;

use self::reasoner::Reasoner;
use super::{
    proof::{Board, Claim, Proof, Step},
    puzzle::{Number, Square},
};

/// The reasoning for a square. Where a cell is free, it takes its number from `example`. It pauses
/// at each choice and each case.
pub async fn derive(square: &Square, example: Option<&[Number]>) -> Proof {
    let steps = conclude::conclude(Reasoner::new(Board::new(square)), example).await;
    let steps = clash::shortest(square, steps);
    let shortcut = shortcut::find(square, &steps);
    Proof { steps: after_conversion(square, steps), shortcut, examples: Vec::new() }
}

/// The reasoning that finds M, A and B, for a square that has the general form.
pub async fn second_method(square: &Square) -> Proof {
    Proof { steps: after_conversion(square, general::steps(square).await), ..Proof::default() }
}

/// What the givens force without any case or choice, and the steps that show it.
pub fn forced(square: &Square) -> (Board<'_>, Vec<Step>) {
    let (mut reasoner, mut steps) = (Reasoner::new(Board::new(square)), Vec::new());
    reasoner.deduce(&mut steps);
    (reasoner.board, steps)
}

fn after_conversion(square: &Square, steps: Vec<Step>) -> Vec<Step> {
    let conversion = (!square.converted().is_empty()).then(|| Step::bare(Claim::Convert));
    conversion.into_iter().chain(steps).collect()
}
