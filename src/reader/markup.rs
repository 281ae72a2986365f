//! Removes what Markdown, HTML and forums wrap a puzzle in, and turns tables into columns.

use crate::{
    cryptarithm::notation::{
        Error, ErrorKind,
        letters::is_mark,
        source::{Typed, contains, lines, run_length, span, starts_with, supply, trimmed},
    },
    latex,
};

/// Each spelling, then what it stands for.
const ENTITIES: &str = "&nbsp; |&amp;&|&lt;<|&gt;>|&times;×|&minus;-|&divide;÷|&quot;\"";
/// In `<b>` and `[b]` alike. A one-letter tag counts only where it is closed too.
const TAGS: &str = "br p pre code tt b i u strong em center div span";

pub fn strip(text: &[Typed]) -> Result<Vec<Typed>, Error> {
    let mut text = without_tags(text);
    if contains(&text, "\\")
        || text.iter().filter(|typed| typed.symbol == '$').count() > 1
        || text.windows(2).any(|pair| starts_with(pair, "_{") || starts_with(pair, "^{"))
    {
        let drawn = latex::strip(text.iter().map(|typed| typed.symbol)).into_iter();
        text = drawn.map(|(symbol, from)| Typed { symbol, ..text[from] }).collect();
    }
    let text = without_subscripts(&text)?;
    let lines = lines(&text);
    let is_quoted =
        lines.iter().all(|line| trimmed(line).first().is_none_or(|first| first.symbol == '>'));
    let mut stripped = Vec::new();
    for &(mut line) in &lines {
        if is_quoted {
            line = &line[run_length(line, &|symbol| symbol != '>')..];
            line = line.get(1..).unwrap_or_default();
        }
        let content = trimmed(line);
        let bars = content.iter().filter(|typed| typed.symbol == '|').count();
        if starts_with(content, "```") && !contains(&content[3..], "=+") {
            continue;
        } else if bars > 1 && !has_only_ors(content) && !has_absolute_value(content) {
            // The line under a table's heading is no rule: it comes second whatever the sum.
            if run_length(content, &|symbol| "|-: ".contains(symbol)) < content.len() {
                push_cells(&content[usize::from(content[0].symbol == '|')..], '|', &mut stripped);
            }
        } else if contains(content, "\t") || contains(line, "\t") && content.len() == 1 {
            push_cells(line, '\t', &mut stripped);
        } else {
            let heading = run_length(content, &|symbol| symbol == '#');
            let is_heading = heading > 0 && starts_with(&content[heading..], " ");
            stripped.extend(if is_heading { &content[heading..] } else { line });
        }
        supply(&mut stripped, "\n");
    }
    Ok(stripped)
}

/// Whether each bar is half of a `||` with something on both sides.
fn has_only_ors(line: &[Typed]) -> bool {
    let pieces: Vec<_> = line.split(|typed| typed.symbol == '|').collect();
    pieces.len() % 2 == 1
        && pieces.iter().enumerate().all(|(index, piece)| match index % 2 {
            0 => trimmed(piece).len() > 1,
            _ => piece.is_empty(),
        })
}

/// The bars of `|A - B|` are not those of a table.
fn has_absolute_value(line: &[Typed]) -> bool {
    let mut inside = line.split(|typed| typed.symbol == '|').skip(1).step_by(2).map(trimmed);
    inside.any(|part| {
        !contains(part, "=")
            && part.iter().skip(1).rev().skip(1).any(|it| it.symbol == '-')
            && part[0].symbol.is_alphanumeric()
    })
}

/// Gives each cell of a table two columns. An empty one between two digits is a blank.
fn push_cells(line: &[Typed], separator: char, out: &mut Vec<Typed>) {
    let cells: Vec<&[Typed]> = line.split(|typed| typed.symbol == separator).map(trimmed).collect();
    let length = |cell: &[Typed]| cell.iter().filter(|typed| !is_mark(typed.symbol)).count();
    let is_digit = |cell: &&[Typed]| matches!(cell, [only] if only.symbol.is_ascii_digit());
    let (first, last) = (cells.iter().position(is_digit), cells.iter().rposition(is_digit));
    let is_grid = cells.iter().all(|cell| length(cell) <= 1) && !contains(line, "=");
    for (index, cell) in cells.iter().enumerate() {
        let is_inside = first.is_some_and(|first| first < index) && Some(index) < last;
        out.extend(*cell);
        supply(
            out,
            match cell.is_empty() {
                true if is_inside && is_grid && separator == '|' => "? ",
                true => "  ",
                false => " ",
            },
        );
    }
}

fn without_tags(text: &[Typed]) -> Vec<Typed> {
    if !contains(text, "&<[") {
        return text.to_vec();
    }
    let has_closing_tag =
        text.windows(2).any(|pair| starts_with(pair, "</") || starts_with(pair, "[/"));
    let (mut kept, mut rest) = (Vec::new(), text);
    while let Some(&first) = rest.first() {
        let (length, replacement) = match (entity(rest), tag(rest)) {
            (Some((name, meaning)), _) => (name.len() + 1, meaning),
            (_, Some((length, name))) if name == "br" || has_closing_tag => {
                (length, if matches!(name, "br" | "p" | "div") { "\n" } else { "" })
            }
            _ => {
                kept.push(first);
                (1, "")
            }
        };
        kept.extend(replacement.chars().map(|symbol| Typed { symbol, ..first }));
        rest = &rest[length..];
    }
    kept
}

/// The spelling and the meaning of the entity that a text starts with.
fn entity(text: &[Typed]) -> Option<(&'static str, &'static str)> {
    text.first().filter(|first| first.symbol == '&')?;
    ENTITIES
        .split('|')
        .filter_map(|entry| entry.split_once(';'))
        .find(|(name, _)| starts_with(text, name) && starts_with(&text[name.len()..], ";"))
}

/// The length and the name of the tag that a text starts with.
fn tag(text: &[Typed]) -> Option<(usize, &'static str)> {
    let close = match text.first()?.symbol {
        '<' => ">",
        '[' => "]",
        _ => return None,
    };
    let start = 1 + usize::from(starts_with(&text[1..], "/"));
    TAGS.split(' ').filter(|name| starts_with(&text[start..], name)).find_map(|name| {
        let end = start + name.len();
        let end = end + run_length(&text[end..], &|symbol| symbol == ' ' || symbol == '/');
        starts_with(&text[end..], close).then_some((end + 1, name))
    })
}

/// `AB₈ + BA₈ = CC₈` names its base. A lone subscript stays, and is refused where it stands.
fn without_subscripts(text: &[Typed]) -> Result<Vec<Typed>, Error> {
    let is_subscript = |typed: &Typed| matches!(typed.symbol, '₀'..='₉' | latex::UNKNOWN_SUBSCRIPT);
    let bases: Vec<_> =
        text.split(|typed| !is_subscript(typed)).filter(|it| !it.is_empty()).collect();
    let figures = |base: &[Typed]| -> String {
        base.iter().map(|typed| char::from(b'0' + (typed.symbol as u8 & 0xf))).collect()
    };
    if let Some(base) = bases.iter().find(|base| base[0].symbol == latex::UNKNOWN_SUBSCRIPT) {
        return Err(ErrorKind::UnknownBase.at(span(base)));
    }
    let [first, _, ..] = bases[..] else { return Ok(text.to_vec()) };
    if let Some(other) = bases.iter().find(|base| figures(base) != figures(first)) {
        return Err(ErrorKind::TwoBases.at(span(other)));
    }
    let mut kept: Vec<_> = text.iter().copied().filter(|typed| !is_subscript(typed)).collect();
    supply(&mut kept, &format!("\nbase {}", figures(first)));
    Ok(kept)
}
