//! Writes a square in the notation.

use super::{Keyword, layout::is_empty_cell};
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
    let cells: Vec<String> = (0..square.cell_count()).map(|cell| square.show_given(cell)).collect();
    let mut text = String::from(if french { "magique " } else { "magic " }) + &grid(&cells);
    let total = square.givens[square.sum_slot()].as_ref().map(|total| token(&square.show(total)));
    let flag = |set: bool| set.then(String::new);
    for (keyword, argument) in [
        (
            square.law.pick(Keyword::Sum, Keyword::Product),
            total.or(flag(square.law == Law::Product)),
        ),
        (Keyword::Semi, flag(!square.diagonals)),
        (Keyword::Numbers, numbers(square)),
        (Keyword::Integers, flag(square.integers)),
        (Keyword::Positive, flag(square.positive)),
        (Keyword::Distinct, flag(square.distinct)),
        (Keyword::Find, square.question.as_ref().map(|(typed, _)| typed.clone())),
    ] {
        if let Some(argument) = argument {
            text = text + "; " + keyword.spelling(french) + " " + &argument;
            text.truncate(text.trim_end().len());
        }
    }
    text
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
