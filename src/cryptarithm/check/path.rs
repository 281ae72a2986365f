//! Follows a proof from its start, and into each case, keeping what has been proved so far.

use super::{
    closing,
    flaw::{Flaw, Rejection, Verdict, require},
    letters, listings,
    premises::Premises,
    relations, sizes, trials,
};
use crate::cryptarithm::{
    proof::{
        Alternatives, Argument, Conclusion, Deduction, Equation, Fact, Letter, Line, Proof,
        Quantity, Sense, Solution, Subject, Term, Values, Way, letters_in,
    },
    puzzle::Entry,
};

#[derive(Clone)]
struct Path<'a> {
    subject: &'a Subject,
    values: Vec<Values>,
    relations: Vec<Equation>,
    orders: Vec<[Letter; 2]>,
    /// For how many solutions each one that is in order stands.
    copies: u64,
    is_in_case: bool,
    /// Some values were chosen as the best, and only an example will show that they can be.
    awaits_example: bool,
    /// Outside any case, the word of a `max` or a `min` is known, or there is none.
    has_best: bool,
}

/// How some deductions end.
#[derive(Default)]
struct Ending {
    solutions: Vec<Solution>,
    is_open: bool,
}

/// Accepts a proof only if each deduction follows from its own premises, and each premise from the
/// deductions before it.
pub fn check(subject: &Subject, proof: &Proof) -> Result<(), Rejection> {
    let mut values = subject.ranges.clone();
    values.iter_mut().zip(subject.puzzle.domains()).for_each(|(own, digits)| *own = digits.into());
    let mut path = Path {
        subject,
        values,
        relations: Vec::new(),
        orders: Vec::new(),
        copies: 1,
        is_in_case: false,
        awaits_example: false,
        has_best: false,
    };
    let mut next = 0;
    require(carries_stay_in_range(subject), Flaw::CarryRange)
        .map_err(|flaw| Rejection { deduction: 0, flaw })?;
    path.learn(&proof.granted);
    path.follow(&proof.deductions, &mut next).map(drop)
}

fn carries_stay_in_range(subject: &Subject) -> bool {
    let base = subject.base();
    (0..subject.operation_count()).all(|operation| {
        let (mut low, mut high, mut totals) = (0, 0, [0, 0]);
        let is_wide_enough = subject.columns_of(operation).all(|column| {
            let Some(carry) = subject.carry_out_of(column) else { return true };
            let most = |entry: &Entry| {
                (base - 1)
                    * entry.1.map_or(1, |by| {
                        if by.unknown().is_some() { base - 1 } else { by.symbol.digit(&[]).into() }
                    })
            };
            let [added, written] = subject
                .operation(operation)
                .column(column.place)
                .map(|side| side.iter().map(most).sum::<i64>());
            (low, high) =
                ((low - written + base - 1).div_euclid(base), (high + added).div_euclid(base));
            totals = [totals[0] + low, totals[1] + high];
            (low..=high).all(|value| subject.range(carry.into()).contains(value))
        });
        let total = subject
            .carry_total(operation)
            .map(|total| subject.range(total))
            .filter(|range| !range.is_empty());
        is_wide_enough
            && total.is_none_or(|range| (totals[0]..=totals[1]).all(|value| range.contains(value)))
    })
}

impl Path<'_> {
    fn learn(&mut self, facts: &[Fact]) {
        for fact in facts {
            self.values[fact.quantity.index()] = self.values[fact.quantity.index()] & fact.values;
        }
        let known: Vec<_> =
            facts.iter().map(|fact| (fact.quantity, self.values[fact.quantity.index()])).collect();
        for (quantity, digit) in known.into_iter().filter(|known| known.1.len() == 1) {
            for rival in self
                .subject
                .letters()
                .filter(|&rival| self.subject.must_differ(quantity, rival.into()))
            {
                self.values[rival.id()] = self.values[rival.id()] - digit;
            }
        }
    }

    fn premises(&self, facts: &[Fact]) -> Result<Premises<'_>, Flaw> {
        let mut values = self.subject.ranges.clone();
        for fact in facts {
            require(self.values[fact.quantity.index()].is_within(fact.values), Flaw::Unproved)?;
            values[fact.quantity.index()] = values[fact.quantity.index()] & fact.values;
        }
        Ok(Premises {
            subject: self.subject,
            values,
            relations: &self.relations,
            orders: &self.orders,
            given: Vec::new(),
        })
    }

    /// `next` counts the deductions in reading order.
    fn follow(mut self, deductions: &[Deduction], next: &mut usize) -> Result<Ending, Rejection> {
        let mut ending: Option<Ending> = None;
        let mut index = *next;
        for deduction in deductions {
            index = std::mem::replace(next, *next + 1);
            let rejection = |flaw| Rejection { deduction: index, flaw };
            if let Some(ending) = &ending {
                self.summary(deduction, ending).map_err(rejection)?;
                continue;
            }
            if !self.is_in_case {
                let puzzle = &self.subject.puzzle;
                let mut letters =
                    puzzle.extreme.iter().flat_map(|(_, expr)| letters_in(puzzle, &expr.words()));
                self.has_best = letters.all(|letter| self.values[letter.index()].len() == 1);
            }
            self.argument(deduction).map_err(rejection)?;
            let is_open = matches!(deduction.argument, Argument::LeftToSearch(_));
            let mut found = Ending { solutions: deduction.argument.solutions().to_vec(), is_open };
            for case in &deduction.cases {
                let mut inside = Self { is_in_case: true, awaits_example: false, ..self.clone() };
                inside.learn(
                    &case
                        .assumed
                        .iter()
                        .map(|&(quantity, value)| Fact::is(quantity, value))
                        .collect::<Vec<_>>(),
                );
                if let Argument::Outdone { better, .. } = &deduction.argument {
                    inside.relations.push(better.clone());
                }
                let inner = inside.follow(&case.deductions, next)?;
                found.is_open |= inner.is_open;
                found.solutions.extend(inner.solutions);
            }
            let must_fail = deduction.conclusion != Conclusion::Closed
                || matches!(deduction.argument, Argument::Outdone { .. });
            require(!must_fail || found.solutions.is_empty() && !found.is_open, Flaw::Structure)
                .map_err(rejection)?;
            if let Argument::Outdone { example, .. } = &deduction.argument {
                found.solutions.push(example.clone());
                self.copies = 1;
            }
            ending = self.conclude(deduction).then_some(found);
        }
        let is_shown = |ending: &Ending| !self.awaits_example || !ending.solutions.is_empty();
        ending.filter(is_shown).ok_or(Rejection { deduction: index, flaw: Flaw::Structure })
    }

    /// Gives whether the deduction ends its case.
    fn conclude(&mut self, deduction: &Deduction) -> bool {
        self.awaits_example |= matches!(deduction.argument, Argument::Greedy(_));
        if let Argument::Interchangeable(letters) = &deduction.argument {
            for (index, &high) in letters.iter().enumerate() {
                self.copies = self.copies.saturating_mul(index as u64 + 1);
                for &low in &letters[..index] {
                    self.orders.push([low, high]);
                    self.relations.push(Equation {
                        terms: vec![Term::new(1, low), Term::new(-1, high)],
                        constant: 0,
                        sense: Sense::Less,
                    });
                }
            }
        }
        match &deduction.conclusion {
            Conclusion::Facts(facts) => self.learn(facts),
            Conclusion::Relation(relation) => self.relations.push(relation.clone()),
            Conclusion::Contradiction | Conclusion::Closed => return true,
        }
        false
    }

    fn summary(&self, deduction: &Deduction, ending: &Ending) -> Verdict {
        let Argument::Summary { solutions, orders } = &deduction.argument else {
            return Err(Flaw::Structure);
        };
        let is_once = |(index, solution): (usize, &Solution)| {
            ending.solutions.contains(solution) && !solutions[..index].contains(solution)
        };
        let is_whole = ending.solutions.iter().all(|solution| solutions.contains(solution))
            && solutions.iter().enumerate().all(is_once);
        require(
            !self.is_in_case && !ending.is_open && is_whole && *orders == self.copies,
            Flaw::Miscalculated,
        )
    }

    fn argument(&self, deduction: &Deduction) -> Verdict {
        let (premises, conclusion) = (&self.premises(&deduction.premises)?, &deduction.conclusion);
        let may_have_cases = matches!(
            deduction.argument,
            Argument::Split(_) | Argument::Greedy(_) | Argument::Outdone { .. }
        );
        require(may_have_cases || deduction.cases.is_empty(), Flaw::Structure)?;
        let finds_nothing = || letters::findings(conclusion, |_| None);
        let closes = || require(*conclusion == Conclusion::Closed, Flaw::Structure);
        match &deduction.argument {
            Argument::Reading(_) => finds_nothing(),
            Argument::Given(ground) => letters::given(premises, *ground, conclusion),
            Argument::NoCarry => letters::no_carry(premises, conclusion),
            Argument::DigitsLeft(letter) => letters::digits_left(premises, *letter, conclusion),
            Argument::Crowd(letters) => letters::crowd(premises, letters, conclusion),
            Argument::OnlyHome { letters, digit } => {
                letters::only_home(premises, letters, *digit, conclusion)
            }
            Argument::Listing(listing) => {
                listings::check(premises, listing).and(listings::conclusion(listing, conclusion))
            }
            Argument::Bounds(line, bounds) => {
                premises.vouch_for(line)?;
                sizes::of_equation(premises, line.equation().ok_or(Flaw::Misquoted)?, bounds)?;
                sizes::conclusion(premises, bounds, conclusion)
            }
            Argument::Growth { clause, bounds } => {
                premises.vouch_for(&Line::Clause(*clause))?;
                sizes::of_clause(premises, *clause, bounds)
                    .and(sizes::conclusion(premises, bounds, conclusion))
            }
            Argument::Remainder { line, divisor } => {
                premises.vouch_for(line)?;
                let allowed = |target: Option<Quantity>| {
                    trials::by_remainder(
                        premises,
                        line.equation().ok_or(Flaw::Misquoted)?,
                        *divisor,
                        target,
                    )
                };
                match conclusion {
                    Conclusion::Contradiction => {
                        require(allowed(None)?.is_empty(), Flaw::Overstated)
                    }
                    _ => letters::findings(conclusion, |target| allowed(Some(target)).ok()),
                }
            }
            Argument::CarryTotal(operation) => {
                letters::carry_total(premises, *operation, conclusion)
            }
            Argument::Twins(columns) => letters::twins(premises, *columns, conclusion),
            Argument::Derived(derivation) => match conclusion {
                Conclusion::Relation(relation) => relations::check(premises, derivation, relation),
                _ => Err(Flaw::Overstated),
            },
            Argument::Interchangeable(letters) => {
                let is_new =
                    |letter: &Letter| self.orders.iter().all(|pair| !pair.contains(letter));
                require(!self.is_in_case && letters.iter().all(is_new), Flaw::Structure)?;
                letters::interchangeable(premises, letters).and(finds_nothing())
            }
            Argument::Split(Alternatives::Values(quantity, values)) => {
                require(premises.possible(*quantity).is_within(*values), Flaw::NotExhaustive)?;
                covers(deduction, values.iter().map(|value| Way::from_slice(&[(*quantity, value)])))
            }
            Argument::Split(Alternatives::Ways(listing)) => {
                listings::check(premises, listing).and(covers(deduction, listing.ways().cloned()))
            }
            Argument::Greedy(letter) => {
                let [Fact { quantity, values }] = *deduction.findings() else {
                    return Err(Flaw::Structure);
                };
                let best = values
                    .single()
                    .filter(|_| quantity == (*letter).into() && !self.is_in_case)
                    .ok_or(Flaw::Structure)?;
                covers(deduction, closing::better_digits(premises, *letter, best)?.into_iter())
            }
            Argument::Outdone { example, better } => {
                require(
                    matches!(&deduction.cases[..], [case] if case.assumed.is_empty())
                        && !self.is_in_case,
                    Flaw::Structure,
                )?;
                closing::outdone(premises, example, better).and(closes())
            }
            Argument::Solved(solutions) => closing::solved(premises, solutions).and(closes()),
            Argument::FailedCheck(digits, fault) => closing::failed_check(premises, digits, *fault)
                .and(require(*conclusion == Conclusion::Contradiction, Flaw::Structure)),
            Argument::Answer { parts, examples } => {
                require(self.has_best, Flaw::Unproved)?;
                closing::answer(premises, parts, examples).and(closes())
            }
            Argument::Summary { .. } => Err(Flaw::Structure),
            Argument::LeftToSearch(_) => closes(),
        }
    }
}

/// Each way is a case, or else what the deduction concludes.
fn covers(deduction: &Deduction, mut ways: impl Iterator<Item = Way>) -> Verdict {
    let is_concluded = |way: &Way| match &deduction.conclusion {
        Conclusion::Facts(facts) => facts.iter().all(|fact| {
            way.iter().any(|each| each.0 == fact.quantity && fact.values.contains(each.1))
        }),
        _ => false,
    };
    require(
        matches!(deduction.conclusion, Conclusion::Facts(_) | Conclusion::Closed),
        Flaw::Structure,
    )?;
    require(
        ways.all(|way| {
            deduction.cases.iter().any(|case| case.assumed == way) || is_concluded(&way)
        }),
        Flaw::NotExhaustive,
    )
}
