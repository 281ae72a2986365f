//! `retenue generate`.

use std::path::PathBuf;

use clap::Args;

use super::{Voice, report::Exit};

#[derive(Args)]
pub struct Options {
    /// The list of words; - is standard input
    #[arg(long, value_name = "FILE")]
    words: PathBuf,
    #[command(flatten)]
    voice: Voice,
}

pub fn run(_options: &Options) -> Exit {
    Exit::Unfinished
}
