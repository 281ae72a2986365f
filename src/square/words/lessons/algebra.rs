//! New magic squares from old ones: sums, multiples, the three generators, turns and reflections.

use super::script::{Script, cells_of, printed, shown, with_totals};
use crate::{
    markup::Mention,
    square::{
        lesson::{SAMPLE, compose, generator},
        proof::{Relation, Rule},
        puzzle::{self, CENTRE, Number, Slot, Square, image},
        scene::Scene,
    },
    text::square_lessons as text,
};

/// The M, A and B of the square that is added to the sample.
const OTHER: [i64; 3] = [5, -1, 3];
const FACTOR: i64 = 10;

fn magic_sum(amounts: [i64; 3]) -> i64 {
    3 * amounts[0]
}

pub fn addition(script: &mut Script) {
    let (lang, [first, second]) = (script.lang, [SAMPLE, OTHER].map(compose));
    let amounts = [0, 1, 2].map(|index| SAMPLE[index] + OTHER[index]);
    let total = compose(amounts);
    let term = |cell: Slot| format!("{} + {}", shown(&first[cell]), shown(&second[cell]));
    // The first `count` cells are added, and `lit` are being looked at.
    let adding = |count: usize, lit: &[Slot]| {
        let source =
            |sign: &str, cells| (sign.into(), Scene { lit: lit.to_vec(), ..printed(cells) });
        let mut cells = printed(&total).cells;
        cells[count..].fill(String::new());
        let notes = (0..count).map(|cell| (cell, term(cell))).collect();
        let sources = vec![source("", &first), source("+", &second)];
        Scene { cells, notes, sources, found: lit.to_vec(), ..Scene::default() }
    };
    script.start = adding(0, &[]);
    script.stage(text::stage_cell_by_cell(lang));
    for (cell, said) in
        [text::add_first_cells, text::add_next_cells, text::add_last_cells].into_iter().enumerate()
    {
        let sum = format!("{} = {}", term(cell), Mention::Unknown(cell).mark(&shown(&total[cell])));
        script.say(said(lang, &sum), adding(cell + 1, &[cell]));
    }
    let sums = format!("{} + {} = {}", magic_sum(SAMPLE), magic_sum(OTHER), magic_sum(amounts));
    script.say(text::row_gets_both(lang, &sums), adding(3, &cells_of(0)));
    script.say(text::add_other_cells(lang), adding(9, &[3, 4, 5, 6, 7, 8]));
    let totals = with_totals(&total).totals;
    script.say(text::sum_is_magic(lang, magic_sum(amounts)), Scene { totals, ..adding(9, &[]) });

    script.stage(text::stage_multiply(lang));
    let scaled = SAMPLE.map(|amount| FACTOR * amount);
    let product = format!("{FACTOR} × {} = {}", magic_sum(SAMPLE), magic_sum(scaled));
    let sources = vec![(format!("{FACTOR} ×"), printed(&first))];
    script.say(text::multiply_cells(lang, FACTOR, &product), Scene { sources, ..result(scaled) });
    let sources = vec![
        (String::new(), printed(&first)),
        (format!("− {} ×", SAMPLE[0]), printed(&compose(generator(0)))),
    ];
    script.say(
        text::subtract_centre(lang, SAMPLE[0]),
        Scene { sources, ..result([0, SAMPLE[1], SAMPLE[2]]) },
    );
}

/// A square that is worked out, and so written in ink.
fn result(amounts: [i64; 3]) -> Scene {
    Scene { given: Vec::new(), ..with_totals(&compose(amounts)) }
}

/// So many times each of the three generators, and the square that they add up to.
pub fn mix(amounts: [i64; 3]) -> Scene {
    let square = Square::empty(3);
    let form =
        |cell: Slot| (cell, square.show(&Relation::of(&square, Rule::General(cell)).constant));
    let source = |index: usize| {
        let (sign, times) = (if index > 0 { "+ " } else { "" }, shown(&Number::of(amounts[index])));
        let times = if amounts[index] < 0 { format!("({times})") } else { times };
        (format!("{sign}{times} ×"), printed(&compose(generator(index))))
    };
    let sources = (0..3).map(source).collect();
    Scene { notes: (0..9).map(form).collect(), sources, amounts: Some(amounts), ..result(amounts) }
}

pub fn generators(script: &mut Script) {
    let (lang, [m, a, b]) = (script.lang, SAMPLE);
    script.start = mix(SAMPLE);
    script.stage(text::stage_generators(lang));
    for (index, said) in
        [text::generator_m, text::generator_a, text::generator_b].into_iter().enumerate()
    {
        script.say(said(lang), Scene { notes: Vec::new(), ..mix(generator(index)) });
    }
    script.say(text::mix_them(lang, m, a, b), mix(SAMPLE));
    script.stage(text::stage_no_other(lang));
    let left = |amounts, cell: Slot| Scene { found: vec![cell], notes: Vec::new(), ..mix(amounts) };
    script.say(text::take_m(lang, m), left([0, a, b], CENTRE));
    script.say(text::take_a(lang, a), left([0, 0, b], 0));
    script.say(text::take_b(lang, b), left([0, 0, 0], 2));
    script.say(
        text::only_zeros(lang),
        Scene { lit: vec![0, 2, CENTRE], notes: Vec::new(), ..mix([0; 3]) },
    );
}

pub fn symmetries(script: &mut Script) {
    let (lang, cells) = (script.lang, compose(SAMPLE));
    // What was the first row stays lit.
    let turned = |turn: usize| {
        let sources = image(3, turn);
        let lit = (0..9).filter(|&cell| cells_of(0).contains(&sources[cell])).collect();
        Scene { lit, ..with_totals(&puzzle::turned(&cells, &sources)) }
    };
    script.start = turned(0);
    script.stage(text::stage_eight(lang));
    for (turn, said) in
        [text::quarter_turn, text::half_turn, text::three_quarter_turn, text::mirror]
            .into_iter()
            .enumerate()
    {
        script.say(said(lang), turned(turn + 1));
    }
    let sources =
        (5..8).map(|turn| (String::new(), Scene { totals: Vec::new(), ..turned(turn) })).collect();
    script.say(text::eight_in_all(lang), Scene { sources, ..turned(4) });
}
