//! Keeps the address in step with the page.

use wasm_bindgen::JsValue;

use super::{enter, js};
use crate::web::{
    address::{self, Entry},
    app::App,
    page::View,
    trail::Trail,
};

/// Safari allows 100 writes in 30 seconds. These two make 95 at most.
const MILLISECONDS_A_WRITE: f64 = 400.0;
/// So many writes may come without a wait, so that a reload just after a change still finds it.
const WRITES_IN_A_BURST: f64 = 20.0;

#[derive(Default)]
pub struct History {
    trail: Trail,
    /// When the writes so far would have ended, had each taken its time.
    busy_until: f64,
    /// What the current entry should hold, when it is too soon to write it.
    waiting: Option<Entry>,
    /// The address of the entry before this one, if this page added this one.
    previous: Option<String>,
}

pub fn current() -> Entry {
    let (window, location) = (js::window(), js::window().location());
    let notes = window.history().and_then(|history| history.state()).ok();
    Entry {
        location: location.search().unwrap_or_default() + &location.hash().unwrap_or_default(),
        notes: notes.and_then(|notes| notes.as_string()).unwrap_or_default(),
    }
}

fn hosts_query() -> String {
    address::hosts_part(&js::window().location().search().unwrap_or_default())
}

/// The address without our parameters. Those of an older link leave the query, so that a reload
/// does not send the host its puzzle.
pub fn base() -> String {
    let address = js::window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned() + &hosts_query()
}

fn is_current(entry: &Entry) -> bool {
    current() == Entry { location: hosts_query() + &entry.location, notes: entry.notes.clone() }
}

impl History {
    pub fn follow(&mut self, app: &mut App) {
        let is_new_entry = std::mem::take(&mut app.page.is_new_entry);
        if app.page.view == View::Embed {
            return;
        }
        let address = app.address();
        let wanted = address.entry();
        // Written over this entry, a Redo could make it the twin of the last, and Back would do nothing.
        let repeats = self.previous == Some(hosts_query() + &wanted.location);
        let is_new_entry = is_new_entry || repeats && !app.page.edits.is_in_a_run();
        if is_new_entry {
            self.trail.close_entry();
        }
        let abandoned = self.trail.follow(&address, app.page.holds_a_puzzle());
        // A frame shares its host's history, where it must add nothing.
        if (is_new_entry || abandoned.is_some()) && !js::is_framed() {
            self.waiting = abandoned.map(|address| address.entry()).or(self.waiting.take());
            self.catch_up();
            self.write(&wanted, current().location != hosts_query() + &wanted.location);
        } else if is_current(&wanted) {
            self.waiting = None;
        } else {
            self.write_soon(wanted);
        }
    }

    /// The user went back or forward: nothing that was meant for the entry left may land in this one.
    pub fn forget(&mut self) {
        (self.trail, self.waiting, self.previous) = Default::default();
    }

    fn write_soon(&mut self, entry: Entry) {
        let wait = self.busy_until - (WRITES_IN_A_BURST - 1.0) * MILLISECONDS_A_WRITE - js::now();
        let was_waiting = self.waiting.replace(entry).is_some();
        if wait <= 0.0 {
            self.catch_up();
        } else if !was_waiting {
            js::later(
                wait as u32,
                Box::new(|| enter(Box::new(|runtime| runtime.history.catch_up()))),
            );
        }
    }

    fn catch_up(&mut self) {
        if let Some(entry) = self.waiting.take() {
            self.write(&entry, false);
        }
    }

    fn write(&mut self, entry: &Entry, is_new_entry: bool) {
        self.busy_until = self.busy_until.max(js::now()) + MILLISECONDS_A_WRITE;
        if is_new_entry {
            self.previous = Some(current().location);
        }
        let (url, notes) = (base() + &entry.location, JsValue::from(&entry.notes));
        let _ = js::window().history().and_then(|history| match is_new_entry {
            true => history.push_state_with_url(&notes, "", Some(&url)),
            false => history.replace_state_with_url(&notes, "", Some(&url)),
        });
    }
}
