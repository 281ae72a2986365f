//! The state that every component shares, and what a component is.

use std::collections::BTreeMap;

pub use super::choices::{Dealing, Mode, Pane, Pointed, Source, Tab, View, Work};
use super::{
    course::Lesson,
    day::Day,
    edits::{Edits, Run, Unwritten, Version},
    effect::Effect,
    node::Node,
    oversize,
    progress::Progress,
    search::{State, Status},
    series::Series,
    stepper::Steps,
};
use crate::{
    cryptarithm::puzzle::Cryptarithm,
    language::Lang,
    random::Random,
    reader::{Problem, Role},
    refusal::Refusal,
    square::notation::Draft,
};

/// A part of the page. Its state is plain data, which only `update` and `hear` change.
pub trait Component {
    type Msg;

    fn update(&mut self, message: Self::Msg, page: &mut Page);

    /// Every component hears all the news, whether it is on show or not.
    fn hear(&mut self, _news: News, _page: &mut Page) {}

    fn view(&self, page: &Page) -> Node;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The text or the language changed, or the page has just opened.
    Puzzle,
    /// [`Page::mode`] or [`Page::view`] changed, or the page has just opened.
    Mode,
    /// [`Page::series`] was taken up from storage.
    Series,
    /// The search for solutions came to its end: [`Page::status`] has the count.
    Solved,
    /// The game is solved, and [`Page::progress`] has it.
    Won,
    /// The user moved through the steps, so they should be on show.
    Step,
    /// The user pressed Stop.
    Stop,
    /// The user asked for a stopped search to go on.
    Resume,
}

pub struct Page {
    /// The whole puzzle, as typed. Changed through [`Page::edit`] and [`Page::open`].
    pub text: String,
    /// What a square's form holds and its text does not. It is undone along with the text.
    pub unwritten: Unwritten,
    pub edits: Edits,
    pub source: Source,
    pub progress: Progress,
    pub dealing: Dealing,
    /// The date where the user is, in days since 1970.
    pub today: u32,
    /// The same, on the calendar.
    pub date: Day,
    pub lang: Lang,
    pub tab: Tab,
    pub view: View,
    /// Changed through [`Page::set_mode`].
    pub mode: Mode,
    pub pane: Pane,
    /// A square is reasoned through its general form.
    pub second_method: bool,
    /// The lesson that is open, or whose exercise is being played.
    pub lesson: Option<&'static Lesson>,
    /// "Ask first" is on: in Present, one press lights where to look, and the next makes the step.
    pub has_beats: bool,
    pub pointed: Option<Pointed>,
    /// The link hides the editor, the teacher's tools and the key.
    pub is_pupil: bool,
    /// A square's grid leads, and its text stands under the card, unless that is a problem in words.
    pub is_box_below: bool,
    /// Whether the reader may change the puzzle.
    pub editable: bool,
    /// Changed only by the worksheet, which also stores it.
    pub series: Series,
    /// The index of the puzzle on show in the series, and the version that it is from.
    pub item: Option<usize>,
    pub version: usize,
    pub has_hints: bool,
    /// The link shows no reasoning and no solution before this day.
    pub reveal: Option<Day>,
    /// Each game of this visit as it is stored, by its key, since a frame may have no storage.
    pub games: BTreeMap<String, String>,
    /// What the reader makes of the text. It is read once for each change.
    pub problem: Problem,
    /// The exercises of the last text that listed several. They stay on offer while one is open.
    pub exercises: Vec<String>,
    /// The text as a cryptarithm, when it is one.
    pub cryptarithm: Option<Cryptarithm>,
    /// What is wrong with the text. The box underlines it and shows its message.
    pub refusal: Option<Refusal>,
    pub status: Status,
    pub steps: Steps,
    /// Seeded afresh at each visit.
    pub random: Random,
    /// The next change of address is a new entry in the history.
    pub is_new_entry: bool,
    /// The last change of the text was a keystroke.
    pub is_typing: bool,
    /// The user has stayed on this puzzle, so that Back should return to it after the next edit.
    pub is_settled: bool,
    /// The page's own address, with its host's parameters and without ours.
    pub base: String,
    /// The page is being laid out for a printer, which gets all the steps and the solution.
    pub is_printing: bool,
    /// A worker died on this puzzle.
    pub has_crashed: bool,
    pub effects: Vec<Effect>,
    pub news: Vec<News>,
}

impl Page {
    pub fn new(lang: Lang, seed: u64) -> Self {
        Self {
            text: String::new(),
            unwritten: Unwritten::default(),
            edits: Edits::default(),
            source: Source::default(),
            progress: Progress::default(),
            dealing: Dealing::default(),
            today: 0,
            date: Day::default(),
            lang,
            tab: Tab::default(),
            view: View::default(),
            mode: Mode::default(),
            pane: Pane::default(),
            second_method: false,
            lesson: None,
            has_beats: false,
            pointed: None,
            is_pupil: false,
            is_box_below: false,
            editable: true,
            series: Series::default(),
            item: None,
            version: 0,
            has_hints: true,
            reveal: None,
            games: BTreeMap::new(),
            problem: Problem::default(),
            exercises: Vec::new(),
            cryptarithm: None,
            refusal: None,
            status: Status::default(),
            steps: Steps::default(),
            random: Random::new(seed),
            is_new_entry: false,
            is_typing: false,
            is_settled: false,
            base: String::new(),
            is_printing: false,
            has_crashed: false,
            effects: Vec::new(),
            news: Vec::new(),
        }
    }

    /// Changes the text by a keystroke of a run, or else by something that is undone alone.
    pub fn edit(&mut self, text: String, run: Option<Run>) {
        if text != self.text {
            self.edits.note(self.version(), run);
        }
        self.write(text);
    }

    /// Goes to another puzzle: Back returns to this one, and so does Undo.
    pub fn open(&mut self, text: String) {
        self.edit(text, None);
        self.unwritten = Unwritten::default();
        (self.is_new_entry, self.is_settled, self.is_typing) = (true, true, false);
    }

    /// As [`Page::open`], for a puzzle that is no change of this one, so that Undo stops here.
    pub fn start_afresh(&mut self, text: String) {
        self.open(text);
        self.edits = Edits::default();
    }

    /// Starts a game that was chosen for the pupil.
    pub fn deal(&mut self, text: String, source: Source) {
        let replaces_the_wait = self.awaits_a_game();
        self.start_afresh(text);
        self.set_mode(Mode::Play);
        self.source = source;
        match replaces_the_wait {
            // Back must not return to the wait, which would deal again.
            true => self.is_new_entry = false,
            false => self.focus("hint"),
        }
    }

    /// Whether Play is open with no puzzle of the user's, so that one has to be chosen.
    pub fn awaits_a_game(&self) -> bool {
        self.mode == Mode::Play && self.source == Source::Example && self.view == View::Full
    }

    /// Whether the screen is a child's: it has no puzzle text, and no teacher's tool.
    pub fn is_for_a_child(&self) -> bool {
        let is_chosen = self.source != Source::Brought || self.lesson.is_some();
        self.mode == Mode::Play && self.view == View::Full && is_chosen
    }

    /// Takes a text that arrived at one go. Back returns to the puzzle before, however like it.
    pub fn paste(&mut self, text: String) {
        self.is_settled |= self.holds_a_puzzle();
        let is_same_square = !self.unwritten.set_aside.is_empty()
            && Draft::of(self.readable_text()).is_like(&Draft::of(oversize::cut(&text)));
        self.edit(text, None);
        self.unwritten.set_aside.retain(|_, _| is_same_square);
    }

    /// `step` is [`Edits::undo`] or [`Edits::redo`].
    pub fn retrace(&mut self, step: fn(&mut Edits, Version) -> Option<Version>) {
        let now = self.version();
        if let Some((text, unwritten)) = step(&mut self.edits, now) {
            self.unwritten = unwritten;
            self.write(text);
        }
    }

    pub fn version(&self) -> Version {
        (self.text.clone(), self.unwritten.clone())
    }

    fn write(&mut self, text: String) {
        self.is_new_entry |= std::mem::take(&mut self.is_settled);
        (self.text, self.is_typing, self.source) = (text, true, Source::Brought);
        self.announce(News::Puzzle);
    }

    /// Whether the text, as last read, is worth an entry in the history.
    pub fn holds_a_puzzle(&self) -> bool {
        self.cryptarithm.is_some() || self.tab == Tab::Square
    }

    pub fn set_mode(&mut self, mode: Mode) {
        let mode = self.allowed(mode);
        self.is_new_entry |= mode != self.mode;
        (self.mode, self.item) = (mode, self.item.filter(|_| mode.has_puzzle()));
        self.announce(News::Mode);
    }

    /// The mode itself, unless the link keeps it from its reader.
    pub fn allowed(&self, mode: Mode) -> Mode {
        match mode {
            Mode::Solve if self.held_until().is_some() => Mode::Play,
            Mode::Make | Mode::Mark if self.is_pupil => Mode::Play,
            Mode::Results if self.is_pupil => Mode::Worksheet,
            _ => mode,
        }
    }

    /// The day of the solution, while that is still to come.
    pub fn held_until(&self) -> Option<Day> {
        self.reveal.filter(|&day| day > self.date)
    }

    pub fn shows_a_series(&self) -> bool {
        self.item.is_some() || matches!(self.mode, Mode::Worksheet | Mode::Results)
    }

    /// The index of the next puzzle of the series, or of the one before.
    pub fn neighbour(&self, is_forward: bool) -> Option<usize> {
        let index = self.item?.checked_add_signed(if is_forward { 1 } else { -1 })?;
        (!self.series.text(index, self.version).is_empty()).then_some(index)
    }

    /// The same on a wall, once there is no step left that way.
    pub fn item_past_the_steps(&self, is_forward: bool) -> Option<usize> {
        let steps = &self.steps;
        let is_over = match is_forward {
            true => steps.explanation.is_some() && (steps.next().is_none() || steps.is_revealed),
            false => !steps.has_begun(),
        };
        let has_no_steps = self.mode == Mode::Play || self.refusal.is_some() || self.has_crashed;
        self.neighbour(is_forward)
            .filter(|_| self.view == View::Present && (is_over || has_no_steps))
    }

    pub fn announce(&mut self, news: News) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    /// Whether answers may be on show. Present and an embed hold them back until the last step.
    pub fn shows_answers(&self) -> bool {
        self.mode == Mode::Solve && (self.view == View::Full || self.is_at_end())
    }

    /// Whether the reader has yet to reach the end of steps that come one by one.
    pub fn holds_back(&self) -> bool {
        let is_one_by_one =
            self.steps.is_one_by_one || self.view != View::Full || self.mode == Mode::Learn;
        is_one_by_one && !self.is_at_end()
    }

    fn is_at_end(&self) -> bool {
        self.steps.is_at_end() || self.is_printing && self.view != View::Embed
    }

    /// What the options of a multiple choice answer, where the board does not say.
    pub fn question_of_options(&self) -> Option<String> {
        self.problem.question_of_options(self.readable_text()).map(|it| crate::latex::shown(&it))
    }

    /// A sentence that names the right option of a multiple choice, once the search is over.
    pub fn right_option(&self) -> Option<String> {
        let is_known = self.status.state == State::Done && self.refusal.is_none();
        self.problem.verdict(&self.status.findings(), self.lang).filter(|_| is_known)
    }

    /// The same, once the reader may be told it.
    pub fn right_option_on_show(&self) -> Option<String> {
        (self.shows_answers() && !self.holds_back()).then(|| self.right_option())?
    }

    /// Whether the board shows [`Steps::scene`], and not a solution. Where the last step hands over to
    /// the search, it shows what the search has found.
    pub fn shows_scene(&self) -> bool {
        let is_handed_over = self.steps.ends_in_the_search()
            && self.shows_answers()
            && self.status.count.parse::<u64>().is_ok_and(|count| count > 0);
        self.attends_to_steps() && !is_handed_over
    }

    /// Whether the reader is in the steps, or may see nothing else.
    pub fn attends_to_steps(&self) -> bool {
        let is_followed = self.steps.is_followed() && (self.steps.is_at_end() || !self.is_printing);
        !self.shows_answers() || is_followed && self.pane == Pane::Reasoning
    }

    /// Whether the text takes several lines of its box.
    pub fn is_text_tall(&self) -> bool {
        self.text.contains('\n') || self.text.len() > 80
    }

    /// The text, cut where it is certain to be refused as too long.
    pub fn readable_text(&self) -> &str {
        oversize::cut(&self.text)
    }

    /// The text with what is not read struck out, if the user may go on with that.
    pub fn without_unread(&self) -> Option<&String> {
        self.refusal.as_ref()?.meanings_and_partial().1
    }

    /// Goes on without what is not read, if the user may.
    pub fn go_on(&mut self) -> bool {
        // `problem` is out of date if the same press has just edited the text.
        let refusal = crate::reader::read(self.readable_text(), self.lang).puzzle.err();
        let Some(text) = refusal.and_then(|it| it.meanings_and_partial().1.cloned()) else {
            return false;
        };
        self.open(text);
        self.focus("entry");
        true
    }

    /// The clauses that are not read, as they were typed.
    pub fn unread(&self) -> Vec<String> {
        let clauses = self.problem.typed_clauses(self.readable_text()).into_iter();
        clauses.filter(|(role, _)| *role == Role::NotRead).map(|(_, typed)| typed).collect()
    }

    /// Whether all that is not read is a question.
    pub fn doubts_a_question(&self) -> bool {
        self.unread().iter().all(|typed| typed.ends_with('?'))
    }

    /// Whether the last change was a keystroke, and Enter has not ended it.
    pub fn is_being_typed(&self) -> bool {
        self.is_typing && self.edits.is_in_a_run()
    }

    /// Whether the text is called wrong. What is only half typed is not.
    pub fn shows_refusal(&self) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| !(refusal.half_typed && self.is_being_typed()))
    }
}
