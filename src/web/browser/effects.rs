//! Carries out effects. Whatever a frame or a setting refuses is let go, unless work would be lost.

use super::{Runtime, enter, js, send};
use crate::web::{
    app::Msg,
    effect::Effect,
    oversize::{MOST_IN_A_LIST, Oversized},
};

pub struct Timer {
    name: &'static str,
    due: f64,
    message: Msg,
}

impl Runtime {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        let storage = || js::window().local_storage().ok().flatten();
        match effect {
            Effect::Run { name, task, lang, then } => self.jobs.start(name, task, lang, then),
            Effect::After { name, milliseconds, message } => {
                let due = js::now() + f64::from(milliseconds);
                self.timers.retain(|timer| timer.name != name);
                self.timers.push(Timer { name, due, message });
                js::later(
                    milliseconds,
                    Box::new(move || enter(Box::new(move |runtime| runtime.ring(name, due)))),
                );
            }
            Effect::Cancel(name) => {
                self.timers.retain(|timer| timer.name != name);
                self.jobs.cancel(name);
            }
            Effect::Pause(name) => self.jobs.set_paused(name, true),
            Effect::Resume(name) => self.jobs.set_paused(name, false),
            Effect::Focus(id) => self.focus = Some(id),
            Effect::Store { work, key, value } => {
                let is_stored = match storage() {
                    Some(storage) if value.is_empty() => storage.remove_item(&key).is_ok(),
                    Some(storage) => storage.set_item(&key, &value).is_ok(),
                    None => value.is_empty(),
                };
                self.update(Msg::Stored(work, is_stored.then_some(value)));
            }
            Effect::Recall { key, then } => {
                let stored = storage().and_then(|storage| storage.get_item(&key).ok()?);
                let message = stored.map(&then);
                self.recalled.insert(key, then);
                message.into_iter().for_each(|message| self.update(message));
            }
            Effect::ReadFile { input, then } => {
                let then = js::once(Box::new(move |text| send(then(text.as_string()))));
                if !js::read_file(input, MOST_IN_A_LIST, then) {
                    self.update(Msg::TurnAway(Some(Oversized::List)));
                }
            }
            Effect::Copy { text, then } => {
                js::copy(&text, js::once(Box::new(move |copied| send(then(copied.is_truthy())))));
            }
            Effect::Download { name, media_type, content } => {
                js::download(&name, media_type, &content)
            }
            Effect::DownloadPng { name, svg } => js::download_png(&name, &svg),
            Effect::DownloadPage => js::download_page(),
            Effect::Solved { puzzle, hints } => js::post_solved(&puzzle, hints),
            Effect::FullScreen(on) => js::full_screen(on),
            // After the draw, so that the sheet is up to date.
            Effect::Print => js::later(0, Box::new(|| drop(js::window().print()))),
        }
    }

    /// Another tab has changed what is stored under a key.
    pub(super) fn hear_storage(&mut self, key: &str, value: String) {
        if let Some(then) = self.recalled.get(key) {
            self.update(then(value));
            self.draw();
        }
    }

    fn ring(&mut self, name: &str, due: f64) {
        if let Some(index) =
            self.timers.iter().position(|timer| timer.name == name && timer.due == due)
        {
            let timer = self.timers.swap_remove(index);
            self.update(timer.message);
            self.draw();
        }
    }
}
