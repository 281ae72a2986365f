//! The addresses and the snippet that are shared.

use crate::{
    export::html::escaped,
    web::{
        address::{Address, PREVIEW, Theme},
        day::Day,
        page::{Mode, Page, View},
    },
};

/// In pixels. A frame whose reader may change the puzzle has a box above its card, and a
/// series has its bar.
const HEIGHT: u32 = 560;
const TALL_HEIGHT: u32 = 620;

/// The choices made for an embed. The last two are also for a pupil's link.
#[derive(Default)]
pub struct Frame {
    pub starts_with_reasoning: bool,
    pub theme: Theme,
    pub editable: bool,
    pub has_no_hints: bool,
    pub reveal: Option<Day>,
}

/// What is on show, from its start: the series, the lesson or the puzzle.
fn subject(page: &Page) -> Address {
    let bare = Address { lang: Some(page.lang), mode: Some(page.mode), ..Address::default() };
    match page.mode {
        _ if page.shows_a_series() => Address::of_series(&page.series, page.lang),
        Mode::Learn => Address { lesson: page.lesson.map_or("", |it| it.id).into(), ..bare },
        Mode::Make => bare,
        _ => Address { text: Some(page.readable_text().into()), mode: None, ..bare },
    }
}

/// `here` is the page's own address, which keeps the step.
pub fn to_page(page: &Page, here: Address) -> String {
    match page.mode {
        Mode::Solve | Mode::Play | Mode::Learn => {
            Address { theme: Theme::Auto, ..here }.link(&page.base)
        }
        _ => subject(page).link(&page.base),
    }
}

/// The version that is on show, or else the first.
pub fn version(page: &Page) -> usize {
    page.item.map_or(0, |_| page.version)
}

impl Frame {
    /// Others get one version to solve, and not its answers.
    fn for_others(&self, version: usize, page: &Page) -> Address {
        let hints = (self.has_no_hints || !page.has_hints).then_some(false);
        let mut address = Address { hints, reveal: self.reveal.or(page.reveal), ..subject(page) };
        if page.shows_a_series() {
            address.sheet = page.series.for_pupils(version).write();
        }
        address
    }

    pub fn to_pupils(&self, version: usize, page: &Page) -> String {
        // Those who scan a wall's code join the class where it is.
        let item = page.item.filter(|_| page.view == View::Present).map_or(0, |index| index + 1);
        Address { is_pupil: true, item, ..self.for_others(version, page) }.link(&page.base)
    }

    fn address(&self, page: &Page) -> Address {
        let subject = self.for_others(version(page), page);
        let mode = subject.mode.or(self.starts_with_reasoning.then_some(Mode::Solve));
        let editable = (self.editable && subject.text.is_some()).then_some(true);
        Address { view: View::Embed, mode, theme: self.theme, editable, ..subject }
    }

    /// Firefox loads no frame whose address differs from its page's only after the `#`.
    pub fn preview(&self, page: &Page) -> String {
        let joint = if page.base.contains('?') { '&' } else { '?' };
        self.address(page).link(&format!("{}{joint}{PREVIEW}", page.base))
    }

    pub fn snippet(&self, page: &Page, title: &str) -> String {
        let (source, title) = (escaped(&self.address(page).link(&page.base)), escaped(title));
        let height = if self.editable || page.shows_a_series() { TALL_HEIGHT } else { HEIGHT };
        format!(
            r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" style="border:0" allow="clipboard-write; fullscreen" loading="lazy"></iframe>"#
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Lang;

    #[test]
    fn the_puzzle_stays_text_in_the_snippet() {
        let mut page = Page::new(Lang::Fr, 0);
        (page.base, page.text) = ("https://example.org/".into(), "A<B && \"C\">D".into());
        let snippet = Frame { editable: true, ..Frame::default() }.snippet(&page, &page.text);
        let expected = "<iframe src=\"https://example.org/#p=A%3CB%20%26%26%20%22C%22%3ED&amp;lang=fr&amp;view=embed&amp;edit=1\" \
            title=\"A&lt;B &amp;&amp; &quot;C&quot;&gt;D\" ";
        assert!(snippet.starts_with(expected), "{snippet}");
    }
}
