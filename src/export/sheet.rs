//! A set-out puzzle of either kind, reduced to texts in grids.

use unicode_width::UnicodeWidthStr;

use crate::{
    cryptarithm::{
        layout::{self, Cell, Layout},
        puzzle::{Cryptarithm, Unknown, UnknownId},
        words::terms::terms,
    },
    language::Lang,
    markup,
    square::{
        puzzle::Square,
        scene::{self, Scene},
        words::conditions,
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub(super) grids: Vec<Grid>,
    /// Plain text under the grids: conditions, or the digit of each letter.
    pub(super) notes: Vec<String>,
    /// What the pencilled cells are. It is written as they are.
    pub(super) legend: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Grid {
    pub rows: Vec<Row>,
    /// Each cell has a frame, as in a magic square.
    pub is_boxed: bool,
    /// One row, whose empty cells stand for spaces.
    pub is_line: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Row {
    pub marks: Vec<Mark>,
    /// Carries.
    pub is_small: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Mark {
    pub text: String,
    pub rule_below: bool,
    pub rule_left: bool,
    /// Small: the `?` or the letter that a number stands for.
    pub corner: String,
    pub is_pencilled: bool,
}

impl Sheet {
    /// The puzzle with its conditions, or a solution with its carries and its key.
    pub fn of_cryptarithm(puzzle: &Cryptarithm, digits: Option<&[u8]>, lang: Lang) -> Self {
        let layout = layout::layout(puzzle, lang, digits);
        let carries = digits.map(|digits| layout.carries(puzzle, digits)).unwrap_or_default();
        let mut sheet = Self::of_layout(&layout, &|cell| cell.text(puzzle, digits, &carries));
        if let Some(digits) = digits {
            sheet.note(&key(puzzle, &|unknown| Some(digits[unknown])));
        } else {
            sheet.notes.extend(layout.loose_rows);
            sheet.notes.extend(terms(puzzle, lang));
        }
        sheet
    }

    pub(super) fn of_layout(layout: &Layout, text: &dyn Fn(&Cell) -> String) -> Self {
        let mark = |cell: &Cell| Mark {
            text: text(cell),
            rule_below: cell.rule_below,
            rule_left: cell.rule_left,
            ..Mark::default()
        };
        let mut sheet = Self::default();
        for block in &layout.blocks {
            let mut rows: Vec<Row> = Vec::new();
            for cells in &block.rows {
                let marks: Vec<Mark> = cells.iter().map(mark).collect();
                match rows.last_mut() {
                    Some(line) if block.is_line => {
                        line.marks.push(Mark::default());
                        line.marks.extend(marks);
                    }
                    // An unused row of carries goes, and leaves its rule to the row above.
                    above if marks.iter().all(|mark| mark.text.is_empty()) => {
                        let above = above.into_iter().flat_map(|row| &mut row.marks);
                        above
                            .zip(marks)
                            .for_each(|(kept, gone)| kept.rule_below |= gone.rule_below);
                    }
                    _ => rows.push(Row { marks, is_small: layout::is_carry_row(cells) }),
                }
            }
            sheet.grids.push(Grid { rows, is_boxed: false, is_line: block.is_line });
        }
        sheet
    }

    /// A square as it is set, with its conditions.
    pub fn of_unsolved(square: &Square, lang: Lang) -> Self {
        let notes = conditions(square, lang).iter().map(|said| markup::plain(said)).collect();
        Self { notes, ..Self::of_scene(&Scene::of_puzzle(square), lang) }
    }

    /// A square as a scene shows it.
    pub fn of_scene(scene: &Scene, lang: Lang) -> Self {
        let mut sheet = Self::of_square(&scene::rows(&scene.cells));
        let marks = sheet.grids.iter_mut().flat_map(|it| &mut it.rows).flat_map(|it| &mut it.marks);
        for (cell, mark) in marks.enumerate() {
            mark.is_pencilled = scene.pencilled.contains(&cell);
            mark.corner.extend(scene.notes.iter().filter(|it| it.0 == cell).map(|it| &it.1[..]));
        }
        Self { notes: scene.facts.clone(), legend: scene.legend(lang).map(String::from), ..sheet }
    }

    /// From the text of each cell, row by row.
    pub fn of_square(rows: &[Vec<String>]) -> Self {
        let mark = |text: &String| Mark { text: text.clone(), ..Mark::default() };
        let row =
            |cells: &Vec<String>| Row { marks: cells.iter().map(mark).collect(), is_small: false };
        let grid = Grid { rows: rows.iter().map(row).collect(), is_boxed: true, is_line: false };
        Self { grids: vec![grid], ..Self::default() }
    }

    /// Adds a line of plain text under the grids.
    pub fn note(&mut self, text: &str) {
        if !text.is_empty() {
            self.notes.push(text.into());
        }
    }
}

impl Mark {
    /// Where type has one size and one style: `? = [2]`.
    pub fn in_plain_text(&self) -> String {
        let text = if self.is_pencilled { pencilled(&self.text) } else { self.text.clone() };
        if self.corner.is_empty() { text } else { format!("{} = {text}", self.corner) }
    }
}

pub(super) fn pencilled(text: &str) -> String {
    format!("[{text}]")
}

impl Grid {
    pub fn columns(&self) -> usize {
        self.rows.iter().map(|row| row.marks.len()).max().unwrap_or(0)
    }

    /// The text of a grid that [`is_line`](Self::is_line).
    pub fn line(&self) -> String {
        let marks = self.rows.iter().flat_map(|row| &row.marks);
        marks.map(|mark| if mark.text.is_empty() { " " } else { &mark.text }).collect()
    }

    /// The width of each column in characters. The columns of a square are all as wide.
    pub fn widths(&self, room: fn(&Mark) -> usize) -> Vec<usize> {
        let mut widths = vec![0; self.columns()];
        for row in &self.rows {
            for (widest, mark) in widths.iter_mut().zip(&row.marks) {
                *widest = room(mark).max(*widest);
            }
        }
        let least = if self.is_boxed { widths.iter().copied().fold(1, usize::max) } else { 1 };
        widths.iter().map(|&width| width.max(least)).collect()
    }
}

/// `S = 9, E = 5`
pub(super) fn key(puzzle: &Cryptarithm, digit: &dyn Fn(UnknownId) -> Option<u8>) -> String {
    let entry = |(id, unknown): (UnknownId, &Unknown)| match unknown {
        Unknown::Letter { key } => Some(format!("{key} = {}", digit(id)?)),
        Unknown::Blank => None,
    };
    puzzle.unknowns.iter().enumerate().filter_map(entry).collect::<Vec<_>>().join(", ")
}

/// The room that a text takes in a terminal, where emoji and East Asian letters are double.
pub fn width(text: &str) -> usize {
    text.width()
}
