//! The page's side of the workers. The page pulls each slice, which gives streaming, back-pressure
//! and cancelling at once.

use wasm_bindgen::JsValue;
use web_sys::Worker;

use super::{
    Runtime, enter, js,
    worker::{Bench, Request, Slice, finds_solutions, pack, unpack},
};
use crate::{
    engine::{Status, Task},
    language::Lang,
    web::effect::{Reply, Then},
};

/// A worker is looked at this often while it owes an answer.
const CHECK_MILLISECONDS: u32 = 250;
/// Checks are counted, not timed, so that a laptop's sleep does not look like a hang.
const CHECKS_BEFORE_HUNG: u32 = 80;
/// A slice of a job that nobody wants any more is not waited for as long.
const CHECKS_BEFORE_ABANDONED: u32 = 4;

/// One lane finds solutions and the other does the rest, so that reasoning never delays a solution.
pub struct Jobs {
    lanes: [Lane; 2],
    last_number: u32,
}

impl Default for Jobs {
    fn default() -> Self {
        let second = Lane { runner: Runner::NotArrived, ..Lane::default() };
        Self { lanes: [Lane::default(), second], last_number: 0 }
    }
}

struct Job {
    name: &'static str,
    number: u32,
    /// Until its first slice is asked for.
    task: Option<(Task, Lang)>,
    then: Then<Reply>,
    is_paused: bool,
}

#[derive(Default)]
struct Lane {
    runner: Runner,
    /// In the order of their turns.
    jobs: Vec<Job>,
    /// The job whose slice is awaited.
    awaited: Option<u32>,
    checks: u32,
    is_watched: bool,
}

#[derive(Default)]
enum Runner {
    /// The code that the lane runs is at the end of the file, which is still on its way.
    NotArrived,
    #[default]
    Absent,
    Starting(Worker),
    Ready(Worker),
    /// Workers are forbidden here: the page does the slices itself, between its other tasks.
    Page(Bench),
}

impl Jobs {
    pub fn start(&mut self, name: &'static str, task: Task, lang: Lang, then: Then<Reply>) {
        self.cancel(name);
        self.last_number += 1;
        let index = usize::from(!finds_solutions(&task));
        let lane = &mut self.lanes[index];
        let (number, task) = (self.last_number, Some((task, lang)));
        lane.jobs.insert(0, Job { name, number, task, then, is_paused: false });
        lane.pull(index);
    }

    /// Its worker starts now, so that no job has to wait for that.
    pub fn open_second_lane(&mut self) {
        self.lanes[1].runner = spawn(1);
        self.lanes[1].pull(1);
    }

    /// A paused job stays in its worker, and is asked for no more slices.
    pub fn set_paused(&mut self, name: &str, is_paused: bool) {
        for (index, lane) in self.lanes.iter_mut().enumerate() {
            if let Some(job) = lane.jobs.iter_mut().find(|job| job.name == name) {
                job.is_paused = is_paused;
                lane.pull(index);
            }
        }
    }

    pub fn cancel(&mut self, name: &str) {
        for lane in &mut self.lanes {
            lane.jobs.retain(|job| job.name != name);
        }
    }
}

impl Lane {
    /// Asks for the next slice, unless one is awaited.
    fn pull(&mut self, index: usize) {
        let Some(turn) = self.jobs.iter().position(|job| !job.is_paused) else { return };
        match self.runner {
            Runner::NotArrived => return,
            Runner::Absent => (self.runner, self.checks) = (spawn(index), 0),
            _ => {}
        }
        if !std::mem::replace(&mut self.is_watched, true) {
            js::later(
                CHECK_MILLISECONDS,
                Box::new(move || enter(Box::new(move |runtime| runtime.check(index)))),
            );
        }
        if self.awaited.is_some() || matches!(self.runner, Runner::Starting(_)) {
            return;
        }
        let wanted = self.jobs.iter().map(|job| job.number).collect();
        let request: Request = (self.jobs[turn].number, self.jobs[turn].task.take(), wanted);
        self.jobs.rotate_left(turn + 1);
        (self.awaited, self.checks) = (Some(request.0), 0);
        if let Runner::Ready(worker) = &self.runner {
            let _ = worker.post_message(&pack(&request));
        } else {
            js::later(
                0,
                Box::new(move || {
                    enter(Box::new(move |runtime| runtime.work_in_page(index, request)))
                }),
            );
        }
    }
}

fn spawn(index: usize) -> Runner {
    let Some(worker) = js::start_worker() else { return Runner::Page(Bench::default()) };
    for name in ["message", "error"] {
        let hear = move |event: JsValue| {
            enter(Box::new(move |runtime| runtime.hear_worker(index, &event)))
        };
        js::listen(&worker, name, Box::new(hear));
    }
    Runner::Starting(worker)
}

impl Runtime {
    fn hear_worker(&mut self, index: usize, event: &JsValue) {
        let lane = &mut self.jobs.lanes[index];
        let (Runner::Starting(worker) | Runner::Ready(worker)) = &lane.runner else { return };
        if js::get(event, "target") != JsValue::from(worker) {
            return;
        }
        let data = js::get(event, "data");
        if data == JsValue::TRUE {
            lane.runner = Runner::Ready(worker.clone());
            lane.pull(index);
        } else if let Some(Some(slice)) = unpack(&data) {
            self.receive(index, slice);
        } else {
            self.replace_worker(index);
        }
    }

    fn work_in_page(&mut self, index: usize, request: Request) {
        if let Runner::Page(bench) = &mut self.jobs.lanes[index].runner {
            let slice = bench.work(request);
            self.receive(index, slice);
        }
    }

    fn receive(&mut self, index: usize, Slice(number, events, outcome): Slice) {
        for event in events {
            self.reply(index, number, Reply::Event(event));
        }
        match outcome {
            Ok(Status::Working) => {}
            Ok(Status::Done) => self.reply(index, number, Reply::Done),
            Err(refusal) => self.reply(index, number, Reply::Refused(refusal)),
        }
        let lane = &mut self.jobs.lanes[index];
        lane.awaited = None;
        lane.pull(index);
    }

    /// The reply of a job that was replaced or cancelled is dropped.
    fn reply(&mut self, index: usize, number: u32, reply: Reply) {
        let jobs = &mut self.jobs.lanes[index].jobs;
        let Some(place) = jobs.iter().position(|job| job.number == number) else { return };
        let is_last = !matches!(reply, Reply::Event(_));
        let message = (jobs[place].then)(reply);
        if is_last {
            jobs.remove(place);
        }
        self.update(message);
        if is_last { self.draw() } else { self.draw_soon() }
    }

    fn check(&mut self, index: usize) {
        let lane = &mut self.jobs.lanes[index];
        lane.is_watched = false;
        lane.checks += 1;
        let is_wanted = lane.jobs.iter().any(|job| Some(job.number) == lane.awaited);
        let is_alone = lane.jobs.iter().all(|job| job.task.is_some());
        let patience = match lane.runner {
            Runner::Ready(_) if lane.awaited.is_some() && is_alone && !is_wanted => {
                CHECKS_BEFORE_ABANDONED
            }
            Runner::Ready(_) | Runner::Starting(_) if !lane.jobs.is_empty() => CHECKS_BEFORE_HUNG,
            _ => u32::MAX,
        };
        if lane.checks > patience { self.replace_worker(index) } else { lane.pull(index) }
    }

    /// The jobs that the worker had begun are lost with it. The others go to its successor.
    fn replace_worker(&mut self, index: usize) {
        let lane = &mut self.jobs.lanes[index];
        if let Runner::Starting(worker) | Runner::Ready(worker) = &lane.runner {
            worker.terminate();
        }
        let never_started = matches!(lane.runner, Runner::Starting(_));
        lane.runner = if never_started { Runner::Page(Bench::default()) } else { Runner::Absent };
        let lost: Vec<u32> =
            lane.jobs.iter().filter(|job| job.task.is_none()).map(|job| job.number).collect();
        // Nothing is pulled until every loss has been told.
        lane.awaited = Some(0);
        for number in lost {
            self.app.page.has_crashed = true;
            self.reply(index, number, Reply::Crashed);
        }
        let lane = &mut self.jobs.lanes[index];
        lane.awaited = None;
        lane.pull(index);
    }
}
