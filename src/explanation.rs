//! A checked proof, worded and ready to show. Both kinds of puzzle share this shape.

use serde::{Deserialize, Serialize};

use crate::{cryptarithm, language::Lang, square};

/// Words as a reader meets them: each number or letter counts, and a decimal or a fraction twice.
pub fn word_count(text: &str) -> usize {
    text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).count()
}

pub fn fits_in_a_step(text: &str, lang: Lang) -> bool {
    word_count(text) <= lang.pick(45, 55)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// The steps account for every solution, or settle the question asked.
    pub complete: bool,
    /// What is on show before the first step. It gives nothing away.
    pub start: Scene,
    pub steps: Vec<Step>,
    pub grade: Option<Grade>,
    /// One for each `Step::rule` that has a reason worth reading.
    pub techniques: Vec<Technique>,
    /// Asides in markup, such as "This sum is also true in words".
    pub remarks: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// A stable name in kebab case, such as `overflow-digit`.
    pub rule: String,
    /// Markup.
    pub text: String,
    /// What is left for each letter that this step narrows, by the letter's key.
    pub digits: Vec<(String, Vec<u8>)>,
    /// The earlier steps that this one rests on, by their index in [`Explanation::in_order`].
    pub uses: Vec<u32>,
    /// Set when this step closes its case, or the whole reasoning.
    pub ending: Option<Ending>,
    /// Empty unless the step is a split.
    pub cases: Vec<Case>,
    /// What is on show once the step is made.
    pub scene: Scene,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Markup that states the assumption and nothing more.
    pub text: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Impossible,
    Solved,
    /// The reasoning stops here, and the list of solutions takes over.
    LeftToSearch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scene {
    Cryptarithm(cryptarithm::scene::Scene),
    Square(square::scene::Scene),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Technique {
    pub rule: String,
    pub name: String,
    /// "Why this works", in markup.
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub fn name(self, lang: crate::language::Lang) -> &'static str {
        match self {
            Self::Easy => lang.pick("easy", "facile"),
            Self::Medium => lang.pick("medium", "moyen"),
            Self::Hard => lang.pick("hard", "difficile"),
            Self::Expert => lang.pick("expert", "expert"),
        }
    }
}

impl Explanation {
    /// Every step at any depth, in reading order: a split comes before the steps of its cases.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn in_order(&self) -> Vec<&Step> {
        fn visit<'a>(steps: &'a [Step], all: &mut Vec<&'a Step>) {
            for step in steps {
                all.push(step);
                step.cases.iter().for_each(|case| visit(&case.steps, all));
            }
        }
        let mut all = Vec::new();
        visit(&self.steps, &mut all);
        all
    }
}
