//! What an export holds: the question, the answer, the count and the solution, as the page has them.

use super::Sources;
use crate::{
    explanation::{Ending, Scene},
    export::{Conclusion, Document, Sheet},
    markup,
    outline::Block,
    square,
    text::{share as text, shell},
    web::{
        page::{Page, Tab},
        status::State,
    },
};

pub fn puzzle(from: &Sources) -> Option<Sheet> {
    let page = from.page;
    page.refusal.is_none().then_some(())?;
    let mut sheet = match page.tab {
        Tab::Square => {
            Sheet::of_unsolved(&page.problem.square_as_posed(from.square.square()?), page.lang)
        }
        Tab::Cryptarithm => Sheet::of_cryptarithm(
            &page.problem.as_posed(page.cryptarithm.as_ref()?),
            None,
            page.lang,
        ),
    };
    sheet.note_first(&from.rules);
    sheet.note(&page.question_of_options().unwrap_or_default());
    // A line may end between two options, and not inside one.
    let tied = page.problem.options().into_iter().map(|it| it.replace(' ', "\u{a0}"));
    sheet.note(&Vec::from_iter(tied).join(" "));
    Some(sheet)
}

/// A picture has no text around it, so it holds the question and the outcome too.
pub fn solved_picture(from: &Sources) -> Option<Sheet> {
    let mut sheet = solution(from)?;
    sheet.add_notes_of(puzzle(from)?);
    outcome(from.page).iter().for_each(|said| sheet.note(&markup::plain(said)));
    Some(sheet)
}

pub fn document(from: &Sources) -> Option<Document> {
    let (page, lang) = (from.page, from.page.lang);
    let draw = |scene: &Scene| match scene {
        Scene::Square(scene) => Some(Sheet::of_scene(scene, lang)),
        Scene::Cryptarithm(scene) if scene.clash.is_empty() => {
            Some(Sheet::of_progress(page.cryptarithm.as_ref()?, scene, lang))
        }
        Scene::Cryptarithm(_) => None,
    };
    let heading = Block::Heading(text::in_short(lang).into());
    let notes = match page.tab {
        Tab::Square => &from.square.summary().notes,
        Tab::Cryptarithm => from.cryptarithm.notes(),
    };
    let said = outcome(page).into_iter().chain(notes.iter().cloned());
    let words = [heading].into_iter().chain(said.map(Block::Paragraph));
    let conclusion = Conclusion {
        words: words.collect(),
        solution: solution(from),
        is_one_of_several: has_several(page),
    };
    let (explanation, voice) = (page.steps.explanation.as_ref()?, (from.share.detail, lang));
    Some(Document::illustrated(puzzle(from)?, explanation, voice, &draw, conclusion))
}

fn has_several(page: &Page) -> bool {
    page.status.count.parse::<u64>().is_ok_and(|count| count > 1)
}

/// Markup: the answer, the right option and the count.
fn outcome(page: &Page) -> Vec<String> {
    let status = &page.status;
    let is_cut_short = matches!(status.state, State::Stopped | State::Working);
    let said = [
        status.answer.clone(),
        page.right_option().map(|it| markup::literal(&it)).unwrap_or_default(),
        status.headline.clone(),
        if is_cut_short { shell::stopped_early(page.lang).into() } else { String::new() },
    ];
    said.into_iter().filter(|it| !it.is_empty()).collect()
}

/// The one on the board or, while the board is not full, the one that is selected in the list.
fn solution(from: &Sources) -> Option<Sheet> {
    let (page, lang) = (from.page, from.page.lang);
    page.refusal.is_none().then_some(())?;
    let mut sheet = match page.tab {
        Tab::Square => {
            let listed = from.square.shown()?;
            let on_board = match solved_scene(page) {
                // What its case only supposed is now a solution like the others.
                Some(Scene::Square(scene)) if scene.cells.iter().all(|it| !it.is_empty()) => {
                    let square::scene::Scene { pencil, pencilled, .. } = listed;
                    square::scene::Scene { pencil, pencilled, ..scene.clone() }
                }
                _ => listed,
            };
            Sheet::of_scene(&on_board, lang)
        }
        Tab::Cryptarithm => {
            let listed = from.cryptarithm.solution()?;
            let on_board: Option<Vec<u8>> = match solved_scene(page) {
                Some(Scene::Cryptarithm(scene)) if scene.candidates.len() == listed.len() => {
                    scene.candidates.iter().map(|left| left.single()).collect()
                }
                _ => None,
            };
            let digits = on_board.as_deref().unwrap_or(listed);
            Sheet::of_cryptarithm(page.cryptarithm.as_ref()?, Some(digits), lang)
        }
    };
    if has_several(page) {
        sheet.note_first(text::one_of_the_solutions(lang));
    }
    Some(sheet)
}

/// The board, at a step that has reached a solution. A case that works need not give the largest.
fn solved_scene(page: &Page) -> Option<&Scene> {
    let steps = &page.steps;
    let step =
        steps.step(steps.focus()?).filter(|_| page.shows_scene() && steps.asked.is_none())?;
    let seeks_extreme = page.cryptarithm.as_ref().is_some_and(|it| it.extreme.is_some());
    let is_solved = match step.ending {
        Some(Ending::Impossible) => false,
        Some(Ending::Solved) if !seeks_extreme => true,
        _ => steps.is_at_end(),
    };
    is_solved.then_some(&step.scene)
}
