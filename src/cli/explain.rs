//! `retenue explain`.

use clap::Args;
use serde_json::{Map, Value, json};

use super::{Puzzles, batch::Output, clock::drive, report::Exit};
use crate::{
    cryptarithm::{notation, words::solutions},
    engine::{self, Event, Task, explain, square},
    explanation::{Outcome, Step, Table, Trial},
    export::{Document, Sheet},
    language::Lang,
    markup,
    outline::Detail,
    reader::{self, Puzzle},
    refusal::Refusal,
    square::notation::print,
    text::reasoning::unfinished,
};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub puzzles: Puzzles,
    /// Also prints each step's calculations and trials, and the cases that a table sums up
    #[arg(long)]
    full: bool,
}

pub fn answer(
    text: &str,
    lang: Lang,
    options: &Options,
    out: &mut Output,
) -> Result<Exit, Refusal> {
    let puzzle = reader::read(text, lang).puzzle?;
    let (task, as_read, sheet) = match &puzzle {
        Puzzle::Square(square) => {
            let sheet = Sheet::of_unsolved(square, lang);
            (
                Task::SquareReasoning(square::reasoning::Task::explain(text)),
                print(square, false),
                sheet,
            )
        }
        Puzzle::Cryptarithm(puzzle) => {
            let task = explain::Task { text: text.into(), ..explain::Task::default() };
            (
                Task::Explain(task),
                notation::write(puzzle),
                Sheet::of_cryptarithm(puzzle, None, lang),
            )
        }
    };
    let mut explanation = None;
    drive(move || engine::start(task, lang), options.puzzles.time_limit, &mut |event| {
        if let Event::Explained(explained) = event {
            explanation = Some(explained);
        }
    })?;
    match (&explanation, options.puzzles.voice.json) {
        (_, true) => {
            let complete =
                explanation.as_ref().is_some_and(|explanation| explanation.is_complete());
            let steps =
                explanation.as_ref().map_or(Vec::new(), |explanation| in_json(&explanation.steps));
            let mut object = json!({"puzzle": as_read, "complete": complete});
            if let Some(explanation) = explanation.as_ref().filter(|it| !it.answer.is_empty()) {
                object["answer"] = json!(explanation.answer);
                if let Puzzle::Cryptarithm(puzzle) = &puzzle
                    && let Some(result) = solutions::result(puzzle, &explanation.answer)
                {
                    object["result"] = result.into();
                }
            }
            object["steps"] = steps.into();
            out.push_json(&object);
            out.push("\n");
        }
        (Some(explanation), false) => {
            let detail = if options.full { Detail::Full } else { Detail::Brief };
            out.push(&Document::new(sheet, explanation, detail, lang).text())
        }
        (None, false) => {
            out.line(&sheet.text());
            out.line(unfinished(lang));
        }
    }
    let is_finished = explanation.is_some_and(|it| it.outcome != Outcome::PastTheLimit);
    Ok(if is_finished { Exit::Answered } else { Exit::Unfinished })
}

fn in_json(steps: &[Step]) -> Vec<Value> {
    let step = |step: &Step| {
        let digits: Map<_, _> =
            step.digits.iter().map(|(letter, digits)| (letter.clone(), json!(digits))).collect();
        let mut object =
            json!({"rule": step.rule, "text": markup::plain(&step.text), "digits": digits});
        if let Some(stage) = &step.stage {
            object["stage"] = markup::plain(&stage.title).into();
        }
        if !step.calculations.is_empty() {
            object["calculations"] = step.calculations.iter().map(|it| plain_texts(it)).collect();
        }
        if !step.trials.is_empty() {
            object["trials"] = step.trials.iter().map(trial_in_json).collect();
        }
        if let Some(table) = &step.table {
            object["table"] = table_in_json(table);
        }
        if !step.cases.is_empty() {
            let cases = step.cases.iter();
            object["cases"] = cases.map(|case| json!({"text": markup::plain(&case.text), "steps": in_json(&case.steps)})).collect();
        }
        object
    };
    steps.iter().map(step).collect()
}

fn trial_in_json(Trial { text, fits, why }: &Trial) -> Value {
    json!({"text": markup::plain(text), "fits": fits, "why": markup::plain(why)})
}

fn plain_texts(texts: &[String]) -> Value {
    texts.iter().map(|text| markup::plain(text)).collect()
}

fn table_in_json(table: &Table) -> Value {
    let rows: Value = table.rows.iter().map(|row| plain_texts(&row.cells)).collect();
    json!({"head": plain_texts(&table.head), "rows": rows})
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explanation::{Case, Ending, Row, Stage};

    #[test]
    fn stages_trials_and_tables_are_plain_text_in_json_and_absent_where_there_are_none() {
        let inner = Step { rule: "column".into(), text: "*T = 2*".into(), ..Step::default() };
        let cells = vec!["`6`".into()];
        let row =
            Row { supposed: cells.clone(), cells, ending: Some(Ending::Solved), last_step: 1 };
        let split = Step {
            rule: "split".into(),
            stage: Some(Stage { title: "`M` and `T`".into(), ..Stage::default() }),
            trials: vec![Trial { text: "`M = 5`".into(), fits: false, why: "`T` is 0".into() }],
            table: Some(Table { head: vec!["`{u1:M}`".into()], rows: vec![row], kept: None }),
            cases: vec![Case { text: "If `M = 6`".into(), start: None, steps: vec![inner] }],
            ..Step::default()
        };
        let expected = json!({
            "rule": "split", "text": "", "digits": {}, "stage": "M and T",
            "trials": [{"text": "M = 5", "fits": false, "why": "T is 0"}],
            "table": {"head": ["M"], "rows": [["6"]]},
            "cases": [{"text": "If M = 6", "steps": [{"rule": "column", "text": "T = 2", "digits": {}}]}],
        });
        assert_eq!(in_json(&[split]), [expected]);
    }
}
