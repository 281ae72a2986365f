//! The worker: it does one slice of one job when asked, answers, and waits.

use std::cell::RefCell;

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use wasm_split_helpers::wasm_split;
use web_sys::DedicatedWorkerGlobalScope;

use super::js;
use crate::{
    engine::{self, Event, Job, Status, Task},
    language::Lang,
    paused::finish,
    refusal::Refusal,
};

const SLICE_MILLISECONDS: f64 = 10.0;
/// A reasoning has nothing to report before its end, and after each slice it would wait for a page
/// that is busy painting the solutions.
const REASONING_MILLISECONDS: f64 = 50.0;

/// A job's number, its task if this is its first slice, and the numbers of the jobs still wanted.
pub type Request = (u32, Option<(Task, Lang)>, Vec<u32>);

#[derive(Serialize, Deserialize)]
pub struct Slice(pub u32, pub Vec<Event>, pub Result<Status, Refusal>);

/// The jobs under way, each with the length of its slices: in a worker, or in the page where
/// workers are forbidden.
#[derive(Default)]
pub struct Bench(Vec<(u32, Box<dyn Job>, f64)>);

impl Bench {
    pub fn work(&mut self, (number, task, wanted): Request) -> Slice {
        let began = js::now();
        self.0.retain(|(number, ..)| wanted.contains(number));
        let mut events = Vec::new();
        let is_long = matches!(task, Some((Task::Explain(_), _))) && js::is_worker();
        let slice = if is_long { REASONING_MILLISECONDS } else { SLICE_MILLISECONDS };
        match task.map(|(task, lang)| start(task, lang)) {
            Some(Ok(job)) => self.0.push((number, job, slice)),
            Some(Err(refusal)) => return Slice(number, events, Err(refusal)),
            None => {}
        }
        let mut status = Status::Done;
        if let Some((_, job, slice)) = self.0.iter_mut().find(|job| job.0 == number) {
            status = job.advance(&mut events);
            while status == Status::Working && js::now() < began + *slice {
                status = job.advance(&mut events);
            }
            job.report(&mut events);
        }
        Slice(number, events, Ok(status))
    }
}

/// Whether a task can run on the first part of the program, before the rest has arrived.
pub fn finds_solutions(task: &Task) -> bool {
    matches!(task, Task::Solve(_) | Task::Square(_))
}

fn start(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    match task {
        Task::Solve(task) => engine::solve::start(task, lang),
        Task::Square(task) => engine::square::start(task, lang),
        // The second lane starts its worker only once it can give it the whole program.
        _ => finish(start_any(task, lang)),
    }
}

#[wasm_split(rest)]
fn start_any(task: Task, lang: Lang) -> Result<Box<dyn Job>, Refusal> {
    engine::start(task, lang)
}

/// Messages cross as bytes, which is quicker than building an object for each solution.
pub fn pack(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_or_default()[..]).into()
}

pub fn unpack<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    postcard::from_bytes(&data.dyn_ref::<Uint8Array>()?.to_vec()).ok()
}

pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (bench, port) = (RefCell::new(Bench::default()), scope.clone());
    let answer = move |event: JsValue| {
        let request = unpack(&js::get(&event, "data"));
        let _ = port.post_message(&pack(&request.map(|request| bench.borrow_mut().work(request))));
    };
    js::listen(&scope, "message", Box::new(answer));
    // The ready message: whatever the page sent before now would have been lost.
    let _ = scope.post_message(&JsValue::TRUE);
}
