//! What the ends of a proof come to: its solutions, and the answer to the question.

use crate::square::{
    proof::Conclusion,
    puzzle::{Number, Square, Value},
};

/// An end of the reasoning that is no contradiction.
pub struct End {
    /// By cell. Nothing where the reasoning stops short.
    pub solution: Option<Vec<Option<Value>>>,
    /// What the question comes to in every solution that this end stands for.
    pub answer: Option<Value>,
    /// Some cell was chosen freely, so the solution is one of many.
    pub is_chosen: bool,
    /// The question takes endlessly many values.
    pub is_answer_free: bool,
}

/// `examples` are solutions. An answer counts only once some solution is shown to have it: what
/// the lines force on a square may yet be a square that cannot be filled.
pub fn of(square: &Square, ends: &[End], examples: &[Vec<Number>]) -> Conclusion {
    let numbers = |end: &End| -> Option<Vec<Number>> {
        let cells = end.solution.as_ref().filter(|_| !end.is_chosen)?;
        cells.iter().map(|cell| cell.as_ref()?.number().cloned()).collect()
    };
    let solved = ends.iter().filter(|end| end.solution.is_some()).map(|end| end.answer.clone());
    let of_examples = examples.iter().map(|cells| square.answer_in(&Value::all_of(cells)));
    let shown: Vec<Value> = solved.chain(of_examples).flatten().collect();
    let has_no_answer = |end: &&End| {
        let letters = numbers(end).and_then(|cells| square.letters_in(&Value::all_of(&cells)).ok());
        letters.is_some_and(|letters| square.divides_by_zero(&letters.values))
    };
    let (void, answering): (Vec<_>, Vec<_>) = ends.iter().partition(has_no_answer);
    let answers = answering.iter().map(|end| end.answer.clone().filter(|own| shown.contains(own)));
    let mut answers = answers.collect::<Option<Vec<_>>>().unwrap_or_default();
    answers.sort_by(|a, b| a.constant.cmp(&b.constant));
    answers.dedup();
    if answers.len() > 1 && answers.iter().any(|answer| answer.number().is_none()) {
        answers.clear();
    }

    let count = ends.iter().map(numbers).collect::<Option<Vec<_>>>().map(|mut solutions| {
        solutions.sort();
        solutions.dedup();
        solutions.len()
    });
    // Without conditions, one way to make the free choices shows how to make any.
    let is_whole = |end: &End| end.solution.is_some() && (!end.is_chosen || square.is_linear());
    let is_answered = answers.iter().any(|answer| answer.number().is_some());
    Conclusion {
        is_complete: is_answered || ends.iter().all(is_whole),
        is_answer_free: answers.is_empty() && ends.iter().any(|end| end.is_answer_free),
        divides_by_zero: !void.is_empty() && (answering.is_empty() || !answers.is_empty()),
        asked_cells: Vec::new(),
        count,
        answers,
    }
}
