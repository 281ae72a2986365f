//! Words the arguments on size.

use super::{
    context::{Context, Wording, maths},
    formula::{Given, Shape},
    knowledge::Cause,
};
use crate::{
    cryptarithm::{
        proof::{
            Bounds, Clause, Equation, Fact, Factor, Line, Quantity, Sense, Side, Term, Values,
        },
        puzzle::Expr,
    },
    explanation::fits_in_a_step,
    markup::plain,
    text::steps as say,
};

/// One side of a line at its end.
struct End {
    /// "`S + 1 + carry`", or "the total".
    name: String,
    /// "`9 + 1 + 1 = 11`".
    worked: String,
    total: i64,
    is_high: bool,
    /// It has no unknown.
    is_exact: bool,
    /// It is a least value that takes every unknown to be 0, and so goes without saying.
    is_plain: bool,
    reasons: Vec<String>,

    /// Its name is no formula, and can start a sentence.
    is_in_words: bool,
    /// "`7 + 6`", without the total.
    terms: String,
}

impl End {
    /// `without` leaves out the term of the quantity that is being bounded.
    fn new(
        context: &Context,
        shape: &Shape,
        given: &Given,
        bounds: &Bounds,
        side: Side,
        without: Option<Quantity>,
    ) -> Self {
        let (formulas, is_high) = (&context.formulas, side == bounds.smaller);
        let quoted = if is_high { &bounds.greatest } else { &bounds.least };

        let is_whole_column = context.is_whole_column(shape);
        let mut shape = shape.clone();
        shape
            .equation
            .terms
            .retain(|term| without.is_none() || term.quantities().all(|own| Some(own) != without));
        let all: Given = given.iter().chain(quoted).cloned().collect();

        let is_total = is_whole_column && side == Side::Left && without.is_none();
        let is_passed_on =
            is_whole_column && side == Side::Right && formulas.open_carry(&shape, given).is_some();
        let heeds = |quantity| {
            quoted.iter().any(|(factor, _)| first_unknown(factor, given) == Some(quantity))
        };
        let one_way = |limit: &Fact| {
            let beyond = if is_high {
                Values::at_most(limit.values.low())
            } else {
                Values::at_least(limit.values.high())
            };
            Fact::new(limit.quantity, limit.values | beyond)
        };
        let limits: Vec<_> =
            bounds.limits.iter().filter(|limit| heeds(limit.quantity)).map(one_way).collect();
        let is_lone = matches!(&formulas.items(&shape, side, given)[..], [_])
            && shape
                .equation
                .terms_on(side)
                .all(|term| term.single().is_some() && term.coefficient.abs() == 1);
        let mut open_alone = shape.equation.terms_on(side).filter_map(|term| term.single());
        let lone_carry = open_alone.find(|&quantity| {
            is_lone && !quantity.is_letter() && formulas.value(&quantity.into(), given).is_none()
        });
        let is_own_reason = |limit: &Fact| {
            let excluded = context.subject().range(limit.quantity) - limit.values;
            is_lone
                && excluded.iter().any(|value| {
                    context.knowledge.cause(limit.quantity, value) == Cause::EarlierStep
                })
        };
        let mut open =
            quoted.iter().filter(|(factor, _)| without.is_none() || factor.single() != without);
        Self {
            name: match () {
                _ if is_total => say::the_total(context.lang).into(),
                _ if is_passed_on => say::the_total_needed(context.lang).into(),
                _ => lone_carry.map_or_else(
                    || maths(&formulas.side(&shape, side, given)),
                    |carry| formulas.noun(carry, shape.column),
                ),
            },
            worked: maths(&formulas.worked(&shape, side, &all).unwrap_or_default()),
            total: formulas.total(&shape, side, &all).unwrap_or(0),
            is_high,
            is_in_words: is_total || is_passed_on,
            terms: maths(&formulas.side(&shape, side, &all)),
            is_exact: formulas.total(&shape, side, given).is_some(),
            is_plain: (without.is_some()
                || is_whole_column && side == Side::Right && !is_passed_on)
                && !is_high
                && open.all(|(_, value)| *value == 0),
            reasons: context.reasons(
                &limits.into_iter().filter(|limit| !is_own_reason(limit)).collect::<Vec<_>>(),
            ),
        }
    }

    fn clause(&self, context: &Context) -> String {
        let say = if self.is_high { say::is_at_most } else { say::is_at_least };
        say(context.lang, &self.name, &self.worked)
    }

    /// One sentence, or two if its reasons would make it too long for a step.
    fn opening(&self, context: &Context) -> Vec<String> {
        let (lang, clause) = (context.lang, self.clause(context));
        let whole = match self.is_in_words && self.reasons.is_empty() {
            true => say::sentence(lang, &clause),
            false => context.because(&self.reasons, &clause),
        };
        match self.reasons.is_empty() || fits_in_a_step(&plain(&whole), lang) {
            true => vec![whole],
            false => {
                vec![say::we_know(lang, &lang.all_of(&self.reasons)), say::so(lang, &[clause])]
            }
        }
    }

    /// None if it goes without saying.
    fn sentences(&self, context: &Context, is_second: bool) -> Vec<String> {
        match is_second && self.reasons.is_empty() {
            _ if self.is_exact || self.is_plain => Vec::new(),
            true => vec![say::and(context.lang, &self.clause(context))],
            false => self.opening(context),
        }
    }
}

/// "the total is at most `7 + 6 = 13`, but must be 15". With `briefly`, the reasons are left to the step.
pub fn falls_short(
    context: &Context,
    shape: &Shape,
    given: &Given,
    bounds: &Bounds,
    briefly: bool,
) -> String {
    let mut ends = Side::BOTH.map(|side| End::new(context, shape, given, bounds, side, None));
    if ends[0].is_exact {
        ends.reverse();
    }
    let (lang, [first, second]) = (context.lang, &ends);
    let needed = maths(&context.formulas.numeral(second.total, shape.is_in_base));
    // A bound that reaches the other side fails only where the two must differ.
    let compared = match (first.total == second.total, first.is_high) {
        (true, true) => say::must_be_more,
        (true, false) => say::must_be_less,
        (false, true) => say::too_small,
        (false, false) => say::too_large,
    };
    if briefly {
        let end = if first.is_high { say::at_most } else { say::at_least };
        let bound = if first.is_in_words { end(lang, &first.terms) } else { first.clause(context) };
        return compared(lang, &bound, &needed);
    }
    let clause = match () {
        _ if second.is_exact => compared(lang, &first.clause(context), &needed),
        _ => say::but(lang, &first.clause(context), &second.clause(context)),
    };
    let is_in_the_way = |(tried, digit): &&(Factor, i64)| {
        let tried = tried.single().filter(|&it| context.knowledge.value(it).is_none());
        tried.is_some_and(|tried| takes_from_bounds(context, bounds, tried, *digit))
    };
    let tried = given.iter().filter(is_in_the_way).map(|own| own.1).collect();
    let reasons = context.reasons_beside(&bounds.limits, tried);
    if reasons.is_empty() { clause } else { say::since(lang, &clause, &reasons) }
}

/// Whether a digit that is being tried is one that another letter would need to go further.
fn takes_from_bounds(context: &Context, bounds: &Bounds, tried: Quantity, digit: i64) -> bool {
    let goes_past = |letter: Quantity| {
        bounds.greatest.iter().any(|own| own.0 == letter.into() && own.1 > digit)
            || bounds.least.iter().any(|own| own.0 == letter.into() && own.1 < digit)
    };
    let mut letters = bounds.limits.iter().map(|limit| limit.quantity);
    letters.any(|letter| context.subject().must_differ(tried, letter) && !goes_past(letter))
}

pub fn word(context: &Context, line: &Line, bounds: &Bounds) -> Wording {
    let (Some(shape), Some(equation)) = (context.shape(line), line.equation()) else {
        return Wording::default();
    };
    let (lang, given) = (context.lang, context.given(line));
    let is_in_sight = matches!(line, Line::Operation(index, _) if context.subject().operation_count() == 1 && context.subject().operation(*index).result().is_some());
    let quote = (!is_in_sight).then(|| context.quote(line));
    let Some(supposed) = bounds.supposed else {
        return match not_one_digit(context, equation) {
            Some(sentence) => Wording::of([sentence, context.conclusion()]),
            None => Wording { quote, sentences: refutation(context, &shape, &given, bounds) },
        };
    };
    let target = supposed.quantity;
    let holds_target = |&side: &Side| {
        shape.equation.terms_on(side).flat_map(Term::quantities).any(|own| own == target)
    };
    // The side from which the target's own bound can be read off.
    let own_side = Side::BOTH.into_iter().find(|side| {
        if equation.is_linear() {
            holds_target(side)
        } else {
            leads(&shape, *side, target, &given)
                && (*side == bounds.smaller) == supposed.values.contains(0)
        }
    });
    let is_direct = own_side.is_some();
    let first_side = own_side
        .map(Side::other)
        .or(Side::BOTH.into_iter().find(holds_target))
        .unwrap_or(Side::Left);
    let ends = [first_side, first_side.other()].map(|side| {
        End::new(context, &shape, &given, bounds, side, (own_side == Some(side)).then_some(target))
    });
    let [first, second] = &ends;
    let mut sentences = Vec::new();
    if is_direct {
        sentences.extend(first.sentences(context, false));
        if equation.is_linear() {
            sentences.extend(second.sentences(context, !sentences.is_empty()));
        }
        if sentences.is_empty() {
            sentences.extend(already_too_far(context, &shape, &given, bounds, first_side.other()));
        }
    } else {
        let range = context.subject().range(target);
        let name = context.formulas.noun(target, shape.column);
        let supposing = match supposed.values.single() {
            Some(value) => say::if_it_were(lang, &name, value),
            None if supposed.values.contains(range.high()) => {
                say::if_it_were_more(lang, &name, supposed.values.low())
            }
            None => say::if_it_were_less(lang, &name, supposed.values.high()),
        };
        let would_be = if first.is_high { say::would_be_at_most } else { say::would_be_at_least };
        let clause = would_be(lang, &supposing, &first.name, &first.worked);
        sentences.push(say::sentence(
            lang,
            &if first.reasons.is_empty() {
                clause
            } else {
                say::since(lang, &clause, &first.reasons)
            },
        ));
        sentences.push(contrast(context, first, second));
    }
    sentences.extend(context.conclusion_in_two(None));
    Wording { quote, sentences }
}

fn first_unknown(number: &Factor, given: &Given) -> Option<Quantity> {
    number.quantities().find(|&own| given.iter().all(|known| known.0 != own.into()))
}

/// Whether a side is one number, of which this is the first unknown letter.
fn leads(shape: &Shape, side: Side, letter: Quantity, given: &Given) -> bool {
    let terms: Vec<_> = shape.equation.terms_on(side).collect();
    let is_alone = |term: &Term| {
        term.coefficient.abs() == 1
            && term.factors.len() == 1
            && first_unknown(&term.factors[0], given) == Some(letter)
    };
    matches!(terms[..], [term] if is_alone(term)) && shape.equation.constant_on(side) == 0
}

/// "Already `111 × 9 = 999` is too large", where the other unknowns of its side play no part.
fn already_too_far(
    context: &Context,
    shape: &Shape,
    given: &Given,
    bounds: &Bounds,
    side: Side,
) -> Option<String> {
    let (formulas, target) = (&context.formulas, bounds.supposed?.quantity);
    let quoted = if side == bounds.smaller { &bounds.greatest } else { &bounds.least };
    let all: Given =
        given.iter().chain(quoted.iter().filter(|own| own.0 == target.into())).cloned().collect();
    let mut alone = shape.clone();
    alone
        .equation
        .terms
        .retain(|term| term.factors.iter().all(|factor| formulas.value(factor, &all).is_some()));
    let say = if side == bounds.smaller { say::still_too_small } else { say::already_too_large };
    formulas
        .worked(&alone, side, &all)
        .filter(|worked| worked.contains('='))
        .map(|worked| say(context.lang, &maths(&worked)))
}

/// "But `CAB` is at most 999."
fn contrast(context: &Context, first: &End, second: &End) -> String {
    let is_reached = first.total == second.total;
    match (second.is_exact, first.is_high) {
        (true, true) if is_reached => say::it_must_be_more(context.lang, &second.worked),
        (true, false) if is_reached => say::it_must_be_less(context.lang, &second.worked),
        (true, true) => say::that_is_too_small(context.lang, &second.worked),
        (true, false) => say::that_is_too_large(context.lang, &second.worked),
        (false, _) if second.reasons.is_empty() => {
            say::but_sentence(context.lang, &second.clause(context))
        }
        (false, _) => say::but_sentence(
            context.lang,
            &say::since(context.lang, &second.clause(context), &second.reasons),
        ),
    }
}

fn refutation(context: &Context, shape: &Shape, given: &Given, bounds: &Bounds) -> Vec<String> {
    let mut ends = Side::BOTH.map(|side| End::new(context, shape, given, bounds, side, None));
    if ends[0].is_exact {
        ends.reverse();
    }
    let [first, second] = &ends;
    let length = |total: i64| total.max(1).ilog(context.subject().base()) as usize + 1;
    let result = match &shape.equation.terms_on(Side::Right).collect::<Vec<_>>()[..] {
        [term]
            if shape.is_in_base
                && term.coefficient == -1
                && term.factors.len() == 1
                && !second.is_exact =>
        {
            Some(term.factors[0].places())
        }
        _ => None,
    };
    let objection = match result
        .filter(|_| shape.equation.terms_on(Side::Left).count() > 0 && !first.is_exact)
    {
        Some(places)
            if first.is_high && length(first.total) < places && length(second.total) == places =>
        {
            say::too_many_digits(context.lang, &second.name, places)
        }
        Some(places) if !first.is_high && length(first.total) > places => {
            say::too_few_digits(context.lang, &second.name, places)
        }
        _ => contrast(context, first, second),
    };
    [first.opening(context), vec![objection, context.conclusion()]].concat()
}

/// `S = 12`.
pub fn not_one_digit(context: &Context, equation: &Equation) -> Option<String> {
    let [a, b] = &equation.terms[..] else { return None };
    [[a, b], [b, a]].into_iter().find_map(|[letter, number]| {
        let [number @ Factor::Block(_)] = &number.factors[..] else { return None };
        let is_long = context.formulas.value(number, &Given::new())? >= context.subject().base();
        let letter =
            letter.single()?.letter().filter(|_| is_long && equation.sense == Sense::Equal)?;
        Some(say::one_digit(
            context.lang,
            &context.formulas.letter(letter),
            &context.formulas.factor(number, &Given::new(), true),
        ))
    })
}

pub fn growth(context: &Context, clause: Clause, bounds: &Bounds) -> Wording {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let Some((sides, supposed)) = clause.sides(puzzle).zip(bounds.supposed) else {
        return Wording::default();
    };
    let [smaller, larger] = if bounds.smaller == Side::Left { sides } else { [sides[1], sides[0]] };
    let end = |side, quoted: &Given| {
        let digit = |letter| {
            context
                .formulas
                .value(&Factor::from(letter), quoted)
                .or(context.knowledge.value(letter))
        };
        let digits: Vec<u8> =
            context.subject().letters().map(|letter| digit(letter).unwrap_or(0) as u8).collect();
        let written = context.writer().with(&digits).expression(side);
        let total = puzzle
            .value(side, &digits)
            .ok()
            .and_then(|value| i64::try_from(value.numer()).ok())
            .unwrap_or(0);
        let total = context.formulas.numeral(total, true);
        let is_word = matches!(side, Expr::Word(_));
        (
            maths(&context.writer().expression(side)),
            maths(&if is_word { total } else { format!("{written} = {total}") }),
        )
    };
    let (low, high) = (end(smaller, &bounds.greatest), end(larger, &bounds.least));
    let name = context.formulas.noun(supposed.quantity, None);
    let clauses = match supposed.values.contains(context.subject().base() - 1) {
        true => [
            say::would_be_at_least(
                lang,
                &say::if_it_were_more(lang, &name, supposed.values.low()),
                &high.0,
                &high.1,
            ),
            say::is_at_most(lang, &low.0, &low.1),
        ],
        false => [
            say::would_be_at_most(
                lang,
                &say::if_it_were_less(lang, &name, supposed.values.high()),
                &low.0,
                &low.1,
            ),
            say::is_at_least(lang, &high.0, &high.1),
        ],
    };
    let reasons = context.reasons(&bounds.limits);
    let recalled = (!reasons.is_empty()).then(|| say::we_know(lang, &lang.all_of(&reasons)));
    let sentences = recalled
        .into_iter()
        .chain([say::sentence(lang, &clauses[0]), say::but_sentence(lang, &clauses[1])]);
    Wording {
        quote: Some(context.quote(&Line::Clause(clause))),
        sentences: sentences.chain(context.conclusion_in_two(None)).collect(),
    }
}
