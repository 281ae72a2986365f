//! Finds where a grid stands among sentences. The square's own notation then cuts it into cells.

use std::ops::Range;

use crate::{
    cryptarithm::notation::Span,
    latex,
    reader::wording::{key, vocabulary::has},
    square::notation::{Draft, after_title, at_boxes, is_rule, keyword, offset, plain_cell},
};

pub struct Found {
    pub text: String,
    pub at: Span,
}

pub fn find(text: &str) -> Option<Found> {
    let as_typed = |range: Range<usize>| (text[range.clone()].to_owned(), range);
    let table = between(text, "\\begin{", "\\end{")
        .and_then(|range| Some(range.start..range.end + text[range.end..].find('}')? + 1));
    // A matrix may stand in brackets.
    let table = table.map(|table| {
        between(text, "\\left", "\\right")
            .filter(|it| {
                it.start + "\\left[".len() == table.start && text.is_char_boundary(it.end + 1)
            })
            .map_or(table, |it| it.start..it.end + 1)
    });
    let (grid, range) = (notation_line(text).or(table).or_else(|| lists(text)).map(as_typed))
        .or_else(|| labelled_rows(text))
        .or_else(|| rows(text).or_else(|| barred_line(text)).map(as_typed))?;
    Some(Found {
        text: grid,
        at: [range.start, range.end].map(|byte| text[..byte].chars().count() as u32),
    })
}

/// A line that starts as the notation does, as far as it goes on so. Its cells may be faulty.
fn notation_line(text: &str) -> Option<Range<usize>> {
    text.lines().find_map(|line| {
        let line = line.split(". ").next()?.trim().trim_end_matches('.');
        let mut parts = line.split(';');
        let grid = parts.next().filter(|it| after_title(it).is_some() && it.contains('|'))?;
        let last = parts.take_while(|part| keyword(part.trim()).is_some()).last().unwrap_or(grid);
        Draft::is_whole(grid).then(|| offset(text, grid)..offset(text, last) + last.len())
    })
}

fn between(text: &str, open: &str, close: &str) -> Option<Range<usize>> {
    let start = text.find(open)?;
    Some(start..start + text[start..].rfind(close)? + close.len())
}

/// A cell has no word in it: `-7`, `2n-9`, `_`.
fn is_cell(piece: &str) -> bool {
    let piece = plain_cell(piece);
    let mut words = piece.split(|symbol: char| !symbol.is_alphabetic());
    !piece.contains(['=', '≠', '<', '>', '≤', '≥'])
        && words.all(|word| word.chars().nth(1).is_none())
}

/// Rows in brackets: `[[8,1,6],…]`, `(8, , 6), (…), (…)`.
fn lists(text: &str) -> Option<Range<usize>> {
    /// Each try cuts a part of the text.
    const MOST_TRIES: usize = 12;
    let is_listed = |piece: &str| {
        is_cell(piece.trim_matches(|mark: char| mark.is_whitespace() || "'\"".contains(mark)))
    };
    let starts = text.match_indices(['[', '{', '(']).take(MOST_TRIES);
    starts.into_iter().find_map(|(start, _)| {
        let (mut length, mut end) = (0, None);
        for piece in text[start..].split_inclusive(['[', '{', '(', ']', '}', ')', ',', ';']) {
            if !is_listed(piece.trim_end_matches(['[', '{', '(', ']', '}', ')', ',', ';']))
                || piece.trim_start().starts_with(". ")
            {
                break;
            }
            length += piece.len();
            let list = &text[start..start + length];
            let has_rows = list.matches(',').count() > 5 || list.starts_with("[[");
            if piece.ends_with([']', '}', ')'])
                && (list.starts_with("[[") && list.ends_with("]]")
                    || has_rows
                        && list.matches(['[', '{', '(']).count() > 2
                        && Draft::is_whole(list))
            {
                end = Some(start + length);
            }
        }
        Some(start..end?)
    })
}

/// "Row 1: 7, ?, 9. Row 2: …" or "First row: …", as a line for each row.
fn labelled_rows(text: &str) -> Option<(String, Range<usize>)> {
    let mut labels: Vec<Range<usize>> = Vec::new();
    for (colon, _) in text.match_indices(':') {
        let mut words = text[..colon].split_whitespace().rev();
        let (Some(last), Some(first)) = (words.next(), words.next()) else { continue };
        let is_rank = |word: &str| {
            has("RANKS", &key(word)) || word.starts_with(&(labels.len() + 1).to_string())
        };
        if has("ROW", &key(first)) && is_rank(last) || is_rank(first) && has("ROW", &key(last)) {
            labels.push(offset(text, first)..colon + 1);
        }
    }
    let last = labels.last().filter(|_| labels.len() > 2)?.end;
    let line = text[last..].split('\n').next().unwrap_or_default();
    let end = last + line.find(". ").map_or(line.len(), |stop| stop + 1);
    let ends = labels[1..].iter().map(|next| next.start).chain([end]);
    let row = |(label, end): (&Range<usize>, usize)| {
        let row = text[label.end..end].trim().trim_end_matches([';', '-', '•']).trim_end();
        row.strip_suffix('.')
            .filter(|it| !it.ends_with([' ', '.']))
            .unwrap_or(row)
            .replace(" / ", "\t")
    };
    let rows: Vec<_> = labels.iter().zip(ends).map(row).collect();
    Some((rows.join("\n"), labels[0].start..end))
}

fn cells(row: &str) -> Vec<&str> {
    let separator =
        ['|', '│', '║', '\t', ';', '&'].into_iter().find(|&separator| row.contains(separator));
    match separator {
        Some(separator) => row.split(separator).map(str::trim).collect(),
        None if let Some(boxes) = at_boxes(row) => boxes,
        None if row.trim().contains([' ', '\u{a0}']) => {
            row.split_whitespace().map(|cell| cell.trim_end_matches(',')).collect()
        }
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
        let is_frame = is_rule(row) && text.contains(['|', '│', '║']);
        let cells = cells(row);
        // A sign starts a row of a sum, and `(A)` or `A 8 B 9` a row of options.
        let is_label = |cell: &str| {
            cell.ends_with([')', '.'])
                && cell.trim_matches(['(', ')', '.']).starts_with(char::is_alphabetic)
                && cell.len() < 4
        };
        let is_lettered =
            cells.len() > 7 && cells.iter().step_by(2).take(4).eq(&["A", "B", "C", "D"]);
        let is_marked = is_lettered
            || cells.first().is_some_and(|first| ["+", "×"].contains(first))
            || latex::shown(row).split_whitespace().next().is_some_and(is_label);
        if is_frame {
            // The frame is part of the grid, above its first row and under its last.
            found = if count == 0 { start..end } else { found.start..start + row.len() };
        } else if row.trim_matches([' ', '\r']).is_empty() {
        } else if cells.len() > 2 && cells.iter().all(|cell| is_cell(cell)) && !is_marked {
            found = if count == 0 && found.end != start { start } else { found.start }
                ..start + row.len();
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
    let opening = text[..first].split_whitespace().rev().nth(side)?;
    let closing =
        text[last + 1..].split([' ', '\n', '\t', ';']).filter(|cell| !cell.is_empty()).nth(side)?;
    let closing = Some(closing.trim_end_matches(['.', ',', '\r']))
        .filter(|cell| !cell.is_empty())
        .unwrap_or(closing);
    let range = offset(text, opening)..offset(text, closing) + closing.len();
    text[range.clone()].split_whitespace().all(is_cell).then_some(range)
}
