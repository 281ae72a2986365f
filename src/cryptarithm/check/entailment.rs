//! Whether a claim follows from others: it looks for digits that satisfy them and belie it.

use super::{
    flaw::{Flaw, Verdict, require},
    meaning::Test,
    numbers::{Domains, Set, Span, Sum},
};
use crate::cryptarithm::proof::{Atom, Letter, Quantity, Subject, Values, each_once};

/// A claim that takes more tries than this is not one that a reader could follow.
const MOST_TRIES: usize = 200_000;

/// The best digits for this many letters are still found at once.
const MOST_LETTERS: usize = 12;

/// Some claims, taken together.
pub struct Premises<'a> {
    pub subject: &'a Subject,
    /// What those that are about one letter or carry leave to each.
    pub values: Vec<Values>,
    others: Vec<&'a Test>,
}

impl<'a> Premises<'a> {
    pub fn new(subject: &'a Subject, tests: impl Iterator<Item = &'a Test>) -> Self {
        let mut premises = Self { subject, values: subject.ranges.clone(), others: Vec::new() };
        tests.for_each(|test| premises.add(test));
        premises
    }

    fn add(&mut self, test: &'a Test) {
        match test {
            Test::Is(fact) => {
                let own = &mut self.values[fact.quantity.index()];
                *own = *own & fact.values;
            }
            Test::All(tests) => tests.iter().for_each(|test| self.add(test)),
            _ => self.others.push(test),
        }
    }

    pub fn domains(&self) -> Domains<'_> {
        Domains { subject: self.subject, values: &self.values }
    }

    /// The values, once each letter that has one digit has taken it from the others.
    fn exclusive(&self) -> Vec<Values> {
        let mut values = self.values.clone();
        for letter in self.subject.letters().filter(|it| self.values[it.id()].len() == 1) {
            take(self.subject, &mut values, letter, self.values[letter.id()]);
        }
        values
    }

    pub fn entail(&self, goal: &Test) -> Verdict {
        let restated = self.in_fewer_terms(goal).map(|it| Test::Any(vec![it, goal.clone()]));
        let (goal, mut order) = (restated.as_ref().unwrap_or(goal), Vec::new());
        [goal]
            .iter()
            .chain(&self.others)
            .for_each(|it| it.collect_quantities(self.subject, &mut order));
        let bound = |test: &&'a Test| match test {
            Test::In(sum, Set::Within(span)) if span[0] != span[1] => Some((sum, *span)),
            _ => None,
        };
        let bounds: Vec<_> = self.others.iter().filter_map(bound).collect();
        let mut search = Search { subject: self.subject, goal, bounds: &bounds, tries: 0 };
        search.run(&self.exclusive(), &self.others, &each_once(order))
    }

    /// A goal about a long total, with what an equation says that total is. The total of a column
    /// is then judged by its carry, without trying the digits of all its letters.
    fn in_fewer_terms(&self, goal: &Test) -> Option<Test> {
        let (sum, set) = match goal {
            Test::In(sum, set) => (sum, set),
            Test::Any(tests) if tests.len() == 1 => return self.in_fewer_terms(&tests[0]),
            _ => return None,
        };
        let shortened = self.others.iter().find_map(|premise| match premise {
            Test::In(zero, Set::Within([0, 0])) => sum.less_its_terms_in(zero),
            _ => None,
        })?;
        (shortened.terms.len() < sum.terms.len()).then(|| Test::In(shortened, set.clone()))
    }

    /// Whether these values break one of the premises outright.
    pub fn exclude(&self, way: &[(Quantity, i64)]) -> bool {
        let mut values = self.values.clone();
        way.iter().for_each(|&(own, value)| {
            values[own.index()] = values[own.index()] & Values::only(value)
        });
        let domains = Domains { subject: self.subject, values: &values };
        way.iter().any(|it| values[it.0.index()].is_empty())
            || !values.contains(&Values::NONE)
                && self.others.iter().any(|test| test.holds(domains, &[]) == Some(false))
    }

    /// The greatest or the least of a sum, where different letters have different digits. Nothing if
    /// they cannot.
    pub fn end(&self, sum: &Sum, is_high: bool) -> Option<i128> {
        let (subject, values) = (self.subject, self.exclusive());
        (!values.contains(&Values::NONE)).then_some(())?;
        let (mut rest, mut letters) = (Sum { terms: Vec::new(), ..*sum }, Vec::new());
        for term in &sum.terms {
            match term.1[..] {
                [Atom::Unknown(Quantity::Letter(letter))]
                    if subject.puzzle.is_exclusive(letter.id()) && letters.len() < MOST_LETTERS =>
                {
                    letters.push((values[letter.id()], term.0))
                }
                _ => rest.terms.push(term.clone()),
            }
        }
        // Hands out the digits one by one, keeping the best total for each set of letters served.
        let sign = if is_high { 1 } else { -1 };
        let mut best = vec![None::<i128>; 1 << letters.len()];
        best[0] = Some(0);
        for digit in 0..subject.base() {
            for served in (0..best.len()).rev() {
                let Some(so_far) = best[served] else { continue };
                for (index, &(digits, weight)) in letters.iter().enumerate() {
                    if served >> index & 1 == 0 && digits.contains(digit) {
                        let more = &mut best[served | 1 << index];
                        *more = (*more).max(Some(so_far + sign * weight * i128::from(digit)));
                    }
                }
            }
        }
        let span = Domains { subject, values: &values }.span(&rest, &[]);
        Some(span[usize::from(is_high)] + sign * best.pop()??)
    }
}

fn take(subject: &Subject, values: &mut [Values], holder: Letter, digit: Values) {
    for rival in subject.letters().filter(|&it| subject.must_differ(holder.into(), it.into())) {
        values[rival.id()] = values[rival.id()] - digit;
    }
}

struct Search<'a> {
    subject: &'a Subject,
    goal: &'a Test,
    bounds: &'a [(&'a Sum, Span)],
    tries: usize,
}

impl Search<'_> {
    fn run(&mut self, values: &[Values], premises: &[&Test], order: &[Quantity]) -> Verdict {
        self.tries += 1;
        require(self.tries <= MOST_TRIES, Flaw::TooLarge)?;
        if values.contains(&Values::NONE) {
            return Ok(());
        }
        let (domains, mut open) = (Domains { subject: self.subject, values }, Vec::new());
        for &premise in premises {
            match premise.holds(domains, self.bounds) {
                Some(false) => return Ok(()),
                // More digits taken may still leave too few, and two bounds may each vouch for the other.
                Some(true)
                    if !matches!(premise, Test::Crowd(..))
                        && premise.holds(domains, &[]) == Some(true) => {}
                _ => open.push(premise),
            }
        }
        if self.goal.holds(domains, self.bounds) == Some(true) {
            return Ok(());
        }
        let (&next, later) = order.split_first().ok_or(Flaw::DoesNotFollow)?;
        let mut supposing = values.to_vec();
        for value in values[next.index()].iter().map(Values::only) {
            supposing.copy_from_slice(values);
            supposing[next.index()] = value;
            if let Some(letter) = next.letter() {
                take(self.subject, &mut supposing, letter, value);
            }
            self.run(&supposing, &open, later)?;
        }
        Ok(())
    }
}
