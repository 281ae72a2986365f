//! Arguments on the rules alone: what is given, who can have which digit, and who can change places.

use super::{Checker, Flaw, Verdict, follows, require};
use crate::cryptarithm::{
    proof::{Step, Values},
    puzzle::UnknownId,
};

impl Checker<'_> {
    pub(super) fn given(&self, step: &Step, cited: &[Values]) -> Verdict {
        let subject = self.subject;
        follows(step, cited, &|removed| match removed {
            Some((carry, value)) if subject.is_carry(carry) => {
                value != 0 && subject.operation(subject.receiver(carry).operation).carries_forbidden
            }
            Some((unknown, digit)) => {
                !Values::from(subject.breakdown.stated[unknown]).contains(digit)
            }
            None => false,
        })
    }

    /// How many more digits the letters have between them than they need, and those digits.
    fn spare(&self, letters: &[UnknownId], cited: &[Values]) -> Result<(i32, Values), Flaw> {
        let all_differ = (0..letters.len()).all(|index| {
            letters[..index].iter().all(|&other| self.must_differ(other, letters[index]))
        });
        let digits = letters.iter().fold(Values::NONE, |digits, &letter| digits | cited[letter]);
        require(all_differ, Flaw::DoesNotFollow)
            .map(|()| (digits.len() as i32 - letters.len() as i32, digits))
    }

    pub(super) fn crowd(
        &self,
        step: &Step,
        letters: &[UnknownId],
        quoted: Values,
        cited: &[Values],
    ) -> Verdict {
        let (spare, digits) = self.spare(letters, cited)?;
        require(digits == quoted, Flaw::Misquoted)?;
        follows(step, cited, &|removed| {
            let is_used_up = |(other, digit)| {
                digits.contains(digit)
                    && letters.iter().all(|&letter| self.must_differ(letter, other))
            };
            spare < 0 || spare == 0 && removed.is_some_and(is_used_up)
        })
    }

    pub(super) fn last_place(
        &self,
        step: &Step,
        letters: &[UnknownId],
        digit: i32,
        cited: &[Values],
    ) -> Verdict {
        let (spare, digits) = self.spare(letters, cited)?;
        follows(step, cited, &|removed| {
            let is_only_home = |home| {
                letters.iter().all(|&letter| letter == home || !cited[letter].contains(digit))
            };
            spare <= 0
                && digits.contains(digit)
                && removed.is_some_and(|(home, value)| value != digit && is_only_home(home))
        })
    }

    /// Requires that exchanging any two of the letters leaves the puzzle as it is.
    pub(super) fn interchangeable(&mut self, letters: &[UnknownId]) -> Verdict {
        let (subject, puzzle) = (self.subject, &self.subject.puzzle);
        let (outside, domains) = (puzzle.words_outside(&subject.breakdown), puzzle.domains());
        let is_spoken_for = |letter: UnknownId| {
            !puzzle.is_letter(letter)
                || puzzle.unknowns_in(&outside).any(|unknown| unknown == letter)
                || self.orders.iter().any(|&(a, b)| a == letter || b == letter)
        };
        require(
            self.proof.granted.is_empty()
                && puzzle.working.is_none()
                && !letters.iter().any(|&letter| is_spoken_for(letter)),
            Flaw::DoesNotFollow,
        )?;
        self.spare(letters, &self.ranges)?;
        for (count, pair) in (2..).zip(letters.windows(2)) {
            let [a, b] = [pair[0], pair[1]];
            let stand_alike =
                subject.breakdown.operations.iter().enumerate().all(|(index, operation)| {
                    let copies = |letter, place| {
                        operation.column(place).map(|side| {
                            side.iter().filter(|entry| entry.0.unknown() == Some(letter)).count()
                        })
                    };
                    if operation.is_sum() && subject.width(index) > 0 {
                        (0..subject.width(index)).all(|place| copies(a, place) == copies(b, place))
                    } else {
                        operation
                            .numbers()
                            .flatten()
                            .all(|place| place.unknown() != Some(a) && place.unknown() != Some(b))
                    }
                });
            let allowed = |letter: UnknownId| domains[letter] & subject.breakdown.stated[letter];
            require(stand_alike && allowed(a) == allowed(b), Flaw::DoesNotFollow)?;
            self.orders.push((a, b));
            self.exchanges = self.exchanges.saturating_mul(count);
        }
        Ok(())
    }
}
