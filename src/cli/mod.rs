//! The command line.

mod batch;
mod clock;
mod comments;
mod explain;
mod generate;
mod lines;
mod program;
mod report;
mod solve;

use std::{path::PathBuf, process::ExitCode, time::Duration};

use clap::{Args, Parser, Subcommand};

use crate::language::Lang;

/// Reading, printing and reasoning make many small allocations, on which the system's allocator
/// spends a quarter of the time. The fuzzer needs to watch the system's.
#[cfg(not(fuzzing))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Solves cryptarithms and magic squares, and shows the reasoning.
#[derive(Parser)]
#[command(name = "retenue", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "Examples:
  retenue solve 'SEND+MORE=MONEY'
  retenue solve 'TWO+TWO=FOUR; T=7; O even; find W'
  retenue explain --lang fr 'magic 15 * 35 | 50 * ? | 25 * *'

Exit status: 0 answered (\"no solution\" included), 1 output failed, 2 bad input, 3 unfinished.";

#[derive(Subcommand)]
enum Command {
    /// Finds every solution
    Solve(solve::Options),
    /// Shows the reasoning, step by step
    Explain(explain::Options),
    /// Makes puzzles with exactly one solution: from a list of words, or by level
    Generate(generate::Options),
    /// Prints a Python program that solves an addition
    #[command(mut_arg("puzzle", |puzzle| puzzle.help("An addition, with its conditions")))]
    Program(program::Options),
}

/// How to answer.
#[derive(Args)]
struct Voice {
    /// Prints one JSON object a line
    #[arg(long)]
    json: bool,
    /// The language of sentences [default: the locale's, else en]
    #[arg(long, value_name = "en|fr", value_parser = language)]
    lang: Option<Lang>,
}

/// What to work on, and for how long.
#[derive(Args)]
struct Puzzles {
    /// A cryptarithm or a magic square, with its conditions
    #[arg(required_unless_present = "file", allow_hyphen_values = true)]
    puzzle: Option<String>,
    /// Reads a puzzle a line; - is standard input, and # after a space starts a comment
    #[arg(long, conflicts_with = "puzzle")]
    file: Option<PathBuf>,
    /// Gives each puzzle up as unfinished after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    voice: Voice,
}

pub fn run() -> ExitCode {
    let exit = match Arguments::parse().command {
        Command::Solve(options) => batch::run(&options.puzzles, &|text, lang, out| {
            solve::answer(text, lang, &options, out)
        }),
        Command::Explain(options) => batch::run(&options.puzzles, &|text, lang, out| {
            explain::answer(text, lang, &options, out)
        }),
        Command::Program(options) => batch::run(&options.puzzles, &|text, lang, out| {
            program::answer(text, lang, &options, out)
        }),
        Command::Generate(options) => generate::run(&options),
    };
    ExitCode::from(exit.status())
}

impl Voice {
    fn lang(&self) -> Lang {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let locale = || {
            variables.filter_map(|name| std::env::var(name).ok()).find(|value| !value.is_empty())
        };
        self.lang.or_else(|| Lang::from_tag(&locale()?)).unwrap_or_default()
    }
}

fn language(tag: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(tag).ok_or("the languages are en and fr")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.replace(',', ".").parse().ok();
    number
        .and_then(|number| Duration::try_from_secs_f64(number).ok())
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}
