//! One pupil's board, with its first mistake.

use super::{
    Msg,
    class::{Cell, Row, name_of},
};
use crate::{
    cryptarithm::{
        layout::{self, layout},
        notation::digit_glyph,
        play::Places,
        puzzle::Cryptarithm,
        words::terms::terms,
    },
    engine::marking::{Board, Given, Mark, Worth},
    language::Lang,
    reader::{self, Puzzle},
    square::{scene::Scene, words::conditions},
    text::{marking as text, share},
    web::{
        figure,
        icon::{self, Icon},
        node::{Node, el, nothing},
        square::picture,
    },
};

pub fn dialog(row: &Row, number: usize, cell: &Cell, mark: &Mark, lang: Lang) -> Node {
    let title = format!("{} · {}", row.name, text::puzzle(lang, number));
    let close = icon::button(Icon::Close, share::close(lang), Some(Msg::Close.into()));
    let board = match (reader::read(&cell.puzzle, lang).puzzle, &mark.board) {
        (Ok(Puzzle::Cryptarithm(puzzle)), Board::Digits(digits, lit)) => {
            cryptarithm(&puzzle, digits, lit, lang)
        }
        (Ok(Puzzle::Cryptarithm(puzzle)), _) => cryptarithm(&puzzle, &[], &Vec::new(), lang),
        (Ok(Puzzle::Square(square)), board) => el("div")
            .child(match board {
                Board::Grid(scene) => picture(scene),
                _ => picture(&Scene::of_puzzle(&square)),
            })
            .child(el("p.sheet-terms").markup(&conditions(&square, lang).join(" "))),
        (Err(_), _) => nothing(),
    };
    let written = match &cell.given {
        Given::Written(text) if !text.is_empty() => el("p.as-written.maths.long").text(text),
        _ => nothing(),
    };
    let verdict = el("div#verdict.note")
        .class_if("right", mark.worth == Worth::Right)
        .class_if("wrong", mark.worth == Worth::Wrong)
        .maybe((mark.worth == Worth::NotRead).then(|| el("strong").text(name_of(mark.worth, lang))))
        .child(el("p").markup(&mark.comment));
    let hints = cell.hints.map(|count| el("p.muted").text(&text::hints_taken(lang, count.into())));
    let board = el("div.sheet.sheet-drawing.pupils-board").child(board);
    el("dialog.no-print")
        .label(&title)
        .send("close", Msg::Close)
        .child(el("div.row.head").child(el("h2").text(&title)).child(close))
        .child(el("div.stack.narrow").child(board).child(written).child(verdict).maybe(hints))
}

fn cryptarithm(puzzle: &Cryptarithm, digits: &[Option<u8>], lit: &Places, lang: Lang) -> Node {
    let (layout, names) = (layout(puzzle, lang, None), puzzle.names_as_typed());
    let content = |cell: &layout::Cell| {
        let (symbol, written) = cell.symbol(puzzle)?;
        let place = el("span.place").class_if("lit", layout.is_lit(cell, lit));
        let Some(unknown) = symbol.unknown() else { return Some(place.text(written)) };
        let is_letter = puzzle.is_letter(unknown);
        let (place, name) = (
            place.class_if("blank", !is_letter),
            if is_letter { written } else { &names[unknown] },
        );
        Some(match digits.get(unknown).copied().flatten().map(digit_glyph) {
            Some(digit) => {
                place.child(figure::corner(name)).child(el("span.deduced").text(&digit.to_string()))
            }
            None if is_letter => place.text(name),
            None => place.child(figure::corner(name)),
        })
    };
    figure::view(puzzle, &layout, &terms(puzzle, lang), &content)
}
