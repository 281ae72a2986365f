//! Words what closes a case or a proof: checks, answers and summaries.

use super::{
    context::{Context, Wording, maths, numbers},
    formula::{Given, Shape, joined},
    letters::MOST_WORDS_QUOTED,
    properties,
};
use crate::{
    cryptarithm::{
        proof::{
            Equation, Factor, Letter, Line, Obstacle, Part, Quantity, Rule, Sense, Side, Solution,
            Term, letters_in,
        },
        puzzle::{Expr, Extreme, Fault, Relation, WorkingKind},
    },
    explanation,
    markup::plain,
    text::steps as say,
};

/// More answers than this are counted, and not listed.
const MOST_ANSWERS_LISTED: usize = 10;
/// A question with more places than this has the terms of each letter gathered.
const MOST_PLACES_WRITTEN: usize = 12;

/// "`9567 + 1085 = 10652`", unless that is too long.
pub fn calculation(context: &Context, digits: &Solution) -> Option<String> {
    let (puzzle, writer) = (&context.subject().puzzle, context.writer().with(digits));
    let shown: Vec<_> = (0..puzzle.relations.len())
        .filter(|&index| !puzzle.is_condition(index))
        .map(|index| &puzzle.relations[index])
        .collect();
    let subjects = puzzle
        .main_properties()
        .into_iter()
        .filter(|_| shown.is_empty())
        .map(|index| &puzzle.properties[index].subject);
    let length: usize = shown
        .iter()
        .flat_map(|relation| &relation.sides)
        .chain(subjects.clone())
        .map(|side| side.words().len())
        .sum();
    // A long division that leaves a remainder is no equality until the remainder is added.
    let with_remainder = |relation: &Relation| {
        let working = puzzle.working.as_ref().filter(|it| {
            it.kind == WorkingKind::Division && puzzle.relations[it.relation] == *relation
        })?;
        let rest =
            *working.rows.last().filter(|&&rest| puzzle.word_value(rest, digits) != 0.into())?;
        let [dividend, divisor, quotient, rest] =
            [working.left, working.right, working.result, rest].map(|word| writer.word(word));
        Some(format!("{divisor} × {quotient} + {rest} = {dividend}"))
    };
    let parts = shown
        .iter()
        .map(|relation| with_remainder(relation).unwrap_or_else(|| writer.relation(relation)))
        .chain(subjects.map(|subject| writer.expression(subject)));
    let written = context.lang.all_of(&parts.map(|part| maths(&part)).collect::<Vec<_>>());
    (1..=MOST_WORDS_QUOTED).contains(&length).then(|| {
        if puzzle.base == 10 { written } else { say::in_base(context.lang, &written, puzzle.base) }
    })
}

pub fn example_sentence(context: &Context, digits: &Solution) -> String {
    calculation(context, digits).map_or_else(
        || say::example_on_board(context.lang).into(),
        |written| say::example(context.lang, &written),
    )
}

pub fn solved(context: &Context, solutions: &[Solution], is_unique: bool) -> Wording {
    let lang = context.lang;
    let [only] = solutions else {
        let open =
            context.subject().letters().filter(|&letter| context.knowledge.value(letter).is_none());
        let names: Vec<_> = open.map(|letter| context.formulas.noun(letter.into(), None)).collect();
        return Wording::of([say::every_choice_works(lang, &names, solutions.len() as u64)]);
    };
    let check = calculation(context, only)
        .map_or_else(|| say::check_on_board(lang).into(), |written| say::check(lang, &written));
    Wording::of([
        check,
        if is_unique { say::only_solution(lang) } else { say::a_solution(lang) }.into(),
    ])
}

/// Each of several solutions or examples, by the letters in which they differ.
pub fn rows(context: &Context, solutions: &[Solution]) -> Vec<explanation::Trial> {
    let differs = |letter: &Letter| {
        solutions.iter().any(|other| other[letter.id()] != solutions[0][letter.id()])
    };
    let row = |digits: &Solution| {
        let letters = context
            .subject()
            .letters()
            .filter(differs)
            .map(|letter| context.formulas.equality(letter, digits[letter.id()]));
        let text = match (context.deduction.rule, &context.subject().puzzle.find) {
            (Rule::Answer, Some(asked)) => maths(&format!(
                "{} = {}",
                context.writer().expression(asked),
                value(context, asked, digits)
            )),
            _ => context.lang.all_of(&letters.collect::<Vec<_>>()),
        };
        explanation::Trial {
            text,
            fits: true,
            why: calculation(context, digits)
                .unwrap_or_else(|| say::it_checks(context.lang).into()),
        }
    };
    solutions.iter().filter(|_| solutions.len() > 1).map(row).collect()
}

pub fn fault(context: &Context, digits: &Solution, fault: Fault) -> String {
    let (puzzle, lang, writer) =
        (&context.subject().puzzle, context.lang, context.writer().with(digits));
    match fault {
        Fault::Carry(_) => say::a_column_carries(lang).into(),
        Fault::Row(row) => say::row_is_wrong(lang, row + 1),
        Fault::Property(index) => {
            let requirement = &puzzle.properties[index];
            properties::denial(
                requirement,
                &maths(&writer.expression(&requirement.subject)),
                puzzle,
                digits,
                lang,
            )
        }
        Fault::Relation(index) if puzzle.words_of_relation(index).len() <= MOST_WORDS_QUOTED => {
            say::is_false(lang, &maths(&writer.relation(&puzzle.relations[index])))
        }
        Fault::Relation(_)
        | Fault::DigitNotAllowed(_)
        | Fault::LeadingZero(_)
        | Fault::SameDigit(..)
        | Fault::TooLarge => say::calculation_is_wrong(lang).into(),
    }
}

pub fn value(context: &Context, expr: &Expr, digits: &[u8]) -> String {
    match context.subject().puzzle.value(expr, digits) {
        Ok(value) => match i64::try_from(value.numer()).ok().filter(|_| value.is_integer()) {
            Some(whole) if context.subject().base() != 10 && whole >= context.subject().base() => {
                format!("{} = {whole}", context.formulas.numeral(whole, true))
            }
            _ => value.to_string().replace('-', "−"),
        },
        Err(_) => "?".into(),
    }
}

/// `A + B = 1 + 0 = 1`.
pub fn valued(context: &Context, expr: &Expr, digits: &[u8]) -> String {
    let (asked, result) = (context.writer().expression(expr), value(context, expr, digits));
    let is_worked =
        !matches!(expr, Expr::Word(_)) && context.subject().base() == 10 && expr.words().len() <= 6;
    if is_worked {
        format!("{asked} = {} = {result}", context.writer().with(digits).expression(expr))
    } else {
        format!("{asked} = {result}")
    }
}

fn answers(context: &Context, asked: &Expr, solutions: &[Solution]) -> Vec<String> {
    let mut by_value: Vec<_> = solutions
        .iter()
        .map(|digits| (context.subject().puzzle.value(asked, digits).ok(), digits))
        .collect();
    by_value.sort();
    by_value.dedup_by(|a, b| a.0 == b.0);
    by_value.into_iter().map(|(_, digits)| value(context, asked, digits)).collect()
}

/// "*A + B = 11*", or "`D` is 3, 4 or 5".
pub fn answer_clause(context: &Context, solutions: &[Solution]) -> String {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let Some(asked) = puzzle.find.as_ref().or(puzzle.extreme.as_ref().map(|extreme| &extreme.1))
    else {
        return String::new();
    };
    let name = context.writer().expression(asked);
    match (&answers(context, asked, solutions)[..], &puzzle.extreme) {
        ([only], Some((Extreme::Max, _))) if puzzle.find.is_none() => {
            say::greatest_is(lang, &format!("*{name} = {only}*"))
        }
        ([only], Some((Extreme::Min, _))) if puzzle.find.is_none() => {
            say::least_is(lang, &format!("*{name} = {only}*"))
        }
        ([only], _) => format!("*{name} = {only}*"),
        (many, _) if many.len() > MOST_ANSWERS_LISTED => {
            say::takes_values(lang, &maths(&name), many.len() as u64)
        }
        (few, _) => say::is_one_of(
            lang,
            &maths(&name),
            &few.iter().map(|each| format!("*{each}*")).collect::<Vec<_>>(),
        ),
    }
}

pub fn answer(context: &Context, parts: &[Part], examples: &[Solution]) -> Wording {
    let (puzzle, formulas, lang) = (&context.subject().puzzle, &context.formulas, context.lang);
    let letters = puzzle.find.iter().flat_map(|asked| letters_in(puzzle, &asked.words()));
    let (known, open): (Vec<_>, Vec<_>) =
        letters.partition(|&letter| context.knowledge.value(letter).is_some());
    let mut sentences = Vec::new();
    if !parts.is_empty() {
        sentences = put_together(context, parts, &known, examples);
    } else if !open.is_empty()
        && (open.len() > 1 || !matches!(puzzle.find, Some(Expr::Word(_))) || !known.is_empty())
    {
        let values = |&letter: &Quantity| {
            say::is_one_of(
                lang,
                &formulas.noun(letter, None),
                &numbers(context.knowledge.possible(letter)),
            )
        };
        sentences.push(say::now(lang, &lang.all_of(&open.iter().map(values).collect::<Vec<_>>())));
    }
    sentences.push(match &puzzle.find {
        Some(asked @ Expr::Word(_)) if open.is_empty() => {
            say::answer_is(lang, &format!("*{}*", valued(context, asked, &examples[0])))
        }
        Some(asked) if open.is_empty() => {
            say::so(lang, &[format!("*{}*", valued(context, asked, &examples[0]))])
        }
        _ => say::so(lang, &[answer_clause(context, examples)]),
    });
    sentences.push(if let [only] = examples {
        example_sentence(context, only)
    } else {
        say::each_has_example(lang).into()
    });
    Wording::of(sentences)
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
    let answer = plain(&answer_clause(context, examples));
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

/// Among solutions that were all found, those that are best for a `max` or a `min`.
pub fn best<'s>(context: &Context, solutions: &'s [Solution]) -> Vec<&'s Solution> {
    let puzzle = &context.subject().puzzle;
    let Some((extreme, expr)) = &puzzle.extreme else { return solutions.iter().collect() };
    let values = solutions.iter().filter_map(|digits| puzzle.value(expr, digits).ok());
    let best = if *extreme == Extreme::Max { values.max() } else { values.min() };
    solutions.iter().filter(|digits| puzzle.value(expr, digits).ok() == best).collect()
}

pub fn summary(context: &Context, solutions: &[Solution], orders: u64) -> Wording {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let count = solutions.len() as u64;
    let best: Vec<Solution> = best(context, solutions).into_iter().cloned().collect();
    if solutions.is_empty() {
        return Wording::of([say::every_case_fails(lang).into()]);
    } else if (puzzle.find.is_some() || puzzle.extreme.is_some()) && !best.is_empty() {
        return Wording::of([say::from_the_cases(lang, &answer_clause(context, &best))]);
    }
    let classes = &context.knowledge.classes;
    let is_shared = |letter: &Letter| {
        classes.iter().all(|class| !class.1.contains(letter))
            && solutions.iter().all(|other| other[letter.id()] == solutions[0][letter.id()])
    };
    let shared: Vec<_> = context
        .subject()
        .letters()
        .filter(is_shared)
        .map(|letter| context.formulas.equality(letter, solutions[0][letter.id()]))
        .collect();
    let exchanged: Vec<_> = classes
        .iter()
        .map(|class| {
            lang.all_of(
                &class
                    .1
                    .iter()
                    .map(|&it| context.formulas.noun(it.into(), None))
                    .collect::<Vec<_>>(),
            )
        })
        .collect();
    let mut sentences = vec![match calculation(context, &solutions[0]) {
        _ if orders > 1 => say::exchanging(lang, &exchanged, count, orders),
        _ if count > 1 => say::solution_count(lang, count),
        Some(written) => say::one_case_works(lang, &written),
        None => say::one_case_works_on_board(lang).into(),
    }];
    sentences.extend((count == 1 && orders > 1).then(|| say::others_stay(lang).into()));
    sentences.extend(
        (count > 1 && (1..=MOST_ANSWERS_LISTED).contains(&shared.len()))
            .then(|| say::they_share(lang, &shared)),
    );
    Wording::of(sentences)
}

pub fn left_to_search(context: &Context, obstacle: Obstacle) -> Wording {
    Wording::of([match obstacle {
        Obstacle::ManySolutions => say::many_solutions(context.lang).into(),
        Obstacle::ManyCases => say::many_cases(context.lang).into(),
    }])
}
