//! How the text was read, and the puzzles that are one click away.

use crate::{
    cryptarithm::{
        notation::{Writer, write},
        puzzle::Cryptarithm,
    },
    engine::nearby,
    web::{
        app::Msg,
        node::{Node, button, el},
        page::Page,
    },
};

/// Says how the text was read, unless the box already shows just that with no sign of two meanings.
pub fn as_read(puzzle: &Cryptarithm, page: &Page) -> Option<Node> {
    let written = Writer::typeset(puzzle).text(page.lang);
    let squeezed = |text: &str| text.split(' ').collect::<String>();
    let is_as_typed = [&written, &Writer::compact(puzzle).text(page.lang), &write(puzzle)]
        .iter()
        .any(|form| squeezed(form) == squeezed(page.text.trim()));
    (!is_as_typed || page.text.contains(['*', '!'])).then(|| {
        let label = page.say("Read as ", "Lu comme ");
        el("p.muted.options-read").text(label).child(el("span.maths.long").text(&written))
    })
}

/// The readings or the fixes of a refused text, or the other readings of one that was taken.
pub fn choices(others: &[String], page: &Page) -> Option<Node> {
    let (label, texts) = match &page.refusal {
        Some(refusal) => (page.say("Did you mean", "Vouliez-vous dire"), &refusal.readings[..]),
        None => (page.say("It could also mean", "On peut aussi lire"), others),
    };
    let choice = |text: &String| button("button.chip.maths.long", text, Msg::Open(text.clone()));
    let row = el("div.row.options-choices").child(el("span.muted").text(label));
    // A text that may be half typed gets its mend after a pause, with its message.
    let row = row.class_if("after-a-pause", page.refusal.is_some() && !page.shows_refusal());
    (!texts.is_empty()).then(|| row.children(texts.iter().map(choice)))
}

/// The changes of rule that give a solution.
pub fn offers(offers: &[nearby::Event], page: &Page) -> Node {
    let mut row = el("div.row.options-offers").attr("aria-live", "polite");
    if !offers.is_empty() {
        row.push(el("span").text(page.say(
            "No solution as it stands, but there is one",
            "Pas de solution ainsi, mais il en existe une",
        )));
    }
    row.children(
        offers
            .iter()
            .map(|offer| button("button.chip", &offer.change, Msg::Open(offer.text.clone()))),
    )
}
