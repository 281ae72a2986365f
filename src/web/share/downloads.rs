//! The buttons that give the puzzle, its solution and its reasoning as files.

use super::{MOST_ROWS, Msg, files::File};
use crate::{
    export::{Document, Sheet, csv},
    outline::Detail,
    square::scene::Scene,
    text::share as text,
    web::{
        app::App,
        node::{Node, button, el},
        page::Tab,
        worksheet,
    },
};

type Writing = fn(&Document) -> String;

fn sheet(app: &App, is_solved: bool) -> Option<Sheet> {
    let (page, parts) = (&app.page, &app.components);
    if page.refusal.is_some() {
        return None;
    }
    Some(match page.tab {
        Tab::Square => {
            let square = parts.square.square()?;
            let scene = if is_solved { parts.square.shown()? } else { Scene::of_puzzle(square) };
            Sheet::of_scene(square, &scene, page.lang)
        }
        Tab::Cryptarithm => {
            let digits = if is_solved { Some(parts.cryptarithm.solution()?) } else { None };
            Sheet::of_cryptarithm(page.cryptarithm.as_ref()?, digits, page.lang)
        }
    })
}

fn document(app: &App) -> Option<Document> {
    let (page, detail) = (&app.page, app.components.share.detail);
    let explanation = page.steps.explanation.as_ref()?;
    let mut document = Document::new(sheet(app, false)?, explanation, detail, page.lang);
    document.solution = sheet(app, true);
    Some(document)
}

/// Endlessly many squares are one row: the square that the page shows for them.
fn solutions(app: &App) -> Option<Msg> {
    let (page, parts) = (&app.page, &app.components);
    match page.tab {
        Tab::Square if parts.square.summary().general_form.is_some() => {
            let table = csv::of_squares(&[parts.square.shown()?.cells], page.lang);
            Some(Msg::Save(File::new(page, "csv", "text/csv", table)))
        }
        Tab::Square => parts.square.shown().map(|_| Msg::GatherCsv),
        Tab::Cryptarithm => parts.cryptarithm.solution().map(|_| Msg::GatherCsv),
    }
}

/// `title` is what a screen reader says of a picture.
pub fn view(app: &App, title: &str) -> Node {
    let (page, lang) = (&app.page, app.page.lang);
    let offer = |what: &str, format: &str, message: Option<Msg>| {
        let offer = el("button.chip").text(format).label(&text::download_as(lang, what, format));
        match message {
            Some(message) => offer.on_click(message),
            None => offer.flag("disabled", true),
        }
    };
    let mut table = el("div.choices");
    let mut line = |what, row: Node| {
        table.push(el("span.muted").text(what));
        table.push(row);
    };
    for (what, is_solved) in [(text::puzzle(lang), false), (text::solution(lang), true)] {
        let svg = sheet(app, is_solved).map(|sheet| sheet.svg(title));
        let formats = [("SVG", "svg", "image/svg+xml"), ("PNG", "png", "image/png")];
        let offers = formats.map(|(format, extension, media_type)| {
            let ending = format!("{}{extension}", if is_solved { "solution." } else { "" });
            let file = svg.clone().map(|svg| File::new(page, &ending, media_type, svg));
            offer(what, format, file.map(Msg::Save))
        });
        line(what, el("div.row").children(offers));
    }

    let (what, document) = (text::reasoning(lang), document(app));
    let formats: [(_, _, Writing); 4] = [
        (text::plain_text(lang), "txt", Document::text),
        ("Markdown", "md", Document::markdown),
        ("LaTeX", "tex", Document::latex),
        ("HTML", "html", Document::html),
    ];
    let offers = formats.map(|(format, extension, write)| {
        let file = document.as_ref().map(|it| File::new(page, extension, "text/plain", write(it)));
        offer(what, format, file.map(Msg::Save))
    });
    let is_full = app.components.share.detail == Detail::Full;
    let other = Msg::Detail(if is_full { Detail::Overview } else { Detail::Full });
    let in_full = el("label.row")
        .child(el("input#in-full").attr("type", "checkbox").checked(is_full).send("change", other))
        .text(text::in_full(lang));
    line(what, el("div.row").children(offers).child(in_full));

    let is_cut = page.status.count.parse::<u64>().is_ok_and(|count| count > MOST_ROWS.into());
    let cut = || el("span.muted").text(&text::only_the_first(lang, MOST_ROWS.into()));
    let what = text::solutions(lang);
    line(what, el("div.row").child(offer(what, "CSV", solutions(app))).maybe(is_cut.then(cut)));
    line(
        text::on_paper(lang),
        el("div.row")
            .child(button("button.chip", text::print(lang), Msg::Print))
            .maybe(page.refusal.is_none().then(|| worksheet::add_button(&page.text, page))),
    );
    table
}

/// The worked solution, for a blog that takes no frame.
pub fn html(app: &App) -> Option<String> {
    Some(document(app)?.html())
}
