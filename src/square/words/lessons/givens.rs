//! How many givens a 3×3 needs. What each grid shows as fixed is what the search finds.

use super::script::{Script, sample};
use crate::{
    square::{
        lesson::{SAMPLE, compose},
        puzzle::{Number, Slot, Square, Value},
        scene::Scene,
        search::{Findings, Search},
    },
    text::square_lessons as text,
};

fn with_givens(cells: &[Slot]) -> Square {
    let (mut square, numbers) = (Square::empty(3), compose(SAMPLE));
    cells.iter().for_each(|&cell| square.givens[cell] = Some(Value::of(numbers[cell].clone())));
    square
}

fn findings(square: &Square) -> Findings {
    let mut search = Search::new(square);
    while search.advance(&mut |_, _| {}) {}
    search.findings
}

/// The givens, and the cells that they fix. Givens that have no solution clash.
fn fixed_by(square: &Square) -> Scene {
    let shared: Vec<_> =
        findings(square).shared.into_iter().map(|cell| cell.map(Value::of)).collect();
    let mut scene = Scene::of_values(square, &shared);
    let is_fixed = |&cell: &Slot| shared[cell].is_some() && square.givens[cell].is_none();
    scene.found = (0..shared.len()).filter(is_fixed).collect();
    if shared.is_empty() {
        scene.clashing.clone_from(&scene.given);
    }
    scene
}

pub fn how_many(script: &mut Script) {
    let (lang, scene) = (script.lang, |cells: &[Slot]| fixed_by(&with_givens(cells)));
    script.stage(text::stage_one_or_two(lang));
    script.say(text::one_given(lang), scene(&[0]));
    script.say(text::two_loose_givens(lang), scene(&[0, 1]));
    script.say(text::two_opposite_givens(lang), scene(&[0, 8]));
    script.say(text::two_edge_givens(lang), scene(&[5, 7]));
    script.stage(text::stage_three(lang));
    script.say(text::three_givens(lang), scene(&[0, 1, 4]));
    let mut tied = with_givens(&[0, 4, 8]);
    script.say(text::three_tied_givens(lang), fixed_by(&tied));
    tied.givens[8] = Some(Value::of(&compose(SAMPLE)[8] + &Number::ONE));
    script.say(text::three_clashing_givens(lang), fixed_by(&tied));
    let triples = (0..9).flat_map(|c| (0..c).flat_map(move |b| (0..b).map(move |a| [a, b, c])));
    let enough = triples.clone().filter(|cells| findings(&with_givens(cells)).count == 1).count();
    script.say(text::triples(lang, triples.count(), enough), sample());
}
