//! Turns DOM events into messages.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use super::{Runtime, enter, history, js, send};
use crate::web::{
    app::Msg,
    embed,
    node::{EVENTS, Input},
    oversize::Oversized,
    shell,
};

pub fn listen() {
    let window = js::window();
    for name in EVENTS.into_iter().chain(["beforeinput"]) {
        let hear = move |event: JsValue| {
            enter(Box::new(move |runtime| runtime.hear(name, event.unchecked_ref())))
        };
        js::listen(&window, name, Box::new(hear));
    }
    let arrive = |_| {
        enter(Box::new(|runtime| runtime.history.forget()));
        send(Msg::Arrive(history::current()));
    };
    js::listen(&window, "popstate", Box::new(arrive));
    for (name, is_on) in [("beforeprint", true), ("afterprint", false)] {
        js::listen(&window, name, Box::new(move |_| send(Msg::Printing(is_on))));
    }
    let store = |event: JsValue| {
        let [key, value] = ["key", "newValue"].map(|field| js::get_string(&event, field));
        enter(Box::new(move |runtime| runtime.hear_storage(&key, value)));
    };
    js::listen(&window, "storage", Box::new(store));
    js::talk_to_host(js::lasting(Box::new(|data| {
        let field = |name| js::get(&data, name).as_string();
        embed::read(field("type"), field("puzzle")).into_iter().for_each(send);
    })));
}

impl Runtime {
    fn hear(&mut self, name: &str, event: &Event) {
        let target = js::get(event, "target");
        let Some(node) = target.dyn_ref() else { return };
        if self.turns_away(name, event, &target) || name == "beforeinput" {
            return;
        }
        let is_on = |property| js::get(event, property).is_truthy();
        let offset = |property| js::get(&target, property).as_f64().unwrap_or(0.0) as usize;
        let input = Input {
            tag: js::get_string(&target, "tagName"),
            holds_text: js::holds_text(&target),
            value: js::get_string(&target, "value"),
            is_at_one_go: js::is_at_one_go(event),
            selection: [offset("selectionStart"), offset("selectionEnd")],
            key: js::get_string(event, "key"),
            shift: is_on("shiftKey"),
            command: is_on("ctrlKey") || is_on("altKey") || is_on("metaKey"),
            pasted: js::pasted_text(event),
        };
        let shortcut = || (name == "keydown").then(|| shell::shortcut(&self.app, &input)).flatten();
        if let Some(message) = self.tree.fire(node, name, &input).or_else(shortcut) {
            if matches!(name, "keydown" | "paste" | "submit") {
                event.prevent_default();
            }
            self.update(message);
            self.draw();
        }
    }

    /// Keeps an oversized text out of its field. The notice stays until the next click or edit.
    fn turns_away(&mut self, name: &str, event: &Event, target: &JsValue) -> bool {
        let oversized = match name {
            "paste" | "beforeinput" => {
                Oversized::of(name, &js::get_string(target, "id"), js::arriving_length(event))
            }
            "click" => None,
            _ => return false,
        };
        if oversized.is_some() {
            event.prevent_default();
        }
        if oversized != self.app.turned_away {
            self.update(Msg::TurnAway(oversized));
            self.draw_soon();
        }
        oversized.is_some()
    }
}
