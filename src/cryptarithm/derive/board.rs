//! The table of candidates, and the routine that keeps it up to date.

use crate::cryptarithm::{
    proof::{Column, Equation, Fact, Quantity, Subject, Term, Values},
    puzzle::{Symbol, UnknownId},
};

/// What is known at one point of the reasoning.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub values: Vec<Values>,
    /// One bit for each of [`Board::groups`] whose letters are taken in ascending order.
    pub ordered: u32,
    pub contradictory: bool,
}

pub struct WrittenColumn {
    pub column: Column,
    /// With every letter and both carries still in it.
    pub equation: Equation,
    pub unknowns: Vec<UnknownId>,
    pub carry_in: Quantity,
}

pub struct Board<'a> {
    pub subject: &'a Subject,
    pub columns: Vec<WrittenColumn>,
    /// What each quantity could be if nothing at all were known.
    pub ranges: Vec<Values>,
    /// The sets of interchangeable letters.
    pub groups: Vec<Vec<UnknownId>>,
    /// For each quantity, the columns in which it stands.
    touching: Vec<Vec<usize>>,
}

pub fn push_new(list: &mut Vec<usize>, item: usize) {
    if !list.contains(&item) {
        list.push(item);
    }
}

impl State {
    pub fn known(&self, quantity: Quantity) -> Option<i32> {
        self.values[quantity].single()
    }

    pub fn is_open(&self, quantity: Quantity) -> bool {
        self.known(quantity).is_none()
    }

    pub fn open_among(&self, quantities: &[Quantity]) -> Vec<Quantity> {
        quantities.iter().copied().filter(|&quantity| self.is_open(quantity)).collect()
    }

    pub fn values_of(&self, symbol: Symbol) -> Values {
        match symbol {
            Symbol::Unknown(unknown) => self.values[unknown],
            Symbol::Digit(digit) => Values::only(digit.into()),
        }
    }

    pub fn holds(&self, fact: &Fact) -> bool {
        self.values[fact.quantity].is_within(fact.values)
    }

    pub fn changes_since(&self, before: &Self) -> Vec<Fact> {
        let changed = (0..self.values.len())
            .filter(|&quantity| self.values[quantity] != before.values[quantity]);
        changed.map(|quantity| Fact { quantity, values: self.values[quantity] }).collect()
    }

    /// How much is still open, in sixteenths of a bit.
    pub fn doubt(&self) -> u32 {
        self.values.iter().map(|&values| doubt(values)).sum()
    }
}

/// Sixteen times the logarithm of the number of values, near enough.
pub fn doubt(values: Values) -> u32 {
    const TABLE: [u8; 13] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57];
    let count = values.len();
    TABLE.get(count as usize).map_or(48 + count, |&doubt| doubt.into())
}

impl<'a> Board<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        let base = subject.base();
        let mut ranges = vec![Values::only(0); subject.quantity_count()];
        ranges[..subject.unknown_count()].fill(Values::between(0, base - 1));
        let mut touching = vec![Vec::new(); ranges.len()];
        let mut columns = Vec::new();
        for column in subject.columns() {
            let carry_in = subject.carry_into(column);
            let mut written = WrittenColumn {
                column,
                equation: Equation::default(),
                unknowns: Vec::new(),
                carry_in,
            };
            let mut greatest = [0, 0];
            for (side, entries) in
                subject.operation(column.operation).column(column.place).iter().enumerate()
            {
                for &(digit, multiplier) in entries {
                    let (mut coefficient, mut factors) =
                        (if side == 0 { 1 } else { -1 }, Vec::new());
                    for place in [Some(digit), multiplier].into_iter().flatten() {
                        match place.symbol {
                            Symbol::Digit(printed) => coefficient *= i32::from(printed),
                            Symbol::Unknown(unknown) => factors.push(unknown),
                        }
                    }
                    factors.iter().for_each(|&unknown| push_new(&mut written.unknowns, unknown));
                    written.equation.add(
                        coefficient,
                        factors.first().copied(),
                        factors.get(1).copied(),
                    );
                    greatest[side] += (base - 1)
                        * multiplier.map_or(1, |by| match by.symbol {
                            Symbol::Digit(printed) => printed.into(),
                            Symbol::Unknown(_) => base - 1,
                        });
                }
            }
            written.equation.terms.push(Term { coefficient: 1, quantity: carry_in, times: None });
            written.equation.terms.push(Term {
                coefficient: -base,
                quantity: carry_in + 1,
                times: None,
            });
            if column.place + 1 < subject.width(column.operation) {
                let (low, high) =
                    (ranges[carry_in].low() - greatest[1], ranges[carry_in].high() + greatest[0]);
                ranges[carry_in + 1] = Values::between(low / base, high / base);
            }
            for &quantity in written.unknowns.iter().chain(&[carry_in, carry_in + 1]) {
                touching[quantity].push(columns.len());
            }
            columns.push(written);
        }
        Self {
            subject,
            columns,
            ranges,
            groups: super::techniques::interchangeable(subject),
            touching,
        }
    }

    pub fn blank_state(&self) -> State {
        State { values: self.ranges.clone(), ordered: 0, contradictory: false }
    }

    /// What the rules of the puzzle and the granted digits leave.
    pub fn start(&self, granted: &[Fact]) -> State {
        let mut state = self.blank_state();
        let domains = self.subject.puzzle.domains().into_iter().enumerate();
        let mut facts: Vec<Fact> =
            domains.map(|(quantity, digits)| Fact { quantity, values: digits.into() }).collect();
        facts.extend(granted);
        self.learn(&mut state, &facts);
        state
    }

    pub fn must_differ(&self, a: Quantity, b: Quantity) -> bool {
        a.max(b) < self.subject.unknown_count() && self.subject.puzzle.must_differ(a, b)
    }

    /// How much knowing a quantity would tell: it counts for more in a column with little left open.
    pub fn reach(&self, state: &State, quantity: Quantity) -> u64 {
        let open = |index: &usize| {
            self.columns[*index].unknowns.iter().filter(|&&unknown| state.is_open(unknown)).count()
        };
        self.touching[quantity].iter().map(|index| 24 / (open(index) as u64 + 1)).sum()
    }

    /// Calls `visit` on each pair of letters of which the first is taken to be the smaller.
    pub fn each_order(&self, ordered: u32, visit: &mut dyn FnMut(UnknownId, UnknownId)) {
        for (_, group) in
            self.groups.iter().enumerate().filter(|(index, _)| ordered >> index & 1 == 1)
        {
            group.windows(2).for_each(|pair| visit(pair[0], pair[1]));
        }
    }

    /// Writes facts down, with their routine consequences.
    pub fn learn(&self, state: &mut State, facts: &[Fact]) {
        let mut settled = Vec::new();
        for fact in facts {
            narrow(state, fact.quantity, fact.values, &mut settled);
        }
        // First come, first served: it is then a bystander that runs out of digits, not what was just found.
        let mut done = 0;
        while !state.contradictory {
            if let Some(&quantity) = settled.get(done) {
                done += 1;
                self.follow_up(state, quantity, &mut settled);
            } else if !self.keep_order(state, &mut settled) {
                return;
            }
        }
    }

    fn follow_up(&self, state: &mut State, quantity: Quantity, settled: &mut Vec<Quantity>) {
        if !self.subject.is_carry(quantity) {
            let taken = state.values[quantity];
            for other in 0..self.subject.unknown_count() {
                if state.values[other].meets(taken)
                    && self.subject.puzzle.must_differ(quantity, other)
                {
                    narrow(state, other, Values::ALL - taken, settled);
                }
            }
        }
        for written in self.touching[quantity].iter().map(|&index| &self.columns[index]) {
            let (carry_in, carry_out) = (written.carry_in, written.carry_in + 1);
            // A letter that stands on both sides has cancelled out, and need not be known.
            let digits = &written.equation.terms[..written.equation.terms.len() - 2];
            let is_open = |term: &Term| {
                state.is_open(term.quantity) || term.times.is_some_and(|times| state.is_open(times))
            };
            if !state.is_open(carry_in) && !state.is_open(carry_out) || digits.iter().any(is_open) {
                continue;
            }
            let value = |quantity: Quantity| state.values[quantity].low();
            let total = digits.iter().fold(written.equation.constant, |total, term| {
                total + term.coefficient * value(term.quantity) * term.times.map_or(1, value)
            });
            let base = self.subject.base();
            let fitting = state.values[carry_out]
                .such_that(&|out| state.values[carry_in].contains(out * base - total));
            if let Some(out) = fitting.single() {
                narrow(state, carry_out, fitting, settled);
                narrow(state, carry_in, Values::only(out * base - total), settled);
            }
        }
    }

    /// Returns whether anything changed.
    fn keep_order(&self, state: &mut State, settled: &mut Vec<Quantity>) -> bool {
        let mut changed = false;
        self.each_order(state.ordered, &mut |small, large| {
            if !state.contradictory {
                let (least, most) = (state.values[small].low(), state.values[large].high());
                changed |= narrow(state, small, Values::between(0, most - 1), settled);
                changed |= narrow(state, large, Values::between(least + 1, Values::MOST), settled);
            }
        });
        changed
    }
}

fn narrow(
    state: &mut State,
    quantity: Quantity,
    values: Values,
    settled: &mut Vec<Quantity>,
) -> bool {
    if state.contradictory || state.values[quantity].is_within(values) {
        return false;
    }
    let left = state.values[quantity] & values;
    state.values[quantity] = left;
    state.contradictory = left.is_empty();
    if left.single().is_some() {
        settled.push(quantity);
    }
    true
}
