//! Under the puzzle box: how the text was read, and controls that edit it.

mod edit;
mod panel;
mod reading;
#[cfg(test)]
mod tests;

use self::edit::{Change, Drafts, Field};
use super::{
    edits::Run,
    effect::Reply,
    fault,
    node::{Node, button, el},
    page::{Component, News, Page, Tab},
};
use crate::{
    engine::{Event, Task, nearby},
    text::options as text,
};

const NEARBY: &str = "nearby";

#[derive(Default)]
pub struct Options {
    is_open: bool,
    shows_clauses: bool,
    /// What is in each text field, by [`Field`], valid or not.
    drafts: Drafts,
    /// Why the last change was not made.
    fault: String,
    /// The controls have just written the text. Any other change of it replaces the drafts.
    has_written: bool,
    /// Changes of rule that give a solution to a puzzle that has none.
    offers: Vec<nearby::Event>,
}

pub enum Msg {
    Toggle,
    ToggleClauses,
    /// Opens the controls, where a clause that is not read can be said again.
    AddRule,
    /// Closes them, and goes on without that clause.
    Restated,
    Change(Change),
    Type(Field, String),
    AddCondition,
    Nearby(Reply),
}

impl Component for Options {
    type Msg = Msg;

    fn update(&mut self, message: Msg, page: &mut Page) {
        if !matches!(message, Msg::Nearby(_)) {
            self.fault.clear();
        }
        match message {
            Msg::Toggle => self.is_open ^= true,
            Msg::ToggleClauses => self.shows_clauses ^= true,
            Msg::AddRule => {
                self.is_open = true;
                page.focus(
                    if page.doubts_a_question() { Field::Find } else { Field::Subject }.id(),
                );
            }
            // The puzzle has only the last start of that field which could be read.
            Msg::Restated if let Some((field, fault)) = self.unread_field(page) => {
                self.fault = fault;
                page.focus(field.id());
            }
            Msg::Restated => {
                if self.has_typed_condition() {
                    self.update(Msg::AddCondition, page);
                }
                // One that could not be added stays, beside the clause that it restates.
                if !self.has_typed_condition() {
                    self.is_open &= !page.go_on();
                }
            }
            Msg::Change(change) => {
                // The button that removes a condition goes with it.
                if matches!(
                    change,
                    Change::DropRelation(_) | Change::DropProperty(_) | Change::DropEither(_)
                ) {
                    page.focus(Field::Subject.id());
                }
                self.apply(change, None, page);
            }
            Msg::Type(field, text) => {
                self.drafts[field as usize] = text;
                if let Some(change) = field.change(&self.drafts) {
                    self.apply(change, Some(Run::Field(field as usize)), page);
                }
            }
            Msg::AddCondition => match edit::condition(&self.drafts) {
                Ok(change) => {
                    let before = page.text.clone();
                    self.apply(change, None, page);
                    if self.fault.is_empty() {
                        self.drafts[Field::Subject as usize].clear();
                        self.drafts[Field::Value as usize].clear();
                        if page.text == before {
                            self.fault = text::already_there(page.lang).into();
                        }
                    }
                }
                Err(empty) => page.focus(empty.id()),
            },
            Msg::Nearby(Reply::Event(Event::Nearby(offer))) => self.offers.push(offer),
            Msg::Nearby(_) => {}
        }
    }

    fn hear(&mut self, news: News, page: &mut Page) {
        match (news, &page.cryptarithm) {
            (News::Puzzle, _) => {
                self.offers.clear();
                page.cancel(NEARBY);
                let has_written = std::mem::take(&mut self.has_written);
                if let Some(puzzle) = page.problem.shown_cryptarithm().filter(|_| !has_written) {
                    (self.drafts, self.fault) = (edit::drafts(puzzle), String::new());
                }
            }
            (News::Solved, Some(_)) if page.status.count == "0" => {
                page.run(
                    NEARBY,
                    Task::Nearby(nearby::Task { text: page.text.clone() }),
                    Msg::Nearby,
                );
            }
            (News::Stop, _) => page.cancel(NEARBY),
            _ => {}
        }
    }

    fn view(&self, page: &Page) -> Node {
        let is_shown = page.tab == Tab::Cryptarithm;
        let toggle = button("button#options.quiet", text::options(page.lang), Msg::Toggle)
            .state("aria-expanded", self.is_open);
        el("div.options.no-print")
            .maybe(fault::choices(page).filter(|_| !fault::is_in_card(page)))
            .maybe(reading::understood(page))
            .maybe(reading::clauses(page, self.shows_clauses, Msg::ToggleClauses.into()))
            .maybe(reading::new_letters(page))
            .maybe(is_shown.then_some(toggle))
            .maybe((is_shown && self.is_open).then(|| panel::view(self, page)))
            .child(reading::offers(&self.offers, page))
    }
}

impl Options {
    fn has_typed_condition(&self) -> bool {
        [Field::Subject, Field::Value].iter().any(|&it| !self.drafts[it as usize].trim().is_empty())
    }

    /// The first field whose text gives no puzzle, and why.
    fn unread_field(&self, page: &Page) -> Option<(Field, String)> {
        let puzzle = page.problem.shown_cryptarithm()?;
        let mut typed = [Field::Find, Field::Extreme, Field::Rows]
            .into_iter()
            .filter(|&it| !self.drafts[it as usize].trim().is_empty());
        typed.find_map(|field| {
            let change = field.change(&self.drafts)?;
            Some((
                field,
                edit::changed((&page.problem, &page.text), puzzle, change, page.lang).err()?,
            ))
        })
    }

    /// Edits the text, or keeps the reason why the change gives no puzzle.
    fn apply(&mut self, change: Change, run: Option<Run>, page: &mut Page) {
        let Some(puzzle) = page.problem.shown_cryptarithm() else { return };
        match edit::changed((&page.problem, &page.text), puzzle, change, page.lang) {
            Ok(text) if text == page.text => {}
            Ok(text) => {
                self.has_written = true;
                page.edit(text, run);
            }
            Err(message) => self.fault = message,
        }
    }
}
