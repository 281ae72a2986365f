//! What a step shows on the grid, so that highlighting is data.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The text of each cell in reading order, empty where nothing is known.
    pub cells: Vec<String>,
    /// The cells that the puzzle gives.
    pub given: Vec<u32>,
    /// The cells that rest on a free choice, or on the assumption of a case.
    pub chosen: Vec<u32>,
    /// The cells that the step uses.
    pub lit: Vec<u32>,
    /// The cells that the step fills, or finds at fault.
    pub found: Vec<u32>,
    /// The lines that the step uses: rows, then columns, then the two diagonals.
    pub lines: Vec<u32>,
    /// What else is known, as plain text: `Magic sum: 15`, `n = 7`.
    pub facts: Vec<String>,
}

impl Scene {
    /// A grid in which every cell is printed, as a given is.
    pub fn printed(cells: Vec<String>) -> Self {
        Self { given: (0..cells.len() as u32).collect(), cells, ..Self::default() }
    }
}

/// Cuts the cells of a square, given in reading order, into its rows.
pub fn rows<T: Clone>(cells: &[T]) -> Vec<Vec<T>> {
    cells.chunks(cells.len().isqrt().max(1)).map(<[T]>::to_vec).collect()
}
