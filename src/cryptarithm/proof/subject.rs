//! What a proof talks about: a puzzle's operations, their columns and their carries.

use super::{
    quantity::{Carry, Column, Letter, Quantity},
    values::Values,
};
use crate::cryptarithm::puzzle::{
    Breakdown, Cryptarithm, Entry, Operation, Symbol, WordId, WorkingKind,
};

/// How many places of the result the last column may write beyond its own. In SEND + MORE = MONEY
/// the thousands write MO, so that M needs no column and no carry of its own.
const MOST_EXTRA_PLACES: usize = 2;

/// Stands for the range of a total of carries that does not fit in [`Values`]. It is not empty, since
/// an empty range would say that there is no solution.
const TOO_LARGE: Values = Values::ALL;

pub struct Subject {
    pub puzzle: Cryptarithm,
    pub breakdown: Breakdown,
    /// The operation that says what the rows of a working come to.
    pub whole_of_working: Option<usize>,
    /// Where the quantities of each operation start, then the number of quantities. An operation
    /// has one for each column: the total of its carries, then the carry into each later column.
    first_carry: Vec<usize>,
    /// What each quantity may be before any rule applies: any digit, or any carry that can occur.
    pub ranges: Vec<Values>,
}

impl Subject {
    pub fn new(puzzle: Cryptarithm) -> Self {
        let mut breakdown = puzzle.breakdown();
        let base = i64::from(puzzle.base);
        let mut ranges = vec![Values::between(0, base - 1); puzzle.unknowns.len()];
        let mut first_carry = vec![ranges.len()];
        for operation in &breakdown.operations {
            ranges.extend(carry_ranges(operation, base).unwrap_or_default());
            first_carry.push(ranges.len());
        }
        // The rows have the columns, so the whole has none.
        let whole = puzzle.whole_of_working().filter(|it| !breakdown.operations.contains(it));
        let whole_of_working = whole.as_ref().map(|_| breakdown.operations.len());
        first_carry.extend(whole.as_ref().map(|_| ranges.len()));
        breakdown.operations.extend(whole);
        Self { puzzle, breakdown, whole_of_working, first_carry, ranges }
    }

    pub fn base(&self) -> i64 {
        self.puzzle.base.into()
    }

    pub fn operation(&self, operation: usize) -> &Operation {
        &self.breakdown.operations[operation]
    }

    pub fn operation_count(&self) -> usize {
        self.breakdown.operations.len()
    }

    pub fn letter_count(&self) -> usize {
        self.puzzle.unknowns.len()
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone + use<> {
        (0..self.letter_count()).map(Letter::new)
    }

    /// Whether any unknown is a letter, and not a blank.
    pub fn has_letters(&self) -> bool {
        self.letters().any(|letter| self.puzzle.is_letter(letter.id()))
    }

    /// The letters, then the carries.
    pub fn quantities(&self) -> impl Iterator<Item = Quantity> {
        let carries = self.columns().filter_map(|column| self.carry_into(column));
        let totals = (0..self.operation_count()).filter_map(|it| self.carry_total(it));
        self.letters().map(Quantity::from).chain(carries.map(Quantity::from)).chain(totals)
    }

    pub fn must_differ(&self, a: Quantity, b: Quantity) -> bool {
        a.letter().zip(b.letter()).is_some_and(|(a, b)| self.puzzle.must_differ(a.id(), b.id()))
    }

    pub fn range(&self, quantity: Quantity) -> Values {
        self.ranges[quantity.index()]
    }

    /// The number of columns that can be reasoned on.
    pub fn width(&self, operation: usize) -> usize {
        self.first_carry[operation + 1] - self.first_carry[operation]
    }

    pub fn columns_of(&self, operation: usize) -> impl Iterator<Item = Column> + Clone + use<> {
        (0..self.width(operation)).map(move |place| Column { operation, place })
    }

    pub fn columns(&self) -> impl Iterator<Item = Column> {
        (0..self.operation_count()).flat_map(|operation| self.columns_of(operation))
    }

    /// None for the units, and beyond the last column.
    pub fn carry_into(&self, Column { operation, place }: Column) -> Option<Carry> {
        (1..self.width(operation))
            .contains(&place)
            .then(|| Carry((self.first_carry[operation] + place) as u32))
    }

    pub fn carry_out_of(&self, column: Column) -> Option<Carry> {
        self.carry_into(Column { place: column.place + 1, ..column })
    }

    /// None where it is too large to reason on.
    pub fn carry_total(&self, operation: usize) -> Option<Quantity> {
        let total = Quantity::CarryTotal(Carry(self.first_carry[operation] as u32));
        (self.width(operation) > 0 && self.range(total) != TOO_LARGE).then_some(total)
    }

    /// The value of each letter and carry in a solution.
    pub fn values_in(&self, digits: &[u8]) -> Vec<(Quantity, i64)> {
        let mut values: Vec<_> =
            self.letters().map(|letter| (letter.into(), digits[letter.id()].into())).collect();
        for operation in 0..self.operation_count() {
            let names = self.columns_of(operation).filter_map(|column| self.carry_into(column));
            let carries = self.operation(operation).carries(digits, self.base());
            let start = values.len();
            values.extend(names.map(Quantity::from).zip(carries));
            let sum = values[start..].iter().map(|carry| carry.1).sum();
            values.extend(self.carry_total(operation).map(|total| (total, sum)));
        }
        values
    }

    /// The words of a working that fix all its other digits, in each way that they can be chosen.
    pub fn operands(&self) -> Vec<Vec<WordId>> {
        let Some(working) = &self.puzzle.working else { return Vec::new() };
        let rest = working.rows.last().filter(|_| working.kind == WorkingKind::Division);
        let backwards = rest.map(|&rest| vec![working.right, working.result, rest]);
        [vec![working.left, working.right]].into_iter().chain(backwards).collect()
    }

    /// The column that receives a carry.
    pub fn receiver(&self, Carry(index): Carry) -> Column {
        let operation = self.first_carry.partition_point(|&first| first <= index as usize) - 1;
        Column { operation, place: index as usize - self.first_carry[operation] }
    }

    /// The places of an operation that a column accounts for: its own, and for the last column
    /// all those beyond it.
    pub fn places(&self, Column { operation, place }: Column) -> std::ops::Range<usize> {
        let is_last = place + 1 == self.width(operation);
        place..if is_last { self.operation(operation).width() } else { place + 1 }
    }
}

/// The total of the carries, then each carry. Nothing if one would not fit in [`Values`].
fn carry_ranges(operation: &Operation, base: i64) -> Option<Vec<Values>> {
    let full_width = if operation.expanded { 0 } else { operation.width() };
    let last_addend = (0..full_width).rfind(|&place| !operation.column(place)[0].is_empty())?;
    let width = match operation.result() {
        Some(_) => (last_addend + 1).max(full_width.saturating_sub(MOST_EXTRA_PLACES)),
        None => full_width,
    };
    let most = |entries: &[Entry]| -> i64 {
        let by = |symbol| if let Symbol::Digit(digit) = symbol { digit.into() } else { base - 1 };
        let counted = entries.iter().filter(|(own, _)| own.symbol != Symbol::Digit(0));
        counted.map(|(_, times)| (base - 1) * times.map_or(1, |it| by(it.symbol))).sum()
    };
    let (mut low, mut high, mut total) = (0, 0, [0, 0]);
    let mut ranges = vec![TOO_LARGE];
    for place in 0..width - 1 {
        let [left, right] = operation.column(place);
        (low, high) = (-((most(&right) - low) / base), (high + most(&left)) / base);
        if low < Values::LEAST || high > Values::MOST {
            return None;
        }
        total = [total[0] + low, total[1] + high];
        ranges.push(Values::between(low, high));
    }
    if total[0] >= Values::LEAST && total[1] <= Values::MOST {
        ranges[0] = Values::between(total[0], total[1]);
    }
    Some(ranges)
}
