//! Judges a player's entries, and finds hints.

use super::Event;
use crate::{
    language::Lang,
    square::{
        play::{Entries, Hint, Verdict, hint},
        puzzle::{Number, Square},
        search::{Attempt, Search},
        words::{self, Remark, Standing, Wording},
    },
};

pub async fn judge(square: &Square, typed: &[String], lang: Lang) -> Remark {
    let verdict = match Entries::read(square, typed) {
        Ok(entries) => entries.verdict().await,
        Err((cell, problem)) => Verdict::Unreadable(cell, typed[cell].trim().into(), problem),
    };
    words::remark(Wording { square, lang }, &verdict)
}

/// It hunts for a way to finish the grid, unless `plan` is still one.
pub async fn advise(square: &Square, typed: &[String], plan: Vec<Number>, lang: Lang) -> Event {
    let entries = Entries::read(square, typed);
    let attempt = match &entries {
        Ok(entries) if !entries.agree_with(&plan) => {
            Search::hunt(&entries.continued(square.cell_count())).await
        }
        _ => Attempt::Found(plan),
    };
    let plan = attempt.clone().found().unwrap_or_default();
    let hint = match entries {
        Ok(entries) => hint(&entries, attempt).await,
        Err((cell, _)) => Hint::Erase(cell, None),
    };
    match words::advice(Wording { square, lang }, &hint) {
        Ok(advice) => Event::Advice(Box::new(advice), plan),
        Err(_) if hint == Hint::Finished => {
            Event::Remark(Box::new(judge(square, typed, lang).await))
        }
        Err(why) => Event::Remark(Box::new(Remark::new(Standing::Unfinished, why))),
    }
}
