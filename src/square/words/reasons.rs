//! The first sentence of a step: the rule that it uses.

use super::{
    calculation::{Term, chain},
    names::Wording,
    working::{Detail, Working},
};
use crate::{
    square::proof::{Claim, Rule},
    text::square_steps as text,
};

pub fn reason(working: &Working) -> String {
    let (wording, relation) = (working.wording, working.relation);
    let (square, lang, law) = (wording.square, wording.lang, wording.square.law);
    // A mean is worked out at once. Going back from a mean is clearer with its equation.
    let goes_back =
        matches!(working.step.claim, Claim::Find(_, slot, _) if relation.weight(slot).abs() == 1);
    let equation = (goes_back && working.detail == Detail::Everything).then(|| working.equation());
    let lemma = |rule: String| match &equation {
        Some(equation) => text::rule_with_equation(lang, &rule, equation),
        None => text::rule_alone(lang, &rule),
    };
    match relation.rule {
        Rule::Line(line) => match working.cited(square.sum_slot()) {
            Some(sum) => text::line_must(lang, law.into(), &wording.line(line), &wording.show(sum)),
            None => text::line_is_full(lang, &wording.line(line)),
        },
        Rule::Total => {
            text::total(lang, law.into(), &wording.show(&relation.constant), square.side)
        }
        Rule::Centre => {
            law.pick(text::thrice_the_centre(lang), text::cube_of_the_centre(lang)).into()
        }
        Rule::Opposite(_) => {
            lemma(law.pick(text::opposite_mean(lang), text::opposite_product(lang)).into())
        }
        Rule::Corner(_) => {
            lemma(law.pick(text::corner_mean(lang), text::corner_product(lang)).into())
        }
        Rule::Crossing(first, second) => {
            lemma(text::crossing(lang, law.into(), &wording.line(first), &wording.line(second)))
        }
        Rule::Combination(_) => combination(working),
        Rule::General(slot) => {
            text::in_general_form(lang, &wording.place(slot), &wording.show(&relation.constant))
        }
    }
}

fn combination(working: &Working) -> String {
    let (wording, relation) = (working.wording, working.relation);
    let (square, lang) = (wording.square, wording.lang);
    let mut lines = relation.rule.lines();
    lines.sort_by_key(|&(_, times)| times < 0);
    let is_short = working.detail > Detail::Everything;
    let term = |(line, times)| Term::new(times, wording.line_term(line, is_short));
    let lines = chain(square.law, &lines.into_iter().map(term).collect::<Vec<_>>());
    let ([_, right], sum) = (working.sides(), square.sum_slot());
    let times = -relation.weight(sum);
    let combined = if times != 0 && working.cited(sum).is_none() {
        let letter = square.law.pick("S", "P");
        let total = chain(square.law, &[Term::new(times, letter)]);
        text::combination_of_unknown_sum(lang, &lines, &total, letter, &wording.place(sum))
    } else {
        text::combination(lang, &lines, &right.total)
    };
    let shows_rest =
        matches!(working.step.claim, Claim::Find(..)) && working.detail < Detail::Result;
    match shows_rest {
        true => format!("{combined} {}", text::cancel_leaving(lang, &working.equation())),
        false => format!("{combined} {}", text::cancel(lang)),
    }
}

/// Where to look. It gives no value away.
pub fn prompt(wording: Wording, claim: &Claim) -> String {
    let lang = wording.lang;
    let look_at = |things: &[String]| text::look_at(lang, things);
    match claim.rule() {
        Some(Rule::Line(line)) => look_at(&[wording.line(line)]),
        Some(Rule::Crossing(first, second)) => {
            look_at(&[first, second].map(|line| wording.line(line)))
        }
        Some(Rule::Total) => text::look_at_numbers(lang).into(),
        Some(Rule::Centre) => {
            look_at(&[4, wording.square.sum_slot()].map(|slot| wording.place(slot)))
        }
        Some(Rule::Opposite(cell)) => text::look_through_centre(lang, &wording.place(cell)),
        Some(Rule::Corner(corner)) => text::look_from_corner(lang, &wording.place(corner)),
        Some(Rule::Combination(_)) => text::look_at_several_lines(lang).into(),
        Some(Rule::General(slot)) => look_at(&[wording.place(slot)]),
        None => claim.slot().map_or(String::new(), |slot| look_at(&[wording.place(slot)])),
    }
}
