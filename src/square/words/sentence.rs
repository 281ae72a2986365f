//! The text of each step.

use super::{
    consequences,
    names::Wording,
    reasons::reason,
    trials,
    working::{Detail, Working},
};
use crate::{
    explanation::{Trial, fits_in_a_step},
    markup::Mention,
    square::{
        proof::{Board, Claim, Relation, Rule, Step},
        puzzle::{Fault, Slot, Value},
    },
    text::square_steps as text,
};

/// A step that converts more givens than this quotes only these. The grid shows them all.
const MOST_CONVERSIONS: usize = 3;

/// The two halves are whole sentences, so that a hint can give the first alone.
#[derive(Default)]
pub struct Sentence {
    /// The rule that the step uses. Empty if it uses none.
    pub reason: String,
    pub consequence: String,
    pub trials: Vec<Trial>,
}

impl Sentence {
    pub fn text(&self) -> String {
        format!("{} {}", self.reason, self.consequence).trim_start().into()
    }
}

/// Words `step`, which is made on `board`.
pub fn sentence(wording: Wording, board: &Board, step: &Step) -> Sentence {
    let (square, lang) = (wording.square, wording.lang);
    let ruled = |rule: &Rule, consequence: &dyn Fn(&Working) -> String| {
        let relation = &Relation::of(square, rule.clone());
        fitted(Working { wording, board, step, relation, detail: Detail::Everything }, consequence)
    };
    let consequence = match &step.claim {
        Claim::Find(rule, slot, value) => {
            return ruled(rule, &|working| consequences::find(working, *slot, value));
        }
        Claim::Equate(rule, letter, value) => {
            return ruled(rule, &|working| consequences::equate(working, *letter, value));
        }
        Claim::Clash(rule) => return ruled(rule, &consequences::clash),
        Claim::NoRoot(rule, slot) => {
            return ruled(rule, &|working| consequences::no_root(working, *slot));
        }
        Claim::Signs(rule, slot) => {
            return ruled(rule, &|working| consequences::signs(working, *slot));
        }
        Claim::Pairs(line, slot) => {
            let said = ruled(&Rule::Line(*line), &|working| consequences::pairs(working, *slot));
            return Sentence { trials: trials::pairs(wording, board, *line), ..said };
        }
        Claim::Convert => conversion(wording),
        Claim::Break(condition, cell) => {
            let fault = wording.fault(&Fault::Cell(*condition, *cell), &board.known);
            format!("{fault} {}", text::impossible(lang))
        }
        Claim::Keep(slot) => text::keep(lang, &wording.slot(*slot)),
        Claim::Choose(slot, number) => {
            text::choose(lang, &wording.slot(*slot), &square.style.number(number))
        }
        Claim::Place(cells) => {
            let number =
                step.cases.first().map_or(String::new(), |case| square.style.number(&case.0));
            match uses_symmetry(board, &step.claim) {
                true => text::place_up_to_symmetry(lang, &number, cells.len()),
                false => text::place(lang, &number, cells.len()),
            }
        }
        Claim::General => {
            let names = &square.names()[square.letters.len()..];
            text::general(lang, &names[0], &names[1], &names[2])
        }
        Claim::Answer(value) => answer(wording, board, value),
        Claim::Solved => {
            let sum = board.known[square.sum_slot()]
                .as_ref()
                .map_or(String::new(), |sum| wording.show(sum));
            let check = if board.has_letters() { text::check_with_letters } else { text::check };
            let lead =
                if board.has_chosen { text::check_of_example } else { text::check_of_square };
            check(lang, square.law.into(), lead(lang), wording.every_line(), &sum)
        }
        Claim::Open => text::left_to_search(lang).into(),
    };
    Sentence { consequence, ..Sentence::default() }
}

/// Whether a number is tried in only some of the empty cells, of which the others are images.
pub fn uses_symmetry(board: &Board, claim: &Claim) -> bool {
    let empty = board.known[..board.square.cell_count()].iter().filter(|cell| cell.is_none());
    matches!(claim, Claim::Place(cells) if cells.len() < empty.count())
}

/// The most detailed wording that fits in a step. What it leaves out is folded under it.
fn fitted(mut working: Working, consequence: &dyn Fn(&Working) -> String) -> Sentence {
    let (lang, in_full) = (working.wording.lang, working.equation());
    let mut said = Sentence::default();
    for detail in [Detail::Everything, Detail::Subtotals, Detail::Result] {
        working.detail = detail;
        (said.reason, said.consequence) = (reason(&working), consequence(&working));
        if fits_in_a_step(&said.text(), lang) {
            break;
        }
    }
    if working.detail > Detail::Everything {
        let (fits, why) = (!working.step.is_contradiction(), text::in_full(lang).into());
        said.trials.push(Trial { text: format!("`{in_full}`"), fits, why });
    }
    said
}

fn conversion(wording: Wording) -> String {
    let (square, slots) = (wording.square, wording.square.converted());
    let equality = |&slot: &Slot| {
        let typed = square.show_given(slot);
        let typed =
            if slot < square.cell_count() { Mention::Unknown(slot).mark(&typed) } else { typed };
        Some(format!("`{}`", wording.equals(&typed, square.givens[slot].as_ref()?)))
    };
    let equalities: Vec<String> =
        slots.iter().filter_map(equality).take(MOST_CONVERSIONS).collect();
    let whole = text::convert(wording.lang, &equalities);
    if slots.len() <= MOST_CONVERSIONS && fits_in_a_step(&whole, wording.lang) {
        return whole;
    }
    text::convert_many(wording.lang, &equalities[0])
}

fn answer(wording: Wording, board: &Board, value: &Value) -> String {
    let (square, lang, question) = (wording.square, wording.lang, wording.question());
    let is_used = |&letter: &usize| {
        square.question.as_ref().is_some_and(|(_, formula)| formula.has(letter))
            && !board.letters.is_free(letter)
    };
    let known = |letter: usize| {
        format!("`{}`", wording.equals(&square.letters[letter], &board.letters.values[letter]))
    };
    let known: Vec<String> = (0..square.letters.len()).filter(is_used).map(known).collect();
    let answer = wording.equals(&question, value);
    let with_letters = text::answer_with(lang, &known, &answer);
    let is_worth_it = !known.is_empty() && !square.letters.contains(&question);
    if is_worth_it && fits_in_a_step(&with_letters, lang) {
        return with_letters;
    }
    text::answer(lang, &answer)
}
