//! The dialogs.

use super::{Dialog, Field, MOST_ROWS, Msg, Share, files, links, qr};
use crate::{
    export::Document,
    outline::Detail,
    text::share as text,
    web::{
        address::Theme,
        app::App,
        icon::{self, Icon},
        node::{Node, button, el},
        page::{Mode, Page, Tab},
        worksheet,
    },
};

pub fn dialog(app: &App) -> Option<Node> {
    let page = &app.page;
    let (title, content) = match app.components.share.dialog? {
        Dialog::Share => (text::share(page.lang), share(app)),
        Dialog::Qr => (text::qr_title(page.lang), pupils(page)),
        Dialog::Licences => (
            text::licences(page.lang),
            el("pre").attr("lang", "en").attr("tabindex", "0").text(&app.licences),
        ),
    };
    let close = icon::button(Icon::Close, text::close(page.lang), Some(Msg::Close.into()));
    let head = el("div.row.head").child(el("h2").text(title)).child(close);
    Some(el("dialog.no-print").label(title).send("close", Msg::Close).child(head).child(content))
}

fn pupils(page: &Page) -> Node {
    let too_long = || el("p.note.wrong").text(text::too_long_for_qr(page.lang));
    el("div.stack")
        .child(qr::view(&links::to_pupils(page)).unwrap_or_else(too_long))
        .maybe(local_warning(page))
}

fn local_warning(page: &Page) -> Option<Node> {
    let is_local = ["file:", "http://localhost", "http://127."]
        .iter()
        .any(|start| page.base.starts_with(start));
    is_local.then(|| el("p.muted").text(text::local_copy(page.lang)))
}

fn share(app: &App) -> Node {
    let (page, share) = (&app.page, &app.components.share);
    let frame = &share.frame;
    let choice = |label, is_on, message: Msg| {
        button("button.chip", label, message).state("aria-pressed", is_on)
    };
    let theme = |label, theme| choice(label, frame.theme == theme, Msg::FrameTheme(theme));
    let choices = el("div.choices")
        .child(el("span.muted").text(text::opens_on(page.lang)))
        .child(
            el("div.row")
                .child(choice(
                    text::the_game(page.lang),
                    !frame.starts_with_reasoning,
                    Msg::FrameMode(Mode::Play),
                ))
                .child(choice(
                    text::the_steps(page.lang),
                    frame.starts_with_reasoning,
                    Msg::FrameMode(Mode::Solve),
                )),
        )
        .child(el("span.muted").text(text::theme(page.lang)))
        .child(
            el("div.row")
                .child(theme(text::automatic(page.lang), Theme::Auto))
                .child(theme(text::light(page.lang), Theme::Light))
                .child(theme(text::dark(page.lang), Theme::Dark)),
        );
    let editable = el("label.row")
        .child(
            el("input")
                .attr("type", "checkbox")
                .checked(frame.editable)
                .send("change", Msg::FrameEditable),
        )
        .text(text::editable(page.lang));
    let settings = el("div.stack")
        .child(copyable(share, Field::Link, text::link(page.lang), links::to_page(app), page))
        .maybe(local_warning(page))
        .child(copyable(
            share,
            Field::Snippet,
            text::in_a_blog(page.lang),
            frame.snippet(page),
            page,
        ))
        .child(choices)
        .child(editable)
        .child(el("h3").text(text::download(page.lang)))
        .child(downloads(app));
    // A new frame for each choice: sending one to another address would add to the history.
    let version = frame.theme as usize * 4
        + usize::from(frame.editable) * 2
        + usize::from(frame.starts_with_reasoning);
    let preview = el("iframe.preview")
        .key(version)
        .attr("title", text::preview(page.lang))
        .attr("src", &frame.source(page));
    el("div.halves")
        .child(settings)
        .child(el("div.stack").child(el("h3").text(text::preview(page.lang))).child(preview))
}

fn copyable(share: &Share, field: Field, title: &str, text: String, page: &Page) -> Node {
    let outcome = match share.copied {
        Some((copied, Some(true))) if copied == field => text::copied(page.lang),
        Some((copied, Some(false))) if copied == field => text::not_copied(page.lang),
        _ => "",
    };
    let id = if field == Field::Link { "link" } else { "snippet" };
    let input = el("input.maths").attr("id", id).label(title).flag("readonly", true).value(&text);
    el("div.copyable")
        .child(el("h3").text(title))
        .child(el("p.muted").attr("role", "status").text(outcome))
        .child(input)
        .child(button("button.primary", text::copy(page.lang), Msg::Copy(field, text)))
}

fn downloads(app: &App) -> Node {
    let page = &app.page;
    let offer = |what: &str, format: &str, message: Option<Msg>| {
        let offer =
            el("button.chip").text(format).label(&text::download_as(page.lang, what, format));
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
    for (what, is_solved) in [(text::puzzle(page.lang), false), (text::solution(page.lang), true)] {
        let formats = [("SVG", "svg", "image/svg+xml"), ("PNG", "png", "image/png")];
        line(
            what,
            el("div.row").children(formats.iter().map(|&(format, extension, media_type)| {
                offer(
                    what,
                    format,
                    files::picture(app, is_solved, extension, media_type).map(Msg::Save),
                )
            })),
        );
    }
    let what = text::reasoning(page.lang);
    let is_full = app.components.share.detail == Detail::Full;
    let other = Msg::Detail(if is_full { Detail::Overview } else { Detail::Full });
    let in_full = el("label.row")
        .child(el("input").attr("type", "checkbox").checked(is_full).send("change", other))
        .text(text::in_full(page.lang));
    let formats = [
        (text::plain_text(page.lang), "txt", Document::text as fn(&Document) -> String),
        ("Markdown", "md", Document::markdown),
        ("LaTeX", "tex", Document::latex),
        ("HTML", "html", Document::html),
    ];
    line(
        what,
        el("div.row")
            .children(formats.iter().map(|&(name, extension, format)| {
                offer(what, name, files::reasoning(app, format, extension).map(Msg::Save))
            }))
            .child(in_full),
    );
    let (csv, listed) = match page.tab {
        Tab::Square => {
            (files::squares(app).map(Msg::Save), app.components.square.solutions().len() as u64)
        }
        Tab::Cryptarithm => {
            (app.components.cryptarithm.solution().map(|_| Msg::GatherCsv), MOST_ROWS.into())
        }
    };
    let is_cut = page.status.count.parse::<u64>().is_ok_and(|count| count > listed);
    let cut = || el("span.muted").text(&text::only_the_first(page.lang, listed));
    let what = text::solutions(page.lang);
    line(what, el("div.row").child(offer(what, "CSV", csv)).maybe(is_cut.then(cut)));
    line(
        text::on_paper(page.lang),
        el("div.row")
            .child(button("button.chip", text::print(page.lang), Msg::Print))
            .maybe(page.refusal.is_none().then(|| worksheet::add_button(&page.text, page))),
    );
    table
}
