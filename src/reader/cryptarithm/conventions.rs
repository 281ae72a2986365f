//! In a cryptarithm each letter is one digit, and two letters are two digits. A problem in words may
//! not share these conventions: x may equal y in "4x5y is a multiple of 9".

use std::collections::BTreeSet;

use super::SHORT_SEARCH;
use crate::{
    cryptarithm::{
        puzzle::{Cryptarithm, Expr, Extreme},
        search,
        words::refusals::asking,
    },
    language::Lang,
    refusal::Refusal,
    text::refusals as say,
};

/// A convention that a text gives cause to doubt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Convention {
    OneDigit,
    Different,
    /// The same, in a calculation whose letters could be gaps, though nothing calls them digits.
    Customary,
    /// The same, in any other problem about digits. It is doubted only if it leaves no solution.
    Unspoken,
}

impl Convention {
    /// Nothing if the answer is the same without it.
    pub fn question(self, puzzle: &Cryptarithm, text: &str, lang: Lang) -> Option<Refusal> {
        match self {
            Self::OneDigit => {
                Some(asking(say::are_they_digits(lang), text, &[say::they_are_digits(lang)]))
            }
            Self::Unspoken if !has_no_solution(puzzle) => None,
            _ => equal_letters_matter(puzzle).then(|| {
                let answers = [say::letters_may_be_equal(lang), say::letters_differ(lang)];
                asking(say::may_letters_be_equal(lang), text, &answers)
            }),
        }
    }

    /// Whether it stands unless the user picks the other reading. Letters differ in a calculation
    /// of whole words, and where the largest or the smallest value of one letter is sought.
    pub fn is_likely(self, puzzle: &Cryptarithm) -> bool {
        let length = |word: usize| puzzle.words[word].symbols.len();
        let is_of_one_letter =
            |(_, measure): &(_, _)| matches!(measure, Expr::Word(it) if length(*it) == 1);
        let long_words = puzzle.calculation_words().into_iter().filter(|&word| length(word) > 1);
        self == Self::Customary
            || self == Self::Different
                && (puzzle.extreme.as_ref().is_some_and(is_of_one_letter)
                    || puzzle.printed_digits().is_empty() && long_words.count() > 1)
    }
}

fn has_no_solution(puzzle: &Cryptarithm) -> bool {
    let found = search::find(puzzle, &puzzle.domains(), 1, SHORT_SEARCH);
    found.complete && found.solutions.is_empty()
}

/// Whether equal letters may add a solution or, where something is asked, change its answer.
fn equal_letters_matter(puzzle: &Cryptarithm) -> bool {
    const MOST_SOLUTIONS: usize = 1000;
    let mut freer = Cryptarithm { extreme: None, ..puzzle.clone() };
    freer.rules.repeats = true;
    let found = search::find(&freer, &freer.domains(), MOST_SOLUTIONS, SHORT_SEARCH);
    let differ = |digits: &Vec<u8>| {
        (0..digits.len())
            .all(|b| (0..b).all(|a| digits[a] != digits[b] || !puzzle.must_differ(a, b)))
    };
    let usual: Vec<_> = found.solutions.iter().filter(|it| differ(it)).cloned().collect();
    let values = |asked, solutions: &[Vec<u8>]| -> BTreeSet<_> {
        solutions.iter().filter_map(|digits| puzzle.value(asked, digits).ok()).collect()
    };
    let all = &found.solutions;
    !found.complete
        || match (&puzzle.extreme, &puzzle.find) {
            (Some((Extreme::Max, it)), None) => values(it, &usual).last() != values(it, all).last(),
            (Some((Extreme::Min, it)), None) => {
                values(it, &usual).first() != values(it, all).first()
            }
            (None, Some(asked)) => values(asked, &usual) != values(asked, all),
            _ => usual != *all,
        }
}
