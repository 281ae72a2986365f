//! Cuts tokens into pieces of plain notation and sentences.

use super::punctuation;
use crate::{
    cryptarithm::notation::{
        Span, plain_statements,
        statements::{Condition, Statements},
        tokens::{Kind, MINUS, Token, span_of},
    },
    reader::wording::vocabulary::{is_in, is_known, is_spoken},
};

pub struct Sentence {
    /// With their punctuation settled.
    pub tokens: Vec<Token>,
    pub at: Span,
    pub is_question: bool,
    /// It follows a `;`, where the notation has its clauses.
    pub is_listed: bool,
}

/// What stands between two `;`, line breaks or full stops.
pub struct Piece {
    pub tokens: Vec<Token>,
    /// With its full stop.
    pub at: Span,
    pub follows_semicolon: bool,
    pub ends_with_stop: bool,
}

pub fn pieces(tokens: &[Token]) -> Vec<Piece> {
    let is_end =
        |token: &Token| matches!(token.kind, Kind::Separator | Kind::LineBreak | Kind::Stop);
    let mut pieces: Vec<Piece> = Vec::new();
    let (mut separator, mut was_empty) = (None, false);
    for piece in tokens.split_inclusive(is_end) {
        let end = piece.last().filter(|last| is_end(last));
        let tokens = &piece[..piece.len() - usize::from(end.is_some())];
        let before = std::mem::replace(&mut separator, end.map(|end| end.kind));
        // No sentence runs on across an empty line, or a grid.
        let follows_gap = std::mem::replace(&mut was_empty, tokens.is_empty());
        if tokens.is_empty() {
            continue;
        }
        let ends_with_stop = separator == Some(Kind::Stop);
        let at = span_of(if ends_with_stop { piece } else { tokens });
        match pieces.last_mut() {
            Some(last)
                if before == Some(Kind::LineBreak)
                    && !(last.ends_with_stop || follows_gap)
                    && is_wrapped(&last.tokens, tokens)
                    || before == Some(Kind::Stop) && is_abbreviated(&last.tokens, tokens)
                    || before == Some(Kind::Stop) && ends_in_initials(&last.tokens)
                    || before == Some(Kind::Separator) && is_listing(&last.tokens, tokens) =>
            {
                let joint = match before {
                    Some(Kind::Stop) if !ends_in_initials(&last.tokens) => "#",
                    Some(Kind::Separator) => ",",
                    _ => "",
                };
                last.tokens.extend(Token::written(joint, [at[0], at[0]]));
                last.tokens.push(Token { spaced: true, ..tokens[0].clone() });
                last.tokens.extend_from_slice(&tokens[1..]);
                (last.at[1], last.ends_with_stop) = (at[1], ends_with_stop);
            }
            _ => pieces.push(Piece {
                tokens: tokens.to_vec(),
                at,
                follows_semicolon: before == Some(Kind::Separator),
                ends_with_stop,
            }),
        }
    }
    pieces
}

/// Whether a line break falls inside a sentence, as it does in a text copied from a PDF.
fn is_wrapped(above: &[Token], below: &[Token]) -> bool {
    /// In characters. A shorter line ended because its writer ended it.
    const FULL_LINE: u32 = 40;
    let last = &above[above.len() - 1];
    let recent = &above[above.len().saturating_sub(30)..];
    let is_left_open = is_spoken(last) && (is_in("OPENING", last) || is_in("SUPPOSING", last));
    let is_full =
        last.at[1].saturating_sub(recent[0].at[0]) >= FULL_LINE && recent.iter().any(is_spoken);
    let goes_on = below[0].places.first().is_some_and(|first| first.is_small())
        || last.kind == Kind::Comma
        || last.is_wordy()
            && !below[0].has_small_letter()
            && below.get(1).is_some_and(|next| {
                next.kind == Kind::Comma || next.is_wordy() && is_in("AND", next)
            });
    (is_left_open || is_full && goes_on && !last.text().ends_with('?'))
        && as_notation(recent).is_none()
        && as_notation(below).is_none()
}

/// `Ex. 3`, `No. 5`, `p. 12`.
fn is_abbreviated(before: &[Token], after: &[Token]) -> bool {
    let last = &before[before.len() - 1];
    is_in("ABBREVIATION", last)
        && (last.has_small_letter() || before.len() == 1)
        && after[0].number().is_some()
}

/// `i.e.`, `e.g.`
fn ends_in_initials(tokens: &[Token]) -> bool {
    matches!(tokens, [.., first, point, last] if point.kind == Kind::Point
        && [first, last].iter().all(|it| it.places.len() == 1 && it.has_small_letter()))
}

/// A semicolon between two numbers of a sentence, as in « avec les nombres 1 ; 2 ; 3 », or in `(x ; y)`.
fn is_listing(before: &[Token], after: &[Token]) -> bool {
    if let ([.., open, _], [_, close, ..]) = (before, after)
        && [open.kind, close.kind] == [Kind::Open, Kind::Close]
    {
        return true;
    }
    let first = after.iter().find(|token| !matches!(token.kind, Kind::Sign(_) | Kind::Range));
    before.last().is_some_and(|last| last.number().is_some() || last.kind == Kind::Range)
        && first.is_none_or(|first| first.number().is_some())
        && before.iter().take(40).any(is_spoken)
        && !after.iter().any(Token::is_comparison)
}

/// The statements of a piece that is all in the notation, and has no word of a sentence.
fn as_notation(tokens: &[Token]) -> Option<Statements> {
    let said = plain_statements::plain(tokens)?;
    let alternatives = said.alternatives.iter().flatten().map(|condition| match condition {
        Condition::Relation(relation) => relation,
        Condition::Property(property) => &property.subject,
    });
    let questions =
        said.clauses.iter().filter(|it| it.keyword.is_question()).map(|it| &it.argument);
    let subjects = said.properties.iter().map(|property| &property.subject);
    let is_spoken = said
        .relations
        .iter()
        .any(|it| has_label(it) || is_signed(it) || punctuation::has_hyphenated_label(it))
        || said
            .relations
            .iter()
            .chain(subjects)
            .chain(alternatives)
            .chain(questions)
            .any(|it| has_prose(it));
    (!is_spoken).then_some(said)
}

/// `Hint: A = 3` and `Puzzle - A + B = C` start with a label, but `Total - Two = Six` subtracts.
fn has_label(tokens: &[Token]) -> bool {
    let [label, mark, rest @ ..] = tokens else { return false };
    let Some(next) = rest.first() else { return false };
    let is_heading = label.is_capitalised() && is_known(label);
    let stands_alone =
        || rest.iter().any(Token::is_arithmetic) || !rest.iter().any(Token::is_wordy);
    match mark.kind {
        Kind::Colon => is_heading || is_spoken(label) && !next.has_small_letter(),
        MINUS => {
            let stands_out = label.is_capitalised() && !rest.iter().any(Token::has_small_letter);
            (is_heading || stands_out)
                && next.spaced
                && !rest.iter().any(Token::is_capitalised)
                && stands_alone()
        }
        _ => false,
    }
}

/// `A + B = C - Dudeney` ends in a name.
fn is_signed(tokens: &[Token]) -> bool {
    matches!(tokens, [sum @ .., dash, name] if dash.kind == MINUS
        && name.spaced
        && name.is_capitalised()
        && !sum.iter().any(Token::has_small_letter))
}

/// Whether a known word stands beside another, as in `If 12A`, which could be one long number.
fn has_prose(tokens: &[Token]) -> bool {
    tokens.windows(2).any(|pair| {
        pair.iter().all(|token| token.kind == Kind::Word && !token.is_one_of("X"))
            && pair[1].spaced
            && pair.iter().any(is_known)
    })
}

impl Piece {
    pub fn as_notation(&self) -> Option<Statements> {
        as_notation(&self.tokens)
    }

    /// A piece that is not plain notation may hold several sentences, ended by `?` or `!`.
    pub fn sentences(&self) -> Vec<Sentence> {
        let tokens = punctuation::settle(&plain_statements::settle_commas(&self.tokens));
        let is_end = |token: &Token| matches!(token.kind, Kind::Stop | Kind::QuestionMark);
        let mut sentences: Vec<Sentence> = Vec::new();
        let mut start = self.at[0];
        for sentence in tokens.split_inclusive(is_end) {
            let end = sentence.last().filter(|last| is_end(last));
            let words = &sentence[..sentence.len() - usize::from(end.is_some())];
            let at = [
                if sentences.is_empty() { start } else { span_of(sentence)[0].max(start) },
                span_of(sentence)[1],
            ];
            start = at[1];
            if !words.is_empty() {
                let is_question = end.is_some_and(|end| end.kind == Kind::QuestionMark);
                sentences.push(Sentence {
                    tokens: words.to_vec(),
                    at,
                    is_question,
                    is_listed: self.follows_semicolon && sentences.is_empty(),
                });
            }
        }
        if let Some(last) = sentences.last_mut() {
            last.at[1] = last.at[1].max(self.at[1]);
        }
        sentences
    }
}
