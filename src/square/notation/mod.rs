//! Text to square, and back.

mod keyword;

pub use keyword::is_square;

/// The rows of the square that `text` sets, as they are shown. An empty cell has an empty text.
pub fn cell_texts(text: &str) -> Vec<Vec<String>> {
    let grid = keyword::after_keyword(text).unwrap_or(text).split(';').next().unwrap_or_default();
    let shown = |cell: &str| if cell == "*" { String::new() } else { cell.to_owned() };
    grid.split('|').map(|row| row.split_whitespace().map(shown).collect()).collect()
}
