//! Tells the punctuation of sentences from the signs of arithmetic.
//!
//! Punctuation ends as a [`Kind::Comma`] inside a sentence, or a [`Kind::Stop`] at its end.

use super::{
    lexicon::{self, is_capitalised, is_known, is_spoken, is_wordy},
    sense::Sense,
};
use crate::cryptarithm::{
    notation::tokens::{Holds, Kind, MINUS, Token, span_of},
    puzzle::Operator,
};

const SLASH: Kind = Kind::Operator(Operator::Over);

pub fn settle(tokens: &[Token]) -> Vec<Token> {
    let tokens = without_apostrophes(&split_question_marks(tokens));
    let tokens = without_title_numbers(&without_hyphens(&tokens));
    let mut settled: Vec<Token> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let kind = punctuation(&settled, token, &tokens[index + 1..]);
        settled.push(kind.map_or_else(|| token.clone(), |kind| Token::sign(kind, token.at)));
    }
    open_asides(&mut settled);
    settled
}

pub fn is_sign(token: &Token) -> bool {
    token.is_arithmetic() || token.is_comparison() || token.kind == Kind::Stars
}

fn is(token: Option<&Token>, test: impl Fn(&Token) -> bool) -> bool {
    token.is_some_and(test)
}

fn starts_small(token: &Token) -> bool {
    token.places.first().is_some_and(|first| first.is_small())
}

/// What a dash, a colon, a point or an exclamation mark is, if it is no sign.
fn punctuation(before: &[Token], token: &Token, after: &[Token]) -> Option<Kind> {
    let (last, next) = (before.last(), after.first());
    let before_last = before.len().checked_sub(2).map(|index| &before[index]);
    let is_free_word = |word, beyond| is(word, is_spoken) && !is(beyond, is_sign);
    let ends_prose = is_free_word(last, before_last)
        || is(last, is_wordy)
            && !is(before_last, is_sign)
            && is(next, |next| !next.has_small_letter() && next.number().is_none());
    let is_at_edge =
        last.is_none_or(|last| matches!(last.kind, Kind::Comma | Kind::Stop)) || next.is_none();
    let touches_prose = ends_prose || is_free_word(next, after.get(1));
    match token.kind {
        MINUS
            if touches_prose
                && is(next, |next| next.spaced || next.kind == MINUS || is_spoken(next)) =>
        {
            Some(Kind::Comma)
        }
        Kind::Colon => {
            let divides = token.spaced == is(next, |next| next.spaced)
                && (is(after.get(1), Token::is_comparison)
                    || is(before_last, is_sign) && !is(after.get(1), is_sign)
                    || !token.spaced
                    || before.len() == 1);
            (touches_prose || is_at_edge || !divides).then_some(Kind::Comma)
        }
        Kind::Factorial => {
            let is_in_sum = is(next, |next| is_sign(next) && next.kind != Kind::Factorial)
                || before.iter().rev().take(8).any(|earlier| earlier.kind == Kind::Factorial);
            (!is_in_sum).then_some(Kind::Stop)
        }
        Kind::Point if is(next, is_capitalised) => Some(Kind::Stop),
        Kind::Point if touches_prose || is(last, is_wordy) || is_at_edge => Some(Kind::Comma),
        Kind::Range if is(last, is_wordy) || is(next, is_wordy) => Some(Kind::Comma),
        _ => None,
    }
}

/// A `?` that closes a question becomes a stop. The others are blanks.
fn split_question_marks(tokens: &[Token]) -> Vec<Token> {
    let marks =
        |token: &Token| token.places.iter().rev().take_while(|place| place.glyph == "?").count();
    let has_blanks = tokens.iter().enumerate().any(|(index, token)| {
        token.places[..token.places.len() - marks(token)].iter().any(|place| place.glyph == "?")
            || marks(token) > 0
                && is(tokens.get(index + 1), |next| is_sign(next) && next.kind != Kind::Factorial)
    });
    let has_other_blanks = tokens
        .iter()
        .flat_map(|token| &token.places)
        .any(|place| place.holds == Holds::Blank && !"?*".contains(&place.glyph[..]));
    let mut split: Vec<Token> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let mut stem = token.clone();
        let marks = stem.places.split_off(token.places.len() - marks(token));
        let (last, next) = (split.last(), tokens.get(index + 1));
        let is_at_end = next.is_none_or(|next| {
            !starts_small(next)
                && (!is_sign(next) || next.kind == Kind::Factorial)
                && next.kind != Kind::Comma
        });
        let has_letters = || {
            let recent =
                split.iter().rev().take(8).take_while(|earlier| !is_spoken(earlier)).chain([&stem]);
            recent
                .flat_map(|earlier| &earlier.places)
                .any(|place| place.holds == Holds::Letter && place.glyph != "x")
        };
        let is_stop = match (stem.places.is_empty(), is(last, is_sign)) {
            _ if marks.is_empty() => false,
            (true, true) => false,
            (true, false) => {
                is_at_end
                    && !(has_blanks
                        && is(last, |last| last.places.len() == 1 && !last.has_small_letter()))
            }
            (false, true) => is_at_end && !has_blanks && (has_other_blanks || has_letters()),
            (false, false) => {
                is_wordy(&stem)
                    || is_at_end && stem.places.iter().all(|place| place.holds != Holds::Blank)
            }
        };
        if is_stop {
            let at = [marks[0].at[0], token.at[1]];
            stem.at[1] = at[0];
            split.extend((!stem.places.is_empty()).then_some(stem));
            split.push(Token::sign(Kind::QuestionMark, at));
        } else {
            split.push(token.clone());
        }
    }
    split
}

/// Writes out elisions (`qu’`, `n’t`), and drops quotes.
fn without_apostrophes(tokens: &[Token]) -> Vec<Token> {
    let (mut kept, mut rest, mut is_quoting) = (Vec::<Token>::new(), tokens, false);
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        let is_word = |word: &&Token| word.kind == Kind::Word;
        let around = kept.last().filter(is_word).zip(after.first().filter(is_word));
        match around.filter(|(_, next)| !token.spaced && !next.spaced) {
            _ if token.kind != Kind::Apostrophe => kept.push(token.clone()),
            Some((last, next))
                if last.is_one_of("L D N S C J M T QU JUSQU LORSQU PUISQU")
                    && !next.is_one_of("S") =>
            {
                let whole = match last.places.len() {
                    _ if last.is_one_of("D") => "de".into(),
                    1 => String::new(),
                    _ => last.text().to_lowercase() + "e",
                };
                let at = last.at;
                kept.pop();
                kept.extend(Token::written(&whole, at));
                kept.push(Token { spaced: true, ..next.clone() });
                rest = &rest[1..];
            }
            Some((last, next)) if next.is_one_of("T S M D RE VE LL") => {
                let whole = if next.is_one_of("T") {
                    "not"
                } else if last.is_one_of("WHAT") {
                    "is"
                } else {
                    ""
                };
                kept.extend(Token::written(whole, next.at));
                rest = &rest[1..];
            }
            Some((last, _)) if is_wordy(last) => kept.push(Token::sign(Kind::Comma, token.at)),
            _ if is_quoting => is_quoting = false,
            _ if token.spaced && after.iter().any(|later| later.kind == Kind::Apostrophe) => {
                is_quoting = true
            }
            _ if is(kept.last(), is_wordy) => {}
            _ => kept.push(token.clone()),
        }
    }
    kept
}

/// `non-zero`, `5-digit`, `peux-tu` and `and/or` are words, where `ab-cd` is a difference.
fn without_hyphens(tokens: &[Token]) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    let mut start = 0;
    while start < tokens.len() {
        let mut end = start + 1;
        while let [joint, word, ..] = &tokens[end..]
            && matches!(joint.kind, MINUS | SLASH)
            && [tokens[start].kind, word.kind] == [Kind::Word; 2]
            && !(joint.spaced || word.spaced)
        {
            end += 2;
        }
        let parts = || tokens[start..end].iter().step_by(2);
        let is_held = is(kept.last(), is_sign)
            || is(tokens.get(end), |next| is_sign(next) && next.kind != Kind::Factorial);
        if end > start + 1
            && !is_held
            && parts().any(|part| is_spoken(part) || part.is_one_of("DIGIT NON"))
        {
            kept.extend(parts().map(|part| Token { spaced: true, ..part.clone() }));
        } else {
            kept.extend_from_slice(&tokens[start..end]);
        }
        start = end;
    }
    kept
}

/// Drops the numbers that only label or count: `Exercise 16.1`, `Q3`, `(4 marks)`, `5th`, `3 letters`.
fn without_title_numbers(tokens: &[Token]) -> Vec<Token> {
    let is_numbered = |token: &Token| {
        token.places.first().is_some_and(|first| matches!(first.holds, Holds::Digit(_)))
    };
    let (mut kept, mut rest) = (Vec::<Token>::new(), tokens);
    while let Some((token, after)) = rest.split_first() {
        rest = after;
        let is_free = !is(kept.last(), is_sign);
        let next_sense = || {
            lexicon::phrase_at(after)
                .filter(|_| !is(after.get(1), is_sign) && after[0].places.len() > 1)
                .map(|found| found.0)
        };
        let ends_label = |next: Option<&Token>| {
            next.is_none_or(|next| !is_sign(next) || next.kind == MINUS && next.spaced)
        };
        let text = token.folded();
        let ending = text.trim_start_matches(|first: char| first.is_ascii_digit());
        let is_heading = matches!(after, [dash, word, rest @ ..] if dash.kind == MINUS && is_known(word) && !is(rest.first(), is_sign));
        if token.number().is_some() && kept.is_empty() && is_heading {
            kept.extend(Token::written("Question,", token.at));
            rest = &after[1..];
        } else if token.number().is_some() && is_free {
            match next_sense() {
                Some(Sense::Unit) => kept.extend(Token::written("the", token.at)),
                Some(
                    Sense::Digit
                    | Sense::Letter
                    | Sense::Blank
                    | Sense::Number
                    | Sense::Solution
                    | Sense::Distinct
                    | Sense::Consecutive
                    | Sense::Line,
                ) if is_counting(&kept) => kept.push(Token { kind: Kind::Count, ..token.clone() }),
                _ => kept.push(token.clone()),
            }
        } else if is_numbered(token)
            && token.has_small_letter()
            && is_free
            && !is(after.first(), is_sign)
            && (["ST", "ND", "RD", "TH", "EME", "ERE", "ER"].contains(&ending)
                || ending == "E" && is(kept.last(), |last| last.is_one_of("EN DE CLASSE NIVEAU")))
        {
            kept.extend(Token::written("the", token.at));
        } else if kept.is_empty()
            && text.strip_prefix('Q').is_some_and(|number| number.parse::<u8>().is_ok())
            && ends_label(after.first())
        {
            kept.extend(Token::written("Question", token.at));
        } else if is_free
            && lexicon::sense(token) == Some(Sense::Title)
            && (is_known(token) || kept.is_empty() || token.has_small_letter())
        {
            let marks = after
                .iter()
                .take_while(|mark| {
                    matches!(mark.kind, Kind::Point | Kind::Unknown) || mark.is_one_of("N NO Nº")
                })
                .count();
            let mut length = marks + usize::from(is(after.get(marks), is_numbered));
            while length > marks
                && matches!(&after[length..], [point, number, ..] if point.kind == Kind::Point && is_numbered(number))
            {
                length += 2;
            }
            let starts_sum =
                is(after.get(length), |next| next.places.len() == 1 || next.kind == MINUS)
                    && starts_small(token);
            let is_label = length > marks
                && ends_label(after.get(length))
                && !starts_sum
                && (token.places.len() > 1 || marks > 0 || after.len() == length);
            if is_label {
                kept.extend(Token::written("Question", token.at));
                kept.push(Token::sign(Kind::Comma, span_of(&after[..length])));
                let closes = after.get(length).is_some_and(|next| {
                    next.kind == MINUS
                        || next.kind == Kind::Close
                            && kept.iter().all(|earlier| earlier.kind != Kind::Open)
                });
                rest = &after[length + usize::from(closes)..];
            } else {
                kept.push(token.clone());
            }
        } else {
            kept.push(token.clone());
        }
    }
    kept
}

/// Whether a number before a noun counts it, and does not end a range: "1 to 9 digits".
fn is_counting(before: &[Token]) -> bool {
    !matches!(before, [.., number, link] if number.number().is_some() && (link.is_one_of("TO A AND ET") || matches!(link.kind, Kind::Range | Kind::Comma)))
}

/// Brackets around a relation, a phrase or a range only set it apart.
fn open_asides(tokens: &mut [Token]) {
    let mut open = Vec::new();
    for close in 0..tokens.len() {
        match tokens[close].kind {
            Kind::Open => open.push(close),
            Kind::Close => {
                let Some(start) = open.pop() else {
                    if close == 0
                        || !is(tokens.get(close + 1), is_sign)
                            && !tokens[..close].iter().rev().take(8).any(Token::is_comparison)
                    {
                        tokens[close].kind = Kind::Comma;
                    }
                    continue;
                };
                let (before, inside) = (tokens[..start].last(), &tokens[start + 1..close]);
                let is_factor = is(before, |before| {
                    !tokens[start].spaced && !is_wordy(before)
                        || before.is_one_of("SQRT CBRT RACINE")
                });
                if is(before, is_sign) || is(tokens.get(close + 1), is_sign) {
                    continue;
                }
                let is_phrase = inside.iter().any(|token| {
                    token.is_comparison() || token.kind == Kind::Comma || is_spoken(token)
                });
                let is_expression = inside.iter().any(is_sign)
                    && inside
                        .iter()
                        .any(|token| token.kind == Kind::Word && token.number().is_none());
                if is_phrase && !(is_factor && is(before, |before| before.places.len() > 2))
                    || !is_factor && !is_expression
                {
                    (tokens[start].kind, tokens[close].kind) = (Kind::Comma, Kind::Comma);
                }
            }
            _ => {}
        }
    }
    // A sentence may end inside its brackets.
    for start in open {
        if is(tokens.get(start + 1), is_spoken) {
            tokens[start].kind = Kind::Comma;
        }
    }
}
