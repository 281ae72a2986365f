//! Reasoning that is only read, as in a hint or a printed key.

use crate::{
    outline::{Block, runs_on},
    web::node::{Node, el},
};

pub fn view(blocks: &[Block]) -> Node {
    el("div.written").children(blocks.iter().map(block))
}

/// One calculation, a line at a time.
pub fn lines(lines: &[String]) -> Node {
    el("div.calculation")
        .class_if("runs-on", runs_on(lines))
        .children(lines.iter().map(|line| el("p").markup(line)))
}

fn block(block: &Block) -> Node {
    match block {
        Block::Heading(title) => el("p.written-title").markup(title),
        Block::Paragraph(text) => el("p").markup(text),
        Block::Lines(all) => lines(all),
        Block::List { first_number, items } => {
            let list =
                first_number.map_or_else(|| el("ul"), |first| el("ol").number("start", first));
            list.children(items.iter().map(|item| {
                el("li").markup(&item.text).children(item.below.iter().map(self::block))
            }))
        }
        Block::Table(rows) => {
            let cell = |text: &String, is_head: bool| match is_head && !text.is_empty() {
                true => el("th").attr("scope", "col").markup(text),
                false => el("td").markup(text),
            };
            let row = |cells: &Vec<String>, is_head| {
                // Where there is no room for columns, a cell starts with its head.
                let cells = cells.iter().zip(&rows[0]);
                el("tr")
                    .children(cells.map(|(text, head)| cell(text, is_head).attr("data-head", head)))
            };
            let head = el("thead").child(row(&rows[0], true));
            let body = el("tbody").children(rows[1..].iter().map(|cells| row(cells, false)));
            el("table").child(head).child(body)
        }
    }
}
