//! The whole page as one state, with the one function that changes it.

use super::{
    address::{Address, Theme},
    cryptarithm::{self, CryptarithmTab},
    effect::Effect,
    gallery::{self, Gallery},
    make::{self, Make},
    options::{self, Options},
    page::{Component, Mode, News, Page, Tab, View},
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
    Lang(Lang),
    Theme(Theme),
    FullScreen,
    DownloadPage,
    Stop,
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
    /// What each tab held when it was left.
    tab_texts: [String; 2],
    /// The step to be on once the text has been read again.
    resumed_step: usize,
}

impl App {
    pub fn new(lang: Lang, seed: u64) -> Self {
        Self {
            page: Page::new(lang, seed),
            components: Components::default(),
            theme: Theme::default(),
            licences: String::new(),
            tab_texts: Default::default(),
            resumed_step: 0,
        }
    }

    pub fn update(&mut self, message: Msg) {
        let page = &mut self.page;
        match message {
            Msg::Arrive(query) => self.arrive(Address::read(&query)),
            Msg::Edit(text) => page.edit(text),
            Msg::Enter => (page.is_typing, page.is_settled) = (false, page.refusal.is_none()),
            Msg::Open(text) => {
                page.open(text);
                page.set_mode(Mode::Solve);
            }
            Msg::Set(text) => page.open(text),
            Msg::Tab(tab) => self.switch_to(tab),
            Msg::Mode(mode) => page.set_mode(mode),
            Msg::View(view) => {
                (page.view, page.editable) = (view, view == View::Full);
                page.is_new_entry = true;
                page.steps.rewind();
                page.effects.push(Effect::FullScreen(view == View::Present));
                page.announce(News::Mode);
                page.announce(News::Step);
                page.focus(if view == View::Present { "main" } else { "present" });
            }
            Msg::Lang(lang) => {
                (page.lang, self.resumed_step) = (lang, page.steps.position);
                page.announce(News::Puzzle);
            }
            Msg::Theme(theme) => self.theme = theme,
            Msg::FullScreen => page.effects.push(Effect::FullScreen(true)),
            Msg::DownloadPage => page.effects.push(Effect::DownloadPage),
            Msg::Stop => {
                page.status.state = State::Stopped;
                page.announce(News::Stop);
            }
            Msg::Steps(message) => steps::update(message, page),
            Msg::Component(message) => self.components.update(*message, page),
        }
        while !self.page.news.is_empty() {
            let news = self.page.news.remove(0);
            if news == News::Puzzle {
                self.read_text();
            }
            self.components.hear(news, &mut self.page);
        }
    }

    fn arrive(&mut self, address: Address) {
        let page = &mut self.page;
        page.lang = address.lang.unwrap_or(page.lang);
        page.view = address.view;
        (page.pane, page.second_method) = (address.pane, address.second_method);
        page.editable = address.editable.unwrap_or(address.view == View::Full);
        // Going back through puzzles keeps the ones collected on the way.
        if !address.sheet.is_empty() || address.mode == Some(Mode::Worksheet) {
            page.sheet = address.sheet;
        }
        page.mode = address.mode.unwrap_or(default_mode(address.view, address.step));
        page.open(
            address.text.unwrap_or_else(|| gallery::first(Tab::Cryptarithm, page.lang).into()),
        );
        page.is_new_entry = false;
        page.announce(News::Mode);
        (self.theme, self.resumed_step) = (address.theme, address.step);
    }

    fn switch_to(&mut self, tab: Tab) {
        let page = &mut self.page;
        if tab != page.tab {
            self.tab_texts[page.tab as usize] = std::mem::take(&mut page.text);
            let kept = &self.tab_texts[tab as usize];
            page.open(if kept.is_empty() { gallery::first(tab, page.lang) } else { kept }.into());
            page.tab = tab;
        }
        page.set_mode(Mode::Solve);
    }

    fn read_text(&mut self) {
        let page = &mut self.page;
        page.status = Status { count: "0".into(), ..Status::default() };
        page.steps = Steps::default();
        page.steps.position = std::mem::take(&mut self.resumed_step);
        (page.refusal, page.has_crashed) = (None, false);
        page.tab = if is_square(&page.text) { Tab::Square } else { Tab::Cryptarithm };
        page.cryptarithm =
            (page.tab == Tab::Cryptarithm).then(|| notation::read(&page.text).ok()).flatten();
    }

    pub fn address(&self) -> Address {
        let page = &self.page;
        let step = page.steps.position;
        Address {
            text: Some(page.text.clone()),
            lang: Some(page.lang),
            view: page.view,
            mode: (page.mode != default_mode(page.view, step)).then_some(page.mode),
            step,
            theme: self.theme,
            editable: (page.editable != (page.view == View::Full)).then_some(page.editable),
            sheet: page.sheet.clone(),
            pane: page.pane,
            second_method: page.second_method,
            ..Address::default()
        }
    }
}

/// An embed invites its reader to try first, unless it points at a step.
fn default_mode(view: View, step: usize) -> Mode {
    if view == View::Embed && step == 0 { Mode::Play } else { Mode::Solve }
}
