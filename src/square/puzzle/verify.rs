//! Judges a grid, be it partly filled, by the rules alone.

use super::{Law, Letters, Line, Number, Slot, Square, Value};

/// A rule about single cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    Whole,
    Positive,
    /// No cell of a product square is 0.
    NotZero,
    /// The cell is one of `numbers`.
    Listed,
    /// No number comes more often than `distinct` or `numbers` allows.
    Unrepeated,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Cell(Condition, Slot),
    /// The line comes to the first value, and should come to the second.
    Line(Line, Value, Value),
    /// The slot does not hold what the puzzle gives there.
    Given(Slot),
}

impl Square {
    /// The condition that keeps a number out of every cell.
    pub fn bars(&self, number: &Number) -> Option<Condition> {
        if self.law == Law::Product && number.is_zero() {
            Some(Condition::NotZero)
        } else if self.integers && !number.is_whole() {
            Some(Condition::Whole)
        } else {
            (self.positive && !number.is_positive()).then_some(Condition::Positive)
        }
    }

    /// The condition that the value in `cell` breaks. Letters may yet take any value, so they
    /// only break one by being repeated.
    pub fn broken(&self, cells: &[Option<Value>], cell: Slot) -> Option<Condition> {
        let value = cells[cell].as_ref()?;
        let listed = self.numbers.iter().filter(|&number| value.number() == Some(number)).count();
        let is_listing = !self.numbers.is_empty() && value.number().is_some();
        let copies = || cells[..self.cell_count()].iter().flatten().filter(|v| *v == value).count();
        if self.law == Law::Product && value.constant.is_zero() {
            Some(Condition::NotZero)
        } else if let Some(condition) = value.number().and_then(|number| self.bars(number)) {
            Some(condition)
        } else if is_listing && listed == 0 {
            Some(Condition::Listed)
        } else if (self.distinct && copies() > 1) || (is_listing && copies() > listed) {
            Some(Condition::Unrepeated)
        } else {
            None
        }
    }

    /// The cell that breaks a condition, after those that it repeats.
    pub fn culprits(&self, cells: &[Option<Value>], condition: Condition, cell: Slot) -> Vec<Slot> {
        let is_twin =
            |other: Slot| condition == Condition::Unrepeated && cells[other] == cells[cell];
        (0..self.cell_count()).filter(|&other| other == cell || is_twin(other)).collect()
    }

    /// What each line comes to, where it is full.
    pub fn totals(&self, cells: &[Option<Value>]) -> Vec<Option<Value>> {
        let total = |line: &Vec<Slot>| {
            line.iter().try_fold(self.law.neutral(), |total, &cell| {
                Some(self.law.join(&total, &Number::ONE, cells[cell].as_ref()?))
            })
        };
        self.lines().iter().map(total).collect()
    }

    /// The full lines that miss the magic sum, or else the total that most lines have.
    pub fn failing_lines(&self, cells: &[Option<Value>]) -> Vec<Fault> {
        let totals = self.totals(cells);
        let stated = self.givens[self.sum_slot()].as_ref().filter(|sum| sum.number().is_some());
        let usual = self.usual_line(cells).and_then(|line| totals[line].as_ref());
        stated.or(usual).map_or(Vec::new(), |sum| self.lines_missing(sum, cells))
    }

    /// The first of the full lines that have the most common total.
    pub fn usual_line(&self, cells: &[Option<Value>]) -> Option<Line> {
        let totals = self.totals(cells);
        let votes = |&line: &Line| totals.iter().filter(|total| **total == totals[line]).count();
        (0..totals.len()).rev().filter(|&line| totals[line].is_some()).max_by_key(votes)
    }

    /// The full lines that do not come to `sum`.
    pub fn lines_missing(&self, sum: &Value, cells: &[Option<Value>]) -> Vec<Fault> {
        let totals = self.totals(cells);
        let fault = |(line, total): (Line, &Option<Value>)| {
            let total = total.as_ref().filter(|total| *total != sum)?;
            Some(Fault::Line(line, total.clone(), sum.clone()))
        };
        totals.iter().enumerate().filter_map(fault).collect()
    }

    /// What the letters must be for the givens to read as `cells`, or the given that cannot.
    pub fn letters_in(&self, cells: &[Option<Value>]) -> Result<Letters, Slot> {
        let sum = self.totals(cells).into_iter().flatten().next();
        let mut letters = Letters::free(self.law, self.letters.len());
        for (slot, given) in self.givens.iter().enumerate() {
            let held = if slot == self.sum_slot() { &sum } else { &cells[slot] };
            if let (Some(given), Some(held)) = (given, held)
                && !letters.equate(given, held)
            {
                return Err(slot);
            }
        }
        Ok(letters)
    }

    /// Numbers are compared first, which spares most grids the work on the letters.
    pub fn fits_the_givens(&self, numbers: &[Number]) -> bool {
        let is_kept = |(given, number): (&Option<Value>, &Number)| {
            given.as_ref().and_then(Value::number).is_none_or(|given| given == number)
        };
        self.givens.iter().zip(numbers).all(is_kept)
            && self.letters_in(&Value::all_of(numbers)).is_ok()
    }

    /// What the `?` or the `find` comes to in a full grid.
    pub fn answer_in(&self, cells: &[Option<Value>]) -> Option<Value> {
        match self.asked_cell() {
            Some(cell) => cells[cell].clone(),
            None => self.answer(&self.letters_in(cells).ok()?.values),
        }
    }

    /// Whether some values for the letters of a grid are seen to give the question different answers.
    pub fn answer_varies_in(&self, cells: &[Value]) -> bool {
        let count = cells.iter().map(|cell| cell.weights().len()).max().unwrap_or(0) as i64;
        let answer = |round: i64| {
            // No two rounds have letters in the same ratios, or with the same differences.
            let value = |letter: i64| Number::of(2 + round * (letter + round).pow(2));
            let values: Vec<_> = (0..count).map(value).collect();
            self.answer_in(&Value::all_of(&Value::evaluate_all(self.law, cells, &values)))
        };
        let answers: Vec<Value> = (1..=4).filter_map(answer).collect();
        answers.iter().any(|answer| answer.number().is_none() || *answer != answers[0])
    }

    /// The first thing wrong with the cells that are filled.
    pub fn fault(&self, cells: &[Option<Value>]) -> Option<Fault> {
        // From the end, so that the second of two equal numbers is the one that repeats.
        (0..self.cell_count())
            .rev()
            .find_map(|cell| Some(Fault::Cell(self.broken(cells, cell)?, cell)))
            .or_else(|| self.failing_lines(cells).into_iter().next())
            .or_else(|| self.letters_in(cells).err().map(Fault::Given))
    }

    pub fn is_solved_by(&self, numbers: &[Number]) -> bool {
        self.fault(&Value::all_of(numbers)).is_none()
    }
}

impl Value {
    /// A full grid of numbers, in the form that the rules take.
    pub fn all_of(numbers: &[Number]) -> Vec<Option<Self>> {
        numbers.iter().map(|number| Some(Self::of(number.clone()))).collect()
    }
}
