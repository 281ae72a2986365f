//! A lesson as an explanation: its idea shown on the grid, then its example, worked as any square is.

mod algebra;
mod givens;
mod lemmas;
mod script;

pub use algebra::mix;

use self::script::Script;
use super::conditions::conditions;
use crate::{
    explanation::{Explanation, Step},
    language::Lang,
    square::{lesson::Topic, puzzle::Square, scene::Scene},
    text::square_lessons as text,
};

/// `worked` explains `example`. What it says once the question is answered is left out.
pub fn lesson(topic: Topic, example: &Square, mut worked: Explanation, lang: Lang) -> Explanation {
    let first_aside = worked
        .steps
        .iter()
        .position(|step| step.stage.as_ref().is_some_and(|stage| stage.is_aside));
    worked.steps.truncate(first_aside.unwrap_or(worked.steps.len()));
    let mut script = Script::new(lang);
    match topic {
        Topic::Centre => lemmas::centre(&mut script),
        Topic::Opposite => lemmas::opposite(&mut script),
        Topic::Corner => lemmas::corner(&mut script),
        Topic::Crossing => lemmas::crossing(&mut script),
        Topic::Givens => givens::how_many(&mut script),
        Topic::Addition => algebra::addition(&mut script),
        Topic::GeneralForm => algebra::generators(&mut script),
        Topic::Symmetry => algebra::symmetries(&mut script),
        Topic::Lines | Topic::Total | Topic::Combination | Topic::Pairs => return worked,
    }
    if matches!(topic, Topic::Givens | Topic::Addition) {
        return script.finish();
    }
    script.stage(text::stage_example(lang));
    let statement = [text::now_use_it(lang).into()].into_iter().chain(conditions(example, lang));
    script.say(statement.collect::<Vec<String>>().join(" "), Scene::of_puzzle(example));
    let mut whole = script.finish();
    renumber(&mut worked.steps, whole.steps.len() as u32);
    whole.steps.append(&mut worked.steps);
    Explanation { start: whole.start, steps: whole.steps, ..worked }
}

fn renumber(steps: &mut [Step], before: u32) {
    for step in steps {
        step.uses.iter_mut().for_each(|used| *used += before);
        step.table
            .iter_mut()
            .flat_map(|table| &mut table.rows)
            .for_each(|row| row.last_step += before);
        step.cases.iter_mut().for_each(|case| renumber(&mut case.steps, before));
    }
}
