//! Says at once that the device did not store some work, and how else to keep it.

use super::{
    address::{Address, Unstored},
    app::Msg,
    node::{Node, button, el},
    page::{Mode, Page, View, Work},
};
use crate::text::{share, shell as text};

/// The work whose last write failed.
#[derive(Default)]
pub struct Unsaved {
    failed: Vec<Work>,
    dismissed: Vec<Work>,
    /// Whether the series' link has reached the clipboard, once that was tried.
    pub is_copied: Option<bool>,
}

impl Unsaved {
    pub fn note(&mut self, work: Work, is_stored: bool) {
        self.failed.retain(|&failed| failed != work);
        self.failed.extend((!is_stored).then_some(work));
        // A series' link changes with it, so the one that was kept is out of date.
        let is_a_series = matches!(work, Work::Series(_));
        if is_stored || is_a_series {
            self.dismissed.retain(|&dismissed| dismissed != work);
        }
        self.is_copied = self.is_copied.filter(|_| !is_a_series);
    }

    pub fn dismiss(&mut self, work: Work) {
        self.dismissed.push(work);
    }

    pub fn view(&self, series: Option<Unstored>, page: &Page) -> Option<Node> {
        let lang = page.lang;
        let notice = |work: Work, said: &str, link: Option<Node>| {
            el("div.note.wrong")
                .child(el("p").attr("role", "alert").text(said))
                .child(button("button.quiet", share::close(lang), Msg::Dismiss(work)))
                .maybe(link)
        };
        // A blog's frame seldom has storage, and its reader expects none.
        let is_said = |work: Work| !self.dismissed.contains(&work) && page.view != View::Embed;
        let of_sheet = series.filter(|it| is_said(Work::Series(it.slot))).map(|it| {
            notice(
                Work::Series(it.slot),
                text::sheet_not_saved(lang),
                Some(self.link(it.sheet, page)),
            )
        });
        // These two are said only beside the work itself.
        let beside = [
            (Work::Words, Mode::Make, text::words_not_saved(lang)),
            (Work::Game, Mode::Play, text::game_not_saved(lang)),
        ];
        let other = (beside.into_iter())
            .find(|&(work, mode, _)| {
                mode == page.mode && self.failed.contains(&work) && is_said(work)
            })
            .map(|(work, _, said)| notice(work, said, None));
        (of_sheet.is_some() || other.is_some())
            .then(|| el("div#unsaved.no-print").maybe(of_sheet).maybe(other))
    }

    fn link(&self, sheet: String, page: &Page) -> Node {
        let (lang, mode) = (page.lang, Some(Mode::Worksheet));
        let link = Address { lang: Some(lang), mode, sheet, ..Address::default() }.link(&page.base);
        let field = el("input#unsaved-link.maths").label(share::link(lang)).flag("readonly", true);
        let outcome = self.is_copied.map_or("", |is_copied| match is_copied {
            true => share::copied(lang),
            false => share::not_copied(lang),
        });
        el("div.row")
            .child(field.value(&link))
            .child(button("button#copy-unsaved.primary", share::copy(lang), Msg::CopyUnsaved(link)))
            .child(el("p.muted").attr("role", "status").text(outcome))
    }
}
