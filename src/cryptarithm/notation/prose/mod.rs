//! Splits tokens into relations and clauses, in the strict notation or in sentences.

mod phrase;
mod punctuation;
mod vocabulary;

use std::ops::Range;

use self::{
    phrase::Phrase,
    vocabulary::{AND, BETWEEN, DIGIT, FIND, Ideas, LINK, ideas},
};
use super::{
    clauses::{self, Clause, Keyword, PropertyClause},
    error::{Error, ErrorKind},
    tokens::{EQUALS, Holds, Kind, MINUS, PLUS, Token, span_of},
};

#[derive(Default)]
pub struct Statements {
    pub relations: Vec<Vec<Token>>,
    pub clauses: Vec<Clause>,
    pub properties: Vec<PropertyClause>,
    /// A later `A+B=?` is a question and `base=8` a clause, and neither is a relation.
    loose_equals: bool,
}

pub fn statements(tokens: &[Token], loose_equals: bool) -> Result<Statements, Error> {
    if let Some(unknown) = tokens.iter().find(|token| token.kind == Kind::Unknown) {
        return Err(ErrorKind::UnknownCharacter.at(unknown.at));
    }
    let mut tokens = punctuation::tidy(tokens);
    let mut sentences = tokens.split(|token| token.kind == Kind::Separator);
    let has_property = sentences.any(|sentence| clauses::property_clause(sentence).is_some());
    if !has_property && !tokens.iter().any(Token::is_comparison) {
        find_rule(&mut tokens);
        add_up_bare_words(&mut tokens);
    }
    let mut all = Statements { loose_equals, ..Statements::default() };
    for sentence in tokens.split(|token| token.kind == Kind::Separator) {
        if let Some(property) = clauses::property_clause(sentence) {
            all.properties.push(property);
            continue;
        }
        let mut sentence = sentence.to_vec();
        punctuation::settle_commas(&mut sentence);
        all.add_sentence(&sentence)?;
    }
    Ok(all)
}

/// Whether a word is one that sentences about puzzles use.
pub fn is_known_word(token: &Token) -> bool {
    ideas(token).is_some()
}

/// `SEND + MORE ____ MONEY`: the rule of a layout that lost its line breaks is its equals sign.
fn find_rule(tokens: &mut Vec<Token>) {
    let is_underline = |token: &Token| {
        token.places.len() > 2 && token.places.iter().all(|place| place.glyph == "_")
    };
    let found = tokens.windows(3).enumerate().find_map(|(index, three)| match three {
        [before, rule, after]
            if before.kind == Kind::Word && is_underline(rule) && after.kind == Kind::Word =>
        {
            Some((index + 1, 1))
        }
        [first, second, after]
            if [first.kind, second.kind] == [MINUS; 2] && !second.spaced && after.spaced =>
        {
            Some((index, 2))
        }
        _ => None,
    });
    if let Some((start, length)) = found {
        tokens[start] = Token::sign(EQUALS, span_of(&tokens[start..start + length]));
        tokens.drain(start + 1..start + length);
    }
}

/// `SEND MORE MONEY`: three words or more, and no sign, are terms and their total.
fn add_up_bare_words(tokens: &mut Vec<Token>) {
    let end = tokens
        .iter()
        .position(|token| token.kind == Kind::Separator && token.at[0] > tokens[0].at[0]);
    let sentence = &tokens[..end.unwrap_or(tokens.len())];
    if sentence
        .iter()
        .any(|token| !matches!(token.kind, Kind::Word | Kind::Comma | Kind::Separator))
    {
        return;
    }
    let has_capitals =
        sentence.iter().any(|token| token.places.len() > 1 && !token.has_small_letter());
    let is_prose =
        |token: &Token| token.kind == Kind::Separator || has_capitals && token.has_small_letter();
    let start = sentence.iter().take_while(|token| is_prose(token)).count();
    let ends_sum = |index: usize| {
        is_prose(&sentence[index])
            || index > start + 2
                && index + 1 < sentence.len()
                && clauses::keyword_at(&sentence[index..]).is_some()
    };
    let end = (start..sentence.len()).find(|&index| ends_sum(index)).unwrap_or(sentence.len());
    let words: Vec<&Token> =
        sentence[start..end].iter().filter(|token| token.kind == Kind::Word).collect();
    let is_sentence =
        words.iter().filter(|word| word.has_small_letter() && is_known_word(word)).count() * 2
            > words.len();
    if words.len() < 3 || words.iter().all(|word| word.places.len() == 1) || is_sentence {
        return;
    }
    let mut sum = Vec::new();
    for (index, &word) in words.iter().enumerate() {
        if index > 0 {
            sum.push(Token::sign(if index + 1 == words.len() { EQUALS } else { PLUS }, word.at));
        }
        sum.push(word.clone());
    }
    *tokens = [&tokens[..start], &sum, &tokens[end..]].concat();
}

impl Statements {
    fn add_sentence(&mut self, sentence: &[Token]) -> Result<(), Error> {
        let held = punctuation::arithmetic(sentence);
        let (mut prose_start, mut start) = (0, 0);
        while start < sentence.len() {
            let mut end = start + 1;
            while end < sentence.len() && held[start] && held[end] {
                end += 1;
            }
            if sentence[start..end].iter().any(Token::is_comparison) {
                // An unknown word that touches the relation is a part of it that lacks a sign.
                let is_stray = |index: usize, is_before: bool| {
                    let token = &sentence[index];
                    let is_alone = |next: Option<&Token>| {
                        next.is_none_or(|next| next.kind != Kind::Word || !is_known_word(next))
                    };
                    token.kind == Kind::Word
                        && !held[index]
                        && !is_known_word(token)
                        && token.places.iter().any(|place| place.holds != Holds::Blank)
                        && clauses::keyword_at(&sentence[index..]).is_none()
                        && is_alone(if is_before {
                            sentence[..index].last()
                        } else {
                            sentence.get(index + 1)
                        })
                };
                while start > prose_start && is_stray(start - 1, true) {
                    start -= 1;
                }
                while end < sentence.len() && is_stray(end, false) {
                    end += 1;
                }
                let prose = &sentence[prose_start..start];
                self.add_prose(prose, &held[prose_start..start])?;
                let is_asked = prose.last().and_then(ideas) == Some(FIND);
                self.add_relation(&sentence[start..end], is_asked);
                prose_start = end;
            }
            start = end;
        }
        self.add_prose(&sentence[prose_start..], &held[prose_start..])
    }

    fn add_relation(&mut self, tokens: &[Token], is_asked: bool) {
        // A "find" that had nothing after it was about this relation.
        self.clauses.pop_if(|clause| clause.keyword == Keyword::Find && clause.argument.is_empty());
        match tokens {
            [question @ .., equals, blank]
                if (is_asked || self.loose_equals)
                    && !self.relations.is_empty()
                    && equals.kind == EQUALS
                    && blank.kind == Kind::Word
                    && blank.places.iter().all(|place| place.glyph == "?")
                    && !question.is_empty() =>
            {
                self.clauses.push(Clause {
                    keyword: Keyword::Find,
                    argument: question.to_vec(),
                    at: span_of(tokens),
                });
            }
            [base, equals, number]
                if self.loose_equals && equals.kind == EQUALS && base.is_one_of("BASE") =>
            {
                self.clauses.push(Clause {
                    keyword: Keyword::Base,
                    argument: vec![number.clone()],
                    at: span_of(tokens),
                });
            }
            _ => self.relations.push(tokens.to_vec()),
        }
    }

    /// Reads what stands between relations, one phrase at a time.
    fn add_prose(&mut self, tokens: &[Token], held: &[bool]) -> Result<(), Error> {
        let has_small =
            tokens.iter().any(|token| token.places.len() > 1 && token.has_small_letter());
        // Among small letters, a word in capitals is the puzzle's.
        let meaning = |index: usize| {
            let is_capitals = has_small && !tokens[index].has_small_letter();
            if held[index] || is_capitals { None } else { ideas(&tokens[index]) }
        };
        let meanings: Vec<_> = (0..tokens.len()).map(meaning).collect();
        let mut start = 0;
        while start < tokens.len() {
            let end = start + phrase_length(&tokens[start..], &meanings[start..]);
            let mut last = end;
            while last > start && tokens[last - 1].kind == Kind::Comma {
                last -= 1;
            }
            self.add_phrase(&tokens[start..last], &meanings[start..last])?;
            start = end + 1;
        }
        Ok(())
    }

    fn add_phrase(&mut self, tokens: &[Token], meanings: &[Option<Ideas>]) -> Result<(), Error> {
        if let Some(property) = clauses::property_clause(tokens) {
            self.properties.push(property);
            return Ok(());
        }
        let phrase = Phrase::new(tokens, meanings);
        let strict = clauses::clause(tokens);
        // "find the value of A" starts as the notation does, and is a sentence all the same.
        let is_plain = strict.as_ref().is_some_and(|clause| match clause.keyword {
            Keyword::Find | Keyword::Extreme(_) => {
                clause.argument.len() <= 1 && !clause.argument.iter().any(is_question)
            }
            _ => true,
        });
        if !is_plain && phrase.add_to(self).is_some() {
            return Ok(());
        }
        match strict {
            Some(clause)
                if is_plain
                    && matches!(clause.keyword, Keyword::Digits | Keyword::Base)
                    && clause.argument.len() > 1
                    && phrase.add_to(self).is_some() => {}
            Some(clause) if is_plain || meanings[1..].iter().all(Option::is_none) => {
                self.clauses.push(clause)
            }
            // The parser says what a piece of arithmetic lacks.
            None if self.relations.is_empty() && tokens.len() == 1
                || tokens
                    .iter()
                    .any(|token| token.kind != Kind::Word && token.kind != Kind::Comma)
                    && meanings.iter().all(Option::is_none) =>
            {
                self.relations.push(tokens.to_vec());
            }
            _ => return Err(ErrorKind::UnknownClause.at(span_of(tokens))),
        }
        Ok(())
    }
}

/// A phrase ends at a comma or a linking word, unless a list goes on: "A, B and C are even",
/// "digits 2, 3 and 5".
fn phrase_length(tokens: &[Token], meanings: &[Option<Ideas>]) -> usize {
    let parts_list =
        |index: usize| tokens[index].kind == Kind::Comma || meanings[index] == Some(AND);
    let part_from = |start: usize| {
        let ends = |&index: &usize| parts_list(index) || meanings[index] == Some(LINK);
        start..(start..tokens.len()).find(ends).unwrap_or(tokens.len())
    };
    let is_item = |part: Range<usize>| {
        part.clone().all(|index| meanings[index].is_none() || tokens[index].places.len() == 1)
            && clauses::clause(&tokens[part]).is_none()
    };
    let is_rows = clauses::keyword_at(tokens).is_some_and(|(keyword, _)| keyword == Keyword::Rows);
    let mut part = part_from(0);
    let (mut has_only_items, mut takes_list) = (true, is_rows);
    while part.end > 0 && part.end < tokens.len() && (parts_list(part.end) || is_rows) {
        has_only_items &= is_item(part.clone());
        takes_list |= meanings[part.clone()]
            .iter()
            .flatten()
            .any(|ideas| ideas & (FIND | DIGIT | BETWEEN) != 0);
        let next = part_from(part.end + 1);
        let is_row = is_rows
            && next.len() <= 1
            && clauses::clause(&tokens[next.clone()])
                .is_none_or(|clause| !matches!(clause.keyword, Keyword::Switch(_)));
        if !(is_row || has_only_items || takes_list && is_item(next.clone())) {
            break;
        }
        part = next;
    }
    part.end
}

fn is_question(word: &Token) -> bool {
    word.places.len() > 1
        && word.places[0].holds == Holds::Letter
        && word.places.last().is_some_and(|last| last.glyph == "?")
}
