//! `retenue explain`.

use serde_json::{Map, Value, json};

use super::{Puzzles, batch::Output, drive, report::Exit, solve::square_as_read};
use crate::{
    cryptarithm::notation,
    engine::{self, Event, Task, explain, nearby, square},
    explanation::Step,
    export::{self, Format, Sheet},
    language::Lang,
    markup,
    refusal::Refusal,
    square::notation::{cell_texts, is_square},
};

pub fn answer(
    text: &str,
    lang: Lang,
    options: &Puzzles,
    out: &mut Output,
) -> Result<Exit, Refusal> {
    let (job, as_read, sheet) = if is_square(text) {
        let as_read = square_as_read(text, lang)?;
        let mut sheet = Sheet::of_square(&cell_texts(&as_read));
        sheet.note(as_read.split_once("; ").map_or("", |(_, clauses)| clauses));
        (engine::start(Task::Square(square::Task::explain(text)), lang)?, as_read, sheet)
    } else {
        let puzzle = nearby::read(text, lang)?;
        let (as_read, sheet) =
            (notation::write(&puzzle), Sheet::of_cryptarithm(&puzzle, None, lang));
        (explain::start_on(puzzle, Vec::new(), lang)?, as_read, sheet)
    };
    let mut explanation = None;
    drive(job, options.time_limit, &mut |event| {
        if let Event::Explained(explained) = event {
            explanation = Some(explained);
        }
    });
    match (&explanation, options.voice.json) {
        (_, true) => {
            let complete =
                explanation.as_ref().is_some_and(|explanation| explanation.is_complete());
            let steps =
                explanation.as_ref().map_or(Vec::new(), |explanation| in_json(&explanation.steps));
            out.push_json(&json!({"puzzle": as_read, "complete": complete, "steps": steps}));
            out.push("\n");
        }
        (Some(explanation), false) => {
            out.push(&export::reasoning(Format::Text, &sheet, explanation))
        }
        (None, false) => {
            out.line(&sheet.text());
            out.line(
                lang.pick("The reasoning is unfinished.", "Le raisonnement n’est pas terminé."),
            );
        }
    }
    Ok(if explanation.is_some() { Exit::Answered } else { Exit::Unfinished })
}

fn in_json(steps: &[Step]) -> Vec<Value> {
    let step = |step: &Step| {
        let digits: Map<_, _> =
            step.digits.iter().map(|(letter, digits)| (letter.clone(), json!(digits))).collect();
        let mut object =
            json!({"rule": step.rule, "text": markup::plain(&step.text), "digits": digits});
        if !step.cases.is_empty() {
            let cases = step.cases.iter();
            object["cases"] = cases.map(|case| json!({"text": markup::plain(&case.text), "steps": in_json(&case.steps)})).collect();
        }
        object
    };
    steps.iter().map(step).collect()
}
