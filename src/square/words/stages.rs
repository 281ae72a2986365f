//! Cuts a proof into titled stages, each of which ends when it has found something.

use super::names::Wording;
use crate::{
    explanation::Stage,
    square::{
        proof::{Board, Claim, Rule, Step},
        puzzle::{CENTRE, Slot},
    },
    text::square_steps as text,
};

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Notation,
    Sum,
    Centre,
    Letters,
    Question,
    /// The cells that are forced, once nothing else is sought.
    Cells,
    Example,
    Cases,
    Clash,
}

/// The index of the step that settles the question, if one does before any choice or case.
pub fn answering_step(wording: Wording, steps: &[Step]) -> Option<usize> {
    let (square, mut board) = (wording.square, Board::new(wording.square));
    if steps.last().is_some_and(Step::is_contradiction) {
        return None;
    }
    let mut forced = steps.iter().take_while(|step| !matches!(step.claim, Claim::Choose(..)));
    if square.question.is_some() {
        return forced.position(|step| matches!(step.claim, Claim::Answer(_)));
    }
    // A later equation may still turn an answer in letters into a number.
    let mut last_change = None;
    let asked = |board: &Board| -> Vec<_> {
        square.asked.iter().map(|&cell| board.known[cell].clone()).collect()
    };
    for (index, step) in forced.enumerate() {
        let before = asked(&board);
        board.apply(&step.claim);
        last_change = (asked(&board) != before).then_some(index).or(last_change);
    }
    last_change.filter(|_| asked(&board).iter().all(Option::is_some))
}

/// For each step, the stage that it opens.
pub fn stages(wording: Wording, steps: &[Step]) -> Vec<Option<Stage>> {
    let (answered, last) = (answering_step(wording, steps), steps.len() - 1);
    let mut stages = vec![None; steps.len()];
    let mut start = 0;
    for (end, goal) in milestones(wording, steps, answered) {
        // A lone check belongs to the stage that it closes.
        let is_lone_check = start == last && start > 0 && steps[last].claim == Claim::Solved;
        if start <= end && !is_lone_check {
            let board = Board::after(wording.square, &steps[..=end]);
            let is_aside = answered.is_some_and(|answered| start > answered);
            stages[start] = Some(stage(wording, goal, &board, is_aside));
            start = end + 1;
        }
    }
    stages
}

/// The last step of each stage, in order. Of two goals that one step reaches, the first counts.
fn milestones(wording: Wording, steps: &[Step], answered: Option<usize>) -> Vec<(usize, Goal)> {
    let (square, last) = (wording.square, steps.len() - 1);
    let choice = steps.iter().position(|step| matches!(step.claim, Claim::Choose(..)));
    let route = &steps[..answered.map_or(choice.unwrap_or(last), |answered| answered + 1)];
    let finding = |slot: Slot| {
        route.iter().position(|step| {
            matches!(&step.claim, Claim::Find(rule, found, _) if *found == slot && !matches!(rule, Rule::General(_)))
        })
    };
    let is_split = !steps[last].cases.is_empty();
    let is_clash = steps[last].is_contradiction();
    let before_cases = last.checked_sub(1).filter(|_| is_split);
    // Reached by way of other cells, the centre is one cell among them.
    let is_direct = |&index: &usize| index <= finding(square.sum_slot()).map_or(0, |sum| sum + 1);
    let centre = finding(CENTRE).filter(is_direct).filter(|_| square.has_lemmas() && !is_clash);
    // Letters that at once give the answer share its stage.
    let letters = route.iter().rposition(|step| matches!(step.claim, Claim::Equate(..)));
    let letters = letters.filter(|&index| !matches!(steps[index + 1].claim, Claim::Answer(_)));
    let reached = [
        ((steps[0].claim == Claim::Convert).then_some(0), Goal::Notation),
        (answered, Goal::Question),
        (finding(square.sum_slot()), Goal::Sum),
        (centre, Goal::Centre),
        (letters, Goal::Letters),
        (is_clash.then_some(last), Goal::Clash),
        (is_split.then_some(last), Goal::Cases),
        (choice.map(|_| before_cases.unwrap_or(last)), Goal::Example),
        (choice.map_or(before_cases.or(Some(last)), |choice| choice.checked_sub(1)), Goal::Cells),
    ];
    let mut reached: Vec<_> =
        reached.into_iter().filter_map(|(end, goal)| Some((end?, goal))).collect();
    reached.sort_by_key(|milestone| milestone.0);
    reached
}

fn stage(wording: Wording, goal: Goal, board: &Board, is_aside: bool) -> Stage {
    let (square, lang, law) = (wording.square, wording.lang, wording.square.law);
    let found =
        |slot: Slot| board.known[slot].as_ref().map(|value| format!("*{}*", wording.show(value)));
    let fixed = |title: &str, question: &str| (title.into(), question.into(), None);
    let (title, question, result) = match goal {
        Goal::Notation => fixed(text::stage_notation(lang), text::ask_notation(lang)),
        Goal::Sum => (
            text::stage_sum(lang, law.into()),
            text::ask_sum(lang, law.into()),
            found(square.sum_slot()),
        ),
        Goal::Centre => {
            (text::stage_centre(lang).into(), text::ask_centre(lang).into(), found(CENTRE))
        }
        Goal::Letters => {
            let names = square.names();
            let is_found = |&letter: &usize| {
                let is_label =
                    (0..square.givens.len()).any(|slot| square.label(slot) == Some(letter));
                !board.letters.is_free(letter) && !is_label
            };
            let letters: Vec<usize> = (0..names.len()).filter(is_found).collect();
            let equality =
                |&l: &usize| format!("*{}*", wording.equals(&names[l], &board.letters.values[l]));
            let result: Vec<String> = letters.iter().map(equality).collect();
            let names: Vec<String> = letters.iter().map(|&l| format!("`{}`", names[l])).collect();
            (
                text::stage_letters(lang, &names),
                text::ask_letters(lang, &names),
                Some(result.join(", ")),
            )
        }
        Goal::Question if square.question.is_none() && square.asked.len() > 1 => {
            let result: Vec<String> = square.asked.iter().filter_map(|&cell| found(cell)).collect();
            (
                text::stage_asked_cells(lang, "?"),
                text::ask_asked_cells(lang).into(),
                Some(lang.all_of(&result)),
            )
        }
        Goal::Question => {
            let asked = wording.question();
            let result =
                board.answer().map(|answer| format!("*{}*", wording.equals(&asked, &answer)));
            match square.question {
                Some(_) => {
                    (text::stage_answer(lang, &asked), text::ask_answer(lang, &asked), result)
                }
                None => {
                    (text::stage_asked_cell(lang, "?"), text::ask_asked_cell(lang).into(), result)
                }
            }
        }
        Goal::Cells if square.is_full() => fixed(text::stage_check(lang), text::ask_check(lang)),
        Goal::Cells if board.known.contains(&None) => {
            fixed(text::stage_forced(lang), text::ask_forced(lang))
        }
        Goal::Cells if is_aside => fixed(text::stage_rest(lang), text::ask_cells(lang)),
        Goal::Cells => fixed(text::stage_cells(lang), text::ask_cells(lang)),
        Goal::Example => fixed(text::stage_example(lang), text::ask_example(lang)),
        Goal::Cases => fixed(text::stage_cases(lang), text::ask_cases(lang)),
        Goal::Clash => fixed(text::stage_clash(lang), text::ask_clash(lang)),
    };
    Stage { title, question, result: result.unwrap_or_default(), is_aside }
}

pub fn shortcut(wording: Wording) -> Stage {
    let (title, question) = (text::stage_shortcut(wording.lang), text::ask_shortcut(wording.lang));
    Stage { title: title.into(), question: question.into(), result: String::new(), is_aside: true }
}
