//! The one way from a text to a problem: the puzzle of either kind, the role of each clause, the
//! options, and the other readings. docs/statements.md has the rules.

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod amend;
mod choices;
mod clause;
mod cryptarithm;
mod exercises;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
mod guess;
mod labels;
mod markup;
mod problem;
mod sentence;
mod square;
#[cfg(test)]
mod tests;
mod verdict;
mod wording;

use self::clause::strike;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use self::clause::{STRIKE, standing};
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use self::cryptarithm::read_whole;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use self::guess::Guess;
pub use self::{
    clause::Role,
    cryptarithm::{read_first as read_calculation, unmistakable},
    problem::{Problem, Puzzle},
    verdict::Answer,
};
use crate::{
    cryptarithm::{notation, puzzle::Cryptarithm},
    language::Lang,
    refusal::{Offer, Refusal},
    square::puzzle::Square,
    text::refusals as say,
};

pub fn read(text: &str, lang: Lang) -> Problem {
    // A file may hold thousands of bare equations, in which no sentence need be looked for.
    if let Some(puzzle) = notation::read_plain(text) {
        return Problem::of(Ok(Puzzle::Cryptarithm(puzzle)));
    }
    let mut problem = read_one(text, lang);
    problem.set_idle_options_aside(text);
    match exercises::several(text, &problem, lang, read_one) {
        Some(refusal) => Problem::of(Err(refusal)),
        None => problem,
    }
}

/// For a task that only a cryptarithm has.
pub fn cryptarithm(text: &str, lang: Lang) -> Result<Cryptarithm, Refusal> {
    match read(text, lang).puzzle? {
        Puzzle::Cryptarithm(puzzle) => Ok(puzzle),
        Puzzle::Square(_) => Err(other_kind("not-a-cryptarithm", say::not_a_cryptarithm(lang))),
    }
}

/// For a task that only a square has.
pub fn square(text: &str, lang: Lang) -> Result<Square, Refusal> {
    match read(text, lang).puzzle? {
        Puzzle::Square(square) => Ok(square),
        Puzzle::Cryptarithm(_) => Err(other_kind("not-a-square", say::not_a_square(lang))),
    }
}

fn other_kind(kind: &str, message: &str) -> Refusal {
    Refusal { kind: kind.into(), message: message.into(), ..Refusal::default() }
}

fn read_as_typed(text: &str, lang: Lang) -> Problem {
    square::read(text, lang).unwrap_or_else(|| {
        let problem = cryptarithm::read(text, lang);
        let asked = square::unannounced(text, &problem, lang);
        asked.or_else(|| square::garbled(text, &problem, lang)).unwrap_or(problem)
    })
}

/// Where some clauses are not read, the last reading on offer is the text with them struck out.
fn read_one(text: &str, lang: Lang) -> Problem {
    /// Striking a clause out may leave the words around it unread in their turn.
    const MOST_ROUNDS: usize = 3;
    let mut problem = read_as_typed(text, lang);
    let is_asked = |it: &Problem| {
        it.puzzle.as_ref().is_err_and(|it| it.kind == "unknown-clause") && !it.not_read().is_empty()
    };
    let (mut struck, mut rest) = (text.to_owned(), None);
    for _ in 0..MOST_ROUNDS {
        let last = rest.as_ref().unwrap_or(&problem);
        if is_asked(last) {
            struck = strike(&struck, &last.not_read());
            rest = Some(read_as_typed(&struck, lang));
        }
    }
    let others = problem.not_read().len().saturating_sub(1) as u64;
    if let (Some(rest), Err(refusal)) = (rest, &mut problem.puzzle) {
        if others > 0 {
            refusal.message += &format!(" {}", say::more_not_understood(lang, others));
        }
        // What is left once the only calculation is struck out would be another puzzle.
        let calculates =
            |part: &str| part.contains('=') && part.contains(['+', '×', '÷', '*', ':', '/']);
        let parts = |first| struck.split(clause::STRIKE).skip(first).step_by(2);
        let loses_calculation = !matches!(rest.set_out(), Some(Puzzle::Square(_)))
            && parts(1).any(calculates)
            && parts(0).all(|it| {
                !it.contains(|sign: char| sign == '=' || sign.is_ascii_digit())
                    && !it.contains("--")
            });
        let may_go_on = rest.puzzle.as_ref().err().is_none_or(|next| next.kind == "ambiguous");
        if may_go_on && !loses_calculation {
            refusal.readings.push(struck);
            refusal.offer = Offer::LastLeavesOut;
            problem.pending = rest.puzzle.ok().or(rest.pending);
        }
    }
    problem
}
