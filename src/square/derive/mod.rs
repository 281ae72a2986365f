//! Reasons about a square as a teacher would: the question first, by the simplest rules.

mod arithmetic;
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

pub use arithmetic::ways_to;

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
    let mut shortcut = shortcut::find(square, &steps);
    arithmetic::open(Board::new(square), &mut shortcut);
    Proof { steps: written_out(square, steps), shortcut, examples: Vec::new() }
}

/// The reasoning that finds M, A and B, for a square that has the general form.
pub async fn second_method(square: &Square) -> Proof {
    Proof { steps: written_out(square, general::steps(square).await), ..Proof::default() }
}

/// What the givens force without any case or choice, and the steps that show it.
pub fn forced(square: &Square) -> (Board<'_>, Vec<Step>) {
    let (mut reasoner, mut steps) = (Reasoner::new(Board::new(square)), Vec::new());
    reasoner.deduce(&mut steps);
    (reasoner.board, steps)
}

/// With their calculations, and after the conversion of any givens.
fn written_out(square: &Square, mut steps: Vec<Step>) -> Vec<Step> {
    arithmetic::open(Board::new(square), &mut steps);
    let conversion = (!square.converted().is_empty()).then(|| Step::bare(Claim::Convert));
    conversion.into_iter().chain(steps).collect()
}
