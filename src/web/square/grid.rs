//! Draws a square: as a picture, or with a field in each cell.

use crate::{
    square::{
        notation::{self, Draft},
        puzzle::Square,
        scene::Scene,
    },
    web::{
        app::Msg,
        node::{Input, Node, el},
        page::Page,
    },
};

/// A line's total is written beside it only if it is this short.
const LONGEST_TOTAL: usize = 4;

/// What the user does in a field.
pub enum Touch {
    Type(usize, String),
    Paste(usize, String),
    /// Asks for the focus to go to this id.
    Move(String),
}

pub struct Fields<'a> {
    /// What each field holds.
    pub typed: &'a [String],
    /// The small note in a cell's corner, such as the `?` that its number answers.
    pub tags: Vec<String>,
    pub is_open: &'a dyn Fn(usize) -> bool,
    pub faulty: &'a [u32],
    pub send: fn(Touch) -> Option<Msg>,
}

/// A grid to look at.
pub fn picture(scene: &Scene) -> Node {
    let grid = draw(el("div.square"), scene, &|_, node| node);
    grid.attr("role", "img").label(&notation::grid(&scene.cells))
}

/// `#grid`. What is typed shows while a field has the focus, and else the cell of `scene`.
pub fn form(scene: &Scene, fields: &Fields, page: &Page) -> Node {
    let side = scene.cells.len().isqrt();
    let fill = |cell: usize, node: Node| {
        let (row, column) = ((cell / side + 1).to_string(), (cell % side + 1).to_string());
        let (is_open, is_faulty, send) =
            ((fields.is_open)(cell), fields.faulty.contains(&(cell as u32)), fields.send);
        let mut field = el("input")
            .attr("id", &id(cell))
            .label(&page.lang.fill(
                "Row {0}, column {1}",
                "Ligne {0}, colonne {1}",
                &[&row, &column],
            ))
            .value(&fields.typed[cell])
            .attr("placeholder", &scene.cells[cell])
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off")
            .state("spellcheck", false)
            .state("aria-invalid", is_faulty)
            .flag("readonly", !is_open)
            .attr("tabindex", if is_open { "0" } else { "-1" })
            .on("keydown", move |input| send(Touch::Move(id(neighbour(side, cell, input)?))));
        if is_open {
            field = field
                .on("input", move |input| send(Touch::Type(cell, input.value.clone())))
                .on("paste", move |input| {
                    Draft::is_block(&input.pasted)
                        .then(|| send(Touch::Paste(cell, input.pasted.clone())))?
                });
        }
        node.class_if("faulty", is_faulty)
            .class_if("typed", !fields.typed[cell].is_empty())
            .child(el("small").state("aria-hidden", true).text(&fields.tags[cell]))
            .child(field)
    };
    draw(el("div#grid.square"), scene, &fill)
        .attr("role", "group")
        .label(page.say("Magic square", "Carré magique"))
}

/// Tells the style sheet how many cells make a side.
pub fn sized(node: Node, side: usize) -> Node {
    node.attr("style", &(String::from("--side:") + &side.to_string()))
}

fn id(cell: usize) -> String {
    String::from("cell-") + &cell.to_string()
}

/// The cell that a key leads to. Left and right first go through the text of the field.
fn neighbour(side: usize, cell: usize, input: &Input) -> Option<usize> {
    let [start, end] = input.selection;
    let next = match input.key.as_str() {
        _ if input.shift || input.command => None,
        "ArrowUp" => cell.checked_sub(side),
        "ArrowDown" => Some(cell + side),
        "ArrowLeft" if start == 0 => cell.checked_sub(1),
        "ArrowRight" if end >= input.value.encode_utf16().count() => Some(cell + 1),
        "Enter" => Some(cell + 1),
        _ => None,
    };
    next.filter(|&next| next < side * side)
}

fn draw(grid: Node, scene: &Scene, finish: &dyn Fn(usize, Node) -> Node) -> Node {
    let side = scene.cells.len().isqrt();
    // Cells share one size of type, unless one is far longer than most can be.
    let length = |text: &String| {
        text.chars().filter(|&mark| mark != ' ').count() + text.matches(' ').count() / 2
    };
    let usual = scene.cells.iter().map(length).filter(|&length| length < 10).max().unwrap_or(0);
    let mut grid = sized(grid, side).number("data-side", side);
    for (cell, text) in scene.cells.iter().enumerate() {
        let has = |cells: &[u32]| cells.contains(&(cell as u32));
        let origin = match () {
            () if has(&scene.given) => "given",
            () if has(&scene.chosen) => "supposed",
            () => "deduced",
        };
        let size = [3, 4, 6, 9, 18].iter().filter(|&&most| length(text).max(usual) > most).count();
        let node = el("div.square-cell")
            .number("data-size", size)
            .class_if("lit", has(&scene.lit))
            .class_if("found", has(&scene.found))
            .child(el("span").class(origin).state("aria-hidden", true).text(text));
        grid = grid.child(finish(cell, node)).text(" ");
    }
    let mut strokes =
        el("svg").attr("viewBox", &["0 0", &side.to_string(), &side.to_string()].join(" "));
    for &line in &scene.lines {
        let cells = Square::empty(side).line(line as usize);
        let point = |cell: usize| {
            [&(cell % side).to_string(), ".5 ", &(cell / side).to_string(), ".5"].concat()
        };
        strokes.push(
            el("path").attr("d", &["M", &point(cells[0]), "L", &point(cells[side - 1])].concat()),
        );
    }
    grid.child(strokes.state("aria-hidden", true))
}

/// A grid with the total of each line at its end. Those of the `failing` lines stand out.
pub fn with_totals(grid: Node, side: usize, totals: &[String], failing: &[u32]) -> Node {
    let fits = totals.iter().all(|total| total.chars().count() <= LONGEST_TOTAL);
    let mut frame = sized(el("div.square-frame"), side).child(grid);
    for (group, totals) in totals.chunks(side).enumerate().filter(|_| fits) {
        let total = |(place, total): (usize, &String)| {
            el("span")
                .class_if("wrong", failing.contains(&((group * side + place) as u32)))
                .text(total)
        };
        let margin = el("div.totals")
            .class(["rows", "columns", "diagonals"][group])
            .state("aria-hidden", true);
        frame.push(margin.children(totals.iter().enumerate().map(total)));
    }
    frame
}
