//! What to make.

use std::mem::discriminant;

use super::{Choice, FILE_INPUT, Make, Msg, SOURCES, TERMS, words};
use crate::{
    cryptarithm::generate::themes,
    engine::make::{Kind, LEVELS},
    language::Lang,
    square,
    text::make as text,
    web::{
        fields,
        node::{Node, button, el},
        page::Page,
    },
};

/// In characters: how much is shown of a list that is too long for the box.
const EXCERPT: usize = 80;

/// As much of a list as fits on a line.
const CHARACTERS_OF_A_NAME: usize = 60;

pub fn tabs(make: &Make, page: &Page) -> Node {
    let tab = |(index, kind): (usize, &Kind)| {
        let is_current = discriminant(kind) == discriminant(&make.task.kind);
        let tab = button("button", source(*kind, page.lang).0, Msg::Choose(Choice::Source, index));
        tab.state("aria-pressed", is_current)
            .flag("hidden", *kind == Kind::Givens && page.cryptarithm.is_none())
    };
    el("div.tabs").children(SOURCES.iter().enumerate().map(tab))
}

/// The name of a tab, and what it makes.
fn source(kind: Kind, lang: Lang) -> (&'static str, &'static str) {
    match kind {
        Kind::Words | Kind::Letters | Kind::Practice | Kind::Recipe(_) => {
            (text::from_words(lang), text::about_words(lang))
        }
        Kind::TrueInWords => (text::true_in_words(lang), text::about_true_in_words(lang)),
        Kind::MissingDigits => (text::missing_digits(lang), text::about_missing_digits(lang)),
        Kind::Square(_) => (text::magic_squares(lang), text::about_magic_squares(lang)),
        Kind::Givens => (text::give_digits(lang), text::about_give_digits(lang)),
    }
}

pub fn view(make: &Make, page: &Page) -> Node {
    let (task, lang) = (&make.task, page.lang);
    let tab = SOURCES.iter().position(|kind| discriminant(kind) == discriminant(&task.kind));
    let form = el("div.card.stack").key(tab.unwrap_or(0));
    let form = form.child(el("p").text(source(task.kind, lang).1));
    let level = |names: [&str; 4]| {
        chips(text::level(lang), Choice::Level, &names, |rank| rank == task.level as usize)
    };
    let others = el("div").child(button("button", text::make_others(lang), Msg::Others));
    match task.kind {
        Kind::Words => {
            let result = unchecked(el("input#make-result")).value(&task.result);
            let result =
                el("label.row").text(text::result(lang)).child(result.on_input(Msg::Result));
            word_list(form, make, lang).child(terms(make, lang)).child(result)
        }
        Kind::TrueInWords => form.child(terms(make, lang)),
        Kind::Givens => form.child(el("p.make-text").text(&page.text)),
        // A level names the reasoning that a puzzle needs, which is much the same for all of these.
        Kind::MissingDigits => {
            let names = [text::no_carry, text::carries, text::longer, text::more_blanks];
            let is_chosen = |rank| rank == task.level as usize;
            form.child(chips(text::sums(lang), Choice::Level, &names.map(|it| it(lang)), is_chosen))
                .child(others)
        }
        Kind::Letters | Kind::Practice | Kind::Recipe(_) => {
            form.child(level(LEVELS.map(|level| level.name(lang)))).child(others)
        }
        Kind::Square(numbers) => {
            let names = square::generate::Kind::ALL.map(|numbers| numbers.name(lang));
            let is_chosen = |rank| rank == numbers as usize;
            form.child(level(LEVELS.map(|level| level.name(lang))))
                .child(chips(text::numbers(lang), Choice::Numbers, &names, is_chosen))
                .child(others)
        }
    }
}

fn unchecked(field: Node) -> Node {
    field.attr("spellcheck", "false").attr("autocomplete", "off")
}

fn word_list(form: Node, make: &Make, lang: Lang) -> Node {
    let typed = &make.words.text;
    let list = if words::fits_the_box(typed) {
        unchecked(el("textarea#make-words"))
            .attr("rows", "5")
            .label(text::your_words(lang))
            .attr("placeholder", text::example_words(lang))
            .value(typed)
            .on_input(Msg::Words)
            .on("paste", |input| {
                (!words::fits_the_box(&input.pasted)).then(|| Msg::OtherWords(input.pasted.clone()))
            })
    } else {
        let start: String = typed.chars().take(EXCERPT).collect();
        el("div#make-long-list.note.row")
            .child(el("p").text(&text::long_list(lang, &start)))
            .child(button("button.chip", text::put_aside(lang), Msg::OtherWords(String::new())))
    };
    let files =
        el("div.row").child(fields::file(FILE_INPUT, text::open_a_file(lang), Msg::ReadFile));
    let deleted = || {
        let undo = button("button#make-put-back.quiet", text::put_back(lang), Msg::PutBack);
        el("div.row").child(el("span.muted").text(text::list_deleted(lang))).child(undo)
    };
    let too_long = || el("p.note").text(text::too_long_to_keep(lang));
    let names: Vec<_> = make.columns.iter().map(|column| &column.name[..]).collect();
    let columns =
        || chips(text::columns(lang), Choice::Column, &names, |rank| make.columns[rank].is_used);
    let all = themes::all(lang);
    let themes =
        chips(text::themes(lang), Choice::Theme, &all.each_ref().map(|it| it.name), |rank| {
            all[rank].words == typed
        });
    form.child(list)
        .maybe(make.words.is_too_long_to_store().then(too_long))
        .child(files)
        .children(make.words.set_aside.iter().enumerate().map(|list| set_aside(list, lang)))
        .maybe(make.words.deleted.is_some().then(deleted))
        .maybe((!names.is_empty()).then(columns))
        .child(themes)
}

pub fn chips(label: &str, choice: Choice, names: &[&str], is_on: impl Fn(usize) -> bool) -> Node {
    let named = names.iter().enumerate().filter(|(_, name)| !name.is_empty());
    let chips = named.map(|(index, name)| {
        button("button.chip", name, Msg::Choose(choice, index)).state("aria-pressed", is_on(index))
    });
    let group = el("div.row").attr("role", "group").label(label);
    group.child(el("span.muted").text(label)).children(chips)
}

fn terms(make: &Make, lang: Lang) -> Node {
    let select = |choice: Choice, current: u32, label: &str| {
        let option =
            |terms: u32| el("option").text(&terms.to_string()).flag("selected", terms == current);
        let chosen = move |value: String| {
            let rank = TERMS.into_iter().position(|terms| terms.to_string() == value);
            Msg::Choose(choice, rank.unwrap_or(0))
        };
        let field = el("select").children(TERMS.map(option)).value(&current.to_string());
        el("label.row").text(label).child(field.on_input(chosen))
    };
    let [fewest, most] = make.task.terms;
    el("div.row")
        .child(select(Choice::FewestTerms, fewest, text::fewest_terms(lang)))
        .child(select(Choice::MostTerms, most, text::most_terms(lang)))
}

/// A list that a theme or a file has replaced, named by how it starts.
fn set_aside((rank, list): (usize, &String), lang: Lang) -> Node {
    let start: String = list.trim().chars().take(CHARACTERS_OF_A_NAME).collect();
    let rest = if start.len() < list.trim().len() { "…" } else { "" };
    let start = start.split_whitespace().collect::<Vec<_>>().join(" ") + rest;
    let back = button("button.chip.bring-back", text::bring_back(lang), Msg::BringBack(rank));
    let forget = button("button.quiet", text::forget(lang), Msg::Forget(rank));
    el("div.make-set-aside")
        .attr("role", "group")
        .label(&start)
        .child(el("span.muted").text(&start))
        .child(if rank == 0 { back.attr("id", "make-bring-back") } else { back })
        .child(forget)
}
