//! The inner loop for sums: different digits for weighted letters, the most telling letter first.
//!
//! Nodes are expanded a block at a time: the `sieve` judges them in vectors, and only the children
//! that it lets through are written, so that the processor has few branches to guess. The hot loops are plain
//! `while` loops, since the page is built for size, and there iterators are not inlined.

mod sieve;

use self::sieve::{Reach, Setting};
use super::arrangement::{Arrangement, LANES, MAX_DIGITS};
use crate::cryptarithm::puzzle::DigitSet;

/// Parents expanded at a time, with a bit for each.
const BLOCK: usize = 64;

#[derive(Clone, Copy, Default)]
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
    digits: Arrangement,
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
    /// By weight, with a spare one for each digit of the pool that is left over.
    sorted: [Letter; MAX_DIGITS],
    /// The letters left at each level are a run of the sorted ones, which starts here.
    starts: [usize; MAX_DIGITS + 1],
    letters: usize,
    pool_size: usize,
    setting: Setting,
    nodes: Vec<Node>,
    /// The first `depth` are open.
    blocks: [Block; MAX_DIGITS + 1],
    depth: usize,
    /// Digits placed since the start.
    pub placed: u64,
}

impl WeightSearch {
    /// Looks for digits of `pool` whose weighted total is in `low..=high`.
    ///
    /// The pool has at least a digit for each letter, and an [`Arrangement`] holds it.
    pub fn start(&mut self, letters: &[Letter], pool: DigitSet, low: i64, high: i64) {
        (self.letters, self.pool_size, self.placed) = (letters.len(), pool.len(), 0);
        self.setting = Setting {
            highest_digit: pool.highest().unwrap_or(0).into(),
            digit_total: pool.iter().map(i64::from).sum(),
            slack: high - low,
        };
        self.sort(letters);
        let last = self.choose_order();
        // The digits have a fixed total, so only differences between weights matter. Those from the
        // last letter's shrink at each level, which keeps their leading bits telling.
        self.sorted.iter_mut().for_each(|letter| letter.weight -= last);
        let rest = high - last * self.setting.digit_total;
        self.make_room(1);
        self.nodes[0] = Node { rest, digits: Arrangement::of(pool) };
        let end = Reach::of(self.left(0), &self.setting).admits(rest).into();
        (self.blocks[0], self.depth) = (Block { start: 0, next: 0, end }, 1);
    }

    /// Counting the lighter letters sorts them without a branch.
    fn sort(&mut self, letters: &[Letter]) {
        let (spare, mut index) = (self.pool_size - letters.len(), 0);
        self.sorted = [SPARE; MAX_DIGITS];
        while index < letters.len() {
            let weight = letters[index].weight;
            let (mut rank, mut other) = (if weight < 0 { 0 } else { spare }, 0);
            while other < letters.len() {
                rank += usize::from(letters[other].weight < weight + i64::from(other < index));
                other += 1;
            }
            self.sorted[rank] = letters[index];
            index += 1;
        }
    }

    /// Takes the heaviest or the lightest letter each time, whichever is further from the mean, and
    /// never a spare one. Returns the weight that stays to the end.
    fn choose_order(&mut self) -> i64 {
        let mut total: i64 = self.sorted.iter().map(|letter| letter.weight).sum();
        let (mut start, mut taken) = (0, 0);
        for level in 0..self.letters {
            let left = self.pool_size - level;
            let (lightest, heaviest) = (&self.sorted[start], &self.sorted[start + left - 1]);
            let is_further = (lightest.weight + heaviest.weight) * (left as i64) < 2 * total;
            let takes_lightest =
                (lightest.index != SPARE.index) & (is_further | (heaviest.index == SPARE.index));
            taken = if takes_lightest { lightest.weight } else { heaviest.weight };
            total -= taken;
            start += usize::from(takes_lightest);
            self.starts[level + 1] = start;
        }
        if self.letters < self.pool_size { SPARE.weight } else { taken }
    }

    /// The letters still to place at a level.
    #[inline(always)]
    fn left(&self, level: usize) -> &[Letter] {
        &self.sorted[self.starts[level]..][..self.pool_size - level]
    }

    #[inline(always)]
    fn letter(&self, level: usize) -> Letter {
        let is_lightest = self.starts[level + 1] > self.starts[level];
        self.sorted[self.starts[level] + if is_lightest { 0 } else { self.pool_size - level - 1 }]
    }

    /// With enough past the end for the sieve to see a whole block.
    #[inline(always)]
    fn make_room(&mut self, nodes: usize) {
        if self.nodes.len() < nodes + BLOCK {
            self.nodes.resize((nodes + BLOCK).next_multiple_of(2 * BLOCK), Node::default());
        }
    }

    /// Writes the next solution into `digits`. False when the fuel or the search has run out.
    pub fn next(&mut self, digits: &mut [u8], fuel: &mut i64) -> bool {
        while let Some(level) = self.depth.checked_sub(1) {
            let block = self.blocks[level];
            if block.next == block.end {
                self.depth = level;
            } else if *fuel <= 0 {
                break;
            } else if level == self.letters {
                self.blocks[level].next += 1;
                for above in 0..level {
                    digits[self.letter(above).index] =
                        self.nodes[block.next].digits.placed(level - 1 - above);
                }
                *fuel -= 1;
                return true;
            } else {
                let parents = BLOCK.min(block.end - block.next);
                self.blocks[level].next += parents;
                self.expand(level, block, parents);
                *fuel -= (LANES + parents) as i64;
            }
        }
        false
    }

    pub fn is_finished(&self) -> bool {
        self.depth == 0
    }

    pub fn progress(&self) -> f64 {
        self.blocks[..self.depth].iter().rev().fold(1.0, |below, block| {
            let begun = block.next - block.start;
            let open = if begun == 0 { 0 } else { (begun - 1) % BLOCK + 1 };
            (begun as f64 - open as f64 * (1.0 - below)) / (block.end - block.start).max(1) as f64
        })
    }

    fn expand(&mut self, level: usize, block: Block, parents: usize) {
        let free = self.pool_size - level;
        self.make_room(block.end + parents * free);
        let (letter, others) = (self.letter(level), self.left(level + 1));
        let above = &self.nodes[block.next..].as_chunks().0[0];
        let fits = sieve::sift(above, parents, &letter, others, self.left(level), &self.setting);
        // Once no letter is left, this is the exact test.
        let reach = Reach::of(others, &self.setting);
        let (above, below) = self.nodes.split_at_mut(block.end);
        let kept =
            keep_children(&above[block.next..][..parents], &fits[..free], &letter, reach, below);
        self.placed += kept as u64;
        self.blocks[level + 1] = Block { start: block.end, next: block.end, end: block.end + kept };
        self.depth = level + 2;
    }
}

/// Writes the children that the sieve let through, and says how many it has kept.
#[inline(never)]
fn keep_children(
    parents: &[Node],
    fits: &[[u8; BLOCK / LANES]],
    letter: &Letter,
    reach: Reach,
    children: &mut [Node],
) -> usize {
    let (mut kept, mut rank) = (0, 0);
    while rank < fits.len() {
        let mut fitting = u64::from_le_bytes(fits[rank]) & u64::MAX >> (BLOCK - parents.len());
        while fitting != 0 {
            let parent = &parents[fitting.trailing_zeros() as usize];
            fitting &= fitting - 1;
            let (digit, digits) = parent.digits.place(rank);
            let rest = parent.rest - letter.weight * i64::from(digit);
            if letter.domain.0 >> digit & 1 == 1 && reach.admits(rest) {
                children[kept] = Node { rest, digits };
                kept += 1;
            }
        }
        rank += 1;
    }
    kept
}
