//! Accepts or rejects a proof.
//!
//! The checker shares nothing with the deriver. It reads the columns off the puzzle for itself,
//! judges each step from the premises that it cites and from nothing else, recomputes the numbers
//! that the step quotes, and requires cases to be exhaustive.

mod columns;
mod counting;
mod endings;
mod lines;
mod routine;
#[cfg(test)]
mod tests;
mod whole;

use super::{
    proof::{Argument, Basis, Case, Equation, Fact, Proof, Quantity, Step, Subject, Values},
    puzzle::UnknownId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// The index of the step, in reading order.
    pub step: usize,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// A premise has not been shown.
    UnprovedPremise,
    /// A quoted number or equation is not the one that the premises give.
    Misquoted,
    /// The conclusion does not follow from the premises.
    DoesNotFollow,
    /// The table of candidates loses more than routine allows.
    NotRoutine,
    /// The cases overlap, or leave a possibility out.
    BadCases,
    /// The reasoning stops too soon, goes on after its end, or does in a case what it may not.
    OutOfPlace,
}

type Verdict = Result<(), Flaw>;

fn require(holds: bool, flaw: Flaw) -> Verdict {
    if holds { Ok(()) } else { Err(flaw) }
}

struct Checker<'a> {
    subject: &'a Subject,
    proof: &'a Proof,
    /// What each quantity could be if nothing were known.
    ranges: Vec<Values>,
    /// The first letter of each pair is taken to be the smaller.
    orders: Vec<(UnknownId, UnknownId)>,
    /// How many solutions each ordered one stands for.
    exchanges: u64,
    nines: Vec<(usize, &'a Equation)>,
    solutions: u64,
    step: usize,
    steps_seen: usize,
}

pub fn check(subject: &Subject, proof: &Proof) -> Result<(), Rejection> {
    let ranges = columns::ranges(subject);
    let mut known = ranges.clone();
    for (unknown, digits) in subject.puzzle.domains().into_iter().enumerate() {
        known[unknown] = digits.into();
    }
    let mut checker = Checker {
        subject,
        proof,
        ranges,
        orders: Vec::new(),
        exchanges: 1,
        nines: Vec::new(),
        solutions: 0,
        step: 0,
        steps_seen: 0,
    };
    let start: Vec<Fact> = proof
        .start
        .iter()
        .enumerate()
        .map(|(quantity, &values)| Fact { quantity, values })
        .collect();
    let verdict = checker
        .write_down(&mut known, &proof.granted, &start)
        .and_then(|()| checker.run(known, &proof.steps, true));
    verdict.map_err(|flaw| Rejection { step: checker.step, flaw })
}

impl<'a> Checker<'a> {
    fn run(
        &mut self,
        mut known: Vec<Values>,
        steps: &'a [Step],
        is_outside_cases: bool,
    ) -> Verdict {
        let mut is_closed = false;
        for step in steps {
            self.step = self.steps_seen;
            self.steps_seen += 1;
            let is_summary = matches!(step.argument, Argument::Summary { .. });
            let is_general = is_summary
                || matches!(step.argument, Argument::Interchangeable(_) | Argument::Nines { .. });
            require(
                is_closed == is_summary && (is_outside_cases || !is_general),
                Flaw::OutOfPlace,
            )?;
            let mut cited = self.ranges.clone();
            for premise in &step.premises {
                require(known[premise.quantity].is_within(premise.values), Flaw::UnprovedPremise)?;
                cited[premise.quantity] = cited[premise.quantity] & premise.values;
            }
            is_closed = self.judge(step, &cited, &known)? || step.refutes;
            self.write_down(&mut known, &step.findings, &step.changes)?;
            // Findings can leave a quantity with no value, which closes the case as well.
            is_closed |= step.changes.iter().any(|fact| fact.values.is_empty());
            for case in step.cases() {
                let mut inside = known.clone();
                self.write_down(&mut inside, &case.assumptions, &case.changes)?;
                self.run(inside, &case.steps, false)?;
            }
        }
        require(is_closed, Flaw::OutOfPlace)
    }

    /// Returns whether the step ends its line of reasoning without refuting it.
    fn judge(&mut self, step: &'a Step, cited: &[Values], known: &[Values]) -> Result<bool, Flaw> {
        let claims_nothing =
            || require(step.findings.is_empty() && !step.refutes, Flaw::DoesNotFollow);
        match &step.argument {
            Argument::Reading(_) => claims_nothing()?,
            Argument::Given => self.given(step, cited)?,
            Argument::Interchangeable(letters) => {
                claims_nothing().and_then(|()| self.interchangeable(letters))?
            }
            Argument::Nines { operation, equation, uses_digit_total } => {
                claims_nothing()
                    .and_then(|()| self.nines(*operation, equation, *uses_digit_total))?;
                self.nines.push((*operation, equation));
            }
            Argument::Line(line, way) => self
                .quotes(line, cited)
                .and_then(|()| self.way(step, &line.equation, way, cited))?,
            Argument::Twins(columns) => self.twins(step, *columns, cited)?,
            Argument::Size { operation, supposed, left_is_smaller, numbers } => {
                self.size(*operation, &suppose(cited, *supposed), *left_is_smaller, numbers)?;
                refutes_supposition(step, *supposed, cited)?;
            }
            Argument::TimesOne { operation } => self.times_one(step, *operation, cited)?,
            Argument::Trial { operation, last_places, fits } => {
                let (quantities, rows) = self.trial(*operation, *last_places, cited)?;
                require(quantities == fits.quantities, Flaw::Misquoted)
                    .and_then(|()| lists_all(step, fits, &rows, cited))?;
            }
            Argument::Clause(clause) => self.clause(step, *clause, cited)?,
            Argument::Crowd { letters, digits } => self.crowd(step, letters, *digits, cited)?,
            Argument::LastPlace { letters, digit } => {
                self.last_place(step, letters, *digit, cited)?
            }
            Argument::Suppose(case) => self.supposition(step, case, known)?,
            Argument::Exhausted(quantity) => {
                require(cited[*quantity].is_empty(), Flaw::DoesNotFollow)?
            }
            Argument::Rejected(digits, fault) => self.rejected(digits, *fault, cited)?,
            Argument::Split { basis, cases } => {
                return claims_nothing()
                    .and_then(|()| self.split(basis, cases, cited))
                    .map(|()| true);
            }
            ending => {
                return claims_nothing().and_then(|()| self.ending(ending, cited)).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Its links cite their own premises, and have to end in a contradiction.
    fn supposition(&mut self, step: &Step, case: &'a Case, known: &[Values]) -> Verdict {
        let are_plain = case
            .steps
            .iter()
            .all(|link| matches!(link.argument, Argument::Line(..) | Argument::Exhausted(_)));
        let ([supposed], true) = (&case.assumptions[..], are_plain) else {
            return Err(Flaw::OutOfPlace);
        };
        let (mut inside, position) = (known.to_vec(), (self.step, self.steps_seen));
        let verdict = self
            .write_down(&mut inside, &case.assumptions, &case.changes)
            .and_then(|()| self.run(inside, &case.steps, false));
        (self.step, self.steps_seen) = position;
        verdict.and_then(|()| refutes_supposition(step, Some(*supposed), known))
    }

    fn split(&self, basis: &Basis, cases: &[Case], cited: &[Values]) -> Verdict {
        let (quantities, rows) = match basis {
            Basis::Values(quantity) => {
                (vec![*quantity], cited[*quantity].map(|value| vec![value]).collect())
            }
            Basis::Line(line) => {
                self.quotes(line, cited).and_then(|()| self.rows(&line.equation, cited))?
            }
            Basis::Ending { operation, last_places } => {
                self.trial(*operation, Some(*last_places), cited)?
            }
        };
        let covers = |case: &&Case, row: &[i32]| {
            case.assumptions.iter().all(|fact| {
                value_in(&quantities, row, fact.quantity)
                    .is_some_and(|value| fact.values.contains(value))
            })
        };
        require(
            rows.iter().all(|row| cases.iter().filter(|case| covers(case, row)).count() == 1),
            Flaw::BadCases,
        )
    }

    fn must_differ(&self, a: Quantity, b: Quantity) -> bool {
        !self.subject.is_carry(a)
            && !self.subject.is_carry(b)
            && self.subject.puzzle.must_differ(a, b)
    }

    /// Whether two quantities may have these values together.
    fn are_compatible(&self, (a, x): (Quantity, i32), (b, y): (Quantity, i32)) -> bool {
        !(x == y && self.must_differ(a, b)
            || x > y && self.orders.contains(&(a, b))
            || y > x && self.orders.contains(&(b, a)))
    }

    /// Calls `visit` with each way to give values to the quantities, within the rules.
    fn each_row(
        &self,
        quantities: &[Quantity],
        cited: &[Values],
        visit: &mut dyn FnMut(&[i32]),
    ) -> Verdict {
        fn extend(
            checker: &Checker,
            quantities: &[Quantity],
            cited: &[Values],
            row: &mut Vec<i32>,
            visit: &mut dyn FnMut(&[i32]),
        ) {
            let Some(&quantity) = quantities.get(row.len()) else { return visit(row) };
            for value in cited[quantity] {
                if quantities.iter().zip(&*row).all(|(&other, &taken)| {
                    checker.are_compatible((other, taken), (quantity, value))
                }) {
                    row.push(value);
                    extend(checker, quantities, cited, row, visit);
                    row.pop();
                }
            }
        }
        // No sentence could stand for this many tries.
        let tries = quantities
            .iter()
            .fold(1u32, |tries, &quantity| tries.saturating_mul(cited[quantity].len()));
        require(tries <= 1_000_000, Flaw::DoesNotFollow)?;
        extend(self, quantities, cited, &mut Vec::new(), visit);
        Ok(())
    }
}

fn value_in(quantities: &[Quantity], row: &[i32], quantity: Quantity) -> Option<i32> {
    quantities.iter().position(|&own| own == quantity).map(|index| row[index])
}

fn suppose(cited: &[Values], supposed: Option<Fact>) -> Vec<Values> {
    let mut values = cited.to_vec();
    supposed.into_iter().for_each(|fact| values[fact.quantity] = fact.values);
    values
}

/// Requires `is_impossible` of every value that the step's findings take away, or of the premises
/// themselves, given as `None`, if it refutes them.
fn follows(
    step: &Step,
    cited: &[Values],
    is_impossible: &dyn Fn(Option<(Quantity, i32)>) -> bool,
) -> Verdict {
    let is_justified = |fact: &Fact| {
        (cited[fact.quantity] - fact.values)
            .all(|value| is_impossible(Some((fact.quantity, value))))
    };
    require(
        step.findings.iter().all(is_justified) && (!step.refutes || is_impossible(None)),
        Flaw::DoesNotFollow,
    )
}

/// For a step whose argument has been found to refute what it supposes.
fn refutes_supposition(step: &Step, supposed: Option<Fact>, cited: &[Values]) -> Verdict {
    follows(step, cited, &|removed| {
        supposed.is_none_or(|fact| {
            removed.is_some_and(|(quantity, value)| {
                quantity == fact.quantity && fact.values.contains(value)
            })
        })
    })
}

/// For a step that quotes a table, which must have just these rows.
fn lists_all(
    step: &Step,
    quoted: &super::proof::Table,
    rows: &[Vec<i32>],
    cited: &[Values],
) -> Verdict {
    require(
        quoted.rows.len() == rows.len() && rows.iter().all(|row| quoted.rows.contains(row)),
        Flaw::Misquoted,
    )?;
    follows(step, cited, &|removed| {
        rows.iter().all(|row| {
            removed.is_some_and(|(quantity, value)| {
                value_in(&quoted.quantities, row, quantity).is_some_and(|own| own != value)
            })
        })
    })
}
