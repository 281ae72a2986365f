//! What some solutions answer to `find`, `max` and `min`.

use num_rational::BigRational;

use super::{Cryptarithm, Expr, Extreme, Undefined};

pub struct Answer<'s> {
    /// The value of the `max` or the `min`, if it has one in some solution.
    pub extreme: Option<BigRational>,
    /// The solutions that reach that value, or all of them where none is asked for.
    pub solutions: Vec<&'s Vec<u8>>,
    /// The values of `find` in those solutions, ascending.
    pub values: Vec<BigRational>,
    /// In one of them `find` has no value, as when it divides by 0.
    pub lacks_a_value: bool,
}

impl Cryptarithm {
    pub fn has_question(&self) -> bool {
        self.find.is_some() || self.extreme.is_some()
    }

    /// Nothing if a value is too large to work out.
    pub fn answer<'s>(&self, solutions: &'s [Vec<u8>]) -> Option<Answer<'s>> {
        let values_of = |expr: &Expr, solutions: &[&Vec<u8>]| {
            let value = |digits: &&Vec<u8>| match self.value(expr, digits) {
                Err(Undefined::TooLarge) => None,
                value => Some(value.ok()),
            };
            solutions.iter().map(value).collect::<Option<Vec<_>>>()
        };
        let (mut solutions, mut extreme): (Vec<_>, _) = (solutions.iter().collect(), None);
        if let Some((which, expr)) = &self.extreme {
            let values = values_of(expr, &solutions)?;
            let defined = values.iter().flatten().cloned();
            extreme = if *which == Extreme::Max { defined.max() } else { defined.min() };
            let mut reach = values.iter().map(|value| value.is_some() && *value == extreme);
            solutions.retain(|_| reach.next() == Some(true));
        }
        let found = self.find.as_ref().map_or(Some(Vec::new()), |it| values_of(it, &solutions))?;
        let lacks_a_value = found.contains(&None);
        let mut values: Vec<_> = found.into_iter().flatten().collect();
        values.sort();
        values.dedup();
        Some(Answer { extreme, solutions, values, lacks_a_value })
    }
}
