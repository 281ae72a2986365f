//! Holds what a proof claims against the solutions that the search finds. It knows no rule of
//! reasoning and does not use the checker, so it catches what the checker lets through.

use num_bigint::BigInt;
use num_traits::Zero;

use crate::cryptarithm::{
    proof::{
        Act, Atom, Carry, Claim, Deduction, Formula, Letter, Link, Obstacle, Proof, Quantity, Says,
        Solution, Subject, Way, in_order,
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
        for shown in in_order(&proof.deductions).iter().flat_map(|it| it.act.solutions()) {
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
            if let (Act::Orders, [Claim { says: Says::Ascending(letters), .. }]) =
                (&deduction.act, &deduction.claims[..])
            {
                expect(left.iter().all(|it| self.can_exchange(it, letters)), "a false symmetry")?;
                left.retain(|digits| self.are_true(digits, &deduction.claims));
            }
            expect(left.iter().all(|it| self.are_true(it, &deduction.claims)), "a false claim")?;
            let shown = deduction.act.solutions();
            expect(shown.iter().all(|it| left.contains(&it)), "an example of another case")?;
            expect(self.accounts_for(deduction, &left), "a solution is left out")?;
            for case in &deduction.cases {
                let mut inside = left.clone();
                inside.retain(|digits| self.are_true(digits, &case.assumed));
                self.follow(&case.deductions, inside)?;
            }
            left.retain(|digits| self.are_true(digits, deduction.act.kept()));
        }
        Ok(())
    }

    /// Whether what the deduction shows stands for all the solutions of its case.
    fn accounts_for(&self, deduction: &Deduction, left: &[&Solution]) -> bool {
        let (has_question, shown) = (self.subject.puzzle.has_question(), deduction.act.solutions());
        let has_its_answer =
            |digits: &&Solution| shown.iter().any(|own| self.answer_alike(own, digits));
        let is_kept = |digits: &&Solution| self.are_true(digits, deduction.act.kept());
        match &deduction.act {
            Act::Splits => left.iter().all(|digits| {
                deduction.cases.iter().any(|case| self.are_true(digits, &case.assumed))
            }),
            Act::Keeps(_) => left.iter().all(is_kept),
            Act::Prefers(..) => self.best(left).iter().all(is_kept),
            Act::SumsUp { .. } | Act::Outdoes(_) if has_question => {
                self.best(left).iter().all(has_its_answer)
            }
            Act::Answers { .. } => left.iter().all(has_its_answer),
            Act::Solves(_) | Act::SumsUp { .. } => left.iter().all(|digits| shown.contains(digits)),
            Act::Breaks(..) => left.is_empty(),
            Act::Stops(Obstacle::ManySolutions) => self.found.len() >= MANY_SOLUTIONS,
            _ => true,
        }
    }

    fn answer_alike(&self, a: &[u8], b: &[u8]) -> bool {
        let puzzle = &self.subject.puzzle;
        let asked = |digits: &[u8]| puzzle.find.as_ref().map(|expr| puzzle.value(expr, digits));
        asked(a) == asked(b) && self.merit(a) == self.merit(b)
    }

    fn can_exchange(&self, digits: &[u8], letters: &[Letter]) -> bool {
        letters.windows(2).all(|pair| {
            let mut other = digits.to_vec();
            other.swap(pair[0].id(), pair[1].id());
            self.subject.puzzle.verify(&other).is_ok()
                && other != digits
                && self.answer_alike(&other, digits)
        })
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

    fn are_true(&self, digits: &[u8], claims: &[Claim]) -> bool {
        claims.iter().all(|claim| self.is_true(digits, &claim.says))
    }

    fn is_true(&self, digits: &[u8], says: &Says) -> bool {
        let of = |formula: &Formula| self.formula(digits, formula);
        let is_in = |way: &Way| way.iter().all(|&(own, value)| self.value(digits, own) == value);
        let is_within = |value: BigInt, is_high: bool, limit: BigInt| {
            if is_high { value <= limit } else { value >= limit }
        };
        match says {
            Says::Among(fact) => fact.values.contains(self.value(digits, fact.quantity)),
            Says::Compare(left, link, right) => self.compares(digits, of(left) - of(right), *link),
            Says::Bound(it) => is_within(of(&it.of), it.is_high, of(&it.total)),
            Says::Beyond(it) => !is_within(of(&it.total), it.is_over, of(&it.other)),
            Says::ToCarry { carried, total, is_high, limit } => {
                !self.is_true(digits, &Says::Among(*carried))
                    || is_within(of(total), *is_high, (*limit).into())
            }
            Says::OneOf(formulas, values) => {
                formulas.iter().any(|it| values.iter().any(|own| self.atom(digits, own) == of(it)))
            }
            Says::OneIsMultiple(formulas, prime) => {
                formulas.iter().any(|it| (of(it) % prime).is_zero())
            }
            Says::Divides(it, product) => {
                !of(it).is_zero() && (self.atom(digits, product) % of(it)).is_zero()
            }
            Says::Length(word, places) => {
                self.atom(digits, word).to_radix_be(self.subject.base() as u32).1.len() == *places
            }
            Says::Longer([long, short]) => self.atom(digits, long) > self.atom(digits, short),
            Says::Ways(_, calculations) => calculations.iter().flat_map(|it| &it.ways).any(is_in),
            Says::Cases(ways) => ways.iter().any(is_in),
            Says::Trial(it) => {
                !self.are_true(digits, &it.tried) || self.are_true(digits, &it.claims)
            }
            Says::Share(letters, own) => {
                letters.iter().all(|it| own.contains(digits[it.id()].into()))
            }
            Says::Taken(taken) => taken.iter().all(|it| digits.contains(&(it as u8))),
            Says::Barred(barred) => digits.iter().all(|&it| !barred.contains(it.into())),
            Says::Ascending(letters) => letters.is_sorted_by_key(|it| digits[it.id()]),
            Says::Clash(_) => false,
            // The others quote the puzzle.
            _ => true,
        }
    }

    /// `gap` is the left side less the right.
    fn compares(&self, digits: &[u8], gap: BigInt, link: Link) -> bool {
        let tens =
            |carry: Carry| BigInt::from(self.subject.base() * self.value(digits, carry.into()));
        match link {
            Link::Equal => gap.is_zero(),
            Link::Unequal => !gap.is_zero(),
            Link::Less => gap < BigInt::ZERO,
            Link::AtMost => gap <= BigInt::ZERO,
            Link::Greater => gap > BigInt::ZERO,
            Link::Leaves(divisor) => (gap % divisor).is_zero(),
            Link::Passes(carry) => gap == tens(carry),
            Link::Borrows(carry) => -gap == tens(carry),
        }
    }

    fn formula(&self, digits: &[u8], formula: &Formula) -> BigInt {
        let terms = formula.0.iter().map(|term| {
            let product: BigInt = term.atoms.iter().map(|atom| self.atom(digits, atom)).product();
            if term.is_taken { -product } else { product }
        });
        terms.sum()
    }

    fn atom(&self, digits: &[u8], atom: &Atom) -> BigInt {
        let append =
            |front: BigInt, last: &Symbol| front * self.subject.base() + last.digit(digits);
        match atom {
            Atom::Number(number) => (*number).into(),
            Atom::Unknown(quantity) => self.value(digits, *quantity).into(),
            Atom::Word(symbols) => symbols.iter().fold(BigInt::ZERO, append),
            Atom::Side { relation, side, digits: own } => {
                let (puzzle, digits) = (&self.subject.puzzle, own.as_deref().unwrap_or(digits));
                puzzle
                    .value(&puzzle.relations[*relation].sides[*side], digits)
                    .unwrap()
                    .to_integer()
            }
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
