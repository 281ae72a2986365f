//! The inner loop for sums: different digits for weighted letters, heaviest letter first.
//!
//! The letters after a given one can only make totals between two bounds, which depend on nothing
//! but the set of digits still free. A table holds them for every set, so trying a digit costs one
//! subtraction and one comparison. Nodes are expanded a block at a time and kept by moving a
//! cursor, so that the processor has no branch to guess.

use super::sum::MAX_TOTAL;
use crate::cryptarithm::puzzle::DigitSet;

/// The table has an entry for each subset of the digits.
pub const MAX_BASE: usize = 16;
/// Parents expanded at a time: enough to hide the end of a loop, few enough to stay in the cache.
const BLOCK: usize = 64;

#[derive(Clone, Copy)]
pub struct Letter {
    pub weight: i64,
    pub domain: DigitSet,
    /// The caller's name for it.
    pub index: usize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// What the letters still to place must total.
    rest: i64,
    free: u32,
    parent: u32,
}

/// The totals `low..=low + span`.
#[derive(Clone, Copy, Default)]
struct Reach {
    low: i64,
    span: i64,
}

/// The nodes of one level, as indices into the stack of nodes.
#[derive(Clone, Copy, Default)]
struct Block {
    start: usize,
    next: usize,
    end: usize,
}

/// It can be restarted on another sum, and then allocates nothing.
#[derive(Default)]
pub struct WeightSearch {
    letters: Vec<Letter>,
    reach: Vec<Reach>,
    nodes: Vec<Node>,
    blocks: Vec<Block>,
    /// Digits tried since the start.
    pub tried: u64,
}

impl WeightSearch {
    /// Looks for digits of `pool` whose weighted total is in `low..=high`.
    ///
    /// The letters come heaviest first, and the pool has a digit for each.
    pub fn start(&mut self, letters: &[Letter], pool: DigitSet, low: i64, high: i64) {
        self.letters.clear();
        self.letters.extend_from_slice(letters);
        self.tabulate(pool.0 as usize, high - low);
        self.tried = 0;
        self.nodes.resize(self.nodes.len().max(1), Node::default());
        self.nodes[0] = Node { rest: high, free: pool.0 as u32, parent: 0 };
        self.blocks.clear();
        let Reach { low, span } = self.reach[pool.0 as usize];
        let is_in_reach = (low..=low + span).contains(&high);
        self.blocks.push(Block { start: 0, next: 0, end: usize::from(is_in_reach) });
    }

    /// The heaviest letter left takes the largest free digit for one bound and the smallest for the
    /// other, so each entry follows from two with a digit fewer.
    fn tabulate(&mut self, pool: usize, slack: i64) {
        self.reach.resize(self.reach.len().max(pool + 1), Reach::default());
        let digits = pool.count_ones() as usize;
        let mut free = 0_usize;
        loop {
            self.reach[free] = match self.letters.get(digits - free.count_ones() as usize) {
                None => Reach { low: 0, span: slack },
                Some(&Letter { weight, .. }) => {
                    let (smallest, largest) = (free.trailing_zeros(), free.ilog2());
                    let (least, most) =
                        if weight < 0 { (largest, smallest) } else { (smallest, largest) };
                    let low = weight * i64::from(least) + self.reach[free ^ 1 << least].low;
                    let after = self.reach[free ^ 1 << most];
                    Reach { low, span: weight * i64::from(most) + after.low + after.span - low }
                }
            };
            if free == pool {
                return;
            }
            free = free.wrapping_sub(pool) & pool;
        }
    }

    /// Writes the next solution into `digits`. False when the fuel or the search has run out.
    pub fn next(&mut self, digits: &mut [u8], fuel: &mut i64) -> bool {
        while let Some(&block) = self.blocks.last() {
            let level = self.blocks.len() - 1;
            if block.next == block.end {
                self.blocks.pop();
            } else if *fuel <= 0 {
                break;
            } else if level == self.letters.len() {
                self.blocks[level].next += 1;
                self.read_digits(block.next, digits);
                *fuel -= 1;
                return true;
            } else {
                let parents = BLOCK.min(block.end - block.next);
                self.blocks[level].next += parents;
                self.expand(self.letters[level], block, parents);
                *fuel -= parents as i64;
            }
        }
        false
    }

    pub fn is_finished(&self) -> bool {
        self.blocks.is_empty()
    }

    pub fn progress(&self) -> f64 {
        self.blocks.iter().rev().fold(1.0, |below, block| {
            let begun = block.next - block.start;
            let open = if begun == 0 { 0 } else { (begun - 1) % BLOCK + 1 };
            (begun as f64 - open as f64 * (1.0 - below)) / (block.end - block.start).max(1) as f64
        })
    }

    fn expand(&mut self, letter: Letter, block: Block, parents: usize) {
        let choices = self.nodes[block.next].free.count_ones() as usize;
        let room = block.end + parents * choices;
        self.nodes.resize(self.nodes.len().max(room), Node::default());
        let (above, children) = self.nodes.split_at_mut(block.end);
        // A digit that the letter may not take leaves a rest that nothing can reach.
        let amounts: [i64; MAX_BASE] = std::array::from_fn(|digit| {
            let is_allowed = letter.domain.contains(digit as u8);
            if is_allowed { letter.weight * digit as i64 } else { 4 * MAX_TOTAL }
        });
        let mut kept = 0;
        for (parent, node) in (block.next as u32..).zip(&above[block.next..][..parents]) {
            let mut untried = node.free;
            while untried != 0 {
                let bit = untried & untried.wrapping_neg();
                let rest = node.rest - amounts[untried.trailing_zeros() as usize % MAX_BASE];
                let free = node.free ^ bit;
                let reach = self.reach[free as usize];
                children[kept] = Node { rest, free, parent };
                kept += usize::from((rest - reach.low) as u64 <= reach.span as u64);
                untried ^= bit;
            }
        }
        self.tried += (parents * choices) as u64;
        self.blocks.push(Block { start: block.end, next: block.end, end: block.end + kept });
    }

    fn read_digits(&self, leaf: usize, digits: &mut [u8]) {
        let mut node = self.nodes[leaf];
        for letter in self.letters.iter().rev() {
            let parent = self.nodes[node.parent as usize];
            digits[letter.index] = (parent.free ^ node.free).trailing_zeros() as u8;
            node = parent;
        }
    }
}

/// Puts a letter in its place in a list that is kept heaviest first.
pub fn insert_by_weight(letters: &mut Vec<Letter>, letter: Letter) {
    let place = letters.iter().filter(|other| other.weight.abs() >= letter.weight.abs()).count();
    letters.insert(place, letter);
}
