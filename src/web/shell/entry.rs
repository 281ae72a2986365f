//! The puzzle box, and what it says about a text that cannot be read.

use crate::{
    text::{examples, shell as text},
    web::{
        app::Msg,
        node::{Input, Node, el},
        page::{Page, Tab},
    },
};

pub fn view(page: &Page) -> Node {
    let field = el("textarea#puzzle")
        .label(text::puzzle(page.lang))
        .attr("rows", "1")
        .attr("placeholder", examples::first_cryptarithm(page.lang))
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .attr("autocorrect", "off")
        .state("spellcheck", false)
        .attr("aria-describedby", "refusal")
        .state("aria-invalid", page.shows_refusal())
        .value(&page.text)
        .on_input(Msg::Edit)
        .on("keydown", enter);
    let is_compact = page.tab == Tab::Square || page.text.contains('\n') || page.text.len() > 80;
    el("div.box").class_if("compact", is_compact).child(mirror(page)).child(field)
}

/// Enter ends a puzzle written on one line, and goes on to the next row of one set out in columns.
fn enter(input: &Input) -> Option<Msg> {
    let is_one_line = !input.value.contains('\n') && input.value.contains(['=', '|', '<', '>']);
    (input.key == "Enter" && !input.shift && is_one_line).then_some(Msg::Enter)
}

/// An invisible copy of the text, behind the field: it gives the box its height and the underline.
fn mirror(page: &Page) -> Node {
    let [start, end] =
        page.refusal.as_ref().filter(|_| page.shows_refusal()).map_or([0, 0], |refusal| refusal.at);
    let text = [&page.text, " "].concat();
    let offset =
        |index: u32| text.char_indices().nth(index as usize).map_or(text.len(), |found| found.0);
    // A fault between two characters, such as something missing at the end, underlines the next one.
    let end = if page.shows_refusal() { end.max(start + 1) } else { end };
    let (start, end) = (offset(start), offset(end));
    el("div.mirror")
        .state("aria-hidden", true)
        .text(&text[..start])
        .child(el("mark").text(&text[start..end]))
        .text(&text[end..])
}

pub fn message(page: &Page) -> Node {
    let said = page.refusal.as_ref().map_or("", |refusal| &refusal.message);
    el("p#refusal")
        .class(if page.shows_refusal() { "wrong" } else { "muted" })
        .flag("hidden", said.is_empty())
        .text(said)
}
