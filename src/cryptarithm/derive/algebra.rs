//! Small equations: putting known values in, substituting a letter, and listing what fits.

use super::board::{Board, State, push_new};
use crate::cryptarithm::proof::{Equation, Fact, Quantity, Table, Term, Values};

impl Equation {
    pub(super) fn add(&mut self, coefficient: i32, a: Option<Quantity>, b: Option<Quantity>) {
        let (quantity, times) = match (a, b) {
            (None, None) => return self.constant += coefficient,
            (Some(a), Some(b)) => (a.min(b), Some(a.max(b))),
            (Some(only), None) | (None, Some(only)) => (only, None),
        };
        match self.terms.iter().position(|term| (term.quantity, term.times) == (quantity, times)) {
            Some(index) if self.terms[index].coefficient == -coefficient => {
                _ = self.terms.remove(index)
            }
            Some(index) => self.terms[index].coefficient += coefficient,
            None if coefficient == 0 => {}
            None => self.terms.push(Term { coefficient, quantity, times }),
        }
    }

    /// The equation with the known values put in.
    pub(super) fn given(&self, known: &dyn Fn(Quantity) -> Option<i32>) -> Self {
        let mut folded = Self { terms: Vec::with_capacity(self.terms.len()), ..*self };
        for term in &self.terms {
            let (a, b) = (known(term.quantity), term.times.and_then(known));
            let coefficient = term.coefficient * a.unwrap_or(1) * b.unwrap_or(1);
            folded.add(
                coefficient,
                a.is_none().then_some(term.quantity),
                term.times.filter(|_| b.is_none()),
            );
        }
        folded
    }

    pub(super) fn is_linear(&self) -> bool {
        self.terms.iter().all(|term| term.times.is_none())
    }

    pub(super) fn coefficient(&self, quantity: Quantity) -> i32 {
        self.terms
            .iter()
            .find(|term| term.quantity == quantity && term.times.is_none())
            .map_or(0, |term| term.coefficient)
    }

    pub(super) fn is_in_product(&self, quantity: Quantity) -> bool {
        self.terms.iter().any(|term| {
            term.times.is_some_and(|times| times == quantity || term.quantity == quantity)
        })
    }

    /// The equation without `letter`, whose coefficient in the linear `relation` is 1 or −1.
    pub(super) fn substituted(&self, letter: Quantity, relation: &Self) -> Self {
        let copies = -self.coefficient(letter) * relation.coefficient(letter);
        let mut result = self.clone();
        result.constant += copies * relation.constant;
        relation
            .terms
            .iter()
            .for_each(|term| result.add(copies * term.coefficient, Some(term.quantity), None));
        result
    }

    pub(super) fn quantities(&self) -> Vec<Quantity> {
        let mut quantities = Vec::with_capacity(self.terms.len());
        for term in &self.terms {
            push_new(&mut quantities, term.quantity);
            term.times.into_iter().for_each(|times| push_new(&mut quantities, times));
        }
        quantities
    }

    pub(super) fn is_met_by(&self, total: i32) -> bool {
        self.modulus.map_or(total, |modulus| total % modulus) == 0
    }
}

/// The ways in which an equation holds.
pub struct Fits {
    pub quantities: Vec<Quantity>,
    /// For each quantity, the values that it takes in some row.
    pub supports: Vec<Values>,
    pub count: usize,
    /// How many ways a person would look at, who sees at once what is too big or too small.
    pub tries: u32,
    /// The first rows, end to end.
    cells: Vec<i32>,
}

const MOST_ROWS_KEPT: usize = 16;

impl Fits {
    pub fn new(quantities: Vec<Quantity>) -> Self {
        Self {
            supports: vec![Values::NONE; quantities.len()],
            quantities,
            count: 0,
            tries: 0,
            cells: Vec::new(),
        }
    }

    pub fn record(&mut self, row: &[i32]) {
        self.count += 1;
        self.supports
            .iter_mut()
            .zip(row)
            .for_each(|(support, &value)| *support = *support | Values::only(value));
        if self.count <= MOST_ROWS_KEPT {
            self.cells.extend_from_slice(row);
        }
    }

    /// Nothing when there are too many rows to keep.
    pub fn table(&self) -> Option<Table> {
        let width = self.quantities.len();
        let rows = (0..self.count).map(|row| self.cells[row * width..][..width].to_vec());
        (self.count <= MOST_ROWS_KEPT)
            .then(|| Table { quantities: self.quantities.clone(), rows: rows.collect() })
    }

    pub fn support(&self, quantity: Quantity) -> Values {
        self.quantities
            .iter()
            .position(|&own| own == quantity)
            .map_or(Values::ALL, |index| self.supports[index])
    }

    pub fn findings(&self) -> Vec<Fact> {
        let facts = self
            .quantities
            .iter()
            .zip(&self.supports)
            .map(|(&quantity, &values)| Fact { quantity, values });
        facts.filter(|_| self.count > 0).collect()
    }

    pub fn narrows(&self, state: &State) -> bool {
        self.count == 0
            || self
                .quantities
                .iter()
                .zip(&self.supports)
                .any(|(&quantity, &support)| support != state.values[quantity])
    }
}

/// For each of some quantities, those before it in the list that it must differ from, or stay
/// above or below, as bit masks.
pub struct Rivals(Vec<[u32; 3]>);

impl Rivals {
    pub fn new(board: &Board, state: &State, quantities: &[Quantity]) -> Self {
        let mut rivals = vec![[0; 3]; quantities.len()];
        for (index, &quantity) in quantities.iter().enumerate() {
            for (before, &other) in quantities[..index].iter().enumerate() {
                rivals[index][0] |= u32::from(board.must_differ(quantity, other)) << before;
            }
        }
        board.each_order(state.ordered, &mut |small, large| {
            let position = |letter| quantities.iter().position(|&quantity| quantity == letter);
            match (position(small), position(large)) {
                (Some(small), Some(large)) if small < large => rivals[large][1] |= 1 << small,
                (Some(small), Some(large)) => rivals[small][2] |= 1 << large,
                _ => {}
            }
        });
        Self(rivals)
    }

    /// What is left of `values` for the quantity at `index`, beside the `row` so far.
    #[inline(always)]
    pub fn leave(&self, index: usize, row: &[i32], mut values: Values) -> Values {
        let [mut differ, above, below] = self.0[index];
        while differ != 0 {
            let before = differ.trailing_zeros();
            let value = row[before as usize];
            values = values - Values::only(value);
            if (above | below) >> before & 1 == 1 {
                values = values
                    & if above >> before & 1 == 1 {
                        Values::between(value, Values::MOST)
                    } else {
                        Values::between(0, value)
                    };
            }
            differ &= differ - 1;
        }
        values
    }
}

/// An equation's quantities, with last the one that a person would work out and not try.
pub fn trial_order(board: &Board, equation: &Equation, state: &State) -> Vec<Quantity> {
    let mut quantities = equation.quantities();
    let breadth = |&index: &usize| {
        let (quantity, coefficient) = (quantities[index], equation.coefficient(quantities[index]));
        let is_carried_out = board.subject.is_carry(quantity) && coefficient < 0;
        (
            !equation.is_in_product(quantity),
            !is_carried_out,
            state.values[quantity].len(),
            coefficient == -1,
        )
    };
    if let Some(last) = (0..quantities.len()).max_by_key(breadth) {
        quantities[last..].rotate_left(1);
    }
    quantities
}

/// How many ways there are to give values to the quantities, up to a large cap.
pub fn combinations(state: &State, quantities: &[Quantity]) -> u32 {
    quantities
        .iter()
        .fold(1, |count, &quantity| (count * state.values[quantity].len()).min(1 << 20))
}

pub fn fits(board: &Board, state: &State, equation: &Equation, quantities: Vec<Quantity>) -> Fits {
    let index = |quantity| quantities.iter().position(|&own| own == quantity).unwrap_or(0);
    let products = equation
        .terms
        .iter()
        .filter_map(|term| Some((term.coefficient, index(term.quantity), index(term.times?))));
    let mut walk = Walk {
        equation,
        choices: quantities
            .iter()
            .map(|&quantity| (state.values[quantity], equation.coefficient(quantity)))
            .collect(),
        products: products.collect(),
        rivals: Rivals::new(board, state, &quantities),
        solves_last: equation.modulus.is_none()
            && quantities.last().is_some_and(|&last| !equation.is_in_product(last)),
        row: vec![0; quantities.len()],
        fits: Fits::new(quantities),
    };
    walk.extend(0, equation.constant);
    // Two terms that can change places are tried in one order.
    let letters = &equation.terms[..];
    let have_twins = (1..letters.len()).any(|index| {
        let term = letters[index];
        term.times.is_none()
            && !board.subject.is_carry(term.quantity)
            && letters[..index].iter().any(|other| other.coefficient == term.coefficient)
    });
    walk.fits.tries = if have_twins { walk.fits.tries * 3 / 5 } else { walk.fits.tries };
    walk.fits
}

struct Walk<'a> {
    equation: &'a Equation,
    choices: Vec<(Values, i32)>,
    products: Vec<(i32, usize, usize)>,
    rivals: Rivals,
    solves_last: bool,
    row: Vec<i32>,
    fits: Fits,
}

impl Walk<'_> {
    fn extend(&mut self, index: usize, total: i32) {
        let with_products = || {
            self.products
                .iter()
                .fold(total, |sum, &(by, a, b)| sum + by * self.row[a] * self.row[b])
        };
        let Some(&(values, coefficient)) = self.choices.get(index) else {
            let is_met = self.equation.is_met_by(with_products());
            self.fits.tries +=
                u32::from(is_met || self.row.last().is_none_or(|&last| last % 3 == 0));
            if is_met {
                self.fits.record(&self.row);
            }
            return;
        };
        if self.solves_last && index + 1 == self.row.len() {
            let total = with_products();
            let value =
                if coefficient.abs() == 1 { -total * coefficient } else { -total / coefficient };
            self.fits.tries += u32::from((values.low()..=values.high()).contains(&value));
            if value * coefficient == -total
                && values.contains(value)
                && self.rivals.leave(index, &self.row, values).contains(value)
            {
                self.row[index] = value;
                self.fits.record(&self.row);
            }
            return;
        }
        for value in self.rivals.leave(index, &self.row, values) {
            self.row[index] = value;
            self.extend(index + 1, total + coefficient * value);
        }
    }
}
