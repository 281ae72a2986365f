//! Finds the statements of the plain notation.

use super::{
    clauses::{self, Keyword},
    parser::{self, is_expression, is_relation},
    statements::{Condition, Statements},
    tokens::{Kind, Token},
};

/// The statements between two `;`, if all of them are in the plain notation.
pub fn plain(tokens: &[Token]) -> Option<Statements> {
    let tokens = settle_commas(tokens);
    let mut said = Statements::default();
    // The comma of `gcd(A, B)` parts nothing.
    if tokens.iter().any(|token| token.kind == Kind::Comma) && is_relation(&tokens) {
        return Some(Statements { relations: vec![tokens], ..said });
    }
    let mut rest = &tokens[..];
    while !rest.is_empty() {
        let (statement, after) = rest.split_at(statement_length(rest));
        rest = after.get(1..).unwrap_or_default();
        if statement.is_empty() {
        } else if let Some(conditions) = alternatives(statement) {
            said.alternatives.push(conditions);
        } else if let Some(condition) = condition(statement) {
            match condition {
                Condition::Relation(relation) => said.relations.push(relation),
                Condition::Property(property) => said.properties.push(property),
            }
        } else {
            let clause = clauses::clause(statement)?;
            let is_question = matches!(clause.keyword, Keyword::Find(_) | Keyword::Extreme(_));
            let ends_in_mark =
                clause.argument.last().is_some_and(|last| last.text().ends_with('?'));
            (!is_question
                || clause.argument.is_empty()
                || is_expression(&clause.argument) && !ends_in_mark)
                .then_some(())?;
            said.clauses.push(clause);
        }
    }
    // `A = 1, B = 2 or A = 2, B = 1` is hardly three statements.
    let conditions = said.relations.iter().filter(|it| !it.iter().any(Token::is_arithmetic));
    let beside_or = conditions.count() + said.properties.len() + said.alternatives.len();
    (said.alternatives.is_empty() || beside_or == 1).then_some(said)
}

fn condition(tokens: &[Token]) -> Option<Condition> {
    if is_relation(tokens) {
        return Some(Condition::Relation(tokens.to_vec()));
    }
    let property = clauses::property_clause(tokens)?;
    is_expression(&property.subject).then_some(Condition::Property(property))
}

/// Two conditions or more, with `or` between them.
fn alternatives(mut rest: &[Token]) -> Option<Vec<Condition>> {
    let mut conditions = Vec::new();
    while let Some(or) = clauses::first_or(rest) {
        conditions.push(condition(&rest[..or.start])?);
        rest = &rest[or.end..];
    }
    conditions.first()?;
    conditions.push(condition(rest)?);
    Some(conditions)
}

/// A statement ends at a comma, unless it lists digits or rows.
fn statement_length(tokens: &[Token]) -> usize {
    let keyword = clauses::keyword_at(tokens).map(|(keyword, _)| keyword);
    let goes_on = |item: &[Token]| match keyword {
        Some(Keyword::Digits) => clauses::lists_digits(item),
        Some(Keyword::Rows) => {
            let is_word = item.len() == 1
                || item.iter().all(|token| token.places.len() == 1 || token.kind == Kind::Stars);
            is_word && !matches!(clauses::keyword_at(item), Some((Keyword::Switch(_), _)))
        }
        _ => false,
    };
    let mut items = tokens.split(|token| token.kind == Kind::Comma);
    let first = items.next().map_or(0, <[Token]>::len);
    first + items.take_while(|item| goes_on(item)).map(|item| 1 + item.len()).sum::<usize>()
}

/// In `12,345+A,BCD=…` the commas cannot part relations: they group digits, or are decimal marks.
pub fn settle_commas(sentence: &[Token]) -> Vec<Token> {
    // A comma or a colon with a space after it parts statements, and each has its own use for commas.
    // So does a space between a sum and the words of its sentence.
    let parts = |last: &Token, next: &Token| {
        matches!(last.kind, Kind::Comma | Kind::Colon)
            || [last.kind, next.kind] == [Kind::Word; 2] && (last.is_wordy() || next.is_wordy())
    };
    let statements = sentence.chunk_by(|last, next| !(next.spaced && parts(last, next)));
    let settled: Vec<_> = statements.flat_map(with_decimal_commas).collect();
    settle_other_commas(&settled)
}

/// The commas of a sum are all decimal marks, unless each could set thousands apart.
fn with_decimal_commas(statement: &[Token]) -> Vec<Token> {
    let mut tokens = statement.to_vec();
    let is_place = |token: &Token| matches!(token.kind, Kind::Word | Kind::Stars);
    let inner = 1..tokens.len().saturating_sub(1);
    let commas: Vec<_> = inner.filter(|&index| tokens[index].kind == Kind::Comma).collect();
    let is_mark = |&index: &usize| {
        let [before, comma, after] = [index - 1, index, index + 1].map(|index| &tokens[index]);
        is_place(before) && is_place(after) && !comma.spaced
    };
    let groups = |&index: &usize| {
        let rest = tokens[index + 1..].iter().take_while(|next| is_place(next) && !next.spaced);
        rest.map(|next| next.places.len()).sum::<usize>() == 3 && tokens[index - 1].text() != "0"
    };
    let is_sum = tokens.iter().filter(|token| token.is_comparison()).count() == 1
        && tokens.iter().any(|token| matches!(token.kind, Kind::Sign(_)))
        && !tokens.windows(2).any(|pair| pair.iter().all(is_place) && pair[1].spaced);
    if is_sum && commas.len() > 1 && commas.iter().all(is_mark) && !commas.iter().all(groups) {
        let mut pointed = tokens.clone();
        commas.iter().for_each(|&index| pointed[index].kind = Kind::Point);
        let mut relation = pointed.split(|token| token.kind == Kind::Comma);
        if relation.next().is_some_and(parser::is_relation) {
            tokens = pointed;
        }
    }
    tokens
}

fn settle_other_commas(sentence: &[Token]) -> Vec<Token> {
    let has_relation = |part: &[Token]| part.iter().any(Token::is_comparison);
    let mut parts = sentence.split(|token| token.kind == Kind::Comma);
    let is_stranded = parts.any(|part| !part.is_empty() && !has_relation(part));
    let has_words =
        sentence.windows(2).any(|pair| pair.iter().all(|token| token.kind == Kind::Word));
    if !is_stranded || !has_relation(sentence) {
        return sentence.to_vec();
    }
    let mut settled: Vec<Token> = Vec::new();
    let mut rest = sentence;
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        match (settled.last_mut(), after.first()) {
            (Some(last), Some(next))
                if token.kind == Kind::Comma
                    && !(token.spaced || next.spaced)
                    && [last.kind, next.kind] == [Kind::Word; 2]
                    && !next.is_wordy()
                    && (!has_words || next.places.len() == 3 && last.places.len() < 3) =>
            {
                if next.places.len() == 3 {
                    last.extend(next.clone());
                    rest = &rest[1..];
                } else {
                    settled.push(Token { kind: Kind::Point, ..token.clone() });
                }
            }
            _ => settled.push(token.clone()),
        }
    }
    settled
}
