//! The header and the footer.

use crate::{
    language::Lang,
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
        .label(page.say("Kind of puzzle", "Genre d’énigme"))
        .child(tab(page.say("Cryptarithm", "Cryptarithme"), Tab::Cryptarithm))
        .child(tab(page.say("Magic square", "Carré magique"), Tab::Square))
}

/// Enters a mode, or goes back to solving from it.
fn mode(selector: &'static str, label: &str, mode: Mode, page: &Page) -> Node {
    let is_on = page.mode == mode;
    button(selector, label, Msg::Mode(if is_on { Mode::Solve } else { mode }))
        .state("aria-pressed", is_on)
}

fn play(page: &Page) -> Node {
    mode("button#play.quiet", page.say("Play", "Jouer"), Mode::Play, page)
}

fn actions(page: &Page) -> Node {
    let other = page.lang.pick(Lang::Fr, Lang::En);
    let language = button("button#language.quiet", other.pick("EN", "FR"), Msg::Lang(other))
        .attr("lang", other.tag())
        .label(other.pick("EN: English", "FR : français"));
    let can_present = page.mode.has_puzzle();
    let present =
        button("button#present.quiet", page.say("Present", "Projeter"), Msg::View(View::Present));
    el("div.actions")
        .child(play(page))
        .child(mode("button#make.quiet", page.say("Make", "Créer"), Mode::Make, page))
        .child(mode(
            "button#worksheet.quiet",
            page.say("Worksheet", "Fiche"),
            Mode::Worksheet,
            page,
        ))
        .child(present.flag("disabled", !can_present))
        .child(button(
            "button#share.quiet",
            page.say("Share", "Partager"),
            share::Msg::Open(share::Dialog::Share),
        ))
        .child(language)
}

fn presenter_actions(page: &Page) -> Node {
    el("div.actions")
        .child(play(page))
        .child(button(
            "button#qr.quiet",
            page.say("QR code", "Code QR"),
            share::Msg::Open(share::Dialog::Qr),
        ))
        .child(icon::button(
            Icon::FullScreen,
            page.say("Full screen", "Plein écran"),
            Some(Msg::FullScreen),
        ))
        .child(icon::button(
            Icon::Close,
            page.say("Stop presenting", "Quitter la projection"),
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
                .attr("href", &[&page.base[..], &address.query()].concat())
                .attr("target", "_blank")
                .attr("rel", "noopener");
            let try_it = || {
                button(
                    "button.quiet",
                    page.say("Try it yourself", "Essayer soi-même"),
                    Msg::Mode(Mode::Play),
                )
            };
            Some(
                footer
                    .maybe((page.mode == Mode::Solve).then(try_it))
                    .child(link.text(page.say("Open in Retenue", "Ouvrir dans Retenue"))),
            )
        }
        View::Full => {
            let (name, next) = match app.theme {
                Theme::Auto => (page.say("Theme: automatic", "Thème : automatique"), Theme::Light),
                Theme::Light => (page.say("Theme: light", "Thème : clair"), Theme::Dark),
                Theme::Dark => (page.say("Theme: dark", "Thème : sombre"), Theme::Auto),
            };
            let download = page.say(
                "Download this page to use offline",
                "Télécharger cette page pour l’utiliser hors ligne",
            );
            Some(
                footer
                    .child(button("button#download.quiet", download, Msg::DownloadPage))
                    .child(button("button#theme.quiet", name, Msg::Theme(next)))
                    .child(button(
                        "button#about.quiet",
                        "Licences",
                        share::Msg::Open(share::Dialog::Licences),
                    )),
            )
        }
    }
}
