//! Sums up a split as a table: what each case supposes, what follows, and how it ends.

use super::{branch::Branch, formula::Formulas, rows::Writer};
use crate::{
    explanation::{Ending, Row, Table, word_count},
    language::Lang,
};

/// A larger split, as there are in high bases, shows its cases one by one.
const MOST_ROWS: usize = 12;
/// No case is opened in a table that would then be a wall of words.
const MOST_WORDS_IN_A_TABLE: usize = 270;

/// The table, and for each case whether its own cases are rows of it, and so need no table.
pub fn of(formulas: &Formulas, branches: &[Branch]) -> Option<(Table, Vec<bool>)> {
    let lang = formulas.lang;
    let is_short = (1..=MOST_ROWS).contains(&branches.len());
    (is_short && branches.iter().all(|it| !it.supposed.is_empty())).then_some(())?;
    let mut writer = Writer::new(lang);
    let mut rows = Vec::from_iter(branches.iter().map(|it| writer.row(it)));
    let mut are_opened = with_room(lang, branches, &rows);
    if are_opened.contains(&true) {
        (writer, rows) = (Writer::new(lang), Vec::new());
        for (branch, is_opened) in branches.iter().zip(&mut are_opened) {
            let opened = is_opened.then(|| writer.opened(branch)).flatten();
            *is_opened = opened.is_some();
            rows.extend(opened.unwrap_or_else(|| vec![writer.row(branch)]));
        }
    }
    Some((Table { head: Table::head(lang), rows, kept: None }, are_opened))
}

/// The cases that have room for more than their one of the `rows`. Those that are too long for it are
/// served first, and then those that hold.
fn with_room(lang: Lang, branches: &[Branch], rows: &[Row]) -> Vec<bool> {
    let words =
        |rows: &[Row]| rows.iter().flat_map(|it| &it.cells).map(|it| word_count(it)).sum::<usize>();
    let mut order = Vec::from_iter(branches.iter().enumerate());
    order.sort_by_key(|(_, it)| {
        (!it.inner().is_empty(), it.ending() != Ending::Solved, it.inner().len())
    });
    let (mut height, mut total, mut have_room) = (rows.len(), words(rows), vec![false; rows.len()]);
    for (index, branch) in order {
        let inner = branch.inner();
        let added = inner.len().max(1);
        if height + added <= MOST_ROWS
            && inner.iter().all(|it| it.inner().is_empty())
            && let Some(opened) = Writer::new(lang).opened(branch)
            && let longer = total + words(&opened) - words(&rows[index..=index])
            && (longer <= MOST_WORDS_IN_A_TABLE || inner.is_empty())
        {
            (height, total, have_room[index]) = (height + added, longer, true);
        }
    }
    have_room
}
