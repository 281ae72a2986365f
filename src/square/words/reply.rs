//! The sentence with which the last step answers the question.

use super::names::Wording;
use crate::{
    explanation::{Ending, Step, fits_in_a_step},
    markup,
    square::{
        proof::Conclusion,
        puzzle::{Slot, Value},
    },
    text::{common, square as summary, square_steps as text},
};

/// More values than this are given as a count and a range.
pub const LONGEST_LIST: usize = 12;
/// The same, where several such lists must fit in one step.
const LONGEST_SHORT_LIST: usize = 4;

/// Ends the steps on the answer: the one that they prove, or else the one that was `searched` for.
pub fn add_reply(
    wording: Wording,
    steps: &mut Vec<Step>,
    proved: &Conclusion,
    searched: Option<&Conclusion>,
) {
    let lang = wording.lang;
    let Some(last) = steps.last_mut() else { return };
    let by_search = |reply: &str| format!("{} {reply}", text::search_does_the_rest(lang));
    let (replies, ending) = match searched {
        Some(searched) if searched.count == Some(0) => {
            (vec![by_search(common::it_finds_none(lang))], Some(Ending::Impossible))
        }
        Some(searched) if searched.has_reply() => {
            (replies(wording, searched).iter().map(|it| by_search(it)).collect(), last.ending)
        }
        _ if last.ending == Some(Ending::Impossible) => {
            (vec![common::so_no_solution(lang).into()], last.ending)
        }
        _ => (replies(wording, proved), last.ending),
    };
    let fits = |text: &String| fits_in_a_step(&markup::plain(text), lang);
    let Some(text) = replies.iter().find(|it| fits(it)).or(replies.last()).cloned() else { return };
    let joined = format!("{} {text}", last.text);
    if fits(&joined) && ending == last.ending {
        last.text = joined;
    } else {
        let scene = last.scene.clone();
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
        all @ [least, .., most] => {
            let listed = text::can_be(lang, &asked, &all_marked(all));
            let ends = text::takes_values(lang, &asked, all.len(), &marked(least), &marked(most));
            (all.len() <= LONGEST_LIST).then_some(listed).into_iter().chain([ends]).collect()
        }
    };
    let with_aside = |reply: &String| {
        let aside = format!("{reply} {}", text::but_for_zero(lang));
        conclusion.divides_by_zero.then_some(aside).into_iter().chain([reply.clone()])
    };
    replies.iter().flat_map(with_aside).collect()
}

/// From the fullest to the shortest.
pub fn of_several_cells(wording: Wording, conclusion: &Conclusion) -> Vec<String> {
    let (lang, cells) = (wording.lang, &conclusion.asked_cells);
    if !cells.iter().any(|(_, alone)| alone.has_reply()) {
        return vec![text::cells_not_settled(lang, "?")];
    }
    let marked = |value: &Value| format!("*{}*", wording.show(value));
    let outcome = |alone: &Conclusion, longest: usize| match &alone.answers[..] {
        [] if alone.is_answer_free => text::free(lang).into(),
        [] => text::unsettled(lang).into(),
        all @ [least, .., most] if all.len() > longest => {
            text::values_from(lang, all.len(), &marked(least), &marked(most))
        }
        all => lang.one_of(&all.iter().map(marked).collect::<Vec<_>>()),
    };
    let named = |(cell, alone): &(Slot, Conclusion)| {
        let verb = match alone.answers.len() {
            0 => text::cell_stays,
            1..=LONGEST_LIST => text::cell_is,
            _ => text::cell_takes,
        };
        verb(lang, &wording.place(*cell), &outcome(alone, LONGEST_LIST))
    };
    let in_order = |longest: usize| {
        let outcomes: Vec<_> = cells.iter().map(|(_, alone)| outcome(alone, longest)).collect();
        text::answers_in_order(lang, "?", &outcomes)
    };
    let in_full = text::the_answers_are(lang, &cells.iter().map(named).collect::<Vec<_>>());
    vec![in_full, in_order(LONGEST_LIST), in_order(LONGEST_SHORT_LIST)]
}
