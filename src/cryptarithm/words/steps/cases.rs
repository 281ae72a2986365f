//! Words what opens cases: splits, and the search for a `max` or a `min`.

use super::{
    closing::calculation,
    context::{Context, Wording, maths, numbers},
    formula::Given,
    listing,
    reply::valued,
    trials::Trials,
};
use crate::{
    cryptarithm::{
        proof::{Alternatives, Case, Equation, Letter, Listing, Quantity, Rule, Solution},
        puzzle::Extreme,
    },
    markup::plain,
    text::steps as say,
};

const MOST_CASES_NAMED: usize = 3;

pub fn split(context: &Context, alternatives: &Alternatives) -> Wording {
    let (lang, cases) = (context.lang, context.deduction.cases.len() as u64);
    let goes_on = context.deduction.rule == Rule::Supposition;
    let found = || {
        let letters =
            context.deduction.findings().iter().filter(|fact| fact.quantity.is_letter()).count();
        context
            .findings()
            .into_iter()
            .take(if letters == 0 { usize::MAX } else { letters })
            .collect::<Vec<_>>()
    };
    match alternatives {
        Alternatives::Values(quantity, values) => {
            let name = context.formulas.noun(*quantity, None);
            let is_run =
                values.len() > 3 && values.len() as i64 == values.high() - values.low() + 1;
            let clause = if is_run {
                say::is_between(lang, &name, values.low(), values.high())
            } else {
                say::is_one_of(lang, &name, &numbers(*values))
            };
            Wording::of([
                say::now(lang, &clause),
                if goes_on {
                    say::all_fail_but(lang, &found())
                } else {
                    say::try_each(lang).into()
                },
            ])
        }
        Alternatives::Ways(ways) => {
            let mut sentences = listing::opening(&Trials::new(context, &ways.line), ways);
            let has_failure = ways.trials.iter().any(|trial| trial.verdict.is_err());
            let (count, named) =
                (cases + u64::from(goes_on), letters_behind_carries(context, ways));
            sentences.push(match () {
                _ if has_failure => say::leaves_cases(lang, count),
                _ if goes_on || named.is_empty() => say::makes_cases(lang, count),
                _ => say::makes_these_cases(lang, count, &named),
            });
            sentences.extend(goes_on.then(|| say::all_fail_but(lang, &found())));
            Wording { quote: Some(context.quote(&ways.line)), sentences }
        }
    }
}

/// Where carries are tried, the cases still go by the letters that follow: "`F = 9`", "`F = 8`".
fn letters_behind_carries(context: &Context, ways: &Listing) -> Vec<String> {
    let mut tried = ways.trials.iter().flat_map(|trial| &trial.tried);
    let cases = &context.deduction.cases;
    if cases.len() > MOST_CASES_NAMED
        || tried.any(|(factor, _)| factor.quantities().any(Quantity::is_letter))
    {
        return Vec::new();
    }
    let name = |case| match assumed(case)[..] {
        [(Quantity::Letter(letter), digit)] => Some(context.formulas.equality(letter, digit)),
        _ => None,
    };
    cases.iter().map(name).collect::<Option<_>>().unwrap_or_default()
}

/// What a case assumes: its letters or, if it has none, its carries.
pub fn assumed(case: &Case) -> Vec<(Quantity, i64)> {
    let has_letter = case.assumed.iter().any(|each| each.0.is_letter());
    case.assumed.iter().copied().filter(|each| each.0.is_letter() || !has_letter).collect()
}

pub fn assumption(context: &Context, case: &Case) -> String {
    let (formulas, lang) = (&context.formulas, context.lang);
    let clause = |&(quantity, value): &(Quantity, i64)| match quantity {
        Quantity::Letter(letter) => formulas.equality(letter, value),
        _ => {
            say::is_one_of(lang, &formulas.noun(quantity, None), &[formulas.numeral(value, false)])
        }
    };
    match &assumed(case)[..] {
        [] => say::if_better(lang).into(),
        assumed => say::if_so(lang, &assumed.iter().map(clause).collect::<Vec<_>>()),
    }
}

pub fn greedy(context: &Context, letter: Letter) -> Wording {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let Some((extreme, expr)) = &puzzle.extreme else { return Wording::default() };
    let (name, word) =
        (context.formulas.noun(letter.into(), None), maths(&context.writer().expression(expr)));
    let aim = match (extreme, plain(&name) == plain(&word)) {
        (Extreme::Max, false) => say::want_large(lang, &word, &name),
        (Extreme::Min, false) => say::want_small(lang, &word, &name),
        (Extreme::Max, true) => say::want_itself_large(lang, &name),
        (Extreme::Min, true) => say::want_itself_small(lang, &name),
    };
    let failing = context
        .deduction
        .cases
        .iter()
        .map(|case| case.assumed[0].1.to_string())
        .collect::<Vec<_>>();
    let found = context.findings().concat();
    let reasons =
        context.reasons(&context.deduction.premises[context.deduction.premises.len() - 1..]);
    let first = say::we_start_with(lang, failing.first().unwrap_or(&found));
    let first = if reasons.is_empty() {
        say::sentence(lang, &first)
    } else {
        say::as_reasons(lang, &reasons, &first)
    };
    let rest = (!failing.is_empty()).then(|| say::better_fail(lang, &failing, &found));
    Wording::of(
        [aim]
            .into_iter()
            .chain((failing.is_empty() || !reasons.is_empty()).then_some(first))
            .chain(rest),
    )
}

pub fn outdone(context: &Context, example: &Solution, better: &Equation) -> Wording {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let Some((_, expr)) = &puzzle.extreme else { return Wording::default() };
    let condition = context.formulas.statement(&context.formulas.plain(better), &Given::new(), '`');
    Wording::of([
        calculation(context, example).map_or_else(
            || say::solution_on_board(lang).into(),
            |written| say::here_is_a_solution(lang, &written),
        ),
        say::it_gives(lang, &maths(&valued(context, expr, example))),
        say::to_do_better(lang, &condition),
    ])
}
