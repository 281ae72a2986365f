//! A worked solution as a fragment of HTML that a blog accepts: no script, frame, class or style
//! sheet. Should the `style` attributes be stripped too, the lists and the tables still read.

use super::{
    document::Document,
    sheet::{Grid, Mark, Sheet},
};
use crate::{
    markup::{self, Style},
    outline::Block,
};

const TABLE: &str = "border-collapse:collapse;width:auto;margin:0.8em 0";
const CASE_CELL: &str = "border:1px solid #999;padding:0.2em 0.6em;text-align:left";

impl Document {
    pub fn html(&self) -> String {
        let solution = self.solution.as_ref().map(figure).unwrap_or_default();
        format!("<div>\n{}{}{solution}</div>\n", figure(&self.puzzle), blocks(&self.blocks))
    }
}

fn figure(sheet: &Sheet) -> String {
    let notes = sheet.notes.iter().map(|note| format!("<p>{}</p>\n", ascii(note)));
    sheet.grids.iter().map(grid).chain(notes).collect()
}

fn grid(grid: &Grid) -> String {
    if grid.is_line {
        return format!("<p style=\"font-size:1.4em\">{}</p>\n", ascii(&grid.line()));
    }
    let cell = |mark: &Mark, is_small: bool| {
        let mut style = String::from(match grid.is_boxed {
            true => "border:2px solid;width:2.2em;height:2.2em;padding:0 0.3em;text-align:center",
            false => "border:0;padding:0 0.25em;text-align:center",
        });
        style += if mark.rule_below { ";border-bottom:2px solid" } else { "" };
        style += if mark.rule_left { ";border-left:2px solid" } else { "" };
        let text = match (ascii(&mark.text), is_small) {
            (text, _) if text.is_empty() => "&nbsp;".into(),
            (text, true) => format!("<sub>{text}</sub>"),
            (text, false) => text,
        };
        format!("<td style=\"{style}\">{text}</td>")
    };
    let rows = grid.rows.iter().map(|row| {
        let cells: String = row.marks.iter().map(|mark| cell(mark, row.is_small)).collect();
        format!("<tr>{cells}</tr>\n")
    });
    let rows: String = rows.collect();
    format!("<table style=\"{TABLE};border:0;font-size:1.4em\">\n{rows}</table>\n")
}

fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => format!("<h3>{}</h3>\n", sentence(title)),
        Block::Paragraph(text) => format!("<p>{}</p>\n", sentence(text)),
        Block::List { first_number, items } => {
            let items: String = (items.iter())
                .map(|item| format!("<li>{}{}</li>\n", sentence(&item.text), blocks(&item.below)))
                .collect();
            match first_number {
                Some(number) => format!("<ol start=\"{number}\">\n{items}</ol>\n"),
                None => format!("<ul>\n{items}</ul>\n"),
            }
        }
        Block::Table(rows) => {
            let rows = rows.iter().enumerate().map(|(rank, row)| {
                let tag = if rank == 0 { "th" } else { "td" };
                let cell = |text: &String| {
                    format!("<{tag} style=\"{CASE_CELL}\">{}</{tag}>", sentence(text))
                };
                format!("<tr>{}</tr>\n", row.iter().map(cell).collect::<String>())
            });
            format!("<table style=\"{TABLE}\">\n{}</table>\n", rows.collect::<String>())
        }
    }
}

fn sentence(text: &str) -> String {
    let styled = |(style, piece): (Style, &str)| match (style, ascii(&markup::unmarked(piece))) {
        (Style::Finding, piece) => format!("<strong>{piece}</strong>"),
        (Style::Prose | Style::Maths, piece) => piece,
    };
    markup::pieces(text).into_iter().map(styled).collect()
}

/// A fragment cannot state its encoding, so all but ASCII is written as references.
fn ascii(text: &str) -> String {
    let spelt = |symbol: char| match symbol.is_ascii() {
        true => symbol.to_string(),
        false => format!("&#{};", u32::from(symbol)),
    };
    escaped(text).chars().map(spelt).collect()
}

/// Text for an element or a quoted attribute, of HTML or of SVG.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' => escaped.push_str("&amp;"),
            '"' => escaped.push_str("&quot;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            // XML has no way to write these.
            ..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}
