//! Writes a square in the notation.

use super::{Draft, layout::is_empty_cell};
use crate::square::{
    puzzle::{Law, Number, Square},
    scene::rows,
};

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
            '|' | ';' => '¦',
            _ => mark,
        }));
    }
    match () {
        () if is_empty_cell(&token) => "*".to_owned(),
        () if spaced && !token.starts_with('(') => String::from("(") + &token + ")",
        () => token,
    }
}

pub fn print(square: &Square, french: bool) -> String {
    let total = square.givens[square.sum_slot()].as_ref().map(|total| token(&square.show(total)));
    let question = square.question.as_ref().map(|(typed, _)| typed.clone());
    let is_product = square.law == Law::Product;
    let draft = Draft {
        cells: (0..square.cell_count()).map(|cell| square.show_given(cell)).collect(),
        arguments: [total, numbers(square), question].map(Option::unwrap_or_default),
        flags: [is_product, !square.diagonals, square.integers, square.positive, square.distinct],
        unknown: Vec::new(),
    };
    draft.text(french)
}

fn numbers(square: &Square) -> Option<String> {
    let write = |number: &Number| token(&square.style.number(number));
    let (first, last) = (square.numbers.first()?, square.numbers.last()?);
    Some(if square.numbers.windows(2).all(|pair| (&pair[1] - &pair[0]).is_one()) {
        write(first) + ".." + &write(last)
    } else {
        square.numbers.iter().map(write).collect::<Vec<_>>().join(" ")
    })
}
