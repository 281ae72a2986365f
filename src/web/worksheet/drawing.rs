//! One puzzle on paper, to be solved or with its solution.

use crate::{
    cryptarithm::{
        layout::{Block, Cell, Content, layout},
        notation::digit_glyph,
        play::Attempt,
        puzzle::Cryptarithm,
        words::terms::terms,
    },
    language::Lang,
    square::{puzzle::Square, scene::Scene, words::conditions},
    web::{
        figure,
        node::{Node, el},
        square::picture,
    },
};

/// A figure with more columns than this takes the width of the page.
const MOST_COLUMNS_IN_HALF: usize = 11;
const MOST_CELLS_IN_HALF: usize = 25;

/// The figure, its terms, then the table of its letters. Questions and steps call blanks by name.
pub fn cryptarithm(
    puzzle: &Cryptarithm,
    digits: Option<&[u8]>,
    names_blanks: bool,
    lang: Lang,
) -> Node {
    let (mut layout, names) = (layout(puzzle, lang, digits), puzzle.names_as_typed());
    let (terms, given) = (terms(puzzle, lang), Attempt::new(puzzle).digits);
    layout.blocks.iter_mut().filter(|block| block.is_line).for_each(tie_signs);
    let carries = digits.map(|digits| layout.carries(puzzle, digits)).unwrap_or_default();
    let digit = |unknown: usize| {
        let written = digits.map(|digits| digits[unknown]).or(given[unknown])?;
        let node = el("span").class_if("deduced", given[unknown].is_none());
        Some(node.text(&digit_glyph(written).to_string()))
    };
    let content = |cell: &Cell| {
        if matches!(cell.content, Content::Carry(_)) {
            return match cell.text(puzzle, digits, &carries) {
                _ if digits.is_none() && !puzzle.rules.no_carry => Some(el("span.carry-box")),
                carry => (!carry.is_empty()).then(|| el("span.carry").text(&carry)),
            };
        }
        let (symbol, written) = cell.symbol(puzzle)?;
        let unknown = symbol.unknown()?;
        let is_blank = !puzzle.is_letter(unknown);
        let place = el("span.place").class_if("blank", is_blank);
        let corner = |name: &str| el("small").text(name);
        Some(match (is_blank, digit(unknown)) {
            (true, digit) => {
                place.maybe(names_blanks.then(|| corner(&names[unknown]))).maybe(digit)
            }
            (false, Some(digit)) if digits.is_some() => place.child(corner(written)).child(digit),
            // A given digit would hide the word. It stands in the table.
            (false, _) => place.text(written),
        })
    };
    let mut letters: Vec<usize> = (0..names.len()).filter(|&own| puzzle.is_letter(own)).collect();
    // In order of appearance or of value, the table would be a clue.
    letters.sort_by_key(|&letter| &names[letter]);
    let table = el("dl.sheet-letters").children(letters.iter().map(|&letter| {
        el("div").child(el("dt").text(&names[letter])).child(el("dd").maybe(digit(letter)))
    }));
    let columns = |block: &Block| match block.is_line {
        true => block.rows.iter().map(Vec::len).sum(),
        false => block.rows.first().map_or(0, Vec::len),
    };
    el("div.sheet-drawing")
        .class_if("wide", layout.blocks.iter().any(|block| columns(block) > MOST_COLUMNS_IN_HALF))
        .child(figure::view(puzzle, &layout, &[], &content))
        .child(el("p.sheet-terms").text(&terms.join(" ").replace(" = ", "\u{a0}=\u{a0}")))
        .maybe((!letters.is_empty()).then_some(table))
}

/// A line that must wrap then does so before a sign, and never after one.
fn tie_signs(line: &mut Block) {
    let mut pieces: Vec<Vec<Cell>> = Vec::new();
    for piece in line.rows.drain(..) {
        match pieces.last_mut() {
            Some(last) if last.iter().all(|cell| matches!(cell.content, Content::Sign(_))) => {
                last.extend(piece)
            }
            _ => pieces.push(piece),
        }
    }
    line.rows = pieces;
}

pub fn square(square: &Square, scene: &Scene, lang: Lang) -> Node {
    el("div.sheet-drawing")
        .class_if("wide", scene.cells.len() > MOST_CELLS_IN_HALF)
        .child(picture(scene))
        .child(el("p.sheet-terms").markup(&conditions(square, lang).join(" ")))
}
