//! The keys that fill a square on a phone, whose own keyboard would hide the grid.

use crate::{
    language::Lang,
    square::puzzle::Square,
    text::play as text,
    web::{
        app::Msg,
        node::{Node, button, el},
    },
};

/// `press` is given what a key writes, or nothing for the one that rubs out.
pub fn view(square: &Square, lang: Lang, press: impl Fn(Option<String>) -> Msg) -> Node {
    let digits = (0..10).map(|digit: u8| digit.to_string());
    let mark = square.style.decimal_mark.map(String::from);
    let letters = Vec::from_iter(square.clues().into_iter().flatten().flat_map(|it| it.letters()));
    let letters = square.letters.iter().enumerate().filter(|it| letters.contains(&it.0));
    let letters = Vec::from_iter(letters.map(|it| it.1.clone()));
    let plus = (!letters.is_empty()).then(|| "+".to_owned());
    let keys = digits.chain(["−", "/"].map(String::from)).chain(mark).chain(plus).chain(letters);
    let key = |label: &str, typed| button("button", label, press(typed)).attr("tabindex", "-1");
    let keys = Vec::from_iter(keys.map(|it| key(&it, Some(it.clone()))));
    el("div.play-pad.no-print")
        .attr("style", &format!("--keys:{}", keys.len() + 1))
        .children(keys)
        .child(key("⌫", None).label(text::rub_out(lang)))
}
