//! Words where a relation comes from.

use super::{
    context::{Context, Wording, maths, numbers},
    formula::{Formulas, Given, Shape, joined},
};
use crate::{
    cryptarithm::{
        proof::{
            Column, Derivation, DivisibilityTest, Equation, Factor, Line, Part, Rule, Sense, Side,
            Term, Values,
        },
        puzzle::{Property, Symbol},
        words::terms,
    },
    text::steps as say,
};

pub fn word(context: &Context, derivation: &Derivation, relation: &Equation) -> Wording {
    let spells_out_carries = !stays_in_its_column(context, derivation);
    let context =
        &Context { formulas: Formulas { spells_out_carries, ..context.formulas }, ..*context };
    let (formulas, lang) = (&context.formulas, context.lang);
    let stated = |column: Option<Column>| {
        formulas.statement(&Shape { column, ..formulas.plain(relation) }, &Given::new(), '*')
    };
    let stated_alone = stated(None);
    match derivation {
        Derivation::Combination { parts, divisor } => match &parts[..] {
            [only] => {
                let (quote, written) = (
                    context.quote(&only.line),
                    formulas.comparison(&formulas.plain(relation), &Given::new()),
                );
                let is_as_written = context.written(&only.line).is_some_and(|shape| {
                    formulas.comparison(&shape, &context.given(&only.line)) == written
                });
                let is_as_gathered = context.shape(&only.line).is_some_and(|shape| {
                    formulas.comparison(&shape, &context.given(&only.line)) == written
                });
                match only.line.column().filter(|_| is_as_written) {
                    Some(column) => {
                        Wording::of([say::headed(lang, &formulas.heading(column), &stated_alone)])
                    }
                    None if is_as_gathered => Wording::of([quote]),
                    None => Wording {
                        quote: Some(quote),
                        sentences: vec![say::that_gives(lang, &stated_alone)],
                    },
                }
            }
            _ => combination(context, parts, *divisor, relation),
        },
        Derivation::PlaceValue { operation, sides, divisor } => {
            let is_in_base = context.deduction.rule == Rule::Block;
            let written = sides.each_ref().map(|side| {
                formulas.side(
                    &Shape { is_in_base, ..formulas.plain(side) },
                    Side::Left,
                    &Given::new(),
                )
            });
            let both = format!("{} = {}", written[0], written[1]);
            let opening = by_place_value(context, *operation, sides);
            let is_final = *divisor == 1 && stated_alone == format!("*{both}*");
            Wording::of(match divisor.abs() {
                _ if is_final => vec![opening, say::so(lang, &[stated_alone])],
                1 => vec![
                    opening,
                    say::so(lang, &[maths(&both)]),
                    say::gathering(lang, &stated_alone),
                ],
                divisor => vec![
                    opening,
                    say::so(lang, &[maths(&both)]),
                    say::gathering_and_dividing(
                        lang,
                        &formulas.numeral(divisor, is_in_base),
                        &stated_alone,
                    ),
                ],
            })
        }
        Derivation::Factored { operation, rewritten, cancelled, divisor } => {
            factored(context, *operation, rewritten, (cancelled.as_ref(), *divisor), stated_alone)
        }
        Derivation::DigitSums(operation) => {
            let most = context
                .subject()
                .carry_total(*operation)
                .map_or(0, |total| context.subject().range(total).high());
            let base = context.subject().base();
            let last = context.subject().columns_of(*operation).last();
            let written = last
                .zip(context.subject().operation(*operation).result())
                .and_then(|(last, result)| result.get(last.place..));
            let beyond = written.filter(|written| written.len() > 1).map(|written| {
                say::last_column_writes(
                    lang,
                    &maths(&formulas.factor(&Factor::of_places(written), &Given::new(), true)),
                )
            });
            Wording::of(
                [say::add_columns(lang, base, base - 1, most)]
                    .into_iter()
                    .chain(beyond)
                    .chain([say::so(lang, &[stated_alone])]),
            )
        }
        Derivation::AllDigits(letters) => {
            let digits = Values::from(context.subject().puzzle.allowed_digits());
            let total = maths(&digits.iter().sum::<i64>().to_string());
            Wording::of([match digits.len() as i64 == digits.high() - digits.low() + 1 {
                true => {
                    say::all_digits_from(lang, letters.len(), digits.low(), digits.high(), &total)
                }
                false => say::all_digits(lang, letters.len(), &numbers(digits), &total),
            }])
        }
        Derivation::Divisibility { property, test } => {
            divisibility(context, *property, *test, relation, stated_alone)
        }
    }
}

/// Whether a column is only rewritten, by a relation that leaves its carry alone.
fn stays_in_its_column(context: &Context, derivation: &Derivation) -> bool {
    let Derivation::Combination { parts, .. } = derivation else { return false };
    let ([first, second], subject) = (&parts[..], context.subject()) else { return false };
    let carry = first.line.column().and_then(|column| subject.carry_into(column));
    context.deduction.rule == Rule::Substitution
        && carry
            .is_none_or(|carry| !second.line.quantities(&subject.puzzle).contains(&carry.into()))
}

fn combination(context: &Context, parts: &[Part], divisor: i64, relation: &Equation) -> Wording {
    let (formulas, lang) = (&context.formulas, context.lang);
    let [first, second] = parts else { return Wording::default() };
    let is_substitution = context.deduction.rule == Rule::Substitution;
    let column = first.line.column().filter(|_| is_substitution);
    let stated =
        formulas.statement(&Shape { column, ..formulas.plain(relation) }, &Given::new(), '*');
    let stated = if column.is_some() && relation.sense == Sense::Equal {
        format!(
            "*{}*",
            formulas.comparison(&Shape { column, ..formulas.plain(relation) }, &Given::new())
        )
    } else {
        stated
    };
    // An exact relation needs what a column passes on, which "ends in" leaves out.
    let quote = |line: &Line| match (line, context.written(line)) {
        (Line::Column(column, _), Some(shape))
            if relation.sense == Sense::Equal
                && formulas.open_carry(&shape, &context.given(line)).is_some() =>
        {
            say::headed(
                lang,
                &formulas.heading(*column),
                &maths(&formulas.comparison(&shape, &context.given(line))),
            )
        }
        _ => context.quote(line),
    };
    let ending = |sentence: String, with_division: String| {
        if divisor == 1 { sentence } else { with_division }
    };
    if let (true, Some(substituted)) = (is_substitution, second.line.equation()) {
        let known = formulas.statement(&formulas.plain(substituted), &Given::new(), '`');
        let sentence = ending(
            say::substituting(lang, &known, &stated),
            say::substituting_and_dividing(lang, &known, divisor, &stated),
        );
        return Wording { quote: Some(quote(&first.line)), sentences: vec![sentence] };
    }
    let recent: Vec<_> =
        context.knowledge.relations.iter().rev().take(2).map(|relation| &relation.1).collect();
    let is_fresh = parts.iter().all(|part| matches!(&*part.line, Line::Relation(own) if recent.contains(&own) && own.terms.len() > 4));
    let mut sentences: Vec<_> =
        parts.iter().filter(|_| !is_fresh).map(|part| quote(&part.line)).collect();
    let times = parts.iter().map(|part| part.multiplier.abs());
    let named = if is_fresh {
        [say::this_total(lang), say::the_columns(lang)]
    } else {
        [say::the_first(lang), say::the_second(lang)]
    };
    let names: Vec<_> = times
        .zip(named)
        .map(
            |(times, name)| {
                if times == 1 { name.into() } else { say::times_line(lang, times, name) }
            },
        )
        .collect();
    let action = match (first.multiplier > 0, second.multiplier > 0) {
        (true, false) => say::take_from(lang, &names[1], &names[0]),
        (false, true) => say::take_from(lang, &names[0], &names[1]),
        _ => say::add_lines(lang, &names[0], &names[1]),
    };
    sentences.push(ending(
        say::doing(lang, &action, &stated),
        say::doing_and_dividing(lang, &action, divisor, &stated),
    ));
    Wording::of(sentences)
}

/// "By place value, `AB` is `10 × A + B`."
fn by_place_value(context: &Context, operation: usize, sides: &[Equation; 2]) -> String {
    let (formulas, lang, subject) = (&context.formulas, context.lang, context.subject());
    let mut blocks: Vec<&Factor> = Vec::new();
    for factor in sides.iter().flat_map(|side| &side.terms).map(|term| &term.factors[0]) {
        if factor.single().is_none() && !blocks.contains(&factor) {
            blocks.push(factor);
        }
    }
    let given: Given = context
        .deduction
        .premises
        .iter()
        .filter_map(|fact| Some((fact.quantity.into(), fact.values.single()?)))
        .collect();
    let split = |symbols: Vec<Symbol>| {
        let (mut terms, mut rest) = (Vec::new(), &symbols[..]);
        while !rest.is_empty() {
            let block = blocks
                .iter()
                .find(|block| matches!(block, Factor::Block(own) if rest.starts_with(own)));
            let factor =
                block.map_or_else(|| Factor::of_symbols(&rest[..1]), |&block| block.clone());
            rest = &rest[factor.places()..];
            terms.push(Term::new(subject.base().pow(rest.len() as u32), factor));
        }
        (Factor::of_symbols(&symbols), Equation { terms, constant: 0, sense: Sense::Equal })
    };
    let numbers = subject
        .operation(operation)
        .numbers()
        .map(|number| number.iter().rev().map(|place| place.symbol).collect());
    let mut long = numbers.map(split).filter(|(number, parts)| {
        parts.terms.len() > 1 && formulas.value(number, &given).is_none()
    });
    let Some((number, parts)) = long.next() else { return say::gather_letters(lang).into() };
    let shape = formulas
        .gathered(&Shape { is_in_base: !blocks.is_empty(), ..formulas.plain(&parts) }, &given);
    let example = format!(
        "`{} = {}`",
        formulas.factor(&number, &given, true),
        formulas.side(&shape, Side::Left, &Given::new())
    );
    let example =
        if long.any(|other| other.0 != number) { say::and_so_on(lang, &example) } else { example };
    let names: Vec<_> =
        blocks.iter().map(|block| maths(&formulas.factor(block, &Given::new(), true))).collect();
    if names.is_empty() {
        say::by_place_value(lang, &example)
    } else {
        say::as_numbers(lang, &names, &example)
    }
}

fn factored(
    context: &Context,
    operation: usize,
    rewritten: &Equation,
    (cancelled, divisor): (Option<&Factor>, i64),
    stated: String,
) -> Wording {
    let (formulas, lang, none) = (&context.formulas, context.lang, Given::new());
    let before =
        context.subject().operation(operation).numbers().map(|number| Factor::of_places(number));
    let after = || rewritten.terms.iter().flat_map(|term| &term.factors);
    let is_repeat_of = |long: &Factor, short: &Factor| {
        let (long, short) = (long.symbols(), short.symbols());
        long.len() > short.len() && long.chunks(short.len()).all(|chunk| chunk == short)
    };
    let mut repeats: Vec<_> = before
        .filter(|before| after().all(|own| own != before))
        .filter_map(|before| {
            Some((before.clone(), after().find(|own| is_repeat_of(&before, own))?))
        })
        .map(|(before, after)| {
            let places = (0..before.places()).step_by(after.places());
            let times = formulas.numeral(
                places.map(|place| context.subject().base().pow(place as u32)).sum(),
                true,
            );
            format!(
                "`{} = {times} × {}`",
                formulas.factor(&before, &none, true),
                formulas.factor(after, &none, true)
            )
        })
        .collect();
    repeats.dedup();
    let whole = maths(
        &formulas.comparison(&Shape { is_in_base: true, ..formulas.plain(rewritten) }, &none),
    );
    let mut sentences: Vec<_> =
        (!repeats.is_empty()).then(|| say::digits_repeat(lang, &repeats)).into_iter().collect();
    let times = (divisor > 1).then(|| formulas.numeral(divisor, true));
    let by: Vec<_> = times
        .into_iter()
        .chain(cancelled.map(|factor| formulas.factor(factor, &none, true)))
        .collect();
    if by.is_empty() {
        sentences.push(say::so(lang, &[stated]));
    } else {
        sentences.push(if repeats.is_empty() {
            say::we_need(lang, &whole)
        } else {
            say::so(lang, &[whole])
        });
        let say = if cancelled.is_some() { say::cancelling } else { say::dividing };
        sentences.push(say(lang, &maths(&by.join(" × ")), &stated));
    }
    Wording::of(sentences)
}

fn divisibility(
    context: &Context,
    property: usize,
    test: DivisibilityTest,
    relation: &Equation,
    stated: String,
) -> Wording {
    let (puzzle, lang, formulas) = (&context.subject().puzzle, context.lang, &context.formulas);
    let requirement = &puzzle.properties[property];
    let (Some(word), Sense::Congruent(modulus)) = (requirement.word(), relation.sense) else {
        return Wording::default();
    };
    let digits = |is_taken: fn(usize) -> bool| {
        let digit = |(index, symbol): (usize, &Symbol)| {
            (
                is_taken(index),
                formulas.factor(&Factor::of_symbols(&[*symbol]), &Given::new(), false),
            )
        };
        maths(&joined(
            &puzzle.words[word].symbols.iter().enumerate().map(digit).collect::<Vec<_>>(),
        ))
    };
    let rule = match test {
        DivisibilityTest::LastPlaces(places) => say::by_last_digits(lang, modulus, places),
        DivisibilityTest::DigitSum => say::by_digit_sum(lang, modulus, &digits(|_| false)),
        DivisibilityTest::AlternatingSum => {
            say::by_alternating_sum(lang, modulus, &digits(|index| index % 2 == 1))
        }
    };
    let is_part = requirement.property != Property::MultipleOf(modulus as u64);
    let told = is_part.then(|| {
        [
            say::we_are_told(lang, &terms::requirement(puzzle, requirement, lang)),
            say::also_multiple(lang, modulus),
        ]
    });
    Wording::of(told.into_iter().flatten().chain([rule, say::so(lang, &[stated])]))
}
