//! The dialogs.

use super::{Dialog, Field, MOST_ROWS, Msg, Share, files, links, qr};
use crate::{
    export::Format,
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
        Dialog::Share => (page.say("Share", "Partager"), share(app)),
        Dialog::Qr => (page.say("Try it on your own device", "À vous de jouer"), pupils(page)),
        Dialog::Licences => {
            ("Licences", el("pre").attr("lang", "en").attr("tabindex", "0").text(&app.licences))
        }
    };
    let close = icon::button(Icon::Close, page.say("Close", "Fermer"), Some(Msg::Close.into()));
    let head = el("div.row.head").child(el("h2").text(title)).child(close);
    Some(el("dialog.no-print").label(title).send("close", Msg::Close).child(head).child(content))
}

fn pupils(page: &Page) -> Node {
    let too_long = || {
        el("p.note.wrong").text(page.say(
            "This puzzle is too long for a QR code.",
            "Cette énigme est trop longue pour un code QR.",
        ))
    };
    el("div.stack")
        .child(qr::view(&links::to_pupils(page)).unwrap_or_else(too_long))
        .maybe(local_warning(page))
}

fn local_warning(page: &Page) -> Option<Node> {
    let is_local = ["file:", "http://localhost", "http://127."]
        .iter()
        .any(|start| page.base.starts_with(start));
    is_local.then(|| {
        el("p.muted").text(page.say(
            "This copy of the page is on your computer, so its links work only there. Put the file on a website to share them.",
            "Cette copie de la page est sur votre ordinateur, et ses liens ne marchent que là. Déposez le fichier sur un site pour les partager.",
        ))
    })
}

fn share(app: &App) -> Node {
    let (page, share) = (&app.page, &app.components.share);
    let frame = &share.frame;
    let choice = |label, is_on, message: Msg| {
        button("button.chip", label, message).state("aria-pressed", is_on)
    };
    let theme = |label, theme| choice(label, frame.theme == theme, Msg::FrameTheme(theme));
    let choices = el("div.choices")
        .child(el("span.muted").text(page.say("Opens on", "S’ouvre sur")))
        .child(
            el("div.row")
                .child(choice(
                    page.say("The game", "Le jeu"),
                    !frame.starts_with_reasoning,
                    Msg::FrameMode(Mode::Play),
                ))
                .child(choice(
                    page.say("The steps", "Les étapes"),
                    frame.starts_with_reasoning,
                    Msg::FrameMode(Mode::Solve),
                )),
        )
        .child(el("span.muted").text(page.say("Theme", "Thème")))
        .child(
            el("div.row")
                .child(theme(page.say("Automatic", "Automatique"), Theme::Auto))
                .child(theme(page.say("Light", "Clair"), Theme::Light))
                .child(theme(page.say("Dark", "Sombre"), Theme::Dark)),
        );
    let editable = el("label.row")
        .child(
            el("input")
                .attr("type", "checkbox")
                .checked(frame.editable)
                .send("change", Msg::FrameEditable),
        )
        .text(page.say("Readers may change the puzzle", "Le lecteur peut modifier l’énigme"));
    let settings = el("div.stack")
        .child(copyable(share, Field::Link, page.say("Link", "Lien"), links::to_page(app), page))
        .maybe(local_warning(page))
        .child(copyable(
            share,
            Field::Snippet,
            page.say("In a blog or a website", "Dans un blog ou un site"),
            frame.snippet(page),
            page,
        ))
        .child(choices)
        .child(editable)
        .child(el("h3").text(page.say("Download", "Télécharger")))
        .child(downloads(app));
    // A new frame for each choice: sending one to another address would add to the history.
    let version = frame.theme as usize * 4
        + usize::from(frame.editable) * 2
        + usize::from(frame.starts_with_reasoning);
    let preview = el("iframe.preview")
        .key(version)
        .attr("title", page.say("Preview", "Aperçu"))
        .attr("src", &frame.source(page));
    el("div.board")
        .child(settings)
        .child(el("div.stack").child(el("h3").text(page.say("Preview", "Aperçu"))).child(preview))
}

fn copyable(share: &Share, field: Field, title: &str, text: String, page: &Page) -> Node {
    let outcome = match share.copied {
        Some((copied, Some(true))) if copied == field => page.say("Copied", "Copié"),
        Some((copied, Some(false))) if copied == field => page.say(
            "The browser refused to copy. Select the text and copy it yourself.",
            "Le navigateur a refusé de copier. Sélectionnez le texte et copiez-le vous-même.",
        ),
        _ => "",
    };
    let id = if field == Field::Link { "link" } else { "snippet" };
    let input = el("input.maths").attr("id", id).label(title).flag("readonly", true).value(&text);
    el("div.copyable")
        .child(el("h3").text(title))
        .child(el("p.muted").attr("role", "status").text(outcome))
        .child(input)
        .child(button("button.primary", page.say("Copy", "Copier"), Msg::Copy(field, text)))
}

fn downloads(app: &App) -> Node {
    let page = &app.page;
    let offer = |what: &str, format: &str, message: Option<Msg>| {
        let offer = el("button.chip").text(format).label(&[what, " ", format].concat());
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
    for (what, is_solved) in [(page.say("Puzzle", "Énigme"), false), ("Solution", true)] {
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
    let what = page.say("Reasoning", "Raisonnement");
    let formats = [
        (page.say("Text", "Texte"), "txt", Format::Text),
        ("Markdown", "md", Format::Markdown),
        ("LaTeX", "tex", Format::Latex),
    ];
    line(
        what,
        el("div.row").children(formats.iter().map(|&(name, extension, format)| {
            offer(what, name, files::reasoning(app, format, extension).map(Msg::Save))
        })),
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
    let cut = || {
        el("span.muted").text(&page.lang.fill(
            "the first {0}",
            "les {0} premières",
            &[&page.lang.count(listed)],
        ))
    };
    line("Solutions", el("div.row").child(offer("Solutions", "CSV", csv)).maybe(is_cut.then(cut)));
    line(
        page.say("On paper", "Sur papier"),
        el("div.row")
            .child(button("button.chip", page.say("Print", "Imprimer"), Msg::Print))
            .maybe(page.refusal.is_none().then(|| worksheet::add_button(&page.text, page))),
    );
    table
}
