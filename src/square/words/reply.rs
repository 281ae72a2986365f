//! The sentence with which the last step answers the question.

use super::names::Wording;
use crate::{
    explanation::fits_in_a_step,
    markup,
    square::{proof::Conclusion, puzzle::Value},
    text::square_steps as text,
};

/// The text of the last step, followed by the answer if the proof has one.
pub fn with_reply(wording: Wording, last_step: &str, conclusion: &Conclusion) -> String {
    let lang = wording.lang;
    let formula = || format!("`{}`", wording.question());
    let asked = wording.square.asked_cell().map_or_else(formula, |cell| wording.slot(cell));
    let marked = |value: &Value| format!("*{}*", wording.show(value));
    let after = |reply: String| format!("{last_step} {reply}");
    match &conclusion.answers[..] {
        [] if conclusion.is_answer_free => after(text::not_fixed(lang, &asked)),
        [] => last_step.into(),
        [only] => after(text::the_answer_is(lang, &asked, &marked(only))),
        all @ [least, .., most] => {
            let values: Vec<String> = all.iter().map(marked).collect();
            let listed = after(text::can_be(lang, &asked, &values));
            if fits_in_a_step(&markup::plain(&listed), lang) {
                return listed;
            }
            after(text::takes_values(lang, &asked, all.len(), &marked(least), &marked(most)))
        }
    }
}
