//! What a player is told about an attempt, in markup.

// Only the page plays.
#![cfg(any(target_arch = "wasm32", test, fuzzing))]

mod column;
mod hints;

use crate::{
    cryptarithm::{
        notation::{Writer, digit_glyph},
        play::{Attempt, answer::Misfit, flaws::Flaw},
        puzzle::{Comparison, Cryptarithm, Expr, Extreme, Fault, UnknownId},
    },
    language::Lang,
};

/// A calculation longer than this is not quoted.
const MOST_QUOTED: usize = 80;

pub struct Coach<'a> {
    puzzle: &'a Cryptarithm,
    attempt: &'a Attempt,
    lang: Lang,
    names: Vec<String>,
}

fn glyph(digit: u8) -> String {
    digit_glyph(digit).into()
}

impl<'a> Coach<'a> {
    pub fn new(puzzle: &'a Cryptarithm, attempt: &'a Attempt, lang: Lang) -> Self {
        Self { puzzle, attempt, lang, names: puzzle.names() }
    }

    #[inline(never)]
    fn say(&self, en: &str, fr: &str, values: &[&str]) -> String {
        self.lang.fill(en, fr, values)
    }

    fn letters(&self) -> Writer<'_> {
        Writer::typeset(self.puzzle)
    }

    /// The value of an expression, where it can be written in the puzzle's base.
    fn value(&self, expr: &Expr) -> Option<String> {
        let value = self.puzzle.value(expr, &self.attempt.padded()).ok()?;
        let mut written = value.numer().to_string();
        if !value.is_integer() {
            written = [&written, "/", &value.denom().to_string()].concat();
        }
        (self.puzzle.base == 10 && written.len() <= MOST_QUOTED).then(|| written.replace('-', "−"))
    }

    pub fn flaw(&self, flaw: &Flaw) -> String {
        let fault = match flaw {
            Flaw::Column(column) => return self.column(column),
            Flaw::Rule(fault) => *fault,
        };
        let digits = self.attempt.padded();
        let adds_up = self.attempt.missing() == 0
            && (0..self.puzzle.relations.len())
                .all(|index| self.puzzle.verify_relation(index, &digits).is_ok());
        let praise = self.lang.pick("The calculation is right. But ", "Le calcul est juste. Mais ");
        [if adds_up { praise } else { "" }, &self.fault(fault, &digits)].concat()
    }

    /// Starts with mathematics where it may follow "But".
    fn fault(&self, fault: Fault, digits: &[u8]) -> String {
        let (letters, numbers) = (self.letters(), self.letters().with(digits));
        match fault {
            Fault::DigitNotAllowed(unknown) => self.say(
                "`{0}` is {1}, a digit that this puzzle does not allow.",
                "`{0}` vaut {1}, un chiffre que cette énigme n’autorise pas.",
                &[&self.names[unknown], &glyph(digits[unknown])],
            ),
            Fault::SameDigit(a, b) => {
                let rule = match self.puzzle.is_letter(a) && self.puzzle.is_letter(b) {
                    true => self.lang.pick(
                        "different letters must be different digits",
                        "deux lettres différentes doivent cacher deux chiffres différents",
                    ),
                    false => self.lang.pick(
                        "here a blank must differ from every letter",
                        "ici une case vide doit être différente de chaque lettre",
                    ),
                };
                self.say(
                    "`{0}` and `{1}` are both {2}, and {3}.",
                    "`{0}` et `{1}` valent tous les deux {2}, alors que {3}.",
                    &[&self.names[a], &self.names[b], &glyph(digits[a]), rule],
                )
            }
            Fault::LeadingZero(word) => self.say(
                "`{0}` starts with 0, which a number may not do.",
                "`{0}` commence par 0, ce qui est interdit.",
                &[&letters.word(word)],
            ),
            Fault::Property(index) => {
                let property = &self.puzzle.properties[index];
                self.say(
                    "`{0}` is {1}, and the puzzle asks for `{2}`.",
                    "`{0}` vaut {1}, alors que l’énigme demande `{2}`.",
                    &[
                        &letters.expression(&property.subject),
                        &numbers.expression(&property.subject),
                        &letters.property(property, self.lang),
                    ],
                )
            }
            Fault::Relation(index) => self.relation(index, numbers),
            Fault::Carry(_) => self.say(
                "A column has a carry, and this puzzle allows none.",
                "Une colonne a une retenue, alors que cette énigme les interdit.",
                &[],
            ),
            Fault::Row(row) => self.say(
                "Row {0} of the working is not what the calculation gives.",
                "La ligne {0} de l’opération posée n’est pas celle que donne le calcul.",
                &[&(row + 1).to_string()],
            ),
            Fault::TooLarge => self.say(
                "These digits make a number too large to check.",
                "Ces chiffres donnent un nombre trop grand pour être vérifié.",
                &[],
            ),
        }
    }

    fn relation(&self, index: usize, numbers: Writer) -> String {
        let relation = &self.puzzle.relations[index];
        if let ([worked, Expr::Word(word)] | [Expr::Word(word), worked], [Comparison::Equal]) =
            (&relation.sides[..], &relation.comparisons[..])
            && !self.puzzle.is_condition(index)
            && self.puzzle.working.is_none()
            && let Some(value) = self.value(worked)
        {
            return self.say(
                "`{0}` makes {1}, not {2}.",
                "`{0}` fait {1}, et non {2}.",
                &[&numbers.expression(worked), &value, &numbers.word(*word)],
            );
        }
        self.say(
            "The puzzle asks for `{0}`, but `{1}` is false.",
            "L’énigme demande `{0}`, mais `{1}` est faux.",
            &[&self.letters().relation(relation), &numbers.relation(relation)],
        )
    }

    pub fn misfit(&self, misfit: &Misfit) -> String {
        let letters = self.letters();
        match misfit {
            Misfit::Shape => self.say(
                "This does not read as an answer to the puzzle. Write `{0}` with digits in place of what is hidden.",
                "Cela ne se lit pas comme une réponse à l’énigme. Écrivez `{0}` avec des chiffres à la place de ce qui est caché.",
                &[&letters.arithmetic(self.lang)],
            ),
            Misfit::Length(word, number) => self.say(
                "`{1}` cannot stand for `{0}`: it does not have the same number of digits.",
                "`{1}` ne peut pas remplacer `{0}` : il n’a pas le même nombre de chiffres.",
                &[&letters.word(*word), number],
            ),
            Misfit::Printed(word, number) => self.say(
                "`{1}` cannot stand for `{0}`: it changes a digit that the puzzle gives.",
                "`{1}` ne peut pas remplacer `{0}` : il change un chiffre donné par l’énigme.",
                &[&letters.word(*word), number],
            ),
            Misfit::TwoDigits(unknown, first, second) => self.say(
                "`{0}` is {1} in one place and {2} in another. A letter is the same digit everywhere.",
                "`{0}` vaut {1} à un endroit et {2} à un autre. Une lettre cache partout le même chiffre.",
                &[&self.names[*unknown], &glyph(*first), &glyph(*second)],
            ),
            Misfit::Given(unknown, given, other) => self.say(
                "The puzzle gives `{0}`, but this answer has `{1}`.",
                "L’énigme donne `{0}`, mais cette réponse a `{1}`.",
                &[&self.equality(*unknown, *given), &self.equality(*unknown, *other)],
            ),
            Misfit::Base(number) => self.say(
                "`{0}` has a digit that does not exist in base {1}.",
                "`{0}` contient un chiffre qui n’existe pas en base {1}.",
                &[number, &self.puzzle.base.to_string()],
            ),
        }
    }

    pub fn so_far(&self) -> String {
        self.say(
            "No rule is broken so far. Digits still to find: {0}.",
            "Aucune règle n’est enfreinte pour l’instant. Chiffres encore à trouver : {0}.",
            &[&self.attempt.missing().to_string()],
        )
    }

    /// `count` is that of the puzzle's solutions, or 0 while it is not known.
    pub fn solved(&self, count: u64) -> String {
        let mut said = self.say("Solved, well done!", "C’est résolu, bravo !", &[]);
        let sum = self.letters().with(&self.attempt.padded()).arithmetic(self.lang);
        if sum.len() <= MOST_QUOTED {
            said += &[" `", &sum, "`."].concat();
        }
        if let Some(asked) = &self.puzzle.find
            && let Some(value) = self.value(asked)
        {
            let asked = self.letters().expression(asked);
            said += &self.say(" So *{0} = {1}*.", " Donc *{0} = {1}*.", &[&asked, &value]);
        }
        if count > 1 {
            said += &self.say(
                " It is one of {0} solutions.",
                " C’est l’une des {0} solutions.",
                &[&self.lang.count(count)],
            );
        }
        said
    }

    /// For a valid answer that misses the `max` or the `min`.
    pub fn outdone(&self) -> String {
        let Some((extreme, expr)) = &self.puzzle.extreme else { return String::new() };
        let way = match extreme {
            Extreme::Max => self.lang.pick("larger", "grand"),
            Extreme::Min => self.lang.pick("smaller", "petit"),
        };
        self.say(
            "The calculation is right, but `{0}` can be {1}.",
            "Le calcul est juste, mais `{0}` peut être plus {1}.",
            &[&self.letters().expression(expr), way],
        )
    }

    /// `E = 5`
    fn equality(&self, unknown: UnknownId, digit: u8) -> String {
        [&self.names[unknown], " = ", &glyph(digit)].concat()
    }
}
