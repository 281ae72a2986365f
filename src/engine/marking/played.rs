//! The entries of a game as one short text, which a code can carry.

use crate::reader::Puzzle;

/// Ends a square's cell, and stands for a digit that is not written. No field of one line holds it.
const GAP: &str = "\t";
const BEFORE_REPLY: char = '\n';

/// A character for each unknown, or the cells in reading order. Then the `reply` to its question.
/// `entry` gives what a game holds under a name.
pub fn played(puzzle: &Puzzle, entry: impl Fn(&str) -> String, reply: &str) -> String {
    let entry = |name: &str| entry(name).trim().replace(char::is_control, " ");
    let board = match puzzle {
        Puzzle::Cryptarithm(puzzle) => {
            let digit = |name: &String| entry(name).chars().next().map_or(GAP.into(), String::from);
            String::from_iter(puzzle.names().iter().map(digit))
        }
        Puzzle::Square(square) => {
            Vec::from_iter((0..square.cell_count()).map(|cell| entry(&cell.to_string()))).join(GAP)
        }
    };
    format!("{}{BEFORE_REPLY}{}", board.trim_end(), reply.trim()).trim_end().into()
}

pub struct Played<'a> {
    /// One for each unknown or cell, empty where nothing is written.
    pub entries: Vec<String>,
    pub reply: &'a str,
}

impl<'a> Played<'a> {
    pub fn read(work: &'a str, puzzle: &Puzzle) -> Self {
        let (board, reply) = work.split_once(BEFORE_REPLY).unwrap_or((work, ""));
        let (mut entries, count): (Vec<String>, _) = match puzzle {
            Puzzle::Cryptarithm(it) => (
                board.chars().map(|it| it.to_string().replace(GAP, "")).collect(),
                it.unknowns.len(),
            ),
            Puzzle::Square(it) => (board.split(GAP).map(String::from).collect(), it.cell_count()),
        };
        entries.resize(count, String::new());
        Self { entries, reply }
    }
}
