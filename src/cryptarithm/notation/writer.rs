//! A puzzle, or a part of one, as text that reads back the same.

use super::{
    clauses::{Keyword, OR, Switch, keyword_at, property_spelling},
    tokens::Token,
};
use crate::{
    cryptarithm::puzzle::{
        Comparison, Condition, Cryptarithm, DigitSet, Either, Expr, Operator, Relation,
        Requirement, Sign, Symbol, Word, WordId,
    },
    language::Lang,
};

/// In bytes: most relations are written without their text having to grow.
const USUAL_LENGTH: usize = 128;

/// Writes the parts of one puzzle in one style.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    puzzle: &'a Cryptarithm,
    digits: Option<&'a [u8]>,
    typeset: bool,
    decimal_mark: &'static str,
}

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Word(WordId),
    /// With its spaces. A constant is one too.
    Sign(&'a str),
}

/// How tightly an expression holds together: a looser one inside it needs brackets.
fn tightness(expr: &Expr) -> u8 {
    match expr {
        Expr::Sum(_) => 0,
        Expr::Product(..) => 1,
        Expr::Power(..) => 2,
        Expr::Factorial(_) => 3,
        Expr::Word(_) | Expr::Constant(_) => 4,
    }
}

/// 0 to 9, then A to Z.
pub fn digit_glyph(digit: u8) -> char {
    char::from(if digit < 10 { b'0' + digit } else { b'A' + digit - 10 })
}

impl<'a> Writer<'a> {
    /// `AB*C=DE`
    pub fn compact(puzzle: &'a Cryptarithm) -> Self {
        Self { puzzle, digits: None, typeset: false, decimal_mark: "." }
    }

    /// `AB × C = DE`
    pub fn typeset(puzzle: &'a Cryptarithm) -> Self {
        Self { puzzle, digits: None, typeset: true, decimal_mark: "." }
    }

    /// With a solution's digits in place of the letters and blanks.
    pub fn with(self, digits: &'a [u8]) -> Self {
        Self { digits: Some(digits), ..self }
    }

    /// With a language's decimal mark.
    pub fn in_language(self, lang: Lang) -> Self {
        Self { decimal_mark: lang.decimal_mark(), ..self }
    }

    pub fn word(self, word: WordId) -> String {
        self.expression(&Expr::Word(word))
    }

    pub fn expression(self, expr: &Expr) -> String {
        let mut text = String::new();
        self.visit(expr, 0, &mut |piece| self.push(piece, &mut text));
        text
    }

    pub fn relation(self, relation: &Relation) -> String {
        let mut text = String::with_capacity(USUAL_LENGTH);
        self.pieces(relation, &mut |piece| self.push(piece, &mut text));
        // Without its brackets, the first word of `(Total) − AB = C` would be a label.
        let is_capitalised =
            |text: &str| Token::written(text, [0, 0]).iter().any(Token::is_capitalised);
        match text.split_once(" − ") {
            Some((first, rest))
                if first.chars().all(char::is_alphabetic)
                    && is_capitalised(first)
                    && !is_capitalised(rest) =>
            {
                format!("({first}) − {rest}")
            }
            _ => text,
        }
    }

    /// The words and the signs of a relation, in reading order.
    pub fn pieces(self, relation: &Relation, out: &mut dyn FnMut(Piece)) {
        self.visit(&relation.sides[0], 0, out);
        let is_lone = self.puzzle.relations.len() == 1
            && self.puzzle.alternatives.is_empty()
            && relation.comparisons.len() == 1;
        for (index, comparison) in relation.comparisons.iter().enumerate() {
            out(Piece::Sign(match comparison {
                // Without the space, a factorial and an equals sign would read as "differs from".
                Comparison::Equal if !is_lone && ends_in_factorial(&relation.sides[index]) => " = ",
                Comparison::Equal => self.pick("=", " = "),
                Comparison::Unequal => self.pick("≠", " ≠ "),
                Comparison::Less => self.pick("<", " < "),
                Comparison::AtMost => self.pick("<=", " ≤ "),
                Comparison::Greater => self.pick(">", " > "),
                Comparison::AtLeast => self.pick(">=", " ≥ "),
            }));
            self.visit(&relation.sides[index + 1], 0, out);
        }
    }

    /// The arithmetic alone: the relations that are not conditions, the working and the main properties.
    pub fn arithmetic(self, lang: Lang) -> String {
        let relations = self.puzzle.relations.iter().enumerate();
        let shown = relations.filter(|&(index, _)| !self.puzzle.is_condition(index));
        let mut statements: Vec<_> =
            shown.map(|(_, relation)| self.in_language(lang).relation(relation)).collect();
        statements.extend(self.rows(lang));
        let main = self.puzzle.main_properties().into_iter();
        statements.extend(main.map(|index| self.property(&self.puzzle.properties[index], lang)));
        statements.join("; ")
    }

    /// The whole puzzle.
    pub fn text(self, lang: Lang) -> String {
        let written = |relation| match self.could_be_thousands(relation) {
            true => self.in_language(Lang::En).relation(relation),
            false => self.in_language(lang).relation(relation),
        };
        let mut statements: Vec<_> = self.puzzle.relations.iter().map(written).collect();
        statements.extend(self.rows(lang));
        statements.extend(self.clauses(lang));
        statements.join("; ")
    }

    /// Whether decimal commas would be read as those of `12,345`.
    fn could_be_thousands(self, relation: &Relation) -> bool {
        let words = relation.sides.iter().flat_map(Expr::words).map(|id| &self.puzzle.words[id]);
        words.map(|word| word.decimals - word.padding).all(|written| written == 0 || written == 3)
    }

    /// The properties, the alternatives, the rules and the questions.
    fn clauses(self, lang: Lang) -> Vec<String> {
        let Cryptarithm { base, properties, rules, find, extreme, .. } = self.puzzle;
        let led =
            |keyword: Keyword, argument: &str| format!("{} {argument}", keyword.spelling(lang));
        // A keyword next to a sign would be a word, so a leading minus goes in brackets.
        let question = |keyword: Keyword, expr: &Expr| match self.expression(expr) {
            text if text.starts_with(['-', '−']) || self.could_be_prose(expr) => {
                led(keyword, &format!("({text})"))
            }
            text => led(keyword, &text),
        };
        let mut clauses: Vec<_> =
            properties.iter().map(|property| self.property(property, lang)).collect();
        clauses.extend(self.puzzle.alternatives.iter().map(|either| self.either(either, lang)));
        if *base != 10 {
            clauses.push(led(Keyword::Base, &base.to_string()));
        }
        clauses.extend(rules.digits.map(|digits| led(Keyword::Digits, &digit_list(digits))));
        for switch in Switch::ALL.into_iter().filter(|switch| switch.is_on(rules)) {
            clauses.push(Keyword::Switch(switch).spelling(lang).into());
        }
        clauses
            .extend(extreme.as_ref().map(|(which, expr)| question(Keyword::Extreme(*which), expr)));
        clauses.extend(find.as_ref().map(|expr| question(Keyword::Find(self.puzzle.asked), expr)));
        clauses
    }

    pub fn property(self, requirement: &Requirement, lang: Lang) -> String {
        let Requirement { subject, property, denied } = requirement;
        let (text, property) =
            (self.expression(subject), property_spelling(*property, *denied, lang));
        // Among digits alone, a star would be a blank.
        let is_printed = self.puzzle.unknowns_in(&subject.words()).next().is_none();
        let text = if is_printed { text.replace('*', "×") } else { text };
        if self.could_be_prose(subject) {
            format!("({text}) {property}")
        } else {
            format!("{text} {property}")
        }
    }

    pub fn either(self, either: &Either, lang: Lang) -> String {
        let written = either.conditions.iter().map(|condition| {
            let (text, first) = match condition {
                Condition::Relation(relation) => (self.relation(relation), &relation.sides[0]),
                Condition::Property(it) => (self.property(it, lang), &it.subject),
            };
            // Next to a sign `or` would be a word, so a leading minus goes in brackets.
            let first = self.expression(first);
            match text.strip_prefix(&first).filter(|_| first.starts_with(['-', '−'])) {
                Some(rest) => format!("({first}){rest}"),
                None => text,
            }
        });
        written.collect::<Vec<_>>().join(&format!(" {} ", OR[lang as usize]))
    }

    /// Whether a clause about this would read as a sentence: `find them`, `Magic square`.
    fn could_be_prose(self, expr: &Expr) -> bool {
        let operand = if let Expr::Factorial(operand) = expr { operand } else { expr };
        let Expr::Word(word) = operand else { return false };
        let written = Token::written(&self.word(*word), [0, 0]);
        let is_calculated = || {
            self.puzzle
                .calculation_words()
                .iter()
                .any(|&other| self.puzzle.words[other] == self.puzzle.words[*word])
        };
        // The name of a blank stands nowhere in the calculation either.
        let is_stranger =
            |id| !self.puzzle.is_letter(id) || self.puzzle.new_letters().contains(&id);
        let is_new = || self.puzzle.unknowns_in(&[*word]).any(is_stranger);
        let is_ordinary = |token: &Token| {
            token.is_wordy()
                && (token.is_capitalised()
                    || is_new()
                    || self.puzzle.calculation_words().is_empty()
                    || keyword_at(&written).is_some())
        };
        written.first().is_some_and(|token| {
            is_ordinary(token) && (!is_calculated() || keyword_at(&written).is_some())
        })
    }

    /// The words and the signs of an expression, in reading order.
    pub fn expression_pieces(self, expr: &Expr, out: &mut dyn FnMut(Piece)) {
        self.visit(expr, 0, out);
    }

    pub fn rows(self, lang: Lang) -> Option<String> {
        self.puzzle.working.as_ref()?;
        Some([Keyword::Rows.spelling(lang), " ", &self.each_row().join(", ")].concat())
    }

    /// Of the working, from the top.
    pub fn each_row(self) -> Vec<String> {
        self.puzzle.working.iter().flat_map(|it| &it.rows).map(|&row| self.word(row)).collect()
    }

    fn pick(self, compact: &'static str, typeset: &'static str) -> &'static str {
        if self.typeset { typeset } else { compact }
    }

    fn push(self, piece: Piece, text: &mut String) {
        match (piece, self.digits) {
            (Piece::Sign(sign), _) => text.push_str(sign),
            (Piece::Word(word), digits) if self.puzzle.words[word].decimals > 0 => {
                let word = &self.puzzle.words[word];
                text.push_str(&word.spelt(self.decimal_mark, |index| match digits {
                    Some(digits) => digit_glyph(word.symbols[index].digit(digits)).into(),
                    None => word.glyphs[index].to_string(),
                }));
            }
            (Piece::Word(word), Some(digits)) => {
                let symbols = self.puzzle.words[word].symbols.iter();
                text.extend(symbols.map(|symbol| digit_glyph(symbol.digit(digits))));
            }
            (Piece::Word(word), None) => {
                for glyph in &self.puzzle.words[word].glyphs {
                    // Copying a string of one byte takes several times longer.
                    match glyph.as_bytes() {
                        [ascii] => text.push(char::from(*ascii)),
                        _ => text.push_str(glyph),
                    }
                }
            }
        }
    }

    fn visit(self, expr: &Expr, least_tightness: u8, out: &mut dyn FnMut(Piece)) {
        if tightness(expr) < least_tightness {
            out(Piece::Sign("("));
            self.visit(expr, 0, out);
            return out(Piece::Sign(")"));
        }
        match expr {
            Expr::Word(word) => out(Piece::Word(*word)),
            Expr::Constant(constant) => {
                let quote = if self.digits.is_some() && self.puzzle.base == 10 { "" } else { "'" };
                out(Piece::Sign(&[quote, &constant.to_string(), quote].concat()));
            }
            Expr::Sum(terms) => {
                for (index, (sign, term)) in terms.iter().enumerate() {
                    match (index, sign) {
                        (0, Sign::Plus) => {}
                        (0, Sign::Minus) => out(Piece::Sign(self.pick("-", "−"))),
                        (_, Sign::Plus) => out(Piece::Sign(self.pick("+", " + "))),
                        (_, Sign::Minus) => out(Piece::Sign(self.pick("-", " − "))),
                    }
                    self.visit(term, 1, out);
                }
            }
            Expr::Product(first, rest) => {
                self.visit(first, 2, out);
                for (operator, operand) in rest {
                    out(Piece::Sign(self.operator(*operator)));
                    self.visit(operand, 2, out);
                }
            }
            Expr::Power(base, exponent) if let Some(sign) = root_sign(exponent) => {
                out(Piece::Sign(sign));
                self.visit(base, 4, out);
            }
            Expr::Power(base, exponent) => {
                self.visit(base, 3, out);
                match self.raised(exponent) {
                    Some(raised) => out(Piece::Sign(raised)),
                    None => {
                        out(Piece::Sign("^"));
                        self.visit(exponent, 2, out);
                    }
                }
            }
            Expr::Factorial(operand) => {
                self.visit(operand, 4, out);
                out(Piece::Sign("!"));
            }
        }
    }

    pub fn operator(self, operator: Operator) -> &'static str {
        match operator {
            // Beside a letter x, a star could be read as a blank and the x as the sign.
            Operator::Times if !self.typeset && self.has_small_x() => "×",
            Operator::Times => self.pick("*", " × "),
            Operator::Over => self.pick("/", " ÷ "),
            Operator::Quotient => self.pick("//", " // "),
            Operator::Remainder => self.pick("%", " % "),
        }
    }

    fn has_small_x(self) -> bool {
        let is_x = |word: &Word| word.glyphs.iter().any(|glyph| glyph == "x");
        self.digits.is_none() && self.puzzle.words.iter().any(is_x)
    }

    fn raised(self, exponent: &Expr) -> Option<&'static str> {
        let Expr::Word(word) = exponent else { return None };
        match self.puzzle.words[*word].symbols[..] {
            [Symbol::Digit(2)] if self.typeset => Some("²"),
            [Symbol::Digit(3)] if self.typeset => Some("³"),
            _ => None,
        }
    }
}

fn root_sign(exponent: &Expr) -> Option<&'static str> {
    let Expr::Product(one, rest) = exponent else { return None };
    let (Expr::Constant(one), [(Operator::Over, Expr::Constant(index))]) = (&**one, &rest[..])
    else {
        return None;
    };
    match [one, index].map(u8::try_from) {
        [Ok(1), Ok(2)] => Some("√"),
        [Ok(1), Ok(3)] => Some("∛"),
        _ => None,
    }
}

fn ends_in_factorial(expr: &Expr) -> bool {
    match expr {
        Expr::Factorial(_) => true,
        Expr::Sum(terms) => terms.last().is_some_and(|(_, last)| ends_in_factorial(last)),
        Expr::Product(_, rest) => rest.last().is_some_and(|(_, last)| ends_in_factorial(last)),
        Expr::Power(_, exponent) => ends_in_factorial(exponent),
        Expr::Word(_) | Expr::Constant(_) => false,
    }
}

/// `1..7`, or `0,2,5..9`.
fn digit_list(digits: DigitSet) -> String {
    let mut items = Vec::new();
    let mut rest = digits;
    while let Some(low) = rest.lowest() {
        let run = (rest.0 >> low).trailing_ones() as u8;
        let high = if run > 2 { low + run - 1 } else { low };
        items.push(if high > low {
            [low.to_string(), high.to_string()].join("..")
        } else {
            low.to_string()
        });
        rest = rest - DigitSet::below(high + 1);
    }
    items.join(",")
}
