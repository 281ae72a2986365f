//! The sentence with which the last step answers the question.

use super::names::Wording;
use crate::{
    explanation::{Ending, Step, fits_in_a_step},
    square::{
        proof::Conclusion,
        puzzle::{Slot, Value},
    },
    text::{common, square as summary, square_steps as text},
};

/// More values than this are given as a count and a range.
pub const LONGEST_LIST: usize = 12;

/// Ends the steps on the answer: the one that they prove, or else the one that was `searched` for.
pub fn add_reply(
    wording: Wording,
    steps: &mut Vec<Step>,
    proved: &Conclusion,
    searched: Option<&Conclusion>,
) {
    let lang = wording.lang;
    let Some(last) = steps.last_mut() else { return };
    let by_search = |mut texts: Vec<String>| {
        texts
            .iter_mut()
            .take(1)
            .for_each(|first| *first = format!("{} {first}", text::search_does_the_rest(lang)));
        texts
    };
    let (replies, ending) = match searched {
        Some(searched) if searched.count == Some(0) => {
            (vec![by_search(vec![common::it_finds_none(lang).into()])], Some(Ending::Impossible))
        }
        Some(searched) if searched.has_reply() => {
            (in_steps(wording, searched).into_iter().map(by_search).collect(), last.ending)
        }
        _ if last.ending == Some(Ending::Impossible) => {
            (vec![vec![common::so_no_solution(lang).into()]], last.ending)
        }
        _ => (in_steps(wording, proved), last.ending),
    };
    let fits = |text: &String| fits_in_a_step(text, lang);
    let Some(texts) = replies.iter().find(|it| it.iter().all(fits)).or(replies.last()) else {
        return;
    };
    let joined = format!("{} {}", last.text, texts.join(" "));
    if fits(&joined) && ending == last.ending {
        last.text = joined;
    } else {
        let answer =
            Step { rule: "answer".into(), ending, scene: last.scene.clone(), ..Step::default() };
        steps.extend(texts.iter().map(|text| Step { text: text.clone(), ..answer.clone() }));
    }
}

/// Each way to reply, as the texts of its steps. Several cells have a step each only as a last resort.
fn in_steps(wording: Wording, conclusion: &Conclusion) -> Vec<Vec<String>> {
    let of_cell = |cell: &(Slot, Conclusion)| {
        let alone = Conclusion { asked_cells: vec![cell.clone()], ..Conclusion::default() };
        of_several_cells(wording, &alone).swap_remove(0)
    };
    let by_cell: Vec<String> = conclusion.asked_cells.iter().map(of_cell).collect();
    let in_one = replies(wording, conclusion).into_iter().map(|reply| vec![reply]);
    in_one.chain((!by_cell.is_empty()).then_some(by_cell)).collect()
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
    if cells.len() > 1 && !cells.iter().any(|(_, alone)| alone.has_reply()) {
        return vec![text::cells_not_settled(lang, "?")];
    }
    let marked = |value: &Value| format!("*{}*", wording.show(value));
    let outcome = |alone: &Conclusion| match &alone.answers[..] {
        [] if alone.is_answer_free => text::free(lang).into(),
        [] => text::unsettled(lang).into(),
        all @ [least, .., most] if all.len() > LONGEST_LIST => {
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
        verb(lang, &wording.place(*cell), &outcome(alone))
    };
    let outcomes: Vec<_> = cells.iter().map(|(_, alone)| outcome(alone)).collect();
    vec![
        text::the_answers_are(lang, &cells.iter().map(named).collect::<Vec<_>>()),
        text::answers_in_order(lang, "?", &outcomes),
    ]
}
