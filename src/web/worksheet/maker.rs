//! The form that adds new puzzles to a series.

use super::{Msg, Worksheet};
use crate::{
    engine::make::{
        LEVELS,
        recipe::{Dial, Recipe, SUBJECTS, Setting, Subject},
    },
    language::Lang,
    square::generate::Kind as Numbers,
    text::series as text,
    web::{
        fields::{select, under},
        node::{Node, button, el},
    },
};

/// How many puzzles can be added at a time.
const COUNTS: [usize; 7] = [1, 2, 3, 4, 6, 8, 12];

pub fn view(worksheet: &Worksheet, lang: Lang) -> Node {
    let recipe = worksheet.recipe;
    let subjects = SUBJECTS.map(|it| it.1);
    let subject = subjects.iter().position(|&it| it == recipe.subject).unwrap_or(0);
    let choose = move |rank: usize| Msg::Recipe(Recipe::usual(subjects[rank]));
    let kind = select(text::kind(lang), subjects.map(|it| name(it, lang)), subject, choose);
    let rank = COUNTS.iter().position(|&it| it == worksheet.count).unwrap_or(0);
    let counts = COUNTS.map(|count| count.to_string());
    let count = select(text::how_many(lang), counts, rank, |rank| Msg::Count(COUNTS[rank]));
    // With a key of its own, a list is rebuilt for another subject, and so shows its choice.
    let dials = recipe.subject.dials().iter().map(|&it| dial(it, recipe, lang).key(subject));
    el("div.row.sheet-maker")
        .child(under(text::kind(lang), kind.attr("id", "sheet-kind")))
        .child(el("div.sheet-dials").children(dials))
        .child(under(text::how_many(lang), count.attr("id", "sheet-count")))
        .child(button("button#sheet-make", text::add_new(lang), Msg::Make))
}

fn name(subject: Subject, lang: Lang) -> &'static str {
    let name = match subject {
        Subject::WordSums => text::word_sums,
        Subject::Addition => text::additions,
        Subject::Subtraction => text::subtractions,
        Subject::Product => text::products,
        Subject::Multiple => text::multiples,
        Subject::Square(Numbers::Small) => text::whole_squares,
        Subject::Square(Numbers::Negative) => text::negative_squares,
        Subject::Square(Numbers::Decimal) => text::decimal_squares,
        Subject::Square(Numbers::Fraction) => text::fraction_squares,
        Subject::Square(Numbers::Expression) => text::expression_squares,
        Subject::LargeSquare => text::large_squares,
    };
    name(lang)
}

fn dial((setting, values, _): Dial, recipe: Recipe, lang: Lang) -> Node {
    let label = match setting {
        Setting::Level => text::level,
        Setting::Digits => text::digits,
        Setting::Carries => text::carries,
        Setting::MultiplierDigits => text::multiplier,
        Setting::Divisor => text::divisor,
        Setting::Largest => text::numbers,
        Setting::Denominators => text::denominators,
        Setting::Brackets => text::expressions,
        Setting::EmptyCells => text::empty_cells,
    }(lang);
    let is_signed = recipe.subject == Subject::Square(Numbers::Negative);
    let option = |&value: &u16| match (setting, value) {
        (Setting::Level, _) => LEVELS[usize::from(value)].name(lang).into(),
        (Setting::MultiplierDigits, _) => text::so_many_digits(lang, value.into()),
        (Setting::Largest, _) if is_signed => text::either_side(lang, value),
        (Setting::Largest, _) => text::up_to(lang, value),
        (Setting::Denominators, 0) => text::one_denominator(lang).into(),
        (Setting::Denominators, _) => text::several_denominators(lang).into(),
        (Setting::Brackets, 0) => text::no_brackets(lang).into(),
        (Setting::Brackets, _) => text::with_brackets(lang).into(),
        _ => value.to_string(),
    };
    let rank = values.iter().position(|&it| usize::from(it) == recipe.get(setting)).unwrap_or(0);
    let choose = move |rank: usize| Msg::Recipe(recipe.with(setting, values[rank]));
    under(label, select(label, values.iter().map(option), rank, choose))
}
