//! Looks words up in the tables of phrases.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    phrases::{NUMBERS, PHRASES},
    sense::Sense,
};
use crate::cryptarithm::notation::{
    letters,
    tokens::{Holds, Kind, Token},
};

/// In words.
const LONGEST_PHRASE: usize = 6;

static SENSES: LazyLock<HashMap<String, Sense>> = LazyLock::new(|| {
    let listed = PHRASES.iter().flat_map(|&(sense, english, french)| {
        english.split(", ").chain(french.split(", ")).map(move |phrase| (phrase, sense))
    });
    let numbers =
        NUMBERS.iter().flat_map(|names| names.split(' ')).map(|name| (name, Sense::Count));
    let keyed = |(phrase, sense): (&str, Sense)| {
        (phrase.split(' ').map(key).collect::<Vec<_>>().join(" "), sense)
    };
    listed.chain(numbers).filter(|(phrase, _)| !phrase.is_empty()).map(keyed).collect()
});

/// Accents are often left out, so they only count where they must: `à` and `a`, `où` and `ou`.
fn key(word: &str) -> String {
    letters::key(word, matches!(word, "à" | "À" | "où" | "Où" | "OÙ"))
}

/// The longest phrase that some words start with, and how many of them it takes.
pub fn phrase_at(tokens: &[Token]) -> Option<(Sense, usize)> {
    let words = tokens.iter().take(LONGEST_PHRASE).take_while(|token| token.kind == Kind::Word);
    let keys: Vec<String> = words.map(|word| key(&word.text())).collect();
    let phrase = (1..=keys.len())
        .rev()
        .find_map(|length| Some((*SENSES.get(&keys[..length].join(" "))?, length)));
    phrase.or_else(|| {
        let mut stems =
            ["S", "E", "ES"].iter().filter_map(|ending| keys.first()?.strip_suffix(ending));
        stems.find_map(|stem| SENSES.get(stem).filter(|_| stem.len() > 2)).map(|sense| (*sense, 1))
    })
}

pub fn sense(token: &Token) -> Option<Sense> {
    phrase_at(std::slice::from_ref(token)).map(|(sense, _)| sense)
}

/// The value of "seven", "sept" or "nul".
pub fn spelled_number(token: &Token) -> Option<usize> {
    if token.is_one_of("ZEROS ZEROES NUL NULS NULLE NULLES NOUGHT") {
        return Some(0);
    }
    let word = token.folded();
    NUMBERS.iter().find_map(|names| names.split(' ').position(|name| key(name) == word))
}

/// A word of two letters or more that the tables list, other than the name of a number.
pub fn is_known(token: &Token) -> bool {
    token.places.len() > 1 && sense(token).is_some_and(|sense| sense != Sense::Count)
}

/// A word of two letters or more, some of them small, and nothing else.
pub fn is_wordy(token: &Token) -> bool {
    token.kind == Kind::Word
        && token.places.len() > 1
        && token.has_small_letter()
        && token.places.iter().all(|place| place.holds == Holds::Letter)
        // The x of `ABxC` multiplies.
        && token.places.iter().any(|place| place.is_small() && (place.glyph != "x" || token.places.len() == 2 && is_known(token)))
}

/// As `Find` and `Mathias` are.
pub fn is_capitalised(token: &Token) -> bool {
    is_wordy(token)
        && !token.places[0].is_small()
        && token.places[1..].iter().all(|place| place.is_small())
}

/// Whether a word is surely part of a sentence, unless a sign holds it.
pub fn is_spoken(token: &Token) -> bool {
    is_wordy(token) && (is_known(token) || is_capitalised(token))
}

/// Whether a word is one slip away from one that states a rule, as `zreo` is.
pub fn is_misspelt_rule(token: &Token) -> bool {
    const RULES: &str =
        "ZERO CARRY RETENUE DIFFERENT DISTINCT IMPAIR MULTIPLE DIVISIBLE PREMIER REPEATS LEADING";
    let typed: Vec<char> = token.folded().chars().collect();
    !is_capitalised(token)
        && RULES.split(' ').any(|rule| is_one_slip(&typed, &rule.chars().collect::<Vec<_>>()))
}

/// Whether two words differ by at most a letter added, dropped or changed, or two exchanged.
pub fn is_one_slip(a: &[char], b: &[char]) -> bool {
    let shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[shared..], &b[shared..]);
    let shared = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[..a.len() - shared], &b[..b.len() - shared]) {
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_phrase_has_two_senses_or_is_too_long_to_be_found() {
        let mut faults = Vec::new();
        for (sense, english, french) in PHRASES {
            for phrase in
                english.split(", ").chain(french.split(", ")).filter(|phrase| !phrase.is_empty())
            {
                let found = phrase_at(&Token::written(phrase, [0, 1]));
                if found != Some((*sense, phrase.split(' ').count())) {
                    faults.push((phrase, found));
                }
            }
        }
        assert_eq!(faults, []);
    }
}
