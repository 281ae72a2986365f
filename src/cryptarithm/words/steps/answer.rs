//! Words the deduction that settles a question: what its answer is made of, and an example.

use super::{
    closing::calculation,
    context::{Context, Wording, numbers},
    formula::{Given, Shape, joined},
    reply,
};
use crate::{
    cryptarithm::{
        proof::{Equation, Factor, Line, Part, Quantity, Sense, Side, Solution, Term, letters_in},
        puzzle::{Asked, Expr, Operator, WordId},
    },
    markup::plain,
    text::steps as say,
};

/// A question with more places than this has the terms of each letter gathered.
const MOST_PLACES_WRITTEN: usize = 12;

/// `is_last` is for the deduction that ends the whole proof.
pub fn word(context: &Context, parts: &[Part], examples: &[Solution], is_last: bool) -> Wording {
    let (puzzle, formulas, lang) = (&context.subject().puzzle, &context.formulas, context.lang);
    let letters = puzzle.find.iter().flat_map(|asked| letters_in(puzzle, &asked.words()));
    let (known, open): (Vec<_>, Vec<_>) =
        letters.partition(|&letter| context.knowledge.value(letter).is_some());
    let is_word = matches!(puzzle.find, Some(Expr::Word(_)));
    let mut sentences = Vec::new();
    let is_void =
        puzzle.answer(examples).is_some_and(|it| it.lacks_a_value && it.values.is_empty());
    if !parts.is_empty() {
        sentences = put_together(context, parts, &known, examples);
    } else if is_void || !open.is_empty() && (open.len() > 1 || !is_word || !known.is_empty()) {
        let values = |&letter: &Quantity| {
            say::is_one_of(
                lang,
                &formulas.noun(letter, None),
                &numbers(context.knowledge.possible(letter)),
            )
        };
        let letters = match &puzzle.find {
            Some(asked) if is_void => letters_in(puzzle, &words_that_may_fail(asked)),
            _ => open.clone(),
        };
        let facts: Vec<_> = letters.iter().map(values).collect();
        sentences.extend((!facts.is_empty()).then(|| say::now(lang, &lang.all_of(&facts))));
    }
    let asides: Vec<String> = match examples {
        [only] if is_void => {
            let written = calculation(context, only).map(|it| say::here_is_a_solution(lang, &it));
            written.into_iter().chain([say::solution_on_board(lang).into()]).collect()
        }
        [only] => {
            let written = calculation(context, only).map(|written| say::example(lang, &written));
            written.into_iter().chain([say::example_on_board(lang).into()]).collect()
        }
        _ => vec![say::each_has_example(lang).into()],
    };
    let is_read_off = is_word && open.is_empty() && puzzle.extreme.is_none();
    // The `max` or `min` is said first, and does not follow from what was just said of `find`.
    let is_recalled = puzzle.extreme.is_some() && !sentences.is_empty();
    let so = |clause: &str| match () {
        () if is_last && is_recalled => say::sentence(lang, clause),
        () if is_last && is_read_off && puzzle.asked == Asked::Values => {
            say::answer_is(lang, clause)
        }
        () => say::so(lang, &[clause.into()]),
    };
    if is_last {
        sentences.extend(reply::in_full(context, examples, &so, &asides));
    } else {
        sentences.extend([so(&reply::worked(context, examples)), asides[0].clone()]);
    }
    Wording::of(sentences)
}

/// Those that can leave a formula without a value: in a divisor, a power or a factorial.
fn words_that_may_fail(expr: &Expr) -> Vec<WordId> {
    let mut words = Vec::new();
    expr.visit(&mut |part| match part {
        Expr::Product(_, rest) => (rest.iter().filter(|it| it.0 != Operator::Times))
            .for_each(|(_, divisor)| divisor.collect_words(&mut words)),
        Expr::Power(..) | Expr::Factorial(_) => part.collect_words(&mut words),
        _ => {}
    });
    words
}

/// The lines and the `known` digits that an answer is made of, and the letters that they settle.
fn put_together(
    context: &Context,
    parts: &[Part],
    known: &[Quantity],
    examples: &[Solution],
) -> Vec<String> {
    let (formulas, lang, mut sentences) = (&context.formulas, context.lang, Vec::new());
    let is_stated = |part: &&Part| part.line.column().is_none();
    let answer = plain(&reply::in_brief(context, examples));
    let mut settled = Given::new();
    let mut settle = |part: &Part| {
        settled_letter(context, &part.line, &examples[0], &mut settled)
            .filter(|found| plain(found) != answer)
    };
    for column in parts.iter().filter(|part| !is_stated(part)) {
        sentences.push(context.quote(&column.line));
        sentences.extend(settle(column).map(|found| say::that_gives(lang, &found)));
    }
    let relation = |part: &Part| {
        Some(formulas.statement(
            &formulas.gathered(&formulas.as_written(&part.line)?, &context.given(&part.line)),
            &Given::new(),
            '`',
        ))
    };
    let digit = |&letter: &Quantity| {
        Some(formulas.equality(letter.letter()?, context.knowledge.value(letter)?))
    };
    let recalled: Vec<_> = parts
        .iter()
        .filter(is_stated)
        .filter_map(relation)
        .chain(known.iter().filter_map(digit))
        .filter(|fact| plain(fact) != answer)
        .collect();
    sentences.extend((!recalled.is_empty()).then(|| say::we_know(lang, &lang.all_of(&recalled))));
    let mut found: Vec<_> = parts.iter().filter(is_stated).filter_map(settle).collect();
    found.retain(|found| recalled.iter().all(|fact| plain(fact) != plain(found)));
    sentences.extend((!found.is_empty()).then(|| say::that_gives(lang, &lang.all_of(&found))));
    sentences.extend(by_place_value(context).map(|written| say::by_place_value(lang, &written)));
    sentences
}

/// "`B = 2`", for an equation in which B alone is neither known nor `settled` yet. It then is.
fn settled_letter(
    context: &Context,
    line: &Line,
    example: &Solution,
    settled: &mut Given,
) -> Option<String> {
    let (formulas, given) = (&context.formulas, [context.given(line), settled.clone()].concat());
    let rest = formulas.gathered(&formulas.as_written(line)?, &given).equation;
    let ([only], Sense::Equal) = (&rest.terms[..], rest.sense) else { return None };
    let letter = only.single()?.letter()?;
    let digit = example[letter.id()];
    settled.push((letter.into(), digit.into()));
    Some(formulas.equality(letter, digit))
}

/// The question, written out letter by letter if it has longer words.
fn by_place_value(context: &Context) -> Option<String> {
    let (puzzle, formulas) = (&context.subject().puzzle, &context.formulas);
    let asked = puzzle.find.as_ref()?;
    let sum = puzzle
        .multiplied_out(asked)
        .filter(|_| asked.words().iter().any(|&word| puzzle.words[word].symbols.len() > 1))?;
    let mut terms = Vec::new();
    for (products, sign) in [(&sum.added, 1), (&sum.taken, -1)] {
        for product in products {
            let [number] = &product[..] else { return None };
            terms.extend(number.iter().enumerate().rev().map(|(place, own)| {
                let weight = context.subject().base().pow(place as u32);
                Term::new(sign * weight, Factor::of_places(std::slice::from_ref(own)))
            }));
        }
    }
    let (equation, given) = (Equation { terms, constant: 0, sense: Sense::Equal }, Given::new());
    let mut shape = Shape { equation, column: None, is_in_base: false };
    if shape.equation.terms.len() > MOST_PLACES_WRITTEN {
        shape = formulas.gathered(&shape, &given);
    }
    let mut items = formulas.items(&shape, Side::Left, &given);
    if formulas.total(&shape, Side::Right, &given) != Some(0) {
        let taken = formulas.items(&shape, Side::Right, &given);
        items.extend(taken.into_iter().map(|item| (true, item.1)));
    }
    Some(format!("`{} = {}`", context.writer().expression(asked), joined(&items)))
}
