//! Cells as the notation writes them.

use super::cell::is_empty;
use crate::square::scene::rows;

/// It looks like the semicolon that was typed, but ends no clause.
pub const INERT_SEMICOLON: char = '；';

/// `8 1 6 | 3 5 7 | 4 9 2`, from cells as they are shown or typed.
pub fn grid(cells: &[String]) -> String {
    let tokens: Vec<String> = cells.iter().map(|cell| token(cell)).collect();
    rows(&tokens).iter().map(|row| row.join(" ")).collect::<Vec<_>>().join(" | ")
}

/// One cell as one word. Only the space of a mixed number matters, and brackets then protect it.
pub fn token(cell: &str) -> String {
    let mut token = String::new();
    let mut spaced = false;
    for word in cell.split_whitespace() {
        let is_figure = |mark: char| mark.is_ascii_digit();
        if token.ends_with(is_figure) && word.starts_with(is_figure) {
            token.push(' ');
            spaced = true;
        }
        token.extend(word.chars().map(|mark| match mark {
            '−' => '-',
            '|' => '¦',
            ';' => INERT_SEMICOLON,
            _ => mark,
        }));
    }
    match () {
        () if is_empty(&token) => "*".to_owned(),
        () if spaced && !token.starts_with('(') => String::from("(") + &token + ")",
        () => token,
    }
}
