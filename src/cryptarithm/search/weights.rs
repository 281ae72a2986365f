//! The inner loop for sums: different digits for weighted letters, the most telling letter first.
//!
//! What the remaining letters can total depends on nothing but the set of digits still free, so a
//! table holds it for every set: two bounds and, for the last few letters, the possible remainders
//! modulo 64. Nodes are expanded a block at a time and kept by moving a cursor, so that the
//! processor has no branch to guess. The hot loops are plain `while` loops, since the page is built
//! for size, and there iterators are not inlined.

use super::sum::MAX_TOTAL;
use crate::cryptarithm::puzzle::DigitSet;

/// The table has an entry for each subset of the digits.
pub const MAX_DIGITS: usize = 16;
/// Parents expanded at a time: enough to hide the end of a loop, few enough to stay in the cache.
const BLOCK: usize = 128;

#[derive(Clone, Copy)]
pub struct Letter {
    pub weight: i64,
    pub domain: DigitSet,
    /// Where its digit goes in a solution.
    pub index: usize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// What the letters still to place must total.
    rest: i64,
    /// Bit `r` stands for the digit of rank `r` in the pool.
    free: u32,
    parent: u32,
}

/// The totals that the remaining letters might make.
#[derive(Clone, Copy)]
struct Reach {
    low: i64,
    span: i64,
    /// Bit `r` is clear when no total leaves `r` modulo 64.
    remainders: u64,
}

impl Reach {
    #[inline(always)]
    fn admits(&self, total: i64) -> usize {
        // In arithmetic alone: the compiler turns a comparison here into a branch.
        let above_low = total - self.low;
        let is_outside = (above_low | (self.span - above_low)) as u64 >> 63;
        (self.remainders >> (total & 63) & (is_outside ^ 1)) as usize
    }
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
    letters: Vec<Letter>,
    /// Whether each letter is the lightest of those from it on. If not, it is the heaviest.
    is_lightest: [bool; MAX_DIGITS],
    /// The pool, in ascending order.
    digits: [u8; MAX_DIGITS],
    pool_size: usize,
    reach: Vec<Reach>,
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
        self.digits.iter_mut().zip(pool.iter()).for_each(|(place, digit)| *place = digit);
        (self.pool_size, self.placed) = (pool.len(), 0);
        self.letters.clear();
        self.letters.extend_from_slice(letters);
        self.order_letters();
        self.blocks.clear();
        let all = (1 << self.pool_size) - 1;
        // Most sums that a generator tries end here, without the cost of a table.
        if self.bound(all, false) > high || self.bound(all, true) < low {
            return;
        }
        self.tabulate(high - low);
        self.nodes.reserve((8 * BLOCK).saturating_sub(self.nodes.len()));
        self.nodes.resize(self.nodes.len().max(1), Node::default());
        self.nodes[0] = Node { rest: high, free: all as u32, parent: 0 };
        self.blocks.reserve(MAX_DIGITS + 1);
        self.blocks.push(Block { start: 0, next: 0, end: self.reach[all].admits(high) });
    }

    /// Takes the heaviest or the lightest letter each time, whichever is further from the mean.
    ///
    /// The digits of the pool have a fixed total, so only differences between weights matter. An
    /// unused digit counts as a letter of weight 0 that is never taken.
    fn order_letters(&mut self) {
        let unused = self.pool_size - self.letters.len();
        for placed in 0..self.letters.len() {
            let rest = &mut self.letters[placed..];
            let (mut lightest, mut heaviest, mut total) = (0, 0, 0);
            for (index, letter) in rest.iter().enumerate() {
                lightest = if letter.weight < rest[lightest].weight { index } else { lightest };
                heaviest = if letter.weight > rest[heaviest].weight { index } else { heaviest };
                total += letter.weight;
            }
            let (least, most) = (rest[lightest].weight, rest[heaviest].weight);
            let takes_lightest = if unused > 0 && (least > 0 || most < 0) {
                most < 0
            } else {
                least + most < 2 * total / (rest.len() + unused) as i64
            };
            self.is_lightest[placed] = takes_lightest;
            rest.swap(0, if takes_lightest { lightest } else { heaviest });
        }
    }

    /// The ranks that a letter can take for its smallest digit: all, unless it may not be 0.
    fn allowed_low(&self, letter: &Letter) -> usize {
        !usize::from(!letter.domain.contains(self.digits[0]) && self.digits[0] == 0)
    }

    /// The smallest or the largest total. Each letter has an extreme weight among those left, so it
    /// takes the smallest or the largest free digit.
    fn bound(&self, mut free: usize, is_upper: bool) -> i64 {
        let mut total = 0;
        for (letter, &is_lightest) in self.letters.iter().zip(&self.is_lightest) {
            let [smallest, largest] = ends(free, self.allowed_low(letter));
            let rank = if is_lightest == is_upper { smallest } else { largest };
            total += letter.weight * i64::from(self.digits[rank]);
            free ^= 1 << rank;
        }
        total
    }

    /// As [`Self::bound`], for every set: an entry follows from those with one digit fewer.
    fn tabulate(&mut self, slack: i64) {
        let mut table = std::mem::take(&mut self.reach);
        let remainders = if slack == 0 { 1 } else { u64::MAX };
        table.clear();
        table.resize(1 << self.pool_size, Reach { low: 0, span: slack, remainders });
        let reach = &mut table[..];
        // With more free digits than this, nearly every remainder is possible.
        let few = if self.pool_size > 12 { 5 } else { 4 };
        for (placed, letter) in self.letters.iter().enumerate().rev() {
            let (amounts, allowed) = (self.amounts(letter), self.allowed_low(letter));
            let (size, is_lightest) = (self.pool_size - placed, self.is_lightest[placed]);
            let mut free = (1_usize << size) - 1;
            while free < reach.len() {
                let [smallest, largest] = ends(free, allowed);
                let (least, most) =
                    if is_lightest { (largest, smallest) } else { (smallest, largest) };
                let low = amounts[least] + reach[free ^ 1 << least].low;
                let after = reach[free ^ 1 << most];
                let span = amounts[most] + after.low + after.span - low;
                let (mut remainders, mut untried) =
                    if size > few { (u64::MAX, 0) } else { (0, free & allowed) };
                while untried != 0 {
                    let turn = amounts[untried.trailing_zeros() as usize % MAX_DIGITS] as u32;
                    let others = untried & (untried - 1);
                    remainders |= reach[free ^ untried ^ others].remainders.rotate_left(turn);
                    untried = others;
                }
                reach[free] = Reach { low, span, remainders };
                free = next_of_same_size(free);
            }
        }
        self.reach = table;
    }

    /// What a letter adds to the total, by the rank of its digit.
    fn amounts(&self, letter: &Letter) -> [i64; MAX_DIGITS] {
        self.digits.map(|digit| letter.weight * i64::from(digit))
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

    fn expand(&mut self, level: usize, block: Block, parents: usize) {
        let (letter, choices) = (self.letters[level], self.pool_size - level);
        let room = block.end + parents * choices;
        self.nodes.resize(self.nodes.len().max(room), Node::default());
        let mut amounts = self.amounts(&letter);
        let (above, children) = self.nodes.split_at_mut(block.end);
        // A digit that the letter may not take leaves a rest that nothing can reach.
        for (amount, &digit) in amounts.iter_mut().zip(&self.digits) {
            *amount = if letter.domain.contains(digit) { *amount } else { 3 * MAX_TOTAL };
        }
        let (reach, mut kept) = (&self.reach[..], 0);
        let mut parent = block.next;
        while parent < block.next + parents {
            let node = above[parent];
            let mut untried = node.free;
            while untried != 0 {
                let rest = node.rest - amounts[untried.trailing_zeros() as usize % MAX_DIGITS];
                let others = untried & (untried - 1);
                let free = node.free ^ untried ^ others;
                children[kept] = Node { rest, free, parent: parent as u32 };
                kept += reach[free as usize].admits(rest);
                untried = others;
            }
            parent += 1;
        }
        self.placed += kept as u64;
        self.blocks.push(Block { start: block.end, next: block.end, end: block.end + kept });
    }

    fn read_digits(&self, leaf: usize, digits: &mut [u8]) {
        let mut node = self.nodes[leaf];
        for letter in self.letters.iter().rev() {
            let parent = self.nodes[node.parent as usize];
            digits[letter.index] = self.digits[(parent.free ^ node.free).trailing_zeros() as usize];
            node = parent;
        }
    }
}

/// The lowest allowed rank of a set, or its only one, and its highest.
#[inline(always)]
fn ends(set: usize, allowed: usize) -> [usize; 2] {
    let highest = usize::BITS - 1 - (set | 1).leading_zeros();
    let lowest = (set & allowed | 1 << highest).trailing_zeros();
    [lowest as usize % MAX_DIGITS, highest as usize % MAX_DIGITS]
}

/// The next larger number with as many bits set.
#[inline(always)]
fn next_of_same_size(set: usize) -> usize {
    let carried = set + (set & set.wrapping_neg());
    carried | (set ^ carried) >> 2 >> set.trailing_zeros()
}
