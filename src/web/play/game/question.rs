//! The answer to a puzzle's question: a box to write it in, or a button for each option.

use super::{Control, Entries, Game, Tone, languages};
use crate::{
    language::Lang,
    markup::literal,
    text::play as text,
    web::{
        node::{Node, button, el},
        page::Page,
    },
};

/// The entry that holds what is typed in the box.
pub const TYPED: &str = "answer";
/// The entry that holds the sentence with which the question was settled.
pub const SETTLED: &str = "answered";

/// The entries that end the game by its question. `said` gives markup.
pub fn settling(answer: String, said: impl Fn(Lang) -> String) -> Entries {
    let said = languages::in_each(said);
    [(TYPED, answer), (SETTLED, said)].map(|(name, it)| (name.into(), it.replace('\n', " "))).into()
}

impl Game {
    pub fn typed_answer(&self) -> &str {
        self.writing.get(TYPED)
    }

    /// Whether the player's last word is in the box, and not on the board.
    pub(super) fn is_on_the_answer(&self, page: &Page) -> bool {
        let is_last = self.writing.entries().last().is_some_and(|it| it.0 == TYPED);
        !self.typed_answer().trim().is_empty()
            && page.right_option().is_none()
            && (self.is_answering || is_last)
            && !self.is_solved()
    }

    /// A key of the pad, with what it writes. The one that rubs out has nothing.
    pub fn press_in_answer(&mut self, key: Option<String>, page: &mut Page) {
        let mut typed = self.typed_answer().to_owned();
        match key {
            Some(key) => typed += &key,
            None => _ = typed.pop(),
        }
        self.type_in(TYPED, typed, page);
    }

    /// Ends the game if its question is settled, and says whether it is.
    pub fn finish_if_answered(&mut self, page: &mut Page) -> bool {
        let said = languages::in_one(self.writing.get(SETTLED), page.lang).to_owned();
        (!said.is_empty()).then(|| self.finish(said, page)).is_some()
    }

    pub fn accept(&mut self, said: impl Fn(Lang) -> String, page: &mut Page) {
        self.write(&settling(self.typed_answer().into(), said), page);
        self.finish_if_answered(page);
    }

    pub(super) fn choose(&mut self, rank: usize, page: &mut Page) {
        let answer = page.status.findings();
        let (lang, option) = (page.lang, page.problem.options().swap_remove(rank));
        let right = page.problem.right_options(&answer).unwrap_or_default();
        let is_right = right.iter().any(|it| it.written() == option);
        self.write(&[(TYPED.into(), option.replace('\n', " "))], page);
        if is_right {
            return self.accept(|lang| text::right_option(lang, &literal(&option)), page);
        }
        // Trying each in turn is no proof of skill.
        self.count_a_hint(page);
        self.say(Tone::Wrong, text::wrong_option(lang, &literal(&option)));
    }

    /// `has_box` if the puzzle asks for a value.
    pub(super) fn question_view(&self, has_box: bool, page: &Page) -> Option<Node> {
        let (lang, wrap) = (page.lang, self.wrap);
        (!self.is_solved()).then_some(())?;
        if page.right_option().is_some() {
            let option =
                |(rank, it): (usize, String)| button("button", &it, wrap(Control::Choose(rank)));
            let options = page.problem.options().into_iter().enumerate().map(option);
            return Some(
                el("div#choices.row")
                    .attr("role", "group")
                    .label(text::your_answer(lang))
                    .children(options),
            );
        }
        let field = el("input#reply")
            .label(text::your_answer(lang))
            .attr("placeholder", text::your_answer(lang))
            .attr("autocomplete", "off")
            .attr("autocapitalize", "off")
            .class_if("selected", self.is_answering)
            .send("focusin", wrap(Control::EnterAnswer))
            .value(self.typed_answer())
            .on_input(move |typed| wrap(Control::TypeAnswer(typed)))
            .on("keydown", move |input| (input.key == "Enter").then(|| wrap(Control::Answer)));
        let send = button("button#give-answer", text::give_answer(lang), wrap(Control::Answer));
        has_box.then(|| el("div.row.play-question").child(field).child(send))
    }
}
