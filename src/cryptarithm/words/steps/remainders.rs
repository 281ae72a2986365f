//! Words the arguments on remainders: parity, and multiples.

use super::{
    context::{Context, Wording, maths},
    formula::{Given, Shape},
};
use crate::{
    cryptarithm::proof::{Equation, Fact, Line, Side, Term, Values},
    markup::with_minus,
    text::steps as say,
};

const MOST_TOTALS_LISTED: usize = 5;

/// "`2 × L = 13`, but 13 is odd".
pub fn mismatch(context: &Context, shape: &Shape, given: &Given, divisor: i64) -> String {
    let (formulas, lang) = (&context.formulas, context.lang);
    let mut gathered = formulas.gathered(shape, given);
    if let Some((ending, _)) = formulas.by_last_digits(shape, given)
        && let [Some(total), Some(digit)] =
            Side::BOTH.map(|side| formulas.worked(&ending, side, given).map(|it| maths(&it)))
    {
        let base = context.subject().base();
        return if base == 10 && formulas.has_result(shape) {
            say::does_not_end_in(lang, &total, &digit)
        } else {
            say::leave_otherwise(lang, &total, &digit, base)
        };
    }
    if gathered.equation.terms_on(Side::Left).next().is_none() {
        gathered.equation.terms.iter_mut().for_each(|term| term.coefficient *= -1);
        gathered.equation.constant *= -1;
    }
    let constant = formulas
        .by_last_digits(&gathered, given)
        .map_or(gathered.equation.constant, |ending| ending.0.equation.constant);
    let (statement, constant) = (
        formulas.statement(&gathered, given, '`'),
        formulas.numeral(constant.abs(), shape.is_in_base),
    );
    if divisor == 2 {
        say::but_it_is_odd(lang, &statement, &constant)
    } else {
        say::but_no_multiple(lang, &statement, &constant, divisor)
    }
}

/// A column is quoted by the digit that it ends in, so what it passes on is read off its few totals.
fn totals(context: &Context, shape: &Shape, given: &Given, carry: Fact) -> Option<Vec<String>> {
    let formulas = &context.formulas;
    let passed_on = formulas.open_carry(shape, given)?;
    let left = carry.values & context.knowledge.possible(carry.quantity);
    if passed_on != carry.quantity.into() || left.len() > MOST_TOTALS_LISTED {
        return None;
    }
    let total = |value| {
        let all = given.iter().cloned().chain([(passed_on.clone(), value)]).collect();
        Some(formulas.numeral(formulas.total(shape, Side::Right, &all)?, true))
    };
    left.iter().map(total).collect()
}

pub fn word(context: &Context, line: &Line, divisor: i64) -> Wording {
    let Some(shape) = context.shape(line) else { return Wording::default() };
    let (formulas, lang, given) = (&context.formulas, context.lang, context.given(line));
    let quote = Some(context.quote(line));
    let [Fact { quantity: target, values }] = *context.deduction.findings() else {
        return Wording {
            quote,
            sentences: vec![
                say::then(lang, &mismatch(context, &shape, &given, divisor)),
                context.conclusion(),
            ],
        };
    };
    let shown = formulas.by_last_digits(&shape, &given).map_or(shape.clone(), |ending| ending.0);
    let mut clauses = Vec::new();
    for side in Side::BOTH {
        let mut part = shown.clone();
        let has_target = |term: &Term| {
            formulas
                .gathered(
                    &Shape {
                        equation: Equation { terms: vec![term.clone()], ..shown.equation },
                        ..shown
                    },
                    &given,
                )
                .equation
                .coefficient(target)
                != 0
        };
        part.equation.terms.retain(|term| term.side() == side && !has_target(term));
        part.equation.constant = side.sign() * part.equation.constant_on(side);
        let gathered = formulas.gathered(&part, &given).equation;
        let (name, left_over) = (
            maths(&formulas.side(&part, side, &given)),
            (side.sign() * gathered.constant).rem_euclid(divisor),
        );
        clauses.extend((!gathered.terms.is_empty()).then(|| match (divisor, left_over) {
            (2, 0) => say::is_even(lang, &name),
            (2, _) => say::is_odd(lang, &name),
            (_, 0) => say::is_multiple(lang, &name, divisor),
            _ => say::is_past_multiple(lang, &name, left_over, divisor),
        }));
    }
    let mut sentences: Vec<_> = (!clauses.is_empty())
        .then(|| say::here(lang, &lang.all_of(&clauses)))
        .into_iter()
        .collect();
    let coefficient = formulas.gathered(&shown, &given).equation.coefficient(target).abs();
    if let Some(totals) = totals(context, &shape, &given, Fact::new(target, values)) {
        let total = maths(&formulas.side(&shape, Side::Left, &given));
        sentences.push(say::so(lang, &[say::can_only_be(lang, &total, &totals)]));
        sentences.push(say::then(lang, &lang.all_of(&context.findings())));
        return Wording { quote, sentences };
    }
    if !clauses.is_empty() && divisor > 2 && coefficient > 1 {
        let (name, left_over) = (
            format!("`{coefficient} × {}`", formulas.symbol(target, shape.column)),
            (coefficient * values.low()).rem_euclid(divisor),
        );
        let clause = if left_over == 0 {
            say::is_multiple(lang, &name, divisor)
        } else {
            say::is_past_multiple(lang, &name, left_over, divisor)
        };
        sentences.push(say::then(lang, &clause));
        // Which digit leaves that remainder cannot be seen at a glance.
        if let Some(value) = values.single().filter(|_| left_over != 0) {
            let product = format!("{coefficient} × {value} = {}", coefficient * value);
            sentences.push(say::only_these_work(lang, &[maths(&with_minus(&product))]));
        }
    }
    let with = |value| {
        formulas
            .worked(
                &shown,
                Side::Left,
                &given.iter().cloned().chain([(target.into(), value)]).collect(),
            )
            .map(|it| maths(&it))
    };
    let examples: Option<Vec<_>> = values.iter().map(with).collect();
    let is_bare = shown.equation.terms.len() == 1
        && shown.equation.coefficient(target).abs() == 1
        && shown.equation.constant == 0;
    if let Some(examples) =
        examples.filter(|examples| clauses.is_empty() && examples.len() <= 3 && !is_bare)
    {
        sentences.push(say::only_these_work(lang, &examples));
    }
    let parity = (divisor == 2 && target.is_letter()).then(|| {
        let say = if values.is_within(Values::ALL.such_that(|value| value % 2 == 0)) {
            say::is_even
        } else {
            say::is_odd
        };
        say(lang, &formulas.noun(target, None))
    });
    sentences.extend(context.conclusion_in_two(parity));
    Wording { quote, sentences }
}
