//! Clauses that say something of letters or words: "A and B are odd", "21y5 is a multiple of 9".
//!
//! ```text
//! condition = [property] list predicate { ["and" | "but"] predicate } | "base" number
//! predicate = ["is"] ["not"] ( property | "multiple of" numbers | "divides" quantity
//!           | comparison quantity | "between" number "and" number | [number "more than"] quantity
//!           | "leaves remainder" number "when divided by" number | "as large as possible" )
//! ```

use super::{
    cursor::{Cursor, Quantity, places},
    sense::Sense::*,
};
use crate::cryptarithm::{
    notation::{
        clauses::{Keyword, PropertyClause, Switch as Rule},
        statements::Statements,
        tokens::{Holds, Kind, MINUS, PLUS, Token},
    },
    puzzle::{Comparison, Extreme, Operator, Property as Has},
};

/// A clause that sets one of the notation's keywords: "in base 12", "with rows AB, CD".
pub fn setting(cursor: &mut Cursor) -> Option<Statements> {
    let mut said = Statements::default();
    let first = cursor.next()?;
    match first.sense {
        Base => {
            cursor.skip(&[Is, Of]);
            let base = cursor.next().filter(|base| base.number().is_some())?;
            said.add(Keyword::Base, base.tokens.clone(), [first.at[0], base.at[1]]);
        }
        NamedBase(base) => said.add(Keyword::Base, cursor.written(&base.to_string()), first.at),
        Switch(rule) => said.add(Keyword::Switch(rule), Vec::new(), first.at),
        Line if first.tokens[0].is_one_of("ROWS LIGNES") => {
            let is_row = |sense| matches!(sense, Operand | Name | Numeral | Break);
            let rows: Vec<_> = std::iter::from_fn(|| {
                cursor.peek().filter(|&sense| is_row(sense)).and_then(|_| cursor.next())
            })
            .collect();
            rows.iter().find(|row| matches!(row.sense, Operand | Name))?;
            said.add(
                Keyword::Rows,
                rows.iter().flat_map(|row| row.tokens.clone()).collect(),
                first.at,
            );
        }
        _ => return None,
    }
    Some(said)
}

pub fn condition(cursor: &mut Cursor) -> Option<Statements> {
    let mut clause = Clause {
        subjects: Vec::new(),
        is_denied: cursor.take(Neither),
        said: Statements::default(),
        divided: false,
    };
    let adjective = cursor.attempt(|cursor| {
        let Property(property) = cursor.next()?.sense else { return None };
        cursor.skip(&[Number, Digit, Integer]);
        (cursor.peek() == Some(Operand)).then_some(property)
    });
    clause.subjects = subjects(cursor)?;
    if let Some(property) = adjective {
        clause.require(property, false);
    }
    cursor.attempt(|cursor| clause.predicate(cursor)).or(adjective.map(drop))?;
    let mut more = |cursor: &mut Cursor| {
        cursor.skip(&[Number, Digit, Integer, Break, And, Link, That, Neither]);
        cursor.peek().filter(|next| {
            !matches!(next, Operand | Name | Numeral | Count | Sum | Product)
                || clause.divided && *next == Numeral
        })?;
        clause.predicate(cursor)
    };
    while cursor.attempt(&mut more).is_some() {}
    cursor.skip(&[Number, Digit, Integer, Value, Calculation]);
    cursor.is_at_clause_end().then_some(clause.said)
}

fn subjects(cursor: &mut Cursor) -> Option<Vec<Quantity>> {
    let each_digit = cursor.attempt(|cursor| {
        let nouns = cursor.skip(&[Each, Digit, Of, In, Number]);
        let word = cursor.next().filter(|word| {
            word.sense == Operand && nouns.contains(&Each) && nouns.contains(&Digit)
        })?;
        places(&cursor.context.by_name(word.tokens.clone())).filter(|places| places.len() > 1)
    });
    let listed = each_digit.or_else(|| {
        cursor.attempt(|cursor| {
            if cursor.peek() == Some(Each) {
                cursor.skip(&[Each, Of, Number, Letter, Digit]);
            }
            cursor.list()
        })
    });
    listed.or_else(|| {
        // "…so that it is divisible by 9"
        let subject = cursor.context.subject.clone();
        subject
            .filter(|_| matches!(cursor.peek(), Some(Is | Multiple)))
            .map(|subject| vec![subject])
    })
}

struct Clause {
    subjects: Vec<Quantity>,
    /// "Neither A nor B…"
    is_denied: bool,
    said: Statements,
    /// The last predicate was about divisibility, which "but not by 4" goes on with.
    divided: bool,
}

impl Clause {
    fn predicate(&mut self, cursor: &mut Cursor) -> Option<()> {
        // "When AB is multiplied by 4, the result is CD."
        let comes_to = cursor.attempt(|cursor| {
            let words = cursor.skip(&[Break, Then, Outcome, Solution, Product, Sum]);
            (words.iter().any(|word| !word.parts_clauses()) && self.subjects[0].len() > 2)
                .then_some(())
        });
        let mut verbs = cursor.skip(&[Is, Each, May, Not, That, To, Value]);
        let is_stated = verbs.contains(&Is) || comes_to.is_some();
        if self.subjects.len() > 1
            && cursor.rest.get(1).is_some_and(|next| next.sense != Of)
            && cursor.take(Distinct)
        {
            verbs.extend(cursor.skip(&[Not]));
        }
        cursor.attempt(|cursor| {
            let nouns = cursor.skip(&[Number, Digit, Integer, That, Is]);
            cursor.peek().filter(|next| {
                !nouns.is_empty() && matches!(next, Property(_) | Multiple | Compare(_) | Not)
            })
        });
        verbs.extend(cursor.skip(&[Not]));
        let denied = self.is_denied || verbs.contains(&Not);
        if verbs.contains(&May) && !denied {
            return None;
        }
        let was_divided = std::mem::take(&mut self.divided);
        match cursor.peek()? {
            Property(property) if cursor.rest.get(1).is_none_or(|next| next.sense != Of) => {
                cursor.next();
                self.require(property, denied)
            }
            Multiple => cursor.next().and_then(|_| self.multiples(cursor, denied)),
            Numeral if was_divided && !is_stated => self.multiples(cursor, denied),
            Divides => {
                cursor.next();
                let divisors = std::mem::replace(&mut self.subjects, vec![cursor.quantity()?]);
                divisors
                    .into_iter()
                    .try_for_each(|divisor| self.multiple_of(cursor, divisor, denied))
            }
            Compare(comparison) => {
                cursor.next();
                let other = cursor.quantity()?;
                self.compare(cursor, comparison, denied, other)
            }
            Distinct | Except if !denied => {
                cursor.next();
                cursor.skip(&[Of, To]);
                let other = cursor.quantity()?;
                self.compare(cursor, Comparison::Unequal, false, other)
            }
            Same if self.subjects.len() == 2 && is_stated && !denied => {
                cursor.next();
                let other = self.subjects.pop()?;
                self.compare(cursor, Comparison::Equal, false, other)
            }
            extreme @ (Max | Min) if self.subjects.len() == 1 && !denied => {
                let is_adjective = cursor.next()?.tokens[0].is_one_of("MAXIMAL MAXIMALE MINIMAL MINIMALE MAXIMUM MINIMUM MAXIMIZED MAXIMISED MINIMIZED MINIMISED");
                let extreme = if extreme == Max { Extreme::Max } else { Extreme::Min };
                let measure = cursor.context.by_name(self.subjects[0].clone());
                (cursor.take(May) || is_adjective)
                    .then(|| self.said.add(Keyword::Extreme(extreme), measure, cursor.at))
            }
            Remainder | Unknown if !denied => self.remainder(cursor),
            _ if is_stated || denied => {
                let mut value = cursor.quantity()?;
                if let Some(Compare(direction @ (Comparison::Greater | Comparison::Less))) =
                    cursor.peek()
                {
                    cursor.next();
                    let other = cursor.quantity()?;
                    value = cursor.joined(
                        &[other, value],
                        if direction == Comparison::Greater { PLUS } else { MINUS },
                    );
                }
                // "A and B are 3 and 4" gives each its own value.
                (self.subjects.len() == 1 || denied).then_some(())?;
                self.compare(cursor, Comparison::Equal, denied, value)
            }
            _ => None,
        }
    }

    fn require(&mut self, property: Has, denied: bool) -> Option<()> {
        let (property, denied) = match (property, denied) {
            (Has::Even, true) => (Has::Odd, false),
            (Has::Odd, true) => (Has::Even, false),
            other => other,
        };
        self.subjects.iter().all(|subject| has_unknown(subject)).then_some(())?;
        let clauses = self.subjects.iter().map(|subject| PropertyClause {
            subject: subject.clone(),
            property,
            denied,
        });
        self.said.properties.extend(clauses);
        Some(())
    }

    /// "by 9", "by both 5 and 9".
    fn multiples(&mut self, cursor: &mut Cursor, denied: bool) -> Option<()> {
        cursor.skip(&[Each, Of]);
        let divisor = cursor.quantity()?;
        self.divided = true;
        self.multiple_of(cursor, divisor, denied)?;
        while let Some(divisor) = cursor.attempt(|cursor| {
            cursor.skip(&[Break, And, Of]).first().filter(|_| !denied)?;
            cursor.number()
        }) {
            self.multiple_of(cursor, cursor.written(&divisor.to_string()), denied)?;
        }
        Some(())
    }

    fn multiple_of(&mut self, cursor: &Cursor, divisor: Quantity, denied: bool) -> Option<()> {
        match &divisor[..] {
            [number] if let Some(divisor) = number.exact_number() => {
                self.require(Has::MultipleOf(Some(divisor).filter(|&divisor| divisor > 0)?), denied)
            }
            _ => self.leaves(cursor, divisor, cursor.written("0"), denied),
        }
    }

    /// "leaves a remainder of 3 when divided by 7".
    fn remainder(&mut self, cursor: &mut Cursor) -> Option<()> {
        cursor.take(Unknown);
        cursor.take(Remainder).then_some(())?;
        cursor.skip(&[Of]);
        let remainder = cursor.number()?;
        let words = cursor.skip(&[If, In, Calculation, Sign(Kind::Operator(Operator::Over))]);
        let divisor = cursor.quantity().filter(|_| !words.is_empty())?;
        self.leaves(cursor, divisor, cursor.written(&remainder.to_string()), false)
    }

    fn leaves(
        &mut self,
        cursor: &Cursor,
        divisor: Quantity,
        remainder: Quantity,
        denied: bool,
    ) -> Option<()> {
        let divided = |subject: &Quantity| {
            cursor.joined(
                &[cursor.context.by_name(subject.clone()), divisor.clone()],
                Kind::Operator(Operator::Remainder),
            )
        };
        let remainders = self.subjects.iter().map(divided).collect();
        let subjects = std::mem::replace(&mut self.subjects, remainders);
        let stated = self.compare(cursor, Comparison::Equal, denied, remainder);
        self.subjects = subjects;
        stated
    }

    fn compare(
        &mut self,
        cursor: &Cursor,
        comparison: Comparison,
        denied: bool,
        other: Quantity,
    ) -> Option<()> {
        use Comparison::*;
        let comparison = match comparison {
            _ if !denied => comparison,
            Equal => Unequal,
            Unequal => Equal,
            Less => AtLeast,
            AtLeast => Less,
            Greater => AtMost,
            AtMost => Greater,
        };
        let context = cursor.context;
        let is_every_letter = self.subjects.len() > 2
            && self.subjects.len() == context.letter_count()
            && context.blank_count() == 0
            && self
                .subjects
                .iter()
                .all(|subject| places(subject).is_some_and(|places| places.len() == 1));
        if comparison == Unequal
            && is_every_letter
            && matches!(&other[..], [zero] if zero.number() == Some(0))
        {
            self.said.add(Keyword::Switch(Rule::NoZero), Vec::new(), cursor.at);
            return Some(());
        }
        for subject in &self.subjects {
            (*subject != other && (has_unknown(subject) || has_unknown(&other))).then_some(())?;
            let sides = [subject, &other].map(|side| context.by_name(side.clone()));
            self.said.relations.push(cursor.joined(&sides, Kind::Comparison(comparison)));
        }
        Some(())
    }
}

fn has_unknown(quantity: &[Token]) -> bool {
    quantity
        .iter()
        .flat_map(|token| &token.places)
        .any(|place| !matches!(place.holds, Holds::Digit(_)))
}
