//! Reads a cryptarithm.
//!
//! `layout` writes what is set out in columns on one line, and `parts` cuts the rest into notation
//! and sentences. Each clause has a `meaning` in the `context` of the calculation, and `gather` makes
//! statements of them for the parser. `readings` does all this again for each of the text's `doubts`.

mod context;
mod conventions;
mod digits;
mod doubts;
mod fact;
mod fixes;
mod gather;
mod layout;
mod logic;
mod meaning;
mod parts;
mod readings;
mod regrouped;
mod restated;
#[cfg(test)]
mod tests;

use self::conventions::Settling;
pub use self::{context::is_calculation, readings::unmistakable};
use super::problem::{Problem, Puzzle};
use crate::{
    cryptarithm::{
        notation::Error,
        puzzle::{Cryptarithm, Working},
        search::{self, SLICE},
        words::refusals,
    },
    language::Lang,
    refusal::Refusal,
};

/// The work that may go into telling two readings apart.
const SHORT_SEARCH: u64 = 40 * SLICE as u64;

/// The likeliest reading, for a text that the program has written or that need not be asked about.
pub fn read_first(text: &str) -> Result<Cryptarithm, Error> {
    readings::first(text).puzzle
}

/// The same for a pupil's answer, of which nothing may be set aside.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub fn read_whole(text: &str) -> Option<Cryptarithm> {
    use super::Role;
    let reading = readings::first(text);
    let is_whole = reading.clauses.iter().all(|it| matches!(it.role, Role::Used | Role::Notation));
    reading.puzzle.ok().filter(|_| is_whole && reading.choices.is_none())
}

/// The first reading is never taken silently when another has a solution, unless it has one too
/// and is the more plausible.
pub fn read(text: &str, lang: Lang) -> Problem {
    let reading = readings::first(text);
    let others = readings::alternatives(text, &reading);
    let mut problem = Problem {
        clauses: reading.clauses,
        choices: reading.choices,
        wanted: reading.wanted,
        ..Problem::default()
    };
    if let (Ok(puzzle), Some(convention)) = (&reading.puzzle, reading.doubted) {
        match convention.settle(puzzle, problem.choices.is_some(), text, lang) {
            Settling::Keep => {}
            Settling::Offer(other) => problem.others.push(other),
            Settling::Ask(question) => {
                let pending = Some(Puzzle::Cryptarithm(puzzle.clone()));
                return Problem { puzzle: Err(question), pending, ..problem };
            }
        }
    }
    let offered = |puzzle: &Cryptarithm| problem.with_options(unmistakable(puzzle, lang), text);
    let solved: Vec<_> = others
        .iter()
        .filter(|other| reading.puzzle.is_ok() && shows_solution(&other.puzzle))
        .collect();
    let (puzzle, others) = match reading.puzzle {
        Err(mut error) => {
            if let Some(clause) = problem.not_read().iter().find(|clause| clause.at == error.at) {
                error.at = clause.with_marks(text);
            }
            let fixes = fixes::fixes(text, error, others.into_iter().map(|it| it.puzzle).collect());
            // A fix stands for what is not read, which does not go with it.
            let fixed = |it| {
                if problem.not_read().is_empty() { offered(it) } else { unmistakable(it, lang) }
            };
            let is_offered = problem.not_read().is_empty() || problem.choices.is_none();
            let readings = fixes.iter().filter(|_| is_offered).map(fixed).collect();
            (Err(Refusal { readings, ..refusals::refusal(error, text, lang) }), Vec::new())
        }
        Ok(puzzle)
            if solved.is_empty()
                || !solved.iter().any(|it| it.is_likely) && shows_solution(&puzzle) =>
        {
            let others = others.iter().map(|it| offered(&it.puzzle)).collect();
            (Ok(Puzzle::Cryptarithm(with_rows_placed(puzzle))), others)
        }
        Ok(puzzle) => {
            let readings = solved.iter().map(|it| &it.puzzle).chain([&puzzle]).map(offered);
            (Err(refusals::ambiguous(text, readings.collect(), lang)), Vec::new())
        }
    };
    problem.puzzle = puzzle;
    problem.others.extend(others);
    problem
}

/// A list of rows does not say which digits of a multiplier or a quotient are 0, and have none.
fn with_rows_placed(mut puzzle: Cryptarithm) -> Cryptarithm {
    const MOST_SOLUTIONS: usize = 1000;
    let Some((word, count)) = puzzle.working.as_ref().map(Working::word_with_rows) else {
        return puzzle;
    };
    let symbols = &puzzle.words[word].symbols;
    let found = (symbols.len() > count).then(|| some_solutions(&puzzle, MOST_SOLUTIONS));
    let found = found.filter(|it| it.complete && !it.solutions.is_empty());
    if let (Some(found), Some(working)) = (found, &mut puzzle.working) {
        let is_zero = |&unknown: &usize| found.solutions.iter().all(|it| it[unknown] == 0);
        working.rowless = symbols.iter().filter_map(|it| it.unknown()).filter(is_zero).collect();
    }
    puzzle
}

/// Whether a short search finds a solution.
pub fn shows_solution(puzzle: &Cryptarithm) -> bool {
    !some_solutions(puzzle, 1).solutions.is_empty()
}

/// What a short search finds, up to `most` solutions.
pub fn some_solutions(puzzle: &Cryptarithm, most: usize) -> search::Found {
    search::find(puzzle, &puzzle.domains(), most, SHORT_SEARCH)
}
