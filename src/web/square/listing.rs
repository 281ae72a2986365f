//! A page of solutions, grouped by symmetry.

use super::{
    Msg,
    grid::{picture, sized},
    results::{PAGE_SIZE, Results},
};
use crate::{
    square::{puzzle::Square, scene::Scene},
    text::square_page as text,
    web::{
        icon::{self, Icon},
        node::{Node, el},
        page::Page,
        status::State,
    },
};

pub fn view(results: &Results, square: &Square, page: &Page) -> Node {
    let mut list = sized(el("ol#solutions.square-list"), square.side).key(results.skip as usize);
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
    el("div").child(list).maybe(can_turn.then(|| pager(results.skip, count, page)))
}

fn pager(skip: u64, count: u64, page: &Page) -> Node {
    let (lang, end) = (page.lang, count.min(skip + PAGE_SIZE));
    let turn =
        |icon, label, to: Option<u64>| icon::button(icon, label, to.map(|to| Msg::Skip(to).into()));
    el("div.row.pager")
        .child(turn(Icon::Previous, text::previous_page(lang), skip.checked_sub(PAGE_SIZE)))
        .text(&text::page_range(lang, skip + 1, end, count))
        .child(turn(Icon::Next, text::next_page(lang), (end < count).then_some(end)))
}
