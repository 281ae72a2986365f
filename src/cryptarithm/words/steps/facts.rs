//! Says which values a letter or a carry has.

use super::formula::Formulas;
use crate::{
    cryptarithm::proof::{Carry, Fact, Quantity, Values},
    markup::with_minus,
    text::steps as say,
};

/// Beyond this many, values are given by their ends or by what they are not.
const MOST_VALUES_LISTED: usize = 3;

/// How a fact is put.
#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Recalled,
    Found,
    /// Found, where a looser fact has just been recalled.
    Pinned,
    /// It follows from something that will turn out to be impossible.
    Doomed,
}

/// A run longer than the digits of base ten is cut short: 6, 7, …, 35.
pub fn numbers(values: Values) -> Vec<String> {
    let all: Vec<_> = values.iter().collect();
    let run = |run: &[i64]| match run {
        [first, second, .., last] if run.len() > 10 => {
            vec![with_minus(first), with_minus(second), "…".into(), with_minus(last)]
        }
        _ => run.iter().map(with_minus).collect(),
    };
    all.chunk_by(|a, b| a + 1 == *b).flat_map(run).collect()
}

pub fn is_a_run(values: Values) -> bool {
    values.len() > MOST_VALUES_LISTED && values == Values::between(values.low(), values.high())
}

impl Formulas<'_> {
    /// "E is 5 or 6", "E is at most 6" or "E is not 7": the shortest that says just that.
    pub fn fact(&self, Fact { quantity, values }: Fact, mood: Mood) -> String {
        let (lang, name, range) = (self.lang, self.noun(quantity), self.subject.range(quantity));
        let (left, removed) = (values & range, range - values);
        let has_parity = |rest| left == range.such_that(|it| it % 2 == rest);
        match (quantity, values.single()) {
            (Quantity::Carry(carry), _)
                if self.carry_letter(carry).is_none() && !left.is_empty() =>
            {
                self.carried(carry, left, mood)
            }
            _ if mood == Mood::Doomed && (1..=4).contains(&values.len()) => {
                say::would_be(lang, &name, &lang.one_of(&numbers(values)))
            }
            (Quantity::Letter(_) | Quantity::Carry(_), Some(value)) => {
                let mark = if matches!(mood, Mood::Found | Mood::Pinned) { '*' } else { '`' };
                format!("{mark}{} = {}{mark}", self.symbol(quantity), with_minus(&value))
            }
            _ if left.is_empty() => say::has_no_digit(lang, &name),
            // After "as C is 0, 5 or 6", "C is 5 or 6" would sound like a retraction.
            _ if mood == Mood::Pinned && left.len() <= MOST_VALUES_LISTED => {
                say::leaves_for(lang, &numbers(left), &name)
            }
            _ if left.len() <= MOST_VALUES_LISTED || removed.is_empty() && !is_a_run(left) => {
                say::is_one_of(lang, &name, &numbers(left))
            }
            _ if removed == Values::only(0) => say::is_not(lang, &name, &numbers(removed)),
            _ if has_parity(0) => say::is_even(lang, &name),
            _ if has_parity(1) => say::is_odd(lang, &name),
            _ if is_a_run(left) && left.low() == range.low() && !removed.is_empty() => {
                say::is_at_most(lang, &name, &with_minus(&left.high()))
            }
            _ if is_a_run(left) && left.high() == range.high() && !removed.is_empty() => {
                say::is_at_least(lang, &name, &with_minus(&left.low()))
            }
            _ if is_a_run(left) && removed.len() != 1 => {
                say::is_between(lang, &name, &with_minus(&left.low()), &with_minus(&left.high()))
            }
            _ if removed.len() < left.len() => say::is_not(lang, &name, &numbers(removed)),
            _ => say::is_one_of(lang, &name, &numbers(left)),
        }
    }

    /// "1 or 2", "at most 3", or nothing for a carry of 0.
    fn amount(&self, carry: Carry, values: Values) -> Option<String> {
        let range = self.subject.range(carry.into());
        let is_a_range = values.len() > 1
            && values != range
            && values == Values::between(values.low(), values.high());
        let is_inner = values.low() != range.low() && values.high() != range.high();
        (values != Values::only(0)).then(|| match is_a_run(values) || is_a_range && !is_inner {
            true if values.low() == range.low() => {
                say::at_most(self.lang, &with_minus(&values.high()))
            }
            true if values.high() == range.high() => {
                say::at_least(self.lang, &with_minus(&values.low()))
            }
            true => say::from_to(self.lang, values.low(), values.high()),
            false => self.lang.one_of(&numbers(values)),
        })
    }

    pub fn is_passed_on(&self, carry: Carry) -> bool {
        self.about.and_then(|column| self.subject.carry_out_of(column)) == Some(carry)
    }

    /// What a column receives is kept apart from what it passes on.
    fn carried(&self, carry: Carry, values: Values, mood: Mood) -> String {
        let (lang, receiver, is_doomed) =
            (self.lang, self.subject.receiver(carry), mood == Mood::Doomed);
        let is_pinned = mood == Mood::Pinned && values.len() == 1;
        let range = self.subject.range(carry.into());
        let with_its_parity = range.such_that(|it| (it + values.low()) % 2 == 0);
        if values.len() > MOST_VALUES_LISTED && values == with_its_parity {
            let say = if values.low() % 2 == 0 { say::is_even_carry } else { say::is_odd_carry };
            return say(lang, &self.carry_in_full(carry));
        }
        let amount = self
            .amount(carry, values)
            .map(|it| if is_pinned { say::exactly(lang, &it) } else { it });
        match (self.is_passed_on(carry), self.is_borrowed(carry)) {
            _ if is_pinned && !self.is_borrowed(carry) => {
                say::that_carry_is(lang, amount.as_deref().unwrap_or("0"))
            }
            (true, true) => say::we_borrow(lang, amount),
            (false, true) if self.about == Some(receiver) => say::has_lent(lang, amount),
            (false, true) => say::was_borrowed(lang, amount, &self.column(receiver)),
            (true, false) => say::is_passed_on(lang, amount, is_doomed),
            (false, false) if self.about == Some(receiver) => {
                say::column_receives(lang, amount, is_doomed)
            }
            (false, false) => say::is_carried_into(lang, amount, &self.column(receiver)),
        }
    }

    /// Several facts as one clause.
    pub fn facts(&self, facts: &[Fact], mood: Mood) -> String {
        let unnamed = |fact: &Fact| match fact.quantity {
            Quantity::Carry(it) if self.carry_letter(it).is_none() && !self.is_borrowed(it) => {
                Some((it, fact.values))
            }
            _ => None,
        };
        let received = facts
            .iter()
            .filter_map(unnamed)
            .find(|it| self.about == Some(self.subject.receiver(it.0)));
        let both =
            received.zip(facts.iter().filter_map(unnamed).find(|it| self.is_passed_on(it.0)));
        let is_apart = |fact: &&Fact| {
            both.is_none_or(|(a, b)| ![a.0.into(), b.0.into()].contains(&fact.quantity))
        };
        // Beside the digit that is written, a pupil says "carry 1".
        let has_a_digit = facts.iter().any(|it| it.quantity.is_letter() && it.values.len() == 1);
        let each = facts.iter().filter(is_apart).map(|fact| match unnamed(fact) {
            Some((carry, values)) if has_a_digit && self.is_passed_on(carry) => {
                say::is_carried(self.lang, self.amount(carry, values))
            }
            _ => self.fact(*fact, mood),
        });
        let both = both.map(|(a, b)| {
            say::receives_and_passes(self.lang, self.amount(a.0, a.1), self.amount(b.0, b.1))
        });
        let are_alike = |first: &Fact| {
            facts.iter().all(|it| it.quantity.is_letter() && it.values == first.values)
        };
        let names = Vec::from_iter(facts.iter().map(|it| self.noun(it.quantity)));
        let all = Vec::from_iter(each.chain(both.clone()));
        match facts {
            [first, _, ..]
                if are_alike(first)
                    && let removed = self.subject.range(first.quantity) - first.values
                    && (1..=MOST_VALUES_LISTED).contains(&removed.len()) =>
            {
                say::are_not(self.lang, &names, &numbers(removed))
            }
            [first, _, ..]
                if are_alike(first) && (2..=MOST_VALUES_LISTED).contains(&first.values.len()) =>
            {
                say::are_one_of(self.lang, &names, &numbers(first.values))
            }
            // A comma keeps "4 or 5" from running on into the next fact.
            [before @ .., _] if both.is_some() || before.iter().any(|it| it.values.len() > 1) => {
                say::and_also(self.lang, &all)
            }
            _ => self.lang.all_of(&all),
        }
    }

    /// "2, 3 and 5 for `Y`".
    pub fn values_tried(&self, alike: &[Fact]) -> String {
        let name = Vec::from_iter(alike.iter().map(|it| self.noun(it.quantity)));
        let values = alike[0].values & self.subject.range(alike[0].quantity);
        let others = self.subject.range(alike[0].quantity) - values;
        match () {
            _ if is_a_run(values) => say::range_for(self.lang, values.low(), values.high(), &name),
            _ if alike[0].quantity.is_letter()
                && others.len() <= MOST_VALUES_LISTED
                && values.len() > 2 * MOST_VALUES_LISTED =>
            {
                say::all_but_for(self.lang, &numbers(others), &name)
            }
            _ => say::values_for(self.lang, &numbers(values), &name),
        }
    }
}
