//! A puzzle set out as at school, as grids that the page, SVG, LaTeX and the terminal all draw.

mod columns;
mod crossed;
mod division;
#[cfg(test)]
mod tests;

use super::{
    notation::{Piece, Writer, digit_glyph, long_operation},
    puzzle::{Cryptarithm, Symbol, UnknownId, WordId, Working, WorkingKind},
    scene::Carry,
};
use crate::{language::Lang, text::terms};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// One for each operation, or one for a whole crossed system.
    pub blocks: Vec<Block>,
    /// A sentence on the rows of a working, if their places are in doubt or there are none for them.
    pub loose_rows: Option<String>,
    /// A word that is not drawn, and the equal word that stands for it.
    twins: Vec<(WordId, WordId)>,
    operations: Vec<columns::Operation>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    /// The rows of a grid are all as long. Those of a line are its pieces, side by side, and it
    /// may wrap between them.
    pub rows: Vec<Vec<Cell>>,
    pub is_line: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub content: Content,
    pub rule_below: bool,
    pub rule_left: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Empty,
    /// A letter, a digit or a blank: a word, and a place in it (0 is the units).
    Place(WordId, usize),
    Sign(String),
    /// Keyed as [`Carry`] is. A row that has one holds nothing else, and is drawn small.
    Carry(Slot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub result: WordId,
    pub place: usize,
    /// What comes before the value: nothing for a carry, a sign for a borrow.
    pub sign: &'static str,
}

/// Sets a puzzle out, bare or for a solution.
pub fn layout(puzzle: &Cryptarithm, lang: Lang, solution: Option<&[u8]>) -> Layout {
    with_zeros(puzzle, lang, &|unknown| solution.is_some_and(|digits| digits[unknown] == 0))
}

/// Sets a puzzle out for a step of its reasoning.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub fn at_step(puzzle: &Cryptarithm, lang: Lang, scene: &super::scene::Scene) -> Layout {
    let digit = |unknown: UnknownId| scene.candidates.get(unknown)?.single();
    with_zeros(puzzle, lang, &|unknown| digit(unknown) == Some(0))
}

/// Whether an unknown is known to be 0.
type Zeros<'a> = &'a dyn Fn(UnknownId) -> bool;

/// A working with fewer rows than digits has a 0 somewhere, which tells where its rows stand.
/// Nothing else depends on the digits.
fn with_zeros(puzzle: &Cryptarithm, lang: Lang, zeros: Zeros) -> Layout {
    let writer = Writer::typeset(puzzle);
    let mut layout = Layout::default();
    let shown = Vec::from_iter((0..puzzle.relations.len()).filter(|&it| !puzzle.is_condition(it)));
    if !crossed::set_out(puzzle, &shown, &mut layout) {
        for index in shown {
            let relation = &puzzle.relations[index];
            let working = puzzle.working.clone().filter(|working| working.relation == index);
            let has_rows = working.is_some();
            let in_doubt = working
                .as_ref()
                .filter(|it| places_of_no_zero(puzzle, it, zeros).len() > it.word_with_rows().1);
            let doubt =
                in_doubt.map(|it| terms::zero_to_place(lang, it.kind == WorkingKind::Division));
            let block = match working.or_else(|| long_operation(index, relation)) {
                Some(working) if working.kind == WorkingKind::Multiplication => {
                    columns::product(puzzle, &working, zeros, &mut layout)
                }
                Some(working) if has_rows => division::set_out(puzzle, &working, zeros, lang),
                Some(_) => None,
                None => columns::sum(puzzle, relation, lang, &mut layout),
            };
            if has_rows {
                let listed = || terms::rows_of_the_working(lang, &writer.each_row());
                layout.loose_rows = if block.is_some() { doubt } else { Some(listed()) };
            }
            layout.blocks.push(
                block.unwrap_or_else(|| line(puzzle, lang, |out| writer.pieces(relation, out))),
            );
        }
    }
    let mut subjects: Vec<_> = puzzle
        .main_properties()
        .into_iter()
        .map(|index| &puzzle.properties[index].subject)
        .collect();
    subjects.dedup_by_key(|subject| writer.expression(subject));
    for subject in subjects {
        layout.blocks.push(line(puzzle, lang, |out| writer.expression_pieces(subject, out)));
    }
    layout
}

impl Layout {
    /// Every carry and borrow that has a slot, for a solution.
    pub fn carries(&self, puzzle: &Cryptarithm, digits: &[u8]) -> Vec<Carry> {
        let mut carries = Vec::new();
        self.operations
            .iter()
            .for_each(|operation| operation.carry_out(puzzle, digits, &mut carries));
        carries
    }

    /// Whether a cell shows one of the places that a scene lights.
    #[cfg(any(target_arch = "wasm32", test, fuzzing))]
    pub fn is_lit(&self, cell: &Cell, lit: &[(WordId, usize)]) -> bool {
        let Content::Place(word, place) = cell.content else { return false };
        lit.iter().any(|&(other, at)| {
            at == place && (other == word || self.twins.contains(&(other, word)))
        })
    }
}

impl Block {
    /// Writes in a cell, and keeps the grid a rectangle.
    fn cell(&mut self, row: usize, column: usize) -> &mut Cell {
        let width = self.rows.first().map_or(0, Vec::len).max(column + 1);

        if self.rows.first().is_some_and(|first| first.len() < width) {
            self.rows.iter_mut().for_each(|cells| cells.resize(width, Cell::default()));
        }
        while self.rows.len() <= row {
            self.rows.push(vec![Cell::default(); width]);
        }
        &mut self.rows[row][column]
    }

    /// Writes a word with its units in a column.
    fn word(&mut self, puzzle: &Cryptarithm, word: WordId, row: usize, units: usize) {
        for place in puzzle.words[word].padding..length(puzzle, word) {
            self.cell(row, units - place).content = Content::Place(word, place);
        }
    }

    /// Makes room for the decimal marks, to the right of a column.
    fn add_points(&mut self, column: usize, lang: Lang) {
        for row in &mut self.rows {
            let mut point = Cell { rule_below: row[column].rule_below, ..Cell::default() };
            if matches!(row[column + 1].content, Content::Place(..)) {
                point.content = Content::Sign(lang.decimal_mark().into());
            }
            row.insert(column + 1, point);
        }
    }

    fn sign(&mut self, sign: &str, row: usize, column: usize) {
        self.cell(row, column).content = Content::Sign(sign.trim().into());
    }

    fn rule(&mut self, row: usize, first: usize, last: usize) {
        (first..=last).for_each(|column| self.cell(row, column).rule_below = true);
    }
}

pub fn is_carry_row(row: &[Cell]) -> bool {
    row.iter().any(|cell| matches!(cell.content, Content::Carry(_)))
}

impl Cell {
    /// The symbol in the cell and its glyph as typed, if it is a place of a word.
    pub fn symbol<'a>(&self, puzzle: &'a Cryptarithm) -> Option<(Symbol, &'a str)> {
        let Content::Place(word, place) = self.content else { return None };
        let word = &puzzle.words[word];
        let index = word.symbols.len() - 1 - place;
        Some((word.symbols[index], &word.glyphs[index]))
    }

    /// What the cell reads: in the puzzle, or with a solution's digits. A carry of 0 is not written.
    pub fn text(&self, puzzle: &Cryptarithm, digits: Option<&[u8]>, carries: &[Carry]) -> String {
        match (&self.content, self.symbol(puzzle), digits) {
            (_, Some((symbol, _)), Some(digits)) => digit_glyph(symbol.digit(digits)).into(),
            (_, Some((_, glyph)), None) => glyph.into(),
            (Content::Sign(sign), ..) => sign.clone(),
            (Content::Carry(slot), ..) => match slot.value(carries) {
                Some(value @ 1..) => [slot.sign, &value.to_string()].concat(),
                _ => String::new(),
            },
            _ => String::new(),
        }
    }
}

impl Slot {
    pub fn value(self, carries: &[Carry]) -> Option<u32> {
        let is_here = |carry: &&Carry| (carry.result, carry.place) == (self.result, self.place);
        carries.iter().find(is_here).map(|carry| carry.value)
    }
}

fn length(puzzle: &Cryptarithm, word: WordId) -> usize {
    puzzle.words[word].symbols.len()
}

/// The places of the multiplier or the quotient that have a row, units first. A 0 that is still to be
/// placed is taken as far to the right as it can be.
fn places_with_rows(puzzle: &Cryptarithm, working: &Working, zeros: Zeros) -> Option<Vec<usize>> {
    let ((word, count), mut places) =
        (working.word_with_rows(), places_of_no_zero(puzzle, working, zeros));
    let may_be_zero = |&place: &usize| {
        place + 1 < length(puzzle, word)
            && puzzle.words[word].at(place).is_some_and(|it| it.unknown().is_some())
    };
    while places.len() > count {
        places.remove(places.iter().position(may_be_zero)?);
    }
    (places.len() == count).then_some(places)
}

/// Those whose digit is not known to be 0.
fn places_of_no_zero(puzzle: &Cryptarithm, working: &Working, zeros: Zeros) -> Vec<usize> {
    let (word, count) = working.word_with_rows();
    let zeros = |unknown| working.rowless.contains(&unknown) || zeros(unknown);
    let is_zero =
        |symbol: Symbol| symbol == Symbol::Digit(0) || symbol.unknown().is_some_and(zeros);
    let symbols = puzzle.words[word].symbols.iter().rev().enumerate();
    let mut places: Vec<_> =
        symbols.filter(|&(_, &symbol)| !is_zero(symbol)).map(|(place, _)| place).collect();
    if places.len() > count {
        places.retain(|&place| !is_stated_zero(puzzle, puzzle.words[word].at(place)));
    }
    places
}

/// Whether a relation such as `B = 0` says so.
fn is_stated_zero(puzzle: &Cryptarithm, symbol: Option<Symbol>) -> bool {
    matches!(symbol, Some(Symbol::Unknown(unknown)) if puzzle.breakdown().stated[unknown].single() == Some(0))
}

fn line(puzzle: &Cryptarithm, lang: Lang, write: impl FnOnce(&mut dyn FnMut(Piece))) -> Block {
    let cell = |content| Cell { content, ..Cell::default() };
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    write(&mut |piece| match piece {
        Piece::Word(word) => {
            row.extend(puzzle.words[word].written().map(|index| match index {
                Some(index) => cell(Content::Place(word, length(puzzle, word) - 1 - index)),
                None => cell(Content::Sign(lang.decimal_mark().into())),
            }));
        }
        Piece::Sign(sign) => {
            let sign_cell = cell(Content::Sign(sign.trim().into()));
            if sign.starts_with(' ') {
                rows.extend([std::mem::take(&mut row), vec![sign_cell]]);
            } else {
                row.push(sign_cell);
            }
        }
    });
    rows.push(row);
    Block { rows, is_line: true }
}
