//! Makes 4×4 puzzles that are finished a line at a time.

use crate::{
    language::Lang,
    random::Random,
    square::{
        notation,
        puzzle::{Number, Square, Value},
    },
};

const CELLS: usize = 16;

/// Its numbers are all different, from 1 to `largest`. Nothing if this draw leads nowhere.
pub fn draw(largest: usize, empty: usize, lang: Lang, random: &mut Random) -> Option<String> {
    let mut square = Square::empty(4);
    let lines = square.lines();
    let mut is_given = [true; CELLS];
    let mut order = Vec::from_iter(0..CELLS);
    random.shuffle(&mut order);
    let mut hidden = 0;
    for cell in order {
        is_given[cell] = false;
        is_given[cell] = hidden == empty || !is_finished_by_lines(is_given, &lines);
        hidden += usize::from(!is_given[cell]);
    }
    for (cell, number) in numbers(largest, &lines, random).into_iter().enumerate() {
        square.givens[cell] = is_given[cell].then(|| Value::of(Number::of(number as i64)));
    }
    (hidden == empty).then(|| notation::print(&square, lang == Lang::Fr))
}

/// A pattern that picks two cells of every line adds as much to each. Four of them, with weights
/// that at least double, make a magic square whose cells differ wherever their patterns do.
fn numbers(largest: usize, lines: &[Vec<usize>], random: &mut Random) -> [usize; CELLS] {
    let picks = |pattern: usize, cell: usize| pattern >> cell & 1;
    let is_even = |&pattern: &usize| {
        lines.iter().all(|line| line.iter().map(|&cell| picks(pattern, cell)).sum::<usize>() == 2)
    };
    let mut patterns = Vec::from_iter((0..1 << CELLS).filter(is_even));
    let unit = largest / CELLS;
    let mut weights = [0; 4];
    for rank in 0..4 {
        weights[rank] = weights.iter().sum::<usize>() + 1 + random.below(unit);
    }
    let least = 1 + random.below(largest - weights.iter().sum::<usize>());
    loop {
        random.shuffle(&mut patterns);
        let cells: [usize; CELLS] = std::array::from_fn(|cell| {
            least + (0..4).map(|it| weights[it] * picks(patterns[it], cell)).sum::<usize>()
        });
        if (0..CELLS).all(|cell| !cells[..cell].contains(&cells[cell])) {
            return cells;
        }
    }
}

/// Whether a whole line gives the sum, and lines with one gap then give the rest.
fn is_finished_by_lines(mut known: [bool; CELLS], lines: &[Vec<usize>]) -> bool {
    let gaps = |line: &[usize], known: &[bool]| line.iter().filter(|&&it| !known[it]).count();
    let has_sum = lines.iter().any(|line| gaps(line, &known) == 0);
    while let Some(line) = lines.iter().find(|line| gaps(line, &known) == 1) {
        line.iter().for_each(|&cell| known[cell] = true);
    }
    has_sum && known == [true; CELLS]
}
