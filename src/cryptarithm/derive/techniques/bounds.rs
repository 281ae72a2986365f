//! Bounds a letter or a carry in a sum: `S + 1 + carry is at most 11, so O is 0 or 1`.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{
        extremes::{self, Limits},
        lines,
        sight::Sight,
        sum::{Open, Sum},
    },
    proof::{Argument, Bounds, Conclusion, Deduction, Fact, Line, Rule, Side, Values},
};

/// A reader cannot hold more unknown terms than this in one bound.
const MOST_TERMS: usize = 12;

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Deduction>) {
    let Some(equation) = line.equation() else { return };
    let Some(sum) = Sum::new(sight, equation) else { return };
    if sum.open.is_empty() || sum.open.len() > MOST_TERMS {
        return;
    }
    if let Some(bounds) = sum.too_far() {
        let rule = if line.column().is_some() { Rule::ColumnFails } else { Rule::Squeeze };
        return offers.push(deduction(sight, rule, line, bounds));
    }
    let limits = sum.tightest();
    for &(smaller, margin) in extremes::demands(equation.sense) {
        let reach = Reach { sight, sum: &sum, smaller, margin };
        sight.pace.spend(1);
        let slack = sum.slack(smaller, &limits, None) - margin;
        for &target in &sum.open {
            let values = sight.possible(target.quantity);
            if target.weight * (values.high() - values.low()) > slack
                && let Some(bounds) = reach.narrow(target, &limits)
            {
                let is_letter = target.quantity.is_letter();
                let rule = if is_letter { Rule::Squeeze } else { Rule::CarryCeiling };
                offers.push(deduction(sight, rule, line, bounds));
            }
        }
    }
}

/// One side must reach the other.
struct Reach<'a> {
    sight: &'a Sight<'a>,
    sum: &'a Sum<'a>,
    smaller: Side,
    margin: i64,
}

impl Reach<'_> {
    /// The values with which it can.
    fn allows(&self, target: Open, limits: &[Fact]) -> Values {
        self.sight.pace.spend(1);
        let slack = self.sum.slack(self.smaller, limits, Some(target.quantity)) - self.margin;
        match target.side == self.smaller {
            true => Values::at_least(Integer::div_ceil(&-slack, &target.weight)),
            false => Values::at_most(Integer::div_floor(&slack, &target.weight)),
        }
    }

    fn narrow(&self, target: Open, limits: &[Fact]) -> Option<Bounds> {
        let (quantity, is_on_smaller) = (target.quantity, target.side == self.smaller);
        let possible = self.sight.possible(quantity);
        let kept = Some(self.allows(target, limits) & possible)
            .filter(|&kept| kept != possible && !kept.is_empty())?;
        let others: Limits =
            limits.iter().copied().filter(|limit| limit.quantity != quantity).collect();
        let is_high = |quantity| self.sum.is_high(self.smaller, quantity);
        let limits = extremes::loosen(self.sight, others, &[], is_high, |limits| {
            self.allows(target, limits) & possible == kept
        });
        let supposed =
            Fact::new(quantity, self.sight.subject.range(quantity) - self.allows(target, &limits));
        self.sight.pace.spend(1);
        let mut ends = self.sum.ends(self.smaller, &limits, Some(quantity));
        ends[usize::from(!is_on_smaller)]
            .values
            .push((quantity.into(), supposed.values.end(is_on_smaller)));
        Some(extremes::bounds(self.smaller, Some(supposed), ends, limits))
    }
}

pub fn deduction(sight: &Sight, rule: Rule, line: &Rc<Line>, bounds: Bounds) -> Deduction {
    let mut premises = lines::known_in(sight, line);
    premises.extend_from_slice(&bounds.limits);
    let conclusion = conclusion(sight, &bounds);
    Deduction::new(rule, Argument::Bounds(line.clone(), bounds), premises, conclusion)
}

pub fn conclusion(sight: &Sight, bounds: &Bounds) -> Conclusion {
    bounds.supposed.map_or(Conclusion::Contradiction, |Fact { quantity, values }| {
        Conclusion::Facts(vec![Fact::new(quantity, sight.subject.range(quantity) - values)])
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn the_greatest_total_bounds_the_digit_written() {
        assert!(Bench::new("SA+1B=1OC").on_column(1, offer).contains(&"squeeze: O 01".into()));
    }

    #[test]
    fn different_letters_get_different_digits() {
        let bench = Bench::new("D+E=1Y").with("D", &[5, 6, 7]).with("E", &[5, 6, 7]);
        assert!(bench.on_column(0, offer).contains(&"squeeze: Y 0123".into()));
    }
}
