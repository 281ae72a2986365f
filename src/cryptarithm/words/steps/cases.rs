//! Words what opens cases: splits, and the search for a `max` or a `min`.

use super::{
    clauses::Setting,
    closing::calculation,
    context::Context,
    facts::Mood,
    formula::{Formulas, maths},
    reply::valued,
    rows,
};
use crate::{
    cryptarithm::{
        proof::{Act, Case, Claim, Deduction, Fact, Letter, Quantity, Solution, Voice},
        puzzle::Extreme,
    },
    markup::plain,
    text::steps as say,
};

fn facts(claims: &[Claim]) -> Vec<Fact> {
    claims.iter().filter_map(|claim| claim.says.fact()).collect()
}

/// What a case supposes, without what follows at once.
pub fn tried(assumed: &[Claim]) -> Vec<Fact> {
    assumed.iter().filter(|it| it.voice == Voice::Try).filter_map(|it| it.says.fact()).collect()
}

/// The case that a split goes on from, with its rank among those that fail.
pub fn kept(formulas: &Formulas, split: &Deduction) -> Option<(usize, String)> {
    let Act::Keeps(kept) = &split.act else { return None };
    let values = |claims: &[Claim]| Vec::from_iter(tried(claims).iter().map(|it| it.values.low()));
    let rank = split.cases.iter().filter(|it| values(&it.assumed) < values(kept)).count();
    Some((rank, label(formulas, &tried(kept))))
}

pub fn assumption(formulas: &Formulas, case: &Case) -> String {
    let mut facts = facts(&case.assumed);
    facts.retain(|it| it.quantity.letter().is_none_or(|letter| formulas.names.has_name(letter)));
    if facts.is_empty() {
        return say::if_better(formulas.lang).into();
    }
    // It is also read away from its split, so it names the column of each carry. Short of room, it
    // leaves out the carries that only follow.
    let is_tried = |fact: &Fact| tried(&case.assumed).contains(fact);
    let (lang, formulas) = (formulas.lang, Formulas { about: None, ..*formulas });
    let said = |facts: &[Fact]| {
        let (tried, rest): (Vec<Fact>, Vec<Fact>) = facts.iter().copied().partition(is_tried);
        if tried.is_empty() || rest.is_empty() {
            return say::if_so(lang, &formulas.facts(facts, Mood::Recalled));
        }
        let [tried, rest] = [tried, rest].map(|it| formulas.facts(&it, Mood::Recalled));
        say::with_aside(lang, &say::if_so(lang, &tried), &say::so_then(lang, &rest))
    };
    while !rows::fits(&said(&facts))
        && let Some(last) = facts.iter().rposition(|it| !is_tried(it))
    {
        facts.remove(last);
    }
    said(&facts)
}

/// A letter's digit and the carry into the column at hand, if a case supposes just those.
fn digit_and_carry(formulas: &Formulas, tried: &[Fact]) -> Option<(String, i64)> {
    let &[letter, Fact { quantity: Quantity::Carry(carry), values }] = tried else { return None };
    let is_plain = letter.quantity.is_letter()
        && formulas.carry_letter(carry).is_none()
        && !formulas.is_borrowed(carry)
        && formulas.about == Some(formulas.subject.receiver(carry));
    is_plain.then(|| (formulas.tried(letter), values.low()))
}

/// What a row supposes, as clauses.
pub fn stated(formulas: &Formulas, tried: &[Fact]) -> Vec<String> {
    match digit_and_carry(formulas, tried) {
        Some((digit, carry)) => vec![say::with_carry(formulas.lang, &digit, carry)],
        None => tried.iter().map(|&fact| formulas.fact(fact, Mood::Recalled)).collect(),
    }
}

/// The same in few words, for the strip of cases.
pub fn label(formulas: &Formulas, tried: &[Fact]) -> String {
    match digit_and_carry(formulas, tried) {
        Some((digit, 0)) => digit,
        Some((digit, carry)) => format!("{digit}\u{a0}({carry:+})"),
        None => Vec::from_iter(tried.iter().map(|&fact| formulas.tried(fact))).join(", "),
    }
}

/// What a split goes on with, said once its cases have failed.
pub fn upshot(formulas: &Formulas, split: &Deduction) -> String {
    let found = formulas.facts(&facts(split.act.kept()), Mood::Found);
    match split.act {
        Act::Prefers(..) => say::better_fail(formulas.lang, &digits_tried(split), &found),
        _ => say::one_case_left(formulas.lang, &found),
    }
}

fn digits_tried(split: &Deduction) -> Vec<String> {
    let digit = |case: &Case| Some(case.assumed.first()?.says.found()?.1.to_string());
    split.cases.iter().filter_map(digit).collect()
}

pub fn greedy(
    context: &Context,
    letter: Letter,
    kept: &[Claim],
    reasons: &[String],
    is_first: bool,
) -> Vec<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let Some((extreme, expr)) = &puzzle.extreme else { return Vec::new() };
    let (name, word) = (context.formulas.noun(letter), maths(&context.writer().expression(expr)));
    let aim = match (extreme, plain(&name) == plain(&word)) {
        (_, false) if !is_first => say::want_next(lang, &name),
        (Extreme::Max, false) => say::want_large(lang, &word, &name),
        (Extreme::Min, false) => say::want_small(lang, &word, &name),
        (Extreme::Max, true) => say::want_itself_large(lang, &name),
        (Extreme::Min, true) => say::want_itself_small(lang, &name),
    };
    let failing = digits_tried(context.deduction);
    let found = context.formulas.facts(&facts(kept), Mood::Found);
    let first = failing
        .first()
        .map_or_else(|| say::we_start_with(lang, &found), |it| say::best_left(lang, it));
    let first = say::sentence(
        lang,
        &if reasons.is_empty() { first } else { say::as_reasons(lang, reasons, &first) },
    );
    [aim].into_iter().chain((failing.is_empty() || !reasons.is_empty()).then_some(first)).collect()
}

pub fn outdone(context: &Context, example: &Solution) -> Vec<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let (Some((_, expr)), [case]) = (&puzzle.extreme, &context.deduction.cases[..]) else {
        return Vec::new();
    };
    let setting = Setting::RECALLED;
    let shown =
        calculation(context, example).map(|written| say::here_is_a_solution(lang, &written));
    vec![
        shown.unwrap_or_else(|| say::solution_on_board(lang).into()),
        say::it_gives(lang, &maths(&valued(context, expr, example))),
        say::to_do_better(lang, &context.formulas.clause(&case.assumed[0].says, setting)),
    ]
}
