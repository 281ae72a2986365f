//! The result for a square. The page, the lesson, the key, the exports and the command line draw it.

use serde::{Deserialize, Serialize};

use super::{
    notation,
    puzzle::{Number, Square, Value},
    scene::Scene,
};
use crate::{language::Lang, text::square as text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The search has not come to its end, so no cell and no answer is claimed.
    #[default]
    Unfinished,
    None,
    Unique,
    Several,
    /// Endlessly many solutions.
    Family,
}

impl Outcome {
    /// As JSON has it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::None => "none",
            Self::Unique => "unique",
            Self::Several => "several",
            Self::Family => "family",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// In the puzzle notation: `8 1 6 | 3 5 7 | 4 9 2`.
    pub text: String,
    /// In reading order, all written one way.
    pub cells: Vec<String>,
    pub numbers: Vec<Number>,
    /// Each letter with its exact value, such as `-7` or `8/5`.
    pub letters: Vec<(String, String)>,
    /// Rotations and reflections of one square follow one another, and share this number.
    pub class: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    /// The puzzle as it was read.
    pub puzzle: String,
    pub outcome: Outcome,
    /// Solutions so far. A family has no count.
    pub count: Option<u64>,
    /// The values of the `?` or of `find`, exact and ascending, or one expression such as `x-4`.
    pub answer: Vec<String>,
    /// In reading order, a cell's number where all solutions agree.
    pub shared: Vec<Option<Number>>,
    /// The grid that answers the puzzle: its first solution, in its own letters where they stay
    /// free. With no solution, the puzzle with what is at fault.
    pub key: Scene,
    /// What `key` is made of. Empty if there is no solution to show.
    pub key_values: Vec<Option<Value>>,
    pub general_form: Option<GeneralForm>,
    /// Markup: the answer to the question. Empty if there is none.
    pub reply: String,
    /// Markup: "One solution."
    pub headline: String,
    /// Markup.
    pub notes: Vec<String>,
    /// How much of the search is done, in thousandths.
    pub progress: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GeneralForm {
    /// In terms of `parameters`.
    pub cells: Vec<Value>,
    /// `cells`, as they are shown.
    pub texts: Vec<String>,
    pub parameters: Vec<Parameter>,
    /// How many values can be chosen freely.
    pub free: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// Markup: "`M` is the centre cell."
    pub meaning: String,
    /// Its value in the family's example.
    pub value: Number,
}

impl Summary {
    /// What is known before any search.
    pub fn before_search(square: &Square, lang: Lang) -> Self {
        Self {
            puzzle: notation::print(square, false),
            count: Some(0),
            shared: vec![None; square.cell_count()],
            key: Scene::of_puzzle(square),
            headline: text::none_so_far(lang).into(),
            ..Self::default()
        }
    }

    /// The reply, the headline, then the notes.
    pub fn sentences(&self) -> Vec<String> {
        let all = [&self.reply, &self.headline].into_iter().chain(&self.notes);
        all.filter(|sentence| !sentence.is_empty()).cloned().collect()
    }

    /// One grid for all the solutions: the general form, or else what they share.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn common_cells(&self, square: &Square) -> Vec<String> {
        match &self.general_form {
            Some(form) => form.texts.clone(),
            None => Scene::of_values(square, &self.certain()).cells,
        }
    }

    /// Another solution than the key, drawn in the same way.
    pub fn scene_of(&self, square: &Square, numbers: &[Number]) -> Scene {
        Scene::of_solution(square, &Value::all_of(numbers), &self.certain())
    }

    fn certain(&self) -> Vec<Option<Value>> {
        self.shared.iter().map(|number| number.clone().map(Value::of)).collect()
    }
}
