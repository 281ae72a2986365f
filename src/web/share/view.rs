//! The dialogs.

use super::{Dialog, Field, Msg, Share, Sources, contents, downloads, links, qr};
use crate::{
    language::Lang,
    text::{share as text, shell},
    web::{
        address::Theme,
        code,
        day::Day,
        fields::tick,
        icon::{self, Icon},
        node::{Node, button, el},
        page::{Mode, Page},
    },
};

pub fn dialog(from: &Sources, notice: Option<Node>) -> Option<Node> {
    let lang = from.page.lang;
    let (heading, content) = match from.share.dialog? {
        Dialog::Share => (text::share(lang), share(from)),
        Dialog::Export => (shell::export(lang), export(from)),
        Dialog::Qr => (text::qr_title(lang), qr_code(from.share, from.page)),
        Dialog::Licences => {
            let licences = el("pre").attr("lang", "en").attr("tabindex", "0").text(from.licences);
            (text::licences(lang), licences)
        }
    };
    let close = icon::button(Icon::Close, text::close(lang), Some(Msg::Close.into()));
    let head = el("div.row.head").child(el("h2").text(heading)).child(close);
    Some(
        el("dialog.no-print")
            .label(heading)
            .send("close", Msg::Close)
            .child(head)
            .maybe(notice)
            .child(content),
    )
}

fn qr_code(share: &Share, page: &Page) -> Node {
    let too_long = || el("p.note.wrong").text(text::too_long_for_qr(page.lang));
    el("div.stack")
        .child(
            qr::view(&share.frame.to_pupils(links::version(page), page)).unwrap_or_else(too_long),
        )
        .maybe(local_warning(page))
}

fn local_warning(page: &Page) -> Option<Node> {
    let local = ["file:", "http://localhost", "http://127."];
    let is_local = local.iter().any(|start| page.base.starts_with(start));
    is_local.then(|| el("p.muted").text(text::local_copy(page.lang)))
}

fn export(from: &Sources) -> Node {
    let document = contents::document(from);
    let html = document.as_ref().map(|document| {
        let html = document.html(downloads::spoiler(from));
        let field = copyable(from.share, Field::Html, html, from.page);
        field.child(el("p.muted.about").text(text::about_html(from.page.lang)))
    });
    el("div.stack.narrow").child(downloads::view(from, document.as_ref())).maybe(html)
}

fn share(from: &Sources) -> Node {
    let (page, share, lang) = (from.page, from.share, from.page.lang);
    let versions = if page.shows_a_series() { page.series.versions.count() } else { 1 };
    let to_pupils = |it| copyable(share, Field::Pupils(it), share.frame.to_pupils(it, page), page);
    let for_pupils = || {
        el("div.stack")
            .children((0..versions).map(to_pupils))
            .child(el("p.muted").text(text::no_lock(lang)))
            .maybe((page.mode != Mode::Learn).then(|| help_choices(&share.frame, lang)))
    };
    let links = el("div.stack")
        .child(copyable(share, Field::Link, links::to_page(page, from.address.clone()), page))
        .maybe((page.mode != Mode::Make).then(for_pupils))
        .maybe(local_warning(page));
    if page.mode == Mode::Make {
        return links.class("narrow");
    }
    let without_frames = || {
        let export = button("button#to-html.chip", text::to_html(lang), Msg::Open(Dialog::Export));
        el("div.frameless").child(el("p.muted").text(text::frames_stripped(lang))).child(export)
    };
    // A new frame for each choice: sending one to another address would add to the history.
    let frame = &share.frame;
    let source = frame.preview(page);
    let preview = el("iframe.preview")
        .key(code::tag(&source).into())
        .attr("title", text::preview(lang))
        .attr("src", &source);
    let embed = el("div.stack")
        .child(copyable(share, Field::Snippet, frame.snippet(page, &from.title), page))
        .child(frame_choices(frame, page))
        .maybe((page.mode == Mode::Solve && !page.is_pupil).then(without_frames));
    el("div.halves").child(links.child(embed)).child(preview)
}

fn help_choices(frame: &links::Frame, lang: Lang) -> Node {
    // The browser keeps what is typed of a date until it is whole.
    let day = el("input#reveal").attr("type", "date").on_input(Msg::Reveal);
    let day = day.attr("value", &frame.reveal.map_or(String::new(), Day::write));
    el("div.row.sheet-options")
        .child(tick("input#with-hints", text::with_hints(lang), !frame.has_no_hints, Msg::Hints))
        .child(el("label.row").text(text::reveal(lang)).child(day))
}

fn frame_choices(frame: &links::Frame, page: &Page) -> Node {
    let lang = page.lang;
    let choice = |label, is_on, message: Msg| {
        button("button.chip", label, message).state("aria-pressed", is_on)
    };
    let theme = |label, theme| choice(label, frame.theme == theme, Msg::FrameTheme(theme));
    let themes = el("div.choices").child(el("span.muted").text(text::theme(lang))).child(
        el("div.row")
            .child(theme(text::automatic(lang), Theme::Auto))
            .child(theme(text::light(lang), Theme::Light))
            .child(theme(text::dark(lang), Theme::Dark)),
    );
    if !page.mode.has_puzzle() || page.shows_a_series() {
        return themes;
    }
    let has_steps = frame.starts_with_reasoning;
    let modes = el("div.row")
        .child(choice(text::the_game(lang), !has_steps, Msg::FrameMode(Mode::Play)))
        .child(choice(text::the_steps(lang), has_steps, Msg::FrameMode(Mode::Solve)));
    themes.child(el("span.muted").text(text::opens_on(lang))).child(modes).child(tick(
        "input",
        text::editable(lang),
        frame.editable,
        Msg::FrameEditable,
    ))
}

fn copyable(share: &Share, field: Field, value: String, page: &Page) -> Node {
    let lang = page.lang;
    let outcome = match share.copied {
        Some((copied, Some(true))) if copied == field => text::copied(lang),
        Some((copied, Some(false))) if copied == field => text::not_copied(lang),
        _ => "",
    };
    let (id, title) = match field {
        Field::Link => ("link", text::link(lang)),
        Field::Pupils(version) => {
            (["pupils", "pupils-2", "pupils-3"][version], text::link_for_pupils(lang))
        }
        Field::Snippet => ("snippet", text::in_a_blog(lang)),
        Field::Html => ("html", text::as_html(lang)),
    };
    let title = &match field {
        Field::Pupils(version) if page.shows_a_series() => {
            format!("{title} {}", page.series.mark_of(version)).trim().to_owned()
        }
        _ => title.into(),
    };
    // A field of one line would drop the line breaks, and then never match what it is given.
    let shown = value.replace('\n', "");
    let input = el("input.maths").attr("id", id).label(title).flag("readonly", true).value(&shown);
    let copy = button("button.primary", text::copy(lang), Msg::Copy(field, value));
    el("div.copyable")
        .child(el("h3").text(title))
        .child(el("p.muted").attr("role", "status").text(outcome))
        .child(input)
        .child(copy.attr("id", &format!("copy-{id}")))
}
