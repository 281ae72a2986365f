//! Asks the worker what a hint needs: a solution with the player's digits, then the reasoning.

use super::{
    Msg, Play,
    board::Target,
    game::{Hint, Tone},
};
use crate::{
    cryptarithm::{
        notation,
        play::{
            hint::{Position, Told},
            mistakes::{self, Mistake},
            verdict::{Truth, Verdict},
        },
        puzzle::{Cryptarithm, DigitSet},
        words::feedback::{Feedback, WordedHint},
    },
    engine::{
        Event, Task, explain,
        solve::{self, Outcome, Solution},
    },
    explanation::Explanation,
    text::feedback as text,
    web::{effect::Reply, page::Page},
};

pub const TASK: &str = "hint";

/// What the worker is being asked.
pub enum Inquiry {
    /// Whether a valid answer reaches the `max` or the `min`.
    Extreme,
    /// A solution with this many of the player's digits. The one found before has all but the last.
    Solution(Option<Solution>, usize),
    /// The reasoning, which should lead to one of these.
    Reasoning(Vec<Solution>),
    /// The answer to the puzzle's question, to mark pupils' answers by.
    Truth(Truth),
}

impl Play {
    pub(super) fn ask(&mut self, inquiry: Inquiry, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let (text, written) = (page.text.clone(), self.attempt.written.clone());
        let solve = |only| Task::Solve(solve::Task { text, only, limit: 1, ..Default::default() });
        let task = match inquiry {
            Inquiry::Extreme => solve(written),
            Inquiry::Solution(_, count) => solve(written[..count].to_vec()),
            Inquiry::Truth(_) => solve(Vec::new()),
            Inquiry::Reasoning(_) => Task::Explain(explain::Task {
                text: without_find(&board.puzzle).unwrap_or_else(|| page.text.clone()),
                known: written,
                carries: self.attempt.carries.clone(),
                struck: self
                    .attempt
                    .struck
                    .iter()
                    .copied()
                    .enumerate()
                    .filter(|(_, digits)| *digits != DigitSet::EMPTY)
                    .collect(),
            }),
        };
        (self.inquiry, self.is_unfinished) = (inquiry, false);
        page.run(TASK, task, Msg::Reply);
    }

    pub(super) fn take(&mut self, reply: Reply, page: &mut Page) {
        if let Inquiry::Truth(truth) = &mut self.inquiry {
            match reply {
                Reply::Event(Event::Solve(solve::Event::Found(mut found))) => {
                    truth.solution = found.pop()
                }
                Reply::Event(Event::Solve(solve::Event::Summary(summary))) => {
                    self.is_unfinished = summary.outcome == Outcome::Unfinished;
                    truth.values = summary.answer;
                }
                Reply::Event(_) => {}
                Reply::Done if !self.is_unfinished => {
                    let truth = std::mem::take(truth);
                    self.mark(Some(&truth), page)
                }
                Reply::Done | Reply::Refused(_) | Reply::Crashed => self.mark(None, page),
            }
            return;
        }
        match reply {
            Reply::Event(Event::Solve(solve::Event::Found(mut found))) => {
                if let Some(solution) = found.pop() {
                    self.found(solution, page);
                }
            }
            Reply::Event(Event::Solve(solve::Event::Summary(summary))) => {
                self.is_unfinished = summary.outcome == Outcome::Unfinished;
                if summary.outcome == Outcome::None {
                    self.found_none(page);
                }
            }
            Reply::Event(Event::Explained(explanation)) => self.advance(&explanation, page),
            Reply::Event(_) => {}
            Reply::Done if !self.is_unfinished || matches!(self.inquiry, Inquiry::Reasoning(_)) => {
            }
            Reply::Done | Reply::Refused(_) | Reply::Crashed => {
                self.remark(Tone::Plain, text::unsettled(page.lang).into(), page)
            }
        }
    }

    fn found(&mut self, solution: Solution, page: &mut Page) {
        let Some(board) = &self.board else { return };
        if matches!(self.inquiry, Inquiry::Extreme) || self.attempt.digits.is_empty() {
            return self.congratulate(page);
        }
        if let Some(rank) = self.attempt.first_unlike(&solution) {
            return self.ask(Inquiry::Solution(Some(solution), rank + 1), page);
        }
        match mistakes::suitable(&board.puzzle, &board.layout, &self.attempt, solution) {
            Ok(solutions) => self.ask(Inquiry::Reasoning(solutions), page),
            Err(mistake) => self.correct(mistake, page),
        }
    }

    fn found_none(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let said = match self.inquiry {
            Inquiry::Solution(Some(_), count) => {
                let (unknown, digit) = self.attempt.written[count - 1];
                return self.correct(Mistake::Digit(unknown, digit), page);
            }
            Inquiry::Extreme => {
                Feedback::new(&board.puzzle, &self.attempt, page.lang).verdict(&Verdict::Outdone)
            }
            _ => text::no_solution(page.lang).into(),
        };
        self.remark(Tone::Plain, said, page);
    }

    fn correct(&mut self, mistake: Mistake, page: &mut Page) {
        let Some(board) = &self.board else { return };
        page.cancel(TASK);
        let entry = match mistake {
            Mistake::Digit(unknown, _) => board.entry(Target::Unknown(unknown), None),
            Mistake::Strike(unknown, digit) => board.toggled_strike(&self.attempt, unknown, digit),
            Mistake::Carry(note) => board.entry(Target::Carry((note.result, note.place)), None),
        };
        let WordedHint { degrees, lit } =
            Feedback::new(&board.puzzle, &self.attempt, page.lang).mistake(mistake);
        self.game.offer(Hint { degrees, entries: vec![entry], is_correction: true });
        (self.lit, self.telling) = (lit, Told::default());
    }

    fn advance(&mut self, explanation: &Explanation, page: &mut Page) {
        let (Some(board), Inquiry::Reasoning(solutions)) = (&self.board, &self.inquiry) else {
            return;
        };
        let (puzzle, attempt) = (&board.puzzle, &self.attempt);
        let position = Position { puzzle, layout: &board.layout, attempt, told: &self.told };
        let Some(advance) = position.advance(solutions, explanation) else {
            return self.check(page);
        };
        page.cancel(TASK);
        let mut entries = board.digit_entries(&advance.digits);
        entries.extend(advance.carries.iter().map(|carry| {
            board.entry(Target::Carry((carry.result, carry.place)), Some(carry.value))
        }));
        entries.extend(advance.struck.iter().map(|&(unknown, all)| board.strikes(unknown, all)));
        let WordedHint { degrees, lit } =
            Feedback::new(puzzle, attempt, page.lang).advance(&advance, explanation);
        self.game.offer(Hint { degrees, entries, is_correction: false });
        (self.lit, self.telling) = (lit, advance.told);
    }
}

/// A game needs every digit, and the reasoning would stop once a `find` is settled. Nothing if the
/// unknowns or the words would be numbered otherwise without it.
fn without_find(puzzle: &Cryptarithm) -> Option<String> {
    puzzle.find.as_ref()?;
    let text = notation::write(&Cryptarithm { find: None, ..puzzle.clone() });
    let read = notation::read(&text).ok()?;
    (read.unknowns == puzzle.unknowns && read.relations == puzzle.relations).then_some(text)
}
