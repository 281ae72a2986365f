//! Finds where a grid stands among sentences. The square's own notation then reads it.

use std::ops::Range;

/// In bytes.
pub fn find(text: &str) -> Option<Range<usize>> {
    between(text, "\\begin{", "\\end{")
        .and_then(|range| Some(range.start..range.end + text[range.end..].find('}')? + 1))
        .or_else(|| between(text, "[[", "]]"))
        .or_else(|| rows(text))
        .or_else(|| barred_line(text))
}

fn between(text: &str, open: &str, close: &str) -> Option<Range<usize>> {
    let start = text.find(open)?;
    Some(start..start + text[start..].rfind(close)? + close.len())
}

/// A cell has no word in it: `-7`, `2n-9`, `_`.
fn is_cell(piece: &str) -> bool {
    let mut words = piece.split(|symbol: char| !symbol.is_alphabetic());
    !piece.contains('=') && words.all(|word| word.chars().nth(1).is_none())
}

fn cells(row: &str) -> Vec<&str> {
    let separator = ['|', '\t', ';'].into_iter().find(|&separator| row.contains(separator));
    match separator {
        Some(separator) => {
            let row = row.trim_matches([' ', '\r']);
            let inner = row.strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
            inner.unwrap_or(row).split(separator).map(str::trim).collect()
        }
        None if row.trim().contains(' ') => row.split_whitespace().collect(),
        None => row.trim().split(',').collect(),
    }
}

/// Three lines or more, each of three cells or more, with only the lines of a table between them.
fn rows(text: &str) -> Option<Range<usize>> {
    let (mut found, mut count, mut end) = (0..0, 0, 0);
    for line in text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let row = line.trim_end_matches('\n');
        let is_frame = row.contains("--")
            && row.contains(['|', '+'])
            && row.chars().all(|mark| "-+|: \r".contains(mark));
        let cells = cells(row);
        // A sign starts a row of a sum, and `(A)` a row of options.
        let is_marked = cells.first().is_some_and(|first| {
            ["+", "×"].contains(first)
                || first.starts_with('(') && !first.contains(['+', '-', '−', '/'])
        });
        if is_frame || row.trim_matches([' ', '\r']).is_empty() {
        } else if cells.len() > 2 && cells.iter().all(|cell| is_cell(cell)) && !is_marked {
            found = if count == 0 { start } else { found.start }..start + row.len();
            count += 1;
        } else if count > 2 {
            break;
        } else {
            count = 0;
        }
    }
    (count > 2).then_some(found)
}

/// `8 1 6 | 3 5 7 | 4 9 2`, whose first and last rows are as long as the second.
fn barred_line(text: &str) -> Option<Range<usize>> {
    let (first, last) = (text.find('|')?, text.rfind('|')?);
    let second = text[first + 1..].split('|').next().filter(|_| first < last)?;
    let side = second.split_whitespace().count().checked_sub(1)?;
    let offset = |cell: &str| cell.as_ptr() as usize - text.as_ptr() as usize;
    let opening = text[..first].split_whitespace().rev().nth(side)?;
    let closing =
        text[last + 1..].split([' ', '\n', '\t', ';']).filter(|cell| !cell.is_empty()).nth(side)?;
    let closing = Some(closing.trim_end_matches(['.', ',', '\r']))
        .filter(|cell| !cell.is_empty())
        .unwrap_or(closing);
    let range = offset(opening)..offset(closing) + closing.len();
    text[range.clone()].split_whitespace().all(is_cell).then_some(range)
}
