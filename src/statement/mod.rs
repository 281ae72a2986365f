//! A problem as it was set: which kind of puzzle it is, and what each of its sentences is for.

mod choice;
mod exercises;
mod grid;
mod square;
mod square_clauses;
#[cfg(test)]
mod tests;

pub use self::choice::Answer;
pub use crate::cryptarithm::notation::{Part, Role};
use crate::{
    cryptarithm::{
        notation::{self, Choices, Reading},
        puzzle::Cryptarithm,
        search::{self, SLICE},
        words::refusals,
    },
    language::Lang,
    refusal::Refusal,
    square::puzzle::Square,
    text::refusals as say,
};

/// The slices of search that a reading is given to show a solution.
const SLICES: u64 = 40;

/// What surrounds the puzzle in a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    pub parts: Vec<Part>,
    choices: Option<Choices>,
    counts_solutions: bool,
}

impl From<Reading> for Statement {
    fn from(Reading { parts, choices, counts_solutions, .. }: Reading) -> Self {
        Self { parts, choices, counts_solutions }
    }
}

impl Statement {
    pub fn of(text: &str) -> Self {
        square::find(text).map_or_else(|| notation::reading(text).into(), |found| found.statement)
    }

    /// Each sentence as it was typed, with its role. Plain notation is no sentence.
    pub fn sentences(&self, text: &str) -> Vec<(Role, String)> {
        let sentences = self.parts.iter().filter(|part| part.role != Role::Notation);
        let symbols: Vec<char> =
            sentences.clone().next().map_or(Vec::new(), |_| text.chars().collect());
        let typed = |part: &Part| {
            // Quotes and the `$` of LaTeX leave no token, and belong to the words that they touch.
            let is_glued = |symbol: &&char| "$\"“”«»'’*_(){}\\".contains(**symbol);
            let [start, end] = part.at.map(|index| (index as usize).min(symbols.len()));
            let start = start - symbols[..start].iter().rev().take_while(is_glued).count();
            let end = end + symbols[end..].iter().take_while(is_glued).count();
            let words: String = symbols[start..end].iter().collect();
            (
                part.role,
                words
                    .split(char::is_control)
                    .filter(|line| !line.is_empty())
                    .collect::<Vec<_>>()
                    .join(" "),
            )
        };
        sentences.map(typed).collect()
    }
}

/// Whether a text is meant as a magic square, be it a faulty one.
pub fn is_square(text: &str) -> bool {
    square::find(text).is_some()
}

/// The square that a text says, or why it is refused.
pub fn square(text: &str, lang: Lang) -> Result<Square, Refusal> {
    exercises::refuse_several(text, lang)?;
    only_square(text, lang)
}

fn only_square(text: &str, lang: Lang) -> Result<Square, Refusal> {
    match square::find(text) {
        Some(found) => found.read(text, lang),
        None => crate::square::words::read(text, lang),
    }
}

/// The cryptarithm that a text says, or why it is refused.
///
/// The first reading is never taken silently when another has a solution, unless it has one too
/// and is the more plausible.
pub fn cryptarithm(text: &str, lang: Lang) -> Result<Cryptarithm, Refusal> {
    exercises::refuse_several(text, lang)?;
    let reading = notation::reading(text);
    if let Some(square) = square::unannounced(text, lang) {
        let sum = reading
            .puzzle
            .ok()
            .filter(shows_solution)
            .map(|sum| notation::unmistakable(&sum, lang));
        let message = say::is_it_a_square(lang).into();
        return Err(Refusal {
            message,
            ..refusals::ambiguous(text, [square].into_iter().chain(sum).collect(), lang)
        });
    }
    let puzzle = reading.puzzle.clone().map_err(|error| refusals::refusal(error, text, lang))?;
    let mut others = notation::alternatives(text, &reading);
    others.retain(|other| shows_solution(&other.puzzle));
    if others.is_empty() || !others.iter().any(|other| other.is_likely) && shows_solution(&puzzle) {
        return Ok(puzzle);
    }
    let options = reading
        .choices
        .map(|choices| format!("\n{}", choice::written(&choices)))
        .unwrap_or_default();
    let readings = others.iter().map(|other| &other.puzzle).chain([&puzzle]);
    let readings = readings.map(|reading| notation::unmistakable(reading, lang) + &options);
    Err(refusals::ambiguous(text, readings.collect(), lang))
}

fn shows_solution(puzzle: &Cryptarithm) -> bool {
    !search::find(puzzle, &puzzle.domains(), 1, SLICES * SLICE as u64).solutions.is_empty()
}
