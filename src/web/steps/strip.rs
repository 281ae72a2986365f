//! The cases of one split in a line, each with how it has ended, above the case in hand.

use super::{
    Msg,
    table::{RowState, ending_class, verdict},
};
use crate::{
    explanation::{Ending, Row, Table},
    language::Lang,
    markup::plain,
    text::board as text,
    web::node::{Node, el},
};

/// Nothing unless the current step is in one of the rows. `end` is the step after them.
pub fn view(table: &Table, states: &[RowState], end: usize, lang: Lang) -> Option<Node> {
    let current = &table.rows[states.iter().position(|state| state.is_current)?];
    let (own, around) = current.supposed.split_last()?;
    let level = around.len();
    let rows = table.rows.iter().zip(states);
    let rows = Vec::from_iter(
        rows.filter(|(row, _)| row.supposed.starts_with(around) && row.supposed.len() > level),
    );
    // A case that splits again has several rows.
    let cases = Vec::from_iter(rows.chunk_by(|a, b| a.0.supposed[level] == b.0.supposed[level]));
    let described = |rows: &&[(&Row, &RowState)]| {
        let (row, state) = rows[0];
        (plain(&row.supposed[level]), ending(rows), state.step)
    };
    let mut cases = Vec::from_iter(cases.iter().map(described));
    // Without the case that will be left, the gap would give it away.
    if let Some((rank, supposed)) = table.kept.as_ref().filter(|_| level == 0) {
        cases.insert(*rank, (plain(supposed), None, end));
    }
    let subject = shared_subject(cases.iter().map(|it| &it.0[..]));
    let chip = |(label, ending, step): &(String, Option<Ending>, usize)| {
        let said = ending.map_or(String::new(), |ending| format!(", {}", verdict(ending, lang)));
        el("button")
            .class(ending_class(*ending))
            .label(&format!("{label}{said}"))
            .state("aria-pressed", *label == plain(own))
            .on_click(Msg::Go(step + 1))
            .text(&label[subject.len()..])
    };
    let strip = el("div.case-strip.no-print").attr("role", "group").label(text::cases(lang));
    Some(strip.child(el("span").text(subject)).children(cases.iter().map(chip)))
}

/// Nothing until the reader has seen all the rows of the case.
fn ending(rows: &[(&Row, &RowState)]) -> Option<Ending> {
    rows.iter().all(|(_, state)| !state.is_ahead && !state.is_asked).then_some(())?;
    let has = |ending: &Ending| rows.iter().any(|(row, _)| row.ending == Some(*ending));
    [Ending::Solved, Ending::LeftToSearch, Ending::Impossible].into_iter().find(has)
}

/// The `A =` of `A = 2` and `A = 5`, which is written once.
fn shared_subject<'a>(labels: impl Iterator<Item = &'a str>) -> &'a str {
    let mut subjects = labels.map(|label| label.rsplit_once(' ').map_or("", |it| it.0));
    subjects.next().filter(|&first| subjects.all(|other| other == first)).unwrap_or_default()
}
