//! Counts letters and digits: two letters with the same two digits use them both.

use crate::cryptarithm::{
    derive::{conclusion::Conclusion, cost, inference::Inference, sight::Sight, teller::Teller},
    proof::{Clash, Fact, Letter, Rule, Says, Values, Voice},
};

/// A reader can see that this many letters share their digits.
const LARGEST_GROUP: usize = 3;

/// More letters than the rules have digits.
pub fn census(sight: &Sight) -> Option<Inference> {
    let subject = sight.subject;
    let letters: Vec<_> =
        subject.letters().filter(|letter| subject.puzzle.is_exclusive(letter.id())).collect();
    let digits = subject.puzzle.allowed_digits().into();
    (letters.len() > Values::len(digits))
        .then(|| crowd(Rule::Census, letters.clone(), digits, Conclusion::Contradiction))
}

pub fn offer(sight: &Sight) -> Vec<Inference> {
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
        offers.push(
            crowd(Rule::SharedDigits, inside.clone(), digits, conclusion)
                .costing(cost::of_letters(inside.len())),
        );
    }
    for digit in pool.iter().filter(|_| pool.len() == open.len()) {
        let mut homes = open.iter().filter(|&&letter| possible(letter).contains(digit));
        if let (Some(&home), None) = (homes.next(), homes.next()) {
            let digits_of = |letter| if letter == home { pool } else { pool - Values::only(digit) };
            let premises =
                open.iter().map(|&letter| Fact::new(letter, digits_of(letter))).collect();
            let letters = open.clone();
            let tell = move |teller: &mut Teller| {
                teller.cite_as(&within(&letters, pool), Voice::Unsaid);
                teller.say(Says::Share(letters.clone(), pool), Voice::Plain);
                let others: Vec<_> = letters.iter().copied().filter(|&it| it != home).collect();
                teller.cite(&within(&others, !Values::only(digit)));
                teller.say(Says::Share(others, pool - Values::only(digit)), Voice::But);
                teller.conclude();
            };
            let found = Conclusion::Facts(vec![Fact::is(home, digit)]);
            offers.push(
                Inference::told(Rule::LastDigitStanding, premises, found, tell)
                    .costing(cost::of_letters(2 * open.len())),
            );
        }
    }
    offers
}

fn crowd(rule: Rule, letters: Vec<Letter>, digits: Values, conclusion: Conclusion) -> Inference {
    Inference::told(rule, within(&letters, digits), conclusion, move |teller| {
        teller.cite_as(&within(&letters, digits), Voice::Unsaid);
        teller.say(Says::Share(letters.clone(), digits), Voice::Plain);
        match teller.conclusion {
            Conclusion::Contradiction => teller.clash(Clash::Crowded),
            _ => teller.conclude(),
        }
    })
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
