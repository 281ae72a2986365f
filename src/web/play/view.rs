//! The figure with a field on each letter, the pad of digits, and the table of strikes.

use std::cell::Cell as Counter;

use super::{
    Msg, Play,
    board::{Board, Direction, Target, glyph},
    game::Control,
    wrap,
};
use crate::{
    cryptarithm::{
        layout::{Cell, Content},
        notation::Writer,
        puzzle::UnknownId,
        words::steps::column_name,
    },
    web::{
        figure,
        node::{Input, Node, button, el},
        page::{Page, View},
    },
};

/// Past this many unknowns, the table has a row for the selected one alone.
const MOST_ROWS: usize = 12;

pub fn spot_id(index: usize) -> String {
    ["spot-", &index.to_string()].concat()
}

pub fn unplayable(page: &Page) -> Node {
    el("p.note").text(page.say(
        "This puzzle is too long to be played on the page.",
        "Cette énigme est trop longue pour être jouée sur la page.",
    ))
}

pub fn view(play: &Play, board: &Board, page: &Page) -> Node {
    let drawn = Counter::new(0);
    let content = |cell: &Cell| {
        let index = board.target_in(cell).map(|_| drawn.replace(drawn.get() + 1));
        place(play, board, cell, index, page)
    };
    let figure = figure::view(&board.puzzle, &board.layout, &content)
        .attr("role", "group")
        .label(&Writer::typeset(&board.puzzle).arithmetic(page.lang));
    let stage = el("div.paper.play-stage")
        .class_if("solved", play.game.is_solved())
        .child(figure)
        .child(pad(play, board, page));
    let help = page.say(
        "Pick a letter or a box, then type its digit. The arrow keys move around, and the small circles are for carries.",
        "Choisissez une lettre ou une case, puis tapez son chiffre. Les flèches servent à se déplacer, et les petits ronds à noter les retenues.",
    );
    let side = el("div.side.play-side")
        .child(play.game.view(help, page, wrap))
        .child(strikes(play, board, page))
        .maybe((page.view != View::Embed).then(|| written_answer(play, page)));
    el("div.board.play").child(stage).child(side)
}

/// `index` is that of the cell's spot, if it is one.
fn place(
    play: &Play,
    board: &Board,
    cell: &Cell,
    index: Option<usize>,
    page: &Page,
) -> Option<Node> {
    if let (Content::Carry(slot), Some(index)) = (&cell.content, index) {
        let column = column_name(slot.place, board.puzzle.base, page.lang);
        let label = page.lang.fill("Carry in {0}", "Retenue dans {0}", &[&column]);
        let noted = slot.value(&play.attempt.carries);
        let sign = if noted > Some(0) { slot.sign } else { "" };
        let field = field(play, board, index, &label).class_if("noted", noted.is_some());
        return Some(el("span.play-carry").text(sign).child(field));
    }
    let (symbol, written) = cell.symbol(&board.puzzle)?;
    let is_lit = play.game.is_speaking() && board.layout.is_lit(cell, &play.lit);
    let place = el("span.place").class_if("lit", is_lit);
    let Some(unknown) = symbol.unknown() else { return Some(place.text(written)) };
    let (is_letter, digit) = (board.puzzle.is_letter(unknown), play.attempt.digits[unknown]);
    let name = if is_letter { written } else { &board.names[unknown] };
    let corner = el("small").text(if digit.is_some() || !is_letter { name } else { "" });
    let place = place.class_if("blank", !is_letter).child(corner);
    let Some(index) = index else { return Some(place.text(&glyph(digit?))) };
    let field =
        field(play, board, index, name).attr("placeholder", if is_letter { name } else { "" });
    Some(place.child(field))
}

fn field(play: &Play, board: &Board, index: usize, label: &str) -> Node {
    let target = board.spots[index].target;
    // Tab stops once at each letter. The arrows reach the rest.
    let is_stop = matches!(target, Target::Unknown(_)) && board.spot_of(target) == Some(index);
    let typed = move |input: &Input| {
        let before_caret = input.value.chars().nth(input.selection[0].wrapping_sub(1));
        Some(Msg::Typed(index, input.value.clone(), before_caret.or(input.value.chars().last())))
    };
    el("input")
        .attr("id", &spot_id(index))
        .label(label)
        // The pad stands in for a phone's keyboard, which would hide the puzzle.
        .attr("inputmode", "none")
        .attr("autocomplete", "off")
        .attr("tabindex", if is_stop { "0" } else { "-1" })
        .class_if("selected", board.target(play.selected) == Some(target))
        .value(play.game.get(&board.name(target)))
        .send("focusin", Msg::Select(index))
        .on("input", typed)
        .on("keydown", key)
}

fn key(input: &Input) -> Option<Msg> {
    Some(match input.key.as_str() {
        "z" if input.command => Msg::Game(Control::Undo),
        _ if input.command => return None,
        "ArrowLeft" => Msg::Move(Direction::Left),
        "ArrowRight" => Msg::Move(Direction::Right),
        "ArrowUp" => Msg::Move(Direction::Up),
        "ArrowDown" => Msg::Move(Direction::Down),
        "Backspace" | "Delete" => Msg::Press(None),
        "Enter" => Msg::Game(Control::Check),
        _ => return None,
    })
}

fn selected_unknown(play: &Play, board: &Board) -> Option<UnknownId> {
    match board.target(play.selected)? {
        Target::Unknown(unknown) => Some(unknown),
        Target::Carry(_) => None,
    }
}

/// Whether another letter has the digit.
fn is_taken(play: &Play, board: &Board, unknown: UnknownId, digit: u8) -> bool {
    let mut written = play.attempt.written.iter();
    written.any(|&(other, its)| its == digit && board.puzzle.must_differ(unknown, other))
}

/// For a finger or a mouse: a keyboard types in the fields.
fn pad(play: &Play, board: &Board, page: &Page) -> Node {
    let unknown = selected_unknown(play, board);
    let key =
        |label: &str, digit| button("button", label, Msg::Press(digit)).attr("tabindex", "-1");
    let mut pad = el("div.play-pad.no-print");
    for digit in 0..board.puzzle.base {
        let is_struck = unknown.is_some_and(|own| play.attempt.struck[own].contains(digit));
        let is_taken = unknown.is_some_and(|own| is_taken(play, board, own, digit));
        pad.push(
            key(&glyph(digit), Some(digit))
                .class_if("struck", is_struck)
                .class_if("taken", is_taken),
        );
    }
    pad.child(key("⌫", None).label(page.say("Rub out", "Effacer")))
}

fn strikes(play: &Play, board: &Board, page: &Page) -> Node {
    let (selected, mut rows) = (selected_unknown(play, board), el("tbody"));
    for (unknown, name) in board.names.iter().enumerate() {
        let is_selected = selected == Some(unknown);
        let spot = board.spot_of(Target::Unknown(unknown));
        let Some(spot) = spot.filter(|_| is_selected || board.names.len() <= MOST_ROWS) else {
            continue;
        };
        let head = button("button", name, Msg::Select(spot)).state("aria-pressed", is_selected);
        let mut row = el("tr").child(el("th").attr("scope", "row").child(head));
        for digit in 0..board.puzzle.base {
            let written = glyph(digit);
            let strike = button("button", &written, Msg::Strike(unknown, digit))
                .label(&page.lang.fill("{0} is not {1}", "{0} ne vaut pas {1}", &[name, &written]))
                .state("aria-pressed", play.attempt.struck[unknown].contains(digit))
                .attr("tabindex", if is_selected { "0" } else { "-1" })
                .class_if("taken", is_taken(play, board, unknown, digit))
                .class_if("deduced", play.attempt.digits[unknown] == Some(digit));
            row.push(el("td").child(strike));
        }
        rows.push(row);
    }
    el("details#strikes.no-print")
        .child(el("summary").text(page.say("Strike out digits", "Barrer des chiffres")))
        .child(el("div.table").child(el("table.digits").child(rows)))
}

fn written_answer(play: &Play, page: &Page) -> Node {
    let title = page.say("Check a pupil’s answer", "Vérifier la réponse d’un élève");
    let example = page.say("The calculation, in digits", "Le calcul, en chiffres");
    let field = el("textarea#answer.maths.long")
        .attr("rows", "1")
        .attr("placeholder", example)
        .label(example)
        .value(&play.answer)
        .on_input(Msg::Answer)
        .on("keydown", |input| (input.key == "Enter" && !input.shift).then_some(Msg::Judge));
    let judge = button("button#judge", page.say("Check it", "La vérifier"), Msg::Judge);
    el("details#written.no-print")
        .child(el("summary").text(title))
        .child(el("div.row").child(field).child(judge))
}
