//! What the tests ask of any explanation: that it is true, ends as the search does, and reads well.

use num_rational::BigRational;

use super::{Reasoning, Task, guard::Guard, reason};
use crate::{
    cryptarithm::{
        notation,
        proof::{Act, Proof, Subject},
        puzzle::Asked,
        search,
    },
    engine::{Event, Status, solve},
    explanation::{Explanation, Grade, Outcome, Step, fits_in_a_step, word_count},
    language::Lang,
    markup::plain,
    paused::finish,
};

pub fn reasoning(text: &str, task: Task) -> Reasoning {
    finish(reason(notation::read(text).unwrap(), task, Grade::Expert))
}

/// Fails on a proof that the checker rejects.
pub fn proved(text: &str) -> (Subject, Proof) {
    let Reasoning { subject, proof, .. } = reasoning(text, Task::default());
    (subject, proof.unwrap_or_else(|rejection| panic!("{text}: {rejection:?}")))
}

/// Checks all that holds of any explanation.
pub fn assert_sound(text: &str) -> Reasoning {
    let reasoning = reasoning(text, Task::default());
    let proof =
        reasoning.proof.as_ref().unwrap_or_else(|rejection| panic!("{text}: {rejection:?}"));
    let puzzle = reasoning.subject.puzzle.clone();
    Guard::new(&reasoning.subject)
        .judge(proof)
        .unwrap_or_else(|falsehood| panic!("{text}: {falsehood}"));
    let found = search::find(&puzzle, &puzzle.domains(), 20_000, 1 << 28);
    // The digits of a step are those of the solutions that reach the `max` or the `min`.
    let is_known = found.complete || puzzle.extreme.is_none();
    let answer = puzzle.answer(&found.solutions).filter(|_| is_known);
    let solutions = answer.map(|answer| answer.solutions).unwrap_or_default();
    let names = puzzle.names();
    let [english, french] = Lang::ALL.map(|lang| finish(reasoning.worded(lang)));
    for (told, lang) in [(&english, Lang::En), (&french, Lang::Fr)] {
        for (index, step) in told.in_order().into_iter().enumerate() {
            assert_readable(text, step, lang);
            assert!(step.uses.iter().all(|&used| (used as usize) < index), "{text}: {}", step.text);
        }
        let stages = told.steps.iter().filter(|step| step.stage.is_some()).count();
        assert!(told.steps[0].stage.is_some() && (1..=7).contains(&stages), "{text}");
    }
    assert_concludes_as_the_search(text, &reasoning, &english);
    for (key, digits) in english.steps.iter().flat_map(|step| &step.digits) {
        let letter = names.iter().position(|name| name == key).unwrap();
        assert!(
            solutions.iter().all(|solution| digits.contains(&solution[letter])),
            "{text}: {key} is not just {digits:?}"
        );
    }
    reasoning
}

fn searched(text: &str) -> solve::Summary {
    let job = solve::start_on(notation::read(text).unwrap(), solve::Task::default(), Lang::En);
    let (mut job, mut events) = (job.unwrap(), Vec::new());
    while job.advance(&mut events) == Status::Working {}
    let Some(Event::Solve(solve::Event::Summary(summary))) = events.pop() else { panic!("{text}") };
    summary
}

fn assert_concludes_as_the_search(text: &str, reasoning: &Reasoning, told: &Explanation) {
    let (puzzle, proof) = (&reasoning.subject.puzzle, reasoning.proof.as_ref().unwrap());
    let last = told.steps.last().unwrap();
    let said = plain(&last.text).replace('−', "-");
    if !proof.is_complete()
        && (reasoning.searched.is_none() || told.outcome == Outcome::PastTheLimit)
    {
        return assert!(told.answer.is_empty() && last.rule == "search", "{text}");
    }
    let summary = searched(text);
    // The search stops at a value past its limit, which the reasoning may never need.
    if summary.outcome == solve::Outcome::Unfinished {
        return assert!(!summary.notes.is_empty(), "{text}");
    }
    assert_eq!(told.answer, if proof.is_complete() { &summary.answer[..] } else { &[] }, "{text}");
    let orders = match proof.deductions.last().unwrap().act {
        Act::SumsUp { orders, .. } => orders,
        _ => 1,
    };
    let values = &summary.answer;
    let expected = match puzzle.asked {
        _ if summary.count == 0 && puzzle.extreme.is_none() => vec!["no solution".into()],
        _ if !puzzle.has_question() => {
            assert_eq!(proof.solutions().len() as u64 * orders, summary.count, "{text}");
            vec![if summary.count == 1 { "only".into() } else { summary.count.to_string() }]
        }
        _ if values.is_empty() => vec!["no".into()],
        Asked::Values if said.contains(" values, from ") => {
            vec![values[0].clone(), values[values.len() - 1].clone(), values.len().to_string()]
        }
        Asked::Values => values.clone(),
        Asked::Count => {
            vec![format!("{} value", values.len()) + if values.len() > 1 { "s" } else { "" }]
        }
        Asked::Total => {
            let values = values.iter().map(|value| value.parse::<BigRational>().unwrap());
            vec![values.sum::<BigRational>().to_string()]
        }
    };
    let words = format!(" {} ", said.replace(['.', ',', ':'], " "));
    for phrase in expected {
        assert!(words.contains(&format!(" {phrase} ")), "{text}: no {phrase} in {said}");
    }
}

fn assert_readable(text: &str, step: &Step, lang: Lang) {
    let sentence = plain(&step.text);
    assert!(sentence.ends_with('.') && fits_in_a_step(&sentence, lang), "{text}: {sentence}");
    assert!(
        !["`", "*", "{", "  ", " .", " ,", ",,", "..", ", ,"]
            .iter()
            .any(|mark| sentence.contains(mark)),
        "{text}: {sentence}"
    );
    assert!(
        sentence.split(". ").all(|part| part.starts_with(char::is_alphabetic)),
        "{text}: {sentence}"
    );
    assert!(
        step.trials.len() <= 12 && step.trials.iter().all(|trial| !trial.why.is_empty()),
        "{text}: {sentence}"
    );
    let tried = step.trials.iter().flat_map(|trial| [&trial.text, &trial.why]);
    assert!(tried.chain([&step.text]).all(|it| !plain(it).contains(" -")), "{text}: {sentence}");
    assert!(!sentence.contains("leaves −"), "{text}: {sentence}");
    assert!(step.table.iter().all(|it| it.rows.len() <= 12 && it.head.len() == 3), "{text}");
    let cells = step.table.iter().flat_map(|table| table.rows.iter().flat_map(|row| &row.cells));
    for cell in cells.chain(step.cases.iter().map(|case| &case.text)) {
        assert!(word_count(&plain(cell)) <= 20, "{text}: {cell}");
    }
}
