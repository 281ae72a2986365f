//! Examples to start from. Tests hold each grade to the one that the reasoning gives.

use super::{
    node::{Node, button, el},
    page::{Component, News, Page, Tab},
};
use crate::{
    explanation::Grade,
    language::Lang,
    text::{examples, shell as text},
};

type Wording = fn(Lang) -> &'static str;

/// For each grade, a puzzle a line.
const GRADED: [(Grade, Wording); 4] = [
    (Grade::Easy, examples::easy),
    (Grade::Medium, examples::medium),
    (Grade::Hard, examples::hard),
    (Grade::Expert, examples::expert),
];

/// A name and a puzzle.
type Kind = (Wording, Wording);

const CRYPTARITHMS: [Kind; 8] = [
    (examples::subtraction, examples::subtraction_puzzle),
    (examples::product, examples::product_puzzle),
    (examples::missing_digits, examples::missing_digits_puzzle),
    (examples::long_multiplication, examples::long_multiplication_puzzle),
    (examples::long_division, examples::long_division_puzzle),
    (examples::question, examples::question_puzzle),
    (examples::shapes, examples::shapes_puzzle),
    (examples::other_base, examples::other_base_puzzle),
];

const SQUARES: [Kind; 9] = [
    (examples::three_numbers, examples::three_numbers_puzzle),
    (examples::one_cell, examples::one_cell_puzzle),
    (examples::negatives, examples::negatives_puzzle),
    (examples::fractions, examples::fractions_puzzle),
    (examples::decimals, examples::decimals_puzzle),
    (examples::letters, examples::letters_puzzle),
    (examples::one_to_nine, examples::one_to_nine_puzzle),
    (examples::durer, examples::durer_puzzle),
    (examples::products, examples::products_puzzle),
];

/// What a tab opens with.
pub fn first(tab: Tab, lang: Lang) -> &'static str {
    match tab {
        Tab::Cryptarithm => examples::first_cryptarithm(lang),
        Tab::Square => examples::first_square(lang),
    }
}

#[derive(Default)]
pub struct Gallery {
    is_open: bool,
}

pub enum Msg {
    Toggle,
    Choose(&'static str),
}

impl Component for Gallery {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Toggle => self.is_open ^= true,
            // The mode stays, so that a player is not shown the solution.
            Msg::Choose(puzzle) => {
                page.lesson = None;
                page.open(puzzle.into());
                page.announce(News::Mode);
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        // The example that had the focus goes away with the gallery.
        if news == News::Mode && std::mem::take(&mut self.is_open) {
            page.focus("examples");
        }
    }

    fn view(&self, page: &Page) -> Node {
        let more = button("button#examples.quiet", text::examples(page.lang), Msg::Toggle);
        el("div.examples")
            .child(more.state("aria-expanded", self.is_open))
            .maybe(self.is_open.then(|| all(page)))
    }
}

fn puzzles(level: &'static str) -> impl Iterator<Item = Node> {
    level.lines().map(|puzzle| {
        button("button.chip.maths", puzzle, Msg::Choose(puzzle)).attr("translate", "no")
    })
}

fn kinds(kinds: &[Kind], page: &Page) -> Vec<Node> {
    let chip = |(name, puzzle): &Kind| {
        button("button.chip", name(page.lang), Msg::Choose(puzzle(page.lang)))
    };
    kinds.iter().map(chip).collect()
}

fn all(page: &Page) -> Node {
    let mut gallery = el("div.card.gallery");
    if page.tab == Tab::Square {
        return gallery.child(el("div.row.whole").children(kinds(&SQUARES, page)));
    }
    for (grade, level) in GRADED {
        gallery.push(
            el("span.grade").number("data-grade", grade as usize).text(grade.name(page.lang)),
        );
        gallery.push(el("div.row").children(puzzles(level(page.lang))));
    }
    gallery
        .child(el("span.muted").text(text::other_kinds(page.lang)))
        .child(el("div.row").children(kinds(&CRYPTARITHMS, page)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::{app, harness::Harness, status::State};

    fn solved(puzzle: &str) -> Harness {
        let mut harness = Harness::open("p=");
        harness.send(app::Msg::Open(puzzle.into()));
        let page = &harness.app.page;
        assert!(
            page.status.state == State::Done && page.status.count != "0",
            "{puzzle} has no answer"
        );
        harness
    }

    #[test]
    fn each_example_has_the_grade_that_its_reasoning_gives() {
        let mut misgraded = Vec::new();
        for (grade, level) in GRADED {
            for puzzle in level(Lang::En).lines().chain(level(Lang::Fr).lines()) {
                let explanation = solved(puzzle).app.page.steps.explanation.unwrap();
                assert!(explanation.is_complete(), "{puzzle}");
                if explanation.grade != Some(grade) {
                    misgraded.push((puzzle, explanation.grade));
                }
            }
        }
        assert_eq!(misgraded, []);
    }

    #[test]
    fn each_kind_is_solved_and_explained_in_both_languages() {
        for kind in CRYPTARITHMS.iter().chain(&SQUARES) {
            for lang in [Lang::En, Lang::Fr] {
                let harness = solved(kind.1(lang));
                assert!(!harness.texts(".sentence").is_empty(), "{} has no steps", kind.0(lang));
            }
        }
    }
}
