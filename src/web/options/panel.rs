//! A control for every clause, so that nobody has to learn the notation.

use super::{
    Msg, Options,
    edit::{self, COMPARISONS, Change, Field, PROPERTIES},
};
use crate::{
    cryptarithm::{
        notation::{Switch, Writer, letter_key, long_operation, property_spelling},
        puzzle::{BASES, Cryptarithm, Property, Unknown},
    },
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

pub fn view(options: &Options, page: &Page) -> Node {
    let panel = el("div.card.options-panel");
    let Some(puzzle) = &page.cryptarithm else {
        let advice = page.say(
            "Type a puzzle first: its options will appear here.",
            "Écrivez d’abord une énigme\u{a0}: ses options apparaîtront ici.",
        );
        return panel.child(el("p.muted").text(advice));
    };
    let fault = el("p.options-fault")
        .attr("role", "status")
        .class_if("note wrong", !options.fault.is_empty());
    panel
        .child(rules(puzzle, page))
        .child(conditions(options, puzzle, page))
        .child(question(options, puzzle, page))
        .child(fault.text(&options.fault))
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
    control.value(&options.drafts[field as usize]).on_input(move |text| Msg::Type(field, text))
}

fn rules(puzzle: &Cryptarithm, page: &Page) -> Node {
    let glyphs = || puzzle.words.iter().flat_map(|word| &word.glyphs);
    let mut rules = group(page.say("Rules", "Règles"));
    for switch in Switch::ALL {
        let (applies, en, fr) = match switch {
            Switch::NoZero => continue,
            Switch::LeadingZeros => {
                (true, "A word may start with 0", "Un mot peut commencer par 0")
            }
            Switch::Repeats => {
                (true, "Letters may share a digit", "Deux lettres peuvent valoir le même chiffre")
            }
            Switch::EachDigitOnce => {
                (true, "Each digit is used once at most", "Chaque chiffre sert une fois au plus")
            }
            Switch::NoCarry => (true, "No column carries", "Aucune retenue"),
            Switch::ExactLetters => (
                glyphs().any(|glyph| {
                    !glyph.is_ascii() && letter_key(glyph, true) != letter_key(glyph, false)
                }),
                "É and E are different letters",
                "É et E sont des lettres différentes",
            ),
            Switch::BlanksUnlikeLetters => (
                puzzle.unknowns.contains(&Unknown::Blank)
                    && puzzle.unknowns.iter().any(|unknown| *unknown != Unknown::Blank),
                "No blank equals a letter",
                "Aucune case vide ne vaut une lettre",
            ),
        };
        let is_on = switch.is_on(&puzzle.rules);
        let tick = el("input")
            .attr("type", "checkbox")
            .checked(is_on)
            .send("change", Msg::Change(Change::Flip(switch)));
        rules = rules.maybe(
            (applies || is_on).then(|| el("label.options-line").child(tick).text(page.say(en, fr))),
        );
    }
    let mut base = el("select#option-base")
        .on_input(|base| Msg::Change(Change::Base(base.parse().unwrap_or(10))));
    for number in BASES.map(|base| base.to_string()) {
        base.push(option(&number, &number));
    }
    let title = page.say("Digits allowed", "Chiffres permis");
    let mut digits = el("div.options-digits").attr("role", "group").label(title);
    for digit in 0..puzzle.base {
        let chip = button("button", &digit.to_string(), Msg::Change(Change::FlipDigit(digit)));
        digits.push(chip.state("aria-pressed", puzzle.listed_digits().contains(digit)));
    }
    rules
        .child(el("label.options-line").text("Base").child(base.value(&puzzle.base.to_string())))
        .child(el("p.muted").text(title))
        .child(digits)
}

fn conditions(options: &Options, puzzle: &Cryptarithm, page: &Page) -> Node {
    let writer = Writer::typeset(puzzle);
    let chip = |text: String, change: Change| {
        let label = page.lang.fill("Remove {0}", "Retirer {0}", &[&text]);
        button("button.chip.options-stated", &text, Msg::Change(change))
            .label(&label)
            .attr("type", "button")
    };
    let mut stated = el("div.row");
    for index in (0..puzzle.relations.len()).filter(|&index| puzzle.is_condition(index)) {
        stated.push(chip(writer.relation(&puzzle.relations[index]), Change::DropRelation(index)));
    }
    for (index, property) in puzzle.properties.iter().enumerate() {
        stated.push(chip(writer.property(property, page.lang), Change::DropProperty(index)));
    }
    let mut verb = field("select", Field::Verb, options)
        .label(page.say("Kind of condition", "Type de condition"));
    COMPARISONS.iter().for_each(|sign| verb.push(option(sign, sign)));
    for property in PROPERTIES {
        let label = match property {
            Property::Even => page.say("is even", "est pair"),
            Property::Odd => page.say("is odd", "est impair"),
            Property::Prime => page.say("is prime", "est premier"),
            _ => page.say("is a square", "est un carré"),
        };
        verb.push(option(&property_spelling(property, false, page.lang), label));
    }
    let subject =
        field("input", Field::Subject, options).label(page.say("Letter or word", "Lettre ou mot"));
    let value = field("input", Field::Value, options).label(page.say("Value", "Valeur"));
    let form = el("form.options-line.options-add")
        .send("submit", Msg::AddCondition)
        .child(subject.attr("placeholder", &example(puzzle, false)))
        .child(verb)
        .child(value.attr("placeholder", "1").flag("hidden", !edit::takes_value(&options.drafts)))
        .child(el("button").text(page.say("Add", "Ajouter")));
    let is_long = puzzle.relations.iter().any(|relation| long_operation(0, relation).is_some());
    let rows = is_long.then(|| {
        let label = page.say(
            "Rows of the working, top to bottom",
            "Lignes de l’opération posée, de haut en bas",
        );
        el("label.options-stack")
            .text(label)
            .child(field("input", Field::Rows, options).attr("placeholder", "???, ????"))
    });
    group("Conditions").child(form).child(stated).maybe(rows)
}

fn question(options: &Options, puzzle: &Cryptarithm, page: &Page) -> Node {
    let hint = |is_word| page.lang.fill("e.g. {0}", "par ex. {0}", &[&example(puzzle, is_word)]);
    let find = field("input", Field::Find, options).attr("placeholder", &hint(false));
    let direction = field("select", Field::Direction, options)
        .label(page.say("Largest or smallest", "Le plus grand ou le plus petit"))
        .child(option("max", page.say("Largest", "Plus grand")))
        .child(option("min", page.say("Smallest", "Plus petit")));
    let measure =
        field("input", Field::Extreme, options)
            .label(page.say(
                "Word to make largest or smallest",
                "Mot à rendre le plus grand ou le plus petit",
            ))
            .attr("placeholder", &hint(true));
    group("Question")
        .child(el("label.options-line").text(page.say("Find", "Trouver")).child(find))
        .child(el("div.options-line").child(direction).child(measure))
}

/// A letter of the puzzle, or its longest word of letters, to show what a field takes.
fn example(puzzle: &Cryptarithm, is_word: bool) -> String {
    let words = puzzle.words.iter().filter(|word| !word.text().contains('?'));
    let word = words.max_by_key(|word| word.symbols.len()).map(|word| word.text());
    let letter = puzzle.unknowns.iter().find_map(|unknown| match unknown {
        Unknown::Letter { key } => Some(key.clone()),
        Unknown::Blank => None,
    });
    word.filter(|_| is_word).or(letter).unwrap_or_default()
}
