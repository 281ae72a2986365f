//! What lines and cells are called, and the words that change between sums and products.

use crate::{
    language::Lang,
    square::puzzle::{Condition, Fault, Line, Slot, Square, Value},
};

const PLACES: [&str; 2] = [
    "top left,top middle,top right,middle left,centre,middle right,bottom left,bottom middle,bottom right",
    "en haut à gauche,en haut au milieu,en haut à droite,au milieu à gauche,centrale,au milieu à droite,en bas à gauche,en bas au milieu,en bas à droite",
];

/// Words about one square, in one language.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    pub square: &'a Square,
    pub lang: Lang,
}

pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn figure(count: usize) -> String {
    count.to_string()
}

impl Voice<'_> {
    pub fn say(self, en: &str, fr: &str, values: &[&str]) -> String {
        self.lang.fill(en, fr, values)
    }

    /// The wording for a square of sums, or for one of products, each in English then French.
    pub fn by_law(self, sum: [&str; 2], product: [&str; 2], values: &[&str]) -> String {
        let [en, fr] = self.square.law.pick(sum, product);
        self.say(en, fr, values)
    }

    pub fn show(self, value: &Value) -> String {
        self.square.show(value)
    }

    pub fn line(self, line: Line) -> String {
        let side = self.square.side;
        let (en, fr) = match line / side {
            0 => ("row {0}", "la ligne {0}"),
            1 => ("column {0}", "la colonne {0}"),
            _ if line == 2 * side => ("the falling diagonal", "la diagonale descendante"),
            _ => ("the rising diagonal", "la diagonale montante"),
        };
        self.say(en, fr, &[&figure(line % side + 1)])
    }

    /// A line as a term of a calculation: `row 2`, or `R2` where room is short.
    pub fn line_symbol(self, line: Line, short: bool) -> String {
        let side = self.square.side;
        let words =
            self.lang.pick(["row ", "column ", "diagonal "], ["ligne ", "colonne ", "diagonale "]);
        let word = words[line / side];
        let mark =
            if line < 2 * side { &figure(line % side + 1) } else { ["↘", "↗"][line % side] };
        (if short { capitalised(&word[..1]) } else { word.to_owned() }) + mark
    }

    pub fn sum(self) -> String {
        self.by_law(
            ["the magic sum", "la somme magique"],
            ["the magic product", "le produit magique"],
            &[],
        )
    }

    /// A slot by its place, whatever it holds.
    pub fn place(self, slot: Slot) -> String {
        let side = self.square.side;
        if slot == self.square.sum_slot() {
            self.sum()
        } else if side == 3 {
            let place =
                self.lang.pick(PLACES[0], PLACES[1]).split(',').nth(slot).unwrap_or_default();
            self.say("the {0} cell", "la case {0}", &[place])
        } else {
            let (row, column) = (figure(slot / side + 1), figure(slot % side + 1));
            self.say(
                "the cell in row {0}, column {1}",
                "la case en ligne {0}, colonne {1}",
                &[&row, &column],
            )
        }
    }

    /// A slot by its label or its question mark, or else by its place.
    pub fn slot(self, slot: Slot) -> String {
        match self.square.label(slot) {
            Some(letter) => self.say("`{0}`", "`{0}`", &[&self.square.letters[letter]]),
            None if self.square.asked == [slot] => self.say("the `?` cell", "la case `?`", &[]),
            None => self.place(slot),
        }
    }

    /// "Row 2 must add up to 15."
    pub fn line_must(self, line: Line, total: &str) -> String {
        capitalised(&self.by_law(
            ["{0} must add up to `{1}`.", "{0} doit avoir pour somme `{1}`."],
            ["{0} must multiply to `{1}`.", "{0} doit avoir pour produit `{1}`."],
            &[&self.line(line), total],
        ))
    }

    pub fn broken(self, condition: Condition, cell: Slot, value: &Value) -> String {
        let (en, fr) = match condition {
            Condition::Whole => ("which is not a whole number", "qui n’est pas un entier"),
            Condition::Positive => ("which is not positive", "qui n’est pas strictement positif"),
            Condition::NotZero => {
                ("which a product square forbids", "ce qu’un carré multiplicatif interdit")
            }
            Condition::Listed => (
                "which is not one of the numbers to place",
                "qui ne fait pas partie des nombres à placer",
            ),
            Condition::Unrepeated => ("which is already used", "qui est déjà pris"),
        };
        let values: [&str; 3] = [&self.place(cell), &self.show(value), self.lang.pick(en, fr)];
        capitalised(&self.say("{0} holds `{1}`, {2}.", "{0} contient `{1}`, {2}.", &values))
    }

    pub fn fault(self, fault: &Fault, cells: &[Option<Value>]) -> String {
        capitalised(&match fault {
            Fault::Cell(condition, cell) => cells[*cell]
                .as_ref()
                .map_or(String::new(), |value| self.broken(*condition, *cell, value)),
            Fault::Line(line, total, sum) => self.by_law(
                ["{0} adds up to `{1}`, not `{2}`.", "{0} a pour somme `{1}`, et non `{2}`."],
                ["{0} multiplies to `{1}`, not `{2}`.", "{0} a pour produit `{1}`, et non `{2}`."],
                &[&self.line(*line), &self.show(total), &self.show(sum)],
            ),
            Fault::Given(slot) => self.say(
                "{0} does not agree with `{1}`.",
                "{0} ne s’accorde pas avec `{1}`.",
                &[&self.place(*slot), &self.square.show_given(*slot)],
            ),
        })
    }

    fn kinds_of_line(self) -> &'static str {
        match self.square.diagonals {
            true => self.lang.pick("row, column and diagonal", "ligne, colonne et diagonale"),
            false => self.lang.pick("row and column", "ligne et chaque colonne"),
        }
    }

    /// "Every row, column and diagonal adds up to 15."
    pub fn all_lines(self, total: &Value) -> String {
        let lines = self.kinds_of_line();
        self.by_law(
            ["every {0} adds up to `{1}`", "chaque {0} a pour somme `{1}`"],
            ["every {0} multiplies to `{1}`", "chaque {0} a pour produit `{1}`"],
            &[lines, &self.show(total)],
        )
    }

    /// What a player has to do.
    pub fn goal(self) -> String {
        let lines = self.kinds_of_line();
        self.by_law(
            [
                "Fill in the grid so that every {0} has the same sum.",
                "Complétez la grille pour que chaque {0} ait la même somme.",
            ],
            [
                "Fill in the grid so that every {0} has the same product.",
                "Complétez la grille pour que chaque {0} ait le même produit.",
            ],
            &[lines],
        )
    }

    /// What follows `find`, as mathematics that is safe in markup.
    pub fn question(self) -> String {
        let Some((typed, _)) = &self.square.question else { return "?".to_owned() };
        let mut written = String::new();
        for mark in typed.replace("**", "^").chars().filter(|mark| !mark.is_whitespace()) {
            let is_between = !written.is_empty() && !written.ends_with(['(', '^', ' ']);
            match mark {
                '+' if is_between => written += " + ",
                '-' | '−' if is_between => written += " − ",
                '*' | '×' => written += " × ",
                _ => written.push(mark),
            }
        }
        written
    }
}
