//! Keeps the address in step with the page.

use wasm_bindgen::JsValue;

use super::{enter, js};
use crate::web::{
    app::App,
    page::{Tab, View},
    trail::Trail,
};

/// Safari allows 100 writes in 30 seconds.
const MILLISECONDS_BETWEEN_WRITES: f64 = 350.0;

#[derive(Default)]
pub struct History {
    trail: Trail,
    written_at: Option<f64>,
    /// The fragment that the current entry should have, when it is too soon to write it.
    waiting: Option<String>,
}

/// The address from its `?` or its `#` on.
pub fn location() -> String {
    let location = js::window().location();
    location.search().unwrap_or_default() + &location.hash().unwrap_or_default()
}

/// The address up to its `?` or its `#`.
pub fn base() -> String {
    let address = js::window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

impl History {
    pub fn follow(&mut self, app: &mut App) {
        let is_new_entry = std::mem::take(&mut app.page.is_new_entry);
        if app.page.view == View::Embed {
            return;
        }
        if is_new_entry {
            self.trail.close_entry();
        }
        let (address, page) = (app.address(), &app.page);
        let is_a_puzzle = page.cryptarithm.is_some() || page.tab == Tab::Square;
        let abandoned = self.trail.follow(&address, is_a_puzzle);
        let wanted = address.fragment();
        // A frame shares its host's history, where it must add nothing.
        if (is_new_entry || abandoned.is_some()) && !js::is_framed() {
            self.waiting = abandoned.map(|address| address.fragment()).or(self.waiting.take());
            self.catch_up();
            self.write(&wanted, wanted != location());
        } else if wanted == location() {
            self.waiting = None;
        } else {
            self.write_soon(wanted);
        }
    }

    /// The user went back or forward: nothing that was meant for the entry left may land in this one.
    pub fn forget(&mut self) {
        (self.trail, self.waiting) = Default::default();
    }

    fn write_soon(&mut self, fragment: String) {
        let wait = self.written_at.map_or(0.0, |at| at + MILLISECONDS_BETWEEN_WRITES - js::now());
        let was_waiting = self.waiting.replace(fragment).is_some();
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
        if let Some(fragment) = self.waiting.take() {
            self.write(&fragment, false);
        }
    }

    /// The query goes, so that a reload does not send the host the puzzle of an older link.
    fn write(&mut self, fragment: &str, is_new_entry: bool) {
        self.written_at = Some(js::now());
        let url = base() + fragment;
        let _ = js::window().history().and_then(|history| match is_new_entry {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(&url)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(&url)),
        });
    }
}
