//! What a player is told: how things stand, and hints in three degrees.

use serde::{Deserialize, Serialize};

use super::{names::Wording, reasons::prompt, refusals::message, sentence::sentence, techniques};
use crate::{
    markup,
    square::{
        notation::token,
        play::{Hint, Move, Verdict},
        proof::{Board, Claim, Step},
        puzzle::Slot,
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
    pub cell: Slot,
    /// What to write there. It is empty to rub out an entry that cannot be right.
    pub entry: String,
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
        Verdict::WrongAnswer(cell) => {
            marks.clashing.push(*cell);
            (Standing::Wrong, text::cannot_be_right(lang, &wording.place(*cell)))
        }
        Verdict::Unfinished(left) => (Standing::Unfinished, text::cells_left(lang, *left as u64)),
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

/// An error says why there is no hint.
pub fn advice(wording: Wording, hint: &Hint) -> Result<Advice, &'static str> {
    let lang = wording.lang;
    match hint {
        Hint::Erase(cell) => {
            let degrees = [text::look_again, text::cannot_be_right, text::rub_it_out];
            Ok(Advice {
                degrees: degrees.map(|degree| vec![degree(lang, &wording.place(*cell))]),
                technique: None,
                marks: Scene { clashing: vec![*cell], ..Scene::default() },
                cell: *cell,
                entry: String::new(),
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
    let (wording, lang, cell) =
        (Wording { square: &next.square, ..puzzle }, puzzle.lang, next.cell);
    let (place, value) = (wording.place(cell), wording.show(&next.value));
    let is_substitution = puzzle.square.clues()[cell].is_some();
    let mut board = Board::after(&next.square, &next.known);
    let converted = next.square.converted();
    let mut cited = next.steps.iter().flat_map(|step| &step.cites);
    let conversion =
        cited.any(|cite| converted.contains(&cite.0)).then(|| Step::bare(Claim::Convert));
    let first = next.steps.first();
    let technique = first.and_then(|step| techniques::row(&step.claim).technique(wording));
    let reason = first.map(|step| sentence(wording, &board, step).reason);
    let otherwise = if is_substitution { text::substitute } else { text::try_a_number };
    let idea = reason.filter(|reason| !reason.is_empty()).unwrap_or_else(|| otherwise(lang).into());
    let mut steps = Vec::new();
    for step in conversion.iter().chain(&next.steps) {
        steps.push(sentence(wording, &board, step).text());
        board.apply(&step.claim);
    }
    if is_substitution {
        steps.push(text::substituted(lang, &puzzle.square.show_given(cell), &value));
    } else if board.known[cell].is_none() {
        steps.push(text::leads_to_a_solution(lang, &value, &place));
    }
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
            marks.lit.push(cell);
            text::look_for(lang, &place)
        }
    };
    Advice {
        degrees: [vec![look], vec![idea], steps],
        technique: technique.map(|technique| technique.name),
        marks,
        cell,
        entry: token(&value),
    }
}
