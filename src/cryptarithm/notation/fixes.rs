//! What a refused text was likely meant to be.

use super::{
    clauses::{fold, spellings},
    error::{Error, ErrorKind},
    read,
};
use crate::cryptarithm::puzzle::Cryptarithm;

const MAX_FIXES: usize = 3;

/// The puzzles that one small edit at the fault gives, the likeliest first.
pub fn fixes(text: &str, error: Error) -> Vec<Cryptarithm> {
    let offset = |index: u32| {
        text.char_indices().nth(index as usize).map_or(text.len(), |(offset, _)| offset)
    };
    let [start, end] = error.at.map(offset);
    let (before, fault, after) = (&text[..start], &text[start..end], &text[end..]);
    let replaced = |with: &str| [before, with, after].concat();
    let inserted = |sign: &str| [before, sign, fault, after].concat();
    let edits = match error.kind {
        ErrorKind::UnexpectedSign if fault == ">" && before.ends_with('=') => vec![replaced("")],
        ErrorKind::UnexpectedSign if fault == "<" && before.ends_with('=') => {
            vec![[&before[..start - 1], "<=", after].concat()]
        }
        ErrorKind::UnexpectedSign | ErrorKind::UnopenedBracket | ErrorKind::RepeatedClause => {
            vec![replaced("")]
        }
        ErrorKind::UnknownCharacter if !text.contains('=') => vec![replaced("=")],
        ErrorKind::UnknownCharacter if fault != "\\" => {
            ["", "?"].map(|with| text.split(fault).collect::<Vec<_>>().join(with)).to_vec()
        }
        ErrorKind::MissingOperand if !after.trim().is_empty() || before.contains('=') => {
            vec![replaced("")]
        }
        ErrorKind::MissingOperator => {
            let first_word_gone = before.trim_end().trim_end_matches(char::is_alphabetic);
            let is_label =
                before.chars().any(char::is_lowercase) && !fault.chars().any(char::is_lowercase);
            let mut edits =
                vec![inserted("+"), inserted("="), [before.trim_end(), fault, after].concat()];
            if text.contains('=') {
                edits.remove(1);
            }
            if is_label {
                edits.insert(0, [first_word_gone, fault, after].concat());
            } else if fault.chars().any(char::is_lowercase)
                && !before.chars().any(char::is_lowercase)
            {
                edits.insert(0, before.into());
            }
            edits
        }
        ErrorKind::MissingRelation => {
            let sign = fault
                .rfind(['+', '-'])
                .filter(|&sign| fault[..sign].contains(['+', '-', '*', '×']));
            sign.map(|sign| replaced(&[&fault[..sign], "=", &fault[sign + 1..]].concat()))
                .into_iter()
                .collect()
        }
        ErrorKind::UnclosedBracket => {
            let (inside, rest) =
                after.split_at(after.find(['=', '<', '>', ';']).unwrap_or(after.len()));
            vec![[before, fault, inside, ")", rest].concat(), replaced("")]
        }
        ErrorKind::DecimalPoint if keeps_columns(text, fault) => vec![text.split(fault).collect()],
        ErrorKind::DecimalPoint => vec![replaced("×")],
        ErrorKind::MissingRemainder => vec![[before, fault, ", 0", after].concat()],
        // "Or" between two conditions cannot simply go.
        ErrorKind::UnknownClause if fault.len() == 2 && after.contains('=') => Vec::new(),
        ErrorKind::UnknownClause => vec![
            replaced(&respelled(fault)),
            [before, ";", after.trim_start_matches([' ', ':'])].concat(),
        ],
        _ => Vec::new(),
    };
    let mut puzzles = Vec::new();
    for edit in edits {
        puzzles.extend(read(&edit).ok().filter(|puzzle| !puzzles.contains(puzzle)));
    }
    puzzles.truncate(MAX_FIXES);
    puzzles
}

/// Whether a sum has as many decimals in every word, so that it holds without its decimal marks.
fn keeps_columns(text: &str, mark: &str) -> bool {
    let words =
        text.split(['+', '-', '−', '=', '\n']).map(str::trim).filter(|word| !word.is_empty());
    let mut decimals =
        words.map(|word| word.split_once(mark).map(|(_, decimals)| decimals.chars().count()));
    let first = decimals.next().flatten();
    first.is_some() && decimals.all(|count| count == first)
}

/// A phrase with each misspelt word replaced by the word of a keyword that is one slip away.
fn respelled(phrase: &str) -> String {
    let corrected = |typed: &str| {
        let folded: Vec<char> = fold(typed).chars().collect();
        let mut words = spellings().flat_map(|(_, spelling)| spelling.split(' '));
        let is_close = |word: &&str| is_one_slip(&folded, &fold(word).chars().collect::<Vec<_>>());
        let is_wordy = typed.len() > 2 && typed.chars().any(char::is_lowercase);
        String::from(words.find(is_close).filter(|_| is_wordy).unwrap_or(typed))
    };
    phrase.split(' ').map(corrected).collect::<Vec<_>>().join(" ")
}

/// Whether two words differ by at most a letter added, dropped or changed, or two exchanged.
fn is_one_slip(a: &[char], b: &[char]) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[shared..], &b[shared..]);
    let shared = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - shared], &b[..b.len() - shared]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}
