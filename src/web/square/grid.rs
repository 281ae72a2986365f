//! Draws a square: as a picture, or with a field in each cell.

use crate::{
    explanation,
    fraction::footprint,
    markup::{Mention, with_numbers_tied},
    square::{
        notation::{self, Draft},
        puzzle::{Line, Slot, Square},
        scene::Scene,
    },
    text::square_page as text,
    web::{
        app::Msg,
        node::{Input, Node, el, stacked, with_signs_tied},
        page::{Page, Pointed},
        pasting,
    },
};

/// Totals are written beside the lines only if they are all this short.
const LONGEST_TOTAL: usize = 7;

/// What the user does in a field.
pub enum Touch {
    Type(Slot, String),
    Paste(Slot, String),
    /// Pastes a whole problem, which is meant for the page and not for this cell.
    Bring(String),
    Undo,
    Redo,
    /// Asks for the focus to go to this cell.
    Move(Slot),
    /// The focus has come to this cell.
    Enter(Slot),
}

pub struct Fields<'a> {
    /// What each field holds.
    pub typed: &'a [String],
    pub open: &'a [bool],
    /// The one cell whose text is not selected when it is given the focus.
    pub caret_in: Option<Slot>,
    /// A pad stands in for a phone's keyboard, which would hide the grid.
    pub has_pad: bool,
    pub send: fn(Touch) -> Option<Msg>,
}

/// A grid to look at.
pub fn picture(scene: &Scene) -> Node {
    draw(el("div.square"), scene, |_, node| node)
        .attr("role", "img")
        .label(&notation::grid(&scene.cells))
}

/// `#grid` and its totals. What is typed shows while a field has the focus, and else the scene's cell.
pub fn board(scene: &Scene, fields: &Fields, page: &Page) -> Node {
    let (side, send, pointed) = (scene.side(), fields.send, pointed_cells(page));
    let fill = |cell: Slot, node: Node| {
        let is_open = fields.open.get(cell) == Some(&true);
        let typed = if is_open { &fields.typed[cell] } else { &scene.cells[cell] };
        let mut field = el("input")
            .attr("id", &id(cell))
            .label(&text::cell_label(page.lang, cell / side + 1, cell % side + 1))
            .value(typed)
            .attr("placeholder", &scene.cells[cell])
            .attr("inputmode", if fields.has_pad { "none" } else { "text" })
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off")
            .state("spellcheck", false)
            .state("aria-invalid", scene.clashing.contains(&cell))
            .flag("data-selects", fields.caret_in != Some(cell))
            .flag("readonly", !is_open)
            .attr("tabindex", if is_open { "0" } else { "-1" })
            .on("keydown", move |input| send(key_press(side, cell, input)?));
        if is_open {
            field = field
                .on("focusin", move |_| send(Touch::Enter(cell)))
                .on("input", move |input| send(Touch::Type(cell, input.value.clone())))
                .on("paste", move |input| {
                    if pasting::is_for_the_page(&input.pasted) {
                        return send(Touch::Bring(input.pasted.clone()));
                    }
                    Draft::is_block(&input.pasted)
                        .then(|| send(Touch::Paste(cell, input.pasted.clone())))?
                });
        }
        node.class_if("typed", !typed.is_empty())
            .class_if("pointed", pointed.contains(&cell))
            .child(field)
    };
    let grid = draw(el("div#grid.square"), scene, fill)
        .attr("role", "group")
        .label(text::magic_square(page.lang));
    let source = |(sign, source): &(String, Scene)| {
        el("figure").child(el("figcaption").text(sign)).child(picture(source))
    };
    el("div.square-board")
        .class_if("has-sources", !scene.sources.is_empty())
        .child(el("div.square-sources").children(scene.sources.iter().map(source)))
        .child(sized(el("div.square-frame"), side).child(grid).children(totals(scene)))
}

fn pointed_cells(page: &Page) -> Vec<Slot> {
    match page.pointed {
        Some(Pointed::Mention(Mention::Unknown(cell))) => vec![cell],
        Some(Pointed::Step(index)) => match page.steps.step(index).map(|step| &step.scene) {
            Some(explanation::Scene::Square(scene)) => scene.found.clone(),
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// The line under the grid: what else is known, and what the pencil means.
pub fn facts(scene: &Scene, page: &Page) -> Node {
    el("p.square-facts")
        .children(scene.facts.iter().map(|fact| el("span").children(stacked(fact))))
        .maybe(scene.legend(page.lang).map(|legend| el("span.supposed").text(legend)))
}

/// Tells the style sheet how many cells make a side.
pub fn sized(node: Node, side: usize) -> Node {
    node.attr("style", &format!("--side:{side}"))
}

pub fn id(cell: Slot) -> String {
    format!("cell-{cell}")
}

/// Left and right first go through the text of the field.
fn key_press(side: usize, cell: Slot, input: &Input) -> Option<Touch> {
    let [start, end] = input.selection;
    let next = match input.key.as_str() {
        "z" if input.command && !input.shift => return Some(Touch::Undo),
        "z" | "Z" | "y" if input.command => return Some(Touch::Redo),
        _ if input.shift || input.command => None,
        "ArrowUp" => cell.checked_sub(side),
        "ArrowDown" => Some(cell + side),
        "ArrowLeft" if start == 0 => cell.checked_sub(1),
        "ArrowRight" if end >= input.value.encode_utf16().count() => Some(cell + 1),
        "Enter" => Some(cell + 1),
        _ => None,
    };
    next.filter(|&next| next < side * side).map(Touch::Move)
}

fn draw(grid: Node, scene: &Scene, finish: impl Fn(Slot, Node) -> Node) -> Node {
    let side = scene.side();
    // Cells share one size of type, unless one is far longer than most can be.
    let length = |text: &String| {
        let text = footprint(text);
        text.chars().filter(|&mark| mark != ' ').count() + text.matches(' ').count() / 2
    };
    let usual = scene.cells.iter().map(length).filter(|&length| length < 7).max().unwrap_or(0);
    let mut grid = sized(grid, side).attr("translate", "no");
    for (cell, text) in scene.cells.iter().enumerate() {
        let origin = match () {
            () if scene.given.contains(&cell) => "given",
            () if scene.pencilled.contains(&cell) => "supposed",
            () => "deduced",
        };
        let size = [3, 4, 6, 9, 18].iter().filter(|&&most| length(text).max(usual) > most).count();
        let note = scene.notes.iter().find(|note| note.0 == cell);
        let [longest, typed] = [&footprint(text), text].map(|it| longest_number(it));
        let shown = el("span").children(stacked(&if size > 2 {
            with_signs_tied(text)
        } else {
            text.clone()
        }));
        let node = el("div.square-cell")
            .number("data-size", size)
            .attr("style", &format!("--longest:{longest};--typed:{typed}"))
            .class_if("noted-above", note.is_some_and(|it| it.1.chars().count() > 1))
            .class_if("lit", scene.lit.contains(&cell))
            .class_if("found", scene.found.contains(&cell))
            .class_if("clash", scene.clashing.contains(&cell))
            .child(el("span").class(origin).state("aria-hidden", true).child(shown))
            .maybe(note.map(|note| corner(&note.1)));
        grid = grid.child(finish(cell, node)).text(" ");
    }
    let stroke = |&line: &Line| {
        let cells = Square::empty(side).line(line);
        let point = |cell: Slot| format!("{}.5 {}.5", cell % side, cell / side);
        el("path").attr("d", &format!("M{}L{}", point(cells[0]), point(cells[side - 1])))
    };
    let strokes = el("svg")
        .attr("viewBox", &format!("0 0 {side} {side}"))
        .attr("preserveAspectRatio", "none")
        .state("aria-hidden", true)
        .children(scene.lines.iter().map(stroke))
        .children(scene.failing_lines.iter().map(|line| stroke(line).class("failing")));
    grid.child(strokes)
}

/// In characters. Past a dozen, a number is broken rather than made too small to read.
fn longest_number(text: &str) -> usize {
    text.split(' ').map(|it| it.chars().count()).max().unwrap_or(0).clamp(1, 12)
}

/// Its type shrinks to fit the cell, on two lines if it is long.
fn corner(text: &str) -> Node {
    const LONGEST_LINE: usize = 9;
    let length = text.chars().count();
    let line = if length > LONGEST_LINE { length / 2 + 2 } else { length };
    el("small").attr("style", &format!("--length:{line}")).state("aria-hidden", true).text(text)
}

/// The total of each line at its end. Those of failing lines stand out.
fn totals(scene: &Scene) -> Vec<Node> {
    let side = scene.side();
    let longest =
        scene.totals.iter().map(|total| footprint(total).chars().count()).max().unwrap_or(0);
    let margin = |(group, totals): (usize, &[String])| {
        let total = |(place, total): (usize, &String)| {
            el("span")
                .class_if("wrong", scene.failing_lines.contains(&(group * side + place)))
                .children(stacked(&with_numbers_tied(total).replace(' ', "")))
        };
        el("div.totals")
            .class(["rows", "columns", "diagonals"][group])
            .class_if("long", longest > 3)
            .state("aria-hidden", true)
            .children(totals.iter().enumerate().map(total))
    };
    scene.totals.chunks(side).enumerate().filter(|_| longest <= LONGEST_TOTAL).map(margin).collect()
}
