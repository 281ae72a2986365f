//! The sentence with which the last step answers the question.

use super::names::Wording;
use crate::{
    explanation::{Ending, Step, fits_in_a_step},
    markup,
    square::{
        proof::Conclusion,
        puzzle::{Slot, Value},
    },
    text::{square as summary, square_steps as text},
};

/// Ends the steps on the answer: within the last one or, where that has no room, in one more.
pub fn add_reply(wording: Wording, steps: &mut Vec<Step>, conclusion: &Conclusion) {
    let may_be_solved = |last: &&mut Step| last.ending != Some(Ending::Impossible);
    let Some(last) = steps.last_mut().filter(may_be_solved) else { return };
    let fits = |text: &String| fits_in_a_step(&markup::plain(text), wording.lang);
    let Some(text) = replies(wording, conclusion).into_iter().find(fits) else { return };
    let joined = format!("{} {text}", last.text);
    if fits(&joined) {
        last.text = joined;
    } else {
        let (ending, scene) = (last.ending, last.scene.clone());
        steps.push(Step { rule: "answer".into(), text, ending, scene, ..Step::default() });
    }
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
        [] if !conclusion.asked_cells.is_empty() => of_several_cells(wording, conclusion),
        [] if square.question.is_some() || square.asked_cell().is_some() => {
            vec![text::not_settled(lang, &asked)]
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

fn of_several_cells(wording: Wording, conclusion: &Conclusion) -> Vec<String> {
    let (lang, cells) = (wording.lang, &conclusion.asked_cells);
    if cells.iter().all(|(_, alone)| alone.answers.is_empty() && !alone.is_answer_free) {
        return vec![text::cells_not_settled(lang, "?")];
    }
    let outcome = |alone: &Conclusion| {
        let values = alone.answers.iter().map(|value| format!("*{}*", wording.show(value)));
        match alone.answers.is_empty() {
            false => lang.one_of(&values.collect::<Vec<_>>()),
            true if alone.is_answer_free => text::free(lang).into(),
            true => text::unsettled(lang).into(),
        }
    };
    let named = |(cell, alone): &(Slot, Conclusion)| {
        let is = if alone.answers.is_empty() { text::cell_stays } else { text::cell_is };
        is(lang, &wording.place(*cell), &outcome(alone))
    };
    let outcomes: Vec<String> = cells.iter().map(|(_, alone)| outcome(alone)).collect();
    vec![
        text::the_answers_are(lang, &cells.iter().map(named).collect::<Vec<_>>()),
        text::answers_in_order(lang, "?", &outcomes),
    ]
}
