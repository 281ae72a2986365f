//! The size of the grid and its conditions, so that nobody has to learn the notation.

use super::{Msg, SquareTab};
use crate::{
    square::{notation::Draft, puzzle::SIDES},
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
        .maybe(tab.shows_conditions.then(|| panel(&tab.draft, page)))
}

/// The names of the draft's arguments, and of its flags.
fn labels(draft: &Draft, page: &Page) -> ([&'static str; 3], [&'static str; 5]) {
    let total = match draft.flags[0] {
        true => page.say("Magic product", "Produit magique"),
        false => page.say("Magic sum", "Somme magique"),
    };
    let flags = [
        page.say("Lines multiply", "Carré multiplicatif"),
        page.say("No diagonals", "Sans les diagonales"),
        page.say("Whole numbers", "Nombres entiers"),
        page.say("Positive numbers", "Strictement positifs"),
        page.say("All different", "Tous différents"),
    ];
    ([total, page.say("Numbers to place", "Nombres à placer"), page.say("Find", "Trouver")], flags)
}

/// The conditions that are set, in words.
pub fn conditions(draft: &Draft, page: &Page) -> Vec<String> {
    let ((arguments, flags), mut said) = (labels(draft, page), Vec::new());
    for (label, &is_set) in flags.into_iter().zip(&draft.flags) {
        said.extend(is_set.then(|| label.to_owned()));
    }
    for (label, typed) in arguments.into_iter().zip(&draft.arguments) {
        let typed = typed.replace("..", page.say(" to ", " à ")).replace('-', "−");
        said.extend(
            (!typed.is_empty()).then(|| page.lang.fill("{0}: {1}", "{0} : {1}", &[label, &typed])),
        );
    }
    said
}

fn panel(draft: &Draft, page: &Page) -> Node {
    let (arguments, flags) = labels(draft, page);
    let range = String::from("1..") + &draft.cells.len().to_string();
    let mut panel = el("div.card.square-conditions");
    for (index, example) in ["", &range, "x+y"].into_iter().enumerate() {
        let field = el("input")
            .value(&draft.arguments[index])
            .attr("placeholder", example)
            .attr("autocapitalize", "off")
            .on_input(move |typed| Msg::Argument(index, typed));
        panel.push(el("label.field").text(arguments[index]).child(field));
    }
    for (index, label) in flags.into_iter().enumerate() {
        let tick = el("input").attr("type", "checkbox").checked(draft.flags[index]);
        panel.push(el("label.row").child(tick.send("change", Msg::Flag(index))).text(label));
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
