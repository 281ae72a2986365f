//! A case may fail and its stated reason still be wrong. This judges the reasons that compare the number
//! just reached with another: "too small for 17", "does not match 1?8".

use super::{entailment::Premises, numbers::Sum};
use crate::cryptarithm::{
    proof::{Atom, Bound, Formula, Link, Says},
    puzzle::Symbol,
};

/// The number that some claims come to.
fn reached(said: &[&Says], base: i64) -> Option<i64> {
    said.iter().rev().find_map(|says| match says {
        Says::Compare(_, Link::Equal, total) | Says::Bound(Bound { total, .. }) => {
            total.value(base)
        }
        Says::OneOf(_, values) if values.len() == 1 => values[0].value(base, &|_| None),
        _ => says.found().map(|it| it.1),
    })
}

/// Whether that number is below `needed`, above it, unlike it, or ends otherwise, as `link` says.
pub fn falls_short(premises: &Premises, said: &[&Says], link: Link, needed: &Formula) -> bool {
    let base = premises.subject.base();
    let Some(number) = reached(said, base) else { return false };
    let end = |is_high| premises.end(&Sum::of(premises.subject, needed), is_high);
    // A column that only ends in a digit may well be above it, and one that borrows below it.
    let is_needed_by = |is_wanted: fn(Link) -> bool| {
        said.iter().any(
            |it| matches!(it, Says::Compare(_, own, right) if right == needed && is_wanted(*own)),
        )
    };
    let is_exact = is_needed_by(|it| it == Link::Equal);
    let differs = |by: i64| needed.value(base).is_none_or(|it| (it - number) % by != 0);
    match link {
        Link::Less => {
            (is_exact || !is_needed_by(|it| matches!(it, Link::Borrows(_))))
                && end(false).is_none_or(|least| least > number.into())
        }
        Link::Greater => {
            (is_exact || !is_needed_by(|it| matches!(it, Link::Passes(_) | Link::Leaves(_))))
                && end(true).is_none_or(|most| most < number.into())
        }
        Link::Leaves(by) => differs(by),
        Link::Passes(_) => differs(base),
        _ => needed.value(base) != Some(number),
    }
}

/// Whether that number is too long for the word, or has another digit in one of its places.
pub fn does_not_match(premises: &Premises, said: &[&Says], word: &Formula) -> bool {
    let base = premises.subject.base();
    let (Some(number @ 0..), Some(Atom::Word(symbols))) = (reached(said, base), word.lone()) else {
        return false;
    };
    let (mut rest, mut placed) = (number, Vec::new());
    for &symbol in symbols.iter().rev() {
        placed.push((symbol, rest % base));
        rest /= base;
    }
    let is_wrong = |&(symbol, digit): &(Symbol, i64)| match symbol {
        Symbol::Digit(own) => i64::from(own) != digit,
        Symbol::Unknown(own) => {
            premises.values[own].single().is_some_and(|it| it != digit)
                || placed.iter().any(|it| it.0 == symbol && it.1 != digit)
        }
    };
    rest > 0 || placed.iter().any(is_wrong)
}
