//! Follows a proof from its start, and into each case, keeping what has been proved so far.

use super::{
    closing,
    flaw::{Flaw, Rejection, Verdict, require},
    labels, letters, listings,
    premises::Premises,
    ranges::carries_stay_in_range,
    relations, sizes, trials,
};
use crate::cryptarithm::proof::{
    Alternatives, Argument, Conclusion, Deduction, Equation, Fact, Letter, Line, Proof, Quantity,
    Sense, Solution, Subject, Term, Values, Way, letters_in,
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
    /// A player's digits are taken for granted, and may tell two letters apart.
    has_granted: bool,
    /// Some values were chosen as the best, and only an example will show that they can be.
    awaits_example: bool,
    /// Outside any case, the word of a `max` or a `min` is known, or there is none.
    has_best: bool,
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
        has_granted: !proof.granted.is_empty(),
        awaits_example: false,
        has_best: false,
    };
    let mut next = 0;
    require(carries_stay_in_range(subject), Flaw::CarryRange)
        .map_err(|flaw| Rejection { deduction: 0, flaw })?;
    path.learn(&proof.granted);
    path.follow(&proof.deductions, &mut next)?;
    require(subject.puzzle.answer(proof.solutions()).is_some(), Flaw::TooLarge)
        .map_err(|flaw| Rejection { deduction: next - 1, flaw })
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

    /// Gives the solutions that the deductions show. `next` counts deductions in reading order.
    fn follow(
        mut self,
        deductions: &[Deduction],
        next: &mut usize,
    ) -> Result<Vec<Solution>, Rejection> {
        let (mut ending, mut awaits_summary) = (None::<Vec<Solution>>, false);
        let mut index = *next;
        for deduction in deductions {
            index = std::mem::replace(next, *next + 1);
            let rejection = |flaw| Rejection { deduction: index, flaw };
            if let Some(shown) = &ending {
                require(std::mem::take(&mut awaits_summary), Flaw::Structure)
                    .and_then(|()| self.summary(deduction, shown))
                    .map_err(rejection)?;
                continue;
            }
            if !self.is_in_case {
                let puzzle = &self.subject.puzzle;
                let mut letters =
                    puzzle.extreme.iter().flat_map(|(_, expr)| letters_in(puzzle, &expr.words()));
                self.has_best = letters.all(|letter| self.values[letter.index()].len() == 1);
            }
            self.examples(deduction.argument.solutions())
                .and_then(|()| self.argument(deduction))
                .and_then(|()| labels::check(self.subject, deduction))
                .map_err(rejection)?;
            let mut in_cases = Vec::new();
            for case in &deduction.cases {
                let mut inside = Self { is_in_case: true, awaits_example: false, ..self.clone() };
                let assumed = case.assumed.iter().map(|&(own, value)| Fact::is(own, value));
                inside.learn(&assumed.collect::<Vec<_>>());
                if let Argument::Outdone { better, .. } = &deduction.argument {
                    inside.relations.push(better.clone());
                }
                in_cases.extend(inside.follow(&case.deductions, next)?);
            }
            let may_hold = deduction.conclusion == Conclusion::Closed
                && matches!(deduction.argument, Argument::Split(_));
            require(may_hold || in_cases.is_empty(), Flaw::Structure).map_err(rejection)?;
            if self.conclude(deduction) {
                ending = Some([deduction.argument.solutions(), &in_cases].concat());
                awaits_summary = !self.is_in_case && self.needs_summary(deduction);
            }
        }
        ending
            .filter(|shown| !(awaits_summary || self.awaits_example && shown.is_empty()))
            .ok_or(Rejection { deduction: index, flaw: Flaw::Structure })
    }

    /// Each is a solution that belongs to this case: by its digits, its carries and its order.
    fn examples(&self, solutions: &[Solution]) -> Verdict {
        let subject = self.subject;
        let is_allowed =
            |&(quantity, value): &(Quantity, i64)| self.values[quantity.index()].contains(value);
        let belongs = |digits: &Solution| {
            digits.len() == subject.letter_count()
                && subject.puzzle.verify(digits).is_ok()
                && subject.values_in(digits).iter().all(is_allowed)
                && self.orders.iter().all(|[low, high]| digits[low.id()] < digits[high.id()])
        };
        require(solutions.iter().all(belongs), Flaw::NoSolution)
    }

    /// Whether the deduction that ends a proof leaves the count or the answer still to be said.
    fn needs_summary(&self, last: &Deduction) -> bool {
        match last.argument {
            Argument::Split(_) | Argument::Outdone { .. } => true,
            Argument::Solved(_) => self.copies > 1 && !self.subject.puzzle.has_question(),
            _ => false,
        }
    }

    /// Gives whether the deduction ends its case.
    fn conclude(&mut self, deduction: &Deduction) -> bool {
        self.awaits_example |= matches!(deduction.argument, Argument::Greedy(_));
        if let Argument::Outdone { .. } = deduction.argument {
            // Its example shows a value, and stands for no count.
            self.copies = 1;
        }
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

    /// It gathers the solutions that were shown, each once, and says nothing more.
    fn summary(&self, deduction: &Deduction, shown: &[Solution]) -> Verdict {
        let Argument::Summary { solutions, orders } = &deduction.argument else {
            return Err(Flaw::Structure);
        };
        let is_bare = deduction.premises.is_empty() && deduction.cases.is_empty();
        require(is_bare && deduction.conclusion == Conclusion::Closed, Flaw::Structure)?;
        let is_once = |(index, solution): (usize, &Solution)| {
            shown.contains(solution) && !solutions[..index].contains(solution)
        };
        let is_whole = shown.iter().all(|solution| solutions.contains(solution))
            && solutions.iter().enumerate().all(is_once);
        require(is_whole && *orders == self.copies, Flaw::Miscalculated)?;
        labels::check(self.subject, deduction)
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
                require(!self.has_granted && letters.len() > 1, Flaw::NotSymmetric)?;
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
            Argument::Solved(solutions) => {
                // Once a best digit is chosen, what is left is not every solution.
                require(!self.awaits_example, Flaw::Structure)?;
                closing::solved(premises, solutions).and(closes())
            }
            Argument::FailedCheck(digits, fault) => closing::failed_check(premises, digits, *fault)
                .and(require(*conclusion == Conclusion::Contradiction, Flaw::Structure)),
            Argument::Answer { parts, examples } => {
                require(self.has_best, Flaw::Unproved)?;
                closing::answer(premises, parts, examples).and(closes())
            }
            Argument::Summary { .. } => Err(Flaw::Structure),
            Argument::LeftToSearch(_) => require(!self.is_in_case, Flaw::Structure).and(closes()),
        }
    }
}

/// Each way is a case, or else what the deduction concludes. There is no other case.
fn covers(deduction: &Deduction, ways: impl Iterator<Item = Way>) -> Verdict {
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
    let mut unmatched: Vec<&Way> = deduction.cases.iter().map(|case| &case.assumed).collect();
    for way in ways {
        match unmatched.iter().position(|&assumed| *assumed == way) {
            Some(index) => drop(unmatched.swap_remove(index)),
            None => require(is_concluded(&way), Flaw::NotExhaustive)?,
        }
    }
    require(unmatched.is_empty(), Flaw::Structure)
}
