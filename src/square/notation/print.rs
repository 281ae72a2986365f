//! Writes a square in the notation.

use super::{draft::Draft, token::token};
use crate::square::puzzle::{Law, Number, Square};

pub fn print(square: &Square, french: bool) -> String {
    let sum = square.sum_slot();
    let total = square.givens[sum].as_ref().map(|_| token(&square.show_given(sum)));
    let question = square.question.as_ref().map(|(typed, _)| typed.clone());
    let is_product = square.law == Law::Product;
    let draft = Draft {
        cells: (0..square.cell_count()).map(|cell| square.show_given(cell)).collect(),
        fields: [total, numbers(square), question].map(Option::unwrap_or_default),
        flags: [is_product, !square.diagonals, square.integers, square.positive, square.distinct],
        ..Draft::default()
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
