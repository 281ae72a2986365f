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

/// For each unknown, whether it is a small letter that always stands alone, away from any blank.
fn possible_names(puzzle: &Cryptarithm) -> Vec<bool> {
    let mut is_name: Vec<_> = (0..puzzle.unknowns.len()).map(|id| puzzle.is_letter(id)).collect();
    for word in &puzzle.words {
        let is_small = matches!(&word.glyphs[..], [only] if only.starts_with(char::is_lowercase));
        for unknown in word.symbols.iter().filter_map(|symbol| symbol.unknown()) {
            is_name[unknown] &= is_small;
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
