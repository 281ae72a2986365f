//! The form on the left, and the puzzles that it makes on the right.

use std::mem::discriminant;

use super::{Choice, FILE_INPUT, Make, Msg, SOURCES, TERMS};
use crate::{
    cryptarithm::{generate::themes, words::solutions::making as words},
    engine::make::{Kind, LEVELS},
    explanation::Grade,
    square::{self, generate::Level},
    web::{
        app,
        node::{Node, button, el},
        page::Page,
        worksheet,
    },
};

pub fn view(make: &Make, page: &Page) -> Node {
    let tab = |(index, kind): (usize, &Kind)| {
        let is_current = discriminant(kind) == discriminant(&make.task.kind);
        let tab = button("button", source(*kind, page).0, Msg::Choose(Choice::Source, index));
        tab.state("aria-pressed", is_current)
            .flag("hidden", *kind == Kind::Givens && page.cryptarithm.is_none())
    };
    el("section#maker.stack")
        .child(el("h2").text(page.say("Make puzzles", "Créer des énigmes")))
        .child(el("div.tabs").children(SOURCES.iter().enumerate().map(tab)))
        .child(el("div.board").child(form(make, page)).child(results(make, page)))
}

/// The name of a tab, and what it makes.
fn source(kind: Kind, page: &Page) -> (&'static str, &'static str) {
    let (english, french) = match kind {
        Kind::Words | Kind::Letters => (
            (
                "From words",
                "Type or paste some words, such as the first names of your class. You get every addition of them that has exactly one solution.",
            ),
            (
                "Avec des mots",
                "Tapez ou collez des mots, par exemple les prénoms de votre classe. Vous obtenez toutes leurs additions qui ont une seule solution.",
            ),
        ),
        Kind::TrueInWords => (
            (
                "True in words",
                "Additions that have exactly one solution, and are also true when read aloud.",
            ),
            (
                "Vraies en lettres",
                "Des additions qui ont une seule solution, et qui sont aussi vraies quand on les lit à voix haute.",
            ),
        ),
        Kind::MissingDigits => (
            ("Missing digits", "Sums with hidden digits, and exactly one way to fill them in."),
            (
                "Opérations à trous",
                "Des opérations dont certains chiffres sont cachés, avec une seule façon de les compléter.",
            ),
        ),
        Kind::Square(_) => (
            ("Magic squares", "Squares to complete. The level is the hardest idea that they need."),
            (
                "Carrés magiques",
                "Des carrés à compléter. Le niveau correspond à l’idée la plus difficile qu’ils demandent.",
            ),
        ),
        Kind::Givens => (
            (
                "Give digits",
                "Give some digits of your puzzle, so that it has exactly one solution or becomes easier.",
            ),
            (
                "Donner des chiffres",
                "Donnez quelques chiffres de votre énigme, pour qu’elle ait une seule solution ou devienne plus facile.",
            ),
        ),
    };
    page.lang.pick(english, french)
}

fn form(make: &Make, page: &Page) -> Node {
    let (task, lang) = (&make.task, page.lang);
    let form =
        el("div.card.stack").key(SOURCES.iter().position(|&kind| kind == task.kind).unwrap_or(3));
    let form = form.child(el("p").text(source(task.kind, page).1));
    let level = |names: [&str; 4]| {
        chips(page.say("Level", "Niveau"), Choice::Level, &names, Some(task.level as usize))
    };
    let others = button("button", page.say("Make others", "En créer d’autres"), Msg::Others);
    match task.kind {
        Kind::Words => word_list(form, make, page).child(terms(make, page)).child(
            el("label.row").text(page.say("Result (optional)", "Résultat (facultatif)")).child(
                unchecked(el("input#make-result")).value(&task.result).on_input(Msg::Result),
            ),
        ),
        Kind::TrueInWords => form.child(terms(make, page)),
        Kind::Givens => form.child(el("p.make-text").text(&page.text)),
        Kind::Letters | Kind::MissingDigits => {
            form.child(level(LEVELS.map(|level| level.name(lang)))).child(el("div").child(others))
        }
        Kind::Square(numbers) => {
            let names = square::generate::Kind::ALL.map(|numbers| numbers.name(lang));
            form.child(level(Level::ALL.map(|level| level.name(lang))))
                .child(chips(
                    page.say("Numbers", "Nombres"),
                    Choice::Numbers,
                    &names,
                    Some(numbers as usize),
                ))
                .child(el("div").child(others))
        }
    }
}

fn unchecked(field: Node) -> Node {
    field.attr("spellcheck", "false").attr("autocomplete", "off")
}

fn word_list(form: Node, make: &Make, page: &Page) -> Node {
    let all: [_; themes::COUNT] = std::array::from_fn(|index| themes::theme(index, page.lang));
    let current = all.iter().position(|theme| theme.1 == make.task.text);
    let list = unchecked(el("textarea#make-words"))
        .attr("rows", "5")
        .label(page.say("Your words", "Vos mots"))
        .attr(
            "placeholder",
            page.say("Anna, Sam, Nina, Omar, Emma…", "Léa, Noé, Emma, Inès, Liam…"),
        )
        .value(&make.task.text)
        .on_input(Msg::Words);
    let file = el("input.unseen")
        .attr("id", FILE_INPUT)
        .attr("type", "file")
        .send("change", Msg::ReadFile);
    let file =
        el("label.make-file").text(page.say("Open a file…", "Ouvrir un fichier…")).child(file);
    let themes =
        chips(page.say("Themes", "Thèmes"), Choice::Theme, &all.map(|theme| theme.0), current);
    form.child(list).child(themes.child(file))
}

fn chips(label: &str, choice: Choice, names: &[&str], current: Option<usize>) -> Node {
    let chip = |(index, name): (usize, &&str)| {
        button("button.chip", name, Msg::Choose(choice, index))
            .state("aria-pressed", current == Some(index))
    };
    let group =
        el("div.row").attr("role", "group").label(label).child(el("span.muted").text(label));
    group.children(names.iter().enumerate().map(chip))
}

fn terms(make: &Make, page: &Page) -> Node {
    let select = |choice: Choice, current: u32, label: &str| {
        let option =
            |terms: u32| el("option").text(&terms.to_string()).flag("selected", terms == current);
        el("select").label(label).children(TERMS.map(option)).value(&current.to_string()).on_input(
            move |value| {
                Msg::Choose(
                    choice,
                    value.parse::<u32>().map_or(0, |terms| terms - TERMS.start()) as usize,
                )
            },
        )
    };
    let [fewest, most] = make.task.terms;
    el("div.row")
        .text(page.say("From", "De"))
        .child(select(
            Choice::FewestTerms,
            fewest,
            page.say("Fewest terms", "Nombre minimal de termes"),
        ))
        .text(page.say("to", "à"))
        .child(select(Choice::MostTerms, most, page.say("Most terms", "Nombre maximal de termes")))
        .text(page.say("terms", "termes"))
}

fn results(make: &Make, page: &Page) -> Node {
    let count = make.puzzles.len();
    let state = if make.is_working { "working" } else { "done" };
    let tally = el("p#make-count").attr("data-state", state).number("data-count", count);
    let progress = el("progress").attr("max", "1000").number("value", make.progress as usize);
    let heading = el("div.row.make-heading")
        .child(tally.text(&words::made(count, page.lang)))
        .child(progress.label(page.say("Progress", "Avancement")).flag("hidden", !make.is_working))
        .child(
            button("button#make-stop", page.say("Stop", "Arrêter"), Msg::Stop)
                .flag("hidden", !make.is_working),
        );
    let orders = [page.say("As found", "Sans tri"), page.say("Easiest first", "Faciles d’abord")];
    let order =
        chips(page.say("Order", "Ordre"), Choice::Order, &orders, Some(make.easiest_first.into()));
    let is_sortable = count > 1 && matches!(make.task.kind, Kind::Words | Kind::TrueInWords);
    let note = |note: &String| el("p.note.make-note").class_if("wrong", make.is_refused).text(note);
    let more = button("button.quiet", page.say("Show more", "En voir plus"), Msg::ShowMore);
    el("div.stack")
        .child(heading)
        .child(
            el("div.stack")
                .attr("role", "status")
                .class_if("unseen", make.notes.is_empty())
                .children(make.notes.iter().map(note)),
        )
        .child(order.flag("hidden", !is_sortable))
        .child(el("ol#made").class_if("make-cards", make.is_by_level()).children(
            make.listed().into_iter().map(|(text, grade)| entry(make, text, *grade, page)),
        ))
        .child(more.flag("hidden", count <= make.shown))
}

fn entry(make: &Make, text: &str, grade: Option<Grade>, page: &Page) -> Node {
    let open = el("button.make-puzzle").on_click(app::Msg::Open(text.into()));
    let open = match make.task.kind {
        Kind::Square(_) => open.label(text).child(grid(text)),
        _ => open.child(
            el("span.make-text")
                .text(&text.replace('+', " + ").replace('-', " − ").replacen('=', " = ", 1)),
        ),
    };
    let grade = match grade {
        Some(grade) => el("span.make-grade.grade")
            .number("data-grade", grade as usize)
            .text(grade.name(page.lang)),
        None => el("span.make-grade.muted").text("…"),
    };
    el("li")
        .child(open.maybe((!make.is_by_level()).then_some(grade)))
        .child(worksheet::add_button(text, page))
}

fn grid(text: &str) -> Node {
    let cell = |cell: String| el("span").text(if cell == "*" { "" } else { &cell });
    let cells = square::notation::cell_texts(text).into_iter().flatten().map(cell);
    let clauses = text.split_once(';').map_or("", |(_, clauses)| clauses);
    el("span").child(el("span.make-grid").children(cells)).child(el("span.muted").text(clauses))
}
