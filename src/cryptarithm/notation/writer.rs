//! A puzzle, or a part of one, as text that reads back the same.

use super::clauses::{Keyword, Switch};
use crate::{
    cryptarithm::puzzle::{
        Comparison, Cryptarithm, DigitSet, Expr, Operator, Relation, Sign, WordId,
    },
    language::Lang,
};

/// Writes the parts of one puzzle in one style.
#[derive(Clone, Copy)]
pub struct Writer<'a> {
    puzzle: &'a Cryptarithm,
    digits: Option<&'a [u8]>,
    typeset: bool,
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
        Self { puzzle, digits: None, typeset: false }
    }

    /// `AB × C = DE`
    pub fn typeset(puzzle: &'a Cryptarithm) -> Self {
        Self { puzzle, digits: None, typeset: true }
    }

    /// With a solution's digits in place of the letters and blanks.
    pub fn with(self, digits: &'a [u8]) -> Self {
        Self { digits: Some(digits), ..self }
    }

    pub fn word(self, word: WordId) -> String {
        self.expression(&Expr::Word(word))
    }

    pub fn expression(self, expr: &Expr) -> String {
        let mut text = String::new();
        self.push(expr, 0, &mut text);
        text
    }

    pub fn relation(self, relation: &Relation) -> String {
        let mut text = self.expression(&relation.sides[0]);
        for (comparison, side) in relation.comparisons.iter().zip(&relation.sides[1..]) {
            // Without the space, a factorial and an equals sign could be read as "differs from".
            let is_lone = self.puzzle.relations.len() == 1 && relation.comparisons.len() == 1;
            if text.ends_with('!') && !self.typeset && !is_lone {
                text.push(' ');
            }
            text.push_str(match comparison {
                Comparison::Equal => self.pick("=", " = "),
                Comparison::Unequal => self.pick("≠", " ≠ "),
                Comparison::Less => self.pick("<", " < "),
                Comparison::AtMost => self.pick("<=", " ≤ "),
                Comparison::Greater => self.pick(">", " > "),
                Comparison::AtLeast => self.pick(">=", " ≥ "),
            });
            self.push(side, 0, &mut text);
        }
        text
    }

    /// The arithmetic alone: the relations that are not conditions, and the working.
    pub fn arithmetic(self, lang: Lang) -> String {
        let relations = self.puzzle.relations.iter().enumerate();
        let shown = relations.filter(|&(index, _)| !is_condition(self.puzzle, index));
        let mut statements: Vec<_> = shown.map(|(_, relation)| self.relation(relation)).collect();
        statements.extend(self.rows(lang));
        statements.join("; ")
    }

    /// The whole puzzle.
    pub fn text(self, lang: Lang) -> String {
        let relations = self.puzzle.relations.iter();
        let mut statements: Vec<_> = relations.map(|relation| self.relation(relation)).collect();
        statements.extend(self.rows(lang));
        statements.extend(self.clauses(lang));
        statements.join("; ")
    }

    /// The properties, the rules and the questions.
    pub fn clauses(self, lang: Lang) -> Vec<String> {
        let Cryptarithm { base, properties, rules, find, extreme, .. } = self.puzzle;
        let led =
            |keyword: Keyword, argument: &str| [keyword.spelling(lang), " ", argument].concat();
        // A keyword next to a sign would be a word, so a leading minus goes in brackets.
        let question = |keyword: Keyword, expr: &Expr| match self.expression(expr) {
            text if text.starts_with(['-', '−']) => led(keyword, &["(", &text, ")"].concat()),
            text => led(keyword, &text),
        };
        let mut clauses = Vec::new();
        for &(word, property) in properties {
            clauses
                .push([&self.word(word), " ", Keyword::Property(property).spelling(lang)].concat());
        }
        if *base != 10 {
            clauses.push(led(Keyword::Base, &base.to_string()));
        }
        clauses.extend(rules.digits.map(|digits| led(Keyword::Digits, &digit_list(digits))));
        for switch in Switch::ALL.into_iter().filter(|switch| switch.is_on(rules)) {
            clauses.push(Keyword::Switch(switch).spelling(lang).into());
        }
        clauses
            .extend(extreme.as_ref().map(|(which, expr)| question(Keyword::Extreme(*which), expr)));
        clauses.extend(find.as_ref().map(|expr| question(Keyword::Find, expr)));
        clauses
    }

    fn rows(self, lang: Lang) -> Option<String> {
        let rows = &self.puzzle.working.as_ref()?.rows;
        let rows: Vec<_> = rows.iter().map(|&row| self.word(row)).collect();
        Some([Keyword::Rows.spelling(lang), " ", &rows.join(", ")].concat())
    }

    fn pick(self, compact: &'static str, typeset: &'static str) -> &'static str {
        if self.typeset { typeset } else { compact }
    }

    fn push(self, expr: &Expr, least_tightness: u8, text: &mut String) {
        if tightness(expr) < least_tightness {
            text.push('(');
            self.push(expr, 0, text);
            return text.push(')');
        }
        match expr {
            Expr::Word(word) => {
                let word = &self.puzzle.words[*word];
                match self.digits {
                    Some(digits) => text.extend(
                        word.symbols.iter().map(|symbol| digit_glyph(symbol.digit(digits))),
                    ),
                    None => word.glyphs.iter().for_each(|glyph| text.push_str(glyph)),
                }
            }
            Expr::Constant(constant) => {
                let quote = if self.digits.is_some() && self.puzzle.base == 10 { "" } else { "'" };
                text.push_str(&[quote, &constant.to_string(), quote].concat());
            }
            Expr::Sum(terms) => {
                for (index, (sign, term)) in terms.iter().enumerate() {
                    text.push_str(match (index, sign) {
                        (0, Sign::Plus) => "",
                        (0, Sign::Minus) => self.pick("-", "−"),
                        (_, Sign::Plus) => self.pick("+", " + "),
                        (_, Sign::Minus) => self.pick("-", " − "),
                    });
                    self.push(term, 1, text);
                }
            }
            Expr::Product(first, rest) => {
                self.push(first, 2, text);
                for (operator, operand) in rest {
                    text.push_str(match operator {
                        Operator::Times => self.pick("*", " × "),
                        Operator::Over => self.pick("/", " ÷ "),
                        Operator::Quotient => self.pick("//", " // "),
                        Operator::Remainder => self.pick("%", " % "),
                    });
                    self.push(operand, 2, text);
                }
            }
            Expr::Power(base, exponent) => {
                self.push(base, 3, text);
                text.push('^');
                self.push(exponent, 2, text);
            }
            Expr::Factorial(operand) => {
                self.push(operand, 4, text);
                text.push('!');
            }
        }
    }
}

/// Whether a relation only qualifies the puzzle, as `S=8` and `A<B` do: it has no operation, and
/// is not the first.
pub fn is_condition(puzzle: &Cryptarithm, relation: usize) -> bool {
    let is_plain =
        |index: usize| puzzle.relations[index].sides.iter().all(|side| tightness(side) == 4);
    is_plain(relation) && (relation > 0 || !(0..puzzle.relations.len()).all(is_plain))
}

/// `1..7`, or `0,2,5..9`.
pub fn digit_list(digits: DigitSet) -> String {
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
