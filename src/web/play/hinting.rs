//! Asks the worker what a hint needs: a solution with the player's digits, then the reasoning.

use super::{
    Msg, Play,
    board::Target,
    game::{Action, Entries, Hint, Tone, case_entry, languages::translated, settling},
};
use crate::{
    cryptarithm::{
        play::{
            Attempt,
            hint::{Act, Advance, Position},
            mistakes::{self, Mistake},
            verdict::Verdict,
        },
        puzzle::UnknownId,
        words::{
            feedback::{Feedback, WordedHint},
            steps::Packing,
        },
    },
    engine::{
        Event, Task, explain,
        solve::{self, Outcome, Solution},
    },
    explanation::Explanation,
    language::Lang,
    markup::literal,
    outline::Block,
    text::feedback as text,
    web::{effect::Reply, page::Page},
};

pub const TASK: &str = "hint";
/// The entry that names the steps and the cases which hints have gone through.
const TOLD: &str = "told";
/// The entries that keep, with tabs between, what hints have found that the board has no place for.
pub const REWRITTEN: &str = "rewritten";
pub const FOUND: &str = "found";

/// What the worker is being asked.
pub enum Inquiry {
    /// Whether a valid answer reaches the `max` or the `min`.
    Extreme,
    /// A solution with this many of the player's digits. The one found before has all but the last.
    Solution(Option<Solution>, usize),
    /// The reasoning from some digits, which should lead to one of the solutions.
    Reasoning(Vec<(UnknownId, u8)>, Vec<Solution>),
}

/// A reasoning that hints follow. The first is Solve's, and another starts wherever the player leaves it.
pub struct Plan {
    from: Vec<(UnknownId, u8)>,
    explanation: Box<Explanation>,
}

impl Play {
    /// The entries that should belong to a solution.
    fn lasting(&self) -> Attempt {
        self.board.as_ref().map(|it| it.attempt(&self.game.lasting())).unwrap_or_default()
    }

    pub(super) fn ask(&mut self, inquiry: Inquiry, page: &mut Page) {
        let text = page.text.clone();
        let solve = |only| Task::Solve(solve::Task { text, only, limit: 1, ..Default::default() });
        let task = match &inquiry {
            Inquiry::Extreme => solve(self.attempt.written.clone()),
            Inquiry::Solution(_, count) => solve(self.lasting().written[..*count].to_vec()),
            Inquiry::Reasoning(from, _) => Task::Explain(explain::Task {
                text: page.text.clone(),
                known: from.clone(),
                packing: Packing::OneFinding,
            }),
        };
        (self.inquiry, self.is_unfinished) = (inquiry, false);
        page.run(TASK, task, Msg::Reply);
    }

    pub(super) fn take(&mut self, reply: Reply, page: &mut Page) {
        match reply {
            Reply::Event(Event::Solve(solve::Event::Found(mut found))) => {
                if let Some(solution) = found.pop() {
                    self.found(solution, page);
                }
            }
            Reply::Event(Event::Solve(solve::Event::Summary(summary)))
                if !matches!(self.inquiry, Inquiry::Reasoning(..)) =>
            {
                self.is_unfinished = summary.outcome == Outcome::Unfinished;
                if summary.outcome == Outcome::None {
                    self.found_none(page);
                }
            }
            Reply::Event(Event::Explained(explanation)) => {
                if let Inquiry::Reasoning(from, solutions) = &self.inquiry {
                    self.plans.push(Plan { from: from.clone(), explanation });
                    self.advance(solutions.clone(), page);
                }
            }
            Reply::Event(_) => {}
            Reply::Done if !self.is_unfinished => {}
            Reply::Done | Reply::Refused(_) | Reply::Crashed => {
                self.remark(Tone::Plain, text::unsettled(page.lang).into(), page)
            }
        }
    }

    fn found(&mut self, solution: Solution, page: &mut Page) {
        let (Some(board), lasting) = (&self.board, self.lasting()) else { return };
        match self.inquiry {
            Inquiry::Reasoning(..) => return,
            Inquiry::Extreme => return self.complete(page),
            _ if lasting.digits.is_empty() => return self.complete(page),
            _ => {}
        }
        if let Some(rank) = lasting.first_unlike(&solution) {
            return self.ask(Inquiry::Solution(Some(solution), rank + 1), page);
        }
        match mistakes::suitable(&board.puzzle, &board.layout, &lasting, solution) {
            Ok(solutions) => self.advance(solutions, page),
            Err(mistake) => self.correct(mistake, page),
        }
    }

    fn found_none(&mut self, page: &mut Page) {
        let Some(board) = &self.board else { return };
        let said = match self.inquiry {
            Inquiry::Solution(Some(_), count) => {
                let (unknown, digit) = self.lasting().written[count - 1];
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
        let (Some(board), lasting) = (&self.board, self.lasting()) else { return };
        page.cancel(TASK);
        let entry = match mistake {
            Mistake::Digit(unknown, _) => board.entry(Target::Unknown(unknown), None),
            Mistake::Strike(unknown, digit) => board.toggled_strike(&lasting, unknown, digit),
            Mistake::Carry(note) => board.entry(Target::Carry((note.result, note.place)), None),
        };
        let WordedHint { degrees, lit } =
            Feedback::new(&board.puzzle, &lasting, page.lang).mistake(mistake);
        let hint =
            Hint { degrees, entries: vec![entry], action: Action::RubOut, ..Hint::default() };
        self.game.offer(hint, page);
        self.lit = lit;
    }

    /// Offers the next step of the first plan that the player is still on, or asks for a new one.
    fn advance(&mut self, solutions: Vec<Solution>, page: &mut Page) {
        let (Some(board), written) = (&self.board, self.lasting().written) else { return };
        let told = Vec::from_iter(self.game.get(TOLD).split(' '));
        let open = Vec::from_iter(self.game.cases().map(|case| case.0));
        let (puzzle, layout, attempt) = (&board.puzzle, &board.layout, &self.attempt);
        let position =
            Position { puzzle, layout, attempt, told: &told, open: &open, solutions: &solutions };
        let plans =
            || self.plans.iter().filter(|it| it.from.iter().all(|own| written.contains(own)));
        let next = plans().find_map(|Plan { from, explanation }| {
            let answers = from.is_empty() && puzzle.has_question() && explanation.is_complete();
            Some((position.next_in(explanation, answers)?, Some(&**explanation)))
        });
        let is_own = |own: &&(UnknownId, u8)| board.given.digits[own.0].is_none();
        let from = written.iter().filter(is_own).filter(|_| !self.plans.is_empty());
        let from = Vec::from_iter(from.copied());
        let next = match next {
            None if attempt.missing() > 0 && plans().all(|it| it.from.len() < from.len()) => {
                return self.ask(Inquiry::Reasoning(from, solutions), page);
            }
            next => next.or_else(|| Some((position.lone_digit()?, None))),
        };
        page.cancel(TASK);
        let Some((advance, explanation)) = next else { return self.hint_at_the_answer(page) };
        let Some((hint, lit)) = self.worded(&advance, explanation, page) else { return };
        let digit = advance.writing.digits.first().map(|it| Target::Unknown(it.0));
        let carry = advance.writing.carries.last().map(|it| Target::Carry((it.result, it.place)));
        let narrowed = advance.writing.struck.first().map(|it| Target::Unknown(it.0));
        let named = digit.or(carry).or(narrowed).and_then(|target| board.spot_of(target));
        (self.selected, self.lit) = (named.unwrap_or(self.selected), lit);
        self.game.offer(hint, page);
    }

    fn worded(
        &self,
        advance: &Advance,
        explanation: Option<&Explanation>,
        page: &Page,
    ) -> Option<(Hint, super::Places)> {
        let board = self.board.as_ref()?;
        let techniques = explanation.map_or(&[][..], |it| &it.techniques);
        let stored = |texts: &[&str]| translated(texts, explanation, page.lang);
        let WordedHint { mut degrees, lit } =
            Feedback::new(&board.puzzle, &self.attempt, page.lang).advance(advance, techniques);
        let mut notes = Vec::new();
        if !advance.rewriting.is_empty() && self.game.get(REWRITTEN).is_empty() {
            degrees[2].insert(0, Block::Paragraph(advance.rewriting.join(" ")));
            notes.push((REWRITTEN.into(), stored(&advance.rewriting)));
        }
        notes.extend(advance.relations.map(|all| (FOUND.into(), stored(&[&all.join("\t")]))));
        let mut entries = board.entries(&advance.writing);
        let told = |before: &str| (TOLD.into(), format!("{before} {}", advance.name).trim().into());
        let action = match &advance.act {
            Act::Suppose { case, name, lasts } => {
                entries.insert(0, case_entry(name, &stored(&[&case.text]), *lasts));
                Action::Pencil
            }
            Act::Close { .. } => Action::TakeBack,
            Act::Answer => {
                degrees[2].extend(page.right_option().map(|it| Block::Paragraph(literal(&it))));
                entries.extend(answered(page));
                Action::Write
            }
            _ => Action::Write,
        };
        match action {
            // What was told inside the case goes with it.
            Action::TakeBack => entries.push(told(self.game.outside_the_case().get(TOLD))),
            _ if advance.steps.is_empty() => {}
            // Later hints rest on what it writes, so it is told again until that is on the board.
            Action::Write if !entries.is_empty() => entries.push(told(self.game.get(TOLD))),
            _ => notes.push(told(self.game.get(TOLD))),
        }
        Some((Hint { degrees, notes, entries, action }, lit))
    }

    /// With every digit found, and no reasoning that answers the question.
    fn hint_at_the_answer(&mut self, page: &mut Page) {
        if !self.awaits_an_answer(page) {
            return self.check(page);
        }
        let said = |text: String| vec![Block::Paragraph(text)];
        let degrees =
            [said(text::time_to_answer(page.lang).into()), Vec::new(), said(answer(page))];
        self.game.offer(Hint { degrees, entries: answered(page), ..Hint::default() }, page);
    }
}

/// What a hint writes to answer the question.
fn answered(page: &Page) -> Entries {
    let findings = page.status.findings();
    let option = page.problem.right_options(&findings).and_then(|it| Some(it.first()?.written()));
    let answer = option.unwrap_or_else(|| page.problem.right_values(&findings).join("; "));
    settling(answer, |lang| answer_given(page, lang))
}

/// What is said when a hint has answered the question.
fn answer_given(page: &Page, lang: Lang) -> String {
    // The page has the answer in its own language only.
    let answer = if lang == page.lang { answer(page) } else { String::new() };
    format!("{} {answer}", text::solved_with_help(lang)).trim_end().into()
}

fn answer(page: &Page) -> String {
    page.right_option().map_or(page.status.answer.clone(), |it| literal(&it))
}
