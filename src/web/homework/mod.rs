//! A pupil's page of a series: what is done, what is next, and the code to hand in.

#[cfg(test)]
pub mod tests;

use super::{
    app,
    code::{self, Code, Work as Done},
    fields::under,
    node::{Node, button, el},
    page::{Component, Mode, News, Page, Work},
    play::game::Record,
    series_bar,
};
use crate::{
    engine::marking::played,
    reader,
    text::{series as text, share},
};

const NAME_KEY: &str = "retenue.pupil";
const LONGEST_NAME: &str = "60";

#[derive(Default)]
pub struct Homework {
    name: String,
    is_listening: bool,
    /// The code that was last asked for, and whether it reached the clipboard.
    copied: (String, Option<bool>),
    /// The pupil is being asked whether to wipe the work.
    is_wiping: bool,
}

pub enum Msg {
    Name(String),
    RecallName(String),
    /// A game as it is stored, under its key.
    RecallGame(String, String),
    Copy(String),
    Copied(bool),
    AskToWipe(bool),
    Wipe,
}

impl Component for Homework {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        match message {
            Msg::Name(name) => {
                page.store(Work::Game, NAME_KEY, name.clone());
                self.name = name;
            }
            Msg::RecallName(name) => self.name = name,
            Msg::RecallGame(key, stored) => _ = page.games.insert(key, stored),
            Msg::Copy(code) => {
                self.copied = (code.clone(), None);
                page.copy(code, Msg::Copied);
            }
            Msg::Copied(is_copied) => self.copied.1 = Some(is_copied),
            Msg::AskToWipe(is_wiping) => self.is_wiping = is_wiping,
            Msg::Wipe => {
                texts(page).iter().for_each(|text| Record::wipe(text, page));
                self.is_wiping = false;
                self.update(Msg::Name(String::new()), page);
                page.focus("pupil-name");
            }
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        if news == News::Mode && page.is_pupil && page.mode == Mode::Worksheet {
            self.is_wiping = false;
            if !std::mem::replace(&mut self.is_listening, true) {
                page.recall(NAME_KEY, Msg::RecallName);
            }
            texts(page).iter().for_each(|text| Record::recall(text, page, Msg::RecallGame));
        }
    }

    fn view(&self, page: &Page) -> Node {
        let (lang, texts) = (page.lang, texts(page));
        let records = Vec::from_iter(texts.iter().map(|text| Record::of(text, page)));
        let has_begun = records.iter().any(Record::has_begun);
        let name = el("input#pupil-name")
            .attr("maxlength", LONGEST_NAME)
            .attr("autocomplete", "name")
            .value(&self.name)
            .on_input(Msg::Name);
        let item = |(index, record): (usize, &Record)| {
            let (sign, state) = match () {
                () if record.is_solved => ("✓", text::solved(lang)),
                () if record.has_begun() => ("…", text::begun(lang)),
                () => ("", text::to_do(lang)),
            };
            let label = format!("{} {sign}", index + 1);
            let open = button("button", label.trim(), app::Msg::OpenItem(index, 0));
            el("li").child(open.class_if("right", record.is_solved).label(&text::puzzle_is(
                lang,
                index + 1,
                state,
            )))
        };
        let next = records.iter().position(|it| !it.is_solved).map(|index| {
            let label = if has_begun { text::go_on(lang) } else { text::start(lang) };
            button("button#start.primary", label, app::Msg::OpenItem(index, 0))
        });
        let solved = records.iter().filter(|it| it.is_solved).count();
        let count = el("span.muted").text(&text::solved_of(lang, solved as u64, records.len()));
        el("section#homework.card.stack.no-print")
            .attr("tabindex", "-1")
            .child(
                el("div")
                    .child(el("h2").text(&series_bar::heading(Some(0), page)))
                    .child(el("p.muted").text(&page.series.byline)),
            )
            .child(under(text::your_name(lang), name))
            .child(el("ol.row.homework-list").children(records.iter().enumerate().map(item)))
            .child(el("div.row").maybe(next).child(count))
            .maybe(has_begun.then(|| self.hand_in(&texts, &records, page)))
            .maybe(has_begun.then(|| self.wiping(page)))
    }
}

fn texts(page: &Page) -> Vec<String> {
    page.series.texts().map(String::from).collect()
}

impl Homework {
    fn hand_in(&self, texts: &[String], records: &[Record], page: &Page) -> Node {
        let lang = page.lang;
        let section = el("div.stack.hand-in").child(el("h3").text(text::hand_in(lang)));
        if self.name.trim().is_empty() {
            return section.child(el("p.note").text(text::name_first(lang)));
        }
        let done = |(text, record): (&String, &Record)| {
            let puzzle = reader::read(text, lang).puzzle;
            let entries = puzzle.map(|it| played(&it, |name| record.entry(name), record.reply()));
            let hints = record.hints.try_into().unwrap_or(u8::MAX);
            Done { tag: code::tag(text), hints, entries: entries.unwrap_or_default() }
        };
        let work = texts.iter().zip(records).map(done).collect();
        let code = Code { name: self.name.trim().into(), work }.write();
        let outcome = match self.copied.1.filter(|_| self.copied.0 == code) {
            Some(true) => share::copied(lang),
            Some(false) => share::not_copied(lang),
            None => "",
        };
        let copy = button("button#copy-code", text::copy_the_code(lang), Msg::Copy(code.clone()));
        let is_over = records.iter().all(|it| it.is_solved);
        section
            .child(el("p").text(text::send_this_code(lang)))
            .child(el("p#code").attr("translate", "no").text(&code))
            .child(
                el("div.row")
                    .child(copy.class_if("primary", is_over))
                    .child(el("p.muted").attr("role", "status").text(outcome)),
            )
    }

    fn wiping(&self, page: &Page) -> Node {
        let lang = page.lang;
        match self.is_wiping {
            false => el("div").child(button(
                "button#other-pupil.quiet",
                text::another_pupil(lang),
                Msg::AskToWipe(true),
            )),
            true => el("div.note.wrong.row")
                .child(el("p").attr("role", "alert").text(text::wipes_the_work(lang)))
                .child(button("button#wipe.chip", text::wipe(lang), Msg::Wipe))
                .child(button("button.chip", text::keep_my_work(lang), Msg::AskToWipe(false))),
        }
    }
}
