//! The largest and the smallest that a column can be: ceilings on carries, and squeezes.

use super::line::Study;
use crate::cryptarithm::proof::{Fact, Quantity, Values, Way};

pub fn offer(study: &mut Study) {
    if study.equation.modulus.is_some() {
        return;
    }
    let quantities = study.equation.quantities();
    let effort = 1 + quantities.len() as u32 / 2;
    for left_is_smaller in [true, false] {
        if falls_short(study, left_is_smaller, None) {
            return state(study, 1, left_is_smaller, None, effort);
        }
    }
    for (quantity, from_below) in
        quantities.into_iter().flat_map(|quantity| [(quantity, true), (quantity, false)])
    {
        let values = study.state.values[quantity];
        let end = values.end(!from_below);
        if study.fits.is_some_and(|fits| fits.support(quantity).contains(end)) {
            continue;
        }
        let is_on_left =
            study.equation.coefficient(quantity) > 0 || study.equation.is_in_product(quantity);
        let left_is_smaller = is_on_left == from_below;
        let range = study.board.ranges[quantity];
        let up_to = |limit| {
            let values = if from_below {
                Values::between(range.low(), limit)
            } else {
                Values::between(limit, range.high())
            };
            Fact { quantity, values }
        };
        let (mut limit, mut refuted) = (end, None);
        while range.contains(limit) && falls_short(study, left_is_smaller, Some(up_to(limit))) {
            refuted = Some(up_to(limit));
            limit += if from_below { 1 } else { -1 };
        }
        if refuted.is_some_and(|refuted| refuted.values != range) {
            state(
                study,
                16 * quantity as u32 + 2 + u32::from(from_below),
                left_is_smaller,
                refuted,
                effort,
            );
        }
    }
}

fn state(study: &mut Study, key: u32, left_is_smaller: bool, supposed: Option<Fact>, effort: u32) {
    let mut values = [Vec::new(), Vec::new()];
    let gap = shortfall(study, left_is_smaller, supposed, Some(&mut values));
    let left_of =
        |fact: Fact| Fact { values: study.board.ranges[fact.quantity] - fact.values, ..fact };
    let mut findings: Vec<Fact> = supposed.map(left_of).into_iter().collect();
    // The same figures may rule the same digits out for the other term of the column.
    let is_letter = |quantity| {
        !study.board.subject.is_carry(quantity) && !study.equation.is_in_product(quantity)
    };
    let twin = supposed.filter(|fact| is_letter(fact.quantity)).and_then(|fact| {
        let mut terms = study
            .equation
            .terms
            .iter()
            .filter(|term| term.quantity != fact.quantity && is_letter(term.quantity));
        let twin = Fact {
            quantity: terms
                .find(|term| term.coefficient == study.equation.coefficient(fact.quantity))?
                .quantity,
            ..fact
        };
        (shortfall(study, left_is_smaller, Some(twin), None) == gap
            && study.state.values[twin.quantity].meets(twin.values))
        .then(|| left_of(twin))
    });
    let way = Way::Reach { supposed, left_is_smaller, values };
    study.offer(key, way.clone(), findings.clone(), effort);
    if let Some(twin) = twin {
        findings.push(twin);
        study.offer(key + 9, way, findings, effort + 1);
    }
}

fn falls_short(study: &Study, left_is_smaller: bool, supposed: Option<Fact>) -> bool {
    shortfall(study, left_is_smaller, supposed, None) > 0
}

/// By how much the smaller side, at its greatest, stays below the other at its least.
fn shortfall(
    study: &Study,
    left_is_smaller: bool,
    supposed: Option<Fact>,
    quoted: Option<&mut [Vec<(Quantity, i32)>; 2]>,
) -> i32 {
    let [left, right] = quoted.map_or([None, None], |sides| sides.each_mut().map(Some));
    let difference = study.equation.constant + extreme(study, 1, left_is_smaller, supposed, left)
        - extreme(study, -1, !left_is_smaller, supposed, right);
    if left_is_smaller { -difference } else { difference }
}

/// Letters are pooled in an equation of up to this many terms: ten letters and two carries.
const MOST_POOLED: usize = 12;

/// The greatest or least total of the terms of one sign. Each letter is at its own end, or the
/// letters share out the end of their pooled digits, whichever says more.
fn extreme(
    study: &Study,
    sign: i32,
    high: bool,
    supposed: Option<Fact>,
    quoted: Option<&mut Vec<(Quantity, i32)>>,
) -> i32 {
    let values_of = |quantity: Quantity| match supposed {
        Some(fact) if fact.quantity == quantity => fact.values,
        Some(fact) if study.state.ordered != 0 => beside(study, quantity, fact),
        _ => study.state.values[quantity],
    };
    let own_end = |quantity: Quantity| values_of(quantity).end(high);
    let terms = || study.equation.terms.iter().filter(|term| term.coefficient * sign > 0);
    let mut total = 0;
    // The heaviest letter comes first, and takes the most extreme digit.
    let (mut pooled, mut count, mut pool) = ([(0, 0); MOST_POOLED], 0, Values::NONE);
    for term in terms() {
        let (weight, quantity) = (term.coefficient * sign, term.quantity);
        total += weight * own_end(quantity) * term.times.map_or(1, own_end);
        let subject = study.board.subject;
        let is_rival = !subject.is_carry(quantity)
            && subject.puzzle.is_letter(quantity)
            && !subject.puzzle.rules.repeats;
        if is_rival
            && study.equation.terms.len() <= MOST_POOLED
            && supposed.is_none_or(|fact| fact.quantity != quantity)
            && !study.equation.is_in_product(quantity)
        {
            let slot =
                pooled[..count].iter().take_while(|&&(heavier, _)| heavier >= weight).count();
            pooled.copy_within(slot..count, slot + 1);
            pooled[slot] = (weight, quantity);
            count += 1;
            pool = pool | values_of(quantity);
        }
    }
    let (mut shares, mut shared_total) = ([0; MOST_POOLED], total);
    let pooled = &pooled[..if pool.len() as usize >= count { count } else { 0 }];
    for (share, &(weight, quantity)) in shares.iter_mut().zip(pooled) {
        *share = pool.end(high);
        pool = pool - Values::only(*share);
        shared_total += weight * (*share - own_end(quantity));
    }
    let is_shared = if high { shared_total <= total } else { shared_total >= total };
    if let Some(quoted) = quoted {
        for quantity in terms().flat_map(|term| [Some(term.quantity), term.times]).flatten() {
            let share =
                pooled.iter().position(|&(_, letter)| letter == quantity).filter(|_| is_shared);
            if quoted.iter().all(|&(listed, _)| listed != quantity) {
                quoted.push((quantity, share.map_or(own_end(quantity), |slot| shares[slot])));
            }
        }
    }
    if is_shared { shared_total } else { total }
}

/// What a letter may be beside a supposed one, when they are taken in order. An order that would
/// leave it nothing is not used: the bound holds without it.
fn beside(study: &Study, letter: Quantity, supposed: Fact) -> Values {
    let all = study.state.values[letter];
    let mut values = all;
    study.board.each_order(study.state.ordered, &mut |small, large| {
        if (small, large) == (letter, supposed.quantity) {
            values = values & Values::between(0, supposed.values.high() - 1);
        } else if (small, large) == (supposed.quantity, letter) {
            values = values & Values::between(supposed.values.low() + 1, Values::MOST);
        }
    });
    if values.is_empty() { all } else { values }
}
