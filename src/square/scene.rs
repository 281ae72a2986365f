//! What the grid shows at a step, or as a result. Every view draws this, and works nothing out.

use serde::{Deserialize, Serialize};

use super::puzzle::{Fault, Line, Slot, Square, Value};
use crate::{language::Lang, text::square as text};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The text of each cell in reading order, empty where nothing is known.
    pub cells: Vec<String>,
    /// The small text in the corner of some cells, such as the `?` that a number answers.
    pub notes: Vec<(Slot, String)>,
    /// The cells that show what the puzzle prints there.
    pub given: Vec<Slot>,
    /// The cells that are not certain, and why.
    pub pencilled: Vec<Slot>,
    pub pencil: Pencil,
    /// The cells that the step uses.
    pub lit: Vec<Slot>,
    /// The cells that the step fills, or is about.
    pub found: Vec<Slot>,
    /// The cells that cannot go together.
    pub clashing: Vec<Slot>,
    /// The lines that the step uses.
    pub lines: Vec<Line>,
    /// The lines that miss the magic sum.
    pub failing_lines: Vec<Line>,
    /// What each line comes to. Empty unless the totals are on show.
    pub totals: Vec<String>,
    /// The magic sum as it is written. Empty until a step has found it.
    pub sum: String,
    /// What else is known, as plain text: `Magic sum: 15`, `n = 7`.
    pub facts: Vec<String>,
    /// Small grids that this one is made from, each after its sign, such as `+ 3 ×`.
    pub sources: Vec<(String, Scene)>,
    /// The M, A and B of a grid that is shown as a mix of the three generators.
    pub amounts: Option<[i64; 3]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pencil {
    /// Other solutions have other numbers there.
    #[default]
    Choice,
    /// They rest on the assumption of a case, which may yet fail.
    Supposition,
}

impl Scene {
    /// A grid in which every cell is printed, as a given is.
    pub fn printed(cells: Vec<String>) -> Self {
        Self { given: (0..cells.len()).collect(), cells, ..Self::default() }
    }

    /// The puzzle as it is set.
    pub fn of_puzzle(square: &Square) -> Self {
        Self::of_values(square, &[])
    }

    /// The puzzle with what a player wrote in each cell, and these `marks` on it.
    pub fn with_entries(
        square: &Square,
        entries: impl Iterator<Item = String>,
        marks: Self,
    ) -> Self {
        let Self { mut cells, mut given, .. } = Self::of_puzzle(square);
        let mut notes = Vec::new();
        for (cell, entry) in entries.enumerate() {
            if !entry.trim().is_empty() && entry != cells[cell] {
                let printed = std::mem::replace(&mut cells[cell], entry);
                notes.extend((!printed.is_empty()).then_some((cell, printed)));
                given.retain(|&other| other != cell);
            }
        }
        Self { cells, given, notes, ..marks }
    }

    /// The puzzle with these values written in. A given stays as it was typed.
    pub fn of_values(square: &Square, values: &[Option<Value>]) -> Self {
        let mut scene = Self::default();
        for cell in 0..square.cell_count() {
            let printed = square.show_given(cell);
            let written = values.get(cell).filter(|value| **value != square.givens[cell]);
            match written.and_then(Option::as_ref) {
                Some(value) => {
                    scene.notes.extend((!printed.is_empty()).then_some((cell, printed)));
                    scene.cells.push(square.show(value));
                }
                None => {
                    scene.given.extend((!printed.is_empty()).then_some(cell));
                    scene.cells.push(printed);
                }
            }
        }
        scene
    }

    /// A full grid with its totals. What `certain` lacks, and the puzzle does not give, is a choice.
    pub fn of_solution(
        square: &Square,
        values: &[Option<Value>],
        certain: &[Option<Value>],
    ) -> Self {
        let mut scene = Self::of_values(square, values).with_totals(square, values);
        let is_choice = |&cell: &Slot| {
            values[cell].is_some()
                && !scene.given.contains(&cell)
                && certain.get(cell) != Some(&values[cell])
        };
        scene.pencilled = (0..square.cell_count()).filter(is_choice).collect();
        scene
    }

    /// Adds the total of each line, if all are full.
    pub fn with_totals(mut self, square: &Square, values: &[Option<Value>]) -> Self {
        let shown = |total: Option<Value>| Some(square.show(&total?));
        let totals: Option<_> = square.totals(values).into_iter().map(shown).collect();
        self.totals = totals.unwrap_or_default();
        self
    }

    /// Marks where a rule is broken.
    pub fn blame(&mut self, square: &Square, values: &[Option<Value>], fault: &Fault) {
        match *fault {
            Fault::Line(line, ..) => self.failing_lines.push(line),
            Fault::Cell(condition, cell) => {
                self.clashing.extend(square.culprits(values, condition, cell))
            }
            Fault::Given(slot) => {
                self.clashing.extend((slot < square.cell_count()).then_some(slot))
            }
        }
    }

    /// What the pencil means, if a cell is in pencil.
    pub fn legend(&self, lang: Lang) -> Option<&'static str> {
        (!self.pencilled.is_empty()).then(|| match self.pencil {
            Pencil::Choice => text::one_choice(lang),
            Pencil::Supposition => text::supposed(lang),
        })
    }

    pub fn side(&self) -> usize {
        self.cells.len().isqrt()
    }
}

/// Cuts the cells of a square, given in reading order, into its rows.
pub fn rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt().max(1)).map(<[T]>::to_vec).collect()
}
