//! The theory of the 3×3, as grids that a page can draw.

use super::{
    puzzle::{CENTRE, GENERAL_FORM, Number, Slot, Square, Value},
    scene::Scene,
    search::Search,
};

/// The magic square with these values of M, A and B.
pub fn compose(amounts: &[Number; 3]) -> Vec<Number> {
    let cell = |form: &[i64; 3]| {
        let term = |sum: Number, (&times, amount)| &sum + &(&Number::of(times) * amount);
        form.iter().zip(amounts).fold(Number::ZERO, term)
    };
    GENERAL_FORM[..9].iter().map(cell).collect()
}

/// The M, A and B of a magic square.
pub fn decompose(cells: &[Number]) -> [Number; 3] {
    [cells[CENTRE].clone(), &cells[0] - &cells[CENTRE], &cells[2] - &cells[CENTRE]]
}

/// What the places of the givens settle, whatever their numbers.
pub struct Ties {
    pub given: Vec<Slot>,
    /// The other cells that the givens fix.
    pub tied: Vec<Slot>,
    /// How many more givens it takes to fix everything.
    pub missing: usize,
}

pub fn ties(square: &Square) -> Ties {
    let mut zeros = Square::empty(3);
    zeros.givens =
        square.clues().iter().map(|clue| clue.as_ref().map(|_| Value::of(Number::ZERO))).collect();
    if !square.numbers.is_empty() {
        zeros.givens[9] = Some(Value::of(Number::ZERO));
    }
    let mut search = Search::new(&zeros);
    while search.advance(&mut |_, _| {}) {}
    let fixed = (0..9).filter(|&cell| search.findings.shared[cell].is_some());
    let (given, tied) = fixed.partition(|&cell| zeros.givens[cell].is_some());
    Ties { given, tied, missing: search.findings.family.map_or(0, |family| family.free) }
}

/// One picture of a proof: its cells, the lines drawn, the cells lit, and the relation that it shows.
type Figure = (&'static str, &'static [u32], &'static [u32], &'static str);

const LETTERS: &str = "a,b,c,d,e,f,g,h,i";

/// In the proof of `S = 3M`, a cell shows how many times it is counted.
const CENTRE_PROOF: [Figure; 5] = [
    ("2,1,2,1,,1,2,1,2", &[0, 2, 3, 5], &[], "① 2C + E = 4S"),
    ("1,1,1,1,1,1,1,1,1", &[0, 1, 2], &[], "② M + C + E = 3S"),
    ("1,,1,,2,,1,,1", &[6, 7], &[], "③ C + 2M = 2S"),
    ("1,,1,,−1,,1,,1", &[], &[0, 2, 4, 6, 8], "④ = ① − ②\nC − M = S"),
    (",,,,3,,,,", &[], &[4], "⑤ = ③ − ④\n3M = S"),
];
const OPPOSITE_PROOF: [Figure; 2] =
    [("a,,,,M,,,,i", &[6], &[], "a + M + i = 3M"), ("a,,,,M,,,,i", &[], &[0, 8], "a + i = 2M")];
const CORNER_PROOF: [Figure; 3] = [
    (LETTERS, &[0, 6], &[], "2a + b + c + e + i = 2S"),
    (LETTERS, &[4, 5], &[], "f + h + b + c + e + i = 2S"),
    (LETTERS, &[], &[0, 5, 7], "2a = f + h"),
];
const CROSSING_PROOF: [Figure; 2] = [
    (LETTERS, &[1, 3], &[], "a + d + g = d + e + f"),
    (LETTERS, &[], &[0, 4, 5, 6], "a + g = e + f"),
];
const GENERAL_CELLS: &str = "M+A,M−A−B,M+B,M−A+B,M,M+A−B,M−B,M+A+B,M−A";
const GENERAL_PROOF: [Figure; 1] = [(GENERAL_CELLS, &[], &[0, 2, 4], "S = 3M")];

/// The pictures that prove a rule, by its stable name. Each has its relation as its one fact.
pub fn proof(rule: &str) -> Vec<Scene> {
    let figures: &[Figure] = match rule {
        "centre" => &CENTRE_PROOF,
        "opposite-cells" => &OPPOSITE_PROOF,
        "corner" => &CORNER_PROOF,
        "crossing-lines" => &CROSSING_PROOF,
        "general-form" => &GENERAL_PROOF,
        _ => &[],
    };
    let scene = |&(cells, lines, lit, relation): &Figure| Scene {
        lines: lines.to_vec(),
        lit: lit.to_vec(),
        facts: vec![relation.to_owned()],
        ..Scene::printed(cells.split(',').map(String::from).collect())
    };
    figures.iter().map(scene).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::square::{notation::evaluate, testing::parse};

    #[test]
    fn every_relation_and_count_that_a_proof_draws_is_true() {
        let amounts = [100, 13, 5].map(Number::of);
        let cells = compose(&amounts);
        assert_eq!(decompose(&cells), amounts);
        let mut letters: Vec<_> = LETTERS.split(',').map(String::from).zip(cells.clone()).collect();
        letters.extend(
            "MABSCE".chars().map(String::from).zip([100, 13, 5, 300, 400, 400].map(Number::of)),
        );
        let value = |text: &str| evaluate(text, &letters).unwrap();
        assert_eq!(GENERAL_CELLS.split(',').map(value).collect::<Vec<_>>(), cells);
        for rule in ["centre", "opposite-cells", "corner", "crossing-lines", "general-form"] {
            for scene in proof(rule) {
                let relation =
                    scene.facts[0].lines().last().unwrap().trim_start_matches(['①', '②', '③']);
                let (left, right) = relation.split_once('=').unwrap();
                assert_eq!(value(left), value(right), "{relation}");
                for cell in (0..9).filter(|_| rule == "centre" && !scene.lines.is_empty()) {
                    let through = scene
                        .lines
                        .iter()
                        .filter(|&&l| Square::empty(3).line(l as usize).contains(&cell));
                    assert_eq!(scene.cells[cell].parse().unwrap_or(0), through.count());
                }
            }
        }
    }

    #[test]
    fn of_the_84_triples_of_givens_76_fix_everything() {
        let fixes_all = |pattern: &u32| {
            let mut square = Square::empty(3);
            (0..9)
                .filter(|cell| pattern >> cell & 1 == 1)
                .for_each(|cell| square.givens[cell] = Some(Value::of(Number::ONE)));
            ties(&square).missing == 0
        };
        assert_eq!(
            (0..512_u32).filter(|pattern| pattern.count_ones() == 3).filter(fixes_all).count(),
            76
        );
        assert_eq!(ties(&parse("magic * 80 * | * * 56 | * * *")).tied, [6]);
    }
}
