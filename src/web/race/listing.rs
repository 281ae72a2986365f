//! The Python program of a method, ready to copy.

use super::Msg;
use crate::{
    language::Lang,
    text::race as text,
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

const FILE_NAMES: [&str; 2] = ["permutations_retenue.py", "columns_retenue.py"];

#[derive(Default)]
pub struct Listing {
    /// One for each of the first two methods, or why there is none.
    pub programs: Option<Result<[String; 2], String>>,
    pub chosen: usize,
    /// Whether the last attempt reached the clipboard.
    pub copied: Option<bool>,
}

impl Listing {
    fn program(&self) -> Option<&String> {
        Some(&self.programs.as_ref()?.as_ref().ok()?[self.chosen])
    }

    pub fn copy(&self, page: &mut Page) {
        if let Some(program) = self.program() {
            page.copy(program.clone(), Msg::Copied);
        }
    }

    pub fn download(&self, page: &mut Page) {
        if let Some(program) = self.program() {
            page.download(FILE_NAMES[self.chosen], "text/x-python", program.clone());
        }
    }

    pub fn view(&self, lang: Lang) -> Option<Node> {
        if let Some(Err(why)) = &self.programs {
            return Some(el("p#program.muted").text(why));
        }
        let choices = [text::permutations, text::columns].into_iter().enumerate();
        let choices = choices.map(|(index, name)| {
            button("button.chip", name(lang), Msg::Choose(index))
                .state("aria-pressed", index == self.chosen)
        });
        let outcome = match self.copied {
            Some(true) => text::copied(lang),
            Some(false) => text::not_copied(lang),
            None => "",
        };
        let actions = el("div.row")
            .child(button("button#copy-program", text::copy(lang), Msg::Copy))
            .child(button("button.quiet", text::download(lang), Msg::Download))
            .child(el("p.muted").attr("role", "status").text(outcome));
        let lines = self.program()?.split_inclusive('\n').map(|line| {
            el("span").class_if("comment", line.trim_start().starts_with('#')).text(line)
        });
        let code = el("pre#program")
            .attr("tabindex", "0")
            .attr("translate", "no")
            .child(el("code").children(lines));
        let head = el("div.row").child(el("h3").text(text::in_python(lang))).children(choices);
        Some(el("div.race-program.stack").child(head).child(code).child(actions))
    }
}
