//! The whole page as one state, with the one function that changes it.

mod items;
mod navigation;

use wasm_split_helpers::wasm_split;

use super::{
    address::{Address, Entry, Parked, Theme},
    coach::{self, Coach},
    course::Lesson,
    cryptarithm::{self, CryptarithmTab},
    edits::{Edits, Run},
    effect::Effect,
    gallery::{self, Gallery},
    homework::{self, Homework},
    late,
    learn::quiz::{self, Quiz},
    make::{self, Make},
    marking::{self, Marking},
    options::{self, Options},
    oversize::Oversized,
    page::{Component, Mode, News, Page, Pane, Pointed, Source, Tab, View, Work},
    play::{self, Play},
    race::{self, Race},
    share::{self, Share},
    square::{self, SquareTab},
    status::{State, Status},
    steps::{self, Steps},
    unsaved::Unsaved,
    worksheet::{self, Worksheet},
};
use crate::{
    language::Lang,
    reader,
    refusal::{Offer, Refusal},
};

/// Declares the components, so that each one gets its messages and all the news. The code of the
/// [`late`] ones may still be on its way: what is meant for them then waits.
macro_rules! components {
    (early: { $($module:ident: $state:ident,)* } late: { $($late:ident: $late_state:ident,)* }) => {
        #[derive(Default)]
        pub struct Components {
            $(pub $module: $state,)*
            $(pub $late: $late_state,)*
            waiting: Vec<Addressed>,
        }

        pub enum Addressed {
            $($state($module::Msg),)*
            Late(Late),
        }

        pub enum Late {
            $($late_state($late::Msg),)*
            News(News),
        }

        $(impl From<$module::Msg> for Msg {
            fn from(message: $module::Msg) -> Self {
                Self::Component(Box::new(Addressed::$state(message)))
            }
        })*
        $(impl From<$late::Msg> for Msg {
            fn from(message: $late::Msg) -> Self {
                Self::Component(Box::new(Addressed::Late(Late::$late_state(message))))
            }
        })*

        impl Components {
            fn update(&mut self, message: Addressed, page: &mut Page) {
                match message {
                    $(Addressed::$state(message) => self.$module.update(message, page),)*
                    Addressed::Late(message) if !late::has_arrived() => {
                        self.waiting.push(Addressed::Late(message))
                    }
                    Addressed::Late(message) => _ = late::run(update_late(self, message, page)),
                }
            }

            fn update_late(&mut self, message: Late, page: &mut Page) {
                match message {
                    $(Late::$late_state(message) => self.$late.update(message, page),)*
                    Late::News(news) => { $(self.$late.hear(news, page);)* }
                }
            }

            fn hear(&mut self, news: News, page: &mut Page) {
                $(self.$module.hear(news, page);)*
                self.update(Addressed::Late(Late::News(news)), page);
            }
        }
    };
}

components! {
    early: {
        coach: Coach,
        quiz: Quiz,
        cryptarithm: CryptarithmTab,
        gallery: Gallery,
        square: SquareTab,
        options: Options,
        race: Race,
        play: Play,
    }
    late: {
        share: Share,
        make: Make,
        worksheet: Worksheet,
        homework: Homework,
        marking: Marking,
    }
}

#[wasm_split(rest)]
fn update_late(components: &mut Components, message: Late, page: &mut Page) {
    components.update_late(message, page)
}

pub enum Msg {
    /// The page opened, or went back or forward.
    Arrive(Entry),
    /// The end of the file has arrived.
    Complete,
    /// A keystroke in the puzzle's box.
    Edit(String),
    Paste(String),
    /// A whole problem was pasted in a cell.
    Bring(String),
    Undo,
    Redo,
    /// The user pressed Enter: the text is no longer half typed.
    Enter,
    /// Strikes out the clauses that are not read.
    GoOn,
    /// Goes to another puzzle, and to solving it.
    Open(String),
    /// Takes one of the readings on offer.
    Choose(String),
    /// The host of a frame sets the puzzle, which then starts unsolved.
    Set(String),
    /// Opens a puzzle of the series, by its index and its version.
    OpenItem(usize, usize),
    /// Presents a version of the series, from its first puzzle.
    Project(usize),
    ToSeries,
    Tab(Tab),
    Mode(Mode),
    View(View),
    Pane(Pane),
    Point(Option<Pointed>),
    /// Turns "Ask first" on or off in Present.
    Beats,
    /// The browser starts or ends laying the page out for a printer.
    Printing(bool),
    /// Opens a lesson, or the list of lessons.
    Learn(Option<&'static Lesson>),
    /// Plays an exercise of the lesson.
    Practise(String),
    /// Goes back from an exercise to the lesson's last page.
    ResumeLesson,
    /// Goes back from a lesson to the step that led to it.
    BackToStep,
    /// Opens or closes the teachers' menu.
    Menu(bool),
    /// An embed's link to the full page was followed, which a sandbox may forbid.
    OfferLink,
    /// Says that a text was too long to be let in, or takes that notice away.
    TurnAway(Option<Oversized>),
    /// What the device has stored, or nothing if it could not.
    Stored(Work, Option<String>),
    /// Takes away the notice that some work is not stored.
    Dismiss(Work),
    CopyUnsaved(String),
    CopiedUnsaved(bool),
    Lang(Lang),
    /// The tag of the language that was chosen on an earlier visit.
    RecallLang(String),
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
    pub turned_away: Option<Oversized>,
    pub unsaved: Unsaved,
    /// Neither the link nor the user has named a language yet.
    is_lang_guessed: bool,
    parked: Parked,
    /// The step to be on once the text has been read again.
    resumed: Steps,
}

impl Msg {
    pub fn add_to_worksheet(puzzles: Vec<String>) -> Self {
        worksheet::Msg::AddAll(puzzles).into()
    }

    pub fn share() -> Self {
        share::Msg::Open(share::Dialog::Share).into()
    }

    /// Opens the controls where a clause that is not read can be said again.
    pub fn add_rule(tab: Tab) -> Self {
        match tab {
            Tab::Cryptarithm => options::Msg::AddRule.into(),
            Tab::Square => square::Msg::AddRule.into(),
        }
    }
}

impl App {
    pub fn new(lang: Lang, seed: u64) -> Self {
        Self {
            page: Page::new(lang, seed),
            components: Components::default(),
            theme: Theme::default(),
            licences: String::new(),
            is_lang_guessed: false,
            parked: Parked::default(),
            is_menu_open: false,
            offers_link: false,
            turned_away: None,
            unsaved: Unsaved::default(),
            resumed: Steps::default(),
        }
    }

    pub fn update(&mut self, message: Msg) {
        let page = &mut self.page;
        match message {
            Msg::Arrive(entry) => self.arrive(Address::of_entry(&entry)),
            Msg::Complete => {
                for message in std::mem::take(&mut self.components.waiting) {
                    self.components.update(message, page);
                }
            }
            Msg::Edit(text) => {
                page.lesson = None;
                let run = Run::between(&page.text, &text);
                page.edit(text, Some(run));
            }
            Msg::Paste(text) => {
                page.lesson = None;
                page.paste(text);
            }
            Msg::Bring(text) => {
                page.lesson = None;
                page.open(text);
                page.focus("entry");
            }
            Msg::Undo => page.retrace(Edits::undo),
            Msg::Redo => page.retrace(Edits::redo),
            Msg::Enter => (page.is_typing, page.is_settled) = (false, page.refusal.is_none()),
            Msg::GoOn => _ = page.go_on(),
            Msg::Choose(reading) => {
                if let Some(Refusal { offer: Offer::Exercises(count), readings, .. }) =
                    &page.refusal
                {
                    page.exercises = readings[..*count].to_vec();
                }
                page.open(match page.exercises.contains(&reading) {
                    true => reading,
                    false => page.problem.with_reading(&page.text, &reading, page.lang),
                });
                page.set_mode(Mode::Solve);
            }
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
                page.start_afresh(text);
            }
            Msg::OpenItem(index, version) => self.open_item(index, version),
            Msg::Project(version) => {
                self.open_item(0, version);
                self.change_view(View::Present);
            }
            Msg::ToSeries => self.back_to_series(),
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
            Msg::Practise(text) => page.deal(text, Source::Dealt),
            Msg::BackToStep => self.go_back_to_step(),
            Msg::ResumeLesson => {
                if let Some(lesson) = page.lesson {
                    self.open_lesson(lesson, usize::MAX);
                }
            }
            Msg::Menu(is_open) => self.is_menu_open = is_open,
            Msg::OfferLink => self.offers_link = true,
            Msg::TurnAway(oversized) => self.turned_away = oversized,
            Msg::Stored(work, stored) => {
                self.unsaved.note(work, stored.is_some());
                match (work, stored) {
                    (Work::Series(slot), Some(stored)) => {
                        self.components.worksheet.note_stored(slot, &stored)
                    }
                    (Work::Words, Some(stored)) => self.components.make.note_stored(&stored),
                    _ => {}
                }
            }
            Msg::Dismiss(work) => self.unsaved.dismiss(work),
            Msg::CopyUnsaved(link) => page.copy(link, Msg::CopiedUnsaved),
            Msg::CopiedUnsaved(is_copied) => self.unsaved.is_copied = Some(is_copied),
            Msg::Printing(is_on) => page.is_printing = is_on,
            Msg::View(view) => self.change_view(view),
            Msg::Lang(lang) => {
                page.store(Work::Preference, navigation::LANGUAGE_KEY, lang.tag().into());
                self.change_lang(lang);
            }
            Msg::RecallLang(tag) => self.recall_lang(&tag),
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
            Msg::Steps(message) => self.step(message),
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

    fn read_text(&mut self) {
        let page = &mut self.page;
        page.status = Status { count: "0".into(), ..Status::default() };
        page.steps = std::mem::take(&mut self.resumed);
        (page.has_crashed, page.pointed) = (false, None);
        // A puzzle that is changed is no longer the series'.
        page.item = page.item.filter(|&index| page.series.text(index, page.version) == page.text);
        page.problem = reader::read(page.readable_text(), page.lang);
        page.refusal =
            page.problem.puzzle.as_ref().err().filter(|_| !page.text.trim().is_empty()).cloned();
        page.tab = if page.problem.is_square() { Tab::Square } else { Tab::Cryptarithm };
        // The box never moves from under a keystroke, and sentences that come at one go belong above.
        if !page.is_typing || page.problem.has_sentences() && !page.edits.is_in_a_run() {
            page.is_box_below =
                page.tab == Tab::Square && page.view == View::Full && !page.problem.has_sentences();
        }
        page.cryptarithm = page.problem.cryptarithm().cloned();
    }
}
