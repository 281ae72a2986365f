//! The pieces that sentences share: names of columns, carries and sets of digits.

use super::{Detail, Narrator, column::Shown};
use crate::{
    cryptarithm::{
        proof::{Column, Fact, Quantity, Step, Subject, Values},
        puzzle::{Comparison, Number, Operation, Product, Symbol},
    },
    language::Lang,
};

/// Words one step.
pub struct Voice<'a> {
    pub(super) narrator: &'a Narrator<'a>,
    pub step: &'a Step,
    pub before: &'a [Values],
    pub after: &'a [Values],
    pub(super) detail: Detail,
    pub is_in_case: bool,
    /// The step is one link of a supposition, and shares its sentence.
    pub is_link: bool,
}

/// The most values that are named one by one, when a shorter description exists.
pub const FEW: u32 = 4;
pub const MOST_LISTED: u32 = 6;

pub fn number(value: impl Into<i64>) -> String {
    value.into().to_string().replace('-', "−")
}

pub fn numbers(values: Values) -> Vec<String> {
    values.map(number).collect()
}

pub fn maths(text: &str) -> String {
    ["`", text, "`"].concat()
}

/// Joins sentences, leaving out the empty ones, and starts each with a capital.
pub fn sentences(parts: &[&str]) -> String {
    let mut text = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        if !text.is_empty() {
            text.push(' ');
        }
        text.extend(
            part.chars()
                .take(1)
                .map(|first| first.to_ascii_uppercase())
                .chain(part.chars().skip(1)),
        );
    }
    text
}

/// "the tens" or "la colonne des dizaines".
pub fn column_name(place: usize, base: u8, lang: Lang) -> String {
    name_column(place, base, lang, lang.pick(" from the right", " depuis la droite"))
}

/// `from_where` follows the number of a column that has no name.
fn name_column(place: usize, base: u8, lang: Lang, from_where: &str) -> String {
    let names = lang.pick(
        "units,tens,hundreds,thousands,ten thousands,hundred thousands,millions",
        "unités,dizaines,centaines,milliers,dizaines de mille,centaines de mille,millions",
    );
    match names.split(',').nth(place).filter(|_| base == 10 || place == 0) {
        Some(name) => lang.fill("the {0}", "la colonne des {0}", &[name]),
        None => lang.fill(
            "column {0}{1}",
            "la {0}e colonne{1}",
            &[&number(place as u32 + 1), from_where],
        ),
    }
}

impl Voice<'_> {
    pub fn subject(&self) -> &Subject {
        self.narrator.subject
    }

    pub fn lang(&self) -> Lang {
        self.narrator.lang
    }

    pub fn say(&self, en: &str, fr: &str, values: &[&str]) -> String {
        self.lang().fill(en, fr, values)
    }

    /// In a formula: a letter, or the word for a carry.
    pub fn symbol(&self, quantity: Quantity) -> String {
        self.narrator
            .names
            .get(quantity)
            .map_or(self.lang().pick("carry", "retenue"), String::as_str)
            .into()
    }

    pub fn place(&self, place: usize) -> String {
        let (base, lang) = (self.subject().puzzle.base, self.lang());
        match self.detail {
            Detail::Bare => name_column(place, base, lang, ""),
            _ => column_name(place, base, lang),
        }
    }

    /// A column, with its operation where there are several.
    pub fn column(&self, column: Column) -> String {
        let place = self.place(column.place);
        match self.which(column.operation) {
            Some(operation) => self.say("{0} of {1}", "{0} de {1}", &[&place, &operation]),
            None => place,
        }
    }

    /// Tells an operation from the others, if there are others.
    pub fn which(&self, operation: usize) -> Option<String> {
        let operations = &self.subject().breakdown.operations;
        let is_one_of_many =
            operations.iter().filter(|other| other.comparison == Comparison::Equal).count() > 1;
        let is_only_sum = operations.iter().filter(|other| other.is_sum()).count() == 1;
        is_one_of_many.then(|| match &operations[operation] {
            // Quoted, the rows of a long multiplication would need zeros that are not on the page.
            own if is_only_sum && own.is_sum() && !own.reversed && own.has_shifted_rows() => {
                self.say("the addition", "l’addition", &[])
            }
            own if own.numbers().count() <= [0, 3, 6, 6, 6][self.detail as usize] => {
                maths(&self.operation(own, usize::MAX))
            }
            _ => self.say("operation {0}", "l’opération {0}", &[&number(operation as u32 + 1)]),
        })
    }

    /// A number in letters, or its last places, with the known digits put in if asked.
    pub fn spelled(&self, number: &Number, places: usize, known: Option<&[Values]>) -> String {
        let glyph = |symbol: Symbol| match (
            symbol,
            symbol.unknown().and_then(|unknown| known?[unknown].single()),
        ) {
            (Symbol::Unknown(unknown), None) => self.symbol(unknown),
            (_, Some(digit)) => crate::cryptarithm::notation::digit_glyph(digit as u8).into(),
            (Symbol::Digit(digit), _) => crate::cryptarithm::notation::digit_glyph(digit).into(),
        };
        number.iter().take(places).rev().map(|place| glyph(place.symbol)).collect()
    }

    pub fn side(&self, side: &[Product], number: &dyn Fn(&Number) -> String) -> String {
        side.iter()
            .map(|product| product.iter().map(number).collect::<Vec<_>>().join(" × "))
            .collect::<Vec<_>>()
            .join(" + ")
    }

    pub fn sign(&self, operation: &Operation) -> &'static str {
        match operation.comparison {
            Comparison::Equal => " = ",
            Comparison::Unequal => " ≠ ",
            Comparison::Less => " < ",
            Comparison::AtMost => " ≤ ",
            Comparison::Greater => " > ",
            Comparison::AtLeast => " ≥ ",
        }
    }

    pub fn operation(&self, operation: &Operation, places: usize) -> String {
        let side = |side| self.side(side, &|number| self.spelled(number, places, None));
        side(&operation.left) + self.sign(operation) + &side(&operation.right)
    }

    /// The subject of a sentence. `own` is the carry of the column under discussion.
    pub fn name(&self, quantity: Quantity, own: Option<Quantity>) -> String {
        match (self.subject().is_carry(quantity), own == Some(quantity)) {
            (false, _) => maths(&self.symbol(quantity)),
            (true, false) if own == Some(quantity - 1) && self.detail < Detail::Brief => {
                self.say("the next carry", "la retenue suivante", &[])
            }
            (true, true) => self.say("the carry", "la retenue", &[]),
            (true, false) if own == Some(quantity - 1) => self.say(
                "the carry into {0}",
                "la retenue dans {0}",
                &[&self.place(self.subject().receiver(quantity).place)],
            ),
            (true, false) => self.say(
                "the carry into {0}",
                "la retenue dans {0}",
                &[&self.column(self.subject().receiver(quantity))],
            ),
        }
    }

    /// "E is 5 or 6", "S is at least 8", "T is even". `among` is what the values are chosen from.
    pub fn describe(&self, fact: Fact, among: Values, own: Option<Quantity>) -> Option<String> {
        let (name, values, lost) =
            (self.name(fact.quantity, own), fact.values, among - fact.values);
        let lang = self.lang();
        let is_out = own.is_some_and(|own| own + 1 == fact.quantity);
        let has_parity =
            |parity: i32| values == among.such_that(&|value| value.rem_euclid(2) == parity);
        // "A is at most 2" reads better than "A is 0, 1 or 2", when A plainly cannot be 0.
        let offers_a_leading_zero = values == Values::between(0, 2)
            && lost.len() > 1
            && !self.narrator.proof.start[fact.quantity].contains(0);
        Some(match values.single() {
            Some(value) if is_out => {
                let place = self.place(self.subject().receiver(fact.quantity).place);
                match value {
                    0 => self.say("nothing is carried to {0}", "on ne retient rien", &[&place]),
                    _ => self.say(
                        "{1} is carried to {0}",
                        "on retient {1}",
                        &[&place, &number(value)],
                    ),
                }
            }
            Some(value) if !self.subject().is_carry(fact.quantity) => {
                ["*", &self.symbol(fact.quantity), " = ", &number(value), "*"].concat()
            }
            _ if values.is_empty() || lost.is_empty() => return None,
            _ if values.len() <= 3 && !offers_a_leading_zero => {
                self.say("{0} is {1}", "{0} vaut {1}", &[&name, &lang.one_of(&numbers(values))])
            }
            _ if lost.len() == 1 => {
                self.say("{0} is not {1}", "{0} ne vaut pas {1}", &[&name, &number(lost.low())])
            }
            _ if lost.high() < values.low() => self.say(
                "{0} is at least {1}",
                "{0} vaut au moins {1}",
                &[&name, &number(values.low())],
            ),
            _ if lost.low() > values.high() => self.say(
                "{0} is at most {1}",
                "{0} vaut au plus {1}",
                &[&name, &number(values.high())],
            ),
            _ if has_parity(0) => {
                self.say("{0} is even", "{0} est pair{1}", &[&name, self.feminine(fact.quantity)])
            }
            _ if has_parity(1) => {
                self.say("{0} is odd", "{0} est impair{1}", &[&name, self.feminine(fact.quantity)])
            }
            _ if values.len() <= FEW.max(lost.len()).min(MOST_LISTED) => {
                self.say("{0} is {1}", "{0} vaut {1}", &[&name, &lang.one_of(&numbers(values))])
            }
            _ if lost.len() <= MOST_LISTED => {
                let lost = numbers(lost);
                self.say(
                    "{0} is not {1}",
                    "{0} ne vaut ni {2}",
                    &[&name, &lang.one_of(&lost), &lost.join(", ni ")],
                )
            }
            _ => return None,
        })
    }

    pub fn feminine(&self, quantity: Quantity) -> &'static str {
        if self.subject().is_carry(quantity) { "e" } else { "" }
    }

    /// The digits that other letters have taken from an unknown.
    pub fn taken_from(&self, quantity: Quantity) -> Values {
        let subject = self.subject();
        let rivals = (0..subject.unknown_count()).filter(|&other| {
            !subject.is_carry(quantity) && subject.puzzle.must_differ(quantity, other)
        });
        rivals
            .filter(|&other| self.before[other].len() == 1)
            .fold(Values::NONE, |taken, other| taken | self.before[other])
    }

    pub fn all_digits(&self) -> Values {
        Values::between(0, self.subject().base() - 1)
    }

    /// "If S were 7 or less," in the conditional, or with the value alone if only one is at stake.
    pub fn if_it_were(&self, supposed: Fact, own: Option<Quantity>) -> String {
        let (name, at_stake) =
            (self.name(supposed.quantity, own), supposed.values & self.before[supposed.quantity]);
        let is_from_below = supposed.values.low() <= self.before[supposed.quantity].low();
        let end = supposed.values.end(is_from_below);
        match at_stake.single().filter(|&only| only == end) {
            Some(0) if own.is_some_and(|own| own + 1 == supposed.quantity) => {
                self.say("if nothing were carried on,", "si on ne retenait rien,", &[])
            }
            Some(value) if own.is_some_and(|own| own + 1 == supposed.quantity) => {
                self.say("to carry {0} on,", "pour retenir {0},", &[&number(value)])
            }
            Some(0) if own == Some(supposed.quantity) => {
                self.say("without a carry,", "sans retenue,", &[])
            }
            Some(value) if own == Some(supposed.quantity) => {
                self.say("with a carry of {0},", "avec {0} de retenue,", &[&number(value)])
            }
            Some(value) => {
                self.say("if {0} were {1},", "si {0} valait {1},", &[&name, &number(value)])
            }
            None if is_from_below => self.say(
                "if {0} were {1} or less,",
                "si {0} valait {1} ou moins,",
                &[&name, &number(end)],
            ),
            None => self.say(
                "if {0} were {1} or more,",
                "si {0} valait {1} ou plus,",
                &[&name, &number(end)],
            ),
        }
    }

    /// A link leaves this to the sentence that it is part of.
    pub fn impossible(&self) -> &'static str {
        if self.is_link { "" } else { "Impossible." }
    }

    pub fn so(&self, findings: &str) -> String {
        self.say("So {0}.", "Donc {0}.", &[findings])
    }

    pub fn at_most(&self, is_most: bool) -> &'static str {
        if is_most {
            self.lang().pick("at most", "au plus")
        } else {
            self.lang().pick("at least", "au moins")
        }
    }

    /// The heading of a case.
    pub fn supposition(&self, assumptions: &[Fact]) -> String {
        let is_carry = |fact: &&Fact| self.subject().is_carry(fact.quantity);
        let line = self.step.argument.line();
        let own = line.and_then(|line| self.carry_in(line));
        let goes_without_saying =
            line.is_some_and(|line| Shown::new(self, line).carried_letter().is_some());
        let in_order = assumptions
            .iter()
            .filter(|fact| !is_carry(fact))
            .chain(assumptions.iter().filter(|fact| is_carry(fact) && !goes_without_saying));
        let stated: Vec<String> =
            in_order.filter_map(|fact| self.describe(*fact, Values::ALL, own)).collect();
        self.say("If {0}", "Si {0}", &[&self.lang().all_of(&stated).replace('*', "`")])
    }
}
