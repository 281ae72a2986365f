//! The worker: it does one slice of one job when asked, answers, and waits.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::DedicatedWorkerGlobalScope;

use super::js;
use crate::{
    engine::{self, Event, Job, Status, Task},
    language::Lang,
    refusal::Refusal,
};

const SLICE_MILLISECONDS: f64 = 10.0;

/// A job's number, its task if this is its first slice, and the numbers of the jobs still wanted.
pub type Request = (u32, Option<(Task, Lang)>, Vec<u32>);

#[derive(Serialize, Deserialize)]
pub struct Slice(pub u32, pub Vec<Event>, pub Result<Status, Refusal>);

/// The jobs under way: in a worker, or in the page where workers are forbidden.
#[derive(Default)]
pub struct Bench(Vec<(u32, Box<dyn Job>)>);

impl Bench {
    pub fn work(&mut self, (number, task, wanted): Request) -> Slice {
        let deadline = js::now() + SLICE_MILLISECONDS;
        self.0.retain(|(number, _)| wanted.contains(number));
        let mut events = Vec::new();
        match task.map(|(task, lang)| engine::start(task, lang)) {
            Some(Ok(job)) => self.0.push((number, job)),
            Some(Err(refusal)) => return Slice(number, events, Err(refusal)),
            None => {}
        }
        let mut status = Status::Done;
        if let Some((_, job)) = self.0.iter_mut().find(|job| job.0 == number) {
            status = job.advance(&mut events);
            while status == Status::Working && js::now() < deadline {
                status = job.advance(&mut events);
            }
            job.report(&mut events);
        }
        Slice(number, events, Ok(status))
    }
}

/// Counts may pass 2⁵³, which a plain JavaScript number cannot hold.
pub fn pack(message: &impl Serialize) -> JsValue {
    let serializer =
        serde_wasm_bindgen::Serializer::new().serialize_large_number_types_as_bigints(true);
    message.serialize(&serializer).unwrap_or_default()
}

pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (bench, port) = (RefCell::new(Bench::default()), scope.clone());
    let answer = move |event: JsValue| {
        let request = serde_wasm_bindgen::from_value(js::get(&event, "data")).ok();
        let _ = port.post_message(&pack(&request.map(|request| bench.borrow_mut().work(request))));
    };
    js::listen(&scope, "message", Box::new(answer));
    // The ready message: whatever the page sent before now would have been lost.
    let _ = scope.post_message(&JsValue::TRUE);
}
