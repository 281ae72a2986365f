//! A place in a sentence, and the quantities that may be read from it.
//!
//! ```text
//! quantity = simple { sign simple }
//! simple   = operand | number | "the result"
//!          | ("sum" | "product") "of" (list | "the digits of" word | "the missing digits")
//!          | ("first" | "last" | "tens"…) "digit of" word
//!          | ("square of" | "cube of" | "twice" | "half") simple
//!          | "remainder when" simple "is divided by" simple
//! list     = simple { ("," | "and") simple }
//! ```

use super::{
    context::Context,
    items::Item,
    sense::Sense::{self, *},
};
use crate::cryptarithm::{
    notation::{
        error::Span,
        signs,
        tokens::{Kind, PLUS, TIMES, Token, span_of},
    },
    puzzle::{Operator, Property as Has},
};

/// An expression, still in tokens.
pub type Quantity = Vec<Token>;

const OVER: Kind = Kind::Operator(Operator::Over);
/// "The sum of the square of…" goes no deeper.
const MAX_DEPTH: u8 = 6;

#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a [Item],
    pub context: &'a Context,
    /// Of the item that was read last.
    pub at: Span,
    depth: u8,
}

impl<'a> Cursor<'a> {
    pub fn new(rest: &'a [Item], context: &'a Context) -> Self {
        Self { rest, context, at: rest.first().map_or([0, 0], |first| first.at), depth: 0 }
    }

    pub fn peek(&self) -> Option<Sense> {
        self.rest.first().map(|item| item.sense)
    }

    pub fn next(&mut self) -> Option<&'a Item> {
        let item = self.rest.split_off_first()?;
        self.at = item.at;
        Some(item)
    }

    pub fn take(&mut self, sense: Sense) -> bool {
        self.peek() == Some(sense) && self.next().is_some()
    }

    /// Passes over any of these senses, and gives those that it met.
    pub fn skip(&mut self, senses: &[Sense]) -> Vec<Sense> {
        std::iter::from_fn(|| {
            self.peek().filter(|next| senses.contains(next) && self.next().is_some())
        })
        .collect()
    }

    /// Runs a rule, and stays in place if it does not apply.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = Self { depth: self.depth + 1, ..*self };
        let found = rule(Some(&mut ahead).filter(|ahead| ahead.depth < 3 * MAX_DEPTH)?)?;
        *self = Self { depth: self.depth, ..ahead };
        Some(found)
    }

    pub fn is_at_clause_end(&self) -> bool {
        self.peek().is_none_or(|next| {
            next.parts_clauses()
                || matches!(next, That | Ask | HowMany | Relation | Base | In | Use)
        })
    }

    /// A number that stands for itself, and does not count what follows.
    pub fn number(&mut self) -> Option<u32> {
        self.attempt(|cursor| {
            let item = cursor.next()?;
            let counts = item.sense == Count
                && matches!(
                    cursor.peek(),
                    Some(Digit | Letter | Number | Distinct | Of | Blank | Property(_))
                );
            item.number().filter(|_| !counts)
        })
    }

    pub fn written(&self, text: &str) -> Quantity {
        Token::written(text, self.at)
    }

    pub fn joined(&self, parts: &[Quantity], sign: Kind) -> Quantity {
        let bracketed = |part: &Quantity| match part.iter().any(|token| token.kind != Kind::Word)
            && !matches!(sign, Kind::Comparison(_))
        {
            true => [self.written("("), part.clone(), self.written(")")].concat(),
            false => part.clone(),
        };
        parts.iter().map(bracketed).collect::<Vec<_>>().join(&Token::sign(sign, self.at))
    }

    pub fn quantity(&mut self) -> Option<Quantity> {
        let mut quantity = self.simple()?;
        while let Some(Sign(sign)) = self.peek() {
            let Some(next) = self.attempt(|cursor| cursor.next().and_then(|_| cursor.simple()))
            else {
                break;
            };
            quantity.push(Token::sign(sign, span_of(&next)));
            quantity.extend(next);
        }
        Some(quantity)
    }

    pub fn list(&mut self) -> Option<Vec<Quantity>> {
        let mut list = vec![self.quantity()?];
        while let Some(next) = self.attempt(|cursor| {
            let links = cursor.skip(&[Break, And, Neither]);
            let is_one = |item: &Item| {
                matches!(item.sense, Operand | Of) || item.sense == Name && links.contains(&And)
            };
            cursor.skip(&[Number, Letter, Digit]);
            cursor.rest.first().filter(|next| is_one(next) && !links.is_empty())?;
            cursor.quantity()
        }) {
            list.push(next);
        }
        Some(list)
    }

    fn simple(&mut self) -> Option<Quantity> {
        self.attempt(|cursor| {
            let nouns = cursor.skip(&[Of, Value, Number, Integer, Letter, Digit]);
            let is_of_digits = nouns.contains(&Digit) || nouns.contains(&Letter);
            let quantity = match cursor.peek() {
                Some(Numeral | Count) => {
                    let item = &cursor.rest[0];
                    cursor.number().map(|_| item.tokens.clone())?
                }
                // "The digits of ABC" are not ABC.
                Some(Operand | Name) => {
                    cursor.next().map(|item| item.tokens.clone()).filter(|word| {
                        !is_of_digits || places(word).is_some_and(|places| places.len() == 1)
                    })?
                }
                Some(Place(_) | Leading) => cursor.digit_of_word()?,
                Some(Sum | Product | Outcome | Remainder | Times(_) | Half | Property(_))
                    if !is_of_digits =>
                {
                    cursor.described()?
                }
                _ if nouns.last() == Some(&Number) && !is_of_digits => {
                    cursor.context.subject.clone()?
                }
                _ => return None,
            };
            Some(match cursor.peek() {
                Some(Raised(power)) => cursor.next().map(|_| cursor.raised(quantity, power))?,
                _ => quantity,
            })
        })
    }

    fn raised(&self, base: Quantity, power: u8) -> Quantity {
        self.joined(&[base, self.written(&power.to_string())], Kind::Power)
    }

    fn described(&mut self) -> Option<Quantity> {
        match self.next()?.sense {
            Sum => self.total(PLUS),
            Product => self.total(TIMES),
            Outcome => self.context.result(self.at),
            Times(factor) => self
                .simple()
                .map(|operand| self.joined(&[self.written(&factor.to_string()), operand], TIMES)),
            Half => self.simple().map(|operand| self.joined(&[operand, self.written("2")], OVER)),
            Property(Has::Square) if self.take(Of) => {
                self.simple().map(|base| self.raised(base, 2))
            }
            Property(Has::Cube) if self.take(Of) => self.simple().map(|base| self.raised(base, 3)),
            Remainder => {
                self.skip(&[If, In, Of, Calculation, Unknown]);
                let dividend = self.simple().or_else(|| self.context.subject.clone())?;
                self.take(Sign(OVER));
                let divisor = self.simple()?;
                Some(self.joined(
                    &[self.context.by_name(dividend), divisor],
                    Kind::Operator(Operator::Remainder),
                ))
            }
            _ => None,
        }
    }

    /// What follows "sum" or "product".
    fn total(&mut self, sign: Kind) -> Option<Quantity> {
        let has_of = self.take(Of);
        let nouns = self.skip(&[Each, Count, Value, Of, Digit, Letter, Blank, Number]);
        let has = |sense| nouns.contains(&sense);
        let of_word = self.attempt(|cursor| {
            cursor.skip(&[In, Of, That, Use, Link]);
            let word = if cursor.take(Solution) { cursor.context.result(cursor.at)? } else { cursor.simple()? };
            let is_listed = matches!(cursor.rest, [link, next, ..] if matches!(link.sense, Break | And) && next.sense == Operand) && !has(Digit);
            places(&cursor.context.by_name(word)).filter(|places| places.len() > 1 && (has(Digit) || has(Letter)) && !has(Blank) && !is_listed)
        });
        let parts = match of_word {
            Some(places) => places,
            None if let Some(list) = self.attempt(Self::list) => match &list[..] {
                // "The product AB" may be A × B, and "the sum of A" the sum of its values.
                [only]
                    if only.len() == 1
                        && (has(Value) || has_of || !self.context.has_word(&only[0])) =>
                {
                    return None;
                }
                [_] if has(Value) || has(Digit) || has(Letter) || has(Blank) => return None,
                [only] => return Some(only.clone()),
                _ => list,
            },
            None if has(Blank) || has(Letter) => self.context.unknown_names(!has(Blank), self.at),
            None if has(Digit) => places(&self.context.by_name(self.context.subject.clone()?))?,
            None if has_of || !nouns.is_empty() => return None,
            None => return self.context.calculation.and_then(|_| self.context.result(self.at)),
        };
        (!parts.is_empty()).then(|| self.joined(&parts, sign))
    }

    fn digit_of_word(&mut self) -> Option<Quantity> {
        let which = self.next()?.sense;
        self.skip(&[Digit, Letter, Use, Of, In]);
        let word = if self.take(Solution) { self.context.result(self.at)? } else { self.simple()? };
        let mut places = places(&self.context.by_name(word))?;
        let index = if let Place(place) = which {
            places.len().checked_sub(1 + usize::from(place))?
        } else {
            0
        };
        Some(places.swap_remove(index))
    }
}

/// Each place of a quantity that is a single word.
pub fn places(quantity: &[Token]) -> Option<Vec<Quantity>> {
    let [word] = &signs::join_words(quantity.to_vec())[..] else { return None };
    let single =
        |place: &_| vec![Token { places: vec![Clone::clone(place)], spaced: true, ..word.clone() }];
    (word.kind == Kind::Word).then(|| word.places.iter().map(single).collect())
}
