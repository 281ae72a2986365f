//! Remembers how many solutions lay below a state, so that counting need not visit them again.
//!
//! Exchanging two interchangeable letters, or ordering free ones differently, leads to the same
//! state. The table has a bounded size, and simply forgets on a collision.

use crate::cryptarithm::search::walk::Taken;

const FIRST_BITS: u32 = 10;
const MOST_BITS: u32 = 17;

/// All that the rest of a search depends on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct State {
    /// Never 0, which marks an empty entry.
    pub depth: usize,
    pub taken: Taken,
    /// Of the constraints that are begun and not finished.
    pub digests: [i64; 2],
}

#[derive(Default)]
pub struct Memo {
    entries: Vec<(State, u64)>,
    stored: usize,
}

impl Memo {
    pub fn get(&self, state: &State) -> Option<u64> {
        let (known, count) = self.entries.get(self.index(state))?;
        (known == state).then_some(*count)
    }

    pub fn store(&mut self, state: State, count: u64) {
        self.stored = self.stored.saturating_add(1);
        let size = self.entries.len();
        if self.stored > size / 4 && size < 1 << MOST_BITS {
            let larger = vec![Default::default(); (2 * size).max(1 << FIRST_BITS)];
            for entry in std::mem::replace(&mut self.entries, larger) {
                if entry.0.depth > 0 {
                    let index = self.index(&entry.0);
                    self.entries[index] = entry;
                }
            }
        }
        let index = self.index(&state);
        self.entries[index] = (state, count);
    }

    fn index(&self, state: &State) -> usize {
        let State { depth, taken: Taken([letters, blanks]), digests: [first, second] } = *state;
        let hash =
            [letters, blanks, first as u64, second as u64].iter().fold(depth as u64, |h, part| {
                (h.rotate_left(41) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            });
        (hash >> (64 - MOST_BITS)) as usize & self.entries.len().wrapping_sub(1)
    }
}
