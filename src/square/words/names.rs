//! What lines and cells are called, and what is wrong with one.

use crate::{
    language::{Lang, Total},
    markup::Mention,
    square::{
        notation::typeset,
        puzzle::{Condition, Fault, Law, Line, Slot, Square, Value},
    },
    text::square as text,
};

/// A square, and the language in which to speak of it.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub square: &'a Square,
    pub lang: Lang,
}

impl From<Law> for Total {
    fn from(law: Law) -> Self {
        law.pick(Self::Sum, Self::Product)
    }
}

impl Wording<'_> {
    pub fn show(self, value: &Value) -> String {
        self.square.show(value)
    }

    pub fn line(self, line: Line) -> String {
        let side = self.square.side;
        match line / side {
            0 => text::row(self.lang, line + 1),
            1 => text::column(self.lang, line - side + 1),
            _ if line == 2 * side => text::falling_diagonal(self.lang).into(),
            _ => text::rising_diagonal(self.lang).into(),
        }
    }

    /// A line as a term of a calculation: `row 2`, or `R2` where room is short.
    pub fn line_term(self, line: Line, is_short: bool) -> String {
        let (side, lang) = (self.square.side, self.lang);
        let number = line % side + 1;
        match line / side {
            0 => text::row_term(lang, number, is_short),
            1 => text::column_term(lang, number, is_short),
            _ => text::diagonal_term(lang, ["↘", "↗"][line % side], is_short),
        }
    }

    /// Where a cell of a 3×3 is: "top left".
    fn position(self, cell: Slot) -> Option<&'static str> {
        let names = [
            text::top_left,
            text::top_middle,
            text::top_right,
            text::middle_left,
            text::centre,
            text::middle_right,
            text::bottom_left,
            text::bottom_middle,
            text::bottom_right,
        ];
        (self.square.side == 3).then(|| names[cell](self.lang))
    }

    /// A slot by its place, whatever it holds.
    pub fn place(self, slot: Slot) -> String {
        let (square, lang) = (self.square, self.lang);
        if slot == square.sum_slot() {
            return text::the_magic_sum(lang, square.law.into());
        }
        let name = match self.position(slot) {
            Some(_) if slot == 4 => text::the_centre_cell(lang).into(),
            Some(position) => text::cell_at(lang, position),
            None => text::cell_in(lang, slot / square.side + 1, slot % square.side + 1),
        };
        Mention::Unknown(slot).mark(&name)
    }

    /// A slot by its label or its question mark, or else by its place.
    pub fn slot(self, slot: Slot) -> String {
        match self.symbol(slot) {
            Some(symbol) if self.square.label(slot).is_some() => format!("`{symbol}`"),
            Some(symbol) => text::asked_cell(self.lang, &symbol),
            None => self.place(slot),
        }
    }

    /// As [`Wording::slot`], for a table.
    pub fn short_slot(self, slot: Slot) -> String {
        let (square, lang) = (self.square, self.lang);
        if let Some(symbol) = self.symbol(slot) {
            return format!("`{symbol}`");
        }
        if slot == square.sum_slot() {
            return text::sum_in_short(lang, square.law.into());
        }
        let (row, column) = (slot / square.side + 1, slot % square.side + 1);
        let name = self.position(slot).map_or(text::cell_in_short(lang, row, column), String::from);
        Mention::Unknown(slot).mark(&name)
    }

    /// The label of a slot, or its `?` if it is the only one.
    fn symbol(self, slot: Slot) -> Option<String> {
        let square = self.square;
        let label = square.label(slot).map(|letter| square.letters[letter].as_str());
        let symbol = label.or((square.asked == [slot]).then_some("?"))?;
        let is_cell = slot < square.cell_count();
        Some(if is_cell { Mention::Unknown(slot).mark(symbol) } else { symbol.into() })
    }

    /// Why a number may not stand in a cell: "is not a whole number".
    pub fn objection(self, condition: Condition) -> &'static str {
        (match condition {
            Condition::Whole => text::is_not_whole,
            Condition::Positive => text::is_not_positive,
            Condition::NotZero => text::is_barred_from_products,
            Condition::Listed => text::is_not_listed,
            Condition::Unrepeated => text::is_already_used,
        })(self.lang)
    }

    pub fn fault(self, fault: &Fault, cells: &[Option<Value>]) -> String {
        let (square, lang) = (self.square, self.lang);
        match fault {
            Fault::Cell(condition, cell) => {
                let number = match &cells[*cell] {
                    Some(value) if cells[*cell] != square.givens[*cell] => self.show(value),
                    _ => square.show_given(*cell),
                };
                let twin =
                    square.culprits(cells, *condition, *cell).into_iter().find(|twin| twin != cell);
                match twin {
                    Some(twin) => {
                        text::repeated(lang, &number, &self.place(twin), &self.place(*cell))
                    }
                    None => {
                        text::broken(lang, &number, &self.place(*cell), self.objection(*condition))
                    }
                }
            }
            Fault::Line(line, total, sum) => {
                let (total, sum) = (self.show(total), self.show(sum));
                text::line_misses(lang, square.law.into(), &self.line(*line), &total, &sum)
            }
            Fault::Given(slot) => {
                text::given_changed(lang, &self.place(*slot), &square.show_given(*slot))
            }
        }
    }

    /// "every row, column and diagonal"
    pub fn every_line(self) -> &'static str {
        match self.square.diagonals {
            true => text::every_line(self.lang),
            false => text::every_row_and_column(self.lang),
        }
    }

    /// What is asked, as mathematics: `?`, or what follows `find`.
    pub fn question(self) -> String {
        self.square.question.as_ref().map_or("?".into(), |(typed, _)| typeset(typed))
    }

    /// `n = 7`
    pub fn equals(self, name: &str, value: &Value) -> String {
        format!("{name} = {}", self.show(value))
    }
}
