//! What a phrase such as "O is an even digit" or "quelle est la valeur de A+B ?" asks for.
//!
//! A phrase is the set of ideas that its words bring, and the operands that it names. Only the
//! combinations listed here are understood, so that no word is ever passed over.

use super::{
    Statements,
    vocabulary::{self as idea, Ideas, drop_question_marks},
};
use crate::cryptarithm::{
    notation::{
        clauses::{Clause, Keyword, PropertyClause, Switch},
        error::Span,
        tokens::{EQUALS, Holds, Kind, PLUS, Token, span_of},
    },
    puzzle::{Comparison, Extreme, Property},
};

#[derive(Default)]
pub struct Phrase {
    ideas: Ideas,
    operands: Vec<Vec<Token>>,
    /// Two operands follow each other with no comma or "and" between them.
    has_loose_operand: bool,
    at: Span,
}

impl Phrase {
    pub fn new(tokens: &[Token], meanings: &[Option<Ideas>]) -> Self {
        let mut phrase = Self { at: span_of(tokens), ..Self::default() };
        let (mut continues, mut is_listed) = (false, true);
        for (index, token) in tokens.iter().enumerate() {
            let mut token = token.clone();
            let (before, after) = (tokens[..index].last(), tokens.get(index + 1));
            let between_numbers = [before, after]
                .iter()
                .all(|token| token.is_some_and(|token| token.number().is_some()));
            let is_range = token.is_one_of("TO THROUGH A")
                || meanings[index] == Some(idea::AND) && phrase.has(idea::BETWEEN);
            let mut meaning = meanings[index];
            // The article "a" is a letter where it ends the phrase or is its subject.
            if token.places.len() == 1
                && meanings
                    .get(index + 1)
                    .is_none_or(|next| next.is_some_and(|next| next & (idea::IS | idea::AND) != 0))
                || after.is_some_and(|next| next.kind == Kind::Comma) && token.places.len() == 1
            {
                meaning = None;
            }
            if between_numbers && is_range {
                (token, meaning) = (Token::sign(Kind::Range, token.at), None);
            } else if token.kind == Kind::Comma || meaning == Some(idea::AND) {
                (continues, is_listed) = (false, true);
                continue;
            } else if token.number() == Some(0)
                && phrase.has(idea::NOT | idea::LEADING)
                && after.is_none()
                && !continues
            {
                meaning = Some(idea::ZERO);
            } else if token.number().is_some()
                && index > 0
                && meanings[index - 1] == Some(idea::TITLE)
                || token.is_one_of("TWO DEUX")
                    && after.is_some_and(|next| next.is_one_of("LETTERS LETTRES"))
            {
                meaning = Some(0);
            }
            if after.is_none() && token.kind == Kind::Word {
                drop_question_marks(&mut token);
                meaning = meaning.or(token.places.is_empty().then_some(0));
            }
            match (meaning, phrase.operands.last_mut()) {
                (Some(ideas), _) => phrase.ideas |= ideas,
                (None, Some(operand)) if continues && !is_word_after_word(operand, &token) => {
                    operand.push(token)
                }
                (None, _) => {
                    phrase.has_loose_operand |= !std::mem::take(&mut is_listed);
                    phrase.operands.push(vec![token]);
                }
            }
            continues = meaning.is_none();
        }
        phrase
    }

    fn has(&self, ideas: Ideas) -> bool {
        self.ideas & ideas != 0
    }

    /// Adds what the phrase says, or gives nothing if it is not understood.
    pub fn add_to(&self, all: &mut Statements) -> Option<()> {
        use idea::*;
        const NO_ZERO: Ideas = NOT | ZERO;
        const LEADING_ZERO: Ideas = LEADING | ZERO;
        let weightless = IS | SUM | WHAT | TITLE | TO | BETWEEN | DIGIT | MAY;
        let mut ideas = self.ideas & !weightless;
        if ideas & ZERO != 0 || ideas & FIND != 0 {
            // "distinct non-zero digits", "find distinct digits"
            ideas &= !DISTINCT;
        }
        let operands = &self.operands[..];
        let are_words = operands.iter().all(|operand| matches!(&operand[..], [word] if word.kind == Kind::Word && word.number().is_none()));
        let are_letters = are_words
            && operands.iter().all(|operand| {
                operand[0].places.len() == 1 && operand[0].places[0].holds == Holds::Letter
            });
        let are_numbers = !operands.is_empty()
            && operands
                .iter()
                .flatten()
                .all(|token| token.kind != Kind::Word || token.number().is_some());
        let mut clause = |keyword, argument: &[Token]| {
            all.clauses.push(Clause { keyword, argument: argument.to_vec(), at: self.at })
        };
        let sign = |kind| [Token::sign(kind, self.at)];
        match (ideas, operands) {
            (0 | NOT, [left, right])
                if self.has(IS)
                    && !self.has(SUM | MAY)
                    && right[0].number().is_some()
                    && !are_numbers =>
            {
                let comparison =
                    if ideas == NOT { Kind::Comparison(Comparison::Unequal) } else { EQUALS };
                all.relations.push([&left[..], &sign(comparison), right].concat());
            }
            (0 | DISTINCT, _) if are_numbers && self.has(DIGIT) => {
                clause(Keyword::Digits, &operands.join(&sign(Kind::Comma)[0]))
            }
            _ if self.has_loose_operand => return None,
            (0 | FIND, []) => {}
            (0, [_, ..]) if are_letters && self.has(DIGIT) && !self.has(WHAT) => {}
            (DISTINCT, _) if are_letters => {}
            (SAME, []) if !self.has(MAY) => {}
            (_, [])
                if [NOT | SAME, NOT | SAME | DISTINCT, NOT | REPEAT, NOT | LEADING_ZERO]
                    .contains(&ideas) => {}
            (_, [])
                if [REPEAT, SAME, NOT | DISTINCT].contains(&ideas)
                    || ideas == SAME | DISTINCT && self.has(MAY) =>
            {
                clause(Keyword::Switch(Switch::Repeats), &[])
            }
            (LEADING_ZERO, []) => clause(Keyword::Switch(Switch::LeadingZeros), &[]),
            (NO_ZERO, []) => clause(Keyword::Switch(Switch::NoZero), &[]),
            (_, []) if ideas == NOT | CARRY => clause(Keyword::Switch(Switch::NoCarry), &[]),
            (ZERO | NO_ZERO, [_, ..]) if are_letters && (ideas == NO_ZERO || !self.has(MAY)) => {
                let comparison =
                    if ideas == ZERO { EQUALS } else { Kind::Comparison(Comparison::Unequal) };
                for letter in operands {
                    all.relations
                        .push([&letter[..], &sign(comparison), &[Token::zero(self.at)]].concat());
                }
            }
            (BASE, [base]) => clause(Keyword::Base, base),
            (FIND, [_, _, ..]) if self.has(SUM) && are_words => {
                clause(Keyword::Find, &operands.join(&sign(PLUS)[0]))
            }
            // Every solution gives each letter: there is nothing more to ask.
            (FIND, [_, _, ..]) if are_letters => {}
            // "The sum of the digits of ABC" is not ABC.
            (_, [only])
                if only.len() == 1
                    && (self.has(SUM) && self.has(DIGIT) || self.has(DIGIT) && !are_letters) =>
            {
                return None;
            }
            (FIND, [question]) => clause(Keyword::Find, question),
            (0, [question]) if self.has(WHAT) || self.has(IS) && question.len() > 1 => {
                clause(Keyword::Find, question)
            }
            (_, [question]) if ideas & !FIND == MAX => {
                clause(Keyword::Extreme(Extreme::Max), question)
            }
            (_, [question]) if ideas & !FIND == MIN => {
                clause(Keyword::Extreme(Extreme::Min), question)
            }
            (_, [_, ..]) if are_words => {
                let properties = [
                    (EVEN, Property::Even),
                    (NOT | ODD, Property::Even),
                    (ODD, Property::Odd),
                    (NOT | EVEN, Property::Odd),
                    (PRIME, Property::Prime),
                    (SQUARE, Property::Square),
                ];
                let (_, property) =
                    properties.into_iter().find(|(said, _)| *said == ideas && !self.has(SUM))?;
                all.properties.extend(operands.iter().map(|word| PropertyClause {
                    subject: word.clone(),
                    property,
                    denied: false,
                }));
            }
            _ => return None,
        }
        Some(())
    }
}

/// Spaced letters are one operand, and so are the two sides of an x.
fn is_word_after_word(operand: &[Token], next: &Token) -> bool {
    operand.last().is_some_and(|last| {
        let are_words = last.kind == Kind::Word && next.kind == Kind::Word;
        are_words
            && (last.places.len() > 1 || next.places.len() > 1)
            && !last.is_one_of("X")
            && !next.is_one_of("X")
    })
}
