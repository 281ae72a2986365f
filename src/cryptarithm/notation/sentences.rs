//! Cuts tokens into pieces of plain notation and sentences.

use super::{
    error::Span,
    plain_statements,
    prose::{
        Sentence,
        lexicon::{self, is_spoken, is_wordy},
        punctuation,
        sense::Sense,
    },
    tokens::{Kind, Token, span_of},
};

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
    let mut separator = None;
    for piece in tokens.split_inclusive(is_end) {
        let end = piece.last().filter(|last| is_end(last));
        let tokens = &piece[..piece.len() - usize::from(end.is_some())];
        let before = std::mem::replace(&mut separator, end.map(|end| end.kind));
        if tokens.is_empty() {
            continue;
        }
        let ends_with_stop = separator == Some(Kind::Stop);
        let at = span_of(if ends_with_stop { piece } else { tokens });
        match pieces.last_mut() {
            Some(last)
                if before == Some(Kind::LineBreak)
                    && !last.ends_with_stop
                    && is_wrapped(&last.tokens, tokens)
                    || before == Some(Kind::Stop) && is_abbreviated(&last.tokens, tokens) =>
            {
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
    let is_left_open = is_spoken(last)
        && (last.is_one_of("THE A AN BY WITH FOR LE LA LES UN UNE PAR AVEC POUR NE MULTIPLE")
            || lexicon::sense(last).is_some_and(|sense| {
                sense.parts_clauses()
                    || matches!(
                        sense,
                        Sense::Of
                            | Sense::To
                            | Sense::That
                            | Sense::Which
                            | Sense::Each
                            | Sense::Not
                            | Sense::Is
                    )
            }));
    let is_full =
        last.at[1].saturating_sub(recent[0].at[0]) >= FULL_LINE && recent.iter().any(is_spoken);
    let goes_on = below[0].places.first().is_some_and(|first| first.is_small())
        || last.kind == Kind::Comma
        || is_wordy(last)
            && !below[0].has_small_letter()
            && below.get(1).is_some_and(|next| {
                next.kind == Kind::Comma
                    || is_wordy(next) && lexicon::sense(next) == Some(Sense::And)
            });
    (is_left_open || is_full && goes_on)
        && plain_statements::plain(recent).is_none()
        && plain_statements::plain(below).is_none()
}

/// `Ex. 3`, `No. 5`, `p. 12`.
fn is_abbreviated(before: &[Token], after: &[Token]) -> bool {
    let last = &before[before.len() - 1];
    last.is_one_of("EX EXO NO Q P PP FIG PB")
        && (last.has_small_letter() || before.len() == 1)
        && after[0].number().is_some()
}

impl Piece {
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
