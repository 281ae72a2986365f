//! Asks the worker what a hint needs: a solution with the player's digits, then the reasoning.

use super::{
    Msg, Play,
    board::Target,
    game::{Hint, Tone},
};
use crate::{
    cryptarithm::{
        play::hint::{self, Mistake},
        words::faults::Coach,
    },
    engine::{
        Event, Task, explain,
        solve::{self, Outcome, Solution},
    },
    explanation::Explanation,
    web::{effect::Reply, page::Page},
};

pub const TASK: &str = "hint";

/// What the worker is being asked.
#[derive(Default)]
pub enum Quest {
    /// Whether a valid answer reaches the `max` or the `min`.
    #[default]
    Extreme,
    /// A solution with this many of the player's digits. The one found before has all but the last.
    Solution(Option<Solution>, usize),
    /// The reasoning, which should lead to one of these.
    Reasoning(Vec<Solution>),
}

impl Play {
    pub(super) fn seek(&mut self, quest: Quest, page: &mut Page) {
        let (text, mut only) = (page.text.clone(), self.attempt.written.clone());
        if let Quest::Solution(_, count) = quest {
            only.truncate(count);
        }
        let task = match quest {
            Quest::Reasoning(_) => Task::Explain(explain::Task { text, known: only }),
            _ => Task::Solve(solve::Task { text, only, limit: 1, ..solve::Task::default() }),
        };
        (self.quest, self.is_unfinished) = (quest, false);
        page.run(TASK, task, Msg::Reply);
    }

    pub(super) fn take(&mut self, reply: Reply, page: &mut Page) {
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
            Reply::Done if !self.is_unfinished || matches!(self.quest, Quest::Reasoning(_)) => {}
            _ => {
                let said = page.say(
                    "The search could not settle this.",
                    "La recherche n’a pas permis de conclure.",
                );
                self.remark(Tone::Plain, said.into(), Vec::new(), page);
            }
        }
    }

    fn found(&mut self, solution: Solution, page: &mut Page) {
        let Some(board) = &self.board else { return };
        if matches!(self.quest, Quest::Extreme) || self.attempt.digits.is_empty() {
            return self.congratulate(page);
        }
        if let Some(rank) = self.attempt.first_unlike(&solution) {
            return self.seek(Quest::Solution(Some(solution), rank + 1), page);
        }
        match hint::suitable(&board.puzzle, &board.layout, &self.attempt, solution) {
            Ok(solutions) => self.seek(Quest::Reasoning(solutions), page),
            Err(mistake) => self.correct(mistake, page),
        }
    }

    fn found_none(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let said = match self.quest {
            Quest::Solution(Some(_), count) => {
                let (unknown, digit) = self.attempt.written[count - 1];
                return self.correct(Mistake::Digit(unknown, digit), page);
            }
            Quest::Extreme => Coach::new(&board.puzzle, &self.attempt, page.lang).outdone(),
            _ => page
                .say(
                    "This puzzle has no solution. Can you see why? The reasoning shows it.",
                    "Cette énigme n’a pas de solution. Voyez-vous pourquoi\u{a0}? Le raisonnement le montre.",
                )
                .into(),
        };
        self.remark(Tone::Plain, said, Vec::new(), page);
    }

    fn correct(&mut self, mistake: Mistake, page: &mut Page) {
        let Some(board) = &self.board else { return };
        page.cancel(TASK);
        let entry = match mistake {
            Mistake::Digit(unknown, _) => board.entry(Target::Unknown(unknown), None),
            Mistake::Strike(unknown, digit) => board.toggled_strike(&self.attempt, unknown, digit),
            Mistake::Carry(note) => board.entry(Target::Carry((note.result, note.place)), None),
        };
        let (degrees, lit) = Coach::new(&board.puzzle, &self.attempt, page.lang).mistake(mistake);
        self.game.offer(Hint { degrees, entries: vec![entry], is_correction: true });
        self.lit = lit;
    }

    fn advance(&mut self, explanation: &Explanation, page: &mut Page) {
        let (Some(board), Quest::Reasoning(solutions)) = (&self.board, &self.quest) else { return };
        let Some(advance) = hint::advance(&self.attempt, solutions, explanation) else {
            return self.check(page);
        };
        page.cancel(TASK);
        let mut entries = board.digit_entries(&advance.digits);
        // The reasoning also knows carries that the figure has no place for, or counts otherwise.
        let carries = board.layout.carries(&board.puzzle, advance.solution);
        for carry in advance.carries.iter().filter(|carry| carries.contains(carry)) {
            entries
                .push(board.entry(Target::Carry((carry.result, carry.place)), Some(carry.value)));
        }
        let coach = Coach::new(&board.puzzle, &self.attempt, page.lang);
        let (degrees, lit) = coach.advance(&advance, explanation);
        self.game.offer(Hint { degrees, entries, is_correction: false });
        self.lit = lit;
    }
}
