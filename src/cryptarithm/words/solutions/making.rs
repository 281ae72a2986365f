//! Chooses the notes of the makers of puzzles, which are plain text.

use crate::{
    cryptarithm::generate::{
        additions::Verdicts,
        list::{self, List},
        vocabulary::{Flaw, MAX_LETTERS},
    },
    language::Lang,
    text::making as text,
};

/// A note names no more words than this.
const MOST_NAMED: usize = 50;

pub fn named(mut words: impl Iterator<Item = String>, lang: Lang) -> Option<String> {
    let first = words.by_ref().take(MOST_NAMED).collect::<Vec<_>>().join(", ");
    match words.count() {
        _ if first.is_empty() => None,
        0 => Some(first),
        more => Some(text::and_more(lang, &first, more as u64)),
    }
}

/// Whatever was decided in reading a list.
pub fn reading(list: &List, lang: Lang) -> Vec<String> {
    let header = named(list.header.iter().cloned(), lang);
    let used = list.columns.iter().filter(|column| column.is_used);
    let columns = named(used.clone().map(|column| column.name.clone()), lang);
    let as_in_a_puzzle = |name: &String| format!("{name} ({})", list::joined(name).to_uppercase());
    let joined = named(list.joined.iter().map(as_in_a_puzzle), lang);
    let bare_rows = named(list.bare_rows.iter().map(|row| text::quoted(lang, row)), lang);
    let notes = [
        header.map(|header| text::header_set_aside(lang, &header)),
        columns.map(|names| text::columns_used(lang, used.count() as u64, &names)),
        bare_rows.map(|rows| text::no_word_in(lang, &rows)),
        joined.map(|names| text::made_into_one_word(lang, &names)),
    ];
    notes.into_iter().flatten().collect()
}

/// One note for each reason, with the words that it sets aside.
pub fn unusable(words: &[(String, Flaw)], lang: Lang) -> Vec<String> {
    let note = |flaw: Flaw| {
        let flawed = words.iter().filter(|word| word.1 == flaw).map(|word| word.0.clone());
        Some(text::not_used(lang, &reason(flaw, lang), &named(flawed, lang)?))
    };
    let flaws = [Flaw::NotLetters, Flaw::TooManyLetters, Flaw::TooLong, Flaw::Repeated];
    flaws.into_iter().filter_map(note).collect()
}

fn reason(flaw: Flaw, lang: Lang) -> String {
    match flaw {
        Flaw::NotLetters => text::not_letters(lang).into(),
        Flaw::TooManyLetters => text::too_many_letters(lang).into(),
        Flaw::TooLong => text::too_long(lang, MAX_LETTERS),
        Flaw::Repeated => text::repeated(lang).into(),
    }
}

pub fn unusable_result(word: &str, flaw: Flaw, lang: Lang) -> String {
    text::unusable_result(lang, word, &reason(flaw, lang))
}

/// Why a list gave no puzzle, and what to try.
pub fn nothing_found(verdicts: Verdicts, lang: Lang) -> String {
    match verdicts.impossible + verdicts.ambiguous {
        0 => text::no_candidate(lang).into(),
        _ => text::none_unique(lang, verdicts.impossible, verdicts.ambiguous),
    }
}

/// What came of looking for digits to give.
#[derive(Clone, Copy)]
pub enum Advice {
    NoSolution,
    TooSlow,
    Fewest(usize),
    Enough(usize),
    Easier,
    AlreadyEasy,
    NoneEasier,
}

pub fn advice(advice: Advice, lang: Lang) -> String {
    match advice {
        Advice::NoSolution => text::no_solution(lang).into(),
        Advice::TooSlow => text::too_slow(lang).into(),
        Advice::Fewest(1) => text::one_given(lang).into(),
        Advice::Fewest(givens) => text::fewest_givens(lang, givens),
        Advice::Enough(givens) => text::enough_givens(lang, givens),
        Advice::Easier => text::easier(lang).into(),
        Advice::AlreadyEasy => text::already_easy(lang).into(),
        Advice::NoneEasier => text::none_easier(lang).into(),
    }
}
