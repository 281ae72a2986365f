//! The size of the grid and its conditions, so that nobody has to learn the notation.

use super::{Msg, SquareTab};
use crate::{
    square::puzzle::SIDES,
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

pub fn view(tab: &SquareTab, page: &Page) -> Node {
    let option = |side: usize| {
        let side = side.to_string();
        el("option").attr("value", &side).text(&[&side, " × ", &side].concat())
    };
    let size = el("select#square-size")
        .label(page.say("Size", "Taille"))
        .children(SIDES.map(option))
        .value(&tab.draft.side().to_string())
        .on("change", |input| Some(Msg::Resize(input.value.parse().ok()?)));
    let conditions = button("button.quiet", "Conditions", Msg::Conditions)
        .state("aria-expanded", tab.shows_conditions);
    let clear = button("button.quiet", page.say("Clear", "Effacer"), Msg::Clear);
    el("div.stack.no-print")
        .child(el("div.row.square-tools").child(size).child(conditions).child(clear))
        .maybe(tab.shows_conditions.then(|| panel(tab, page)))
}

fn panel(tab: &SquareTab, page: &Page) -> Node {
    let draft = &tab.draft;
    let total = match draft.flags[0] {
        true => page.say("Magic product", "Produit magique"),
        false => page.say("Magic sum", "Somme magique"),
    };
    let range = String::from("1..") + &draft.cells.len().to_string();
    let arguments = [
        (total, ""),
        (page.say("Numbers to place", "Nombres à placer"), range.as_str()),
        (page.say("Find", "Trouver"), "x+y"),
    ];
    let mut panel = el("div.card.square-conditions");
    for (index, (label, example)) in arguments.into_iter().enumerate() {
        let field = el("input")
            .value(&draft.arguments[index])
            .attr("placeholder", example)
            .attr("autocapitalize", "off")
            .on_input(move |typed| Msg::Argument(index, typed));
        panel.push(el("label.field").text(label).child(field));
    }
    let flags = [
        page.say("Lines multiply", "Carré multiplicatif"),
        page.say("No diagonals", "Sans les diagonales"),
        page.say("Whole numbers", "Nombres entiers"),
        page.say("Positive numbers", "Strictement positifs"),
        page.say("All different", "Tous différents"),
    ];
    for (index, label) in flags.into_iter().enumerate() {
        let tick = el("input")
            .attr("type", "checkbox")
            .checked(draft.flags[index])
            .send("change", Msg::Flag(index));
        panel.push(el("label.row").child(tick).text(label));
    }
    panel
}

/// A slider over whole numbers, labelled with the value that it stands for.
pub fn slider(label: &str, range: [i64; 2], position: i64, send: Box<dyn Fn(i64) -> Msg>) -> Node {
    let field = el("input")
        .attr("type", "range")
        .attr("min", &range[0].to_string())
        .attr("max", &range[1].to_string())
        .attr("aria-valuetext", label)
        .value(&position.to_string())
        .on("input", move |input| Some(send(input.value.parse().ok()?)));
    el("label.square-slider").child(el("span.maths").text(label)).child(field)
}
