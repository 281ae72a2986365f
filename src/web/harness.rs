//! Drives the page natively for tests: tasks run on the spot, and storage is a map.

use std::collections::HashMap;

use serde::{Serialize, de::DeserializeOwned};

use super::{
    address::Entry,
    app::{App, Msg},
    effect::{Effect, Reply, Then},
    node::{Input, Node},
    shell,
};
use crate::{
    engine::{self, Job, Status},
    language::Lang,
};

type Running = (&'static str, Box<dyn Job>, Then<Reply>);

pub struct Harness {
    pub app: App,
    pub storage: HashMap<String, String>,
    pub is_storage_full: bool,
    /// The effects that only a browser can carry out.
    pub effects: Vec<Effect>,
    jobs: Vec<Running>,
    paused: Vec<Running>,
    timers: Vec<(&'static str, Msg)>,
}

impl Harness {
    /// Opens the page at a query such as `p=TO+GO=OUT&lang=fr`, and lets its tasks finish.
    pub fn open(query: &str) -> Self {
        Self::visit(query.into(), HashMap::new())
    }

    /// The same entry of the history and the same storage, in a new page.
    pub fn reloaded(&self) -> Self {
        Self::visit(self.entry(), self.storage.clone())
    }

    /// What the history would keep of the page as it stands.
    pub fn entry(&self) -> Entry {
        self.app.address().entry()
    }

    pub fn visit(entry: Entry, storage: HashMap<String, String>) -> Self {
        let mut harness = Self {
            app: App::new(Lang::En, 1),
            storage,
            is_storage_full: false,
            effects: Vec::new(),
            jobs: Vec::new(),
            paused: Vec::new(),
            timers: Vec::new(),
        };
        harness.send(Msg::Arrive(entry));
        harness
    }

    /// Sends a message, and lets the tasks finish.
    pub fn send(&mut self, message: impl Into<Msg>) {
        self.post(message);
        self.finish_tasks();
    }

    pub fn finish_tasks(&mut self) {
        while !self.jobs.is_empty() {
            self.slice();
        }
    }

    /// Sends a message, and leaves its tasks waiting for [`Harness::slice`].
    pub fn post(&mut self, message: impl Into<Msg>) {
        self.app.update(message.into());
        for effect in std::mem::take(&mut self.app.page.effects) {
            match effect {
                Effect::Run { name, task, lang, then } => {
                    self.cancel(name);
                    match engine::start(carried(&task), lang) {
                        Ok(job) => self.jobs.push((name, job, then)),
                        Err(refusal) => self.post(then(Reply::Refused(refusal))),
                    }
                }
                Effect::After { name, message, .. } => {
                    self.cancel(name);
                    self.timers.push((name, message));
                }
                Effect::Pause(name) => {
                    self.paused.extend(self.jobs.extract_if(.., |job| job.0 == name))
                }
                Effect::Resume(name) => {
                    self.jobs.extend(self.paused.extract_if(.., |job| job.0 == name))
                }
                Effect::Cancel(name) => self.cancel(name),
                Effect::Store { work, key, value } => {
                    let stored = Some(value).filter(|_| !self.is_storage_full);
                    self.storage.extend(stored.clone().map(|value| (key, value)));
                    self.post(Msg::Stored(work, stored));
                }
                Effect::Recall { key, then } => {
                    if let Some(value) = self.storage.get(&key).filter(|value| !value.is_empty()) {
                        self.post(then(value.clone()));
                    }
                }
                other => self.effects.push(other),
            }
        }
    }

    fn cancel(&mut self, name: &str) {
        self.jobs.retain(|job| job.0 != name);
        self.paused.retain(|job| job.0 != name);
        self.timers.retain(|timer| timer.0 != name);
    }

    /// Gives the task that has waited longest one turn.
    pub fn slice(&mut self) {
        let (name, mut job, then) = self.jobs.remove(0);
        let mut events = Vec::new();
        let status = job.advance(&mut events);
        job.report(&mut events);
        let mut messages: Vec<_> =
            events.into_iter().map(|event| then(Reply::Event(carried(&event)))).collect();
        match status {
            Status::Working => self.jobs.push((name, job, then)),
            Status::Done => messages.push(then(Reply::Done)),
        }
        messages.into_iter().for_each(|message| self.post(message));
    }

    /// Rings every timer that is set.
    pub fn wait(&mut self) {
        for (_, message) in std::mem::take(&mut self.timers) {
            self.send(message);
        }
    }

    /// The text of each element with this `#id`, `.class` or tag.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let mut texts = Vec::new();
        visit(&mut shell::view(&self.app), &mut |node| {
            if matches(node, selector) {
                texts.push(text_of(node));
            }
        });
        texts
    }

    /// As [`Harness::texts`], without what is hidden or only for a printer.
    pub fn seen(&self, selector: &str) -> Vec<String> {
        let (mut view, mut texts) = (shell::view(&self.app), Vec::new());
        visit(&mut view, &mut |node| {
            let is_seen = |child: &Node| {
                child.0.attribute("hidden").is_none() && !matches(child, ".print-only")
            };
            node.0.children.retain(is_seen);
            texts.extend(matches(node, selector).then(|| text_of(node)));
        });
        texts
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).concat()
    }

    /// Clicks the first element with this selector, this text or this label.
    pub fn click(&mut self, target: &str) {
        self.fire(target, "click", &Input::default());
    }

    pub fn fire(&mut self, target: &str, event: &str, input: &Input) {
        let mut message = None;
        visit(&mut shell::view(&self.app), &mut |node| {
            let is_named =
                text_of(node) == target || node.0.attribute("aria-label") == Some(target);
            if message.is_none() && (is_named || matches(node, target)) {
                message = node.0.fire(event, input);
            }
        });
        self.send(message.unwrap_or_else(|| panic!("nothing called {target} takes a {event}")));
    }
}

/// As between the page and a worker, so that a type that cannot make the trip fails a test.
fn carried<T: Serialize + DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

fn visit(node: &mut Node, each: &mut dyn FnMut(&mut Node)) {
    each(node);
    node.0.children.iter_mut().for_each(|child| visit(child, each));
}

fn matches(node: &Node, selector: &str) -> bool {
    if let Some(id) = selector.strip_prefix('#') {
        node.0.attribute("id") == Some(id)
    } else if let Some(class) = selector.strip_prefix('.') {
        node.0
            .attribute("class")
            .is_some_and(|classes| classes.split(' ').any(|name| name == class))
    } else {
        node.0.selector.split(['#', '.']).next() == Some(selector)
    }
}

fn text_of(node: &Node) -> String {
    node.0.children.iter().fold(node.0.text.clone(), |text, child| text + &text_of(child))
}
