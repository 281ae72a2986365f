//! A checked proof, worded and ready to show. Both kinds of puzzle share this shape.

use serde::{Deserialize, Serialize};

use crate::{
    cryptarithm::scene::Scene as CryptarithmScene, language::Lang,
    square::scene::Scene as SquareScene, text::common,
};

/// Words as a reader meets them: each number or letter counts, and a decimal or a fraction twice.
/// Tables weigh many wordings, so the marks are passed over where they stand, and not taken out.
pub fn word_count(markup: &str) -> usize {
    let (mut count, mut is_in_word, mut is_in_key) = (0, false, false);
    for symbol in markup.chars() {
        match symbol {
            '{' => is_in_key = true,
            _ if is_in_key => is_in_key = symbol != ':',
            '}' | '`' | '*' => {}
            _ => {
                count += usize::from(symbol.is_alphanumeric() && !is_in_word);
                is_in_word = symbol.is_alphanumeric();
            }
        }
    }
    count
}

pub fn fits_in_a_step(markup: &str, lang: Lang) -> bool {
    let most = match lang {
        Lang::En => 45,
        Lang::Fr => 55,
    };
    word_count(markup) <= most
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub outcome: Outcome,
    /// The values that the steps prove the question to have, written as the search writes them.
    pub answer: Vec<String>,
    /// What is on show before the first step. It gives nothing away.
    pub start: Scene,
    pub steps: Vec<Step>,
    pub grade: Option<Grade>,
    /// One for each `Step::rule` that has a reason worth reading.
    pub techniques: Vec<Technique>,
    /// Asides in markup, such as "This sum is also true in words".
    pub remarks: Vec<String>,
    /// For hints: what a game may store of the steps, in each language, since it may be opened in another.
    pub translations: Vec<[String; Lang::ALL.len()]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The steps account for every solution, or settle the question asked.
    #[default]
    Complete,
    /// The steps prove what they can, and the list of solutions takes over.
    LeftToSearch,
    /// They stop at a value that is too large to work out.
    PastTheLimit,
    /// The checker refused the proof, which is a fault of ours. One step says so, and nothing else.
    Rejected,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// A stable name in kebab case, such as `overflow-digit`.
    pub rule: String,
    /// Markup.
    pub text: String,
    /// Markup that says where to look and gives nothing away: "Look at the tens." May be empty.
    pub prompt: String,
    /// Set on the first step of each stage. Steps inside a case have none.
    pub stage: Option<Stage>,
    /// Markup for why the step finds a cell of a square, or fails, without saying that it does. May be empty.
    pub reason: String,
    /// Markup for a new form of the puzzle that the step gives, and that later steps use. May be empty.
    pub rewriting: String,
    /// The step's working, folded until it is asked for.
    pub trials: Vec<Trial>,
    /// Markup for each calculation of the step as a pupil writes it out, a line at a time.
    pub calculations: Vec<Vec<String>>,
    /// What is left for each letter that this step narrows, by the letter's key.
    pub digits: Vec<(String, Vec<u8>)>,
    /// The earlier steps that this one rests on, by their index in [`Explanation::in_order`].
    pub uses: Vec<u32>,
    /// The same for two steps of a cryptarithm that make the same claims, in whatever words.
    pub key: u32,
    /// Set when this step closes its case, or the whole reasoning.
    pub ending: Option<Ending>,
    /// Empty unless the step is a split.
    pub cases: Vec<Case>,
    /// Sums up `cases`, which a reader then opens only on demand.
    pub table: Option<Table>,
    /// What is on show once the step is made.
    pub scene: Scene,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    /// Markup that names what the stage finds, or its idea, and gives no value away.
    pub title: String,
    /// Markup for what the stage has found once it is over: `E = 0, P = 1`. May be empty.
    pub result: String,
    /// Markup that a teacher could ask, and that the stage answers: "What must P be? Why?"
    pub question: String,
    /// The stage comes after the question is settled, so it starts folded.
    pub is_aside: bool,
}

#[cfg(any(target_arch = "wasm32", test, fuzzing))]
impl Step {
    /// Whether it only repeats what the puzzle gives.
    pub fn is_given(&self) -> bool {
        self.rule == "given"
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// Markup for what is tried: `M = 5`.
    pub text: String,
    pub fits: bool,
    /// Markup: "T would be 0, which is E".
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Markup, as the cells are: what is supposed, what follows, and how it ends.
    pub head: Vec<String>,
    /// One for each case of the split or, where they fit, for each of their own cases.
    pub rows: Vec<Row>,
    /// The case that has no row, since the steps after the table go on from it: how many cases come
    /// before it, and markup for what it supposes.
    pub kept: Option<(usize, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// Markup for what its case supposes, after what each case around it in the table does.
    pub supposed: Vec<String>,
    pub cells: Vec<String>,
    /// None where its case goes on in the next row, or splits into the next ones.
    pub ending: Option<Ending>,
    /// The last step that the row tells, by its index in [`Explanation::in_order`].
    pub last_step: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// Markup that states the assumption and nothing more.
    pub text: String,
    /// The board with only that on it. A square has none.
    pub start: Option<Scene>,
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
    Cryptarithm(CryptarithmScene),
    Square(SquareScene),
}

impl Default for Scene {
    fn default() -> Self {
        Self::Square(SquareScene::default())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Technique {
    pub rule: String,
    pub name: String,
    /// "Why this works", in markup.
    pub why: String,
    /// The id of the lesson that teaches it, or nothing.
    pub lesson: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Scene {
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn as_cryptarithm(&self) -> Option<&CryptarithmScene> {
        if let Self::Cryptarithm(scene) = self { Some(scene) } else { None }
    }
}

impl Table {
    pub fn head(lang: Lang) -> Vec<String> {
        [common::suppose(lang), common::then(lang), common::so(lang)].map(String::from).into()
    }
}

impl Grade {
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Self::Easy => common::easy(lang),
            Self::Medium => common::medium(lang),
            Self::Hard => common::hard(lang),
            Self::Expert => common::expert(lang),
        }
    }
}

impl Explanation {
    /// What stands in for a proof that the checker refused.
    pub fn rejected(start: Scene, lang: Lang) -> Self {
        let step = Step {
            rule: "rejected".into(),
            text: common::proof_rejected(lang).into(),
            ending: Some(Ending::LeftToSearch),
            scene: start.clone(),
            ..Step::default()
        };
        Self { outcome: Outcome::Rejected, start, steps: vec![step], ..Self::default() }
    }

    pub fn is_complete(&self) -> bool {
        self.outcome == Outcome::Complete
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_are_no_words_and_part_none() {
        assert_eq!(word_count("So *{u12:T}{u3:O} = 2.5*, and `{c4.1:carry}` is été."), 8);
    }
}
