//! Arguments on one equation, which is already known to be rightly quoted.

use super::{
    Checker, Flaw, Verdict,
    columns::{evaluate, quantities_of},
    follows, lists_all, refutes_supposition, require, suppose, value_in,
};
use crate::{
    cryptarithm::proof::{Equation, Fact, Miss, Quantity, Step, Term, Values, Way},
    ordering::sort_by,
};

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
            Way::Reach { supposed, left_is_smaller, values: [left, right] } => {
                let values = suppose(cited, *supposed);
                let left =
                    self.quoted_bound(equation, 1, *left_is_smaller, *supposed, &values, left)?;
                let right =
                    self.quoted_bound(equation, -1, !left_is_smaller, *supposed, &values, right)?;
                let falls_short = if *left_is_smaller {
                    left + equation.constant < right
                } else {
                    left + equation.constant > right
                };
                require(falls_short && equation.modulus.is_none(), Flaw::DoesNotFollow)?;
                refutes_supposition(step, *supposed, cited)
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

    /// The total of one side at the quoted values, which must be a true bound on that side.
    fn quoted_bound(
        &self,
        equation: &Equation,
        sign: i32,
        high: bool,
        supposed: Option<Fact>,
        values: &[Values],
        quoted: &[(Quantity, i32)],
    ) -> Result<i32, Flaw> {
        let on_side = equation.terms.iter().filter(|term| term.coefficient.signum() == sign);
        let side = Equation {
            terms: on_side
                .map(|&term| Term { coefficient: term.coefficient * sign, ..term })
                .collect(),
            ..Equation::default()
        };
        let total = evaluate(&side, &|quantity| {
            quoted
                .iter()
                .find(|(own, _)| *own == quantity)
                .map_or(Values::MOST, |(_, value)| *value)
        });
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
        sort_by(&mut rivals, &|a, b| b.coefficient.cmp(&a.coefficient));
        let mut pool: Vec<i32> =
            rivals.iter().fold(Values::NONE, |pool, term| pool | values[term.quantity]).collect();
        if high {
            pool.reverse();
        }
        let shared = rivals.iter().zip(pool).fold(apart, |sum, (term, digit)| {
            sum + term.coefficient * (digit - values[term.quantity].end(high))
        });
        require(total == apart || total == shared, Flaw::Misquoted).map(|()| total)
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
