//! For each set of free digits, the totals that the remaining letters might make, in one look-up.

use super::MAX_DIGITS;

#[derive(Clone, Copy, Default)]
pub struct Reach {
    pub low: i64,
    pub span: i64,
    /// Bit `r` is clear when no total leaves `r` modulo 64.
    pub remainders: u64,
}

/// Knows the reach of each set of digits.
pub trait Reaches {
    fn reach(&self, set: usize) -> Reach;
}

impl Reaches for [Reach] {
    #[inline(always)]
    fn reach(&self, set: usize) -> Reach {
        self[set]
    }
}

/// The same whatever the set.
impl Reaches for Reach {
    #[inline(always)]
    fn reach(&self, _: usize) -> Reach {
        *self
    }
}

/// What is known of the remainders with the sets of one size.
#[derive(Clone, Copy)]
pub enum Remainders<'a> {
    Any,
    /// No letter is left.
    Zero,
    /// The next letter adds one of these amounts, and the table knows the others.
    After(&'a [i64; MAX_DIGITS]),
}

impl Reach {
    /// 1 if the total might be made, else 0.
    #[inline(always)]
    pub fn admits(&self, total: i64) -> usize {
        // In arithmetic alone: the compiler turns a comparison here into a branch.
        let above_low = total - self.low;
        let is_outside = (above_low | (self.span - above_low)) as u64 >> 63;
        (self.remainders >> (total & 63) & (is_outside ^ 1)) as usize
    }
}

/// Fills in the sets of one size.
pub fn tabulate(table: &mut [Reach], size: usize, run: &impl Reaches, known: Remainders) {
    let mut set = (1_usize << size) - 1;
    while set < table.len() {
        let remainders = match known {
            Remainders::Any => u64::MAX,
            Remainders::Zero => 1,
            Remainders::After(amounts) => remainders_after(table, set, amounts),
        };
        table[set] = Reach { remainders, ..run.reach(set) };
        set = if set == 0 { table.len() } else { next_of_same_size(set) };
    }
}

#[inline(always)]
fn remainders_after(table: &[Reach], set: usize, amounts: &[i64; MAX_DIGITS]) -> u64 {
    let (mut remainders, mut untried) = (0, set);
    while untried != 0 {
        let turn = amounts[untried.trailing_zeros() as usize % MAX_DIGITS] as u32;
        let others = untried & (untried - 1);
        remainders |= table[set ^ untried ^ others].remainders.rotate_left(turn);
        untried = others;
    }
    remainders
}

/// The next larger number with as many bits set.
#[inline(always)]
fn next_of_same_size(set: usize) -> usize {
    let carried = set + (set & set.wrapping_neg());
    carried | (set ^ carried) >> 2 >> set.trailing_zeros()
}
