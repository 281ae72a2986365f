//! Marking written answers. They are shown on the board, but are never part of the game.

use super::{
    Control, Entries, Game, Need, Said,
    answers::{self, Worth},
};
use crate::{
    language::Lang,
    text::play as text,
    web::{
        node::{Node, button, el},
        page::{Page, View},
    },
};

/// Marking runs on the page's thread, and must not freeze it.
const MOST_LINES: usize = 1000;

#[derive(Default)]
pub struct Marking {
    is_open: bool,
    typed: String,
    is_too_long: bool,
    pub(super) rows: Vec<Row>,
}

pub(super) struct Row {
    name: String,
    answer: String,
    pub mark: Mark,
}

pub struct Mark {
    pub worth: Worth,
    /// Markup.
    pub comment: String,
    /// What the answer puts on the board.
    pub entries: Entries,
}

pub enum Msg {
    Toggle,
    Type(String),
    Mark,
    Show(usize),
    Leave,
}

impl Marking {
    /// The answers stay in their box, which is closed: the page may be about to be projected.
    pub fn put_away(&mut self) {
        (self.is_open, self.rows) = (false, Vec::new());
    }
}

impl Row {
    pub fn verdict(&self, lang: Lang) -> Node {
        let whose = (!self.name.is_empty()).then(|| text::answer_of(lang, &self.name));
        el("div.note")
            .class(self.class())
            .maybe(whose.map(|whose| el("p.muted").text(&whose)))
            .child(el("p").markup(&self.mark.comment))
    }

    fn class(&self) -> &'static str {
        match self.mark.worth {
            Worth::Right => "right",
            Worth::Wrong | Worth::Unreadable => "wrong",
            Worth::Unfinished => "unfinished",
        }
    }
}

impl Game {
    pub(super) fn update_marking(&mut self, message: Msg, page: &mut Page) -> Need {
        match message {
            Msg::Toggle if self.marking.is_open && self.shows_a_mark() => {
                (self.marking.is_open, self.said) = (false, Said::Nothing);
                return Need::Review;
            }
            Msg::Toggle => self.marking.is_open ^= true,
            Msg::Type(typed) => self.marking.typed = typed,
            Msg::Mark => return Need::Mark,
            Msg::Show(row) => {
                self.said = Said::Marked(row);
                return Need::Show;
            }
            Msg::Leave => {
                self.said = Said::Nothing;
                page.focus("hint");
                return Need::Review;
            }
        }
        Need::Nothing
    }

    /// Marks each answer in the box. A lone one goes on the board. The caller acts on the [`Need`].
    pub fn mark(&mut self, mark: impl Fn(&str) -> Mark, lang: Lang) -> Need {
        let marking = &mut self.marking;
        marking.is_too_long = marking.typed.lines().count() > MOST_LINES;
        let typed = if marking.is_too_long { "" } else { &marking.typed };
        let row = |answers::Written { name, text }| {
            let absent = || Mark {
                worth: Worth::Unfinished,
                comment: text::no_answer(lang).into(),
                entries: Vec::new(),
            };
            Row {
                mark: if text.trim().is_empty() { absent() } else { mark(&text) },
                name,
                answer: text,
            }
        };
        marking.rows =
            answers::split(typed, &|text| mark(text).worth).into_iter().map(row).collect();
        let is_lone = marking.rows.len() == 1;
        self.said = if is_lone { Said::Marked(0) } else { Said::Nothing };
        if is_lone { Need::Show } else { Need::Review }
    }

    pub(super) fn way_back(&self, lang: Lang) -> Node {
        button("button#unmark", text::back_to_the_game(lang), self.to_marking(Msg::Leave))
    }

    fn to_marking(&self, message: Msg) -> crate::web::app::Msg {
        (self.wrap)(Control::Marking(message))
    }

    /// The box for answers, which is a teacher's tool. `example` shows the form of one.
    pub fn marking_view(&self, example: &str, page: &Page) -> Option<Node> {
        if page.view == View::Embed || page.is_pupil || page.is_for_a_child() {
            return None;
        }
        let (lang, marking, wrap) = (page.lang, &self.marking, self.wrap);
        let toggle =
            button("button#marking.quiet", text::mark_answers(lang), self.to_marking(Msg::Toggle));
        let section =
            el("div#written.no-print").child(toggle.state("aria-expanded", marking.is_open));
        if !marking.is_open {
            return Some(section);
        }
        let field = el("textarea#answer.maths.long")
            .attr("rows", "3")
            .attr("spellcheck", "false")
            .attr("placeholder", example)
            .value(&marking.typed)
            .on_input(move |typed| wrap(Control::Marking(Msg::Type(typed))))
            .on("keydown", move |input| {
                (input.key == "Enter" && !input.shift).then(|| wrap(Control::Marking(Msg::Mark)))
            });
        let too_long = || el("p.note.wrong").text(&text::too_many_answers(lang, MOST_LINES));
        Some(
            section
                .child(el("label.muted").attr("for", "answer").text(text::answers_label(lang)))
                .child(el("div.row").child(field).child(button(
                    "button#judge",
                    text::mark(lang),
                    self.to_marking(Msg::Mark),
                )))
                .maybe(marking.is_too_long.then(too_long))
                .maybe((marking.rows.len() > 1).then(|| self.table(lang))),
        )
    }

    fn table(&self, lang: Lang) -> Node {
        let rows = &self.marking.rows;
        let right = rows.iter().filter(|row| row.mark.worth == Worth::Right).count();
        let line = |(rank, row): (usize, &Row)| {
            let name = if row.name.is_empty() { (rank + 1).to_string() } else { row.name.clone() };
            let is_shown = matches!(self.said, Said::Marked(shown) if shown == rank);
            let show = button("button.chip", &name, self.to_marking(Msg::Show(rank)));
            let sign = match row.mark.worth {
                Worth::Right => "✓ ",
                Worth::Wrong => "✗ ",
                Worth::Unfinished | Worth::Unreadable => "",
            };
            let verdict = el("p.verdict").class(row.class()).text(sign).markup(&row.mark.comment);
            el("tr")
                .child(el("th").attr("scope", "row").child(show.state("aria-pressed", is_shown)))
                .child(el("td").child(el("p.as-written").text(&row.answer)).child(verdict))
        };
        let head = [text::pupil(lang), text::answer(lang)]
            .map(|title| el("th").attr("scope", "col").text(title));
        el("table#marks")
            .child(el("caption").text(&text::right_answers(lang, right as u64, rows.len())))
            .child(el("thead.unseen").child(el("tr").children(head)))
            .child(el("tbody").children(rows.iter().enumerate().map(line)))
    }
}
