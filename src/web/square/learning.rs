//! What a lesson adds to the tab: the sliders that mix the three generators on the main grid.

use super::{Msg, controls::slider};
use crate::{
    explanation,
    square::{
        lesson::{SAMPLE, Topic},
        puzzle::{Number, Style},
        scene::Scene,
        words,
    },
    web::{
        node::{Node, el},
        page::{Mode, Page},
    },
};

const RANGE: [i64; 2] = [-20, 20];

pub fn topic(page: &Page) -> Option<Topic> {
    Topic::find(page.lesson.filter(|_| page.mode == Mode::Learn)?.id)
}

pub struct Mixer {
    amounts: [i64; 3],
    /// The step at which a slider last moved. At any other, the grid shows the step.
    moved_at: Option<usize>,
}

impl Default for Mixer {
    fn default() -> Self {
        Self { amounts: SAMPLE, moved_at: None }
    }
}

impl Mixer {
    pub fn slide(&mut self, generator: usize, amount: i64, page: &Page) {
        self.amounts = self.on_show(page).unwrap_or(self.amounts);
        (self.amounts[generator], self.moved_at) = (amount, Some(page.steps.position));
    }

    fn is_offered(page: &Page) -> bool {
        topic(page) == Some(Topic::GeneralForm)
    }

    /// The sliders have the grid before the first step and after the last, and whenever one moves.
    fn has_grid(&self, page: &Page) -> bool {
        let steps = &page.steps;
        !steps.has_begun() || steps.is_past_end() || self.moved_at == Some(steps.position)
    }

    pub fn scene(&self, page: &Page) -> Option<Scene> {
        (Self::is_offered(page) && self.has_grid(page)).then(|| words::mix(self.amounts))
    }

    /// The M, A and B of the grid. The example has none to show, since they are yet to be found.
    fn on_show(&self, page: &Page) -> Option<[i64; 3]> {
        match page.steps.scene() {
            _ if self.has_grid(page) => Some(self.amounts),
            Some(explanation::Scene::Square(scene)) => scene.amounts,
            _ => None,
        }
    }

    pub fn view(&self, page: &Page) -> Option<Node> {
        let amounts = self.on_show(page).filter(|_| Self::is_offered(page))?;
        let one = |(generator, name): (usize, &str)| {
            let amount = amounts[generator];
            let label = format!("{name} = {}", Style::default().number(&Number::of(amount)));
            slider(&label, RANGE, amount, move |amount| Msg::Mix(generator, amount))
        };
        let sliders = ["M", "A", "B"].into_iter().enumerate().map(one);
        Some(el("div.square-mixer.no-print").children(sliders))
    }
}
