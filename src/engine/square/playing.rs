//! Judges a player's entries, and finds hints.

use super::Event;
use crate::{
    engine::{self, Job, Status},
    language::Lang,
    square::{
        play::{Entries, Hint, Verdict, hint},
        puzzle::{Number, Square},
        search::{Attempt, Hunt},
        words::{self, Remark, Standing, Wording},
    },
};

pub fn judge(square: &Square, typed: &[String], lang: Lang) -> Remark {
    let verdict = match Entries::read(square, typed) {
        Ok(entries) => entries.verdict(),
        Err((cell, problem)) => Verdict::Unreadable(cell, problem),
    };
    words::remark(Wording { square, lang }, &verdict)
}

pub struct Hinting {
    square: Square,
    typed: Vec<String>,
    lang: Lang,
    plan: Vec<Number>,
    /// For a way to finish the grid, unless `plan` is still one.
    hunt: Option<Hunt>,
}

impl Hinting {
    pub fn new(square: Square, typed: Vec<String>, plan: Vec<Number>, lang: Lang) -> Self {
        let entries =
            Entries::read(&square, &typed).ok().filter(|entries| !entries.agree_with(&plan));
        let hunt = entries.map(|entries| Hunt::new(&entries.continued(square.cell_count())));
        Self { square, typed, lang, plan, hunt }
    }

    fn event(&self, attempt: Attempt) -> Event {
        let (square, lang) = (&self.square, self.lang);
        let plan = attempt.clone().found().unwrap_or_default();
        let hint = match Entries::read(square, &self.typed) {
            Ok(entries) => hint(&entries, attempt),
            Err((cell, _)) => Hint::Erase(cell),
        };
        match words::advice(Wording { square, lang }, &hint) {
            Ok(advice) => Event::Advice(Box::new(advice), plan),
            Err(_) if hint == Hint::Finished => {
                Event::Remark(Box::new(judge(square, &self.typed, lang)))
            }
            Err(why) => Event::Remark(Box::new(Remark::new(Standing::Unfinished, why))),
        }
    }
}

impl Job for Hinting {
    fn advance(&mut self, events: &mut Vec<engine::Event>) -> Status {
        let attempt = match &mut self.hunt {
            Some(hunt) => hunt.advance(),
            None => Some(Attempt::Found(self.plan.clone())),
        };
        let Some(attempt) = attempt else { return Status::Working };
        events.push(engine::Event::Square(self.event(attempt)));
        Status::Done
    }
}
