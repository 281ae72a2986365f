//! Endlessly many solutions: their general form, and a slider for each of its letters.

use super::{Msg, controls::slider, grid::picture, results::Results};
use crate::{
    square::{puzzle::Square, scene::Scene, summary::GeneralForm, words::Wording},
    text::square_page as text,
    web::{
        node::{Node, el},
        page::Page,
    },
};

pub fn view(form: &GeneralForm, results: &Results, square: &Square, page: &Page) -> Node {
    let lang = page.lang;
    // A factor of a product square starts at 1, and must not reach 0.
    let range = square.law.pick([-20, 20], [0, 11]);
    let mut sliders = el("div.square-sliders");
    for (index, (parameter, value)) in
        form.parameters.iter().zip(results.parameter_values()).enumerate()
    {
        let label = format!("{} = {}", parameter.name, square.style.number(&value));
        let send = move |offset| Msg::Slide(index, offset);
        sliders.push(slider(&label, range, results.offset(index), send));
        sliders.push(el("p.muted").markup(&parameter.meaning));
    }
    let (cells, formulas) = with_references(&form.texts, square.side);
    let formula = |(reference, formula): &(String, String)| {
        el("li.maths.long").text(&format!("{reference} = {formula}"))
    };
    let fault =
        results.fault(square).map(|(fault, cells)| Wording { square, lang }.fault(&fault, &cells));
    el("div.square-family")
        .child(el("h2").text(text::general_form(lang)))
        .child(el("p").text(text::general_form_lead(lang)))
        .child(picture(&Scene::printed(cells)))
        .child(el("ul.square-formulas").children(formulas.iter().map(formula)))
        .child(sliders)
        .maybe(fault.map(|said| el("p.note.wrong").markup(&said)))
}

/// A formula too long to read in its cell leaves a number there, and stands under the grid.
fn with_references(texts: &[String], side: usize) -> (Vec<String>, Vec<(String, String)>) {
    let room = match side {
        3 => 9,
        4 => 5,
        _ => 3,
    };
    let mut formulas = Vec::new();
    let mut cell = |text: &String| {
        if text.chars().filter(|&mark| mark != ' ').count() <= room {
            return text.clone();
        }
        let reference = format!("({})", formulas.len() + 1);
        formulas.push((reference.clone(), text.clone()));
        reference
    };
    (texts.iter().map(&mut cell).collect(), formulas)
}
