//! Says how the puzzle is read, before any reasoning.

use super::{
    context::Context,
    formula::{maths, place_name},
    names::MOST_WORDS_NAMED,
};
use crate::{
    cryptarithm::{
        notation::Piece,
        proof::Reading,
        puzzle::{Comparison, Number, Product, Symbol, WorkingKind},
    },
    text::steps as say,
};

/// A calculation with more words than this is pointed at, and not quoted.
pub const MOST_WORDS_QUOTED: usize = 14;

/// So is one with a word longer than this.
const LONGEST_WORD_QUOTED: usize = 18;

pub fn reading(context: &Context, reading: Reading) -> Vec<String> {
    let (subject, puzzle, lang) = (context.subject(), &context.subject().puzzle, context.lang);
    match reading {
        Reading::Base => vec![
            say::base(lang, puzzle.base, puzzle.base - 1),
            say::base_marks(lang, &context.formulas.numeral(subject.base()), puzzle.base),
        ],
        Reading::Blanks => [blanks(context)].into_iter().chain(long_division(context)).collect(),
        Reading::Decimals(index) => vec![without_points(context, index)],
        Reading::NetCarry => vec![say::net_carry(lang).into()],
        Reading::Rewritten(index) => vec![rewritten(context, index)],
    }
}

fn blanks(context: &Context) -> String {
    let (puzzle, parts) = (&context.subject().puzzle, with_named_blanks(context));
    let is_long = parts.len() > MOST_WORDS_NAMED
        || puzzle.working.is_none() && puzzle.words.len() > MOST_WORDS_QUOTED;
    match parts.is_empty() || is_long {
        true => say::blanks_are_named(context.lang).into(),
        false if puzzle.working.is_some() => say::name_some_blanks(context.lang, &parts),
        false => say::name_blanks(context.lang, &parts),
    }
}

/// Where the rows of a long division come from.
fn long_division(context: &Context) -> Vec<String> {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let Some(working) = puzzle.working.as_ref().filter(|it| it.kind == WorkingKind::Division)
    else {
        return Vec::new();
    };
    let has_a_zero = puzzle.words[working.result].symbols.contains(&Symbol::Digit(0));
    let zero = has_a_zero.then(|| say::zero_has_no_row(lang));
    [say::rows_taken_away(lang)].into_iter().chain(zero).map(String::from).collect()
}

fn rewritten(context: &Context, index: usize) -> String {
    let (operation, lang) = (context.subject().operation(index), context.lang);
    if operation.numbers().count() > MOST_WORDS_QUOTED
        || operation.numbers().any(|it| it.len() > LONGEST_WORD_QUOTED)
    {
        return say::rewritten_at_length(lang).into();
    }
    let number = |number: &Number| {
        String::from_iter(number.iter().rev().map(|it| context.formulas.place(it.symbol)))
    };
    let product = |product: &Product| Vec::from_iter(product.iter().map(number)).join(" × ");
    let [left, right] = [&operation.left, &operation.right].map(|side| match &side[..] {
        [] => "0".into(),
        _ => Vec::from_iter(side.iter().map(product)).join(" + "),
    });
    let sign = match operation.comparison {
        Comparison::Equal => "=",
        Comparison::Unequal => "≠",
        Comparison::Less | Comparison::Greater => "<",
        Comparison::AtMost | Comparison::AtLeast => "≤",
    };
    let written = maths(&format!("{left} {sign} {right}"));
    match () {
        _ if context.subject().puzzle.working.is_some() => say::each_subtraction(lang, &written),
        _ if operation.expanded => say::multiplied_out(lang, &written),
        _ if operation.is_difference() && context.subject().operation_count() == 1 => {
            say::upwards_with_borrows(lang, &written)
        }
        _ if operation.is_difference() => say::upwards(lang, &written),
        _ if operation.is_sum() => say::as_addition(lang, &written),
        _ if operation.left.len() == 1 && operation.result().is_some() => {
            say::as_multiplication(lang, &written)
        }
        _ => say::as_product(lang, &written),
    }
}

/// Turns a sum of decimals into the whole numbers that the later steps speak of.
fn without_points(context: &Context, index: usize) -> String {
    let (puzzle, lang) = (&context.subject().puzzle, context.lang);
    let decimals = puzzle.decimals(&puzzle.relations[index]);
    let unit = place_name(0, decimals, puzzle.base, lang)
        .map_or_else(|| say::units_of(lang, &"0".repeat(decimals - 1)), String::from);
    if puzzle.words_of_relation(index).len() > MOST_WORDS_QUOTED {
        return say::count_in(lang, &unit);
    }
    let mut text = String::new();
    context.writer().pieces(&puzzle.relations[index], &mut |piece| match piece {
        Piece::Word(word) => {
            let symbols = &puzzle.words[word].symbols;
            let zeros = symbols.iter().take_while(|&&symbol| symbol == Symbol::Digit(0)).count();
            let kept = &symbols[zeros.min(symbols.len() - 1)..];
            text.extend(kept.iter().map(|&symbol| context.formulas.place(symbol)));
        }
        Piece::Sign(sign) => text += sign,
    });
    say::counted_in(lang, &unit, &maths(&text))
}

/// The puzzle as it was typed, with a small letter in each blank.
fn with_named_blanks(context: &Context) -> Vec<String> {
    let puzzle = &context.subject().puzzle;
    let word = |word: usize| {
        let word = &puzzle.words[word];
        word.spelt(context.lang.decimal_mark(), |index| context.formulas.place(word.symbols[index]))
    };
    let has_blank =
        |words: &[usize]| puzzle.unknowns_in(words).any(|unknown| !puzzle.is_letter(unknown));
    if let Some(working) = &puzzle.working {
        let is_division = working.kind == WorkingKind::Division;
        let role = |own: usize| match working.rows.iter().position(|&row| row == own) {
            Some(row) => say::row_number(context.lang, row + 1),
            None => say::operand(
                context.lang,
                is_division,
                [working.left, working.right].iter().position(|&it| it == own),
            ),
        };
        return context
            .formulas
            .names
            .words
            .iter()
            .map(|&own| say::name_for(context.lang, &maths(&word(own)), &role(own)))
            .collect();
    }
    let mut parts = Vec::new();
    for (index, relation) in
        puzzle.relations.iter().enumerate().filter(|&(index, _)| !puzzle.is_condition(index))
    {
        let mut text = String::new();
        context.writer().pieces(relation, &mut |piece| match piece {
            Piece::Word(own) => text += &word(own),
            Piece::Sign(sign) => text += sign,
        });
        parts.extend(has_blank(&puzzle.words_of_relation(index)).then_some(text));
    }
    let subjects =
        puzzle.main_properties().into_iter().flat_map(|index| puzzle.properties[index].words());
    parts.extend(subjects.filter(|&own| has_blank(&[own])).map(word));
    parts.iter().map(|part| maths(part)).collect()
}
