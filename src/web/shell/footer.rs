//! The footer of the full page, and that of an embed.

use crate::{
    text::shell as text,
    web::{
        address::{Address, Theme},
        app::{App, Msg},
        node::{Node, button, el},
        page::{Mode, View},
        share,
    },
};

pub fn of_page(app: &App) -> Node {
    let lang = app.page.lang;
    let (name, next) = match app.theme {
        Theme::Auto => (text::theme_automatic(lang), Theme::Light),
        Theme::Light => (text::theme_light(lang), Theme::Dark),
        Theme::Dark => (text::theme_dark(lang), Theme::Auto),
    };
    el("footer")
        .child(button("button#download.quiet", text::download_page(lang), Msg::DownloadPage))
        .child(button("button#theme.quiet", name, Msg::Theme(next)))
        .child(button(
            "button#about.quiet",
            text::licences(lang),
            share::Msg::Open(share::Dialog::Licences),
        ))
}

/// A frame cannot tell whether its sandbox let a link open, so a click also shows the address.
pub fn of_embed(app: &App) -> Node {
    let (page, lang) = (&app.page, app.page.lang);
    let address =
        Address { view: View::Full, editable: None, ..app.address() }.opened_in(page.mode);
    let url = address.link(&page.base);
    let link = el("a")
        .attr("href", &url)
        .attr("target", "_blank")
        .attr("rel", "noopener")
        .on_click(Msg::OfferLink)
        .text(text::open_in_retenue(lang));
    let offer = || {
        let field = el("input#full-link").flag("readonly", true).value(&url);
        el("label.link-offer").text(text::copy_link(lang)).child(field)
    };
    let try_it = || button("button.quiet", text::try_it(lang), Msg::Mode(Mode::Play));
    el("footer.no-print")
        .maybe(app.offers_link.then(offer))
        .maybe((page.mode == Mode::Solve).then(try_it))
        .child(link)
}
