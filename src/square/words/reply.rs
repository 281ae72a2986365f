//! The sentence with which the last step answers the question.

use super::names::Wording;
use crate::{
    explanation::fits_in_a_step,
    markup,
    square::{proof::Conclusion, puzzle::Value},
    text::{square as summary, square_steps as text},
};

/// The text of the last step, followed by the answer if the proof has one.
pub fn with_reply(wording: Wording, last_step: &str, conclusion: &Conclusion) -> String {
    let mut texts = replies(wording, conclusion).into_iter().map(|it| format!("{last_step} {it}"));
    texts.find(|it| fits_in_a_step(&markup::plain(it), wording.lang)).unwrap_or(last_step.into())
}

/// From the fullest to the shortest.
fn replies(wording: Wording, conclusion: &Conclusion) -> Vec<String> {
    let (square, lang, question) = (wording.square, wording.lang, wording.question());
    let asked = square.asked_cell().map_or(format!("`{question}`"), |cell| wording.slot(cell));
    let marked = |value: &Value| format!("*{}*", wording.show(value));
    let all_marked = |values: &[Value]| values.iter().map(marked).collect::<Vec<_>>();
    let replies = match &conclusion.answers[..] {
        [] if conclusion.divides_by_zero => return vec![summary::divides_by_zero(lang, &question)],
        [] if conclusion.is_answer_free => vec![text::not_fixed(lang, &asked)],
        [] if !conclusion.asked_cells.is_empty() => {
            let cells = conclusion.asked_cells.iter();
            let cells =
                cells.map(|it| text::cell_is(lang, &wording.place(it.0), &all_marked(&it.1)));
            vec![text::the_answers_are(lang, &cells.collect::<Vec<_>>())]
        }
        [] if square.question.is_some() && conclusion.is_complete && conclusion.count.is_none() => {
            vec![summary::not_worked_out(lang, &question)]
        }
        [] => Vec::new(),
        [only] => vec![text::the_answer_is(lang, &asked, &marked(only))],
        all @ [least, .., most] => vec![
            text::can_be(lang, &asked, &all_marked(all)),
            text::takes_values(lang, &asked, all.len(), &marked(least), &marked(most)),
        ],
    };
    let with_aside = |reply: &String| {
        let aside = format!("{reply} {}", text::but_for_zero(lang));
        conclusion.divides_by_zero.then_some(aside).into_iter().chain([reply.clone()])
    };
    replies.iter().flat_map(with_aside).collect()
}
