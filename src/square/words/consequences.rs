//! The second sentence of a step: what its rule gives.

use super::{
    calculation::{Term, chain},
    working::{Detail, Working},
};
use crate::{
    markup::unmarked,
    square::{
        proof::Rule,
        puzzle::{Law, Number, Slot, Value},
    },
    text::square_steps as text,
};

pub fn find(working: &Working, slot: Slot, value: &Value) -> String {
    let (wording, lang, rule) = (working.wording, working.wording.lang, &working.relation.rule);
    let (result, calculation) = (wording.show(value), working.calculation(slot));
    let result = match working.detail == Detail::Result || unmarked(&calculation) == result {
        true => format!("*{result}*"),
        false => format!("`{calculation} =` *{result}*"),
    };
    let is_named = *rule == Rule::Centre && slot == wording.square.sum_slot();
    if is_named || matches!(rule, Rule::General(_)) {
        text::that_makes(lang, &result)
    } else {
        text::so_it_is(lang, &wording.slot(slot), &result)
    }
}

pub fn equate(working: &Working, letter: usize, value: &Value) -> String {
    let (wording, lang) = (working.wording, working.wording.lang);
    let solved = wording.equals(&wording.square.names()[letter], value);
    let [left, right] = working.sides();
    let (long, short) = (working.equation(), format!("{} = {}", left.total, right.total));
    if matches!(working.relation.rule, Rule::General(_)) {
        matched(working, &left.total, &right.total, &solved)
    } else if working.detail == Detail::Result || short == solved {
        text::this_gives(lang, &solved)
    } else if unmarked(&long) == short || working.detail == Detail::Subtotals {
        text::equation_gives(lang, &short, &solved)
    } else {
        text::reduced_equation_gives(lang, &long, &short, &solved)
    }
}

/// The end of a step that matches a given with its general form.
fn matched(working: &Working, given: &str, form: &str, solved: &str) -> String {
    let (wording, lang, before) = (working.wording, working.wording.lang, &working.board.letters);
    let mut after = working.board.clone();
    after.apply(&working.step.claim);
    let (names, after) = (wording.square.names(), after.letters.values);
    let is_news = |&letter: &usize| {
        !before.is_free(letter)
            && before.values[letter].number().is_none()
            && after[letter].number().is_some()
    };
    let found = |letter: usize| format!("*{}*", wording.equals(&names[letter], &after[letter]));
    let others: Vec<String> = (0..names.len()).filter(is_news).map(found).collect();
    let is_simplified = form != wording.show(&working.relation.constant);
    let sentences = [
        is_simplified.then(|| text::known_to_be(lang, form)),
        Some(text::must_be(lang, given, solved)),
        (!others.is_empty()).then(|| text::then(lang, &others)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub fn clash(working: &Working) -> String {
    let (lang, [left, right]) = (working.wording.lang, working.sides());
    match working.relation.rule {
        Rule::General(_) => text::form_differs(lang, &right.total, &left.total),
        Rule::Line(_) | Rule::Combination(_) => text::but_we_get(lang, &working.worked(&left)),
        Rule::Total => text::but_rows_make(lang, &working.worked(&left)),
        Rule::Centre | Rule::Opposite(_) | Rule::Corner(_) | Rule::Crossing(..) => {
            text::sides_differ(lang, &working.worked(&left), &working.worked(&right))
        }
    }
}

/// `□² = 36`
fn power(working: &Working, slot: Slot) -> String {
    let power = chain(Law::Product, &[Term::new(working.relation.weight(slot).abs(), "□")]);
    working.wording.equals(&power, &working.lacking(slot))
}

pub fn no_root(working: &Working, slot: Slot) -> String {
    let (lang, name) = (working.wording.lang, working.wording.slot(slot));
    let is_even = working.relation.weight(slot) % 2 == 0;
    match is_even && working.lacking(slot).constant.is_negative() {
        true => text::negative_even_power(lang, &name, &power(working, slot)),
        false => text::irrational_root(lang, &name, &power(working, slot)),
    }
}

pub fn signs(working: &Working, slot: Slot) -> String {
    let (lang, name) = (working.wording.lang, working.wording.slot(slot));
    match working.detail {
        Detail::Result => text::either_sign(lang, &name, &power(working, slot)),
        _ => text::two_roots(lang, &name, &power(working, slot), &case_values(working)),
    }
}

pub fn pairs(working: &Working, slot: Slot) -> String {
    let (wording, lang) = (working.wording, working.wording.lang);
    let needs = text::two_cells_need(
        lang,
        wording.square.law.into(),
        &wording.show(&working.lacking(slot)),
    );
    let outcome = match (working.step.cases.len(), working.detail) {
        (0, _) => text::no_pair(lang).into(),
        (count @ 2.., Detail::Result) => text::pairs_leave_some(lang, &wording.slot(slot), count),
        _ => text::pairs_leave(lang, &wording.slot(slot), &case_values(working)),
    };
    format!("{needs} {outcome}")
}

fn case_values(working: &Working) -> Vec<String> {
    let show = |case: &(Number, _)| format!("`{}`", working.wording.square.style.number(&case.0));
    working.step.cases.iter().map(show).collect()
}
