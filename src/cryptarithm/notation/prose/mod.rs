//! Reads a sentence in French or English.
//!
//! `punctuation` and `runs` find the arithmetic in it, and `items` looks the rest up in `phrases`.
//! The sentence is then read from left to right. Each clause is a relation, or fits a pattern of
//! `conditions` or `questions`, or is left to `rules`. If none of them takes it, it is not understood.

mod conditions;
pub mod context;
pub mod cursor;
pub mod items;
pub mod lexicon;
mod phrases;
pub mod punctuation;
mod questions;
pub mod rules;
pub mod runs;
pub mod sense;

use self::{
    context::Context,
    cursor::Cursor,
    items::Item,
    sense::Sense::{self, *},
};
use super::{
    error::Span,
    statements::Statements,
    tokens::{Token, span_of},
};

#[derive(Clone)]
pub struct Sentence {
    /// With their punctuation settled.
    pub tokens: Vec<Token>,
    pub at: Span,
    pub is_question: bool,
    /// It follows a `;`, where the notation has its clauses.
    pub is_listed: bool,
}

/// What a sentence says, or the words in it that are not understood.
pub fn read(sentence: &Sentence, context: &Context) -> Result<Statements, Span> {
    let all = items::items(&sentence.tokens, context);
    if is_foreign(sentence, &all) {
        return Err(span_of(&sentence.tokens));
    }
    let items = items::essentials(&all);
    let mut reader = Reader {
        context,
        is_title: items.iter().any(|item| item.sense == Title)
            && !items.iter().any(|item| matches!(item.sense, Is | Use | Digit)),
        said: Statements::default(),
        clause: Vec::new(),
        link: None,
        mood: Mood::default(),
    };
    let mut cursor = Cursor::new(&items, context);
    let mut step = || {
        while !cursor.rest.is_empty() {
            reader.advance(&mut cursor)?;
        }
        reader.close_clause()
    };
    step().map_err(|fault| widened(fault, &all))?;
    let Mood { asks, is_conditional, states, .. } = reader.mood;
    // "Is A even?" and "if A is even, then B is 3" do not say that A is even.
    if !asks && (is_conditional || states && sentence.is_question) {
        return Err(span_of(&sentence.tokens));
    }
    Ok(reader.said)
}

/// Whether a sentence is in another language, or is a clause of the notation gone wrong.
fn is_foreign(sentence: &Sentence, items: &[Item]) -> bool {
    let unknown = items.iter().filter(|item| matches!(item.sense, Unknown | Risky)).count();
    let known = items
        .iter()
        .filter(|item| !matches!(item.sense, Unknown | Name | Break | Relation))
        .count();
    let starts_as_clause = !lexicon::is_capitalised(&sentence.tokens[0]);
    let trails_relation = matches!(items, [.., relation, last] if relation.sense == Relation && last.sense == Unknown);
    let has_relation = items.iter().any(|item| item.sense == Relation);
    let is_short = items.len() <= 3 && !has_relation;
    sentence.is_listed
        && is_short
        && (unknown > 0 && starts_as_clause
            || known == 0 && items.iter().any(|item| item.sense != Break))
        || unknown > 4 && known * 5 < unknown
        || trails_relation
}

/// Whether the word just before a calculation may be its first term, as in `FORTY TEN + TEN = SIXTY`.
fn may_lack_a_sign(word: &Item, calculation: &Item) -> bool {
    let is_small = |item: &Item| item.tokens[0].places.last().map(|place| place.is_small());
    !matches!(word.sense, Solve | Calculation | Title | Ask | Use | In | To | That | Is)
        && word.at[1] + 1 == calculation.at[0]
        && !lexicon::is_capitalised(&word.tokens[0])
        && (is_small(word) == is_small(calculation)
            || matches!(word.sense, Numeral | Count) && word.at[0] == 0)
}

/// A fault, with the fillers on either side of it in its clause.
fn widened([start, end]: Span, items: &[Item]) -> Span {
    let is_filler = |item: &&Item| matches!(item.sense, Filler | This);
    let before =
        items.iter().rev().skip_while(|item| item.at[0] >= start).take_while(is_filler).last();
    let after = items.iter().skip_while(|item| item.at[0] < end).take_while(is_filler).last();
    [before.map_or(start, |item| item.at[0]), after.map_or(end, |item| item.at[1])]
}

#[derive(Clone, Copy, Default)]
struct Mood {
    asks: bool,
    /// A condition has been stated.
    states: bool,
    has_if: bool,
    is_conditional: bool,
    /// What follows is to be proved.
    is_claim: bool,
    /// What follows is an example or a guess.
    is_guess: bool,
}

struct Reader<'a> {
    context: &'a Context,
    is_title: bool,
    said: Statements,
    /// The items that no pattern has taken, since the last clause ended.
    clause: Vec<Item>,
    /// What came between the last clause and this one.
    link: Option<Sense>,
    mood: Mood,
}

impl Reader<'_> {
    fn advance(&mut self, cursor: &mut Cursor) -> Result<(), Span> {
        let (before, item) = (*cursor, &cursor.rest[0]);
        let taken =
            |after: &Cursor| items::span(&before.rest[..before.rest.len() - after.rest.len()]);
        self.mood.asks |= matches!(item.sense, Ask | HowMany | Solve);
        self.mood.is_claim &= !matches!(item.sense, Ask | HowMany);
        if item.sense == Relation {
            cursor.next();
            return self.add_relation(item);
        } else if self.mood.is_claim {
            cursor.next();
            return Ok(());
        }
        let may_start = self.may_start_pattern(item.sense);
        if let Some(said) = cursor.attempt(conditions::setting) {
            let is_denied = self.clause.iter().any(|item| matches!(item.sense, Not | Or));
            return if is_denied {
                Err(taken(cursor))
            } else {
                self.close_clause().map(|()| self.said.extend(said))
            };
        } else if may_start && let Some(said) = cursor.attempt(conditions::condition) {
            return self.add_condition(said, taken(cursor));
        } else if (may_start || matches!(item.sense, Ask | HowMany))
            && let Some(said) = cursor.attempt(questions::question)
        {
            self.mood.asks = true;
            return self.close_clause().map(|()| self.said.extend(said));
        }
        cursor.next();
        match item.sense {
            Prove => self.mood.is_claim = true,
            Suppose => self.mood.is_guess = true,
            sense if sense.parts_clauses() && !self.goes_on(sense, cursor) => {
                self.close_clause()?;
                self.mood.has_if |= sense == If;
                self.link = Some(sense).filter(|_| sense != Break).or(self.link).or(Some(Break));
            }
            _ => self.clause.push(item.clone()),
        }
        Ok(())
    }

    /// Whether the words left over so far can change the meaning of nothing after them.
    fn may_start_pattern(&self, next: Sense) -> bool {
        let is_idle = |item: &Item| {
            matches!(
                item.sense,
                Unknown | Solve | Calculation | Title | Name | Is | Use | Ask | In | To | Number
            )
        };
        match &self.clause[..] {
            [] => true,
            [.., last] if last.sense == That => {
                self.clause.iter().all(|item| !matches!(item.sense, Not | Risky | Or))
            }
            [.., last] => {
                self.clause.iter().all(is_idle)
                    && (matches!(last.sense, Solve | Calculation | Title | Use | Ask)
                        || next == Number && last.sense != In
                        || self.clause.len() == 1 && matches!(last.sense, In | Is))
            }
        }
    }

    /// Whether a comma or an "and" is inside a list: "A, B and C", "digits: 1, 2 and 3".
    fn goes_on(&self, link: Sense, cursor: &Cursor) -> bool {
        let last = self
            .clause
            .iter()
            .rev()
            .map(|item| item.sense)
            .find(|&sense| !matches!(sense, Break | And));
        let next = cursor.rest.iter().find(|item| !matches!(item.sense, Break | And));
        let starts_condition = || {
            let mut ahead = *cursor;
            ahead.skip(&[Break, And]);
            self.clause.iter().any(|item| item.sense == Is)
                && conditions::condition(&mut ahead).is_some()
        };
        matches!(link, Break | And)
            && match (last, next.map(|item| item.sense)) {
                (Some(Operand), Some(Operand | Name))
                | (Some(Name | Letter | Digit), Some(Operand)) => {
                    !starts_condition()
                        && (last == Some(Operand)
                            || link == Break
                                && cursor.rest.get(2).is_none_or(|item| item.sense != Is)
                                && !self.clause.iter().any(|item| item.sense == Is))
                }
                (Some(Numeral | To | Count), Some(Numeral | To)) | (Some(Count), Some(Count)) => {
                    true
                }
                (Some(Digit | Number | Integer | Use), Some(Numeral)) => link == Break,
                (Some(Numeral), Some(Once)) => true,
                _ => false,
            }
    }

    fn add_relation(&mut self, relation: &Item) -> Result<(), Span> {
        let is_calculation = self.context.calculation == Some(relation.at);
        let said = Statements { relations: vec![relation.tokens.clone()], ..Statements::default() };
        if is_calculation {
            if let Some(word) = self.clause.last().filter(|word| may_lack_a_sign(word, relation)) {
                return Err(word.at);
            }
            self.close_clause()?;
            self.link = None;
            self.said.extend(said);
        } else if !self.mood.is_claim {
            // "Twice A = B", "A = 1 or A = 2"
            let changes_it = |item: &Item| {
                matches!(
                    item.sense,
                    Not | Or
                        | Neither
                        | Except
                        | Risky
                        | Times(_)
                        | Half
                        | Sign(_)
                        | Property(_)
                        | May
                )
            };
            if self.clause.last().is_some_and(changes_it)
                || self.clause.iter().any(|item| matches!(item.sense, Not | Or))
            {
                return Err(items::span(&self.clause));
            }
            self.add_condition(said, relation.at)?;
        }
        Ok(())
    }

    fn add_condition(&mut self, said: Statements, at: Span) -> Result<(), Span> {
        if self.mood.is_guess {
            return Err(at);
        }
        self.close_clause()?;
        self.mood.is_conditional |=
            self.mood.has_if && self.mood.states && matches!(self.link, Some(Then | Break));
        (self.mood.states, self.link) = (true, None);
        self.said.extend(said);
        Ok(())
    }

    fn close_clause(&mut self) -> Result<(), Span> {
        let items = std::mem::take(&mut self.clause);
        let at = items::span(&items);
        // "A = B squared", "A = 3 or so"
        let follows_condition = self.link.is_none() && !self.said.is_empty();
        if follows_condition
            && items.first().is_some_and(|first| {
                matches!(first.sense, Or | Risky | Sign(_) | Compare(_) | Times(_))
            })
        {
            return Err(at);
        }
        let clause =
            rules::Clause { items: &items, context: self.context, is_title: self.is_title };
        self.said.counts_solutions |= items.iter().any(|item| item.sense == HowMany);
        self.said.extend(rules::rule(&clause).ok_or(at)?);
        Ok(())
    }
}
