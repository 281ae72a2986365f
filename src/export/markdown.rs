//! A worked solution in Markdown, with GitHub's tables.

use super::{
    document::{Document, Part},
    html::folded,
    sheet::Sheet,
    text::{bullet, indented},
};
use crate::{
    markup::{self, Style},
    outline::Block,
};

impl Document {
    /// With a `spoiler`, all but the puzzle is folded under those words.
    pub fn markdown(&self, spoiler: Option<&str>) -> String {
        let part = |part: &Part| match part {
            Part::Words(words) => blocks(words),
            Part::Figure(sheet) => figure(sheet),
        };
        let worked = Vec::from_iter(self.parts.iter().map(part)).join("\n");
        format!("{}\n{}", part(&self.puzzle), folded(worked, spoiler))
    }
}

/// The fence is longer than any that the puzzle could imitate.
fn figure(sheet: &Sheet) -> String {
    let text = sheet.text();
    let fence = "`".repeat(3 + text.matches('`').count());
    format!("{fence}\n{text}{fence}\n")
}

fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => format!("### {}\n", sentence(title)),
        Block::Paragraph(text) => sentence(text) + "\n",
        Block::Lines(lines) => {
            Vec::from_iter(lines.iter().map(|it| sentence(it))).join("<br>\n") + "\n"
        }
        Block::List { first_number, items } => {
            let mut list = String::new();
            for (rank, item) in items.iter().enumerate() {
                let bullet = bullet(*first_number, rank);
                list += &format!("{bullet}{}\n", sentence(&item.text));
                if !item.below.is_empty() {
                    list += &format!("\n{}\n", indented(&blocks(&item.below), bullet.len()));
                }
            }
            list.trim_end().to_owned() + "\n"
        }
        Block::Table(rows) => {
            let line = |cells: Vec<String>| format!("| {} |\n", cells.join(" | "));
            let mut lines: Vec<String> = (rows.iter())
                .map(|row| line(row.iter().map(|cell| sentence(cell)).collect()))
                .collect();
            lines.insert(1, line(vec!["---".into(); rows[0].len()]));
            lines.concat()
        }
    }
}

fn sentence(text: &str) -> String {
    let styled = |(style, piece): (Style, &str)| match (style, escaped(&markup::unmarked(piece))) {
        (Style::Finding, piece) => format!("**{piece}**"),
        (Style::Prose | Style::Maths, piece) => piece,
    };
    markup::pieces(text).into_iter().map(styled).collect()
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '<' => escaped.push_str("&lt;"),
            '&' => escaped.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '$' | '^' => {
                escaped.extend(['\\', symbol])
            }
            _ => escaped.push(symbol),
        }
    }
    escaped
}
