//! Cuts a text into rows, cells and clauses, without judging any of them.
//!
//! People separate rows and cells in many ways. The notation's own way is tried first, then the
//! others, and the first that gives as many cells in each row as there are rows is the reading.

use super::{
    cell::unquoted,
    keyword::{after_title, keyword, strip_word},
    latex,
    rows::{CUTTERS, Cutter, at_spaces, fields},
};
use crate::square::puzzle::SIDES;

const BARS: [char; 3] = ['|', '│', '║'];

/// Each piece is a slice of the text, which gives a fault its place.
#[derive(Clone, Default)]
pub struct Layout<'a> {
    pub rows: Vec<Vec<&'a str>>,
    pub clauses: Vec<&'a str>,
    /// The 4 of `4x4`, and where that stands.
    pub stated_side: Option<(usize, &'a str)>,
}

impl Layout<'_> {
    fn full_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.len() == self.rows.len()).count()
    }

    /// Whether it is at least 3×3, and as wide as it is high.
    pub fn is_square(&self) -> bool {
        self.rows.len() >= *SIDES.start() && self.full_rows() == self.rows.len()
    }
}

pub fn cut(text: &str) -> Layout<'_> {
    let body = after_title(text).unwrap_or_else(|| unquoted(text));
    let layout = cut_grid(body);
    // `3x3` is also a product, so it is a size only where it cannot be the first cell.
    let Some((side, place, rest)) = stated_side(body).filter(|_| !layout.is_square()) else {
        return layout;
    };
    let mut layout = Layout { stated_side: Some((side, place)), ..cut_grid(rest) };
    if layout.rows.is_empty() {
        layout.rows = vec![vec![&place[..0]; side]; side];
    }
    layout
}

/// `4x4`, `4 by 4` or `order 4` at the start of `text`: the side, its words, and what follows.
fn stated_side(text: &str) -> Option<(usize, &str, &str)> {
    fn side(text: &str) -> Option<(usize, &str)> {
        let text = text.trim_start_matches([' ', '\u{a0}']);
        let rest = text.trim_start_matches(|mark: char| mark.is_ascii_digit());
        let side = text[..text.len() - rest.len()].parse().ok()?;
        (1..100).contains(&side).then_some((side, rest))
    }
    let text = text.trim_start();
    let orders = ["of order", "order", "d'ordre", "d’ordre", "ordre"];
    let (first, rest) =
        orders.iter().find_map(|order| side(strip_word(text, order)?)).or_else(|| {
            let (first, rest) = side(text)?;
            let times = ["x", "X", "×", "by", "sur", "par"];
            side(times.iter().find_map(|times| rest.trim_start().strip_prefix(times))?)
                .filter(|second| second.0 == first)
        })?;
    let is_apart =
        rest.chars().next().is_none_or(|next| next.is_whitespace() || ";:,".contains(next));
    let after = rest.trim_start_matches([' ', '\u{a0}', ':', ',']);
    is_apart.then(|| (first, &text[..text.len() - rest.len()], after))
}

fn cut_grid(text: &str) -> Layout<'_> {
    if let Some(latex::Table { rows, around }) = latex::table(text) {
        let says_something = |clause: &&str| latex::plain(clause).contains(char::is_alphanumeric);
        let statements = around.into_iter().flat_map(|text| text.split([';', '\n']));
        let clauses = statements.map(str::trim).filter(says_something).collect();
        return Layout { rows, clauses, stated_side: None };
    }
    let (grid, clauses) = text.split_once(';').unwrap_or((text, ""));
    let mut own = as_notation(unquoted(grid));
    own.clauses.extend(statements(clauses));
    if own.is_square()
        && (!grid.contains(['[', '{'])
            || grid.contains("[]")
            || grid.contains("[ ]")
            || lists(grid).is_empty())
    {
        return own;
    }
    // Here a semicolon may part rows or cells, so the grid runs up to the first clause.
    let first_clause =
        text.match_indices(';').find(|(at, _)| keyword(text[at + 1..].trim()).is_some());
    let (grid, clauses) = text.split_at(first_clause.map_or(text.len(), |(at, _)| at));
    let mut others = other_readings(unquoted(grid));
    others.iter_mut().for_each(|layout| layout.clauses.extend(statements(clauses)));
    let is_one_column = own.rows.iter().all(|row| row.len() == 1);
    let readings: Vec<Layout> = [own].into_iter().chain(others).collect();
    if let Some(square) = readings[1..].iter().find(|layout| layout.is_square()).cloned() {
        return square;
    }
    // Failing that, the nearest to a square gives the most telling message.
    let nearness = |layout: &&Layout| {
        let full_rows = if layout.rows.len() < *SIDES.start() { 0 } else { layout.full_rows() };
        (full_rows, if is_one_column { layout.rows.concat().len() } else { 0 })
    };
    let nearest = || readings.iter().rev().max_by_key(nearness).cloned();
    // Three rows of three and a line of seven numbers are no 4×4.
    let own = &readings[0].rows;
    let side = own.first().map_or(0, Vec::len);
    let has_more_lines =
        SIDES.contains(&side) && own.iter().take_while(|it| it.len() == side).count() == side;
    readings
        .iter()
        .find_map(folded)
        .filter(|_| !has_more_lines)
        .or_else(nearest)
        .unwrap_or_default()
}

fn statements(text: &str) -> impl Iterator<Item = &str> {
    text.split(';').map(str::trim).filter(|clause| !clause.is_empty())
}

/// Rows parted by bars or lines and cells by spaces; a Markdown table; or a spreadsheet's tabs.
fn as_notation(grid: &str) -> Layout<'_> {
    let is_table = grid.lines().filter(|line| line.matches(BARS).count() > 1).count() > 2;
    let layout = if is_table {
        by_rows(grid.lines(), |row| {
            let inner = row.trim().strip_prefix(BARS).unwrap_or(row.trim());
            Some(fields(inner.strip_suffix(BARS).unwrap_or(inner), &BARS))
        })
    } else if grid.contains('|') {
        by_rows(grid.split(['\n', '|']), at_spaces)
    } else {
        by_rows(grid.split('\n'), |row| {
            if row.contains('\t') { Some(fields(row, &['\t'])) } else { at_spaces(row) }
        })
    };
    without_margins(layout.unwrap_or_default())
}

fn other_readings(grid: &str) -> Vec<Layout<'_>> {
    let inside = grid.trim().strip_prefix('[').and_then(|inside| inside.strip_suffix(']'));
    let bare = inside.filter(|inside| !inside.contains('[')).unwrap_or(grid);
    let ways: [Vec<&str>; 5] = [
        lists(grid),
        lists(bare),
        bare.split(['\n', '|']).collect(),
        bare.split(['\n', ';']).collect(),
        bare.split(" / ").collect(),
    ];
    let cut_each = |rows: &Vec<_>| CUTTERS.map(|cutter| by_rows(rows.iter().copied(), cutter));
    let mut readings: Vec<_> =
        ways.iter().filter(|rows| !rows.is_empty()).flat_map(cut_each).collect();
    readings.push(by_rows(grid.lines(), |row| Some(fields(row, &[';']))));
    // Bars that only part the cells, and do not frame them.
    readings.insert(0, by_rows(grid.lines(), |row| row.contains(BARS).then(|| fields(row, &BARS))));
    readings
        .into_iter()
        .flatten()
        .filter(|layout| !has_stray_join(layout))
        .map(without_margins)
        .collect()
}

/// A lone `8 100` among cells parted by single spaces is more likely a cell too many than 8100.
fn has_stray_join(layout: &Layout) -> bool {
    let is_join = |cell: &&str| {
        cell.split_once(' ').is_some_and(|(first, rest)| {
            [first, rest].iter().all(|part| part.parse::<i64>().is_ok()) && !rest.starts_with('0')
        })
    };
    let cells = layout.rows.concat();
    let is_large = |cell: &&str| cell.chars().filter(char::is_ascii_digit).count() >= 3;
    cells.iter().any(is_join) && cells.iter().filter(|cell| is_large(cell)).count() == 1
}

/// The insides of `[[8,1,6],[3,5,7]]`, in any kind of bracket. None if anything else is there.
fn lists(grid: &str) -> Vec<&str> {
    let Some((open, close)) = ["[]", "{}", "()"]
        .iter()
        .map(|pair| pair.split_at(1))
        .find(|pair| grid.trim().starts_with(pair.0))
    else {
        return Vec::new();
    };
    let is_filling =
        |text: &str| text.chars().all(|mark| mark.is_whitespace() || "[]{}(),;".contains(mark));
    let mut rows = Vec::new();
    for piece in grid.split(close) {
        let (outside, row) =
            piece.rsplit_once(open).map_or((piece, None), |(outside, row)| (outside, Some(row)));
        if !is_filling(outside) {
            return Vec::new();
        }
        rows.extend(row);
    }
    rows
}

fn by_rows<'a>(rows: impl Iterator<Item = &'a str>, cutter: Cutter) -> Option<Layout<'a>> {
    let mut layout = Layout::default();
    for row in rows {
        if keyword(row.trim()).is_some() {
            layout.clauses.push(row.trim());
        } else if !is_rule(row) && (row.contains('\t') || !row.trim().is_empty()) {
            layout.rows.push(cutter(row)?);
        }
    }
    layout.rows.retain(|row| !row.is_empty());
    Some(layout)
}

/// `|---|---|`, `+====+` or `├──┼──┤`.
pub fn is_rule(row: &str) -> bool {
    let is_stroke = |mark: char| "-=_|:+ \r".contains(mark) || ('─'..='╿').contains(&mark);
    ["--", "==", "─", "═"].iter().any(|stroke| row.contains(stroke)) && row.chars().all(is_stroke)
}

/// Drops the empty header of a table, or the empty columns of an indent, where they are in excess.
fn without_margins(layout: Layout) -> Layout {
    let mut trimmed = layout.clone();
    let rows = &mut trimmed.rows;
    let is_blank = |cell: Option<&&str>| cell == Some(&"");
    while rows.first().is_some_and(|row| row.len() < rows.len() && row.concat().is_empty()) {
        rows.remove(0);
    }
    let side = rows.len();
    while side > 0
        && rows.iter().all(|row| row.len() > side && is_blank(row.first()) && !is_blank(row.last()))
    {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
    for row in rows.iter_mut().filter(|row| row.len() == side + 1 && !is_blank(row.first())) {
        row.truncate(row.len() - usize::from(is_blank(row.last())));
    }
    if trimmed.is_square() { trimmed } else { layout }
}

/// A web page's table often comes as one line, or as one cell a line.
fn folded<'a>(layout: &Layout<'a>) -> Option<Layout<'a>> {
    let cells = layout.rows.concat();
    let side = cells.len().isqrt();
    let is_flat = [1, cells.len()].contains(&layout.rows.len());
    let are_cells = !cells.iter().any(|cell| cell.contains(['|', ';', '[', ']']));
    let rows = || cells.chunks(side).map(<[&str]>::to_vec).collect();
    (is_flat && are_cells && SIDES.contains(&side) && side * side == cells.len())
        .then(|| Layout { rows: rows(), ..layout.clone() })
}
