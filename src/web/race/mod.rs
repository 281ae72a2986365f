//! How a computer solves it: three methods run live on the addition on show.

mod listing;

use self::listing::Listing;
use super::{
    effect::Reply,
    node::{Node, button, el, nothing},
    page::{Component, Mode, News, Page, Tab},
};
use crate::{
    cryptarithm::search::Method,
    engine::{
        Event, Task,
        race::{self, METHODS, Standing},
    },
    text::race as text,
};

const TASK: &str = "race";

#[derive(Default)]
pub struct Race {
    is_open: bool,
    is_running: bool,
    standings: [Standing; 3],
    listing: Listing,
}

pub enum Msg {
    Toggle,
    Start,
    Stop,
    Choose(usize),
    Copy,
    Copied(bool),
    Download,
    Reply(Reply),
}

fn has_a_sum(page: &Page) -> bool {
    let is_sum = page.cryptarithm.as_ref().is_some_and(|puzzle| Method::Columns.suits(puzzle));
    is_sum && page.tab == Tab::Cryptarithm && page.mode == Mode::Solve
}

impl Race {
    fn restart(&mut self, page: &mut Page) {
        self.standings = Default::default();
        self.listing.copied = None;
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
        let found = if standing.is_finished { text::found } else { text::found_so_far };
        let (name, description) = match method {
            Method::Permutations => (text::permutations(lang), text::about_permutations(lang)),
            Method::Columns => (text::columns(lang), text::about_columns(lang)),
            Method::Fast => (text::weights(lang), text::about_weights(lang)),
        };
        let bar = el("meter").attr("max", "1000").attr("aria-hidden", "true");
        el("li.card")
            .child(el("h3").text(name))
            .child(el("p.race-tries").text(&text::tries(lang, standing.nodes)))
            .child(bar.number("value", (standing.nodes * 1000).div_ceil(most) as usize))
            .child(el("p.race-found").text(&found(lang, standing.count)))
            .child(el("p.muted").markup(description))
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
            Msg::Choose(index) => (self.listing.chosen, self.listing.copied) = (index, None),
            Msg::Copy => self.listing.copy(page),
            Msg::Copied(copied) => self.listing.copied = Some(copied),
            Msg::Download => self.listing.download(page),
            Msg::Reply(Reply::Event(Event::Race(event))) => match event {
                race::Event::Programs(programs) => self.listing.programs = Some(programs),
                race::Event::Standings(standings) => self.standings = standings,
            },
            Msg::Reply(_) => self.is_running = false,
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match news {
            News::Puzzle | News::Mode => {
                self.listing.programs = None;
                if self.is_open {
                    self.restart(page);
                }
            }
            News::Stop => self.stop(page),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        if !has_a_sum(page) {
            return nothing();
        }
        let title = text::title(page.lang);
        let toggle =
            button("button.quiet", title, Msg::Toggle).state("aria-expanded", self.is_open);
        let panel = el("section#race.stack.no-print").child(el("h2").child(toggle));
        if !self.is_open {
            return panel;
        }
        let control = if self.is_running {
            button("button", text::stop(page.lang), Msg::Stop)
        } else {
            button("button", text::run_again(page.lang), Msg::Start)
        };
        let verdict = self
            .agreement()
            .map(|agree| (if agree { text::agree } else { text::disagree })(page.lang));
        panel
            .child(
                el("ol.race-lanes")
                    .children((0..METHODS.len()).map(|index| self.lane(index, page))),
            )
            .child(el("div.row").child(control).child(
                el("p.race-verdict").attr("role", "status").text(verdict.unwrap_or_default()),
            ))
            .maybe(self.listing.view(page.lang))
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
    fn under_max_each_method_counts_what_the_headline_does() {
        let mut page = Harness::open("p=TWO+TWO=FOUR; max FOUR");
        page.click("How a computer solves it");
        assert_eq!(page.texts(".race-found"), ["1 solution"; 3]);
        page.send(Msg::Edit("TWO+TWO=FOUR; min T".into()));
        assert_eq!(page.texts(".race-found"), ["2 solutions"; 3]);
    }

    #[test]
    fn the_program_follows_the_puzzle_the_method_and_the_language() {
        let mut page = Harness::open("p=TWO+TWO=FOUR&lang=fr");
        page.click("Comment fait un ordinateur");
        assert!(page.text("#program").contains("if TWO + TWO == FOUR:"));
        page.click("Colonne par colonne");
        page.send(Msg::Edit("TO+GO=OUT".into()));
        assert!(page.text("#program").contains("retenue1, T = divmod(O + O, 10)"));
    }

    #[test]
    fn a_product_has_no_panel() {
        assert!(Harness::open("p=AB*CD=EFG").texts("#race").is_empty());
    }
}
