//! A worked solution as a fragment of HTML that a blog accepts: no script, frame, class or style
//! sheet. Should the `style` attributes be stripped too, the lists and the tables still read.

use super::{
    document::{Document, Part, is_unbroken},
    sheet::{Grid, Mark, Sheet, width},
};
use crate::{
    fraction::{self, Run},
    markup::{self, Style},
    outline::Block,
};

const TABLE: &str = "border-collapse:collapse;width:auto;margin:0.8em 0";
const LIST: &str = "padding-left:1.5em";
const LINES: &str = "margin:0.3em 0 0.3em 1em";
/// As on the page, these are all inline, so that a fraction is copied and read out as `5/8`.
const FRACTION: &str = "display:inline-block;width:min-content;margin:0.1em;vertical-align:middle;\
    text-align:center;white-space:normal;font-size:0.85em;line-height:1.1";
const FRACTION_SIDE: &str = "display:inline-block;min-width:100%;white-space:nowrap";
const SLASH: &str = "display:inline-block;width:0;opacity:0";
/// In characters. A longer expression wraps in its cell.
const WIDEST_CELL: usize = 7;
const CASE_CELL: &str = "border:1px solid #999;padding:0.2em 0.35em;text-align:left";

impl Document {
    /// With a `spoiler`, all but the puzzle is folded under those words.
    pub fn html(&self, spoiler: Option<&str>) -> String {
        let part = |part: &Part| match part {
            Part::Words(words) => blocks(words),
            Part::Figure(sheet) => figure(sheet),
        };
        let worked = folded(self.parts.iter().map(part).collect(), spoiler);
        format!("<div>\n{}{worked}</div>\n", part(&self.puzzle))
    }
}

/// Markdown takes it too, thanks to the empty lines.
pub(super) fn folded(content: String, spoiler: Option<&str>) -> String {
    let Some(summary) = spoiler.map(ascii) else { return content };
    format!("<details>\n<summary>{summary}</summary>\n\n{content}\n</details>\n")
}

fn figure(sheet: &Sheet) -> String {
    let notes = sheet.notes.iter().map(|note| format!("<p>{}</p>\n", ascii(note)));
    let legend = sheet.legend.iter().map(|it| format!("<p>{}</p>\n", pencilled(&ascii(it))));
    sheet.grids.iter().map(grid).chain(legend).chain(notes).collect()
}

fn pencilled(text: &str) -> String {
    format!("<em style=\"opacity:0.7\">{text}</em>")
}

fn grid(grid: &Grid) -> String {
    if grid.is_line {
        return format!("<p style=\"font-size:1.4em\">{}</p>\n", ascii(&grid.line()));
    }
    let cell = |mark: &Mark, is_small: bool| {
        let mut style = String::from(match grid.is_boxed {
            true => {
                "border:2px solid;min-width:2.2em;height:2.2em;padding:0 0.3em;text-align:center"
            }
            false => "border:0;padding:0 0.25em;text-align:center",
        });
        style += if mark.rule_below { ";border-bottom:2px solid" } else { "" };
        style += if mark.rule_left { ";border-left:2px solid" } else { "" };
        let text = match (stacked(&mark.text, ascii), is_small) {
            (text, _) if text.is_empty() => "&nbsp;".into(),
            (text, true) => format!("<sub>{text}</sub>"),
            (text, false) if mark.is_pencilled => pencilled(&text),
            (text, false) => text,
        };
        let corner = match ascii(&mark.corner) {
            corner if corner.is_empty() => corner,
            corner => {
                format!("<small style=\"font-size:0.55em;white-space:nowrap\">{corner}</small><br>")
            }
        };
        format!("<td style=\"{style}\">{corner}{text}</td>")
    };
    let rows = grid.rows.iter().map(|row| {
        let cells: String = row.marks.iter().map(|mark| cell(mark, row.is_small)).collect();
        format!("<tr>{cells}</tr>\n")
    });
    let rows: String = rows.collect();
    // On a phone, the type shrinks until the board takes three quarters of the width.
    let (least, margins) = if grid.is_boxed { (22, 8) } else { (0, 5) };
    let widths =
        grid.widths(|mark| width(&fraction::footprint(&mark.text)).min(WIDEST_CELL)).into_iter();
    let tenths_of_em: usize = widths.map(|it| (7 * it).max(least) + margins).sum();
    let size = format!("font-size:1.4em;font-size:min(1.4em,750vw/{tenths_of_em})");
    format!("<table style=\"{TABLE};border:0;{size}\">\n{rows}</table>\n")
}

fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(title) => format!("<h3>{}</h3>\n", sentence(title)),
        Block::Paragraph(text) => format!("<p>{}</p>\n", sentence(text)),
        Block::Lines(lines) => {
            let lines = Vec::from_iter(lines.iter().map(|line| sentence(line)));
            format!("<p style=\"{LINES}\">{}</p>\n", lines.join("<br>"))
        }
        Block::List { first_number, items } => {
            let items: String = (items.iter())
                .map(|item| format!("<li>{}{}</li>\n", sentence(&item.text), blocks(&item.below)))
                .collect();
            match first_number {
                Some(number) => format!("<ol start=\"{number}\" style=\"{LIST}\">\n{items}</ol>\n"),
                None => format!("<ul style=\"{LIST}\">\n{items}</ul>\n"),
            }
        }
        Block::Table(rows) => cases(rows),
    }
}

/// A blog's column may be a phone's, so the ✓ or ✗ joins the outcome, and the type is a little smaller.
fn cases(rows: &[Vec<String>]) -> String {
    let row = |(rank, row): (usize, &Vec<String>)| {
        let tag = if rank == 0 { "th" } else { "td" };
        let mut cells = Vec::from_iter(row.iter().map(|text| sentence(text)));
        if let (Some(mark), Some(outcome)) =
            (cells.pop().filter(|it| !it.is_empty()), cells.last_mut())
        {
            *outcome += &format!("&nbsp;{mark}");
        }
        let cell = |text: &String| format!("<{tag} style=\"{CASE_CELL}\">{text}</{tag}>");
        format!("<tr>{}</tr>\n", cells.iter().map(cell).collect::<String>())
    };
    let rows: String = rows.iter().enumerate().map(row).collect();
    format!(
        "<table style=\"{TABLE};font-size:0.9em;font-size:min(0.9em,3.6vw)\">\n{rows}</table>\n"
    )
}

fn sentence(text: &str) -> String {
    let styled = |(style, piece): (Style, &str)| {
        let piece = markup::with_numbers_tied(&markup::unmarked(piece));
        let is_tied = is_unbroken(style, &piece);
        let piece =
            stacked(&piece, |it| ascii(it).replace(' ', if is_tied { "&nbsp;" } else { " " }));
        if style == Style::Finding { format!("<strong>{piece}</strong>") } else { piece }
    };
    markup::pieces(text).into_iter().map(styled).collect()
}

/// `write` has all that is not a fraction.
fn stacked(text: &str, write: impl Fn(&str) -> String) -> String {
    let written = |run| match run {
        Run::Text(text) => write(text),
        Run::Fraction(above, below) => format!(
            "<span style=\"{FRACTION}\"><span style=\"{FRACTION_SIDE}\">{above}\
            <span style=\"{SLASH}\">/</span></span>\
            <span style=\"{FRACTION_SIDE};border-top:1px solid\">{below}</span></span>"
        ),
    };
    fraction::runs(text).into_iter().map(written).collect()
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
