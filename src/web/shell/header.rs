//! The header: the kind of puzzle, what to do with it, and the teacher's tools.

use crate::{
    language::Lang,
    text::shell as text,
    web::{
        app::{App, Msg},
        icon::{self, Icon},
        node::{Node, button, el},
        page::{Mode, Page, Tab, View},
        share::{self, Dialog},
    },
};

pub fn view(app: &App) -> Node {
    let page = &app.page;
    let header = el("header.no-print").child(el("h1").attr("translate", "no").text("Retenue"));
    match page.view {
        View::Full if page.is_pupil => {
            let try_it = || button("button.quiet", text::try_it(page.lang), Msg::Mode(Mode::Play));
            header.child(
                el("div.actions")
                    .maybe((page.mode == Mode::Solve).then(try_it))
                    .child(language(page)),
            )
        }
        View::Full if page.is_for_a_child() => header
            .child(kinds(page))
            .child(modes(page))
            .child(el("div.actions").child(language(page))),
        View::Full => header.child(kinds(page)).child(modes(page)).child(actions(app)),
        View::Present => header.child(presenter_actions(page)),
        View::Embed => header.class("unseen"),
    }
}

fn kinds(page: &Page) -> Node {
    let has_kind = page.mode.has_puzzle() || page.mode == Mode::Learn;
    let tab = |label, tab| {
        button("button", label, Msg::Tab(tab)).state("aria-pressed", has_kind && page.tab == tab)
    };
    el("nav.tabs.kinds")
        .label(text::kind_of_puzzle(page.lang))
        .child(tab(text::cryptarithm(page.lang), Tab::Cryptarithm))
        .child(tab(text::magic_square(page.lang), Tab::Square))
}

fn mode(selector: &'static str, label: &str, mode: Mode, page: &Page) -> Node {
    let message = if mode == Mode::Learn { Msg::Learn(None) } else { Msg::Mode(mode) };
    button(selector, label, message).state("aria-pressed", page.mode == mode)
}

fn modes(page: &Page) -> Node {
    el("nav.modes")
        .label(text::activity(page.lang))
        .child(mode("button#solve", text::solve(page.lang), Mode::Solve, page))
        .child(mode("button#play", text::play(page.lang), Mode::Play, page))
        .child(mode("button#learn", text::learn(page.lang), Mode::Learn, page))
}

fn language(page: &Page) -> Node {
    let other = if page.lang == Lang::En { Lang::Fr } else { Lang::En };
    button("button#language.quiet", &other.tag().to_uppercase(), Msg::Lang(other))
        .attr("lang", other.tag())
        .label(text::language(other))
}

fn actions(app: &App) -> Node {
    let (page, lang) = (&app.page, app.page.lang);
    let presenting = match page.mode {
        Mode::Solve | Mode::Play | Mode::Learn => Some(Msg::View(View::Present)),
        Mode::Worksheet if !page.series.text(0, 0).is_empty() => Some(Msg::Project(0)),
        _ => None,
    };
    let present = icon::button(Icon::Present, text::present(lang), presenting);
    let share = icon::button(Icon::Share, text::share(lang), Some(Msg::share()));
    el("div.actions")
        .maybe((page.mode != Mode::Learn).then(|| teachers(app)))
        .child(present.attr("id", "present"))
        .child(share.attr("id", "share"))
        .child(language(page))
}

fn teachers(app: &App) -> Node {
    let (page, lang, is_open) = (&app.page, app.page.lang, app.is_menu_open);
    let export =
        button("button#export.quiet", text::export(lang), share::Msg::Open(Dialog::Export));
    let menu = el("div.menu")
        .flag("hidden", !is_open)
        .child(mode("button#make.quiet", text::make(lang), Mode::Make, page))
        .child(mode("button#worksheet.quiet", text::worksheet(lang), Mode::Worksheet, page))
        .maybe(page.mode.has_puzzle().then_some(export));
    el("div.teachers")
        .child(
            button("button#teachers.quiet", text::for_teachers(lang), Msg::Menu(!is_open))
                .state("aria-expanded", is_open),
        )
        .maybe(is_open.then(|| el("div.backdrop").on_click(Msg::Menu(false))))
        .child(menu)
}

fn presenter_actions(page: &Page) -> Node {
    let lang = page.lang;
    let is_playing = page.mode == Mode::Play;
    let beats = button("button#beats.quiet", text::beats(lang), Msg::Beats)
        .attr("title", text::beats_explained(lang))
        .state("aria-pressed", page.has_beats);
    let play = button(
        "button#play.quiet",
        text::play(lang),
        Msg::Mode(if is_playing { Mode::Solve } else { Mode::Play }),
    );
    el("div.actions")
        .maybe((!is_playing).then_some(beats))
        .maybe(
            (page.mode.has_puzzle() && page.held_until().is_none())
                .then(|| play.state("aria-pressed", is_playing)),
        )
        .child(button("button#qr.quiet", text::qr_code(lang), share::Msg::Open(Dialog::Qr)))
        .child(icon::button(Icon::FullScreen, text::full_screen(lang), Some(Msg::FullScreen)))
        .child(icon::button(Icon::Close, text::stop_presenting(lang), Some(Msg::View(View::Full))))
}
