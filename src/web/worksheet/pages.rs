//! What is printed. The puzzles are drawn from their texts alone, so that they can leak nothing.

use super::{
    Msg,
    entry::{Entry, Puzzle},
};
use crate::{
    cryptarithm::{
        layout::{Cell, Content, layout},
        notation::digit_glyph,
        puzzle::{Cryptarithm, Unknown},
    },
    explanation::Step,
    language::Lang,
    square::{notation::print, puzzle::Square, scene::Scene},
    web::{
        figure,
        icon::{self, Icon},
        node::{Node, el},
        page::Page,
        square::picture,
    },
};

/// A figure with more columns than this takes the width of the page.
const MOST_COLUMNS_IN_HALF: usize = 13;

pub fn puzzles(entries: &[Entry], page: &Page) -> Node {
    let (mut list, mut rules) = (el("ol.sheet-list"), [""; 3]);
    for (index, entry) in entries.iter().enumerate() {
        let label = page.lang.fill(
            "Remove puzzle {0}",
            "Retirer l’énigme {0}",
            &[&(index + 1).to_string()],
        );
        let remove =
            icon::button(Icon::Close, &label, Some(Msg::Toggle(entry.text.clone()).into()));
        let item = el("li").child(remove.class("no-print"));
        list.push(match &entry.puzzle {
            Puzzle::Cryptarithm(puzzle) => {
                for unknown in &puzzle.unknowns {
                    match unknown {
                        Unknown::Letter { .. } => rules[0] = page.say(
                            "Each letter hides a digit. Unless a puzzle says otherwise, different letters are different digits, and no number starts with 0. ",
                            "Chaque lettre cache un chiffre. Sauf mention contraire, deux lettres différentes cachent deux chiffres différents, et aucun nombre ne commence par 0. ",
                        ),
                        Unknown::Blank => rules[1] = page.say(
                            "Each empty box of a calculation hides one digit. ",
                            "Chaque case vide d’une opération cache un chiffre. ",
                        ),
                    }
                }
                cryptarithm(item, puzzle, None, false, page.lang)
            }
            Puzzle::Square(puzzle) => {
                rules[2] = page.say(
                    "In a magic square, all the rows, the columns and the two diagonals have the same sum, unless a puzzle says otherwise.",
                    "Dans un carré magique, les lignes, les colonnes et les deux diagonales ont toutes la même somme, sauf mention contraire.",
                );
                square(item, puzzle, &[], page.lang)
            }
            Puzzle::Unreadable => item
                .child(el("p.maths.long").text(&entry.text))
                .child(el("p.note.wrong").text(page.say(
                    "This cannot be read as a puzzle.",
                    "Ce texte ne se lit pas comme une énigme.",
                ))),
        });
    }
    let heading = el("div.sheet-heading")
        .child(el("h2").text(page.say("Puzzles", "Énigmes")))
        .child(el("span").text(page.say("Name", "Nom")))
        .child(el("span").text("Date"));
    el("section#sheet.paper.sheet").child(heading).child(el("p").text(&rules.concat())).child(list)
}

pub fn key(entries: &[Entry], has_reasoning: bool, page: &Page) -> Node {
    let mut list = el("ol.sheet-list").class_if("reasoned", has_reasoning);
    for entry in entries {
        let answer = el("div.sheet-answer");
        let mut answer = match &entry.puzzle {
            Puzzle::Cryptarithm(puzzle) => {
                cryptarithm(answer, puzzle, entry.digits.as_deref(), has_reasoning, page.lang)
            }
            Puzzle::Square(puzzle) => square(answer, puzzle, &entry.cells, page.lang),
            Puzzle::Unreadable => answer,
        };
        for sentence in &entry.sentences {
            answer.push(el("p").markup(sentence));
        }
        let explanation = entry.explanation.as_ref().filter(|_| has_reasoning);
        list.push(el("li").child(answer).maybe(explanation.map(|own| reasoning(&own.steps))));
    }
    el("section#key.paper.sheet")
        .child(el("h2").text(page.say("Answer key", "Corrigé")))
        .child(list)
}

fn reasoning(steps: &[Step]) -> Node {
    let mut list = el("ol.sheet-steps");
    for step in steps {
        let mut item = el("li").markup(&step.text);
        for case in &step.cases {
            item.push(el("p").markup(&case.text));
            item.push(reasoning(&case.steps));
        }
        list.push(item);
    }
    list
}

/// The figure, then the table of its letters. The reasoning needs the blanks to be named.
fn cryptarithm(
    item: Node,
    puzzle: &Cryptarithm,
    digits: Option<&[u8]>,
    names_blanks: bool,
    lang: Lang,
) -> Node {
    let (layout, names) = (layout(puzzle, lang, digits), puzzle.names());
    let carries = digits.map(|digits| layout.carries(puzzle, digits)).unwrap_or_default();
    let content = |cell: &Cell| {
        let text = cell.text(puzzle, digits, &carries);
        if matches!(cell.content, Content::Carry(_)) {
            return (!text.is_empty()).then(|| el("span.carry").text(&text));
        }
        let (symbol, written) = cell.symbol(puzzle)?;
        let unknown = symbol.unknown()?;
        let is_blank = !puzzle.is_letter(unknown);
        let place = el("span.place").class_if("blank", is_blank);
        if digits.is_none() {
            return Some(place.text(if is_blank { "" } else { written }));
        }
        let name = if is_blank && names_blanks { &names[unknown] } else { "" };
        Some(place.child(el("small").text(name)).child(el("span.deduced").text(&text)))
    };
    let mut letters: Vec<usize> = (0..names.len()).filter(|&own| puzzle.is_letter(own)).collect();
    // In order of appearance or of value, the table would be a clue.
    letters.sort_by(|&a, &b| names[a].cmp(&names[b]));
    let mut table = el("dl.sheet-letters");
    for &letter in &letters {
        let digit = digits.map_or(String::new(), |digits| digit_glyph(digits[letter]).into());
        table.push(
            el("div").child(el("dt").text(&names[letter])).child(el("dd.deduced").text(&digit)),
        );
    }
    let is_wide = layout
        .blocks
        .iter()
        .any(|block| block.rows.first().is_some_and(|row| row.len() > MOST_COLUMNS_IN_HALF));
    item.class_if("wide", is_wide)
        .child(figure::view(puzzle, &layout, &content))
        .maybe((!letters.is_empty()).then_some(table))
}

/// The grid with a solution's cells, or with its givens if there are none, then its clauses.
fn square(item: Node, square: &Square, solution: &[String], lang: Lang) -> Node {
    let mut scene = Scene::default();
    for (cell, given) in square.givens[..square.cell_count()].iter().enumerate() {
        scene.given.extend(given.as_ref().map(|_| cell));
        scene.cells.push(match solution.get(cell) {
            Some(number) => number.clone(),
            None if square.asked.contains(&cell) => "?".into(),
            None => square.show_given(cell),
        });
    }
    let text = print(square, lang == Lang::Fr);
    let clauses = text.split(';').skip(1).map(|clause| el("span.maths.long").text(clause));
    item.class_if("wide", scene.cells.len() > 25)
        .child(picture(&scene))
        .child(el("p.conditions").children(clauses))
}
