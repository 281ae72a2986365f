//! Grids that can be read in two ways, each of which is then written so that it cannot.

use super::{cell::plain, draft::Draft, keyword::has_french_title, layout::cut};

pub struct Doubt<'a> {
    pub kind: DoubtKind,
    /// The first cell that raises it.
    pub place: &'a str,
    /// Whole puzzles, the likelier first.
    pub readings: Vec<String>,
}

pub enum DoubtKind {
    /// `1,600`
    Thousands,
    /// An `x` or a `0` in several cells, which may be the empty ones.
    Filler,
}

/// French has no comma between thousands, and a `2,5` elsewhere shows that commas are decimal.
pub fn thousands(text: &str) -> Option<Doubt<'_>> {
    let layout = cut(text);
    let places: Vec<&str> =
        layout.rows.concat().into_iter().filter(|place| plain(place).contains(',')).collect();
    let is_doubtful = layout.is_square()
        && !has_french_title(text)
        && places.iter().all(|place| is_grouped(&plain(place)));
    let place = *places.first().filter(|_| is_doubtful)?;
    let reading = |rewrite: fn(&str) -> String| {
        let mut draft = Draft::of(text);
        for cell in
            draft.cells.iter_mut().chain(&mut draft.fields[..1]).filter(|cell| is_grouped(cell))
        {
            *cell = rewrite(cell);
        }
        draft.text(false)
    };
    let mut readings = vec![reading(|cell| cell.replace(',', ""))];
    if places.iter().all(|place| place.matches([',', '.']).count() == 1) {
        readings.push(reading(|cell| {
            cell.replace(',', ".").trim_end_matches('0').trim_end_matches('.').into()
        }));
    }
    Some(Doubt { kind: DoubtKind::Thousands, place, readings })
}

/// `1,600`, `-12,000,000` or `1,600.5`.
fn is_grouped(cell: &str) -> bool {
    let whole = cell.trim_start_matches(['-', '−']).split('.').next().unwrap_or_default();
    let Some((first, groups)) = whole.split_once(',') else { return false };
    whole.chars().all(|mark| mark.is_ascii_digit() || mark == ',')
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.split(',').all(|group| group.len() == 3)
}

/// A sign that fills several cells of a grid that has no empty one.
pub fn filler(text: &str) -> Option<Doubt<'_>> {
    let (places, draft) = (cut(text).rows.concat(), Draft::of(text));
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
        draft.text(has_french_title(text))
    };
    let place = places.into_iter().find(|place| plain(place) == *sign)?;
    let readings = vec![reading(String::new()), reading(format!("({sign})"))];
    Some(Doubt { kind: DoubtKind::Filler, place, readings })
}
