//! Judges what a player gives as the answer to a problem's question.

use super::{problem::Problem, verdict::Answer};
use crate::square::notation::read_number;

/// A player is not asked to list more values than this.
const MOST_LISTED: usize = 6;

#[derive(Debug, PartialEq)]
pub enum Guess {
    Right,
    /// Every value given is right, out of this many.
    Partial(usize),
    /// With the first value that is wrong, as it was typed.
    Wrong(String),
    /// It holds no number.
    Unreadable,
}

impl Problem {
    /// Nothing if the question has no numbers for an answer.
    pub fn judge(&self, answer: &Answer, typed: &str) -> Option<Guess> {
        let values = self.values(answer).filter(|it| !it.is_empty())?;
        let base = self.cryptarithm().map_or(10, |it| it.base.into());
        // A value may be written in the puzzle's base, or in ten.
        let rank = |typed: &str| {
            let in_base = i64::from_str_radix(typed, base).ok().map(|it| it.to_string());
            let numbers = [typed].into_iter().chain(in_base.as_deref()).filter_map(read_number);
            numbers.filter_map(|own| values.iter().position(|it| *it == own)).next()
        };
        let typed =
            typed.rsplit('=').next().filter(|_| typed.matches('=').count() < 2).unwrap_or(typed);
        let typed = typed.trim().trim_end_matches('.');
        // Spaces and commas part the thousands of one number, or else several numbers.
        let whole = [typed.to_owned(), typed.replace([' ', '\u{a0}', '\u{202f}'], "")];
        let in_thousands =
            typed.split(',').skip(1).all(|it| it.len() == 3).then(|| typed.replace(',', ""));
        let one = whole.into_iter().chain(in_thousands).find(|it| rank(it).is_some());
        let pieces = typed.split(|mark: char| mark.is_whitespace() || ",;=".contains(mark));
        let pieces = pieces.filter(|it| it.contains(|mark: char| mark.is_ascii_digit()));
        let given = match one {
            Some(one) => vec![one],
            None if values.len() == 1 && pieces.clone().count() > 0 => vec![typed.into()],
            None => pieces.map(String::from).collect(),
        };
        let misses = |own: usize| given.iter().all(|it| rank(it) != Some(own));
        Some(match given.iter().find(|it| rank(it).is_none()) {
            _ if given.is_empty() => Guess::Unreadable,
            Some(wrong) => Guess::Wrong(wrong.clone()),
            None if values.len() <= MOST_LISTED && (0..values.len()).any(misses) => {
                Guess::Partial(values.len())
            }
            None => Guess::Right,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{language::Lang, reader::read};

    #[test]
    fn an_answer_is_judged_as_people_write_it() {
        let wrong = |it: &str| Guess::Wrong(it.into());
        for (text, values, typed, expected) in [
            ("AB+CD=EF; max EF", "1876", "EF = 1 876.", Guess::Right),
            ("AB+CD=EF; max EF", "1876", "1,876", Guess::Right),
            ("AB+CD=EF; max EF", "1876", "1 867", wrong("1 867")),
            ("AB+CD=EF; find A/B", "3/2", "1,5", Guess::Right),
            ("AB+CD=EF; find A", "2 6", "6 or 2", Guess::Right),
            ("AB+CD=EF; find A", "2 6", "A = 2, A = 6", Guess::Right),
            ("AB+CD=EF; find A", "2 6", "6", Guess::Partial(2)),
            ("AB+CD=EF; find A", "2 6", "2,7", wrong("7")),
            ("AB+CD=EF; add values of A", "2 6", "8", Guess::Right),
            ("AB+CD=EF; count values of A", "3 6", "3", wrong("3")),
            ("AB+CD=EF; base 7; find AB", "10", "13", Guess::Right),
            ("AB+CD=EF; find A", "2", "no idea", Guess::Unreadable),
        ] {
            let values = Vec::from_iter(values.split(' ').map(String::from));
            let answer = Answer { values: &values, count: "2" };
            assert_eq!(read(text, Lang::En).judge(&answer, typed), Some(expected), "{typed}");
        }
    }
}
