//! The controls above the pages.

use super::{COUNTS, Choice, Kind, LEVELS, Msg, Numbers, Worksheet, pages, sheet::Sheet};
use crate::{
    square::generate::Level,
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

/// Puts a puzzle on the worksheet, or takes it off, from anywhere on the page.
pub fn add_button(text: &str, page: &Page) -> Node {
    let is_on = Sheet::read(&page.sheet).is_some_and(|sheet| sheet.has(text));
    let label = match is_on {
        true => page.say("On the worksheet", "Sur la fiche"),
        false => page.say("Add to worksheet", "Ajouter à la fiche"),
    };
    button("button.chip.sheet-add", label, Msg::Toggle(text.into())).state("aria-pressed", is_on)
}

pub fn view(worksheet: &Worksheet, page: &Page) -> Node {
    let read = Sheet::read(&page.sheet);
    let note = match read {
        Some(_) => &worksheet.note,
        None => page.say(
            "This link’s worksheet cannot be read: it is damaged, or made by a newer version.",
            "La fiche de ce lien est illisible\u{a0}: elle est abîmée, ou vient d’une version plus récente.",
        ),
    };
    let sheet = read.unwrap_or_default();
    let is_busy = worksheet.owed > 0 || worksheet.awaited.is_some();
    let is_empty = sheet.puzzles.is_empty();
    let tick = |label, is_on, message| {
        let field = el("input").attr("type", "checkbox").checked(is_on).send("change", message);
        el("label.row").child(field).text(label)
    };
    let reasoning = page.say("with the reasoning", "avec le raisonnement");
    let printing = el("div.row.sheet-printing")
        .flag("hidden", is_empty)
        .child(
            button("button#print.primary", page.say("Print", "Imprimer"), Msg::Print)
                .flag("disabled", is_busy),
        )
        .child(tick(page.say("Answer key", "Corrigé"), sheet.has_key, Msg::ToggleKey))
        .maybe(sheet.has_key.then(|| tick(reasoning, sheet.has_reasoning, Msg::ToggleReasoning)))
        .child(button(
            "button#clear.quiet",
            page.say("Empty the sheet", "Vider la fiche"),
            Msg::Clear,
        ));
    let state = match (is_busy, is_empty) {
        (true, _) => page.say("Preparing the sheet…", "Préparation de la fiche…"),
        (_, true) => page.say(
            "The sheet is empty. Add puzzles here, from Make, or from the Share window of any puzzle.",
            "La fiche est vide. Ajoutez des énigmes ici, depuis Créer, ou depuis la fenêtre Partager de n’importe quelle énigme.",
        ),
        _ => page.say(
            "Prints on A4 or Letter. The page’s address is a link to this sheet.",
            "S’imprime en A4 ou en Letter. L’adresse de la page est un lien vers cette fiche.",
        ),
    };
    let controls = el("div.card.stack.no-print")
        .child(el("h2").text(page.say("Worksheet", "Fiche d’exercices")))
        .child(maker(worksheet, page))
        .maybe(current_puzzle(page))
        .child(printing)
        .child(
            el("div")
                .attr("role", "status")
                .child(el("p.muted").text(state))
                .maybe((!note.is_empty()).then(|| el("p.note").text(note))),
        );
    let entries = &worksheet.entries;
    el("div.worksheet")
        .child(controls)
        .maybe((!is_empty).then(|| pages::puzzles(entries, page)))
        .maybe((!is_empty && sheet.has_key).then(|| pages::key(entries, sheet.has_reasoning, page)))
}

fn current_puzzle(page: &Page) -> Option<Node> {
    let is_readable = page.refusal.is_none() && !page.text.trim().is_empty();
    is_readable.then(|| {
        el("div.row")
            .child(el("span.maths.sheet-current").text(&page.text))
            .child(add_button(&page.text, page))
    })
}

fn maker(worksheet: &Worksheet, page: &Page) -> Node {
    let lang = page.lang;
    let select = |selector, label, choice: Choice, options: &[String]| {
        let mut field = el(selector);
        for (rank, option) in options.iter().enumerate() {
            field.push(el("option").number("value", rank).text(option));
        }
        let field = field
            .value(&worksheet.chosen[choice as usize].to_string())
            .on("input", move |input| Some(Msg::Choose(choice, input.value.parse().ok()?)));
        el("label").child(el("span.muted").text(label)).child(field)
    };
    let mut kinds: Vec<String> = vec![
        page.say("Word sums", "Additions de mots").into(),
        page.say("Missing digits", "Opérations à trous").into(),
    ];
    for numbers in Numbers::ALL {
        kinds.push(lang.fill(
            "Magic squares: {0}",
            "Carrés magiques : {0}",
            &[&numbers.name(lang).to_ascii_lowercase()],
        ));
    }
    let mut levels = Vec::new();
    for (grade, level) in LEVELS.into_iter().zip(Level::ALL) {
        let is_square = matches!(worksheet.kind(), Kind::Square(_));
        levels.push(if is_square { level.name(lang) } else { grade.name(lang) }.into());
    }
    let counts = COUNTS.map(|count| count.to_string());
    el("div.row.sheet-maker")
        .child(select("select#sheet-kind", page.say("Kind", "Genre"), Choice::Kind, &kinds))
        .child(select("select#sheet-level", page.say("Level", "Niveau"), Choice::Level, &levels))
        .child(select(
            "select#sheet-count",
            page.say("How many", "Combien"),
            Choice::Count,
            &counts,
        ))
        .child(button(
            "button#sheet-make",
            page.say("Add new puzzles", "Ajouter des énigmes"),
            Msg::Make,
        ))
}
