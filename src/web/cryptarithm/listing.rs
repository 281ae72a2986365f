//! The list of solutions, a page at a time.

use super::{CryptarithmTab, List, Msg, PAGE_SIZE, board::digit_text};
use crate::{
    cryptarithm::{notation::Writer, puzzle::Cryptarithm, words::solutions},
    text::board as text,
    web::{
        icon::{self, Icon},
        node::{Node, button, el},
        page::Page,
        status::State,
        steps,
    },
};

/// A longer puzzle is listed by its letters, since its arithmetic would fill the list.
const MOST_WORDS_LISTED: usize = 24;

pub fn view(tab: &CryptarithmTab, puzzle: &Cryptarithm, page: &Page) -> Node {
    let list = &tab.list;
    let names = puzzle.names_as_typed();
    let mut items =
        el("ol#solutions.sums").key(list.skip as usize).state("aria-busy", list.is_loading);
    for (index, digits) in list.solutions.iter().enumerate() {
        let written = match puzzle.words.len() > MOST_WORDS_LISTED {
            true => assignments(&names, &mut digits.iter().copied().enumerate()),
            false => Writer::typeset(puzzle).with(digits).arithmetic(page.lang),
        };
        let choice = button("button.maths.long", &written, Msg::Select(index))
            .state("aria-pressed", index == list.selected)
            .attr("data-number", &page.lang.count(list.skip + index as u64 + 1));
        items.push(el("li").child(choice));
    }
    let filter = (!list.only.is_empty()).then(|| {
        let chosen = assignments(&names, &mut list.only.iter().copied());
        let count = if list.is_loading {
            "…".into()
        } else {
            solutions::solutions(list.count, page.lang)
        };
        el("div.row.filter")
            .child(
                el("p")
                    .attr("role", "status")
                    .markup(&text::with_digits(page.lang, &chosen, &count)),
            )
            .child(button("button.chip", text::show_all(page.lang), Msg::Unfilter))
    });
    let can_turn = page.status.state == State::Done && list.last_page() > 0;
    let route = tab.solution().and_then(|digits| page.steps.route_to(digits)).map(|goal| {
        button("button.chip.no-print", text::follow_chosen(page.lang), steps::Msg::Follow(goal))
    });
    el("div.pane")
        .maybe(filter)
        .child(items)
        .maybe(route)
        .maybe(can_turn.then(|| pager(list, page)))
}

fn assignments(names: &[String], digits: &mut dyn Iterator<Item = (usize, u8)>) -> String {
    let each = digits
        .map(|(unknown, digit)| [&names[unknown], "\u{a0}=\u{a0}", &digit_text(digit)].concat());
    each.collect::<Vec<_>>().join(", ")
}

fn pager(list: &List, page: &Page) -> Node {
    let (number, last) = (list.skip / PAGE_SIZE, list.last_page());
    let turn = |icon, label, to: u64| {
        icon::button(icon, label, (to != number).then(|| Msg::Turn(to).into()))
    };
    // An attribute on a fresh field, and not the property, so that a redraw leaves typing alone.
    let field = el("input#page-number")
        .key(number as usize)
        .attr("inputmode", "numeric")
        .attr("value", &(number + 1).to_string())
        .on("change", |input| {
            Some(Msg::Turn(input.value.trim().parse::<u64>().ok()?.saturating_sub(1)))
        });
    el("div.row.pager")
        .child(turn(Icon::Previous, text::previous_page(page.lang), number.saturating_sub(1)))
        .child(
            el("label")
                .text(text::page(page.lang))
                .text(" ")
                .child(field)
                .text(" / ")
                .text(&page.lang.count(last + 1)),
        )
        .child(turn(Icon::Next, text::next_page(page.lang), last.min(number + 1)))
}
