//! The other ways to read a text, where a symbol may be arithmetic, or else prose or markup.

use super::{
    Writer,
    error::Error,
    letters::{is_letter, is_shape},
    parser, pasted, prose,
    signs::Meanings,
    source::{self, Typed, contains, run_length, starts_with, trimmed},
    tokens::{Kind, tokens},
};
use crate::{cryptarithm::puzzle::Cryptarithm, language::Lang};

/// A set of departures from the literal reading.
type Doubts = u8;

/// `**…**` and `__…__` are bold type.
const EMPHASIS: Doubts = 1;
/// `Solve:` is a label.
const LABEL: Doubts = 1 << 1;
/// A closing `?` or `!` is punctuation.
const EXCLAMATION: Doubts = 1 << 2;
/// A later `A+B=?` is the question, and `base=8` the base.
const LOOSE_EQUALS: Doubts = 1 << 3;
/// A star between digits has its other meaning.
const STARS: Doubts = 1 << 4;
/// An `x` among digits multiplies.
const SMALL_X: Doubts = 1 << 5;

/// A reading that only leaves punctuation out stands in for a literal one that fails.
const HARMLESS: Doubts = EMPHASIS | LABEL | EXCLAMATION;

pub fn first(text: &[Typed]) -> Result<Cryptarithm, Error> {
    read(text, 0).or_else(|error| {
        subsets(doubts(text) & HARMLESS).find_map(|doubts| read(text, doubts).ok()).ok_or(error)
    })
}

/// The puzzles other than `first` that a text may mean.
pub fn other_readings(text: &str, first: &Cryptarithm) -> Vec<Cryptarithm> {
    let mut others = Vec::new();
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphabetic() || b"+-= ".contains(&byte));
    if is_plain || super::plain::is_plain(text) {
        return others;
    }
    let text = source::characters(text).unwrap_or_default();
    for doubts in subsets(doubts(&text)) {
        others.extend(
            read(&text, doubts).ok().filter(|other| other != first && !others.contains(other)),
        );
    }
    others
}

/// Whether bold type or a word such as "Solve" makes the literal reading doubtful, even if it has
/// a solution.
pub fn looks_like_prose(text: &str) -> bool {
    let typed = source::characters(text).unwrap_or_default();
    let is_bold = doubts(&typed) & EMPHASIS != 0 && (text.contains("**") || text.contains("__"));
    let label = tokens(&typed[..label_length(&typed)]);
    is_bold || label.iter().any(|word| word.places.len() > 3 && prose::is_known_word(word))
}

/// The subsets that are not empty.
fn subsets(doubts: Doubts) -> impl Iterator<Item = Doubts> {
    (1..=doubts).filter(move |subset| subset & !doubts == 0)
}

fn read(text: &[Typed], doubts: Doubts) -> Result<Cryptarithm, Error> {
    let text = without(text, doubts);
    let statements =
        prose::statements(&tokens(&pasted::flatten(&text)?), doubts & LOOSE_EQUALS != 0)?;
    let mut meanings = Meanings::of(&statements.relations);
    meanings.stars_are_blanks ^= doubts & STARS != 0;
    meanings.small_x_multiplies |= doubts & SMALL_X != 0;
    parser::parse(statements, meanings)
}

fn doubts(text: &[Typed]) -> Doubts {
    let without_emphasis = without(text, EMPHASIS);
    let mut doubts = if without_emphasis.len() < text.len() { EMPHASIS } else { 0 };
    for doubt in [LABEL, EXCLAMATION] {
        if without(&without_emphasis, doubt).len() < without_emphasis.len() {
            doubts |= doubt;
        }
    }
    let letters = || text.iter().filter(|typed| is_letter(typed.symbol));
    let is_inner = |symbol: char| {
        text.windows(3).any(|three| {
            three[1].symbol == symbol
                && three[0].symbol.is_alphanumeric()
                && three[2].symbol.is_alphanumeric()
        })
    };
    let has_blank_star = || Meanings::of(&[tokens(text)]).stars_are_blanks;
    for (doubt, applies) in [
        (
            LOOSE_EQUALS,
            (0..text.len()).any(|index| {
                ["=?", "= ?", "base=", "base ="]
                    .iter()
                    .any(|mark| starts_with(&text[index..], mark))
            }),
        ),
        (
            STARS,
            is_inner('*')
                && doubts & EMPHASIS == 0
                && (letters().next().is_none() || has_blank_star()),
        ),
        (SMALL_X, is_inner('x') && letters().all(|typed| typed.symbol == 'x')),
    ] {
        doubts |= if applies { doubt } else { 0 };
    }
    doubts
}

/// The text without what may be markup or punctuation.
fn without(text: &[Typed], doubts: Doubts) -> Vec<Typed> {
    let mut text = text.to_vec();
    if doubts & EMPHASIS != 0 {
        drop_emphasis(&mut text, '*');
        drop_emphasis(&mut text, '_');
    }
    if doubts & LABEL != 0 {
        text.drain(..label_length(&text));
    }
    if doubts & EXCLAMATION != 0 {
        drop_exclamation(&mut text, '?');
        drop_exclamation(&mut text, '!');
    }
    text
}

/// Marks of emphasis come in equal pairs, around text that has letters in it.
fn drop_emphasis(text: &mut Vec<Typed>, mark: char) {
    let (mut kept, mut rest, mut open) = (Vec::new(), &text[..], 0);
    let mut has_letter = false;
    while let Some(&first) = rest.first() {
        let length = run_length(rest, &|symbol| symbol == mark);
        let is_edge =
            |typed: Option<&Typed>| typed.is_none_or(|typed| !typed.symbol.is_alphanumeric());
        let (before, after) = (kept.last(), rest.get(length));
        match length {
            1..=3 if open == 0 && is_edge(before) && !is_edge(after) => {
                (open, has_letter) = (length, false)
            }
            1..=3 if open == length && is_edge(after) && has_letter => open = 0,
            _ => kept.extend(&rest[..length.max(1)]),
        }
        has_letter |= is_letter(first.symbol);
        rest = &rest[length.max(1)..];
    }
    if open == 0 {
        *text = kept;
    }
}

/// The length of a first word and its colon, when they look like a label.
fn label_length(text: &[Typed]) -> usize {
    let Some(colon) = source::position(text, ':') else { return 0 };
    let [word] = &tokens(trimmed(&text[..colon]))[..] else { return 0 };
    let is_capitalised = word.has_small_letter() && !word.places[0].is_small();
    let is_spaced_as_prose = text[colon - 1].symbol != ' ' && starts_with(&text[colon + 1..], " ");
    let is_label =
        word.places.len() > 1 && prose::is_known_word(word) || is_capitalised || is_spaced_as_prose;
    if word.kind == Kind::Word && is_label { colon + 1 } else { 0 }
}

/// Drops the first run of a mark if it follows a word, ends a relation and is the only one there.
fn drop_exclamation(text: &mut Vec<Typed>, mark: char) {
    let Some(start) = source::position(text, mark) else { return };
    let end = start + run_length(&text[start..], &|symbol| "?!".contains(symbol));
    let (before, after) = (trimmed(&text[..start]), &text[end..]);
    let rest_of_line = &after[..run_length(after, &|symbol| symbol != '\n' && symbol != ';')];
    let next = trimmed(rest_of_line).first().map(|typed| typed.symbol);
    let starts_sentence =
        starts_with(after, " ") && next.is_some_and(char::is_alphabetic) && contains(before, "=");
    let ends_text = run_length(rest_of_line, &|symbol| " \".)*_`$".contains(symbol))
        == rest_of_line.len()
        && (contains(before, "=") || trimmed(after).len() <= rest_of_line.len());
    if before.last().is_some_and(|last| {
        last.symbol.is_alphanumeric() || is_shape(last.symbol) || last.symbol == '"'
    }) && (ends_text || starts_sentence)
    {
        text[start].symbol = if starts_sentence { ';' } else { ' ' };
        text.drain(start + usize::from(starts_sentence)..end);
    }
}

/// A puzzle written so that it has no second reading.
pub fn unmistakable(puzzle: &Cryptarithm, lang: Lang) -> String {
    let text = Writer::typeset(puzzle).text(lang);
    if other_readings(&text, puzzle).is_empty() {
        return text;
    }
    let blank = if text.chars().any(is_shape) { "[]" } else { "□" };
    let mut written = String::new();
    for symbol in text.chars() {
        match symbol {
            '?' => written.push_str(blank),
            'x' if written.ends_with(|last: char| last.is_ascii_digit()) => written.push('X'),
            // A factorial after a bracket is no exclamation mark.
            '!' if !written.ends_with(')') => {
                let word = written.trim_end_matches(|last: char| !" (^−".contains(last));
                written.insert(word.len(), '(');
                written.push_str(")!");
            }
            '=' if written.ends_with("; base ") => {
                written.truncate(written.len() - "base ".len());
                written.push_str("BASE =");
            }
            _ => written.push(symbol),
        }
    }
    written
}
