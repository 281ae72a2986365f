//! Tells the punctuation of sentences from the signs of arithmetic.

use super::vocabulary::{self, LINK, TITLE, ideas};
use crate::cryptarithm::notation::{
    clauses::keyword_at,
    tokens::{EQUALS, Holds, Kind, MINUS, PLUS, TIMES, Token},
};
use crate::cryptarithm::puzzle::{Comparison, Operator};

/// In words.
const LONGEST_LABEL: usize = 30;

/// Whether a token is a known word in small letters, other than a lone letter.
fn is_spoken(token: &Token) -> bool {
    token.places.len() > 1 && token.has_small_letter() && ideas(token).is_some()
}

pub fn tidy(tokens: &[Token]) -> Vec<Token> {
    let mut tidied: Vec<Token> = Vec::new();
    let mut open_quotes = 0;
    let mut rest = tokens;
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        if let [remainder @ Token { kind: Kind::Word, .. }, after @ ..] = after
            && restate_division(&mut tidied, token, remainder)
        {
            rest = after;
            continue;
        }
        let mut token = token.clone();
        let (last, next) = (tidied.last(), after.first());
        let is_word = |token: Option<&Token>| token.is_some_and(|token| token.kind == Kind::Word);
        let is_tight = !token.spaced && next.is_some_and(|next| !next.spaced);
        let before_last = tidied.len().checked_sub(2).map(|index| &tidied[index]);
        // The word before stands among other words, and not beside a sign.
        let in_sentence = is_word(before_last) && last.is_some_and(|last| last.spaced);
        match token.kind {
            Kind::Apostrophe if is_tight && is_word(last) && is_word(next) => {
                if next.is_some_and(|next| next.is_one_of("S") && next.has_small_letter()) {
                    rest = &rest[1..];
                    continue;
                }
                let is_elided = last.is_some_and(|last| last.is_one_of("L D N S C QU"));
                if is_elided && next.is_some_and(Token::has_small_letter)
                    || last.is_some_and(Token::has_small_letter)
                {
                    tidied.pop_if(|_| is_elided);
                    continue;
                }
            }
            Kind::Apostrophe
                if token.spaced && after.iter().any(|later| later.kind == Kind::Apostrophe) =>
            {
                open_quotes += 1;
                continue;
            }
            Kind::Apostrophe if open_quotes > 0 => {
                open_quotes -= 1;
                continue;
            }
            // A rule, then an equals sign.
            EQUALS
                if last.is_some_and(|last| last.kind == EQUALS && last.at[1] - last.at[0] > 2) =>
            {
                continue;
            }
            // non-zero, ci-dessous
            MINUS
                if is_tight
                    && next.is_some_and(is_spoken)
                    && last.is_some_and(|last| last.is_one_of("NO NON LEADING SANS CI"))
                    && !before_last.is_some_and(is_sign)
                    && !after.get(1).is_some_and(is_sign) =>
            {
                continue;
            }
            Kind::Colon if ends_label(&tidied, after) => {
                tidied.pop_if(|last| last.number().is_some() && in_sentence);
                token.kind = Kind::Comma;
                if tidied.last().is_some_and(|last| {
                    ideas(last).is_some_and(|ideas| ideas & vocabulary::TAKES_ARGUMENT != 0)
                        || last.is_one_of("ROWS LIGNES")
                }) {
                    continue;
                }
            }
            Kind::Factorial if in_sentence && last.is_some_and(is_spoken) => {
                token.kind = Kind::Separator
            }
            Kind::Word
                if token.spaced && last.is_some_and(is_operand) && next.is_some_and(is_operand) =>
            {
                let spelled = [
                    ("PLUS", PLUS),
                    ("MINUS MOINS", MINUS),
                    ("TIMES FOIS", TIMES),
                    ("EQUALS EGALE EGAL FONT", EQUALS),
                ];
                if let Some((_, sign)) =
                    spelled.into_iter().find(|(words, _)| token.is_one_of(words))
                {
                    token = Token::sign(sign, token.at);
                }
            }
            _ => {}
        }
        tidied.push(token);
    }
    open_asides(&mut tidied);
    tidied
}

/// `AB ÷ C = D remainder E` says that `C × D + E = AB` and `E < C`.
fn restate_division(tokens: &mut Vec<Token>, word: &Token, remainder: &Token) -> bool {
    let Some(start) = tokens.len().checked_sub(5) else { return false };
    let [dividend, over, divisor, equals, quotient] = &tokens[start..] else { return false };
    let is_division =
        matches!(over.kind, Kind::Colon | Kind::Operator(Operator::Over)) && equals.kind == EQUALS;
    // A blank that is written twice would be two blanks.
    let has_blank = |word: &Token| word.places.iter().any(|place| place.holds == Holds::Blank);
    if !is_division
        || dividend.places.len() < 2
        || tokens[..start].last().is_some_and(is_sign)
        || has_blank(divisor)
        || has_blank(remainder)
        || !word.is_one_of("R REM REMAINDER RESTE")
    {
        return false;
    }
    let signs = [TIMES, PLUS, EQUALS, Kind::Separator, Kind::Comparison(Comparison::Less)];
    let mut restated = vec![divisor.clone()];
    for (sign, operand) in
        signs.into_iter().zip([quotient, remainder, dividend, remainder, divisor])
    {
        restated.push(Token::sign(sign, word.at));
        restated.push(operand.clone());
    }
    tokens.truncate(start);
    tokens.append(&mut restated);
    true
}

fn is_sign(token: &Token) -> bool {
    token.is_arithmetic()
        || token.is_comparison()
        || matches!(token.kind, Kind::Stars | Kind::Open | Kind::Close)
}

fn is_operand(token: &Token) -> bool {
    token.kind == Kind::Word && !is_spoken(token) || token.is_one_of("UN")
}

/// Whether a colon after these tokens cannot be a division. One word that opens the text may be a
/// dividend, as in `Solve: A+B=C`: that is a matter of two readings.
fn ends_label(before: &[Token], after: &[Token]) -> bool {
    let ends_statement = |token: &Token| matches!(token.kind, Kind::Separator | Kind::Comma);
    let recent = &before[before.len().saturating_sub(LONGEST_LABEL)..];
    let statement = recent.rsplit(ends_statement).next().unwrap_or_default();
    let has_relation =
        || after.iter().take_while(|token| !ends_statement(token)).any(Token::is_comparison);
    match statement {
        [] => false,
        [.., last] if after.first().is_none_or(ends_statement) => {
            last.has_small_letter()
                || ideas(last).is_some()
                || statement.iter().all(|token| token.kind == Kind::Word)
        }
        [only] => {
            !has_relation() && (ideas(only).is_some() || keyword_at(statement).is_some())
                || (ideas(only) == Some(LINK) || is_spoken(only) && !after[0].has_small_letter())
                    && statement.len() < before.len()
        }
        [.., title, number] if number.number().is_some() => ideas(title) == Some(TITLE),
        [.., word, last] => {
            let is_capitals = |token: &Token| token.kind == Kind::Word && !token.has_small_letter();
            word.kind == Kind::Word
                && last.places.len() > 1
                && !word.is_one_of("X")
                && (ideas(last).is_some() || last.has_small_letter() && is_capitals(&after[0]))
        }
    }
}

/// Brackets around a relation or a sentence only set it apart.
fn open_asides(tokens: &mut [Token]) {
    let mut open = Vec::new();
    for close in 0..tokens.len() {
        match tokens[close].kind {
            Kind::Open => open.push(close),
            Kind::Close => {
                let Some(start) = open.pop() else { continue };
                if tokens[..start].last().is_some_and(is_sign)
                    || tokens.get(close + 1).is_some_and(is_sign)
                {
                    continue;
                }
                let inside = &tokens[start + 1..close];
                let is_phrase = |pair: &[Token]| {
                    pair.iter().all(|token| token.kind == Kind::Word) && pair.iter().any(is_spoken)
                };
                if inside.iter().any(Token::is_comparison)
                    || inside.windows(2).any(is_phrase)
                    || inside.len() == 1 && inside[0].is_one_of("REPEATS REPETITIONS")
                {
                    (tokens[start].kind, tokens[close].kind) = (Kind::Comma, Kind::Comma);
                }
            }
            _ => {}
        }
    }
}

/// In `12,345+A,BCD=…` the commas cannot part relations: they group digits, or are decimal marks.
pub fn settle_commas(sentence: &mut Vec<Token>) {
    let has_relation = |part: &[Token]| part.iter().any(Token::is_comparison);
    let mut parts = sentence.split(|token| token.kind == Kind::Comma);
    let is_stranded = parts.any(|part| !part.is_empty() && !has_relation(part));
    let has_words =
        sentence.windows(2).any(|pair| pair.iter().all(|token| token.kind == Kind::Word));
    if !is_stranded || has_words || !has_relation(sentence) {
        return;
    }
    let mut settled: Vec<Token> = Vec::new();
    let mut rest = &sentence[..];
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        match (settled.last_mut(), after.first()) {
            (Some(last), Some(next))
                if token.kind == Kind::Comma
                    && !token.spaced
                    && !next.spaced
                    && last.kind == Kind::Word
                    && next.kind == Kind::Word
                    && !is_spoken(next) =>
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
    *sentence = settled;
}

/// For each token, whether it is a sign or a word that a sign holds: such a word is never prose.
pub fn arithmetic(sentence: &[Token]) -> Vec<bool> {
    let is_word = |index: usize| sentence.get(index).is_some_and(|token| token.kind == Kind::Word);
    let is_x = |token: &Token, place: usize| {
        token.places.get(place).is_some_and(|place| place.glyph == "x")
    };
    let mut held: Vec<bool> = sentence
        .iter()
        .map(|token| !matches!(token.kind, Kind::Word | Kind::Comma | Kind::Range | Kind::Constant))
        .collect();
    // Whether each token is tied to the one before it.
    let mut tied = vec![false; sentence.len()];
    for index in 1..sentence.len() {
        let (a, b) = (&sentence[index - 1], &sentence[index]);
        let is_lone_x = |at: usize| {
            sentence[at].is_one_of("X Х")
                && at > 0
                && is_word(at - 1)
                && is_word(at + 1)
                && !is_spoken(&sentence[at - 1])
                && !is_spoken(&sentence[at + 1])
        };
        let is_glued_x = |token: &Token, place: usize| {
            is_x(token, place)
                && token.places.len() > 1
                && token.places.iter().filter(|place| place.is_small()).count() == 1
        };
        tied[index] = match (a.kind, b.kind) {
            (Kind::Comma, _) | (_, Kind::Comma) => false,
            (Kind::Word, Kind::Word) => {
                let multiplies = is_lone_x(index - 1)
                    || is_lone_x(index)
                    || is_glued_x(a, a.places.len() - 1)
                    || is_glued_x(b, 0);
                held[index] |= multiplies;
                let is_numeric =
                    |token: &Token| token.places.iter().any(|place| place.holds != Holds::Letter);
                let is_group = b.places.len() == 3
                    && a.places.len() <= 3
                    && (is_numeric(a) || is_numeric(b))
                    && !is_spoken(a)
                    && !is_spoken(b);
                multiplies || is_group || !b.spaced || a.places.len() == 1 && b.places.len() == 1
            }
            // A bracket holds only the word inside it, and a factorial the word before it.
            (Kind::Word, Kind::Open | Kind::Constant) => {
                !b.spaced && !is_spoken(a) || a.is_one_of("X")
            }
            (Kind::Close | Kind::Factorial | Kind::Constant, Kind::Word) => {
                !b.spaced || b.is_one_of("X")
            }
            _ => true,
        };
    }
    for index in 1..sentence.len() {
        held[index] |= tied[index] && held[index - 1];
    }
    for index in (1..sentence.len()).rev() {
        held[index - 1] |= tied[index] && held[index];
    }
    held
}
