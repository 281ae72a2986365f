//! Counts letters and digits: two letters with the same two digits use them both.

use crate::cryptarithm::{
    derive::sight::Sight,
    proof::{Argument, Conclusion, Deduction, Fact, Letter, Rule, Values},
};

/// A reader can see that this many letters share their digits.
const LARGEST_GROUP: usize = 3;

/// More letters than the rules have digits.
pub fn census(sight: &Sight) -> Option<Deduction> {
    let subject = sight.subject;
    let letters: Vec<_> =
        subject.letters().filter(|letter| subject.puzzle.is_exclusive(letter.id())).collect();
    let digits = subject.puzzle.allowed_digits().into();
    (letters.len() > Values::len(digits)).then(|| {
        Deduction::new(
            Rule::Census,
            Argument::Crowd(letters.clone()),
            within(&letters, digits),
            Conclusion::Contradiction,
        )
    })
}

pub fn offer(sight: &Sight) -> Vec<Deduction> {
    let possible = |letter: Letter| sight.possible(letter.into());
    let is_open = |&letter: &Letter| {
        sight.subject.puzzle.is_exclusive(letter.id()) && possible(letter).len() > 1
    };
    let open: Vec<_> = sight.subject.letters().filter(is_open).collect();
    let pool = open.iter().fold(Values::NONE, |pool, &letter| pool | possible(letter));
    let mut groups: Vec<_> = open
        .iter()
        .map(|&letter| possible(letter))
        .filter(|digits| digits.len() <= LARGEST_GROUP)
        .collect();
    groups.push(pool);
    let mut offers = Vec::new();
    for (_, &digits) in
        groups.iter().enumerate().filter(|&(index, digits)| !groups[..index].contains(digits))
    {
        let (inside, outside): (Vec<_>, Vec<_>) =
            open.iter().partition(|&&letter| possible(letter).is_within(digits));
        let losers = outside.into_iter().filter(|&letter| possible(letter).meets(digits));
        let findings: Vec<_> = losers
            .map(|letter| Fact::new(letter, sight.subject.range(letter.into()) - digits))
            .collect();
        let conclusion = match inside.len() {
            count if count > digits.len() => Conclusion::Contradiction,
            count if count == digits.len() && !findings.is_empty() => Conclusion::Facts(findings),
            _ => continue,
        };
        offers.push(Deduction::new(
            Rule::SharedDigits,
            Argument::Crowd(inside.clone()),
            within(&inside, digits),
            conclusion,
        ));
    }
    for digit in pool.iter().filter(|_| pool.len() == open.len()) {
        let mut homes = open.iter().filter(|&&letter| possible(letter).contains(digit));
        if let (Some(&home), None) = (homes.next(), homes.next()) {
            let digits_of = |letter| if letter == home { pool } else { pool - Values::only(digit) };
            let premises =
                open.iter().map(|&letter| Fact::new(letter, digits_of(letter))).collect();
            let argument = Argument::OnlyHome { letters: open.clone(), digit };
            offers.push(Deduction::new(
                Rule::LastDigitStanding,
                argument,
                premises,
                Conclusion::Facts(vec![Fact::is(home, digit)]),
            ));
        }
    }
    offers
}

fn within(letters: &[Letter], digits: Values) -> Vec<Fact> {
    letters.iter().map(|&letter| Fact::new(letter, digits)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cryptarithm::derive::bench::Bench;

    #[test]
    fn two_letters_keep_their_two_digits() {
        let bench = Bench::new("A+B=C").with("A", &[3, 4]).with("B", &[3, 4]).with("C", &[4, 7, 8]);
        assert_eq!(bench.offers(offer), ["shared-digits: C 01256789"]);
    }

    #[test]
    fn a_digit_with_one_home_goes_there() {
        let bench = Bench::new("A+B=C").with("A", &[1, 2]).with("B", &[1, 2]).with("C", &[1, 2, 3]);
        assert!(bench.offers(offer).contains(&"last-digit-standing: C 3".into()));
    }
}
