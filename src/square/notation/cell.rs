//! The text of one cell, as people and programs write it.

use super::latex;

const QUOTES: [(&str, &str); 7] =
    [("\"", "\""), ("'", "'"), ("```", "```"), ("`", "`"), ("“", "”"), ("‘", "’"), ("«", "»")];

/// What is inside one pair of quotes that holds the whole text, or else the text.
pub fn unquoted(text: &str) -> &str {
    let inside = |(open, close): &(&str, &str)| {
        let inside = text.trim().strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains(close)).then_some(inside)
    };
    QUOTES.iter().find_map(inside).unwrap_or(text)
}

/// A cell without its quotes, its LaTeX, its bold and its box. An empty cell has an empty text.
pub fn plain(cell: &str) -> String {
    let cell = unquoted(cell).trim();
    // Underscores may pad a cell out to the width of its column.
    let cell = cell.trim_end_matches('_').strip_suffix(' ').unwrap_or(cell);
    let bold = cell.strip_prefix("**").and_then(|inside| inside.strip_suffix("**"));
    let boxed = cell.strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
    let cell = latex::plain(bold.or(boxed.map(str::trim)).unwrap_or(cell));
    if is_empty(&cell) { String::new() } else { cell }
}

pub fn is_empty(cell: &str) -> bool {
    let is_filler = cell.chars().all(|mark| "_.…".contains(mark));
    is_filler
        || [
            "*", "□", "-", "–", "—", "•", "·", "#", "[]", "[ ]", "()", "⬜", "☐", "▢", "None",
            "null",
        ]
        .contains(&cell)
        || ["blank", "empty", "vide"].iter().any(|word| word.eq_ignore_ascii_case(cell))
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
            ' ' if text[..place].ends_with('[') && text[place..].starts_with(" ]") => {}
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
