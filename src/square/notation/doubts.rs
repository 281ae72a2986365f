//! Grids that can be read in two ways, each of which is then written so that it cannot.

use super::draft::{Draft, Field};
use crate::square::puzzle::SIDES;

pub struct Doubt {
    pub kind: DoubtKind,
    /// The first cell, or the magic sum, that raises it.
    pub typed: String,
    /// The likelier first.
    pub readings: Vec<Draft>,
}

pub enum DoubtKind {
    /// `1,600`
    Thousands,
    /// An `x` or a `0` in several cells, which may be the empty ones.
    Filler,
    /// The outer row and column, which may hold headings or totals.
    Margins,
}

/// `A B C` above and `1 2 3` on the left, or the same total on the right and below.
pub fn margins(form: &Draft) -> Option<Doubt> {
    let side = form.side();
    let inner = side.checked_sub(1).filter(|inner| SIDES.contains(inner))?;
    let cell = |row: usize, column: usize| &form.cells[row * side + column];
    let edges = |edge: usize, from: usize| {
        let span = from..from + inner;
        [
            span.clone().map(|at| cell(edge, at).to_uppercase()).collect(),
            span.map(|at| cell(at, edge).to_uppercase()).collect(),
        ]
    };
    let (heads, totals): ([Vec<_>; 2], _) = (edges(0, 1), edges(inner, 0));
    let counts = |first: char| Vec::from_iter((first..).take(inner).map(String::from));
    let has_heads =
        cell(0, 0).is_empty() && heads.iter().all(|head| [counts('A'), counts('1')].contains(head));
    let total = cell(0, inner);
    let has_totals = !total.is_empty() && totals.concat().iter().all(|it| it == total);
    (has_heads || has_totals).then_some(())?;
    let (mut without, mut with, first) = (form.clone(), form.clone(), usize::from(has_heads));
    without.cells =
        (0..inner * inner).map(|at| cell(first + at / inner, first + at % inner).clone()).collect();
    if !has_heads {
        without.fields[Field::Total as usize].clone_from(total);
    }
    // The brackets say that it is a cell.
    with.cells[inner] = format!("({total})");
    Some(Doubt { kind: DoubtKind::Margins, typed: total.clone(), readings: vec![without, with] })
}

/// `mark` is the comma or the point. A `2,5` elsewhere shows that it is decimal.
pub fn thousands(form: &Draft, mark: char) -> Option<Doubt> {
    let other = if mark == ',' { "." } else { "," };
    let numbers = form.cells.iter().chain([&form.fields[Field::Total as usize]]);
    let doubtful: Vec<_> = numbers.filter(|number| number.contains(mark)).collect();
    let typed = doubtful
        .first()
        .filter(|_| doubtful.iter().all(|it| is_grouped(it.trim(), mark, other)))?;
    let reading = |rewrite: &dyn Fn(&str) -> String| {
        let mut form = form.clone();
        let numbers = form.cells.iter_mut().chain([&mut form.fields[Field::Total as usize]]);
        numbers.filter(|it| it.contains(mark)).for_each(|number| *number = rewrite(number.trim()));
        form
    };
    let mut readings = vec![reading(&|number| number.replace(mark, ""))];
    if doubtful.iter().all(|number| number.matches([',', '.']).count() == 1) {
        readings.push(reading(&|number| {
            let decimal = number.replace(mark, other);
            let decimal = decimal.trim_end_matches('0').trim_end_matches(other);
            // A fourth decimal keeps the comma from being asked about in its turn.
            if is_grouped(decimal, ',', ".") { format!("{decimal}0") } else { decimal.into() }
        }));
    }
    Some(Doubt { kind: DoubtKind::Thousands, typed: typed.trim().into(), readings })
}

/// `1,600`, `-12,000,000` or `1,600.5`, or the same with the two marks exchanged.
fn is_grouped(cell: &str, mark: char, other: &str) -> bool {
    let whole = cell.trim_start_matches(['-', '−']).split(other).next().unwrap_or_default();
    let Some((first, groups)) = whole.split_once(mark) else { return false };
    whole.chars().all(|symbol| symbol.is_ascii_digit() || symbol == mark)
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.split(mark).all(|group| group.len() == 3)
}

/// A sign that fills several cells of a grid that has no empty one.
pub fn filler(draft: &Draft) -> Option<Doubt> {
    let is_sign =
        |cell: &&String| cell.chars().count() == 1 && !"?123456789".contains(cell.as_str());
    let copies = |sign: &&String| draft.cells.iter().filter(|cell| cell == sign).count();
    let sign =
        draft.cells.iter().filter(is_sign).max_by_key(copies).filter(|sign| copies(sign) > 1)?;
    let is_in_a_formula =
        sign != "0" && draft.cells.iter().any(|cell| cell != sign && cell.contains(sign));
    if is_in_a_formula || draft.cells.contains(&String::new()) {
        return None;
    }
    let reading = |replacement: String| {
        let mut draft = draft.clone();
        draft
            .cells
            .iter_mut()
            .filter(|cell| *cell == sign)
            .for_each(|cell| cell.clone_from(&replacement));
        draft
    };
    let readings = vec![reading(String::new()), reading(format!("({sign})"))];
    Some(Doubt { kind: DoubtKind::Filler, typed: sign.clone(), readings })
}
