//! The runs of a sentence as the words that patterns match.

use super::runs::runs;
use crate::{
    cryptarithm::notation::tokens::{Kind, MINUS, Token, span_of, spelled},
    reader::wording::{Word, key},
};

/// How a run of tokens belongs to a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Belonging {
    Foreign,
    /// It has the puzzle's letters, and may be an ordinary word all the same: `a`.
    Operand,
    /// It has the puzzle's letters in capitals, and the tables know it: `PAIR`, `ODD`.
    Homonym,
    Calculation,
}

pub fn words(sentence: &[Token], belonging: &dyn Fn(&[Token]) -> Belonging) -> Vec<Word> {
    let has_small = sentence.iter().any(Token::is_wordy);
    let mut words: Vec<Word> = Vec::new();
    for run in runs(sentence) {
        let is_calculation = belonging(run) == Belonging::Calculation;
        for piece in if is_calculation { vec![run] } else { pieces(run) } {
            let text = spelled(piece);
            let own = if is_calculation { Belonging::Calculation } else { belonging(piece) };
            // A smiley that is no letter of the puzzle is punctuation.
            let is_smiley =
                text.starts_with(|it| ('😀'..='🙏').contains(&it)) && own == Belonging::Foreign;
            let text = if is_smiley { ",".into() } else { text };
            let is_operand = own == Belonging::Operand;
            let is_homonym = has_small && own == Belonging::Homonym;
            // Inside a sentence in small letters, `A` and `ODD` are the puzzle's.
            let stands_out = has_small
                && !piece.iter().any(Token::has_small_letter)
                && text != "I"
                && (text != "A" || words.last().is_some_and(|last| last.text != ","));
            let is_gap = text.chars().all(|mark| mark == '_');
            words.push(Word {
                key: if is_operand && stands_out {
                    String::new()
                } else {
                    key(if is_gap { "?" } else { &text })
                },
                text,
                at: span_of(piece),
                is_spaced: piece[0].spaced,
                is_operand: is_operand || is_homonym,
                is_calculation,
            });
        }
    }
    words
}

/// A comparison is a word of its own, as is each number of `1 2 3` and each part of `1-9`.
fn pieces(run: &[Token]) -> Vec<&[Token]> {
    let is_number = |token: &Token| token.kind == Kind::Word && token.number().is_some();
    match run {
        [low, dash, high] if dash.kind == MINUS && is_number(low) && is_number(high) => {
            run.chunks(1).collect()
        }
        _ if run.iter().all(|token| is_number(token) && token.places.len() == 1) => {
            run.chunks(1).collect()
        }
        _ => run.chunk_by(|a, b| a.is_comparison() == b.is_comparison()).collect(),
    }
}
