//! The addresses and the snippet that are shared.

use crate::{
    export::html::escaped,
    web::{
        address::{Address, PREVIEW, Theme},
        page::{Mode, Page, View},
    },
};

/// In pixels. A frame whose reader may change the puzzle has a box above its card.
const HEIGHT: u32 = 560;
const EDITABLE_HEIGHT: u32 = 620;

/// The choices made for an embed.
#[derive(Default)]
pub struct Frame {
    pub starts_with_reasoning: bool,
    pub theme: Theme,
    pub editable: bool,
}

/// What is on show, from its start: the worksheet, the lesson or the puzzle.
fn subject(page: &Page) -> Address {
    let bare = Address { lang: Some(page.lang), mode: Some(page.mode), ..Address::default() };
    match page.mode {
        Mode::Worksheet => Address { sheet: page.sheet.write(), ..bare },
        Mode::Learn => Address { lesson: page.lesson.map_or("", |it| it.id).into(), ..bare },
        Mode::Make => bare,
        Mode::Solve | Mode::Play => {
            Address { text: Some(page.readable_text().into()), mode: None, ..bare }
        }
    }
}

/// `here` is the page's own address, which keeps the step.
pub fn to_page(page: &Page, here: Address) -> String {
    match page.mode {
        Mode::Worksheet | Mode::Make => subject(page).link(&page.base),
        Mode::Solve | Mode::Play | Mode::Learn => {
            Address { theme: Theme::Auto, ..here }.link(&page.base)
        }
    }
}

/// Pupils get a puzzle to solve, and not its answer.
pub fn to_pupils(page: &Page) -> String {
    let mut address = Address { is_pupil: true, ..subject(page) };
    if page.mode == Mode::Worksheet {
        address.sheet = page.sheet.for_pupils().write();
    }
    address.link(&page.base)
}

impl Frame {
    fn address(&self, page: &Page) -> Address {
        let subject = subject(page);
        let mode = subject.mode.or(self.starts_with_reasoning.then_some(Mode::Solve));
        let editable = (self.editable && page.mode.has_puzzle()).then_some(true);
        Address { view: View::Embed, mode, theme: self.theme, editable, ..subject }
    }

    /// Firefox loads no frame whose address differs from its page's only after the `#`.
    pub fn preview(&self, page: &Page) -> String {
        let joint = if page.base.contains('?') { '&' } else { '?' };
        self.address(page).link(&format!("{}{joint}{PREVIEW}", page.base))
    }

    pub fn snippet(&self, page: &Page, title: &str) -> String {
        let (source, title) = (escaped(&self.address(page).link(&page.base)), escaped(title));
        let height = if self.editable { EDITABLE_HEIGHT } else { HEIGHT };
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
