//! What a lesson adds to the tab: the sliders that mix the three generators on the main grid.

use super::{Msg, controls::slider};
use crate::{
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
        (self.amounts[generator], self.moved_at) = (amount, Some(page.steps.position));
    }

    fn is_offered(page: &Page) -> bool {
        topic(page) == Some(Topic::GeneralForm)
    }

    /// The grid shows the mix before the first step and after the last, and whenever a slider moves.
    pub fn scene(&self, page: &Page) -> Option<Scene> {
        let steps = &page.steps;
        let has_grid =
            !steps.has_begun() || steps.is_past_end() || self.moved_at == Some(steps.position);
        (Self::is_offered(page) && has_grid).then(|| words::mix(self.amounts))
    }

    pub fn view(&self, page: &Page) -> Option<Node> {
        let one = |(generator, name): (usize, &str)| {
            let amount = self.amounts[generator];
            let label = format!("{name} = {}", Style::default().number(&Number::of(amount)));
            slider(&label, RANGE, amount, move |amount| Msg::Mix(generator, amount))
        };
        let sliders = ["M", "A", "B"].into_iter().enumerate().map(one);
        let is_idle = self.scene(page).is_none();
        Self::is_offered(page)
            .then(|| el("div.square-mixer.no-print").class_if("idle", is_idle).children(sliders))
    }
}
