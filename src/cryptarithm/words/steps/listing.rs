//! Words a line that is worked out, or whose possibilities are tried in turn.

use super::{
    bounds,
    context::{Context, Wording, maths, numbers},
    formula::{Formulas, Given},
    knowledge::Cause,
    trials::Trials,
};
use crate::{
    cryptarithm::proof::{
        Argument, Basis, Clause, Conclusion, Fact, Factor, Failure, Line, Listing, Quantity, Side,
        Term, Trial, Values,
    },
    explanation,
    language::Lang,
    markup::plain,
    text::steps as say,
};

/// This many failures, or ways that work, are said in the step itself.
const MOST_FAILURES_SAID: usize = 2;
const MOST_WAYS_SAID: usize = 3;
/// A bound with more terms and limits than this is too long for a sentence, and gets a row.
const MOST_PARTS_OF_A_BOUND: usize = 11;

pub fn word(context: &Context, listing: &Listing) -> Wording {
    let (trials, lang) = (Trials::new(context, &listing.line), context.lang);
    if let Some(only) = direct(listing) {
        return worked_out(&trials, only);
    }
    let quote = Some(context.quote(&listing.line));
    if says_each_failure(context, listing) {
        let failures = listing.trials.iter().filter_map(|trial| with_failure(&trials, trial));
        let all_fail = context.deduction.conclusion == Conclusion::Contradiction;
        let values = listing.trials.iter().map(|trial| trial.tried[0].1).collect();
        let is_in_doubt = |pivot: &Quantity| match pivot {
            Quantity::Letter(_) => all_fail,
            Quantity::Carry(_) | Quantity::CarryTotal(_) => {
                context.knowledge.possible(*pivot) != context.subject().range(*pivot)
            }
        };
        let recalled = listing.trials[0].tried[0].0.single().filter(is_in_doubt);
        let recalled = recalled.map(|pivot| {
            say::here(
                lang,
                &say::is_one_of(
                    lang,
                    &context.formulas.noun(pivot, context.carry_in_sight()),
                    &numbers(values),
                ),
            )
        });
        return Wording {
            quote,
            sentences: recalled.into_iter().chain(failures).chain([context.conclusion()]).collect(),
        };
    }
    let mut sentences = opening(&trials, listing);
    if let [trial @ Trial { verdict: Err(failure), .. }] = &listing.trials[..] {
        sentences.extend([
            say::but_sentence(lang, &trials.failure(trial, failure, false)),
            context.conclusion(),
        ]);
        return Wording { quote, sentences };
    }
    let fitting = listing
        .groups()
        .iter()
        .filter(|group| group.iter().any(|trial| trial.verdict.is_ok()))
        .count();
    let failing: Vec<_> = listing.trials.iter().filter(|trial| trial.verdict.is_err()).collect();
    sentences.extend(match trials.calculations(&listing.trials) {
        _ if listing.trials.is_empty() => None,
        _ if fitting == 0 => Some(say::none_works(lang).into()),
        Some(calculations)
            if failing.is_empty()
                && calculations.len() <= MOST_WAYS_SAID
                && matches!(listing.basis, Basis::Values(_)) =>
        {
            Some(say::that_gives(lang, &lang.one_of(&calculations)))
        }
        _ if failing.is_empty() => None,
        Some(calculations)
            if calculations.len() <= MOST_WAYS_SAID
                && calculations.len() < listing.ways().count() =>
        {
            Some(say::only_these_in_any_order(lang, &calculations))
        }
        Some(calculations) if calculations.len() <= MOST_WAYS_SAID => {
            Some(say::only_these_work(lang, &calculations))
        }
        Some(_) => Some(say::some_work(lang, fitting as u64)),
        None => Some(say::some_remain(lang, fitting as u64)),
    });
    sentences.push(context.conclusion());
    Wording { quote, sentences }
}

/// "With `B = 2`, A would be 10." Nothing for a trial that fits.
fn with_failure(trials: &Trials, trial: &Trial) -> Option<String> {
    let failure = trials.failure(trial, trial.verdict.as_ref().err()?, false);
    Some(say::with(trials.context.lang, &trials.tried(&[trial]), &failure))
}

/// The rows that are folded under the step.
pub fn rows(context: &Context, listing: &Listing) -> Vec<explanation::Trial> {
    let is_split = matches!(context.deduction.argument, Argument::Split(_));
    let is_said = if is_split {
        listing.trials.iter().all(|trial| trial.verdict.is_ok())
    } else {
        says_each_failure(context, listing)
    };
    if listing.trials.len() < 2 || is_said {
        return Vec::new();
    }
    let trials = Trials::new(context, &listing.line);
    listing.groups().iter().map(|group| trials.row(group)).collect()
}

fn direct(listing: &Listing) -> Option<&Trial> {
    listing.trials.first().filter(|trial| trial.tried.is_empty())
}

/// When one quantity is tried and little fails, and either that is all that is concluded, or a
/// single value is left.
fn says_each_failure(context: &Context, listing: &Listing) -> bool {
    let Basis::Values(pivots) = &listing.basis else { return false };
    let failures = listing.trials.iter().filter(|trial| trial.verdict.is_err()).count();
    let is_about_pivot =
        context.deduction.findings().iter().all(|fact| pivots[..] == [fact.quantity]);
    // A pair of digits does not follow at a glance from the value that is left.
    let leaves_one = listing.trials.len() == 2
        && listing.ways().count() == 1
        && !listing.trials.iter().any(Trial::has_pair);
    let terms = || context.written(&listing.line).map_or(0, |shape| shape.equation.terms.len());
    // Carries with long names can make a short bound too long for a step.
    let overruns = |trial: &Trial, lang| {
        let context = Context { formulas: Formulas { lang, ..context.formulas }, lang, ..*context };
        with_failure(&Trials::new(&context, &listing.line), trial)
            .is_some_and(|sentence| !explanation::fits_in_a_step(&plain(&sentence), lang))
    };
    let is_long = |trial: &Trial| match &trial.verdict {
        Err(Failure::TooFar(bounds)) => {
            terms() + bounds.limits.len() > MOST_PARTS_OF_A_BOUND
                || Lang::ALL.into_iter().any(|lang| overruns(trial, lang))
        }
        _ => false,
    };
    pivots.len() == 1
        && (leaves_one || is_about_pivot && (1..=MOST_FAILURES_SAID).contains(&failures))
        && !listing.trials.iter().any(is_long)
}

fn worked_out(trials: &Trials, trial: &Trial) -> Wording {
    let (context, lang) = (trials.context, trials.context.lang);
    if let Some(sentence) =
        trials.line.equation().and_then(|equation| bounds::not_one_digit(context, equation))
    {
        return Wording::of([sentence, context.conclusion()]);
    }
    let opened = |clause: &str| match trials.line {
        Line::Column(column, _) => say::headed(lang, &context.formulas.heading(*column), clause),
        Line::Ending { places, .. } => say::headed(lang, &say::last_digits(lang, *places), clause),
        Line::Operation(..) | Line::Relation(_) | Line::Clause(_) => say::now(lang, clause),
    };
    let quote = Some(context.quote(trials.line));
    let is_added_up = trials.is_added_up(trial);
    let is_column = trials.line.column().is_some();
    match &trial.verdict {
        Err(failure)
            if is_added_up
                && is_column
                && !matches!(failure, Failure::Same(..) if trial.forced.is_empty()) =>
        {
            Wording::of([opened(&trials.failure(trial, failure, false)), context.conclusion()])
        }
        Err(failure) => Wording {
            quote,
            sentences: vec![
                say::then(lang, &trials.failure(trial, failure, false)),
                context.conclusion(),
            ],
        },
        Ok(_) => {
            let calculation = trials.calculations([trial]).and_then(|mut all| all.pop());
            let found = lang.all_of(&context.findings());
            let needs_carry =
                context.deduction.findings().iter().any(|fact| !fact.quantity.is_letter())
                    || !is_column;
            let is_ending = trials.shape.as_ref().is_some_and(|shape| {
                let has_more = context.formulas.items(shape, Side::Left, &trials.given).len() > 1
                    || !shape.equation.is_linear();
                (needs_carry && has_more
                    || shape
                        .equation
                        .terms_on(Side::Left)
                        .any(|term| term.coefficient > 1 || term.factors.len() > 1))
                    && context.formulas.by_last_digits(shape, &trials.given).is_some()
            });
            let only_carries =
                context.deduction.findings().iter().all(|fact| !fact.quantity.is_letter());
            let is_read_off = context.written(trials.line).is_some_and(|shape| {
                plain(&context.formulas.statement(&shape, &trials.given, '`')) == plain(&found)
            });
            match calculation {
                _ if is_read_off && is_column => Wording::of([opened(&found)]),
                // As a quote, it is left out right after the relation is stated.
                _ if is_read_off => Wording { quote: Some(opened(&found)), sentences: Vec::new() },
                _ if context.is_plain_once_cancelled(trials.line)
                    && !only_carries
                    && trial.forced[0].1 == 0 =>
                {
                    Wording { quote, sentences: vec![say::only_zero(lang, &found)] }
                }
                _ if context.is_plain_once_cancelled(trials.line) => {
                    Wording { quote, sentences: vec![context.conclusion()] }
                }
                Some(calculation) if is_added_up && is_column => {
                    Wording::of([opened(&say::clause_so(lang, &calculation, &found))])
                }
                Some(calculation) if is_added_up || trials.shape.is_none() => Wording {
                    quote,
                    sentences: vec![say::now(lang, &say::clause_so(lang, &calculation, &found))],
                },
                Some(calculation) if is_ending && calculation.contains('=') => {
                    Wording { quote, sentences: vec![say::that_takes(lang, &calculation, &found)] }
                }
                _ => Wording { quote, sentences: vec![context.conclusion()] },
            }
        }
    }
}

/// What is tried, and why that is all.
pub fn opening(trials: &Trials, listing: &Listing) -> Vec<String> {
    let (context, lang) = (trials.context, trials.context.lang);
    let formulas = &context.formulas;
    let name = |number: &Factor| maths(&formulas.factor(number, &Given::new(), true));
    let mut values: Vec<i64> =
        listing.trials.iter().filter_map(|trial| Some(trial.tried.first()?.1)).collect();
    values.sort_unstable();
    values.dedup();
    let listed: Vec<_> = values.iter().map(|&value| formulas.numeral(value, true)).collect();
    let limits = |factors: &[Factor]| {
        let leaders: Vec<_> = factors
            .iter()
            .filter_map(|number| {
                number.quantities().find(|&it| formulas.value(&it.into(), &trials.given).is_none())
            })
            .collect();
        let narrows = |fact: &&Fact| {
            leaders.contains(&fact.quantity)
                && fact.values == context.knowledge.possible(fact.quantity)
                && (fact.values | Values::only(0)) != context.subject().range(fact.quantity)
        };
        let ends = |fact: &Fact| {
            let name = formulas.noun(fact.quantity, None);
            match fact.values.len() {
                ..3 => say::is_one_of(lang, &name, &numbers(fact.values)),
                _ => say::is_between(lang, &name, fact.values.low(), fact.values.high()),
            }
        };
        let is_cut = |fact: &&Fact| {
            fact.values.low() > 1 || fact.values.high() < context.subject().base() - 1
        };
        let mut reasons: Vec<_> =
            context.deduction.premises.iter().filter(narrows).filter(is_cut).map(ends).collect();
        reasons.dedup();
        reasons
    };
    let (fact, numbers) = match &listing.basis {
        Basis::Values(pivots) => return vec![try_values(trials, listing, pivots)],
        Basis::Divisors { number, product } => (
            say::is_a_divisor(lang, &factorised(context, *product), &name(number)),
            std::slice::from_ref(number),
        ),
        Basis::Powers { number, .. }
            if matches!(*listing.line, Line::Clause(Clause::Property(_))) =>
        {
            (String::new(), std::slice::from_ref(number))
        }
        Basis::Powers { number, exponent } => {
            (say::is_a_power(lang, &name(number), *exponent), std::slice::from_ref(number))
        }
        Basis::Multiples { numbers, divisor } => {
            let mut names: Vec<_> = numbers.iter().map(name).collect();
            names.dedup();
            let fact = match (&*listing.line, numbers.len()) {
                (Line::Clause(_), _) => String::new(),
                (line, 1) => {
                    let own = line.equation().and_then(|equation| {
                        equation.terms.iter().find(|term| term.factors.contains(&numbers[0]))
                    });
                    let known = |term: &Term| {
                        term.factors
                            .iter()
                            .filter_map(|factor| formulas.value(factor, &trials.given))
                            .product::<i64>()
                            * term.coefficient.abs()
                    };
                    match own.map_or(1, known) {
                        1 => say::so(lang, &[say::is_multiple(lang, &names[0], *divisor)]),
                        coefficient => {
                            say::no_common_factor(lang, coefficient, *divisor, &names[0])
                        }
                    }
                }
                _ => say::prime_divides(lang, &names, *divisor),
            };
            (fact, &numbers[..])
        }
    };
    let (reasons, names) = (limits(numbers), numbers.iter().map(name).take(1).collect::<Vec<_>>());
    let candidates = match (&listed[..], numbers.len()) {
        ([], _) => say::none_fits(lang, &names[0]),
        (_, 1) => say::can_only_be(lang, &names[0], &listed),
        _ => say::one_can_only_be(lang, &listed),
    };
    let candidates = if reasons.is_empty() {
        say::then(lang, &candidates)
    } else {
        say::as_reasons(lang, &reasons, &candidates)
    };
    [fact, candidates].into_iter().filter(|sentence| !sentence.is_empty()).collect()
}

/// "`1537 = 29 × 53`".
fn factorised(context: &Context, product: i64) -> String {
    let (mut primes, mut rest, mut factor) = (Vec::new(), product, 2);
    while rest > 1 {
        factor = if factor * factor > rest { rest } else { factor };
        if rest % factor == 0 {
            primes.push(context.formulas.numeral(factor, true));
            rest /= factor;
        } else {
            factor += 1;
        }
    }
    let product = context.formulas.numeral(product, true);
    maths(&if primes.len() > 1 { format!("{product} = {}", primes.join(" × ")) } else { product })
}

/// "We try 2, 3 and 5 for Y."
fn try_values(trials: &Trials, listing: &Listing, pivots: &[Quantity]) -> String {
    let (context, lang) = (trials.context, trials.context.lang);
    let values_of =
        |index: usize| listing.trials.iter().map(|trial| trial.tried[index].1).collect::<Values>();
    let mut groups: Vec<(Values, Vec<String>)> = Vec::new();
    for (index, &pivot) in pivots.iter().enumerate() {
        let is_joint =
            pivots.iter().filter(|other| other.is_letter()).count() > 1 && pivot.is_letter();
        let (name, values) = (
            context.formulas.noun(pivot, context.carry_in_sight()),
            if is_joint { context.knowledge.possible(pivot) } else { values_of(index) },
        );
        match groups.iter_mut().find(|group| group.0 == values && is_joint) {
            Some(group) => group.1.push(name),
            None => groups.push((values, vec![name])),
        }
    }
    let is_all_free = |values: Values| {
        let (first, knowledge) = (pivots[0], context.knowledge);
        first.is_letter()
            && (context.subject().range(first) - values)
                .iter()
                .all(|digit| matches!(knowledge.cause(first, digit), Cause::TakenBy(_)))
    };
    let part = |(values, names): &(Values, Vec<String>)| match values.len() {
        count @ 4.. if count as i64 == values.high() - values.low() + 1 => {
            say::range_for(lang, values.low(), values.high(), names)
        }
        6.. if groups.len() == 1 && is_all_free(*values) => say::free_digits_for(lang, names),
        _ => say::values_for(lang, &numbers(*values), names),
    };
    say::we_try(lang, &groups.iter().map(part).collect::<Vec<_>>())
}

/// The ways to say in a table why the line fails, the fullest first.
pub fn in_brief(context: &Context, listing: &Listing) -> Vec<String> {
    let (trials, lang) = (Trials::new(context, &listing.line), context.lang);
    if let [trial @ Trial { verdict: Err(failure), .. }] = &listing.trials[..] {
        let with = |clause: String| {
            if trial.tried.is_empty() {
                clause
            } else {
                say::with_clause(lang, &trials.tried(&[trial]), &clause)
            }
        };
        return [false, true].map(|briefly| with(trials.failure(trial, failure, briefly))).into();
    }
    let tried = listing.trials.first().map_or(Vec::new(), |trial| {
        trial
            .tried
            .iter()
            .map(|(own, _)| maths(&context.formulas.factor(own, &Given::new(), true)))
            .collect()
    });
    if let (Basis::Multiples { numbers, divisor }, []) = (&listing.basis, &listing.trials[..])
        && let [number] = &numbers[..]
    {
        let name = maths(&context.formulas.factor(number, &Given::new(), true));
        return vec![say::cannot_be_a_multiple(lang, &name, *divisor)];
    }
    let in_all = (!tried.is_empty())
        .then(|| say::all_tries_fail(lang, listing.groups().len() as u64, &tried));
    let Some(shape) = trials.shape.as_ref().filter(|_| matches!(listing.basis, Basis::Values(_)))
    else {
        return in_all.into_iter().collect();
    };
    let open = listing
        .line
        .quantities(&context.subject().puzzle)
        .into_iter()
        .filter(|it| it.is_letter() && context.knowledge.value(*it).is_none());
    // "Not with 2, 4, 6" is true only if each letter may have any of those digits, in any order.
    let is_ordered = |letter: Quantity| {
        context
            .knowledge
            .classes
            .iter()
            .any(|class| letter.letter().is_some_and(|own| class.1.contains(&own)))
    };
    let is_added = |letter: Quantity| shape.equation.coefficient(letter) == 1;
    let digits = open
        .clone()
        .fold(Values::NONE, |digits, letter| digits | context.knowledge.possible(letter));
    let statements = [shape.clone(), context.formulas.gathered(shape, &trials.given)]
        .map(|shape| context.formulas.statement(&shape, &trials.given, '`'));

    let is_any = open.clone().all(|letter| {
        context.knowledge.possible(letter) == digits && (!is_ordered(letter) || is_added(letter))
    });
    let refusal = |statement: &String| match is_any {
        true => say::fails_with(lang, statement, &numbers(digits)),
        false => say::no_try_works(lang, statement),
    };
    statements.iter().map(refusal).chain(in_all).collect()
}
