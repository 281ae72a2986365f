//! The whole page as one state, with the one function that changes it.

use super::{
    address::{Address, Theme},
    cryptarithm::{self, CryptarithmTab},
    effect::Effect,
    gallery::{self, Gallery},
    learn::course::{self, Lesson},
    make::{self, Make},
    options::{self, Options},
    page::{Component, Mode, News, Page, Pane, Pointed, Tab, View},
    play::{self, Play},
    race::{self, Race},
    share::{self, Share},
    square::{self, SquareTab},
    status::{State, Status},
    steps::{self, Steps},
    worksheet::{self, Worksheet},
};
use crate::{cryptarithm::notation, language::Lang, square::notation::is_square};

/// Declares the components, so that each one gets its messages and all the news.
macro_rules! components {
    ($($module:ident: $state:ident),* $(,)?) => {
        #[derive(Default)]
        pub struct Components {
            $(pub $module: $state),*
        }

        pub enum Addressed {
            $($state($module::Msg)),*
        }

        $(impl From<$module::Msg> for Msg {
            #[inline(never)]
            fn from(message: $module::Msg) -> Self {
                Self::Component(Box::new(Addressed::$state(message)))
            }
        })*

        impl Components {
            fn update(&mut self, message: Addressed, page: &mut Page) {
                match message {
                    $(Addressed::$state(message) => self.$module.update(message, page)),*
                }
            }

            fn hear(&mut self, news: News, page: &mut Page) {
                $(self.$module.hear(news, page);)*
            }
        }
    };
}

components! {
    cryptarithm: CryptarithmTab,
    gallery: Gallery,
    share: Share,
    square: SquareTab,
    options: Options,
    race: Race,
    make: Make,
    play: Play,
    worksheet: Worksheet,
}

pub enum Msg {
    /// The page opened, or went back or forward, at this query.
    Arrive(String),
    Edit(String),
    /// The user pressed Enter: the text is no longer half typed.
    Enter,
    /// Goes to another puzzle, and to solving it.
    Open(String),
    /// The host of a frame sets the puzzle, which then starts unsolved.
    Set(String),
    Tab(Tab),
    Mode(Mode),
    View(View),
    Pane(Pane),
    Point(Option<Pointed>),
    /// Turns the beats of Present on or off.
    Beats,
    /// Opens a lesson, or the list of lessons.
    Learn(Option<&'static Lesson>),
    /// Plays an exercise of the lesson.
    Practise(String),
    /// Goes back from an exercise to the lesson's last page.
    ResumeLesson,
    /// Opens or closes the teachers' menu.
    Menu(bool),
    /// An embed's link to the full page was followed, which a sandbox may forbid.
    OfferLink,
    Lang(Lang),
    Theme(Theme),
    FullScreen,
    DownloadPage,
    Stop,
    Resume,
    Steps(steps::Msg),
    Component(Box<Addressed>),
}

impl From<steps::Msg> for Msg {
    fn from(message: steps::Msg) -> Self {
        Self::Steps(message)
    }
}

pub struct App {
    pub page: Page,
    pub components: Components,
    pub theme: Theme,
    /// The licences of what the page is made of.
    pub licences: String,
    pub is_menu_open: bool,
    pub offers_link: bool,
    /// The user's own puzzle, while a lesson's example takes its place.
    own_text: Option<String>,
    /// What each tab held when it was left.
    tab_texts: [String; 2],
    /// The step to be on once the text has been read again.
    resumed: Steps,
}

impl App {
    pub fn new(lang: Lang, seed: u64) -> Self {
        Self {
            page: Page::new(lang, seed),
            components: Components::default(),
            theme: Theme::default(),
            licences: String::new(),
            tab_texts: Default::default(),
            is_menu_open: false,
            offers_link: false,
            own_text: None,
            resumed: Steps::default(),
        }
    }

    pub fn update(&mut self, message: Msg) {
        let page = &mut self.page;
        match message {
            Msg::Arrive(query) => self.arrive(Address::read(&query)),
            Msg::Edit(text) => {
                page.lesson = None;
                page.edit(text);
            }
            Msg::Enter => (page.is_typing, page.is_settled) = (false, page.refusal.is_none()),
            Msg::Open(text) => {
                page.lesson = None;
                page.open(text);
                page.set_mode(Mode::Solve);
            }
            Msg::Set(text) => {
                if page.mode == Mode::Learn {
                    page.set_mode(Mode::Play);
                }
                page.lesson = None;
                page.open(text);
            }
            Msg::Tab(tab) => self.switch_to(tab),
            Msg::Mode(mode) => {
                if page.mode == Mode::Learn {
                    self.close_lesson();
                }
                self.page.set_mode(mode);
            }
            Msg::Pane(pane) => page.pane = pane,
            Msg::Point(pointed) => page.pointed = pointed,
            Msg::Beats => page.has_beats ^= true,
            Msg::Learn(Some(lesson)) => self.open_lesson(lesson, 0),
            Msg::Learn(None) => {
                self.close_lesson();
                self.page.set_mode(Mode::Learn);
            }
            Msg::Practise(text) => {
                page.open(text);
                page.set_mode(Mode::Play);
            }
            Msg::ResumeLesson => {
                if let Some(lesson) = page.lesson {
                    self.open_lesson(lesson, usize::MAX);
                }
            }
            Msg::Menu(is_open) => self.is_menu_open = is_open,
            Msg::OfferLink => self.offers_link = true,
            Msg::View(view) => self.change_view(view),
            Msg::Lang(lang) => {
                (page.lang, self.resumed) = (lang, page.steps.bookmark());
                if let (Mode::Learn, Some(lesson)) = (page.mode, page.lesson) {
                    page.text = (lesson.example)(lang).into();
                }
                page.announce(News::Puzzle);
            }
            Msg::Theme(theme) => self.theme = theme,
            Msg::FullScreen => page.effects.push(Effect::FullScreen(true)),
            Msg::DownloadPage => page.effects.push(Effect::DownloadPage),
            Msg::Stop => {
                page.status.state = State::Stopped;
                page.announce(News::Stop);
            }
            Msg::Resume => {
                (page.status.state, page.status.is_paused) = (State::Working, false);
                page.announce(News::Resume);
            }
            Msg::Steps(message) => steps::update(message, page),
            Msg::Component(message) => self.components.update(*message, page),
        }
        while !self.page.news.is_empty() {
            let news = self.page.news.remove(0);
            if news == News::Puzzle {
                self.read_text();
            }
            self.is_menu_open &= news != News::Mode;
            self.components.hear(news, &mut self.page);
        }
        self.is_menu_open &= !self.components.share.is_open();
    }

    fn arrive(&mut self, address: Address) {
        let page = &mut self.page;
        page.lang = address.lang.unwrap_or(page.lang);
        page.view = address.view;
        (page.pane, page.second_method) = (address.pane, address.second_method);
        (page.is_pupil, page.has_beats) = (address.is_pupil, address.beats == Some(true));
        page.editable = address.editable.unwrap_or(address.view == View::Full) && !page.is_pupil;
        // Going back through puzzles keeps the ones collected on the way.
        if !address.sheet.is_empty() || address.mode == Some(Mode::Worksheet) {
            page.sheet = address.sheet;
        }
        page.lesson = course::find(&address.lesson);
        page.mode = match address.mode {
            Some(Mode::Make) if page.is_pupil => Mode::Play,
            Some(mode) => mode,
            None if page.lesson.is_some() && address.text.is_none() => Mode::Learn,
            None => default_mode(page, address.step),
        };
        let example = page
            .lesson
            .filter(|_| page.mode == Mode::Learn)
            .map(|lesson| (lesson.example)(page.lang).into());
        let first = || gallery::first(Tab::Cryptarithm, page.lang).into();
        page.open(example.or(address.text).unwrap_or_else(first));
        page.is_new_entry = false;
        page.announce(News::Mode);
        (self.theme, self.resumed) = (address.theme, Steps::at(address.step));
    }

    /// Present starts unsolved, unless the steps were being followed. Leaving it keeps the step.
    fn change_view(&mut self, view: View) {
        let page = &mut self.page;
        (page.view, page.editable) = (view, view == View::Full && !page.is_pupil);
        if view == View::Present && !page.steps.is_one_by_one && page.mode != Mode::Learn {
            page.steps.rewind();
        }
        page.steps.is_one_by_one = view == View::Present || !page.steps.is_at_end();
        (page.is_new_entry, page.pane) = (true, Pane::Reasoning);
        page.effects.push(Effect::FullScreen(view == View::Present));
        page.announce(News::Mode);
        page.announce(News::Step);
        page.focus(if view == View::Present { "main" } else { "present" });
    }

    fn open_lesson(&mut self, lesson: &'static Lesson, step: usize) {
        let page = &mut self.page;
        if page.lesson.replace(lesson).is_none() {
            self.own_text = Some(page.text.clone());
        }
        (page.pane, page.second_method) = (Pane::Reasoning, false);
        page.open((lesson.example)(page.lang).into());
        page.set_mode(Mode::Learn);
        page.focus("main");
        self.resumed = Steps::at(step);
    }

    fn close_lesson(&mut self) {
        if self.page.lesson.take().is_some() {
            let text = self.own_text.take().unwrap_or_else(|| self.page.text.clone());
            self.page.open(text);
        }
    }

    /// A player stays a player, so that no solution shows unasked.
    fn switch_to(&mut self, tab: Tab) {
        if self.page.mode == Mode::Learn {
            self.close_lesson();
        }
        let page = &mut self.page;
        let left = tab_of(page);
        if tab != left {
            self.tab_texts[left as usize] = std::mem::take(&mut page.text);
            let kept = &self.tab_texts[tab as usize];
            page.lesson = None;
            page.open(if kept.is_empty() { gallery::first(tab, page.lang) } else { kept }.into());
        }
        let stays = matches!(page.mode, Mode::Play | Mode::Learn);
        page.set_mode(if stays { page.mode } else { Mode::Solve });
    }

    fn read_text(&mut self) {
        let page = &mut self.page;
        page.status = Status { count: "0".into(), ..Status::default() };
        page.steps = std::mem::take(&mut self.resumed);
        (page.refusal, page.has_crashed, page.pointed) = (None, false, None);
        page.tab = tab_of(page);
        // The box never moves from under the caret.
        if !page.is_typing {
            page.is_box_below = page.tab == Tab::Square && page.view == View::Full;
        }
        page.cryptarithm = (page.tab == Tab::Cryptarithm)
            .then(|| notation::read(page.readable_text()).ok())
            .flatten();
    }

    pub fn address(&self) -> Address {
        let page = &self.page;
        let step = page.steps.position;
        let is_in_lesson = page.mode == Mode::Learn && page.lesson.is_some();
        let is_editable_by_default = page.view == View::Full && !page.is_pupil;
        Address {
            text: (!is_in_lesson).then(|| page.readable_text().into()),
            lang: Some(page.lang),
            view: page.view,
            mode: (page.mode != default_mode(page, step)).then_some(page.mode),
            step,
            theme: self.theme,
            editable: (page.editable != is_editable_by_default).then_some(page.editable),
            is_pupil: page.is_pupil,
            sheet: page.sheet.clone(),
            pane: page.pane,
            second_method: page.second_method,
            lesson: page.lesson.map_or("", |lesson| lesson.id).into(),
            beats: page.has_beats.then_some(true),
        }
    }
}

fn tab_of(page: &Page) -> Tab {
    if is_square(page.readable_text()) { Tab::Square } else { Tab::Cryptarithm }
}

/// An embed or a pupil's link invites its reader to try first, unless it points at a step.
fn default_mode(page: &Page, step: usize) -> Mode {
    if (page.view == View::Embed || page.is_pupil) && step == 0 { Mode::Play } else { Mode::Solve }
}
