//! `retenue generate`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{ArgGroup, Args, ValueEnum};

use super::{
    Voice,
    clock::drive,
    comments,
    lines::Lines,
    report::{self, Exit},
    seconds,
};
use crate::{
    cryptarithm::{
        generate::{list, themes, vocabulary::MAX_WORDS},
        search::Method,
        words::solutions::making,
    },
    engine::{
        self,
        make::{self, Event, Kind, Task},
    },
    explanation::Grade,
    language::Lang,
    refusal::Refusal,
    square,
    text::{command_line, making as text},
};

/// How many puzzles come by level when no count is asked for.
const BATCH: u32 = 10;
/// A whole list may stand on one line.
const LONGEST_LINE: usize = 64 << 20;

#[derive(Args)]
#[command(group(ArgGroup::new("source").required(true)))]
pub struct Options {
    /// Every addition with one solution from the words of a file; - is standard input
    #[arg(long, value_name = "FILE", group = "source")]
    words: Option<PathBuf>,
    /// The same from one of our lists
    #[arg(long, value_enum, group = "source")]
    theme: Option<Theme>,
    /// Additions of the names of numbers that are also true when read aloud
    #[arg(long, group = "source")]
    true_in_words: bool,
    /// The fewest given digits that make this puzzle unique, or those that make it easier
    #[arg(long, value_name = "PUZZLE", group = "source", allow_hyphen_values = true)]
    givens: Option<String>,
    /// Puzzles of this kind, by level and seed
    #[arg(long, value_enum, group = "source")]
    kind: Option<ByLevel>,
    /// How many terms an addition of words has: a number, or a range
    #[arg(long, value_name = "2..6", default_value = "2..3", value_parser = range, conflicts_with_all = ["givens", "kind"])]
    terms: [u32; 2],
    /// The word that the additions must make
    #[arg(long, value_name = "WORD", conflicts_with_all = ["true_in_words", "givens", "kind"])]
    result: Option<String>,
    /// The columns to read, counted from 1, if the file is a table [default: the first names]
    #[arg(long, value_name = "1,2", value_delimiter = ',', requires = "words", value_parser = clap::value_parser!(u32).range(1..))]
    columns: Option<Vec<u32>>,
    /// Grades each addition of words, and lists the easiest first
    #[arg(long, conflicts_with_all = ["givens", "kind"])]
    grades: bool,
    /// How to solve each candidate addition; columns is there for comparison
    #[arg(long, value_enum, default_value_t = Solver::Fast, conflicts_with_all = ["givens", "kind"])]
    method: Solver,
    /// With --kind [default: easy]
    #[arg(long, value_enum, conflicts_with_all = NOT_BY_LEVEL)]
    level: Option<Level>,
    /// With --kind: the same seed always gives the same puzzles [default: 0]
    #[arg(long, value_name = "N", conflicts_with_all = NOT_BY_LEVEL)]
    seed: Option<u32>,
    /// The most puzzles to make [default: 10 with --kind, otherwise all]
    #[arg(long, value_name = "N", conflicts_with = "givens")]
    limit: Option<u32>,
    /// Stops as unfinished after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    voice: Voice,
}

const NOT_BY_LEVEL: [&str; 4] = ["words", "theme", "true_in_words", "givens"];

/// In the order of [`themes::all`].
#[derive(Clone, Copy, ValueEnum)]
enum Theme {
    Animals,
    Food,
    School,
    Space,
    Nature,
    Music,
}

/// The squares come first, in the order of [`square::generate::Kind::ALL`].
#[derive(Clone, Copy, ValueEnum)]
enum ByLevel {
    Square,
    SquareNegative,
    SquareDecimal,
    SquareFraction,
    SquareExpression,
    Letters,
    MissingDigits,
}

#[derive(Clone, Copy, ValueEnum)]
enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, ValueEnum)]
enum Solver {
    Fast,
    Columns,
}

fn range(text: &str) -> Result<[u32; 2], &'static str> {
    let (fewest, most) = text.split_once("..").unwrap_or((text, text));
    match (fewest.trim().parse(), most.trim().parse()) {
        (Ok(fewest), Ok(most)) => Ok([fewest, most]),
        _ => Err("expected a number or a range, such as 3 or 2..6"),
    }
}

pub fn run(options: &Options) -> Exit {
    let (as_json, lang) = (options.voice.json, options.voice.lang());
    generate(options, lang).unwrap_or_else(|refusal| report::refuse(&refusal, as_json, lang))
}

fn generate(options: &Options, lang: Lang) -> Result<Exit, Refusal> {
    let (as_json, task) = (options.voice.json, task(options, lang)?);
    let job = move || make::start(task, lang);
    let print = |text: &str, grade| {
        report::check_written(writeln!(io::stdout(), "{}", line(text, grade, as_json, lang)));
    };
    let mut held = Vec::new();
    let exit = drive(job, options.time_limit, &mut |event| match event {
        engine::Event::Make(Event::Made(text, grade)) if options.grades => {
            held.push((grade, 0, text))
        }
        engine::Event::Make(Event::Made(text, grade)) => print(&text, grade),
        engine::Event::Make(Event::Graded(rank, grade, effort)) => {
            (held[rank as usize].0, held[rank as usize].1) = (Some(grade), effort)
        }
        engine::Event::Make(Event::Note(note)) => report::complain(&(note + "\n")),
        _ => {}
    })?;
    held.sort_by_key(|&(grade, effort, _)| (grade.is_none(), grade, effort));
    held.iter().for_each(|(grade, _, text)| print(text, *grade));
    if exit == Exit::Unfinished {
        report::complain(&format!("{}\n", text::time_ran_out(lang)));
    }
    Ok(exit)
}

/// A grade is written as a comment, so that the lines can go to `solve --file`.
fn line(text: &str, grade: Option<Grade>, as_json: bool, lang: Lang) -> String {
    match (grade, as_json) {
        (None, false) => text.into(),
        (Some(grade), false) => format!("{text}  # {}", grade.name(lang)),
        (None, true) => serde_json::json!({"puzzle": text}).to_string(),
        (Some(grade), true) => {
            serde_json::json!({"puzzle": text, "grade": grade.name(Lang::En)}).to_string()
        }
    }
}

fn task(options: &Options, lang: Lang) -> Result<Task, Refusal> {
    let kind = match options.kind {
        Some(ByLevel::Letters) => Kind::Letters,
        Some(ByLevel::MissingDigits) => Kind::MissingDigits,
        Some(square) => Kind::Square(square::generate::Kind::ALL[square as usize]),
        None if options.true_in_words => Kind::TrueInWords,
        None if options.givens.is_some() => Kind::Givens,
        None => Kind::Words,
    };
    let text = match (&options.words, options.theme) {
        (Some(path), _) => {
            let (words, comments) =
                read_words(path).map_err(|error| report::unreadable(path, &error, lang))?;
            name_comments(&comments, lang);
            words
        }
        (None, Some(theme)) => themes::all(lang)[theme as usize].words.into(),
        (None, None) => options.givens.clone().unwrap_or_default(),
    };
    let level = options.level.map_or(Grade::Easy, |level| make::LEVELS[level as usize]);
    let count = options.limit.unwrap_or(if options.kind.is_some() { BATCH } else { u32::MAX });
    Ok(Task {
        known: Vec::new(),
        text,
        columns: options.columns.as_ref().map(|all| all.iter().map(|column| column - 1).collect()),
        result: options.result.clone().unwrap_or_default(),
        terms: options.terms,
        graded: options.grades,
        method: match options.method {
            Solver::Fast => Method::Fast,
            Solver::Columns => Method::Columns,
        },
        ..Task::batch(kind, level, count, options.seed.unwrap_or(0))
    })
}

/// A `#` may have been meant as part of the list.
fn name_comments(comments: &[String], lang: Lang) {
    let quoted = comments.iter().map(|comment| text::quoted(lang, comment));
    if let Some(named) = making::named(quoted, lang) {
        let note = command_line::left_out_as_comments(lang, comments.len() as u64, &named);
        report::complain(&(note + "\n"));
    }
}

/// The words and the comments. Reads just enough of a list with too many words for the engine to
/// refuse it.
fn read_words(path: &Path) -> io::Result<(String, Vec<String>)> {
    let (mut texts, mut words) = (Vec::new(), 0);
    let mut lines = Lines::open(path, |_| None)?.with_longest(LONGEST_LINE);
    while words <= MAX_WORDS
        && let Some(line) = lines.next().transpose()?
    {
        words += list::most_words(&line.text);
        texts.push(line.text);
    }
    Ok(comments::out_of_list(&texts.iter().map(String::as_str).collect::<Vec<_>>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words_read(entry: &str, times: usize) -> usize {
        let name = format!("retenue-words-{}-{times}", std::process::id());
        let path = std::env::temp_dir().join(name);
        std::fs::write(&path, entry.repeat(times)).unwrap();
        let words = read_words(&path);
        std::fs::remove_file(&path).unwrap();
        words.unwrap().0.matches("word").count()
    }

    #[test]
    fn a_list_on_one_long_line_keeps_all_its_words() {
        assert_eq!(words_read("word,", 50_000), 50_000);
    }

    #[test]
    fn a_list_is_read_no_further_than_it_takes_to_refuse_it() {
        assert_eq!(words_read(&format!("{}\n", "word,".repeat(1_000)), 600), MAX_WORDS + 1_000);
    }
}
