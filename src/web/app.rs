//! The whole page as one state, with the one function that changes it.

use super::{
    address::Address,
    make::{self, Make},
    options::{self, Options},
    page::{Component, Mode, News, Page, Tab, View},
    play::{self, Play},
    race::{self, Race},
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
    /// Goes to another puzzle, and to solving it.
    Open(String),
    Mode(Mode),
    Lang(Lang),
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
}

impl App {
    pub fn new(lang: Lang, seed: u64) -> Self {
        Self { page: Page::new(lang, seed), components: Components::default() }
    }

    pub fn update(&mut self, message: Msg) {
        let page = &mut self.page;
        match message {
            Msg::Arrive(query) => self.arrive(Address::read(&query)),
            Msg::Edit(text) => page.edit(text),
            Msg::Open(text) => {
                page.open(text);
                page.set_mode(Mode::Solve);
            }
            Msg::Mode(mode) => page.set_mode(mode),
            Msg::Lang(lang) => {
                page.lang = lang;
                page.announce(News::Puzzle);
            }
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
        page.editable = address.editable.unwrap_or(address.view == View::Full);
        page.sheet = address.sheet;
        page.mode = address.mode.unwrap_or_default();
        page.edit(address.text.unwrap_or_default());
        page.announce(News::Mode);
    }

    fn read_text(&mut self) {
        let page = &mut self.page;
        page.status = Status { count: "0".into(), ..Status::default() };
        page.steps = Steps::default();
        page.refusal = None;
        page.has_crashed = false;
        page.tab = if is_square(&page.text) { Tab::Square } else { Tab::Cryptarithm };
        page.cryptarithm = notation::read(&page.text).ok();
    }

    pub fn address(&self) -> Address {
        let page = &self.page;
        Address {
            text: Some(page.text.clone()),
            lang: Some(page.lang),
            view: page.view,
            mode: (page.mode != Mode::Solve).then_some(page.mode),
            sheet: page.sheet.clone(),
            ..Address::default()
        }
    }
}
