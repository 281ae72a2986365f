//! A proof in French or English, with what each step shows on the set-out puzzle.

mod answer;
mod bounds;
mod cases;
mod closing;
mod context;
mod draft;
mod formula;
mod knowledge;
mod letters;
mod listing;
mod narrator;
mod passage;
mod properties;
mod relations;
mod remainders;
mod reply;
mod scene;
mod stages;
mod table;
mod techniques;
mod trials;

pub use context::Searched;
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub use formula::column_name;
pub use narrator::{explanation, start};
