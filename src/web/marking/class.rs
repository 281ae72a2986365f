//! A row for each pupil and a cell for each puzzle, from codes or from paper.

use super::paper::{Paper, Role, holds_an_answer, version_in};
use crate::{
    cryptarithm::notation::letter_key,
    engine::marking::{Given, Mark, Worth},
    export::csv,
    language::Lang,
    text::marking as text,
    web::{
        code::{self, Code, Found},
        series::{Series, Versions},
    },
};

#[derive(Default)]
pub struct Class {
    pub rows: Vec<Row>,
    /// Plain text, on each code that has no row or that holds more than its row.
    pub faults: Vec<String>,
}

pub struct Row {
    pub name: String,
    /// The mark of its version.
    pub version: String,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub puzzle: String,
    pub given: Given,
    /// Paper does not tell.
    pub hints: Option<u8>,
    /// Nothing until the worker has given it.
    pub mark: Option<Mark>,
}

impl Row {
    pub fn right(&self) -> usize {
        self.cells.iter().filter(|it| it.is_right()).count()
    }

    /// How many of the puzzles the pupil was given.
    pub fn asked(&self) -> usize {
        self.cells.iter().filter(|it| it.is_asked()).count()
    }

    pub fn hints(&self) -> Option<usize> {
        self.cells.iter().filter_map(|it| it.hints).map(usize::from).reduce(|all, it| all + it)
    }
}

impl Cell {
    pub fn is_asked(&self) -> bool {
        self.hints.is_some() || matches!(self.given, Given::Written(_))
    }

    pub fn is_right(&self) -> bool {
        self.mark.as_ref().is_some_and(|it| it.worth == Worth::Right)
    }
}

pub fn name_of(worth: Worth, lang: Lang) -> &'static str {
    match worth {
        Worth::Right => text::right(lang),
        Worth::Wrong => text::wrong(lang),
        Worth::Unfinished => text::unfinished(lang),
        Worth::NotRead => text::not_read(lang),
        Worth::Absent => text::absent(lang),
    }
}

impl Class {
    pub fn of_codes(found: &[Found], series: &Series, lang: Lang) -> Self {
        let (mut class, mut names, mut outdated) = (Self::default(), Vec::new(), Vec::new());
        // A reply quotes the code that it answers.
        for (_, one) in found.iter().enumerate().filter(|it| !found[..it.0].contains(it.1)) {
            match one {
                Found::Damaged(line, start) => class.faults.push(text::damaged(lang, *line, start)),
                Found::Newer(line, start) => class.faults.push(text::newer(lang, *line, start)),
                Found::Whole(code) => {
                    let Some(mut row) = row_of(code, series, lang) else {
                        class.faults.push(text::other_series(lang, &code.name));
                        continue;
                    };
                    // It may be a second try or a namesake, which only the teacher can tell.
                    names.push(&code.name);
                    if let count @ 2.. = names.iter().filter(|it| ***it == code.name).count() {
                        row.name += &format!(" ({count})");
                    }
                    if row.asked() < code.work.len() {
                        outdated.push(row.name.clone());
                    }
                    class.rows.push(row);
                }
            }
        }
        class.faults.extend((!outdated.is_empty()).then(|| text::since_changed(lang, &outdated)));
        class.rows.sort_by_cached_key(|row| letter_key(&row.name, false));
        class
    }

    /// `version` is that of every row, unless a column names it.
    pub fn add_paper(&mut self, paper: &Paper, series: &Series, version: usize, lang: Lang) {
        let row = |(rank, cells): (usize, &Vec<String>)| {
            let version = match paper.roles.contains(&Role::Version) {
                true => version_in(&paper.joined(cells, Role::Version), series.versions.marks()),
                false => Some(version),
            };
            let name = Some(paper.joined(cells, Role::Name)).filter(|it| !it.is_empty());
            let doubt = match &name {
                Some(name) if holds_an_answer(name) => Some(text::not_cut(lang)),
                _ => version.is_none().then(|| text::no_version(lang)),
            };
            let cell = |index| Cell {
                puzzle: series.text(index, version.unwrap_or(0)).into(),
                given: Given::Written(paper.joined(cells, Role::Answer(index))),
                hints: None,
                mark: doubt.map(|why| Mark::new(Worth::NotRead, why)),
            };
            Row {
                name: name.unwrap_or_else(|| text::row_number(lang, rank + 1)),
                version: version.map_or("?", |it| series.mark_of(it)).into(),
                cells: (0..series.items.len()).map(cell).collect(),
            }
        };
        self.rows.extend(paper.pupils().iter().enumerate().map(row));
    }

    pub fn cells(&mut self) -> impl Iterator<Item = &mut Cell> {
        self.rows.iter_mut().flat_map(|row| &mut row.cells)
    }

    pub fn has_versions(&self) -> bool {
        self.rows.iter().any(|row| !row.version.is_empty())
    }

    pub fn has_hints(&self) -> bool {
        self.rows.iter().any(|row| row.hints().is_some())
    }

    pub fn csv(&self, lang: Lang) -> String {
        let puzzles = 1..=self.rows.first().map_or(0, |row| row.cells.len());
        let mut head = vec![String::from(text::pupil(lang))];
        head.extend(self.has_versions().then(|| text::version(lang).into()));
        head.extend(puzzles.clone().map(|number| text::puzzle(lang, number)));
        head.extend([text::total_right(lang), text::out_of(lang)].map(String::from));
        head.extend(puzzles.filter(|_| self.has_hints()).map(|it| text::hints_on(lang, it)));
        let record = |row: &Row| {
            let worth =
                |it: &Cell| it.mark.as_ref().map_or("", |it| name_of(it.worth, lang)).into();
            let hints = |it: &Cell| it.hints.map_or(String::new(), |it| it.to_string());
            let mut fields = vec![row.name.clone()];
            fields.extend(self.has_versions().then(|| row.version.clone()));
            fields.extend(
                row.cells
                    .iter()
                    .map(worth)
                    .chain([row.right(), row.asked()].map(|it| it.to_string())),
            );
            fields.extend(row.cells.iter().filter(|_| self.has_hints()).map(hints));
            fields
        };
        csv::table([head].into_iter().chain(self.rows.iter().map(record)), lang)
    }
}

/// A version that is now switched off may have been handed out.
fn row_of(code: &Code, series: &Series, lang: Lang) -> Option<Row> {
    let has_b = series.items.iter().any(|it| !it.texts[1].is_empty());
    let all =
        [series.versions, if has_b { Versions::Two } else { Versions::One }, Versions::Levels];
    let row = |versions| row_among(code, &Series { versions, ..series.clone() }, lang);
    all.into_iter().rev().filter_map(row).max_by_key(Row::asked)
}

/// Nothing unless most of the code's puzzles are in one version: a teacher may since have changed a few.
fn row_among(code: &Code, series: &Series, lang: Lang) -> Option<Row> {
    let work = |index, version| {
        let tag = code::tag(series.text(index, version));
        code.work.iter().find(|it| it.tag == tag)
    };
    let items = || 0..series.items.len();
    let shared = |&version: &usize| items().filter_map(|index| work(index, version)).count();
    let version = (0..series.versions.count()).rev().max_by_key(shared)?;
    let cell = |index| {
        let work = work(index, version);
        Cell {
            puzzle: series.text(index, version).into(),
            given: Given::Played(work.map_or(String::new(), |it| it.entries.clone())),
            hints: work.map(|it| it.hints),
            mark: work.is_none().then(|| Mark::new(Worth::NotRead, text::not_in_the_code(lang))),
        }
    };
    (2 * shared(&version) > code.work.len()).then(|| Row {
        name: code.name.clone(),
        version: series.mark_of(version).into(),
        cells: items().map(cell).collect(),
    })
}
