//! Marks what a pupil wrote for a square: the grid, its missing numbers, or just the answer.

use super::playing::judge;
use crate::{
    paused::finish,
    square::{
        notation::{self, read_entry, token},
        play::{Entries, Verdict, open_cells},
        puzzle::Fault,
        words::{self, Remark, Standing, Wording},
    },
    text::square as text,
};

pub struct Marked {
    pub remark: Remark,
    /// What the pupil wrote in each cell.
    pub entries: Vec<String>,
}

/// `answers` are those of the square's summary. `None` if the text is in no form of an answer.
pub fn mark(wording: Wording, answers: &[String], typed: &str) -> Option<Marked> {
    let typed = typed.trim().trim_end_matches('.');
    // A spreadsheet or a phone may have made `3x` into `3X`.
    let has_capitals = wording.square.letters.iter().any(|it| it.contains(char::is_uppercase));
    let typed = &if has_capitals { typed.into() } else { typed.to_lowercase() };
    match typed.split_once('=') {
        None => answer(wording, answers, typed).or_else(|| cells(wording, typed)),
        Some((name, value))
            if token(name) == token(&wording.question()) && !value.contains('=') =>
        {
            answer(wording, answers, value).or_else(|| labels(wording, typed))
        }
        Some(_) => labels(wording, typed),
    }
}

/// Unlike a game's Check, it also finds fault with an entry that breaks no rule yet.
pub fn judged(wording: Wording, entries: Vec<String>) -> Marked {
    let mut remark = finish(judge(wording.square, &entries, wording.lang));
    if remark.standing == Standing::Unfinished
        && let Ok(read) = Entries::read(wording.square, &entries)
        && let Some(cell) = finish(read.wrong_entry(false))
    {
        remark = words::remark(wording, &Verdict::WrongAnswer(cell));
    }
    Marked { remark, entries }
}

/// One value, where the square has a question that the givens settle.
fn answer(wording: Wording, answers: &[String], typed: &str) -> Option<Marked> {
    let (square, lang, question) = (wording.square, wording.lang, wording.question());
    let value = read_entry(square, typed).ok()?;
    let mut remark = match (answers.len(), answers.contains(&square.exact(&value))) {
        (0, _) => return None,
        (1, true) => Remark::new(Standing::Solved, text::right_answer(lang, &question)),
        (_, true) => Remark::new(Standing::Solved, text::one_right_answer(lang, &question)),
        (_, false) => {
            Remark::new(Standing::Wrong, text::wrong_answer(lang, &question, &square.show(&value)))
        }
    };
    let mut entries = vec![String::new(); square.cell_count()];
    if let Some(cell) = square.asked_cell() {
        entries[cell] = typed.trim().into();
        remark.marks.clashing.extend((remark.standing == Standing::Wrong).then_some(cell));
    }
    Some(Marked { remark, entries })
}

/// `a = 2, b = 7`
fn labels(wording: Wording, typed: &str) -> Option<Marked> {
    let (square, clues) = (wording.square, wording.square.clues());
    let tight = typed.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut entries = vec![String::new(); square.cell_count()];
    for equality in tight.split([' ', ';', '\t', '\n']).filter(|word| !word.is_empty()) {
        let (name, value) = equality.trim_end_matches(',').split_once('=')?;
        let is_named = |&cell: &usize| clues[cell].is_none() && square.show_given(cell) == name;
        read_entry(square, value).ok()?;
        entries[(0..square.cell_count()).find(is_named)?] = value.into();
    }
    Some(judged(wording, entries))
}

/// The ways in which a list may be cut: a comma or a space may also be part of a cell.
fn lists(typed: &str) -> Vec<Vec<String>> {
    let rows = typed.replace(" / ", ";").replace(['|', '\n', '\t'], ";");
    let at_commas = rows.replace(", ", ";");
    let ways = [at_commas.replace(' ', ";"), rows.replace([' ', ','], ";"), at_commas, rows];
    let list = |way: String| {
        way.split(';').map(str::trim).filter(|it| !it.is_empty()).map(String::from).collect()
    };
    // In a puzzle a lone dash is an empty cell. In an answer it may be a sign, or part two numbers.
    let has_a_dash = typed.split_whitespace().any(|it| ["-", "−", "–", "—"].contains(&it));
    let grid = Some(notation::cells_of(typed))
        .filter(|it| !has_a_dash || it.iter().all(|it| !it.is_empty()));
    grid.into_iter().chain(ways.map(list)).collect()
}

/// Every cell in reading order, or only those that the puzzle leaves open.
fn cells(wording: Wording, typed: &str) -> Option<Marked> {
    let (square, open) = (wording.square, open_cells(wording.square));
    let in_place = |list: Vec<String>| {
        if list.len() != open.iter().filter(|&&is_open| is_open).count() {
            return list;
        }
        let mut missing = list.into_iter();
        let entry = |&is_open: &bool| is_open.then(|| missing.next()).flatten().unwrap_or_default();
        open.iter().map(entry).collect()
    };
    let values = |entries: &[String]| -> Option<Vec<_>> {
        let value =
            |it: &String| Some(it).filter(|it| !it.is_empty()).map(|it| read_entry(square, it));
        entries.iter().map(|it| value(it).transpose().ok()).collect()
    };
    let lists = lists(typed).into_iter().map(in_place);
    let mut readings = lists.filter(|it| it.len() == open.len() && values(it).is_some());
    let entries = readings.next()?;
    readings.all(|other| values(&other) == values(&entries)).then_some(())?;
    let is_changed = |&cell: &usize| {
        !open[cell]
            && !entries[cell].is_empty()
            && read_entry(square, &entries[cell]).ok() != square.givens[cell]
    };
    let Some(cell) = (0..open.len()).find(is_changed) else {
        return Some(judged(wording, entries));
    };
    let mut remark = Remark::new(Standing::Wrong, wording.fault(&Fault::Given(cell), &[]));
    remark.marks.clashing.push(cell);
    Some(Marked { remark, entries })
}
