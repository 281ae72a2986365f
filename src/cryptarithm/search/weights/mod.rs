//! The inner loop for sums: different digits for weighted letters, the most telling letter first.
//!
//! What the remaining letters can total depends on nothing but the set of digits still free, so
//! small tables give its bounds, and a level with many nodes gets a table of its own. Nodes are
//! expanded a block at a time and kept by moving a cursor, so that the processor has no branch to
//! guess. The hot loops are plain `while` loops, since the page is built for size, and there
//! iterators are not inlined.

mod bounds;
mod reach;

use std::ops::Range;

use self::{
    bounds::Bounds,
    reach::{Reach, Reaches, Remainders},
};
use super::sum::MAX_TOTAL;
use crate::cryptarithm::puzzle::DigitSet;

/// The tables have an entry for each subset of the digits.
pub const MAX_DIGITS: usize = 16;
/// Parents expanded at a time: enough to hide the end of a loop, few enough to stay in the cache.
const BLOCK: usize = 128;
/// Tabulating a level pays for itself from this many parents.
const PARENTS_WORTH_A_TABLE: usize = 80;
/// Until it has met this many nodes, a search does without any table: a tiny sum ends before.
const NODES_WORTH_BOUNDS: u64 = 64;
const _: () =
    assert!(NODES_WORTH_BOUNDS <= PARENTS_WORTH_A_TABLE as u64, "tables are made of bounds");

#[derive(Clone, Copy)]
pub struct Letter {
    pub weight: i64,
    pub domain: DigitSet,
    /// Where its digit goes in a solution.
    pub index: usize,
}

/// Stands for a digit that no letter takes.
const SPARE: Letter = Letter { weight: 0, domain: DigitSet(u64::MAX), index: usize::MAX };

#[derive(Clone, Copy, Default)]
struct Node {
    /// What the letters still to place must total.
    rest: i64,
    /// The bits stand for [`Bounds::digits`].
    free: u32,
    parent: u32,
}

/// The nodes of one level, as indices into the stack of nodes.
#[derive(Clone, Copy)]
struct Block {
    start: usize,
    next: usize,
    end: usize,
}

/// It can be restarted on another sum, and then allocates nothing.
#[derive(Default)]
pub struct WeightSearch {
    /// In the order in which they are placed.
    letters: Vec<Letter>,
    /// For each level, where the letters below it start among the sorted weights.
    starts: [usize; MAX_DIGITS],
    pool_size: usize,
    is_exact: bool,
    bounds: Bounds,
    table: Vec<Reach>,
    /// Whether the table holds the sets of digits that each level leaves.
    is_tabulated: [bool; MAX_DIGITS],
    nodes: Vec<Node>,
    blocks: Vec<Block>,
    /// Digits placed since the start.
    pub placed: u64,
}

impl WeightSearch {
    /// Looks for digits of `pool` whose weighted total is in `low..=high`.
    ///
    /// The pool has at least a digit for each letter, and at most [`MAX_DIGITS`].
    pub fn start(&mut self, letters: &[Letter], pool: DigitSet, low: i64, high: i64) {
        (self.pool_size, self.is_exact) = (pool.len(), low == high);
        (self.placed, self.is_tabulated) = (0, [false; MAX_DIGITS]);
        let sorted = self.order_letters(letters);
        self.bounds.reset(&sorted[..self.pool_size], pool, high - low);
        let all = (1 << self.pool_size) - 1;
        self.nodes.resize(self.nodes.len().max(1), Node::default());
        self.nodes[0] = Node { rest: high, free: all as u32, parent: 0 };
        let end = self.bounds.loose(0..self.pool_size).admits(high);
        self.blocks.clear();
        self.blocks.reserve(MAX_DIGITS + 1);
        self.blocks.push(Block { start: 0, next: 0, end });
    }

    /// Takes the heaviest or the lightest letter each time, whichever is further from the mean, and
    /// returns them all by weight.
    ///
    /// The digits of the pool have a fixed total, so only differences between weights matter. A
    /// spare digit counts as a letter of weight 0 that is never taken.
    fn order_letters(&mut self, letters: &[Letter]) -> [Letter; MAX_DIGITS] {
        let spare = self.pool_size - letters.len();
        let (mut sorted, mut total) = ([SPARE; MAX_DIGITS], 0);
        // Counting the lighter letters sorts them without a branch.
        for (index, letter) in letters.iter().enumerate() {
            let (mut rank, mut other) = (if letter.weight < 0 { 0 } else { spare }, 0);
            while other < letters.len() {
                rank +=
                    usize::from(letters[other].weight < letter.weight + i64::from(other < index));
                other += 1;
            }
            sorted[rank] = *letter;
            total += letter.weight;
        }
        self.letters.clear();
        self.letters.reserve(letters.len());
        let mut start = 0;
        for level in 0..letters.len() {
            let left = self.pool_size - level;
            let (lightest, heaviest) = (&sorted[start], &sorted[start + left - 1]);
            let is_further = lightest.weight + heaviest.weight < 2 * total / left as i64;
            let takes_lightest =
                (lightest.index != SPARE.index) & (is_further | (heaviest.index == SPARE.index));
            let taken = if takes_lightest { lightest } else { heaviest };
            self.letters.push(*taken);
            total -= taken.weight;
            start += usize::from(takes_lightest);
            self.starts[level] = start;
        }
        sorted
    }

    /// What a letter adds to the total, by the bit of its digit.
    fn amounts(&self, letter: &Letter) -> [i64; MAX_DIGITS] {
        let (mut amounts, mut bit) = ([0; MAX_DIGITS], 0);
        while bit < self.pool_size {
            // A digit that the letter may not take leaves a rest that nothing can reach.
            let digit = self.bounds.digits[bit];
            let is_allowed = letter.domain.contains(digit);
            amounts[bit] =
                if is_allowed { letter.weight * i64::from(digit) } else { 3 * MAX_TOTAL };
            bit += 1;
        }
        amounts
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
                self.expand(level, block, parents);
                *fuel -= 2 * parents as i64;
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

    /// The letters below a level, among the sorted weights.
    fn run(&self, level: usize) -> Range<usize> {
        self.starts[level]..self.starts[level] + self.pool_size - level - 1
    }

    fn tabulate(&mut self, level: usize) {
        let run = self.run(level);
        // With more free digits than this, nearly every remainder is possible.
        let few = if self.pool_size > 12 { 5 } else { 4 };
        let remainders = match self.letters.get(level + 1) {
            _ if !self.is_exact || run.len() > few => Remainders::Any,
            Some(next) => Remainders::After(&self.amounts(next)),
            None => Remainders::Zero,
        };
        if matches!(remainders, Remainders::After(_)) && !self.is_tabulated[level + 1] {
            self.tabulate(level + 1);
        }
        self.table.resize(1 << self.pool_size, Reach::default());
        reach::tabulate(&mut self.table, run.len(), &self.bounds.of(run), remainders);
        self.is_tabulated[level] = true;
    }

    fn expand(&mut self, level: usize, block: Block, parents: usize) {
        if self.placed >= NODES_WORTH_BOUNDS {
            self.bounds.tabulate();
        }
        if parents >= PARENTS_WORTH_A_TABLE && !self.is_tabulated[level] {
            self.tabulate(level);
        }
        let room = block.end + parents * (self.pool_size - level);
        self.nodes.resize(self.nodes.len().max(room), Node::default());
        let (amounts, run) = (self.amounts(&self.letters[level]), self.run(level));
        let (above, children) = self.nodes.split_at_mut(block.end);
        let (above, table) = (&above[..block.next + parents], &self.table[..]);
        let kept = if self.is_tabulated[level] {
            keep_children(above, block.next, &amounts, children, table)
        } else if self.bounds.is_tabulated {
            keep_children(above, block.next, &amounts, children, &self.bounds.of(run))
        } else {
            keep_children(above, block.next, &amounts, children, &self.bounds.loose(run))
        };
        self.placed += kept as u64;
        self.blocks.push(Block { start: block.end, next: block.end, end: block.end + kept });
    }

    fn read_digits(&self, leaf: usize, digits: &mut [u8]) {
        let mut node = self.nodes[leaf];
        for letter in self.letters.iter().rev() {
            let parent = self.nodes[node.parent as usize];
            digits[letter.index] =
                self.bounds.digits[(parent.free ^ node.free).trailing_zeros() as usize];
            node = parent;
        }
    }
}

/// Tries each free digit in the nodes from `parent` on, and says how many children it has kept.
#[inline(always)]
fn keep_children(
    nodes: &[Node],
    mut parent: usize,
    amounts: &[i64; MAX_DIGITS],
    children: &mut [Node],
    reaches: &(impl Reaches + ?Sized),
) -> usize {
    let mut kept = 0;
    while parent < nodes.len() {
        let node = nodes[parent];
        let mut untried = node.free;
        while untried != 0 {
            let rest = node.rest - amounts[untried.trailing_zeros() as usize % MAX_DIGITS];
            let others = untried & (untried - 1);
            let free = node.free ^ untried ^ others;
            children[kept] = Node { rest, free, parent: parent as u32 };
            kept += reaches.reach(free as usize).admits(rest);
            untried = others;
        }
        parent += 1;
    }
    kept
}
