//! Keeps the address in step with the page.

use wasm_bindgen::JsValue;

use super::{enter, js};
use crate::web::{app::App, page::View};

/// Safari allows 100 writes in 30 seconds.
const MILLISECONDS_BETWEEN_WRITES: f64 = 350.0;

#[derive(Default)]
pub struct History {
    written_at: Option<f64>,
    /// The query that the current entry should have, when it is too soon to write it.
    waiting: Option<String>,
}

pub fn query() -> String {
    js::window().location().search().unwrap_or_default()
}

pub fn base() -> String {
    let address = js::window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().into()
}

impl History {
    pub fn follow(&mut self, app: &mut App) {
        // A frame shares its host's history, where it must add nothing.
        let is_new_entry = std::mem::take(&mut app.page.is_new_entry) && !js::is_framed();
        let wanted = app.address().query();
        let wait = self.written_at.map_or(0.0, |at| at + MILLISECONDS_BETWEEN_WRITES - js::now());
        if app.page.view == View::Embed || wanted == query() && !is_new_entry {
            self.waiting = None;
        } else if is_new_entry {
            self.catch_up();
            self.write(&wanted, wanted != query());
        } else if self.waiting.replace(wanted).is_none() && wait > 0.0 {
            js::later(
                wait as u32,
                Box::new(|| enter(Box::new(|runtime| runtime.history.catch_up()))),
            );
        } else if wait <= 0.0 {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        if let Some(query) = self.waiting.take() {
            self.write(&query, false);
        }
    }

    fn write(&mut self, query: &str, is_new_entry: bool) {
        self.written_at = Some(js::now());
        let _ = js::window().history().and_then(|history| match is_new_entry {
            true => history.push_state_with_url(&JsValue::NULL, "", Some(query)),
            false => history.replace_state_with_url(&JsValue::NULL, "", Some(query)),
        });
    }
}
