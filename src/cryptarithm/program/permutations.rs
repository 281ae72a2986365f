//! The program that tries everything.

use std::collections::BTreeSet;

use super::script::Script;
use crate::text::computer as text;

pub fn write(script: &mut Script) {
    let (puzzle, lang, digits) = (script.puzzle, script.lang, script.digits());
    script.title = text::permutations_title(lang);
    let all = 0..puzzle.unknowns.len();
    let (different, others): (Vec<_>, Vec<_>) =
        all.clone().partition(|&id| puzzle.is_exclusive(id));
    for (group, function, count) in
        [(different, "permutations", ""), (others, "product", "repeat=")]
    {
        let names = script.names.list(group.iter().copied());
        match group.len() {
            0 => {}
            1 => script.open(&format!("for {names} in {digits}")),
            size => {
                script.imports.insert(format!("from itertools import {function}\n"));
                script.open(&format!("for {names} in {function}({digits}, {count}{size})"));
            }
        }
    }
    let leaders: BTreeSet<_> = puzzle.leading_unknowns().into_iter().map(|(_, id)| id).collect();
    if !leaders.is_empty() {
        let zeros: Vec<_> =
            leaders.iter().map(|&id| format!("{} == 0", script.names.unknowns[id])).collect();
        script.comment(text::no_leading_zero(lang));
        script.give_up_if(&zeros.join(" or "));
    }
    let letters = script.names.list(all.clone().filter(|&id| puzzle.is_letter(id)));
    let blanks = script.names.list(all.filter(|&id| !puzzle.is_letter(id)));
    if puzzle.rules.blanks_unlike_letters && !letters.is_empty() && !blanks.is_empty() {
        script.comment(text::blanks_unlike_letters(lang));
        script.give_up_if(&format!("{{{blanks}}} & {{{letters}}}"));
    }
    script.conclude(None);
}
