//! Says what some solutions answer, in the terms of the question.

use num_rational::BigRational;
use num_traits::Signed;

use super::{
    context::{Context, Searched},
    formula::maths,
};
use crate::{
    cryptarithm::{
        proof::{Solution, letters_in},
        puzzle::{Answer, Asked, Expr, Extreme, MAX_VALUE_DIGITS},
    },
    explanation::fits_in_a_step,
    markup::with_minus,
    text::{common, solutions, steps as say},
};

/// More values than this are given by their number and their ends.
const MOST_VALUES_LISTED: usize = 12;
/// The addition of more values than this is not written out.
const MOST_VALUES_ADDED: usize = 6;
/// A formula of more words than this is not written again in digits.
const MOST_WORDS_WORKED: usize = 6;

/// The answer to the whole question, as one text, so that it is not cut between two steps. Only a
/// count or a sum may come as a second text, after the values. `lead` makes the first sentence from a
/// clause. The first of the `asides` that has room goes with it.
pub fn in_full(
    context: &Context,
    solutions: &[Solution],
    lead: &dyn Fn(&str) -> String,
    asides: &[String],
) -> Vec<String> {
    let answer = context.subject().puzzle.answer(solutions);
    answer.map_or(Vec::new(), |answer| whole(context, &answer, lead, asides))
}

pub fn of_the_search(context: &Context, searched: &Searched) -> Vec<String> {
    let lang = context.lang;
    match searched {
        Searched::NoSolution => vec![common::it_finds_none(lang).into()],
        Searched::Answer(answer) => whole(context, answer, &|it| say::it_finds(lang, it), &[]),
    }
}

fn whole(
    context: &Context,
    answer: &Answer,
    lead: &dyn Fn(&str) -> String,
    asides: &[String],
) -> Vec<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let text = |most_listed: usize, aside: Option<&String>| {
        let extreme = extreme(context, answer);
        let is_void = puzzle.extreme.is_some() && answer.extreme.is_none();
        let found = found(context, answer, most_listed, true).filter(|_| !is_void);
        let is_same =
            puzzle.extreme.as_ref().zip(puzzle.find.as_ref()).is_some_and(|((_, a), b)| {
                context.writer().expression(a) == context.writer().expression(b)
            });
        let mut clauses = extreme.into_iter().chain(found.filter(|_| !is_same));
        let mut sentences: Vec<_> = clauses.next().iter().map(|first| lead(first)).collect();
        sentences.extend(clauses.map(|second| say::and_then(lang, &second)));
        let mut parts = vec![sentences.join(" ")];
        parts.extend(tally(context, answer, most_listed).filter(|_| !is_void));
        if let Some((last, aside)) = parts.last_mut().zip(aside) {
            *last = format!("{last} {aside}");
        }
        parts
    };
    let fits = |text: &String| fits_in_a_step(text, lang);
    let listed = || asides.iter().map(Some).chain([None]).map(|it| text(MOST_VALUES_LISTED, it));
    let as_one = listed().map(|parts| vec![parts.join(" ")]);
    as_one.chain(listed()).find(|parts| parts.iter().all(fits)).unwrap_or_else(|| text(1, None))
}

/// For one case: "*A + B = 11*", or "`D` is 3, 4 or 5".
pub fn in_brief(context: &Context, solutions: &[Solution]) -> String {
    clause(context, solutions, false)
}

/// As [`in_brief`], with the digits put in where they are known: "*A + B = 4 + 7 = 11*".
pub fn worked(context: &Context, solutions: &[Solution]) -> String {
    clause(context, solutions, true)
}

/// What one example gives, not marked as a finding.
pub fn of_one(context: &Context, digits: &Solution) -> String {
    in_brief(context, std::slice::from_ref(digits)).replace('*', "`")
}

fn clause(context: &Context, solutions: &[Solution], is_worked: bool) -> String {
    let said = |answer: Answer| {
        found(context, &answer, MOST_VALUES_LISTED, is_worked).or(extreme(context, &answer))
    };
    context.subject().puzzle.answer(solutions).and_then(said).unwrap_or_default()
}

/// "the greatest value is *FOUR = 1876*".
fn extreme(context: &Context, answer: &Answer) -> Option<String> {
    let (which, expr) = context.subject().puzzle.extreme.as_ref()?;
    let (name, lang) = (context.writer().expression(expr), context.lang);
    let Some(best) = &answer.extreme else { return Some(no_value(context, expr)) };
    let is = if *which == Extreme::Max { say::greatest_is } else { say::least_is };
    Some(is(lang, &format!("*{name} = {}*", value(context, best))))
}

/// The values of `find`.
fn found(
    context: &Context,
    answer: &Answer,
    most_listed: usize,
    is_worked: bool,
) -> Option<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let asked = puzzle.find.as_ref()?;
    let name = context.writer().expression(asked);
    let marked = |own: &BigRational| format!("*{}*", value(context, own));
    let letters = letters_in(puzzle, &asked.words());
    let is_known = letters.iter().all(|&letter| context.knowledge.value(letter).is_some());
    let clause = match &answer.values[..] {
        [] => return Some(no_value(context, asked)),
        [_] if is_worked && is_known && !answer.solutions.is_empty() => {
            format!("*{}*", valued(context, asked, answer.solutions[0]))
        }
        [only] => format!("*{name} = {}*", value(context, only)),
        all @ [least, .., most] if all.len() > most_listed => {
            say::takes_values(lang, &maths(&name), all.len() as u64, &marked(least), &marked(most))
        }
        all => say::is_one_of(lang, &maths(&name), &all.iter().map(marked).collect::<Vec<_>>()),
    };
    Some(match answer.lacks_a_value {
        false => clause,
        true if can_only_divide_by_zero(asked) => say::unless_by_zero(lang, &clause),
        true => say::where_it_has_a_value(lang, &clause),
    })
}

fn no_value(context: &Context, expr: &Expr) -> String {
    let said = if can_only_divide_by_zero(expr) { say::divides_by_zero } else { say::has_no_value };
    said(context.lang, &maths(&context.writer().expression(expr)))
}

/// A question has no root, so only a factorial or a power can lack a value for another reason.
fn can_only_divide_by_zero(expr: &Expr) -> bool {
    let mut has_other_reason = false;
    expr.visit(&mut |part| {
        has_other_reason |= matches!(part, Expr::Factorial(_) | Expr::Power(..))
    });
    !has_other_reason
}

/// How many the values are, or what they add up to, if that is what is asked.
fn tally(context: &Context, answer: &Answer, most_listed: usize) -> Option<String> {
    let (lang, values, count) = (context.lang, &answer.values, answer.values.len());
    match context.subject().puzzle.asked {
        Asked::Values => None,
        Asked::Total if values.is_empty() => None,
        // A long list has been given by its length.
        Asked::Count => (count <= most_listed).then(|| say::makes_values(lang, count as u64)),
        Asked::Total => {
            let is_short = (2..=MOST_VALUES_ADDED.min(most_listed)).contains(&count);
            let terms: Vec<_> = values.iter().map(with_minus).collect();
            let Some(mut sum) = answer.total.as_ref().map(with_minus) else {
                return Some(solutions::total_too_large(lang, MAX_VALUE_DIGITS));
            };
            if is_short && !values[0].is_negative() {
                sum = format!("{} = {sum}", terms.join(" + "));
            }
            let is_in_base = context.subject().base() != 10;
            let said = if is_in_base { say::sum_in_base_ten } else { say::sum_of_values };
            Some(said(lang, &format!("*{sum}*")))
        }
    }
}

/// In another base, `66₇ = 48`.
fn value(context: &Context, value: &BigRational) -> String {
    let base = context.subject().base();
    match i64::try_from(value.numer()).ok().filter(|_| value.is_integer()) {
        Some(whole) if base != 10 && whole >= base => {
            format!("{} = {whole}", context.formulas.numeral(whole))
        }
        _ => with_minus(value),
    }
}

/// `A + B = 1 + 0 = 1`, for a formula that has a value with these digits.
pub fn valued(context: &Context, expr: &Expr, digits: &[u8]) -> String {
    let is_worked = !matches!(expr, Expr::Word(_))
        && context.subject().base() == 10
        && expr.words().len() <= MOST_WORDS_WORKED;
    let mut sides = vec![context.writer().expression(expr)];
    sides.extend(is_worked.then(|| context.writer().with(digits).expression(expr)));
    sides.extend(context.subject().puzzle.value(expr, digits).map(|own| value(context, &own)));
    sides.join(" = ")
}
