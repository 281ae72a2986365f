//! The solutions: a page of them grouped by symmetry, or a family with its sliders.

use super::{
    Msg, PAGE_SIZE, SquareTab,
    controls::slider,
    grid::{picture, sized},
    stage::values,
};
use crate::{
    square::{puzzle::Square, scene::Scene, words::Voice},
    web::{
        icon::{self, Icon},
        node::{Node, el},
        page::Page,
        status::State,
    },
};

pub fn view(tab: &SquareTab, square: &Square, page: &Page) -> Node {
    let results = &tab.results;
    let is_family = !results.summary.parameters.is_empty();
    let mut list =
        sized(el("ol#solutions.scroller.square-list"), square.side).key(results.skip as usize);
    let mut class = None;
    for (index, solution) in results.solutions.iter().enumerate() {
        let starts_class = class.replace(solution.class) != Some(solution.class);
        let is_grouped =
            results.solutions.iter().filter(|other| other.class == solution.class).count() > 1;
        let choice = el("button")
            .child(picture(&Scene::printed(solution.cells.clone())))
            .state("aria-pressed", index == results.selected && results.offsets.is_empty())
            .on_click(Msg::Select(index));
        list.push(
            el("li")
                .class_if("first", starts_class && is_grouped)
                .class_if("image", !starts_class)
                .child(choice),
        );
    }
    let count = results.summary.count.unwrap_or(0);
    let can_turn = page.status.state != State::Working && count > PAGE_SIZE;
    el("div.pane")
        .maybe(is_family.then(|| family(tab, square, page)))
        .child(list.flag("hidden", is_family))
        .maybe(can_turn.then(|| pager(results.skip, count, page)))
}

fn pager(skip: u64, count: u64, page: &Page) -> Node {
    let end = count.min(skip + PAGE_SIZE);
    let turn =
        |icon, label, to: Option<u64>| icon::button(icon, label, to.map(|to| Msg::Skip(to).into()));
    let [first, last, all] = [skip + 1, end, count].map(|number| page.lang.count(number));
    el("div.row.pager")
        .child(turn(
            Icon::Previous,
            page.say("Previous page", "Page précédente"),
            skip.checked_sub(PAGE_SIZE),
        ))
        .text(&page.lang.fill("{0} to {1} of {2}", "{0} à {1} sur {2}", &[&first, &last, &all]))
        .child(turn(
            Icon::Next,
            page.say("Next page", "Page suivante"),
            (end < count).then_some(end),
        ))
}

fn family(tab: &SquareTab, square: &Square, page: &Page) -> Node {
    let results = &tab.results;
    // A factor of a product square starts at 1, and must not reach 0.
    let range = square.law.pick([-20, 20], [0, 11]);
    let mut sliders = el("div.square-sliders");
    for (index, (name, value)) in tab.parameters().into_iter().enumerate() {
        let label = name + " = " + &square.style.number(&value);
        let position = results.offsets.get(index).copied().unwrap_or(0);
        sliders.push(slider(
            &label,
            range,
            position,
            Box::new(move |offset| Msg::Slide(index, offset)),
        ));
    }
    let cells = values(square, &tab.shown().unwrap_or_default());
    let fault =
        (!results.offsets.is_empty() && !cells.is_empty()).then(|| square.fault(&cells)).flatten();
    let said = fault.map(|fault| Voice { square, lang: page.lang }.fault(&fault, &cells));
    el("div.card.square-family")
        .child(el("h2").text(page.say("General form", "Forme générale")))
        .child(picture(&Scene::printed(results.summary.cells.clone())))
        .child(sliders)
        .maybe(said.map(|said| el("p.note.wrong").markup(&said)))
}
