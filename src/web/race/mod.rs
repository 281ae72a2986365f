//! How a computer solves it: three methods run live on the addition on show.

use super::{
    effect::Reply,
    node::{Node, button, el, nothing},
    page::{Component, Mode, News, Page, Tab},
};
use crate::{
    cryptarithm::{
        search::Method,
        words::solutions::{self, methods},
    },
    engine::{
        Event, Task,
        race::{METHODS, Standing},
    },
};

const TASK: &str = "race";

#[derive(Default)]
pub struct Race {
    is_open: bool,
    is_running: bool,
    standings: [Standing; 3],
}

pub enum Msg {
    Toggle,
    Start,
    Stop,
    Reply(Reply),
}

fn has_a_sum(page: &Page) -> bool {
    let is_sum = page.cryptarithm.as_ref().is_some_and(|puzzle| Method::Columns.suits(puzzle));
    is_sum && page.tab == Tab::Cryptarithm && page.mode == Mode::Solve
}

impl Race {
    fn restart(&mut self, page: &mut Page) {
        self.standings = Default::default();
        self.is_running = self.is_open && has_a_sum(page);
        if self.is_running {
            page.run(TASK, Task::Race(page.text.clone()), Msg::Reply);
        } else {
            page.cancel(TASK);
        }
    }

    fn stop(&mut self, page: &mut Page) {
        self.is_running = false;
        page.cancel(TASK);
    }

    /// Whether the counts are equal, once all three are known.
    fn agreement(&self) -> Option<bool> {
        let agrees = |standing: &Standing| standing.count == self.standings[0].count;
        let standings = || self.standings.iter();
        standings().all(|standing| standing.is_finished).then(|| standings().all(agrees))
    }

    fn lane(&self, index: usize, page: &Page) -> Node {
        let (method, standing, lang) = (METHODS[index], self.standings[index], page.lang);
        let most = self.standings.iter().map(|other| other.nodes).max().unwrap_or(0).max(1);
        let found = if standing.is_finished { solutions::solutions } else { solutions::so_far };
        let bar = el("meter").attr("max", "1000").attr("aria-hidden", "true");
        el("li.card")
            .child(el("h3").text(methods::name(method, lang)))
            .child(el("p.race-tries").text(&methods::tried(standing.nodes, lang)))
            .child(bar.number("value", (standing.nodes * 1000).div_ceil(most) as usize))
            .child(el("p.race-found").text(&found(standing.count, lang)))
            .child(el("p.muted").markup(&methods::description(method, lang)))
    }
}

impl Component for Race {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Toggle => {
                self.is_open = !self.is_open;
                self.restart(page);
            }
            Msg::Start => self.restart(page),
            Msg::Stop => self.stop(page),
            Msg::Reply(Reply::Event(Event::Race(standings))) => {
                self.standings.copy_from_slice(&standings)
            }
            Msg::Reply(_) => self.is_running = false,
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle | News::Mode if self.is_open => self.restart(page),
            News::Stop => self.stop(page),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        if !has_a_sum(page) {
            return nothing();
        }
        let title = page.say("How a computer solves it", "Comment fait un ordinateur");
        let toggle =
            button("button.quiet", title, Msg::Toggle).state("aria-expanded", self.is_open);
        let panel = el("section#race.stack.no-print").child(el("h2").child(toggle));
        if !self.is_open {
            return panel;
        }
        let control = if self.is_running {
            button("button", page.say("Stop", "Arrêter"), Msg::Stop)
        } else {
            button("button", page.say("Run again", "Relancer"), Msg::Start)
        };
        let verdict = self.agreement().map(|agree| methods::verdict(agree, page.lang));
        panel
            .child(
                el("ol.race-lanes")
                    .children((0..METHODS.len()).map(|index| self.lane(index, page))),
            )
            .child(el("div.row").child(control).child(
                el("p.race-verdict").attr("role", "status").text(&verdict.unwrap_or_default()),
            ))
    }
}

#[cfg(test)]
mod tests {
    use crate::web::{app::Msg, harness::Harness};

    #[test]
    fn the_three_methods_agree_and_try_fewer_and_fewer() {
        let mut page = Harness::open("p=TWO+TWO=FOUR");
        assert!(page.texts(".race-tries").is_empty());
        page.click("How a computer solves it");
        assert_eq!(page.texts(".race-found"), ["7 solutions"; 3]);
        assert_eq!(page.texts(".race-tries")[0], "151,200 tries");
        assert_eq!(page.text(".race-verdict"), "The three methods agree.");
        page.send(Msg::Edit("DONALD+GERALD=ROBERT".into()));
        let nodes = page.app.components.race.standings.map(|standing| standing.nodes);
        assert!(nodes[0] == 3_628_800 && nodes[0] > nodes[1] && nodes[1] > nodes[2], "{nodes:?}");
    }

    #[test]
    fn a_product_has_no_panel() {
        assert!(Harness::open("p=AB*CD=EFG").texts("#race").is_empty());
    }
}
