//! Moves between puzzles, views and lessons, and the address of each.

use super::{App, Msg};
use crate::language::Lang;
use crate::web::{
    address::{Address, Notes, Parked},
    course::{self, Lesson},
    effect::Effect,
    gallery,
    page::{Mode, News, Page, Pane, Source, Tab, View},
    steps::Steps,
};

pub(super) const LANGUAGE_KEY: &str = "retenue.language";

impl App {
    pub(super) fn arrive(&mut self, address: Address) {
        let page = &mut self.page;
        page.lang = address.lang.unwrap_or(page.lang);
        page.view = address.view;
        self.is_lang_guessed = address.lang.is_none() && address.view == View::Full;
        if self.is_lang_guessed {
            page.recall(LANGUAGE_KEY, Msg::RecallLang);
        }
        (page.pane, page.second_method) = (address.pane, address.second_method);
        (page.has_hints, page.reveal) = (address.hints != Some(false), address.reveal);
        // The teacher's tools would give a solution that is held back.
        page.is_pupil = address.is_pupil || page.held_until().is_some() && page.view != View::Embed;
        (page.has_beats, page.version) = (address.beats == Some(true), address.version);
        page.editable = address.editable.unwrap_or(address.view == View::Full) && !page.is_pupil;
        self.components.worksheet.arrive(&address, page);
        page.lesson = course::find(&address.lesson);
        // A wall or a blog has no use for the printed pages.
        let starts_at_once =
            page.view == View::Present || page.view == View::Embed && !page.is_pupil;
        let item = address.item.checked_sub(1).or(starts_at_once.then_some(0));
        let text_of = |index| page.series.text(index, page.version).to_owned();
        let item =
            item.filter(|&it| address.mode == Some(Mode::Worksheet) && !text_of(it).is_empty());
        let text = item.map(text_of).or(address.text);
        page.item = item;
        page.mode =
            page.allowed(match if item.is_some() { address.item_mode } else { address.mode } {
                Some(mode) => mode,
                None if page.lesson.is_some() && text.is_none() => Mode::Learn,
                None => default_mode(page, address.step),
            });
        let example = page
            .lesson
            .filter(|_| page.mode == Mode::Learn)
            .map(|lesson| (lesson.example)(page.lang).into());
        let first = || gallery::first(Tab::Cryptarithm, page.lang).into();
        let is_bare = example.is_none() && text.is_none() && !page.is_pupil;
        page.start_afresh(example.or(text).unwrap_or_else(first));
        (page.is_new_entry, page.unwritten) = (false, address.notes.unwritten);
        page.source = if is_bare { Source::Example } else { address.notes.source };
        // After a reload only: what this page has parked is newer than what an entry has noted.
        if self.parked == Parked::default() {
            self.parked = address.notes.parked;
        }
        page.announce(News::Mode);
        self.theme = address.theme;
        let (was_asking, was_in_row) = (address.is_asking, address.is_in_row);
        self.resumed = Steps { was_asking, was_in_row, ..Steps::at(address.step) };
    }

    pub(super) fn change_lang(&mut self, lang: Lang) {
        let page = &mut self.page;
        (page.lang, self.resumed, self.is_lang_guessed) = (lang, page.steps.bookmark(), false);
        if let (Mode::Learn, Some(lesson)) = (page.mode, page.lesson) {
            page.text = (lesson.example)(lang).into();
        }
        page.announce(News::Puzzle);
    }

    pub(super) fn recall_lang(&mut self, tag: &str) {
        let Some(lang) = Lang::from_tag(tag).filter(|_| self.is_lang_guessed) else { return };
        if self.page.source == Source::Example {
            self.page.text = gallery::first(self.page.tab, lang).into();
        }
        self.change_lang(lang);
    }

    /// Present starts unsolved, unless the steps were being followed. Leaving it keeps the step.
    pub(super) fn change_view(&mut self, view: View) {
        let page = &mut self.page;
        (page.view, page.editable) = (view, view == View::Full && !page.is_pupil);
        if page.source == Source::Example && page.mode == Mode::Play {
            page.source = Source::Brought;
        }
        if view == View::Present && !page.steps.is_one_by_one && page.mode != Mode::Learn {
            page.steps.rewind();
        }
        page.steps.is_one_by_one = view == View::Present || !page.steps.is_at_end();
        (page.is_new_entry, page.pane) = (true, Pane::Reasoning);
        page.effects.push(Effect::FullScreen(view == View::Present));
        page.announce(News::Mode);
        page.announce(News::Step);
        page.focus(if view == View::Present { "main" } else { "present" });
        if view == View::Full && page.item.is_some() {
            self.back_to_series();
        }
    }

    pub(super) fn open_lesson(&mut self, lesson: &'static Lesson, step: usize) {
        let address = self.address().fragment();
        let page = &mut self.page;
        if page.mode == Mode::Solve {
            self.parked.way_back = Some(address);
        }
        if page.lesson.replace(lesson).is_none() {
            self.parked.before_lesson = (page.source == Source::Brought).then(|| page.text.clone());
        }
        (page.pane, page.second_method) = (Pane::Reasoning, false);
        page.start_afresh((lesson.example)(page.lang).into());
        page.set_mode(Mode::Learn);
        page.focus("main");
        self.resumed = Steps::at(step);
    }

    pub(super) fn close_lesson(&mut self) {
        self.parked.way_back = None;
        if let Some(lesson) = self.page.lesson.take() {
            let kept = self.parked.before_lesson.take().unwrap_or_default();
            self.take_up(kept, lesson.tab);
        }
    }

    /// Puts a parked text back on show, or else what the tab opens with.
    fn take_up(&mut self, text: String, tab: Tab) {
        let (page, is_kept) = (&mut self.page, !text.is_empty());
        page.start_afresh(if is_kept { text } else { gallery::first(tab, page.lang).into() });
        page.source = if is_kept { Source::Brought } else { Source::Example };
    }

    pub fn has_a_way_back(&self) -> bool {
        self.parked.way_back.is_some()
    }

    pub(super) fn go_back_to_step(&mut self) {
        let Some(fragment) = self.parked.way_back.take() else { return };
        let Address { lang, view, theme, editable, .. } = self.address();
        self.parked.before_lesson = None;
        self.arrive(Address { lang, view, theme, editable, ..Address::read(&fragment) });
        self.page.is_new_entry = true;
        self.page.focus("main");
    }

    /// A player stays a player, so that no solution shows unasked.
    pub(super) fn switch_to(&mut self, tab: Tab) {
        if self.page.mode == Mode::Learn {
            self.close_lesson();
        }
        let page = &mut self.page;
        // Closing a lesson has changed the text, which has yet to be read.
        let is_square = crate::reader::read(page.readable_text(), page.lang).is_square();
        let left = if is_square { Tab::Square } else { Tab::Cryptarithm };
        if tab != left {
            let is_kept = page.source == Source::Brought && page.lesson.is_none();
            self.parked.tabs[left as usize] =
                if is_kept { page.version() } else { Default::default() };
            let (kept, unwritten) = self.parked.tabs[tab as usize].clone();
            self.page.lesson = None;
            self.take_up(kept, tab);
            self.page.unwritten = unwritten;
        }
        let page = &mut self.page;
        let stays = matches!(page.mode, Mode::Play | Mode::Learn);
        page.set_mode(if stays { page.mode } else { Mode::Solve });
    }

    pub fn address(&self) -> Address {
        let page = &self.page;
        let step = page.steps.position;
        let is_in_lesson = page.mode == Mode::Learn && page.lesson.is_some();
        let is_editable_by_default = page.view == View::Full && !page.is_pupil;
        let worksheet = &self.components.worksheet;
        let (has_series, is_item) = (page.shows_a_series(), page.item.is_some());
        let mode = (page.mode != default_mode(page, step)).then_some(page.mode);
        Address {
            text: (!is_in_lesson && !is_item).then(|| page.readable_text().into()),
            lang: Some(page.lang),
            view: page.view,
            mode: if is_item { Some(Mode::Worksheet) } else { mode },
            step,
            theme: self.theme,
            editable: (page.editable != is_editable_by_default).then_some(page.editable),
            is_pupil: page.is_pupil,
            sheet: if has_series { page.series.write() } else { String::new() },
            item: page.item.map_or(0, |index| index + 1),
            version: if is_item { page.version } else { 0 },
            item_mode: mode.filter(|_| is_item),
            hints: (!page.has_hints).then_some(false),
            reveal: page.reveal,
            pane: page.pane,
            second_method: page.second_method,
            lesson: page.lesson.map_or("", |lesson| lesson.id).into(),
            beats: page.has_beats.then_some(true),
            is_asking: page.steps.is_asking(),
            is_in_row: page.steps.is_in_row(),
            notes: Notes {
                own_series: worksheet.own_slot().filter(|_| has_series),
                unstored: worksheet.unstored(),
                unwritten: page.unwritten.clone(),
                parked: self.parked.clone(),
                source: page.source,
            },
        }
    }
}

/// An embed or a pupil's link invites its reader to try first, unless it points at a step.
fn default_mode(page: &Page, step: usize) -> Mode {
    if (page.view == View::Embed || page.is_pupil) && step == 0 { Mode::Play } else { Mode::Solve }
}
