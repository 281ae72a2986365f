//! The browser's side: it feeds events to the app, draws its view and carries out its effects.

mod effects;
mod events;
mod history;
mod jobs;
mod js;
mod patch;
mod worker;

use std::{cell::RefCell, collections::HashMap, process::ExitCode};

use super::{
    app::{App, Msg},
    day::Day,
    effect::Then,
    embed::Outcome,
    late, shell,
};
use crate::language::Lang;

/// While results stream, the page is drawn no more often than this.
const MILLISECONDS_BETWEEN_DRAWS: f64 = 40.0;

struct Runtime {
    app: App,
    tree: patch::Tree,
    jobs: jobs::Jobs,
    history: history::History,
    timers: Vec<effects::Timer>,
    /// Who wants to hear of each key in storage.
    recalled: HashMap<String, Then<String>>,
    /// The id that takes the focus after the next draw.
    focus: Option<String>,
    /// What the host of a frame was last told.
    posted: Option<Outcome>,
    drawn_at: f64,
    is_draw_due: bool,
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
}

/// The page and its workers are one module, so that they can never be of different versions.
pub fn run() -> ExitCode {
    if js::is_worker() {
        worker::serve();
        return ExitCode::SUCCESS;
    }
    let lang = js::languages().iter().find_map(|tag| Lang::from_tag(tag)).unwrap_or_default();
    let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u64;
    let mut app = App::new(lang, seed);
    app.page.base = history::base();
    RUNTIME.set(Some(Runtime {
        app,
        posted: None,
        tree: patch::Tree::mount(),
        jobs: jobs::Jobs::default(),
        history: history::History::default(),
        timers: Vec::new(),
        recalled: HashMap::new(),
        focus: None,
        drawn_at: 0.0,
        is_draw_due: false,
    }));
    send(Msg::Arrive(history::current()));
    let typed = js::typed_while_opening();
    if !typed.is_empty() {
        send(Msg::Edit(typed));
    }
    js::close_opening();
    events::listen();
    js::when_program_is_whole(js::once(Box::new(|_| enter(Box::new(Runtime::take_the_rest)))));
    ExitCode::SUCCESS
}

/// Drawing can raise events, such as a loss of focus: those wait until the runtime is free.
fn enter(action: Box<dyn FnOnce(&mut Runtime)>) {
    RUNTIME.with(|runtime| match runtime.try_borrow_mut() {
        Ok(mut runtime) => runtime.as_mut().map_or((), action),
        Err(_) => js::soon(Box::new(|| enter_unless_broken(action))),
    });
}

/// With nothing else running, a runtime that is still in use was left so by a panic.
fn enter_unless_broken(action: Box<dyn FnOnce(&mut Runtime)>) {
    if RUNTIME.with(|runtime| runtime.try_borrow_mut().is_ok()) {
        enter(action)
    } else {
        js::reveal("broken")
    }
}

fn send(message: Msg) {
    enter(Box::new(|runtime| {
        runtime.update(message);
        runtime.draw();
    }));
}

impl Runtime {
    fn update(&mut self, message: Msg) {
        const MINUTES_A_DAY: f64 = 24.0 * 60.0;
        let now = js_sys::Date::new_0();
        let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
        self.app.page.today = (minutes / MINUTES_A_DAY) as u32;
        self.app.page.date =
            Day { year: now.get_full_year(), month: now.get_month() + 1, day: now.get_date() };
        self.app.update(message);
        for effect in std::mem::take(&mut self.app.page.effects) {
            self.carry_out(effect);
        }
    }

    /// The end of the file has arrived.
    fn take_the_rest(&mut self) {
        self.app.licences = js::text_of("licences");
        late::set_arrived(true);
        self.jobs.open_second_lane();
        self.update(Msg::Complete);
        self.draw_soon();
    }

    fn draw(&mut self) {
        js::note_focus();
        self.tree.show(shell::view(&self.app));
        let page = &self.app.page;
        js::after_draw(
            &shell::title(page),
            page.lang.tag(),
            self.app.theme.name(),
            page.view.name(),
        );
        let outcome = Outcome::of(page);
        if let Some(new) = outcome.as_ref().filter(|_| outcome != self.posted) {
            js::post_result(serde_wasm_bindgen::to_value(new).unwrap_or_default());
        }
        self.posted = outcome;
        self.history.follow(&mut self.app);
        if let Some(id) = self.focus.take() {
            js::focus(&id);
        }
        js::keep_focus();
        self.drawn_at = js::now();
        self.is_draw_due = false;
    }

    /// A timer and not an animation frame, which a frame that is out of sight never gets.
    fn draw_soon(&mut self) {
        if !std::mem::replace(&mut self.is_draw_due, true) {
            let wait = self.drawn_at + MILLISECONDS_BETWEEN_DRAWS - js::now();
            js::later(wait as u32, Box::new(|| enter(Box::new(Runtime::draw))));
        }
    }
}
