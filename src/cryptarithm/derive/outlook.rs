//! What the search already knows. It supplies examples and tells when to stop, and is never a reason.

use super::sight::Sight;
use crate::cryptarithm::{proof::Solution, puzzle::DigitSet};

/// The work of one call to [`Outlook::seek`].
const SEEK_WORK: usize = 500;

/// Looks for some solutions within the digits given for each letter.
pub type Seek = Box<dyn Fn(&[DigitSet]) -> Vec<Solution>>;

#[derive(Default)]
pub struct Outlook {
    /// With `max` or `min`, only the best.
    pub solutions: Vec<Solution>,
    pub count: u64,
    /// Some digits give a value too large to judge.
    pub is_past_the_limit: bool,
    /// Set when `solutions` does not hold them all.
    pub seek: Option<Seek>,
}

impl Outlook {
    /// A solution that agrees with all that is known or tried.
    pub fn example(&self, sight: &Sight) -> Option<Solution> {
        let digits_of = |letter| {
            sight
                .known(letter)
                .map_or(sight.possible(letter).digits(), |digit| DigitSet::only(digit as u8))
        };
        let domains: Vec<_> =
            sight.subject.letters().map(|letter| digits_of(letter.into())).collect();
        let agrees = |solution: &&Solution| {
            domains.iter().zip(*solution).all(|(domain, &digit)| domain.contains(digit))
                && sight.allows(solution)
        };
        sight.pace.spend(self.solutions.len() / 32);
        self.solutions.iter().find(agrees).cloned().or_else(|| {
            let seek = self.seek.as_ref()?;
            sight.pace.spend(SEEK_WORK);
            seek(&domains).iter().find(agrees).cloned()
        })
    }
}
