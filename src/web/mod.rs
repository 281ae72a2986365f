//! The page and its worker.
//!
//! Only `browser` touches the DOM. The rest is plain data: a component turns messages into state and
//! effects, and its state into a tree of nodes, so that all of it is tested natively.

// The fuzzer drives only a part of the page.
#![cfg_attr(fuzzing, allow(dead_code))]

pub mod address;
pub mod app;
mod card;
mod choices;
mod code;
mod course;
mod day;
mod edits;
mod effect;
pub mod embed;
mod escapes;
mod fault;
mod fields;
mod figure;
mod icon;
mod late;
mod node;
mod outline;
mod oversize;
mod page;
mod progress;
mod requests;
mod restating;
mod rules;
mod search;
mod series;
mod series_bar;
pub mod shell;
mod status;
mod stepper;
mod steps;
mod trail;
mod undo_keys;
mod unsaved;

mod coach;
mod cryptarithm;
mod gallery;
mod homework;
mod learn;
mod make;
mod marking;
mod options;
mod pasting;
mod play;
mod race;
mod share;
mod square;
mod worksheet;

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(test)]
mod harness;

#[cfg(target_arch = "wasm32")]
pub use browser::run;
