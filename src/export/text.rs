//! A sheet or a worked solution in a fixed-width font.

use super::{
    document::{Document, Part},
    sheet::{Grid, Sheet, pencilled, width},
};
use crate::{markup::plain, outline::Block};

/// In characters. A terminal or an editor would wrap a wider table, and so mix its columns.
const WIDEST_TABLE: usize = 100;

impl Document {
    pub fn text(&self) -> String {
        let parts = [&self.puzzle].into_iter().chain(&self.parts).flat_map(|part| match part {
            Part::Words(blocks) => paragraphs(blocks),
            Part::Figure(sheet) => vec![sheet.text()],
        });
        Vec::from_iter(parts).join("\n")
    }
}

/// No empty line follows a heading.
fn paragraphs(blocks: &[Block]) -> Vec<String> {
    let joined = blocks.chunk_by(|above, _| matches!(above, Block::Heading(_)));
    joined.map(|blocks| blocks.iter().map(block).collect()).collect()
}

fn block(each: &Block) -> String {
    match each {
        Block::Heading(title) => {
            let title = plain(title);
            format!("{title}\n{}\n", "─".repeat(width(&title)))
        }
        Block::Paragraph(text) => plain(text) + "\n",
        Block::Lines(lines) => lines.iter().map(|line| format!("  {}\n", plain(line))).collect(),
        Block::List { first_number, items } => {
            let items = items.iter().enumerate().map(|(rank, item)| {
                let bullet = bullet(*first_number, rank);
                let below: String = item.below.iter().map(block).collect();
                format!("{bullet}{}\n{}", plain(&item.text), indented(&below, bullet.len()))
            });
            items.collect()
        }
        Block::Table(rows) => cases(rows),
    }
}

/// What starts an item of a list, in plain text and in Markdown.
pub(super) fn bullet(first_number: Option<usize>, rank: usize) -> String {
    first_number.map_or("- ".into(), |first| format!("{}. ", first + rank))
}

pub(super) fn indented(text: &str, by: usize) -> String {
    text.lines().map(|line| format!("{:by$}{line}", "").trim_end().to_owned() + "\n").collect()
}

fn cases(rows: &[Vec<String>]) -> String {
    let widest = |column: usize| rows.iter().map(|row| width(&plain(&row[column]))).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(widest).collect();
    if widths.iter().map(|room| room + 3).sum::<usize>() > WIDEST_TABLE {
        return rows[1..].iter().map(|row| stacked(&rows[0], row)).collect();
    }
    let line = |row: &Vec<String>| {
        let cells = row.iter().map(|cell| plain(cell)).zip(&widths);
        let cells = cells.map(|(cell, room)| format!("{cell}{}", " ".repeat(room - width(&cell))));
        cells.collect::<Vec<_>>().join(" │ ") + "\n"
    };
    let mut lines: Vec<String> = rows.iter().map(line).collect();
    let rule: Vec<String> = widths.iter().map(|&room| "─".repeat(room)).collect();
    lines.insert(1, rule.join("─┼─") + "\n");
    lines.concat()
}

/// A row of a table as an item of a list: a line for each cell, after its head.
fn stacked(head: &[String], row: &[String]) -> String {
    // As on the page, arrows bring in what follows: "Then" cannot go before "tens: …", nor "So" before "but".
    let titles =
        head.iter().enumerate().map(|(rank, it)| if matches!(rank, 1 | 2) { "→" } else { it });
    let cells = titles.zip(row).filter(|(_, cell)| !cell.is_empty());
    let said = cells.map(|(title, cell)| match title.is_empty() {
        true => format!(" {}", plain(cell)),
        false => format!("\n  {} {}", plain(title), plain(cell)),
    });
    format!("- {}\n", String::from_iter(said).trim_start())
}

impl Sheet {
    /// Lines that each end with a line break.
    pub fn text(&self) -> String {
        let mut parts: Vec<String> = self.grids.iter().map(grid).collect();
        let legend = self.legend.as_deref().map(pencilled);
        let notes = String::from_iter(legend.iter().chain(&self.notes).map(|it| format!("{it}\n")));
        parts.extend(Some(notes).filter(|it| !it.is_empty()));
        parts.join("\n")
    }
}

fn grid(grid: &Grid) -> String {
    if grid.is_line {
        return grid.line() + "\n";
    }
    if grid.is_boxed { boxed(grid) } else { columns(grid) }
}

fn padded(text: &str, room: usize) -> String {
    " ".repeat(room.saturating_sub(width(text))) + text
}

fn columns(grid: &Grid) -> String {
    let widths = grid.widths(|mark| width(&mark.in_plain_text()));
    let mut text = String::new();
    for (index, row) in grid.rows.iter().enumerate() {
        let (mut line, mut rule) = (String::new(), String::new());
        for (column, (mark, &room)) in row.marks.iter().zip(&widths).enumerate() {
            let below = grid.rows.get(index + 1).and_then(|next| next.marks.get(column));
            let has_bar = grid.rows.iter().any(|row| row.marks[column].rule_left);
            let continues = column > 0 && row.marks[column - 1].rule_below;
            let joint =
                match (mark.rule_left, below.is_some_and(|below| below.rule_left), mark.rule_below)
                {
                    (true, _, true) => [" ", "├", "─"],
                    (true, _, false) => [" ", "│", " "],
                    (false, true, true) => [" ", "┌", "─"],
                    (false, _, true) if continues => ["─"; 3],
                    _ => [" "; 3],
                };
            line.push_str(if mark.rule_left {
                " │ "
            } else if has_bar {
                "   "
            } else {
                " "
            });
            rule.push_str(&joint[if has_bar { 0 } else { 2 }..].concat());
            line.push_str(&padded(&mark.text, room));
            rule.push_str(&if mark.rule_below { "─" } else { " " }.repeat(room));
        }
        text.push_str(line.trim_end());
        text.push('\n');
        if rule.contains('─') {
            text.push_str(rule.trim_end());
            text.push('\n');
        }
    }
    text
}

fn boxed(grid: &Grid) -> String {
    let widths = grid.widths(|mark| width(&mark.in_plain_text()));
    let border = |[left, middle, right]: [&str; 3]| {
        let spans: Vec<String> = widths.iter().map(|room| "─".repeat(room + 2)).collect();
        format!("{left}{}{right}\n", spans.join(middle))
    };
    let mut text = String::new();
    for (index, row) in grid.rows.iter().enumerate() {
        text.push_str(&border(if index == 0 {
            ["┌", "┬", "┐"]
        } else {
            ["├", "┼", "┤"]
        }));
        for (mark, &room) in row.marks.iter().zip(&widths) {
            text += &format!("│ {} ", padded(&mark.in_plain_text(), room));
        }
        text.push_str("│\n");
    }
    text + &border(["└", "┴", "┘"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_too_wide_for_a_terminal_is_a_list() {
        let written = |outcome: &str| {
            let rows = [["If", "Then", "So", ""], ["`A = 1`", "", outcome, "✗"]];
            cases(&rows.map(|row| Vec::from(row.map(String::from))))
        };
        assert_eq!(written("no").lines().last(), Some("A = 1 │      │ no │ ✗"));
        let long = "x".repeat(WIDEST_TABLE);
        assert_eq!(written(&long), format!("- If A = 1\n  → {long} ✗\n"));
    }
}
