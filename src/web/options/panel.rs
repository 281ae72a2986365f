//! A control for every clause, so that nobody has to learn the notation.

use super::{
    Msg, Options,
    edit::{self, COMPARISONS, Change, Field, QUESTIONS},
};
use crate::{
    cryptarithm::{
        notation::{Keyword, Switch, Writer, letter_key, long_operation},
        puzzle::{BASES, Cryptarithm, Unknown},
    },
    language::Lang,
    text::options as text,
    web::{
        node::{Node, button, el},
        page::Page,
        restating,
    },
};

pub fn view(options: &Options, page: &Page) -> Node {
    let (card, panel) = (el("div.card"), el("div.options-panel"));
    let Some(puzzle) = page.problem.shown_cryptarithm() else {
        return card.child(el("p.muted").text(text::type_a_puzzle_first(page.lang)));
    };
    let fault = el("p.options-fault")
        .attr("role", "status")
        .class_if("note wrong", !options.fault.is_empty());
    let panel = panel
        .child(rules(puzzle, page))
        .child(conditions(options, puzzle, page))
        .child(question(options, puzzle, page));
    card.maybe(restating::view(page, Msg::Restated)).child(panel).child(fault.text(&options.fault))
}

fn group(title: &str) -> Node {
    el("fieldset").child(el("legend").text(title))
}

fn option(value: &str, label: &str) -> Node {
    el("option").attr("value", value).text(label)
}

fn field(selector: &'static str, field: Field, options: &Options) -> Node {
    let control =
        el(selector).attr("id", field.id()).attr("autocomplete", "off").attr("spellcheck", "false");
    // A new condition is not in the puzzle until it is added, so the browser undoes its typing.
    let is_in_puzzle = !matches!(field, Field::Subject | Field::Verb | Field::Value);
    let control = control.on("keydown", move |input| {
        restating::on_key(input, Msg::Restated).filter(|_| is_in_puzzle)
    });
    control.value(&options.drafts[field as usize]).on_input(move |text| Msg::Type(field, text))
}

fn rules(puzzle: &Cryptarithm, page: &Page) -> Node {
    let glyphs = || puzzle.words.iter().flat_map(|word| &word.glyphs);
    let (lang, has_blanks) = (page.lang, puzzle.unknowns.contains(&Unknown::Blank));
    let mut rules = group(text::rules(lang));
    for switch in Switch::ALL {
        let (applies, label) = match switch {
            Switch::NoZero => continue,
            Switch::LeadingZeros => (true, text::leading_zeros(lang)),
            Switch::Repeats => (true, text::repeats(lang)),
            Switch::NoCarry => (true, text::no_carry(lang)),
            Switch::EachDigitOnce => {
                (has_blanks || !puzzle.printed_digits().is_empty(), text::each_digit_once(lang))
            }
            Switch::ExactLetters => {
                let has_accent = |glyph: &str| letter_key(glyph, true) != letter_key(glyph, false);
                (
                    glyphs().any(|glyph| !glyph.is_ascii() && has_accent(glyph)),
                    text::exact_letters(lang),
                )
            }
            Switch::BlanksUnlikeLetters => (
                has_blanks && puzzle.unknowns.iter().any(|unknown| *unknown != Unknown::Blank),
                text::blanks_unlike_letters(lang),
            ),
        };
        let is_on = switch.is_on(&puzzle.rules);
        let tick = el("input")
            .attr("type", "checkbox")
            .checked(is_on)
            .send("change", Msg::Change(Change::Flip(switch)));
        rules = rules
            .maybe((applies || is_on).then(|| el("label.options-line").child(tick).text(label)));
    }
    let mut base = el("select#option-base")
        .on_input(|base| Msg::Change(Change::Base(base.parse().unwrap_or(10))));
    for number in BASES.map(|base| base.to_string()) {
        base.push(option(&number, &number));
    }
    let title = text::digits_allowed(lang);
    let mut digits = el("div.options-digits").attr("role", "group").label(title);
    for digit in 0..puzzle.base {
        let chip = button("button", &digit.to_string(), Msg::Change(Change::FlipDigit(digit)));
        digits.push(chip.state("aria-pressed", puzzle.listed_digits().contains(digit)));
    }
    rules
        .child(
            el("label.options-line")
                .text(text::base(lang))
                .child(base.value(&puzzle.base.to_string())),
        )
        .child(el("p.muted").text(title))
        .child(digits)
}

fn conditions(options: &Options, puzzle: &Cryptarithm, page: &Page) -> Node {
    let (writer, lang) = (Writer::typeset(puzzle).in_language(page.lang), page.lang);
    let chip = |condition: String, change: Change| {
        button("button.chip.options-stated", &condition, Msg::Change(change))
            .label(&text::remove(lang, &condition))
            .attr("type", "button")
    };
    // All but the calculation itself, or the property that stands for it, can be taken away.
    let calculation = (0..puzzle.relations.len()).find(|&index| !puzzle.is_condition(index));
    let has_working =
        |index: usize| puzzle.working.as_ref().is_some_and(|working| working.relation == index);
    let mut stated = el("div.row");
    for index in (0..puzzle.relations.len())
        .filter(|&index| Some(index) != calculation && !has_working(index))
    {
        stated.push(chip(writer.relation(&puzzle.relations[index]), Change::DropRelation(index)));
    }
    if calculation.is_some() || puzzle.properties.len() > 1 {
        for (index, property) in puzzle.properties.iter().enumerate() {
            stated.push(chip(writer.property(property, lang), Change::DropProperty(index)));
        }
    }
    for (index, either) in puzzle.alternatives.iter().enumerate() {
        stated.push(chip(writer.either(either, lang), Change::DropEither(index)));
    }
    let properties = [
        ("even", text::is_even(lang)),
        ("odd", text::is_odd(lang)),
        ("multiple of", text::is_multiple(lang)),
        ("prime", text::is_prime(lang)),
        ("square", text::is_square(lang)),
        ("cube", text::is_cube(lang)),
        ("not multiple of", text::is_not_multiple(lang)),
        ("not prime", text::is_not_prime(lang)),
        ("not square", text::is_not_square(lang)),
        ("not cube", text::is_not_cube(lang)),
    ];
    let verbs = COMPARISONS.map(|sign| (sign, sign)).into_iter().chain(properties);
    let verb = field("select", Field::Verb, options)
        .label(text::kind_of_condition(lang))
        .children(verbs.map(|(value, label)| option(value, label)));
    let subject = field("input", Field::Subject, options).label(text::subject(lang));
    let value = field("input", Field::Value, options).label(text::value(lang));
    let form = el("form.options-line.options-add")
        .send("submit", Msg::AddCondition)
        .child(subject.attr("placeholder", &example(puzzle, false)))
        .child(verb)
        .child(value.attr("placeholder", "3").flag("hidden", !edit::takes_value(&options.drafts)))
        .child(el("button").text(text::add(lang)));
    let is_long = puzzle.relations.iter().any(|relation| long_operation(0, relation).is_some());
    let rows = is_long.then(|| {
        el("label.options-stack")
            .text(text::rows(lang))
            .child(field("input", Field::Rows, options).attr("placeholder", "???, ????"))
    });
    group(text::conditions(lang)).child(form).child(stated).maybe(rows)
}

fn question(options: &Options, puzzle: &Cryptarithm, page: &Page) -> Node {
    let lang = page.lang;
    let hint = |is_word| text::for_example(lang, &example(puzzle, is_word));
    let kinds = QUESTIONS.into_iter().zip([
        text::find(lang),
        text::count_values(lang),
        text::add_values(lang),
    ]);
    let kinds = kinds.map(|(asked, label)| option(Keyword::Find(asked).spelling(Lang::En), label));
    let kind =
        field("select", Field::Asked, options).label(text::kind_of_question(lang)).children(kinds);
    let find = field("input", Field::Find, options)
        .label(text::asked(lang))
        .attr("placeholder", &hint(false));
    let direction = field("select", Field::Direction, options)
        .label(text::direction(lang))
        .child(option("max", text::largest(lang)))
        .child(option("min", text::smallest(lang)));
    let measure = field("input", Field::Extreme, options)
        .label(text::measure(lang))
        .attr("placeholder", &hint(true));
    group(text::question(lang))
        .child(el("div.options-line").child(kind).child(find))
        .child(el("div.options-line").child(direction).child(measure))
}

/// A letter of the puzzle, or its longest word of letters, to show what a field takes.
fn example(puzzle: &Cryptarithm, is_word: bool) -> String {
    let words = puzzle.words.iter().filter(|word| !word.text().contains('?') && word.decimals == 0);
    let word = words.max_by_key(|word| word.symbols.len()).map(|word| word.text());
    let letter = puzzle.names().into_iter().next();
    word.filter(|_| is_word).or(letter).unwrap_or_default()
}
