//! What the tests of several rooms share: short cuts, and random puzzles.

use super::{
    notation,
    puzzle::{Number, Square},
    search::{Findings, Search},
};
use crate::random::Random;

pub fn parse(text: &str) -> Square {
    notation::read(text).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

/// The findings of a whole search, and its solutions.
pub fn solve(square: &Square) -> (Findings, Vec<Vec<Number>>) {
    let (mut search, mut solutions) = (Search::new(square), Vec::new());
    while search.advance(&mut |cells, _| solutions.push(cells.to_vec())) {}
    (search.findings, solutions)
}

/// How many random puzzles a test tries: `usual`, times `RETENUE_CAMPAIGN` for a long campaign.
pub fn rounds(usual: u64) -> u64 {
    usual * std::env::var("RETENUE_CAMPAIGN").map_or(1, |times| times.parse().unwrap())
}

pub fn between(random: &mut Random, least: i64, most: i64) -> i64 {
    least + random.below((most - least + 1) as usize) as i64
}

/// A magic square of whole numbers from `least` to `most` times the number of its layers. Each layer
/// is a permutation that meets both diagonals once; a 3×3 has none, and uses its general form.
pub fn magic_cells(random: &mut Random, side: usize, least: i64, most: i64) -> Vec<i64> {
    if side == 3 {
        let (a, b) = (between(random, -most, most), between(random, -most, most));
        let m = between(random, least, most) + if least < 0 { 0 } else { a.abs() + b.abs() };
        return vec![m + a, m - a - b, m + b, m - a + b, m, m + a - b, m - b, m + a + b, m - a];
    }
    let mut cells = vec![0; side * side];
    let mut columns: Vec<usize> = (0..side).collect();
    let mut layers = 0;
    while layers < 2 * side {
        random.shuffle(&mut columns);
        let meets = |column: &dyn Fn(usize) -> usize| {
            (0..side).filter(|&r| columns[r] == column(r)).count()
        };
        if meets(&|row| row) == 1 && meets(&|row| side - 1 - row) == 1 {
            let amount = between(random, least, most);
            (0..side).for_each(|row| cells[row * side + columns[row]] += amount);
            layers += 1;
        }
    }
    cells
}

pub fn text_of(cells: &[String], clauses: &str) -> String {
    format!("magic {}{clauses}", notation::grid(cells))
}

/// A puzzle of any size and kind. Some have one given that is wrong.
pub fn random_puzzle(random: &mut Random) -> String {
    let side = [3, 3, 3, 3, 4, 4, 4, 5, 6, 8][random.below(10)];
    let is_product = side < 6 && random.below(4) == 0;
    let least = if random.below(2) == 0 { -3 } else { 0 };
    let [first, second, signs] = [3, 1, 1].map(|most| magic_cells(random, side, least, most));
    let form = random.below(5);
    let write = |cell: usize| match form {
        _ if is_product => {
            let sign = if least < 0 && signs[cell] % 2 != 0 { "-" } else { "" };
            format!("{sign}2^{}×3^{}", first[cell], second[cell])
        }
        0 => format!("{}/6", first[cell]),
        1 => format!("{},5", first[cell].abs() * i64::from(least == 0)),
        2 => format!("{}x+{}", second[cell], first[cell]),
        _ => (first[cell] + 1).to_string(),
    };
    let full: Vec<String> = (0..side * side).map(write).collect();
    let density = between(random, if side == 3 { 1 } else { 4 }, 8) as usize;
    let mut cells = full.clone();
    for (cell, label) in cells.iter_mut().zip(('a'..='d').cycle()) {
        match random.below(100) {
            0..3 => *cell = label.to_string(),
            chance if chance / 10 >= density => cell.clear(),
            _ => {}
        }
    }
    let mut pick = || random.below(side * side);
    cells[pick()] = "?".to_owned();
    if pick() % 4 == 0 {
        cells[pick()] = "6".to_owned();
    }
    let mut clauses = String::from(if is_product { "; product" } else { "" });
    for (clause, odds) in [("; semi", 8), ("; integers", 4), ("; positive", 4), ("; distinct", 8)] {
        clauses += if random.below(odds) == 0 { clause } else { "" };
    }
    if side < 6 && (is_product || form != 2) && random.below(5) == 0 {
        clauses += &format!("; numbers {}", full.join(" "));
    }
    text_of(&cells, &clauses)
}
