//! A text that numbers several puzzles, as a page of a textbook does.

use super::{Statement, is_square, only_square, shows_solution};
use crate::{
    cryptarithm::{notation, words::refusals},
    language::Lang,
    refusal::{Offer, Refusal},
    square::notation::print,
    text::refusals as say,
};

/// As many as a worksheet holds.
const MOST_EXERCISES: usize = 60;

/// Refuses a text that numbers several puzzles, and offers each. The instructions go with them all.
pub fn refuse_several(text: &str, lang: Lang) -> Result<(), Refusal> {
    if !text.contains([')', '.', ']', '/', '\n']) {
        return Ok(());
    }
    let in_notation = |text: &str| match is_square(text) {
        true => only_square(text, lang).ok().map(|square| print(&square, lang == Lang::Fr)),
        false => notation::read(text)
            .ok()
            .filter(|puzzle| !puzzle.unknowns.is_empty())
            .map(|puzzle| notation::unmistakable(&puzzle, lang)),
    };
    let slice = |[start, end]: [u32; 2]| {
        text.chars().take(end as usize).skip(start as usize).collect::<String>()
    };
    for parts in notation::numbered(text) {
        let instructions = slice(parts[0]);
        if in_notation(&instructions).is_some() {
            continue;
        }
        let exercises = parts[1..].iter().take(MOST_EXERCISES).map(|&item| {
            let exercise = format!("{}\n{}", instructions.trim(), slice(item).trim_end());
            let is_puzzle = |written: &String| {
                written.contains(['+', '−', '×', '÷', '|', '^', '²'])
                    || !written.contains(['=', '<', '>', '≠'])
            };
            let has_options = Statement::of(&exercise).choices.is_some();
            in_notation(&exercise)
                .filter(is_puzzle)
                .map(|written| if has_options { exercise.trim().into() } else { written })
                .ok_or(exercise)
        });
        let exercises: Vec<Result<String, String>> = exercises.collect();
        if exercises.iter().flatten().count() < 2 {
            continue;
        }
        // One that cannot be read is offered as typed, and says why once it is opened.
        let is_calculation =
            |typed: &String| typed[instructions.trim().len()..].contains(['+', '×', '=']);
        let mut readings: Vec<String> = exercises
            .into_iter()
            .filter_map(|exercise| match exercise {
                Ok(written) => Some(written),
                Err(typed) => is_calculation(&typed).then(|| typed.trim().into()),
            })
            .collect();
        let count = readings.len();
        let system = notation::read(text)
            .ok()
            .filter(|system| system.relations.len() >= count && shows_solution(system));
        readings.extend(system.map(|system| notation::unmistakable(&system, lang)));
        let message = say::several_exercises(lang, count);
        return Err(Refusal {
            message,
            offer: Offer::Exercises(count),
            ..refusals::ambiguous(text, readings, lang)
        });
    }
    Ok(())
}
