//! Marks the digits that a pupil gave to a cryptarithm.

use super::{Board, Mark, Marker, Worth};
use crate::{
    cryptarithm::{
        notation::digit_glyph,
        play::{
            Attempt, Places,
            answer::{self, Answer, Misfit},
            flaws, places_of,
            verdict::{Truth, Verdict, weigh},
        },
        puzzle::{Asked, Cryptarithm, DigitSet, UnknownId},
        search,
        words::feedback::Feedback,
    },
    reader,
    text::marking as text,
};

/// For showing that some digits belong to no solution. Without that proof, they are not wrong.
const WORK: u64 = 2_000_000;

impl Marker<'_> {
    pub(super) fn calculation(&self, puzzle: &Cryptarithm, typed: &str) -> Mark {
        match answer::read(puzzle, typed, reader::read_whole) {
            Ok(answer) => self.weighed(puzzle, answer),
            Err(misfit) => {
                let worth = if misfit == Misfit::Shape { Worth::NotRead } else { Worth::Wrong };
                let attempt = Attempt::new(puzzle);
                let feedback = Feedback::new(puzzle, &attempt, self.lang);
                Mark::new(worth, feedback.verdict(&Verdict::Misfit(misfit)))
            }
        }
    }

    /// `entries` has a digit or nothing for each unknown.
    pub(super) fn digits(&self, puzzle: &Cryptarithm, entries: &[String]) -> Mark {
        let mut attempt = Attempt::new(puzzle);
        for (unknown, entry) in entries.iter().enumerate() {
            if let Ok(digit) = u8::from_str_radix(entry, puzzle.base.into()) {
                attempt.write(unknown, digit);
            }
        }
        self.weighed(puzzle, Answer { attempt, claim: None })
    }

    fn weighed(&self, puzzle: &Cryptarithm, answer: Answer) -> Mark {
        let truth = self.truth.map(|truth| Truth {
            solution: truth.solution.clone(),
            values: self.problem.right_values(&truth.answer()),
        });
        let (verdict, attempt) = (weigh(puzzle, &answer, truth.as_ref()), &answer.attempt);
        let mut comment = Feedback::new(puzzle, attempt, self.lang).verdict(&verdict);
        let mut lit = flaws::first(puzzle, attempt).map_or(Vec::new(), |(_, lit)| lit);
        // As in a game: one solution chooses no option, and does not give all the values.
        let awaits_an_answer = puzzle.asked != Asked::Values
            || self.truth.is_some_and(|it| {
                puzzle.find.is_some() && it.values.len() > 1
                    || self.problem.right_options(&it.answer()).is_some()
            });
        let worth = match verdict {
            Verdict::Solved if awaits_an_answer && answer.claim.is_none() => {
                comment = text::question_left(self.lang).into();
                Worth::Unfinished
            }
            Verdict::Solved | Verdict::RightValue(..) => Worth::Right,
            Verdict::Unfinished => match self.dead_end(puzzle, attempt) {
                Some(found) => {
                    (comment, lit) = found;
                    Worth::Wrong
                }
                None => Worth::Unfinished,
            },
            Verdict::Unsettled => Worth::NotRead,
            _ => Worth::Wrong,
        };
        Mark { worth, comment, board: Board::Digits(attempt.digits.clone(), lit) }
    }

    /// Digits that break no rule yet, and that no solution has.
    fn dead_end(&self, puzzle: &Cryptarithm, attempt: &Attempt) -> Option<(String, Places)> {
        let leads_nowhere = |digits: &[(UnknownId, u8)]| {
            let mut domains = puzzle.domains();
            for &(unknown, digit) in digits {
                domains[unknown] = DigitSet(domains[unknown].0 & DigitSet::only(digit).0);
            }
            let found = search::find(puzzle, &domains, 1, WORK);
            found.complete && found.solutions.is_empty()
        };
        let given = Attempt::new(puzzle);
        (attempt.written.len() > given.written.len() && leads_nowhere(&attempt.written))
            .then_some(())?;
        let mut own = attempt.written.iter().filter(|it| given.digits[it.0].is_none());
        Some(match own.find(|&&entry| leads_nowhere(&[entry])) {
            Some(&(unknown, digit)) => {
                let name = &puzzle.names_as_typed()[unknown];
                let said = text::in_no_solution(self.lang, name, digit_glyph(digit));
                (said, places_of(puzzle, &[unknown]))
            }
            None => (text::in_no_one_solution(self.lang).into(), Vec::new()),
        })
    }
}
