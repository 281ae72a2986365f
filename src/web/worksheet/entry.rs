//! One puzzle of a worksheet, and what the worker has found for its key and its questions.

use crate::{
    cryptarithm::{play::answer::asked, puzzle::Cryptarithm, words::steps::Packing},
    engine::{self, Event, Task, explain, solve},
    explanation::Explanation,
    language::Lang,
    latex,
    markup::literal,
    reader::{self, Answer, Problem},
    square::{self, puzzle::Square, scene::Scene},
    text::series as text,
    web::series::Series,
};

/// A key needs one solution, and no exact count beyond this.
const MOST_COUNTED: u64 = 10_000;

pub struct Entry {
    pub text: String,
    /// As it is put to a pupil.
    pub puzzle: Puzzle,
    problem: Problem,
    /// One solution of a cryptarithm.
    pub digits: Option<Vec<u8>>,
    /// The grid that answers a square.
    pub grid: Option<Scene>,
    /// Markup: the answer to the question, and how many solutions there are.
    pub sentences: Vec<String>,
    pub explanation: Option<Box<Explanation>>,
    /// A guided question needs steps that each find one thing, to say where to look.
    packing: Packing,
    pub has_failed: bool,
    /// The solutions counted, while the search has not concluded.
    count_so_far: Option<u64>,
    is_solved: bool,
}

pub enum Puzzle {
    Cryptarithm(Box<Cryptarithm>),
    Square(Box<Square>),
    Unreadable,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lack {
    Solution,
    Reasoning,
}

impl Entry {
    pub fn new(text: &str, lang: Lang) -> Self {
        let problem = reader::read(text, lang);
        let puzzle = match &problem.puzzle {
            Ok(reader::Puzzle::Cryptarithm(it)) => Puzzle::Cryptarithm(problem.as_posed(it).into()),
            Ok(reader::Puzzle::Square(it)) => Puzzle::Square(problem.square_as_posed(it).into()),
            Err(_) => Puzzle::Unreadable,
        };
        Self {
            text: text.into(),
            puzzle,
            problem,
            digits: None,
            grid: None,
            sentences: Vec::new(),
            explanation: None,
            packing: Packing::Full,
            has_failed: false,
            count_so_far: Some(0),
            is_solved: false,
        }
    }

    /// Plain text: the question of a multiple choice, where the figure does not ask it, and the options.
    pub fn options(&self) -> (Option<String>, Vec<String>) {
        let question = self.problem.question_of_options(&self.text).map(|it| latex::shown(&it));
        (question, self.problem.options())
    }

    fn name_the_option(&mut self, values: &[String], count: Option<u64>, lang: Lang) {
        let count = count.map_or(String::new(), |it| it.to_string());
        let verdict = self.problem.verdict(&Answer { values, count: &count }, lang);
        self.sentences
            .splice(..0, verdict.filter(|_| self.count_so_far.is_none()).map(|it| literal(&it)));
    }

    pub fn suit(&mut self, series: &Series) {
        let packing = if series.is_guided { Packing::OneFinding } else { Packing::Full };
        if std::mem::replace(&mut self.packing, packing) != packing {
            self.explanation = None;
        }
    }

    /// What the sheet needs of this puzzle and does not have yet.
    pub fn lack(&self, sheet: &Series) -> Option<Lack> {
        if matches!(self.puzzle, Puzzle::Unreadable) {
            None
        } else if sheet.has_key && !self.is_solved {
            Some(Lack::Solution)
        } else {
            let is_wanted = sheet.is_guided || sheet.has_key && sheet.has_reasoning;
            (is_wanted && self.explanation.is_none()).then_some(Lack::Reasoning)
        }
    }

    pub fn task(&self, lack: Lack) -> Task {
        let text = self.text.clone();
        match (lack, matches!(self.puzzle, Puzzle::Square(_))) {
            (Lack::Solution, true) => Task::Square(engine::square::Task::key(&text)),
            (Lack::Reasoning, true) => {
                Task::SquareReasoning(engine::square::reasoning::Task::explain(&text))
            }
            // In order, so that the key has the solution that the page shows first.
            (Lack::Solution, false) => {
                Task::Solve(solve::Task { text, limit: 1, detailed: true, ..Default::default() })
            }
            (Lack::Reasoning, false) => Task::Explain(explain::Task {
                text,
                packing: self.packing,
                ..explain::Task::default()
            }),
        }
    }

    pub fn take(&mut self, event: Event, lang: Lang) {
        match event {
            Event::Solve(solve::Event::Found(mut found) | solve::Event::Listed(mut found)) => {
                self.digits = found.pop()
            }
            Event::Solve(solve::Event::Summary(summary)) => {
                let is_unfinished = summary.outcome == solve::Outcome::Unfinished;
                self.count_so_far = is_unfinished.then_some(summary.count);
                self.sentences = vec![summary.reply, summary.headline];
                self.name_the_option(&summary.answer, Some(summary.count), lang);
            }
            Event::Square(engine::square::Event::Summary(summary)) => {
                let is_unfinished = summary.outcome == square::summary::Outcome::Unfinished;
                self.count_so_far = (is_unfinished && summary.key_values.is_empty()).then_some(0);
                (self.sentences, self.grid) = (summary.sentences(), Some(summary.key.clone()));
                self.name_the_option(&summary.answer, summary.count, lang);
            }
            Event::Explained(explanation) => self.explanation = Some(explanation),
            _ => {}
        }
    }

    /// Whether the key could do with what has been found, should the search take long.
    pub fn has_an_answer(&self) -> bool {
        self.problem.cryptarithm().is_some_and(|it| asked(it).is_none()) && self.digits.is_some()
    }

    pub fn has_counted_enough(&self) -> bool {
        self.has_an_answer() && self.count_so_far > Some(MOST_COUNTED)
    }

    /// The task has ended, or been cut short.
    pub fn finish(&mut self, lack: Lack, lang: Lang) {
        match (lack, self.count_so_far) {
            (Lack::Reasoning, _) => self.has_failed = self.explanation.is_none(),
            (Lack::Solution, None) => self.is_solved = true,
            (Lack::Solution, Some(count)) if self.has_an_answer() => {
                self.sentences = vec![text::at_least(lang, count.clamp(1, MOST_COUNTED))];
                self.is_solved = true;
            }
            (Lack::Solution, Some(_)) => {
                (self.digits, self.grid, self.sentences) = (None, None, Vec::new());
                self.has_failed = true;
            }
        }
    }
}
