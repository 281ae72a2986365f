//! Bounds a leading digit by the size of whole numbers: `9999 + 9999 is under 20000, so M is 1`.

use std::rc::Rc;

use super::bounds::inference;
use crate::cryptarithm::{
    derive::{
        equation::{Line, Sense, Side},
        extremes::{self, Extreme, Limits},
        inference::Inference,
        listing::Bounds,
        sight::Sight,
        teller::Teller,
    },
    proof::{Clash, Fact, Link, Quantity, Rule, Says, Values, Voice},
};

/// More numbers than this would not fit in a sentence.
const MOST_NUMBERS: usize = 8;

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Inference>) {
    let Some(equation) = line.equation().filter(|equation| !equation.is_linear()) else { return };
    if equation.terms.iter().map(|term| term.factors.len()).sum::<usize>() > MOST_NUMBERS {
        return;
    }
    let passed_on = line.column().and_then(|column| sight.subject.carry_out_of(column));
    let limits = extremes::tightest(sight, equation);
    // "Ends in" says nothing of size.
    if limits.is_empty() || passed_on.is_some_and(|carry| sight.known(carry.into()).is_none()) {
        return;
    }
    // The one number that is left is simply worked out.
    let rest = sight.rest(equation);
    if matches!(rest.terms[..], [(_, 1 | -1)])
        && !rest.has_products
        && equation.sense == Sense::Equal
    {
        return;
    }
    if let Some(bounds) = extremes::too_far(sight, equation) {
        return offers.push(inference(sight, Rule::Size, line, bounds, tell));
    }
    for &(smaller, margin) in extremes::demands(equation.sense) {
        let ends = |limits: &[Fact]| {
            sight.pace.spend(1);
            Some(extremes::of_products(sight, equation, smaller, limits))
        };
        let is_high = |quantity| extremes::end_that_matters(equation, smaller, quantity);
        for bounds in squeeze(
            sight,
            (smaller, margin),
            &limits,
            &extremes::leaders(sight, equation, smaller),
            ends,
            is_high,
        ) {
            let rule = if is_overflow(sight, line, &bounds) { Rule::Overflow } else { Rule::Size };
            offers.push(inference(sight, rule, line, bounds, tell));
        }
    }
}

/// For each limited quantity, the longest run of its highest or lowest values with which the
/// smaller side falls short. `ends` gives that side at its greatest, and the other at its least.
pub fn squeeze(
    sight: &Sight,
    (smaller, margin): (Side, i64),
    limits: &Limits,
    leaders: &[Quantity],
    ends: impl Fn(&[Fact]) -> Option<[Extreme; 2]>,
    is_high: impl Fn(Quantity) -> Option<bool>,
) -> Vec<Bounds> {
    let mut found = Vec::new();
    for &Fact { quantity, values } in limits {
        let others: Limits =
            limits.iter().copied().filter(|limit| limit.quantity != quantity).collect();
        let with = |supposed: Values, others: &[Fact]| -> Limits {
            others.iter().copied().chain([Fact::new(quantity, supposed)]).collect()
        };
        let fails = |supposed: Values, others: &[Fact]| {
            ends(&with(supposed, others)).is_some_and(|[greatest, least]| {
                greatest.total < least.total.saturating_add(margin)
            })
        };
        for from_top in [true, false].into_iter().filter(|&top| is_high(quantity) != Some(top)) {
            let (mut left, mut supposed) = (values, None);
            let run_from = |end: i64| {
                sight.subject.range(quantity)
                    & if from_top { Values::at_least(end) } else { Values::at_most(end) }
            };
            while left.len() > 1 {
                let run = run_from(left.end(from_top));
                if !fails(run, &others) {
                    break;
                }
                (left, supposed) = (left - run, Some(run));
            }
            let Some(supposed) = supposed else { continue };
            let others = extremes::loosen(sight, others.clone(), leaders, &is_high, |others| {
                fails(supposed, others)
            });
            // The bound is given as it comes, even past digits that are taken.
            let runs = (0..sight.subject.base()).map(run_from).filter(|&it| supposed.is_within(it));
            let runs = runs.filter(|&it| !it.meets(left) && (it == supposed || fails(it, &others)));
            let supposed = runs.max_by_key(|it| it.len()).unwrap_or(supposed);
            let fact = Fact::new(quantity, supposed);
            found.extend(
                ends(&with(supposed, &others))
                    .map(|ends| extremes::bounds(smaller, Some(fact), ends, others)),
            );
        }
    }
    found
}

/// Whether it bounds the first digit of a total that is longer than all its terms.
fn is_overflow(sight: &Sight, line: &Line, bounds: &Bounds) -> bool {
    let (Line::Operation(index, _), Some(supposed)) = (line, bounds.supposed) else { return false };
    let operation = sight.subject.operation(*index);
    operation.is_sum()
        && bounds.smaller == Side::Left
        && operation.result().is_some_and(|result| {
            let first = result[result.len() - 1].unknown();
            operation.left.iter().all(|term| term[0].len() < result.len())
                && first == supposed.quantity.letter().map(|letter| letter.id())
        })
}

fn tell(teller: &mut Teller, line: &Line, bounds: &Bounds) {
    let is_in_sight = matches!(line, Line::Operation(..))
        && teller.subject.operation_count() == 1
        && teller.subject.operation(0).result().is_some();
    let quoted = teller.quote(line, if is_in_sight { Voice::Unsaid } else { Voice::Quote });
    let quoted = teller.simplify(quoted, true);
    let Some(supposed) = bounds.supposed else { return teller.fall_short(&quoted, bounds) };
    let (base, target) = (teller.base(), supposed.quantity);
    // The side that the supposed digits push too far.
    let is_over = supposed.values.contains(teller.subject.range(target).high());
    let side = if is_over { bounds.smaller.other() } else { bounds.smaller };
    let (own, other) = (quoted.side(side), quoted.side(side.other()));
    let worked = teller.at_end(own, side, bounds);
    let is_by_length =
        teller.is_by_length(worked.value(base).unwrap_or(0), is_over, other).is_some();
    let is_apart = !other.quantities().contains(&target);
    let is_its_first = own.lone().is_some() && own.quantities().first() == Some(&target);
    // "At most 2058" does not rule out a first digit of 2, until 2638 is seen to be larger.
    let first = |number: i64| {
        let length = number.max(1).ilog(base);
        (length, number / base.pow(length))
    };
    let end = teller.at_end(other, side.other(), bounds).value(base);
    let is_close = is_its_first
        && quoted.link == Link::Equal
        && end.map(first) == worked.value(base).map(first);
    if is_its_first && (is_apart || is_over) && !is_close {
        teller.bound_part(other, side.other(), bounds, Voice::Plain);
        teller.cite_limits(&own.quantities(), !is_over, bounds, true);
        // That a word has all its digits goes without saying.
        if is_over && !teller.subject.puzzle.domains()[target.index()].contains(0) {
            teller.no_leading_zero(Voice::Unsaid);
        }
    } else if own.0.len() > 1 && own.quantities().len() > 1 && !is_close {
        // Among several letters, the one that is being tried has to be named.
        teller.trial(vec![Says::Among(supposed)], Voice::Plain, |inside| {
            inside.fall_short(&quoted, bounds)
        });
    } else if (is_by_length || is_apart) && quoted.link != Link::Less && !is_close {
        // The digits that a word shows, as `61cd` does, tell its size.
        let is_free = bounds.limits.iter().all(|it| !other.quantities().contains(&it.quantity));
        let shows_it = is_by_length || is_free && other.lone().is_some();
        if !shows_it && !teller.is_plain(other, side.other(), bounds) {
            teller.bound_part(other, side.other(), bounds, Voice::Plain);
        }
        teller.beyond(worked, is_over, other);
        teller.cite_limits(&own.quantities(), !is_over, bounds, true);
    } else {
        teller.trial(vec![Says::Among(supposed)], Voice::Plain, |inside| {
            inside.bound_part(own, side, bounds, Voice::Plain);
            inside.bound_part(other, side.other(), bounds, Voice::But);
            inside.clash(Clash::Evident);
        });
    }
    teller.conclude();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn a_longer_total_starts_small() {
        assert!(
            Bench::new("AB+CD+EF=GHI").on_whole(offer).contains(&"overflow-digit: G 012".into())
        );
    }

    #[test]
    fn a_product_that_keeps_its_length_starts_small() {
        assert!(Bench::new("AB*AB=CDE").on_whole(offer).contains(&"size: A 0123".into()));
        assert_eq!(Bench::new("AB+CD=EFGH").on_whole(offer), ["size: impossible"]);
    }
}
