//! The figure with a field on each letter, the pad of digits, and the table of strikes.

use std::cell::Cell as Counter;

use super::{
    Msg, Play,
    board::{Board, Direction, Target},
    game::{Control, is_undo, languages},
    hinting::{FOUND, REWRITTEN},
};
use crate::{
    cryptarithm::{
        layout::{Cell, Content},
        notation::{Writer, digit_glyph},
        puzzle::UnknownId,
        words::{steps::column_name, terms::terms},
    },
    text::play as text,
    web::{
        card::Card,
        figure,
        node::{Input, Node, button, el, nothing},
        page::{Page, View},
        rules,
    },
};

/// Past this many unknowns, the table has a row for the selected one alone.
const MOST_ROWS: usize = 12;

pub fn spot_id(index: usize) -> String {
    format!("spot-{index}")
}

pub fn unplayable(page: &Page) -> Node {
    el("p.note").text(text::too_long(page.lang))
}

pub fn view(play: &Play, board: &Board, page: &Page) -> Node {
    let drawn = Counter::new(0);
    let content = |cell: &Cell| {
        let index = board.target_in(cell).map(|_| drawn.replace(drawn.get() + 1));
        place(play, board, cell, index, page)
    };
    let figure = figure::view(
        &board.puzzle,
        &board.layout,
        &terms(&page.problem.as_posed(&board.puzzle), page.lang),
        &content,
    )
    .attr("role", "group")
    .label(&Writer::typeset(&board.puzzle).arithmetic(page.lang));
    let tools =
        [relations(play, page), (!play.game.is_solved()).then(|| strikes(play, board, page))];
    let tools = tools.map(|tool| tool.unwrap_or_else(nothing));
    // Only a page with a puzzle box states the rules above the card.
    let rules = (page.view != View::Full || page.is_for_a_child())
        .then(|| rules::of_cryptarithm(page, rules::Blank::Box));
    let has_carries = board.spots.iter().any(|it| matches!(it.target, Target::Carry(_)));
    let help = rules.as_deref().into_iter().chain([text::help(page.lang)]);
    let help = Vec::from_iter(help.chain(has_carries.then(|| text::about_carries(page.lang))));
    let has_box = page.problem.as_posed(&board.puzzle).has_question();
    let card = play.game.card(&help.join(" "), has_box, tools.into(), page);
    let radix = board.radix(play.selected);
    // Safari gives a clicked button no focus, and leaves it to this element.
    el("div.play")
        .class_if("solved", play.game.is_solved())
        .attr("tabindex", "-1")
        .on("keydown", move |input| stray_key(input, radix))
        .child(Card { board: figure, under: pad(play, board, page), ..card }.view())
}

fn relations(play: &Play, page: &Page) -> Option<Node> {
    let kept = |name| {
        languages::in_one(play.game.get(name), page.lang).split('\t').filter(|it| !it.is_empty())
    };
    let rewritten = kept(REWRITTEN).map(|it| el("span").markup(it));
    let all = Vec::from_iter(rewritten.chain(kept(FOUND).map(|it| el("span.maths").text(it))));
    play.game.found_so_far(all, page.lang)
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
        let decimals = board.puzzle.words[slot.result].decimals;
        let column = column_name(slot.place, decimals, board.puzzle.base, page.lang);
        let label = text::carry_in(page.lang, &column);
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
    let corner = figure::corner(if digit.is_some() { name } else { "" });
    let place = place.class_if("blank", !is_letter).child(corner);
    let Some(index) = index else { return Some(place.text(&digit_glyph(digit?).to_string())) };
    let field = field(play, board, index, name).attr("placeholder", name);
    Some(place.child(field))
}

fn field(play: &Play, board: &Board, index: usize, label: &str) -> Node {
    let target = board.spots[index].target;
    // Tab stops once at each letter. The arrows reach the rest.
    let is_stop = matches!(target, Target::Unknown(_)) && board.spot_of(target) == Some(index);
    let typed = move |input: &Input| {
        let before_caret = input.value.chars().nth(input.selection[0].wrapping_sub(1));
        let typed = before_caret.or(input.value.chars().last());
        Some(typed.map_or(Msg::Press(None), |typed| Msg::Typed(Some(index), typed)))
    };
    el("input")
        .attr("id", &spot_id(index))
        .label(label)
        // The pad stands in for a phone's keyboard, which would hide the puzzle.
        .attr("inputmode", "none")
        .attr("autocomplete", "off")
        .attr("tabindex", if is_stop { "0" } else { "-1" })
        .class_if(
            "selected",
            board.target(play.selected) == Some(target) && !play.game.is_answering,
        )
        .class_if("pencilled", play.game.is_pencilled(&board.name(target)))
        .value(play.game.get(&board.name(target)))
        .send("focusin", Msg::Select(index))
        .on("input", typed)
        .on("keydown", key)
}

fn key(input: &Input) -> Option<Msg> {
    Some(match input.key.as_str() {
        _ if is_undo(input) => Msg::Game(Control::Undo),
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

/// With the focus on a button, as it is after Hint or the pad, keys still reach the selected spot.
fn stray_key(input: &Input, radix: u8) -> Option<Msg> {
    let digit = input.key.parse::<char>().ok().filter(|typed| typed.is_digit(radix.into()));
    match digit {
        _ if ["INPUT", "TEXTAREA"].contains(&&input.tag[..]) => None,
        Some(typed) if !input.command => Some(Msg::Typed(None, typed)),
        _ => {
            key(input).filter(|message| matches!(message, Msg::Press(_) | Msg::Game(Control::Undo)))
        }
    }
}

fn selected_unknown(play: &Play, board: &Board) -> Option<UnknownId> {
    match board.target(play.selected)? {
        Target::Unknown(unknown) => Some(unknown),
        Target::Carry(_) => None,
    }
}

/// For a finger or a mouse: a keyboard types in the fields.
fn pad(play: &Play, board: &Board, page: &Page) -> Node {
    let unknown = selected_unknown(play, board);
    let key =
        |label: &str, digit| button("button", label, Msg::Press(digit)).attr("tabindex", "-1");
    let keys = format!("--keys:{}", board.puzzle.base + 1);
    let mut pad = el("div.play-pad.no-print").attr("style", &keys);
    for digit in 0..board.puzzle.base {
        let is_struck = unknown.is_some_and(|own| play.attempt.struck[own].contains(digit));
        let is_taken =
            unknown.is_some_and(|own| play.attempt.taken(&board.puzzle, own).contains(digit));
        pad.push(
            key(&digit_glyph(digit).to_string(), Some(digit))
                .class_if("struck", is_struck)
                .class_if("taken", is_taken),
        );
    }
    pad.child(key("⌫", None).label(text::rub_out(page.lang)))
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
        let taken = play.attempt.taken(&board.puzzle, unknown);
        let mut row = el("tr").child(el("th").attr("scope", "row").child(head));
        for digit in 0..board.puzzle.base {
            let written = digit_glyph(digit);
            let strike = button("button", &written.to_string(), Msg::Strike(unknown, digit))
                .label(&text::is_not(page.lang, name, written))
                .state("aria-pressed", play.attempt.struck[unknown].contains(digit))
                .attr("tabindex", if is_selected { "0" } else { "-1" })
                .class_if("taken", taken.contains(digit))
                .class_if("deduced", play.attempt.digits[unknown] == Some(digit));
            row.push(el("td").child(strike));
        }
        rows.push(row);
    }
    el("details#strikes.no-print")
        .child(el("summary").text(text::strike_out_digits(page.lang)))
        .child(el("div.table").child(el("table.digits").child(rows)))
}
