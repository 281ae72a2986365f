//! Why the rules of the 3×3 hold, by adding and comparing lines on the grid.

use super::script::{Script, cells_of, sample, sum_of, worked_sum};
use crate::{
    square::{
        puzzle::{CENTRE, Line, Slot},
        scene::Scene,
    },
    text::square_lessons as text,
};

const ROWS: [Line; 3] = [0, 1, 2];
const THROUGH_THE_CENTRE: [Line; 4] = [1, 4, 6, 7];

fn times_counted(lines: &[Line], cell: Slot) -> usize {
    lines.iter().filter(|&&line| cells_of(line).contains(&cell)).count()
}

/// These lines, with how many times they count each cell.
fn counting(lines: &[Line], fact: &str) -> Scene {
    let counts = (0..9).map(|cell| (cell, times_counted(lines, cell))).filter(|count| count.1 > 0);
    let notes = counts.map(|(cell, times)| (cell, format!("×{times}"))).collect();
    Scene { lines: lines.to_vec(), notes, facts: vec![fact.into()], ..sample() }
}

pub fn centre(script: &mut Script) {
    let lang = script.lang;
    script.stage(text::stage_four_lines(lang));
    for (rank, &line) in THROUGH_THE_CENTRE.iter().enumerate() {
        let (name, sum) = (script.line_name(line), worked_sum(&cells_of(line)));
        let said = match rank {
            0 => text::first_line(lang, &name, &sum),
            _ => text::another_line(lang, &name, &sum, rank + 1),
        };
        script.say(said, counting(&THROUGH_THE_CENTRE[..=rank], &vec!["S"; rank + 1].join(" + ")));
    }
    script.stage(text::stage_count_again(lang));
    let all_four = counting(&THROUGH_THE_CENTRE, text::all_cells_and_centre(lang));
    script.say(text::centre_four_times(lang), Scene { found: vec![CENTRE], ..all_four });
    script.say(text::three_rows(lang), counting(&ROWS, "4 × S = 3 × S + 3 × M"));
    let here = format!("{} = 3 × {}", sum_of(&cells_of(1)), sum_of(&[CENTRE]));
    let facts = vec!["S = 3 × M".into()];
    script.say(
        text::sum_is_three_centres(lang, &here),
        Scene { found: vec![CENTRE], facts, ..sample() },
    );
}

pub fn opposite(script: &mut Script) {
    let (lang, centre, line) = (script.lang, sum_of(&[CENTRE]), THROUGH_THE_CENTRE[2]);
    let ends = |line: Line| [cells_of(line)[0], cells_of(line)[2]];
    script.stage(text::stage_why(lang));
    let whole = format!("{} = 3 × {centre}", sum_of(&cells_of(line)));
    script.say(text::line_is_three_centres(lang, &whole), Scene { lines: vec![line], ..sample() });
    let rest = format!("{} = 2 × {centre}", sum_of(&ends(line)));
    script.say(
        text::ends_are_two_centres(lang, &rest),
        Scene { lit: ends(line).into(), found: vec![CENTRE], ..sample() },
    );
    let others = THROUGH_THE_CENTRE.into_iter().filter(|&other| other != line);
    let sums: Vec<String> =
        others.clone().map(|other| format!("`{}`", worked_sum(&ends(other)))).collect();
    script.say(
        text::all_opposites(lang, &sums),
        Scene { lines: others.collect(), found: vec![CENTRE], ..sample() },
    );
}

pub fn corner(script: &mut Script) {
    let (lang, near, far) = (script.lang, [0, 6], [4, 5]);
    script.stage(text::stage_why(lang));
    script.say(text::two_lines_through_corner(lang), counting(&near, "2 × S"));
    script.say(text::two_far_columns(lang), counting(&far, "2 × S"));
    let cells = |test: fn(usize, usize) -> bool| -> Vec<Slot> {
        (0..9).filter(|&cell| test(times_counted(&near, cell), times_counted(&far, cell))).collect()
    };
    let shared = cells(|near, far| near > 0 && near == far);
    let (corner, edges) = (cells(|near, far| near > far), cells(|near, far| near < far));
    script.say(text::shared_cells(lang, &sum_of(&shared)), Scene { lit: shared, ..sample() });
    let left = format!("2 × {} = {}", sum_of(&corner), sum_of(&edges));
    script
        .say(text::twice_the_corner(lang, &left), Scene { lit: edges, found: corner, ..sample() });
}

pub fn crossing(script: &mut Script) {
    let (lang, lines) = (script.lang, [3, 1]);
    let ([first, second], cells) = (lines.map(|line| script.line_name(line)), lines.map(cells_of));
    let shared: Vec<Slot> = (0..9).filter(|&cell| times_counted(&lines, cell) == 2).collect();
    script.stage(text::stage_why(lang));
    let whole = format!("{} = {}", sum_of(&cells[0]), sum_of(&cells[1]));
    let both = Scene { lines: lines.into(), ..sample() };
    script.say(text::two_lines_are_equal(lang, &first, &second, &whole), both.clone());
    let rests =
        cells.map(|cells| Vec::from_iter(cells.into_iter().filter(|cell| !shared.contains(cell))));
    let rest = format!("{} = {}", sum_of(&rests[0]), sum_of(&rests[1]));
    let mut scene = Scene { lit: rests.concat(), ..both };
    shared.iter().for_each(|&cell| scene.cells[cell].clear());
    script.say(text::rub_out_shared(lang, &sum_of(&shared), &rest), scene);
}
