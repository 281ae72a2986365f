//! Small bridges to JavaScript: properties, callbacks, and the helpers of `static/js/browser.js`.

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{Document, EventTarget, Window, Worker};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(action: JsValue, milliseconds: u32);
    #[wasm_bindgen(js_name = queueMicrotask)]
    fn queue_microtask(action: JsValue);
}

#[wasm_bindgen(raw_module = "retenue:browser")]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    pub fn is_worker() -> bool;
    #[wasm_bindgen(js_name = startWorker)]
    pub fn start_worker() -> Option<Worker>;
    #[wasm_bindgen(js_name = whenProgramIsWhole)]
    pub fn when_program_is_whole(then: JsValue);
    #[wasm_bindgen(js_name = typedWhileOpening)]
    pub fn typed_while_opening() -> String;
    #[wasm_bindgen(js_name = closeOpening)]
    pub fn close_opening();
    #[wasm_bindgen(js_name = noteFocus)]
    pub fn note_focus();
    #[wasm_bindgen(js_name = keepFocus)]
    pub fn keep_focus();
    pub fn languages() -> Vec<String>;
    pub fn focus(id: &str);
    pub fn reveal(id: &str);
    #[wasm_bindgen(js_name = pastedText)]
    pub fn pasted_text(event: &web_sys::Event) -> String;
    #[wasm_bindgen(js_name = holdsText)]
    pub fn holds_text(element: &JsValue) -> bool;
    #[wasm_bindgen(js_name = isAtOneGo)]
    pub fn is_at_one_go(event: &web_sys::Event) -> bool;
    #[wasm_bindgen(js_name = arrivingLength)]
    pub fn arriving_length(event: &web_sys::Event) -> usize;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(input: &str, most_bytes: usize, then: JsValue) -> bool;
    pub fn copy(text: &str, then: JsValue);
    pub fn download(name: &str, media_type: &str, content: &str);
    #[wasm_bindgen(js_name = downloadPng)]
    pub fn download_png(name: &str, svg: &str);
    #[wasm_bindgen(js_name = downloadPage)]
    pub fn download_page();
    #[wasm_bindgen(js_name = fullScreen)]
    pub fn full_screen(on: bool);
    #[wasm_bindgen(js_name = afterDraw)]
    pub fn after_draw(title: &str, lang: &str, theme: &str, view: &str);
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    #[wasm_bindgen(js_name = talkToHost)]
    pub fn talk_to_host(hear: JsValue);
    #[wasm_bindgen(js_name = postResult)]
    pub fn post_result(outcome: JsValue);
    #[wasm_bindgen(js_name = postSolved)]
    pub fn post_solved(puzzle: &str, hints: u32);
    #[wasm_bindgen(js_name = textOf)]
    pub fn text_of(id: &str) -> String;
}

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn document() -> Document {
    get(&window(), "document").unchecked_into()
}

pub fn get(object: &JsValue, property: &str) -> JsValue {
    Reflect::get(object, &property.into()).unwrap_or_default()
}

pub fn get_string(object: &JsValue, property: &str) -> String {
    get(object, property).as_string().unwrap_or_default()
}

pub fn set(object: &JsValue, property: &str, value: &JsValue) {
    let _ = Reflect::set(object, &property.into(), value);
}

/// A JavaScript function for one call, after which its memory is freed.
pub fn once(action: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(action)
}

pub fn lasting(action: Box<dyn Fn(JsValue)>) -> JsValue {
    Closure::wrap(action).into_js_value()
}

pub fn soon(action: Box<dyn FnOnce()>) {
    queue_microtask(once(Box::new(|_| action())));
}

pub fn later(milliseconds: u32, action: Box<dyn FnOnce()>) {
    set_timeout(once(Box::new(|_| action())), milliseconds);
}

/// Listens on the way down, so that events that do not bubble are heard too.
pub fn listen(target: &EventTarget, event: &str, action: Box<dyn Fn(JsValue)>) {
    let listener = lasting(action);
    let _ = target.add_event_listener_with_callback_and_bool(event, listener.unchecked_ref(), true);
}
