//! Where a player can write, and how what is written is named among a game's entries.

use super::game::Entries;
use crate::{
    cryptarithm::{
        layout::{Block, Cell, Content, Layout, layout},
        notation::digit_glyph,
        play::{Attempt, hint::Writing},
        puzzle::{Cryptarithm, DigitSet, UnknownId, WordId},
        scene::Carry,
    },
    language::Lang,
};

/// More fields than this would make every keystroke slow.
const MOST_PLACES: usize = 2_500;

pub struct Board {
    pub puzzle: Cryptarithm,
    pub layout: Layout,
    pub names: Vec<String>,
    /// The letters that the puzzle gives.
    pub given: Attempt,
    /// In the order in which the figure draws them.
    pub spots: Vec<Spot>,
}

pub struct Spot {
    pub target: Target,
    row: usize,
    column: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Unknown(UnknownId),
    /// The word under the rule, and the column that receives the carry.
    Carry((WordId, usize)),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// The layout, with one more line for the words whose unknowns it would otherwise leave out.
fn full_layout(puzzle: &Cryptarithm, lang: Lang) -> Layout {
    let mut layout = layout(puzzle, lang, None);
    let mut drawn = Vec::new();
    for block in &layout.blocks {
        for cell in block.rows.iter().flatten() {
            drawn.extend(cell.symbol(puzzle).and_then(|(symbol, _)| symbol.unknown()));
        }
    }
    let (mut rows, cell) = (Vec::new(), |content| Cell { content, ..Cell::default() });
    for (word, spelling) in puzzle.words.iter().enumerate() {
        if puzzle.unknowns_in(&[word]).any(|unknown| !drawn.contains(&unknown)) {
            drawn.extend(puzzle.unknowns_in(&[word]));
            let places = (0..spelling.symbols.len()).rev().map(|it| Content::Place(word, it));
            rows.push(Vec::from_iter(places.chain([Content::Sign(";".into())]).map(cell)));
        }
    }
    if rows.last_mut().and_then(Vec::pop).is_some() {
        layout.blocks.push(Block { rows, is_line: true });
    }
    layout
}

impl Board {
    pub fn new(puzzle: &Cryptarithm, lang: Lang) -> Option<Self> {
        if puzzle.place_count() > MOST_PLACES {
            return None;
        }
        let mut board = Self {
            puzzle: puzzle.clone(),
            layout: full_layout(puzzle, lang),
            names: puzzle.names(),
            given: Attempt::new(puzzle),
            spots: Vec::new(),
        };
        let (mut spots, mut row) = (Vec::new(), 0);
        for block in &board.layout.blocks {
            for cells in &block.rows {
                for (column, cell) in cells.iter().enumerate() {
                    spots.extend(board.target_in(cell).map(|target| Spot { target, row, column }));
                }
                row += 1;
            }
        }
        board.spots = spots;
        Some(board)
    }

    pub fn target_in(&self, cell: &Cell) -> Option<Target> {
        if let Content::Carry(slot) = cell.content {
            return Some(Target::Carry((slot.result, slot.place)));
        }
        let unknown = cell.symbol(&self.puzzle)?.0.unknown()?;
        self.given.digits[unknown].is_none().then_some(Target::Unknown(unknown))
    }

    pub fn target(&self, spot: usize) -> Option<Target> {
        self.spots.get(spot).map(|spot| spot.target)
    }

    /// A carry is typed in decimal.
    pub fn radix(&self, spot: usize) -> u8 {
        if matches!(self.target(spot), Some(Target::Carry(_))) { 10 } else { self.puzzle.base }
    }

    pub fn spot_of(&self, target: Target) -> Option<usize> {
        self.spots.iter().position(|spot| spot.target == target)
    }

    pub fn first_spot(&self) -> usize {
        self.spots.iter().position(|spot| matches!(spot.target, Target::Unknown(_))).unwrap_or(0)
    }

    /// The next spot in reading order, or the closest in the next row that has one.
    pub fn neighbour(&self, from: usize, direction: Direction) -> usize {
        let here = &self.spots[from];
        let (mut best, mut least) = (from, (usize::MAX, 0));
        for (index, spot) in self.spots.iter().enumerate() {
            let distance = match direction {
                Direction::Left if index < from => (from - index, 0),
                Direction::Right if index > from => (index - from, 0),
                Direction::Up | Direction::Down
                    if spot.row != here.row && (index < from) == (direction == Direction::Up) =>
                {
                    (spot.row.abs_diff(here.row), spot.column.abs_diff(here.column))
                }
                _ => continue,
            };
            if distance < least {
                (best, least) = (index, distance);
            }
        }
        best
    }

    /// `S` for a digit, and `carry 2 1` for what word 2 receives in its tens.
    pub fn name(&self, target: Target) -> String {
        match target {
            Target::Unknown(unknown) => self.names[unknown].clone(),
            Target::Carry((word, place)) => {
                format!("carry {word} {place}")
            }
        }
    }

    /// A digit is written as on the page, and a carry in decimal.
    pub fn entry(&self, target: Target, value: Option<u32>) -> (String, String) {
        let written = value.map_or(String::new(), |value| match target {
            Target::Unknown(_) => digit_glyph(value as u8).into(),
            Target::Carry(_) => value.to_string(),
        });
        (self.name(target), written)
    }

    pub fn digit_entries(&self, digits: &[(UnknownId, u8)]) -> Entries {
        let mut entries = Vec::new();
        for &(unknown, digit) in digits {
            entries.push(self.entry(Target::Unknown(unknown), Some(digit.into())));
        }
        entries
    }

    pub fn entries(&self, Writing { digits, carries, struck }: &Writing) -> Entries {
        let carry = |it: &Carry| self.entry(Target::Carry((it.result, it.place)), Some(it.value));
        let strikes = struck.iter().map(|&(unknown, all)| self.strikes(unknown, all));
        self.digit_entries(digits)
            .into_iter()
            .chain(carries.iter().map(carry))
            .chain(strikes)
            .collect()
    }

    /// `not S`, with the digits struck out.
    pub fn strikes(&self, unknown: UnknownId, struck: DigitSet) -> (String, String) {
        (format!("not {}", self.names[unknown]), struck.iter().map(digit_glyph).collect())
    }

    pub fn toggled_strike(
        &self,
        attempt: &Attempt,
        unknown: UnknownId,
        digit: u8,
    ) -> (String, String) {
        self.strikes(unknown, DigitSet(attempt.struck[unknown].0 ^ DigitSet::only(digit).0))
    }

    /// Whatever does not fit the puzzle is passed over: storage may hold anything.
    pub fn attempt(&self, entries: &Entries) -> Attempt {
        let mut attempt = self.given.clone();
        let unknown = |name: &str| self.names.iter().position(|known| known == name);
        for (name, value) in entries {
            let digits = value.chars().filter_map(|digit| digit.to_digit(self.puzzle.base.into()));
            let digits: DigitSet = digits.map(|digit| digit as u8).collect();
            if let (Some(unknown), Some(digit)) = (unknown(name), digits.single()) {
                attempt.write(unknown, digit);
            } else if let Some(unknown) = name.strip_prefix("not ").and_then(unknown) {
                attempt.struck[unknown] = digits;
            } else if let Some(spot) =
                self.spots.iter().find(|spot| self.name(spot.target) == *name)
                && let (Target::Carry((result, place)), Ok(value)) = (spot.target, value.parse())
            {
                attempt.carries.push(Carry { result, place, value });
            }
        }
        attempt
    }
}
