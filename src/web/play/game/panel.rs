//! The buttons of a game, and what it has to say.

use super::{Action, Control, Game, Said, Tone, languages};
use crate::{
    language::Lang,
    text::play as text,
    web::{
        app::Msg,
        card::Card,
        coach,
        node::{Input, Node, button, el, nothing},
        outline,
        page::{Mode, Page, View},
        series_bar,
    },
};

impl Game {
    /// A card that lacks only its board. `#said` shows `help` until there is something to say,
    /// and `tools` come under it. `has_box` if the puzzle asks for a value.
    pub fn card(&self, help: &str, has_box: bool, tools: Vec<Node>, page: &Page) -> Card {
        let (lang, wrap) = (page.lang, self.wrap);
        let control = |selector, label, control, is_on: bool| {
            button(selector, label, wrap(control)).state("aria-disabled", !is_on)
        };
        let supposed = Vec::from_iter(
            self.cases().filter(|_| !self.is_solved()).map(|it| languages::in_one(it.1, lang)),
        );
        let hint =
            control("button#hint", self.hint_label(lang), Control::Hint, self.can_hint(page));
        let check = control("button#check", text::check(lang), Control::Check, true);
        // Among the buttons, the way on is always in sight.
        let (first, second) = match self.is_solved().then(|| series_bar::way_on(page)).flatten() {
            Some(way_on) => (way_on, None),
            None if page.has_hints => (hint.class_if("primary", !self.is_solved()), Some(check)),
            None => (check.class_if("primary", !self.is_solved()), None),
        };
        let controls = el("div.row.play-controls").child(first).maybe(second).children([
            control("button#undo.quiet", text::undo(lang), Control::Undo, !self.past.is_empty()),
            match supposed.is_empty() {
                true => control(
                    "button#restart.quiet",
                    text::start_again(lang),
                    Control::Restart,
                    !self.writing.is_empty(),
                ),
                false => control(
                    "button#take-back.quiet",
                    text::take_back(lang),
                    Control::TakeBack,
                    true,
                ),
            },
        ]);
        let panel = el("div.play-panel.no-print")
            .maybe(self.question_view(has_box, page))
            .child(el("div#said").attr("role", "status").child(self.saying(help, lang)))
            .maybe(self.is_solved().then(|| coach::what_next(page)).flatten())
            .maybe((!supposed.is_empty()).then(|| {
                let cases = supposed.iter().map(|it| el("span.assumption").markup(it));
                el("p#pencil.row")
                    .child(el("span.muted").text(text::in_pencil(lang)))
                    .children(cases)
            }))
            .children(tools)
            .maybe(marking(page))
            .maybe(self.way_to_the_reasoning(page));
        let undoes = move |input: &Input| is_undo(input).then(|| wrap(Control::Undo));
        Card { text: panel, controls: controls.on("keydown", undoes), ..Card::default() }
    }

    fn way_to_the_reasoning(&self, page: &Page) -> Option<Node> {
        let lang = page.lang;
        if let Some(day) = page.held_until() {
            return Some(el("p#held-back.muted").text(&text::held_back(lang, &day.in_words(lang))));
        }
        let is_offered =
            page.reveal.is_some() || !page.is_pupil && (!page.is_for_a_child() || self.is_solved());
        is_offered.then(|| {
            button("button#reasoning.quiet", text::show_the_reasoning(lang), Msg::Mode(Mode::Solve))
        })
    }

    /// What hints have found that the board has no place for.
    pub fn found_so_far(&self, facts: Vec<Node>, lang: Lang) -> Option<Node> {
        let label = el("span.muted").text(text::found_so_far(lang));
        (!facts.is_empty() && !self.is_solved())
            .then(|| el("p#found.row").child(label).children(facts))
    }

    fn hint_label(&self, lang: Lang) -> &'static str {
        let Said::Hint(hint, shown) = &self.said else { return text::hint(lang) };
        match (self.shows_a_whole_hint(), hint.action) {
            (true, _) if hint.entries.is_empty() => text::hint(lang),
            (true, Action::Write) => text::write_it_in(lang),
            (true, Action::RubOut) => text::rub_it_out(lang),
            (true, Action::Pencil) => text::pencil_it_in(lang),
            (true, Action::TakeBack) => text::take_it_back(lang),
            (false, Action::RubOut) => text::tell_me_more(lang),
            (false, _) if hint.degree_after(*shown) == 2 => text::which_idea(lang),
            (false, _) => text::show_the_step(lang),
        }
    }

    fn saying(&self, help: &str, lang: Lang) -> Node {
        match &self.said {
            // Between two hints, the room goes to what they have found.
            Said::Nothing if self.is_helped && !self.writing.is_empty() => nothing(),
            Said::Nothing => el("p.muted").markup(help),
            Said::Thinking => el("p.muted.late").text(text::looking_for_a_hint(lang)),
            Said::Remark(tone, markup) => {
                el("p.note").class_if("wrong", *tone == Tone::Wrong).markup(markup)
            }
            Said::Solved(markup) => el("p.note.right").markup(markup),
            Said::Hint(hint, shown) => {
                let degrees = hint.degrees[..*shown].iter().filter(|degree| !degree.is_empty());
                el("div.note.play-hint")
                    .class_if("wrong", hint.action == Action::RubOut)
                    .class_if(
                        "whole",
                        *shown == hint.degrees.len() && hint.action != Action::RubOut,
                    )
                    .children(degrees.map(|degree| outline::view(degree)))
            }
        }
    }
}

/// A teacher's tool.
fn marking(page: &Page) -> Option<Node> {
    (page.view == View::Full && !page.is_pupil && !page.is_for_a_child()).then(|| {
        button("button#marking.quiet", text::mark_answers(page.lang), Msg::Mode(Mode::Mark))
    })
}

pub fn is_undo(input: &Input) -> bool {
    input.command && input.key == "z"
}
