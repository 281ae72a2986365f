//! The puzzle as it stands: bare, at a step of the reasoning, or with a solution's digits.

use crate::{
    cryptarithm::{
        layout::{Cell, Content, layout},
        notation::{Writer, digit_glyph},
        puzzle::{Cryptarithm, Symbol},
        scene::Scene,
    },
    text::board as text,
    web::{
        figure,
        node::{Node, el},
        page::Page,
    },
};

/// More places than this would make every redraw slow, and could not be read in columns anyway.
const MOST_PLACES_SET_OUT: usize = 2_500;

pub fn blank(page: &Page) -> Node {
    let invitation = text::invitation(page.lang);
    el("div.paper.stage").child(el("p.invitation").text(invitation))
}

pub fn view(
    puzzle: &Cryptarithm,
    scene: Option<&Scene>,
    solution: Option<&[u8]>,
    page: &Page,
) -> Node {
    let writer = Writer::typeset(puzzle);
    let in_words = solution.map_or(writer, |digits| writer.with(digits)).arithmetic(page.lang);
    if puzzle.words.iter().map(|word| word.symbols.len()).sum::<usize>() > MOST_PLACES_SET_OUT {
        return el("div.paper.stage")
            .child(el("p.maths.long.run-on").attr("tabindex", "0").text(&in_words));
    }
    let layout = layout(puzzle, page.lang, solution);
    let solved_carries = solution.map(|digits| layout.carries(puzzle, digits)).unwrap_or_default();
    let names = puzzle.names();
    let content = |cell: &Cell| {
        if let Content::Carry(slot) = cell.content {
            // A step may rest on a carry being 0, so the reasoning writes those too.
            let value = match scene {
                Some(scene) => slot.value(&scene.carries)?,
                None => slot.value(&solved_carries).filter(|&value| value > 0)?,
            };
            return Some(
                el("span.carry")
                    .text(if value > 0 { slot.sign } else { "" })
                    .text(&value.to_string()),
            );
        }
        let (symbol, glyph) = cell.symbol(puzzle)?;
        let place = el("span.place")
            .class_if("lit", scene.is_some_and(|scene| layout.is_lit(cell, &scene.lit)));
        let Symbol::Unknown(unknown) = symbol else { return Some(place.text(glyph)) };
        let is_blank = !puzzle.is_letter(unknown);
        let name = match scene {
            Some(_) if is_blank => &names[unknown],
            _ if is_blank => "",
            _ => glyph,
        };
        let place = place
            .class_if("blank", is_blank)
            .class_if("found", scene.is_some_and(|scene| scene.found.contains(&unknown)));
        let digit = scene.and_then(|scene| scene.candidates.get(unknown)?.single());
        let Some(digit) = digit.or(solution.map(|digits| digits[unknown])) else {
            return Some(place.text(name));
        };
        let is_supposed = scene.is_some_and(|scene| scene.supposed.contains(&unknown));
        let digit = el("span")
            .class(if is_supposed { "supposed" } else { "deduced" })
            .text(&digit_text(digit));
        Some(place.child(el("small").text(name)).child(digit))
    };
    let figure = figure::view(puzzle, &layout, &content).attr("role", "img").label(&in_words);
    let relations = scene
        .iter()
        .flat_map(|scene| &scene.relations)
        .map(|relation| el("span.maths.deduced").text(relation));
    el("div.paper.stage").child(figure).child(el("p.conditions").children(relations))
}

pub fn digit_text(digit: u8) -> String {
    digit_glyph(digit).into()
}
