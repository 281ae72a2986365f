//! The header and the footer.

use crate::{
    language::Lang,
    text::shell as text,
    web::{
        address::{Address, Theme},
        app::{App, Msg},
        icon::{self, Icon},
        node::{Node, button, el},
        page::{Mode, Page, Tab, View},
        share,
    },
};

pub fn header(page: &Page) -> Node {
    let header = el("header.no-print").child(el("h1").text("Retenue"));
    match page.view {
        View::Full => header.child(tabs(page)).child(actions(page)),
        View::Present => header.child(presenter_actions(page)),
        View::Embed => header.class("unseen"),
    }
}

fn tabs(page: &Page) -> Node {
    let is_on_a_puzzle = page.mode.has_puzzle();
    let tab = |label, tab| {
        button("button", label, Msg::Tab(tab))
            .state("aria-pressed", is_on_a_puzzle && page.tab == tab)
    };
    el("nav.tabs")
        .label(text::kind_of_puzzle(page.lang))
        .child(tab(text::cryptarithm(page.lang), Tab::Cryptarithm))
        .child(tab(text::magic_square(page.lang), Tab::Square))
}

/// Enters a mode, or goes back to solving from it.
fn mode(selector: &'static str, label: &str, mode: Mode, page: &Page) -> Node {
    let is_on = page.mode == mode;
    button(selector, label, Msg::Mode(if is_on { Mode::Solve } else { mode }))
        .state("aria-pressed", is_on)
}

fn play(page: &Page) -> Node {
    mode("button#play.quiet", text::play(page.lang), Mode::Play, page)
}

fn actions(page: &Page) -> Node {
    let other = if page.lang == Lang::En { Lang::Fr } else { Lang::En };
    let language = button("button#language.quiet", &other.tag().to_uppercase(), Msg::Lang(other))
        .attr("lang", other.tag())
        .label(text::language(other));
    let can_present = page.mode.has_puzzle();
    let present =
        button("button#present.quiet", text::present(page.lang), Msg::View(View::Present));
    el("div.actions")
        .child(play(page))
        .child(mode("button#make.quiet", text::make(page.lang), Mode::Make, page))
        .child(mode("button#worksheet.quiet", text::worksheet(page.lang), Mode::Worksheet, page))
        .child(present.flag("disabled", !can_present))
        .child(button(
            "button#share.quiet",
            text::share(page.lang),
            share::Msg::Open(share::Dialog::Share),
        ))
        .child(language)
}

fn presenter_actions(page: &Page) -> Node {
    el("div.actions")
        .child(play(page))
        .child(button(
            "button#qr.quiet",
            text::qr_code(page.lang),
            share::Msg::Open(share::Dialog::Qr),
        ))
        .child(icon::button(Icon::FullScreen, text::full_screen(page.lang), Some(Msg::FullScreen)))
        .child(icon::button(
            Icon::Close,
            text::stop_presenting(page.lang),
            Some(Msg::View(View::Full)),
        ))
}

pub fn footer(app: &App) -> Option<Node> {
    let page = &app.page;
    let footer = el("footer.no-print");
    match page.view {
        View::Present => None,
        View::Embed => {
            let address = Address {
                view: View::Full,
                mode: Some(page.mode),
                editable: None,
                ..app.address()
            };
            let link = el("a")
                .attr("href", &[&page.base[..], &address.fragment()].concat())
                .attr("target", "_blank")
                .attr("rel", "noopener");
            let try_it = || button("button.quiet", text::try_it(page.lang), Msg::Mode(Mode::Play));
            Some(
                footer
                    .maybe((page.mode == Mode::Solve).then(try_it))
                    .child(link.text(text::open_in_retenue(page.lang))),
            )
        }
        View::Full => {
            let (name, next) = match app.theme {
                Theme::Auto => (text::theme_automatic(page.lang), Theme::Light),
                Theme::Light => (text::theme_light(page.lang), Theme::Dark),
                Theme::Dark => (text::theme_dark(page.lang), Theme::Auto),
            };
            let download = text::download_page(page.lang);
            Some(
                footer
                    .child(button("button#download.quiet", download, Msg::DownloadPage))
                    .child(button("button#theme.quiet", name, Msg::Theme(next)))
                    .child(button(
                        "button#about.quiet",
                        text::licences(page.lang),
                        share::Msg::Open(share::Dialog::Licences),
                    )),
            )
        }
    }
}
