//! Cuts a text into rows, cells and clauses, without judging any of them.

use super::{clause::keyword, keyword::after_keyword};

/// Each piece is a slice of the text, which gives a fault its place.
pub struct Layout<'a> {
    pub rows: Vec<Vec<&'a str>>,
    pub clauses: Vec<&'a str>,
}

pub fn cut(text: &str) -> Layout<'_> {
    let mut statements = after_keyword(text).unwrap_or(text).split(';');
    let grid = statements.next().unwrap_or_default();
    let is_table = grid.lines().filter(|line| line.matches('|').count() > 1).count() > 2;
    let mut layout = Layout { rows: Vec::new(), clauses: Vec::new() };
    for row in grid.split(|mark| mark == '\n' || (mark == '|' && !is_table)) {
        let is_rule = row.contains("--") && row.chars().all(|mark| "-|:+ \r".contains(mark));
        let inner = row.trim();
        if keyword(inner).is_some() {
            layout.clauses.push(inner);
        } else if is_rule {
        } else if is_table && !inner.is_empty() {
            let inner = inner.strip_prefix('|').unwrap_or(inner);
            layout.rows.push(fields(inner.strip_suffix('|').unwrap_or(inner), '|'));
        } else if row.contains('\t') && !grid.contains('|') {
            layout.rows.push(fields(row, '\t'));
        } else if !inner.is_empty() {
            layout.rows.push(words(inner, false));
        }
    }
    layout.clauses.extend(statements.map(str::trim).filter(|clause| !clause.is_empty()));
    layout
}

fn fields(row: &str, separator: char) -> Vec<&str> {
    row.split(separator).map(str::trim).collect()
}

/// Cuts at spaces, and at commas too if asked, but never inside a pair of brackets.
pub fn words(text: &str, at_commas: bool) -> Vec<&str> {
    let mut words = Vec::new();
    let (mut start, mut depth) = (0, 0_usize);
    let last_closing = text.rfind(')').unwrap_or(0);
    for (place, mark) in text.char_indices() {
        match mark {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if depth > 0 && place < last_closing => {}
            _ if mark.is_whitespace() || (at_commas && mark == ',') => {
                words.push(&text[start..place]);
                start = place + mark.len_utf8();
            }
            _ => {}
        }
    }
    words.push(&text[start..]);
    words.retain(|word| !word.is_empty());
    words
}

pub fn is_empty_cell(cell: &str) -> bool {
    matches!(cell, "" | "*" | "_" | "." | "□" | "…" | "...")
}
