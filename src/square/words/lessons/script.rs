//! The steps of a lesson as they are written, and the sample square that they speak of.

use crate::{
    explanation::{self, Explanation, Stage, Step},
    language::Lang,
    markup::Mention,
    square::{
        lesson::{SAMPLE, compose},
        puzzle::{Line, Number, Slot, Square, Style, Value},
        scene::Scene,
        words::names::Wording,
    },
};

pub struct Script {
    pub lang: Lang,
    /// What is on show beside the lesson's idea.
    pub start: Scene,
    steps: Vec<Step>,
    next_stage: Option<Stage>,
}

impl Script {
    pub fn new(lang: Lang) -> Self {
        Self { lang, start: with_totals(&compose(SAMPLE)), steps: Vec::new(), next_stage: None }
    }

    pub fn stage(&mut self, title: &str) {
        self.next_stage = Some(Stage { title: title.into(), ..Stage::default() });
    }

    pub fn say(&mut self, text: impl Into<String>, scene: Scene) {
        let (stage, scene) = (self.next_stage.take(), explanation::Scene::Square(scene));
        self.steps.push(Step {
            rule: "lesson".into(),
            text: text.into(),
            stage,
            scene,
            ..Step::default()
        });
    }

    pub fn line_name(&self, line: Line) -> String {
        Wording { square: &Square::empty(3), lang: self.lang }.line(line)
    }

    pub fn finish(self) -> Explanation {
        let start = explanation::Scene::Square(self.start);
        Explanation { start, steps: self.steps, ..Explanation::default() }
    }
}

pub fn shown(number: &Number) -> String {
    Style::default().number(number)
}

pub fn printed(cells: &[Number]) -> Scene {
    Scene::printed(cells.iter().map(shown).collect())
}

pub fn with_totals(cells: &[Number]) -> Scene {
    printed(cells).with_totals(&Square::empty(3), &Value::all_of(cells))
}

pub fn sample() -> Scene {
    printed(&compose(SAMPLE))
}

pub fn cells_of(line: Line) -> Vec<Slot> {
    Square::empty(3).line(line)
}

/// `7 + 9 + 11`, from the sample square.
pub fn sum_of(cells: &[Slot]) -> String {
    let numbers = compose(SAMPLE);
    let term = |&cell: &Slot| Mention::Unknown(cell).mark(&shown(&numbers[cell]));
    cells.iter().map(term).collect::<Vec<_>>().join(" + ")
}

/// `7 + 9 + 11 = 27`
pub fn worked_sum(cells: &[Slot]) -> String {
    let numbers = compose(SAMPLE);
    let total = cells.iter().fold(Number::ZERO, |total, &cell| &total + &numbers[cell]);
    format!("{} = {}", sum_of(cells), shown(&total))
}
