//! Arguments on one equation, which is already known to be rightly quoted.

use super::{
    Checker, Flaw, Verdict,
    columns::{evaluate, quantities_of},
    follows, lists_all, require, suppose, value_in,
};
use crate::cryptarithm::proof::{Equation, Fact, Miss, Quantity, Step, Term, Values, Way};

fn is_met(equation: &Equation, at: &dyn Fn(Quantity) -> i32) -> bool {
    let total = evaluate(equation, at);
    total == 0 || equation.modulus.is_some_and(|modulus| total % modulus == 0)
}

impl Checker<'_> {
    /// The equation's quantities, and every row of values that satisfies it.
    pub(super) fn rows(
        &self,
        equation: &Equation,
        cited: &[Values],
    ) -> Result<(Vec<Quantity>, Vec<Vec<i32>>), Flaw> {
        let quantities = quantities_of(equation);
        Ok((quantities.clone(), self.rows_over(equation, &quantities, cited)?))
    }

    fn rows_over(
        &self,
        equation: &Equation,
        quantities: &[Quantity],
        cited: &[Values],
    ) -> Result<Vec<Vec<i32>>, Flaw> {
        require(
            quantities_of(equation).iter().all(|quantity| quantities.contains(quantity)),
            Flaw::Misquoted,
        )?;
        let mut rows = Vec::new();
        self.each_row(quantities, cited, &mut |row| {
            if is_met(equation, &|quantity| value_in(quantities, row, quantity).unwrap_or(0)) {
                rows.push(row.to_vec());
            }
        })?;
        Ok(rows)
    }

    pub(super) fn way(
        &self,
        step: &Step,
        equation: &Equation,
        way: &Way,
        cited: &[Values],
    ) -> Verdict {
        match way {
            Way::Table(table) => {
                lists_all(step, table, &self.rows_over(equation, &table.quantities, cited)?, cited)
            }
            Way::Reach { supposed, left_is_smaller, values } => {
                let at = |side: usize| {
                    move |quantity| {
                        values[side]
                            .iter()
                            .find(|(own, _)| *own == quantity)
                            .map_or(Values::MOST, |(_, value)| *value)
                    }
                };
                let quoted = [0, 1].map(|side| evaluate(&side_of(equation, side), &at(side)));
                let gap = quoted[0] + equation.constant - quoted[1];
                require(
                    equation.modulus.is_none() && if *left_is_smaller { gap < 0 } else { gap > 0 },
                    Flaw::DoesNotFollow,
                )?;
                let bounds = |supposed: Option<Fact>| {
                    [0, 1].map(|side| {
                        self.bounds(
                            equation,
                            side,
                            *left_is_smaller == (side == 0),
                            supposed,
                            cited,
                        )
                    })
                };
                let [left, right] = bounds(*supposed);
                require(left.contains(&quoted[0]) && right.contains(&quoted[1]), Flaw::Misquoted)?;
                follows(step, cited, &|removed| match (supposed, removed) {
                    (None, _) => true,
                    // The argument may be repeated for another letter, if it leaves the same gap.
                    (Some(fact), Some((quantity, value))) => {
                        let [left, right] = bounds(Some(Fact { quantity, ..*fact }));
                        fact.values.contains(value)
                            && left
                                .iter()
                                .any(|left| right.contains(&(left + equation.constant - gap)))
                    }
                    (Some(_), None) => false,
                })
            }
            Way::Remainder(divisor) => follows(step, cited, &|removed| {
                let values =
                    suppose(cited, removed.map(|(quantity, value)| Fact::is(quantity, value)));
                equation.modulus.is_none() && !remainders(equation, *divisor, &values).contains(0)
            }),
            Way::Miss(miss) => self.misses(equation, *miss, cited),
            Way::RuleOut(attempts) => {
                for attempt in attempts {
                    self.misses(
                        equation,
                        attempt.miss,
                        &suppose(cited, Some(Fact::is(attempt.quantity, attempt.value))),
                    )?;
                }
                follows(step, cited, &|removed| {
                    attempts
                        .iter()
                        .any(|attempt| removed == Some((attempt.quantity, attempt.value)))
                })
            }
        }
    }

    /// Requires that nothing fits, and for the reason given.
    fn misses(&self, equation: &Equation, miss: Miss, values: &[Values]) -> Verdict {
        require(self.rows(equation, values)?.1.is_empty(), Flaw::DoesNotFollow)?;
        let others: Vec<Quantity> = quantities_of(equation);
        // Whether the equation can hold with two letters tied, or with one quantity set.
        let can_hold_with = |set: &[Quantity], value: i32| {
            let rest: Vec<Quantity> =
                others.iter().copied().filter(|other| !set.contains(other)).collect();
            let wide: Vec<Values> = (0..values.len())
                .map(|other| {
                    if self.subject.is_carry(other) && values[other].len() > 1 {
                        Values::ALL
                    } else {
                        values[other]
                    }
                })
                .collect();
            let mut can_hold = false;
            let visited = self.each_row(&rest, &wide, &mut |row| {
                can_hold |=
                    is_met(equation, &|quantity| value_in(&rest, row, quantity).unwrap_or(value))
            });
            visited.is_ok() && can_hold
        };
        let is_the_reason = match miss {
            Miss::Same(a, b) => self.must_differ(a, b) && can_hold_with(&[a, b], values[a].low()),
            Miss::Needs(quantity, value) => {
                !values[quantity].contains(value) && can_hold_with(&[quantity], value)
            }
            Miss::NoFit => true,
        };
        require(is_the_reason, Flaw::Misquoted)
    }

    /// Two bounds on a side: with each quantity at its own end, and with the letters kept different.
    fn bounds(
        &self,
        equation: &Equation,
        side: usize,
        high: bool,
        supposed: Option<Fact>,
        cited: &[Values],
    ) -> [i32; 2] {
        let mut values = suppose(cited, supposed);
        for (fact, &(small, large)) in
            supposed.iter().flat_map(|fact| self.orders.iter().map(move |order| (fact, order)))
        {
            let other = if small == fact.quantity { large } else { small };
            let beside = values[other].such_that(&|value| {
                { fact.values }.any(|own| self.are_compatible((fact.quantity, own), (other, value)))
            });
            if [small, large].contains(&fact.quantity) && !beside.is_empty() {
                values[other] = beside;
            }
        }
        let side = side_of(equation, side);
        let apart = evaluate(&side, &|quantity| values[quantity].end(high));

        // Different letters have different digits, so the heaviest can do no better than to share
        // out the end of all their digits.
        let is_multiplied = |letter| {
            equation.terms.iter().any(|term| {
                term.times.is_some() && (term.quantity == letter || term.times == Some(letter))
            })
        };
        let mut rivals: Vec<&Term> = Vec::new();
        for term in side.terms.iter().filter(|term| {
            !self.subject.is_carry(term.quantity) && self.subject.puzzle.is_letter(term.quantity)
        }) {
            let is_rival =
                rivals.iter().all(|rival| self.must_differ(rival.quantity, term.quantity));
            if is_rival
                && !is_multiplied(term.quantity)
                && supposed.is_none_or(|fact| fact.quantity != term.quantity)
            {
                rivals.push(term);
            }
        }
        rivals.sort_by_key(|term| std::cmp::Reverse(term.coefficient));
        let mut pool: Vec<i32> =
            rivals.iter().fold(Values::NONE, |pool, term| pool | values[term.quantity]).collect();
        if high {
            pool.reverse();
        }
        let shared = rivals.iter().zip(pool).fold(apart, |sum, (term, digit)| {
            sum + term.coefficient * (digit - values[term.quantity].end(high))
        });
        [apart, shared]
    }
}

/// The remainders that the equation's total can leave.
fn remainders(equation: &Equation, divisor: i32, values: &[Values]) -> Values {
    equation.terms.iter().fold(
        Values::only(equation.constant.rem_euclid(divisor)),
        |so_far, term| {
            let mut next = Values::NONE;
            for a in values[term.quantity] {
                for b in term.times.map_or(Values::only(1), |times| values[times]) {
                    so_far.for_each(|before| {
                        next = next
                            | Values::only((before + term.coefficient * a * b).rem_euclid(divisor))
                    });
                }
            }
            next
        },
    )
}

/// The terms on the left (0) or on the right (1), all counted as positive.
fn side_of(equation: &Equation, side: usize) -> Equation {
    let terms = equation.terms.iter().filter(|term| usize::from(term.coefficient < 0) == side);
    Equation {
        terms: terms.map(|&term| Term { coefficient: term.coefficient.abs(), ..term }).collect(),
        ..Equation::default()
    }
}
