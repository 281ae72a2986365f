//! The checker's own reading of the columns, and its test of the equations that steps quote.

use super::{Checker, Flaw, Verdict, follows, require};
use crate::cryptarithm::{
    proof::{Column, Equation, Line, Quantity, Source, Step, Subject, Values},
    puzzle::{Entry, Place, Symbol},
};

type Point<'a> = &'a dyn Fn(Quantity) -> i32;

fn digit(place: Place, at: Point) -> i32 {
    match place.symbol {
        Symbol::Unknown(unknown) => at(unknown),
        Symbol::Digit(digit) => digit.into(),
    }
}

fn total(entries: &[Entry], at: Point) -> i32 {
    entries.iter().map(|&(place, by)| digit(place, at) * by.map_or(1, |by| digit(by, at))).sum()
}

pub fn evaluate(equation: &Equation, at: Point) -> i32 {
    equation.terms.iter().fold(equation.constant, |sum, term| {
        sum + term.coefficient * at(term.quantity) * term.times.map_or(1, at)
    })
}

/// Nothing is carried into the units or out of the last column. Between them, a carry is bounded
/// by columns full of the highest digit.
pub fn ranges(subject: &Subject) -> Vec<Values> {
    let (base, top) = (subject.base(), subject.base() - 1);
    let range = |quantity| Values::between(0, if subject.is_carry(quantity) { 0 } else { top });
    let mut ranges: Vec<Values> = (0..subject.quantity_count()).map(range).collect();
    for column in subject
        .columns()
        .into_iter()
        .filter(|column| column.place + 1 < subject.width(column.operation))
    {
        let most = |entries: Vec<Entry>| {
            entries.iter().map(|(_, by)| top * by.map_or(1, |by| digit(by, &|_| top))).sum::<i32>()
        };
        let [left, right] = subject.operation(column.operation).column(column.place).map(most);
        let carry = subject.carry_into(column);
        ranges[carry + 1] = Values::between(
            (ranges[carry].low() - right) / base,
            (ranges[carry].high() + left) / base,
        );
    }
    ranges
}

/// A column with its carries.
pub struct Sum {
    sides: [Vec<Entry>; 2],
    pub carry_in: Quantity,
    base: i32,
}

impl Sum {
    pub fn of(subject: &Subject, column: Column) -> Self {
        let sides = subject.operation(column.operation).column(column.place);
        Self { sides, carry_in: subject.carry_into(column), base: subject.base() }
    }

    pub fn unknowns(&self) -> impl Iterator<Item = Quantity> {
        self.sides
            .iter()
            .flatten()
            .flat_map(|&(place, by)| [Some(place), by])
            .flatten()
            .filter_map(Place::unknown)
    }

    fn quantities(&self) -> Vec<Quantity> {
        self.unknowns().chain([self.carry_in, self.carry_in + 1]).collect()
    }

    /// Whether the column comes out the same whatever this unknown is.
    pub fn cancels(&self, unknown: Quantity) -> bool {
        agree(self.quantities(), &|at| {
            self.excess(at) - self.excess(&|own| if own == unknown { 0 } else { at(own) })
        })
    }

    /// 0 when the column is right.
    pub fn excess(&self, at: Point) -> i32 {
        total(&self.sides[0], at) + at(self.carry_in)
            - total(&self.sides[1], at)
            - self.base * at(self.carry_in + 1)
    }
}

pub fn quantities_of(equation: &Equation) -> Vec<Quantity> {
    distinct(
        equation
            .terms
            .iter()
            .flat_map(|term| [Some(term.quantity), term.times])
            .flatten()
            .collect(),
    )
}

pub fn distinct(all: Vec<Quantity>) -> Vec<Quantity> {
    (0..all.len())
        .filter(|&index| !all[..index].contains(&all[index]))
        .map(|index| all[index])
        .collect()
}

/// Polynomials of degree two are the same if they agree at 0, and wherever one or two 1s are added.
fn agree(quantities: Vec<Quantity>, difference: &dyn Fn(Point) -> i32) -> bool {
    let probes: Vec<Option<Quantity>> =
        distinct(quantities).into_iter().map(Some).chain([None]).collect();
    (0..probes.len()).all(|a| {
        (a..probes.len()).all(|b| {
            difference(&|quantity| {
                i32::from(probes[a] == Some(quantity)) + i32::from(probes[b] == Some(quantity))
            }) == 0
        })
    })
}

impl Checker<'_> {
    /// Requires the line's equation to be its source, with the cited values put in.
    pub(super) fn quotes(&self, line: &Line, cited: &[Values]) -> Verdict {
        let with_cited = |at: Point, quantity: Quantity| {
            cited[quantity].single().unwrap_or_else(|| at(quantity))
        };
        let (sum, stated) = match line.source {
            Source::Column(column) => (Some(Sum::of(self.subject, column)), None),
            Source::Nines { operation } => (
                None,
                Some(
                    self.nines
                        .iter()
                        .find(|(own, _)| *own == operation)
                        .ok_or(Flaw::UnprovedPremise)?
                        .1,
                ),
            ),
        };
        let source = |at: Point| {
            sum.as_ref().map_or(0, |sum| sum.excess(at))
                + stated.map_or(0, |stated| evaluate(stated, at))
        };
        let mut quantities = quantities_of(&line.equation);
        quantities.extend(
            sum.iter().flat_map(Sum::quantities).chain(stated.into_iter().flat_map(quantities_of)),
        );
        // A relation is 0 in every solution, so any multiple of it may be taken away.
        let mut multiple = None;
        if let Some(substitution) = &line.substitution {
            let (other, relation) =
                (Sum::of(self.subject, substitution.column), &substitution.relation);
            let both = [other.quantities(), quantities_of(relation)].concat();
            require(
                agree(both.clone(), &|at| {
                    evaluate(relation, at) - other.excess(&|quantity| with_cited(at, quantity))
                }),
                Flaw::Misquoted,
            )?;
            let slope = |of: &dyn Fn(Point) -> i32| {
                of(&|quantity| i32::from(quantity == substitution.letter)) - of(&|_| 0)
            };
            let copies = slope(&|at| source(&|quantity| with_cited(at, quantity)))
                * slope(&|at| evaluate(relation, at));
            multiple = Some((copies, relation));
            quantities.extend(both);
        }
        let difference = |at: Point| {
            let taken_away =
                multiple.map_or(0, |(copies, relation)| copies * evaluate(relation, at));
            source(&|quantity| with_cited(at, quantity)) - taken_away - evaluate(&line.equation, at)
        };
        require(
            agree(quantities, &difference)
                && line.equation.modulus == stated.and_then(|stated| stated.modulus),
            Flaw::Misquoted,
        )
    }

    pub(super) fn nines(
        &self,
        operation: usize,
        equation: &Equation,
        uses_digit_total: bool,
    ) -> Verdict {
        let (puzzle, nine) = (&self.subject.puzzle, self.subject.base() - 1);
        let sum = self.subject.operation(operation);
        let letters: Vec<Quantity> =
            (0..puzzle.unknowns.len()).filter(|&unknown| puzzle.is_letter(unknown)).collect();
        let uses_every_digit =
            !puzzle.rules.repeats && letters.len() == puzzle.allowed_digits().len();
        require(
            sum.is_sum()
                && self.subject.width(operation) > 0
                && (uses_every_digit || !uses_digit_total),
            Flaw::DoesNotFollow,
        )?;
        let digit_total: i32 = puzzle.allowed_digits().iter().map(i32::from).sum();
        // Both are linear, so they are compared at 0 and at each unknown alone.
        let is_what_is_left = |factor: i32, totals: i32| {
            (0..=puzzle.unknowns.len()).all(|probe| {
                let at = |quantity| i32::from(quantity == probe);
                let [left, right] = [&sum.left, &sum.right].map(|side| {
                    side.iter().flatten().flatten().map(|&place| digit(place, &at)).sum::<i32>()
                });
                let spare = i32::from(letters.contains(&probe)) - digit_total;
                (left - right - totals * spare - factor * evaluate(equation, &at)) % nine == 0
            })
        };
        // The equation may have been halved, where that loses nothing.
        let factors: &[i32] = if nine % 2 == 1 { &[1, -1, 2, -2] } else { &[1, -1] };
        let is_quoted = (0..if uses_digit_total { nine } else { 1 })
            .any(|totals| factors.iter().any(|&factor| is_what_is_left(factor, totals)));
        let is_linear = equation
            .terms
            .iter()
            .all(|term| term.times.is_none() && !self.subject.is_carry(term.quantity));
        require(is_quoted && is_linear && equation.modulus == Some(nine), Flaw::Misquoted)
    }

    pub(super) fn twins(&self, step: &Step, columns: [Column; 2], cited: &[Values]) -> Verdict {
        let [a, b] = columns.map(|column| Sum::of(self.subject, column));
        let adds_the_same = agree([a.quantities(), b.quantities()].concat(), &|at| {
            total(&a.sides[0], at) - total(&b.sides[0], at)
        });
        let ([(x, None)], [(y, None)], true) = (&a.sides[1][..], &b.sides[1][..], adds_the_same)
        else {
            return Err(Flaw::Misquoted);
        };
        let results_differ =
            x.unknown().zip(y.unknown()).is_some_and(|(x, y)| self.must_differ(x, y));
        let clash = |p: i32, q: i32| {
            if (p - q) % a.base == 0 { results_differ } else { x.symbol == y.symbol }
        };
        follows(step, cited, &|removed| match removed {
            Some((carry, value)) if carry == a.carry_in => {
                { cited[b.carry_in] }.all(|other| clash(value, other))
            }
            Some((carry, value)) if carry == b.carry_in => {
                { cited[a.carry_in] }.all(|other| clash(value, other))
            }
            _ => false,
        })
    }
}
