//! Keeps the address in step with the page.

use wasm_bindgen::JsValue;

use super::{enter, js};
use crate::web::app::App;

/// Safari allows 100 writes in 30 seconds.
const MILLISECONDS_BETWEEN_WRITES: f64 = 350.0;

#[derive(Default)]
pub struct History {
    written_at: Option<f64>,
    is_write_due: bool,
}

pub fn query() -> String {
    js::window().location().search().unwrap_or_default()
}

impl History {
    pub fn follow(&mut self, app: &mut App) {
        let wanted = app.address().query();
        let is_new_entry = std::mem::take(&mut app.page.is_new_entry);
        if wanted == query() {
            return;
        }
        let wait = self.written_at.map_or(0.0, |at| at + MILLISECONDS_BETWEEN_WRITES - js::now());
        if is_new_entry || wait <= 0.0 {
            self.written_at = Some(js::now());
            let _ = js::window().history().and_then(|history| match is_new_entry {
                true => history.push_state_with_url(&JsValue::NULL, "", Some(&wanted)),
                false => history.replace_state_with_url(&JsValue::NULL, "", Some(&wanted)),
            });
        } else if !std::mem::replace(&mut self.is_write_due, true) {
            let write = || {
                enter(Box::new(|runtime| {
                    runtime.history.is_write_due = false;
                    runtime.history.follow(&mut runtime.app);
                }));
            };
            js::later(wait as u32 + 1, Box::new(write));
        }
    }
}
