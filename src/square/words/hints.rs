//! What a player is told: how things stand, and hints in three degrees.

use serde::{Deserialize, Serialize};

use super::{
    arithmetic,
    calculation::{Term, chain},
    names::Wording,
    reasons::prompt,
    refusals::message,
    sentence::sentence,
    techniques,
};
use crate::{
    markup,
    outline::runs_on,
    square::{
        notation::token,
        play::{Fact, Hint, Move, Slip, Sought, Verdict},
        proof::{Board, Claim},
        puzzle::{Law, Number, Slot, Value},
        scene::Scene,
    },
    text::{common, square as text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    Solved,
    /// Nothing is wrong so far.
    Unfinished,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub standing: Standing,
    /// Markup.
    pub text: String,
    /// What to mark on the player's grid: its clashing cells, its failing lines and its totals.
    pub marks: Scene,
}

impl Remark {
    pub fn new(standing: Standing, text: impl Into<String>) -> Self {
        Self { standing, text: text.into(), marks: Scene::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// Paragraphs of markup for each degree: where to look, which idea, and the step.
    pub degrees: [Vec<String>; 3],
    /// The name of the idea, if it has one.
    pub technique: Option<String>,
    /// What to light, or to mark as wrong, on the player's grid.
    pub marks: Scene,
    pub push: Push,
}

/// What a hint leaves the player with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Push {
    Write(Slot, String),
    RubOut(Slot),
    /// Unless it `lasts`, its value rests on what the player has written.
    Remember {
        fact: Fact,
        value: String,
        lasts: bool,
    },
}

pub fn remark(wording: Wording, verdict: &Verdict) -> Remark {
    let (square, lang) = (wording.square, wording.lang);
    let mut marks = Scene::default();
    let (standing, text) = match verdict {
        Verdict::Unreadable(cell, typed, problem) => {
            marks.clashing.push(*cell);
            let cause = markup::literal(&message(*problem, typed, lang).1);
            (
                Standing::Wrong,
                format!("{} {cause}", text::cannot_be_read(lang, &wording.place(*cell))),
            )
        }
        Verdict::Broken(fault, cells) => {
            marks.blame(square, cells, fault);
            marks.clashing.extend(marks.failing_lines.iter().flat_map(|&line| square.line(line)));
            (Standing::Wrong, wording.fault(fault, cells))
        }
        Verdict::Slipped(cell, slip) => {
            marks.clashing.push(*cell);
            let look = text::look_again(lang, &wording.place(*cell));
            (Standing::Wrong, format!("{look} {}", slipped(wording, slip)))
        }
        Verdict::WrongAnswer(cell) => {
            marks.clashing.push(*cell);
            (Standing::Wrong, text::cannot_be_right(lang, &wording.place(*cell)))
        }
        Verdict::Unreduced => (Standing::Unfinished, text::find_the_letters(lang).into()),
        Verdict::Unfinished(left) => (Standing::Unfinished, text::cells_left(lang, *left as u64)),
        Verdict::Answered if square.asked.len() > 1 => {
            (Standing::Solved, text::right_answers(lang, "?"))
        }
        Verdict::Answered => (Standing::Solved, text::right_answer(lang, "?")),
        Verdict::Solved(sum) => {
            marks.totals = vec![wording.show(sum); square.line_count()];
            (
                Standing::Solved,
                text::well_done(lang, square.law.into(), wording.every_line(), &wording.show(sum)),
            )
        }
    };
    Remark { standing, text, marks }
}

/// It mends the slip, and leaves the cell to the player.
fn slipped(wording: Wording, slip: &Slip) -> String {
    let lang = wording.lang;
    let taken = |value: &Value| chain(Law::Sum, &[Term::new(-1, wording.show(value))]);
    match slip {
        Slip::NegativeSubtracted(value) => {
            let opposite = Law::Sum.scale(&Number::of(-1), value);
            text::negative_subtracted(lang, &wording.show(value), &wording.show(&opposite))
        }
        Slip::SignLost(value) => {
            let opposite = |(sign, size): (i64, Value)| Term::new(-sign, wording.show(&size));
            let opened = Vec::from_iter(value.terms().into_iter().map(opposite));
            text::sign_lost(lang, &taken(value), &chain(Law::Sum, &opened))
        }
        Slip::DenominatorsAdded(sum, [above, below]) => {
            let made = markup::with_minus(&format!("{}/{}", above.exact(), below.exact()));
            text::denominators_added(lang, &arithmetic::expression(wording.square, sum), &made)
        }
    }
}

/// An error says why there is no hint.
pub fn advice(wording: Wording, hint: &Hint) -> Result<Advice, &'static str> {
    let lang = wording.lang;
    match hint {
        Hint::Erase(cell, slip) => {
            let degrees = [text::look_again, text::cannot_be_right, text::rub_it_out];
            let mut degrees = degrees.map(|degree| vec![degree(lang, &wording.place(*cell))]);
            degrees[1].extend(slip.iter().map(|slip| slipped(wording, slip)));
            Ok(Advice {
                degrees,
                technique: None,
                marks: Scene { clashing: vec![*cell], ..Scene::default() },
                push: Push::RubOut(*cell),
            })
        }
        Hint::Write(next) => Ok(towards(wording, next)),
        Hint::Finished => Err(text::nothing_left(lang)),
        Hint::Impossible => Err(text::no_hint_impossible(lang)),
        Hint::Undecided => Err(text::no_hint_undecided(lang)),
        Hint::Rejected => Err(common::proof_rejected(lang)),
    }
}

fn towards(puzzle: Wording, next: &Move) -> Advice {
    let (wording, lang) = (Wording { square: &next.square, ..puzzle }, puzzle.lang);
    let value = wording.show(&next.value);
    let (cell, push) = match next.sought {
        Sought::Cell(cell) => (Some(cell), Push::Write(cell, token(&value))),
        Sought::Fact(fact) => {
            (None, Push::Remember { fact, value: puzzle.show(&next.value), lasts: next.lasts })
        }
    };
    let place = cell.map(|it| wording.place(it)).unwrap_or_default();
    // The expression that the cell holds, be it given or the player's.
    let held = cell.and_then(|cell| {
        let holder =
            [puzzle.square, &next.square].into_iter().find(|it| it.clues()[cell].is_some());
        Some(holder?.show_given(cell))
    });
    let mut board = Board::after(&next.square, &next.known);
    let first = next.steps.iter().find(|step| step.claim != Claim::Convert);
    let technique = first.and_then(|step| techniques::row(&step.claim).technique(wording));
    let reason = first.map(|step| sentence(wording, &board, step).reason);
    let otherwise = if held.is_some() { text::substitute } else { text::try_a_number };
    let idea = reason.filter(|reason| !reason.is_empty()).unwrap_or_else(|| otherwise(lang).into());
    let mut steps = Vec::new();
    for step in &next.steps {
        steps.push(sentence(wording, &board, step).text());
        for lines in arithmetic::lines(&next.square, step) {
            steps.extend(if runs_on(&lines) { vec![lines.join(" ")] } else { lines });
        }
        board.apply(&step.claim);
    }
    steps.extend(cell.and_then(|cell| match &held {
        Some(held) => Some(text::substituted(lang, held, &value)),
        None => {
            board.known[cell].is_none().then(|| text::leads_to_a_solution(lang, &value, &place))
        }
    }));
    let mut marks = Scene::default();
    let look = match first {
        Some(first) => {
            let cited = first.cites.iter().map(|cite| cite.0).chain(first.claim.slot());
            marks.lit = cited.filter(|&slot| slot < next.square.cell_count()).collect();
            marks.lines = first
                .claim
                .rule()
                .iter()
                .flat_map(|rule| rule.lines())
                .map(|line| line.0)
                .collect();
            prompt(wording, &first.claim)
        }
        None => {
            marks.lit.extend(cell);
            text::look_for(lang, &place)
        }
    };
    Advice {
        degrees: [vec![look], vec![idea], steps],
        technique: technique.map(|technique| technique.name),
        marks,
        push,
    }
}
