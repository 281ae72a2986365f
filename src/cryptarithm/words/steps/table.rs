//! Sums up a split as a table: a row for each innermost case, with what it supposes and what follows.

use super::formula::Formulas;
use crate::{
    cryptarithm::proof::Quantity,
    explanation::{Ending, Row, Table},
    text::steps as say,
};

/// A larger split shows its cases one by one, each with a table of its own.
const MOST_ROWS: usize = 64;
const MOST_LEVELS: usize = 5;
/// With more levels of cases than this, what follows shares a cell with what is supposed.
const MOST_LEVELS_APART: usize = 2;
/// Each takes two words, of the twenty that a cell may hold.
const MOST_VALUES_IN_A_CELL: usize = 8;

type Values = Vec<(Quantity, i64)>;

/// One case of a split.
#[derive(Clone)]
pub struct Branch {
    pub assumed: Values,
    /// The letters that are found in it, before it is closed or split again.
    pub found: Values,
    pub end: End,
}

#[derive(Clone)]
pub enum End {
    Closed { verdict: String, ending: Ending, last_step: u32 },
    Split(Vec<Branch>),
}

/// A row: the cases that lead to it, outermost first, each with whether this is its first row.
type Path<'a> = Vec<(&'a Branch, bool)>;

fn paths(branches: &[Branch]) -> Vec<Path<'_>> {
    let of_branch = |branch| {
        let inner = if let &Branch { end: End::Split(ref inner), .. } = branch {
            paths(inner)
        } else {
            vec![Vec::new()]
        };
        inner
            .into_iter()
            .enumerate()
            .map(move |(index, path)| [(branch, index == 0)].into_iter().chain(path).collect())
    };
    branches.iter().flat_map(of_branch).collect()
}

pub fn of(formulas: &Formulas, branches: &[Branch]) -> Option<Table> {
    let (lang, paths) = (formulas.lang, paths(branches));
    let levels = paths.iter().map(Vec::len).max()?;
    if paths.len() > MOST_ROWS
        || levels > MOST_LEVELS
        || branches.iter().any(|branch| branch.assumed.is_empty())
    {
        return None;
    }
    let mut columns: Vec<(String, Vec<String>)> = Vec::new();
    for level in 0..levels {
        let cases =
            paths.iter().map(|path| path.get(level).filter(|case| case.1).map(|case| case.0));
        let assumed: Vec<_> =
            cases.clone().map(|case| case.map_or(&[][..], |case| &case.assumed)).collect();
        let found: Vec<_> = cases.map(|case| case.map_or(&[][..], |case| &case.found)).collect();
        let otherwise = if level == 0 { say::suppose(lang) } else { say::and_suppose(lang) };
        let (head, mut cells) = column(formulas, &assumed, otherwise);
        if levels > MOST_LEVELS_APART {
            for ((cell, found), assumed) in cells
                .iter_mut()
                .zip(&found)
                .zip(&assumed)
                .filter(|((_, found), _)| !found.is_empty())
            {
                let room = MOST_VALUES_IN_A_CELL.saturating_sub(assumed.len() + 2).max(1);
                *cell = say::clause_so(lang, cell, &in_full(formulas, found, room));
            }
        }
        columns.push((head, cells));
        if levels <= MOST_LEVELS_APART && found.iter().any(|found| !found.is_empty()) {
            columns.push(column(formulas, &found, say::then_head(lang)));
        }
    }
    let row = |(index, path): (usize, &Path)| {
        let End::Closed { verdict, ending, last_step } = &path.last()?.0.end else { return None };
        let cells =
            columns.iter().map(|column| column.1[index].clone()).chain([verdict.clone()]).collect();
        Some(Row { cells, ending: *ending, last_step: *last_step })
    };
    let rows = paths.iter().enumerate().map(row).collect::<Option<_>>()?;
    Some(Table {
        head: columns
            .iter()
            .map(|column| column.0.clone())
            .chain([say::outcome(lang).into()])
            .collect(),
        rows,
    })
}

/// Headed by its letters when every cell is about the same ones, and then holding only digits.
fn column(
    formulas: &Formulas,
    cells: &[&[(Quantity, i64)]],
    otherwise: &str,
) -> (String, Vec<String>) {
    let about = |cell: &[(Quantity, i64)]| cell.iter().map(|each| each.0).collect::<Vec<_>>();
    let mut filled = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| about(cell));
    let first = filled.next().unwrap_or_default();
    if first.len() > MOST_VALUES_IN_A_CELL || filled.any(|other| other != first) {
        return (
            otherwise.into(),
            cells.iter().map(|cell| in_full(formulas, cell, MOST_VALUES_IN_A_CELL)).collect(),
        );
    }
    let head: Vec<_> = first.iter().map(|&quantity| formulas.symbol(quantity, None)).collect();
    let digits = |cell: &&[(Quantity, i64)]| {
        cell.iter().map(|each| formulas.numeral(each.1, false)).collect::<Vec<_>>().join(", ")
    };
    let marked = |text: String| if text.is_empty() { text } else { format!("`{text}`") };
    (marked(head.join(", ")), cells.iter().map(digits).map(marked).collect())
}

/// "`O = 4`, `R = 5`". What has no room is left to the row's steps.
fn in_full(formulas: &Formulas, values: &[(Quantity, i64)], room: usize) -> String {
    let (mut parts, mut words) = (Vec::new(), 0);
    for &(quantity, value) in values {
        words += if quantity.is_letter() { 1 } else { 4 };
        if words > room && !parts.is_empty() {
            return parts.join(", ") + "…";
        }
        parts.push(format!(
            "`{} = {}`",
            formulas.symbol(quantity, None),
            formulas.numeral(value, false)
        ));
    }
    parts.join(", ")
}
