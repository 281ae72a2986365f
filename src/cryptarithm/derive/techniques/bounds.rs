//! Bounds a letter or a carry in a sum: `S + 1 + carry is at most 11, so O is 0 or 1`.

use std::rc::Rc;

use num_integer::Integer;

use crate::cryptarithm::{
    derive::{
        extremes::{self, Extreme, Limits},
        lines,
        sight::Sight,
    },
    proof::{
        Argument, Bounds, Conclusion, Deduction, Equation, Fact, Line, Quantity, Rule, Side, Values,
    },
};

/// A reader cannot hold more unknown terms than this in one bound.
const MOST_TERMS: usize = 12;

pub fn offer(sight: &Sight, line: &Rc<Line>, offers: &mut Vec<Deduction>) {
    let Some(equation) = line.equation().filter(|equation| equation.is_linear()) else { return };
    let limits = extremes::tightest(sight, equation);
    if limits.is_empty() || limits.len() > MOST_TERMS {
        return;
    }
    if let Some(bounds) = extremes::too_far(sight, equation) {
        let rule = if line.column().is_some() { Rule::ColumnFails } else { Rule::Squeeze };
        return offers.push(deduction(sight, rule, line, bounds));
    }
    for &(smaller, margin) in extremes::demands(equation.sense) {
        let reach = Reach { sight, equation, smaller, margin };
        let [greatest, least] = reach.ends(&limits, None);
        let slack = greatest.total - least.total - margin;
        for &Fact { quantity, values } in &limits {
            if equation.coefficient(quantity).abs() * (values.high() - values.low()) > slack {
                let rule = if quantity.is_letter() { Rule::Squeeze } else { Rule::CarryCeiling };
                offers.extend(
                    reach
                        .narrow(quantity, &limits)
                        .map(|bounds| deduction(sight, rule, line, bounds)),
                );
            }
        }
    }
}

/// One side must reach the other.
struct Reach<'a> {
    sight: &'a Sight<'a>,
    equation: &'a Equation,
    smaller: Side,
    margin: i64,
}

impl Reach<'_> {
    fn ends(&self, limits: &[Fact], except: Option<Quantity>) -> [Extreme; 2] {
        self.sight.pace.spend(1);
        [(self.smaller, true), (self.smaller.other(), false)]
            .map(|end| extremes::of_sum(self.sight, self.equation, end, limits, except))
    }

    /// The values with which it can.
    fn allows(&self, target: Quantity, limits: &[Fact]) -> Values {
        let [greatest, least] = self.ends(limits, Some(target));
        let slack = greatest.total - least.total - self.margin;
        match self.equation.coefficient(target) * self.smaller.sign() {
            weight if weight > 0 => Values::at_least(Integer::div_ceil(&-slack, &weight)),
            weight => Values::at_most(Integer::div_floor(&slack, &-weight)),
        }
    }

    fn narrow(&self, target: Quantity, limits: &[Fact]) -> Option<Bounds> {
        let possible = self.sight.possible(target);
        let limits: Limits =
            limits.iter().copied().filter(|limit| limit.quantity != target).collect();
        let kept = Some(self.allows(target, &limits) & possible)
            .filter(|&kept| kept != possible && !kept.is_empty())?;
        let is_high = |quantity| extremes::end_that_matters(self.equation, self.smaller, quantity);
        let limits = extremes::loosen(self.sight, limits, &[], is_high, |limits| {
            self.allows(target, limits) & possible == kept
        });
        let supposed =
            Fact::new(target, self.sight.subject.range(target) - self.allows(target, &limits));
        let mut ends = self.ends(&limits, Some(target));
        let is_on_smaller = is_high(target) == Some(true);
        ends[usize::from(!is_on_smaller)]
            .values
            .push((target.into(), supposed.values.end(is_on_smaller)));
        Some(extremes::bounds(self.smaller, Some(supposed), ends, limits))
    }
}

pub fn deduction(sight: &Sight, rule: Rule, line: &Rc<Line>, bounds: Bounds) -> Deduction {
    let premises = [lines::known_in(sight, line), bounds.limits.clone()].concat();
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
