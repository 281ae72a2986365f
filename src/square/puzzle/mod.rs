//! What a magic square is, and what makes a filled grid right.

mod formula;
mod number;
mod style;
mod value;
mod verify;

pub use formula::{Flaw, Formula, MAX_BITS, Operation};
pub use number::Number;
pub use style::{SUPERSCRIPTS, Spelling, Style, raised};
pub use value::{Law, Letters, Value};
pub use verify::{Condition, Fault};

pub const SIDES: std::ops::RangeInclusive<usize> = 3..=8;
pub const MAX_DIGITS: i64 = 10_000;
pub const MAX_BRACKETS: usize = 50;
pub const MAX_LETTERS: usize = 64;

/// A cell, by its index in reading order, or the magic sum, which comes after the last cell.
pub type Slot = usize;

/// The rows from the top, the columns from the left, the falling diagonal, then the rising one.
pub type Line = usize;

/// The centre of a 3×3.
pub const CENTRE: Slot = 4;

/// How many times M, A and B stand in each cell of the general 3×3, then in its magic sum.
pub const GENERAL_FORM: [[i64; 3]; 10] = [
    [1, 1, 0],
    [1, -1, -1],
    [1, 0, 1],
    [1, -1, 1],
    [1, 0, 0],
    [1, 1, -1],
    [1, 0, -1],
    [1, 1, 1],
    [1, -1, 0],
    [3, 0, 0],
];

#[derive(Clone, Debug, PartialEq)]
pub struct Square {
    pub side: usize,
    /// By slot.
    pub givens: Vec<Option<Value>>,
    /// The cells marked `?`.
    pub asked: Vec<Slot>,
    pub letters: Vec<String>,
    pub law: Law,
    pub diagonals: bool,
    /// The numbers to place, ascending. Empty when any will do.
    pub numbers: Vec<Number>,
    pub integers: bool,
    pub positive: bool,
    pub distinct: bool,
    /// What follows `find`, as typed and as read.
    pub question: Option<(String, Formula)>,
    pub style: Style,
}

impl Square {
    pub fn empty(side: usize) -> Self {
        Self {
            side,
            givens: vec![None; side * side + 1],
            asked: Vec::new(),
            letters: Vec::new(),
            law: Law::Sum,
            diagonals: true,
            numbers: Vec::new(),
            integers: false,
            positive: false,
            distinct: false,
            question: None,
            style: Style::default(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.side * self.side
    }

    pub fn sum_slot(&self) -> Slot {
        self.cell_count()
    }

    pub fn line_count(&self) -> usize {
        2 * self.side + if self.diagonals { 2 } else { 0 }
    }

    pub fn line(&self, line: Line) -> Vec<Slot> {
        let side = self.side;
        let (first, stride) = match line / side {
            0 => (line * side, 1),
            1 => (line - side, side),
            _ if line == 2 * side => (0, side + 1),
            _ => (side - 1, side - 1),
        };
        (0..side).map(|place| first + place * stride).collect()
    }

    pub fn lines(&self) -> Vec<Vec<Slot>> {
        (0..self.line_count()).map(|line| self.line(line)).collect()
    }

    /// Whether the lemmas of the 3×3 hold.
    pub fn has_lemmas(&self) -> bool {
        self.side == 3 && self.diagonals
    }

    /// Whether it is made of M, A and B.
    pub fn has_general_form(&self) -> bool {
        self.has_lemmas() && self.law == Law::Sum
    }

    pub fn has_conditions(&self) -> bool {
        self.integers || self.positive || self.distinct || !self.numbers.is_empty()
    }

    /// Whether its lines add up and no cell has a condition, so that any choice can be completed.
    pub fn is_linear(&self) -> bool {
        self.law == Law::Sum && !self.has_conditions()
    }

    /// The letter that only names this slot: it stands alone there, and nowhere else.
    pub fn label(&self, slot: Slot) -> Option<usize> {
        let given = self.givens[slot].as_ref()?;
        let letter = given.weights().len().checked_sub(1)?;
        let uses = self.givens.iter().flatten().filter(|other| other.has(letter)).count();
        (uses == 1 && *given == self.law.letter(letter)).then_some(letter)
    }

    /// What the puzzle tells about each slot. A label tells nothing.
    pub fn clues(&self) -> Vec<Option<Value>> {
        let clue = |slot: Slot| self.givens[slot].clone().filter(|_| self.label(slot).is_none());
        (0..self.givens.len()).map(clue).collect()
    }

    /// The cell whose number is the answer.
    pub fn asked_cell(&self) -> Option<Slot> {
        self.asked.first().copied().filter(|_| self.asked.len() == 1 && self.question.is_none())
    }

    /// The `?` cells, if there are several and each is given its own answer.
    pub fn several_asked_cells(&self) -> &[Slot] {
        /// With more than this, the grid is the answer.
        const MOST_ANSWERED: usize = 4;
        let are_several = (2..=MOST_ANSWERED).contains(&self.asked.len());
        if are_several && self.question.is_none() { &self.asked } else { &[] }
    }

    /// What `find` comes to, as a linear expression in the letters that are still free.
    pub fn answer(&self, letters: &[Value]) -> Option<Value> {
        self.evaluate_question(letters)?.ok()
    }

    pub fn divides_by_zero(&self, letters: &[Value]) -> bool {
        self.evaluate_question(letters) == Some(Err(Flaw::DivisionByZero))
    }

    fn evaluate_question(&self, letters: &[Value]) -> Option<Result<Value, Flaw>> {
        let linear = |letter: usize| match (self.law, letters[letter].number()) {
            (Law::Product, None) => Law::Sum.letter(letter),
            _ => letters[letter].clone(),
        };
        let formula = &self.question.as_ref()?.1;
        Some(match formula.evaluate(&linear) {
            // Free letters may cancel out, as in `a×b` where `b` is `36/a`.
            Err(Flaw::NotLinear) if self.law == Law::Product => {
                let product = formula.multiply_out(&|letter| letters[letter].clone());
                product.and_then(|it| it.number().cloned().map(Value::of).ok_or(Flaw::NotLinear))
            }
            result => result,
        })
    }

    /// The puzzle's letters, then M, A and B, or their small forms where those are taken.
    pub fn names(&self) -> Vec<String> {
        let mut names = self.letters.clone();
        for wanted in ["Mm", "Aa", "Bb"] {
            names.push(fresh_name(&names, wanted));
        }
        names
    }

    pub fn show(&self, value: &Value) -> String {
        match value.number() {
            Some(number) => self.style.number(number),
            None => self.style.value(self.law, value, &self.names()),
        }
    }

    /// A single term over a denominator that clears it: `24/8` for 3.
    pub fn show_over(&self, term: &Value, denominator: &Number) -> String {
        self.show(&Law::Sum.scale(denominator, term)) + "/" + &denominator.exact()
    }

    /// `-7`, `8/5` or `x-4`, whatever the style.
    pub fn exact(&self, value: &Value) -> String {
        let shown = Style::default().value(self.law, value, &self.names());
        shown.replace('−', "-").replace(' ', "")
    }

    /// What a slot shows before any reasoning: a given stays as it was typed.
    pub fn show_given(&self, slot: Slot) -> String {
        let Some(value) = &self.givens[slot] else {
            return String::from(if self.asked.contains(&slot) { "?" } else { "" });
        };
        let typed = self.style.spellings.iter().find(|typed| typed.slot == slot);
        let typed = typed.filter(|typed| typed.value == *value);
        typed.map_or_else(|| self.show(value), |typed| typed.text.clone())
    }

    /// The givens that calculations write another way. `3 + x` for `x + 3` does not count.
    pub fn converted(&self) -> Vec<Slot> {
        let marks = |text: String| {
            let mut marks: Vec<char> = text.chars().filter(|mark| !" +".contains(*mark)).collect();
            marks.sort_unstable();
            marks
        };
        let differs = |&slot: &Slot| {
            let given = self.givens[slot].as_ref();
            given.is_some_and(|given| marks(self.show(given)) != marks(self.show_given(slot)))
        };
        self.style.spellings.iter().map(|typed| typed.slot).filter(differs).collect()
    }

    /// Whether `find` uses a letter that stands in this slot.
    pub fn is_in_question(&self, slot: Slot) -> bool {
        let question = self.question.as_ref().zip(self.givens[slot].as_ref());
        question.is_some_and(|((_, formula), it)| it.letters().into_iter().any(|l| formula.has(l)))
    }

    /// Whether every cell is given as a number, so that there is only to check it.
    pub fn is_full(&self) -> bool {
        let is_number =
            |given: &Option<Value>| given.as_ref().is_some_and(|v| v.number().is_some());
        self.givens[..self.cell_count()].iter().all(is_number)
    }

    /// The rotations and reflections that leave the givens as they are, the identity first.
    pub fn symmetries(&self) -> Vec<Vec<Slot>> {
        let keeps_givens = |sources: &Vec<Slot>| {
            sources.iter().zip(&self.givens).all(|(&source, given)| self.givens[source] == *given)
        };
        (0..8).map(|turn| image(self.side, turn)).filter(keeps_givens).collect()
    }
}

/// The grid as an [`image`] shows it.
pub fn turned<T: Clone>(cells: &[T], sources: &[Slot]) -> Vec<T> {
    sources.iter().map(|&source| cells[source].clone()).collect()
}

/// The cell that each cell is taken from, after `turn` quarter turns clockwise. From 4 to 7, the
/// square is then seen in a mirror.
pub fn image(side: usize, turn: usize) -> Vec<Slot> {
    let source = |cell: Slot| {
        let (mut row, mut column) = (cell / side, cell % side);
        if turn >= 4 {
            column = side - 1 - column;
        }
        for _ in 0..turn % 4 {
            (row, column) = (side - 1 - column, row);
        }
        row * side + column
    };
    (0..side * side).map(source).collect()
}

/// The first letter of `wanted`, or else of the alphabets, that is not `taken`.
pub fn fresh_name(taken: &[String], wanted: &str) -> String {
    let candidates = wanted.chars().chain('a'..='z').chain('A'..='Z').chain('α'..='ω');
    let mut names = candidates.chain('а'..='я').chain('А'..='Я').map(String::from);
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
