//! The addresses and the snippet that are shared.

use crate::export::html::escaped;
use crate::web::{
    address::{Address, Theme},
    app::App,
    page::{Mode, Page, View},
    shell,
};

/// The choices made for an embed.
#[derive(Default)]
pub struct Frame {
    pub starts_with_reasoning: bool,
    pub theme: Theme,
    pub editable: bool,
}

fn link(page: &Page, address: &Address) -> String {
    [&page.base[..], &address.fragment()].concat()
}

pub fn to_page(app: &App) -> String {
    let mut address = Address { theme: Theme::Auto, ..app.address() };
    if app.page.mode != Mode::Worksheet {
        address.sheet.clear();
    }
    link(&app.page, &address)
}

fn bare(page: &Page) -> Address {
    Address { text: Some(page.text.clone()), lang: Some(page.lang), ..Address::default() }
}

/// Pupils get the puzzle to solve, and not its answer.
pub fn to_pupils(page: &Page) -> String {
    link(page, &Address { mode: Some(Mode::Play), ..bare(page) })
}

impl Frame {
    pub fn source(&self, page: &Page) -> String {
        let mode = self.starts_with_reasoning.then_some(Mode::Solve);
        let editable = self.editable.then_some(true);
        link(page, &Address { view: View::Embed, mode, theme: self.theme, editable, ..bare(page) })
    }

    pub fn snippet(&self, page: &Page) -> String {
        let (source, title) = (escaped(&self.source(page)), escaped(&shell::title(page)));
        format!(
            r#"<iframe src="{source}" title="{title}" width="100%" height="560" style="border:0" allow="clipboard-write; fullscreen" loading="lazy"></iframe>"#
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
        let snippet = Frame { editable: true, ..Frame::default() }.snippet(&page);
        let expected = "<iframe src=\"https://example.org/#p=A%3CB%20%26%26%20%22C%22%3ED&amp;lang=fr&amp;view=embed&amp;edit=1\" \
            title=\"A&lt;B &amp;&amp; &quot;C&quot;&gt;D · Retenue\" ";
        assert!(snippet.starts_with(expected), "{snippet}");
    }
}
