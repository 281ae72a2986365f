//! Names the right option of a multiple choice.

use super::{Statement, shows_solution};
use crate::{
    cryptarithm::{
        notation::{self, Choices, choice_value},
        puzzle::{Asked, Cryptarithm},
        words::solutions::total,
    },
    language::Lang,
    text::solutions as say,
};

/// What a finished search found.
pub struct Answer<'a> {
    /// Absent for a square.
    pub puzzle: Option<&'a Cryptarithm>,
    /// Those that the question takes, as `14` or `-8/5`.
    pub values: &'a [String],
    /// Of solutions, in decimal digits.
    pub count: &'a str,
}

pub fn written(choices: &Choices) -> String {
    let options = choices.options.iter().map(|(label, option)| format!("({label}) {option}"));
    options.collect::<Vec<_>>().join(" ")
}

impl Statement {
    /// The label and the text of each option that is right. Nothing if the options cannot be judged.
    pub fn right_options(&self, answer: &Answer) -> Option<Vec<&(String, String)>> {
        let options = &self.choices.as_ref()?.options;
        if let Some(puzzle) = answer.puzzle.filter(|_| options[0].1.contains('=')) {
            let with =
                |option: &str| notation::read(&format!("{}; {option}", notation::write(puzzle)));
            return Some(
                options
                    .iter()
                    .filter(|option| with(&option.1).is_ok_and(|puzzle| shows_solution(&puzzle)))
                    .collect(),
            );
        }
        let right = match answer.puzzle.map(|puzzle| puzzle.asked) {
            _ if answer.values.is_empty() && self.counts_solutions => vec![answer.count.into()],
            _ if answer.values.is_empty() => return None,
            Some(Asked::Count) => vec![answer.values.len().to_string()],
            Some(Asked::Total) => vec![total(answer.values)?],
            Some(Asked::Values) | None => answer.values.to_vec(),
        };
        let is_right = |option: &&(String, String)| {
            choice_value(&option.1).is_some_and(|value| right.contains(&value))
        };
        options
            .iter()
            .any(|option| choice_value(&option.1).is_some())
            .then(|| options.iter().filter(is_right).collect())
    }

    /// Plain text.
    pub fn verdict(&self, answer: &Answer, lang: Lang) -> Option<String> {
        let right = self.right_options(answer)?;
        let named: Vec<_> =
            right.iter().map(|(label, option)| format!("({label}) {option}")).collect();
        Some(match &named[..] {
            [] => say::no_option_fits(lang).into(),
            [only] => say::right_option(lang, only),
            _ => say::possible_options(lang, &named),
        })
    }
}
