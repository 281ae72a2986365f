//! The buttons that give the puzzle, its solution and its reasoning as files.

use super::{MOST_ROWS, Msg, Sources, files::File};
use crate::{
    export::{Document, Sheet, csv},
    outline::Detail,
    square::scene::Scene,
    text::share as text,
    web::{
        node::{Node, button, el},
        page::Tab,
        worksheet,
    },
};

type Writing = fn(&Document) -> String;

fn sheet(from: &Sources, is_solved: bool) -> Option<Sheet> {
    let page = from.page;
    if page.refusal.is_some() {
        return None;
    }
    Some(match page.tab {
        Tab::Square => {
            let square = from.square.square()?;
            let scene = if is_solved { from.square.shown()? } else { Scene::of_puzzle(square) };
            Sheet::of_scene(square, &scene, page.lang)
        }
        Tab::Cryptarithm => {
            let digits = if is_solved { Some(from.cryptarithm.solution()?) } else { None };
            Sheet::of_cryptarithm(page.cryptarithm.as_ref()?, digits, page.lang)
        }
    })
}

fn document(from: &Sources) -> Option<Document> {
    let (page, detail) = (from.page, from.share.detail);
    let explanation = page.steps.explanation.as_ref()?;
    let mut document = Document::new(sheet(from, false)?, explanation, detail, page.lang);
    document.solution = sheet(from, true);
    Some(document)
}

/// Endlessly many squares are one row: the square that the page shows for them.
fn solutions(from: &Sources) -> Option<Msg> {
    let page = from.page;
    match page.tab {
        Tab::Square if from.square.summary().general_form.is_some() => {
            let table = csv::of_squares(&[from.square.shown()?.cells], page.lang);
            Some(Msg::Save(File::new(page, "csv", "text/csv", table)))
        }
        Tab::Square => from.square.shown().map(|_| Msg::GatherCsv),
        Tab::Cryptarithm => from.cryptarithm.solution().map(|_| Msg::GatherCsv),
    }
}

pub fn view(from: &Sources) -> Node {
    let (page, lang) = (from.page, from.page.lang);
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
        let svg = sheet(from, is_solved).map(|sheet| sheet.svg(&from.title));
        let formats = [("SVG", "svg", "image/svg+xml"), ("PNG", "png", "image/png")];
        let offers = formats.map(|(format, extension, media_type)| {
            let ending = format!("{}{extension}", if is_solved { "solution." } else { "" });
            let file = svg.clone().map(|svg| File::new(page, &ending, media_type, svg));
            offer(what, format, file.map(Msg::Save))
        });
        line(what, el("div.row").children(offers));
    }

    let (what, document) = (text::reasoning(lang), document(from));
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
    let is_full = from.share.detail == Detail::Full;
    let other = Msg::Detail(if is_full { Detail::Overview } else { Detail::Full });
    let in_full = el("label.row")
        .child(el("input#in-full").attr("type", "checkbox").checked(is_full).send("change", other))
        .text(text::in_full(lang));
    line(what, el("div.row").children(offers).child(in_full));

    let is_cut = page.status.count.parse::<u64>().is_ok_and(|count| count > MOST_ROWS.into());
    let cut = || el("span.muted").text(&text::only_the_first(lang, MOST_ROWS.into()));
    let what = text::solutions(lang);
    line(what, el("div.row").child(offer(what, "CSV", solutions(from))).maybe(is_cut.then(cut)));
    line(
        text::on_paper(lang),
        el("div.row")
            .child(button("button.chip", text::print(lang), Msg::Print))
            .maybe(page.refusal.is_none().then(|| worksheet::add_button(&page.text, page))),
    );
    table
}

/// The worked solution, for a blog that takes no frame.
pub fn html(from: &Sources) -> Option<String> {
    Some(document(from)?.html())
}
