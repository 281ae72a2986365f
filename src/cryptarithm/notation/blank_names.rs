//! The reasoning calls blanks a, b, c…, and a condition may too: `4?7+?8?=1?23; b=7`.

use crate::cryptarithm::puzzle::{Cryptarithm, Symbol, Unknown, UnknownId};

/// Turns the small letters that only name blanks into those blanks.
pub fn resolve(puzzle: &mut Cryptarithm) {
    if !puzzle.unknowns.contains(&Unknown::Blank) {
        return;
    }
    let is_name = possible_names(puzzle);
    let kept: Vec<UnknownId> = (0..is_name.len()).filter(|&unknown| !is_name[unknown]).collect();
    if kept.len() == is_name.len() {
        return;
    }
    let unknowns = kept.iter().map(|&unknown| puzzle.unknowns[unknown].clone()).collect();
    let mut named = Cryptarithm { unknowns, ..puzzle.clone() };
    let names = named.names();
    let new_id = |unknown: UnknownId| match &puzzle.unknowns[unknown] {
        Unknown::Letter { key } if is_name[unknown] => {
            names.iter().position(|name| name.eq_ignore_ascii_case(key))
        }
        _ => kept.binary_search(&unknown).ok(),
    };
    let Some(new_ids) = (0..is_name.len()).map(new_id).collect::<Option<Vec<_>>>() else { return };
    for symbol in named.words.iter_mut().flat_map(|word| &mut word.symbols) {
        if let Symbol::Unknown(unknown) = symbol {
            *unknown = new_ids[*unknown];
        }
    }
    *puzzle = named;
}

/// Turns each blank into a letter of its name, so that they all differ.
pub fn make_letters(puzzle: &mut Cryptarithm) {
    let names = puzzle.names();
    for word in &mut puzzle.words {
        for (symbol, glyph) in word.symbols.iter().zip(&mut word.glyphs) {
            if let Some(blank) =
                symbol.unknown().filter(|&id| puzzle.unknowns[id] == Unknown::Blank)
            {
                *glyph = names[blank].clone().into();
            }
        }
    }
    for (unknown, name) in puzzle.unknowns.iter_mut().zip(names) {
        if *unknown == Unknown::Blank {
            *unknown = Unknown::Letter { key: name.to_uppercase() };
        }
    }
}

/// For each unknown, whether it is always a small letter, in no calculation of words or blanks.
fn possible_names(puzzle: &Cryptarithm) -> Vec<bool> {
    let mut is_name: Vec<_> = (0..puzzle.unknowns.len()).map(|id| puzzle.is_letter(id)).collect();
    let calculated = puzzle.calculation_words();
    for (index, word) in puzzle.words.iter().enumerate() {
        let is_a_term = word.symbols.len() > 1 && calculated.contains(&index)
            || word.glyphs.contains(&"?".into());
        for (symbol, glyph) in word.symbols.iter().zip(&word.glyphs) {
            if let Some(unknown) = symbol.unknown() {
                is_name[unknown] &= !is_a_term && glyph.starts_with(char::is_lowercase);
            }
        }
    }
    for relation in 0..puzzle.relations.len() {
        let unknowns: Vec<_> = puzzle.unknowns_in(&puzzle.words_of_relation(relation)).collect();
        if unknowns.iter().any(|&unknown| !puzzle.is_letter(unknown)) {
            unknowns.iter().for_each(|&unknown| is_name[unknown] = false);
        }
    }
    is_name
}
