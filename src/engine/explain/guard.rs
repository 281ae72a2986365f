//! Holds what a proof claims against the solutions that the search finds. It knows no rule of
//! reasoning and does not use the checker, so it catches what the checker lets through.

use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::cryptarithm::{
    proof::{
        Argument, Choice, Conclusion, Deduction, Equation, Fact, Factor, Obstacle, Proof, Quantity,
        Sense, Solution, Subject, in_order,
    },
    puzzle::{Entry, Extreme, Place, Symbol},
    search,
};

/// Beyond this many, claims are held against the solutions found so far.
const MOST_SOLUTIONS: usize = 20_000;
/// The least that a step may call too many to go through.
const MANY_SOLUTIONS: usize = 200;

pub struct Guard<'a> {
    subject: &'a Subject,
    found: Vec<Solution>,
}

type Verdict = Result<(), String>;

impl<'a> Guard<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        let puzzle = &subject.puzzle;
        let found = search::find(puzzle, &puzzle.domains(), MOST_SOLUTIONS, 1 << 28).solutions;
        Self { subject, found }
    }

    /// The first claim that some solution belies.
    pub fn judge(&self, proof: &Proof) -> Verdict {
        let mut solutions: Vec<&Solution> = self.found.iter().collect();
        for shown in in_order(&proof.deductions).iter().flat_map(|it| it.argument.solutions()) {
            if !solutions.contains(&shown) && self.subject.puzzle.verify(shown).is_ok() {
                solutions.push(shown);
            }
        }
        self.follow(&proof.deductions, solutions)
    }

    /// `left` are the solutions of the case.
    fn follow(&self, deductions: &[Deduction], mut left: Vec<&Solution>) -> Verdict {
        for deduction in deductions {
            let expect = |holds: bool, what: &str| match holds {
                true => Ok(()),
                false => Err(format!("{what}: {deduction:?}")),
            };
            let (argument, conclusion) = (&deduction.argument, &deduction.conclusion);
            let always = |test: &dyn Fn(&[u8]) -> bool| left.iter().all(|digits| test(digits));
            expect(always(&|it| self.has_all(it, &deduction.premises)), "a false premise")?;
            let mut lines = argument.lines().into_iter().filter_map(|line| line.equation());
            expect(lines.all(|line| always(&|it| self.satisfies(it, line))), "a false line")?;
            for trial in argument.listing().iter().flat_map(|listing| &listing.trials) {
                let ends_so = |it: &[u8]| trial.verdict.is_ok() && self.makes(it, &trial.forced);
                expect(
                    always(&|it| !self.makes(it, &trial.tried) || ends_so(it)),
                    "a false trial",
                )?;
            }
            let shown = argument.solutions();
            expect(shown.iter().all(|it| left.contains(&it)), "an example of another case")?;
            expect(self.accounts_for(deduction, &left), "a solution is left out")?;
            for case in &deduction.cases {
                let mut inside = left.clone();
                inside.retain(|digits| self.is_in(digits, &case.assumed));
                if let Argument::Outdone { better, .. } = argument {
                    inside.retain(|digits| self.satisfies(digits, better));
                }
                self.follow(&case.deductions, inside)?;
            }
            self.set_aside(deduction, &mut left);
            let holds = |digits: &&Solution| match conclusion {
                Conclusion::Facts(facts) => self.has_all(digits, facts),
                Conclusion::Relation(relation) => self.satisfies(digits, relation),
                Conclusion::Contradiction => false,
                Conclusion::Closed => true,
            };
            expect(left.iter().all(holds), "a false conclusion")?;
        }
        Ok(())
    }

    /// Whether what the deduction shows stands for all the solutions of its case.
    fn accounts_for(&self, deduction: &Deduction, left: &[&Solution]) -> bool {
        let (puzzle, shown) = (&self.subject.puzzle, deduction.argument.solutions());
        let asked = |digits: &[u8]| puzzle.find.as_ref().map(|expr| puzzle.value(expr, digits));
        let has_its_answer = |digits: &&Solution| {
            shown
                .iter()
                .any(|own| asked(own) == asked(digits) && self.merit(own) == self.merit(digits))
        };
        match &deduction.argument {
            Argument::Split(_) if deduction.conclusion == Conclusion::Closed => left
                .iter()
                .all(|digits| deduction.cases.iter().any(|case| self.is_in(digits, &case.assumed))),
            Argument::Summary { .. } | Argument::Outdone { .. } if puzzle.has_question() => {
                self.best(left).iter().all(has_its_answer)
            }
            Argument::Answer { .. } => left.iter().all(has_its_answer),
            Argument::Solved(_) | Argument::Summary { .. } => {
                left.iter().all(|digits| shown.contains(digits))
            }
            Argument::Greedy(_) => {
                self.best(left).iter().all(|digits| self.has_all(digits, deduction.findings()))
            }
            Argument::Interchangeable(letters) => left.iter().all(|digits| {
                letters.windows(2).all(|pair| {
                    let mut other = digits.to_vec();
                    other.swap(pair[0].id(), pair[1].id());
                    puzzle.verify(&other).is_ok()
                        && other != **digits
                        && (asked(&other), self.merit(&other))
                            == (asked(digits), self.merit(digits))
                })
            }),
            Argument::LeftToSearch(Obstacle::ManySolutions) => self.found.len() >= MANY_SOLUTIONS,
            _ => true,
        }
    }

    /// Drops the solutions that the reasoning chooses not to follow.
    fn set_aside(&self, deduction: &Deduction, left: &mut Vec<&Solution>) {
        match &deduction.argument {
            Argument::Interchangeable(letters) => {
                left.retain(|digits| letters.is_sorted_by_key(|letter| digits[letter.id()]))
            }
            Argument::Greedy(_) => left.retain(|digits| self.has_all(digits, deduction.findings())),
            _ => {}
        }
    }

    /// Greater for a better solution of a `max` or a `min`.
    fn merit(&self, digits: &[u8]) -> Option<num_rational::BigRational> {
        let (extreme, expr) = self.subject.puzzle.extreme.as_ref()?;
        let value = self.subject.puzzle.value(expr, digits).ok()?;
        Some(if *extreme == Extreme::Max { value } else { -value })
    }

    fn best<'s>(&self, left: &[&'s Solution]) -> Vec<&'s Solution> {
        let most = left.iter().filter_map(|digits| self.merit(digits)).max();
        left.iter().copied().filter(|digits| self.merit(digits) == most).collect()
    }

    fn has_all(&self, digits: &[u8], facts: &[Fact]) -> bool {
        facts.iter().all(|fact| fact.values.contains(self.value(digits, fact.quantity)))
    }

    fn is_in(&self, digits: &[u8], way: &[(Quantity, i64)]) -> bool {
        way.iter().all(|&(quantity, value)| self.value(digits, quantity) == value)
    }

    fn makes(&self, digits: &[u8], choice: &Choice) -> bool {
        choice.iter().all(|(factor, value)| self.number(digits, factor) == (*value).into())
    }

    fn satisfies(&self, digits: &[u8], equation: &Equation) -> bool {
        let mut total = BigInt::from(equation.constant);
        for term in &equation.terms {
            let factors = term.factors.iter().map(|factor| self.number(digits, factor));
            total += term.coefficient * factors.product::<BigInt>();
        }
        match equation.sense {
            Sense::Equal => total.is_zero(),
            Sense::Congruent(modulus) => (total % modulus).is_zero(),
            Sense::Less => total.is_negative(),
            Sense::AtMost => !total.is_positive(),
            Sense::Unequal => !total.is_zero(),
        }
    }

    fn number(&self, digits: &[u8], factor: &Factor) -> BigInt {
        let append =
            |front: BigInt, last: &Symbol| front * self.subject.base() + last.digit(digits);
        match factor {
            Factor::Single(quantity) => self.value(digits, *quantity).into(),
            Factor::Block(symbols) => symbols.iter().fold(BigInt::ZERO, append),
        }
    }

    fn value(&self, digits: &[u8], quantity: Quantity) -> i64 {
        let subject = self.subject;
        match quantity {
            Quantity::Letter(letter) => digits[letter.id()].into(),
            Quantity::Carry(carry) => {
                let column = subject.receiver(carry);
                self.carry(digits, column.operation, column.place)
            }
            Quantity::CarryTotal(first) => {
                let operation = subject.receiver(first).operation;
                (1..subject.width(operation))
                    .map(|place| self.carry(digits, operation, place))
                    .sum()
            }
        }
    }

    /// What a column receives is what it and those on its left would otherwise lack.
    fn carry(&self, digits: &[u8], operation: usize, place: usize) -> i64 {
        let operation = self.subject.operation(operation);
        let digit = |place: Place| i64::from(place.symbol.digit(digits));
        let value = |&(own, by): &Entry| digit(own) * by.map_or(1, digit);
        (place..operation.width()).rev().fold(0, |passed_on, place| {
            let [added, written] =
                operation.column(place).map(|it| it.iter().map(value).sum::<i64>());
            passed_on * self.subject.base() + written - added
        })
    }
}
