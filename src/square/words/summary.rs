//! The result of a search, in words.

use super::{
    names::Wording,
    reply::{LONGEST_LIST, of_several_cells},
};
use crate::{
    square::{
        proof::{Board, Claim, Conclusion, Relation, Rule, Step, cited_givens},
        puzzle::{Fault, Number, Slot, Value},
        search::{Family, Findings, Meaning, Obstacle},
        summary::{Outcome, Summary},
    },
    text::square as text,
};

/// A sentence names this many givens with their places. The grid marks them all.
const MOST_PLACED: usize = 3;

/// What a summary rests on.
pub struct Evidence<'a> {
    pub findings: &'a Findings,
    /// The checked steps that end in a contradiction, where the givens clash without any case.
    pub refutation: &'a [Step],
    pub conclusion: &'a Conclusion,
    /// The search was cut short on purpose, so "so far" would promise more.
    pub is_bounded: bool,
}

/// Writes the reply, the headline and the notes. With no solution, it also marks on the key what
/// the notes blame.
pub fn put_into_words(wording: Wording, evidence: &Evidence, summary: &mut Summary) {
    let (square, lang, findings) = (wording.square, wording.lang, evidence.findings);
    if findings.is_complete && summary.outcome != Outcome::None {
        summary.reply = reply(wording, evidence).unwrap_or_default();
    }
    (summary.headline, summary.notes) = match (summary.outcome, &findings.family) {
        (Outcome::Unfinished, _) => unfinished(wording, evidence),
        (Outcome::None, _) => impossible(wording, evidence, summary),
        (_, Some(family)) => endless(wording, evidence, family, summary),
        (Outcome::Unique, _) => {
            let headline = match (square.is_full(), square.diagonals) {
                (true, true) => text::is_magic(lang),
                (true, false) => text::is_semi_magic(lang),
                (false, _) => text::one_solution(lang),
            };
            let total = summary.key.totals.first();
            let lines = total.map(|total| {
                text::lines_make(lang, square.law.into(), wording.every_line(), total)
            });
            (headline.into(), lines.into_iter().collect())
        }
        (Outcome::Several | Outcome::Family, None) => {
            let Findings { count, unlike, symmetries, .. } = *findings;
            let note = if symmetries > 1 && count == unlike * symmetries {
                Some(text::times_symmetries(lang, count, unlike, symmetries))
            } else {
                (unlike < count).then(|| text::up_to_symmetry(lang, unlike))
            };
            (text::solutions(lang, count), note.into_iter().collect())
        }
    };
}

fn unfinished(wording: Wording, evidence: &Evidence) -> (String, Vec<String>) {
    let (lang, findings) = (wording.lang, evidence.findings);
    let headline = match (findings.count, evidence.is_bounded) {
        (0, false) => text::none_so_far(lang).into(),
        (0, true) => text::none_in_time(lang).into(),
        (count, false) => text::so_far(lang, count),
        (count, true) => text::at_least(lang, count),
    };
    let notes = findings.unfactored.iter().map(|number| text::unfactored(lang, &number.exact()));
    (headline, notes.collect())
}

fn endless(
    wording: Wording,
    evidence: &Evidence,
    family: &Family,
    summary: &Summary,
) -> (String, Vec<String>) {
    let (square, lang) = (wording.square, wording.lang);
    let own = family.parameters.iter().filter(|(_, meaning)| *meaning == Meaning::Letter);
    let own: Vec<String> = own.map(|(name, _)| format!("`{name}`")).collect();
    if own.len() == family.free && !square.has_conditions() {
        return (text::one_for_each_value(lang, &own), Vec::new());
    }
    let mut notes = vec![text::values_are_free(lang, family.free as u64)];
    // The form of a product keeps the signs of its example.
    let mut cells = family.cells.iter().zip(&summary.shared);
    if cells.any(|(in_form, shared)| in_form.number().is_some() && shared.is_none()) {
        notes.push(text::form_is_partial(lang).into());
    }
    if matches!(&evidence.conclusion.answers[..], [only] if only.number().is_some()) {
        return (text::fixed_though_others_free(lang, &wording.question()), notes);
    }
    let is_forced = |(cell, number): (Slot, &Option<Number>)| {
        let value = Value::of(number.clone()?);
        (square.givens[cell].as_ref() != Some(&value)).then_some((cell, value))
    };
    let forced = match &summary.shared.iter().enumerate().filter_map(is_forced).collect::<Vec<_>>()
        [..]
    {
        [] if summary.shared.iter().all(Option::is_none) => None,
        [] => Some(text::nothing_forced(lang).into()),
        [(cell, value)] => Some(text::one_forced(lang, &wording.slot(*cell), &wording.show(value))),
        cells => Some(text::cells_forced(lang, cells.len())),
    };
    (text::endlessly_many(lang).into(), notes.into_iter().chain(forced).collect())
}

fn reply(wording: Wording, evidence: &Evidence) -> Option<String> {
    let (lang, question, conclusion) = (wording.lang, wording.question(), evidence.conclusion);
    if !conclusion.asked_cells.is_empty() {
        return of_several_cells(wording, conclusion).into_iter().next();
    }
    let marked = |value: &Value| format!("*{}*", wording.show(value));
    Some(match &conclusion.answers[..] {
        [] if conclusion.divides_by_zero => text::divides_by_zero(lang, &question),
        [] if !evidence.findings.answers.is_open => return None,
        [] if conclusion.count.is_some() => text::values_not_listed(lang, &question),
        [] if conclusion.is_answer_free => text::not_fixed(lang, &question),
        [] => text::not_worked_out(lang, &question),
        [only] => format!("*{}*", wording.equals(&question, only)),
        all @ [least, .., most] if all.len() > LONGEST_LIST => {
            text::takes_values(lang, &question, all.len() as u64, &marked(least), &marked(most))
        }
        all => text::can_be(lang, &question, &all.iter().map(marked).collect::<Vec<_>>()),
    })
}

/// The cause is read from the proof, so that the steps and the summary blame the same thing.
fn impossible(
    wording: Wording,
    evidence: &Evidence,
    summary: &mut Summary,
) -> (String, Vec<String>) {
    let (square, lang, steps) = (wording.square, wording.lang, evidence.refutation);
    let headline = String::from(text::no_solution(lang));
    let Some(last) = steps.last() else {
        let clues = square.clues();
        let givens = Vec::from_iter((0..clues.len()).filter(|&slot| clues[slot].is_some()));
        let cause = against_numbers(wording, &givens, summary);
        return (headline, vec![cause.unwrap_or_else(|| obstacle(wording, evidence))]);
    };
    let (board, givens) = (Board::after(square, steps), cited_givens(square, steps));
    let sum = board.known[square.sum_slot()].as_ref().filter(|_| square.is_full());
    let faults = match last.claim {
        Claim::Break(condition, cell) if last.cites.iter().all(|cite| givens.contains(&cite.0)) => {
            vec![Fault::Cell(condition, cell)]
        }
        _ => sum.map_or(Vec::new(), |sum| square.lines_missing(sum, &board.known)),
    };
    if matches!(faults.first(), Some(Fault::Line(..))) {
        summary.key = std::mem::take(&mut summary.key).with_totals(square, &board.known);
    }
    faults.iter().for_each(|fault| summary.key.blame(square, &board.known, fault));
    let mut notes: Vec<String> =
        faults.iter().map(|fault| wording.fault(fault, &board.known)).collect();
    match faults.first() {
        Some(Fault::Line(..)) => return (text::not_magic(lang).into(), notes),
        Some(Fault::Cell(..) | Fault::Given(_)) => return (headline, notes),
        None => {}
    }
    // A line that no pair finishes rests on every number placed, and not on those that it cites.
    if let Claim::Pairs(line, _) = last.claim {
        if square.numbers.is_empty() {
            return (headline, vec![obstacle(wording, evidence)]);
        }
        summary.key.failing_lines.push(line);
        summary.key.clashing = square.line(line);
        return (headline, vec![text::no_pair_left(lang, &wording.line(line))]);
    }
    summary.key.clashing =
        givens.iter().copied().filter(|&slot| slot < square.cell_count()).collect();
    let given = |&slot: &Slot| match slot == square.sum_slot() {
        true => text::the_magic_sum_of(lang, square.law.into(), &square.show_given(slot)),
        false => format!("`{}`", square.show_given(slot)),
    };
    notes.push(if let Claim::Break(condition, cell) = last.claim {
        // Of two equal numbers, the lines forced the one that was not given.
        let mut culprits = [cell].into_iter().chain(last.cites.iter().map(|cite| cite.0));
        let cell = culprits.find(|slot| !givens.contains(slot)).unwrap_or(cell);
        let number = board.known[cell].as_ref().map_or(String::new(), |value| wording.show(value));
        summary.key.clashing.push(cell);
        text::lines_force(lang, &number, &wording.place(cell), wording.objection(condition))
    } else if let Some(total) = sum_of_numbers(wording, steps)
        && let Some(cause) = against_numbers(wording, &givens, summary)
    {
        format!("{} {cause}", text::numbers_fix_sum(lang, square.law.into(), &wording.show(&total)))
    } else if matches!(last.claim, Claim::Clash(_)) && (2..=LONGEST_LIST).contains(&givens.len()) {
        text::givens_clash(lang, &givens.iter().map(given).collect::<Vec<_>>())
    } else {
        obstacle(wording, evidence)
    });
    (headline, notes)
}

/// The magic sum that the numbers to place give, if the steps use it.
fn sum_of_numbers(wording: Wording, steps: &[Step]) -> Option<Value> {
    steps.iter().find(|step| step.claim.rule() == Some(Rule::Total))?;
    let square = wording.square;
    let total = Relation::of(square, Rule::Total).constant;
    let [sum] = square.law.share(&total, &Number::of(square.side as i64))?.try_into().ok()?;
    Some(sum)
}

/// Marks and names givens that cannot go with the numbers to place, if there are both.
fn against_numbers(wording: Wording, givens: &[Slot], summary: &mut Summary) -> Option<String> {
    let (square, lang) = (wording.square, wording.lang);
    if square.numbers.is_empty() || givens.is_empty() {
        return None;
    }
    summary.key.clashing = givens.iter().copied().filter(|&it| it < square.cell_count()).collect();
    let placed = |&slot: &Slot| match slot == square.sum_slot() {
        true => text::the_magic_sum_of(lang, square.law.into(), &square.show_given(slot)),
        false => text::given_in(lang, &square.show_given(slot), &wording.place(slot)),
    };
    Some(match givens.len() {
        ..=MOST_PLACED => text::numbers_rule_out(lang, &Vec::from_iter(givens.iter().map(placed))),
        _ => text::numbers_rule_out_marked(lang).into(),
    })
}

fn obstacle(wording: Wording, evidence: &Evidence) -> String {
    let said = match evidence.findings.obstacle {
        Some(Obstacle::Lines) => text::lines_cannot_agree,
        Some(Obstacle::Irrational) => text::needs_irrational,
        Some(Obstacle::Signs) => text::no_signs_work,
        Some(Obstacle::Fraction) => text::cannot_be_whole,
        Some(Obstacle::Negative) => text::cannot_be_positive,
        Some(Obstacle::Conditions) | None => text::every_way_fails,
    };
    said(wording.lang).into()
}

/// What a letter of the general form stands for.
pub fn meaning(wording: Wording, name: &str, meaning: Meaning) -> String {
    let lang = wording.lang;
    match meaning {
        Meaning::Letter => text::own_letter(lang, name),
        Meaning::Cell(cell) => text::letter_is_cell(lang, name, &wording.place(cell)),
        Meaning::AboveCentre(cell) => text::letter_is_gap(lang, name, &wording.place(cell)),
        Meaning::Factor => text::letter_is_factor(lang, name),
    }
}
